--- Where the cells are. A grid need not be square, and may have gaps. Cells, rows and columns count from 0.

---@class sudoku_lsp.CellMap
---@field rows integer
---@field columns integer
---@field count integer of the cells
---@field private places integer[][]
---@field private cells table<integer, integer?>
local CellMap = {}
CellMap.__index = CellMap

---@param drawing { sides: integer[], places: integer[][] }
---@return sudoku_lsp.CellMap
function CellMap.new(drawing)
  local rows, columns = unpack(drawing.sides)
  local map = { rows = rows, columns = columns, count = #drawing.places, places = drawing.places, cells = {} }
  for index, place in ipairs(drawing.places) do
    map.cells[place[1] * columns + place[2]] = index - 1
  end
  return setmetatable(map, CellMap)
end

---@param row integer
---@param column integer
---@return integer?
function CellMap:cell_at(row, column)
  return column >= 0 and column < self.columns and self.cells[row * self.columns + column] or nil
end

---@param cell integer
---@return integer row
---@return integer column
function CellMap:place_of(cell)
  local place = self.places[cell + 1]
  return place[1], place[2]
end

---@param cell integer
---@return string
function CellMap:name_of(cell)
  local row, column = self:place_of(cell)
  return ("r%dc%d"):format(row + 1, column + 1)
end

--- Steps go over gaps, and wrap round the grid.
---@param cell integer
---@param move integer[] rows and columns
---@return integer
function CellMap:stepped(cell, move)
  local row, column = self:place_of(cell)
  while true do
    row, column = (row + move[1]) % self.rows, (column + move[2]) % self.columns
    local reached = self:cell_at(row, column)
    if reached then
      return reached
    end
  end
end

---@param row integer
---@param column integer
---@return integer
function CellMap:nearest(row, column)
  local nearest, least = 0, math.huge
  for index, place in ipairs(self.places) do
    local distance = (place[1] - row) ^ 2 + (place[2] - column) ^ 2
    if distance < least then
      nearest, least = index - 1, distance
    end
  end
  return nearest
end

return CellMap
