--- Shows what Neovim hides by default: the text of diagnostics, and the progress of slow actions.
local M = {}

--- The titles of the actions that are running, by progress token.
---@type table<string|integer, string>
local running = {}

---@param client vim.lsp.Client
function M.show_diagnostic_text(client)
  local chosen = vim.diagnostic.config() or {}
  if vim.g.sudoku_lsp_virtual_text ~= false and not chosen.virtual_text and not chosen.virtual_lines then
    vim.diagnostic.config({ virtual_text = true }, vim.lsp.diagnostic.get_namespace(client.id))
  end
end

---@param progress lsp.ProgressParams
function M.show_progress(progress)
  local value = progress.value --[[@as lsp.WorkDoneProgressBegin|lsp.WorkDoneProgressEnd]]
  running[progress.token] = value.kind ~= "end" and value.title or nil
  local _, title = next(running)
  vim.api.nvim_echo({ { title and title .. "… (:Sudoku cancel)" or "" } }, false, {})
end

--- A server that stops never ends its progress.
function M.forget_progress()
  running = {}
end

---@return (string|integer)[]
function M.running_tokens()
  return vim.tbl_keys(running)
end

return M
