--- Paints the server's drawing of a board as lines of text with highlights.
local Gaps = require("sudoku_lsp.board.gaps")
local LAYERS = require("sudoku_lsp.board.sheet").LAYERS
local colors = require("sudoku_lsp.colors")

---@class sudoku_lsp.Cell
---@field value integer
---@field hasConflict boolean
---@field color string?
---@field role string?

---@class sudoku_lsp.Board
---@field title string?
---@field number integer
---@field count integer
---@field isLocked boolean
---@field isSolved boolean
---@field drawing sudoku_lsp.Drawing
---@field symbols string[]
---@field cells sudoku_lsp.Cell[]
---@field houses integer[][]
---@field finished integer[]
---@field palette string[]
---@field rules { name: string, cells: integer[] }[]
---@field kinds { key: string }[]?
---@field words { word: string, isOn: boolean }[]?
---@field message string?
---@field hint sudoku_lsp.Hint?
---@field placements sudoku_lsp.Candidate[]
---@field eliminations sudoku_lsp.Candidate[]

---@class sudoku_lsp.CellSpan: sudoku_lsp.Span
---@field edge integer the byte at which its last character starts

--- Its lists count from 1.
---@class sudoku_lsp.Picture
---@field board sudoku_lsp.Board
---@field centres integer[][] the cursor position of each cell
---@field spans sudoku_lsp.CellSpan[][] the part of each line that each cell takes
---@field digits sudoku_lsp.Span[][] where each value stands, as a digit or a mark
---@field row_labels sudoku_lsp.Span[]
---@field column_labels sudoku_lsp.Span[]
---@field private emphasis sudoku_lsp.Emphasis
---@field private gaps sudoku_lsp.Gaps
---@field private size integer
---@field private margin integer the columns that a clue beside the grid takes
---@field private label_width integer
---@field private layout sudoku_lsp.Layout
---@field private sheet sudoku_lsp.Sheet
local Picture = {}
Picture.__index = Picture

local ROLES = { pattern = "SudokuPattern", target = "SudokuTarget" }

---@param board sudoku_lsp.Board
---@param emphasis sudoku_lsp.Emphasis
---@return sudoku_lsp.Picture
function Picture.new(board, emphasis)
  local drawing = board.drawing
  local picture = { board = board, centres = {}, spans = {}, digits = {}, row_labels = {}, column_labels = {} }
  picture.emphasis, picture.gaps = emphasis, Gaps.new(drawing, emphasis.rules)
  picture.size, picture.margin = drawing.size, drawing.margin > 0 and 4 or 0
  picture.label_width = #("r" .. drawing.size)
  for value = 1, drawing.size do
    picture.digits[value] = {}
  end
  return setmetatable(picture, Picture)
end

---@param layout sudoku_lsp.Layout
---@return integer lines
---@return integer columns
function Picture:measure(layout)
  local lines = 1 + self.size * layout.tall + (self.margin > 0 and 2 or 0)
  local columns = self.label_width + 2 * self.margin
  for index = 0, self.size do
    lines = lines + (self.gaps:has_line_above(index) and 1 or 0)
    columns = columns + (self.gaps:has_column_before(index) and 1 or 0)
    columns = columns + (index < self.size and layout.widths[index + 1] + 2 or 0)
  end
  return lines, columns
end

--- Cells of several lines are chequered, since no line parts them.
---@param cell integer from 0
---@return boolean
function Picture:is_shaded(cell)
  return self.layout.tall > 1 and (math.floor(cell / self.size) + cell % self.size) % 2 == 1
end

--- Starts or ends a line, with a clue if it runs through the middle of a row.
---@private
---@param down number
---@param side number
function Picture:add_margin(down, side)
  self.sheet:add(self.gaps:clue(down, side, self.margin))
end

