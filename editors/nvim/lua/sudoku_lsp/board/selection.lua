--- The cursor's cell, and the cells that are selected with it. Cells count from 0.
local CellMap = require("sudoku_lsp.board.cell_map")

---@class sudoku_lsp.Selection
---@field cursor integer
---@field map sudoku_lsp.CellMap
---@field private picked integer[] in the order of picking
---@field rule string? the name of a rule that is selected
---@field private anchor integer? the corner of a block that reaches to the cursor
---@field private is_held boolean whether the cells stay selected when the cursor moves on
local Selection = {}
Selection.__index = Selection

---@return sudoku_lsp.Selection
function Selection.new()
  local map = CellMap.new({ sides = { 1, 1 }, places = { { 0, 0 } } })
  return setmetatable({ cursor = 0, map = map, picked = {}, is_held = false }, Selection)
end

--- In the order of picking, where a block runs from the corner at which it began. With none selected, the cursor's.
---@return integer[]
function Selection:cells()
  local map, anchor, cells, is_picked = self.map, self.anchor, {}, {}
  ---@param cell integer?
  local function add(cell)
    if cell and not is_picked[cell] then
      cells[#cells + 1], is_picked[cell] = cell, true
    end
  end
  vim.iter(self.picked):each(add)
  if anchor then
    local top, left = map:place_of(anchor)
    local bottom, right = map:place_of(self.cursor)
    for row = top, bottom, top <= bottom and 1 or -1 do
      for column = left, right, left <= right and 1 or -1 do
        add(map:cell_at(row, column))
      end
    end
  end
  return cells[1] and cells or { self.cursor }
end

--- Whether there is more to it than the cursor.
---@return boolean
function Selection:is_active()
  return self.anchor ~= nil or self.picked[1] ~= nil
end

function Selection:drop()
  self.picked, self.anchor, self.is_held, self.rule = {}, nil, false, nil
end

--- Ends a block, and keeps the cells until the cursor next moves.
function Selection:settle()
  self.picked = self.anchor and self:cells() or self.picked
  self.anchor, self.is_held = nil, false
end

---@param cell integer
function Selection:move(cell)
  if not self.anchor and not self.is_held then
    self:drop()
  end
  self.cursor, self.rule = cell, nil
end

--- Moves, and selects both the cell that is left and the one that is reached.
---@param cell integer
function Selection:extend(cell)
  self:settle()
  for _, each in ipairs({ self.cursor, cell }) do
    vim.list_extend(self.picked, { not vim.list_contains(self.picked, each) and each or nil })
  end
  self.cursor, self.rule = cell, nil
end

--- The same, with the cells on the straight way there.
---@param cell integer
function Selection:sweep(cell)
  local top, left = self.map:place_of(self.cursor)
  local bottom, right = self.map:place_of(cell)
  local down, across = bottom - top, right - left
  local count = math.max(math.abs(down), math.abs(across))
  for step = 1, count do
    local row, column = math.floor(top + down * step / count + 0.5), math.floor(left + across * step / count + 0.5)
    self:extend(self.map:cell_at(row, column) or self.cursor)
  end
end

--- Adds the cursor's cell, or takes it away.
function Selection:toggle()
  self:settle()
  local others = vim.tbl_filter(function(cell)
    return cell ~= self.cursor
  end, self.picked)
  self.picked, self.is_held = vim.list_extend(others, { #others == #self.picked and self.cursor or nil }), true
end

--- Starts a block, or ends it so that more can be added elsewhere.
function Selection:toggle_block()
  if self.anchor then
    self:settle()
    self.is_held = true
  else
    self:move(self.cursor)
    self.anchor = self.cursor
  end
end

function Selection:take_all()
  self:drop()
  for cell = 0, self.map.count - 1 do
    table.insert(self.picked, cell)
  end
end

return Selection
