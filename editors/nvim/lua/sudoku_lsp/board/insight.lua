--- What the server tells a setter about the puzzle on a board. Nothing ever waits for it.
local request = require("sudoku_lsp.request")
local server = require("sudoku_lsp.server")

---@class sudoku_lsp.Findings
---@field summary string
---@field isShownUnasked boolean
---@field candidates integer[][]? of each cell, from 1
---@field unsettled integer[]
---@field differing integer[]
---@field spareRules string[]
---@field spareClues integer[]
---@field clashingRules string[]
---@field clashingClues integer[]

---@class sudoku_lsp.Insight
---@field findings sudoku_lsp.Findings?
---@field is_stale boolean whether they are about older text. They stay meanwhile, or the board would jump at each key
---@field private wish boolean? whether the user wants them on the cells, once that is said
---@field private puzzle integer[]? the number and the size of the one that the wish is about
---@field private subject { puzzle: integer[], tick: integer, client: integer }? of the last question
---@field private cancel fun()?
local Insight = {}
Insight.__index = Insight

---@return sudoku_lsp.Insight
function Insight.new()
  return setmetatable({ is_stale = false }, Insight)
end

function Insight:stop()
  if self.cancel then
    self.cancel()
  end
  self.cancel, self.subject = nil, nil
end

--- Asks again if the puzzle or its text has changed.
---@param window integer of the text
---@param board sudoku_lsp.Board? unless the text is broken
---@param on_answer fun()
function Insight:follow(window, board, on_answer)
  local buffer = vim.fn.winbufnr(window)
  local client = buffer > 0 and server.client(buffer)
  if not (client and board) or board.isLocked then
    self.findings = nil
    if board then
      self.wish = nil
    end
    return self:stop()
  end
  local subject = { puzzle = { board.number, #board.cells }, tick = vim.b[buffer].changedtick, client = client.id }
  if vim.deep_equal(subject, self.subject) then
    return
  elseif not vim.deep_equal(subject.puzzle, self.puzzle) then
    self.puzzle, self.findings, self.wish = subject.puzzle, nil, nil
  end
  self:stop()
  self.subject, self.is_stale = subject, true
  self.cancel = request.ask_later(client, window, "insight", function(findings)
    if self.subject == subject and vim.fn.getbufvar(buffer, "changedtick") == subject.tick then
      self.findings, self.is_stale, self.cancel = findings, false, nil
      on_answer()
    end
  end)
end

--- Until the user says, the server knows whether they would give the solution away.
---@return boolean
function Insight:is_on()
  if self.wish ~= nil then
    return self.wish
  end
  return self.findings ~= nil and self.findings.isShownUnasked
end

function Insight:toggle()
  self.wish = not self:is_on()
end

---@return string?
function Insight:summary()
  return self.findings and self.findings.summary .. (self.is_stale and "…" or "")
end

return Insight
