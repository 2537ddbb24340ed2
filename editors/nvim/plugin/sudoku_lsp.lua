if vim.g.loaded_sudoku_lsp then
  return
end
vim.g.loaded_sudoku_lsp = true

if vim.fn.has("nvim-0.11") == 0 then
  vim.notify("sudoku-lsp needs Neovim 0.11 or later.", vim.log.levels.ERROR)
  return
end

vim.lsp.enable("sudoku_lsp")

local group = vim.api.nvim_create_augroup("sudoku_lsp", {})

vim.api.nvim_create_autocmd("FileType", {
  group = group,
  callback = function(event)
    require("sudoku_lsp.markdown").follow(event.buf)
  end,
})
-- A plugin manager may load this after the first files.
require("sudoku_lsp.markdown").follow_all()

vim.api.nvim_create_autocmd({ "LspAttach", "LspProgress" }, {
  group = group,
  callback = function(event)
    local client = vim.lsp.get_client_by_id(event.data.client_id)
    if not client or not require("sudoku_lsp.server").is_ours(client) then
      return
    elseif event.event == "LspAttach" then
      require("sudoku_lsp.colors").keep_defined()
      require("sudoku_lsp.buffer").attach(client, event.buf)
    else
      require("sudoku_lsp.progress").show(event.data.params)
    end
  end,
})

vim.api.nvim_create_user_command("Sudoku", function(call)
  require("sudoku_lsp.command").run(call)
end, {
  desc = "Play, set or print a Sudoku puzzle",
  nargs = "*",
  range = true,
  complete = function(lead, line, position)
    return require("sudoku_lsp.command").complete(lead, line:sub(1, position))
  end,
})
