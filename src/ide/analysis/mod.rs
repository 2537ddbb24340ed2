//! The index of a document: a summary of each section. It is small enough to keep, since the places of cells are read
//! again when they are needed.

mod caption;
mod chunk;
pub(crate) mod findings;
mod summary;
#[cfg(test)]
mod tests;
mod update;

use std::cell::Cell;
use std::ops::RangeInclusive;
use std::sync::Arc;

use model::Budget;
use model::equivalence::CopyIndex;
use syntax::{Markdown, NO_PUZZLE, Place, Point, Reader, Section, Span};

use self::caption::Caption;
use self::chunk::Chunk;
use self::findings::Findings;
use self::summary::Summary;
pub use self::update::Untouched;
use crate::diagnostics::duplicate::duplicate;
use crate::diagnostics::verdict::Outcome;
use crate::diagnostics::{Code, Diagnostic};

/// Editors slow down badly on more.
const MOST_DIAGNOSTICS: usize = 1000;
const LARGEST_DOCUMENT_MIB: usize = 64;

/// A document that can be read from any line on.
pub trait Text {
    fn byte_count(&self) -> usize;

    /// One more than the line ends.
    fn line_count(&self) -> usize;

    /// The lines keep their ends.
    fn lines_from(&self, line: usize) -> Box<dyn Iterator<Item = String> + '_>;

    /// Set if its lines are those that a reader sees of Markdown.
    fn markdown(&self) -> Option<&Markdown> {
        None
    }
}

pub fn is_too_large(text: &dyn Text) -> bool {
    text.byte_count() > LARGEST_DOCUMENT_MIB << 20
}

/// The default is that of no text at all, from which any other is [`Self::updated`].
#[derive(Default)]
pub struct Analysis {
    chunks: Vec<Arc<Chunk>>,
    /// Of puzzles that the latest edits took away, and an undo may bring back.
    retired: Vec<Arc<Findings>>,
    line_count: usize,
    is_too_large: bool,
}

/// Each summary of a chunk with its first line.
fn placed((mut start, chunk): (usize, &Arc<Chunk>)) -> impl Iterator<Item = (usize, &Arc<Summary>)> {
    chunk.summaries.iter().map(move |summary| {
        start += summary.line_count;
        (start - summary.line_count, summary)
    })
}

impl Analysis {
    fn chunk_starts(&self) -> impl Iterator<Item = (usize, &Arc<Chunk>)> {
        self.chunks.iter().scan(0, |end, chunk| {
            *end += chunk.line_count;
            Some((*end - chunk.line_count, chunk))
        })
    }

    /// From the summary that holds the line on.
    fn summaries_from(&self, line: usize) -> impl Iterator<Item = (usize, &Arc<Summary>)> {
        let chunks = self.chunk_starts().skip_while(move |(start, chunk)| start + chunk.line_count <= line);
        chunks.flat_map(placed).skip_while(move |(start, summary)| start + summary.extent <= line)
    }

    /// Those of the chunks that have a diagnostic to show, or a verdict to wait for.
    fn unquiet_summaries(&self) -> impl Iterator<Item = (usize, &Arc<Summary>)> {
        self.chunk_starts().filter(|(_, chunk)| !chunk.is_quiet()).flat_map(placed)
    }

    /// The puzzles that wait for a verdict.
    pub fn unanswered(&self) -> impl Iterator<Item = &Arc<Findings>> {
        self.unquiet_summaries()
            .filter_map(|(_, summary)| summary.judged().filter(|_| summary.is_unanswered()))
    }

    pub fn is_short(&self) -> bool {
        self.chunks.len() <= 2
    }

