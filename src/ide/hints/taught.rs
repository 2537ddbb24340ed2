//! What hints have ruled out, for a player who keeps no marks, so that no step is taught twice.

use logic::Candidate;
use model::Grid;
use syntax::Puzzle;

#[derive(Debug)]
pub struct Taught {
    givens: Grid,
    /// The digits that the steps may have gone by.
    digits: Vec<u8>,
    gone: Vec<Candidate>,
}

impl Taught {
    pub(crate) fn new(puzzle: &Puzzle, gone: Vec<Candidate>) -> Self {
        Self { givens: puzzle.givens().clone(), digits: puzzle.grid.cells().to_vec(), gone }
    }

    /// Nothing once a clue or a rule has changed, or a digit has been taken back.
    pub(crate) fn gone_in(&self, puzzle: &Puzzle) -> &[Candidate] {
        let (givens, cells) = (puzzle.givens(), puzzle.grid.cells());
        let keeps =
            |then: &[u8], now: &[u8]| then.iter().zip(now).all(|(&then, &now)| then == 0 || then == now);
        // In a puzzle that is not locked, each new digit counts as a clue.
        let is_same = self.givens.rules() == givens.rules() && keeps(self.givens.cells(), givens.cells());
        if is_same && keeps(&self.digits, cells) { &self.gone } else { &[] }
    }
}
