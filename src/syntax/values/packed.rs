//! Makes a puzzle of what a link holds, together with the headers above it.

use std::sync::Arc;

use model::phrases::quoted;
use model::rules::{Rule, Rules};
use model::{Grid, Symbols};

use super::CellReader;
use crate::find::{CellSpans, Marks};
use crate::links::Import;
use crate::puzzle::notation::Notation;
use crate::variant::{Statement, Suspicion, says_classic};
use crate::{Presentation, Problem, Puzzle};

/// Of the parts of a link that cannot be read.
const MOST_NAMED: usize = 5;
const TOO_FEW_RULES: &str = "the rules that can be read in this link do not give just its one solution, so it can be \
                             played but gets no verdict";

fn unread_parts(import: &Import) -> Option<String> {
    let mut unread = import.unread.clone();
    unread.dedup();
    unread.truncate(MOST_NAMED);
    Some(unread.join(", ")).filter(|_| import.unread_headers.is_empty() && !unread.is_empty())
}

impl CellReader<'_> {
    pub(super) fn unpacked(&mut self, import: &Import, cells: &CellSpans) -> Puzzle {
        let span = import.packing.span;
        // Headers above a link say which rules to go by, as they do above a grid.
        let is_trusted = import.is_our_own || self.headers.names_its_variant;
        let cause = match (import.unread_headers.first(), unread_parts(import)) {
            (Some(first), _) => Some(format!("this link has rules that are not known: {}", quoted(first))),
            (_, Some(unread)) => Some(format!("this link has rules that cannot be read: {unread}")),
            _ => import
                .doubt
                .as_ref()
                .filter(|_| !is_trusted)
                .map(|cause| format!("this link can be played but gets no verdict, since {cause}")),
        };
        let mut problems = Vec::new();
        let (mut rules, mut statement) =
            self.stated(import, &import.rules, &import.presentation, &mut problems);
        self.problems.append(&mut problems);
        let has_more = !statement.prose.is_empty()
            || !import.presentation.cosmetics.is_empty()
            || import.packing.has_unread_parts()
            || import.solution_check.is_some()
            || import.guess.is_some();
        if let Some(cause) = cause {
            statement.has_unknown_rules = true;
            self.problems.push(Problem::unsupported(span, cause));
        } else if has_more && !is_trusted {
            let mut suspicion = Suspicion { span, message: TOO_FEW_RULES.to_owned(), without_guesses: None };
            if let Some(guess) = &import.guess {
                suspicion.without_guesses = Some((rules, Arc::new(statement)));
                let all = [&import.rules[..], &guess.rules].concat();
                (rules, statement) = self.stated(import, &all, &guess.presentation, &mut problems);
            }
            statement.suspicion = Some(suspicion);
        }
        let [grid, givens] =
            [&import.values, &import.givens].map(|values| Grid::from_fn(&rules, |cell| values[cell]));
        let symbols = Symbols::native(import.shape.digits());
        Puzzle {
            lock: Some(givens),
            marks: import.marks.clone(),
            spans: vec![None; import.marks.len()],
            has_all_rows: true,
            twins: Vec::new(),
            has_unstated_shape: false,
            other_reading: None,
            statement: Some(Arc::new(statement)),
            known_part: None,
            form: cells.form.clone(),
            decorations: cells.decorations.clone(),
            notation: Notation::learn(&[], &[], &symbols, Marks::Braced),
            grid,
            symbols,
        }
    }

    fn stated(
        &self,
        import: &Import,
        packed: &[Rule],
        presentation: &Presentation,
        problems: &mut Vec<Problem>,
    ) -> (Rules, Statement) {
        let (rules, statement) = self.headers.rules(&import.shape, packed, problems);
        let (mut statement, mut packing) =
            (statement.map(Arc::unwrap_or_clone).unwrap_or_default(), import.packing.clone());
        if let Some(unread) = unread_parts(import) {
            packing.prose.push(format!("The link also has {unread}."));
            packing.losses.push(unread);
            packing.hash_of_losses |= 1;
        }
        if packing.prose.iter().all(|line| says_classic(line)) {
            packing.prose.clear();
        }
        packing.presentation = presentation.clone();
        statement.presentation.extend(presentation.clone());
        statement.solution_check = statement.solution_check.or_else(|| import.solution_check.clone());
        statement.unread.extend(import.unread_headers.iter().cloned());
        statement.prose.extend(packing.prose.iter().cloned());
        (rules, Statement { packing: Some(packing), ..statement })
    }
}
