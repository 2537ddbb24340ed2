//! The line that names the columns above a table of puzzles.

use crate::lex::chars::{is_quote, is_space};
use crate::lex::line::Kind;
use crate::{Line, Section};

/// How the name of a column of puzzles begins.
const NAMES_OF_PUZZLES: [&str; 7] = ["puzzle", "quiz", "sudoku", "grid", "board", "question", "givens"];
pub(super) const SEPARATORS: &str = ",;\t| ";
const FEWEST_CELLS: usize = 4 * 4;

impl Section {
    /// Set if this puzzle is in the first row of a table that has a heading.
    pub fn table_heading(&self) -> Option<&Line> {
        let (above, [row]) = self.split_at_grid() else { return None };
        let mut written = above.iter().rev().filter(|line| !matches!(line.kind, Kind::Empty | Kind::Divider));
        let is_heading = |line: &&Line| {
            let names = line.body().trim_start_matches(|c| is_space(c) || "#/".contains(c));
            let may_have_any_names = self.starts_text() && line.kind != Kind::Comment;
            let is_markup = names.contains(['{', '<']) || names.contains("\":");
            !line.is_header()
                && !is_markup
                && SEPARATORS.chars().any(|separator| heads(names, row.body(), separator, may_have_any_names))
        };
        let words = written.clone().find(|line| !matches!(line.kind, Kind::Comment | Kind::Header));
        words.filter(is_heading).or_else(|| written.next().filter(is_heading))
    }
}

/// Whether the names are those of the row's fields.
fn heads(names: &str, row: &str, separator: char, may_have_any_names: bool) -> bool {
    let (names, fields) = (columns(names, separator), columns(row, separator));
    let is_table = separator != ' ' && names.len() > 1 && fields.len() > 1;
    let names_puzzles = |(name, field): (&&str, &&str)| {
        field.len() >= FEWEST_CELLS
            && name.chars().all(|c| c.is_alphabetic() || c == '_')
            && NAMES_OF_PUZZLES.iter().any(|start| name.to_lowercase().starts_with(start))
    };
    let (is_named, is_as_wide) = (names.iter().zip(&fields).any(names_puzzles), names.len() == fields.len());
    names.iter().all(|name| name.is_empty() || name.contains(|c: char| !c.is_ascii_digit()))
        && ((is_named && (is_table || is_as_wide)) || (may_have_any_names && is_table && is_as_wide))
}

/// Without the quotes around them.
pub(crate) fn columns(line: &str, separator: char) -> Vec<&str> {
    let mut is_quoted = false;
    let fields = line.split(|c| {
        is_quoted ^= c == '"';
        c == separator && !is_quoted
    });
    let fields = fields.map(|field| field.trim_matches(|c| is_space(c) || is_quote(c)));
    fields.filter(|field| separator != ' ' || !field.is_empty()).collect()
}
