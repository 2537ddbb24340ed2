--- The keys that go through a hint, on a board and in the hint's own window.
local M = {}

M.COMMANDS = {
  ["?"] = "Sudoku hint",
  b = "Sudoku step back",
  a = "Sudoku step another",
  y = "Sudoku step copy",
  gp = "Sudoku step picture",
}

--- Each key that suits the hint, with a word for it.
---@param hint sudoku_lsp.Hint?
---@return string[][]
function M.offered(hint)
  if not hint then
    return {}
  end
  local offered = { { "?", hint.next } }
  vim.list_extend(offered, { hint.canGoBack and { "b", "back" } or nil })
  table.insert(offered, { "a", "another" })
  return vim.list_extend(offered, hint.isTold and { { "y", "copy" }, { "gp", "picture" } } or {})
end

return M
