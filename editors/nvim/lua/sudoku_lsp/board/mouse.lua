--- Clicks and drags on a board. Neovim itself moves the cursor at a press, since that may come from another window.
local M = {}

---@param keys string
---@param mode string
local function feed(keys, mode)
  vim.api.nvim_feedkeys(vim.keycode(keys), mode, false)
end

---@param canvas sudoku_lsp.Canvas
function M.map(canvas)
  local is_dragging, is_elsewhere = false, false
  local selection = canvas.selection
  local function press()
    is_dragging, is_elsewhere = false, not canvas:under_mouse()
    feed("<LeftMouse>", "in")
  end
  local function drag()
    local cell = canvas:cell_under_mouse()
    if is_elsewhere then
      -- Such as a drag that resizes the window.
      return feed("<LeftDrag>", "in")
    end
    canvas:select_nearest()
    if cell and cell ~= selection.cursor then
      if not is_dragging then
        selection:drop()
      end
      is_dragging = true
      -- A quick drag reports few places.
      selection:sweep(cell)
      canvas:show_selection()
    end
  end
  local function release()
    local keys = canvas:button_under_mouse()
    canvas:select_nearest()
    if is_elsewhere then
      feed("<LeftRelease>", "in")
    elseif keys and not is_dragging then
      feed(keys, "im")
    elseif not is_dragging then
      selection:drop()
      canvas:show_selection()
    end
    is_dragging, is_elsewhere = false, false
  end
  local function add()
    local cell = canvas:cell_under_mouse()
    if cell then
      if not selection:is_active() and cell ~= selection.cursor then
        selection:toggle()
      end
      selection:settle()
      selection.cursor = cell
      selection:toggle()
      selection:settle()
      canvas:show_selection()
    end
    -- So that letting go keeps the cells.
    is_dragging = true
  end
  local options = { buffer = canvas.buffer }
  -- A double click would start Visual mode.
  for _, count in ipairs({ "", "2-", "3-", "4-" }) do
    vim.keymap.set("n", ("<%sLeftMouse>"):format(count), press, options)
    vim.keymap.set("n", ("<%sC-LeftMouse>"):format(count), add, options)
    for _, prefix in ipairs({ count, count .. "C-" }) do
      vim.keymap.set("n", ("<%sLeftDrag>"):format(prefix), drag, options)
      vim.keymap.set("n", ("<%sLeftRelease>"):format(prefix), release, options)
    end
  end
end

return M
