--- Finds the server, and gets buffers ready for it.
local M = {}

local START_MS = 10000

--- The buffers that the server has been started for, but has not yet attached to.
---@type table<integer, true>
local starting = {}

M.name = "sudoku_lsp"
M.markdown_name = "sudoku_lsp_markdown"
M.silence = "The server does not answer. Try :Sudoku restart."
M.advice = "Install it with `cargo install --locked --path .` in a checkout of sudoku-lsp, "
  .. "or name it with vim.lsp.config('sudoku_lsp', { cmd = { '/path/to/sudoku-lsp' } })."

--- The server on the path, or else a release build in the checkout that holds this plugin.
---@return string
function M.find()
  local this_file = vim.fs.abspath(debug.getinfo(1, "S").source:sub(2))
  local built = vim.fs.joinpath(vim.fn.fnamemodify(this_file, ":h:h:h:h:h"), "target/release/sudoku-lsp")
  return vim.fn.executable("sudoku-lsp") == 0 and vim.fn.executable(built) == 1 and built or "sudoku-lsp"
end

--- The program in the configuration in force, unless a function starts it.
---@return string?
function M.program()
  local command = vim.lsp.config[M.name].cmd
  return type(command) == "table" and command[1] or nil
end

--- Why the server cannot start, if it cannot.
---@return string?
function M.problem()
  local program = M.program()
  if program and vim.fn.executable(program) == 0 then
    return ("The server `%s` was not found. %s"):format(program, M.advice)
  end
end

--- Neovim gives every unnamed buffer the same URI, and would put their edits in a new one.
---@param buffer integer
local function ensure_name(buffer)
  local number = 0
  while vim.api.nvim_buf_get_name(buffer) == "" do
    number = number + 1
    local name = ("untitled-%d.%s"):format(number, vim.bo[buffer].filetype == "markdown" and "md" or "sudoku")
    if vim.fn.bufexists(name) == 0 and not vim.uv.fs_stat(name) then
      vim.api.nvim_buf_set_name(buffer, name)
    end
  end
end

--- Called as the server is started for a buffer.
---@param buffer integer
function M.prepare(buffer)
  ensure_name(buffer)
  starting[buffer] = not M.problem() or nil
end

--- A server that has stopped is not waited for.
function M.forget_starting()
  starting = {}
end

--- Neovim only logs that a server is missing.
function M.warn_if_missing()
  local problem = vim.lsp.config and M.problem()
  if problem then
    vim.notify_once("Sudoku: " .. problem, vim.log.levels.WARN)
  end
end

--- Whether the buffer is a Markdown file in which a `sudoku` fence has been seen.
---@param buffer integer
---@return boolean
function M.has_fences(buffer)
  return vim.bo[buffer].filetype == "markdown"
    and vim.bo[buffer].buftype == ""
    and vim.b[buffer].sudoku_has_fence == true
end

---@param client vim.lsp.Client
---@return boolean
function M.is_ours(client)
  return client.name == M.name or client.name == M.markdown_name
end

---@param buffer integer? without one, those of all buffers
---@return vim.lsp.Client[]
function M.clients(buffer)
  return vim.tbl_filter(M.is_ours, vim.lsp.get_clients({ bufnr = buffer }))
end

---@param buffer integer
---@return vim.lsp.Client?
function M.client(buffer)
  return M.clients(buffer)[1]
end

--- The client for a buffer, once it has started.
---@param buffer integer
---@return vim.lsp.Client?
function M.await(buffer)
  vim.wait(START_MS, function()
    return M.client(buffer) ~= nil
  end, 10)
  return M.client(buffer)
end

--- The client for a buffer, waited for only if it is on its way.
---@param buffer integer
---@return vim.lsp.Client?
function M.await_if_starting(buffer)
  vim.wait(START_MS, function()
    return not starting[buffer] or M.client(buffer) ~= nil
  end, 10)
  starting[buffer] = nil
  return M.client(buffer)
end

---@param message string
function M.warn(message)
  vim.notify("Sudoku: " .. message, vim.log.levels.WARN)
end

--- Whether the server can be asked about the current buffer. If not, the user is told why.
---@return boolean
function M.ready()
  local has_puzzles = vim.bo.filetype == "sudoku" or M.has_fences(0)
  local lack = vim.bo.filetype == "markdown" and "there is no `sudoku` fence here" or "this is not a Sudoku buffer"
  local problem = not has_puzzles and lack .. "; try :Sudoku new" or M.problem()
  problem = problem or (not M.await(0) and "the server did not start; see :checkhealth sudoku_lsp") or nil
  if problem then
    M.warn(problem)
  end
  return not problem
end

--- One of the lists that the server offers for menus. It is started if need be, so that completion works in any window.
---@param name "sizes"|"difficulties"|"techniques"|"papers"|"perPage"
---@return string[]
function M.choices(name)
  local client = M.clients()[1] ---@type vim.lsp.Client?
  if not client and not M.problem() then
    local config = vim.deepcopy(vim.lsp.config[M.name]) --[[@as table]]
    config.root_dir = nil
    local id = vim.lsp.start(config, { attach = false })
    client = id and vim.lsp.get_client_by_id(id)
    vim.wait(START_MS, function()
      return not client or client.initialized or client:is_stopped()
    end, 10)
  end
  local offered = client and vim.tbl_get(client.server_capabilities or {}, "experimental", "sudokuChoices", name)
  return vim.tbl_map(tostring, offered or {})
end

--- The byte in its line that a position of the server's means.
---@param client vim.lsp.Client
---@param buffer integer
---@param position lsp.Position
---@return integer
function M.byte(client, buffer, position)
  local line = vim.api.nvim_buf_get_lines(buffer, position.line, position.line + 1, false)[1] or ""
  return vim.str_byteindex(line, client.offset_encoding, position.character, false)
end

---@param client vim.lsp.Client
---@param window integer
---@param position lsp.Position
function M.set_cursor(client, window, position)
  local buffer = vim.api.nvim_win_get_buf(window)
  local line = math.min(position.line + 1, vim.api.nvim_buf_line_count(buffer))
  vim.api.nvim_win_set_cursor(window, { line, M.byte(client, buffer, position) })
end

function M.restart()
  for _, client in ipairs(M.clients()) do
    client:stop(true)
  end
  vim.wait(5000, function()
    return #M.clients() == 0
  end, 10)
  vim.lsp.enable(M.name, false)
  vim.lsp.enable(M.name)
  -- Enabling alone does not always attach to the buffers that are open.
  vim.cmd.doautoall("nvim.lsp.enable FileType")
end

return M
