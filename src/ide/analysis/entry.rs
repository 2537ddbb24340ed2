//! What is kept of a section, and of a run of them. Line numbers count from their own start, so that an edit above
//! changes nothing in them.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use parking_lot::Mutex;

use crate::grid::Grid;
use crate::ide::diagnostics::{Diagnostic, immediate_diagnostics};
use crate::ide::verdict::{Outcome, awaits_verdict, verdict_diagnostic};
use crate::syntax::{Section, Span};

pub(crate) struct Entry {
    /// How far the next entry begins below it, which is 0 if they share their lines.
    pub(super) line_count: usize,
    /// How many lines it has.
    pub(super) extent: usize,
    /// Its place among the puzzles that share its lines, if any do.
    pub(super) rank: Option<usize>,
    /// How many lines its reading depended on. The end of the text counts as one.
    pub(super) reach: usize,
    /// The first of the puzzle's own lines, if there is a puzzle.
    pub(super) puzzle_start: Option<usize>,
    pub(super) fault_count: usize,
    /// Set if the puzzle is to have a verdict.
    pub givens: Option<Grid>,
    pub(super) first_row: Span,
    known: Mutex<Known>,
}

#[derive(Default)]
struct Known {
    outcome: Option<Outcome>,
    /// Worded only once they are to be shown.
    diagnostics: Option<Arc<[Diagnostic]>>,
}

impl Entry {
    pub(super) fn new(section: &Section, reach: usize, keeps_diagnostics: bool) -> Self {
        let (first, faults) = (section.lines[0].number, immediate_diagnostics(section));
        Self {
            line_count: if section.is_last_on_its_lines() { section.lines.len() } else { 0 },
            extent: section.lines.len(),
            rank: section.share.as_ref().map(|share| share.rank),
            reach,
            puzzle_start: section.puzzle_lines.as_ref().map(|lines| lines.start - first),
            fault_count: faults.len(),
            givens: awaits_verdict(section).map(|puzzle| puzzle.givens().clone()),
            first_row: section
                .puzzle
                .as_ref()
                .map(|puzzle| puzzle.first_row())
                .map_or(Span::default(), |row| Span { line: row.line.saturating_sub(first), ..row }),
            known: Mutex::new(Known {
                outcome: None,
                diagnostics: (keeps_diagnostics && !faults.is_empty()).then(|| from_line(first, faults)),
            }),
        }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.known.lock().outcome
    }

    pub fn set_outcome(&self, outcome: Option<Outcome>) {
        let mut known = self.known.lock();
        (known.outcome, known.diagnostics) = (outcome, None);
    }

    pub(super) fn is_unanswered(&self) -> bool {
        self.givens.is_some() && self.outcome().is_none()
    }

    pub(super) fn diagnostic_count(&self) -> usize {
        self.fault_count + usize::from(self.outcome().is_some_and(|outcome| outcome != Outcome::Unique))
    }

    /// `read` gives the section again if its diagnostics have yet to be worded.
    pub(super) fn diagnostics(&self, read: impl FnOnce() -> Option<Section>) -> Option<Arc<[Diagnostic]>> {
        let mut known = self.known.lock();
        if known.diagnostics.is_none() {
            let section = read()?;
            let mut all = immediate_diagnostics(&section);
            all.extend(
                section
                    .puzzle
                    .as_ref()
                    .zip(known.outcome)
                    .and_then(|(puzzle, outcome)| verdict_diagnostic(puzzle, outcome)),
            );
            known.diagnostics = Some(from_line(section.lines[0].number, all));
        }
        known.diagnostics.clone()
    }
}

fn from_line(first: usize, diagnostics: Vec<Diagnostic>) -> Arc<[Diagnostic]> {
    diagnostics.iter().map(|diagnostic| diagnostic.with_lines(|line| line - first)).collect()
}

/// Snapshots share these, so that an edit costs a few of them however long the text is.
pub(super) struct Chunk {
    pub entries: Vec<Arc<Entry>>,
    pub line_count: usize,
    pub reach: usize,
    pub puzzle_count: usize,
    /// Set once no entry has anything to show or to wait for.
    is_quiet: AtomicBool,
}

impl Chunk {
    const MOST_ENTRIES: usize = 128;

    /// Of about equal length. Entries that share their lines stay together.
    pub fn all_of(mut entries: &[Arc<Entry>]) -> impl Iterator<Item = Arc<Self>> {
        let length = entries.len().div_ceil(entries.len().div_ceil(Self::MOST_ENTRIES).max(1));
        std::iter::from_fn(move || {
            let last = (length.min(entries.len()).checked_sub(1)?..entries.len())
                .find(|&at| entries[at].line_count > 0)?;
            Some(Arc::new(Self::new(entries.split_off(..=last)?)))
        })
    }

    fn new(entries: &[Arc<Entry>]) -> Self {
        let (line_count, reach) = entries.iter().fold((0, 0), |(start, reach), entry| {
            (start + entry.line_count, (start + entry.reach).max(reach))
        });
        let puzzle_count = entries.iter().filter(|entry| entry.puzzle_start.is_some()).count();
        Self { entries: entries.to_vec(), line_count, reach, puzzle_count, is_quiet: false.into() }
    }

    pub fn is_quiet(&self) -> bool {
        let is_settled = |entry: &Arc<Entry>| !entry.is_unanswered() && entry.diagnostic_count() == 0;
        let is_quiet = self.is_quiet.load(Ordering::Relaxed) || self.entries.iter().all(is_settled);
        self.is_quiet.store(is_quiet, Ordering::Relaxed);
        is_quiet
    }
}
