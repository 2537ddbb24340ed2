//! Makes many classic 9x9 puzzles at once, with each one's next removal tested in a lane of the 9x9 engine.

use std::sync::LazyLock;

use model::rules::Rules;
use model::{Budget, ClassicCells, Digits, Grid, Interrupted, Shape};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use solver::{Answer, Task, Work};

/// The classic rules in arrays of a fixed size, over which the compiler unrolls the loops.
struct Houses {
    of_cell: [[usize; 3]; 81],
    cells: [[usize; 9]; 27],
}

static HOUSES: LazyLock<Houses> = LazyLock::new(|| {
    let rules = Rules::classic(Shape::CLASSIC);
    Houses {
        of_cell: std::array::from_fn(|cell| std::array::from_fn(|at| rules.houses_of(cell)[at])),
        cells: std::array::from_fn(|house| std::array::from_fn(|at| rules.houses[house].cells[at])),
    }
});

/// A puzzle on its way from a full grid to a minimal one.
struct Dig {
    /// Until the grid is full, the three boxes that it grows from.
    cells: ClassicCells,
    solution: Option<ClassicCells>,
    /// The values in each house, as bits.
    placed: [u16; 27],
    /// The orbits still to be tried, last first, and how many cells of the last are cleared.
    orbits: Vec<usize>,
    cleared: usize,
}

struct Digging<'a> {
    orbits: &'a [Vec<usize>],
    houses: &'static Houses,
    budget: &'a Budget,
    digs: Vec<Dig>,
    /// The digs that wait for a lane.
    waiting: Vec<usize>,
}

/// Each puzzle depends on its seed alone.
pub(crate) fn generate(
    seeds: &[u64],
    orbits: &[Vec<usize>],
    budget: &Budget,
) -> Result<Vec<Grid>, Interrupted> {
    let digs = seeds.iter().map(|&seed| Dig::new(seed, orbits.len())).collect();
    let (houses, waiting) = (&*HOUSES, (0..seeds.len()).collect());
    let mut digging = Digging { orbits, houses, budget, digs, waiting };
    solver::run_tasks(&mut digging, &mut budget.meter())?;
    Ok(digging.digs.iter().map(|dig| Grid::classic(&dig.cells)).collect())
}

impl Dig {
    /// The boxes on the diagonal do not see one another, and any filling of them can be completed.
    fn new(seed: u64, orbit_count: usize) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let (mut cells, mut values) = ([0; 81], [1, 2, 3, 4, 5, 6, 7, 8, 9]);
        for corner in [0, 30, 60] {
            values.shuffle(&mut rng);
            (0..9).for_each(|place| cells[corner + place / 3 * 9 + place % 3] = values[place]);
        }
        let mut orbits: Vec<_> = (0..orbit_count).collect();
        orbits.shuffle(&mut rng);
        Self { cells, solution: None, placed: [0x1ff; 27], orbits, cleared: 0 }
    }

    fn bit(&self, cell: usize) -> u16 {
        self.solution.as_ref().map_or(0, |solution| 1 << (solution[cell] - 1))
    }

    /// Clears a clue, or puts it back.
    fn toggle(&mut self, cell: usize, houses: &Houses) {
        let bit = self.bit(cell);
        self.cells[cell] ^= bit.trailing_zeros() as u8 + 1;
        houses.of_cell[cell].iter().for_each(|&house| self.placed[house] ^= bit);
    }

    /// Whether the clues make a cleared cell a naked or a hidden single, which needs no search.
    fn is_single(&self, cell: usize, houses: &Houses) -> bool {
        let seen =
            |cell: usize| houses.of_cell[cell].iter().fold(0, |seen, &house| seen | self.placed[house]);
        let bit = self.bit(cell);
        let is_closed = |&other: &usize| other == cell || self.cells[other] != 0 || seen(other) & bit != 0;
        seen(cell) | bit == 0x1ff
            || houses.of_cell[cell].iter().any(|&house| houses.cells[house].iter().all(is_closed))
    }

    /// Clears cells until one needs a search, and tells whether one does.
    fn advance(&mut self, orbits: &[Vec<usize>], houses: &Houses) -> bool {
        while let Some(&orbit) = self.orbits.last() {
            let Some(&cell) = orbits[orbit].get(self.cleared) else {
                (_, self.cleared) = (self.orbits.pop(), 0);
                continue;
            };
            self.toggle(cell, houses);
            self.cleared += 1;
            if !self.is_single(cell, houses) {
                return true;
            }
        }
        false
    }

    fn cleared_cells<'a>(&self, orbits: &'a [Vec<usize>]) -> &'a [usize] {
        self.orbits.last().map_or(&[], |&orbit| &orbits[orbit][..self.cleared])
    }
}

impl Work for Digging<'_> {
    /// Any new solution differs in the cell that has just been cleared.
    fn next_task(&mut self) -> Option<Task<'_>> {
        let id = self.waiting.pop()?;
        let dig = &self.digs[id];
        let excluded = dig.cleared_cells(self.orbits).last().map_or((0, 0), |&cell| (cell, dig.bit(cell)));
        Some(Task { id, cells: &dig.cells, excluded, limit: 1, keeps_order: dig.solution.is_none() })
    }

    fn answer(&mut self, id: usize, answer: &Answer) -> Result<(), Interrupted> {
        let dig = &mut self.digs[id];
        let cleared = dig.cleared_cells(self.orbits);
        let mut found = (answer.count > 0).then_some(answer.first);
        if answer.gave_up {
            let (cell, avoided) =
                cleared.last().zip(dig.solution).map_or((0, 0), |(&cell, solution)| (cell, solution[cell]));
            let solution = solver::solution_avoiding(
                &Grid::classic(&dig.cells),
                cell,
                Digits::only(avoided),
                self.budget,
            )?;
            found = solution.as_ref().and_then(Grid::as_classic).copied();
        }
        match (dig.solution, found) {
            (None, full) => {
                (dig.cells, dig.solution) = (full.expect("diagonal boxes can be completed"), full)
            }
            (Some(_), Some(_)) => {
                cleared.iter().for_each(|&cell| dig.toggle(cell, self.houses));
                (_, dig.cleared) = (dig.orbits.pop(), 0);
            }
            (Some(_), None) => {}
        }
        if dig.advance(self.orbits, self.houses) {
            self.waiting.push(id);
        }
        Ok(())
    }
}
