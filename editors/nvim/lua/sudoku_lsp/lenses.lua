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

--- Called before the server attaches. Later, Neovim 0.12 would fetch twice, and could leave the status lens blank.
---@param buffer integer
function M.prepare(buffer)
  if is_built_in then
    vim.lsp.codelens.enable(true, { bufnr = buffer })
  end
end

---@param client vim.lsp.Client
---@param buffer integer
---@param group integer
function M.attach(client, buffer, group)
  if is_built_in then
    -- A user's own `root_dir` skips the earlier call.
    return M.prepare(buffer)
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
function M.refresh(_, _, context)
  local client = assert(vim.lsp.get_client_by_id(context.client_id))
  for buffer in pairs(client.attached_buffers) do
    if not is_built_in then
      fetch(client, buffer)
    elseif vim.lsp.codelens.is_enabled({ bufnr = buffer }) then
      -- Neovim 0.12's own handler does nothing once the buffer has been edited.
      vim.lsp.codelens.enable(false, { bufnr = buffer })
      vim.lsp.codelens.enable(true, { bufnr = buffer })
    end
  end
  return vim.NIL
end

return M
