--- Between the cells of a picture and places on the screen: which cell is at one, and scrolling to a cell.
local M = {}

--- The columns or lines that the labels and the frame take at most.
local LABELS = 5

--- The screen columns before a byte.
---@param buffer integer
---@param line integer from 0
---@param byte integer
---@return integer
local function column_of(buffer, line, byte)
  return vim.fn.strdisplaywidth(vim.fn.getbufoneline(buffer, line + 1):sub(1, byte))
end

--- The start of a view along one axis, moved as little as shows `first` to `last` with the frame and the labels.
---@param start integer
---@param room integer
---@param total integer
---@param first integer
---@param last integer exclusive
---@return integer
local function scrolled(start, room, total, first, last)
  local spare = math.max(room - (last - first), 0)
  local after = math.min(math.floor(spare / 2), 1)
  return math.max(
    math.min(math.max(start, last + after - room), first - math.min(spare - after, LABELS), total - room),
    0
  )
end

---@param window integer
---@param spans sudoku_lsp.Span[] of a cell
function M.reveal(window, spans)
  local buffer, top = vim.fn.winbufnr(window), spans[1]
  local left, right = column_of(buffer, top.line, top.first), column_of(buffer, top.line, top.last)
  vim.api.nvim_win_call(window, function()
    local view = vim.fn.winsaveview()
    vim.fn.winrestview({
      topline = scrolled(view.topline - 1, vim.fn.winheight(0), vim.fn.line("$"), top.line, top.line + #spans) + 1,
      leftcol = scrolled(view.leftcol, vim.fn.winwidth(0), column_of(buffer, top.line, -1), left, right),
    })
  end)
end

--- The cell that holds a place in the buffer, or else the nearest.
---@param buffer integer
---@param picture sudoku_lsp.Picture
---@param line integer from 1
---@param byte integer from 0
---@return integer
function M.cell_near(buffer, picture, line, byte)
  local tops, lefts, column = picture.row_starts, picture.column_starts, column_of(buffer, line - 1, byte)
  local row, across = 1, 1
  while row < #tops and tops[row + 1] < line do
    row = row + 1
  end
  while across < #lefts and column_of(buffer, tops[1], lefts[across + 1]) <= column do
    across = across + 1
  end
  return picture.map:nearest(row - 1, across - 1)
end

return M
