//! What singles leave open in a grid: quick measures, where counting solutions or rating would take too long.

use model::rules::Rules;
use model::{Digits, Grid};

/// A sample of the candidates is enough to tell that many in a hundred fail, as they do in most puzzles.
const STRIDE_OF_A_SAMPLE: usize = 7;
const PLAINLY_MANY: usize = 45;

/// The candidates of each cell once the singles are placed, or its value.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct AfterSingles {
    candidates: Vec<Digits>,
    is_open: Vec<bool>,
}

impl AfterSingles {
    /// `None` if the singles end in a contradiction.
    pub fn of(grid: &Grid) -> Option<Self> {
        let mut candidates = grid.all_candidates();
        candidates.iter_mut().zip(grid.cells()).for_each(|(own, &value)| *own |= Digits::only(value));
        let is_open = grid.cells().iter().map(|&value| value == 0).collect();
        Self { candidates, is_open }.settled(grid.rules())
    }

    /// The candidates beyond one in each cell.
    pub fn size(&self) -> usize {
        self.candidates.iter().map(|own| own.len().saturating_sub(1)).sum()
    }

    /// How many in a hundred of those lead by singles to a contradiction. The hardest puzzles have the fewest.
    pub fn refuted_per_hundred(&self, rules: &Rules) -> usize {
        let fails = |&(cell, value): &(usize, u8)| {
            let mut trial = self.clone();
            trial.candidates[cell] = Digits::only(value);
            trial.settled(rules).is_none()
        };
        let open = (0..self.is_open.len()).filter(|&cell| self.is_open[cell]);
        let trials = open.flat_map(|cell| self.candidates[cell].iter().map(move |value| (cell, value)));
        let trials = Vec::from_iter(trials);
        let share = |stride: usize| {
            let failed = trials.iter().step_by(stride).copied().filter(fails).count();
            (100 * stride * failed).checked_div(self.size()).map_or(100, |share| share.min(100))
        };
        Some(share(STRIDE_OF_A_SAMPLE)).filter(|&share| share > PLAINLY_MANY).unwrap_or_else(|| share(1))
    }

    fn settled(mut self, rules: &Rules) -> Option<Self> {
        let Self { candidates, is_open } = &mut self;
        loop {
            for house in rules.houses.iter() {
                let tally = |(once, twice), &cell: &usize| {
                    (once | candidates[cell], twice | (once & candidates[cell]))
                };
                let (once, twice): (Digits, Digits) = house.cells.iter().fold(Default::default(), tally);
                if once.len() < house.cells.len() {
                    return None;
                }
                for &cell in house.cells.iter() {
                    if is_open[cell] && candidates[cell].meets(once - twice) {
                        candidates[cell] = Digits::only((candidates[cell] - twice).only_value()?);
                    }
                }
            }
            let mut has_placed = false;
            for cell in 0..candidates.len() {
                if is_open[cell] && !candidates[cell].has_several() {
                    let value = Digits::only(candidates[cell].lowest()?);
                    rules.peers(cell).iter().for_each(|&peer| candidates[peer] = candidates[peer] - value);
                    (is_open[cell], has_placed) = (false, true);
                }
            }
            if !has_placed {
                return Some(self);
            }
        }
    }
}
