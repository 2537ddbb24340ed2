//! Solves the puzzle from its givens.

use super::common::{as_answer, solution_of};
use crate::actions::prelude::*;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct SolvePuzzle;

impl Handler for SolvePuzzle {
    const KIND: &str = kind!("solve");
    const PROGRESS: &str = "Solving the puzzle";

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        if let Some(puzzles) = listing.several() {
            return Some(vec![Self.titled(format!("Solve {puzzles}")).slow().ranked(Rank::Pressing)]);
        }
        let puzzle = listing.sound().filter(|puzzle| !puzzle.is_solved())?;
        Some(vec![as_answer(Self.titled("Solve the puzzle"), puzzle, listing)])
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let puzzle = context.sound_puzzle()?;
        let (solution, notice) = solution_of(puzzle, budget)?;
        Ok(context.completion(puzzle, &solution, notice))
    }
}
