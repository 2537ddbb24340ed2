//! A section of a file, and what a command says about it.

use std::sync::Arc;

use super::output::{Report, Status};
use super::visible::{visible, visible_remarks};
use crate::grid::Grid;
use crate::ide::Diagnostic;
use crate::syntax::{Layout, Puzzle, Section, Sheet, Span};

pub(super) const ONLY_CELLS: &str =
    "this layout has only the cells, so comments, headers and other fields are left out";

pub(super) fn dropped_rules(layout: Layout, grid: &Grid) -> Option<&'static str> {
    (!grid.rules().is_classic() && !layout.holds_headers())
        .then_some("this layout cannot hold a variant's rules, so they are left out")
}

/// A section, and the name of its file.
pub(super) struct Input {
    pub file: Arc<str>,
    pub section: Section,
}

impl Input {
    /// Such as `easy.sudoku:3:7`.
    pub fn place(&self, span: Span) -> String {
        format!(
            "{}:{}:{}",
            visible(&self.file),
            span.line + 1,
            self.section.line(span.line).column(span.start)
        )
    }

    /// A diagnostic on one line, for standard error.
    pub fn brief(&self, diagnostic: &Diagnostic) -> String {
        let (severity, code) = (diagnostic.code.severity().name(), diagnostic.code.name());
        format!("{}: {severity}[{code}]: {}\n", self.place(diagnostic.span), visible(&diagnostic.message))
    }

    /// A grid in another layout, under as much of the puzzle's other text as the layout holds.
    pub fn printed(&self, layout: Layout, sheet: Sheet) -> Report {
        let mut report = Report { is_paragraph: !layout.is_one_line(), ..Report::default() };
        let remarks = self.section.lasting_remarks() + &self.section.missing_headers();
        if layout.holds_headers() {
            report.result = visible_remarks(&remarks);
        } else if !remarks.is_empty() || (layout.is_bare() && sheet.lock.is_some()) {
            report.notes.push(ONLY_CELLS);
        }
        report.notes.extend(dropped_rules(layout, sheet.grid));
        report.messages = self.losses();
        report.result += &layout.print_without_rules(sheet);
        report
    }

    /// A line that names what a link has and its grid does not, if there is any such thing.
    pub fn losses(&self) -> String {
        let note = |puzzle: &Puzzle| {
            Some(format!(
                "note: {}: text cannot hold all of this link; left out: {}\n",
                self.place(puzzle.first_row()),
                visible(&puzzle.losses()?)
            ))
        };
        self.section.puzzle.as_ref().and_then(note).unwrap_or_default()
    }

    pub fn doubts(&self) -> String {
        self.section.doubts.iter().map(|doubt| self.brief(&doubt.into())).collect()
    }

    /// The report on a section that holds nothing to solve. `invalid` stands in for a puzzle's line.
    pub fn unsolved(&self) -> Report {
        let problems = &self.section.problems;
        Report {
            result: if self.section.puzzle_lines.is_some() { "invalid\n".to_owned() } else { String::new() },
            messages: problems.iter().map(|problem| self.brief(&problem.into())).collect(),
            status: if problems.is_empty() { Status::Success } else { Status::ProblemInText },
            ..Report::default()
        }
    }
}
