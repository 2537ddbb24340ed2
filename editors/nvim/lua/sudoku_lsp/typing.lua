--- Sends keys to the server, which knows whether they fall on a cell and what they do there.
local guard = require("sudoku_lsp.guard")
local mappings = require("sudoku_lsp.mappings")
local messages = require("sudoku_lsp.messages")
local request = require("sudoku_lsp.request")
local server = require("sudoku_lsp.server")

local M = {}

local NAMES = { [" "] = "<Space>", ["<"] = "<lt>", ["|"] = "<Bar>", ["\\"] = "<Bslash>" }
local MOVES = {
  ["<Tab>"] = "next",
  ["<S-Tab>"] = "previous",
  ["<M-Left>"] = "left",
  ["<M-Right>"] = "right",
  ["<M-Up>"] = "up",
  ["<M-Down>"] = "down",
}

---@alias sudoku_lsp.Key string|{ text: string }|{ paste: string }

--- Tells whether the key has been dealt with.
---@param window integer
---@param question { key: sudoku_lsp.Key, selections: lsp.Range[]? }
---@param keeps_cursor boolean?
---@return boolean
local function send(window, question, keeps_cursor)
  local buffer = vim.fn.winbufnr(window)
  local client = server.await_if_starting(buffer)
  if not client then
    return false
  end
  local answer, is_unanswered = request.ask(window, "key", question)
  if answer then
    vim.lsp.util.apply_text_edits(answer.edits, buffer, client.offset_encoding)
    guard.accept(buffer)
    if not keeps_cursor then
      server.set_cursor(client, window, answer.cursor)
    end
  end
  -- A key that may be on a cell is dropped, since inserting it would shift the row.
  messages.notice(is_unanswered and server.silence or answer and answer.notice)
  return answer ~= nil or is_unanswered == true
end

---@return boolean
local function is_neovims_key()
  return vim.fn.pumvisible() == 1 or (vim.fn.mode() == "n" and vim.v.count > 0)
end

---@param key sudoku_lsp.Key
---@param keeps_cursor boolean?
---@return boolean
local function press(key, keeps_cursor)
  guard.settle()
  return not is_neovims_key() and send(vim.api.nvim_get_current_win(), { key = key }, keeps_cursor)
end

--- `r` replaces a cell and not a character, so that the pencil marks follow.
---@return boolean
local function replace()
  local is_in_grid = server.await_if_starting(vim.api.nvim_get_current_buf())
    and request.ask(vim.api.nvim_get_current_win(), "key", { key = "next" })
  if is_neovims_key() or not is_in_grid then
    return false
  end
  local is_typed, character = pcall(vim.fn.getcharstr)
  local is_text = is_typed and not character:find("^[%c\128]")
  if is_text and not press({ text = character }, true) then
    vim.api.nvim_feedkeys("r" .. character, "in", true)
  end
  return true
end

--- Text that was put in a row goes over its cells after all, and cells that were deleted from one are blanked.
---@param window integer
---@param refusal sudoku_lsp.Refusal
local function retry_on_cells(window, refusal)
  local buffer, change, text = vim.fn.winbufnr(window), refusal.change, refusal.text
  local client = server.client(buffer)
  if client and change and text and change.from[1] == change.old_end[1] then
    local line = vim.fn.getbufoneline(buffer, change.from[1] + 1)
    ---@param place integer[]
    ---@return lsp.Position
    local function position(place)
      return { line = place[1], character = vim.str_utfindex(line, client.offset_encoding, place[2], false) }
    end
    local selections = { { start = position(change.from), ["end"] = position(change.old_end) } }
    local is_put = change.from[2] == change.old_end[2]
      and text:find("^[^\n]*%S")
      and not (change.from[2] == 0 and text:find("\n$"))
    local key = text == "" and "delete" or is_put and { paste = text }
    if key and send(window, { key = key, selections = selections }) then
      return
    end
  end
  messages.notice(refusal.notice)
end

---@param mode string
---@param keys string
---@param key sudoku_lsp.Key
local function take(mode, keys, key)
  mappings.take(mode, keys, function()
    return press(key)
  end)
end

local function take_ascii()
  for byte = (" "):byte(), ("~"):byte() do
    local text = string.char(byte)
    take("i", NAMES[text] or text, { text = text })
  end
  take("i", "<BS>", "backspace")
  take("i", "<CR>", { text = "\n" })
end

---@param buffer integer
function M.attach(buffer)
  vim.api.nvim_buf_call(buffer, function()
    take_ascii()
    take("i", "<Del>", "delete")
    take("n", "x", "delete")
    mappings.take("n", "r", replace)
    for keys, key in pairs(MOVES) do
      take("i", keys, key)
      take("n", keys, key)
    end
    local group = vim.api.nvim_create_augroup("sudoku_lsp_typing_" .. buffer, {})
    mappings.take_non_ascii(group, function(text)
      return press({ text = text })
    end)
    guard.attach(buffer, group, retry_on_cells)
    -- Plugins that pair brackets tend to load at this event, and map over us.
    vim.api.nvim_create_autocmd("InsertEnter", { group = group, buffer = buffer, once = true, callback = take_ascii })
  end)
end

return M