    /// The puzzles that are the same as an earlier one. `None` if the budget is cancelled, or it takes more than about
    /// `most_searches` new searches for a minlex form.
    pub fn duplicates(&self, most_searches: usize, budget: &Budget) -> Option<Vec<Diagnostic>> {
        let (mut register, mut found, searches) = (CopyIndex::default(), Vec::new(), Cell::new(0));
        let row =
            |start, summary: &Summary| Span { line: start + summary.first_row.line, ..summary.first_row };
        let canonical_hash = |(_, _, findings): &(_, _, &Arc<Findings>)| {
            findings.canonical_hash(|| searches.set(searches.get() + 1))
        };
        for puzzle in self.summaries_from(0).filter_map(|(start, it)| Some((start, it, it.judged()?))) {
            let (start, summary, findings) = puzzle;
            if let Some((_, &(first_start, first, original))) =
                register.enter(puzzle, findings.fingerprint, canonical_hash)
            {
                let title = first.caption.as_ref().and_then(|caption| caption.title.as_deref());
                let is_disguised = findings.givens != original.givens;
                found.push(duplicate(row(start, summary), row(first_start, first), title, is_disguised));
            }
            if searches.get() > most_searches || budget.is_cancelled() {
                return None;
            } else if found.len() == MOST_DIAGNOSTICS {
                break;
            }
        }
        Some(found)
    }

    pub(crate) fn findings_at(&self, place: Place) -> Option<&Findings> {
        self.summaries_from(place.line).nth(place.rank)?.1.findings.as_deref()
    }

    pub fn outcome_at(&self, place: Place) -> Option<Outcome> {
        self.findings_at(place)?.outcome()
    }

    /// Of each puzzle, with the first line of its section. `None` if the text is past the size limit.
    pub(crate) fn captions(&self) -> Option<impl Iterator<Item = (usize, &Caption)>> {
        let captions =
            self.summaries_from(0).filter_map(|(start, summary)| Some((start, summary.caption.as_ref()?)));
        (!self.is_too_large).then_some(captions)
    }

    /// The first line of the first section whose reading depends on the line.
    pub fn first_reaching(&self, line: usize) -> usize {
        let line = line.min(self.line_count.saturating_sub(1));
        let chunks = self.chunk_starts().skip_while(|(start, chunk)| start + chunk.reach <= line);
        let first = chunks.flat_map(placed).find(|(start, summary)| start + summary.reach > line);
        first.map_or(line, |(start, _)| start)
    }

    /// Whether any puzzle that reaches into the lines shares its own with another.
    pub fn has_sharing(&self, lines: RangeInclusive<usize>) -> bool {
        self.summaries_from(*lines.start())
            .take_while(|(start, _)| start <= lines.end())
            .any(|(_, summary)| summary.rank.is_some())
    }

    /// Lets the searches that ran out of time be made again.
    pub fn forget_timeouts(&self) {
        let current = self.summaries_from(0).filter_map(|(_, summary)| summary.findings.as_ref());
        current.chain(&self.retired).for_each(|findings| findings.forget_timeouts());
    }

    /// The first line of the section of each puzzle that reaches into the lines.
    pub fn puzzles_reaching(&self, lines: RangeInclusive<usize>) -> impl Iterator<Item = usize> {
        let puzzles = self
            .summaries_from(*lines.start())
            .filter_map(|(start, summary)| Some((start, start + summary.puzzle_start?)));
        puzzles.take_while(move |(_, own_start)| own_start <= lines.end()).map(|(start, _)| start)
    }

    pub fn puzzle_count(&self, lines: RangeInclusive<usize>) -> usize {
        self.puzzles_reaching(lines).count()
    }

    /// Which puzzle of the text this is, from 1, and how many there are.
    pub fn number_and_count(&self, place: Place) -> (usize, usize) {
        let is_above = |(start, summary): &(usize, &Arc<Summary>)| {
            summary.puzzle_start.is_some() && start + summary.extent <= place.line
        };
        let above =
            self.chunk_starts().take_while(|(start, _)| *start <= place.line).map(|(start, chunk)| {
                if start + chunk.line_count <= place.line {
                    chunk.puzzle_count
                } else {
                    placed((start, chunk)).filter(is_above).count()
                }
            });
        (above.sum::<usize>() + place.rank + 1, self.chunks.iter().map(|chunk| chunk.puzzle_count).sum())
    }

    /// That of the puzzle with that number, from 1.
    pub fn section_numbered(&self, text: &dyn Text, number: usize) -> Option<Section> {
        let mut above = number.checked_sub(1)?;
        let chunk = self.chunk_starts().find(|(_, chunk)| {
            above.checked_sub(chunk.puzzle_count).map(|still_above| above = still_above).is_none()
        })?;
        let (start, summary) =
            placed(chunk).filter(|(_, summary)| summary.puzzle_start.is_some()).nth(above)?;
        let section = Reader::new(text.lines_from(start), start).nth(summary.rank.unwrap_or(0))?;
        Some(self.with_outcome(section))
    }

