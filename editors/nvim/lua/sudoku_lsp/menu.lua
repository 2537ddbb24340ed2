--- Offers the server's code actions. `vim.lsp.buf.code_action` would also wait for every other server of the buffer.
local messages = require("sudoku_lsp.messages")
local server = require("sudoku_lsp.server")

local M = {}

--- As in Neovim's own menu, which is what pickers expect of its kind.
---@alias sudoku_lsp.Choice { action: lsp.CodeAction, ctx: lsp.HandlerContext }

---@param client vim.lsp.Client
---@param choice sudoku_lsp.Choice
local function perform(client, choice)
  ---@param problem lsp.ResponseError?
  ---@param action lsp.CodeAction
  local function apply(problem, action)
    if problem then
      return server.warn(problem.message)
    end
    if action.edit then
      vim.lsp.util.apply_workspace_edit(action.edit, client.offset_encoding)
    end
    if action.command then
      client:exec_cmd(action.command, choice.ctx)
    end
  end
  if choice.action.edit or choice.action.command then
    apply(nil, choice.action)
  else
    client:request("codeAction/resolve", choice.action, apply, choice.ctx.bufnr)
  end
end

--- Applies the action of a kind if it is the only one or `takes_first`. Otherwise the user chooses.
---@param client vim.lsp.Client
---@param params lsp.CodeActionParams
---@param takes_first boolean?
function M.offer(client, params, takes_first)
  client:request("textDocument/codeAction", params, function(_, actions, context)
    local choices = vim.tbl_map(function(action)
      return { action = action, ctx = context }
    end, actions or {})
    local obstacle = not choices[1] and "Put the cursor on a puzzle." or vim.tbl_get(actions, 1, "disabled", "reason")
    if obstacle then
      return messages.show({ type = vim.lsp.protocol.MessageType.Info, message = obstacle })
    elseif takes_first or (params.context.only and #choices == 1) then
      return perform(client, choices[1])
    end
    ---@param choice sudoku_lsp.Choice
    local function title(choice)
      return choice.action.title
    end
    vim.ui.select(choices, { prompt = "Code actions:", kind = "codeaction", format_item = title }, function(choice)
      if choice then
        perform(client, choice)
      end
    end)
  end, 0)
end

return M
