local h = require("harness")
local test, open, keys, lua, eventually = h.test, h.open, h.keys, h.lua, h.eventually

local UNDERLINES = [[vim.iter(vim.api.nvim_buf_get_extmarks(0, -1, 0, -1, { details = true })):filter(function(mark)
  return vim.inspect(mark[4].hl_group):find("DiagnosticUnderlineError")
end):fold(0, function(count) return count + 1 end)]]

for name, config in pairs({ default = {}, ["user's"] = { virtual_text = { prefix = "!!" } } }) do
  test(("conflicts are underlined in Insert mode, with the %s virtual text"):format(name), function()
    lua("vim.diagnostic.config(...)", config)
    open(h.small())
    keys("3|i1")
    eventually(("{ vim.fn.mode(), %s }"):format(UNDERLINES), { "i", 2 })
    h.shows((config.virtual_text and "!!" or "■") .. " 1 appears twice")
    keys("<BS>")
    eventually(("{ vim.fn.mode(), %s }"):format(UNDERLINES), { "i", 0 })
  end)
end

test("a colour scheme keeps our colours, and can replace them", function()
  open(h.small())
  local LOOKS = "vim.tbl_map(function(name) return vim.api.nvim_get_hl(0, { name = name, link = false }) end, %s)"
  local ours = LOOKS:format("{ 'SudokuGiven', '@lsp.type.given.sudoku', 'SudokuConflict', 'SudokuEliminated' }")
  local before = lua("return " .. ours)
  assert(before[2].bold, "givens are not bold")
  lua("vim.cmd.colorscheme('habamax')")
  eventually(ours, before)
  local folder = vim.fn.tempname()
  vim.fn.mkdir(folder .. "/colors", "p")
  vim.fn.writefile({ "highlight clear", "highlight SudokuGiven gui=italic" }, folder .. "/colors/mine.vim")
  lua("vim.opt.rtp:append(...); vim.cmd.colorscheme('mine')", folder)
  eventually(ours .. "[1]", { italic = true })
end)

for _, options in ipairs({ "signcolumn=auto", "signcolumn=number", "signcolumn=number number", "signcolumn=no" }) do
  test("a diagnostic does not shift the grid with " .. options, function()
    lua("vim.cmd('set ' .. ...)", options)
    open(h.small())
    local function indent()
      h.screen()
      return lua("return vim.fn.getwininfo(vim.fn.win_getid())[1].textoff")
    end
    local before = indent()
    keys("3|r1")
    h.shows("appears twice")
    assert(indent() == before, "the grid moved")
    assert(options ~= "signcolumn=no" or before == 0, "the user's choice was ignored")
  end)
end
