//! Signs of rules, with their places and the words that a message has for them.

use std::ops::Range;

use model::phrases::quoted;

use crate::find::refusals::LIST;
use crate::lex::line::Kind;
use crate::lex::signs::{Sign, listed_numbers};
use crate::{Line, Span};

pub(super) struct SignOfRules {
    pub span: Span,
    pub what: String,
    pub is_sure: bool,
}

impl SignOfRules {
    pub fn of(line: &Line, Sign { bytes, is_sure }: Sign) -> Self {
        Self { what: quoted(&line.text[bytes.clone()]), span: Span::new(line.number, bytes), is_sure }
    }

    pub fn whole(line: &Line, what: &str, is_sure: bool) -> Self {
        Self { span: line.span(), what: what.to_owned(), is_sure }
    }

    pub fn is_about_overlaps(&self) -> bool {
        ["samurai", "gattai"].iter().any(|name| self.what.to_lowercase().contains(name))
    }

    pub fn is_about_regions(&self) -> bool {
        ["region", "jigsaw", "irregular"].iter().any(|word| self.what.to_lowercase().contains(word))
    }
}

/// A count of the numbers beside a grid, whatever they are called and however they are laid out.
#[derive(Default)]
pub(super) struct NumberTally {
    all: usize,
    /// Those that could be no cell, such as sums.
    large: usize,
    /// The lines of nothing but numbers that have just come in a row.
    rows: usize,
}

impl NumberTally {
    /// Gives evidence once there are more than ids, dates and ratings would explain. `cells` are bytes to pass over.
    pub fn add(&mut self, line: &Line, cells: Range<usize>, size: usize) -> Option<SignOfRules> {
        let is_a_list = |it: &Self| it.rows >= 3 || (it.all >= 16 && it.large >= 4);
        let (was_a_list, text) = (is_a_list(self), line.code());
        self.rows = if line.kind == Kind::Row && cells.is_empty() { self.rows + 1 } else { 0 };
        if !line.is_comment() && !line.is_header() {
            for number in [text.get(..cells.start), text.get(cells.end..)]
                .into_iter()
                .flatten()
                .flat_map(listed_numbers)
            {
                self.all += 1;
                self.large += usize::from(
                    number.len() > 1 && (size <= 9 || number.parse().is_ok_and(|it: usize| it > size)),
                );
            }
        }
        (is_a_list(self) && !was_a_list).then(|| SignOfRules::whole(line, LIST, false))
    }
}
