-- Seeded runs of keys, sent all at once, against a model of the grid and its undo history.
local h = require("harness")

local STEPS, SIZE = 500, 9
local SLIPS = { "z", "w", "é", "ж", "%", "Z" }

local Model = {}
Model.__index = Model

function Model.new(seed)
  local cells = vim.split(h.SAMPLE[3]:match("%S+$"), "")
  return setmetatable({ seed = seed, cells = cells, at = 0, past = {}, future = {}, keys = {} }, Model)
end

--- From 1 to `most`, and the same in every Lua.
function Model:random(most)
  self.seed = self.seed * 16807 % 2147483647
  return self.seed % most + 1
end

function Model:press(keys)
  table.insert(self.keys, keys)
end

--- Changes share an undo step for as long as `is_joined` is set.
function Model:set(value)
  if self.cells[self.at + 1] ~= value then
    if not self.is_joined then
      table.insert(self.past, vim.list_slice(self.cells))
    end
    self.future, self.is_joined, self.cells[self.at + 1] = {}, self.is_inserting, value
  end
end

function Model:travel(key, from, to)
  self:press(key)
  if #from > 0 then
    table.insert(to, self.cells)
    self.cells = table.remove(from)
  end
end

function Model:undo_or_redo()
  if self:random(3) == 1 then
    self:travel("<C-r>", self.future, self.past)
  else
    self:travel("u", self.past, self.future)
  end
end

function Model:tab()
  local is_back = self:random(3) == 1
  self:press(is_back and "<S-Tab>" or "<Tab>")
  self.at = (self.at + (is_back and -1 or 1)) % SIZE ^ 2
end

--- Esc and undo leave the cursor where Neovim likes, so a jump follows them.
function Model:jump()
  local row, column = self:random(SIZE) - 1, self:random(SIZE) - 1
  self:press(("%dG%d|"):format(row + 2 + math.floor(row / 3), 3 + 2 * (column + math.floor(column / 3))))
  self.at = row * SIZE + column
end

function Model:insert_step()
  local roll = self:random(10)
  if roll <= 5 then
    local digit = tostring(self:random(SIZE))
    self:press(digit)
    self:set(digit)
    self.at = math.min(self.at + 1, SIZE ^ 2 - 1)
  elseif roll == 6 then
    self:press(SLIPS[self:random(#SLIPS)])
  elseif roll == 7 then
    self:tab()
  elseif roll == 8 then
    self:press("<Del>")
    self:set(".")
  else
    self:press("<Esc>")
    self.is_inserting, self.is_joined = false, false
    self:jump()
  end
end

function Model:text_step()
  if self.is_inserting then
    return self:insert_step()
  end
  local roll = self:random(10)
  if roll <= 3 then
    self:press("i")
    self.is_inserting = true
  elseif roll <= 5 then
    self:press("x")
    self:set(".")
  elseif roll == 6 then
    self:tab()
  else
    self:undo_or_redo()
    self:jump()
  end
end

function Model:board_step()
  local roll, row, column = self:random(10), math.floor(self.at / SIZE), self.at % SIZE
  if roll <= 4 then
    local move = ({ { "h", 0, -1 }, { "j", 1, 0 }, { "k", -1, 0 }, { "l", 0, 1 } })[roll]
    self:press(move[1])
    self.at = (row + move[2]) % SIZE * SIZE + (column + move[3]) % SIZE
  elseif roll <= 8 then
    local value = roll == 8 and "." or tostring(self:random(SIZE))
    self:press(value == "." and "x" or value)
    self:set(value)
  else
    self:undo_or_redo()
  end
end

function Model:lines()
  local rule, lines = h.SAMPLE[4], {}
  for row = 0, SIZE - 1 do
    if row % 3 == 0 then
      table.insert(lines, rule)
    end
    table.insert(lines, (("| %s %s %s "):rep(3) .. "|"):format(unpack(self.cells, row * SIZE + 1)))
  end
  return vim.list_extend(lines, { rule })
end

local function run(name, start, step)
  h.test(("%d random keys and undos %s end as a model predicts"):format(STEPS, name), function()
    local model = Model.new(20261226)
    local file = h.open(model:lines())
    for _ = 1, STEPS do
      step(model)
    end
    h.keys(start .. table.concat(model.keys) .. "<Esc>:w<CR>")
    h.settle()
    h.same(vim.fn.readfile(file), model:lines(), "the saved text")
  end)
end

run("in the text", "2G3|", Model.text_step)
run("on the board", ":Sudoku board<CR>", Model.board_step)

local EDITING = vim.split(
  "1 5 9 . x X r7 r. s D C dw db dd dj de cw cc J gJ o O I A a i R p P yy yw yl <C-a> <C-x> ~ >> <lt><lt> gcc u <C-r> "
    .. "vld vlp vjd Vd Vp <C-v>jd <C-v>jlr3 i<CR> i<BS> i<Del> i<C-w> i<C-u> i<C-t> i<Tab> i<C-r>0 i<Home>4 i<End>4 "
    .. 'i<Down>6 i{12} i| "+yiw "+p :bnext<CR>ihello<Esc>:bnext<CR>i8',
  " "
)

--- The lines without what a player may change: the cells that are no givens, and the padding for marks.
local function frame_and_givens(lines, givens)
  local cell, kept = 0, {}
  for _, line in ipairs(vim.list_slice(lines, 2)) do
    local bare = line:gsub("%b{}", "."):gsub("[- ]", ""):gsub("[.%d]", function(value)
      cell = cell + 1
      return givens:sub(cell, cell) == "." and "." or value
    end)
    vim.list_extend(kept, { bare:match(".+") })
  end
  return kept
end

h.test("random editing commands of every kind leave an unsaved, locked grid its frame and givens", function()
  local model = Model.new(tonumber(vim.env.SEED) or 20270101)
  h.lua([[local copied = {}
    local copy, paste = function(lines) copied = lines end, function() return copied end
    vim.g.clipboard = { copy = { ["+"] = copy, ["*"] = copy }, paste = { ["+"] = paste, ["*"] = paste } }
    vim.o.report = 1000]])
  h.keys(":Sudoku new<CR>")
  h.status_has("one solution")
  local text = "return vim.fn.getbufline(1, 1, '$')"
  local givens = h.lua(text)[1]:match("%S+$")
  local expected = frame_and_givens(h.lua(text), givens)
  -- The puzzle's own insertion is not to be undone.
  h.keys(
    ':badd notes.txt<CR>:setlocal undolevels=-1<CR>:call setline(1, getline(1))<CR>:setlocal undolevels<lt><CR>yl"+yl'
  )
  for _ = 1, STEPS / 10 do
    local commands = {}
    for index = 1, 10 do
      -- From the first row to the last, so that no command reaches the header.
      commands[index] = ("%dG%d|%s<Esc>"):format(
        model:random(11) + 2,
        model:random(26),
        EDITING[model:random(#EDITING)]
      )
    end
    h.keys(table.concat(commands))
    h.settle()
    h.same(frame_and_givens(h.lua(text), givens), expected, "the grid after " .. table.concat(commands, " "))
  end
end)
