--- Paints the server's drawing of a board as lines of text with highlights.
local Gaps = require("sudoku_lsp.board.gaps")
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
---@field rules { name: string, cells: integer[] }[]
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
--- The columns that a clue beside the grid takes.
local MARGIN = 4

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

--- One of the two characters of a sign in a cell.
---@param sign sudoku_lsp.Sign?
---@param side integer from 0
---@return string
---@return string? group
local function flank(sign, side)
  return sign and vim.fn.strcharpart(sign.text, side, 1) or " ", sign and Gaps.group_of(sign)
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
  local gaps, label_at = Gaps.new(drawing), drawings.labels(drawing, tall, across)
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
  --- Starts or ends a line, with a clue if it runs through the middle of a row.
  ---@param down number
  ---@param side number
  local function add_margin(down, side)
    add(gaps:clue(down, side, drawing.margin > 0 and MARGIN or 0), "SudokuRule")
  end
  ---@param row integer the one below it
  local function add_divider(row)
    table.insert(lines, "")
    add_margin(row, -0.5)
    for column = 0, size do
      if gaps:has_column_before(column) then
        add(unpack(gaps:corner(row, column)))
      end
      for _, piece in ipairs(column < size and gaps:top(row, column, across * room + 2) or {}) do
        add(unpack(piece))
      end
    end
    add_margin(row, size + 0.5)
  end
  --- The line above or below the grid.
  ---@param down number
  local function add_clues(down)
    if drawing.margin > 0 then
      table.insert(lines, "")
      add_margin(down, -0.5)
      for column = 0, size - 1 do
        add(gaps:clue(down, column + 0.5, across * room + (gaps:has_column_before(column) and 3 or 2)), "SudokuRule")
      end
      add(" ")
      add_margin(down, size + 0.5)
    end
  end
  ---@param row integer
  ---@param column integer
  ---@param line integer within the cell
  local function add_cell(row, column, line)
    local index, first = row * size + column, #lines[#lines]
    local cell, is_middle = board.cells[index + 1], line == math.floor(tall / 2)
    local signs = is_middle and gaps.signs_at(row + 0.5, column + 0.5) or {}
    add(flank(signs[1], 0))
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
    add(flank(signs[#signs], #signs > 1 and signs[#signs].text:find(" $") and 0 or 1))
    highlight_from(first, ROLES[cell.role] or has_marks and (row + column) % 2 == 1 and "SudokuShade" or nil)
    picture.spans[index + 1] = picture.spans[index + 1] or {}
    table.insert(picture.spans[index + 1], { line = #lines - 1, first = first, edge = edge, last = #lines[#lines] })
  end

  add_clues(-0.5)
  for row = 0, size do
    if gaps:has_line_above(row) then
      add_divider(row)
    end
    for line = 0, row < size and tall - 1 or -1 do
      local is_middle = line == math.floor(tall / 2)
      table.insert(lines, "")
      add_margin(row + (is_middle and 0.5 or 0), -0.5)
      for column = 0, size do
        if gaps:has_column_before(column) then
          add(unpack(gaps:side(row, column, is_middle)))
        end
        if column < size then
          add_cell(row, column, line)
        end
      end
      add_margin(row + (is_middle and 0.5 or 0), size + 0.5)
    end
  end
  add_clues(size + 0.5)
  return picture
end

return M
