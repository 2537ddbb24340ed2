--- The subcommands that ask the server for code actions by kind. They hold no Sudoku logic.
local server = require("sudoku_lsp.server")

local M = {}

local KIND = "refactor.rewrite.sudoku."
local SIZES = { "4", "6", "8", "9", "10", "12", "14", "15", "16", "18", "20", "21", "22", "24", "25" }
local DIFFICULTIES = { "easy", "medium", "hard", "expert", "diabolical" }

---@alias sudoku_lsp.Call vim.api.keyset.create_user_command.command_args

---@class sudoku_lsp.Subcommand
---@field run fun(call: sudoku_lsp.Call)
---@field choices string[]? for its first word
---@field complete (fun(words: string[]): string[])? the choices after those words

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
function M.act(call, kind, filter)
  if server.ready() then
    vim.lsp.buf.code_action({
      context = { only = kind and { KIND .. kind }, diagnostics = {} },
      range = selection(call),
      filter = filter,
      apply = kind ~= nil,
    })
  end
end

--- Further words name a part of the kind.
---@param kind string
---@param choices string[]?
---@return sudoku_lsp.Subcommand
local function of_kind(kind, choices)
  return {
    choices = choices,
    run = function(call)
      M.act(call, table.concat({ kind, unpack(call.fargs, 2) }, "."))
    end,
  }
end

local function enter_sudoku_buffer()
  if vim.bo.filetype ~= "sudoku" then
    local is_unused = vim.api.nvim_buf_get_name(0) == "" and vim.bo.buftype == "" and vim.fn.wordcount().bytes == 0
    if not is_unused then
      vim.cmd.new()
    end
    vim.bo.filetype = "sudoku"
  end
end

--- The server knows which variants it can make, if it is running.
---@param words string[]
---@return string[]
local function variants(words)
  local window, kind, names = vim.b.sudoku_text_window or vim.api.nvim_get_current_win(), KIND .. "generate.variant", {}
  local buffer = vim.fn.winbufnr(window)
  local client = vim.deep_equal(words, { "variant" }) and buffer > 0 and server.client(buffer)
  if client then
    local params = vim.lsp.util.make_range_params(window, client.offset_encoding)
    params = vim.tbl_extend("error", params, { context = { only = { kind }, diagnostics = {} } })
    for _, action in ipairs((client:request_sync("textDocument/codeAction", params, nil, buffer) or {}).result or {}) do
      vim.list_extend(names, { action.kind:sub(#kind + 2):match(".+") })
    end
  end
  return names
end

--- The first action of a kind is the user's default.
---@param kind string
---@param choices string[]
---@return sudoku_lsp.Subcommand
local function inserter(kind, choices)
  ---@param call sudoku_lsp.Call
  local function run(call)
    local part = call.fargs[2] and call.fargs[2]:gsub("^(%d+)x%1$", "%1")
    if part == "variant" and vim.list_contains(choices, part) then
      enter_sudoku_buffer()
      return M.act(call, table.concat({ kind, unpack(call.fargs, 2) }, "."))
    elseif #call.fargs > 2 or (part and not vim.list_contains(choices, part)) then
      return server.warn("choose one of " .. table.concat(choices, ", "))
    end
    enter_sudoku_buffer()
    local seen = 0
    M.act(call, part and kind .. "." .. part:gsub("^%d+$", "%0x%0") or kind, function()
      seen = seen + 1
      return seen == 1
    end)
  end
  return { run = run, choices = choices, complete = variants }
end

---@type table<string, sudoku_lsp.Subcommand>
M.subcommands = {
  fill = of_kind("fill"),
  solve = of_kind("solve"),
  hint = of_kind("hint"),
  step = of_kind("step", { "back", "another", "copy", "picture" }),
  check = of_kind("check"),
  explain = of_kind("explain"),
  lock = {
    run = function(call)
      M.act(call, "lock")
      -- A digit that overtook the lock would become a clue.
      require("sudoku_lsp.request").await_actions(0)
    end,
  },
  unlock = of_kind("unlock"),
  reset = of_kind("reset"),
  marks = of_kind("marks", { "add", "addAll", "toggle", "clear", "clearAll", "prune" }),
  clue = of_kind("clue", { "add", "differences", "clash", "redundant", "minimize" }),
  transform = of_kind("transform", { "rotate", "mirror", "flip", "relabel" }),
  convert = of_kind("convert", { "grid", "compact", "line", "csv", "candidates", "json" }),
  link = of_kind("link", { "copy", "open" }),
  new = inserter("generate", vim.iter({ SIZES, DIFFICULTIES, { "variant" } }):flatten():totable()),
  empty = inserter("generate.empty", SIZES),
}

return M
