//! Forcing that is too long to follow, as its result with a short outline.

use super::{Wording, listed};
use crate::step::{Cause, Evidence, Inference, Step};

/// A classic proof's lines are short and are known from other solvers. In a variant, a longer one than this is past
/// what a case split may have.
const MOST_LINES: usize = 40;
const MOST_LINES_IN_A_VARIANT: usize = 14;
const MOST_DIGITS_NAMED: usize = 4;

impl Wording<'_> {
    pub(super) fn most_lines(self, step: &Step) -> usize {
        if step.is_forcing() && !self.rules.has_only_houses() { MOST_LINES_IN_A_VARIANT } else { MOST_LINES }
    }

    pub(super) fn outline(self, step: &Step) -> Vec<String> {
        let so = self.conclusions(&step.conclusions);
        let Evidence::Forcing { choice, branches } = &step.evidence else {
            return vec![format!(
                "No human step was found. A chain of {} candidates shows that {so}.",
                step.cost.size
            )];
        };
        let trial = match (choice, &**branches) {
            (None, [only]) => {
                format!("If {}, {}{}.", self.fact(only[0].fact), self.way_of(only), self.end_of_branch(only))
            }
            (Some(choice), _) => {
                let options = self.options(*choice, branches.iter().map(|branch| branch[0].fact.candidate));
                format!("{options} Long chains from each of those agree.")
            }
            (None, _) => format!("Long chains agree, whether or not {}.", self.fact(branches[0][0].fact)),
        };
        vec![format!("No human step was found. {trial} So {so}.")]
    }

    /// Words that lead to its end.
    fn way_of(self, branch: &[Inference]) -> String {
        let is_nested = |it: &Inference| matches!(&it.cause, Cause::Pattern(step) if matches!(step.evidence, Evidence::Forcing { .. }));
        let way =
            if branch.iter().any(is_nested) { "a search through further cases" } else { "a long chain" };
        let end = branch[branch.len() - 1].fact.candidate;
        let digits = branch[1..].iter().filter(|it| it.fact.is_true && it.fact.candidate != end);
        match listed(digits.take(MOST_DIGITS_NAMED).map(|it| self.fact(it.fact)), "and") {
            digits if digits.is_empty() => format!("{way} shows that "),
            digits => format!("{way} shows that {digits}, and in the end that "),
        }
    }
}
