--- Goes where the server points: to a new puzzle's first blank, or to a walk-through.
local server = require("sudoku_lsp.server")

local M = {}

--- A narrower window is split into an upper and a lower half.
local SIDE_BY_SIDE_WIDTH = 80

--- The current window, or the text's if that is a board.
---@return integer
local function puzzle_window()
  local text_window = vim.b.sudoku_text_window
  return text_window and vim.api.nvim_win_is_valid(text_window) and text_window or vim.api.nvim_get_current_win()
end

---@param goal { uri: string, position: lsp.Position }
---@param context lsp.HandlerContext
function M.move_cursor(_, goal, context)
  local client, windows = vim.lsp.get_client_by_id(context.client_id), vim.fn.win_findbuf(vim.uri_to_bufnr(goal.uri))
  local window = vim.list_contains(windows, puzzle_window()) and puzzle_window() or windows[1]
  if client and window then
    server.set_cursor(client, window, goal.position)
    -- The rest of the grid may be folded, or below the window's edge.
    vim.fn.win_execute(window, "normal! zvzz")
    vim.fn.win_execute(window, "call winrestview({ 'leftcol': 0 })")
    vim.api.nvim_exec_autocmds("User", { pattern = "SudokuCursor", data = window })
  end
end

--- Opens a split, where Neovim would replace the puzzle. A later walk-through takes the place of an earlier one.
--- A link goes to the browser.
---@param shown lsp.ShowDocumentParams
---@return lsp.ShowDocumentResult
function M.show_document(_, shown)
  if shown.external then
    return { success = vim.ui.open(shown.uri) ~= nil }
  end
  local buffer = vim.uri_to_bufnr(shown.uri)
  local window = vim.iter(vim.api.nvim_tabpage_list_wins(0)):find(function(each)
    return vim.b[vim.fn.winbufnr(each)].sudoku_is_walk_through
  end)
  vim.b[buffer].sudoku_is_walk_through, vim.bo[buffer].buflisted = true, true
  local success = pcall(function()
    if window then
      vim.api.nvim_win_set_buf(window, buffer)
    else
      local beside = puzzle_window()
      window = vim.api.nvim_open_win(buffer, false, {
        win = vim.fn.win_gettype(beside) == "" and beside or -1,
        split = vim.api.nvim_win_get_width(beside) >= SIDE_BY_SIDE_WIDTH and "right" or "below",
      })
    end
    vim.wo[window][0].wrap, vim.wo[window][0].linebreak, vim.wo[window][0].breakindent = true, true, true
    if shown.takeFocus then
      vim.api.nvim_set_current_win(window)
    end
  end)
  return { success = success }
end

return M
