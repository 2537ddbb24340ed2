--- How the candidates of a hint look, on a board and beside the rows of the text.
local M = {}

--- Characters, and their highlight group.
---@alias sudoku_lsp.Piece { [1]: string, [2]: string? }

---@class sudoku_lsp.Candidate
---@field cell integer from 0
---@field value integer

---@class sudoku_lsp.Hint
---@field next string what asking again does
---@field canGoBack boolean
---@field isTold boolean
---@field rules string[]? the names of those that it uses
---@field blockers { cell: integer }[]
---@field candidates { cell: integer, value: integer, part: string, order: integer? }[]

---@class sudoku_lsp.Look
---@field group string
---@field order string the number of its line in the reason, raised, or nothing

local PARTS = { on = "SudokuOn", off = "SudokuOff", both = "SudokuBoth", pattern = "SudokuPart", extra = "SudokuExtra" }
---@type sudoku_lsp.Piece[]
local MEANINGS = {
  { "placed", "SudokuPlaced" },
  { "removed", "SudokuEliminated" },
  { "on", "SudokuOn" },
  { "off", "SudokuOff" },
  { "both", "SudokuBoth" },
  { "pattern", "SudokuPart" },
  { "extra", "SudokuExtra" },
}
local RAISED = vim.fn.split("⁰¹²³⁴⁵⁶⁷⁸⁹", "\\zs")

--- By cell from 0, and then by value. A conclusion shows as that, whatever its part.
---@param board sudoku_lsp.Board
---@return table<integer, table<integer, sudoku_lsp.Look>?>
function M.looks(board)
  local looks = {}
  ---@param candidate sudoku_lsp.Candidate
  ---@param group string
  ---@return sudoku_lsp.Look
  local function add(candidate, group)
    local own = looks[candidate.cell] or {}
    looks[candidate.cell] = own
    own[candidate.value] = { group = group, order = own[candidate.value] and own[candidate.value].order or "" }
    return own[candidate.value]
  end
  for _, candidate in ipairs(board.hint and board.hint.candidates or {}) do
    add(candidate, PARTS[candidate.part] or PARTS.pattern).order = tostring(candidate.order or ""):gsub(
      "%d",
      function(digit)
        return RAISED[digit + 1]
      end
    )
  end
  for _, candidate in ipairs(board.eliminations) do
    add(candidate, "SudokuEliminated")
  end
  for _, candidate in ipairs(board.placements) do
    add(candidate, "SudokuPlaced")
  end
  return looks
end

--- What the looks on this board mean, each in its own.
---@param board sudoku_lsp.Board
---@return sudoku_lsp.Piece[]
function M.legend(board)
  local is_used, has_order = {}, false
  for _, own in pairs(M.looks(board)) do
    for _, look in pairs(own) do
      is_used[look.group], has_order = true, has_order or look.order ~= ""
    end
  end
  local legend = vim.tbl_filter(function(meaning)
    return is_used[meaning[2]]
  end, MEANINGS)
  vim.list_extend(legend, { board.hint and board.hint.blockers[1] and { "blocks", "SudokuBlocker" } or nil })
  return vim.list_extend(legend, { has_order and { "²:line 2" } or nil })
end

--- Its digits as subscripts, which cannot pass for a cell's digit or for the raised number of a line.
---@param text string
---@return string
function M.lowered(text)
  return vim.fn.tr(text, "0123456789", "₀₁₂₃₄₅₆₇₈₉")
end

return M
