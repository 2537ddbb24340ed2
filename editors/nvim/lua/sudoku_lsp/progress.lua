--- Shows slow actions in a corner. In the command line, their start and end would wipe other messages.
local M = {}

--- The titles of the actions that are running, by progress token.
---@type table<string|integer, string>
local running = {}
---@type integer?
local window

local function draw()
  if window then
    pcall(vim.api.nvim_win_close, window, true)
  end
  local _, title = next(running)
  if not title then
    return
  end
  local buffer, text = vim.api.nvim_create_buf(false, true), (" %s… (:Sudoku cancel) "):format(title)
  vim.api.nvim_buf_set_lines(buffer, 0, -1, true, { text })
  vim.bo[buffer].bufhidden = "wipe"
  window = vim.api.nvim_open_win(buffer, false, {
    relative = "editor",
    anchor = "SE",
    row = vim.o.lines - vim.o.cmdheight - 1,
    col = vim.o.columns,
    width = vim.fn.strdisplaywidth(text),
    height = 1,
    style = "minimal",
    border = "none",
    focusable = false,
    zindex = 60,
  })
end

---@param progress lsp.ProgressParams
function M.show(progress)
  local value = progress.value --[[@as lsp.WorkDoneProgressBegin|lsp.WorkDoneProgressEnd]]
  running[progress.token] = value.kind ~= "end" and value.title or nil
  draw()
end

--- A server that stops never ends its progress.
function M.forget()
  running = {}
  draw()
end

---@return (string|integer)[]
function M.tokens()
  return vim.tbl_keys(running)
end

return M
