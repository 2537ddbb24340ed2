local h = require("harness")
local test, open, keys, lua, eventually = h.test, h.open, h.keys, h.lua, h.eventually

test("a wrong digit marks both cells, and the menu mends it", function()
  open(h.SAMPLE)
  keys("5G3|r7")
  h.marked({ "conflict 5:3", "conflict 7:5", "conflict 13:3" })
  keys("r3")
  h.marked({ "conflict 5:3", "conflict 11:3" })
  eventually("vim.diagnostic.get(0)[1].message", "3 appears twice in column 1")
  eventually("vim.diagnostic.config(nil, vim.diagnostic.get(0)[1].namespace).virtual_text", true)
  h.choose("Clear r1c1")
  h.row_becomes(1, h.SAMPLE[h.FIRST_ROW])
  h.marked({})
end)

test("fill and solve are one undo step each", function()
  open(h.SAMPLE)
  keys("5G3|")
  h.choose("Fill r1c1")
  h.row_becomes(1, "| 1 . . | . . . | . . 6 |")
  keys(":Sudoku solve<CR>")
  h.row_becomes(1, "| 1 3 2 | 4 5 7 | 8 9 6 |")
  h.marked({})
  keys("u")
  h.row_becomes(1, "| 1 . . | . . . | . . 6 |")
  keys("u")
  eventually("vim.fn.getline(1, '$')", h.SAMPLE)
end)

test("an .sdk file is formatted and converted", function()
  open({ "[Puzzle]", "1 . 3 .", ". 4  . 2", "2 . 4 .", ". 3 . 1" }, "sdk")
  lua("vim.lsp.buf.format()")
  eventually("vim.fn.getline(3)", ". 4 . 2")
  keys("3G:Sudoku convert line<CR>")
  eventually("vim.fn.getline(1, '$')", { "[Puzzle]", "1.3..4.22.4..3.1" })
end)

test("a selection is filled", function()
  open(h.SAMPLE)
  keys("5G5|v6l:Sudoku fill<CR>")
  h.row_becomes(1, "| . 3 2 | 4 . . | . . 6 |")
  keys(":6Sudoku fill<CR>")
  h.row_becomes(2, "| 9 4 8 | 2 6 3 | 1 7 5 |")
  h.row_becomes(3, h.SAMPLE[h.FIRST_ROW + 2])
  keys("uu")
  h.row_becomes(1, h.SAMPLE[h.FIRST_ROW])
  keys("5G7|v2h<Cmd>Sudoku fill<CR>")
  h.row_becomes(1, "| . 3 2 | . . . | . . 6 |")
  keys("<Esc>6GV<Cmd>Sudoku fill<CR>")
  h.row_becomes(2, "| 9 4 8 | 2 6 3 | 1 7 5 |")
end)

