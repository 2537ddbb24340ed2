--- `:Sudoku rule`: draws a rule on some cells or removes one, from a board or from the text.
local messages = require("sudoku_lsp.messages")
local request = require("sudoku_lsp.request")
local server = require("sudoku_lsp.server")

local M = {}

--- What a rule is to be drawn on, or removed from.
---@class sudoku_lsp.Target
---@field window integer of the text
---@field board sudoku_lsp.Board
---@field cells integer[] in the order of picking
---@field rule string? the name of the one that is selected
---@field on_edit fun()?

---@param target sudoku_lsp.Target
---@param wish { add: { text: string, cells: integer[] }?, remove: string? }
local function send(target, wish)
  local answer = request.ask(target.window, "rule", wish)
  local buffer = vim.fn.winbufnr(target.window)
  local client = buffer > 0 and server.client(buffer)
  if not (answer and client) then
    return messages.notice(server.silence)
  elseif answer.edits[1] then
    -- Setting the option ends the undo step, so that typed-ahead commands do not share one.
    vim.bo[buffer].undolevels = vim.bo[buffer].undolevels
    vim.lsp.util.apply_text_edits(answer.edits, buffer, client.offset_encoding)
    vim.bo[buffer].undolevels = vim.bo[buffer].undolevels
    if target.on_edit then
      target.on_edit()
    end
  end
  local overlap = answer.overlapped and ("It overlaps %s."):format(table.concat(answer.overlapped, " and "))
  local notice = answer.notice or overlap or wish.remove and ("Removed %s."):format(wish.remove)
  if notice then
    messages.show({ type = vim.lsp.protocol.MessageType[answer.edits[1] and "Info" or "Warning"], message = notice })
  end
end

--- The names of the rules that have any of the cells.
---@param board sudoku_lsp.Board
---@param cells integer[]
---@return string[]
function M.on_cells(board, cells)
  local names = {}
  for _, rule in ipairs(board.rules) do
    local is_on = vim.iter(rule.cells):any(function(cell)
      return vim.list_contains(cells, cell)
    end)
    vim.list_extend(names, { is_on and rule.name or nil })
  end
  return names
end

--- Those for the whole grid first.
---@param board sudoku_lsp.Board
---@return string[]
local function all_names(board)
  local names = {}
  for _, word in ipairs(board.words or {}) do
    vim.list_extend(names, { word.isOn and word.word or nil })
  end
  for _, rule in ipairs(board.rules) do
    vim.list_extend(names, { not vim.list_contains(names, rule.name) and rule.name or nil })
  end
  return names
end

--- The selected rule, or else the only one on the cells. Otherwise the user chooses.
---@param target sudoku_lsp.Target
function M.remove(target)
  local here = target.rule and { target.rule } or M.on_cells(target.board, target.cells)
  local names = here[1] and here or all_names(target.board)
  if #here == 1 or (target.board.isLocked and names[1]) then
    return send(target, { remove = names[1] })
  elseif not names[1] then
    return server.warn("this puzzle has no rule to remove")
  end
  vim.ui.select(names, { prompt = "Remove which rule?" }, function(name)
    if name then
      send(target, { remove = name })
    end
  end)
end

---@param board sudoku_lsp.Board
---@return string[]
local function first_words(board)
  local words = {}
  for _, kind in ipairs(board.kinds or {}) do
    table.insert(words, kind.key)
  end
  for _, word in ipairs(board.words or {}) do
    table.insert(words, word.word)
  end
  return vim.list_extend(words, { "remove" })
end

--- Whether it is one that is drawn on cells.
---@param board sudoku_lsp.Board
---@param word string?
---@return boolean
function M.is_kind(board, word)
  return vim.iter(board.kinds or {}):any(function(kind)
    return kind.key == word
  end)
end

--- A board fills in the last kind, and another that is typed after it takes its place.
---@param board sudoku_lsp.Board
---@param words string[]
---@return string[]
function M.without_first_kind(board, words)
  local is_replaced = M.is_kind(board, words[1]) and vim.list_contains(first_words(board), words[2])
  return is_replaced and vim.list_slice(words, 2) or words
end

---@param target sudoku_lsp.Target
---@param words string[] what follows `:Sudoku rule`
function M.apply(target, words)
  if words[1] ~= "remove" then
    send(target, { add = { text = table.concat(words, " "), cells = target.cells } })
  elseif words[2] then
    send(target, { remove = table.concat(words, " ", 2) })
  else
    M.remove(target)
  end
end

--- The bytes that the command's range has in each line, and whether it was selected upwards and leftwards.
---@param call sudoku_lsp.Call
---@return table<integer, integer[]?> by line, all counting from 1
---@return boolean
---@return boolean
local function region(call)
  local from, to, mode = vim.fn.getpos("."), vim.fn.getpos("."), "v"
  if call.range > 0 and vim.fn.line("'<") == call.line1 and vim.fn.line("'>") == call.line2 then
    -- The marks do not say at which end the selection began.
    vim.cmd("normal! gv")
    from, to, mode = vim.fn.getpos("v"), vim.fn.getpos("."), vim.fn.mode()
    vim.cmd("normal! " .. vim.keycode("<Esc>"))
  elseif call.range > 0 then
    from, to, mode = { 0, call.line1, 1, 0 }, { 0, call.line2, 1, 0 }, "V"
  end
  local bytes = {}
  for _, ends in ipairs(vim.fn.getregionpos(from, to, { type = mode })) do
    bytes[ends[1][2]] = { ends[1][3], ends[2][3] }
  end
  local is_upwards = to[2] < from[2]
  return bytes, is_upwards, mode ~= "V" and to[3] < from[3] or (mode == "v" and is_upwards)
end

--- In the text, on the selected cells or the cursor's. They run from where the selection began.
---@param call sudoku_lsp.Call
function M.run(call)
  if not server.ready() then
    return
  end
  local window, bytes, is_upwards, is_leftwards = vim.api.nvim_get_current_win(), region(call)
  local answer, client = request.ask(window, "board"), server.client(0)
  if not (answer and answer.board and client) then
    return messages.notice(answer and answer.problem or server.silence)
  end
  local cells, starts = {}, answer.starts
  for index, start in ipairs(starts) do
    local range, byte = bytes[start.line + 1], server.byte(client, 0, start) + 1
    vim.list_extend(cells, { range and range[1] <= byte and byte <= range[2] and index - 1 or nil })
  end
  table.sort(cells, function(a, b)
    local is_backwards = is_upwards
    if starts[a + 1].line == starts[b + 1].line then
      is_backwards = is_leftwards
    end
    return a ~= b and (a < b) ~= is_backwards
  end)
  M.apply({ window = window, board = answer.board, cells = cells }, { unpack(call.fargs, 2) })
end

--- The kinds come from the server. After `remove`, each name is completed word by word.
---@param words string[] those before the one being typed
---@return string[]
function M.complete(words)
  local answer = request.ask(vim.b.sudoku_text_window or vim.api.nvim_get_current_win(), "board")
  local board, choices = answer and answer.board, {}
  local is_on_board = vim.b.sudoku_rule ~= nil
  words = board and is_on_board and M.without_first_kind(board, words) or words
  if board and (not words[1] or (is_on_board and not words[2] and M.is_kind(board, words[1]))) then
    return first_words(board)
  elseif board and words[1] == "remove" then
    local typed = table.concat(words, " ") .. " "
    for _, name in ipairs(all_names(board)) do
      local whole = "remove " .. name
      vim.list_extend(choices, { vim.startswith(whole, typed) and whole:sub(#typed + 1) or nil })
    end
  end
  return choices
end

return M
