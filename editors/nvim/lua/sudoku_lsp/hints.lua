--- Shows the cells of a hint or a check until the next edit, and messages that are too long for the command line.
local server = require("sudoku_lsp.server")

local M = {}

local namespace = vim.api.nvim_create_namespace("sudoku_lsp.hints")
---@type integer?
local message_window

local function close_message()
  if message_window and vim.api.nvim_win_is_valid(message_window) then
    vim.api.nvim_win_close(message_window, true)
  end
end

---@param highlight { uri: string, version: integer, message: string, cells: { range: lsp.Range, role: string }[] }
---@param context lsp.HandlerContext
function M.highlight(_, highlight, context)
  local buffer, client = vim.uri_to_bufnr(highlight.uri), vim.lsp.get_client_by_id(context.client_id)
  if not client or vim.lsp.util.buf_versions[buffer] ~= highlight.version then
    return
  end
  vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
  for _, cell in ipairs(highlight.cells) do
    vim.api.nvim_buf_set_extmark(
      buffer,
      namespace,
      cell.range.start.line,
      server.byte(client, buffer, cell.range.start),
      {
        end_col = server.byte(client, buffer, cell.range["end"]),
        hl_group = cell.role == "target" and "SudokuTarget" or "SudokuPattern",
        priority = 5000,
      }
    )
  end
  vim.api.nvim_buf_attach(buffer, false, {
    on_lines = function()
      vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
      vim.schedule(close_message)
      return true
    end,
  })
  M.message(nil, { type = vim.lsp.protocol.MessageType.Info, message = highlight.message })
  vim.api.nvim_exec_autocmds("User", { pattern = "SudokuHighlight" })
end

--- A long message goes in a window at the bottom, so that the grid can be read and edited beside it.
---@param shown lsp.ShowMessageParams
function M.message(_, shown)
  close_message()
  if shown.type <= vim.lsp.protocol.MessageType.Warning then
    return server.warn(shown.message)
  elseif vim.fn.strdisplaywidth(shown.message) <= vim.v.echospace then
    return vim.api.nvim_echo({ { shown.message } }, true, {})
  end
  local buffer, width = vim.api.nvim_create_buf(false, true), math.max(vim.o.columns - 2, 1)
  vim.api.nvim_buf_set_lines(buffer, 0, -1, true, { shown.message })
  vim.bo[buffer].bufhidden = "wipe"
  local bottom = vim.o.lines - vim.o.cmdheight - 1
  local place = { relative = "editor", anchor = "SW", row = bottom, col = 0, width = width, height = 1 }
  message_window =
    vim.api.nvim_open_win(buffer, false, vim.tbl_extend("error", place, { style = "minimal", border = "rounded" }))
  vim.wo[message_window].wrap, vim.wo[message_window].linebreak = true, true
  local needed = vim.api.nvim_win_text_height(message_window, {}).all
  vim.api.nvim_win_set_height(message_window, math.min(needed, math.floor(vim.o.lines / 2)))
  vim.api.nvim_echo({ { "" } }, false, {})
  vim.api.nvim_create_autocmd({ "InsertEnter", "CmdlineEnter" }, { once = true, callback = close_message })
end

return M
