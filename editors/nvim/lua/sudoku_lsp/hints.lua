--- Shows a hint or a check in the text until the next edit: its cells, its candidates and its words. The server sends
--- a hint again if it outlasts the edit.
local CellMap = require("sudoku_lsp.board.cell_map")
local candidates = require("sudoku_lsp.candidates")
local messages = require("sudoku_lsp.messages")
local pane = require("sudoku_lsp.pane")
local request = require("sudoku_lsp.request")
local server = require("sudoku_lsp.server")

local M = {}

---@class sudoku_lsp.Highlight
---@field uri string
---@field version integer
---@field message string
---@field isHint boolean
---@field isResumed boolean
---@field cells { range: lsp.Range, role: string }[]

---@alias sudoku_lsp.Drawn { board: sudoku_lsp.Board, starts: lsp.Position[] }

local namespace = vim.api.nvim_create_namespace("sudoku_lsp.hints")
local note_marks = vim.api.nvim_create_namespace("sudoku_lsp.hints.notes")

--- The one that is shown, or is about to be.
---@type sudoku_lsp.Highlight?
local latest
--- Whether the last hint had its words in view when an edit came, and so is to have them again.
local had_pane = false
--- The words wait this long for their hint to come again, so that the windows do not jump at each mark.
local RESUMING_MS = 100

