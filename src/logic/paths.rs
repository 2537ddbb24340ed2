//! The steps from a position: the way to the solution, the way to the next digit, or all that there are.

use super::cells::by_size;
use super::position::Start;
use super::prelude::*;
use super::run::run;
use super::search::{Search, Strength};
use super::sequence::{self, Attempt};
use super::technique::Techniques;
use crate::budget::{Budget, Interrupted};
use crate::grid::Grid;

/// Gives `take` the easiest step again and again, until it returns false or no step is left. Tells whether the grid
/// is then full.
pub(crate) fn walk(
    start: Start,
    allowed: Techniques,
    budget: &Budget,
    take: &mut dyn FnMut(Step) -> bool,
) -> Result<bool, Interrupted> {
    by_size!(
        start.grid,
        walk_with(start, &sequence::hinted(allowed, start.grid.rules()), allowed, budget, take)
    )
}

fn walk_with<const W: usize>(
    start: Start,
    attempts: &[Attempt],
    allowed: Techniques,
    budget: &Budget,
    take: &mut dyn FnMut(Step) -> bool,
) -> Result<bool, Interrupted> {
    let mut position = Position::<W>::new(start);
    while !position.open.is_empty() {
        let mut found = Collector::new(&position, Goal::Easiest, allowed, budget);
        for attempt in attempts {
            budget.check()?;
            run(attempt.search, &position, &mut found)?;
            if found.best.is_some() {
                break;
            }
        }
        let Some(step) = found.into_steps().pop() else { return Ok(false) };
        step.conclusions.iter().for_each(|&fact| position.apply(fact));
        if !take(step) {
            return Ok(position.open.is_empty());
        }
    }
    Ok(true)
}

/// The whole of that walk. Steps found before the budget ends are given too.
pub(crate) fn path(
    start: Start,
    allowed: Techniques,
    budget: &Budget,
) -> (Vec<Step>, Result<(), Interrupted>) {
    let mut steps = Vec::new();
    let walked = walk(start, allowed, budget, &mut |step| {
        steps.push(step);
        true
    });
    (steps, walked.map(drop))
}

/// The steps that the next digit needs, ending with the one that places it.
pub(crate) fn steps_to_next_digit(
    start: Start,
    allowed: Techniques,
    budget: &Budget,
) -> Result<Vec<Step>, Interrupted> {
    let mut steps: Vec<Step> = Vec::new();
    walk(start, allowed, budget, &mut |step| {
        let goes_on = step.placed().next().is_none();
        steps.push(step);
        goes_on
    })?;
    let mut needed: Vec<Step> = Vec::from_iter(steps.pop());
    for step in steps.into_iter().rev() {
        if step
            .eliminated()
            .any(|gone| needed.iter().any(|later| later.relies_on_absence_of(gone, start.grid.rules())))
        {
            needed.push(step);
        }
    }
    needed.reverse();
    Ok(needed)
}

/// The easiest step for each conclusion that can be drawn now. Steps found before the budget ends are given too.
pub(crate) fn all_steps(
    start: Start,
    allowed: Techniques,
    budget: &Budget,
) -> (Vec<Step>, Result<(), Interrupted>) {
    by_size!(start.grid, all_steps_with(start, allowed, budget))
}

fn all_steps_with<const W: usize>(
    start: Start,
    allowed: Techniques,
    budget: &Budget,
) -> (Vec<Step>, Searched) {
    let position = Position::<W>::new(start);
    let mut found = Collector::new(&position, Goal::Each, allowed, budget);
    // Patterns inside chains prove nearly everything, slowly, so they are left for when nothing else does.
    let is_last_resort = |search| matches!(search, Search::Forcing(Strength::Dynamic(1..)));
    let make = |Attempt { search, .. }| match found.best.is_some() && is_last_resort(search) {
        true => Ok(()),
        false => run(search, &position, &mut found),
    };
    let searched = sequence::hinted(allowed, start.grid.rules()).into_iter().try_for_each(make);
    (found.into_steps(), searched)
}

/// Whether the path that `explain` takes uses one of the techniques, before it needs any that comes later.
pub(crate) fn path_uses(grid: &Grid, wanted: Techniques, budget: &Budget) -> Result<bool, Interrupted> {
    let own = sequence::hinted(wanted, grid.rules());
    let mut attempts = match own.iter().any(|attempt| attempt.is_direct) {
        true => sequence::rated(grid.rules()),
        false => sequence::hinted(Techniques::ALL, grid.rules()),
    };
    attempts.truncate(attempts.iter().rposition(|attempt| own.contains(attempt)).map_or(0, |last| last + 1));
    let mut is_used = false;
    let take = &mut |step: Step| {
        is_used = wanted.contains(step.technique);
        !is_used
    };
    by_size!(grid, walk_with(Start::of(grid), &attempts, Techniques::ALL, budget, take))?;
    Ok(is_used)
}
