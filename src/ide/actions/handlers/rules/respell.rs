//! Corrects a key or a word that is another name for a rule, or nearly one.

use syntax::{Edit, Span};

use crate::actions::prelude::*;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) struct Respell;

fn correction(context: &Context) -> Option<(Span, &'static str)> {
    let corrections = &context.section.puzzle.as_ref()?.statement.as_ref()?.corrections;
    corrections.iter().copied().find(|(span, _)| span.line == context.selection.start.line)
}

impl Handler for Respell {
    const KIND: &str = QUICKFIX;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        listing.puzzle()?;
        let (span, key) = correction(listing)?;
        let part = if listing.section.line(span.line).has_key("variant") { "word" } else { "key" };
        let action = Self.titled(format!("Change the {part} to '{key}'")).ranked(Rank::Pressing);
        Some(vec![Action { is_preferred: true, mends: Some(span), ..action }])
    }

    fn perform(self, context: &Context, _: &Budget) -> Result<Change, Refusal> {
        let (span, key) = correction(context).ok_or(Refusal::Inapplicable)?;
        Ok(Change { corrects_words: true, ..Change::new(&context.section, None, vec![Edit::new(span, key)]) })
    }
}
