--- The board's keys. Capitals are left to the values of large grids.
local drawings = require("sudoku_lsp.board.drawing")
local footer = require("sudoku_lsp.board.footer")
local messages = require("sudoku_lsp.messages")
local pane = require("sudoku_lsp.pane")
local rules = require("sudoku_lsp.rules")
local saving = require("sudoku_lsp.board.saving")
local steps = require("sudoku_lsp.steps")

local M = {}

local MOVES = { h = { 0, -1 }, j = { 1, 0 }, k = { -1, 0 }, l = { 0, 1 } }
local ARROWS = { h = "Left", j = "Down", k = "Up", l = "Right" }
local SELECTIONS = { v = "toggle_block", ["<C-v>"] = "toggle_block", ["<C-a>"] = "take_all" }
local COMMANDS = vim.tbl_extend("error", steps.COMMANDS, {
  c = "Sudoku check",
  p = "Sudoku lock",
  ga = "Sudoku marks addAll",
  gd = "Sudoku marks clearAll",
  gx = "Sudoku reset",
  gu = "Sudoku unlock",
  ["]]"] = "Sudoku next",
  ["[["] = "Sudoku previous",
  gn = "Sudoku new",
  gra = "Sudoku",
})

---@param board sudoku_lsp.Board?
---@param key string
---@return integer?
local function value_of(board, key)
  for value = 1, board and #board.symbols or 0 do
    if board and footer.key_of(board, value) == key then
      return value
    end
  end
end

---@param view sudoku_lsp.View
---@param key string
local function type_value(view, key)
  local mode, number, value = view.canvas.mode, tonumber(key), value_of(view.board, key)
  if mode == "pen" then
    view.pen_color = number ~= 0 and number or view.pen_color
  elseif mode == "colours" then
    if number then
      view:enter({ color = number })
    end
  elseif value or key == "0" then
    view:enter({ value = value or 0, isMark = mode == "marks", isCornerMark = mode == "corners" })
  end
end

--- The marks of the mode go first.
---@param view sudoku_lsp.View
local function clear(view)
  local mode = view.canvas.mode
  view:enter(mode == "pen" and { pen = {} } or { value = 0, isCornerMark = mode == "corners" })
end

--- Lights the value that is typed next, or puts it out.
---@param view sudoku_lsp.View
local function find(view)
  local is_typed, key = pcall(vim.fn.getcharstr)
  local value = is_typed and value_of(view.board, key:upper()) or nil
  view.canvas.chosen = value ~= view.canvas.chosen and value or nil
  view.canvas:redraw()
end

---@param view sudoku_lsp.View
---@param mode sudoku_lsp.Mode
local function switch(view, mode)
  view.canvas.mode = view.canvas.mode == mode and "digits" or mode
  view.canvas:redraw()
end

--- Selects each rule of the cursor's cell in turn, and then none.
---@param view sudoku_lsp.View
local function next_rule(view)
  local selection = view.canvas.selection
  local names = view.board and rules.on_cells(view.board, { selection.cursor }) or {}
  selection.rule = names[vim.fn.index(names, selection.rule or "") + 2]
  view.canvas:show_selection()
  messages.notice(not names[1] and "No rule is on this cell." or nil)
end

---@param view sudoku_lsp.View
---@param part "insight"|"logic"
local function toggle_insight(view, part)
  if view.board and not view.board.isLocked then
    view.canvas.insight:toggle(part)
    view.canvas:redraw()
  else
    messages.notice("Insight is for a puzzle that is being set.")
  end
end

---@param view sudoku_lsp.View
local function escape(view)
  local is_at_rest = not (view.canvas.selection:is_active() or view.canvas.selection.rule or view.canvas.chosen)
  messages.close()
  if is_at_rest and view.board and view.board.hint then
    vim.cmd("Sudoku step close")
  end
  view.canvas.selection:drop()
  view.canvas.chosen = nil
  view.canvas:redraw()
end

--- `method` is the selection's, and is given the cell that a move reaches.
---@param view sudoku_lsp.View
---@param method string
---@param move integer[]? rows and columns
local function change_selection(view, method, move)
  local selection = view.canvas.selection
  selection[method](selection, move and selection.map:stepped(selection.cursor, move))
  view.canvas:show_selection()
end

--- With the pen, what would add a cell to the selection draws a line to it, or without a move taps the cell.
---@param view sudoku_lsp.View
---@param method string
---@param move integer[]?
local function select_or_draw(view, method, move)
  if view.canvas.mode ~= "pen" then
    return change_selection(view, method, move)
  end
  local selection = view.canvas.selection
  local from = { selection.map:place_of(selection.cursor) }
  local to = move and { from[1] + move[1], from[2] + move[2] }
  if not to or selection.map:cell_at(to[1], to[2]) then
    view:enter({ color = view.pen_color, pen = vim.tbl_map(drawings.middle, { from, to }) })
    change_selection(view, "move", move or { 0, 0 })
  end
end

---@param view sudoku_lsp.View
function M.map(view)
  local options = { buffer = view.canvas.buffer, nowait = true }
  ---@param keys string
  ---@param run fun(view: sudoku_lsp.View, ...: any)
  local function map(keys, run, ...)
    local arguments = { ... }
    vim.keymap.set("n", keys, function()
      messages.notice(nil)
      view:await_actions()
      view:catch_up()
      run(view, unpack(arguments))
      saving.mirror(view.canvas.buffer, view.text)
    end, options)
  end
  for key, move in pairs(MOVES) do
    map(key, change_selection, "move", move)
    map(("<%s>"):format(ARROWS[key]), change_selection, "move", move)
    map(("<S-%s>"):format(ARROWS[key]), select_or_draw, "extend", move)
  end
  for keys, method in pairs(SELECTIONS) do
    map(keys, change_selection, method)
  end
  for key in ("0123456789ABCDEFGHIJKLMNOPQRSTUVWXY"):gmatch(".") do
    map(key, type_value, key)
  end
  for _, keys in ipairs({ "x", ".", "<Del>", "<BS>" }) do
    map(keys, clear)
  end
  map("s", select_or_draw, "toggle")
  map("u", view.travel, "undo")
  map("<C-r>", view.travel, "redo")
  map("m", switch, "marks")
  map("t", switch, "corners")
  map("o", switch, "colours")
  map("e", switch, "pen")
  map("f", find)
  map("n", next_rule)
  map("d", view.rule, { "remove" })
  map("i", toggle_insight, "insight")
  map("gi", toggle_insight, "logic")
  map("<Esc>", escape)
  for keys, command in pairs(COMMANDS) do
    map(keys, function()
      vim.cmd(command)
    end)
  end
  for _, keys in ipairs({ "<C-f>", "<C-b>" }) do
    map(keys, function()
      if not pane.scroll(keys == "<C-f>") then
        vim.cmd("normal! " .. vim.keycode(keys))
      end
    end)
  end
  vim.keymap.set("n", "r", function()
    return (":Sudoku rule %s "):format(view.kind)
  end, vim.tbl_extend("error", options, { expr = true }))
  vim.keymap.set("n", "g?", "<Cmd>help sudoku-lsp-board<CR>", options)
  -- Neovim would go to the neighbour, which may have the words of a hint.
  vim.keymap.set("n", "q", function()
    view:reveal_text()
    vim.cmd.close()
    vim.fn.win_gotoid(view.text_window)
  end, options)
end

return M
