--- `:checkhealth sudoku_lsp`
local M = {}

local function check_server()
  local server = require("sudoku_lsp.server")
  local program, problem = server.program(), server.problem()
  if problem then
    return vim.health.error(problem)
  elseif not program then
    return vim.health.info("The server is started by a function of yours")
  end
  local result = vim.system({ program, "--version" }, { text = true }):wait(5000)
  if result.code == 0 then
    vim.health.ok(("%s at %s"):format(vim.trim(result.stdout), vim.fn.exepath(program)))
  else
    vim.health.error(("`%s --version` failed: %s"):format(program, result.stderr), server.advice)
  end
end

function M.check()
  vim.health.start("sudoku-lsp")
  if vim.fn.has("nvim-0.11") == 0 then
    return vim.health.error("Neovim 0.11 or later is needed")
  end
  check_server()
  local filetype = vim.filetype.match({ filename = "a.sudoku" })
  if filetype == "sudoku" then
    vim.health.ok("*.sudoku files are recognised")
  else
    vim.health.error("*.sudoku files are not recognised", "Put the plugin on 'runtimepath' during start-up.")
  end
end

return M
