--- Takes back any change that has broken a grid. Neovim has too many ways to edit for each to have a mapping.
local request = require("sudoku_lsp.request")
local server = require("sudoku_lsp.server")

local M = {}

--- A change, from one place to where the old and the new text end. All count from 0, in lines and bytes.
---@class sudoku_lsp.Change
---@field from integer[]
---@field old_end integer[]
---@field new_end integer[]

--- What was taken back. If that was one change, it has the text that it put in.
---@class sudoku_lsp.Refusal
---@field notice string
---@field change sudoku_lsp.Change?
---@field text string?

--- A buffer as it was when its text was last judged, and the changes since.
---@class sudoku_lsp.Watch
---@field version integer
---@field step integer of undo
---@field last_step integer
---@field cursor integer[]?
---@field count integer of the changes
---@field change sudoku_lsp.Change? the last
---@field on_refusal fun(window: integer, refusal: sudoku_lsp.Refusal)

---@type table<integer, sudoku_lsp.Watch>
local watches = {}
local is_judging = false

--- The text as it stands needs no judging.
---@param buffer integer
function M.accept(buffer)
  local watch = watches[buffer]
  if watch then
    local steps = vim.fn.undotree(buffer)
    watch.version, watch.count = vim.lsp.util.buf_versions[buffer], 0
    watch.step, watch.last_step = steps.seq_cur, steps.seq_last
  end
end

--- Drops the current buffer's last undo step if it changes nothing, which also brings back the steps to redo.
local function forget_empty_step()
  local lines, step = vim.api.nvim_buf_get_lines(0, 0, -1, true), vim.fn.changenr()
  vim.cmd("silent! undo")
  if vim.fn.changenr() ~= step then
    local is_empty = vim.deep_equal(lines, vim.api.nvim_buf_get_lines(0, 0, -1, true))
    vim.cmd("silent redo")
    vim.cmd(is_empty and "silent undo!" or "")
  end
end

--- In the undo step of the change itself. In Insert mode that step is still open, and stays.
---@param window integer
---@param edits lsp.TextEdit[]
---@param client vim.lsp.Client
local function take_back(window, edits, client)
  vim.api.nvim_win_call(window, function()
    pcall(vim.cmd.undojoin)
    vim.lsp.util.apply_text_edits(edits, vim.api.nvim_get_current_buf(), client.offset_encoding)
    if vim.fn.mode(true) == "n" then
      forget_empty_step()
    end
  end)
end

---@param buffer integer
---@param watch sudoku_lsp.Watch
local function judge(buffer, watch)
  local window = vim.api.nvim_get_current_buf() == buffer and vim.api.nvim_get_current_win()
    or vim.fn.win_findbuf(buffer)[1]
  local client, steps = server.client(buffer), vim.fn.undotree(buffer)
  local is_undo_or_redo = steps.seq_cur ~= watch.step and steps.seq_cur <= watch.last_step
    or steps.seq_cur < steps.seq_last
  local answer = window and client and not is_undo_or_redo and request.ask(window, "restore", { since = watch.version })
  if not (answer and client) then
    return M.accept(buffer)
  end
  local refusal = { notice = answer.notice, change = watch.count == 1 and watch.change or nil }
  if refusal.change then
    local from, to = refusal.change.from, refusal.change.new_end
    local is_in_text, lines = pcall(vim.api.nvim_buf_get_text, buffer, from[1], from[2], to[1], to[2], {})
    refusal.text = is_in_text and table.concat(lines, "\n") or nil
  end
  take_back(window, answer.edits, client)
  pcall(vim.api.nvim_win_set_cursor, window, watch.cursor)
  M.accept(buffer)
  watch.on_refusal(window, refusal)
end

--- Judges the changes so far, unless a command is under way.
function M.settle()
  local is_between_commands = vim.list_contains({ "n", "i", "R" }, vim.fn.mode(true))
  if is_judging or not is_between_commands then
    return
  end
  for buffer, watch in pairs(watches) do
    if watch.count > 0 and vim.api.nvim_buf_is_loaded(buffer) then
      is_judging = true
      local is_done, failure = pcall(judge, buffer, watch)
      is_judging = false
      assert(is_done, failure)
    end
  end
end

local function note_cursor()
  local watch = watches[vim.api.nvim_get_current_buf()]
  if watch and watch.count == 0 then
    watch.cursor = vim.api.nvim_win_get_cursor(0)
  end
end

---@param from integer[]
---@param lines integer
---@param bytes integer in the last of those
---@return integer[]
local function end_of(from, lines, bytes)
  return { from[1] + lines, (lines == 0 and from[2] or 0) + bytes }
end

---@param buffer integer
---@param group integer
---@param on_refusal fun(window: integer, refusal: sudoku_lsp.Refusal)
function M.attach(buffer, group, on_refusal)
  local watch = { version = 0, step = 0, last_step = 0, count = 0, on_refusal = on_refusal }
  watches[buffer] = watch
  M.accept(buffer)
  vim.api.nvim_buf_attach(buffer, false, {
    on_bytes = function(_, _, _, line, byte, _, old_lines, old_bytes, _, new_lines, new_bytes)
      local from = { line, byte }
      watch.count = watch.count + 1
      watch.change =
        { from = from, old_end = end_of(from, old_lines, old_bytes), new_end = end_of(from, new_lines, new_bytes) }
      if watch.count == 1 then
        vim.schedule(M.settle)
      end
      return watches[buffer] ~= watch
    end,
    on_reload = function()
      M.accept(buffer)
    end,
    on_detach = function()
      watches[buffer] = watches[buffer] ~= watch and watches[buffer] or nil
    end,
  })
  vim.api.nvim_create_autocmd("ModeChanged", { group = group, buffer = buffer, callback = vim.schedule_wrap(M.settle) })
  vim.api.nvim_create_autocmd("BufWritePre", { group = group, buffer = buffer, callback = M.settle })
  vim.api.nvim_create_autocmd(
    { "CursorMoved", "CursorMovedI" },
    { group = group, buffer = buffer, callback = note_cursor }
  )
  -- Keys that are typed ahead run before anything that is scheduled.
  vim.on_key(function(_, typed)
    if typed ~= "" then
      M.settle()
      note_cursor()
    end
  end, vim.api.nvim_create_namespace("sudoku_lsp.guard"))
end

return M
