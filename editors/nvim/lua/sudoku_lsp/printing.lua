--- `:Sudoku print`: prints the text as it is in the buffer. No shell is involved.
local server = require("sudoku_lsp.server")

local M = {}

local OPTIONS = { "--paper", "--per-page", "--solutions", "--entries", "--title", "--no-grades" }
local VALUES = { ["--paper"] = { "a4", "letter", "legal" }, ["--per-page"] = { "1", "2", "4", "6" }, ["--title"] = {} }

---@param call sudoku_lsp.Call
function M.run(call)
  local program, file = server.program() or "sudoku-lsp", call.fargs[2]
  if not server.ready() then
    return
  elseif not file then
    return server.warn("name the file, as in :Sudoku print puzzles.pdf --per-page 4 --solutions")
  end
  local lines, name = vim.api.nvim_buf_get_lines(0, 0, -1, true), vim.fn.expand("%:t")
  local command = { program, "print", "--output=" .. vim.fs.normalize(file), unpack(call.fargs, 3) }
  -- Only a file is read as Markdown.
  local copy = vim.bo.filetype == "markdown" and vim.fn.tempname() .. ".md" or nil
  if copy then
    vim.fn.writefile(lines, copy)
    table.insert(command, 3, copy)
  end
  ---@param result vim.SystemCompleted
  local function tell(result)
    local told = vim.trim((result.code == 0 and ("Wrote %s. "):format(file) or "") .. result.stderr)
    if copy then
      vim.fn.delete(copy)
      told = table.concat(vim.split(told, copy, { plain = true }), name)
    end
    vim.notify(told, result.code == 0 and vim.log.levels.INFO or vim.log.levels.WARN)
  end
  vim.system(command, { stdin = not copy and lines or nil }, vim.schedule_wrap(tell))
end

---@param words string[] those before the one being typed, of which the first is the file
---@return string[]
function M.complete(words)
  return VALUES[words[#words]] or OPTIONS
end

return M
