--- Waits for the server, so that what is typed next cannot overtake its answer.
local server = require("sudoku_lsp.server")

local M = {}

local MOST_TRIES = 3
local PATIENCE_MS = 10000
local ACTION_METHODS = { "textDocument/codeAction", "codeAction/resolve", "workspace/executeCommand" }

--- The clients that owe an answer past all patience. Nothing more waits for them until it comes.
---@type table<integer, true>
local overdue = {}

---@param client vim.lsp.Client
---@param buffer integer
---@param method string
---@param params table
---@return { result: table? }?
local function reply_to(client, buffer, method, params)
  local reply
  local function receive(_, result)
    reply, overdue[client.id] = { result = result }, nil
  end
  ---@diagnostic disable-next-line: param-type-mismatch
  if overdue[client.id] or not client:request(method, params, receive, buffer) then
    return nil
  end
  vim.wait(PATIENCE_MS, function()
    return reply ~= nil or client:is_stopped()
  end, 10)
  overdue[client.id] = not reply or nil
  return reply
end

--- Neovim leaves a null as `vim.NIL`, which is not false.
---@param result table?
---@return table?
local function without_nulls(result)
  return result and vim.json.decode(vim.json.encode(result), { luanil = { object = true } })
end

--- Makes one of the server's own requests, about the cursor of a window unless it is given a position.
---@param window integer
---@param name string
---@param more table?
---@return table? answer
---@return boolean? is_unanswered whether there is a server, but it has not said
function M.ask(window, name, more)
  -- Edits can land during the wait, and then the answer is about text that is gone.
  for _ = 1, MOST_TRIES do
    local buffer = vim.fn.winbufnr(window)
    local client = buffer > 0 and server.client(buffer)
    if not client then
      return nil
    end
    local tick = vim.fn.getbufvar(buffer, "changedtick")
    local params =
      vim.tbl_extend("force", vim.lsp.util.make_position_params(window, client.offset_encoding), more or {})
    local reply = reply_to(client, buffer, "sudoku/" .. name, params)
    if not reply then
      break
    elseif vim.fn.getbufvar(buffer, "changedtick") == tick then
      return without_nulls(reply.result)
    end
  end
  return nil, true
end

--- The same without waiting. Gives a function that cancels it.
---@param client vim.lsp.Client
---@param window integer
---@param name string
---@param receive fun(answer: table?)
---@return fun()
function M.ask_later(client, window, name, receive)
  local params = vim.lsp.util.make_position_params(window, client.offset_encoding)
  ---@diagnostic disable-next-line: param-type-mismatch
  local _, id = client:request("sudoku/" .. name, params, function(_, result)
    receive(without_nulls(result))
  end, vim.fn.winbufnr(window))
  return function()
    if id and client.requests[id] and not client:is_stopped() then
      client:cancel_request(id)
    end
  end
end

--- Waits until the code actions under way have been applied or refused. Tells whether there were any.
---@param buffer integer
---@return boolean
function M.await_actions(buffer)
  local client = server.client(buffer)
  local function is_idle()
    return not client
      or not vim.iter(pairs(client.requests)):any(function(_, request)
        return request.type == "pending" and vim.list_contains(ACTION_METHODS, request.method)
      end)
  end
  local was_busy = not is_idle()
  vim.wait(PATIENCE_MS, is_idle, 10)
  return was_busy
end

return M
