//! The `sudoku-lsp` program.

fn main() -> std::process::ExitCode {
    cli::run()
}
