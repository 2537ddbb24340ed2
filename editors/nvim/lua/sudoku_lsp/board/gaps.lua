--- What a board shows between and around its cells: walls, and the signs of a variant's rules. Each gap is as wide
--- as the fullest of its column needs.
local Signs = require("sudoku_lsp.board.signs")
local drawings = require("sudoku_lsp.board.drawing")

--- By one plus the arms that meet: 1 for up, 2 for down, 4 for left and 8 for right.
local JUNCTIONS = vim.fn.split(" ╵╷│╴┘┐┤╶└┌├─┴┬┼", "\\zs")
local LEAST_MARGIN = 4

--- What the signs of one column take.
---@class sudoku_lsp.Needs
---@field gap integer characters before its cells
---@field flank integer characters on each side of a digit
---@field width integer characters above a cell

---@class sudoku_lsp.Gaps
---@field signs sudoku_lsp.Signs
---@field margin integer the columns that clues beside the grid take
---@field clue_lines table<number, integer> above and below the grid, by their places
---@field private needs table<integer, sudoku_lsp.Needs> by column, from 0
---@field private rows integer
---@field private columns integer
---@field private level sudoku_lsp.Walls
---@field private upright sudoku_lsp.Walls
---@field private is_spread boolean
local Gaps = {}
Gaps.__index = Gaps

---@param drawing sudoku_lsp.Drawing
---@param looks table<integer, string?> the highlight groups of the rules that stand out or fade
---@return sudoku_lsp.Gaps
function Gaps.new(drawing, looks)
  local gaps = { signs = Signs.new(drawing, looks), is_spread = drawings.is_spread(drawing) }
  gaps.rows, gaps.columns = unpack(drawing.sides)
  gaps.level, gaps.upright = drawings.walls(drawing)
  setmetatable(gaps, Gaps):measure(drawing.margin > 0)
  return gaps
end

