--- The cursor's cell, and the cells that are selected with it. Cells count from 0.

---@class sudoku_lsp.Selection
---@field cursor integer
---@field size integer of the grid
---@field private picked table<integer, true?>
---@field private anchor integer? the corner of a block that reaches to the cursor
---@field private is_held boolean whether the cells stay selected when the cursor moves on
local Selection = {}
Selection.__index = Selection

---@return sudoku_lsp.Selection
function Selection.new()
  return setmetatable({ cursor = 0, size = 1, picked = {}, is_held = false }, Selection)
end

--- In reading order. With none selected, the cursor's.
---@return integer[]
function Selection:cells()
  local size, cells = self.size, {}
  ---@param part fun(cell: integer): integer
  ---@param cell integer
  local function is_between(part, cell)
    return (part(cell) - part(self.anchor)) * (part(cell) - part(self.cursor)) <= 0
  end
  local function row(cell)
    return math.floor(cell / size)
  end
  local function column(cell)
    return cell % size
  end
  for cell = 0, size * size - 1 do
    if self.picked[cell] or (self.anchor and is_between(row, cell) and is_between(column, cell)) then
      table.insert(cells, cell)
    end
  end
  return cells[1] and cells or { self.cursor }
end

--- Whether there is more to it than the cursor.
---@return boolean
function Selection:is_active()
  return self.anchor ~= nil or next(self.picked) ~= nil
end

function Selection:drop()
  self.picked, self.anchor, self.is_held = {}, nil, false
end

--- Ends a block, and keeps the cells until the cursor next moves.
function Selection:settle()
  for _, cell in ipairs(self.anchor and self:cells() or {}) do
    self.picked[cell] = true
  end
  self.anchor, self.is_held = nil, false
end

---@param cell integer
function Selection:move(cell)
  if not self.anchor and not self.is_held then
    self:drop()
  end
  self.cursor = cell
end

--- Moves, and selects both the cell that is left and the one that is reached.
---@param cell integer
function Selection:extend(cell)
  self:settle()
  self.picked[self.cursor], self.picked[cell], self.cursor = true, true, cell
end

--- The same, with the cells on the straight way there.
---@param cell integer
function Selection:sweep(cell)
  local size, from = self.size, self.cursor
  local down, across = math.floor(cell / size) - math.floor(from / size), cell % size - from % size
  local count = math.max(math.abs(down), math.abs(across))
  for step = 1, count do
    self:extend(from + math.floor(down * step / count + 0.5) * size + math.floor(across * step / count + 0.5))
  end
end

--- Adds the cursor's cell, or takes it away.
function Selection:toggle()
  self:settle()
  self.picked[self.cursor], self.is_held = not self.picked[self.cursor] or nil, true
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
  for cell = 0, self.size * self.size - 1 do
    self.picked[cell] = true
  end
end

return Selection
