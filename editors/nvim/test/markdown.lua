local h = require("harness")
local test, keys, lua, eventually = h.test, h.keys, h.lua, h.eventually

local TABLE = { "# Results", "", "| 1 | 1 | 3 | 4 |", "|---|---|---|---|", "| 3 | 4 | 1 | 2 |", "| 2 | 1 | 4 | 3 |" }
vim.list_extend(TABLE, { "| 4 | 3 | 2 | 1 |", "" })
local SERVERS = "#vim.api.nvim_get_proc_children(vim.fn.getpid())"

---@param margin string
---@param lines string[]
local function fenced(margin, lines)
  return vim.tbl_map(function(line)
    return margin .. line
  end, vim.iter({ "```sudoku", lines, "```" }):flatten():totable())
end

local function open(...)
  return h.open(vim.iter({ ... }):flatten():totable(), "md")
end

local function lines_become(first, expected)
  eventually(("vim.fn.getline(%d, %d)"):format(first, first + #expected - 1), expected)
end

test("Markdown starts no server until it has a fence, and its table is no puzzle", function()
  local file = vim.fn.tempname() .. ".md"
  vim.fn.writefile(vim.list_extend({ "```sudoku-lsp", "```", "Play ```sudoku``` now." }, TABLE), file)
  lua("vim.cmd.edit(...)", file)
  keys("GoSome prose.<Esc>:Sudoku hint<CR>")
  h.told("there is no `sudoku` fence here")
  eventually(SERVERS, 0)
  keys("o~~~ Sudoku<CR>1..1.2....3...4.<CR>~~~<Esc>")
  h.marked({ "conflict 14:1", "conflict 14:4" })
  keys(":Sudoku restart<CR>k0r.")
  h.shows("~~~ Sudoku 4x4 · 4 clues")
  eventually(SERVERS, 1)
  lua("vim.bo.filetype = 'text'")
  eventually("#vim.lsp.get_clients({ bufnr = 0 })", 0)
  h.shows("4 clues", false)
end)

test("Markdown keeps its keys, its options and another server's highlights", function()
  local state = [[{ vim.bo.omnifunc, vim.bo.formatexpr, vim.bo.tagfunc, vim.wo.statusline, vim.wo.wrap,
    #vim.api.nvim_buf_get_keymap(0, "n"), #vim.api.nvim_buf_get_keymap(0, "i") }]]
  lua("vim.cmd.edit(vim.fn.tempname() .. '.md')")
  local before = lua("return " .. state)
  lua("vim.fn.setline(1, ...)", vim.list_extend({ "Prose", "" }, fenced("", h.small())))
  keys("4G")
  h.status_has("one solution")
  h.shows("```sudoku 4x4")
  eventually(state, before)
  for _, method in ipairs({ "formatting", "documentSymbol", "foldingRange", "hover", "documentHighlight" }) do
    eventually(("#vim.lsp.get_clients({ method = 'textDocument/%s' })"):format(method), 0)
  end

  local marks = "#vim.api.nvim_buf_get_extmarks(0, vim.api.nvim_get_namespaces()[%q], 0, -1, {})"
  local word = { range = { start = { line = 0, character = 0 }, ["end"] = { line = 0, character = 5 } } }
  lua("vim.lsp.util.buf_highlight_references(0, { ... }, 'utf-8')", word)
  eventually(marks:format("sudoku_lsp.related"), 2)
  keys("gg")
  h.shows("4x4", false)
  eventually(marks:format("sudoku_lsp.related"), 0)
  eventually(marks:format("nvim.lsp.references"), 1)
end)

test("Markdown fences have colours in a quote and a list, with or without treesitter", function()
  local played = { h.LOCK, "1 2 3 .", ". 4 . 2", "2 . 4 .", ". 3 . 1" }
  open(fenced("> ", played), "", "- Item", fenced("  ", played))
  local group = [[(vim.cmd.redraw() and vim.tbl_map(function(token) return token.opts.hl_group_link end,
    vim.inspect_pos(0, %d, 4).semantic_tokens))]]
  for _, highlighter in ipairs({ "start", "stop" }) do
    lua("vim.treesitter[...]()", highlighter)
    eventually(group:format(2), { "Function" })
    eventually(group:format(11), { "Function" })
  end
  local ink = "vim.api.nvim_get_hl(0, { name = %q }).fg"
  for _, background in ipairs({ "light", "dark" }) do
    lua("vim.o.background = ...", background)
    eventually(ink:format("@lsp.type.given.markdown"), assert(lua("return " .. ink:format("Normal"))))
  end
end)

test("Markdown actions keep to their quoted fence, and a new puzzle needs a fence", function()
  open("Above", "", fenced("> ", h.small()), "", fenced("", {}))
  keys("4G3|")
  h.choose("Solve the puzzle")
  lines_become(3, fenced("> ", { "1 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1" }))
  keys(":Sudoku convert line<CR>")
  lines_become(3, vim.list_extend(fenced("> ", { "1234341221434321" }), { "", "```sudoku", "```" }))
  keys("7G:Sudoku empty 4<CR>")
  lines_become(7, { "```sudoku", "+-----+-----+" })
  keys("gg:Sudoku empty 4<CR>")
  eventually("{ vim.bo.filetype, vim.fn.getline(1), vim.fn.winnr('$') }", { "sudoku", "+-----+-----+", 2 })
end)

test("Markdown's other server holds up no command", function()
  open(fenced("", h.small()))
  lua([[local function request(method, _, answer)
      if method == "initialize" then answer(nil, { capabilities = { codeActionProvider = true } }) end
      return true, 1
    end
    local function ignore() end
    vim.lsp.start({ name = "silent", cmd = function()
      return { request = request, notify = ignore, is_closing = ignore, terminate = ignore }
    end })]])
  eventually("#vim.lsp.get_clients({ bufnr = 0, method = 'textDocument/codeAction' })", 2)
  keys(":Sudoku board<CR>pl2")
  eventually("vim.fn.getbufline(1, 2, 3)", { h.LOCK, "1 2 3 ." })
end)

test("Markdown is played and set on the board", function()
  open("Above", "", fenced("> ", h.small()), "", "Below")
  keys(":Sudoku board<CR>l2")
  eventually("vim.fn.getbufoneline(1, 4)", "> 1 2 3 .")
  keys("u:Sudoku rule even<CR>")
  eventually("vim.fn.getbufline(1, 3, 10)", fenced("> ", h.small("# variant: even", "# even: r1c2")))
  keys("?")
  h.shows("Look at")
end)

test("Markdown is printed as it stands, and a fault is named by its line in the article", function()
  local file = open(TABLE, fenced("> ", h.small()))
  lua("vim.cmd.Sudoku({ 'print', ... })", file .. ".svg")
  eventually(("vim.fn.filereadable(%q)"):format(file .. ".svg"), 1)
  lua("vim.fn.setline(11, '> . 4 2'); vim.notify = function(told) vim.g.told = told end")
  lua("vim.cmd.Sudoku({ 'print', ... })", file .. ".svg")
  eventually("vim.g.told", file .. ".svg was not written. Line 11: row 2 has 3 cells; it needs 4.")
end)
