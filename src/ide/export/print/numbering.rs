//! The numbers in the titles of a booklet, which lead from puzzles to their solutions.

use std::collections::{HashMap, HashSet};

use drawing::Printable;

/// A title with a number of its own keeps that and gets no other. The rest count on from the one before them.
pub(super) fn number(puzzles: &mut [Printable]) {
    let own: Vec<_> = puzzles.iter().map(|puzzle| own_number(&puzzle.title)).collect();
    let taken: HashSet<_> = own.iter().flatten().copied().collect();
    // `7.` beside `Puzzle 8` would look like two ways of counting.
    let is_short = taken.is_empty() && puzzles.iter().all(|puzzle| !puzzle.title.is_empty());
    let (mut used, mut uses, mut last) = (taken, HashMap::<String, usize>::new(), 0);
    for (Printable { title, .. }, own) in puzzles.iter_mut().zip(own) {
        last = own.or_else(|| (last + 1..).find(|&free| used.insert(free))).unwrap_or(last);
        let count = *uses.entry(title.clone()).and_modify(|count| *count += 1).or_insert(1);
        *title = match own {
            Some(_) if count > 1 => format!("{title} ({count})"),
            Some(_) => continue,
            None if title.is_empty() => format!("Puzzle {last}"),
            None if is_short => format!("{last}. {title}"),
            None => format!("Puzzle {last}: {title}"),
        };
    }
}

/// A year, a date, a rating or a size is none, and nor is a count of the word after it, as in `17 clues`.
fn own_number(title: &str) -> Option<u64> {
    let words: Vec<_> = title.split(' ').filter(|word| !word.is_empty()).collect();
    (0..words.len()).find_map(|index| {
        let word = words[index].to_lowercase();
        let bare = word.trim_matches(['.', ':', ',', ';', '(', ')', '[', ']']);
        let digits = ["no.", "nr.", "#", "№"].iter().find_map(|sign| bare.strip_prefix(sign)).unwrap_or(bare);
        let number = digits.parse::<u32>().ok().filter(|number| !(1900..2100).contains(number))?;
        let is_a_count = index == 0
            && digits == word
            && words.get(1).is_some_and(|next| next.starts_with(char::is_alphabetic));
        (!is_a_count).then_some(number.into())
    })
}
