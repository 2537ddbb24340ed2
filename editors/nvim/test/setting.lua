local h = require("harness")
local test, open, keys, lua, eventually = h.test, h.open, h.keys, h.lua, h.eventually

local EMPTY = { ". . . .", ". . . .", ". . . .", ". . . ." }

local function headers_become(...)
  eventually("vim.tbl_filter(function(line) return line:find('^#') end, vim.fn.getbufline(1, 1, '$'))", { ... })
end

test("rules are drawn on the board in the order of picking and removed, in an undo step each", function()
  open(EMPTY)
  keys(":Sudoku board<CR>vlrcage 7<CR>jslksjls:Sudoku rule thermo<CR>")
  headers_become("# variant: killer, thermo", "# cage: 7 r1c1 r1c2", "# thermo: r2c2 r1c3 r2c4")
  h.shows("12 solutions")
  keys("khhvhrcage 30<CR>")
  h.shows("The sum of 2 cells can be 3 to 7, not 30.")
  keys("rthermo<CR>nn")
  h.shows("Selected: cage 7 r1c1 r1c2")
  eventually(h.painted("SudokuRuleLit") .. ":sub(1, 1)", "7")
  keys("d")
  headers_become("# variant: thermo", "# thermo: r2c2 r1c3 r2c4", "# thermo: r1c2 r1c1")
  keys("uu")
  headers_become("# variant: killer, thermo", "# cage: 7 r1c1 r1c2", "# thermo: r2c2 r1c3 r2c4")
  local choices = "vim.fn.getcompletion(%q, 'cmdline')"
  eventually(choices:format("Sudoku rule an"), { "anti-knight", "anti-king" })
  eventually(choices:format("Sudoku rule remove cage "), { "7 r1c1 r1c2" })
  keys("uu")
  eventually("vim.fn.getbufline(1, 1, '$')", EMPTY)
end)

test("a rule is drawn on a selection in the text, from where that began", function()
  open(EMPTY)
  keys("3G3|<C-v>kk:Sudoku rule thermo<CR>G0vll:Sudoku rule cage 7<CR>:Sudoku rule diagonal<CR>")
  headers_become("# variant: thermo, killer, diagonal", "# thermo: r3-1c2", "# cage: 7 r4c1 r4c2")
  keys("u4G3|:Sudoku rule remove<CR>")
  headers_become("# variant: killer", "# cage: 7 r4c1 r4c2")
end)

test("the insight shows true candidates, what could go and a clash, but spoils no classic puzzle", function()
  open(h.small())
  keys(":Sudoku board<CR>")
  h.shows("One solution; 8 clues could go")
  eventually(h.painted("SudokuTrue"), "")
  keys("i")
  eventually(h.painted("SudokuSpare"), "13422431couldgo")
  lua("vim.fn.setbufline(1, 1, { '. . 3 4', '3 4 1 2', '. . 4 3', '4 3 2 1' })")
  eventually(h.painted("SudokuTrue"), "12121212truecandidates")
  keys("rthermo r1c1 r1c2; r3c1 r3c2<CR>")
  h.shows("No solution: thermo")
  eventually(h.painted("SudokuClash") .. ":find('◖') ~= nil", true)
  keys("i")
  eventually(h.painted("SudokuClash"), "")
end)

test("the rules that a hint uses are lit", function()
  open(h.small("# cage: 3 r1c1-2", "# thermo: r2c1-2"))
  keys(":Sudoku board<CR>")
  h.shows("One solution")
  h.while_waiting_for(
    "sudoku/board",
    "select(2, ...).board.hint = { next = '', candidates = {}, rules = { 'thermo r2c1 r2c2' } }"
  )
  lua("vim.fn.setbufline(1, 3, '1 2 3 .')")
  eventually(h.painted("SudokuRuleLit"), "◖◗═")
end)
