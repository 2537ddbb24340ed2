local server = require("sudoku_lsp.server")

---@type vim.lsp.Config
return {
  cmd = { server.find(), "--stdio" },
  filetypes = { "sudoku" },
  -- The server must know of every keystroke before it lets an edit through.
  flags = { debounce_text_changes = 0 },
  capabilities = { experimental = { sudokuHighlight = true } },
  handlers = {
    ["sudoku/highlight"] = function(...)
      require("sudoku_lsp.hints").highlight(...)
    end,
    ["window/showMessage"] = function(...)
      require("sudoku_lsp.hints").message(...)
    end,
  },
  root_dir = function(buffer, start)
    server.ensure_name(buffer)
    -- With no root, every buffer shares one server.
    start(nil)
  end,
  on_exit = function()
    require("sudoku_lsp.display").forget_progress()
  end,
}
