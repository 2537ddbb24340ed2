--- Looks up the server's drawing by cell, which is as fine as a board of characters can paint it.
local M = {}

--- The side of a cell, in the units of a drawing.
local CELL = 100

---@class sudoku_lsp.Label
---@field cell integer from 0
---@field value integer
---@field text string
---@field at integer[] across and down
---@field style "given"|"entry"|"mark"|"corner"|"note"

---@class sudoku_lsp.Sign
---@field at integer[] across and down
---@field text string
---@field ink string
---@field rule integer? which of the board's it draws, from 0

---@class sudoku_lsp.Drawing
---@field sides integer[] rows and columns
---@field places integer[][] the row and the column of each cell, from 0
---@field margin integer
---@field signs sudoku_lsp.Sign[]
---@field legend string[]
---@field borders { from: integer[], to: integer[], isThick: boolean }[]
---@field labels sudoku_lsp.Label[]
---@field markSlots integer[] rows and columns

--- For each line of the grid that has any thick border, from 0, the cells along it that have one.
---@alias sudoku_lsp.Walls table<integer, table<integer, boolean>?>

---@param place integer[] a row and a column, from 0
---@return integer[] spot across and down
function M.middle(place)
  return { (place[2] + 0.5) * CELL, (place[1] + 0.5) * CELL }
end

--- Thin borders would take as much room as the digits, so only the thick ones are drawn.
---@param drawing sudoku_lsp.Drawing
---@return sudoku_lsp.Walls level
---@return sudoku_lsp.Walls upright
function M.walls(drawing)
  ---@type sudoku_lsp.Walls[]
  local by_axis = { {}, {} }
  for _, border in ipairs(drawing.borders) do
    if border.isThick then
      local along = border.from[1] == border.to[1] and 2 or 1
      local line = border.from[3 - along] / CELL
      local wall = by_axis[along][line] or {}
      for cell = border.from[along] / CELL, border.to[along] / CELL - 1 do
        wall[cell] = true
      end
      by_axis[along][line] = wall
    end
  end
  return by_axis[1], by_axis[2]
end

--- Whether some sign lies between cells, so that all cells need a gap around them. Fog may hide one, and the board
--- should not change its size when that comes out.
---@param drawing sudoku_lsp.Drawing
---@return boolean
function M.is_spread(drawing)
  return vim.iter(drawing.signs):any(function(sign)
    return sign.ink == "fog" or sign.at[1] % CELL == 0 or sign.at[2] % CELL == 0
  end)
end

--- The signs so many cells down and across from the top left corner, where the middle of a cell is a half.
---@param drawing sudoku_lsp.Drawing
---@return fun(down: number, across: number): sudoku_lsp.Sign[]
function M.signs(drawing)
  local by_place = {}
  for _, sign in ipairs(drawing.signs) do
    local place = ("%d %d"):format(sign.at[2], sign.at[1])
    by_place[place] = vim.list_extend(by_place[place] or {}, { sign })
  end
  return function(down, across)
    return by_place[("%d %d"):format(down * CELL, across * CELL)] or {}
  end
end

return M
