//! What can be done with the step that a hint shows: turn it down, go back, share it or put it away.

use crate::actions::change::Sharing;
use crate::actions::prelude::*;
use crate::hints::revealed::Topic;
use crate::hints::{Hint, Stage, sharing};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) enum WithStep {
    Another,
    Back,
    Copy,
    Picture,
    Close,
}

impl Handler for WithStep {
    const KIND: &str = kind!("step");
    const PROGRESS: &str = "Looking for the next step";
    const SUITS_ANY_LINK: bool = true;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let Topic::Hint(hint) = listing.playable().map(|_| listing.topic())? else { return None };
        let is_told = hint.stage == Stage::Reason;
        let all = [
            (Self::Another, "another", "Hint: another step", true),
            (Self::Back, "back", "Hint: go back", hint.back().is_some()),
            (Self::Copy, "copy", "Copy this step for a forum", is_told),
            (Self::Picture, "picture", "Save this step as a picture", is_told),
            (Self::Close, "close", "Close the hint", true),
        ];
        let offered = all.into_iter().filter(|&(.., applies)| applies);
        Some(
            offered
                .map(|(with, part, title, _)| {
                    with.titled(title)
                        .slow()
                        .ranked(Rank::Pressing)
                        .part(part)
                        .on_request_if(matches!(with, Self::Close))
                })
                .collect(),
        )
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let Topic::Hint(hint) = context.topic() else { return Err(Refusal::Inapplicable) };
        let (section, puzzle) = (&context.section, context.known_puzzle()?);
        let sharing = match self {
            Self::Another => return context.tell(another(context, hint, budget)?),
            Self::Back => return context.tell(hint.back().ok_or(Refusal::Inapplicable)?),
            Self::Close => {
                return Ok(Change { revealed: Some(context.revelation(String::new())), ..Change::default() });
            }
            Self::Copy => Sharing::Post(sharing::post(section, puzzle, hint)),
            Self::Picture => Sharing::Picture(
                sharing::picture(section, puzzle, hint, budget).ok_or(Refusal::Inapplicable)?,
            ),
        };
        Ok(Change { sharing: Some(sharing), ..Change::default() })
    }
}

/// A way to a digit without this step, from where that parts from the way so far.
fn another(context: &Context, hint: &Hint, budget: &Budget) -> Result<Hint, Refusal> {
    let avoided = [&hint.avoided[..], &hint.step().conclusions].concat();
    let other = context
        .new_hint(avoided, hint.origin.taught.clone(), hint.origin.is_unique, budget)?
        .ok_or_else(|| Refusal::Because("there is no other step".into()))?;
    let shared =
        other.steps.iter().zip(&hint.steps[..hint.index]).take_while(|(new, old)| new == old).count();
    Ok(Hint {
        index: shared.min(other.steps.len() - 1),
        stage: hint.stage,
        previous: Some(hint.clone().into()),
        ..other
    })
}
