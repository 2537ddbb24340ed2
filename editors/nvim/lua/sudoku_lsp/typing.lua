--- Sends keys to the server, which knows whether they fall on a cell and what they do there.
local server = require("sudoku_lsp.server")

local M = {}

local TYPED = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYabcdefghijklmnopqrstuvwxy._-*? "
local MOVES = {
  ["<Tab>"] = "next",
  ["<S-Tab>"] = "previous",
  ["<M-Left>"] = "left",
  ["<M-Right>"] = "right",
  ["<M-Up>"] = "up",
  ["<M-Down>"] = "down",
}
--- A busy server must not hold up typing for longer.
local PATIENCE_MS = 500

---@alias sudoku_lsp.Key string|{ text: string }

--- Tells whether the key fell on a cell.
---@param key sudoku_lsp.Key
---@return boolean
local function press(key)
  local client, buffer = server.client(0), vim.api.nvim_get_current_buf()
  if not client or vim.fn.pumvisible() == 1 or vim.v.count > 0 then
    return false
  end
  local answer = server.ask(0, "key", { key = key }, PATIENCE_MS)
  if not answer then
    return false
  end
  vim.lsp.util.apply_text_edits(answer.edits, buffer, client.offset_encoding)
  vim.api.nvim_win_set_cursor(0, { answer.cursor.line + 1, server.byte(client, buffer, answer.cursor) })
  return true
end

--- Off a cell the key does what it did before, with the user's own mapping if there is one.
---@param buffer integer
---@param mode string
---@param keys string
---@param key sudoku_lsp.Key
local function map(buffer, mode, keys, key)
  local usual = ("<Plug>(sudoku-usual-%s)"):format((keys:gsub("[<>]", "")))
  local before = vim.fn.maparg(keys, mode, false, true)
  if before.desc == "Sudoku" then
    return
  elseif next(before) then
    local options = { buffer = buffer, expr = before.expr == 1, remap = before.noremap == 0 }
    options.replace_keycodes = before.replace_keycodes == 1
    vim.keymap.set(mode, usual, before.callback or (before.rhs:gsub("<SID>", ("<SNR>%d_"):format(before.sid))), options)
  else
    vim.keymap.set(mode, usual, keys, { buffer = buffer })
  end
  vim.keymap.set(mode, keys, function()
    if not press(key) then
      local count = mode == "n" and vim.v.count > 0 and tostring(vim.v.count) or ""
      vim.api.nvim_feedkeys(count .. vim.keycode(usual), "i", false)
    end
  end, { buffer = buffer, desc = "Sudoku" })
end

---@param buffer integer
function M.attach(buffer)
  vim.api.nvim_buf_call(buffer, function()
    for text in TYPED:gmatch(".") do
      map(buffer, "i", text == " " and "<Space>" or text, { text = text })
    end
    map(buffer, "i", "<BS>", "backspace")
    map(buffer, "i", "<Del>", "delete")
    map(buffer, "n", "x", "delete")
    for keys, key in pairs(MOVES) do
      map(buffer, "i", keys, key)
      map(buffer, "n", keys, key)
    end
  end)
end

return M
