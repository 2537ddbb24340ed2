//! Improves a puzzle by small changes. Of all that it has met, it goes on from the one nearest to the target.

pub(crate) mod estimates;
pub(crate) mod uniqueness;

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap, HashSet};

use model::{Budget, Grid, Interrupted};
use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand_chacha::ChaCha8Rng;
use solver::{Verdict, Wanted};

use self::estimates::AfterSingles;
use crate::classic::digging::{steps_for_each_proof, without_clues};
use crate::request::target::Target;
use crate::setter::clues::clues;
use crate::symmetry::Symmetry;
use crate::variant::draft::STEPS_FOR_A_SEARCH;

/// What a puzzle costs in the queue, beside one for each clue: for each point of its distance, and for each turn.
const COST_OF_DISTANCE: usize = 8;
const COST_OF_A_TURN: usize = 4;
const CHANGES_IN_A_TURN: usize = 64;
/// Without getting nearer. Another start is then the better bet.
const MOST_IDLE_TURNS: usize = 300;

/// What a change may touch.
#[derive(Clone, Copy)]
pub(crate) enum Freedom {
    Digits,
    /// Also which cells are clues.
    Places(Symmetry),
}

pub(crate) struct Climb<'a> {
    pub target: Target,
    pub freedom: Freedom,
    pub rng: &'a mut ChaCha8Rng,
    pub budget: &'a Budget,
}

impl Climb<'_> {
    /// Begins at a puzzle with one solution. `None` if it stops getting nearer.
    pub fn from(&mut self, start: Grid) -> Result<Option<Grid>, Interrupted> {
        let mut nearest = self.target.distance(&start, self.budget)?;
        if nearest == 0 {
            return Ok(Some(start));
        }
        let cost = |puzzle: &Grid, distance: usize| COST_OF_DISTANCE * distance + puzzle.clue_count();
        // Among equals the newest comes first, so that the search wanders.
        let mut queue = BinaryHeap::from([(Reverse(cost(&start, nearest)), 0)]);
        let (mut seen, mut met, mut idle) = (HashSet::from([start.clone()]), vec![start], 0);
        let mut known = HashMap::new();
        while let Some((Reverse(own_cost), index)) = queue.pop().filter(|_| idle < MOST_IDLE_TURNS) {
            idle += 1;
            queue.push((Reverse(own_cost + COST_OF_A_TURN), index));
            for puzzle in self.neighbours(&met[index], &mut seen)? {
                let distance = self.distance(&puzzle, &mut known)?;
                if distance == 0 {
                    return self.thinned(puzzle).map(Some);
                } else if distance < nearest {
                    (nearest, idle) = (distance, 0);
                }
                queue.push((Reverse(cost(&puzzle, distance)), met.len()));
                met.push(puzzle);
            }
        }
        Ok(None)
    }

    /// Puzzles that singles take to the same position are as far off as each other, and most changes make such a one.
    fn distance(
        &self,
        puzzle: &Grid,
        known: &mut HashMap<AfterSingles, usize>,
    ) -> Result<usize, Interrupted> {
        let after_singles = AfterSingles::of(puzzle).filter(|after_singles| after_singles.size() > 0);
        if let Some(&distance) = after_singles.as_ref().and_then(|after_singles| known.get(after_singles)) {
            return Ok(distance);
        }
        let distance = self.target.distance(puzzle, self.budget)?;
        known.extend(after_singles.map(|after_singles| (after_singles, distance)));
        Ok(distance)
    }

    /// A puzzle whose one solution takes longer to prove would take far longer to rate.
    fn brief(&self, puzzle: &Grid) -> Budget {
        self.budget.with_steps(steps_for_each_proof(puzzle.grid_shape()).clamp(100, STEPS_FOR_A_SEARCH))
    }

    /// Some new puzzles with one solution, each a small change away.
    fn neighbours(&mut self, puzzle: &Grid, seen: &mut HashSet<Grid>) -> Result<Vec<Grid>, Interrupted> {
        let Some(solution) = solver::first_solution(puzzle, self.budget)? else { return Ok(Vec::new()) };
        let given: Vec<_> = clues(puzzle).collect();
        let mut changed: Vec<_> =
            (0..CHANGES_IN_A_TURN).filter_map(|_| self.changed(puzzle, &given, &solution)).collect();
        changed.retain(|other| !seen.contains(other));
        let brief = self.brief(puzzle);
        let verdicts = solver::solve_each(&Vec::from_iter(&changed), Wanted::Count, &|| brief.clone());
        self.budget.check()?;
        let unique = changed
            .into_iter()
            .zip(verdicts)
            .filter(|(_, verdict)| matches!(verdict, Ok(Verdict::Unique(_))));
        Ok(unique.map(|(other, _)| other).filter(|other| seen.insert(other.clone())).collect())
    }

    fn changed(&mut self, puzzle: &Grid, given: &[usize], solution: &Grid) -> Option<Grid> {
        let (mut changed, rng) = (puzzle.clone(), &mut *self.rng);
        let mut redrawn = Vec::new();
        match self.freedom {
            Freedom::Places(symmetry) if rng.random_ratio(1, 2) => {
                let orbit = |cell: Option<usize>| {
                    cell.into_iter().flat_map(|cell| symmetry.orbit(puzzle.grid_shape(), cell))
                };
                // Most added clues leave one solution and most other changes do not, so those get fewer tries.
                let kind = rng.random_range(0..16_u32);
                if kind > 0 {
                    orbit(given.choose(rng).copied()).for_each(|cell| changed.set(cell, 0));
                }
                if kind < 8 {
                    orbit(puzzle.blanks().choose(rng))
                        .for_each(|cell| changed.set(cell, solution.cells()[cell]));
                } else if kind < 13 {
                    redrawn.extend(orbit(puzzle.blanks().choose(rng)));
                }
            }
            _ => {
                let count = rng.random_range(1..=2_u32) as usize;
                redrawn.extend(given.choose_multiple(rng, count));
            }
        }
        redrawn.iter().for_each(|&cell| changed.set(cell, 0));
        for cell in redrawn {
            let others = changed.candidates(cell).iter().filter(|&value| value != puzzle.cells()[cell]);
            changed.set(cell, others.choose(rng)?);
        }
        Some(changed)
    }

    /// Without the clues that neither its one solution nor the target needs.
    fn thinned(&self, mut puzzle: Grid) -> Result<Grid, Interrupted> {
        let Freedom::Places(symmetry) = self.freedom else { return Ok(puzzle) };
        for orbit in symmetry.orbits(puzzle.grid_shape()) {
            if puzzle.cells()[orbit[0]] == 0 {
                continue;
            }
            let thinner = without_clues(&puzzle, &orbit, &self.brief(&puzzle));
            if let Some(thinner) = thinner.or_else(|_| self.budget.check().map(|()| None))?
                && self.target.is_met_by(&thinner, self.budget)?
            {
                puzzle = thinner;
            }
        }
        Ok(puzzle)
    }
}
