local h = require("harness")
local test, open, keys, lua, eventually = h.test, h.open, h.keys, h.lua, h.eventually

--- Stands in for SudokuPad, with one puzzle. It counts the requests in `vim.g.downloads`.
local function start_site()
  lua(
    [[local puzzle, site = table.concat(vim.fn.readfile(...), "\n"), vim.uv.new_tcp()
    site:bind("127.0.0.1", 0)
    site:listen(8, function()
      local peer = vim.uv.new_tcp()
      site:accept(peer)
      peer:read_start(function(_, request)
        peer:read_stop()
        vim.g.downloads = vim.g.downloads + 1
        local is_known = request:find("^GET /api/puzzle/lantern ")
        local status, body = is_known and "200 OK" or "404 Not Found", is_known and puzzle or ""
        peer:write(("HTTP/1.1 %s\r\nContent-Length: %d\r\n\r\n%s"):format(status, #body, body))
      end)
    end)
    vim.g.downloads, vim.env.NO_PROXY = 0, "127.0.0.1"
    vim.env.SUDOKU_LSP_SUDOKUPAD = "http://127.0.0.1:" .. site:getsockname().port]],
    h.root .. "/tests/data/lantern.json"
  )
end

test("a short link is downloaded when asked, and played through its fog until it is solved", function()
  start_site()
  open({ "https://sudokupad.app/lantern" })
  h.marked({ "unsupported 1:1" })
  eventually("vim.g.downloads", 0)
  h.choose("Download this puzzle from sudokupad.app")
  h.shows("lines: fog-light: r1c1-4")
  local is_folded = "vim.fn.foldclosed(vim.fn.search('# cage', 'nw')) == vim.fn.search('# fog-light', 'nw')"
  eventually(is_folded, true)
  keys(":write | edit<CR>")
  eventually(is_folded, true)
  keys(":Sudoku board<CR>")
  h.shows("Playing")
  local covered = ("#vim.fn.split(table.concat(%s), '▒', 1) - 1"):format(h.GRID)
  eventually(covered, 2 * 12)
  keys("2")
  eventually(covered, 2 * 12)
  keys("1")
  eventually(covered, 2 * 10)
  keys("l2l3l4j2h1h4h3j2l1l4l3j1h2h3h4")
  h.shows("Solved")
  eventually(covered, 0)
  eventually("vim.g.downloads", 1)
end)

test("a short link with an unknown id stays as it is", function()
  start_site()
  open({ "https://sudokupad.app/nothing" })
  h.marked({ "unsupported 1:1" })
  h.choose("Download this puzzle")
  h.told("has no puzzle with this id")
  eventually("vim.fn.getline(1, '$')", { "https://sudokupad.app/nothing" })
end)

test("a setter's drawings show as signs, and keep the rows in line", function()
  open({
    "# variant: unknown",
    "# shade: fill=red r1c1",
    "# line: color=green r2c1 r2c2 r3c3",
    "# circle: fill=white size=0.7 r3.5c1.5",
    '# text: "AAB" r3.5c1.5; "9" r0c4; "?" r1c3.5',
    '# outline: "<7" r4c3 r4c4',
    ("."):rep(16),
  })
  keys(":set lines=20<CR>:Sudoku board<CR>")
  h.shows("Setting")
  eventually(("vim.tbl_map(vim.trim, %s)"):format(h.GRID), {
    "┌─────────┬───────┐",
    "│░·░    · │ · ? · │",
    "│         │       │",
    "│ · ═   · │ ·   · │",
    "├─────────╲───────┤",
    "│ ·     · │ ·   · │",
    "│   AAB   │<7╌ ╌╌╌│",
    "│ ·     · ╏ ·   · ╏",
    "└─────────┴╍╍╍─╍╍╍┘",
  })
end)
