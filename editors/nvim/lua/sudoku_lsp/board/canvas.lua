--- The board's window: the picture in it, and the selected cell, which is kept wholly in view.
local picture = require("sudoku_lsp.board.picture")

local picture_marks = vim.api.nvim_create_namespace("sudoku_lsp.board")
local selection_marks = vim.api.nvim_create_namespace("sudoku_lsp.board.selection")
--- Enough for the line that says the mode.
local LEAST_WIDTH = 40
local LEFT_FOR_TEXT = 20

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
---@field selected integer from 0
---@field private drawn sudoku_lsp.Picture?
---@field private rules { name: string, cells: integer[] }[]
---@field private heading string
---@field private width integer? the last that a picture asked for
local Canvas = {}
Canvas.__index = Canvas

---@return sudoku_lsp.Canvas
function Canvas.open()
  local buffer = vim.api.nvim_create_buf(false, true)
  vim.bo[buffer].filetype, vim.bo[buffer].undolevels = "sudokuboard", -1
  local window = vim.api.nvim_open_win(buffer, true, { split = "right" })
  ---@type table<string, string|integer|boolean>
  local options = { signcolumn = "no", foldcolumn = "0", statuscolumn = "", colorcolumn = "", fillchars = "eob: " }
  options.scrolloff, options.sidescrolloff, options.winfixwidth = 0, 0, true
  for _, name in ipairs({ "number", "relativenumber", "cursorline", "cursorcolumn", "list", "spell", "foldenable" }) do
    options[name] = false
  end
  for name, value in pairs(options) do
    vim.wo[window][0][name] = value
  end
  return setmetatable({ buffer = buffer, window = window, selected = 0, rules = {}, heading = "" }, Canvas)
end

---@return boolean
function Canvas:is_open()
  return vim.fn.winbufnr(self.window) == self.buffer
end

--- Makes the window as wide as the picture, if that leaves room for the text.
function Canvas:fit()
  local most = math.max(vim.o.columns - LEFT_FOR_TEXT, math.floor(vim.o.columns / 2))
  vim.api.nvim_win_set_width(self.window, math.min(self.width or LEAST_WIDTH, most))
end

