--- What stands below the grid: the pad of values, the buttons, the title and a variant's rules.
local bars = require("sudoku_lsp.board.bars")
local candidates = require("sudoku_lsp.candidates")
local colors = require("sudoku_lsp.colors")
local steps = require("sudoku_lsp.steps")

local M = {}

---@alias sudoku_lsp.Mode "digits"|"marks"|"corners"|"colours"|"pen"

--- A piece, with the keys that a click on it presses.
---@alias sudoku_lsp.Item { [1]: string, [2]: string?, [3]: string? }

---@class sudoku_lsp.Button: sudoku_lsp.Span
---@field keys string

--- The columns of the status line that name the mode and the cell.
local BEFORE_SUMMARY = 15

local BUTTONS = {
  { "m", "marks" },
  { "t", "corners" },
  { "o", "colours" },
  { "e", "pen" },
  { "v", "select" },
  { "f", "find" },
  { "x", "clear" },
  { "u", "undo" },
  { "<C-r>", "redo" },
  { "?", "hint" },
  { "c", "check" },
  { "ga", "all marks" },
  { "gd", "no marks" },
  { "gx", "reset" },
  { "gn", "new" },
  { "g?", "help" },
}

--- What the footer of an unlocked puzzle adds.
---@class sudoku_lsp.Setting
---@field summary string?
---@field legend sudoku_lsp.Piece[]
---@field switches table<string, boolean> whether each is on, by the name of its button

local SETTING_BUTTONS = {
  { "p", "play" },
  { "r", "rule" },
  { "n", "next rule" },
  { "d", "delete rule" },
  { "i", "insight" },
  { "gi", "logic" },
}

--- Numbers past 9 are typed as capitals from A.
---@param board sudoku_lsp.Board
---@param value integer
---@return string
function M.key_of(board, value)
  local symbol = board.symbols[value]
  return #symbol > 1 and string.char(("A"):byte() + tonumber(symbol) - 10) or symbol:upper()
end

---@param board sudoku_lsp.Board
---@param mode sudoku_lsp.Mode
---@param chosen integer?
---@return sudoku_lsp.Item[]
local function pad(board, mode, chosen)
  local items, has_colours = {}, mode == "colours" or mode == "pen"
  for number, ink in ipairs(has_colours and board.palette or {}) do
    items[number] = { (" %d "):format(number), colors.of_cell(ink), tostring(number) }
  end
  for value, symbol in ipairs(has_colours and {} or board.symbols) do
    local key, is_finished = M.key_of(board, value), vim.list_contains(board.finished, value)
    local group = value == chosen and "SudokuLit" or is_finished and "SudokuFinished" or "SudokuButton"
    local left = is_finished and "✓" or candidates.lowered(tostring(board.left[value] or " "))
    local text = (#symbol > 1 and key .. "=" or " ") .. symbol .. left
    items[value] = { text, group, key }
  end
  return items
end

---@param board sudoku_lsp.Board
---@param mode sudoku_lsp.Mode
---@param switches table<string, boolean>
---@return sudoku_lsp.Item[]
local function buttons(board, mode, switches)
  local all = vim.list_extend(board.isLocked and {} or vim.list_slice(SETTING_BUTTONS), steps.offered(board.hint))
  vim.list_extend(all, board.count > 1 and { { "[[", "previous" }, { "]]", "next" } } or {})
  for _, button in ipairs(BUTTONS) do
    vim.list_extend(all, { not (board.hint and button[1] == "?") and button or nil })
  end
  return vim.tbl_map(function(button)
    local text = ("%s:%s"):format(button[1]:gsub("<C%-r>", "^R"), button[2])
    local is_on = button[2] == mode or switches[button[2]]
    return { text, is_on and "SudokuLit" or "SudokuButton", button[1] }
  end, all)
end

---@param sentence string
---@return sudoku_lsp.Item[]
local function words(sentence)
  return vim.tbl_map(function(word)
    return { word }
  end, vim.split(sentence, "%s+", { trimempty = true }))
end

---@param insight sudoku_lsp.Insight
---@param emphasis sudoku_lsp.Emphasis
---@param longest integer? of the lists of candidates that there is room for
---@return sudoku_lsp.Setting
function M.setting(insight, emphasis, longest)
  local legend, is_cut = {}, false
  for _, found in pairs(emphasis.candidates) do
    is_cut = is_cut or #found.values > (longest or 0)
  end
  if longest then
    local name = insight.is_logic and "left by logic" or "true candidates"
    legend[1] = { is_cut and ("%s, if %d at most"):format(name, longest) or name, "SudokuTrue" }
  end
  vim.list_extend(legend, emphasis.legend)
  return {
    summary = insight:summary(),
    legend = legend,
    switches = { insight = insight:is_on(), logic = insight.is_logic },
  }
end

--- Adds it to a sheet, in lines of a width.
---@param sheet sudoku_lsp.Sheet
---@param width integer
---@param board sudoku_lsp.Board
---@param file string
---@param mode sudoku_lsp.Mode
---@param chosen integer? the value that is lit
---@param setting sudoku_lsp.Setting
---@return sudoku_lsp.Button[]
function M.paint(sheet, width, board, file, mode, chosen, setting)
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
  -- The status line has it too, but cuts a long one short.
  flow(words(setting.summary and #setting.summary > width - BEFORE_SUMMARY and setting.summary or ""))
  flow(setting.legend)
  flow(board.isSolved and { { " Solved! Every cell is right. ", "SudokuSolved" } } or pad(board, mode, chosen))
  -- The top line says the place too, unless it has rules to name.
  flow(words((board.title or "") .. (board.rules[1] and (" (%s)"):format(bars.place(board, file)) or "")))
  for _, sentence in ipairs(board.drawing.legend) do
    flow(words(sentence), "  ")
  end
  flow(buttons(board, mode, setting.switches))
  return placed
end

return M
