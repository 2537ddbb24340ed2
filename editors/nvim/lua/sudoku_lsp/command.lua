--- The `:Sudoku` command.
local actions = require("sudoku_lsp.actions")
local printing = require("sudoku_lsp.printing")
local rules = require("sudoku_lsp.rules")
local server = require("sudoku_lsp.server")

local M = {}

local function cancel()
  for _, client in ipairs(server.clients()) do
    for _, token in ipairs(require("sudoku_lsp.progress").tokens()) do
      client:notify("window/workDoneProgress/cancel", { token = token })
    end
  end
end

local function restart()
  server.restart()
  require("sudoku_lsp.markdown").follow_all()
end

---@type table<string, sudoku_lsp.Subcommand>
local SUBCOMMANDS = vim.tbl_extend("error", actions.subcommands, {
  board = {
    run = function()
      require("sudoku_lsp.board").open()
    end,
  },
  rule = { run = rules.run, complete = rules.complete },
  print = { run = printing.run, complete = printing.complete },
  cancel = { run = cancel },
  restart = { run = restart },
  log = {
    run = function()
      vim.cmd.split(vim.fn.fnameescape(vim.lsp.log.get_filename()))
    end,
  },
})

---@return string[]
local function names()
  local all = vim.tbl_keys(SUBCOMMANDS)
  table.sort(all)
  return all
end

---@param call sudoku_lsp.Call
local function dispatch(call)
  local name = call.fargs[1]
  if name == nil then
    actions.act(call, nil)
  elseif SUBCOMMANDS[name] then
    SUBCOMMANDS[name].run(call)
  else
    server.warn(("there is no `%s`; the commands are %s"):format(name, table.concat(names(), ", ")))
  end
end

--- Typed on a board or under a hint, a command is about the selected cell of its text.
---@param call sudoku_lsp.Call
function M.run(call)
  -- Each of these goes on from the one before, so it must not overtake that.
  if vim.list_contains({ "hint", "step", "check" }, call.fargs[1]) then
    require("sudoku_lsp.request").await_actions(vim.fn.winbufnr(vim.b.sudoku_text_window or 0))
  end
  if call.fargs[1] == "rule" and vim.b.sudoku_rule then
    return vim.b.sudoku_rule({ unpack(call.fargs, 2) })
  end
  local text_window = vim.b.sudoku_point_at_selected and vim.b.sudoku_point_at_selected()
  if not text_window then
    return dispatch(call)
  end
  call.range = 0
  vim.api.nvim_win_call(text_window, function()
    dispatch(call)
  end)
end

---@param lead string the word being completed
---@param line string the command line up to the cursor
---@return string[]
function M.complete(lead, line)
  local words = vim.split(line:match("Su%a*%s+(.*)") or "", "%s+")
  if #words == 2 and words[1] == "print" then
    return vim.fn.getcompletion(lead, "file")
  end
  local subcommand = SUBCOMMANDS[words[1]] or {}
  local choices = #words == 1 and names()
    or #words == 2 and subcommand.choices
    or subcommand.complete and subcommand.complete({ unpack(words, 2, #words - 1) })
    or {}
  return vim.tbl_filter(function(choice)
    return vim.startswith(choice, lead)
  end, choices)
end

return M
