//! Writes grids in the native symbols.

use model::{Digits, Grid, Symbols, native_symbol};

use super::headers::all_headers;
use crate::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Layout {
    /// Spaced cells in a frame.
    Grid,
    /// Packed rows.
    Compact,
    Line,
    Csv,
    /// The pencil-mark grid of forums.
    Candidates,
    Json,
}

/// What a layout is asked to show.
#[derive(Clone, Copy)]
pub struct Sheet<'a> {
    pub grid: &'a Grid,
    pub lock: Option<&'a Grid>,
    /// For each cell, or for none.
    pub marks: &'a [Digits],
}

impl<'a> Sheet<'a> {
    pub fn bare(grid: &'a Grid) -> Self {
        Self { grid, lock: None, marks: &[] }
    }

    pub fn of(puzzle: &'a Puzzle) -> Self {
        Self { grid: &puzzle.grid, lock: puzzle.lock.as_ref(), marks: &puzzle.marks }
    }

    fn marks(self, cell: usize) -> Option<Digits> {
        self.marks.get(cell).copied().filter(|marks| !marks.is_empty())
    }
}

impl Layout {
    pub const ALL: [Self; 6] =
        [Self::Grid, Self::Compact, Self::Line, Self::Csv, Self::Candidates, Self::Json];

    pub fn name(self) -> &'static str {
        ["grid", "compact", "line", "csv", "candidates", "json"][self as usize]
    }

    pub fn holds_marks(self) -> bool {
        matches!(self, Self::Grid | Self::Candidates)
    }

    /// Whether commands print comments and the lock above it.
    pub fn holds_headers(self) -> bool {
        self.holds_marks()
    }

    /// Whether it has nothing but cells.
    pub fn is_bare(self) -> bool {
        matches!(self, Self::Compact | Self::Line | Self::Csv)
    }

    pub fn is_one_line(self) -> bool {
        matches!(self, Self::Line | Self::Json)
    }

    /// The grid, ending in a newline.
    pub fn print(self, grid: &Grid) -> String {
        self.print_sheet(Sheet::bare(grid))
    }

    /// Under its rules.
    pub fn print_sheet(self, sheet: Sheet) -> String {
        all_headers(sheet.grid.rules()) + &self.print_without_rules(sheet)
    }

    /// A bare layout names an unusual shape in a header, and leaves the lock out.
    pub fn print_without_rules(self, sheet: Sheet) -> String {
        let shape = sheet.grid.shape();
        let header = match sheet.lock {
            _ if self.is_bare() && !shape.is_usual() => format!("# box: {shape}\n"),
            Some(givens) if self.holds_headers() => lock_header(givens),
            _ => String::new(),
        };
        header + &self.cells(sheet)
    }

    /// The same without any header.
    pub(super) fn cells(self, sheet: Sheet) -> String {
        let (grid, size) = (sheet.grid, sheet.grid.shape().size());
        let rows = |between: &str| {
            let row = |row: &[u8]| {
                row.iter().map(|&value| native_symbol(value).to_string()).collect::<Vec<_>>().join(between)
            };
            grid.cells().chunks(size).map(|cells| row(cells) + "\n").collect()
        };
        let listed = |marks| Symbols::native(size).spell_marks(marks);
        let cells = |marks_of: &dyn Fn(usize) -> Option<String>| -> Vec<String> {
            let cell = |(cell, &value): (usize, &u8)| {
                (value == 0).then(|| marks_of(cell)).flatten().unwrap_or_else(|| native_symbol(value).into())
            };
            grid.cells().iter().enumerate().map(cell).collect()
        };
        match self {
            Self::Compact => rows(""),
            Self::Csv => rows(","),
            Self::Line => format!("{grid}\n"),
            Self::Json => json(sheet),
            Self::Grid => {
                let cells = cells(&|cell| sheet.marks(cell).map(|marks| format!("{{{}}}", listed(marks))));
                framed(grid, &cells, " ", ["++", "++", "++"])
            }
            Self::Candidates => candidate_grid(sheet, &|_| (None, Digits::NONE)),
        }
    }
}

