--- What stands below the grid: the pad of values, the buttons, the title and a variant's rules.
local bars = require("sudoku_lsp.board.bars")
local candidates = require("sudoku_lsp.candidates")
local colors = require("sudoku_lsp.colors")
local steps = require("sudoku_lsp.steps")

local M = {}

---@alias sudoku_lsp.Mode "digits"|"marks"|"colours"

--- A piece, with the keys that a click on it presses.
---@alias sudoku_lsp.Item { [1]: string, [2]: string?, [3]: string? }

---@class sudoku_lsp.Button: sudoku_lsp.Span
---@field keys string

local BUTTONS = {
  { "m", "marks" },
  { "o", "colours" },
  { "v", "select" },
  { "f", "find" },
  { "x", "clear" },
  { "u", "undo" },
  { "<C-r>", "redo" },
  { "?", "hint" },
  { "c", "check" },
  { "ga", "all marks" },
  { "gx", "reset" },
  { "gn", "new" },
  { "g?", "help" },
}

--- Numbers past 9 are typed as capitals from A.
---@param board sudoku_lsp.Board
---@param value integer
---@return string
function M.key_of(board, value)
  local symbol = board.symbols[value]
  return #symbol > 1 and string.char(("A"):byte() + value - 10) or symbol:upper()
end

---@param board sudoku_lsp.Board
---@param mode sudoku_lsp.Mode
---@param chosen integer?
---@return sudoku_lsp.Item[]
local function pad(board, mode, chosen)
  local items = {}
  for number, ink in ipairs(mode == "colours" and board.palette or {}) do
    items[number] = { (" %d "):format(number), colors.of_cell(ink), tostring(number) }
  end
  for value, symbol in ipairs(mode == "colours" and {} or board.symbols) do
    local key, is_finished = M.key_of(board, value), vim.list_contains(board.finished, value)
    local group = value == chosen and "SudokuLit" or is_finished and "SudokuFinished" or "SudokuButton"
    local text = (#symbol > 1 and key .. "=" or " ") .. symbol .. (is_finished and "✓" or " ")
    items[value] = { text, group, key }
  end
  return items
end

---@param board sudoku_lsp.Board
---@param mode sudoku_lsp.Mode
---@return sudoku_lsp.Item[]
local function buttons(board, mode)
  local all = vim.list_extend(board.isLocked and {} or { { "p", "play" } }, steps.offered(board.hint))
  for _, button in ipairs(BUTTONS) do
    vim.list_extend(all, { not (board.hint and button[1] == "?") and button or nil })
  end
  return vim.tbl_map(function(button)
    local text = ("%s:%s"):format(button[1]:gsub("<C%-r>", "^R"), button[2])
    return { text, button[2] == mode and "SudokuLit" or "SudokuButton", button[1] }
  end, all)
end

---@param sentence string
---@return sudoku_lsp.Item[]
local function words(sentence)
  return vim.tbl_map(function(word)
    return { word }
  end, vim.split(sentence, "%s+", { trimempty = true }))
end

--- Adds it to a sheet, in lines of a width.
---@param sheet sudoku_lsp.Sheet
---@param width integer
---@param board sudoku_lsp.Board
---@param file string
---@param mode sudoku_lsp.Mode
---@param chosen integer? the value that is lit
---@return sudoku_lsp.Button[]
function M.paint(sheet, width, board, file, mode, chosen)
  local placed = {}
  ---@param items sudoku_lsp.Item[]
  ---@param hanging string? what starts each line but the first
  local function flow(items, hanging)
    local used = width
    for index, item in ipairs(items) do
      local own, lead = vim.fn.strdisplaywidth(item[1]), " "
      if used + 1 + own > width then
        sheet:start_line()
        used, lead = 0, index > 1 and hanging or ""
      end
      sheet:add(lead)
      local span = sheet:add(item[1], item[2])
      vim.list_extend(placed, { item[3] and vim.tbl_extend("error", span, { keys = item[3] }) or nil })
      used = used + #lead + own
    end
  end
  flow(candidates.legend(board))
  flow(board.isSolved and { { " Solved! Every cell is right. ", "SudokuSolved" } } or pad(board, mode, chosen))
  -- The top line says the place too, unless it has rules to name.
  flow(words((board.title or "") .. (board.rules[1] and (" (%s)"):format(bars.place(board, file)) or "")))
  for _, sentence in ipairs(board.drawing.legend) do
    flow(words(sentence), "  ")
  end
  flow(buttons(board, mode))
  return placed
end

return M
