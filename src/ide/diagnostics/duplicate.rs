//! The diagnostic on a puzzle that repeats an earlier one.

use syntax::Span;

use super::{Code, Diagnostic};

/// The places are those of the puzzles' first rows.
pub fn duplicate(copy: Span, first: Span, title: Option<&str>, is_disguised: bool) -> Diagnostic {
    let name = title.map_or("the one".to_owned(), |title| format!("\"{title}\""));
    let disguise = if is_disguised { ", with its digits, rows or columns rearranged" } else { "" };
    let message = format!("this puzzle repeats {name} on line {}{disguise}", first.line + 1);
    Diagnostic {
        related: vec![(first, "the first".to_owned())],
        ..Diagnostic::new(Code::Duplicate, copy, message)
    }
}
