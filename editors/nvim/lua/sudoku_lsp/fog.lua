--- Folds the headers that state what fog hides, once for each puzzle and window. The user may open them again.
local M = {}

--- Every header about fog has this, so most buffers need no request.
local SIGN_OF_FOG = [[\c#\s*fog-]]

---@param window integer
---@param first integer from 1
---@param last integer
local function close(window, first, last)
  vim.api.nvim_win_call(window, function()
    -- Other methods make their own folds, which would leave the headers in view.
    vim.wo[0][0].foldmethod, vim.wo[0][0].foldenable = "manual", true
    if vim.fn.foldclosed(first) ~= first then
      vim.cmd.fold({ range = { first, last } })
    end
  end)
end

---@param buffer integer
---@param folds lsp.FoldingRange[]
local function close_new(buffer, folds)
  for _, window in ipairs(vim.fn.win_findbuf(buffer)) do
    -- Each fold goes by its first two lines, which stay the same while it moves.
    local before, now = vim.w[window].sudoku_fog_folds or {}, {}
    for _, fold in ipairs(folds) do
      local name = buffer .. table.concat(vim.fn.getbufline(buffer, fold.startLine + 1, fold.startLine + 2))
      if fold.kind == "region" then
        table.insert(now, name)
        if not vim.list_contains(before, name) then
          close(window, fold.startLine + 1, fold.endLine + 1)
        end
      end
    end
    vim.w[window].sudoku_fog_folds = now
  end
end

---@param client vim.lsp.Client
---@param buffer integer
---@param group integer
function M.attach(client, buffer, group)
  local function fold()
    if not vim.api.nvim_buf_is_loaded(buffer) then
      return
    end
    local has_fog = vim.api.nvim_buf_call(buffer, function()
      return vim.fn.search(SIGN_OF_FOG, "cnw") > 0
    end)
    if not has_fog then
      return close_new(buffer, {})
    end
    local params = { textDocument = vim.lsp.util.make_text_document_params(buffer) }
    client:request("textDocument/foldingRange", params, function(_, folds, context)
      if not folds or not vim.api.nvim_buf_is_loaded(buffer) then
        return
      elseif context.version ~= vim.lsp.util.buf_versions[buffer] then
        return fold()
      end
      close_new(buffer, folds)
    end, buffer)
  end
  vim.api.nvim_create_autocmd("BufWinEnter", { group = group, buffer = buffer, callback = vim.schedule_wrap(fold) })
  -- Only an edit of whole lines can bring a puzzle or lock one, and a key must stay quick.
  vim.api.nvim_buf_attach(buffer, false, {
    on_lines = function(_, _, _, _, old_end, new_end)
      if old_end ~= new_end then
        vim.schedule(fold)
      end
      return not vim.lsp.buf_is_attached(buffer, client.id) or nil
    end,
  })
  -- A buffer that is read again has lost its folds.
  close_new(buffer, {})
  fold()
end

return M
