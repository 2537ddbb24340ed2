//! Changes the digits of a grid's clues, one or two at a time, until it has one solution.

use model::{Budget, Grid, Interrupted};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;

use super::estimates::AfterSingles;
use crate::setter::clues::clues;
use crate::variant::draft::STEPS_FOR_A_SEARCH;

/// So many solutions are quick to count.
const FEW: u64 = 200;
/// Once the candidates cannot be made fewer, counting goes on from as many as this.
const MOST_COUNTED: u64 = 20_000;
/// For each clue, the changes without progress after which a stage ends.
const PATIENCE_WITH_AFTER_SINGLES: usize = 100;
const PATIENCE_WITH_COUNTS: usize = 1000;

struct Narrowing<'a> {
    /// It always has a solution.
    grid: Grid,
    clues: Vec<usize>,
    rng: &'a mut ChaCha8Rng,
    budget: &'a Budget,
}

/// For a grid that has a solution. `None` if this try came to nothing.
pub(crate) fn to_one_solution(
    grid: Grid,
    rng: &mut ChaCha8Rng,
    budget: &Budget,
) -> Result<Option<Grid>, Interrupted> {
    let mut narrowing = Narrowing { clues: clues(&grid).collect(), grid, rng, budget };
    let Some(count) = narrowing.until_countable()? else { return Ok(None) };
    Ok(narrowing.until_unique(count)?.then_some(narrowing.grid))
}

impl Narrowing<'_> {
    /// `None` if there are none, or `limit`, or they are slow to find.
    fn count_below(&self, grid: &Grid, limit: u64) -> Result<Option<u64>, Interrupted> {
        Ok(self.count(grid, limit)?.filter(|count| (1..limit).contains(count)))
    }

    fn count(&self, grid: &Grid, limit: u64) -> Result<Option<u64>, Interrupted> {
        let brief = self.budget.with_steps(STEPS_FOR_A_SEARCH + 4 * limit);
        solver::count(grid, limit, &brief).map(Some).or_else(|_| self.budget.check().map(|()| None))
    }

    fn changed(&mut self) -> Option<Grid> {
        let count = if self.rng.random_ratio(1, 2) { 2 } else { 1 };
        let cells: Vec<_> = self.clues.choose_multiple(self.rng, count).copied().collect();
        let mut changed = self.grid.clone();
        cells.iter().for_each(|&cell| changed.set(cell, 0));
        for cell in cells {
            let others = changed.candidates(cell).iter().filter(|&value| value != self.grid.cells()[cell]);
            changed.set(cell, others.choose(self.rng)?);
        }
        Some(changed)
    }

    /// 0 half of the time, 1 a quarter of it, and so on. A search that never takes a step back gets stuck.
    fn leeway(&mut self) -> u32 {
        self.rng.random::<u32>().trailing_zeros()
    }

    /// Goes by the candidates that singles leave, and gives the number of solutions once that is small.
    fn until_countable(&mut self) -> Result<Option<u64>, Interrupted> {
        if let Some(count) = self.count_below(&self.grid, FEW)? {
            return Ok(Some(count));
        }
        let mut own = AfterSingles::of(&self.grid).map_or(0, |after_singles| after_singles.size());
        let (mut least, mut idle) = (own, 0);
        while idle < PATIENCE_WITH_AFTER_SINGLES * self.clues.len() {
            idle += 1;
            self.budget.check()?;
            let Some(changed) = self.changed() else { continue };
            let most = own + self.leeway() as usize;
            let Some(left) = AfterSingles::of(&changed)
                .map(|after_singles| after_singles.size())
                .filter(|&left| left <= most)
            else {
                continue;
            };
            let limit = if left < least { FEW } else { 1 };
            let Some(count @ 1..) = self.count(&changed, limit)? else { continue };
            (self.grid, own) = (changed, left);
            if count < limit {
                return Ok(Some(count));
            } else if left < least {
                (least, idle) = (left, 0);
            }
        }
        self.count_below(&self.grid, MOST_COUNTED)
    }

    fn until_unique(&mut self, mut own: u64) -> Result<bool, Interrupted> {
        let (mut least, mut idle) = (own, 0);
        while own > 1 && idle < PATIENCE_WITH_COUNTS * self.clues.len() {
            idle += 1;
            self.budget.check()?;
            let Some(changed) = self.changed() else { continue };
            // Each degree of leeway allows a quarter more, reckoned in sixteenths.
            let most = (0..self.leeway()).fold(own * 16, |most, _| most + most / 4) / 16;
            let Some(count) = self.count_below(&changed, most + 1)? else { continue };
            (self.grid, own) = (changed, count);
            if count < least {
                (least, idle) = (count, 0);
            }
        }
        Ok(own == 1)
    }
}
