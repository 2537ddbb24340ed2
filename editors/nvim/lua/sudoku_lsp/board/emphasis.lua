--- Which rules and clues of a board stand out or fade, and the candidates that it shows.
local M = {}

--- Cells and rules count from 0.
---@class sudoku_lsp.Emphasis
---@field rules table<integer, string?> the highlight group of each
---@field cells table<integer, string?> that of its clue, or of its blank
---@field lit table<integer, true?> the cells of the selected rule
---@field candidates table<integer, { values: integer[], is_sure: boolean }?>
---@field legend sudoku_lsp.Piece[]

---@param by_cell table<integer, any>
---@param cells integer[]
---@param value any
local function fill(by_cell, cells, value)
  for _, cell in ipairs(cells) do
    by_cell[cell] = value
  end
end

---@param emphasis sudoku_lsp.Emphasis
---@param board sudoku_lsp.Board
---@param names string[]
---@param group string
local function mark_rules(emphasis, board, names, group)
  for index, rule in ipairs(board.rules) do
    emphasis.rules[index - 1] = vim.list_contains(names, rule.name) and group or emphasis.rules[index - 1]
  end
end

---@param emphasis sudoku_lsp.Emphasis
---@param board sudoku_lsp.Board
---@param findings sudoku_lsp.Findings
local function mark_findings(emphasis, board, findings)
  ---@param rules string[]
  ---@param clues integer[]
  ---@param meaning string
  ---@param group string
  local function mark(rules, clues, meaning, group)
    mark_rules(emphasis, board, rules, group)
    fill(emphasis.cells, clues, group)
    vim.list_extend(emphasis.legend, { (rules[1] or clues[1]) and { meaning, group } or nil })
  end
  mark(findings.spareRules, findings.spareClues, "could go", "SudokuSpare")
  mark(findings.clashingRules, findings.clashingClues, "in the clash", "SudokuClash")
  fill(emphasis.cells, findings.differing, "SudokuAmbiguous")
end

---@param board sudoku_lsp.Board
---@param insight sudoku_lsp.Insight
---@param selected string? the name of a rule
---@return sudoku_lsp.Emphasis
function M.of(board, insight, selected)
  local emphasis = { rules = {}, cells = {}, lit = {}, candidates = {}, legend = {} }
  -- A hint has colours enough.
  local findings = not board.hint and insight:is_on() and insight.findings
  if findings then
    local is_open, candidates, unsettled, is_stale = {}, insight:candidates()
    fill(is_open, unsettled, true)
    for index, values in ipairs(candidates) do
      -- A list of every value says nothing.
      if board.cells[index].value == 0 and values[1] and #values < #board.symbols then
        emphasis.candidates[index - 1] = { values = values, is_sure = not (is_stale or is_open[index - 1]) }
      end
    end
    if not insight.is_stale then
      mark_findings(emphasis, board, findings)
    end
  end
  for _, blocker in ipairs(board.hint and board.hint.blockers or {}) do
    emphasis.cells[blocker.cell] = "SudokuBlocker"
  end
  mark_rules(emphasis, board, board.hint and board.hint.rules or {}, "SudokuRuleLit")
  mark_rules(emphasis, board, { selected }, "SudokuRuleLit")
  for _, rule in ipairs(board.rules) do
    fill(emphasis.lit, rule.name == selected and rule.cells or {}, true)
  end
  return emphasis
end

return M
