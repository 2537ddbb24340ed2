--- Makes the commands that write a board write its text.
local M = {}

--- `:update`, `:x` and `ZZ` write only a modified buffer. Out of focus the board is never that, so it holds up nothing.
---@param board integer
---@param text integer
function M.mirror(board, text)
  if vim.api.nvim_buf_is_valid(board) then
    vim.bo[board].modified = vim.b[board].sudoku_has_focus == true and vim.fn.getbufvar(text, "&modified") == 1
  end
end

---@param text integer
---@param file string? another file than its own
local function write(text, file)
  local failure = "the puzzle is closed"
  if vim.api.nvim_buf_is_loaded(text) then
    failure = vim.api.nvim_buf_call(text, function()
      local command = { args = { file }, bang = vim.v.cmdbang == 1, magic = { file = false } }
      local is_written, cause = pcall(vim.cmd.write, command)
      return not is_written and (tostring(cause):match("E%d+:.*") or cause) or nil
    end)
  end
  if failure then
    vim.notify("Sudoku: " .. failure, vim.log.levels.ERROR)
  end
end

---@param board integer
---@param text integer
---@param group integer
function M.attach(board, text, group)
  local name = ("sudoku://board/%d"):format(board)
  vim.api.nvim_buf_set_name(board, name)
  -- With "wipe", a modified board could not be closed or replaced.
  vim.bo[board].buftype, vim.bo[board].bufhidden = "acwrite", "hide"
  ---@param events string|string[]
  ---@param buffer integer
  ---@param callback fun(event: vim.api.keyset.create_autocmd.callback_args)
  local function on(events, buffer, callback)
    vim.api.nvim_create_autocmd(events, { group = group, buffer = buffer, nested = true, callback = callback })
  end
  local function mirror()
    M.mirror(board, text)
  end
  on("BufWriteCmd", board, function(event)
    write(text, event.match ~= name and event.match or nil)
    -- If the text is still modified, Neovim takes the write for failed, and `:wq` stays.
    mirror()
  end)
  -- The current buffer does not tell, since a board runs its commands in the text's window.
  vim.b[board].sudoku_has_focus = true
  on({ "BufEnter", "BufLeave" }, board, function(event)
    vim.b[board].sudoku_has_focus = event.event == "BufEnter"
    mirror()
  end)
  on("BufWritePost", text, mirror)
  on("QuitPre", board, function()
    vim.bo[board].modified = false
    -- The quit may be refused.
    vim.schedule(mirror)
  end)
  on("CmdlineEnter", board, mirror)
end

return M
