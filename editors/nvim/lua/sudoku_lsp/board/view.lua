--- A board's link to its text, which is the only state: it draws what the server sends, and edits the text.
local messages = require("sudoku_lsp.messages")
local request = require("sudoku_lsp.request")
local rules = require("sudoku_lsp.rules")
local saving = require("sudoku_lsp.board.saving")
local server = require("sudoku_lsp.server")

---@class sudoku_lsp.View
---@field canvas sudoku_lsp.Canvas
---@field text_window integer
---@field text integer the buffer of the puzzle
---@field pen_color integer its place in the palette
---@field kind string of the rule that was last drawn on cells
---@field board sudoku_lsp.Board? the last that could be read
---@field private starts lsp.Position[]? where each cell is in the text, while that can be read
---@field private problem string?
---@field private is_stale boolean whether something has changed since the server was last asked
---@field private refreshes integer
local View = {}
View.__index = View

---@param canvas sudoku_lsp.Canvas
---@param text_window integer
---@return sudoku_lsp.View
function View.new(canvas, text_window)
  return setmetatable({
    canvas = canvas,
    text_window = text_window,
    text = vim.api.nvim_win_get_buf(text_window),
    kind = "cage",
    pen_color = 4,
    is_stale = true,
    refreshes = 0,
  }, View)
end

--- To the selected cell.
---@private
function View:move_text_cursor()
  local client, start = server.client(self.text), (self.starts or {})[self.canvas.selection.cursor + 1]
  if client and start then
    server.set_cursor(client, self.text_window, start)
  end
end

---@private
---@param config vim.api.keyset.win_config
function View:open_text(config)
  self:drop_hidden_window()
  self.text_window = vim.api.nvim_open_win(self.text, false, config)
  vim.b[self.canvas.buffer].sudoku_text_window = self.text_window
  self:move_text_cursor()
end

--- Everything is asked through a window of the text. After |:only|, that is a hidden one.
---@return boolean
function View:has_text()
  local is_lost = vim.fn.winbufnr(self.text_window) ~= self.text
  if is_lost and vim.api.nvim_buf_is_loaded(self.text) and self.canvas:is_open() then
    local hidden = { hide = true, focusable = false, width = 1, height = 1 }
    self:open_text(vim.tbl_extend("error", hidden, { relative = "win", win = self.canvas.window, row = 0, col = 0 }))
  end
  return vim.fn.winbufnr(self.text_window) == self.text
end

---@private
---@return boolean
function View:is_text_hidden()
  return vim.api.nvim_win_is_valid(self.text_window) and vim.api.nvim_win_get_config(self.text_window).hide == true
end

function View:drop_hidden_window()
  if self:is_text_hidden() then
    vim.api.nvim_win_close(self.text_window, true)
  end
end

--- For when the board closes, so that it does not take the last sight of the puzzle with it.
function View:reveal_text()
  if self:has_text() and self:is_text_hidden() then
    self:open_text({ win = self.canvas.window, split = "left" })
  end
end

---@private
---@param name string
---@param more table?
---@return table? answer
---@return string? problem why there is none
function View:ask(name, more)
  if not self:has_text() then
    return nil, "The puzzle is closed."
  end
  local answer = request.ask(self.text_window, name, more)
  return answer, not answer and server.silence or nil
end

function View:refresh()
  if not self.is_stale or not self.canvas:is_open() then
    return
  end
  self.is_stale, self.refreshes = false, self.refreshes + 1
  local turn = self.refreshes
  local answer, problem = self:ask("board")
  -- Events run during the wait, so a later refresh may have finished first.
  if turn == self.refreshes and self.canvas:is_open() then
    answer = answer or { problem = problem }
    self.board, self.starts, self.problem = answer.board or self.board, answer.starts, answer.problem
    -- The next key tries again.
    self.is_stale = self.is_stale or problem ~= nil
    self.canvas.insight:follow(self.text_window, answer.board, function()
      if self.canvas:is_open() then
        self.canvas:select_nearest()
        self.canvas:redraw()
      end
    end)
    self.canvas:draw(self.board, self.problem, vim.fs.basename(vim.fn.bufname(self.text)))
    saving.mirror(self.canvas.buffer, self.text)
    require("sudoku_lsp.buffer").update_status(self.text_window)
  end
end

function View:refresh_now()
  self.is_stale = true
  self:refresh()
end

function View:refresh_soon()
  self.is_stale = true
  vim.schedule(function()
    self:refresh()
  end)
end

--- Keys typed ahead run before a scheduled refresh, and before the event for a move of the cursor.
function View:catch_up()
  self.canvas:select_nearest()
  self:refresh()
end

--- So that each key is one.
---@private
function View:end_undo_step()
  if self:has_text() then
    vim.bo[self.text].undolevels = vim.bo[self.text].undolevels
  end
end

--- A key must not overtake the action of an earlier one.
function View:await_actions()
  self.is_stale = request.await_actions(self.text) or self.is_stale
  self:end_undo_step()
end

--- In the selected cells.
---@param entry { value: integer?, isMark: boolean?, isCornerMark: boolean?, color: integer?, pen: integer[][]? }
function View:enter(entry)
  if self.problem then
    return messages.notice(self.problem)
  end
  local client = server.client(self.text)
  self.canvas.selection:settle()
  local answer, problem = self:ask("enter", vim.tbl_extend("error", entry, { cells = self.canvas.selection:cells() }))
  if client and answer then
    vim.lsp.util.apply_text_edits(answer.edits, self.text, client.offset_encoding)
    self:end_undo_step()
  end
  messages.notice(problem or answer and answer.notice)
end

--- On the selected cells, which are then free for the next rule.
---@param words string[] what follows `:Sudoku rule`
function View:rule(words)
  self:await_actions()
  self:catch_up()
  local selection = self.canvas.selection
  if self.problem or not self.board then
    return messages.notice(self.problem)
  end
  local function on_edit()
    selection:drop()
    self:refresh_now()
  end
  words = rules.without_first_kind(self.board, words)
  self.kind = rules.is_kind(self.board, words[1]) and words[1] or self.kind
  local cells, window = selection:cells(), self.text_window
  rules.apply({ window = window, board = self.board, cells = cells, rule = selection.rule, on_edit = on_edit }, words)
end

--- Undoes or redoes, and turns to the puzzle that changed.
---@param command "undo"|"redo"
function View:travel(command)
  if not self:has_text() then
    return
  end
  vim.api.nvim_win_call(self.text_window, function()
    local tick = vim.b.changedtick
    vim.cmd("silent " .. command)
    -- Undo can leave the cursor a line away from the change, which may be in another puzzle.
    if vim.b.changedtick ~= tick then
      vim.fn.cursor(vim.fn.line("'["), 0)
    end
  end)
end

--- Selects the cell that the text's cursor is on, if any.
function View:select_at_cursor()
  self:refresh_now()
  local client = server.client(self.text)
  if client and self:has_text() and self.canvas:is_open() then
    local cursor = vim.lsp.util.make_position_params(self.text_window, client.offset_encoding).position
    for index, start in ipairs(self.starts or {}) do
      if vim.deep_equal(start, cursor) then
        return self.canvas:select(index - 1)
      end
    end
  end
end

--- Puts the text's cursor on the selected cell and gives the text's window.
---@return integer?
function View:point_at_selected()
  if not self:has_text() then
    return nil
  end
  self:catch_up()
  self:move_text_cursor()
  return self.text_window
end

return View