test("a new puzzle goes after the one at the cursor", function()
  open(h.SAMPLE)
  keys("6G")
  h.choose("Insert a new 9x9 puzzle (medium)")
  eventually("vim.fn.line('$')", #h.SAMPLE + 15)
  eventually(("vim.fn.getline(1, %d)"):format(#h.SAMPLE), h.SAMPLE)
  eventually(("#vim.fn.getline(%d):match('^# givens: (.*)')"):format(#h.SAMPLE + 2), 81)
end)

test("new works with no file open, and the puzzle can be solved", function()
  keys(":Sudoku new 16<CR>")
  eventually("vim.fn.line('$')", 22)
  eventually("{ vim.fn.winnr('$'), vim.fn.expand('%:t') }", { 1, "untitled-1.sudoku" })
  keys("3G:Sudoku solve<CR>")
  eventually([[vim.fn.search('^|.*\\.', 'nw')]], 0)
  h.marked({})
end)

test("line ends and other text are kept", function()
  local file = open({ "# 😀\r", "😀 1.3..4.22.4..3.1 é\r" })
  keys("G:Sudoku solve<CR>")
  eventually("vim.fn.getline(2)", "😀 1234341221434321 é")
  lua("vim.cmd('silent write')")
  assert(vim.fn.readblob(file) == "# 😀\r\n😀 1234341221434321 é\r\n", "the saved file differs")
end)

test("with no solution the user is told why", function()
  open({ "....12.3..4....." })
  h.marked({ "no-solution 1:7" })
  keys(":Sudoku solve<CR>")
  h.told("no value is left for r2c3")
end)

test("take an ambiguous grid to a unique one, and start playing", function()
  open({ "..34", "3412", "..43", "4321" })
  h.status_has("2 solutions")
  lua("vim.ui.select = function(items, _, pick) pick(items[1]) end")
  keys(":Sudoku clue add<CR>")
  h.status_has("one solution")
  keys(":Sudoku lock<CR>")
  eventually("vim.fn.getline(1):sub(1, 9)", "# givens:")
end)

test("the walk-through opens, and the buffer is printed", function()
  local pages = open(h.SAMPLE) .. ".svg"
  lua("vim.cmd.Sudoku({ 'print', ... })", pages)
  eventually(("vim.fn.filereadable(%q)"):format(pages), 1)
  keys(":Sudoku explain<CR>")
  eventually("{ vim.fn.getline(1), vim.fn.search('^The break-in', 'nw') > 0 }", { "Sample", true })
  keys("<C-w>p:Sudoku explain all<CR>")
  eventually("{ vim.fn.getline(1), vim.fn.search('^  1[.] ', 'nw') > 0 }", { "Sample", true })
end)

test("a slow action can be cancelled", function()
  open(vim.fn.readfile(h.root .. "/tests/data/hard.sudoku"))
  keys(":Sudoku solve<CR>")
  h.shows(":Sudoku cancel)")
  keys(":Sudoku cancel<CR>")
  h.shows(":Sudoku cancel)", false)
  eventually("vim.bo.modified", false)
end)

test("a new puzzle leaves the cursor on its first blank", function()
  local FIRST_BLANK = [[vim.fn.searchpos('\\%>16l^|[^.]*\\zs\\.', 'nwc')]]
  open(h.SAMPLE)
  keys("6G:Sudoku new<CR>")
  eventually("vim.fn.line('.') > 16", true)
  local cursor = lua("return { vim.fn.line('.'), vim.fn.col('.') }")
  keys("gg")
  h.settle()
  eventually(FIRST_BLANK, cursor)
end)

test("one pencil mark is added through the menu and its further menu", function()
  open(h.small(h.LOCK))
  keys("2G3|")
  h.choose("Toggle a pencil mark in r1c2…", "4")
  eventually("vim.split(vim.fn.getline(2), ' +')", { "1", "{4}", "3", "." })
end)

-- The line of the first lens, once it has its command. The versions of Neovim differ in how they hand lenses out.
local LENS_LINE = [[(function()
  local first = vim.lsp.codelens.get(vim.lsp.codelens.enable and { bufnr = 0 } or 0)[1]
  first = first and (first.lens or first)
  return first and first.command and first.range.start.line + 1
end)()]]

test("the status lens opens the puzzle's menu", function()
  open(h.small(h.LOCK))
  lua(
    "vim.ui.select = function(items, options, pick) _G.kind = options.kind; pick(options.kind ~= 'lsp_message' and items[1] or nil) end"
  )
  -- In one step, since a refresh takes the command away for a moment.
  local run = "(function(line) return line and (vim.fn.cursor(line, 1) and vim.lsp.codelens.run() or true) end)(%s)"
  eventually(run:format(LENS_LINE), true)
  eventually("_G.kind", "lsp_message")
end)

test("lenses are fetched again when the server asks, also after an edit", function()
  open(h.small())
  eventually("vim.lsp.get_clients()[1].capabilities.workspace.codeLens.refreshSupport", true)
  eventually(LENS_LINE .. " ~= nil", true)
  lua([[vim.api.nvim_create_autocmd("LspRequest", { callback = function(event)
    local request = event.data.request
    _G.was_fetched = _G.was_fetched or (request.method == "textDocument/codeLens" and request.type == "pending")
  end })]])
  keys("3|r2")
  h.shows("7 left")
  eventually("_G.was_fetched", true)
  lua([[local client, method = vim.lsp.get_clients()[1], "workspace/codeLens/refresh"
    local refresh = client.handlers[method] or vim.lsp.handlers[method]
    _G.was_fetched = false
    refresh(nil, nil, { client_id = client.id, method = method })]])
  eventually("_G.was_fetched", true)
  eventually(LENS_LINE, 1)
end)

local SHOWN =
  "vim.tbl_map(function(w) return vim.bo[vim.fn.winbufnr(w)].filetype end, vim.fn.range(1, vim.fn.winnr('$')))"

test("the walk-through opens beside the puzzle, and a second one replaces it", function()
  open(h.SAMPLE)
  keys("5G:Sudoku explain<CR>")
  eventually(SHOWN, { "sudoku", "text" })
  local first = lua("return vim.fn.bufnr()")
  keys("<C-w>p:Sudoku explain<CR>")
  eventually(("{ vim.fn.bufnr() > %d, %s }"):format(first, SHOWN), { true, { "sudoku", "text" } })
end)

test("the walk-through opens from the menu, in the text and on the board", function()
  open(h.SAMPLE)
  keys("4G")
  h.choose("Explain")
  eventually(SHOWN, { "sudoku", "text" })
  keys(":q<CR>:Sudoku board<CR>")
  h.settle()
  h.choose("Explain")
  eventually(SHOWN, { "sudoku", "text", "sudokuboard" })
end)

test("printing takes the command's options, and names one that is wrong", function()
  local file = open(h.SAMPLE) .. ".svg"
  lua("vim.notify = function(told) vim.g.told = told end")
  for words, told in pairs({
    ["--paper a5"] = file .. " was not written. The papers are a4, letter, legal.",
    ["--per-page 3"] = file .. " was not written. A page holds 1, 2, 4 or 6 puzzles.",
    ["--per-page 2.5"] = "Sudoku: `--per-page` needs a whole number from 1 up",
    ["--title"] = "Sudoku: `--title` needs a value",
    ["--paper=legal --per-page 2 --title Sunday --timeout 5 --threads 1 --givens"] = ("Wrote %s."):format(file),
  }) do
    lua("vim.cmd.Sudoku(...)", { "print", file, unpack(vim.split(words, " ")) })
    eventually("vim.g.told", told)
  end
  eventually(("table.concat(vim.fn.readfile(%q)):match('1008pt.*>Sunday<') ~= nil"):format(file), true)
  eventually("vim.fn.getcompletion('Sudoku print a.pdf --paper l', 'cmdline')", { "letter", "legal" })
end)

test("sizes are completed before any puzzle is open, and that server is then used", function()
  eventually("vim.fn.getcompletion('Sudoku empty 2', 'cmdline')", { "20", "21", "22", "24", "25" })
  keys(":Sudoku empty 4<CR>")
  eventually("{ vim.fn.line('$') > 4, #vim.lsp.get_clients() }", { true, 1 })
end)
