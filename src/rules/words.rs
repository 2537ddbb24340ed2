//! The words of the `variant` header.

use super::constraint::{Constraints, Word};
use super::diagonal;

/// A word that stands for several constraints comes before the words for each.
const WORDS: &[&[Word]] = &[diagonal::WORDS];

fn all() -> impl Iterator<Item = Word> {
    WORDS.iter().copied().flatten().copied()
}

impl Constraints {
    pub fn known_words() -> impl Iterator<Item = &'static str> {
        all().map(|(word, _)| word)
    }

    /// Letter case is ignored.
    pub fn named(word: &str) -> Option<Self> {
        all().find(|(own, _)| own.eq_ignore_ascii_case(word)).map(|(_, constraints)| constraints())
    }

    /// The fewest words that name them, such as `diagonal`.
    pub fn words(&self) -> String {
        let mut unnamed: Vec<_> = self.notations().collect();
        let names_some = |(_, constraints): &Word| {
            let named = constraints();
            let applies = named.notations().all(|notation| unnamed.contains(&notation));
            unnamed.retain(|&own| !applies || named.notations().all(|notation| notation != own));
            applies
        };
        all().filter(names_some).map(|(word, _)| word).collect::<Vec<_>>().join(", ")
    }
}
