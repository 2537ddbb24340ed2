-- Another plugin uses this filetype for its game, in a buffer that is no file.
if vim.b.did_ftplugin or vim.bo.buftype ~= "" then
  return
end
vim.b.did_ftplugin = true

vim.bo.commentstring = "# %s"
vim.bo.comments = ":#"
-- Wrapping as one types would break a row in two.
vim.opt_local.formatoptions:remove({ "t", "c" })
vim.wo[0][0].wrap = false
-- A sign column that comes and goes with diagnostics would shift the grid.
local signs = vim.wo.signcolumn
if vim.startswith(signs, "auto") or (signs == "number" and not vim.wo.number and not vim.wo.relativenumber) then
  vim.wo[0][0].signcolumn = "yes"
end
vim.b.undo_ftplugin = "setlocal wrap< signcolumn< commentstring< comments< formatoptions<"

-- Now, so that keys typed while the server starts wait for it.
require("sudoku_lsp.typing").attach(vim.api.nvim_get_current_buf())
vim.schedule(require("sudoku_lsp.server").warn_if_missing)
