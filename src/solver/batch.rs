//! Verdicts on many 9x9 grids at once.

use fearless_simd::Level;
use model::{Budget, ClassicCells, Grid, Interrupted};

use crate::engine::Engine;
use crate::nine::{Answer, Task, Work};
use crate::{Verdict, nine};

/// A [`Verdict`] that needs no allocation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solved {
    /// 0, 1, or 2 for several.
    pub count: u8,
    pub solution: ClassicCells,
}

impl Solved {
    const NONE: Self = Self { count: 0, solution: [0; 81] };

    pub fn verdict(&self) -> Verdict {
        match self.count {
            0 => Verdict::None,
            1 => Verdict::Unique(Grid::classic(&self.solution)),
            _ => Verdict::Several(Grid::classic(&self.solution)),
        }
    }
}

/// How much of a verdict is wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Verdict,
    /// The solution that a verdict has, which passes for unique.
    FirstSolution,
    /// The count alone, with any solution.
    Count,
}

struct Batch<'a> {
    grids: &'a [ClassicCells],
    wanted: Wanted,
    budget: &'a Budget,
    begun: usize,
    /// Grids with several solutions, whose first in order is still to be found.
    to_order: Vec<usize>,
    solved: Vec<Solved>,
}

/// One budget covers them all.
pub fn solve_all(
    grids: &[ClassicCells],
    wanted: Wanted,
    budget: &Budget,
) -> Result<Vec<Solved>, Interrupted> {
    solve_all_at(Level::new(), grids, wanted, budget)
}

pub(crate) fn solve_all_at(
    level: Level,
    grids: &[ClassicCells],
    wanted: Wanted,
    budget: &Budget,
) -> Result<Vec<Solved>, Interrupted> {
    let solved = vec![Solved::NONE; grids.len()];
    let mut batch = Batch { grids, wanted, budget, begun: 0, to_order: Vec::new(), solved };
    nine::run_at(level, &mut batch, &mut budget.meter())?;
    Ok(batch.solved)
}

impl Work for Batch<'_> {
    fn next_task(&mut self) -> Option<Task<'_>> {
        let task = |id, limit| {
            Some(Task { id, cells: self.grids.get(id)?, excluded: (0, 0), limit, keeps_order: limit == 1 })
        };
        if let Some(id) = self.to_order.pop() {
            return task(id, 1);
        }
        self.begun += 1;
        task(self.begun - 1, if self.wanted == Wanted::FirstSolution { 1 } else { 2 })
    }

    fn answer(&mut self, id: usize, answer: &Answer) -> Result<(), Interrupted> {
        let is_for_order = self.solved[id].count > 0 || self.wanted == Wanted::FirstSolution;
        let mut found = Solved { count: answer.count as u8, solution: answer.first };
        if answer.gave_up {
            let grid = Grid::classic(&self.grids[id]);
            let mut search = Engine::new(&grid, None, self.budget)?;
            found = Solved::NONE;
            if let Some(first) = search.next_solution()?.as_ref().and_then(Grid::as_classic) {
                let has_more = !is_for_order && search.next_solution()?.is_some();
                found = Solved { count: 1 + u8::from(has_more), solution: *first };
            }
        }
        if found.count > 1 && self.wanted == Wanted::Verdict && (answer.gave_up || !answer.is_in_order) {
            self.to_order.push(id);
        }
        self.solved[id] = Solved { count: found.count.max(self.solved[id].count), ..found };
        Ok(())
    }
}
