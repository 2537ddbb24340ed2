--- Lines of text with highlights, written from left to right.

---@class sudoku_lsp.Span
---@field line integer from 0
---@field first integer
---@field last integer the byte after it

---@class sudoku_lsp.Sheet
---@field lines string[]
---@field highlights { span: sudoku_lsp.Span, group: string, priority: integer? }[]
---@field indent integer the spaces that start each line
local Sheet = {}
Sheet.__index = Sheet

--- Of highlights, from the back to the front. A digit's own colour has Neovim's default, 4096.
Sheet.LAYERS = { shade = 100, house = 110, color = 120, pattern = 130, selected = 4500, target = 5000, lit = 5100 }

---@return sudoku_lsp.Sheet
function Sheet.new()
  return setmetatable({ lines = {}, highlights = {}, indent = 0 }, Sheet)
end

function Sheet:start_line()
  table.insert(self.lines, (" "):rep(self.indent))
end

--- The byte at which the next text goes.
---@return integer
function Sheet:at()
  return #self.lines[#self.lines]
end

--- What the last line has from a byte on.
---@param first integer
---@return sudoku_lsp.Span
function Sheet:since(first)
  return { line = #self.lines - 1, first = first, last = self:at() }
end

---@param span sudoku_lsp.Span
---@param group string?
---@param priority integer?
function Sheet:highlight(span, group, priority)
  if group and span.first < span.last then
    table.insert(self.highlights, { span = span, group = group, priority = priority })
  end
end

---@param text string
---@param group string?
---@param priority integer?
---@return sudoku_lsp.Span
function Sheet:add(text, group, priority)
  self.lines[#self.lines] = self.lines[#self.lines] .. text
  local span = self:since(self:at() - #text)
  self:highlight(span, group, priority)
  return span
end

---@param buffer integer
---@param namespace integer
function Sheet:paint_highlights(buffer, namespace)
  vim.api.nvim_buf_clear_namespace(buffer, namespace, 0, -1)
  for _, mark in ipairs(self.highlights) do
    local look = { end_col = mark.span.last, hl_group = mark.group, priority = mark.priority }
    vim.api.nvim_buf_set_extmark(buffer, namespace, mark.span.line, mark.span.first, look)
  end
end

return Sheet
