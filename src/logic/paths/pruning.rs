//! Leaves out of a walk every step that the rest can do without.
//!
//! Singles are free, and are found again after each step that stays. Any other step holds wherever the candidates that
//! it relies on are gone. So trying the rest without a step needs no search.

use std::collections::VecDeque;

use super::walker::Walker;
use crate::prelude::*;
use crate::search::Search;
use crate::search::run::run;

/// A step other than a single, as it could be taken earlier or without some of those before it.
struct Movable {
    /// Its conclusions include what it would have eliminated, had that not been gone.
    step: Step,
    premises: Vec<Candidate>,
}

impl Movable {
    fn new<const W: usize>(mut step: Step, start: &Position<W>, now: &Position<W>) -> Self {
        let gone = start.open.iter().flat_map(|cell| {
            let left = now.candidates[cell] | Digits::only(now.grid.cells()[cell]);
            (start.candidates[cell] - left).iter().map(move |value| Candidate { cell, value })
        });
        let (premises, others): (Vec<_>, Vec<_>) =
            gone.partition(|&gone| step.relies_on_absence_of(gone, now.rules()));
        let further: Vec<_> =
            others.into_iter().filter(|&gone| step.would_eliminate(gone, now.rules())).collect();
        step.conclusions.extend(further.into_iter().map(|candidate| Fact { candidate, is_true: false }));
        step.conclusions.sort_unstable();
        Self { step, premises }
    }

    /// Those of its conclusions that are news. None, if it does not hold.
    fn conclusions_in<const W: usize>(&self, position: &Position<W>) -> Vec<Fact> {
        if self.premises.iter().any(|&premise| position.has(premise)) {
            Vec::new()
        } else {
            self.step.conclusions.iter().copied().filter(|fact| position.has(fact.candidate)).collect()
        }
    }
}

/// `steps` lead from `start` to a position that `is_reached`, and so does the result. If the budget ends, some steps
/// that could go stay.
pub(crate) fn pruned<const W: usize>(
    walker: &Walker,
    start: &Position<W>,
    steps: Vec<Step>,
    is_reached: &dyn Fn(&Position<W>) -> bool,
) -> Vec<Step> {
    if steps.iter().all(Step::is_single) {
        return steps;
    }
    let replay = Replay { singles: walker.of_singles(), is_reached };
    let (mut position, mut taken) = (start.clone(), Vec::new());
    for step in steps {
        let before = (!step.is_single()).then(|| position.clone());
        position.take(&step.conclusions);
        taken.extend(before.map(|before| (Movable::new(step, start, &before), before)));
    }
    // From last to first, so that an easy step stays if it saves a later, harder one.
    let mut kept = VecDeque::new();
    for (step, before) in taken.into_iter().rev() {
        if walker.budget.check().is_err() || !replay.arrives(before, &kept) {
            kept.push_front(step);
        }
    }
    replay.told(start.clone(), kept)
}

struct Replay<'a, const W: usize> {
    singles: Walker<'a>,
    is_reached: &'a dyn Fn(&Position<W>) -> bool,
}

impl<const W: usize> Replay<'_, W> {
    fn arrives(&self, mut position: Position<W>, steps: &VecDeque<Movable>) -> bool {
        (self.is_reached)(&position)
            || steps.iter().any(|step| {
                let conclusions = step.conclusions_in(&position);
                position.take(&conclusions);
                !conclusions.is_empty() && self.arrives_by_singles(&mut position)
            })
    }

    fn arrives_by_singles(&self, position: &mut Position<W>) -> bool {
        while !(self.is_reached)(position) {
            let mut found = self.singles.collector(position, Goal::UpTo(u8::MAX));
            let searched =
                Search::SINGLES.into_iter().try_for_each(|search| run(search, position, &mut found));
            if searched.is_err() || found.facts.is_empty() {
                return false;
            }
            position.take(&found.facts);
        }
        true
    }

    fn told(&self, mut position: Position<W>, mut kept: VecDeque<Movable>) -> Vec<Step> {
        let mut steps = Vec::new();
        while !(self.is_reached)(&position) {
            let next_kept = || {
                let movable = kept.pop_front()?;
                Some(
                    Step { conclusions: movable.conclusions_in(&position), ..movable.step }
                        .taken_in(&position),
                )
            };
            let Some(step) = self.singles.easiest(&position).ok().flatten().or_else(next_kept) else { break };
            position.take(&step.conclusions);
            if !step.conclusions.is_empty() {
                steps.push(step);
            }
        }
        steps
    }
}
