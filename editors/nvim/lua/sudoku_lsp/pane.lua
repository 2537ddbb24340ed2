--- The window with the words of a hint. It is a split, so it covers nothing, and takes only what the puzzle can spare.
local steps = require("sudoku_lsp.steps")

local M = {}

---@class sudoku_lsp.Words
---@field message string
---@field hint sudoku_lsp.Hint?
---@field legend sudoku_lsp.Piece[]

--- What has to stay in view in the text's window.
---@class sudoku_lsp.Extent
---@field first integer a line, from 1
---@field last integer
---@field width integer

local EASY_WIDTH, LEAST_WIDTH, MOST_WIDTH, LEAST_HEIGHT = 32, 20, 80, 3
local namespace = vim.api.nvim_create_namespace("sudoku_lsp.pane")

---@type integer?
local window

---@return integer?
local function open_window()
  return window
      and vim.api.nvim_win_is_valid(window)
      and vim.bo[vim.fn.winbufnr(window)].filetype == "sudokuhint"
      and window
    or nil
end

---@return boolean
function M.is_open()
  return open_window() ~= nil
end

--- Tells whether it had the focus, which goes back to where it came from.
---@return boolean
function M.close()
  local own = open_window()
  local had_focus = own == vim.api.nvim_get_current_win()
  if own and vim.fn.getcmdwintype() == "" then
    vim.cmd(had_focus and "wincmd p" or "")
    -- This fails if it is the last window.
    pcall(vim.api.nvim_win_close, own, true)
  end
  return had_focus
end

--- By a page. Tells whether there is a window to scroll.
---@param is_forward boolean
---@return boolean
function M.scroll(is_forward)
  local own = open_window()
  if own then
    vim.api.nvim_win_call(own, function()
      if not is_forward or vim.fn.line("w$") < vim.fn.line("$") then
        local count = math.max(vim.fn.winheight(0) - 2, 1)
        vim.cmd("normal! " .. count .. vim.keycode(is_forward and "<C-e>" or "<C-y>"))
      end
    end)
  end
  return own ~= nil
end

--- About as many as the lines take when they are wrapped at words.
---@param lines string[]
---@param width integer
---@return integer
local function rows_of(lines, width)
  return vim.iter(lines):fold(0, function(rows, line)
    return rows + math.max(math.ceil(vim.fn.strdisplaywidth(line) / width), 1)
  end)
end

--- Where to split, and the most lines that the window may take if it goes below.
---@param lines string[]
---@param text_window integer
---@param board_window integer?
---@param extent sudoku_lsp.Extent
---@return vim.api.keyset.win_config
local function place(lines, text_window, board_window, extent)
  local width, height = vim.fn.winwidth(text_window), vim.fn.winheight(text_window)
  local shown = vim.api.nvim_win_text_height(text_window, { start_row = extent.first - 1, end_row = extent.last - 1 })
  local spare_rows = height - shown.all - 1
  local spare_columns = width - vim.fn.getwininfo(text_window)[1].textoff - extent.width - 2
  if board_window and width < EASY_WIDTH then
    local least = vim.w[board_window].sudoku_least_height
    return {
      win = -1,
      split = "below",
      height = vim.fn.winheight(board_window) - (least and least() or 0) - 1,
    }
  elseif board_window == vim.api.nvim_get_current_win() then
    -- The board has the puzzle, so the text can give way.
    return { win = text_window, split = "above", height = height - 2 }
  elseif
    rows_of(lines, width) > spare_rows and spare_columns >= (spare_rows < LEAST_HEIGHT and LEAST_WIDTH or EASY_WIDTH)
  then
    return { win = text_window, split = "right", width = math.min(spare_columns, MOST_WIDTH) }
  end
  return { win = text_window, split = "below", height = spare_rows }
end

--- Scrolls the text as little as shows the puzzle, until the hint's buffer is gone.
---@param text_window integer
---@param extent sudoku_lsp.Extent
---@param buffer integer
local function keep_in_view(text_window, extent, buffer)
  local options = vim.wo[text_window][0]
  local scrolloff = vim.api.nvim_get_option_value("scrolloff", { win = text_window, scope = "local" })
  options.scrolloff = 0
  vim.api.nvim_create_autocmd("BufWipeout", {
    buffer = buffer,
    callback = function()
      if vim.api.nvim_win_is_valid(text_window) then
        options.scrolloff = scrolloff
      end
    end,
  })
  vim.api.nvim_win_call(text_window, function()
    local top = math.min(vim.fn.line("w0"), extent.first)
    local function overflows()
      return vim.api.nvim_win_text_height(0, { start_row = top - 1, end_row = extent.last - 1 }).all
        > vim.fn.winheight(0)
    end
    while top < extent.first and overflows() do
      top = top + 1
    end
    vim.fn.winrestview({ topline = top })
  end)
