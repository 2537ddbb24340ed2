vim.filetype.add({ extension = { sudoku = "sudoku", sdk = "sudoku", sdm = "sudoku", sdx = "sudoku" } })
