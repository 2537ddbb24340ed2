--- The board's window: the picture in it, and the selected cell, which is kept wholly in view.
local CellMap = require("sudoku_lsp.board.cell_map")
local Insight = require("sudoku_lsp.board.insight")
local Picture = require("sudoku_lsp.board.picture")
local Selection = require("sudoku_lsp.board.selection")
local Sheet = require("sudoku_lsp.board.sheet")
local bars = require("sudoku_lsp.board.bars")
local emphases = require("sudoku_lsp.board.emphasis")
local footer = require("sudoku_lsp.board.footer")
local layouts = require("sudoku_lsp.board.layout")
local overlay = require("sudoku_lsp.board.overlay")
local places = require("sudoku_lsp.board.places")

local picture_marks = vim.api.nvim_create_namespace("sudoku_lsp.board")
--- Enough for the buttons to take few lines.
local LEAST_WIDTH = 40
local LEFT_FOR_TEXT = 20
--- The usual lines of the footer.
local FOOTER = 5

-- To show a lens above the text's first line, Neovim 0.12 scrolls the current window, even if that is a board.
vim.api.nvim_set_decoration_provider(picture_marks, {
  on_win = function()
    if vim.bo.filetype == "sudokuboard" and vim.fn.winsaveview().topfill > 0 then
      vim.fn.winrestview({ topfill = 0 })
    end
    return false
  end,
})

---@class sudoku_lsp.Canvas
---@field window integer
---@field buffer integer
---@field selection sudoku_lsp.Selection
---@field insight sudoku_lsp.Insight
---@field mode sudoku_lsp.Mode
---@field chosen integer? the value that is lit, whatever the cursor is on
---@field private board sudoku_lsp.Board?
---@field private problem string?
---@field private file string
---@field private picture sudoku_lsp.Picture?
---@field private lit_rule string? the one that was selected when the picture was painted
---@field private buttons sudoku_lsp.Button[]
---@field private width integer? the last that a picture asked for
---@field private drawn_for integer[]? the room that there was then
---@field private is_whole boolean? whether all of the picture is in view
local Canvas = {}
Canvas.__index = Canvas

---@return sudoku_lsp.Canvas
function Canvas.open()
  local buffer = vim.api.nvim_create_buf(false, true)
  vim.bo[buffer].filetype, vim.bo[buffer].undolevels = "sudokuboard", -1
  local window = vim.api.nvim_open_win(buffer, true, { split = "right" })
  ---@type table<string, string|integer|boolean>
  local options = { signcolumn = "no", foldcolumn = "0", statuscolumn = "", colorcolumn = "", fillchars = "eob: " }
  options.winbar = " "
  options.scrolloff, options.sidescrolloff, options.winfixwidth = 0, 0, true
  for _, name in ipairs({ "number", "relativenumber", "cursorline", "cursorcolumn", "list", "spell", "foldenable" }) do
    options[name] = false
  end
  for name, value in pairs(options) do
    vim.wo[window][0][name] = value
  end
  local canvas =
    { buffer = buffer, window = window, selection = Selection.new(), mode = "digits", file = "", buttons = {} }
  canvas.insight = Insight.new()
  return setmetatable(canvas, Canvas)
end

---@return boolean
function Canvas:is_open()
  return vim.fn.winbufnr(self.window) == self.buffer
end

--- The width that leaves room for the text.
---@return integer
local function modest_width()
  return math.max(vim.o.columns - LEFT_FOR_TEXT, math.floor(vim.o.columns / 2))
end

--- The lines and the columns that a picture may take, and the window's width. It may crowd a text that is not in use.
---@private
---@return integer[]
function Canvas:room()
  local width = vim.fn.winwidth(self.window)
  local own = vim.b[self.buffer]
  local is_in_text = not own.sudoku_has_focus and vim.api.nvim_get_current_win() == own.sudoku_text_window
  local most = is_in_text and modest_width() or vim.o.columns - 2
  return { vim.fn.winheight(self.window), most, width }
end

--- Paints the picture in the middle of the window, which it first makes as wide as it needs.
---@private
---@param board sudoku_lsp.Board
---@param sheet sudoku_lsp.Sheet
function Canvas:paint(board, sheet)
  local emphasis = emphases.of(board, self.insight, self.selection.rule)
  local picture, room = Picture.new(board, emphasis), self:room()
  local function measure(layout)
    return picture:measure(layout)
  end
  local layout = layouts.choose(board, emphasis, room, modest_width(), measure)
  local height, width = measure(layout)
  local wanted = width <= room[2] and math.max(width, math.min(LEAST_WIDTH, modest_width())) or modest_width()
  -- A width that the user has chosen stays until the picture needs another.
  if wanted ~= self.width then
    self.width = wanted
    vim.api.nvim_win_set_width(self.window, wanted)
  end
  local columns = vim.fn.winwidth(self.window)
  for _ = 1, (room[1] - height - FOOTER) / 2 do
    sheet:start_line()
  end
  sheet.indent = math.max(math.floor((columns - width) / 2), 0)
  picture:paint(layout, sheet)
  if not self.problem then
    local below = math.min(math.max(width, LEAST_WIDTH), columns)
    sheet.indent = math.floor((columns - below) / 2)
    local setting = footer.setting(self.insight, emphasis, layout.longest)
    self.buttons = footer.paint(sheet, below, board, self.file, self.mode, self.chosen, setting)
  end
  self.picture, self.is_whole = picture, height <= room[1] and width <= columns
  -- For a hint's window, which takes only the rest. One more line has the meaning of its colours.
  vim.w[self.window].sudoku_least_height = function()
    return measure(layouts.choose(board, emphasis, { 1, room[2] }, 0, measure)) + 1
  end
  -- A line of the board must not wrap, but the reason for a broken one has to be read.
  vim.wo[self.window][0].wrap = self.problem ~= nil and width <= columns
