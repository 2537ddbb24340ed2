--- The lines above and below a board, which do not scroll with it.
local rules = require("sudoku_lsp.rules")

local M = {}

--- Which puzzle of which file it is.
---@param board sudoku_lsp.Board
---@param file string
---@return string
function M.place(board, file)
  return board.count > 1 and ("%d of %d in %s"):format(board.number, board.count, file) or file
end

--- A rule that is broken, or else the rules at the cursor, take the place of the file's name.
---@param board sudoku_lsp.Board?
---@param problem string?
---@param file string
---@param selection sudoku_lsp.Selection
---@return string
function M.top(board, problem, file, selection)
  local text = problem or " "
  if selection.rule and not problem then
    text = "Selected: " .. selection.rule
  elseif board and not problem then
    local state = board.isSolved and "Solved" or board.isLocked and "Playing" or "Setting clues"
    local names = rules.on_cells(board, { selection.cursor })
    local fault = vim.iter(board.faults):find(function(each)
      return vim.list_contains(each.cells, selection.cursor)
    end) or board.faults[1]
    local about = fault and fault.message or names[1] and table.concat(names, "; ") or M.place(board, file)
    text = ("%s: %s"):format(state, about)
  end
  return text:gsub("%%", "%%%%") .. "%<"
end

---@param mode sudoku_lsp.Mode
---@param selection sudoku_lsp.Selection
---@param summary string? of the insight, which has to be in view however long the board is
---@return string
function M.bottom(mode, selection, summary)
  local count = selection:is_active() and ("  %d selected"):format(#selection:cells()) or ""
  local rest = summary and ("  %s%%<"):format((summary:gsub("%%", "%%%%"))) or "%=%<?:hint g?:help"
  return ("%s  %s%s%s"):format(mode:upper(), selection.map:name_of(selection.cursor), count, rest)
end

return M
