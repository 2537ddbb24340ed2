//! How a puzzle writes a cell, learnt from the cells that it has.

use model::{Digits, Symbols};

use crate::find::Marks;
use crate::lex::chars::{full_width, is_blank};
use crate::lex::most_common;
use crate::lex::token::Token;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Notation {
    /// As written. Empty if a blank is an empty field or spaces.
    pub blank: String,
    quote: Option<char>,
    entry_marker: Option<char>,
    fraction: String,
    pub marks: Marks,
    is_full_width: bool,
    has_leading_zeros: bool,
}

impl Notation {
    pub fn learn(written: &[&str], tokens: &[Token], symbols: &Symbols, marks: Marks) -> Self {
        let (mut blanks, mut values) = (Vec::new(), Vec::new());
        for (&text, token) in written.iter().zip(tokens) {
            match token.value(symbols) {
                Some(0) => blanks.push(text.trim()),
                Some(_) => values.push((text, token)),
                None => {}
            }
        }
        if marks == Marks::Slots {
            blanks = written.iter().flat_map(|cell| cell.matches(is_blank)).collect();
        }
        // The first few blanks show how blanks are written. Counting all of them would be slow.
        blanks.truncate(5);
        let quote =
            values.first().map_or(tokens.first().and_then(|token| token.quote), |(_, token)| token.quote);
        let in_quotes = || quote.iter().chain(&['.']).chain(&quote).collect();
        Self {
            blank: most_common(&blanks).map_or_else(in_quotes, str::to_owned),
            quote,
            entry_marker: tokens.iter().find_map(|token| token.entry_marker),
            fraction: shared_fraction(tokens).to_owned(),
            marks,
            is_full_width: values
                .first()
                .is_some_and(|(text, _)| text.contains(|c| ('０'..='ｚ').contains(&c))),
            has_leading_zeros: values
                .iter()
                .any(|(_, token)| token.core.len() == 2 && token.core.starts_with('0')),
        }
    }

    pub fn value(&self, symbols: &Symbols, value: u8, is_entry: bool) -> String {
        if self.marks == Marks::Slots {
            return (1..=9)
                .map(|slot| if [0, slot].contains(&value) { symbols.spell(slot) } else { self.blank.clone() })
                .collect();
        } else if value == 0 {
            return self.blank.clone();
        }
        let symbol = if self.has_leading_zeros {
            format!("{:0>2}", symbols.spell(value))
        } else {
            symbols.spell(value)
        };
        let symbol = symbol.chars().map(|c| if self.is_full_width { full_width(c) } else { c });
        self.quoted(
            self.entry_marker.filter(|_| is_entry).into_iter().chain(symbol).chain(self.fraction.chars()),
        )
    }

    /// One mark keeps its braces everywhere, or it would be a value.
    pub fn marks(&self, symbols: &Symbols, marks: Digits) -> String {
        let listed = symbols.spell_marks(marks);
        if self.marks == Marks::Bare && marks.has_several() {
            self.quoted(listed.chars())
        } else {
            self.braced(&listed)
        }
    }

    pub fn braced(&self, marks: &str) -> String {
        self.quoted(format!("{{{marks}}}").chars())
    }

    fn quoted(&self, text: impl Iterator<Item = char>) -> String {
        self.quote.into_iter().chain(text).chain(self.quote).collect()
    }
}

/// The `.0` of values written as floats. It takes three cells, since fewer are more likely typos.
pub(crate) fn shared_fraction<'a>(tokens: &[Token<'a>]) -> &'a str {
    tokens
        .iter()
        .map(|token| token.fraction)
        .filter(|fraction| fraction.starts_with('.'))
        .nth(2)
        .unwrap_or("")
}
