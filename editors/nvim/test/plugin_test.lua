-- Drives the plugin with real keys in a child Neovim. Run with `nvim --clean -l`, with the server on the path.
local plugin = vim.fn.fnamemodify(debug.getinfo(1, "S").source:sub(2), ":p:h:h")
local root = vim.fn.fnamemodify(plugin, ":h:h")
local SAMPLE = vim.fn.readfile(root .. "/editors/sample.sudoku")
local FIRST_ROW = 5

local editor

local function lua(code, ...)
  return vim.rpcrequest(editor, "nvim_exec_lua", code, { ... })
end

local function keys(typed)
  vim.rpcrequest(editor, "nvim_input", typed)
end

local function eventually(code, expected)
  local found
  local matched = vim.wait(20000, function()
    found = lua("return " .. code)
    return vim.deep_equal(found, expected)
  end, 10)
  assert(matched, ("%s is %s, not %s"):format(code, vim.inspect(found), vim.inspect(expected)))
end

local function row_becomes(row, text)
  eventually(("vim.fn.getline(%d)"):format(FIRST_ROW + row - 1), text)
end

local function marked(expected)
  local each = "function(d) return ('%s %d:%d'):format(d.code, d.lnum + 1, d.col + 1) end"
  eventually(("vim.tbl_map(%s, vim.diagnostic.get(0))"):format(each), expected)
end

local function told(words)
  eventually(("vim.api.nvim_exec2('messages', { output = true }).output:find(%q, 1, true) ~= nil"):format(words), true)
end

local function choose(title)
  lua("_G.wanted = ...", title)
  keys("gra")
end

local function open(lines, extension)
  local file = vim.fn.tempname() .. " é." .. (extension or "sudoku")
  vim.fn.writefile(lines, file)
  lua("vim.cmd.edit(vim.fn.fnameescape(...))", file)
  eventually("#vim.lsp.get_clients({ bufnr = 0 })", 1)
  return file
end

local tests = {}

local function test(name, body)
  table.insert(tests, { name = name, body = body })
end

test("a wrong digit marks both cells, and the menu mends it", function()
  open(SAMPLE)
  keys("5G3|r7")
  marked({ "conflict 5:3", "conflict 7:5", "conflict 13:3" })
  keys("r3")
  marked({ "conflict 5:3", "conflict 11:3" })
  eventually("vim.diagnostic.get(0)[1].message", "3 appears twice in column 1")
  eventually("vim.diagnostic.config(nil, vim.diagnostic.get(0)[1].namespace).virtual_text", true)
  choose("Clear r1c1")
  row_becomes(1, SAMPLE[FIRST_ROW])
  marked({})
end)

test("fill and solve are one undo step each", function()
  open(SAMPLE)
  keys("5G3|")
  choose("Fill r1c1")
  row_becomes(1, "| 1 . . | . . . | . . 6 |")
  keys(":Sudoku solve<CR>")
  row_becomes(1, "| 1 3 2 | 4 5 7 | 8 9 6 |")
  marked({})
  keys("u")
  row_becomes(1, "| 1 . . | . . . | . . 6 |")
  keys("u")
  eventually("vim.fn.getline(1, '$')", SAMPLE)
end)

test("an .sdk file is formatted and converted", function()
  open({ "[Puzzle]", "1 . 3 .", ". 4  . 2", "2 . 4 .", ". 3 . 1" }, "sdk")
  lua("vim.lsp.buf.format()")
  eventually("vim.fn.getline(3)", ". 4 . 2")
  keys("3G:Sudoku convert line<CR>")
  eventually("vim.fn.getline(1, '$')", { "[Puzzle]", "1.3..4.22.4..3.1" })
end)

test("a selection is filled", function()
  open(SAMPLE)
  keys("5G5|v6l:Sudoku fill<CR>")
  row_becomes(1, "| . 3 2 | 4 . . | . . 6 |")
  keys(":6Sudoku fill<CR>")
  row_becomes(2, "| 9 4 8 | 2 6 3 | 1 7 5 |")
  row_becomes(3, SAMPLE[FIRST_ROW + 2])
end)

