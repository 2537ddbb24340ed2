//! A handler without its type, so that they can all be in one list.

use model::Budget;

use super::action::Action;
use super::change::{Change, Refusal};
use super::context::Context;
use super::handler::Handler;
use super::intent::Intent;
use super::listing::Listing;

pub(super) struct Registration {
    pub kind: &'static str,
    pub progress: &'static str,
    pub inserts: bool,
    pub suits_any_link: bool,
    pub offer: fn(&Listing) -> Option<Vec<Action>>,
    pub takes: fn(&Intent) -> bool,
    pub perform: fn(&Intent, &Context, &Budget) -> Result<Change, Refusal>,
}

pub(super) const fn register<H: Handler>() -> Registration {
    Registration {
        kind: H::KIND,
        progress: H::PROGRESS,
        inserts: H::INSERTS,
        suits_any_link: H::SUITS_ANY_LINK,
        offer: H::offer,
        takes: |intent| intent.handler::<H>().is_some(),
        perform: |intent, context, budget| {
            let handler = intent.handler::<H>().ok_or(Refusal::Inapplicable)?;
            if !H::INSERTS && context.selected_puzzle_count() > 1 {
                context.perform_on_several(handler, budget)
            } else {
                handler.perform_with_care(context, budget)
            }
        },
    }
}
