//! Where the clues of a new puzzle go.

use model::phrases::counted;
use model::rules::{HouseKind, Rules};
use model::{Budget, Grid, Interrupted};
use rand::Rng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;

use crate::request::target::Target;
use crate::setter::clues::{clues, values_for_one_solution};
use crate::variant::draft::STEPS_FOR_A_SEARCH;

/// By size, as exhaustive searches have shown for the classic rules.
const FEWEST_CLUES: [(usize, usize); 3] = [(4, 4), (6, 8), (9, 17)];
/// After so many, the setter's digits may be what is in the way.
const TRIES_FROM_OWN_DIGITS: usize = 3;

#[derive(Clone)]
pub struct Pattern {
    /// Its filled cells are the places.
    grid: Grid,
    /// Whether its digits are a setter's, and change only as far as they must. They may clash.
    has_own_digits: bool,
}

impl Pattern {
    pub fn of_places(grid: Grid) -> Self {
        Self { grid, has_own_digits: false }
    }

    pub fn starting_from(grid: Grid) -> Self {
        Self { grid, has_own_digits: true }
    }

    fn has(&self, cell: usize) -> bool {
        self.grid.cells()[cell] != 0
    }

    /// Why no digits in these places give one solution, if that is plain.
    pub fn impossibility(&self, rules: &Rules) -> Option<String> {
        let (count, size) = (self.grid.clue_count(), rules.shape.digit_count());
        let proved = FEWEST_CLUES.iter().find(|&&(own, _)| own == size && rules.is_classic());
        // Two digits that are nowhere could trade places, unless a rule tells them apart.
        let fewest = proved.map_or(if rules.has_only_groups() { size - 1 } else { 0 }, |&(_, fewest)| fewest);
        if count < fewest {
            let (clues, name) = (counted(count, "clue"), rules.name());
            return Some(format!(
                "this pattern has {clues}, and a {name} puzzle with one solution needs at least {fewest}"
            ));
        }
        let boxes = rules.shape.box_shape().filter(|_| rules.is_classic())?;
        let sides = [
            (HouseKind::Row, boxes.box_height(), "rows", "band"),
            (HouseKind::Column, boxes.box_width(), "columns", "stack"),
        ];
        sides.into_iter().find_map(|(kind, run, lines, chute)| {
            let houses = &rules.houses[rules.houses_of_kind(kind)];
            let empty: Vec<_> = (0..size).filter(|&line| !houses[line].cells.iter().any(|&cell| self.has(cell))).collect();
            let pair = empty.windows(2).find(|pair| pair[0] / run == pair[1] / run)?;
            Some(format!(
                "{lines} {} and {} have no clue and are in one {chute}, so swapping them always gives a second solution",
                pair[0] + 1,
                pair[1] + 1
            ))
        })
    }

    /// Digits for the places with which there is a solution. `None` if this try came to nothing.
    pub(crate) fn solvable(
        &self,
        rules: &Rules,
        tries: usize,
        rng: &mut ChaCha8Rng,
        budget: &Budget,
    ) -> Result<Option<Grid>, Interrupted> {
        let solution = if self.has_own_digits && tries < TRIES_FROM_OWN_DIGITS {
            self.solution_near_own_digits(rng, budget)?
        } else {
            solver::random_solution(&Grid::blank(rules.clone()), rng.random(), budget)?
        };
        let in_places =
            |full: Grid| Grid::from_fn(rules, |cell| if self.has(cell) { full.cells()[cell] } else { 0 });
        Ok(solution.map(in_places))
    }

    /// It has each of the digits that can stand with those before it, in a random order.
    fn solution_near_own_digits(
        &self,
        rng: &mut ChaCha8Rng,
        budget: &Budget,
    ) -> Result<Option<Grid>, Interrupted> {
        let (seed, brief) = (rng.random(), budget.with_steps(STEPS_FOR_A_SEARCH));
        let solve = |grid: &Grid| {
            solver::random_solution(grid, seed, &brief).or_else(|_| budget.check().map(|()| None))
        };
        if let Some(solution) = solve(&self.grid)? {
            return Ok(Some(solution));
        }
        let (mut kept, mut cells) =
            (Grid::blank(self.grid.rules().clone()), Vec::from_iter(clues(&self.grid)));
        let Some(mut solution) = solver::random_solution(&kept, seed, budget)? else { return Ok(None) };
        cells.shuffle(rng);
        for cell in cells {
            let fuller = kept.with(cell, self.grid.cells()[cell]);
            if solution.cells()[cell] == fuller.cells()[cell] {
                kept = fuller;
            } else if let Some(other) = solve(&fuller)? {
                (kept, solution) = (fuller, other);
            }
        }
        Ok(Some(solution))
    }

    /// The setter's grid with at most one digit changed, if that is enough. Each clue gets a brief search.
    pub(crate) fn mended(&self, target: Target, budget: &Budget) -> Result<Option<Grid>, Interrupted> {
        let brief = budget.with_steps(STEPS_FOR_A_SEARCH);
        if self.has_own_digits
            && solver::count(&self.grid, 2, &brief) == Ok(1)
            && target.is_met_by(&self.grid, budget)?
        {
            return Ok(Some(self.grid.clone()));
        }
        for cell in clues(&self.grid).filter(|_| self.has_own_digits) {
            let values = values_for_one_solution(&self.grid, cell, &brief).found;
            budget.check()?;
            for mended in values.iter().map(|value| self.grid.with(cell, value)) {
                if target.is_met_by(&mended, budget)? {
                    return Ok(Some(mended));
                }
            }
        }
        Ok(None)
    }

    /// Puts back each of the setter's digits with which the puzzle still has one solution and meets the target.
    pub(crate) fn with_own_digits(
        &self,
        mut puzzle: Grid,
        target: Target,
        budget: &Budget,
    ) -> Result<Grid, Interrupted> {
        let brief = budget.with_steps(STEPS_FOR_A_SEARCH);
        for cell in clues(&self.grid).filter(|_| self.has_own_digits) {
            let restored = puzzle.with(cell, self.grid.cells()[cell]);
            if restored != puzzle
                && solver::count(&restored, 2, &brief) == Ok(1)
                && target.is_met_by(&restored, budget)?
            {
                puzzle = restored;
            }
        }
        budget.check().map(|()| puzzle)
    }
}
