--- Keeps code lenses current, which Neovim 0.11 leaves to the user.
local M = {}

local is_built_in = vim.lsp.codelens.enable ~= nil

--- `vim.lsp.codelens.refresh` does nothing while an earlier request is out, and would miss the latest change.
---@param client vim.lsp.Client
---@param buffer integer
local function fetch(client, buffer)
  local params = { textDocument = vim.lsp.util.make_text_document_params(buffer) }
  client:request("textDocument/codeLens", params, function(problem, lenses, context)
    if not problem and vim.api.nvim_buf_is_loaded(buffer) and context.version == vim.lsp.util.buf_versions[buffer] then
      vim.lsp.handlers["textDocument/codeLens"](problem, lenses, context)
    end
  end, buffer)
end

---@param client vim.lsp.Client
---@param buffer integer
---@param group integer
function M.attach(client, buffer, group)
  if is_built_in then
    return vim.lsp.codelens.enable(true, { bufnr = buffer })
  end
  vim.api.nvim_create_autocmd({ "TextChanged", "TextChangedI" }, {
    group = group,
    buffer = buffer,
    callback = function()
      fetch(client, buffer)
    end,
  })
  fetch(client, buffer)
end

---@param context lsp.HandlerContext
---@return any
function M.refresh(problem, params, context)
  if is_built_in then
    return vim.lsp.handlers[context.method](problem, params, context)
  end
  local client = assert(vim.lsp.get_client_by_id(context.client_id))
  for buffer in pairs(client.attached_buffers) do
    fetch(client, buffer)
  end
  return vim.NIL
end

return M
