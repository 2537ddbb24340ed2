//! Cuts a section's text into the parts that go with its puzzle, and with the one before, when puzzles are moved.

use super::lex::line::Kind;
use super::{Line, Section};

/// Each text is whole lines as they were written.
#[derive(Debug, Default)]
pub(crate) struct Excerpt {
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
}

impl Section {
    pub fn excerpt(&self) -> Excerpt {
        let (above, grid) = self.split_at_grid();
        let (closing, above) =
            above.split_at(if self.starts_text() { 0 } else { self.closing_length(above) });
        let names = self.table_heading();
        let heading_end = names.and_then(|names| above.iter().position(|line| line.number == names.number));
        let heading_end = heading_end.map_or(0, |at| {
            at + 1 + above[at + 1..].iter().take_while(|it| it.kind == Kind::Divider).count()
        });
        let is_embedded = self.puzzle.as_ref().is_none_or(|puzzle| puzzle.is_embedded());
        let is_stray = |line: &&Line| match line.kind {
            Kind::Empty | Kind::Comment | Kind::Header => false,
            _ => {
                grid.is_empty() && line.kind != Kind::Prose || is_embedded && line.body().contains(is_markup)
            }
        };
        // A header is its first puzzle's, wherever the table begins.
        let (headers, heading): (Vec<_>, Vec<_>) =
            above[..heading_end].iter().partition(|line| line.is_header());
        let own: Vec<_> =
            headers.into_iter().chain(above[heading_end..].iter().filter(|it| !is_stray(it))).collect();
        let stands_alone =
            self.share.is_none() && (!is_embedded || self.puzzle.is_none() || is_balanced(grid));
        let has_words = |line: &Line| line.body().contains(char::is_alphanumeric);
        let strays: Vec<_> = above[heading_end..].iter().filter(is_stray).collect();
        let mut excerpt = Excerpt {
            closing: self.written(closing),
            heading: names
                .map(|names| (names.body()[names.start()..].to_owned(), self.written(from_words(&heading)))),
            puzzle: (stands_alone && !grid.is_empty()).then(|| self.written(from_words(&own).chain(grid))),
            has_gap: own.first().is_some_and(|line| line.is_empty() && !line.is_wall()),
            has_leftovers: strays.iter().any(|line| has_words(line)),
        };
        // Remarks at the end of a text stay with its last puzzle.
        if grid.is_empty() && !self.starts_text() && own.iter().any(|line| !line.is_empty()) {
            excerpt.has_leftovers |= !strays.is_empty();
            excerpt.closing += &if strays.is_empty() { self.written(own) } else { String::new() };
        }
        excerpt
    }

    /// Of the lines above the puzzle's own: those up to the first empty one, or up to the end of a solution.
    fn closing_length(&self, above: &[Line]) -> usize {
        let own_start = self.puzzle_lines.as_ref().map_or(usize::MAX, |lines| lines.start);
        let free = &above[..above.partition_point(|line| line.number < own_start)];
        let touching = free
            .iter()
            .take_while(|line| {
                !line.is_empty() && (line.kind == Kind::Comment || !line.body().contains(is_markup))
            })
            .count();
        let is_cells = |line: &Line| matches!(line.kind, Kind::Row | Kind::Record(_));
        let rows: Vec<_> = free.iter().filter(|line| is_cells(line)).collect();
        // A list of solutions is about all the puzzles above it.
        let is_one_grid = match rows.first().map(|row| &row.kind) {
            Some(Kind::Record(_)) => rows.len() == 1,
            _ => rows.first().is_some_and(|row| (4..=row.census.cells()).contains(&rows.len())),
        };
        match free.iter().rposition(is_cells) {
            Some(last) if is_one_grid => {
                last + free[last..].iter().take_while(|line| !line.is_empty()).count()
            }
            _ if free[..touching].iter().any(is_cells) && rows.len() > 1 => 0,
            _ => touching,
        }
    }

    /// Without a byte order mark, and with every line ended.
    fn written<'a>(&self, lines: impl IntoIterator<Item = &'a Line>) -> String {
        let end = |line: &Line| if line.body() == line.text { self.line_end().unwrap_or("\n") } else { "" };
        lines.into_iter().flat_map(|line| [&line.text[line.start()..], end(line)]).collect()
    }
}

fn from_words<'a>(lines: &[&'a Line]) -> impl Iterator<Item = &'a Line> {
    lines.iter().copied().skip_while(|line| line.is_empty())
}

/// Of JSON, XML or source code.
fn is_markup(c: char) -> bool {
    "{}[]<>\"".contains(c)
}

fn is_balanced(lines: &[Line]) -> bool {
    let count =
        |brackets: [char; 2]| lines.iter().map(|line| line.code().matches(brackets).count()).sum::<usize>();
    count(['[', '{']) == count([']', '}'])
}
