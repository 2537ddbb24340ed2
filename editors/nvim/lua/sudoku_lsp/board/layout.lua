--- Chooses how large a board's cells are, and puts each one's digit or marks on its lines.
local candidates = require("sudoku_lsp.candidates")
local contents_of = require("sudoku_lsp.board.contents").of

local M = {}

---@class sudoku_lsp.Style
---@field tall integer the lines of a cell
---@field least integer its width at least
---@field slots integer[]? rows and columns, if each mark has a place of its own
---@field has_corners boolean? whether corner marks have the first and the last line

---@class sudoku_lsp.Layout
---@field tall integer
---@field widths integer[] of the cells of each column, from 1
---@field lines sudoku_lsp.Glyph[][][] of each cell, from 1
---@field longest integer? a longer list of true candidates is left out

--- Gives the lines and the columns that a layout takes.
---@alias sudoku_lsp.Measure fun(layout: sudoku_lsp.Layout): integer, integer

--- Without marks, a cell is this high and wide if there is room.
local LARGE = 3
--- The longest lists of true candidates to try, until the board fits.
local LONGEST_LISTS = { 8, 5, 4, 3, 2, 1 }

--- The largest first.
---@param board sudoku_lsp.Board
---@param has_marks boolean
---@param has_corners boolean
---@return sudoku_lsp.Style[]
local function styles_of(board, has_marks, has_corners)
  local slots = board.drawing.markSlots
  if not has_marks and not has_corners then
    return { { tall = LARGE, least = LARGE }, { tall = 1, least = 1 } }
  end
  local styles = { { tall = math.max(slots[1], LARGE), least = LARGE, slots = slots } }
  if has_corners then
    styles = { { tall = LARGE, least = LARGE, has_corners = true } }
  end
  for tall = slots[1], 1, -1 do
    table.insert(styles, { tall = tall, least = 1 })
  end
  return styles
end

---@param tall integer
---@return sudoku_lsp.Glyph[][]
local function empty_lines(tall)
  local lines = {}
  for line = 1, tall do
    lines[line] = {}
  end
  return lines
end

--- Alone, a mark would pass for an entry.
---@param mark sudoku_lsp.Glyph
---@return sudoku_lsp.Glyph
local function braced(mark)
  local look = mark.is_named and {} or { text = ("{%s}"):format(mark.text), width = mark.width + 2 }
  return setmetatable(look, { __index = mark })
end

--- Gives each mark of a column's cells its own place. A place is as wide as the widest mark in it.
---@param column sudoku_lsp.Content[]
---@param style sudoku_lsp.Style
---@param room integer the width of a symbol
---@return sudoku_lsp.Glyph[][][] lines
---@return integer width
local function slotted(column, style, room)
  local rows, across = unpack(style.slots or {})
  local widths, starts, gap = {}, { 0 }, (room > 1 or across < style.least) and 1 or 0
  for _, content in ipairs(column) do
    for _, mark in ipairs(content.marks) do
      local slot = (mark.value - 1) % across + 1
      widths[slot] = math.max(widths[slot] or room, mark.width)
    end
  end
  for slot = 1, across do
    starts[slot + 1] = starts[slot] + (widths[slot] or room) + gap
  end
  local all = {}
  for row, content in ipairs(column) do
    local ends = {}
    all[row] = empty_lines(style.tall)
    for _, mark in ipairs(content.marks) do
      -- Two rows of marks in three lines go to the corners.
      local line = math.floor((mark.value - 1) / across) * (rows < style.tall and 2 or 1) + 1
      local start = starts[(mark.value - 1) % across + 1]
      table.insert(all[row][line], setmetatable({ before = start - (ends[line] or 0) }, { __index = mark }))
      ends[line] = start + mark.width
    end
  end
  return all, starts[across + 1] - gap
end

--- Glyphs in a line, spread over a width or else together in its middle.
---@param glyphs sudoku_lsp.Glyph[]
---@param spare integer the columns that they leave
---@param gap integer between them at least
---@param is_spread boolean
---@return sudoku_lsp.Glyph[]
local function spaced(glyphs, spare, gap, is_spread)
  local line = {}
  for index, glyph in ipairs(glyphs) do
    local takes_spare = is_spread and index == #glyphs and index > 1
    local before = index > 1 and gap + (takes_spare and spare or 0) or is_spread and 0 or math.ceil(spare / 2)
    line[index] = setmetatable({ before = before }, { __index = glyph })
  end
  return line
end

--- Corner marks take the first and the last line of each cell, and centre marks the one between.
---@param column sudoku_lsp.Content[]
---@param style sudoku_lsp.Style
---@param room integer the width of a symbol
---@return sudoku_lsp.Glyph[][][] lines
---@return integer width
local function cornered(column, style, room)
  local all, width, gap = {}, style.least, room > 1 and 1 or 0
  ---@param glyphs sudoku_lsp.Glyph[]
  local function width_of(glyphs)
    return vim.iter(glyphs):fold(-gap, function(sum, glyph)
      return sum + gap + glyph.width
    end)
  end
  for row, content in ipairs(column) do
    local corners, marks = content.corners, content.marks
    local on_top = #corners <= 2 and #corners or math.ceil(#corners / 2)
    marks = #marks == 1 and { braced(marks[1]) } or marks
    all[row] = { vim.list_slice(corners, 1, on_top), marks, vim.list_slice(corners, on_top + 1) }
    width = math.max(width, unpack(vim.tbl_map(width_of, all[row])))
  end
  for _, lines in ipairs(all) do
    for number, glyphs in ipairs(lines) do
      lines[number] = spaced(glyphs, width - width_of(glyphs), gap, number ~= 2)
    end
  end
  return all, width
