--- Sends keys to the server, which knows whether they fall on a cell and what they do there.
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

---@alias sudoku_lsp.Key string|{ text: string }

--- Tells whether the key has been dealt with.
---@param key sudoku_lsp.Key
---@return boolean
local function press(key)
  if vim.fn.pumvisible() == 1 or (vim.fn.mode() == "n" and vim.v.count > 0) then
    return false
  end
  local buffer, window = vim.api.nvim_get_current_buf(), vim.api.nvim_get_current_win()
  local client = server.await_if_starting(buffer)
  if not client then
    return false
  end
  local answer, is_unanswered = request.ask(window, "key", { key = key })
  if answer then
    vim.lsp.util.apply_text_edits(answer.edits, buffer, client.offset_encoding)
    server.set_cursor(client, window, answer.cursor)
  end
  -- A key that may be on a cell is dropped, since inserting it would shift the row.
  messages.notice(is_unanswered and server.silence or answer and answer.notice)
  return answer ~= nil or is_unanswered == true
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
end

---@param buffer integer
function M.attach(buffer)
  vim.api.nvim_buf_call(buffer, function()
    take_ascii()
    take("i", "<Del>", "delete")
    take("n", "x", "delete")
    for keys, key in pairs(MOVES) do
      take("i", keys, key)
      take("n", keys, key)
    end
    local group = vim.api.nvim_create_augroup("sudoku_lsp_typing_" .. buffer, {})
    mappings.take_non_ascii(group, function(text)
      return press({ text = text })
    end)
    -- Plugins that pair brackets tend to load at this event, and map over us.
    vim.api.nvim_create_autocmd("InsertEnter", { group = group, buffer = buffer, once = true, callback = take_ascii })
  end)
end

return M
