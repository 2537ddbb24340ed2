//! The candidates of every cell, and what follows from them without guessing.

use model::rules::{Rules, Topology};
use model::{Digits, Grid, MAX_SIZE};

/// The index of a house that can no longer be completed.
pub(super) struct DeadEnd(pub usize);

#[derive(Clone)]
pub(super) struct Branch<'a> {
    topology: &'a Topology,
    pub candidates: Vec<Digits>,
    /// A bit for each house with a cell that changed since the house was last examined.
    unsettled: u128,
}

impl<'a> Branch<'a> {
    pub fn new(grid: &'a Grid) -> Self {
        let topology: &Topology = grid.rules();
        let candidates = grid
            .all_candidates()
            .into_iter()
            .zip(grid.cells())
            .map(|(open, &value)| open | Digits::only(value));
        Self { topology, candidates: candidates.collect(), unsettled: (1 << topology.houses.len()) - 1 }
    }

    /// The values of the cells that have one candidate.
    pub fn to_grid(&self, rules: &Rules) -> Grid {
        let value = |digits: Digits| digits.lowest().filter(|_| !digits.has_several()).unwrap_or(0);
        Grid::from_fn(rules, |cell| value(self.candidates[cell]))
    }

    pub fn remove(&mut self, cell: usize, digits: Digits) {
        if self.candidates[cell].meets(digits) {
            self.candidates[cell] = self.candidates[cell] - digits;
            for house in self.topology.houses_of(cell) {
                self.unsettled |= 1 << house;
            }
        }
    }

    pub fn keep(&mut self, cell: usize, digits: Digits) {
        self.remove(cell, self.candidates[cell] - digits);
    }

    /// Applies singles and locked candidates until nothing more follows.
    pub fn propagate(&mut self) -> Result<(), DeadEnd> {
        while self.unsettled != 0 {
            while self.unsettled != 0 {
                let house = self.unsettled.trailing_zeros() as usize;
                self.unsettled &= self.unsettled - 1;
                self.apply_singles(house)?;
            }
            self.topology.groups.iter().for_each(|group| self.rule_out_repeats(&group.cells));
            if let Some(boxes) = self.topology.full_boxes() {
                let (size, [height, width]) = (boxes.size(), boxes.sides());
                self.apply_locked_candidates(height, width, |row, column| row * size + column);
                self.apply_locked_candidates(width, height, |column, row| row * size + column);
            }
        }
        Ok(())
    }

    fn apply_singles(&mut self, house: usize) -> Result<(), DeadEnd> {
        let cells = &self.topology.houses[house].cells;
        let mut tally = Tally::default();
        let (mut placed, mut placed_count) = (Digits::NONE, 0);
        for &cell in cells {
            let digits = self.candidates[cell];
            tally.add(digits);
            placed |= if digits.has_several() { Digits::NONE } else { digits };
            placed_count += usize::from(!digits.has_several());
        }
        // An empty cell or a repeated value leaves fewer values than cells.
        if placed.len() != placed_count || tally.once != Digits::up_to(cells.len()) {
            return Err(DeadEnd(house));
        }
        let hidden = tally.exactly_once() - placed;
        if hidden.is_empty() && !placed.meets(tally.twice) {
            return Ok(());
        }
        for &cell in cells {
            let digits = self.candidates[cell];
            if (digits & hidden).has_several() {
                return Err(DeadEnd(house));
            } else if digits.has_several() {
                self.remove(cell, if digits.meets(hidden) { digits - hidden } else { placed });
            }
        }
        Ok(())
    }

    /// A repeat leaves a cell without candidates, which its houses then find.
    fn rule_out_repeats(&mut self, cells: &[usize]) {
        for &cell in cells {
            let digits = self.candidates[cell];
            if !digits.has_several() {
                cells.iter().filter(|&&other| other != cell).for_each(|&other| self.remove(other, digits));
            }
        }
    }

    /// Pointing and claiming along one direction, in bands of `lines` lines that each cross `lines` boxes.
    fn apply_locked_candidates(&mut self, lines: usize, run: usize, cell_at: impl Fn(usize, usize) -> usize) {
        const MOST: usize = MAX_SIZE / 2;
        let mut crossings = [Digits::NONE; MOST * MOST];
        for first_line in (0..run).map(|band| band * lines) {
            let cell_at = &cell_at;
            let crossing = |line, boxed| (0..run).map(move |at| cell_at(first_line + line, boxed * run + at));
            let (mut in_line, mut in_box) = ([Tally::default(); MOST], [Tally::default(); MOST]);
            for line in 0..lines {
                for boxed in 0..lines {
                    let digits =
                        crossing(line, boxed).fold(Digits::NONE, |all, cell| all | self.candidates[cell]);
                    crossings[line * lines + boxed] = digits;
                    in_line[line].add(digits);
                    in_box[boxed].add(digits);
                }
            }
            for line in 0..lines {
                for boxed in 0..lines {
                    let digits = crossings[line * lines + boxed];
                    let pointing = digits & in_box[boxed].exactly_once() & in_line[line].twice;
                    let claiming = digits & in_line[line].exactly_once() & in_box[boxed].twice;
                    if (pointing | claiming).is_empty() {
                        continue;
                    }
                    for other in (0..lines).filter(|&other| other != boxed) {
                        crossing(line, other).for_each(|cell| self.remove(cell, pointing));
                    }
                    for other in (0..lines).filter(|&other| other != line) {
                        crossing(other, boxed).for_each(|cell| self.remove(cell, claiming));
                    }
                }
            }
        }
    }
}

/// Which digits have been added at least once, and at least twice.
#[derive(Clone, Copy, Default)]
struct Tally {
    once: Digits,
    twice: Digits,
}

impl Tally {
    fn add(&mut self, digits: Digits) {
        self.twice |= self.once & digits;
        self.once |= digits;
    }

    fn exactly_once(self) -> Digits {
        self.once - self.twice
    }
}