---@package
---@param has_margin boolean
function Gaps:measure(has_margin)
  local signs, rows, columns, lines = self.signs, self.rows, self.columns, has_margin and 1 or 0
  self.needs, self.margin = {}, lines * LEAST_MARGIN
  self.clue_lines = { [-0.5] = lines, [rows + 0.5] = lines }
  for column = 0, columns do
    self.needs[column] = self:needs_of(column)
  end
  for _, outside in ipairs({ -0.5, columns + 0.5 }) do
    for along = -0.5, rows + 0.5 do
      local pieces = signs:listed(along, outside, "SudokuRule")
      -- A bare number would run into the label of its row.
      self.margin = math.max(self.margin, #pieces + (pieces[1] and pieces[1][1]:find("%d") and 2 or 0))
    end
  end
  for outside in pairs(self.clue_lines) do
    for column = 0, columns - 1 do
      local clues, needs = signs:numbers(outside, column + 0.5, "SudokuRule"), self.needs[column]
      self.clue_lines[outside] = math.max(self.clue_lines[outside], #clues)
      for _, clue in ipairs(clues) do
        -- Bare numbers need a space between them.
        local width = vim.fn.strchars(clue[1]) + (clue[1]:find("%d$") and 1 or 0)
        needs.width = math.max(needs.width, width - needs.gap)
      end
    end
  end
end

---@private
---@param column integer
---@return sudoku_lsp.Needs
function Gaps:needs_of(column)
  local signs, gap, flank, width = self.signs, (self.is_spread or self.upright[column]) and 1 or 0, 1, 0
  for row = 0, self.rows do
    gap = math.max(gap, #signs:marks(row, column))
    if row < self.rows then
      gap = math.max(gap, #signs:marks(row + 0.5, column))
    end
    if row < self.rows and column < self.columns then
      flank = math.max(flank, #signs:flanks(row, column))
      width = math.max(width, #signs:listed(row, column + 0.25, "SudokuGiven") + #signs:marks(row, column + 0.5))
    end
  end
  return { gap = gap, flank = flank, width = width }
end

---@param walls sudoku_lsp.Walls
---@param line integer
---@param cell integer
---@return integer one if there is a wall, or else zero
local function arm(walls, line, cell)
  return (walls[line] or {})[cell] and 1 or 0
end

---@param row integer the one below it
---@return boolean
function Gaps:has_line_above(row)
  return self.is_spread or self.level[row] ~= nil
end

---@param column integer
---@return integer
function Gaps:width_before(column)
  return self.needs[column].gap
end

--- The characters on each side of the digit or the marks of a column's cells.
---@param column integer
---@param inside integer the width of those
---@return integer
function Gaps:flank_width(column, inside)
  local needs = self.needs[column]
  return math.max(needs.flank, math.ceil((needs.width - inside) / 2))
end

--- The marks, or else `plain`, filled up to the width of the gap before a column.
---@private
---@param column integer
---@param marks sudoku_lsp.Piece[]
---@param plain sudoku_lsp.Piece
---@param filler string
---@return sudoku_lsp.Piece[]
function Gaps:filled(column, marks, plain, filler)
  local pieces = {}
  for place = 1, self:width_before(column) do
    pieces[place] = marks[place] or (place == 1 and plain or { filler, "SudokuFrame" })
  end
  return pieces
end

---@param row integer
---@param column integer
---@return sudoku_lsp.Piece[]
function Gaps:corner(row, column)
  local up, down = arm(self.upright, column, row - 1), arm(self.upright, column, row)
  local left, right = arm(self.level, row, column - 1), arm(self.level, row, column)
  local junction = { JUNCTIONS[1 + up + 2 * down + 4 * left + 8 * right], "SudokuFrame" }
  return self:filled(column, self.signs:marks(row, column), junction, right == 1 and "─" or " ")
end

--- What runs all along a side: a cage's wall, a box's, or nothing.
---@private
---@param down number
---@param across number
---@param box_wall string?
---@return sudoku_lsp.Piece
function Gaps:wall(down, across, box_wall)
  return self.signs:wall(down, across, box_wall ~= nil) or { box_wall or " ", "SudokuFrame" }
end

--- One line of the side to the left of a cell.
---@param row integer
---@param column integer
---@param is_middle boolean
---@return sudoku_lsp.Piece[]
function Gaps:side(row, column, is_middle)
  local wall = self:wall(row + 0.5, column, arm(self.upright, column, row) == 1 and "│" or nil)
  return self:filled(column, is_middle and self.signs:marks(row + 0.5, column) or {}, wall, " ")
end

--- The side above a cell, a piece for each character. The sums of cages start it.
---@param row integer
---@param column integer
---@param width integer
---@return sudoku_lsp.Piece[]
function Gaps:top(row, column, width)
  local pieces, marks = self.signs:listed(row, column + 0.25, "SudokuGiven"), self.signs:marks(row, column + 0.5)
  local wall = self:wall(row, column + 0.5, arm(self.level, row, column) == 1 and "─" or nil)
  local before = math.max(math.floor((width - #marks) / 2), #pieces)
  for place = #pieces + 1, width do
    pieces[place] = marks[place - before] or wall
  end
  return pieces
end

---@param pieces sudoku_lsp.Piece[]
---@param taken integer their width
---@param width integer
---@return sudoku_lsp.Piece[]
local function centred(pieces, taken, width)
  table.insert(pieces, 1, { (" "):rep(math.floor((width - taken) / 2)) })
  return vim.list_extend(pieces, { { (" "):rep(math.ceil((width - taken) / 2)) } })
end

--- The clues left or right of the grid, in the middle of the margin.
---@param down number
---@param across number
---@return sudoku_lsp.Piece[]
function Gaps:clues_beside(down, across)
  local pieces = self.signs:listed(down, across, "SudokuRule")
  return centred(pieces, #pieces, self.margin)
end

--- One of the clues above or below a column, in the middle of a room.
---@param down number
---@param column integer
---@param index integer from 1
---@param width integer
---@return sudoku_lsp.Piece[]
function Gaps:clue(down, column, index, width)
  local clue = self.signs:numbers(down, column + 0.5, "SudokuRule")[index] or { "" }
  return centred({ clue }, vim.fn.strchars(clue[1]), width)
end

return Gaps
