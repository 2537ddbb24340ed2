--- The lines above and below a board, which do not scroll with it.
local candidates = require("sudoku_lsp.candidates")

local M = {}

--- Which puzzle of which file it is.
---@param board sudoku_lsp.Board
---@param file string
---@return string
function M.place(board, file)
  return board.count > 1 and ("%d of %d in %s"):format(board.number, board.count, file) or file
end

--- The rules at the cursor take the place of the file's name.
---@param board sudoku_lsp.Board?
---@param problem string?
---@param file string
---@param cursor integer
---@return string
function M.top(board, problem, file, cursor)
  local text = problem or " "
  if board and not problem then
    local state, names = board.isSolved and "Solved" or board.isLocked and "Playing" or "Setting clues", {}
    for _, rule in ipairs(board.rules) do
      vim.list_extend(names, { vim.list_contains(rule.cells, cursor) and rule.name or nil })
    end
    text = ("%s: %s"):format(state, names[1] and table.concat(names, "; ") or M.place(board, file))
  end
  return text:gsub("%%", "%%%%") .. "%<"
end

---@param mode sudoku_lsp.Mode
---@param selection sudoku_lsp.Selection
---@return string
function M.bottom(mode, selection)
  local count = selection:is_active() and ("  %d selected"):format(#selection:cells()) or ""
  return ("%s  %s%s%%=%%<?:hint g?:help"):format(
    mode:upper(),
    candidates.cell_name(selection.size, selection.cursor),
    count
  )
end

return M
