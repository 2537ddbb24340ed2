//! How near a puzzle comes to needing a technique or to having a rating, for a search that improves it.
//!
//! The nearest miss is a position in which the wanted step is there, but easier ones are too: the fewer, the nearer.

use std::cmp::Reverse;
use std::collections::HashSet;

use model::{Budget, Grid, Interrupted};

use super::range::{RatingRange, Standing};
use crate::paths::path;
use crate::paths::walker::Walker;
use crate::position::Start;
use crate::position::cell_set::by_size;
use crate::prelude::*;
use crate::search::order::Attempt;
use crate::search::run::run;
use crate::search::{Links, Search, order};
use crate::technique::Techniques;

/// The path meets the step, but can do without it.
const PRUNED: usize = 1;
/// Easier steps draw all of its conclusions. Few of those steps can then go without taking it along.
const SHADOWED: usize = 25;
/// The step is nowhere on the way.
const ABSENT: usize = 80;
const BLANKS_FOR_A_POINT: usize = 4;
const SEARCHES_FOR_A_POINT: usize = 4;
/// Those at which the most searches failed.
const HALTS_EXAMINED: usize = 3;
/// In tenths, to a search's least rating.
const MOST_ADDED_FOR_SIZE: u8 = 10;

/// Whether the path that `explain` gives uses one of the techniques.
pub fn path_uses(grid: &Grid, wanted: Techniques, budget: &Budget) -> Result<bool, Interrupted> {
    let mut walker = Walker::new(grid.rules(), Techniques::ALL, budget);
    let last = walker.attempts.iter().rposition(|attempt| attempt.finds.meets(wanted));
    walker.attempts.truncate(last.map_or(0, |last| last + 1));
    // That short walk rules out most puzzles.
    Ok(by_size!(grid, meets(grid, &walker, wanted))? && whole_path_uses(grid, wanted, budget)?)
}

fn meets<const W: usize>(grid: &Grid, walker: &Walker, wanted: Techniques) -> Result<bool, Interrupted> {
    let (is_wanted, mut steps) = (|step: &Step| wanted.contains(step.technique), Vec::new());
    walker.walk(&mut Position::<W>::new(Start::of(grid)), &mut steps, is_wanted)?;
    Ok(steps.last().is_some_and(is_wanted))
}

fn whole_path_uses(grid: &Grid, wanted: Techniques, budget: &Budget) -> Result<bool, Interrupted> {
    let (needed, walked) = path(Start::of(grid), Techniques::ALL, budget);
    walked.and(budget.check()).map(|()| needed.iter().any(|step| wanted.contains(step.technique)))
}

/// 0 only if its path uses one of the techniques. This takes longer than asking just that.
pub fn distance_to_use(grid: &Grid, wanted: Techniques, budget: &Budget) -> Result<usize, Interrupted> {
    let target = WantedStep { techniques: wanted, ratings: RatingRange::ALL, budget };
    Ok(match target.miss(grid, &order::hinted(Techniques::ALL, grid.rules()))? {
        Some(distance) => PRUNED + distance,
        None if whole_path_uses(grid, wanted, budget)? => 0,
        None => PRUNED,
    })
}

/// 0 if the puzzle has one of the ratings.
pub fn distance_to_rating(grid: &Grid, ratings: RatingRange, budget: &Budget) -> Result<usize, Interrupted> {
    let off = match ratings.standing_of(grid, budget)? {
        Standing::Within => return Ok(0),
        Standing::Below(tenths) => 1 + usize::from(tenths),
        Standing::Above(stuck) => 1 + stuck.blanks().count() / BLANKS_FOR_A_POINT,
    };
    // Chains come in every length, so among them the rating itself leads the way.
    if ratings.most >= Technique::XChain.rating() {
        return Ok(off);
    }
    let miss = WantedStep { techniques: Techniques::ALL, ratings, budget }
        .miss(grid, &order::rated(grid.rules()))?;
    Ok(miss.map_or(off, |distance| 1 + distance + off / 2))
}

/// A step of one of the techniques, with one of the ratings.
struct WantedStep<'a> {
    techniques: Techniques,
    ratings: RatingRange,
    budget: &'a Budget,
}

/// Where singles ran out.
struct StuckPosition<const W: usize> {
    position: Position<W>,
    /// How many searches found nothing there.
    failed: usize,
}

