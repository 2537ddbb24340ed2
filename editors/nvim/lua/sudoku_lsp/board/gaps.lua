--- What a board shows between and around its cells: walls, and the signs of a variant's rules.
local drawings = require("sudoku_lsp.board.drawing")

--- By one plus the arms that meet: 1 for up, 2 for down, 4 for left and 8 for right.
local JUNCTIONS = vim.fn.split(" ╵╷│╴┘┐┤╶└┌├─┴┬┼", "\\zs")
--- The wall of a cage, and how it looks where it is also that of a box.
local HEAVY = { ["╌"] = "╍", ["╎"] = "╏" }
--- Of two cages, the one with the stronger look has the wall between them.
local STRENGTHS = { SudokuSpare = -1, SudokuClash = 1, SudokuRuleLit = 2 }
local COLOURS = { "red", "orange", "yellow", "green", "teal", "blue", "purple", "pink" }

---@class sudoku_lsp.Gaps
---@field signs_at fun(down: number, across: number): sudoku_lsp.Sign[]
---@field private level sudoku_lsp.Walls
---@field private upright sudoku_lsp.Walls
---@field private is_spread boolean
---@field private looks table<integer, string?>
local Gaps = {}
Gaps.__index = Gaps

---@param drawing sudoku_lsp.Drawing
---@param looks table<integer, string?> the highlight groups of the rules that stand out or fade
---@return sudoku_lsp.Gaps
function Gaps.new(drawing, looks)
  local level, upright = drawings.walls(drawing)
  local signs_at, is_spread = drawings.signs(drawing), drawings.is_spread(drawing)
  local gaps = { level = level, upright = upright, signs_at = signs_at, is_spread = is_spread, looks = looks }
  return setmetatable(gaps, Gaps)
end

---@param sign sudoku_lsp.Sign
---@return string
function Gaps:group_of(sign)
  local colour = vim.list_contains(COLOURS, sign.ink) and sign.ink:gsub("^.", string.upper) or ""
  return self.looks[sign.rule] or ("SudokuRule" .. colour)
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
---@return boolean
function Gaps:has_column_before(column)
  return self.is_spread or self.upright[column] ~= nil
end

---@param row integer
---@param column integer
---@return sudoku_lsp.Piece
function Gaps:corner(row, column)
  local signs = self.signs_at(row, column)
  local sign = signs[#signs]
  if sign then
    local is_crossed = #signs == 2 and signs[1].text ~= sign.text and ("╱╲"):find(signs[1].text, 1, true)
    return { is_crossed and ("╱╲"):find(sign.text, 1, true) and "╳" or sign.text, self:group_of(sign) }
  end
  local up, down = arm(self.upright, column, row - 1), arm(self.upright, column, row)
  local left, right = arm(self.level, row, column - 1), arm(self.level, row, column)
  return { JUNCTIONS[1 + up + 2 * down + 4 * left + 8 * right], "SudokuFrame" }
end

--- What runs all along a side: a cage's wall, a box's, or nothing. The signs of walls come first.
---@private
---@param signs sudoku_lsp.Sign[]
---@param box_wall string?
---@return sudoku_lsp.Piece
function Gaps:wall(signs, box_wall)
  local sign, other = signs[1], signs[2]
  if not (sign and HEAVY[sign.text]) then
    return { box_wall or " ", "SudokuFrame" }
  elseif
    other
    and HEAVY[other.text]
    and (STRENGTHS[self:group_of(other)] or 0) > (STRENGTHS[self:group_of(sign)] or 0)
  then
    sign = other
  end
  return { box_wall and HEAVY[sign.text] or sign.text, self:group_of(sign) }
end

---@private
---@param signs sudoku_lsp.Sign[]
---@return sudoku_lsp.Piece?
function Gaps:mark(signs)
  local sign = signs[#signs]
  return sign and not HEAVY[sign.text] and { sign.text, self:group_of(sign) } or nil
end

--- One line of the side to the left of a cell.
---@param row integer
---@param column integer
---@param is_middle boolean
---@return sudoku_lsp.Piece
function Gaps:side(row, column, is_middle)
  local signs = self.signs_at(row + 0.5, column)
  return is_middle and self:mark(signs) or self:wall(signs, arm(self.upright, column, row) == 1 and "│" or nil)
end

--- The side above a cell, a piece for each character. A cage's sum starts it.
---@param row integer
---@param column integer
---@param width integer
---@return sudoku_lsp.Piece[]
function Gaps:top(row, column, width)
  local signs, pieces = self.signs_at(row, column + 0.5), {}
  local sum = self.signs_at(row, column + 0.25)[1]
  local digits = vim.fn.split(sum and sum.text or "", "\\zs")
  for place = 1, width do
    pieces[place] = digits[place] and { digits[place], self.looks[sum.rule] or "SudokuGiven" }
      or self:wall(signs, arm(self.level, row, column) == 1 and "─" or nil)
  end
  local middle = math.max(math.ceil(width / 2), #digits + 1)
  if middle <= width then
    pieces[middle] = self:mark(signs) or pieces[middle]
  end
  return pieces
end

--- A clue beside the grid, in the middle of a room.
---@param down number
---@param across number
---@param width integer
---@return string
---@return string group
function Gaps:clue(down, across, width)
  local signs = self.signs_at(down, across)
  local texts = vim.tbl_map(function(sign)
    return sign.text
  end, signs)
  local text = vim.fn.strcharpart(table.concat(texts, ","), 0, width)
  local spare = width - vim.fn.strchars(text)
  text = (" "):rep(math.floor(spare / 2)) .. text .. (" "):rep(math.ceil(spare / 2))
  return text, signs[1] and self.looks[signs[1].rule] or "SudokuRule"
end

return Gaps