---@param text string
---@param width integer
---@return string[]
local function wrapped(text, width)
  local lines = {}
  for word in text:gmatch("%S+") do
    local longer = lines[1] and lines[#lines] .. " " .. word
    if longer and vim.fn.strdisplaywidth(longer) <= width then
      lines[#lines] = longer
    else
      table.insert(lines, (lines[1] and "  " or "") .. word)
    end
  end
  return lines
end

---@param board sudoku_lsp.Board?
---@param problem string?
function Canvas:draw(board, problem)
  self.drawn = board and picture.draw(board)
  local lines = vim.list_slice(self.drawn and self.drawn.lines or {})
  local width = math.max(vim.fn.strdisplaywidth(lines[1] or ""), LEAST_WIDTH)
  table.insert(lines, problem or board and board.title or "")
  self.rules = board and not problem and board.rules or {}
  for _, sentence in ipairs(board and not problem and board.drawing.legend or {}) do
    vim.list_extend(lines, wrapped(sentence, width))
  end
  vim.bo[self.buffer].modifiable = true
  vim.api.nvim_buf_set_lines(self.buffer, 0, -1, true, lines)
  vim.bo[self.buffer].modifiable = false
  vim.api.nvim_buf_clear_namespace(self.buffer, picture_marks, 0, -1)
  for _, mark in ipairs(self.drawn and self.drawn.highlights or {}) do
    local look = { end_col = mark.last, hl_group = mark.group, priority = mark.group == "SudokuTarget" and 5000 or nil }
    vim.api.nvim_buf_set_extmark(self.buffer, picture_marks, mark.line, mark.first, look)
  end
  if width ~= self.width then
    self.width = width
    self:fit()
  end
  -- A line of the board must not wrap, but the reason for a broken one has to be read.
  vim.wo[self.window][0].wrap = problem ~= nil and width <= vim.api.nvim_win_get_width(self.window)
  self:select(self.selected)
end

--- The screen columns before a byte of the picture.
---@private
---@param line integer from 0
---@param byte integer
---@return integer
function Canvas:column(line, byte)
  return vim.fn.strdisplaywidth(self.drawn.lines[line + 1]:sub(1, byte))
end

--- The start of a view along one axis, moved as little as shows `first` to `last` and the frame around them.
---@param start integer
---@param room integer
---@param total integer
---@param first integer
---@param last integer exclusive
---@return integer
local function scrolled(start, room, total, first, last)
  local margin = room >= last - first + 2 and 1 or 0
  return math.max(math.min(math.max(start, last + margin - room), first - margin, total - room), 0)
end

---@private
---@param spans sudoku_lsp.Span[]
function Canvas:reveal(spans)
  local top, lines = spans[1], self.drawn.lines
  local left, right = self:column(top.line, top.first), self:column(top.line, top.last)
  vim.api.nvim_win_call(self.window, function()
    local view = vim.fn.winsaveview()
    vim.fn.winrestview({
      topline = scrolled(view.topline - 1, vim.fn.winheight(0), vim.fn.line("$"), top.line, top.line + #spans) + 1,
      leftcol = scrolled(view.leftcol, vim.fn.winwidth(0), self:column(0, #lines[1]), left, right),
    })
  end)
end

--- The rules at the selected cell follow the first word of the heading, in place of the rest.
---@private
function Canvas:head()
  local names = {}
  for _, rule in ipairs(self.rules) do
    if vim.list_contains(rule.cells, self.selected) then
      table.insert(names, rule.name)
    end
  end
  local heading = names[1] and self.heading:match("^%a*") .. ": " .. table.concat(names, "; ") or self.heading
  vim.wo[self.window][0].winbar = heading:gsub("%%", "%%%%") .. "%<"
end

---@param index integer from 0
function Canvas:select(index)
  if not self.drawn then
    return
  end
  self.selected = math.min(index, #self.drawn.centres - 1)
  local spans = self.drawn.spans[self.selected + 1]
  vim.api.nvim_buf_clear_namespace(self.buffer, selection_marks, 0, -1)
  for _, span in ipairs(spans) do
    local look = { end_col = span.last, hl_group = "SudokuSelected", priority = 4500 }
    vim.api.nvim_buf_set_extmark(self.buffer, selection_marks, span.line, span.first, look)
    -- Brackets show on a hint's colours too, and in a terminal with none.
    for byte, bracket in pairs({ [span.first] = "[", [span.edge] = "]" }) do
      local overlay =
        { virt_text = { { bracket, "SudokuSelected" } }, virt_text_pos = "overlay", virt_text_hide = true }
      vim.api.nvim_buf_set_extmark(self.buffer, selection_marks, span.line, byte, overlay)
    end
  end
  vim.api.nvim_win_set_cursor(self.window, self.drawn.centres[self.selected + 1])
  self:reveal(spans)
  self:head()
end

--- After a click or any other motion, the nearest cell is the selected one.
function Canvas:select_nearest()
  local cursor = vim.api.nvim_win_get_cursor(self.window)
  if not self.drawn or vim.deep_equal(cursor, self.drawn.centres[self.selected + 1]) then
    return
  end
  local best, least, column = self.selected, math.huge, vim.fn.virtcol(".", false, self.window) - 1
  for index, centre in ipairs(self.drawn.centres) do
    local distance = math.abs(centre[1] - cursor[1]) + math.abs(self:column(centre[1] - 1, centre[2]) - column)
    if distance < least then
      best, least = index - 1, distance
    end
  end
  self:select(best)
end

--- The lines above and below the picture, which do not scroll with it.
---@param above string
---@param below string
function Canvas:label(above, below)
  self.heading = above
  self:head()
  vim.wo[self.window][0].statusline = below .. "%<"
end

return Canvas
