//! The steps from a position: the way to the solution, the way to the next digit, or all that there are.

mod grouping;
mod pruning;
pub(crate) mod walker;

use std::time::Duration;

use model::{Budget, Grid, Interrupted};

use self::grouping::grouped;
use self::pruning::pruned;
use self::walker::Walker;
use crate::position::Start;
use crate::position::cell_set::by_size;
use crate::prelude::*;
use crate::search::order::Attempt;
use crate::search::run::run;
use crate::search::{Depth, Search, Strength};
use crate::technique::Techniques;

/// How long a player who needs just one step is kept waiting to learn whether the next digit needs it.
const LOOK_AHEAD: Duration = Duration::from_secs(1);

/// The steps that the solution needs. If the budget or the techniques run out before it, all that were found.
pub fn path(start: Start, allowed: Techniques, budget: &Budget) -> (Vec<Step>, Searched) {
    by_size!(start.grid, path_with(start, &Walker::new(start.grid.rules(), allowed, budget)))
}

fn path_with<const W: usize>(start: Start, walker: &Walker) -> (Vec<Step>, Searched) {
    let start = Position::<W>::new(start);
    let (mut end, mut steps) = (start.clone(), Vec::new());
    let walked = walker.walk(&mut end, &mut steps, |_| false);
    let is_full = |position: &Position<W>| position.open.is_empty();
    let needed = if is_full(&end) { pruned(walker, &start, steps, &is_full) } else { steps };
    (grouped(needed, start.rules()), walked)
}

/// How much of the way to the next digit is asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Extent {
    FirstStep,
    Whole,
}

/// The steps that the next digit needs, ending with the one that places it, or all that there are if no digit follows.
/// None concludes only what is `avoided`.
pub fn steps_to_next_digit(
    start: Start,
    allowed: Techniques,
    avoided: &[Fact],
    extent: Extent,
    budget: &Budget,
) -> Result<Vec<Step>, Interrupted> {
    let walker = Walker { avoided, ..Walker::new(start.grid.rules(), allowed, budget) };
    by_size!(start.grid, steps_to_next_digit_with(start, &walker, extent))
}

fn steps_to_next_digit_with<const W: usize>(
    start: Start,
    walker: &Walker,
    extent: Extent,
) -> Result<Vec<Step>, Interrupted> {
    let start = Position::<W>::new(start);
    let (mut end, mut steps) = (start.clone(), Vec::new());
    let places = |step: &Step| step.placed().next().is_some();
    walker.walk(&mut end, &mut steps, |step| places(step) || extent == Extent::FirstStep)?;
    if extent == Extent::FirstStep && !steps.is_empty() {
        let brief = walker.budget.renewed(LOOK_AHEAD);
        let ahead = Walker { attempts: walker.attempts.clone(), budget: &brief, ..*walker };
        ahead.walk(&mut end, &mut steps, places).or_else(|_| walker.budget.check())?;
    }
    if extent == Extent::Whole && !steps.iter().any(places) {
        return Ok(grouped(steps, start.rules()));
    }
    // Short of a digit, the furthest step stands in for one.
    let Some(last) = steps.last().cloned() else { return Ok(steps) };
    let is_reached = |position: &Position<W>| {
        position.open != start.open || last.conclusions.iter().all(|fact| !position.has(fact.candidate))
    };
    let mut needed = grouped(pruned(walker, &start, steps, &is_reached), start.rules());
    needed.truncate(if extent == Extent::FirstStep { 1 } else { usize::MAX });
    Ok(needed)
}

/// Gives `take` the easiest step for each conclusion that can be drawn now, a search at a time.
pub fn all_steps(
    start: Start,
    allowed: Techniques,
    budget: &Budget,
    take: &mut dyn FnMut(Vec<Step>),
) -> Searched {
    by_size!(start.grid, all_steps_with(start, &Walker::new(start.grid.rules(), allowed, budget), take))
}

fn all_steps_with<const W: usize>(
    start: Start,
    walker: &Walker,
    take: &mut dyn FnMut(Vec<Step>),
) -> Searched {
    let position = Position::<W>::new(start);
    let mut found = walker.collector(&position, Goal::Each);
    let mut is_forcing = false;
    for &Attempt { search, .. } in &walker.attempts {
        // Patterns inside chains prove nearly everything, slowly, so they are left for when nothing else does.
        let is_needless = found.best.is_some()
            && matches!(
                search,
                Search::Forcing(Strength::Dynamic(1..)) | Search::Trials(Depth::Nested | Depth::Any)
            );
        let begins_forcing = matches!(search, Search::Forcing(_) | Search::Trials(_))
            && !std::mem::replace(&mut is_forcing, true);
        if is_needless || (begins_forcing && !may_prove_more(&position, &found)?) {
            break;
        }
        let searched = run(search, &position, &mut found);
        take(found.take_steps().into_iter().map(|step| step.taken_in(&position)).collect());
        searched?;
    }
    Ok(())
}

/// No step can eliminate a candidate that is in some solution. Forcing would take hours to learn that of them all.
fn may_prove_more<const W: usize>(position: &Position<W>, found: &Collector) -> Result<bool, Interrupted> {
    let is_open = |fact| found.wants_for(fact, Cost::of(0));
    let fits = |solution: &Grid| {
        position.open.iter().all(|cell| position.candidates[cell].contains(solution.cells()[cell]))
    };
    // Values that are nowhere yet can trade places in any solution, unless marks or rules tell them apart.
    let used: Digits = position.grid.cells().iter().copied().collect();
    let is_marked = position.candidates != position.grid.unseen_values();
    let unused = if is_marked || !position.rules().has_only_groups() {
        Digits::NONE
    } else {
        Digits::up_to(position.size) - used
    };
    let alike = |value| if unused.contains(value) { unused } else { Digits::only(value) };
    let mut possible = vec![Digits::NONE; position.candidates.len()];
    for cell in position.open.iter() {
        for value in position.candidates[cell].iter().filter(|&value| is_open(Fact::is_not(cell, value))) {
            if !possible[cell].contains(value) {
                let solution = solver::first_solution(&position.grid.with(cell, value), found.budget)?;
                let Some(solution) = solution.filter(fits) else { return Ok(true) };
                possible.iter_mut().zip(solution.cells()).for_each(|(all, &own)| *all |= alike(own));
            }
        }
        if !possible[cell].has_several() && possible[cell].iter().any(|value| is_open(Fact::is(cell, value)))
        {
            return Ok(true);
        }
    }
    Ok(false)
}
