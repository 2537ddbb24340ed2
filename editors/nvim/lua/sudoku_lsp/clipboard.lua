--- Takes a link, or the lines of a step, from the server.
local M = {}

--- Without a clipboard, it can still be put.
---@param copied { text: string }
function M.copy(_, copied)
  local has_clipboard = vim.fn.has("clipboard") == 1
  vim.fn.setreg('"', copied.text)
  if has_clipboard then
    vim.fn.setreg("+", copied.text)
  end
  local what = copied.text:find("\n") and "step" or "link"
  local message = (has_clipboard and "The %s is copied." or "There is no clipboard, so the %s is yanked."):format(what)
  require("sudoku_lsp.messages").show({ type = vim.lsp.protocol.MessageType.Info, message = message })
end

return M
