--- Paints the server's drawing of a board as lines of text with highlights.
local CellMap = require("sudoku_lsp.board.cell_map")
local Gaps = require("sudoku_lsp.board.gaps")
local LAYERS = require("sudoku_lsp.board.sheet").LAYERS
local colors = require("sudoku_lsp.colors")

---@class sudoku_lsp.Cell
---@field value integer
---@field hasConflict boolean
---@field colors string[]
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
---@field left integer[] empty if a house can lack a value
---@field faults { message: string, cells: integer[] }[]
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
---@field map sudoku_lsp.CellMap
---@field row_starts integer[] the first line of each row, from 0
---@field column_starts integer[] the byte at which each column starts on the first of those lines
---@field centres integer[][] the cursor position of each cell
---@field spans sudoku_lsp.CellSpan[][] the part of each line that each cell takes
---@field digits sudoku_lsp.Span[][] where each value stands, as a digit or a mark
---@field row_labels sudoku_lsp.Span[]
---@field column_labels sudoku_lsp.Span[]
---@field private emphasis sudoku_lsp.Emphasis
---@field private gaps sudoku_lsp.Gaps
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
  picture.map, picture.label_width = CellMap.new(drawing), #("r" .. drawing.sides[1])
  picture.row_starts, picture.column_starts = {}, {}
  for value = 1, #board.symbols do
    picture.digits[value] = {}
  end
  return setmetatable(picture, Picture)
end

--- Of the cells of a column, with their flanks.
---@private
---@param layout sudoku_lsp.Layout
---@param column integer from 0
---@return integer
function Picture:width_of(layout, column)
  local inside = layout.widths[column + 1]
  return inside + 2 * self.gaps:flank_width(column, inside)
end

---@param layout sudoku_lsp.Layout
---@return integer lines
---@return integer columns
function Picture:measure(layout)
  local gaps, map = self.gaps, self.map
  local lines = 1 + map.rows * layout.tall + gaps.clue_lines[-0.5] + gaps.clue_lines[map.rows + 0.5]
  local columns = self.label_width + 2 * gaps.margin
  for row = 0, map.rows do
    lines = lines + (gaps:has_line_above(row) and 1 or 0)
  end
  for column = 0, map.columns do
    columns = columns + gaps:width_before(column) + (column < map.columns and self:width_of(layout, column) or 0)
  end
  return lines, columns
end

--- Cells of several lines are chequered, since no line parts them.
---@param cell integer from 0
---@return boolean
function Picture:is_shaded(cell)
  local row, column = self.map:place_of(cell)
  return self.layout.tall > 1 and (row + column) % 2 == 1
end

---@private
---@param pieces sudoku_lsp.Piece[]
function Picture:add(pieces)
  for _, piece in ipairs(pieces) do
    self.sheet:add(unpack(piece))
  end
end

--- Starts or ends a line, with a clue if it runs through the middle of a row.
---@private
---@param down number
---@param side number
function Picture:add_margin(down, side)
  self:add(self.gaps:clues_beside(down, side))
end

