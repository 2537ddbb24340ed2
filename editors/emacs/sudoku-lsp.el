;;; sudoku-lsp.el --- Sudoku puzzles in text files, through Eglot  -*- lexical-binding: t -*-

;;; Commentary:
;; Load this file from your init file, in Emacs 29 or later.  `C-c C-a' shows the actions.

;;; Code:

(require 'eglot)

(defvar-keymap sudoku-lsp-mode-map "C-c C-a" #'eglot-code-actions)

(defconst sudoku-lsp--message-buffer "*Sudoku*")

(defun sudoku-lsp--hide-message (&rest _)
  "Close the window of a long message, which is out of date."
  (when-let* ((window (get-buffer-window sudoku-lsp--message-buffer)))
    (save-current-buffer (quit-window nil window))))

(define-derived-mode sudoku-lsp-mode prog-mode "Sudoku"
  "Major mode for Sudoku puzzles."
  (setq-local comment-start "# ")
  (setq-local font-lock-defaults '((("^\\s-*#.*" . font-lock-comment-face) ("[-+|]" . 'shadow)) t))
  (add-hook 'after-change-functions #'sudoku-lsp--hide-message nil t)
  (eglot-ensure))

(defun sudoku-lsp--act-at-point (list-actions beg &optional end kind interactive &rest more)
  "Call LIST-ACTIONS on point, not BEG to END, if INTERACTIVE with no region.
Eglot would take the whole word or diagnostic there, which is many cells.
KIND and MORE are passed on."
  (if (and interactive (derived-mode-p 'sudoku-lsp-mode))
      ;; The server lists the most likely action first.
      (let ((completions-sort nil))
        (unless (use-region-p) (setq beg (point) end (point)))
        (apply list-actions beg end kind interactive more))
    (apply list-actions beg end kind interactive more)))

;; Eglot has no hook for the range, and a remapping would not reach M-x or the menu bar.
(advice-add 'eglot-code-actions :around #'sudoku-lsp--act-at-point)

(defclass sudoku-lsp-server (eglot-lsp-server) ()
  :documentation "A connection to sudoku-lsp.")

(cl-defmethod jsonrpc-connection-send :around
  ((server sudoku-lsp-server) &rest message &key method params &allow-other-keys)
  "Name the client to SERVER, if the METHOD of MESSAGE is `initialize'.
Emacs 29 leaves it out of PARAMS, and would freeze during slow actions."
  (when (and (eq method :initialize) (not (plist-get params :clientInfo)))
    (setq message (plist-put message :params `(:clientInfo (:name "Eglot") ,@params))))
  (apply #'cl-call-next-method server message))

(cl-defmethod eglot-handle-request
  ((_server sudoku-lsp-server) (_method (eql window/showMessageRequest))
   &key message actions &allow-other-keys)
  "Offer ACTIONS, a further menu, in their order and with MESSAGE as the prompt."
  (let* ((titles (seq-map (lambda (action) (plist-get action :title)) actions))
         (table (lambda (input predicate operation)
                  (if (eq operation 'metadata)
                      '(metadata (display-sort-function . identity) (cycle-sort-function . identity))
                    (complete-with-action operation titles input predicate)))))
    ;; The server waits for a reply, even if nothing is chosen.
    (condition-case nil
        (list :title (completing-read (format-prompt "%s" titles message) table nil t nil nil titles))
      (quit nil))))

(cl-defmethod eglot-handle-request :around
  ((_server sudoku-lsp-server) (_method (eql workspace/applyEdit)) &rest _)
  "Apply an edit that the user has just chosen, where Emacs 29 would ask again."
  (cl-progv (unless (boundp 'eglot-confirm-server-edits) '(eglot-confirm-server-initiated-edits)) '(nil)
    (cl-call-next-method)))

(cl-defmethod eglot-handle-notification
  ((_server sudoku-lsp-server) (_method (eql window/showMessage)) &key message &allow-other-keys)
  "Show MESSAGE in the echo area, or in a window if it would be cut there."
  (sudoku-lsp--hide-message)
  (with-current-buffer (get-buffer-create sudoku-lsp--message-buffer)
    (special-mode)
    (visual-line-mode)
    (let ((inhibit-read-only t))
      (erase-buffer)
      (insert message))
    (display-message-or-buffer (current-buffer))))

(add-to-list 'auto-mode-alist '("\\.\\(sudoku\\|sd[kmx]\\)\\'" . sudoku-lsp-mode))
(add-to-list 'eglot-server-programs
             '((sudoku-lsp-mode :language-id "sudoku") sudoku-lsp-server "sudoku-lsp" "--stdio"))

(provide 'sudoku-lsp)
;;; sudoku-lsp.el ends here
