//! One reading of a whole document: small enough to keep, since cell spans are read again when needed.

use super::diagnostics::{Code, Diagnostic, immediate_diagnostics};
use super::verdict::{Outcome, Outcomes, Question};
use crate::budget::{Budget, Interrupted};
use crate::syntax::{Reader, Section, Span};

/// Editors slow down badly on more.
const MOST_DIAGNOSTICS: usize = 1000;
const LARGEST_DOCUMENT_MIB: usize = 64;

/// A document that can be read from any line on.
pub(crate) trait Text {
    fn byte_count(&self) -> usize;

    /// The lines keep their ends.
    fn lines_from(&self, line: usize) -> Box<dyn Iterator<Item = String> + '_>;
}

#[derive(Default)]
pub(crate) struct Analysis {
    section_starts: Vec<usize>,
    is_too_large: bool,
    immediate: Vec<Diagnostic>,
    /// Those past the cap.
    immediate_omitted: usize,
    pub questions: Vec<Question>,
}

impl Analysis {
    pub fn of(text: &dyn Text, budget: &Budget) -> Result<Self, Interrupted> {
        let mut analysis =
            Self { is_too_large: text.byte_count() > LARGEST_DOCUMENT_MIB << 20, ..Self::default() };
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
            analysis.questions.extend(Question::about(&section));
            analysis.immediate.extend(immediate_diagnostics(&section));
            // One more than the cap shows where the omitted ones begin.
            analysis.immediate_omitted += analysis.immediate.len().saturating_sub(MOST_DIAGNOSTICS + 1);
            analysis.immediate.truncate(MOST_DIAGNOSTICS + 1);
        }
        Ok(analysis)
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