test("a new puzzle goes after the one at the cursor", function()
  open(SAMPLE)
  keys("6G")
  choose("Insert a new 9x9 puzzle (medium)")
  eventually("vim.fn.line('$')", #SAMPLE + 15)
  eventually(("vim.fn.getline(1, %d)"):format(#SAMPLE), SAMPLE)
  eventually(("#vim.fn.getline(%d):match('^# givens: (.*)')"):format(#SAMPLE + 2), 81)
end)

test("new works with no file open, and the puzzle can be solved", function()
  keys(":Sudoku new 16<CR>")
  eventually("vim.fn.line('$')", 22)
  eventually("{ vim.fn.winnr('$'), vim.fn.expand('%:t') }", { 1, "untitled-1.sudoku" })
  keys("3G:Sudoku solve<CR>")
  eventually([[vim.fn.search('^|.*\\.', 'nw')]], 0)
  marked({})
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
  marked({ "no-solution 1:7" })
  keys(":Sudoku solve<CR>")
  told("no value is left for r2c3")
end)

local function cells()
  return (table.concat(lua("return vim.fn.getbufline(1, 2, '$')")):gsub("[^.%d]", ""))
end

local function cells_become(expected)
  eventually("(table.concat(vim.fn.getbufline(1, 2, '$')):gsub('[^.%d]', ''))", expected)
end

local HIGHLIGHTS = "#vim.api.nvim_buf_get_extmarks(0, vim.api.nvim_create_namespace('sudoku_lsp.hints'), 0, -1, {})"

local function status_has(words)
  eventually(("(vim.b.sudoku_status or ''):find(%q, 1, true) ~= nil"):format(words), true)
end

test("generate, type, make and find a mistake, take a hint, undo and finish", function()
  keys(":Sudoku new 4<CR>")
  eventually("vim.fn.line('$')", 8)
  local givens = cells()
  local solution, blank = vim.trim(vim.fn.system({ "sudoku-lsp", "solve" }, givens)), givens:find(".", 1, true)
  local wrong = tostring(solution:sub(blank, blank) % 4 + 1)
  keys("3G3|" .. ("<Tab>"):rep(blank - 1) .. "i" .. wrong .. "<Esc>:Sudoku check<CR>")
  cells_become(givens:sub(1, blank - 1) .. wrong .. givens:sub(blank + 1))
  told("An entry is wrong")
  keys(":Sudoku check<CR>")
  eventually("vim.iter(vim.diagnostic.get(0)):any(function(d) return d.code == 'wrong-entry' end)", true)
  keys("u")
  cells_become(givens)
  for _, words in ipairs({ "Look at", ", in ", ". " }) do
    keys(":messages clear<CR>:Sudoku hint<CR>")
    eventually(
      "#vim.api.nvim_list_wins() > 1 or vim.fn.execute('messages'):find(" .. ("%q"):format(words) .. ", 1, true) ~= nil",
      true
    )
  end
  eventually(HIGHLIGHTS, 1)
  keys(":Sudoku hint<CR>")
  eventually(HIGHLIGHTS, 0)
  assert(cells() ~= givens, "the hint placed nothing")
  keys("u3G3|i" .. solution .. "<Esc>Go# 12 minutes<Esc>")
  eventually("vim.fn.getline('$')", "# 12 minutes")
  keys("3G")
  status_has("solved")
end)

test("take an ambiguous grid to a unique one, and start playing", function()
  open({ "..34", "3412", "..43", "4321" })
  status_has("2 solutions")
  lua("vim.ui.select = function(items, _, pick) pick(items[1]) end")
  keys(":Sudoku clue add<CR>")
  status_has("one solution")
  keys(":Sudoku lock<CR>")
  eventually("vim.fn.getline(1):sub(1, 9)", "# givens:")
end)

test("off the cells, keys keep their meaning and the user's mappings", function()
  lua("vim.keymap.set('i', '<Tab>', function() return '->' end, { expr = true })")
  open({ "# abc", "1.3..4.22.4..3.1" })
  keys("$xA1<Tab>2<BS><Esc>j0x")
  eventually("vim.fn.getline(1, '$')", { "# ab1->", "..3..4.22.4..3.1" })
end)

test("the board edits the text, follows it, and undoes across both", function()
  open({ "# givens: 1.3..4.22.4..3.1", "1 . 3 .", ". 4 . 2", "2 . 4 .", ". 3 . 1" })
  keys(":Sudoku board<CR>l2")
  cells_become("123..4.22.4..3.1")
  eventually("vim.fn.getline(2)", "│ 1  2 │ 3  · │")
  keys("llm4")
  eventually("vim.fn.getbufline(1, 2)", { "1 2 3 {4}" })
  eventually("vim.fn.getline(3)", "│  1   2 │  3   4 │")
  keys("<C-w>p3G0r3<C-w>p")
  eventually("vim.fn.getline(5)", "│  3   4 │  ·   2 │")
  keys("uu")
  cells_become("123..4.22.4..3.1")
  eventually("vim.fn.getline(2, 3)", { "│ 1  2 │ 3  · │", "│ ·  4 │ ·  2 │" })
  keys("<C-w>p2G0r%<C-w>p")
  eventually("{ vim.fn.getline(2), vim.fn.getline('$'):sub(1, 11) }", { "│ 1  2 │ 3  · │", "Line 2: '%'" })
  keys("u4")
  cells_become("1234.4.22.4..3.1")
end)

test("commands typed on the board act on its selected cell, and the status follows", function()
  open({ "# a title", "1 . 3 .", ". 4 . 2", "2 . 4 .", ". 3 . 1" })
  keys(":Sudoku board<CR>l2")
  eventually("vim.fn.getbufvar(1, 'sudoku_status'):match('%d+ left')", "7 left")
  keys("jl:Sudoku fill<CR>")
  cells_become("123..4122.4..3.1")
  keys(":Sudoku solve<CR>")
  eventually("vim.fn.getline(2)", "│ 1  2 │ 3  4 │")
  keys("u:Sudoku explain<CR>")
  eventually(
    "{ vim.fn.search('^  1[.] ', 'nw') > 0, vim.fn.getbufvar(vim.fn.winbufnr(2), '&ft') }",
    { true, "sudokuboard" }
  )
end)

test("a board whose window is given to another buffer is closed", function()
  open({ "# a title", "1 . 3 .", ". 4 . 2", "2 . 4 .", ". 3 . 1" })
  keys(":Sudoku board<CR>:enew<CR><C-w>p2G3|r2")
  cells_become("123..4.22.4..3.1")
  keys(":Sudoku board<CR>")
  eventually("{ vim.fn.getline(2), vim.v.errmsg }", { "│ 1  2 │ 3  · │", "" })
end)

--- Runs `code` once, between the server's answer to `method` and the plugin's use of it.
local function while_waiting_for(method, code)
  lua(
    [[local method, run = ..., loadstring((select(2, ...)))
    local client = vim.lsp.get_clients()[1]
    local request = client.request_sync
    client.request_sync = function(self, asked, ...)
      local reply = request(self, asked, ...)
      if asked == method then
        client.request_sync = request
        run()
      end
      return reply
    end]],
    method,
    code
  )
end

test("a late answer does not replace a newer board", function()
  open({ "1 . 3 .", ". 4 . 2", "2 . 4 .", ". 3 . 1" })
  keys(":Sudoku board<CR>")
  eventually("vim.fn.getline(2)", "│ 1  · │ 3  · │")
  while_waiting_for(
    "sudoku/board",
    [[vim.fn.setbufline(1, 1, "1 2 3 4")
    _G.was_overtaken = vim.wait(20000, function() return vim.fn.getline(2) == "│ 1  2 │ 3  4 │" end)]]
  )
  lua("vim.fn.setbufline(1, 1, '1 2 3 .')")
  eventually("{ _G.was_overtaken, vim.fn.getline(2) }", { true, "│ 1  2 │ 3  4 │" })
end)

test("a key's edit is not applied to text that changed meanwhile", function()
  open({ "1 . 3 .", ". 4 . 2", "2 . 4 .", ". 3 . 1" })
  while_waiting_for("sudoku/key", "vim.fn.append(0, '# a title')")
  keys("3|i2<Esc>")
  eventually("vim.fn.getline(1, 2)", { "# a title", "1 2 3 ." })
end)

test("the walk-through opens, and the buffer is printed", function()
  local pages = open(SAMPLE) .. ".svg"
  lua("vim.cmd.Sudoku({ 'print', ... })", pages)
  eventually(("vim.fn.filereadable(%q)"):format(pages), 1)
  keys(":Sudoku explain<CR>")
  eventually("{ vim.fn.getline(1), vim.fn.search('^  1[.] ', 'nw') > 0 }", { "Sample", true })
end)

test("a slow action can be cancelled", function()
  open(vim.fn.readfile(root .. "/tests/data/hard.sudoku"))
  keys(":Sudoku solve<CR>")
  eventually("#require('sudoku_lsp.display').running_tokens()", 1)
  keys(":Sudoku cancel<CR>")
  eventually("#require('sudoku_lsp.display').running_tokens()", 0)
  eventually("vim.bo.modified", false)
end)

test("settings reach the server, also after a restart", function()
  open({})
  lua("vim.lsp.config('sudoku_lsp', { settings = { sudoku = { generate = { size = 4 } } } })")
  keys(":Sudoku restart<CR>:Sudoku empty<CR>")
  eventually("vim.fn.getline(2)", "| . . | . . |")
end)

test("a missing server is explained", function()
  lua("vim.lsp.config('sudoku_lsp', { cmd = { 'no-such-server' } })")
  lua("vim.cmd.edit(vim.fn.tempname() .. '.sudoku')")
  told("cargo install")
end)

test("syntax, comments, completion, health and help are there", function()
  open(SAMPLE)
  local group = "vim.fn.synIDattr(vim.fn.synID(%d, %d, 1), 'name'):lower()"
  for name, at in pairs({ Key = { 1, 3 }, Comment = { 2, 5 }, Frame = { 5, 1 }, Blank = { 5, 3 }, Value = { 6, 3 } }) do
    eventually(group:format(at[1], at[2]), "sudoku" .. name:lower())
  end
  keys("5Ggcc")
  row_becomes(1, "# " .. SAMPLE[FIRST_ROW])
  eventually("vim.fn.getcompletion('Sudoku so', 'cmdline')", { "solve" })
  eventually("vim.fn.getcompletion('Sudoku new 1', 'cmdline')", { "10", "12", "14", "15", "16", "18" })
  lua("vim.cmd('silent checkhealth sudoku_lsp')")
  eventually([[{ vim.fn.search('OK sudoku-lsp \\d', 'nw') > 0, vim.fn.search('ERROR', 'nw') }]], { true, 0 })
  lua("vim.cmd.helptags(...) vim.cmd.help(':Sudoku')", plugin .. "/doc")
  eventually("vim.fn.expand('%:t')", "sudoku_lsp.txt")
end)

local failed = 0
for _, case in ipairs(tests) do
  local arguments = { "--clean", "-n", "--embed", "--headless", "--cmd", "lua vim.opt.rtp:prepend(vim.env.PLUGIN)" }
  editor = vim.fn.jobstart({ vim.v.progpath, unpack(arguments) }, { rpc = true, env = { PLUGIN = plugin } })
  lua([[vim.ui.select = function(items, options, pick)
    pick(vim.iter(items):find(function(item) return options.format_item(item) == _G.wanted end))
  end]])
  local passed, cause = pcall(case.body)
  failed = failed + (passed and 0 or 1)
  io.write(passed and "ok " or "FAILED ", case.name, passed and "" or ": " .. tostring(cause), "\n")
  vim.fn.jobstop(editor)
end
io.write(("neovim: %d passed, %d failed\n"):format(#tests - failed, failed))
os.exit(failed == 0 and 0 or 1)
