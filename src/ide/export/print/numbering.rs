//! The numbers in the titles of a booklet.

use std::collections::HashMap;

use drawing::Printable;

/// Numbers lead from puzzles to their solutions. A title with a number of its own does that, unless it is shared.
pub(super) fn numbered(mut puzzles: Vec<Printable>) -> Vec<Printable> {
    let mut uses = HashMap::<String, usize>::new();
    for puzzle in &puzzles {
        *uses.entry(puzzle.title.clone()).or_default() += 1;
    }
    for (number, Printable { title, .. }) in (1..).zip(&mut puzzles) {
        if title.is_empty() {
            *title = format!("Puzzle {number}");
        } else if uses[title] > 1 || !has_number(title) {
            *title = format!("{number}. {title}");
        }
    }
    puzzles
}

/// A year, a date, a rating or a size is none.
fn has_number(title: &str) -> bool {
    title.split([' ', ',', ';', '#', '№']).any(|word| {
        let word = word.trim_matches(['.', ':', '(', ')', '[', ']']).to_lowercase();
        let digits = word.strip_prefix("no.").or(word.strip_prefix("nr.")).unwrap_or(&word);
        digits.bytes().all(|byte| byte.is_ascii_digit())
            && digits.parse::<u64>().is_ok_and(|number| !(1900..2100).contains(&number))
    })
}
