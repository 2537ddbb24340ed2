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
vim.b.undo_ftplugin = "setlocal wrap< commentstring< comments< formatoptions<"

vim.schedule(require("sudoku_lsp.server").warn_if_missing)
