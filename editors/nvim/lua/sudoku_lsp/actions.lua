--- The subcommands that ask the server for code actions by kind. They hold no Sudoku logic.
local menu = require("sudoku_lsp.menu")
local server = require("sudoku_lsp.server")

local M = {}

local KIND = "refactor.rewrite.sudoku."
local LISTING_MS = 5000

---@alias sudoku_lsp.Call vim.api.keyset.create_user_command.command_args

---@class sudoku_lsp.Subcommand
---@field run fun(call: sudoku_lsp.Call)
---@field choices string[]? for its first word
---@field complete (fun(words: string[]): string[])? the choices after those words

--- The visual selection that the command was called on, or else the lines of its range. Lines count from 1.
---@param call sudoku_lsp.Call
---@return integer[]? first
---@return integer[]? last
local function selection(call)
  local mode = vim.fn.mode()
  -- A mapping with <Cmd> stays in Visual mode, and has no range.
  if call.range == 0 and (mode == "v" or mode == "V") then
    local lines = vim.fn.getregionpos(vim.fn.getpos("v"), vim.fn.getpos("."), { type = mode, exclusive = false })
    local first, last = lines[1][1], lines[#lines][2]
    return { first[2], math.max(first[3] - 1, 0) }, { last[2], math.max(last[3] - 1, 0) }
  elseif call.range == 0 then
    return nil
  end
  local first, last = vim.api.nvim_buf_get_mark(0, "<"), vim.api.nvim_buf_get_mark(0, ">")
  if vim.fn.visualmode() == "V" or first[1] ~= call.line1 or last[1] ~= call.line2 then
    first, last = { call.line1, 0 }, { call.line2, vim.v.maxcol }
  end
  last[2] = math.min(last[2], math.max(#vim.fn.getline(last[1]) - 1, 0))
  return first, last
end

---@param place { textDocument: lsp.TextDocumentIdentifier, range: lsp.Range }
---@param kind string?
---@return lsp.CodeActionParams
local function question(place, kind)
  local invoked = vim.lsp.protocol.CodeActionTriggerKind.Invoked
  local context = { only = kind and { KIND .. kind }, diagnostics = {}, triggerKind = invoked }
  return { textDocument = place.textDocument, range = place.range, context = context }
end

--- Applies the one action of a kind, or lets the user choose among several.
---@param call sudoku_lsp.Call
---@param kind string?
---@param takes_first boolean?
function M.act(call, kind, takes_first)
  local client = server.ready() and server.client(0)
  if client then
    local first, last = selection(call)
    local place = first and vim.lsp.util.make_given_range_params(first, last, 0, client.offset_encoding)
      or vim.lsp.util.make_range_params(0, client.offset_encoding)
    menu.offer(client, question(place, kind), takes_first)
  end
end

--- Further words name a part of the kind.
---@param kind string
---@param choices string[]?
---@param complete (fun(words: string[]): string[])?
---@return sudoku_lsp.Subcommand
local function of_kind(kind, choices, complete)
  return {
    choices = choices,
    complete = complete,
    run = function(call)
      M.act(call, table.concat({ kind, unpack(call.fargs, 2) }, "."))
    end,
  }
end

--- A digit that overtook the lock would become a clue, and one that overtook a move would go in another puzzle.
---@param kind string
---@return sudoku_lsp.Subcommand
local function awaited(kind)
  return {
    run = function(call)
      M.act(call, kind)
      require("sudoku_lsp.request").await_actions(0)
    end,
  }
end

--- The actions of a kind at the cursor of a window, if the server is running.
---@param window integer
---@param kind string
---@return lsp.CodeAction[]
local function listed(window, kind)
  local buffer = vim.fn.winbufnr(window)
  local client = buffer > 0 and server.client(buffer)
  if not client then
    return {}
  end
  local params = question(vim.lsp.util.make_range_params(window, client.offset_encoding), kind)
  return (client:request_sync("textDocument/codeAction", params, LISTING_MS, buffer) or {}).result or {}
end

--- Markdown has room for a puzzle only in a fence.
---@return boolean
local function has_room()
  return vim.bo.filetype == "sudoku"
    or server.has_fences(0) and server.ready() and #listed(vim.api.nvim_get_current_win(), "generate") > 0
end

local function enter_sudoku_buffer()
  if not has_room() then
    local is_unused = vim.api.nvim_buf_get_name(0) == "" and vim.bo.buftype == "" and vim.fn.wordcount().bytes == 0
    if not is_unused then
      vim.cmd.new()
    end
    vim.bo.filetype = "sudoku"
  end
end

--- The server knows which variants it can make.
---@param words string[]
---@return string[]
local function variants(words)
  local window, kind, names = vim.b.sudoku_text_window or vim.api.nvim_get_current_win(), "generate.variant", {}
  for _, action in ipairs(vim.deep_equal(words, { "variant" }) and listed(window, kind) or {}) do
    vim.list_extend(names, { action.kind:sub(#KIND + #kind + 2):match(".+") })
  end
  return names
end

---@param words string[]
---@return string[]
local function pattern_goals(words)
  return vim.deep_equal(words, { "pattern" }) and { "unique", unpack(server.choices("difficulties")) } or {}
end

---@return string[]
local function sizes()
  return server.choices("sizes")
end

---@return string[]
local function kinds_of_puzzle()
  return vim.iter({ sizes(), server.choices("difficulties"), { "variant" } }):flatten():totable()
end

--- The first action of a kind is the user's default.
---@param kind string
---@param list_choices fun(): string[]
---@return sudoku_lsp.Subcommand
local function inserter(kind, list_choices)
  ---@param call sudoku_lsp.Call
  local function run(call)
    local part = call.fargs[2] and call.fargs[2]:gsub("^(%d+)x%1$", "%1")
    local choices = part and list_choices() or {}
    if part and #sizes() == 0 then
      return server.warn(server.problem() or server.silence)
    elseif part == "variant" and vim.list_contains(choices, part) then
      enter_sudoku_buffer()
      return M.act(call, table.concat({ kind, unpack(call.fargs, 2) }, "."))
    elseif #call.fargs > 2 or (part and not vim.list_contains(choices, part)) then
      return server.warn("choose one of " .. table.concat(choices, ", "))
    end
    enter_sudoku_buffer()
    M.act(call, part and kind .. "." .. part:gsub("^%d+$", "%0x%0") or kind, true)
  end
  ---@param words string[]
  ---@return string[]
  local function complete(words)
    return #words == 0 and list_choices() or variants(words)
  end
  return { run = run, complete = complete }
end

---@param words string[]
---@return string[]
local function techniques(words)
  return #words == 0 and server.choices("techniques") or {}
end

--- Without a technique, the user chooses from the list.
---@param call sudoku_lsp.Call
local function practise(call)
  local technique, choices = call.fargs[2], techniques({})
  if #choices == 0 then
    return server.warn(server.problem() or server.silence)
  elseif #call.fargs > 2 or (technique and not vim.list_contains(choices, technique)) then
    return server.warn("choose one of " .. table.concat(choices, ", "))
  end
  enter_sudoku_buffer()
  M.act(call, table.concat({ "generate.practice", technique }, "."))
end

---@type table<string, sudoku_lsp.Subcommand>
M.subcommands = {
  fill = of_kind("fill"),
  solve = of_kind("solve"),
  hint = of_kind("hint"),
  step = of_kind("step", { "back", "another", "copy", "picture", "close" }),
  check = of_kind("check"),
  explain = of_kind("explain", { "all" }),
  lock = awaited("lock"),
  next = awaited("go.next"),
  previous = awaited("go.previous"),
  unlock = of_kind("unlock"),
  reset = of_kind("reset"),
  marks = of_kind("marks", { "add", "addAll", "toggle", "clear", "clearAll", "prune" }),
  clue = of_kind("clue", { "add", "differences", "clash", "redundant", "minimize", "pattern" }, pattern_goals),
  transform = of_kind("transform", { "rotate", "mirror", "flip", "relabel" }),
  convert = of_kind("convert", { "grid", "compact", "line", "csv", "candidates", "json" }),
  link = of_kind("link", { "copy", "page", "open" }),
  new = inserter("generate", kinds_of_puzzle),
  practice = { run = practise, complete = techniques },
  empty = inserter("generate.empty", sizes),
}

return M
