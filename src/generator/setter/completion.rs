//! Clues that give a grid with several solutions just one. They may be those of any of its solutions.

use model::{Budget, Digits, Grid, Interrupted};

use super::candidates::true_candidates;
use super::cover::{Cover, CoverSearch, GaveUp};
use super::rounds::brief;
use crate::symmetry::Symmetry;

/// The most solutions that are compared: for a menu, for a proof, and for each try at a better answer.
const MOST_LISTED: usize = 300;
const MOST_FOR_PROOF: usize = 5_000;
const MOST_FOR_A_TRY: usize = 500;
const TRIES: usize = 8;
/// If more clues than this are the best so far, one alone is hardly worth looking for.
const MOST_BEFORE_TRYING_EACH: usize = 5;
/// In comparisons of two solutions.
const WORK_FOR_PROOF: usize = 300_000_000;
const WORK_FOR_A_TRY: usize = 10_000_000;

/// Blanks that get their clues together.
type Orbit = Vec<usize>;

pub struct Completion {
    pub grid: Grid,
    /// Whether it is proved that fewer places would not do.
    pub is_fewest: bool,
}

/// Each blank by itself.
pub fn single_places(grid: &Grid) -> Vec<Orbit> {
    grid.blanks().map(|cell| vec![cell]).collect()
}

fn filled<'a>(grid: &Grid, solution: &Grid, places: impl IntoIterator<Item = &'a Orbit>) -> Grid {
    let mut fuller = grid.clone();
    places.into_iter().flatten().for_each(|&cell| fuller.set(cell, solution.cells()[cell]));
    fuller
}

/// `None` if there are more than `most`.
fn all_solutions(grid: &Grid, most: usize, budget: &Budget) -> Result<Option<Vec<Grid>>, Interrupted> {
    Ok(Some(solver::solutions(grid, most + 1, budget)?).filter(|all| all.len() <= most))
}

/// Up to `most` ways to do it with one place. This is quick, and finds none in a grid with many solutions. A clue
/// whose half-turn image is there already comes first.
pub fn by_one_place(
    grid: &Grid,
    places: &[Orbit],
    most: usize,
    budget: &Budget,
) -> Result<Vec<Grid>, Interrupted> {
    let solutions = all_solutions(grid, MOST_LISTED, budget)?.unwrap_or_default();
    let mut places: Vec<_> = places.iter().collect();
    places.sort_by_key(|place| grid.cells()[Symmetry::Rotate180.image(grid.grid_shape(), place[0])] == 0);
    let ways = |place: &Orbit| {
        let mut all: Vec<_> = solutions.iter().map(|solution| filled(grid, solution, [place])).collect();
        all.sort_by(|a, b| a.cells().cmp(b.cells()));
        let alike = all.chunk_by(|a, b| a.cells() == b.cells());
        alike.filter(|alike| alike.len() == 1).map(|alone| alone[0].clone()).collect::<Vec<_>>()
    };
    Ok(places.into_iter().flat_map(ways).take(most).collect())
}

/// With as few of the places as can be found. `None` if the grid has no solution.
pub fn completion(grid: &Grid, places: &[Orbit], budget: &Budget) -> Result<Option<Completion>, Interrupted> {
    let Some(solution) = solver::first_solution(grid, budget)? else { return Ok(None) };
    let mut best = Best { grid, places, solution, chosen: (0..places.len()).collect(), at_least: 0 };
    best.thin(budget);
    // An answer is at hand from here on, so only a cancellation counts as a failure.
    let _ = best.improve(budget);
    if budget.is_cancelled() {
        return Err(Interrupted::Cancelled);
    }
    Ok(Some(Completion { grid: best.with(&best.chosen), is_fewest: best.is_fewest() }))
}

/// The chosen places always leave just the solution.
struct Best<'a> {
    grid: &'a Grid,
    places: &'a [Orbit],
    solution: Grid,
    chosen: Vec<usize>,
    /// So many places are proved to be needed.
    at_least: usize,
}