    /// A suspicion of further rules is upheld once the puzzle has proved to lack a single solution.
    fn with_outcome(&self, mut section: Section) -> Section {
        let is_suspect = section.suspect_puzzle().is_some();
        if is_suspect && self.outcome_at(section.place()).is_some_and(|outcome| outcome != Outcome::Unique) {
            section.uphold_suspicion();
        }
        section
    }

    pub fn puzzles_within<'a>(
        &self,
        text: &'a dyn Text,
        lines: RangeInclusive<usize>,
    ) -> impl Iterator<Item = Section> + use<'a> {
        let start = self.puzzles_reaching(lines.clone()).next().unwrap_or(0);
        let sections = Reader::new(text.lines_from(start), start);
        sections.filter(|section| section.puzzle_lines.is_some()).take(self.puzzle_count(lines))
    }

    /// The section that holds a point, or the last one. An empty text has an empty section; one past the size
    /// limit has none.
    pub fn section_at(&self, text: &dyn Text, point: Point) -> Option<Section> {
        let last_line = self.chunks.iter().map(|chunk| chunk.line_count).sum::<usize>().saturating_sub(1);
        let start = self.summaries_from(point.line.min(last_line)).next().map(|(start, _)| start);
        let section = start.and_then(|start| Reader::new(text.lines_from(start), start).nearest_to(point));
        (!self.is_too_large).then(|| self.with_outcome(section.unwrap_or_default()))
    }

    /// The faults, then the verdicts that are known, up to a cap. `None` if wording them takes reading more than
    /// `most_sections` again.
    pub fn diagnostics(&self, text: &dyn Text, mut most_sections: usize) -> Option<Vec<Diagnostic>> {
        if self.is_too_large {
            let message = format!(
                "this document is past the limit of {LARGEST_DOCUMENT_MIB} MiB; `sudoku-lsp check` reads any size"
            );
            return Some(vec![Diagnostic::new(Code::Limit, Span::default(), message)]);
        }
        let mut remarkable: Vec<_> =
            self.unquiet_summaries().filter(|(_, summary)| summary.diagnostic_count() > 0).collect();
        remarkable.sort_by_key(|(_, summary)| summary.fault_count == 0);
        let mut shown = Vec::new();
        // The reader says this itself of a text that is short enough to be one section.
        let is_barren = self.chunks.iter().all(|chunk| chunk.puzzle_count == 0);
        if is_barren && self.summaries_from(0).nth(1).is_some() && text.markdown().is_none() {
            shown.push(Diagnostic::new(Code::Syntax, Span::default(), NO_PUZZLE));
        }
        // Puzzles that share their lines are read in one go: the reader, its first line, and the next rank.
        let mut reading = None;
        for &(start, summary) in &remarkable {
            let own = summary.diagnostics(|| {
                most_sections = most_sections.checked_sub(1)?;
                let rank = summary.rank.unwrap_or(0);
                let going_on = reading.take().filter(|&(_, first, next)| first == start && next <= rank);
                let (mut reader, _, next) =
                    going_on.unwrap_or_else(|| (Reader::new(text.lines_from(start), start), start, 0));
                let section = reader.nth(rank - next);
                reading = Some((reader, start, rank + 1));
                section
            })?;
            shown.extend(own.iter().map(|diagnostic| diagnostic.with_lines(|line| start + line)));
            if let Some(first_omitted) = shown.get(MOST_DIAGNOSTICS).map(|diagnostic| diagnostic.span) {
                let all: usize = remarkable.iter().map(|(_, summary)| summary.diagnostic_count()).sum();
                let more = all.saturating_sub(MOST_DIAGNOSTICS);
                let message =
                    format!("only the first {MOST_DIAGNOSTICS} diagnostics are shown; there are {more} more");
                shown.truncate(MOST_DIAGNOSTICS);
                shown.push(Diagnostic::new(Code::Limit, first_omitted, message));
                break;
            }
        }
        Some(shown)
    }
}
