//! Puts a puzzle in another layout, and keeps the words that stood in and around it.

use super::{Layout, Sheet};
use crate::syntax::find::Form;
use crate::syntax::lex::chars::{is_bracket, is_quote, is_space};
use crate::syntax::lex::cut::Cut;
use crate::syntax::lex::line::Kind;
use crate::syntax::{Edit, Line, Point, Section};

impl Section {
    /// The edits that replace the grid. Headers stay, but for `symbols`, which described the old cells.
    pub fn edits_into(&self, layout: Layout, sheet: Sheet) -> Vec<Edit> {
        let (above, grid) = self.split_at_grid();
        let (Some(first), Some(last)) = (grid.first(), grid.last()) else { return Vec::new() };
        let shape = sheet.grid.shape();
        let mut text: String = self.remarks_in_grid().into_iter().map(|remark| remark + "\n").collect();
        if layout.is_bare() && !shape.is_usual() && !above.iter().any(|line| line.has_key("box")) {
            text += &format!("# box: {shape}\n");
        }
        if let Some(givens) =
            sheet.lock.filter(|_| layout != Layout::Json && !above.iter().any(Line::is_lock))
        {
            text += &format!("# givens: {givens}\n");
        }
        let text = (text + layout.cells(sheet).trim_end()).replace('\n', self.line_end().unwrap_or("\n"));
        let stale = above.iter().filter(|line| line.has_key("symbols"));
        let replacement =
            Edit { range: start(first)..Point { line: last.number, offset: last.body().len() }, text };
        stale.map(removal).chain([replacement]).collect()
    }

    /// Puts a header just above the grid.
    pub fn header_insertion(&self, header: &str) -> Edit {
        let start = start(self.line(self.grid_start));
        Edit { range: start..start, text: format!("{header}{}", self.line_end().unwrap_or("\n")) }
    }

    pub fn removal_of_lock(&self) -> Vec<Edit> {
        self.split_at_grid().0.iter().filter(|line| line.is_lock()).map(removal).collect()
    }

    /// Whether the grid stands just as the layout would print it, apart from its padding.
    pub fn is_in(&self, layout: Layout, sheet: Sheet) -> bool {
        let drawn = |text: &str| text.chars().filter(|&c| !is_space(c)).collect::<String>();
        let grid = self.split_at_grid().1.iter().filter(|line| line.kind != Kind::Comment);
        grid.map(|line| drawn(line.content())).eq(layout.cells(sheet).lines().map(drawn))
    }

    /// The comments, titles and headers that still hold for a newly printed grid, each with a newline.
    pub fn lasting_remarks(&self) -> String {
        let is_lasting = |line: &&Line| {
            line.is_remark()
                && (line.kind != Kind::Prose || line.body().contains(char::is_alphanumeric))
                && !(line.has_key("symbols") || line.has_key("box") || line.is_lock())
        };
        let above = self
            .split_at_grid()
            .0
            .iter()
            .filter(is_lasting)
            .map(|line| line.body()[line.start()..].to_owned());
        above.chain(self.remarks_in_grid()).map(|remark| remark + "\n").collect()
    }

    /// The remarks among the rows and the other fields of a record, as comments.
    pub(in crate::syntax) fn remarks_in_grid(&self) -> Vec<String> {
        let Some(puzzle) = &self.puzzle else { return Vec::new() };
        let remark = |line: &Line| {
            let body = &line.body()[line.start()..];
            let mut cells = puzzle.spans.iter().flatten().filter(|span| span.line == line.number);
            let Some(first) = cells.next() else {
                return (line.kind == Kind::Comment).then(|| body.trim().to_owned());
            };
            let end = cells.next_back().unwrap_or(first).end;
            let around = match puzzle.form {
                Form::Record | Form::Embedded => [&line.text[..first.start], &line.body()[end..]],
                _ => [&line.text[..line.content.start], &line.body()[line.content.end..]],
            };
            let is_edge = |c: char| is_space(c) || is_bracket(c) || is_quote(c) || ",;:=#/".contains(c);
            let parts: Vec<_> = around
                .iter()
                .map(|part| part.trim_matches(is_edge))
                .filter(|part| says_something(part))
                .collect();
            (!parts.is_empty()).then(|| format!("# {}", parts.join(" ")))
        };
        self.split_at_grid().1.iter().filter_map(remark).collect()
    }
}

fn start(line: &Line) -> Point {
    Point { line: line.number, offset: line.start() }
}

fn removal(line: &Line) -> Edit {
    Edit { range: start(line)..Point { line: line.number + 1, offset: 0 }, text: String::new() }
}

/// Our own JSON's keys and their numbers are no remark.
fn says_something(text: &str) -> bool {
    let is_ours = |word: &str| ["box", "cells", "givens"].contains(&word);
    let words =
        || Cut::loose_words(text).map(|word| &text[word]).filter(|word| word.contains(char::is_alphanumeric));
    words().any(|word| !is_ours(word) && (word.parse::<u8>().is_err() || !words().any(is_ours)))
}
