vim.filetype.add({ extension = { sudoku = "sudoku" } })
