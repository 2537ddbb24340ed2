//! A variant in the making: a full grid with more rules drawn on it than it needs. Givens and rules can go as long as
//! it is solved by steps that are no harder than was asked.

use logic::{Difficulty, RatingRange, Standing};
use model::rules::Rules;
use model::{Budget, Grid, Interrupted};
use rand::seq::{IteratorRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::cages::are_cages;
use super::drawn_variant::DrawnVariant;
use super::{RuleGroup, clues};
use crate::symmetry::Symmetry;

/// For a search that may as well start again with other regions, or keep a clue.
pub(crate) const STEPS_FOR_A_SEARCH: u64 = 2_000;

/// How long givens and rules are taken out of a draft.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Aim {
    Fewest,
    /// Only until it has one of its ratings.
    Rating,
    Reached,
}

pub(crate) struct Draft<'a> {
    /// Under the rules that stay whatever happens.
    pub solution: Grid,
    pub drawn: Vec<RuleGroup>,
    /// Under both.
    pub puzzle: Grid,
    /// It must be no harder than these.
    pub ratings: RatingRange,
    pub aim: Aim,
    /// Of the givens, the lines and the cages.
    pub symmetry: Symmetry,
    pub rng: &'a mut ChaCha8Rng,
    pub budget: &'a Budget,
}

/// Takes out as many of the items as `remove` lets go, several at a time while that works.
fn thin<T>(
    mut items: &[T],
    mut remove: impl FnMut(&[T]) -> Result<bool, Interrupted>,
) -> Result<(), Interrupted> {
    let mut count = items.len() / 4;
    while !items.is_empty() {
        count = count.clamp(1, items.len());
        if !remove(&items[..count])? && count > 1 { count /= 2 } else { items = &items[count..] }
    }
    Ok(())
}

