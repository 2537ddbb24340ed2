--- The board's keys.
local messages = require("sudoku_lsp.messages")
local saving = require("sudoku_lsp.board.saving")

local M = {}

local MOVES = { h = { 0, -1 }, j = { 1, 0 }, k = { -1, 0 }, l = { 0, 1 } }
local ARROWS = { h = "<Left>", j = "<Down>", k = "<Up>", l = "<Right>" }
local COMMANDS = { ["?"] = "Sudoku hint", c = "Sudoku check", p = "Sudoku lock", gra = "Sudoku", q = "close" }

--- Numbers past 9 are typed as capitals from A.
---@param view sudoku_lsp.View
---@param key string
local function type_value(view, key)
  local symbols = view.board and view.board.symbols or {}
  local value = vim.fn.index(symbols, key, 0, true) + 1
  value = value == 0 and symbols[10] == "10" and tonumber(key, 36) or value
  if (value > 0 and value <= #symbols) or key == "0" then
    view:enter(value)
  end
end

---@param view sudoku_lsp.View
---@param move integer[] rows and columns
local function step(view, move)
  local size, from = view.board and #view.board.symbols or 1, view.canvas.selected
  view.canvas:select((math.floor(from / size) + move[1]) % size * size + (from + move[2]) % size)
end

---@param view sudoku_lsp.View
function M.map(view)
  ---@param keys string
  ---@param run fun(view: sudoku_lsp.View, argument: any)
  ---@param argument any
  local function map(keys, run, argument)
    vim.keymap.set("n", keys, function()
      messages.notice(nil)
      view:catch_up()
      run(view, argument)
      saving.mirror(view.canvas.buffer, view.text)
    end, { buffer = view.canvas.buffer, nowait = true })
  end
  for key, move in pairs(MOVES) do
    map(key, step, move)
    map(ARROWS[key], step, move)
  end
  for key in ("0123456789ABCDEFGHIJKLMNOPQRSTUVWXY"):gmatch(".") do
    map(key, type_value, key)
  end
  for _, keys in ipairs({ "x", ".", "<Del>", "<BS>" }) do
    map(keys, view.enter, 0)
  end
  map("u", view.travel, "undo")
  map("<C-r>", view.travel, "redo")
  map("m", view.toggle_marking)
  for keys, command in pairs(COMMANDS) do
    vim.keymap.set("n", keys, ("<Cmd>%s<CR>"):format(command), { buffer = view.canvas.buffer, nowait = true })
  end
end

return M
