--- Draws a board as lines of text with highlights.
local M = {}

---@class sudoku_lsp.Cell
---@field value integer
---@field isGiven boolean
---@field marks integer[]
---@field hasConflict boolean
---@field role string?

---@class sudoku_lsp.Board
---@field title string?
---@field isLocked boolean
---@field box integer[] height and width
---@field symbols string[]
---@field cells sudoku_lsp.Cell[]
---@field eliminations { cell: integer, value: integer }[]
---@field placements { cell: integer, value: integer }[]

---@class sudoku_lsp.Span
---@field line integer from 0
---@field first integer
---@field last integer the byte after it

---@class sudoku_lsp.Picture
---@field lines string[]
---@field highlights { line: integer, first: integer, last: integer, group: string }[]
---@field centres integer[][] the cursor position of each cell
---@field spans sudoku_lsp.Span[][] the part of each line that each cell takes

local ROLES = { pattern = "SudokuPattern", target = "SudokuTarget" }

---@param candidates { cell: integer, value: integer }[]
---@param index integer from 0
---@param value integer
---@return boolean
local function has(candidates, index, value)
  return vim.iter(candidates):any(function(candidate)
    return candidate.cell == index and candidate.value == value
  end)
end

--- The text and highlight at one place in a cell, where the mark for `value` would go.
---@param board sudoku_lsp.Board
---@param index integer from 0
---@param value integer? nil if marks are not drawn
---@param is_centre boolean
---@return string, string?
local function spot(board, index, value, is_centre)
  local cell = board.cells[index + 1]
  if cell.value > 0 then
    local group = cell.hasConflict and "SudokuConflict" or cell.isGiven and "SudokuGiven" or "SudokuEntry"
    return is_centre and board.symbols[cell.value] or "", group
  elseif value and has(board.eliminations, index, value) then
    return board.symbols[value], "SudokuEliminated"
  elseif value and (vim.list_contains(cell.marks, value) or has(board.placements, index, value)) then
    return board.symbols[value], "SudokuMarks"
  end
  return is_centre and #cell.marks == 0 and "·" or "", "SudokuBlank"
end

--- A cell is one line high until there are marks to show, and then has the shape of a box.
---@param board sudoku_lsp.Board
---@return sudoku_lsp.Picture
function M.draw(board)
  local size, high, wide = #board.symbols, board.box[1], board.box[2]
  local has_marks = #board.eliminations > 0
    or vim.iter(board.cells):any(function(cell)
      return #cell.marks > 0
    end)
  local tall, across, room = has_marks and high or 1, has_marks and wide or 1, #board.symbols[size]
  ---@type sudoku_lsp.Picture
  local picture = { lines = {}, highlights = {}, centres = {}, spans = {} }
  local lines = picture.lines
  ---@param text string
  ---@param group string?
  ---@param first integer? where the highlight starts, if before the text
  local function add(text, group, first)
    first = first or #lines[#lines]
    lines[#lines] = lines[#lines] .. text
    if group and first < #lines[#lines] then
      table.insert(picture.highlights, { line = #lines - 1, first = first, last = #lines[#lines], group = group })
    end
  end
  ---@param corners string[]
  local function rule(corners)
    local stroke = ("─"):rep(wide * (across * room + 2))
    table.insert(lines, "")
    add(corners[1] .. (stroke .. corners[2]):rep(size / wide - 1) .. stroke .. corners[3], "SudokuFrame")
  end
  ---@param row integer
  ---@param column integer
  ---@param line integer within the cell
  local function add_cell(row, column, line)
    local index, first = row * size + column, #lines[#lines]
    add(" ")
    for place = 0, across - 1 do
      local is_centre = line == math.floor(tall / 2) and place == math.floor(across / 2)
      local text, group = spot(board, index, has_marks and line * wide + place + 1 or nil, is_centre)
      add((" "):rep(room - vim.fn.strchars(text)))
      if is_centre then
        picture.centres[index + 1] = { #lines, #lines[#lines] - (text == "" and 1 or 0) }
      end
      add(text, group)
    end
    local shade = has_marks and (row + column) % 2 == 1 and "SudokuShade" or nil
    add(" ", ROLES[board.cells[index + 1].role] or shade, first)
    picture.spans[index + 1] = picture.spans[index + 1] or {}
    table.insert(picture.spans[index + 1], { line = #lines - 1, first = first, last = #lines[#lines] })
  end

  for row = 0, size - 1 do
    if row % high == 0 then
      rule(row == 0 and { "┌", "┬", "┐" } or { "├", "┼", "┤" })
    end
    for line = 0, tall - 1 do
      table.insert(lines, "")
      for column = 0, size - 1 do
        add(column % wide == 0 and "│" or "", "SudokuFrame")
        add_cell(row, column, line)
      end
      add("│", "SudokuFrame")
    end
  end
  rule({ "└", "┴", "┘" })
  return picture
end

return M