impl Draft<'_> {
    pub fn rules_with(&self, drawn: &[RuleGroup]) -> Rules {
        let lasting = self.solution.rules();
        Rules::new(
            &lasting.shape,
            lasting.variant_rules.iter().chain(drawn.iter().flatten()).cloned().collect(),
        )
    }

    /// Adds what the solution was not made to fit: the cages, dots and outside clues.
    pub fn draw(&mut self, drawn_variants: &[DrawnVariant]) {
        let mut dots = Vec::new();
        for &drawn_variant in drawn_variants {
            let (kinds, solution) = (drawn_variant.kinds().into_iter(), &self.solution);
            match drawn_variant {
                DrawnVariant::Killer => self.cut_cages(),
                DrawnVariant::Kropki | DrawnVariant::Xv => {
                    dots.extend(kinds.flat_map(|kind| clues::dots(kind, solution)))
                }
                DrawnVariant::Sandwich => {
                    let sandwiches = kinds.flat_map(|kind| clues::sandwiches(kind, solution));
                    self.drawn.extend(sandwiches.map(|sandwich| vec![sandwich]));
                }
                DrawnVariant::LittleKiller => {
                    let so_far = solution.under(&self.rules_with(&self.drawn));
                    self.drawn.extend(clues::little_killers(&so_far, self.symmetry, self.rng));
                }
                _ => {}
            }
        }
        // A side has room for one mark, though 1 and 2 would take either dot.
        dots.shuffle(self.rng);
        dots.sort_by(|a, b| a.cells.cmp(&b.cells));
        dots.dedup_by(|a, b| a.cells == b.cells);
        self.drawn.extend(dots.into_iter().map(|dot| vec![dot]));
        self.puzzle = self.solution.under(&self.rules_with(&self.drawn));
    }

    /// As far as a short search can prove.
    fn is_unique(&self, puzzle: &Grid) -> Result<bool, Interrupted> {
        let count = solver::count(puzzle, 2, &self.budget.with_steps(STEPS_FOR_A_SEARCH));
        count.map(|count| count == 1).or_else(|_| self.budget.check().map(|()| false))
    }

    /// Steps that solve a puzzle also prove that it has one solution.
    pub fn is_solvable(&self, puzzle: &Grid) -> Result<bool, Interrupted> {
        // The hard steps are slow to find that there is none, and a second solution is quick to find.
        if self.ratings.hardest() > Difficulty::Hard && !self.is_unique(puzzle)? {
            return Ok(false);
        }
        Ok(self.ratings.stuck_at(puzzle, self.budget)?.is_none())
    }

    /// Whether it is solvable, and may still take the place of the puzzle.
    fn accepts(&mut self, puzzle: &Grid) -> Result<bool, Interrupted> {
        if self.aim == Aim::Fewest {
            return self.is_solvable(puzzle);
        } else if self.aim == Aim::Reached || !self.is_unique(puzzle)? {
            return Ok(false);
        }
        let standing = self.ratings.standing_of(puzzle, self.budget)?;
        if standing == Standing::Within {
            self.aim = Aim::Reached;
        }
        Ok(!matches!(standing, Standing::Above(_)))
    }

    /// Takes these in place of the drawn rules, if the solution meets them and the puzzle can still be solved.
    pub fn redraw(&mut self, drawn: Vec<RuleGroup>) -> Result<bool, Interrupted> {
        let rules = self.rules_with(&drawn);
        let puzzle = self.puzzle.under(&rules);
        let is_fit = !self.solution.under(&rules).has_conflicts() && self.accepts(&puzzle)?;
        if is_fit {
            (self.drawn, self.puzzle) = (drawn, puzzle);
        }
        Ok(is_fit)
    }

    /// The drawn rules, with `added` in place of `gone`.
    pub fn changed(&self, gone: &[RuleGroup], added: impl IntoIterator<Item = RuleGroup>) -> Vec<RuleGroup> {
        self.drawn.iter().filter(|group| !gone.contains(group)).cloned().chain(added).collect()
    }

    pub fn drop_givens(&mut self) -> Result<(), Interrupted> {
        let mut orbits = self.symmetry.orbits(self.puzzle.grid_shape());
        orbits.retain(|orbit| self.puzzle.cells()[orbit[0]] != 0);
        orbits.shuffle(self.rng);
        thin(&orbits, |orbits| {
            let mut thinner = self.puzzle.clone();
            orbits.iter().flatten().for_each(|&cell| thinner.set(cell, 0));
            let is_fit = self.accepts(&thinner)?;
            self.puzzle = if is_fit { thinner } else { self.puzzle.clone() };
            Ok(is_fit)
        })
    }

    /// The cages stay, since a killer has every cell in one.
    pub fn drop_rules(&mut self) -> Result<(), Interrupted> {
        let mut groups = self.drawn.clone();
        groups.retain(|group| !are_cages(group));
        groups.shuffle(self.rng);
        thin(&groups, |gone| self.redraw(self.changed(gone, [])))
    }

    /// Takes out each group that one solution does not need, and adds givens where the solving then gets stuck. Tells
    /// whether there was any.
    pub fn trade_rules_for_givens(&mut self) -> Result<bool, Interrupted> {
        let before = self.drawn.clone();
        for group in before.chunks(1) {
            let drawn = self.changed(group, []);
            let rules = self.rules_with(&drawn);
            if self.solution.under(&rules).has_conflicts() || !self.is_unique(&self.puzzle.under(&rules))? {
                continue;
            }
            (self.drawn, self.puzzle) = (drawn, self.puzzle.under(&rules));
            while let Some(stuck) = self.ratings.stuck_at(&self.puzzle, self.budget)? {
                let orbit =
                    stuck.blanks().choose(self.rng).map(|cell| self.symmetry.orbit(&rules.shape, cell));
                orbit
                    .into_iter()
                    .flatten()
                    .for_each(|cell| self.puzzle.set(cell, self.solution.cells()[cell]));
            }
            self.drop_givens()?;
        }
        Ok(self.drawn.len() < before.len())
    }
}
