local h = require("harness")
local test, open, keys, lua, eventually = h.test, h.open, h.keys, h.lua, h.eventually

local BAR = "+-----+-----+"

local function framed(header, first_row, second_row)
  local rows = { first_row or "| 1 . | 3 . |", second_row or "| . 4 | . 2 |" }
  return { header, BAR, rows[1], rows[2], BAR, "| 2 . | 4 . |", "| . 3 | . 1 |", BAR }
end

local function text_becomes(lines)
  h.settle()
  eventually("vim.fn.getline(1, '$')", lines)
end

local BREAKING = { "dd", "yyp", "yyP", "J", "gcc", "3x", "dj", "A<Del><Esc>", "ki5<Esc>" }

for name, header in pairs({ ["a locked"] = h.LOCK, ["an unlocked"] = "# title: Mine" }) do
  test(("in %s grid, commands that would break it are refused with the reason"):format(name), function()
    open(framed(header))
    for _, command in ipairs(BREAKING) do
      keys("3G5|" .. command)
      text_becomes(framed(header))
    end
    keys("3G5|dd")
    h.shows("That would break the grid")
    eventually("{ vim.fn.line('.'), vim.fn.col('.') }", { 3, 5 })
  end)

  test(("in %s grid, Enter moves, and a digit at either end of a row goes in a cell"):format(name), function()
    open(framed(header))
    keys("3G5|i2<CR>3<Esc>3GA4<Esc>")
    text_becomes(framed(header, "| 1 2 | 3 4 |", "| 3 4 | . 2 |"))
    keys("u4G0x")
    text_becomes(framed(header, "| 1 2 | 3 . |"))
    keys("4GI3<Esc>")
    text_becomes(framed(header, "| 1 2 | 3 . |", "| 3 4 | . 2 |"))
  end)

  test(("in %s grid, what is put goes over the cells or is refused, and deleting blanks them"):format(name), function()
    open(framed(header))
    lua("vim.fn.setreg('a', '2 3 4'); vim.fn.setreg('b', '2x'); vim.fn.setreg('c', '4321214334121234')")
    keys('3G5|"bP')
    h.shows("'x' is not a value")
    keys('"cP')
    h.shows("Another grid cannot go inside this one")
    keys('"aP')
    text_becomes(framed(header, "| 1 2 | 3 4 |"))
    keys("3G5|dw")
    text_becomes(framed(header, "| 1 . | 3 4 |"))
    keys("3G13|hi<C-w><Esc>")
    text_becomes(framed(header))
    keys("4G3|")
    h.settle()
    lua("vim.api.nvim_paste('3', false, -1)")
    text_becomes(framed(header, nil, "| 3 4 | . 2 |"))
  end)
end

test("no key changes a locked given or the frame", function()
  open(framed(h.LOCK))
  for _, command in ipairs({
    "x",
    "r2",
    "s<Esc>",
    "i2<Esc>",
    "la<BS><BS><Esc>",
    "<C-a>",
    "D",
    ">>",
    "kx",
    "0r!",
    "cc<Esc>",
    "o<Esc>",
    "O<Esc>",
    ":s/1/4<CR>",
  }) do
    keys("3G3|" .. command)
    text_becomes(framed(h.LOCK))
  end
  h.shows("The given in r1c1 stays as it is")
end)

test("a refused command leaves undo, redo and the saved file as they were", function()
  local file = open(framed(h.LOCK))
  keys("3G5|r2:w<CR>3G11|r4u3Gdd")
  h.shows("That would break the grid")
  eventually("vim.bo.modified", false)
  keys("<C-r>")
  text_becomes(framed(h.LOCK, "| 1 2 | 3 4 |"))
  keys("uu:3delete | write<CR>")
  h.settle()
  h.same(vim.fn.readfile(file), framed(h.LOCK))
end)

test("headers, remarks and whole puzzles are edited freely, and actions and their undoing pass", function()
  open(framed(h.LOCK))
  keys("ggO# title: Mine<Esc>4GA # tricky<Esc>")
  text_becomes({ "# title: Mine", unpack(framed(h.LOCK, "| 1 . | 3 . | // tricky")) })
  keys("uu:Sudoku convert line<CR>")
  eventually("vim.fn.getline(1, '$')", { h.LOCK, "1.3..4.22.4..3.1" })
  text_becomes({ h.LOCK, "1.3..4.22.4..3.1" })
  keys("u")
  text_becomes(framed(h.LOCK))
  keys("<C-r>")
  text_becomes({ h.LOCK, "1.3..4.22.4..3.1" })
  keys("u2GdG")
  text_becomes({ h.LOCK })
end)

test("a sparse 9x9 is typed on one line, though its start looks like a 4x4", function()
  local cells = "000000010400000000020000000000050407008000300001090000300400200050100000000806000"
  open({ "" })
  keys("i" .. cells .. "<Esc>")
  text_becomes({ cells })
end)
