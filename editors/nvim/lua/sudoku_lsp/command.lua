--- The `:Sudoku` command. It asks the server for code actions by kind, and holds no Sudoku logic.
local server = require("sudoku_lsp.server")

local M = {}

local KIND = "refactor.rewrite.sudoku."
local SIZES = { "4", "6", "8", "9", "10", "12", "14", "15", "16", "18", "20", "21", "22", "24", "25" }
local LAYOUTS = { "grid", "compact", "line", "csv", "candidates", "json" }

---@alias sudoku_lsp.Call vim.api.keyset.create_user_command.command_args

---@param message string
local function warn(message)
  vim.notify("Sudoku: " .. message, vim.log.levels.WARN)
end

--- The visual selection that the command was called on, or else the lines of its range.
---@param call sudoku_lsp.Call
---@return { start: integer[], end: integer[] }?
local function selection(call)
  if call.range == 0 then
    return nil
  end
  local first, last = vim.api.nvim_buf_get_mark(0, "<"), vim.api.nvim_buf_get_mark(0, ">")
  if vim.fn.visualmode() == "V" or first[1] ~= call.line1 or last[1] ~= call.line2 then
    first, last = { call.line1, 0 }, { call.line2, vim.v.maxcol }
  end
  last[2] = math.min(last[2], math.max(#vim.fn.getline(last[1]) - 1, 0))
  return { start = first, ["end"] = last }
end

--- Applies the one action of a kind, or lets the user choose among several.
---@param call sudoku_lsp.Call
---@param kind string?
---@param filter? fun(action: lsp.CodeAction|lsp.Command): boolean
local function act(call, kind, filter)
  if vim.bo.filetype ~= "sudoku" then
    return warn("this is not a Sudoku buffer; try :Sudoku new")
  end
  local problem = server.problem()
  if problem or not server.await(0) then
    return warn(problem or "the server did not start; see :checkhealth sudoku_lsp")
  end
  vim.lsp.buf.code_action({
    context = { only = kind and { KIND .. kind }, diagnostics = {} },
    range = selection(call),
    filter = filter,
    apply = kind ~= nil,
  })
end

--- The first action of a kind is the user's default size.
---@param kind string
---@return fun(call: sudoku_lsp.Call)
local function inserter(kind)
  return function(call)
    local size = call.fargs[2] and call.fargs[2]:gsub("^(%d+)x%1$", "%1")
    if size and not vim.list_contains(SIZES, size) then
      return warn("the sizes are " .. table.concat(SIZES, ", "))
    end
    if vim.bo.filetype ~= "sudoku" then
      local is_unused = vim.api.nvim_buf_get_name(0) == "" and vim.bo.buftype == "" and vim.fn.wordcount().bytes == 0
      if not is_unused then
        vim.cmd.new()
      end
      vim.bo.filetype = "sudoku"
    end
    local seen = 0
    act(call, size and ("%s.%sx%s"):format(kind, size, size) or kind, function()
      seen = seen + 1
      return seen == 1
    end)
  end
end

local function cancel()
  for _, client in ipairs(vim.lsp.get_clients({ name = server.name })) do
    for _, token in ipairs(require("sudoku_lsp.display").running_tokens()) do
      client:notify("window/workDoneProgress/cancel", { token = token })
    end
  end
end

---@type table<string, fun(call: sudoku_lsp.Call)>
local SUBCOMMANDS = {
  fill = function(call)
    act(call, "fill")
  end,
  solve = function(call)
    act(call, "solve")
  end,
  convert = function(call)
    act(call, call.fargs[2] and "convert." .. call.fargs[2] or "convert")
  end,
  new = inserter("generate"),
  empty = inserter("generate.empty"),
  cancel = cancel,
  restart = server.restart,
  log = function()
    vim.cmd.split(vim.fn.fnameescape(vim.lsp.log.get_filename()))
  end,
}

---@return string[]
local function names()
  local all = vim.tbl_keys(SUBCOMMANDS)
  table.sort(all)
  return all
end

---@param call sudoku_lsp.Call
function M.run(call)
  local name = call.fargs[1]
  if name == nil then
    act(call, nil)
  elseif SUBCOMMANDS[name] then
    SUBCOMMANDS[name](call)
  else
    warn(("there is no `%s`; the commands are %s"):format(name, table.concat(names(), ", ")))
  end
end

---@param lead string the word being completed
---@param line string the command line up to the cursor
---@return string[]
function M.complete(lead, line)
  local words = vim.split(line:match("Su%a*%s+(.*)") or "", "%s+")
  local takes_size = #words == 2 and (words[1] == "new" or words[1] == "empty")
  local choices = #words == 1 and names() or takes_size and SIZES or #words == 2 and words[1] == "convert" and LAYOUTS or {}
  return vim.tbl_filter(function(choice)
    return vim.startswith(choice, lead)
  end, choices)
end

return M
