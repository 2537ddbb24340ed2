local h = require("harness")
local test, open, keys, lua, eventually = h.test, h.open, h.keys, h.lua, h.eventually

test("the board edits the text, follows it, and undoes across both", function()
  open(h.small(h.LOCK))
  keys(":Sudoku board<CR>l2")
  h.cells_become("123..4.22.4..3.1")
  h.board_row_becomes(1, "│ 1 2 │ 3 · │")
  keys("llm4")
  eventually("vim.fn.getbufline(1, 2)", { "1 2 3 {4}" })
  eventually(h.painted("SudokuMarks"), "4")
  keys("<C-w>p3G0r3<C-w>p")
  h.board_row_becomes(2, "│ 3 4 │ · 2 │")
  keys("uu")
  h.cells_become("123..4.22.4..3.1")
  h.board_row_becomes(2, "│ · 4 │ · 2 │")
  keys("<C-w>pggA%<Esc><C-w>p")
  eventually("vim.fn.getline('$'):sub(1, 11)", "Line 1: the")
  h.board_row_becomes(1, "│ 1 2 │ 3 · │")
  keys("u4")
  h.cells_become("1234.4.22.4..3.1")
end)

test("commands typed on the board act on its selected cell, and the status follows", function()
  open(h.small("# a title"))
  keys(":Sudoku board<CR>l2")
  eventually("vim.fn.getbufvar(1, 'sudoku_status'):match('%d+ left')", "7 left")
  keys("jl:Sudoku fill<CR>")
  h.cells_become("123..4122.4..3.1")
  keys(":Sudoku solve<CR>")
  h.board_row_becomes(1, "│ 1 2 │ 3 4 │")
  keys("u:Sudoku explain<CR>")
  eventually(
    "{ vim.fn.search('^  1[.] ', 'nw') > 0, vim.fn.getbufvar(vim.fn.winbufnr(3), '&ft') }",
    { true, "sudokuboard" }
  )
end)

test("a board whose window is given to another buffer is closed", function()
  open(h.small("# a title"))
  keys(":Sudoku board<CR>:enew<CR><C-w>p2G3|r2")
  h.cells_become("123..4.22.4..3.1")
  keys(":Sudoku board<CR>")
  h.board_row_becomes(1, "│ 1 2 │ 3 · │")
  eventually("vim.v.errmsg", "")
end)

test("a late answer does not replace a newer board", function()
  open(h.small())
  keys(":Sudoku board<CR>")
  h.board_row_becomes(1, "│ 1 · │ 3 · │")
  h.while_waiting_for(
    "sudoku/board",
    ([[vim.fn.setbufline(1, 1, "1 2 3 4")
    _G.was_overtaken = vim.wait(20000, function() return %s == "│ 1 2 │ 3 4 │" end)]]):format(h.board_row(1))
  )
  lua("vim.fn.setbufline(1, 1, '1 2 3 .')")
  eventually(("{ _G.was_overtaken, %s }"):format(h.board_row(1)), { true, "│ 1 2 │ 3 4 │" })
end)

test("the board says its mode, and p starts play before the next key", function()
  open(h.small())
  keys(":Sudoku board<CR>")
  h.shows("Setting clues")
  h.shows("p:play")
  keys("lp2")
  h.shows("Playing")
  eventually("vim.fn.getbufline(1, 1, 2)", { h.LOCK, "1 2 3 ." })
end)

test("an undo on the board shows the puzzle that it changed", function()
  local line, other = "1.3..4.22.4..3.1", ".2.43.1..1.34.2."
  open({ other, other, line, other })
  keys("jj:Sudoku board<CR>l2<C-w>pj<C-w>p")
  h.board_row_becomes(1, "│ · 2 │ · 4 │")
  keys("u")
  h.board_row_becomes(1, "│ 1 · │ 3 · │")
  keys("<C-w>pgg<C-w>p<C-r>")
  h.board_row_becomes(1, "│ 1 2 │ 3 · │")
  keys("u4")
  eventually("vim.fn.getbufline(1, 1, 4)", { other, other, "143..4.22.4..3.1", other })
end)

test("a new puzzle made on the board is shown, with its first blank selected", function()
  open(h.small())
  keys(":Sudoku board<CR>:Sudoku new 6<CR>")
  h.shows("Playing")
  h.shows("[·]")
end)

--- An empty grid. With every mark in every cell, no layout of it fits the screen.
local function grid(size, has_marks)
  local cell = has_marks and ("{%s}"):format(("123456789ABCDEFGHIJKLMNOP"):sub(1, size)) or "."
  return vim.fn["repeat"]({ cell .. (" " .. cell):rep(size - 1) }, size)
end

--- Each line of the selected cell is on the screen from bracket to bracket, and the cursor is inside.
local function selection_is_whole()
  h.settle()
  local height = lua([[local namespace = vim.api.nvim_create_namespace("sudoku_lsp.board.selection")
    return #vim.api.nvim_buf_get_extmarks(0, namespace, 0, -1, { type = "virt_text" }) / 2]])
  local found, screen = {}, h.screen()
  for row, line in ipairs(screen) do
    if vim.fn.match(line, [=[\[[ ·0-9A-Z]\+\]]=]) >= 0 then
      table.insert(found, row)
    end
  end
  assert(#found == height, "the cell is cut off:\n" .. table.concat(screen, "\n"))
  h.same(lua("return vim.fn.screenpos(0, vim.fn.line('.'), vim.fn.col('.')).row"), found[math.floor(height / 2) + 1])
end

for _, size in ipairs({ 9, 16, 25 }) do
  for _, has_marks in ipairs({ false, true }) do
    test(("the selected cell of a %dx%d%s is in view"):format(size, size, has_marks and " with marks" or ""), function()
      lua("vim.o.scrolloff, vim.o.sidescrolloff = 8, 8")
      open(grid(size, has_marks))
      local diagonal = ("jl"):rep(size - 4)
      for _, moves in ipairs({ ":Sudoku board<CR>", "h", "k", "l", "j", diagonal, "jl", "jl", "kh" .. diagonal, "gg" }) do
        keys(moves)
        selection_is_whole()
      end
      h.shows("Setting")
    end)
  end
end

test("a board fits a terminal that is resized", function()
  open(grid(25, true))
  keys(":Sudoku board<CR>hk:set columns=50 lines=12<CR>")
  eventually("vim.fn.winwidth(0)", 30)
  selection_is_whole()
end)

test("a variant's lines show beside the digits, and its conflicts count", function()
  open({ "# variant: diagonal", "1 . . .", ". . . .", ". . . .", ". . . ." })
  keys(":set lines=16<CR>:Sudoku board<CR>")
  h.shows("true candidates")
  keys("i")
  eventually(h.GRID, {
    "┌──────┬──────┐",
    "│╲1╲ · │ · ╱·╱│",
    "│ · ╲·╲│╱·╱ · │",
    "├──────┼──────┤",
    "│ · ╱·╱│╲·╲ · │",
    "│╱·╱ · │ · ╲·╲│",
    "└──────┴──────┘",
  })
  keys("hk1")
  h.shows("│╱·╱ · │ · [1]│")
  eventually("vim.diagnostic.get(1)[1].message", "1 appears twice in the falling diagonal")
end)

test("a long message keeps clear of the selected cell", function()
  open(grid(9, true))
  keys(":Sudoku board<CR>")
  h.settle()
  lua("vim.lsp.get_clients()[1].handlers['window/showMessage'](nil, { type = 3, message = ('long '):rep(50) })")
  for _, moves in ipairs({ "k", "j" }) do
    keys(moves)
    selection_is_whole()
    h.shows("long long")
  end
end)