impl Best<'_> {
    fn with(&self, chosen: &[usize]) -> Grid {
        filled(self.grid, &self.solution, chosen.iter().map(|&index| &self.places[index]))
    }

    fn is_fewest(&self) -> bool {
        self.chosen.len() <= self.at_least
    }

    /// Drops each place that a brief search shows to be spare.
    fn thin(&mut self, budget: &Budget) {
        let budget = brief(self.grid.grid_shape(), budget);
        for index in self.chosen.clone() {
            let others: Vec<_> = self.chosen.iter().copied().filter(|&other| other != index).collect();
            let thinner = self.with(&others);
            let is_decided = |&cell: &usize| {
                let own = Digits::only(self.solution.cells()[cell]);
                budget.check().is_ok() && solver::solution_avoiding(&thinner, cell, own, &budget) == Ok(None)
            };
            if self.places[index].iter().all(is_decided) {
                self.chosen = others;
            }
        }
    }

    fn improve(&mut self, budget: &Budget) -> Result<(), Interrupted> {
        self.at_least = usize::from(solver::count(self.grid, 2, budget)? > 1);
        if self.is_fewest() {
            return Ok(());
        } else if let Some(all) = all_solutions(self.grid, MOST_FOR_PROOF, budget)? {
            let _ = self.choose_among(&all, Vec::new(), WORK_FOR_PROOF, budget);
        }
        let mut failures = 0;
        while failures < TRIES.min(self.chosen.len()) && !self.is_fewest() {
            let before = self.chosen.len();
            self.choose_some_again(budget)?;
            failures = if self.chosen.len() < before { 0 } else { failures + 1 };
        }
        let is_open = self.at_least == 1 && (2..=MOST_BEFORE_TRYING_EACH).contains(&self.chosen.len());
        if is_open && self.places.iter().all(|place| place.len() == 1) {
            self.try_each_clue(budget)
        } else {
            Ok(())
        }
    }

    /// `all` are the solutions that the `fixed` places leave. `Ok` if no better choice of the others is left.
    fn choose_among(
        &mut self,
        all: &[Grid],
        fixed: Vec<usize>,
        work: usize,
        budget: &Budget,
    ) -> Result<(), GaveUp> {
        let mut search = CoverSearch::new(all, self.places, work)?;
        for most in 0..self.chosen.len() - fixed.len() {
            if let Some(Cover { solution, places }) = search.cover_within(most, || budget.check().is_ok())? {
                (self.solution, self.chosen) = (all[solution].clone(), [fixed, places].concat());
                break;
            } else if fixed.is_empty() {
                self.at_least = self.at_least.max(most + 1);
            }
        }
        Ok(())
    }

    /// Takes out the first places, as far as that leaves few solutions, and looks for fewer in their stead.
    fn choose_some_again(&mut self, budget: &Budget) -> Result<(), Interrupted> {
        let (mut fixed, mut all, brief) =
            (self.chosen.clone(), Vec::new(), brief(self.grid.grid_shape(), budget));
        self.chosen.rotate_left(1);
        while let Some(rest) = fixed.get(1..)
            && let Ok(Some(more)) = all_solutions(&self.with(rest), MOST_FOR_A_TRY, &brief)
        {
            (fixed, all) = (rest.to_vec(), more);
        }
        let before = self.chosen.len();
        if !all.is_empty() {
            let _ = self.choose_among(&all, fixed, WORK_FOR_A_TRY, budget);
        }
        if self.chosen.len() < before {
            self.thin(budget);
        }
        budget.check()
    }

    /// One clue may leave one of very many solutions.
    fn try_each_clue(&mut self, budget: &Budget) -> Result<(), Interrupted> {
        let candidates = true_candidates(self.grid, budget).values;
        for (index, place) in self.places.iter().enumerate() {
            for value in candidates[place[0]].iter() {
                if let [only] = &*solver::solutions(&self.grid.with(place[0], value), 2, budget)? {
                    (self.solution, self.chosen) = (only.clone(), vec![index]);
                    return Ok(());
                }
            }
        }
        self.at_least = 2;
        Ok(())
    }
}
