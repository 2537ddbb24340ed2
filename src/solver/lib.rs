//! The one solver that diagnostics, actions, commands and the generator share.
//!
//! A 9x9 under the classic rules goes to the vector engine in [`nine`], and [`engine`] picks one for any other.

mod bands;
mod batch;
mod bits;
mod classic;
mod engine;
mod guess;
mod learning;
mod nine;
mod obstacle;
mod pigeonhole;
pub mod plain;
mod portfolio;
mod singles;
#[cfg(test)]
mod tests;
mod variant;
mod verdict;

use model::{Budget, ClassicCells, Digits, Grid, Interrupted};

pub use self::batch::{Solved, Wanted, solve_all};
use self::engine::Engine;
pub use self::nine::{Answer, Task, Work, run as run_tasks};
pub use self::obstacle::{Obstacle, blocked_after_singles, visible_obstacle};
pub use self::verdict::Verdict;

/// Solves a grid, and finds out whether the solution is the only one.
pub fn solve(grid: &Grid, budget: &Budget) -> Result<Verdict, Interrupted> {
    verdict(grid, Wanted::Verdict, budget)
}

pub fn verdict(grid: &Grid, wanted: Wanted, budget: &Budget) -> Result<Verdict, Interrupted> {
    if let Some(cells) = grid.as_classic() {
        return Ok(solve_all(&[*cells], wanted, budget)?[0].verdict());
    }
    let mut search = Engine::new(grid, None, budget)?;
    match wanted {
        Wanted::FirstSolution => Ok(search.next_solution()?.map_or(Verdict::None, Verdict::Unique)),
        _ => Verdict::from_search(|| search.next_solution()),
    }
}

/// The verdict on each grid, under a budget of its own. Classic 9x9 grids are first tried all together, as one
/// batch under one budget.
pub fn solve_each(
    grids: &[&Grid],
    wanted: Wanted,
    budget: &dyn Fn() -> Budget,
) -> Vec<Result<Verdict, Interrupted>> {
    let classics: Vec<ClassicCells> = grids.iter().filter_map(|grid| grid.as_classic().copied()).collect();
    let mut together = solve_all(&classics, wanted, &budget()).unwrap_or_default().into_iter();
    let one = |grid: &&Grid| match grid.as_classic().and_then(|_| together.next()) {
        Some(solved) => Ok(solved.verdict()),
        None => verdict(grid, wanted, &budget()),
    };
    grids.iter().map(one).collect()
}

/// Counts the solutions of a grid, and stops at `limit`.
pub fn count(grid: &Grid, limit: u64, budget: &Budget) -> Result<u64, Interrupted> {
    if let Some(answer) = nine::ask(grid, (0, 0), limit, budget)? {
        return Ok(answer.count.min(limit));
    }
    let mut search = Engine::new(grid, None, budget)?;
    let mut found = 0;
    while found < limit && search.next_solution()?.is_some() {
        found += 1;
    }
    Ok(found)
}

/// Up to `limit` solutions, in a fixed order.
pub fn solutions(grid: &Grid, limit: usize, budget: &Budget) -> Result<Vec<Grid>, Interrupted> {
    let mut search = Engine::new(grid, None, budget)?;
    std::iter::from_fn(|| search.next_solution().transpose()).take(limit).collect()
}

/// The solution that [`solve`] gives, without looking for a second.
pub fn first_solution(grid: &Grid, budget: &Budget) -> Result<Option<Grid>, Interrupted> {
    Ok(verdict(grid, Wanted::FirstSolution, budget)?.solution().cloned())
}

/// The first solution met when values are tried in the random order that `seed` gives.
pub fn random_solution(grid: &Grid, seed: u64, budget: &Budget) -> Result<Option<Grid>, Interrupted> {
    Engine::new(grid, Some(seed), budget)?.next_solution()
}

/// A solution that has none of `digits` in `cell`.
pub fn solution_avoiding(
    grid: &Grid,
    cell: usize,
    digits: Digits,
    budget: &Budget,
) -> Result<Option<Grid>, Interrupted> {
    if let Some(answer) = nine::ask(grid, (cell, digits.bits() as u16), 1, budget)? {
        return Ok((answer.count > 0).then(|| Grid::classic(&answer.first)));
    }
    Engine::excluding(grid, (cell, digits), None, budget)?.next_solution()
}

/// The values that `cell` has in at least one solution.
pub fn true_candidates(grid: &Grid, cell: usize, budget: &Budget) -> Result<Digits, Interrupted> {
    let mut found = Digits::NONE;
    while let Some(solution) = solution_avoiding(grid, cell, found, budget)? {
        found |= Digits::only(solution.cells()[cell]);
    }
    Ok(found)
}