end

---@param text string
---@return string
local function literal(text)
  return (text:gsub("%%", "%%%%"))
end

---@param words sudoku_lsp.Words
---@param has_board boolean
---@param width integer
---@return string
local function status_line(words, has_board, width)
  local parts, spare = {}, width - #"^F:more"
  for _, key in ipairs(has_board and steps.offered(words.hint) or {}) do
    local part = table.concat(key, ":")
    spare = spare - #part - 1
    vim.list_extend(parts, { (spare >= 0 or not parts[1]) and literal(part) or nil })
  end
  if words.hint and not has_board then
    parts = { ":Sudoku hint → " .. literal(words.hint.next) }
    for _, meaning in ipairs(words.legend) do
      table.insert(parts, ("%%#%s#%s%%*"):format(meaning[2] or "StatusLineNC", meaning[1]))
    end
    table.insert(parts, " See also :Sudoku step")
  end
  local more = ("%%{line('w$') < line('$') ? '%s:more ' : ''}"):format(has_board and "^F" or "^Ww")
  return more .. table.concat(parts, " ") .. "%<"
end

---@param lines string[]
---@param text_window integer
---@return integer
local function buffer_of(lines, text_window)
  local buffer = vim.api.nvim_create_buf(false, true)
  vim.api.nvim_buf_set_lines(buffer, 0, -1, true, lines)
  vim.api.nvim_buf_set_extmark(buffer, namespace, 0, 0, { end_col = #lines[1], hl_group = "SudokuHeadline" })
  vim.bo[buffer].bufhidden, vim.bo[buffer].modifiable, vim.bo[buffer].filetype = "wipe", false, "sudokuhint"
  vim.b[buffer].sudoku_text_window = text_window
  vim.b[buffer].sudoku_point_at_selected = function()
    return vim.api.nvim_win_is_valid(text_window) and text_window or nil
  end
  for keys, command in pairs(steps.COMMANDS) do
    vim.keymap.set("n", keys, ("<Cmd>%s<CR>"):format(command), { buffer = buffer, nowait = true })
  end
  vim.keymap.set("n", "q", M.close, { buffer = buffer, nowait = true })
  return buffer
end

---@param own integer the window
---@param headline string
---@param text_window integer
local function follow(own, headline, text_window)
  local group = vim.api.nvim_create_augroup("sudoku_lsp_pane", {})
  -- The conclusion stays at the top, however far the reason is scrolled.
  vim.api.nvim_create_autocmd("WinScrolled", {
    group = group,
    callback = function()
      if open_window() ~= own then
        return true
      end
      vim.wo[own][0].winbar = vim.fn.line("w0", own) > 1 and "%#SudokuHeadline#" .. literal(headline) .. "%<" or ""
    end,
  })
  -- Left behind, it would keep Neovim running.
  local text = vim.fn.winbufnr(text_window)
  vim.api.nvim_create_autocmd("QuitPre", {
    group = group,
    buffer = text,
    nested = true,
    callback = function()
      M.close()
    end,
  })
  vim.api.nvim_create_autocmd("BufWinLeave", { group = group, buffer = text, callback = vim.schedule_wrap(M.close) })
end

---@param words sudoku_lsp.Words
---@param text_window integer
---@param extent sudoku_lsp.Extent
---@param takes_focus boolean
function M.open(words, text_window, extent, takes_focus)
  local lines, board = vim.split(words.message, "\n"), vim.b[vim.fn.winbufnr(text_window)].sudoku_board
  local board_window = board and vim.fn.bufwinid(board) > 0 and vim.fn.bufwinid(board) or nil
  local config, buffer = place(lines, text_window, board_window, extent), buffer_of(lines, text_window)
  local most = config.height and math.max(config.height, LEAST_HEIGHT)
  config.height, config.style = most and 1, "minimal"
  local own = vim.api.nvim_open_win(buffer, false, config)
  window = own
  ---@type table<string, string|integer|boolean>
  local options = { wrap = true, linebreak = true, breakindent = true, breakindentopt = "list:-1", smoothscroll = true }
  options.scrolloff, options.winbar, options.foldenable = 0, "", false
  options.statusline, options[most and "winfixheight" or "winfixwidth"] =
    status_line(words, board_window ~= nil, vim.fn.winwidth(own)), true
  for name, value in pairs(options) do
    vim.wo[own][0][name] = value
  end
  if most then
    vim.api.nvim_win_set_height(own, math.min(vim.api.nvim_win_text_height(own, {}).all, most))
  end
  keep_in_view(text_window, extent, buffer)
  follow(own, lines[1], text_window)
  if takes_focus then
    vim.api.nvim_set_current_win(own)
  end
end

return M
