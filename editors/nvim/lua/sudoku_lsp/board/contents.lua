--- What each cell of a board holds: a digit, or its marks and true candidates.
local candidates = require("sudoku_lsp.candidates")

local M = {}

--- A digit or a mark.
---@class sudoku_lsp.Glyph
---@field text string
---@field width integer
---@field group string
---@field value integer? unless it is a blank
---@field is_named boolean? whether a hint gives it its look
---@field before integer? the spaces between it and the last glyph, or the start of its line

---@class sudoku_lsp.Content
---@field digit sudoku_lsp.Glyph shown if there are no marks
---@field marks sudoku_lsp.Glyph[] in its centre
---@field corners sudoku_lsp.Glyph[]

local STYLES = { given = "SudokuGiven", entry = "SudokuEntry", mark = "SudokuMarks", note = "SudokuNote" }

--- The setter's own marks keep their places, and are struck through if no solution has them.
---@param marks sudoku_lsp.Glyph[]
---@param found { values: integer[], is_sure: boolean }
---@param symbols string[]
local function add_candidates(marks, found, symbols)
  local is_marked = {}
  for _, mark in ipairs(marks) do
    is_marked[mark.value] = true
    mark.group = found.is_sure and not vim.list_contains(found.values, mark.value) and "SudokuFalse" or mark.group
  end
  for _, value in ipairs(found.values) do
    if not is_marked[value] then
      local group = found.is_sure and "SudokuTrue" or "SudokuUnsettled"
      table.insert(marks, { text = symbols[value], width = #symbols[value], group = group, value = value })
    end
  end
  table.sort(marks, function(a, b)
    return a.value < b.value
  end)
end

---@param board sudoku_lsp.Board
---@param emphasis sudoku_lsp.Emphasis
---@param longest integer a longer list of true candidates is left out
---@return sudoku_lsp.Content[]
function M.of(board, emphasis, longest)
  local contents, looks = {}, candidates.looks(board)
  for index = 1, #board.cells do
    contents[index] = {
      marks = {},
      corners = {},
      digit = { text = "·", width = 1, group = emphasis.cells[index - 1] or "SudokuBlank" },
    }
  end
  for _, label in ipairs(board.drawing.labels) do
    local content = contents[label.cell + 1]
    local glyph = { text = label.text, width = #label.text, group = STYLES[label.style], value = label.value }
    if label.style == "corner" then
      glyph.group = "SudokuCorner"
      table.insert(content.corners, glyph)
    elseif label.style == "mark" or label.style == "note" then
      local look = label.style == "mark" and (looks[label.cell] or {})[label.value]
      if look then
        glyph.text, glyph.group, glyph.is_named = label.text .. look.order, look.group, true
        glyph.width = vim.fn.strchars(glyph.text)
      end
      table.insert(content.marks, glyph)
    else
      local has_conflict = board.cells[label.cell + 1].hasConflict
      glyph.group = has_conflict and "SudokuConflict" or emphasis.cells[label.cell] or glyph.group
      content.digit = glyph
    end
  end
  for cell, found in pairs(emphasis.candidates) do
    if #found.values <= longest then
      add_candidates(contents[cell + 1].marks, found, board.symbols)
    end
  end
  return contents
end

return M
