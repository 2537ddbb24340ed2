--- Starts the server for a Markdown buffer once that has a `sudoku` fence.
local fences = require("sudoku_lsp.fences")
local server = require("sudoku_lsp.server")

local M = {}

--- For any other, Neovim or a plugin would set options and keys, or take the server for one of Markdown.
local CAPABILITIES = {
  "positionEncoding",
  "textDocumentSync",
  "codeActionProvider",
  "executeCommandProvider",
  "semanticTokensProvider",
  "experimental",
}

--- The buffers whose changes are being searched for a first fence.
---@type table<integer, true>
local watched = {}

---@param client vim.lsp.Client
local function keep_to_fences(client)
  for name in pairs(client.server_capabilities) do
    if not vim.list_contains(CAPABILITIES, name) then
      client.server_capabilities[name] = nil
    end
  end
end

--- Capabilities belong to a client and not to a buffer, so Markdown has a client of its own.
---@return vim.lsp.ClientConfig
local function configuration()
  local config = vim.deepcopy(vim.lsp.config[server.name]) --[[@as vim.lsp.ClientConfig]]
  config.name, config.root_dir = server.markdown_name, nil
  config.on_init = vim.iter({ keep_to_fences, config.on_init }):flatten():totable()
  config.capabilities.workspace.codeLens = { refreshSupport = false }
  return config
end

---@param buffer integer
local function start(buffer)
  local is_disabled = vim.lsp.is_enabled ~= nil and not vim.lsp.is_enabled(server.name)
  -- A user who has listed Markdown gets the whole client there, and a second would say everything twice.
  local is_listed = vim.list_contains(vim.lsp.config[server.name].filetypes or {}, "markdown")
  if is_disabled or is_listed or not vim.api.nvim_buf_is_loaded(buffer) or not server.has_fences(buffer) then
    return
  elseif server.problem() then
    return server.warn_if_missing()
  end
  server.prepare(buffer)
  vim.b[buffer].sudoku_markdown_client = vim.lsp.start(configuration(), { bufnr = buffer })
end

--- Tells whether the search is over.
---@param buffer integer
---@param first integer
---@param last integer
---@return boolean
local function search(buffer, first, last)
  if not vim.iter(vim.api.nvim_buf_get_lines(buffer, first, last, false)):any(fences.opens) then
    return false
  end
  vim.b[buffer].sudoku_has_fence = true
  vim.schedule(function()
    start(buffer)
  end)
  return true
end

---@param buffer integer
local function watch(buffer)
  vim.b[buffer].sudoku_has_fence = nil
  if search(buffer, 0, -1) or watched[buffer] then
    return
  end
  local function forget()
    watched[buffer] = nil
    return true
  end
  watched[buffer] = true
  vim.api.nvim_buf_attach(buffer, false, {
    on_lines = function(_, _, _, first, _, last)
      return search(buffer, first, last) and forget()
    end,
    on_reload = function()
      search(buffer, 0, -1)
    end,
    on_detach = forget,
  })
end

--- Called whenever a buffer gets a filetype.
---@param buffer integer
function M.follow(buffer)
  if vim.bo[buffer].filetype == "markdown" then
    return watch(buffer)
  end
  -- By its id, since a client that is still starting is in no list.
  local client = vim.b[buffer].sudoku_markdown_client
  if client and vim.lsp.buf_is_attached(buffer, client) then
    vim.lsp.buf_detach_client(buffer, client)
  end
end

function M.follow_all()
  vim.iter(vim.api.nvim_list_bufs()):filter(vim.api.nvim_buf_is_loaded):each(M.follow)
end

return M
