--- Takes a link from the server.
local M = {}

--- Without a clipboard, it can still be put.
---@param link { text: string }
function M.copy(_, link)
  local has_clipboard = vim.fn.has("clipboard") == 1
  vim.fn.setreg('"', link.text)
  if has_clipboard then
    vim.fn.setreg("+", link.text)
  end
  local message = has_clipboard and "The link is copied." or "There is no clipboard, so the link is yanked."
  require("sudoku_lsp.messages").show({ type = vim.lsp.protocol.MessageType.Info, message = message })
end

return M
