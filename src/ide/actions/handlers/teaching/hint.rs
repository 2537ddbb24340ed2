//! A hint, which grows each time that it is asked for, and in the end is applied.

use logic::Step;

use crate::actions::prelude::*;
use crate::hints::revealed::Topic;
use crate::typing::pencil::{after_placing, edits_to_corner_marks};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) struct GiveHint;

impl Handler for GiveHint {
    const KIND: &str = kind!("hint");
    const PROGRESS: &str = "Looking for the next step";

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let puzzle = listing.playable()?;
        let (invitation, rank) = match listing.topic() {
            Topic::Hint(hint) => (hint.invitation(), Rank::Pressing),
            Topic::Mistakes => ("where is the mistake?", Rank::Helpful),
            Topic::Other => ("where to look?", Rank::Helpful),
        };
        let is_needless =
            puzzle.is_solved() || puzzle.known().is_none() || matches!(listing.topic(), Topic::Mistakes);
        let action = Self.titled(format!("Hint: {invitation}")).slow().ranked(rank);
        let is_for_a_setter = !listing.may_be_unique() && !listing.revealed.is_hint();
        Some(vec![action.on_request_if(is_needless || is_for_a_setter)])
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let puzzle = context.playable_puzzle()?;
        if let Topic::Hint(hint) = context.topic() {
            match hint.next() {
                Some(next) => return context.tell(next),
                None if hint.can_be_applied() => return apply(context, puzzle, &hint.steps),
                None => {}
            }
        }
        if puzzle.grid.blanks().next().is_none() {
            return context.check_work(budget);
        }
        let (solution, known) = (context.solution_for_hints(budget)?, context.known_puzzle()?);
        // Against a blank grid, only a changed given is a mistake.
        let blank = || Grid::blank(known.rules().clone());
        if let Some(change) = context.tell_mistakes(known, &solution.clone().unwrap_or_else(blank)) {
            return Ok(change);
        }
        let hint = context.new_hint(Vec::new(), context.taught(), solution.is_some(), budget)?;
        context.tell(hint.ok_or_else(|| Refusal::Because(why_no_step(puzzle, solution.is_some()).into()))?)
    }
}

fn apply(context: &Context, puzzle: &Puzzle, steps: &[Step]) -> Result<Change, Refusal> {
    let mut marks = puzzle.marks.clone();
    let placed: Vec<_> = steps.iter().flat_map(Step::placed).map(|it| (it.cell, it.value)).collect();
    for gone in steps.iter().flat_map(Step::eliminated) {
        marks[gone.cell] = marks[gone.cell] - Digits::only(gone.value);
    }
    let (grid, marks) = after_placing(puzzle, &marks, &placed, context.preferences);
    Ok(context.write(&grid, &marks)?.with_edits(edits_to_corner_marks(
        &context.section,
        &placed,
        context.preferences,
    )))
}

fn why_no_step(puzzle: &Puzzle, is_unique: bool) -> &'static str {
    if puzzle.has_unknown_rules() {
        "the rules that are known give no more; the next step needs one that only the prose has"
    } else if puzzle.is_partly_known() {
        "the clues that are wholly uncovered give no more; the next step may need one that is partly in the fog"
    } else if !is_unique {
        "this puzzle has several solutions, and nothing more can be deduced from it so far"
    } else {
        "no technique applies here"
    }
}
