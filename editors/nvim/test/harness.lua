-- Gives each test a child Neovim of 80x24, and ways to press its keys and to see what it shows.
local M = {}

-- A run that is expected to fail can be told to give up sooner.
local PATIENCE_MS = tonumber(vim.env.SUDOKU_PATIENCE_MS) or 30000

local here = vim.fn.fnamemodify(debug.getinfo(1, "S").source:sub(2), ":p:h")
M.root = vim.fn.fnamemodify(here, ":h:h:h")
-- Another copy of the plugin can be tried, to see that a test fails without its mend.
M.plugin = vim.env.SUDOKU_PLUGIN or vim.fs.dirname(here)
M.SAMPLE = vim.fn.readfile(M.root .. "/editors/sample.sudoku")
M.FIRST_ROW = 5
M.LOCK = "# givens: 1.3..4.22.4..3.1"

function M.small(...)
  return vim.list_extend({ ... }, { "1 . 3 .", ". 4 . 2", "2 . 4 .", ". 3 . 1" })
end

local editor

function M.lua(code, ...)
  -- A prompt would hold the request, and the whole run, for ever.
  local deadline, pid = vim.uv.new_timer(), vim.fn.jobpid(editor)
  deadline:start(PATIENCE_MS, 0, function()
    vim.uv.kill(pid, "sigkill")
  end)
  local is_done, result = pcall(vim.rpcrequest, editor, "nvim_exec_lua", code, { ... })
  deadline:close()
  assert(is_done, result)
  return result
end

