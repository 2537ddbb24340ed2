if exists('b:current_syntax')
  finish
endif

syntax match sudokuBlank /[._0]/
syntax match sudokuValue /[1-9A-Za-z]\|\<[12]0\>/
syntax match sudokuFrame /[-+=|\u2500-\u257f]/
syntax match sudokuMarks /{[0-9A-Za-z,]*}/
" Among dots and the letters A to F, 0 is a value.
syntax match sudokuHexRow /^\%(.*\.\)\@=[0-9. |]*[A-Fa-f][0-9A-Fa-f. |]*$/ contains=sudokuFrame,sudokuDot
syntax match sudokuDot /\./ contained
syntax match sudokuTitle /^[^|.#;/]*\u\l\l.*$/
syntax match sudokuComment /\s\%(#\|\/\/\).*[^ |]\{2}.*$/
syntax match sudokuComment /^\s*\%(#\|\/\/\|;\).*$/ contains=sudokuKey
syntax match sudokuKey /\%(^\s*#\s*\)\@20<=\a[-_0-9A-Za-z]*\ze\s*:\%(\/\/\)\@!/ contained

highlight default link sudokuHexRow sudokuValue
highlight default link sudokuBlank Comment
highlight default link sudokuDot sudokuBlank
highlight default link sudokuFrame NonText
highlight default link sudokuMarks String
highlight default link sudokuTitle Title
highlight default link sudokuComment Comment
highlight default link sudokuKey Identifier

let b:current_syntax = 'sudoku'
