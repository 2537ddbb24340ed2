--- Turns on, for a buffer with puzzles, what Neovim leaves off: live diagnostics, lenses, the status and related cells.
local fences = require("sudoku_lsp.fences")
local server = require("sudoku_lsp.server")

local M = {}

---@type table<string, lsp.TextDocumentPositionParams>
local latest_questions = {}
local status_marks = vim.api.nvim_create_namespace("sudoku_lsp.status")
--- Clearing Neovim's own marks for references would clear another server's too.
local related_marks = vim.api.nvim_create_namespace("sudoku_lsp.related")

--- Answers may overtake each other, so only the one to a buffer's latest question is received.
---@param window integer
---@param method string
---@param receive fun(answer: any, client: vim.lsp.Client, context: lsp.HandlerContext)
local function ask_at_cursor(window, method, receive)
  local buffer = vim.fn.winbufnr(window)
  local client = buffer > 0 and server.client(buffer)
  if not client then
    return
  end
  local params, key = vim.lsp.util.make_position_params(window, client.offset_encoding), method .. buffer
  latest_questions[key] = params
  ---@diagnostic disable-next-line: param-type-mismatch
  client:request(method, params, function(_, answer, context)
    if latest_questions[key] == params and vim.api.nvim_buf_is_valid(buffer) then
      receive(answer, client, context)
    end
  end, buffer)
end

--- In Markdown the status line is the user's, and Neovim could turn on lenses only for all of a buffer's servers.
---@param buffer integer
---@param line integer of the cursor
---@param status string?
local function label_fence(buffer, line, status)
  vim.api.nvim_buf_clear_namespace(buffer, status_marks, 0, -1)
  local opening = status and server.has_fences(buffer) and fences.above(buffer, line)
  if opening then
    vim.api.nvim_buf_set_extmark(buffer, status_marks, opening - 1, 0, { virt_text = { { status, "LspCodeLens" } } })
  end
end

---@param status string?
---@param context lsp.HandlerContext
local function show_status(status, _, context)
  vim.b[context.bufnr].sudoku_status = status
  label_fence(context.bufnr, context.params.position.line + 1, status)
  vim.cmd.redrawstatus({ bang = true })
end

--- A variant's verdict comes before its rating.
---@param window integer
function M.update_status(window)
  ask_at_cursor(window, "sudoku/earlyStatus", function(status, client, context)
    if status then
      show_status(status, client, context)
    end
    ask_at_cursor(window, "sudoku/status", show_status)
  end)
end

---@param buffer integer
local function highlight_related(buffer)
  if vim.g.sudoku_lsp_related == false or vim.api.nvim_get_current_buf() ~= buffer then
    return
  end
  ask_at_cursor(vim.api.nvim_get_current_win(), "textDocument/documentHighlight", function(cells, client, context)
    if context.version ~= vim.lsp.util.buf_versions[buffer] then
      return
    end
    vim.api.nvim_buf_clear_namespace(buffer, related_marks, 0, -1)
    for _, cell in ipairs(cells or {}) do
      local first, last = cell.range.start, cell.range["end"]
      vim.api.nvim_buf_set_extmark(buffer, related_marks, first.line, server.byte(client, buffer, first), {
        end_row = last.line,
        end_col = server.byte(client, buffer, last),
        hl_group = "LspReferenceText",
        priority = vim.hl.priorities.user,
      })
    end
  end)
end

--- Cells are typed over in Insert mode, where Neovim holds diagnostics back. It also hides their text.
---@param client vim.lsp.Client
local function show_diagnostics(client)
  local chosen = vim.diagnostic.config() or {}
  local adds_text = vim.g.sudoku_lsp_virtual_text ~= false and not chosen.virtual_text and not chosen.virtual_lines
  local options = { update_in_insert = true, virtual_text = adds_text or nil }
  vim.diagnostic.config(options, vim.lsp.diagnostic.get_namespace(client.id))
end

---@param client vim.lsp.Client
---@param buffer integer
function M.attach(client, buffer)
  show_diagnostics(client)
  local group = vim.api.nvim_create_augroup("sudoku_lsp_" .. buffer, {})
  ---@param events string[]
  ---@param callback fun()
  local function on(events, callback)
    vim.api.nvim_create_autocmd(events, { group = group, buffer = buffer, callback = callback })
    callback()
  end
  on({ "CursorMoved", "CursorMovedI", "TextChanged", "TextChangedI", "BufEnter" }, function()
    M.update_status(vim.api.nvim_get_current_win())
    highlight_related(buffer)
  end)
  if client.name == server.markdown_name then
    on({ "FileType" }, function()
      if not server.has_fences(buffer) then
        vim.api.nvim_buf_clear_namespace(buffer, status_marks, 0, -1)
        vim.api.nvim_buf_clear_namespace(buffer, related_marks, 0, -1)
      end
    end)
    -- Keys and options in Markdown belong to its own tools.
    return
  end
  on({ "BufWinEnter" }, function()
    local is_users_own = vim.api.nvim_get_option_info2("statusline", { scope = "global" }).last_set_sid > 0
    if not is_users_own and vim.api.nvim_get_current_buf() == buffer then
      vim.wo[0][0].statusline = "%<%t %m%=%{get(b:, 'sudoku_status', '')}  %l,%v "
    end
  end)
  require("sudoku_lsp.lenses").attach(client, buffer, group)
  require("sudoku_lsp.fog").attach(client, buffer, group)
  require("sudoku_lsp.typing").attach(buffer)
end

return M
