//! For `check`: the puzzles that repeat an earlier one in their file.

use std::sync::Arc;

use ide::{awaits_verdict, duplicate};
use model::equivalence::{ComparisonKey, CopyIndex};
use parking_lot::Mutex;
use syntax::{Bookmark, Span};

use crate::input::Input;
use crate::input::file::InputFile;
use crate::output::Report;
use crate::output::diagnostics::DiagnosticFormat;

/// As much as the editor reads. Beyond that, memory would grow without end.
const MOST_BYTES: usize = 64 << 20;
const PAST_THE_LIMIT: &str =
    "duplicates are sought only in the first 64 MiB of a file; `select --distinct` has no such limit";

/// What is kept of a puzzle.
pub(crate) enum Occurrence {
    Repeat(Bookmark),
    Other(Box<Description>),
}

#[derive(Clone)]
pub(crate) struct Description {
    comparison_key: ComparisonKey,
    title: Option<String>,
    first_row: Span,
    columns: [usize; 2],
}

impl Description {
    fn of(input: &Input) -> Option<Self> {
        let puzzle = awaits_verdict(&input.section)?;
        let (comparison_key, first_row) = (puzzle.comparison_key(), puzzle.first_row());
        Some(Self {
            comparison_key,
            title: input.section.title(),
            first_row,
            columns: input.columns(first_row),
        })
    }
}

impl Occurrence {
    fn input(&self, file: &Arc<InputFile>) -> Option<Input> {
        let Self::Repeat(bookmark) = self else { return None };
        Some(Input { file: file.clone(), section: bookmark.section() })
    }

    fn description(&self, file: &Arc<InputFile>) -> Description {
        match self {
            Self::Other(description) => (**description).clone(),
            Self::Repeat(_) => {
                self.input(file).as_ref().and_then(Description::of).expect("it has one solution")
            }
        }
    }
}

#[derive(Default)]
struct Seen {
    file: Option<Arc<InputFile>>,
    register: CopyIndex<Occurrence>,
    bytes: usize,
}

#[derive(Clone)]
pub(crate) struct Copies {
    seen: Arc<Mutex<Seen>>,
    format: DiagnosticFormat,
}

impl Copies {
    pub fn new(format: DiagnosticFormat) -> Self {
        Self { seen: Arc::default(), format }
    }

    pub fn after_section(&self, report: Report, input: &Input) -> Report {
        let Some(description) = Description::of(input) else { return report };
        let (copies, input) = (self.clone(), input.clone());
        let own = (description.comparison_key.fingerprint(), Occurrence::Other(Box::new(description)));
        let bytes = input.section.split_at_grid().1.iter().map(|line| line.text.len()).sum::<usize>();
        // Lines that puzzles share count once.
        let bytes = if input.section.rank() == 0 { bytes } else { 0 };
        report.in_turn(move |report| copies.compare(report, &input.file, vec![own], bytes, Some(&input)))
    }

    /// Each puzzle comes with its fingerprint. Together they have so many `bytes` of text.
    pub fn after(
        &self,
        report: Report,
        file: &Arc<InputFile>,
        puzzles: Vec<(u64, Occurrence)>,
        bytes: usize,
    ) -> Report {
        let (copies, file) = (self.clone(), file.clone());
        report.in_turn(move |report| copies.compare(report, &file, puzzles, bytes, None))
    }

    /// `section` is that of a puzzle that has no bookmark.
    fn compare(
        &self,
        report: &mut Report,
        file: &Arc<InputFile>,
        puzzles: Vec<(u64, Occurrence)>,
        bytes: usize,
        section: Option<&Input>,
    ) {
        let seen = &mut *self.seen.lock();
        if !seen.file.as_ref().is_some_and(|last| Arc::ptr_eq(last, file)) {
            *seen = Seen { file: Some(file.clone()), ..Seen::default() };
        } else if seen.bytes > MOST_BYTES {
            return report.notes.push(PAST_THE_LIMIT);
        }
        seen.bytes += bytes;
        for (fingerprint, puzzle) in puzzles {
            let canonical_hash =
                |puzzle: &Occurrence| puzzle.description(file).comparison_key.canonical_hash();
            let Some((copy, first)) = seen.register.enter(puzzle, fingerprint, canonical_hash) else {
                continue;
            };
            let (input, copy, first) = (copy.input(file), copy.description(file), first.description(file));
            let found = duplicate(
                copy.first_row,
                first.first_row,
                first.title.as_deref(),
                copy.comparison_key != first.comparison_key,
            );
            let render = |input| self.format.render_with(input, &found, &|_| first.columns);
            report.result.extend(input.as_ref().or(section).map(render));
        }
    }
}