---@private
---@param down number
function Picture:start_line(down)
  local row = down - 0.5
  local label = row % 1 == 0 and row >= 0 and row < self.map.rows and "r" .. row + 1 or ""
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
  for column = 1, self.map.columns do
    -- With a `c`, those of a large grid would run together.
    local label, width = (self.map.columns < 10 and "c" or "") .. column, self:width_of(self.layout, column - 1)
    -- It ends above the cell's digit.
    local before = math.max(math.floor(width / 2) + 1 - #label, 0)
    self.sheet:add((" "):rep(before + self.gaps:width_before(column - 1)))
    self.column_labels[column] = self.sheet:add(label, "SudokuLabel")
    self.sheet:add((" "):rep(width - before - #label))
  end
end

---@private
---@param row integer the one below it
function Picture:add_divider(row)
  self:start_line(row)
  for column = 0, self.map.columns do
    self:add(self.gaps:corner(row, column))
    self:add(column < self.map.columns and self.gaps:top(row, column, self:width_of(self.layout, column)) or {})
  end
  self:add_margin(row, self.map.columns + 0.5)
end

--- The lines above or below the grid. The first clue of each place is next to the grid.
---@private
---@param down number
function Picture:add_clues(down)
  local gaps = self.gaps
  for line = 1, gaps.clue_lines[down] do
    local index = down < 0 and gaps.clue_lines[down] + 1 - line or line
    local of_corners = index == 1 and down or -1
    self:start_line(of_corners)
    for column = 0, self.map.columns - 1 do
      self:add(gaps:clue(down, column, index, gaps:width_before(column) + self:width_of(self.layout, column)))
    end
    self.sheet:add((" "):rep(gaps:width_before(self.map.columns)))
    self:add_margin(of_corners, self.map.columns + 0.5)
  end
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

--- A cell's colours share its characters among them, in reading order.
---@private
---@param span sudoku_lsp.Span
---@param inks string[]
---@param line integer within the cell
function Picture:tint(span, inks, line)
  local sheet = self.sheet
  local starts = inks[1] and vim.str_utf_pos(sheet.lines[span.line + 1]:sub(span.first + 1, span.last)) or {}
  for index, start in ipairs(starts) do
    local ink = inks[math.floor((line * #starts + index - 1) * #inks / (self.layout.tall * #starts)) + 1]
    local last = starts[index + 1] and span.first + starts[index + 1] - 1 or span.last
    sheet:highlight(
      { line = span.line, first = span.first + start - 1, last = last },
      colors.of_cell(ink),
      LAYERS.color
    )
  end
end

---@private
---@param row integer
---@param column integer
---@param line integer within the cell
function Picture:add_cell(row, column, line)
  local sheet, tall, width = self.sheet, self.layout.tall, self.layout.widths[column + 1]
  local index, first = (self.map:cell_at(row, column) or -1) + 1, sheet:at()
  self.row_starts[row + 1] = self.row_starts[row + 1] or #sheet.lines - 1
  self.column_starts[column + 1] = self.column_starts[column + 1] or first
  if index == 0 then
    sheet:add((" "):rep(self:width_of(self.layout, column)))
    return
  end
  local cell, is_middle = self.board.cells[index], line == math.floor(tall / 2)
  local flank, left, right = self.gaps:flank_width(column, width), {}, {}
  if is_middle then
    left, right = self.gaps.signs:flanks(row, column)
  end
  for place = flank, 1, -1 do
    sheet:add(unpack(left[place] or { " " }))
  end
  local inside, edge = sheet:at(), 0
  self:add_glyphs(index, self.layout.lines[index][line + 1], width)
  if is_middle then
    local middle = vim.fn.byteidx(sheet.lines[#sheet.lines]:sub(inside + 1), math.floor(width / 2))
    self.centres[index] = { #sheet.lines, inside + middle }
  end
  for place = 1, flank do
    edge = sheet:add(unpack(right[place] or { " " })).first
  end
  local span = vim.tbl_extend("error", sheet:since(first), { edge = edge })
  sheet:highlight(span, self:is_shaded(index - 1) and "SudokuShade" or nil, LAYERS.shade)
  self:tint(span, cell.colors, line)
  sheet:highlight(span, self.emphasis.lit[index - 1] and "SudokuPattern" or nil, LAYERS.pattern)
  sheet:highlight(span, ROLES[cell.role], LAYERS[cell.role])
  self.spans[index] = vim.list_extend(self.spans[index] or {}, { span })
end

---@param layout sudoku_lsp.Layout
---@param sheet sudoku_lsp.Sheet
function Picture:paint(layout, sheet)
  local rows, columns = self.map.rows, self.map.columns
  self.layout, self.sheet = layout, sheet
  self:add_column_labels()
  self:add_clues(-0.5)
  for row = 0, rows do
    if self.gaps:has_line_above(row) then
      self:add_divider(row)
    end
    for line = 0, row < rows and layout.tall - 1 or -1 do
      local is_middle = line == math.floor(layout.tall / 2)
      local down = row + (is_middle and 0.5 or 0)
      self:start_line(down)
      for column = 0, columns do
        self:add(self.gaps:side(row, column, is_middle))
        if column < columns then
          self:add_cell(row, column, line)
        end
      end
      self:add_margin(down, columns + 0.5)
    end
  end
  self:add_clues(rows + 0.5)
end

return Picture
