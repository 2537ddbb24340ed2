local h = require("harness")
local test, open, keys, lua, eventually = h.test, h.open, h.keys, h.lua, h.eventually

test("settings reach the server, also after a restart", function()
  open({})
  lua("vim.lsp.config('sudoku_lsp', { settings = { sudoku = { generate = { size = 4 } } } })")
  keys(":Sudoku restart<CR>:Sudoku empty<CR>")
  eventually("vim.fn.getline(2)", "| . . | . . |")
end)

test("a missing server is explained", function()
  lua("vim.lsp.config('sudoku_lsp', { cmd = { 'no-such-server' } })")
  lua("vim.cmd.edit(vim.fn.tempname() .. '.sudoku')")
  h.told("cargo install")
end)

test("syntax, comments, completion, health and help are there", function()
  open(h.SAMPLE)
  local group = "vim.fn.synIDattr(vim.fn.synID(%d, %d, 1), 'name'):lower()"
  for name, at in pairs({ Key = { 1, 3 }, Comment = { 2, 5 }, Frame = { 5, 1 }, Blank = { 5, 3 }, Value = { 6, 3 } }) do
    eventually(group:format(at[1], at[2]), "sudoku" .. name:lower())
  end
  keys("4GgcG")
  h.row_becomes(1, "# " .. h.SAMPLE[h.FIRST_ROW])
  h.settle()
  h.row_becomes(1, "# " .. h.SAMPLE[h.FIRST_ROW])
  eventually("vim.fn.getcompletion('Sudoku so', 'cmdline')", { "solve" })
  eventually("vim.fn.getcompletion('Sudoku new 1', 'cmdline')", { "10", "12", "14", "15", "16", "18" })
  lua("vim.cmd('silent checkhealth sudoku_lsp')")
  eventually([[{ vim.fn.search('OK sudoku-lsp \\d', 'nw') > 0, vim.fn.search('ERROR', 'nw') }]], { true, 0 })
  lua("vim.cmd.helptags(...) vim.cmd.help(':Sudoku')", h.plugin .. "/doc")
  eventually("vim.fn.expand('%:t')", "sudoku_lsp.txt")
end)

test("without a server, keys are plain", function()
  lua("vim.lsp.config('sudoku_lsp', { cmd = { 'no-such-server' } }); vim.notify = function() end")
  lua("vim.cmd.edit(vim.fn.tempname() .. '.sudoku')")
  keys("i1 é{<Esc>0x")
  eventually("vim.fn.getline(1)", " é{")
end)
