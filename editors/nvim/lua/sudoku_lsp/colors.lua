--- The plugin's highlight groups. Each is a default, which a colour scheme or the user can replace.
local M = {}

---@type table<string, string|vim.api.keyset.highlight>
local GROUPS = {
  SudokuGiven = { bold = true },
  SudokuEntry = "Function",
  SudokuMarks = "String",
  SudokuCorner = "Constant",
  SudokuNote = "Comment",
  SudokuBlocker = "SudokuExtra",
  SudokuBlank = "Comment",
  SudokuFrame = "NonText",
  SudokuAmbiguous = "DiagnosticWarn",
  SudokuClashing = "DiagnosticError",
  SudokuPattern = "DiffAdd",
  SudokuTarget = "CurSearch",
  SudokuConflict = { bold = true, undercurl = true, reverse = true },
  SudokuEliminated = { bold = true, strikethrough = true, fg = "White", bg = "#c62828", ctermfg = 231, ctermbg = 160 },
  SudokuPlaced = { bold = true, underline = true, fg = "#ffffff", bg = "#1b7f2a", ctermfg = 231, ctermbg = 28 },
  SudokuOn = { bold = true, fg = "#000000", bg = "#7be07b", ctermfg = 16, ctermbg = 120 },
  SudokuOff = { underline = true, fg = "#000000", bg = "#8fc1ff", ctermfg = 16, ctermbg = 117 },
  SudokuBoth = { bold = true, underline = true, fg = "#000000", bg = "#e0a0ff", ctermfg = 16, ctermbg = 183 },
  SudokuPart = { bold = true, fg = "#000000", bg = "#7fe0d8", ctermfg = 16, ctermbg = 116 },
  SudokuExtra = { italic = true, fg = "#000000", bg = "#ffab5e", ctermfg = 16, ctermbg = 215 },
  SudokuHeadline = "Title",
  SudokuLit = { bold = true, fg = "#000000", bg = "#ffd75f", ctermfg = 16, ctermbg = 221 },
  SudokuLabel = "Comment",
  SudokuOwnLabel = "Title",
  SudokuButton = "Identifier",
  SudokuFinished = "NonText",
  SudokuSolved = "SudokuOn",
  SudokuRule = "Special",
  SudokuRuleLit = "SudokuLit",
  SudokuTrue = { fg = "#10a89c", ctermfg = 37 },
  SudokuUnsettled = "Comment",
  SudokuFalse = { strikethrough = true, fg = "#808080", ctermfg = 244 },
  SudokuSpare = { italic = true, fg = "#808080", ctermfg = 244 },
  SudokuClash = { bold = true, fg = "#ffffff", bg = "#c62828", ctermfg = 231, ctermbg = 160 },
  SudokuRuleFog = "NonText",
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

--- The groups that the server's semantic tokens are named after.
local TOKENS = { "Given", "Entry", "Marks", "Blank", "Frame", "Ambiguous", "Clashing" }

--- Backgrounds on which digits stay legible: in a dark theme and then in a light one, each with its terminal colour.
local TINTS = {
  SudokuHouse = { "#1f2d42", 237, "#cfdcf0", 189 },
  SudokuHouseShade = { "#2f4059", 238, "#b5c6e2", 153 },
  SudokuCellRed = { "#7a2626", 88, "#f6a9a4", 217 },
  SudokuCellOrange = { "#80480f", 130, "#fbc388", 215 },
  SudokuCellYellow = { "#6b6410", 58, "#eedc7c", 228 },
  SudokuCellGreen = { "#23652a", 22, "#94dd90", 157 },
  SudokuCellTeal = { "#0f6663", 23, "#7cd6cf", 116 },
  SudokuCellBlue = { "#234ea0", 25, "#9fc6f5", 111 },
  SudokuCellPurple = { "#5c3591", 55, "#d3abf0", 183 },
  SudokuCellPink = { "#8f2d6b", 125, "#f08fc4", 212 },
  SudokuCellGrey = { "#5e5e5e", 241, "#b4b4b4", 249 },
}

---@param ink string
---@return string
function M.of_cell(ink)
  local group = "SudokuCell" .. ink:gsub("^.", string.upper)
  return TINTS[group] and group or "SudokuCellGrey"
end

local function tint()
  local own, other = unpack(vim.o.background == "dark" and { 1, 3 } or { 3, 1 })
  for name, looks in pairs(TINTS) do
    -- A default would not replace ours for the other background.
    local is_stale = vim.api.nvim_get_hl(0, { name = name }).bg == tonumber(looks[other]:sub(2), 16)
    vim.api.nvim_set_hl(0, name, { bg = looks[own], ctermbg = looks[own + 1], default = not is_stale })
  end
end

--- A given has no colour of its own, and in a fence would take that of code, which may be an entry's.
local function derive_fenced_given()
  local plain = vim.api.nvim_get_hl(0, { name = "Normal", link = false })
  local given = vim.api.nvim_get_hl(0, { name = "SudokuGiven", link = false })
  local look = vim.tbl_extend("keep", { default = false }, given, { fg = plain.fg, ctermfg = plain.ctermfg })
  vim.api.nvim_set_hl(0, "@lsp.type.given.markdown", look)
end

local function follow_background()
  tint()
  derive_fenced_given()
end

local function define()
  for name, look in pairs(GROUPS) do
    look = type(look) == "string" and { link = look } or look --[[@as vim.api.keyset.highlight]]
    vim.api.nvim_set_hl(0, name, vim.tbl_extend("error", look, { default = true }))
  end
  for _, token in ipairs(TOKENS) do
    for _, filetype in ipairs({ "sudoku", "markdown" }) do
      local name = ("@lsp.type.%s.%s"):format(token:lower(), filetype)
      vim.api.nvim_set_hl(0, name, { link = "Sudoku" .. token, default = true })
    end
  end
  follow_background()
end

--- A colour scheme starts by clearing every group.
function M.keep_defined()
  define()
  local group = vim.api.nvim_create_augroup("sudoku_lsp_colors", {})
  vim.api.nvim_create_autocmd("ColorScheme", { group = group, callback = define })
  vim.api.nvim_create_autocmd("OptionSet", { group = group, pattern = "background", callback = follow_background })
end

return M
