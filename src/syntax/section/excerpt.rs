//! Cuts a section's text into the parts that go with its puzzle, and with the one before, when puzzles are moved.

use crate::lex::line::Kind;
use crate::{Line, Section};

/// Each text is lines as they were written, so the last of a file may have no end.
#[derive(Debug, Default)]
pub struct Excerpt {
    /// What follows the last puzzle and is about it: remarks that touch it, or its solution.
    pub closing: String,
    /// The names of a table's columns, and the text that they stand in.
    pub heading: Option<(String, String)>,
    /// The puzzle under its remarks and headers. `None` if there is none, or it cannot be cut from the text around it.
    pub puzzle: Option<String>,
    /// Whether an empty line stood above that.
    pub has_gap: bool,
    /// Whether there are words that none of the parts has.
    pub has_leftovers: bool,
    pub starts_text: bool,
    pub line_end: Option<&'static str>,
}

impl Section {
    pub fn excerpt(&self) -> Excerpt {
        let line_end = ["\n", "\r\n", "\r"].into_iter().find(|&end| self.line_end() == Some(end));
        Excerpt { starts_text: self.starts_text(), line_end, ..self.excerpted_texts() }
    }

    fn excerpted_texts(&self) -> Excerpt {
        let (above, grid) = self.split_at_grid();
        let (closing, above) =
            above.split_at(if self.starts_text() { 0 } else { self.closing_length(above) });
        if grid.is_empty() {
            return self.afterword(closing, above);
        }
        let names = self.table_heading();
        let is_in_heading =
            |line: &&Line| names.is_some_and(|it| line.number <= it.number || line.kind == Kind::Divider);
        let (heading, above) = above.split_at(above.iter().take_while(is_in_heading).count());
        // A header is its first puzzle's, wherever the table begins.
        let (headers, heading): (Vec<_>, Vec<_>) = heading.iter().partition(|line| line.is_header());
        let is_embedded = self.puzzle.as_ref().is_some_and(|puzzle| puzzle.is_embedded());
        let (markup, remarks): (Vec<_>, Vec<_>) =
            above.iter().partition(|line| is_embedded && is_markup(line));
        let own = [headers, remarks].concat();
        let stands_alone = self.share.is_none() && (!is_embedded || is_balanced(grid));
        Excerpt {
            closing: written(closing),
            heading: names.map(|it| (it.body()[it.start()..].to_owned(), written(from_words(&heading)))),
            puzzle: stands_alone.then(|| written(from_words(&own).chain(grid))),
            has_gap: own.first().is_some_and(|line| line.is_empty() && !line.is_wall()),
            has_leftovers: markup.into_iter().any(has_words),
            ..Excerpt::default()
        }
    }

    /// Remarks at the end of a text stay with its last puzzle, unless they would change one that came to follow.
    fn afterword(&self, closing: &[Line], rest: &[Line]) -> Excerpt {
        let is_harmless =
            |line: &Line| line.is_empty() || (line.is_remark() && !line.is_header() && !is_markup(line));
        let is_kept = !self.starts_text() && rest.iter().all(is_harmless) && rest.iter().any(has_words);
        Excerpt {
            closing: written(closing.iter().chain(rest.iter().filter(|_| is_kept))),
            has_leftovers: !is_kept && rest.iter().any(has_words),
            ..Excerpt::default()
        }
    }

    /// Of the lines above the puzzle's own: those up to the first empty one, or up to the end of a solution.
    fn closing_length(&self, above: &[Line]) -> usize {
        let own_start = self.puzzle_lines.as_ref().map_or(usize::MAX, |lines| lines.start);
        let free = &above[..above.partition_point(|line| line.number < own_start)];
        let is_closing = |line: &&Line| !line.is_empty() && !line.is_binding_header() && !is_markup(line);
        let touching = free.iter().take_while(is_closing).count();
        let is_cells = |line: &Line| matches!(line.kind, Kind::Row | Kind::Record(_));
        let rows: Vec<_> = free.iter().filter(|line| is_cells(line)).collect();
        // A list of solutions is about all the puzzles above it.
        let is_one_grid = match rows.first().map(|row| &row.kind) {
            Some(Kind::Record(_)) => rows.len() == 1,
            _ => rows.first().is_some_and(|row| (4..=row.census.cells()).contains(&rows.len())),
        };
        match free.iter().rposition(is_cells) {
            Some(last) if is_one_grid => last + 1 + free[last + 1..].iter().take_while(is_closing).count(),
            _ if free[..touching].iter().any(is_cells) && rows.len() > 1 => 0,
            _ => touching,
        }
    }
}

/// Without a byte order mark.
fn written<'a>(lines: impl IntoIterator<Item = &'a Line>) -> String {
    lines.into_iter().map(|line| &line.text[line.start()..]).collect()
}

fn from_words<'a>(lines: &[&'a Line]) -> impl Iterator<Item = &'a Line> {
    lines.iter().copied().skip_while(|line| line.is_empty())
}

fn has_words(line: &Line) -> bool {
    line.body().contains(char::is_alphanumeric)
}

/// JSON, XML or source code.
fn is_markup(line: &Line) -> bool {
    !matches!(line.kind, Kind::Comment | Kind::Header) && line.body().contains(['{', '}', '[', ']', '<', '"'])
}

fn is_balanced(lines: &[Line]) -> bool {
    let count =
        |brackets: [char; 2]| lines.iter().map(|line| line.code().matches(brackets).count()).sum::<usize>();
    count(['[', '{']) == count([']', '}'])
}
