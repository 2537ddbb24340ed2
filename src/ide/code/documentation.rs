//! What a name in code stands for, in words.

use model::language::{LIBRARY, LibraryEntry, Statement, Symbol, built_in_names, can_be_called, key_of};
use model::phrases::abridged;
use model::rules::kinds;
use syntax::Span;

use super::CodeAt;

const LONGEST_FORMULA: usize = 400;

/// A name that code can use anywhere.
pub(super) struct Entry {
    /// Such as `prod(items)`.
    pub signature: String,
    pub meaning: String,
}

impl Entry {
    pub fn name(&self) -> &str {
        self.signature.split('(').next().unwrap_or_default()
    }
}

/// It goes by the text alone, which may have a fault.
fn own_entry(statement: &Statement) -> Option<Entry> {
    let (name, text) = (statement.name()?, &statement.code.text);
    let (parameters, body) = text[name.end..].split_once('=').unwrap_or((&text[name.end..], ""));
    let on_one_line =
        |text: &str| abridged(&Vec::from_iter(text.split_whitespace()).join(" "), LONGEST_FORMULA);
    let meaning = if statement.words.is_given() {
        on_one_line(&statement.words.text)
    } else {
        format!("= {}", on_one_line(body))
    };
    Some(Entry { signature: text[name].replace('-', "_") + &on_one_line(parameters), meaning })
}

fn library_entry(entry: &LibraryEntry) -> Option<Entry> {
    let definition = entry.definition()?;
    let words = definition.words.as_ref().map(|_| definition.description(&[]) + "\n").unwrap_or_default();
    Some(Entry { signature: definition.signature(), meaning: format!("{words}= {}", definition.formula()) })
}

impl CodeAt<'_> {
    /// Of two with the same name, the first hides the other.
    pub(super) fn entries(&self) -> impl Iterator<Item = Entry> {
        let built_in = built_in_names()
            .map(|(signature, meaning)| Entry { signature: signature.into(), meaning: meaning.into() });
        let native = kinds::NATIVE.iter().filter(|kind| can_be_called(kind));
        let native = native
            .map(|kind| Entry { signature: kind.signature(), meaning: kind.description(self.digits()) });
        self.statements
            .iter()
            .filter_map(own_entry)
            .chain(built_in)
            .chain(LIBRARY.iter().filter_map(library_entry))
            .chain(native)
    }

    pub(super) fn entry(&self, name: &str) -> Option<Entry> {
        self.entries().find(|entry| key_of(entry.name()) == key_of(name))
    }

    /// Plain text, and what it is about.
    pub fn hover(&self) -> Option<(Span, String)> {
        let name = self.name()?;
        let text = &self.section.line(name.span.line).text[name.span.bytes()];
        let meaning = match name.symbol {
            Symbol::Local(ref declared) => {
                let statement = &self.statements[name.statement?];
                let is_parameter =
                    statement.is_definition && !statement.code.text[..declared.start].contains('=');
                format!(
                    "{text}: {}",
                    if is_parameter { "a parameter" } else { "each item of a loop in turn" }
                )
            }
            Symbol::Cell([row, column]) => {
                format!("{text}: the cell in row {row} and column {column}, or its digit")
            }
            Symbol::Attribute => format!("The number of the cell's {text}, from 1."),
            Symbol::BuiltIn | Symbol::Key(_) => {
                self.entry(text).map(|it| format!("{}\n{}", it.signature, it.meaning))?
            }
        };
        Some((name.span, meaning))
    }
}
