--- Paints the server's drawing of a board as lines of text with highlights.
local drawings = require("sudoku_lsp.board.drawing")

local M = {}

---@class sudoku_lsp.Cell
---@field value integer
---@field marks integer[]
---@field hasConflict boolean
---@field role string?

---@class sudoku_lsp.Board
---@field title string?
---@field isLocked boolean
---@field drawing sudoku_lsp.Drawing
---@field symbols string[]
---@field cells sudoku_lsp.Cell[]
---@field eliminations { cell: integer, value: integer }[]

---@class sudoku_lsp.Span
---@field line integer from 0
---@field first integer
---@field edge integer the byte at which its last character starts
---@field last integer the byte after it

---@class sudoku_lsp.Picture
---@field lines string[]
---@field highlights { line: integer, first: integer, last: integer, group: string }[]
---@field centres integer[][] the cursor position of each cell
---@field spans sudoku_lsp.Span[][] the part of each line that each cell takes

local ROLES = { pattern = "SudokuPattern", target = "SudokuTarget" }
local STYLES = { given = "SudokuGiven", entry = "SudokuEntry", mark = "SudokuMarks" }
--- By one plus the arms that meet: 1 for up, 2 for down, 4 for left and 8 for right.
local JUNCTIONS = vim.fn.split(" ╵╷│╴┘┐┤╶└┌├─┴┬┼", "\\zs")

---@param board sudoku_lsp.Board
---@param label sudoku_lsp.Label
---@return string
local function group_of(board, label)
  local is_eliminated = vim.iter(board.eliminations):any(function(candidate)
    return candidate.cell == label.cell and candidate.value == label.value
  end)
  local has_conflict = label.style ~= "mark" and board.cells[label.cell + 1].hasConflict
  return has_conflict and "SudokuConflict" or is_eliminated and "SudokuEliminated" or STYLES[label.style]
end

---@param walls sudoku_lsp.Walls
---@param line integer
---@param cell integer
---@return integer one if there is a wall, or else zero
local function arm(walls, line, cell)
  return (walls[line] or {})[cell] and 1 or 0
end

--- A cell is one line high until there are marks to show, and then has a slot for each.
---@param board sudoku_lsp.Board
---@return sudoku_lsp.Picture
function M.draw(board)
  local drawing, size = board.drawing, board.drawing.size
  local has_marks = #board.eliminations > 0
    or vim.iter(board.cells):any(function(cell)
      return #cell.marks > 0
    end)
  local tall, across = unpack(has_marks and drawing.markSlots or { 1, 1 })
  local room = #board.symbols[size]
  local level, upright = drawings.walls(drawing)
  local signs, label_at = drawings.signs(drawing), drawings.labels(drawing, tall, across)
  ---@type sudoku_lsp.Picture
  local picture = { lines = {}, highlights = {}, centres = {}, spans = {} }
  local lines = picture.lines
  ---@param first integer
  ---@param group string?
  local function highlight_from(first, group)
    if group and first < #lines[#lines] then
      table.insert(picture.highlights, { line = #lines - 1, first = first, last = #lines[#lines], group = group })
    end
  end
  ---@param text string
  ---@param group string?
  local function add(text, group)
    lines[#lines] = lines[#lines] .. text
    highlight_from(#lines[#lines] - #text, group)
  end
  ---@param row integer the one below it
  local function add_divider(row)
    table.insert(lines, "")
    for column = 0, size do
      local left, right = arm(level, row, column - 1), arm(level, row, column)
      if upright[column] then
        add(JUNCTIONS[1 + arm(upright, column, row - 1) + 2 * arm(upright, column, row) + 4 * left + 8 * right])
      end
      add(column < size and (right == 1 and "─" or " "):rep(across * room + 2) or "")
    end
    highlight_from(0, "SudokuFrame")
  end
  ---@param row integer
  ---@param column integer
  ---@param line integer within the cell
  local function add_cell(row, column, line)
    local index, first = row * size + column, #lines[#lines]
    local cell, is_middle = board.cells[index + 1], line == math.floor(tall / 2)
    local own_signs = is_middle and signs[index] or {}
    add(own_signs[1] or " ", own_signs[1] and "SudokuRule")
    for place = 0, across - 1 do
      local is_centre = is_middle and place == math.floor(across / 2)
      local label = label_at(row * tall + line, column * across + place)
      local text = label and label.text or is_centre and #cell.marks == 0 and "·" or ""
      add((" "):rep(room - vim.fn.strchars(text)))
      if is_centre then
        picture.centres[index + 1] = { #lines, #lines[#lines] - (text == "" and 1 or 0) }
      end
      add(text, label and group_of(board, label) or "SudokuBlank")
    end
    local edge = #lines[#lines]
    add(own_signs[#own_signs] or " ", own_signs[1] and "SudokuRule")
    highlight_from(first, ROLES[cell.role] or has_marks and (row + column) % 2 == 1 and "SudokuShade" or nil)
    picture.spans[index + 1] = picture.spans[index + 1] or {}
    table.insert(picture.spans[index + 1], { line = #lines - 1, first = first, edge = edge, last = #lines[#lines] })
  end

  for row = 0, size do
    if level[row] then
      add_divider(row)
    end
    for line = 0, row < size and tall - 1 or -1 do
      table.insert(lines, "")
      for column = 0, size do
        add(upright[column] and (arm(upright, column, row) == 1 and "│" or " ") or "", "SudokuFrame")
        if column < size then
          add_cell(row, column, line)
        end
      end
    end
  end
  return picture
end

return M
