;;; sudoku-lsp-test.el --- Tests of the mode, with Eglot and the real server  -*- lexical-binding: t -*-

;;; Commentary:
;; With sudoku-lsp on the path:
;;   emacs -Q --batch -l editors/emacs/sudoku-lsp-test.el -f ert-run-tests-batch-and-exit

;;; Code:

(require 'ert)
(require 'ert-x)

(eval-and-compile
  (defconst sudoku-lsp-test--folder (file-name-directory (macroexp-file-name)))
  (require 'sudoku-lsp (expand-file-name "sudoku-lsp.el" sudoku-lsp-test--folder)))

;; Its next digit, 6 in r4c7, takes nine steps.  With zeros for blanks, it is one word to Emacs.
(defconst sudoku-lsp-test--line
  "001764003267935148394812005102409000640301050000206401000627004700548300400193500\n")
(defconst sudoku-lsp-test--packed
  (replace-regexp-in-string ".\\{9\\}" "\\&\n" (string-trim sudoku-lsp-test--line)))
(defconst sudoku-lsp-test--hard
  (with-temp-buffer
    (insert-file-contents (expand-file-name "../../tests/data/hard.sudoku" sudoku-lsp-test--folder))
    (buffer-string)))

(defvar sudoku-lsp-test--choices nil "The starts of the titles yet to be chosen, or `quit'.")
(defvar sudoku-lsp-test--menus nil "The menus that were shown, latest first.")

(defun sudoku-lsp-test--choose (prompt table &optional _predicate _must-match input &rest _)
  "Choose from TABLE for the user, and note the menu's PROMPT and INPUT."
  (if (string-prefix-p "M-x" prompt)
      "eglot-code-actions"
    (let ((titles (all-completions "" table))
          (choice (pop sudoku-lsp-test--choices)))
      (push (list :prompt prompt :input input) sudoku-lsp-test--menus)
      (when (eq choice 'quit) (signal 'quit nil))
      (or (seq-find (lambda (title) (string-prefix-p choice title)) titles)
          (error "No %S among %S" choice titles)))))

(defmacro sudoku-lsp-test--until (condition)
  "Let the server talk until CONDITION holds."
  `(let ((deadline (time-add nil 15)))
     (while (and (not ,condition) (time-less-p nil deadline))
       (accept-process-output nil 0.01))
     (should ,condition)))

(defun sudoku-lsp-test--act (keys &rest choices)
  "Press KEYS, and take CHOICES from the menus that follow."
  (setq sudoku-lsp-test--choices choices)
  (execute-kbd-macro (kbd keys))
  (sudoku-lsp-test--until (null sudoku-lsp-test--choices)))

(defun sudoku-lsp-test--said (text)
  "Whether TEXT is in a message of this test."
  (with-current-buffer (messages-buffer) (string-search text (buffer-string))))

(defun sudoku-lsp-test--visit (text body)
  "Call BODY in a file of TEXT, with a server of its own."
  (ert-with-temp-directory folder
    (let ((file (expand-file-name "puzzle.sudoku" folder))
          (process-environment (cons (concat "TMPDIR=" folder) process-environment))
          (completing-read-function #'sudoku-lsp-test--choose)
          (sudoku-lsp-test--menus nil)
          (suggest-key-bindings nil)
          (transient-mark-mode t)
          (inhibit-message t))
      (with-current-buffer (messages-buffer) (let ((inhibit-read-only t)) (erase-buffer)))
      (write-region text nil file)
      (delete-other-windows)
      (let ((buffer (find-file file)))
        (unwind-protect
            (progn
              ;; Eglot connects after the next command.
              (run-hooks 'post-command-hook)
              (sudoku-lsp-test--until (eglot-managed-p))
              (funcall body))
          (with-current-buffer buffer
            (when (eglot-current-server) (ignore-errors (eglot-shutdown (eglot-current-server))))
            (set-buffer-modified-p nil)
            (kill-buffer)))))))

(defmacro sudoku-lsp-test--with (text &rest body)
  "Run BODY in a file of TEXT."
  (declare (indent 1))
  `(sudoku-lsp-test--visit ,text (lambda () ,@body)))

(defun sudoku-lsp-test--fills-one-cell (text keys)
  "Check that the menu which KEYS open in TEXT fills just the second cell."
  (sudoku-lsp-test--with text
    (sudoku-lsp-test--act (concat "C-f " keys) "Fill r1c2")
    (sudoku-lsp-test--until (buffer-modified-p))
    (should (equal (buffer-string) (concat "05" (substring text 2))))))

(ert-deftest sudoku-lsp-acts-on-one-cell-of-a-packed-grid ()
  (sudoku-lsp-test--fills-one-cell sudoku-lsp-test--packed "C-c C-a"))

(ert-deftest sudoku-lsp-acts-on-one-cell-of-a-line ()
  (sudoku-lsp-test--fills-one-cell sudoku-lsp-test--line "C-c C-a"))

(ert-deftest sudoku-lsp-acts-on-one-cell-when-called-by-name ()
  (sudoku-lsp-test--fills-one-cell sudoku-lsp-test--line "M-x"))

(ert-deftest sudoku-lsp-acts-on-one-cell-under-a-diagnostic ()
  ;; The second is a duplicate.
  (sudoku-lsp-test--with (concat sudoku-lsp-test--line sudoku-lsp-test--line)
    (forward-line)
    (flymake-start)
    (sudoku-lsp-test--until (flymake-diagnostics (1+ (point))))
    (sudoku-lsp-test--act "C-f C-c C-a" "Fill r1c2")
    (sudoku-lsp-test--until (buffer-modified-p))
    (should (equal (buffer-string) (concat sudoku-lsp-test--line "05" (substring sudoku-lsp-test--line 2))))))

(ert-deftest sudoku-lsp-acts-on-a-region ()
  (sudoku-lsp-test--with sudoku-lsp-test--line
    (sudoku-lsp-test--act "C-SPC C-f C-f C-c C-a" "Fill the 2 selected cells")
    (sudoku-lsp-test--until (buffer-modified-p))
    (should (equal (buffer-string) (concat "85" (substring sudoku-lsp-test--line 2))))))

(ert-deftest sudoku-lsp-adds-one-mark-through-further-menus ()
  (sudoku-lsp-test--with sudoku-lsp-test--packed
    (sudoku-lsp-test--act "C-c C-a" "More actions" "Toggle a pencil mark in r1c1" "Add the mark 8")
    (sudoku-lsp-test--until (string-search "{8}" (buffer-string)))
    (let ((menu (car sudoku-lsp-test--menus)))
      (should (string-prefix-p "Choose an action" (plist-get menu :prompt)))
      (should-not (plist-get menu :input)))))

(ert-deftest sudoku-lsp-goes-on-after-a-further-menu-is-quit ()
  (sudoku-lsp-test--with sudoku-lsp-test--packed
    (sudoku-lsp-test--act "C-c C-a" "More actions" 'quit)
    (sudoku-lsp-test--act "C-c C-a" "Fill r1c1")
    (sudoku-lsp-test--until (buffer-modified-p))
    (should (equal (buffer-string) (concat "8" (substring sudoku-lsp-test--packed 1))))))

(ert-deftest sudoku-lsp-takes-keys-during-a-slow-action ()
  (sudoku-lsp-test--with sudoku-lsp-test--hard
    (sudoku-lsp-test--act "C-n C-c C-a" "Solve")
    ;; Saving sends the edit, which otherwise waits for an idleness that batch mode never has.
    (execute-kbd-macro (kbd "M-> # C-x C-s"))
    ;; Only an action that was still running has this to say.
    (sudoku-lsp-test--until (sudoku-lsp-test--said "The text has changed"))))

(ert-deftest sudoku-lsp-tells-how-a-slow-action-ended ()
  (let ((eglot-workspace-configuration '(:sudoku (:actions (:timeout 1)))))
    (sudoku-lsp-test--with sudoku-lsp-test--hard
      (sudoku-lsp-test--act "C-n C-c C-a" "Solve")
      (sudoku-lsp-test--until (sudoku-lsp-test--said "The search ran out of time"))
      (should-not (sudoku-lsp-test--said "Server reports")))))

(ert-deftest sudoku-lsp-shows-a-long-hint-in-a-window-until-the-next-edit ()
  (sudoku-lsp-test--with sudoku-lsp-test--packed
    (sudoku-lsp-test--act "C-c C-a" "Hint: where")
    (sudoku-lsp-test--until (sudoku-lsp-test--said "Look at column 3."))
    (sudoku-lsp-test--act "C-c C-a" "Hint: which")
    (sudoku-lsp-test--until (sudoku-lsp-test--said "Hidden pair, in column 3"))
    (should (one-window-p))
    (dolist (title (cons "Hint: why" (apply #'append (make-list 3 '("Hint: next" "Hint: which" "Hint: why")))))
      (let ((before (with-current-buffer "*Sudoku*" (buffer-string))))
        (sudoku-lsp-test--act "C-c C-a" title)
        (sudoku-lsp-test--until (not (equal before (with-current-buffer "*Sudoku*" (buffer-string)))))))
    (should (get-buffer-window "*Sudoku*"))
    (with-current-buffer "*Sudoku*"
      (should (string-prefix-p "Step 4 of 8. XY-Chain:" (buffer-string)))
      (should (string-suffix-p "r9c8<>8" (buffer-string))))
    (insert "1")
    (should (one-window-p))))

;;; sudoku-lsp-test.el ends here
