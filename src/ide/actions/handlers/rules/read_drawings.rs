//! Quick fixes for a puzzle whose rules are not all known: read some drawings as rules, or take the rules as all.

use model::rules::Cells;
use syntax::Reading;

use crate::actions::prelude::*;
use crate::has_expected_solution;

const MOST_READINGS_OFFERED: usize = 4;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) enum ReadDrawings {
    /// By its place among the readings.
    AsRules(usize),
    RulesAreAll,
}

fn title(reading: &Reading, shape: &model::GridShape) -> String {
    let (kind, first) = (reading.kind(), &reading.rules[0]);
    match kind.cells {
        Cells::Everywhere => format!("Read {} as '{}'", reading.subject, first.name(shape)),
        Cells::Path(2..) if !first.numbers.is_empty() => {
            format!("Read {} as {}s of {}", reading.subject, kind.noun(), first.number(shape.digits()))
        }
        _ if kind.noun().len() == 1 => format!("Read {} as rules", reading.subject),
        _ if kind.noun().ends_with('x') => format!("Read {} as {}es", reading.subject, kind.noun()),
        _ => format!("Read {} as {}s", reading.subject, kind.noun()),
    }
}

impl Handler for ReadDrawings {
    const KIND: &str = QUICKFIX;
    const PROGRESS: &str = "Solving the puzzle";

    /// Only among the headers: in the grid they would crowd a player's menu, and name what fog hides.
    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let section = &listing.section;
        let puzzle = listing.playable().filter(|_| listing.selection.start.line < section.grid_start)?;
        let (span, _) = section.removal_of_unknown().filter(|_| section.share.is_none())?;
        let readings = puzzle.readings().into_iter().take(MOST_READINGS_OFFERED).enumerate();
        let read = |(index, reading)| Self::AsRules(index).titled(title(&reading, puzzle.shape()));
        let last = Self::RulesAreAll.titled("Take these rules as all, if they give its one solution").slow();
        let all = readings.map(read).chain([last]);
        Some(all.map(|action| Action { mends: Some(span), ..action.ranked(Rank::Pressing) }).collect())
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let (section, puzzle) = (&context.section, context.playable_puzzle()?);
        let edits = match self {
            Self::AsRules(index) => {
                section.edits_to_read(puzzle.readings().get(index).ok_or(Refusal::Inapplicable)?)
            }
            Self::RulesAreAll if has_expected_solution(puzzle, budget) => {
                vec![section.removal_of_unknown().ok_or(Refusal::Inapplicable)?.1]
            }
            Self::RulesAreAll => {
                budget.check()?;
                return Err(Refusal::Because(
                    "these rules do not give just the puzzle's one solution".to_owned(),
                ));
            }
        };
        Ok(Change::new(section, None, edits))
    }
}
