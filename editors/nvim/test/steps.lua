-- A hint on the screen: its candidates on the grid, and its words beside a puzzle that stays in view.
local h = require("harness")
local test, keys, lua, eventually = h.test, h.keys, h.lua, h.eventually

--- Their next steps are an XY-Wing and a skyscraper.
local WING = "5496813278719324563624..981.3.52861929531674818674953291.26.87..5819.26.62.8.419."
local CHAIN = "9.6.4.72.5431276987.269.5.413985647226741938545873216967598.24.39427.8.6821.649.7"
local HINT = ":Sudoku hint<CR>"

local function open_position(cells)
  local printed = vim.system({ "sudoku-lsp", "convert", "--to", "grid" }, { stdin = cells }):wait().stdout
  return h.open(vim.list_extend({ "# givens: " .. cells }, vim.split(printed, "\n", { trimempty = true })))
end

--- Plays the server's part, for a reason longer than any screen.
local function lengthen_hints()
  lua([[local handlers = vim.lsp.get_clients()[1].handlers
    local show = handlers["sudoku/highlight"]
    handlers["sudoku/highlight"] = function(problem, highlight, ...)
      highlight.message = "The conclusion."
      for line = 1, 120 do
        highlight.message = highlight.message .. ("\n%d. Reason %d is long enough to be wrapped."):format(line, line)
      end
      return show(problem, highlight, ...)
    end]])
end

test("a chain's candidates are on the board in their order, and asking on applies it", function()
  open_position(CHAIN)
  keys(":Sudoku board<CR>ga???")
  h.shows("Skyscraper: r1c4 and r7c6 cannot be 3.")
  eventually(h.painted("SudokuEliminated"), "33removed")
  eventually(h.painted("SudokuOff"), "3¹3²off")
  eventually(h.painted("SudokuOn"), "3¹3²on")
  local in_text = "vim.api.nvim_buf_get_extmarks(1, -1, 0, -1, { details = true })"
  eventually(
    ("#vim.iter(%s):filter(function(mark) return mark[4].hl_group == 'SudokuOn' end):totable()"):format(in_text),
    2
  )
  keys("?")
  h.shows("r1│[9] 18  6 │ {5} ")
  eventually("vim.fn.winnr('$')", 2)
end)

test("in the text, a step's candidates follow their rows until the next edit", function()
  open_position(WING)
  keys("3G" .. HINT:rep(3))
  h.shows("XY-Wing: r7c6 cannot be 3.")
  h.shows("| 8 7 . |  c3:34 c6:3")
  keys("5G13|r7")
  h.shows("c6:3", false)
  eventually("vim.fn.winnr('$')", 1)
end)

test("keys go back, copy a step and show another, on the board and in the hint's window", function()
  open_position(WING)
  lua("vim.g.loaded_clipboard_provider = 1")
  keys(":Sudoku board<CR>????by")
  h.shows("so the step is yanked")
  eventually("vim.fn.getreg('\"'):find('XY-Wing', 1, true) ~= nil", true)
  keys("<C-w>ta")
  h.shows("XY-Wing: r7c6 cannot be 3", false)
  eventually("vim.bo.filetype", "sudokuhint")
end)

test("a picture of a step is saved", function()
  local file = open_position(WING)
  keys(":Sudoku board<CR>???gp")
  local folder = vim.fs.dirname(file)
  eventually(("#vim.fn.glob(%q, false, true)"):format(folder .. "/*.png"), 1)
end)

for place, typed in pairs({ ["in the text"] = "3G" .. HINT:rep(3), ["on the board"] = ":Sudoku board<CR>ga???" }) do
  for _, screen in ipairs({ "lines=24 columns=80", "lines=24 columns=56", "lines=40 columns=110" }) do
    test(("a long hint %s hides neither the puzzle nor its conclusion, with %s"):format(place, screen), function()
      open_position(WING)
      lengthen_hints()
      keys((":set scrolloff=8 %s<CR>%s"):format(screen, typed))
      local is_board = place == "on the board"
      -- Each of the three hints has these words, and the last would scroll them back.
      h.shows(is_board and "Apply it" or "Next step")
      h.shows("1. Reason 1 ")
      keys(is_board and "<C-f><C-f>" or "<C-w>wG")
      h.shows("1. Reason 1 ", false)
      h.shows("The conclusion.")
      for _, row in ipairs(is_board and { "c9", "r1│", "r9│", "┘" } or { "| 5 4 9 |", "| 1 9 . |" }) do
        h.shows(row)
      end
    end)
  end
end

test("closing the board during a hint leads back to the text", function()
  open_position(WING)
  keys(":set lines=46 columns=130<CR>:Sudoku board<CR>?")
  h.shows("Look at")
  keys("q")
  eventually("{ vim.bo.filetype, vim.fn.bufnr('sudoku://board') }", { "sudoku", -1 })
end)

test("quitting the puzzle's window leaves no hint behind", function()
  open_position(WING)
  keys("3G" .. HINT)
  h.shows("Look at")
  h.quits_after(":q<CR>")
end)
