--- Shows the server's messages without a hit-enter prompt.
local server = require("sudoku_lsp.server")

local M = {}

--- The rows around the cursor that a message leaves clear, for the tallest cell of a board.
local MARGIN = 2

---@type integer?
local window
local is_notice = false

function M.close()
  if window and vim.api.nvim_win_is_valid(window) then
    -- This fails in the command-line window.
    pcall(vim.api.nvim_win_close, window, true)
  end
end

--- At the bottom, unless it would hide the cursor there.
---@param height integer
---@return vim.api.keyset.win_config
local function place(height)
  local top = vim.o.lines - vim.o.cmdheight - 1 - (height + 2)
  local cursor = vim.fn.win_screenpos(0)[1] + vim.fn.winline() - (vim.wo.winbar == "" and 1 or 0)
  return { relative = "editor", row = cursor + MARGIN > top and 0 or top, col = 0, height = height }
end

--- A window of its own lets the grid be read and edited beside the message.
---@param message string
---@param closing_events string[]
local function float(message, closing_events)
  M.close()
  local buffer = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_lines(buffer, 0, -1, true, vim.split(message, "\n"))
  vim.bo[buffer].bufhidden = "wipe"
  local look = { width = math.max(vim.o.columns - 2, 1), style = "minimal", border = "rounded" }
  local opened = vim.api.nvim_open_win(buffer, false, vim.tbl_extend("error", place(1), look))
  window, is_notice = opened, false
  vim.wo[opened].wrap, vim.wo[opened].linebreak = true, true
  local height = math.min(vim.api.nvim_win_text_height(opened, {}).all, math.floor(vim.o.lines / 2))
  local function avoid_cursor()
    if not vim.api.nvim_win_is_valid(opened) then
      return true
    elseif vim.api.nvim_get_current_win() ~= opened then
      vim.api.nvim_win_set_config(opened, place(height))
    end
  end
  avoid_cursor()
  local group = vim.api.nvim_create_augroup("sudoku_lsp_message", {})
  vim.api.nvim_create_autocmd("CursorMoved", { group = group, callback = avoid_cursor })
  vim.api.nvim_create_autocmd(closing_events, { group = group, once = true, callback = M.close })
end

---@param message string
---@return boolean
function M.fits_command_line(message)
  -- In Insert mode, 'showmode' would write over it.
  return vim.o.cmdheight > 0
    and not vim.fn.mode():find("[iR]")
    and not message:find("\n")
    and vim.fn.strdisplaywidth(message) <= vim.v.echospace
end

--- Takes away the last message, wherever it is.
function M.clear()
  M.close()
  vim.api.nvim_echo({ { "" } }, false, {})
end

--- Shows a message until the next one, or the next command.
---@param shown lsp.ShowMessageParams
function M.show(shown)
  M.close()
  local is_warning = shown.type <= vim.lsp.protocol.MessageType.Warning
  if is_warning and M.fits_command_line("Sudoku: " .. shown.message) then
    server.warn(shown.message)
  elseif M.fits_command_line(shown.message) then
    vim.api.nvim_echo({ { shown.message } }, true, {})
  else
    M.clear()
    float(shown.message, { "InsertEnter", "CmdlineEnter" })
  end
end

--- Says what became of a key, until the next key's notice or lack of one.
---@param notice string?
function M.notice(notice)
  if notice then
    float(notice, { "ModeChanged", "WinLeave" })
    is_notice = true
  elseif is_notice then
    M.close()
  end
end

return M