end

function Canvas:redraw()
  local sheet, was_modified = Sheet.new(), vim.bo[self.buffer].modified
  self.buttons, self.lit_rule = {}, self.selection.rule
  if self.board then
    self:paint(self.board, sheet)
  end
  vim.list_extend(sheet.lines, { self.problem })
  vim.bo[self.buffer].modifiable = true
  vim.api.nvim_buf_set_lines(self.buffer, 0, -1, true, sheet.lines)
  vim.bo[self.buffer].modifiable = false
  sheet:paint_highlights(self.buffer, picture_marks)
  self.drawn_for = self:room()
  self:show_selection()
  vim.bo[self.buffer].modified = was_modified
end

--- Draws again if the room has changed.
---@param is_new_screen boolean
function Canvas:adapt(is_new_screen)
  self.width = not is_new_screen and self.width or nil
  if is_new_screen or not vim.deep_equal(self:room(), self.drawn_for) then
    self:select_nearest()
    self:redraw()
  end
end

--- The first cell that a hint's conclusion is about, or else that it points to.
---@param board sudoku_lsp.Board
---@return integer?
local function subject_of(board)
  for _, role in ipairs({ "target", "pattern" }) do
    for index, cell in ipairs(board.cells) do
      if cell.role == role then
        return index - 1
      end
    end
  end
end

---@param board sudoku_lsp.Board?
---@param problem string?
---@param file string
function Canvas:draw(board, problem, file)
  local old, selection = self.board, self.selection
  self.board, self.problem, self.file = board, problem, file
  if board and not (old and old.number == board.number and #old.cells == #board.cells) then
    selection:drop()
    selection.cursor, self.chosen = math.min(selection.cursor, #board.cells - 1), nil
  end
  selection.map = board and CellMap.new(board.drawing) or selection.map
  self:redraw()
  -- On a board that scrolls, a new hint could be out of view.
  local subject = board and not self.is_whole and board.message ~= (old and old.message) and subject_of(board)
  if subject then
    self:select(subject)
  end
end

function Canvas:show_selection()
  local selection, picture = self.selection, self.picture
  if selection.rule ~= self.lit_rule then
    return self:redraw()
  end
  vim.wo[self.window][0].winbar = bars.top(self.board, self.problem, self.file, selection)
  vim.wo[self.window][0].statusline = bars.bottom(self.mode, selection, self.insight:summary())
  if picture then
    overlay.paint(self.buffer, picture, selection, self.chosen)
    vim.api.nvim_win_set_cursor(self.window, picture.centres[selection.cursor + 1])
    places.reveal(self.window, picture.spans[selection.cursor + 1])
  end
end

---@param cell integer from 0
function Canvas:select(cell)
  self.selection:move(cell)
  self:show_selection()
end

--- Where the mouse is, if that is over the text of this window.
---@return vim.fn.getmousepos.ret?
function Canvas:under_mouse()
  local mouse = vim.fn.getmousepos()
  return mouse.winid == self.window and mouse.line > 0 and mouse or nil
end

---@return integer?
function Canvas:cell_under_mouse()
  local mouse = self:under_mouse()
  if mouse and self.picture and not self:button_under_mouse() then
    return places.cell_near(self.buffer, self.picture, mouse.line, mouse.column - 1)
  end
end

--- The keys that it stands for.
---@return string?
function Canvas:button_under_mouse()
  local mouse = self:under_mouse()
  for _, button in ipairs(self.buttons) do
    if mouse and button.line == mouse.line - 1 and button.first < mouse.column and mouse.column <= button.last then
      return button.keys
    end
  end
end

--- After a click or any other motion, the nearest cell is the selected one. A click on a button selects nothing.
function Canvas:select_nearest()
  local cursor = vim.api.nvim_win_get_cursor(self.window)
  if not self.picture or vim.deep_equal(cursor, self.picture.centres[self.selection.cursor + 1]) then
    return
  elseif self:button_under_mouse() and vim.fn.getmousepos().line == cursor[1] then
    return self:show_selection()
  end
  self:select(places.cell_near(self.buffer, self.picture, cursor[1], cursor[2]))
end

return Canvas
