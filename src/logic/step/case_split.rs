//! The evidence of a step that goes through a few cases, and the moves that a case is told in.

use model::Digits;

use super::argument::DigitClass;
use super::rule_evidence::{Origin, Premises};
use super::{Cause, Choice, Evidence, Fact, Inference};

#[derive(Clone, Debug, PartialEq)]
pub struct CaseSplit {
    pub split: Split,
    /// Each fails, or rules out the conclusions.
    pub cases: Vec<Case>,
}

/// What the cases are cases of.
#[derive(Clone, Debug, PartialEq)]
pub enum Split {
    /// One case fails, and the others need no telling.
    Supposition,
    Choice(Choice),
    Class {
        cell: usize,
        class: DigitClass,
    },
    /// The sets of digits that a rule can still have, with the candidates that leave only those.
    Sets(Premises),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Case {
    /// In this case, the cells have only these values.
    pub cells: Vec<usize>,
    pub values: Digits,
    pub inferences: Vec<Inference>,
    pub fails: bool,
}

/// What a person sees at one look: a single, a pattern, or all that follows along one rule.
pub struct Move<'a> {
    pub cause: &'a Cause,
    pub inferences: Vec<&'a Inference>,
}

impl Cause {
    /// The one rule that it goes by.
    fn rule(&self) -> Option<usize> {
        let Self::Pattern(step) = self else { return None };
        let Evidence::Rule(deduction) = &step.evidence else { return None };
        match &*deduction.premises.origins {
            [Origin::Rule { rule, .. }] if deduction.needs.is_none() => Some(*rule),
            _ => None,
        }
    }
}

/// The choice that has no option left at the end of a failed branch, and the inference that took its last one.
pub fn dead_end(branch: &[Inference]) -> Option<(Choice, usize)> {
    let end = branch.last()?.fact.candidate;
    let at = branch.iter().position(|it| it.fact == Fact { candidate: end, is_true: true })?;
    let is_used = |it: &Inference| it.cause == Cause::Sees(end);
    match branch[at].cause {
        Cause::LastOf(choice) if !branch.iter().any(is_used) => Some((choice, at)),
        _ => None,
    }
}

impl Case {
    /// Without its dead end, and without what a digit rules out around it.
    pub fn moves(&self) -> Vec<Move<'_>> {
        let last_option = dead_end(&self.inferences).filter(|_| self.fails).map(|(_, at)| at);
        let mut moves: Vec<Move> = Vec::new();
        for (at, inference @ Inference { fact, cause }) in self.inferences.iter().enumerate() {
            if matches!(cause, Cause::Assumed | Cause::Sees(_)) || Some(at) == last_option {
                continue;
            }
            // A rule that leaves a cell one value places it.
            let is_in_cell = |other: &&Inference| other.fact.candidate.cell == fact.candidate.cell;
            if let Cause::LastOf(Choice::Cell(_)) = cause
                && let Some(last_loss) = self.inferences[..at].iter().rfind(is_in_cell)
                && let Some(earlier) = moves.iter_mut().rfind(|it| it.inferences.contains(&last_loss))
            {
                earlier.inferences.retain(|other| !is_in_cell(other));
                earlier.inferences.push(inference);
                continue;
            }
            let goes_on = |last: &&mut Move| {
                (matches!(cause, Cause::Pattern(_)) && last.cause == cause)
                    || (cause.rule().is_some() && last.cause.rule() == cause.rule())
            };
            match moves.last_mut().filter(goes_on) {
                Some(last) => last.inferences.push(inference),
                None => moves.push(Move { cause, inferences: vec![inference] }),
            }
        }
        moves
    }

    /// Its moves, and its dead end.
    pub fn length(&self) -> usize {
        self.moves().len() + usize::from(self.fails)
    }
}
