local server = require("sudoku_lsp.server")

--- Loads the module only when the server first needs it.
---@param module string
---@param name string
---@return lsp.Handler
local function handler(module, name)
  return function(...)
    return require("sudoku_lsp." .. module)[name](...)
  end
end

---@type vim.lsp.Config
return {
  cmd = { server.find(), "--stdio" },
  filetypes = { "sudoku" },
  -- The server must know of every keystroke before it lets an edit through.
  flags = { debounce_text_changes = 0 },
  capabilities = {
    textDocument = { codeAction = { disabledSupport = true } },
    workspace = { codeLens = { refreshSupport = true } },
    experimental = { sudokuHighlight = true, sudokuCursor = true, sudokuCopy = true },
  },
  handlers = {
    ["sudoku/highlight"] = handler("hints", "highlight"),
    ["sudoku/cursor"] = handler("navigation", "move_cursor"),
    ["sudoku/copy"] = handler("clipboard", "copy"),
    ["window/showDocument"] = handler("navigation", "show_document"),
    ["window/showMessage"] = function(_, shown)
      require("sudoku_lsp.messages").show(shown)
    end,
    ["workspace/codeLens/refresh"] = handler("lenses", "refresh"),
  },
  root_dir = function(buffer, start)
    server.prepare(buffer)
    require("sudoku_lsp.lenses").prepare(buffer)
    -- With no root, every buffer shares one server.
    start(nil)
  end,
  on_exit = function()
    server.forget_starting()
    vim.schedule(function()
      require("sudoku_lsp.progress").forget()
    end)
  end,
}
