local h = require("harness")
local test, open, keys, lua, eventually = h.test, h.open, h.keys, h.lua, h.eventually

local function open_board()
  local file = open(h.small())
  keys(":Sudoku board<CR>")
  h.settle()
  return file
end

local function first_row(file)
  h.settle()
  return vim.fn.readfile(file)[1]
end

for command, windows in pairs({
  [":w<CR>"] = 2,
  [":update<CR>"] = 2,
  ["<Cmd>update<CR>"] = 2,
  [":wall<CR>"] = 2,
  [":wq<CR>"] = 1,
  [":x<CR>"] = 1,
  ["ZZ"] = 1,
}) do
  test(command .. " on the board writes the puzzle", function()
    local file = open_board()
    keys("l4u2" .. command)
    h.same(first_row(file), "1 2 3 .")
    eventually("{ vim.fn.winnr('$'), vim.bo[1].modified, vim.v.errmsg }", { windows, false, "" })
  end)
end

test("ZZ straight after p writes the lock", function()
  local file = open_board()
  keys("pZZ")
  h.same(first_row(file), h.LOCK)
end)

test("a write from the board runs the user's hooks, and can name another file", function()
  local file, copy = open_board(), vim.fn.tempname()
  lua("vim.cmd('autocmd BufWritePre *.sudoku let g:hooked = 1')")
  keys(("l2:w %s<CR>"):format(copy))
  h.same({ first_row(copy), first_row(file) }, { "1 2 3 .", "1 . 3 ." })
  keys(":w<CR>")
  eventually("vim.g.hooked", 1)
end)

test("a write that fails says why and keeps the board, until it is forced", function()
  local file = open_board()
  lua("vim.notify = function(text) _G.told = text end")
  keys("l2:call setbufvar(1, '&readonly', 1)<CR>:wq<CR>")
  h.same(first_row(file), "1 . 3 .")
  eventually("{ vim.fn.winnr('$'), _G.told:match('E%d+') }", { 2, "E45" })
  keys(":wq!<CR>")
  h.same(first_row(file), "1 2 3 .")
end)

for _, command in ipairs({ ":q<CR>", "q", ":enew<CR>", "<C-w>p:only<CR>" }) do
  test(command .. " closes the board of an unsaved puzzle", function()
    open_board()
    lua("vim.o.hidden = false")
    keys("l2" .. command)
    h.settle()
    eventually("{ vim.fn.bufexists(2), vim.bo[1].modified, vim.v.errmsg }", { 0, true, "" })
  end)
end

for _, commands in ipairs({ ":w<CR>:qa<CR>", "u:qa<CR>", ":xa<CR>", "<C-w>p:w<CR>:qa<CR>", "<C-w>p:wq<CR>", "ZZZZ" }) do
  test(commands .. " on the board leaves Neovim", function()
    open_board()
    h.quits_after("l2" .. commands)
  end)
end
