local h = require("harness")
local test, open, keys, lua, eventually = h.test, h.open, h.keys, h.lua, h.eventually

test("off the cells, keys keep their meaning and the user's mappings", function()
  lua("vim.keymap.set('i', '<Tab>', function() return '->' end, { expr = true })")
  open({ "# abc", "1.3..4.22.4..3.1" })
  keys("$xA1<Tab>2<BS><Esc>j0x")
  eventually("vim.fn.getline(1, '$')", { "# ab1->", "..3..4.22.4..3.1" })
end)

test("a key's edit is not applied to text that changed meanwhile", function()
  open(h.small())
  h.while_waiting_for("sudoku/key", "vim.fn.append(0, '# a title')")
  keys("3|i2<Esc>")
  eventually("vim.fn.getline(1, 2)", { "# a title", "1 2 3 ." })
end)

local ROW = "vim.split(vim.fn.getline(1), ' +')"

test("marks typed on a blank take its place, also with a plugin that pairs brackets", function()
  lua("vim.keymap.set('i', '{', '{}<Left>')")
  open(h.SAMPLE)
  keys("5G3|i{597<BS><BS>7}3<Esc>ggA {x<Esc>")
  eventually("{ vim.fn.getline(1), (vim.fn.getline(5):gsub(' +', ' ')) }", {
    "# title: Sample {x}",
    "| {57} 3 . | . . . | . . 6 |",
  })
end)

test("a bracket plugin that loads in Insert mode keeps working off the cells", function()
  lua([[vim.api.nvim_create_autocmd("InsertEnter", { once = true, callback = function()
    vim.keymap.set("i", "(", function() return "()<Left>" end, { buffer = true, expr = true })
  end })]])
  open(h.small("# a"))
  keys("A(b<Esc>2G3|i(2<Esc>ggA(c<Esc>")
  eventually("vim.fn.getline(1, 2)", { "# a(b)(c)", "1 2 3 ." })
end)

test("a slipped key is refused with a notice, and overtyping goes on", function()
  open(h.small())
  keys("3|iz")
  eventually("#vim.api.nvim_list_wins()", 2)
  local notice = lua("return vim.fn.getbufline(vim.fn.winbufnr(2), 1)[1]")
  h.shows(notice)
  keys('éр…😀<lt>\\"~Z234')
  eventually("{ vim.fn.mode(), vim.fn.getline(1) }", { "i", "1 2 3 4" })
  h.shows(notice, false)
end)

test("off the cells, any text is typed, repeated and undone as usual", function()
  open(h.small("# a"))
  local text = ' café р… <|\\ "x" {1} 😀 ok'
  keys("A" .. text:gsub("<", "<lt>") .. "<Esc>.")
  eventually("vim.fn.getline(1)", "# a" .. text:rep(2))
  keys('uu0ll"axA<C-r>a<Esc>02x')
  eventually("vim.fn.getline(1)", "a")
end)

test("off the cells, jk, abbreviations and recursive mappings work", function()
  lua("vim.cmd('inoremap jk <Esc>'); vim.cmd('iabbrev teh the'); vim.cmd('imap ! !?')")
  open(h.small("# a"))
  keys("A teh jam! teh.jk2G3|i2jkgg")
  eventually("{ vim.fn.mode(), vim.fn.getline(1, 2) }", { "n", { "# a the jam!? the.", "1 2 3 ." } })
end)

test("keys wait for a slow server", function()
  open(h.small())
  h.pause_server(true)
  keys("3|i234<Esc>")
  vim.wait(1200)
  h.pause_server(false)
  h.settle()
  eventually(ROW, { "1", "2", "3", "4" })
end)

test("keys wait for the server to start", function()
  local file = vim.fn.tempname() .. ".sudoku"
  vim.fn.writefile(h.small(), file)
  keys((":edit %s<CR>3|i234<Esc>:write<CR>"):format(file))
  h.settle()
  h.same(vim.fn.readfile(file)[1], "1 2 3 4")
end)

test("a server that hangs costs one wait, and no key shifts a row", function()
  open(h.small())
  h.pause_server(true)
  keys("3|i" .. ("2"):rep(20))
  h.shows("The server does not answer")
  h.settle()
  h.pause_server(false)
  h.same(lua("return " .. ROW), { "1", ".", "3", "." })
  keys("<Esc>:Sudoku restart<CR>3|i2")
  eventually(ROW, { "1", "2", "3", "." })
end)
