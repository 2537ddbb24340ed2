//! What a command says about puzzles that repeat a layout. It mostly needs only their cells.

use std::sync::Arc;

use model::ClassicCells;
use solver::{Solved, Wanted};
use syntax::{Repeat, Repeats};

use super::Report;
use crate::input::file::InputFile;
use crate::input::{Input, ONLY_CELLS};
use crate::options::SearchOptions;

/// In the order of the puzzles.
pub(crate) struct Answers {
    pub file: Arc<InputFile>,
    /// The results since the last puzzle that was deferred.
    pub text: Vec<u8>,
    /// All else that is to be said of them.
    pub report: Report,
    /// Each is followed by one of the deferred puzzles.
    earlier: Vec<Report>,
    deferred: Vec<Input>,
}

impl Answers {
    pub fn new(file: Arc<InputFile>) -> Self {
        Self { file, text: Vec::new(), report: Report::default(), earlier: Vec::new(), deferred: Vec::new() }
    }

    /// What `--to line` prints, without the line end.
    #[inline]
    pub fn write_cells(&mut self, repeat: Repeat, cells: &ClassicCells) {
        let mut symbols = *cells;
        symbols.iter_mut().for_each(|value| *value = if *value == 0 { b'.' } else { b'0' + *value });
        self.write_bare(repeat, &symbols);
    }

    /// Text that leaves the puzzle's remarks out.
    #[inline]
    pub fn write_bare(&mut self, repeat: Repeat, text: &[u8]) {
        self.text.extend_from_slice(text);
        if repeat.has_remarks() && self.report.notes.is_empty() {
            self.report.notes.push(ONLY_CELLS);
        }
    }

    /// Leaves a puzzle to be reported on as a section.
    pub fn defer(&mut self, repeat: Repeat) {
        self.end_report();
        self.deferred.push(Input::of_repeat(&self.file, repeat));
    }

    pub fn defer_all(&mut self, repeats: &Repeats) {
        repeats.iter().for_each(|repeat| self.defer(repeat));
    }

    /// Solves them together, and defers each for which `answer` gives `None`.
    pub fn by_solving(
        &mut self,
        repeats: &Repeats,
        wanted: Wanted,
        search: SearchOptions,
        mut answer: impl FnMut(&mut Self, Repeat, &Solved) -> Option<()>,
    ) {
        // One budget is nearly always enough for them all, but each has a right to its own.
        let Ok(all) = solver::solve_all(&repeats.grids, wanted, &search.budget()) else {
            return self.defer_all(repeats);
        };
        self.text.reserve(repeats.byte_count());
        for (repeat, solved) in repeats.iter().zip(&all) {
            answer(self, repeat, solved).unwrap_or_else(|| self.defer(repeat));
        }
    }

    fn end_report(&mut self) {
        let result = String::from_utf8(std::mem::take(&mut self.text)).unwrap_or_default();
        self.earlier.push(Report { result, ..std::mem::take(&mut self.report) });
    }

    pub fn into_reports(mut self, of_sections: impl FnOnce(&[Input]) -> Vec<Report>) -> Vec<Report> {
        self.end_report();
        let mut deferred =
            if self.deferred.is_empty() { Vec::new() } else { of_sections(&self.deferred) }.into_iter();
        self.earlier.into_iter().flat_map(|report| [Some(report), deferred.next()]).flatten().collect()
    }
}
