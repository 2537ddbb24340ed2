local h = require("harness")
local test, open, keys, lua, eventually = h.test, h.open, h.keys, h.lua, h.eventually

local RULES = { "# cage: 7 r1c2 r1c3 r2c3; 4 r3c1 r4c1", "# thermo: r4c1-3; r2c2 r2c1", "# white-dot: r1c1 r1c2" }

local function killer()
  return vim.iter({ "# title: Warm front", RULES, ("."):rep(16) }):flatten():totable()
end

---@param site string
---@param ... string further arguments of the command
---@return string
local function link(site, ...)
  return vim.trim(vim.system({ "sudoku-lsp", "convert", "--to", site, ... }, { stdin = killer() }):wait().stdout)
end

test("a pasted link becomes a grid, whose cage is broken, mended and solved", function()
  open({ "" })
  lua("vim.api.nvim_paste(..., false, -1)", link("fpuzzles"))
  h.status_has("4x4 thermo, killer, kropki")
  keys(":Sudoku board<CR>")
  h.shows("Playing")
  keys("q$")
  h.choose("Turn it into a grid")
  h.shows("| . . | . . |")
  eventually("{ vim.fn.line('.'), vim.fn.col('.'), vim.fn.winsaveview().leftcol }", { 10, 3, 0 })
  eventually("vim.fn.getline(1, 2)", { "# title: Warm front", "# variant: thermo, killer, kropki" })
  keys("13G3|i2<Esc>")
  h.marked({ "conflict 13:3" })
  h.shows("this cage can sum to 4 only by repeating a digit")
  keys("13G3|r3")
  h.marked({})
  keys(":Sudoku solve<CR>")
  h.status_has("solved")
end)

test("a defined rule explains its conflict, leads to its definition and is renamed", function()
  open({ "# define: times(product, cells) = prod(cells) == product", "# times: 6 r1c1 r1c2", "24" .. ("."):rep(14) })
  h.marked({ "conflict 3:1", "conflict 3:2" })
  keys("3G")
  h.shows("r1c1 × r1c2 is 8, not 6")
  keys("2G4|<C-]>")
  eventually("{ vim.fn.line('.'), vim.fn.col('.') }", { 1, 11 })
  lua("vim.lsp.buf.rename('lot')")
  eventually("vim.fn.getline(2)", "# lot: 6 r1c1 r1c2")
end)

test("the board shows cages, lines and dots, and names the rules at its cell", function()
  open(killer())
  keys(":set lines=20<CR>:Sudoku board<CR>")
  eventually(h.GRID, {
    "┌────7╍╍┬╍╍╍────┐",
    "│ · ○ · │ · ╎ · │",
    "│    ╌╌╌│       │",
    "│ · ═◖·◗╏ · ╎ · │",
    "├4╍╍────┼╍╍╍────┤",
    "╏ · ╎ · │ ·   · │",
    "│       │       │",
    "╏◖·◗═ · ═ ·   · │",
    "└╍╍╍────┴───────┘",
  })
  h.shows("Setting clues: white-dot r1c1 r1c2")
  keys("k")
  h.shows("Setting clues: thermo r4c1-3; cage 4")
  h.shows("Warm front (")
  h.shows("Digits on a grey thermometer rise")
end)

test("signs in one place are all on the board", function()
  open({
    "# cage: 3 r1c1; 7 r4c3-4",
    "# sum: 3 r1c1; 9 r4c3-4 r3c4",
    "# white-dot: r1c2 r1c3; r2c4 r3c4",
    "# black-dot: r1c2 r1c3; r2c4 r3c4",
    "# extra-region: r2c1-2 r3c1",
    "# thermo: r2c1 r3c1",
    "# odd: r2c2",
    "# sandwich: 5 r2; 5 c2",
    "# x-sum: 10 r2; 10 c2",
    ("."):rep(16),
  })
  keys(":set lines=20 columns=120<CR>:Sudoku board<CR>")
  eventually("vim.fn.getbufline(vim.fn.bufnr('sudoku://board'), 2, 12)", {
    "                (10)                    ",
    "                 5                      ",
    "          ┌3,Σ3╍────┬──────────┐        ",
    "r1        ╏  ·  ╎ · ○● ·    ·  │        ",
    "          │╌╌╌╌╌    │          │        ",
    "r2 5,(10) │░◖·◗  ░·o│  ·    ·  │        ",
    "          ├──║──────┼─────Σ9○●╍┤        ",
    "r3        │ ░·░   · │  · ╎  ·  ╏        ",
    "          │         │ 7╌╌ ╌╌╌╌╌│        ",
    "r4        │  ·    · ╏  ·    ·  ╏        ",
    "          └─────────┴─╍╍╍─╍╍╍╍╍┘        ",
  })
end)

test("a rule has a hover, and lights up its cells though the answer for an earlier place comes late", function()
  local lit = "#vim.api.nvim_buf_get_extmarks(0, vim.api.nvim_get_namespaces()['sudoku_lsp.related'], 0, -1, {})"
  open(killer())
  lua([[local client = vim.lsp.get_clients()[1]
    local request = client.request
    client.request = function(self, method, params, receive, ...)
      local is_held = method == "textDocument/documentHighlight" and params.position.line == 0
      local hold = function(...) local answer = vim.F.pack_len(...); late = function() receive(vim.F.unpack_len(answer)) end end
      return request(self, method, params, is_held and hold or receive, ...)
    end]])
  keys("l")
  eventually("late ~= nil", true)
  keys("2G10|")
  eventually(lit, 4)
  h.same(lua("late(); return " .. lit), 4)
  keys("K")
  h.shows("Its digits can be: 124")
end)

test("a link is copied, and opened in the browser", function()
  open(killer())
  lua([[vim.g.loaded_clipboard_provider = 1
    vim.ui.open = function(address) vim.g.opened = address; return {} end]])
  keys(":Sudoku link copy<CR>")
  eventually("vim.fn.getreg('\"')", link("sudokupad"))
  keys(":Sudoku link open<CR>")
  eventually("vim.g.opened", link("sudokupad"))
end)

test("a link to the web page is copied once its address is set", function()
  local address = "https://example.org/sudoku/"
  open(killer())
  lua("vim.g.loaded_clipboard_provider = 1")
  keys(":Sudoku link page<CR>")
  h.told("sudoku.page.address")
  lua("vim.lsp.config('sudoku_lsp', { settings = { sudoku = { page = { address = ... } } } })", address)
  keys(":Sudoku restart<CR>:Sudoku link page<CR>")
  eventually("vim.fn.getreg('\"')", link("page", "--page-address", address))
end)
