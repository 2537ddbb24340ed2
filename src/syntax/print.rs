//! Writes grids in the native symbols.

use crate::grid::{Grid, native_symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layout {
    /// Spaced cells in a frame.
    Grid,
    /// Packed rows.
    Compact,
    Line,
}

impl Layout {
    /// The grid, ending in a newline. A layout that draws no boxes names an unusual shape in a header.
    pub fn print(self, grid: &Grid) -> String {
        let shape = grid.shape();
        let header = if shape.is_usual() { String::new() } else { format!("# box: {shape}\n") };
        match self {
            Self::Grid => framed(grid),
            Self::Compact => {
                grid.cells().chunks(shape.size()).fold(header, |text, row| text + &symbols(row, "") + "\n")
            }
            Self::Line => format!("{header}{grid}\n"),
        }
    }
}

/// The framed grid under the header that locks it for play.
pub(crate) fn print_locked(givens: &Grid) -> String {
    format!("# givens: {givens}\n{}", framed(givens))
}

fn framed(grid: &Grid) -> String {
    let (size, height, width) = (grid.shape().size(), grid.shape().box_height(), grid.shape().box_width());
    let rule = format!("+{}", "-".repeat(2 * width + 1)).repeat(size / width) + "+\n";
    let row = |cells: &[u8]| {
        cells.chunks(width).fold(String::new(), |text, run| text + "| " + &symbols(run, " ")) + "|\n"
    };
    let band = |cells: &[u8]| cells.chunks(size).map(row).collect::<String>() + &rule;
    rule.clone() + &grid.cells().chunks(size * height).map(band).collect::<String>()
}

fn symbols(values: &[u8], after_each: &str) -> String {
    values.iter().flat_map(|&value| std::iter::once(native_symbol(value)).chain(after_each.chars())).collect()
}
