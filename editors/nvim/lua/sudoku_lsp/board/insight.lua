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

---@class sudoku_lsp.Deductions
---@field summary string
---@field candidates integer[][] of each cell, from 1

---@class sudoku_lsp.Insight
---@field is_logic boolean whether the cells show the candidates that logic leaves, in place of the true ones
---@field deductions sudoku_lsp.Deductions?
---@field findings sudoku_lsp.Findings?
---@field is_stale boolean whether they are about older text. They stay meanwhile, or the board would jump at each key
---@field private wish boolean? whether the user wants them on the cells, once that is said
---@field private puzzle integer[]? the number and the size of the one that the wish is about
---@field private subject { puzzle: integer[], tick: integer, client: integer }? of the last question
---@field private cancel fun()?
---@field private deduce (fun(): fun())? asks for the deductions about the subject, and gives what cancels that
---@field private cancel_deducing fun()? while they are awaited
local Insight = {}
Insight.__index = Insight

---@return sudoku_lsp.Insight
function Insight.new()
  return setmetatable({ is_stale = false, is_logic = false }, Insight)
end

---@private
function Insight:stop_deducing()
  if self.cancel_deducing then
    self.cancel_deducing()
  end
  self.cancel_deducing = nil
end

function Insight:stop()
  self:stop_deducing()
  if self.cancel then
    self.cancel()
  end
  self.cancel, self.subject, self.deduce = nil, nil, nil
end

--- Asks again if the puzzle or its text has changed.
---@param window integer of the text
---@param board sudoku_lsp.Board? unless the text is broken
---@param on_answer fun()
function Insight:follow(window, board, on_answer)
  local buffer = vim.fn.winbufnr(window)
  local client = buffer > 0 and server.client(buffer)
  if not (client and board) or board.isLocked then
    self.findings, self.deductions = nil, nil
    if board then
      self.wish, self.is_logic = nil, false
    end
    return self:stop()
  end
  local subject = { puzzle = { board.number, #board.cells }, tick = vim.b[buffer].changedtick, client = client.id }
  if vim.deep_equal(subject, self.subject) then
    return
  elseif not vim.deep_equal(subject.puzzle, self.puzzle) then
    self.puzzle, self.findings, self.wish = subject.puzzle, nil, nil
    self.deductions, self.is_logic = nil, false
  end
  self:stop()
  self.subject, self.is_stale = subject, true
  ---@param name string
  ---@param take fun(answer: table?)
  ---@return fun()
  local function ask(name, take)
    return request.ask_later(client, window, name, function(answer)
      if self.subject == subject and vim.fn.getbufvar(buffer, "changedtick") == subject.tick then
        take(answer)
        on_answer()
      end
    end)
  end
  self.cancel = ask("insight", function(findings)
    self.findings, self.is_stale, self.cancel = findings, false, nil
  end)
  function self.deduce()
    return ask("deductions", function(deductions)
      self.deductions, self.cancel_deducing = deductions, nil
    end)
  end
  self.cancel_deducing = self.is_logic and self.deduce() or nil
end

--- Until the user says, the server knows whether they would give the solution away.
---@return boolean
function Insight:is_on()
  if self.wish ~= nil then
    return self.wish
  end
  return self.findings ~= nil and self.findings.isShownUnasked
end

--- Logic is a part of the insight, so it switches that on, and goes off with it.
---@param part "insight"|"logic"
function Insight:toggle(part)
  self.wish = part == "logic" or not self:is_on()
  self.is_logic, self.deductions = part == "logic" and not self.is_logic, nil
  self:stop_deducing()
  self.cancel_deducing = self.is_logic and self.deduce and self.deduce() or nil
end

--- Those that the user has chosen to see.
---@return integer[][] candidates of each cell, from 1
---@return integer[] unsettled
---@return boolean is_stale
function Insight:candidates()
  if self.is_logic then
    return self.deductions and self.deductions.candidates or {}, {}, self.cancel_deducing ~= nil
  end
  local findings = self.findings or {}
  return findings.candidates or {}, findings.unsettled or {}, self.is_stale
end

---@return string?
function Insight:summary()
  if not self.findings then
    return nil
  end
  local is_deducing = self.cancel_deducing ~= nil
  local of_logic = self.is_logic and (self.deductions and self.deductions.summary or is_deducing and "logic is at work")
  return self.findings.summary
    .. (of_logic and "; " .. of_logic or "")
    .. ((self.is_stale or is_deducing) and "…" or "")
end

return Insight