---@private
---@param down number
function Picture:start_line(down)
  local row = down - 0.5
  local label = row % 1 == 0 and row >= 0 and row < self.size and "r" .. row + 1 or ""
  self.sheet:start_line()
  self.sheet:add((" "):rep(self.label_width - #label))
  if label ~= "" then
    self.row_labels[row + 1] = self.sheet:add(label, "SudokuLabel")
  end
  self:add_margin(down, -0.5)
end

---@private
function Picture:add_column_labels()
  self:start_line(-1)
  for column, width in ipairs(self.layout.widths) do
    -- With a `c`, those of a large grid would run together.
    local label = (self.size < 10 and "c" or "") .. column
    -- It ends above the cell's digit.
    local before = math.max(math.floor(width / 2) + 2 - #label, 0)
    self.sheet:add((" "):rep(before + (self.gaps:has_column_before(column - 1) and 1 or 0)))
    self.column_labels[column] = self.sheet:add(label, "SudokuLabel")
    self.sheet:add((" "):rep(width + 2 - before - #label))
  end
end

---@private
---@param row integer the one below it
function Picture:add_divider(row)
  self:start_line(row)
  for column = 0, self.size do
    if self.gaps:has_column_before(column) then
      self.sheet:add(unpack(self.gaps:corner(row, column)))
    end
    local width = self.layout.widths[column + 1]
    for _, piece in ipairs(width and self.gaps:top(row, column, width + 2) or {}) do
      self.sheet:add(unpack(piece))
    end
  end
  self:add_margin(row, self.size + 0.5)
end

--- The line above or below the grid.
---@private
---@param down number
function Picture:add_clues(down)
  if self.margin > 0 then
    self:start_line(down)
    for column = 0, self.size - 1 do
      local width = self.layout.widths[column + 1] + (self.gaps:has_column_before(column) and 3 or 2)
      self.sheet:add(self.gaps:clue(down, column + 0.5, width))
    end
    self.sheet:add(" ")
    self:add_margin(down, self.size + 0.5)
  end
end

--- One of the two characters of a sign in a cell.
---@private
---@param sign sudoku_lsp.Sign?
---@param side integer from 0
---@return string
---@return string? group
function Picture:flank(sign, side)
  return sign and vim.fn.strcharpart(sign.text, side, 1) or " ", sign and self.gaps:group_of(sign)
end

---@private
---@param index integer from 1
---@param glyphs sudoku_lsp.Glyph[]
---@param width integer
function Picture:add_glyphs(index, glyphs, width)
  for _, glyph in ipairs(glyphs) do
    self.sheet:add((" "):rep(glyph.before))
    local span = self.sheet:add(glyph.text, glyph.group, glyph.is_named and LAYERS.lit or nil)
    if glyph.value and not glyph.is_named and not self.board.cells[index].hasConflict then
      table.insert(self.digits[glyph.value], span)
    end
    width = width - glyph.before - glyph.width
  end
  self.sheet:add((" "):rep(width))
end

---@private
---@param row integer
---@param column integer
---@param line integer within the cell
function Picture:add_cell(row, column, line)
  local sheet, tall, width = self.sheet, self.layout.tall, self.layout.widths[column + 1]
  local index, first = row * self.size + column + 1, sheet:at()
  local cell, is_middle = self.board.cells[index], line == math.floor(tall / 2)
  local signs = is_middle and self.gaps.signs_at(row + 0.5, column + 0.5) or {}
  local inside = sheet:add(self:flank(signs[1], 0)).last
  self:add_glyphs(index, self.layout.lines[index][line + 1], width)
  if is_middle then
    local middle = vim.fn.byteidx(sheet.lines[#sheet.lines]:sub(inside + 1), math.floor(width / 2))
    self.centres[index] = { #sheet.lines, inside + middle }
  end
  local edge = sheet:add(self:flank(signs[#signs], #signs > 1 and signs[#signs].text:find(" $") and 0 or 1)).first
  local span = vim.tbl_extend("error", sheet:since(first), { edge = edge })
  sheet:highlight(span, self:is_shaded(index - 1) and "SudokuShade" or nil, LAYERS.shade)
  sheet:highlight(span, cell.color and colors.of_cell(cell.color), LAYERS.color)
  sheet:highlight(span, self.emphasis.lit[index - 1] and "SudokuPattern" or nil, LAYERS.pattern)
  sheet:highlight(span, ROLES[cell.role], LAYERS[cell.role])
  self.spans[index] = vim.list_extend(self.spans[index] or {}, { span })
end

---@param layout sudoku_lsp.Layout
---@param sheet sudoku_lsp.Sheet
function Picture:paint(layout, sheet)
  local size = self.size
  self.layout, self.sheet = layout, sheet
  self:add_column_labels()
  self:add_clues(-0.5)
  for row = 0, size do
    if self.gaps:has_line_above(row) then
      self:add_divider(row)
    end
    for line = 0, row < size and layout.tall - 1 or -1 do
      local is_middle = line == math.floor(layout.tall / 2)
      local down = row + (is_middle and 0.5 or 0)
      self:start_line(down)
      for column = 0, size do
        if self.gaps:has_column_before(column) then
          sheet:add(unpack(self.gaps:side(row, column, is_middle)))
        end
        if column < size then
          self:add_cell(row, column, line)
        end
      end
      self:add_margin(down, size + 0.5)
    end
  end
  self:add_clues(size + 0.5)
end

return Picture
