--- `:Sudoku board`. The text is the only state: the board draws what the server sends, and its keys edit the text.
local picture = require("sudoku_lsp.picture")
local server = require("sudoku_lsp.server")

local M = {}

local namespace = vim.api.nvim_create_namespace("sudoku_lsp.board")
local MOVES = { h = { 0, -1 }, j = { 1, 0 }, k = { -1, 0 }, l = { 0, 1 } }
local ARROWS = { h = "<Left>", j = "<Down>", k = "<Up>", l = "<Right>" }
local PATIENCE_MS = 2000

---@class sudoku_lsp.View
---@field text_window integer
---@field text integer the buffer of the puzzle
---@field window integer
---@field buffer integer
---@field board sudoku_lsp.Board? the last that could be read
---@field starts lsp.Position[]? where each cell is in the text, while that can be read
---@field drawn sudoku_lsp.Picture?
---@field problem string?
---@field selected integer from 0
---@field is_marking boolean
---@field is_stale boolean whether something has changed since the server was last asked
---@field refreshes integer
local View = {}
View.__index = View

---@return boolean
function View:has_text()
  return vim.fn.winbufnr(self.text_window) == self.text
end

---@return boolean
function View:is_open()
  return vim.fn.winbufnr(self.window) == self.buffer
end

---@param name string
---@param more table?
---@return table?
function View:ask(name, more)
  return self:has_text() and server.ask(self.text_window, name, more, PATIENCE_MS) or nil
end

function View:refresh()
  if not self.is_stale or not self:is_open() then
    return
  end
  self.is_stale, self.refreshes = false, self.refreshes + 1
  local turn = self.refreshes
  local answer = self:ask("board") or { problem = "The puzzle's window or the server is gone." }
  -- Events run during the wait, so a later refresh may have finished first.
  if turn == self.refreshes and self:is_open() then
    self:draw(answer)
    require("sudoku_lsp.buffer").update_status(self.text_window)
  end
end

---@param answer { board: sudoku_lsp.Board?, starts: lsp.Position[]?, problem: string? }
function View:draw(answer)
  self.board, self.starts, self.problem = answer.board or self.board, answer.starts, answer.problem
  self.drawn = self.board and picture.draw(self.board)
  local lines = vim.list_slice(self.drawn and self.drawn.lines or {})
  local width = math.max(vim.fn.strdisplaywidth(lines[1] or ""), 34)
  vim.list_extend(lines, { self.problem or self.board.title or "" })
  vim.bo[self.buffer].modifiable = true
  vim.api.nvim_buf_set_lines(self.buffer, 0, -1, true, lines)
  vim.bo[self.buffer].modifiable = false
  vim.api.nvim_buf_clear_namespace(self.buffer, namespace, 0, -1)
  for _, mark in ipairs(self.drawn and self.drawn.highlights or {}) do
    vim.api.nvim_buf_set_extmark(
      self.buffer,
      namespace,
      mark.line,
      mark.first,
      { end_col = mark.last, hl_group = mark.group, priority = mark.group == "SudokuTarget" and 5000 or nil }
    )
  end
  vim.api.nvim_win_set_width(self.window, math.min(width + 1, math.max(vim.o.columns - 20, 1)))
  -- A line of the board must not wrap, but the reason for a broken one has to be read.
  vim.wo[self.window].wrap = self.problem ~= nil and width < vim.api.nvim_win_get_width(self.window)
  self:select(self.selected)
end

