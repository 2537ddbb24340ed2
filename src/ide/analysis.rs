//! One reading of a whole document: small enough to keep, since cell spans are read again when needed.

use std::ops::{Range, RangeInclusive};

use super::diagnostics::{Code, Diagnostic, immediate_diagnostics};
use super::verdict::{Outcome, Outcomes, Question};
use crate::budget::{Budget, Interrupted};
use crate::syntax::{NO_PUZZLE, Reader, Section, Span};

/// Editors slow down badly on more.
const MOST_DIAGNOSTICS: usize = 1000;
const LARGEST_DOCUMENT_MIB: usize = 64;

/// A document that can be read from any line on.
pub(crate) trait Text {
    fn byte_count(&self) -> usize;

    /// The lines keep their ends.
    fn lines_from(&self, line: usize) -> Box<dyn Iterator<Item = String> + '_>;
}

pub(crate) fn is_too_large(text: &dyn Text) -> bool {
    text.byte_count() > LARGEST_DOCUMENT_MIB << 20
}

#[derive(Default)]
pub(crate) struct Analysis {
    section_starts: Vec<usize>,
    puzzle_lines: Vec<Range<usize>>,
    is_too_large: bool,
    immediate: Vec<Diagnostic>,
    /// Those past the cap.
    immediate_omitted: usize,
    pub questions: Vec<Question>,
}

impl Analysis {
    pub fn of(text: &dyn Text, budget: &Budget) -> Result<Self, Interrupted> {
        let mut analysis = Self { is_too_large: is_too_large(text), ..Self::default() };
        if analysis.is_too_large {
            let message = format!(
                "this document is past the limit of {LARGEST_DOCUMENT_MIB} MiB; `sudoku-lsp check` reads any size"
            );
            analysis.immediate.push(Diagnostic::new(Code::Limit, Span::default(), message));
            return Ok(analysis);
        }
        for section in Reader::new(text.lines_from(0), 0) {
            budget.check()?;
            analysis.section_starts.push(section.lines[0].number);
            analysis.puzzle_lines.extend(section.puzzle_lines.clone());
            analysis.questions.extend(Question::about(&section));
            analysis.immediate.extend(immediate_diagnostics(&section));
            // One more than the cap shows where the omitted ones begin.
            analysis.immediate_omitted += analysis.immediate.len().saturating_sub(MOST_DIAGNOSTICS + 1);
            analysis.immediate.truncate(MOST_DIAGNOSTICS + 1);
        }
        // The reader says this itself of a text that is short enough to be one section.
        if analysis.puzzle_lines.is_empty() && analysis.section_starts.len() > 1 {
            analysis.immediate.push(Diagnostic::new(Code::Syntax, Span::default(), NO_PUZZLE));
        }
        Ok(analysis)
    }

    fn puzzles_reaching(&self, lines: RangeInclusive<usize>) -> &[Range<usize>] {
        let rest = &self.puzzle_lines[self.puzzle_lines.partition_point(|own| own.end <= *lines.start())..];
        &rest[..rest.partition_point(|own| own.start <= *lines.end())]
    }

    /// The number of puzzles that reach into the lines.
    pub fn puzzle_count(&self, lines: RangeInclusive<usize>) -> usize {
        self.puzzles_reaching(lines).len()
    }

    /// The sections of those puzzles.
    pub fn puzzles_within<'a>(
        &self,
        text: &'a dyn Text,
        lines: RangeInclusive<usize>,
    ) -> impl Iterator<Item = Section> + use<'a> {
        let puzzles = self.puzzles_reaching(lines);
        let start = puzzles.first().map_or(0, |first| {
            self.section_starts[self.section_starts.partition_point(|&start| start <= first.start) - 1]
        });
        Reader::new(text.lines_from(start), start)
            .filter(|section| section.puzzle_lines.is_some())
            .take(puzzles.len())
    }

    /// The section that holds a line, or the last one. An empty text has an empty section; one past the size
    /// limit has none.
    pub fn section_at(&self, text: &dyn Text, line: usize) -> Option<Section> {
        let start = self.section_starts[..self.section_starts.partition_point(|&start| start <= line)].last();
        let section = start.and_then(|&start| Reader::new(text.lines_from(start), start).next());
        (!self.is_too_large).then(|| section.unwrap_or_default())
    }

    /// The diagnostics that need no search, then the verdicts that are known, up to a cap.
    pub fn diagnostics(&self, outcomes: &Outcomes) -> Vec<Diagnostic> {
        let answered =
            self.questions.iter().filter_map(|question| Some((question, outcomes.get(&question.givens)?)));
        let mut remarkable = answered.filter(|&(_, outcome)| outcome != Outcome::Unique);
        let verdicts = remarkable.by_ref().filter_map(|(question, outcome)| question.diagnostic(outcome));
        let mut shown: Vec<_> =
            self.immediate.iter().cloned().chain(verdicts).take(MOST_DIAGNOSTICS + 1).collect();
        if let Some(first_omitted) = shown.get_mut(MOST_DIAGNOSTICS) {
            let more = 1 + self.immediate_omitted + remarkable.count();
            let message =
                format!("only the first {MOST_DIAGNOSTICS} diagnostics are shown; there are {more} more");
            *first_omitted = Diagnostic::new(Code::Limit, first_omitted.span, message);
        }
        shown
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ide::picture::diagnosed;
    use crate::testing::unlimited;

    #[test]
    fn diagnostics_are_capped_and_the_rest_counted() {
        let text = "1..1.2....3...4.\n".repeat(600) + &"12....3....4....\n".repeat(7);
        let picture = diagnosed(&text);
        assert_eq!(picture.matches("conflict:").count(), MOST_DIAGNOSTICS);
        assert!(picture.ends_with("limit: only the first 1000 diagnostics are shown; there are 207 more\n"));
    }

    #[test]
    fn a_document_past_the_limit_is_refused_unread() {
        let text = "\n".repeat((LARGEST_DOCUMENT_MIB << 20) + 1);
        let analysis = Analysis::of(&text, &unlimited()).unwrap();
        assert_eq!(analysis.diagnostics(&Outcomes::default())[0].code, Code::Limit);
        assert!(analysis.section_at(&text, 0).is_none());
    }
}