--- The text has no room for a hint's candidates in its cells, so they follow their rows. By line, from 0.
---@param drawn sudoku_lsp.Drawn
---@return table<integer, sudoku_lsp.Piece[]>
local function notes_of(drawn)
  local board, notes = drawn.board, {}
  local map, looks = CellMap.new(board.drawing), candidates.looks(board)
  -- Overlapping grids may be written one after another, so there a line does not tell the row.
  local has_rows = drawn.starts[#drawn.starts].line > drawn.starts[1].line and map.count == map.rows * map.columns
  for index, start in ipairs(drawn.starts) do
    local own = looks[index - 1]
    if own then
      local name = map:name_of(index - 1)
      notes[start.line] = notes[start.line] or {}
      table.insert(notes[start.line], { (" %s:"):format(has_rows and name:match("c.*") or name), "SudokuLabel" })
      for value, symbol in ipairs(board.symbols) do
        vim.list_extend(notes[start.line], { own[value] and { symbol .. own[value].order, own[value].group } or nil })
      end
    end
  end
  return notes
end

--- Colours those of a hint's candidates that the player has written as marks.
---@param buffer integer
---@param drawn sudoku_lsp.Drawn
local function color_marks(buffer, drawn)
  local client, symbols = server.client(buffer), drawn.board.symbols
  for cell, looks in pairs(client and candidates.looks(drawn.board) or {}) do
    local start = drawn.starts[cell + 1]
    local byte = server.byte(client --[[@as vim.lsp.Client]], buffer, start)
    local written = vim.fn.getbufoneline(buffer, start.line + 1):match("^%b{}", byte + 1) or ""
    for first, symbol in written:gmatch(#symbols[#symbols] > 1 and "()(%d+)" or "()(%w)") do
      local look = looks[vim.fn.index(symbols, symbol, 0, true) + 1]
      if look then
        local mark = { end_col = byte + first - 1 + #symbol, hl_group = look.group, priority = 5100 }
        vim.api.nvim_buf_set_extmark(buffer, note_marks, start.line, byte + first - 1, mark)
      end
    end
  end
end

--- Adds the notes to the text, and measures the puzzle with its frame and with them.
---@param window integer
---@param drawn sudoku_lsp.Drawn?
---@return sudoku_lsp.Extent
local function annotate(window, drawn)
  local buffer, cursor = vim.fn.winbufnr(window), vim.fn.line(".", window)
  vim.api.nvim_buf_clear_namespace(buffer, note_marks, 0, -1)
  local extent = { first = cursor, last = cursor, width = 0 }
  if drawn then
    color_marks(buffer, drawn)
    local notes, first, last = notes_of(drawn), drawn.starts[1].line, drawn.starts[#drawn.starts].line
    extent.first = math.max(math.min(first, cursor), 1)
    extent.last = math.min(math.max(last + 2, cursor), vim.api.nvim_buf_line_count(buffer))
    for line = first, last do
      local text = vim.fn.getbufoneline(buffer, line + 1)
      if notes[line] then
        vim.api.nvim_buf_set_extmark(buffer, note_marks, line, 0, { virt_text = notes[line] })
        text = vim.iter(notes[line]):fold(text .. " ", function(all, piece)
          return all .. piece[1]
        end)
      end
      extent.width = math.max(extent.width, vim.fn.strdisplaywidth(text))
    end
  end
  return extent
end

--- Events run during each wait for the server, so a later hint or an edit may come first.
---@param highlight sudoku_lsp.Highlight
---@param buffer integer
---@param stays boolean? whether the words are left as they are, in view or not
local function tell(highlight, buffer, stays)
  local window = vim.b.sudoku_text_window or vim.api.nvim_get_current_win()
  window = vim.fn.winbufnr(window) == buffer and window or vim.fn.bufwinid(buffer)
  local needs_pane = window > 0 and (highlight.isHint or not messages.fits_command_line(highlight.message))
  local cell = highlight.cells[1]
  local answer = needs_pane and request.ask(window, "board", { position = cell and cell.range.start }) or nil
  if latest ~= highlight then
    return
  end
  local had_focus = not stays and pane.close()
  -- A board takes its room first.
  vim.api.nvim_exec_autocmds("User", { pattern = "SudokuHighlight" })
  if latest ~= highlight then
    return
  elseif stays or highlight.message == "" then
    if needs_pane and vim.fn.winbufnr(window) == buffer then
      annotate(window, answer and answer.board and answer)
    end
    return
  elseif needs_pane and vim.fn.winbufnr(window) == buffer then
    local board = answer and answer.board
    local words =
      { message = highlight.message, hint = board and board.hint, legend = board and candidates.legend(board) or {} }
    messages.clear()
    -- There may be no room for a split.
    if pcall(pane.open, words, window, annotate(window, board and answer), had_focus) then
      return
    end
  end
  messages.show({ type = vim.lsp.protocol.MessageType.Info, message = highlight.message })
end

--- Finds the words a new place, once a board has come or gone or the screen has changed.
function M.rearrange()
  if latest and pane.is_open() then
    tell(latest, vim.uri_to_bufnr(latest.uri))
  end
end

---@param buffer integer
local function clear(buffer)
  vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
  vim.api.nvim_buf_clear_namespace(buffer, note_marks, 0, -1)
end

---@param highlight sudoku_lsp.Highlight
---@param context lsp.HandlerContext
function M.highlight(_, highlight, context)
  local buffer, client = vim.uri_to_bufnr(highlight.uri), vim.lsp.get_client_by_id(context.client_id)
  if not client or vim.lsp.util.buf_versions[buffer] ~= highlight.version then
    return
  end
  latest = highlight
  clear(buffer)
  for _, cell in ipairs(highlight.cells) do
    vim.api.nvim_buf_set_extmark(
      buffer,
      namespace,
      cell.range.start.line,
      server.byte(client, buffer, cell.range.start),
      {
        end_col = server.byte(client, buffer, cell.range["end"]),
        hl_group = cell.role == "target" and "SudokuTarget" or "SudokuPattern",
        priority = 5000,
      }
    )
  end
  local function finish()
    clear(buffer)
    if latest == highlight then
      latest, had_pane = nil, pane.is_open()
      vim.defer_fn(function()
        if not latest then
          pane.close()
          messages.close()
        end
      end, highlight.isHint and RESUMING_MS or 0)
    end
    return true
  end
  vim.api.nvim_buf_attach(buffer, false, { on_lines = finish, on_reload = finish })
  local group = vim.api.nvim_create_augroup("sudoku_lsp_hints", {})
  vim.api.nvim_create_autocmd("VimResized", { group = group, callback = vim.schedule_wrap(M.rearrange) })
  tell(highlight, buffer, highlight.isResumed and (pane.is_open() or not had_pane))
end

return M
