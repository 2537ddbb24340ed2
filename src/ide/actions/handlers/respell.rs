//! Corrects a key that is nearly a rule's.

use crate::ide::actions::prelude::*;
use crate::syntax::{Edit, Span};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Respell;

fn correction(context: &Context) -> Option<(Span, &'static str)> {
    let doubt =
        context.section.doubts.iter().find(|doubt| doubt.span.line == context.selection.start.line)?;
    Some((doubt.span, doubt.correction?))
}

impl Handler for Respell {
    const KIND: &str = QUICKFIX;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        listing.puzzle()?;
        let (span, key) = correction(listing)?;
        let action = Self.titled(format!("Change the key to '{key}'")).ranked(Rank::Pressing);
        Some(vec![Action { is_preferred: true, mends: Some(span), ..action }])
    }

    fn perform(self, context: &Context, _: &Budget) -> Result<Change, Refusal> {
        let (span, key) = correction(context).ok_or(Refusal::Inapplicable)?;
        Ok(Change { corrects_words: true, ..Change::new(&context.section, None, vec![Edit::new(span, key)]) })
    }
}
