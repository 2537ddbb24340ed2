//! A hint, which grows each time that it is asked for: where to look, which technique, why, and then it is applied.

use std::sync::Arc;

use crate::ide::actions::answers::is_finished;
use crate::ide::actions::editing::pruned;
use crate::ide::actions::prelude::*;
use crate::ide::revealed::{Revealed, Role, Stage, Topic, highlights};
use crate::ide::start_of;
use crate::logic::{self, Step, Words};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Hint;

impl Handler for Hint {
    const KIND: &str = kind!("hint");
    const PROGRESS: &str = "Looking for the next step";

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let puzzle = listing.sound()?;
        let (title, rank) = match listing.topic() {
            Topic::Hint { stage: Stage::Place, .. } => ("Hint: which technique?", Rank::Pressing),
            Topic::Hint { stage: Stage::Technique, .. } => ("Hint: why?", Rank::Pressing),
            Topic::Hint { stage: Stage::Reason, .. } => ("Hint: apply it", Rank::Pressing),
            Topic::Mistakes => ("Hint: where is the mistake?", Rank::Helpful),
            Topic::Other => ("Hint: where to look?", Rank::Helpful),
        };
        let is_needless = is_finished(puzzle) || matches!(listing.topic(), Topic::Mistakes);
        Some(vec![
            Self.titled(title).slow().ranked(rank).on_request_if(is_needless || !listing.suits_logic()),
        ])
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let puzzle = context.sound_puzzle()?;
        let (steps, stage) = match context.topic() {
            Topic::Hint { steps, stage: Stage::Place } => (steps.clone(), Stage::Technique),
            Topic::Hint { steps, stage: Stage::Technique } => (steps.clone(), Stage::Reason),
            Topic::Hint { steps, stage: Stage::Reason } => return apply(context, puzzle, steps),
            _ if puzzle.grid.blanks().next().is_none() => return context.check_work(budget),
            _ => match context.tell_mistakes(puzzle, &context.only_solution(budget)?.1) {
                Some(change) => return Ok(change),
                None => (next_steps(context, puzzle, budget)?, Stage::Place),
            },
        };
        let words = Words { rules: puzzle.rules(), symbols: &puzzle.symbols };
        let first = steps.first().ok_or_else(|| Refusal::Because("no technique applies here".into()))?;
        let targets: Vec<_> =
            steps.iter().flat_map(|step| &step.conclusions).map(|fact| fact.candidate.cell).collect();
        let mut revealed = context.revelation(match stage {
            Stage::Place => format!("look at {}", words.place(first)),
            Stage::Technique => {
                let later: String =
                    steps[1..].iter().map(|step| format!("; then: {}", step.technique.title())).collect();
                format!("{}, in {}{later}", first.technique.title(), words.place(first))
            }
            Stage::Reason => {
                let eureka =
                    |step| words.eureka(step).map(|eureka| format!(" [{eureka}]")).unwrap_or_default();
                let told = |step: &Step| format!("{}. {}", step.technique.title(), words.reason(step));
                steps.iter().map(|step| told(step) + &eureka(step)).collect::<Vec<_>>().join(" ")
            }
        });
        revealed.highlights = highlights(puzzle, words.cells_of_place(first), Role::Pattern);
        if stage == Stage::Reason {
            let pattern =
                steps.iter().flat_map(Step::pattern_cells).filter(|cell| !targets.contains(cell)).collect();
            revealed.highlights =
                [highlights(puzzle, pattern, Role::Pattern), highlights(puzzle, targets, Role::Target)]
                    .concat();
        }
        Ok(Revealed { topic: Topic::Hint { steps, stage }, ..revealed }.into())
    }
}

/// Without marks there is nowhere to note an elimination, so the hint goes on to the next digit.
fn next_steps(context: &Context, puzzle: &Puzzle, budget: &Budget) -> Result<Arc<[Step]>, Refusal> {
    if !puzzle.has_marks() {
        return Ok(logic::steps_to_next_digit(start_of(puzzle), context.techniques()?, budget)?.into());
    }
    let mut first = None;
    logic::walk(start_of(puzzle), context.techniques()?, budget, &mut |step| first.replace(step).is_some())?;
    Ok(first.into_iter().collect())
}

fn apply(context: &Context, puzzle: &Puzzle, steps: &[Step]) -> Result<Change, Refusal> {
    let (mut grid, mut marks) = (puzzle.grid.clone(), puzzle.marks.clone());
    steps.iter().flat_map(Step::placed).for_each(|placed| grid.set(placed.cell, placed.value));
    for gone in steps.iter().flat_map(Step::eliminated).filter(|_| puzzle.has_marks()) {
        let before = if marks[gone.cell].is_empty() { grid.candidates(gone.cell) } else { marks[gone.cell] };
        marks[gone.cell] = before - Digits::only(gone.value);
    }
    if grid != puzzle.grid {
        marks = pruned(&grid, &marks);
    }
    context.write(&grid, &marks)
}
