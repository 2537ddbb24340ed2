//! Puzzles that the tests of the real program share.

/// A 9x9 with one solution, [`SOLUTION`].
pub const PUZZLE: &str = "..4.52.6.1..6.9..5...3.....927....1....2.5....5....287.....1...3..9.6..8.6.53.1..";
pub const SOLUTION: &str =
    "734852961182649735695317842927468513813275694456193287549781326371926458268534179";
/// A 25x25 whose search outlasts any test.
pub const HARD: &str = include_str!("../data/hard.sudoku");
/// A 9x9 killer with one solution and no givens. Its first cage is `21 r1c1-4`.
pub const KILLER: &str = include_str!("../data/killer.sudoku");
pub const PROGRAM: &str = env!("CARGO_BIN_EXE_sudoku-lsp");
