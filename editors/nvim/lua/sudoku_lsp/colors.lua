--- The plugin's highlight groups. Each is a default, which a colour scheme or the user can replace.
local M = {}

---@type table<string, string|vim.api.keyset.highlight>
local GROUPS = {
  SudokuGiven = { bold = true },
  SudokuEntry = "Function",
  SudokuMarks = "String",
  SudokuBlank = "Comment",
  SudokuFrame = "NonText",
  SudokuAmbiguous = "DiagnosticWarn",
  SudokuClashing = "DiagnosticError",
  SudokuPattern = "DiffAdd",
  SudokuTarget = "CurSearch",
  SudokuConflict = { bold = true, undercurl = true, reverse = true },
  SudokuEliminated = { bold = true, strikethrough = true },
  SudokuRule = "Special",
  SudokuRuleRed = { fg = "#e0524a", ctermfg = 167 },
  SudokuRuleOrange = { fg = "#e08a1e", ctermfg = 172 },
  SudokuRuleYellow = { fg = "#b8a000", ctermfg = 142 },
  SudokuRuleGreen = { fg = "#2ea82e", ctermfg = 34 },
  SudokuRuleTeal = { fg = "#10a89c", ctermfg = 37 },
  SudokuRuleBlue = { fg = "#4a8cf0", ctermfg = 69 },
  SudokuRulePurple = { fg = "#a860e0", ctermfg = 134 },
  SudokuRulePink = { fg = "#e858a8", ctermfg = 205 },
  SudokuShade = "CursorLine",
  SudokuSelected = "Visual",
}

local function define()
  for name, look in pairs(GROUPS) do
    look = type(look) == "string" and { link = look } or look --[[@as vim.api.keyset.highlight]]
    vim.api.nvim_set_hl(0, name, vim.tbl_extend("error", look, { default = true }))
    vim.api.nvim_set_hl(
      0,
      ("@lsp.type.%s.sudoku"):format(name:sub(#"Sudoku" + 1):lower()),
      { link = name, default = true }
    )
  end
end

--- A colour scheme starts by clearing every group.
function M.keep_defined()
  define()
  local group = vim.api.nvim_create_augroup("sudoku_lsp_colors", {})
  vim.api.nvim_create_autocmd("ColorScheme", { group = group, callback = define })
end

return M
