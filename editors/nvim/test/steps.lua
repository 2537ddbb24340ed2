-- A hint on the screen: its candidates on the grid, and its words beside a puzzle that stays in view.
local h = require("harness")
local test, keys, lua, eventually = h.test, h.keys, h.lua, h.eventually

--- Its next step is an XY-Wing.
local WING = "5496813278719324563624..981.3.52861929531674818674953291.26.87..5819.26.62.8.419."
local HINT = ":Sudoku hint<CR>"

local function open_wing()
  local printed = vim.system({ "sudoku-lsp", "convert", "--to", "grid" }, { stdin = WING }):wait().stdout
  h.open(vim.list_extend({ "# givens: " .. WING }, vim.split(printed, "\n", { trimempty = true })))
end

--- Plays the server's part, for a reason longer than any screen.
local function lengthen_hints()
  lua([[local handlers = vim.lsp.get_clients()[1].handlers
    local show = handlers["sudoku/highlight"]
    handlers["sudoku/highlight"] = function(problem, highlight, ...)
      highlight.message = "The conclusion."
      for line = 1, 120 do
        highlight.message = ("%s\n%d. Reason %d is so long that it has to be wrapped."):format(highlight.message, line, line)
      end
      return show(problem, highlight, ...)
    end]])
end

test("a chain's candidates are on the board, in their order, and asking on applies it", function()
  open_wing()
  keys(":Sudoku board<CR>ga???")
  h.shows("r7c6<>3")
  eventually(h.painted("SudokuEliminated"), "3removed")
  eventually(("select(2, %s:gsub('%%d[¹²³]', ''))"):format(h.painted("SudokuOn")), 3)
  eventually(("select(2, %s:gsub('%%d[¹²³]', ''))"):format(h.painted("SudokuOff")), 3)
  keys("?")
  h.shows("XY-Wing", false)
  eventually("{ vim.fn.winnr('$'), vim.fn.getbufline(1, 11)[1]:match('{5}') }", { 2, "{5}" })
end)

test("in the text, a chain's candidates follow their rows until the next edit", function()
  open_wing()
  keys("3G" .. HINT:rep(3))
  h.shows("r7c6<>3")
  h.shows(" c6:3")
  h.shows("²")
  keys("3|r.")
  h.shows("c6:3", false)
  eventually("vim.fn.winnr('$')", 1)
end)

for place, typed in pairs({ ["in the text"] = "3G" .. HINT:rep(3), ["on the board"] = ":Sudoku board<CR>ga???" }) do
  for _, screen in ipairs({ "lines=24 columns=80", "lines=24 columns=56", "lines=40 columns=110" }) do
    test(("a long hint %s hides neither the puzzle nor its conclusion, with %s"):format(place, screen), function()
      open_wing()
      lengthen_hints()
      keys((":set scrolloff=8 %s<CR>%s"):format(screen, typed))
      local is_board = place == "on the board"
      h.settle()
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

test("quitting the puzzle's window leaves no hint behind", function()
  open_wing()
  keys("3G" .. HINT)
  h.shows("Look at")
  h.quits_after(":q<CR>")
end)
