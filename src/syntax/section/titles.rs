//! What a puzzle is called, and who set it.

use super::table_heading::columns;
use crate::find::Form;
use crate::lex::chars::{Census, is_quote, is_space};
use crate::lex::is_square;
use crate::lex::line::Kind;
use crate::{Line, Puzzle, Section};

const LONGEST_TITLE: usize = 80;

/// How long a run of cells, and how many digits however they are spaced, are a grid and no id.
#[derive(Clone, Copy)]
struct GridSize {
    field: usize,
    digits: usize,
}

const BESIDE_SMALL_GRIDS: GridSize = GridSize { field: 16, digits: 36 };
const FROM_9X9_UP: GridSize = GridSize { field: 60, digits: 60 };

impl Section {
    /// The `title` header, else the other fields on a puzzle's line, else the words at the top of its paragraph.
    /// It never gives a solution away, has no control characters, and is short enough to show.
    pub fn title(&self) -> Option<String> {
        Some(self.whole_title()?.chars().take(LONGEST_TITLE).collect())
    }

    pub(crate) fn whole_title(&self) -> Option<String> {
        self.title_with(|| self.plain_fields())
    }

    /// The same for a table of results: at any length, and with the fields beside a puzzle that is quoted or damaged.
    pub fn label(&self) -> Option<String> {
        self.title_with(|| self.plain_fields().or_else(|| self.other_columns()))
    }

    pub fn author(&self) -> Option<String> {
        let header = self.split_at_grid().0.iter().rev().find_map(|line| line.value_of("author"));
        shown(header.or_else(|| self.puzzle.as_ref()?.packing()?.author.as_deref())?)
    }

    fn grid_size(&self) -> GridSize {
        let is_large = self.puzzle.as_ref().is_some_and(|puzzle| puzzle.shape().column_count() >= 9);
        if is_large { FROM_9X9_UP } else { BESIDE_SMALL_GRIDS }
    }

    fn title_with(&self, fields: impl FnOnce() -> Option<String>) -> Option<String> {
        let (start, size) = (self.puzzle_lines.as_ref()?.start, self.grid_size());
        let own = || self.split_at_grid().0.iter().skip_while(move |line| line.number < start);
        let named = own().filter_map(|line| line.value_of("title").or(line.value_of("name"))).last();
        let is_title = |line: &&Line| {
            matches!(line.kind, Kind::Comment | Kind::Prose | Kind::Row)
                && line.body().contains(char::is_alphanumeric)
                && !line.body().trim_start().starts_with(['<', '[', '"'])
        };
        let words = || {
            let heading = self.table_heading().map(|line| line.number);
            let code = self.code_statements();
            let is_code = |line: &Line| code.iter().any(|statement| statement.lines.contains(&line.number));
            let lines = own().filter(|line| Some(line.number) != heading && !is_code(line));
            lines.filter(is_title).find_map(|line| without_grids(line.body(), size))
        };
        let packed = || self.puzzle.as_ref()?.packing()?.title.clone();
        match named.map(str::to_owned).or_else(packed) {
            Some(title) => shown(&title),
            None => shown(fields().or_else(words)?.trim_start_matches(|c| is_space(c) || "#/;".contains(c))),
        }
    }

    fn plain_fields(&self) -> Option<String> {
        self.puzzle.as_ref().filter(|puzzle| puzzle.form == Form::Record)?;
        without_grids(&self.remarks_in_grid().pop()?, self.grid_size())
    }

    /// Those of a puzzle's one line that are no grid, no bare key or tag, and no grid under its key.
    fn other_columns(&self) -> Option<String> {
        let is_one_string = |puzzle: &Puzzle| {
            let cells = puzzle.spans.iter().flatten();
            puzzle.packing().is_none() && cells.is_sorted_by(|cell, next| cell.end == next.start)
        };
        let [(line, own)] = &Vec::from_iter(self.own_text())[..] else { return None };
        let text = line.text[own.clone()].trim_matches(|c| is_space(c) || "{}[],/>".contains(c));
        let all = ",;\t ".chars().map(|separator| columns(text, separator)).find(|all| all.len() > 1)?;
        let is_words = |column: &&str| {
            let is_key = column.starts_with('<') || column.ends_with(':');
            !is_key && without_grids(column, self.grid_size()).as_deref() == Some(column)
        };
        let words = all.into_iter().filter(is_words).map(|column| column.replace('"', ""));
        without_grids(&words.collect::<Vec<_>>().join(" "), self.grid_size())
            .filter(|_| self.puzzle.as_ref().is_none_or(is_one_string))
    }
}

/// With no character that hides or reorders others. `None` if there is nothing to show.
pub(super) fn shown(text: &str) -> Option<String> {
    let visible = |c: char| match c {
        '\t' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    };
    Some(text.trim_end().chars().map(visible).collect::<String>()).filter(|shown| !shown.is_empty())
}

/// Whether a field says something, and is no grid.
pub(super) fn is_words(field: &str) -> bool {
    without_grids(field, BESIDE_SMALL_GRIDS).as_deref() == Some(field)
}

/// `None` if nothing else is left.
fn without_grids(title: &str, size: GridSize) -> Option<String> {
    let is_separator = |c: char| is_space(c) || is_quote(c) || ",;:|=<>".contains(c);
    let is_grid = |field: &str| {
        let (census, length) = (Census::of(field), field.chars().count());
        length >= size.field
            && census.cells() == length
            && (census.letters() == 0
                || (is_square(length) && census.could_be_lettered_cells() && length > 25))
    };
    let fields =
        title.split_inclusive(is_separator).filter(|field| !is_grid(field.trim_end_matches(is_separator)));
    let rest: String = fields.collect();
    let rest = if rest.len() < title.len() { rest.trim_end_matches(is_separator) } else { title };
    (rest.contains(char::is_alphanumeric) && rest.matches(|c: char| c.is_ascii_digit()).count() < size.digits)
        .then(|| rest.to_owned())
}