/// For a cell, a sign to put before its candidates, and those of them to strike out.
type Annotate<'a> = &'a dyn Fn(usize) -> (Option<char>, Digits);

/// The candidate grid under its rules, annotated as forums do it: `*13-5` is a starred cell that loses its 5.
pub fn print_candidates_with(sheet: Sheet, annotate: Annotate) -> String {
    all_headers(sheet.grid.rules()) + &candidate_grid(sheet, annotate)
}

fn candidate_grid(sheet: Sheet, annotate: Annotate) -> String {
    let (grid, size) = (sheet.grid, sheet.grid.shape().size());
    let listed = |marks| Symbols::native(size).spell_marks(marks);
    let cell = |(cell, &value): (usize, &u8)| {
        if value != 0 {
            return native_symbol(value).to_string();
        }
        let (marks, (sign, struck)) =
            (sheet.marks(cell).unwrap_or_else(|| grid.candidates(cell)), annotate(cell));
        // Bare, one candidate would be read back as a value, and letters as words.
        let spelt = |kept| if size > 9 { format!("{{{}}}", listed(kept)) } else { listed(kept) };
        match String::from_iter(sign) {
            _ if !marks.has_several() => format!("{{{}}}", listed(marks)),
            sign if struck.is_empty() => sign + &spelt(marks),
            sign => format!("{sign}{}-{}", spelt(marks - struck), listed(struck)),
        }
    };
    framed(grid, &grid.cells().iter().enumerate().map(cell).collect::<Vec<_>>(), "  ", ["..", ":+", "''"])
}

/// The framed grid under the header that locks it for play.
pub fn print_locked(givens: &Grid) -> String {
    Layout::Grid.print_sheet(Sheet { lock: Some(givens), ..Sheet::bare(givens) })
}

fn json(sheet: Sheet) -> String {
    let (shape, list) = (sheet.grid.shape(), |grid: &Grid| serde_json::json!(grid.cells()));
    let givens = sheet.lock.map(|givens| format!(",\"givens\":{}", list(givens))).unwrap_or_default();
    let boxes = shape.has_boxes().then(|| format!("\"box\":[{},{}],", shape.box_height(), shape.box_width()));
    format!("{{{}\"cells\":{}{givens}}}\n", boxes.unwrap_or_default(), list(sheet.grid))
}

/// `corners` has the outer and the inner junction of the top, middle and bottom dividers.
fn framed(grid: &Grid, cells: &[String], between: &str, corners: [&str; 3]) -> String {
    let (shape, size) = (grid.shape(), grid.shape().size());
    let (height, width) =
        if shape.has_boxes() { (shape.box_height(), shape.box_width()) } else { (size, size) };
    let widths: Vec<_> = (0..size)
        .map(|column| cells[column..].iter().step_by(size).map(String::len).fold(1, usize::max))
        .collect();
    let divider = |corners: &str| {
        let (outer, inner) = corners.split_at(1);
        let stroke =
            |widths: &[usize]| "-".repeat(widths.iter().sum::<usize>() + (width - 1) * between.len() + 2);
        format!("{outer}{}{outer}\n", widths.chunks(width).map(stroke).collect::<Vec<_>>().join(inner))
    };
    let row = |cells: &[String]| {
        let padded: Vec<_> =
            cells.iter().zip(&widths).map(|(cell, &width)| format!("{cell:width$}")).collect();
        format!("| {} |\n", padded.chunks(width).map(|run| run.join(between)).collect::<Vec<_>>().join(" | "))
    };
    let bands: Vec<String> =
        cells.chunks(size * height).map(|band| band.chunks(size).map(row).collect()).collect();
    divider(corners[0]) + &bands.join(&divider(corners[1])) + &divider(corners[2])
}

pub fn lock_header(givens: &Grid) -> String {
    format!("# givens: {givens}\n")
}