---@param index integer from 0
function View:select(index)
  vim.wo[self.window].statusline = (self.is_marking and "MARKS" or "DIGITS") .. "  m:marks ?:hint x u q"
  if self.drawn then
    self.selected = math.min(index, #self.drawn.centres - 1)
    vim.api.nvim_win_set_cursor(self.window, self.drawn.centres[self.selected + 1])
  end
end

--- After a click or any other motion, the nearest cell is the selected one.
function View:select_nearest()
  local best, least, line, column = self.selected, math.huge, vim.fn.line("."), vim.fn.virtcol(".")
  for index, centre in ipairs(self.drawn and self.drawn.centres or {}) do
    local distance = math.abs(centre[1] - line) + math.abs(vim.fn.virtcol({ centre[1], centre[2] + 1 }) - column)
    if distance < least then
      best, least = index - 1, distance
    end
  end
  self.selected = best
end

---@param value integer
function View:enter(value)
  local client = server.client(self.text)
  local entry = { cell = self.selected, value = value, isMark = self.is_marking and value > 0 }
  local answer = not self.problem and self:ask("enter", entry)
  if client and answer then
    vim.lsp.util.apply_text_edits(answer.edits, self.text, client.offset_encoding)
    -- Setting this ends the undo step, so that each key is one.
    vim.bo[self.text].undolevels = vim.bo[self.text].undolevels
    vim.api.nvim_echo({ { answer.notice or "" } }, false, {})
  end
end

--- Numbers past 9 are typed as capitals from A.
---@param key string
function View:type(key)
  local symbols = self.board and self.board.symbols or {}
  local value = vim.fn.index(symbols, key, 0, true) + 1
  value = value == 0 and symbols[10] == "10" and tonumber(key, 36) or value
  if (value > 0 and value <= #symbols) or key == "0" then
    self:enter(value)
  end
end

function View:map_keys()
  ---@param keys string
  ---@param run fun()
  local function map(keys, run)
    vim.keymap.set("n", keys, function()
      self:select_nearest()
      -- Keys typed ahead run before a scheduled refresh.
      self:refresh()
      run()
    end, { buffer = self.buffer, nowait = true })
  end
  for key, move in pairs(MOVES) do
    for _, keys in ipairs({ key, ARROWS[key] }) do
      map(keys, function()
        local size = self.board and #self.board.symbols or 1
        self:select((math.floor(self.selected / size) + move[1]) % size * size + (self.selected + move[2]) % size)
      end)
    end
  end
  for key in ("0123456789ABCDEFGHIJKLMNOPQRSTUVWXY"):gmatch(".") do
    map(key, function()
      self:type(key)
    end)
  end
  for _, keys in ipairs({ "x", ".", "<Del>", "<BS>" }) do
    map(keys, function()
      self:enter(0)
    end)
  end
  for keys, command in pairs({ u = "silent undo", ["<C-r>"] = "silent redo", ["?"] = "Sudoku hint", c = "Sudoku check" }) do
    map(keys, function()
      ---@diagnostic disable-next-line: param-type-mismatch -- Neovim types this string as a boolean.
      vim.fn.win_execute(self.text_window, command, "")
    end)
  end
  map("m", function()
    self.is_marking = not self.is_marking
    self:select(self.selected)
  end)
  map("q", vim.cmd.close)
end

function View:follow_text()
  local function refresh_soon()
    if not self.is_stale then
      self.is_stale = true
      vim.schedule(function()
        self:refresh()
      end)
    end
    return not self:is_open()
  end
  vim.api.nvim_buf_attach(self.text, false, { on_lines = refresh_soon, on_reload = refresh_soon })
  vim.api.nvim_create_autocmd("CursorMoved", { buffer = self.text, callback = refresh_soon })
  vim.api.nvim_create_autocmd("User", { pattern = "SudokuHighlight", callback = refresh_soon })
end

--- Puts the text's cursor on the selected cell and gives the text's window.
---@return integer?
function View:point_at_selected()
  if not self:has_text() then
    return nil
  end
  self:select_nearest()
  self:refresh()
  local client, start = server.client(self.text), (self.starts or {})[self.selected + 1]
  if client and start then
    vim.api.nvim_win_set_cursor(self.text_window, { start.line + 1, server.byte(client, self.text, start) })
  end
  return self.text_window
end

function M.open()
  if not server.ready() or vim.fn.win_gotoid(vim.fn.win_findbuf(vim.b.sudoku_board or -1)[1] or 0) == 1 then
    return
  end
  local text, text_window = vim.api.nvim_get_current_buf(), vim.api.nvim_get_current_win()
  local buffer = vim.api.nvim_create_buf(false, true)
  vim.bo[buffer].bufhidden, vim.bo[buffer].filetype, vim.bo[buffer].undolevels = "wipe", "sudokuboard", -1
  local window = vim.api.nvim_open_win(buffer, true, { split = "right", style = "minimal" })
  vim.b[text].sudoku_board = buffer
  local view = setmetatable({
    text = text,
    text_window = text_window,
    buffer = buffer,
    window = window,
    selected = 0,
    is_marking = false,
    is_stale = true,
    refreshes = 0,
  }, View)
  vim.b[buffer].sudoku_point_at_selected = function()
    return view:point_at_selected()
  end
  view:map_keys()
  view:follow_text()
  view:refresh()
end

return M
