//! What is kept of a section. Line numbers count from its own start, so that an edit above changes nothing in it.

use std::sync::Arc;

use parking_lot::Mutex;
use syntax::{Section, Span};

use super::caption::Caption;
use super::findings::Findings;
use crate::diagnostics::verdict::{Outcome, awaits_verdict, verdict_diagnostic};
use crate::diagnostics::{Diagnostic, immediate_diagnostics};

pub(super) struct Summary {
    /// How far the next summary begins below it, which is 0 if they share their lines.
    pub line_count: usize,
    /// How many lines it has.
    pub extent: usize,
    /// Its place among the puzzles that share its lines, if any do.
    pub rank: Option<usize>,
    /// How many lines its reading depended on. The end of the text counts as one.
    pub reach: usize,
    /// The first of the puzzle's own lines, if there is a puzzle.
    pub puzzle_start: Option<usize>,
    pub fault_count: usize,
    pub caption: Option<Caption>,
    /// Set if the puzzle is fit to solve, and has givens or rules.
    pub findings: Option<Arc<Findings>>,
    awaits_verdict: bool,
    pub first_row: Span,
    /// Worded only once they are to be shown.
    worded: Mutex<Option<Worded>>,
}

/// With the outcome that they were worded for.
type Worded = (Option<Outcome>, Arc<[Diagnostic]>);

impl Summary {
    pub fn new(section: &Section, reach: usize, keeps_diagnostics: bool) -> Self {
        let (first, faults) = (section.lines[0].number, immediate_diagnostics(section));
        let puzzle = section.sound_puzzle().filter(|puzzle| !puzzle.givens().is_unset());
        Self {
            line_count: if section.is_last_on_its_lines() { section.lines.len() } else { 0 },
            extent: section.lines.len(),
            rank: section.share.as_ref().map(|share| share.rank),
            reach,
            puzzle_start: section.puzzle_lines.as_ref().map(|lines| lines.start - first),
            fault_count: faults.len(),
            caption: Caption::of(section),
            findings: puzzle.map(|puzzle| Arc::new(Findings::new(puzzle))),
            awaits_verdict: awaits_verdict(section).is_some(),
            first_row: section
                .puzzle
                .as_ref()
                .map(|puzzle| puzzle.first_row())
                .map_or(Span::default(), |row| Span { line: row.line.saturating_sub(first), ..row }),
            worded: Mutex::new(
                (keeps_diagnostics && !faults.is_empty()).then(|| (None, from_line(first, faults))),
            ),
        }
    }

    /// Its findings, if their outcome is to be shown. A puzzle with conflicts has those to show.
    pub fn judged(&self) -> Option<&Arc<Findings>> {
        self.findings.as_ref().filter(|_| self.awaits_verdict)
    }

    fn outcome(&self) -> Option<Outcome> {
        self.judged()?.outcome()
    }

    pub fn is_unanswered(&self) -> bool {
        self.awaits_verdict && self.outcome().is_none()
    }

    pub fn diagnostic_count(&self) -> usize {
        self.fault_count + usize::from(self.outcome().is_some_and(|outcome| outcome != Outcome::Unique))
    }

    /// `read` gives the section again if its diagnostics have yet to be worded.
    pub fn diagnostics(&self, read: impl FnOnce() -> Option<Section>) -> Option<Arc<[Diagnostic]>> {
        let (mut worded, outcome) = (self.worded.lock(), self.outcome());
        if worded.as_ref().is_none_or(|(worded_for, _)| *worded_for != outcome) {
            let section = read()?;
            let mut all = immediate_diagnostics(&section);
            all.extend(
                section
                    .puzzle
                    .as_ref()
                    .zip(outcome)
                    .and_then(|(puzzle, outcome)| verdict_diagnostic(puzzle, outcome)),
            );
            *worded = Some((outcome, from_line(section.lines[0].number, all)));
        }
        worded.as_ref().map(|(_, diagnostics)| diagnostics.clone())
    }
}

fn from_line(first: usize, diagnostics: Vec<Diagnostic>) -> Arc<[Diagnostic]> {
    diagnostics.iter().map(|diagnostic| diagnostic.with_lines(|line| line - first)).collect()
}
