--- `:Sudoku board`: opens a board, and ties it to the editor's events.
local Canvas = require("sudoku_lsp.board.canvas")
local View = require("sudoku_lsp.board.view")
local hints = require("sudoku_lsp.hints")
local server = require("sudoku_lsp.server")

local M = {}

---@param view sudoku_lsp.View
---@param group integer
local function follow(view, group)
  local canvas = view.canvas
  ---@param events string|string[]
  ---@param options vim.api.keyset.create_autocmd
  ---@param run fun(event: vim.api.keyset.create_autocmd.callback_args)
  local function on(events, options, run)
    options.group = group
    function options.callback(event)
      if canvas:is_open() then
        run(event)
      end
    end
    vim.api.nvim_create_autocmd(events, options)
  end
  local function refresh_soon()
    view:refresh_soon()
    return not canvas:is_open()
  end
  vim.api.nvim_buf_attach(view.text, false, { on_lines = refresh_soon, on_reload = refresh_soon })
  on({ "CursorMoved", "LspAttach" }, { buffer = view.text }, refresh_soon)
  on("User", { pattern = "SudokuHighlight" }, function()
    view:refresh_now()
  end)
  on("User", { pattern = "SudokuCursor" }, function(event)
    if event.data == view.text_window then
      view:select_at_cursor()
    end
  end)
  on("CursorMoved", { buffer = canvas.buffer }, function()
    canvas:select_nearest()
  end)
  on({ "WinResized", "VimResized", "WinEnter" }, {}, function(event)
    canvas:adapt(event.event == "VimResized")
  end)
  on("BufWinLeave", { buffer = view.text }, refresh_soon)
  on("QuitPre", { buffer = canvas.buffer, nested = true }, function()
    view:reveal_text()
  end)
  -- A board left behind would be of no use, and would keep Neovim running.
  on("QuitPre", { buffer = view.text, nested = true }, function()
    if vim.api.nvim_get_current_win() == view.text_window then
      vim.api.nvim_win_close(canvas.window, true)
    end
  end)
end

---@param view sudoku_lsp.View
---@param group integer
local function wipe_when_hidden(view, group)
  local canvas, buffer, bufhidden = view.canvas, view.canvas.buffer, vim.bo[view.text].bufhidden
  -- The text has to outlast its window for as long as the board is open.
  vim.bo[view.text].bufhidden = "hide"
  vim.api.nvim_create_autocmd("BufWinLeave", {
    group = group,
    buffer = buffer,
    once = true,
    callback = vim.schedule_wrap(function()
      vim.api.nvim_del_augroup_by_id(group)
      canvas.insight:stop()
      view:drop_hidden_window()
      pcall(vim.api.nvim_set_option_value, "bufhidden", bufhidden, { buf = view.text })
      pcall(vim.api.nvim_buf_delete, buffer, { force = true })
      hints.rearrange()
    end),
  })
end

function M.open()
  if not server.ready() or vim.fn.win_gotoid(vim.fn.win_findbuf(vim.b.sudoku_board or -1)[1] or 0) == 1 then
    return
  end
  local text_window = vim.api.nvim_get_current_win()
  local view = View.new(Canvas.open(), text_window)
  local buffer = view.canvas.buffer
  local group = vim.api.nvim_create_augroup("sudoku_lsp_board_" .. buffer, {})
  vim.b[view.text].sudoku_board = buffer
  vim.b[buffer].sudoku_text_window = text_window
  vim.b[buffer].sudoku_point_at_selected = function()
    return view:point_at_selected()
  end
  vim.b[buffer].sudoku_rule = function(words)
    view:rule(words)
  end
  require("sudoku_lsp.board.keys").map(view)
  require("sudoku_lsp.board.mouse").map(view.canvas)
  require("sudoku_lsp.board.saving").attach(buffer, view.text, group)
  wipe_when_hidden(view, group)
  follow(view, group)
  view:select_at_cursor()
  hints.rearrange()
end

return M
