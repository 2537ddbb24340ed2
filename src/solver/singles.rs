//! Naked and hidden singles on one grid.

use model::Digits;
use model::rules::Topology;

/// Keeps track of the houses in which a cell has changed.
pub(crate) struct Singles<'a> {
    rules: &'a Topology,
    /// A bit for each house.
    waiting: Vec<u64>,
}

impl<'a> Singles<'a> {
    /// At first, every house counts as changed.
    pub fn new(rules: &'a Topology) -> Self {
        let count = rules.houses.len();
        let word = |first: usize| u64::MAX >> 64_usize.saturating_sub(count - first);
        Self { rules, waiting: (0..count).step_by(64).map(word).collect() }
    }

    pub fn note_change(&mut self, cell: usize) {
        for &house in self.rules.houses_of(cell) {
            self.waiting[house / 64] |= 1 << (house % 64);
        }
    }

    /// Tells whether every house can still be filled.
    pub fn take(&mut self, candidates: &mut [Digits]) -> bool {
        while let Some(word) = self.waiting.iter().position(|&houses| houses != 0) {
            let house = 64 * word + self.waiting[word].trailing_zeros() as usize;
            self.waiting[word] &= self.waiting[word] - 1;
            if !self.take_in(&self.rules.houses[house].cells, candidates) {
                self.waiting.fill(0);
                return false;
            }
        }
        true
    }

    fn take_in(&mut self, cells: &[usize], candidates: &mut [Digits]) -> bool {
        let ([mut once, mut twice, mut placed], mut placed_count) = ([Digits::NONE; 3], 0);
        for &cell in cells {
            let digits = candidates[cell];
            twice |= once & digits;
            once |= digits;
            placed |= if digits.has_several() { Digits::NONE } else { digits };
            placed_count += usize::from(!digits.has_several());
        }
        let hidden = once - twice - placed;
        // An empty cell or a repeat leaves fewer digits than cells.
        if placed.len() != placed_count || once != Digits::up_to(cells.len()) {
            return false;
        } else if hidden.is_empty() && !placed.meets(twice) {
            return true;
        }
        for &cell in cells {
            let digits = candidates[cell];
            if (digits & hidden).has_several() {
                return false;
            } else if digits.meets(hidden | placed) && digits.has_several() {
                candidates[cell] = if digits.meets(hidden) { digits & hidden } else { digits - placed };
                self.note_change(cell);
            }
        }
        true
    }
}
