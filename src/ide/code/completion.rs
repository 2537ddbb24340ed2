//! The names that can go at the cursor, in code or after `drawn`.

use std::collections::HashSet;

use model::language::{ATTRIBUTES, INKS, KEYWORDS, MOTIFS};
use syntax::{Edit, Span};

use super::CodeAt;
use crate::hover::header::{Suggestion, SuggestionKind};

impl CodeAt<'_> {
    pub fn completions(&self) -> Option<Vec<Suggestion>> {
        let statement = &self.statements[self.statement()?];
        let (before, after) = self.line()?.body().split_at_checked(self.point.offset)?;
        let is_in_name = |c: char| c.is_alphanumeric() || c == '_';
        let (lead, rest) = (before.trim_end_matches(is_in_name), after.trim_start_matches(is_in_name));
        let word = Span::new(self.point.line, lead.len()..before.len() + after.len() - rest.len());
        let suggest = |kind, label: &str, usage: Option<String>, meaning: &str| Suggestion {
            label: label.to_owned(),
            kind,
            usage,
            meaning: meaning.to_owned(),
            edit: Edit::new(word, label),
        };
        if statement.drawn.offset_of(self.point.line, self.point.offset).is_some() {
            let motifs = MOTIFS.map(|(_, word, meaning)| suggest(SuggestionKind::Word, word, None, meaning));
            let inks = INKS.map(|ink| suggest(SuggestionKind::Word, ink.name(), None, "A colour."));
            return Some(motifs.into_iter().chain(inks).collect());
        }
        let (_, offset) = self.place_in_code()?;
        if statement.is_definition && !statement.code.text[..offset].contains('=') {
            return Some(Vec::new());
        } else if lead.ends_with('.') {
            return Some(
                ATTRIBUTES.map(|name| suggest(SuggestionKind::Variable, name, None, "From 1.")).into(),
            );
        }
        let locals = statement.declarations().into_iter().map(|bytes| &statement.code.text[bytes]);
        let locals = locals.map(|name| suggest(SuggestionKind::Variable, name, None, ""));
        let entries = self.entries().map(|entry| {
            let kind = if entry.signature.contains('(') {
                SuggestionKind::Function
            } else {
                SuggestionKind::Variable
            };
            suggest(kind, entry.name(), Some(entry.signature.clone()), &entry.meaning)
        });
        let keywords = KEYWORDS.map(|word| suggest(SuggestionKind::Key, word, None, ""));
        // A definition cannot use itself.
        let mut taken = HashSet::<String>::from_iter(
            statement.name().map(|it| statement.code.text[it].replace('-', "_")),
        );
        Some(locals.chain(entries).chain(keywords).filter(|it| taken.insert(it.label.clone())).collect())
    }
}
