--- Spots the line that opens a `sudoku` fence. The server says whether it really does, and where the fence ends.
local M = {}

---@param line string
---@return boolean
function M.opens(line)
  local info = line:match("^[-+*>.)%d%s]*```+%s*(.*)") or line:match("^[-+*>.)%d%s]*~~~+%s*(.*)")
  return info ~= nil and (info:lower() .. " "):find("^sudoku[^%w_-]") ~= nil
end

--- The nearest such line at or above one. Both count from 1.
---@param buffer integer
---@param line integer
---@return integer?
function M.above(buffer, line)
  for number = line, 1, -1 do
    if M.opens(vim.fn.getbufoneline(buffer, number)) then
      return number
    end
  end
end

return M
