//! The `sudoku-lsp` program.

fn main() -> std::process::ExitCode {
    sudoku_lsp::run()
}
