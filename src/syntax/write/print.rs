//! Writes grids in their own digits, with `A` for 10.

use model::{Digits, Grid, GridShape, Symbols};

use super::frame::framed;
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

/// Those of the frame of [`Layout::Candidates`].
const CANDIDATE_CORNERS: [&str; 3] = ["..", ":+", "''"];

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

    /// A quick test, since candidates can take long to work out.
    pub(super) fn may_end_with(self, line: &str) -> bool {
        self != Self::Candidates || line.contains(|c| CANDIDATE_CORNERS[2].contains(c))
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
        let shape = sheet.grid.grid_shape();
        let unusual_boxes =
            shape.box_shape().filter(|_| self.is_bare() && shape.is_standard() && !shape.has_usual_boxes());
        let header = match (unusual_boxes, sheet.lock) {
            (Some(boxes), _) => format!("# box: {boxes}\n"),
            (_, Some(givens)) if self.holds_headers() => lock_header(givens),
            _ => String::new(),
        };
        header + &self.cells(sheet)
    }

    /// The same without any header.
    pub(super) fn cells(self, sheet: Sheet) -> String {
        let (grid, shape) = (sheet.grid, sheet.grid.grid_shape());
        let rows = |between: &str, gap: &str| {
            let symbol = |place| {
                shape
                    .cell_at(place)
                    .map_or(gap.to_owned(), |cell| shape.digits().symbol_of(grid.cells()[cell]).into())
            };
            let rows =
                shape.bounds().rows().map(|row| Vec::from_iter(row.places().map(symbol)).join(between));
            rows.filter(|row| row.contains(|c| c != ' ' && c != ','))
                .map(|row| format!("{}\n", row.trim_end()))
                .collect()
        };
        let listed = |marks| Symbols::native(shape.digits()).spell_marks(marks);
        let cells = |marks_of: &dyn Fn(usize) -> Option<String>| -> Vec<String> {
            let cell = |(cell, &value): (usize, &u8)| {
                (value == 0)
                    .then(|| marks_of(cell))
                    .flatten()
                    .unwrap_or_else(|| shape.digits().symbol_of(value).into())
            };
            grid.cells().iter().enumerate().map(cell).collect()
        };
        match self {
            Self::Compact => rows("", " "),
            Self::Csv => rows(",", ""),
            Self::Line => format!("{grid}\n"),
            Self::Json => json(sheet),
            Self::Grid => {
                let cells = cells(&|cell| sheet.marks(cell).map(|marks| format!("{{{}}}", listed(marks))));
                in_plain_frame(shape, &cells)
            }
            Self::Candidates => candidate_grid(sheet, &|_| (None, Digits::NONE)),
        }
    }
}

fn in_plain_frame(shape: &GridShape, cells: &[String]) -> String {
    framed(shape, cells, " ", ["++", "++", "++"])
}

/// The layout `Grid` in other symbols than the grid's digits.
pub(super) fn spelt_grid(grid: &Grid, symbols: &Symbols) -> String {
    let spelt = |&value: &u8| if value == 0 { ".".to_owned() } else { symbols.spell(value) };
    in_plain_frame(grid.grid_shape(), &Vec::from_iter(grid.cells().iter().map(spelt)))
}

/// For a cell, a sign to put before its candidates, and those of them to strike out.
type Annotate<'a> = &'a dyn Fn(usize) -> (Option<char>, Digits);

/// The candidate grid under its rules, annotated as forums do it: `*13-5` is a starred cell that loses its 5.
pub fn print_candidates_with(sheet: Sheet, annotate: Annotate) -> String {
    all_headers(sheet.grid.rules()) + &candidate_grid(sheet, annotate)
}

fn candidate_grid(sheet: Sheet, annotate: Annotate) -> String {
    let (grid, shape) = (sheet.grid, sheet.grid.grid_shape());
    let symbols = Symbols::native(shape.digits());
    let listed = |marks| symbols.spell_marks(marks);
    // Bare, one candidate would be read back as a value, and letters as words.
    let needs_braces = shape.digit_count() > 9 || !shape.has_usual_digits();
    let spelt = |kept| if needs_braces { format!("{{{}}}", listed(kept)) } else { listed(kept) };
    let cell = |(cell, &value): (usize, &u8)| {
        if value != 0 {
            return shape.digits().symbol_of(value).to_string();
        }
        let (marks, (sign, struck)) =
            (sheet.marks(cell).unwrap_or_else(|| grid.candidates(cell)), annotate(cell));
        match String::from_iter(sign) {
            _ if !marks.has_several() => format!("{{{}}}", listed(marks)),
            sign if struck.is_empty() => sign + &spelt(marks),
            sign => format!("{sign}{}-{}", spelt(marks - struck), listed(struck)),
        }
    };
    framed(shape, &grid.cells().iter().enumerate().map(cell).collect::<Vec<_>>(), "  ", CANDIDATE_CORNERS)
}

/// The framed grid under the header that locks it for play.
pub fn print_locked(givens: &Grid) -> String {
    Layout::Grid.print_sheet(Sheet { lock: Some(givens), ..Sheet::bare(givens) })
}

fn json(sheet: Sheet) -> String {
    let shape = sheet.grid.grid_shape();
    let mut text = String::with_capacity(3 * sheet.grid.cells().len());
    text.push('{');
    if let Some(boxes) = shape.box_shape().filter(|_| shape.is_standard()) {
        text += &format!("\"box\":[{},{}],", boxes.box_height(), boxes.box_width());
    }
    text += "\"cells\":";
    push_json_list(&mut text, sheet.grid);
    if let Some(givens) = sheet.lock {
        text += ",\"givens\":";
        push_json_list(&mut text, givens);
    }
    text + "}\n"
}

/// A blank is 0, or `null` where that is a digit.
fn push_json_list(text: &mut String, grid: &Grid) {
    let digits = grid.grid_shape().digits();
    let (mut before, is_zero_a_digit) = ('[', digits.lowest() == 0);
    for &value in grid.cells() {
        text.push(std::mem::replace(&mut before, ','));
        match (value > 0).then(|| digits.digit_of(value)) {
            None if is_zero_a_digit => *text += "null",
            None => text.push('0'),
            Some(digit @ 0..10) => text.push(char::from(b'0' + digit as u8)),
            Some(digit) => *text += &digit.to_string(),
        }
    }
    text.push(']');
}

pub fn lock_header(givens: &Grid) -> String {
    format!("# givens: {givens}\n")
}
