//! Solves as a person would, over candidates and houses, so that every technique serves every shape.

mod cells;
mod chains;
mod collector;
mod combinations;
mod forcing;
mod links;
mod patterns;
mod position;
mod rating;
mod search;
mod step;
mod technique;
#[cfg(test)]
mod tests;
mod uniqueness;
mod wording;

/// What every technique needs.
mod prelude {
    pub(super) use super::Technique;
    pub(super) use super::cells::CellSet;
    pub(super) use super::collector::{Collector, Goal, Searched};
    pub(super) use super::combinations::{combinations, indices};
    pub(super) use super::position::Position;
    pub(super) use super::step::*;
    pub(super) use crate::grid::{Digits, MAX_SIZE};
}

pub(crate) use position::Start;
pub use rating::{Difficulty, Rating, rate};
pub(crate) use rating::{difficulty_up_to, rate_unique};
pub(crate) use step::{Candidate, Step};
pub(crate) use technique::{Technique, Techniques};
pub(crate) use wording::{Words, listed};

use self::prelude::*;
use self::search::Search;
use crate::budget::{Budget, Interrupted};

/// Calls a function with sets of cells that are wide enough for the grid.
macro_rules! by_size {
    ($grid:expr, $function:ident($($argument:expr),*)) => {
        if $grid.cells().len() <= 128 { $function::<2>($($argument),*) } else { $function::<10>($($argument),*) }
    };
}
use by_size;

/// Gives `take` the easiest step each time, until it returns false, no step is left, or the grid is full, which
/// is when this returns true.
pub(crate) fn walk(
    start: Start,
    allowed: Techniques,
    budget: &Budget,
    take: &mut dyn FnMut(Step) -> bool,
) -> Result<bool, Interrupted> {
    by_size!(start.grid, walk_with(start, &Search::hinted(allowed), allowed, budget, take))
}

fn walk_with<const W: usize>(
    start: Start,
    searches: &[Search],
    allowed: Techniques,
    budget: &Budget,
    take: &mut dyn FnMut(Step) -> bool,
) -> Result<bool, Interrupted> {
    let mut position = Position::<W>::new(start);
    while !position.open.is_empty() {
        let mut found = Collector::new(&position, Goal::Easiest, allowed, budget);
        for search in searches {
            budget.check()?;
            search.run(&position, &mut found)?;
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
            .any(|gone| needed.iter().any(|later| later.relies_on_absence_of(gone, start.grid.houses())))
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
    let is_last_resort = |search: &Search| matches!(search, Search::Forcing(forcing::Strength::Dynamic(1..)));
    let run = |search: &Search| {
        if found.best.is_some() && is_last_resort(search) {
            Ok(())
        } else {
            search.run(&position, &mut found)
        }
    };
    let searched = Search::hinted(allowed).iter().try_for_each(run);
    (found.into_steps(), searched)
}

/// Whether the path that `explain` takes uses one of the techniques, before it needs any that comes later.
pub(crate) fn path_uses(
    grid: &crate::grid::Grid,
    wanted: Techniques,
    budget: &Budget,
) -> Result<bool, Interrupted> {
    let own = Search::hinted(wanted);
    let mut searches = if own.iter().any(|search| search.is_direct()) {
        Search::rated().collect()
    } else {
        Search::hinted(Techniques::ALL)
    };
    searches.truncate(searches.iter().rposition(|search| own.contains(search)).map_or(0, |last| last + 1));
    let mut is_used = false;
    let take = &mut |step: Step| {
        is_used = wanted.contains(step.technique);
        !is_used
    };
    by_size!(grid, walk_with(Start::of(grid), &searches, Techniques::ALL, budget, take))?;
    Ok(is_used)
}
