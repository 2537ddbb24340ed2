--- Shows the cells of a hint or a check until the next edit.
local messages = require("sudoku_lsp.messages")
local server = require("sudoku_lsp.server")

local M = {}

local namespace = vim.api.nvim_create_namespace("sudoku_lsp.hints")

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
      vim.schedule(messages.close)
      return true
    end,
  })
  messages.show({ type = vim.lsp.protocol.MessageType.Info, message = highlight.message })
  vim.api.nvim_exec_autocmds("User", { pattern = "SudokuHighlight" })
end

return M
