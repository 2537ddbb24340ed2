local h = require("harness")
local test, open, keys, lua, eventually = h.test, h.open, h.keys, h.lua, h.eventually

local HIGHLIGHTS = "#vim.api.nvim_buf_get_extmarks(0, vim.api.nvim_create_namespace('sudoku_lsp.hints'), 0, -1, {})"

test("generate, type, make and find a mistake, take a hint, undo and finish", function()
  keys(":Sudoku new 4<CR>")
  eventually("vim.fn.line('$')", 8)
  local givens = h.cells()
  local solution, blank = vim.trim(vim.fn.system({ "sudoku-lsp", "solve" }, givens)), givens:find(".", 1, true)
  local wrong = tostring(solution:sub(blank, blank) % 4 + 1)
  keys("3G3|" .. ("<Tab>"):rep(blank - 1) .. "i" .. wrong .. "<Esc>:Sudoku check<CR>")
  h.cells_become(givens:sub(1, blank - 1) .. wrong .. givens:sub(blank + 1))
  h.told("An entry is wrong")
  keys(":Sudoku check<CR>")
  eventually("vim.iter(vim.diagnostic.get(0)):any(function(d) return d.code == 'wrong-entry' end)", true)
  keys("u")
  h.cells_become(givens)
  keys(":Sudoku hint<CR>")
  h.shows("Look at")
  keys((":Sudoku hint<CR>"):rep(2))
  h.shows("Apply it")
  eventually(HIGHLIGHTS .. " > 0", true)
  keys(":Sudoku hint<CR>")
  eventually(HIGHLIGHTS, 0)
  assert(h.cells() ~= givens, "the hint placed nothing")
  keys("u3G3|i" .. solution .. "<Esc>Go# 12 minutes<Esc>")
  eventually("vim.fn.getline('$')", "# 12 minutes")
  keys("3G")
  h.status_has("solved")
end)

--- Plays the server's part, since no hint is slow on every machine.
local function progress(kind)
  lua(
    [[local value, client = { kind = ..., title = "Thinking" }, vim.lsp.get_clients()[1]
    vim.lsp.handlers["$/progress"](nil, { token = "slow", value = value }, { client_id = client.id })]],
    kind
  )
end

test("a hint outlasts the end of its progress", function()
  open(h.small(h.LOCK))
  progress("begin")
  h.shows("Thinking…")
  keys("2G:Sudoku hint<CR>")
  h.shows("Look at")
  progress("end")
  h.shows("Thinking…", false)
  h.shows("Look at")
end)

test("a message outlasts progress that starts late", function()
  open(h.small())
  keys(":echo 'kept'<CR>")
  h.shows("kept")
  progress("begin")
  progress("end")
  h.shows("Thinking…", false)
  h.shows("kept")
end)

test("a hint on a solved puzzle says so", function()
  open({ h.LOCK, "1 2 3 4", "3 4 1 2", "2 1 4 3", "4 3 2 1" })
  keys("2G:Sudoku hint<CR>")
  h.shows("Solved: every cell is right.")
  keys(":Sudoku board<CR>:echo 'other'<CR>")
  h.shows("other")
  keys("?")
  h.shows("Solved: every cell is right.")
end)
