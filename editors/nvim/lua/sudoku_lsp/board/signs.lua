--- Turns the signs at one place of a board into pieces of text, so that none hides another.
local drawings = require("sudoku_lsp.board.drawing")

--- The wall of a cage, and how it looks where it is also that of a box.
local HEAVY = { ["╌"] = "╍", ["╎"] = "╏" }
--- Of signs that look alike, the one with the strongest look is shown.
local STRENGTHS = { SudokuSpare = -1, SudokuClash = 1, SudokuRuleLit = 2 }
local COLOURS = { "red", "orange", "yellow", "green", "teal", "blue", "purple", "pink", "fog" }
local CROSSING = { ["╱"] = "╲", ["╲"] = "╱" }
--- More in one place would push the rest of the board out of sight.
local MOST = 4

---@class sudoku_lsp.Signs
---@field private at fun(down: number, across: number): sudoku_lsp.Sign[]
---@field private looks table<integer, string?>
local Signs = {}
Signs.__index = Signs

---@param drawing sudoku_lsp.Drawing
---@param looks table<integer, string?> the highlight groups of the rules that stand out or fade
---@return sudoku_lsp.Signs
function Signs.new(drawing, looks)
  return setmetatable({ at = drawings.signs(drawing), looks = looks }, Signs)
end

---@param pieces sudoku_lsp.Piece[]
---@return sudoku_lsp.Piece[]
local function capped(pieces)
  return #pieces <= MOST and pieces or vim.list_extend(vim.list_slice(pieces, 1, MOST - 1), { { "…", "SudokuRule" } })
end

--- The gaps between cells count a column for each piece.
---@param pieces sudoku_lsp.Piece[]
---@return sudoku_lsp.Piece[]
local function one_by_one(pieces)
  local all = {}
  for _, piece in ipairs(pieces) do
    for _, character in ipairs(vim.fn.split(piece[1], "\\zs")) do
      table.insert(all, { character, piece[2] })
    end
  end
  return all
end

---@param first sudoku_lsp.Piece?
---@param second sudoku_lsp.Piece
---@return sudoku_lsp.Piece
local function stronger(first, second)
  return first and (STRENGTHS[first[2]] or 0) >= (STRENGTHS[second[2]] or 0) and first or second
end

---@private
---@param sign sudoku_lsp.Sign
---@return sudoku_lsp.Piece
function Signs:piece(sign)
  local colour = vim.list_contains(COLOURS, sign.ink) and sign.ink:gsub("^.", string.upper) or ""
  return { sign.text, self.looks[sign.rule] or ("SudokuRule" .. colour) }
end

--- The wall of a cage, if a side has one.
---@param down number
---@param across number
---@param is_of_box boolean
---@return sudoku_lsp.Piece?
function Signs:wall(down, across, is_of_box)
  local wall
  for _, sign in ipairs(self.at(down, across)) do
    wall = HEAVY[sign.text] and stronger(wall, self:piece(sign)) or wall
  end
  return wall and is_of_box and { HEAVY[wall[1]], wall[2] } or wall
end

--- All but walls, and those that look alike only once.
---@param down number
---@param across number
---@return sudoku_lsp.Piece[]
function Signs:marks(down, across)
  local pieces, places = {}, {}
  for _, sign in ipairs(self.at(down, across)) do
    local crossed = CROSSING[sign.text] and places[CROSSING[sign.text] .. sign.ink]
    if not HEAVY[sign.text] then
      local place = crossed or places[sign.text .. sign.ink] or #pieces + 1
      pieces[place], places[sign.text .. sign.ink] = stronger(pieces[place], self:piece(sign)), place
      pieces[place][1] = crossed and "╳" or pieces[place][1]
    end
  end
  local is_in_cell = down % 1 ~= 0 and across % 1 ~= 0
  return capped(is_in_cell and pieces or one_by_one(pieces))
end

--- Sums, or clues beside the grid.
---@param down number
---@param across number
---@param group string for those that neither stand out nor fade
---@return sudoku_lsp.Piece[]
function Signs:numbers(down, across, group)
  return capped(vim.tbl_map(function(sign)
    return { sign.text, self.looks[sign.rule] or group }
  end, self.at(down, across)))
end

--- The same in a row with commas, a piece for each character.
---@param down number
---@param across number
---@param group string
---@return sudoku_lsp.Piece[]
function Signs:listed(down, across, group)
  local pieces = {}
  for index, number in ipairs(self:numbers(down, across, group)) do
    table.insert(pieces, { (index > 1 and "," or "") .. number[1], number[2] })
  end
  return one_by_one(pieces)
end

--- What stands left and right of a cell's digit, each from the digit outwards.
--- Among other signs, one whose two sides say the same takes only one.
---@param row integer
---@param column integer
---@return sudoku_lsp.Piece[] left
---@return sudoku_lsp.Piece[] right
function Signs:flanks(row, column)
  local marks, left, right, singles = self:marks(row + 0.5, column + 0.5), {}, {}, {}
  for _, mark in ipairs(marks) do
    local first, second = unpack(vim.fn.split(mark[1], "\\zs"))
    if #marks > 1 and (first == second or not second or (second == " " and first:find("%w"))) then
      table.insert(singles, { first, mark[2] })
    else
      table.insert(left, 1, { first, mark[2] })
      table.insert(right, 1, { second, mark[2] })
    end
  end
  for _, single in ipairs(singles) do
    table.insert(#left <= #right and left or right, single)
  end
  return left, right
end

return Signs