end

--- Where corner marks have no corners, they are lowered and come first.
---@param content sudoku_lsp.Content
---@return sudoku_lsp.Glyph[]
local function all_marks(content)
  local lowered = vim.tbl_map(function(corner)
    return setmetatable({ text = candidates.lowered(corner.text) }, { __index = corner })
  end, content.corners)
  return vim.list_extend(lowered, #content.marks == 1 and { braced(content.marks[1]) } or content.marks)
end

--- Runs the marks of each cell together, in lines as long as the fullest cell of the column needs.
---@param column sudoku_lsp.Content[]
---@param style sudoku_lsp.Style
---@param room integer the width of a symbol
---@return sudoku_lsp.Glyph[][][] lines
---@return integer width
local function packed(column, style, room)
  local all, width = {}, math.max(room, style.least)
  local marks_by_row = vim.tbl_map(all_marks, column)
  local each = vim.iter(marks_by_row):fold(2, function(most, marks)
    return math.max(most, math.ceil(#marks / style.tall))
  end)
  for row, marks in ipairs(marks_by_row) do
    local ends, above = {}, math.ceil((style.tall - math.ceil(#marks / each)) / 2)
    all[row] = empty_lines(style.tall)
    for index, mark in ipairs(marks) do
      local line = above + math.ceil(index / each)
      local glyph = setmetatable({ before = ends[line] and room > 1 and 1 or 0 }, { __index = mark })
      table.insert(all[row][line], glyph)
      ends[line] = (ends[line] or 0) + glyph.before + glyph.width
      width = math.max(width, ends[line])
    end
  end
  for row, marks in ipairs(marks_by_row) do
    local lone = #marks == 1 and all[row][math.floor(style.tall / 2) + 1][1]
    if lone then
      lone.before = math.ceil((width - lone.width) / 2)
    end
  end
  return all, width
end

---@param board sudoku_lsp.Board
---@param contents sudoku_lsp.Content[]
---@param style sudoku_lsp.Style
---@return sudoku_lsp.Layout
local function lay_out(board, contents, style)
  local layout, by_column = { tall = style.tall, widths = {}, lines = {} }, {}
  for column = 1, board.drawing.sides[2] do
    by_column[column] = {}
  end
  for index, place in ipairs(board.drawing.places) do
    table.insert(by_column[place[2] + 1], index)
  end
  for column, indices in ipairs(by_column) do
    local own = vim.tbl_map(function(index)
      return contents[index]
    end, indices)
    local arrange = style.slots and slotted or style.has_corners and cornered or packed
    local lines, width = arrange(own, style, #board.symbols[#board.symbols])
    for row, content in ipairs(own) do
      if #content.marks == 0 and (style.has_corners or #content.corners == 0) then
        local digit = content.digit
        local centred = setmetatable({ before = math.ceil((width - digit.width) / 2) }, { __index = digit })
        lines[row][math.floor(style.tall / 2) + 1] = { centred }
      end
      layout.lines[indices[row]] = lines[row]
    end
    layout.widths[column] = width
  end
  return layout
end

--- The largest layout that fits the room, or else the one of which most is seen.
---@param board sudoku_lsp.Board
---@param contents sudoku_lsp.Content[]
---@param room integer[] lines and columns
---@param measure sudoku_lsp.Measure
---@return sudoku_lsp.Layout
local function best_of(board, contents, room, measure)
  ---@param kind "marks"|"corners"
  local function has(kind)
    return vim.iter(contents):any(function(content)
      return #content[kind] > 0
    end)
  end
  local best, most_seen = {}, -1
  for _, style in ipairs(styles_of(board, has("marks"), has("corners"))) do
    local layout = lay_out(board, contents, style)
    local height, width = measure(layout)
    local seen = math.min(room[1] / height, 1) * math.min(room[2] / width, 1)
    if seen == 1 then
      return layout
    elseif seen > most_seen then
      best, most_seen = layout, seen
    end
  end
  return best
end

--- True candidates come unasked, so they never make a board scroll or crowd its text. The longest lists give way.
---@param board sudoku_lsp.Board
---@param emphasis sudoku_lsp.Emphasis
---@param room integer[] lines and columns
---@param modest integer the columns that leave room for the text
---@param measure sudoku_lsp.Measure
---@return sudoku_lsp.Layout
function M.choose(board, emphasis, room, modest, measure)
  local plain = best_of(board, contents_of(board, emphasis, 0), room, measure)
  local height, width = measure(plain)
  room = { math.max(room[1], height), math.max(math.min(room[2], modest), width) }
  for _, longest in ipairs(next(emphasis.candidates) and LONGEST_LISTS or {}) do
    local layout = best_of(board, contents_of(board, emphasis, longest), room, measure)
    height, width = measure(layout)
    if height <= room[1] and width <= room[2] then
      layout.longest = longest
      return layout
    end
  end
  return plain
end

return M
