--- `:Sudoku print`: has the server print the text as it is in the buffer.
local server = require("sudoku_lsp.server")

local M = {}

--- What the word after an option has to be.
---@class sudoku_lsp.OptionValue
---@field needs string
---@field read fun(word: string): string|number|nil

---@type sudoku_lsp.OptionValue
local TEXT = { needs = "a value", read = tostring }
---@type sudoku_lsp.OptionValue
local COUNT = {
  needs = "a whole number from 1 up",
  read = function(word)
    return word:match("^[1-9]%d?%d?%d?$") and tonumber(word)
  end,
}
---@type sudoku_lsp.OptionValue
local SECONDS = {
  needs = "a number of seconds",
  read = function(word)
    return word:match("^[%d.]+$") and tonumber(word)
  end,
}

--- The options of `sudoku-lsp print`, as fields of the request. Each has a fixed `value`, or `takes` the next word.
---@type table<string, { field: string, value: boolean?, takes: sudoku_lsp.OptionValue? }?>
local OPTIONS = {
  ["--paper"] = { field = "paper", takes = TEXT },
  ["--per-page"] = { field = "perPage", takes = COUNT },
  ["--title"] = { field = "title", takes = TEXT },
  ["--solutions"] = { field = "solutions", value = true },
  ["--entries"] = { field = "entries", value = true },
  ["--givens"] = { field = "entries", value = false },
  ["--no-grades"] = { field = "grades", value = false },
  ["--timeout"] = { field = "timeout", takes = SECONDS },
  ["--threads"] = { field = "threads", takes = COUNT },
}

---@return string[]
local function option_names()
  local names = vim.tbl_keys(OPTIONS)
  table.sort(names)
  return names
end

---@param words string[] they are used up
---@return table? params
---@return string? problem
local function read_options(words)
  local params = {}
  while #words > 0 do
    local word = table.remove(words, 1)
    local name, joined = word:match("^(%-%-[^=]+)=(.*)$")
    local option = OPTIONS[name or word]
    if not option or (joined and not option.takes) then
      return nil, ("there is no option `%s`; the options are %s"):format(word, table.concat(option_names(), ", "))
    elseif option.takes then
      local value = joined or table.remove(words, 1)
      params[option.field] = value and option.takes.read(value)
      if not params[option.field] then
        return nil, ("`%s` needs %s"):format(name or word, option.takes.needs)
      end
    else
      params[option.field] = option.value
    end
  end
  return params
end

---@param call sudoku_lsp.Call
function M.run(call)
  local client, file = server.ready() and server.client(0), call.fargs[2]
  if not client then
    return
  elseif not file then
    return server.warn("name the file, as in :Sudoku print puzzles.pdf --per-page 4 --solutions")
  end
  local params, problem = read_options({ unpack(call.fargs, 3) })
  if not params then
    return server.warn(problem --[[@as string]])
  end
  params.textDocument = vim.lsp.util.make_text_document_params(0)
  params.file = vim.uri_from_fname(vim.fs.abspath(vim.fs.normalize(file)))
  ---@param failure lsp.ResponseError?
  ---@param answer { isWritten: boolean, messages: string[] }?
  local function tell(failure, answer)
    answer = answer or { isWritten = false, messages = { failure and failure.message } }
    local outcome = (answer.isWritten and "Wrote %s." or "%s was not written."):format(file)
    local level = answer.isWritten and vim.log.levels.INFO or vim.log.levels.WARN
    vim.notify(table.concat({ outcome, unpack(answer.messages) }, " "), level)
  end
  ---@diagnostic disable-next-line: param-type-mismatch
  client:request("sudoku/print", params, tell, 0)
end

---@param words string[] those before the one being typed, of which the first is the file
---@return string[]
function M.complete(words)
  local option = OPTIONS[words[#words]]
  if not option or not option.takes then
    return option_names()
  elseif option.field == "paper" then
    return server.choices("papers")
  end
  return option.field == "perPage" and server.choices("perPage") or {}
end

return M
