--- Takes a key in a buffer, and hands it back to the user's own mapping whenever it is not wanted.
local M = {}

local DESCRIPTION = "Sudoku"
local namespace = vim.api.nvim_create_namespace("sudoku_lsp.mappings")

--- What was typed ahead of a Normal mode key, and has been used up by its mapping.
---@return string
local function prefix()
  local mode = vim.fn.mode(true)
  if not vim.startswith(mode, "n") then
    return ""
  end
  return (vim.startswith(mode, "ni") and vim.keycode("<C-o>") or "")
    .. (vim.v.register ~= '"' and '"' .. vim.v.register or "")
    .. (vim.v.count > 0 and vim.v.count or "")
end

--- Types the key again with our mapping out of the way. Imitating it would lose abbreviations and recursive mappings.
---@param mode string
---@param keys string
---@param before table the mapping that ours replaced
local function hand_back(mode, keys, before)
  local buffer, ours, ahead = vim.api.nvim_get_current_buf(), vim.fn.maparg(keys, mode, false, true), prefix()
  if before.buffer == 1 then
    vim.fn.mapset(mode, false, before)
  else
    vim.keymap.del(mode, keys, { buffer = buffer })
  end
  local to_come = #ahead + 1
  vim.on_key(function()
    to_come = to_come - 1
    if to_come == 0 then
      vim.on_key(nil, namespace)
      vim.api.nvim_buf_call(buffer, function()
        vim.fn.mapset(mode, false, ours)
      end)
    end
  end, namespace)
  -- <Ignore> spares a second wait for the rest of a longer mapping, such as `jk`.
  vim.api.nvim_feedkeys(ahead .. vim.keycode(keys .. "<Ignore>"), "i", false)
end

--- Maps a key in the current buffer.
---@param mode string
---@param keys string
---@param use fun(): boolean tells whether the key was wanted
function M.take(mode, keys, use)
  local before = vim.fn.maparg(keys, mode, false, true)
  if before.desc ~= DESCRIPTION then
    vim.keymap.set(mode, keys, function()
      if not use() then
        hand_back(mode, keys, before)
      end
    end, { buffer = true, desc = DESCRIPTION })
  end
end

--- Whether the latest key came from the keyboard, and not from a register, a repeat or a plugin.
local is_typed = false

--- Takes the characters past ASCII in the current buffer's Insert mode, which are too many to map.
---@param group integer
---@param use fun(character: string): boolean tells whether the character was wanted
function M.take_non_ascii(group, use)
  local plug, character = "<Plug>(sudoku-character)", ""
  vim.on_key(function(_, typed)
    is_typed = typed ~= ""
  end, vim.api.nvim_create_namespace("sudoku_lsp.typed"))
  vim.keymap.set("i", plug, function()
    if not use(character) then
      vim.api.nvim_feedkeys(character, "in", true)
    end
  end, { buffer = true })
  vim.api.nvim_create_autocmd("InsertCharPre", {
    group = group,
    buffer = 0,
    callback = function()
      -- The text is locked during this event, so the work is left to a mapping.
      if is_typed and #vim.v.char > 1 then
        character, vim.v.char = vim.v.char, ""
        vim.api.nvim_feedkeys(vim.keycode(plug), "i", false)
      end
    end,
  })
end

return M
