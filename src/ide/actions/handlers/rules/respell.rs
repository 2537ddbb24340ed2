//! Corrects a key, a word or a token of code that is another name for something, or nearly one.

use model::phrases::quoted;
use syntax::{Edit, Span};

use crate::actions::prelude::*;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) struct Respell;

fn correction<'a>(context: &'a Context) -> Option<&'a (Span, String)> {
    let corrections = &context.section.puzzle.as_ref()?.statement.as_ref()?.corrections;
    corrections.iter().find(|(span, _)| span.line == context.selection.start.line)
}

impl Handler for Respell {
    const KIND: &str = QUICKFIX;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let &(span, ref meant) = correction(listing)?;
        let line = listing.section.line(span.line);
        let part =
            if line.text[span.end..].trim_start().starts_with(':') && line.text[..span.start].trim() == "#" {
                "the key".to_owned()
            } else if line.has_key("variant") {
                "the word".to_owned()
            } else {
                quoted(&line.text[span.bytes()])
            };
        let action = Self.titled(format!("Change {part} to '{meant}'")).ranked(Rank::Pressing);
        Some(vec![Action { is_preferred: true, mends: Some(span), ..action }])
    }

    fn perform(self, context: &Context, _: &Budget) -> Result<Change, Refusal> {
        let (span, key) = correction(context).ok_or(Refusal::Inapplicable)?;
        // Mended code may show the next fault.
        Ok(Change {
            corrects_words: true,
            may_add_problems: true,
            ..Change::new(&context.section, None, vec![Edit::new(*span, key)])
        })
    }
}