function M.keys(typed)
  assert(vim.rpcrequest(editor, "nvim_input", typed) == #typed, "not every key was taken")
end

function M.same(found, expected, name)
  if not vim.deep_equal(found, expected) then
    error(("%s is %s, not %s"):format(name or "it", vim.inspect(found), vim.inspect(expected)), 2)
  end
end

local function until_true(condition)
  local deadline = vim.uv.hrtime() + PATIENCE_MS * 1e6
  while not condition() and vim.uv.hrtime() < deadline do
    vim.wait(10)
  end
end

function M.eventually(code, expected)
  local found
  until_true(function()
    found = M.lua("return " .. code)
    return vim.deep_equal(found, expected)
  end)
  M.same(found, expected, code)
end

local settled = 0

--- Waits until every key sent so far has been dealt with.
function M.settle()
  settled = settled + 1
  M.keys(("<Cmd>let g:settled = %d<CR>"):format(settled))
  M.eventually("vim.g.settled", settled)
end

function M.screen()
  return M.lua([[vim.cmd.redraw()
    local lines = {}
    for row = 1, vim.o.lines do
      lines[row] = ""
      for column = 1, vim.o.columns do
        lines[row] = lines[row] .. vim.fn.screenstring(row, column)
      end
    end
    return lines]])
end

--- Waits until the words are on the screen or, given false, are not.
function M.shows(words, expected)
  local screen
  local function is_so()
    return (screen:find(words, 1, true) ~= nil) == (expected ~= false)
  end
  until_true(function()
    screen = table.concat(M.screen(), "\n")
    return is_so()
  end)
  assert(is_so(), ("%q is %s the screen:\n%s"):format(words, expected == false and "on" or "not on", screen))
end

function M.told(words)
  M.eventually(("vim.fn.execute('messages'):find(%q, 1, true) ~= nil"):format(words), true)
end

function M.row_becomes(row, text)
  M.eventually(("vim.fn.getline(%d)"):format(M.FIRST_ROW + row - 1), text)
end

--- The lines of the board's grid, without its labels and what centres it.
M.GRID = [[vim.iter(vim.fn.getbufline(vim.fn.bufnr("sudoku://board"), 1, "$")):map(function(line)
  return vim.fn.matchstr(line, "^[ r0-9]*\\zs[┌│╏├└].*"):match(".+")
end):totable()]]

--- The middle line of a row of the board, with one space for any.
function M.board_row(row)
  local line = ("vim.fn.matchstr(vim.fn.getbufline(vim.fn.bufnr('sudoku://board'), 1, '$'), '^ *r%d│')"):format(row)
  return ("(%s:gsub('^ *r%%d+', ''):gsub(' +', ' '))"):format(line)
end

function M.board_row_becomes(row, text)
  M.eventually(M.board_row(row), text)
end

--- The texts that a highlight group covers on the board, in reading order and without spaces.
function M.painted(group)
  return ([[(function()
    local board, texts = vim.fn.bufnr("sudoku://board"), {}
    for _, mark in ipairs(vim.api.nvim_buf_get_extmarks(board, -1, 0, -1, { details = true })) do
      local text = (mark[4].hl_group or ""):lower() == %q
        and vim.fn.getbufoneline(board, mark[2] + 1):sub(mark[3] + 1, mark[4].end_col)
      if text then texts[mark[3] + mark[2] * 1000] = text:gsub(" ", "") end
    end
    return vim.iter(vim.spairs(texts)):fold("", function(all, _, text) return all .. text end)
  end)()]]):format(group:lower())
end

--- Presses, drags or releases the left button over some words on the screen, or at a `‸` in them. Neovim keeps one
--- place for the mouse, so each event has to be dealt with before the next.
function M.mouse(actions, place, modifier)
  local words = place:gsub("‸", "")
  M.shows(words)
  local row, line = vim.iter(ipairs(M.screen())):find(function(_, each)
    return each:find(words, 1, true)
  end)
  local column = vim.fn.strchars(line:sub(1, line:find(words, 1, true) - 1) .. (place:match("(.*)‸") or ""))
  for action in actions:gmatch("%S+") do
    M.lua("vim.api.nvim_input_mouse('left', ...)", action, modifier or "", 0, row - 1, column)
    M.settle()
  end
end

function M.marked(expected)
  local each = "function(d) return ('%s %d:%d'):format(d.code, d.lnum + 1, d.col + 1) end"
  M.eventually(("vim.tbl_map(%s, vim.diagnostic.get(0))"):format(each), expected)
end

local CELLS = "(table.concat(vim.fn.getbufline(1, 2, '$')):gsub('[^.%d]', ''))"

function M.cells()
  return M.lua("return " .. CELLS)
end

function M.cells_become(expected)
  M.eventually(CELLS, expected)
end

function M.status_has(words)
  M.eventually(("(vim.b.sudoku_status or ''):find(%q, 1, true) ~= nil"):format(words), true)
end

--- Opens the menu, and picks in turn the items that have these words, looking under "More actions…" if need be.
function M.choose(...)
  M.lua(
    [[local wanted = { ... }
    vim.ui.select = function(items, options, pick)
      local function find(words)
        return vim.iter(items):find(function(item) return options.format_item(item):find(words, 1, true) end)
      end
      pick(find(wanted[1]) and find(table.remove(wanted, 1)) or find("More actions…"))
    end]],
    ...
  )
  M.keys("gra")
end

function M.open(lines, extension)
  local file = vim.fn.tempname() .. " é." .. (extension or "sudoku")
  vim.fn.writefile(lines, file)
  M.lua("vim.cmd.edit(vim.fn.fnameescape(...))", file)
  M.eventually("#vim.lsp.get_clients({ bufnr = 0 })", 1)
  return file
end

--- Runs `code` once, between the server's answer to `method` and the plugin's use of it. It gets the error and the answer.
function M.while_waiting_for(method, code)
  M.lua(
    [[local method, run = ..., loadstring((select(2, ...)))
    local client = vim.lsp.get_clients()[1]
    local request = client.request
    client.request = function(self, asked, params, receive, ...)
      if asked ~= method then
        return request(self, asked, params, receive, ...)
      end
      client.request = request
      return request(self, asked, params, function(...) run(...); receive(...) end, ...)
    end]],
    method,
    code
  )
end

local paused

--- Pauses the child's server, or lets it go on.
function M.pause_server(is_paused)
  if paused then
    vim.uv.kill(paused, "sigcont")
  end
  paused = is_paused and vim.api.nvim_get_proc_children(vim.fn.jobpid(editor))[1] or nil
  if is_paused then
    vim.uv.kill(assert(paused, "there is no server"), "sigstop")
  end
end

function M.quits_after(typed)
  vim.rpcnotify(editor, "nvim_input", typed)
  M.same(vim.fn.jobwait({ editor }, PATIENCE_MS), { 0 }, "the exit code")
end

local tests = {}

function M.test(name, body)
  table.insert(tests, { name = name, body = body })
end

--- Runs the tests whose names have these words, and tells whether all passed.
function M.run(words)
  local arguments = { "--clean", "-n", "--embed", "--headless", "--cmd", "lua vim.opt.rtp:prepend(vim.env.PLUGIN)" }
  local passed, failed = 0, 0
  for _, case in ipairs(tests) do
    if case.name:find(words, 1, true) then
      local env = { PLUGIN = M.plugin, SUDOKU_LSP_SEED = "1" }
      editor = vim.fn.jobstart({ vim.v.progpath, unpack(arguments) }, { rpc = true, env = env })
      local is_ok, cause = pcall(case.body)
      passed, failed = passed + (is_ok and 1 or 0), failed + (is_ok and 0 or 1)
      io.write(is_ok and "ok " or "FAILED ", case.name, is_ok and "" or ": " .. tostring(cause), "\n")
      io.flush()
      M.pause_server(false)
      vim.fn.jobstop(editor)
    end
  end
  io.write(("neovim: %d passed, %d failed\n"):format(passed, failed))
  return failed == 0 and passed > 0
end

return M