impl WantedStep<'_> {
    fn may_come_of(&self, attempt: &Attempt) -> bool {
        attempt.finds.meets(self.techniques)
            && attempt.least_rating <= self.ratings.most
            && attempt.least_rating + MOST_ADDED_FOR_SIZE >= self.ratings.least
    }

    fn is_hit_by(&self, found: &Collector) -> bool {
        let ratings = self.ratings.least..=self.ratings.most;
        found.best.is_some_and(|(cost, technique)| {
            self.techniques.contains(technique) && ratings.contains(&cost.rating)
        })
    }

    fn search<const W: usize>(
        &self,
        attempt: &Attempt,
        position: &Position<W>,
        goal: Goal,
        allowed: Techniques,
    ) -> Result<Collector<'_>, Interrupted> {
        let mut found = Collector::new(position, goal, allowed, self.budget);
        run(attempt.search, position, &mut found).map(|()| found)
    }

    /// `None` if a walk that tries the searches in this order takes such a step.
    fn miss(&self, grid: &Grid, attempts: &[Attempt]) -> Result<Option<usize>, Interrupted> {
        let last = attempts.iter().rposition(|attempt| self.may_come_of(attempt));
        by_size!(grid, miss(self, grid, &attempts[..last.map_or(0, |last| last + 1)]))
    }

    /// What stands between the position and a wanted step: each conclusion of an easier one, and more if those leave
    /// it nothing to add. `None` if no wanted step is there, or that reaches `limit`.
    fn rivals<const W: usize>(
        &self,
        position: &Position<W>,
        attempts: &[Attempt],
        limit: usize,
    ) -> Result<Option<usize>, Interrupted> {
        let mut own = None;
        for (index, attempt) in attempts.iter().enumerate().filter(|(_, attempt)| self.may_come_of(attempt)) {
            let found = self.search(attempt, position, Goal::UpTo(self.ratings.most), self.techniques)?;
            if let Some((cost, _)) = found.best.filter(|_| self.is_hit_by(&found)) {
                own = Some((index, cost, found.facts));
                break;
            }
        }
        let Some((last, cost, mut news)) = own else { return Ok(None) };
        // An easier step that places the same digit does so by way of a single, and so would not be noticed.
        news.retain(|fact| !fact.is_true);
        // A short chain on one value is a simpler pattern, even if it concludes more.
        let is_on_one_value = attempts[last].search == Search::Chains(Links::OneValue);
        let mut unrivalled: Digits = news.iter().map(|fact| fact.candidate.value).collect();
        let (mut facts, mut searches, mut shadows) = (HashSet::new(), 0, [None; 2]);
        let mut distance = 0;
        for (index, attempt) in attempts[..=last].iter().enumerate() {
            let most = if index == last { cost.rating } else { self.ratings.most };
            let allowed =
                if index == last { Techniques::ALL.without(self.techniques) } else { Techniques::ALL };
            let found = self.search(attempt, position, Goal::UpTo(most), allowed)?;
            if found.best.is_none_or(|(best, _)| best.rating > most) {
                continue;
            }
            unrivalled = unrivalled - found.facts.iter().map(|fact| fact.candidate.value).collect();
            facts.extend(found.facts);
            searches += 1;
            let are_cast =
                [news.iter().all(|fact| facts.contains(fact)), is_on_one_value && unrivalled.is_empty()];
            for (shadow, is_cast) in shadows.iter_mut().zip(are_cast) {
                *shadow = shadow.or(is_cast.then_some(SHADOWED + last - index));
            }
            distance = facts.len() + searches + shadows.iter().flatten().sum::<usize>();
            if distance >= limit {
                return Ok(None);
            }
        }
        Ok(Some(distance))
    }
}

fn miss<const W: usize>(
    target: &WantedStep,
    grid: &Grid,
    attempts: &[Attempt],
) -> Result<Option<usize>, Interrupted> {
    let (mut position, mut halts) = (Position::<W>::new(Start::of(grid)), Vec::new());
    'walk: while !position.open.is_empty() {
        target.budget.check()?;
        for (failed, attempt) in attempts.iter().enumerate() {
            let is_single = matches!(attempt.search, Search::HiddenSingles | Search::NakedSingles);
            // Easier steps lead to much the same position in any order, so they are taken together.
            let goal =
                if target.may_come_of(attempt) { Goal::Easiest } else { Goal::UpTo(target.ratings.most) };
            let mut found = target.search(attempt, &position, goal, Techniques::ALL)?;
            if target.is_hit_by(&found) {
                return Ok(None);
            } else if found.best.is_some_and(|(cost, _)| cost.rating <= target.ratings.most) {
                if !is_single {
                    halts.push(StuckPosition { position: position.clone(), failed });
                }
                let facts = std::mem::take(&mut found.facts);
                position.take(&found.into_steps().pop().map_or(facts, |step| step.conclusions));
                continue 'walk;
            }
        }
        break;
    }
    halts.sort_by_key(|halt| Reverse(halt.failed));
    let deepest =
        if position.open.is_empty() { halts.first().map_or(0, |halt| halt.failed) } else { attempts.len() };
    let mut distance = ABSENT + (attempts.len() - deepest) / SEARCHES_FOR_A_POINT;
    for StuckPosition { position, failed } in halts.iter().take(HALTS_EXAMINED) {
        distance = target.rivals(position, &attempts[*failed..], distance)?.unwrap_or(distance);
    }
    Ok(Some(distance))
}
