;;; sudoku-lsp.el --- Sudoku puzzles in text files, through Eglot  -*- lexical-binding: t -*-

;;; Commentary:
;; Load this file from your init file.  `C-c C-a' shows the actions.

;;; Code:

(require 'eglot)

(defvar-keymap sudoku-lsp-mode-map "C-c C-a" #'eglot-code-actions)

(define-derived-mode sudoku-lsp-mode prog-mode "Sudoku"
  "Major mode for Sudoku puzzles."
  (setq-local comment-start "# ")
  (setq-local font-lock-defaults '((("^\\s-*#.*" . font-lock-comment-face) ("[-+|]" . 'shadow)) t))
  (eglot-ensure))

(add-to-list 'auto-mode-alist '("\\.\\(sudoku\\|sd[kmx]\\)\\'" . sudoku-lsp-mode))
(add-to-list 'eglot-server-programs '((sudoku-lsp-mode :language-id "sudoku") "sudoku-lsp" "--stdio"))

(provide 'sudoku-lsp)
;;; sudoku-lsp.el ends here
