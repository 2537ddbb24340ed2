--- What follows the selection on a picture: its brackets, the shade of its houses, and the digit that is lit.
local Sheet = require("sudoku_lsp.board.sheet")

local M = {}

local LAYERS = Sheet.LAYERS
local namespace = vim.api.nvim_create_namespace("sudoku_lsp.board.selection")

--- Brackets show on a hint's colours too, and in a terminal with none.
---@param buffer integer
---@param spans sudoku_lsp.CellSpan[]
---@param pair string[]
local function bracket(buffer, spans, pair)
  for _, span in ipairs(spans) do
    for side, byte in ipairs({ span.first, span.edge }) do
      local look =
        { virt_text = { { pair[side], "SudokuSelected" } }, virt_text_pos = "overlay", virt_text_hide = true }
      vim.api.nvim_buf_set_extmark(buffer, namespace, span.line, byte, look)
    end
  end
end

---@param buffer integer
---@param picture sudoku_lsp.Picture
---@param selection sudoku_lsp.Selection
---@param chosen integer? the value to light, in place of the cursor's
function M.paint(buffer, picture, selection, chosen)
  local board, cursor, sheet = picture.board, selection.cursor, Sheet.new()
  ---@param spans sudoku_lsp.Span[]
  ---@param group string
  ---@param priority integer
  local function highlight(spans, group, priority)
    for _, span in ipairs(spans) do
      sheet:highlight(span, group, priority)
    end
  end
  -- A hint has colours enough.
  local is_plain = not board.hint and not selection:is_active()
  for _, house in ipairs(is_plain and board.houses or {}) do
    for _, cell in ipairs(vim.list_contains(house, cursor) and house or {}) do
      highlight(picture.spans[cell + 1], picture:is_shaded(cell) and "SudokuHouseShade" or "SudokuHouse", LAYERS.house)
    end
  end
  highlight(picture.digits[chosen or is_plain and board.cells[cursor + 1].value] or {}, "SudokuLit", LAYERS.lit)
  local row, column = picture.map:place_of(cursor)
  highlight({ picture.row_labels[row + 1], picture.column_labels[column + 1] }, "SudokuOwnLabel", LAYERS.selected)
  local cells = selection:cells()
  for _, cell in ipairs(cells) do
    local has_own_color = board.cells[cell + 1].colors[1] or board.cells[cell + 1].role
    highlight(has_own_color and {} or picture.spans[cell + 1], "SudokuSelected", LAYERS.selected)
  end
  sheet:paint_highlights(buffer, namespace)
  for _, cell in ipairs(cells) do
    bracket(buffer, cell == cursor and {} or picture.spans[cell + 1], { "‹", "›" })
  end
  local is_picked = selection:is_active() and vim.list_contains(cells, cursor)
  bracket(buffer, picture.spans[cursor + 1], is_picked and { "«", "»" } or { "[", "]" })
end

return M
