//! What tells lines apart besides their colours, which are lost in print.

use std::collections::{BTreeMap, BTreeSet};

use super::rule::Rule;
use crate::DigitRange;

pub(super) struct Badges {
    digits: DigitRange,
    /// By the keys of the kinds. Empty unless there are several kinds of line.
    letters: BTreeMap<String, char>,
    /// The keys of the kinds that show their numbers.
    numbered: BTreeSet<&'static str>,
}

impl Badges {
    /// The rules of one kind have to be next to each other.
    pub fn new(rules: &[Rule], digits: DigitRange) -> Self {
        let differ = |all: &&[Rule]| {
            all[0].kind.description.contains("{}")
                && all.iter().any(|rule| rule.number(digits) != all[0].number(digits))
        };
        let numbered = rules.chunk_by(|a, b| a.kind == b.kind).filter(differ).map(|all| all[0].kind.key);
        Self { digits, letters: letters_of(rules), numbered: numbered.collect() }
    }

    /// A line's letter if there are other kinds of line, and its number if that differs between lines of its kind.
    pub fn of(&self, rule: &Rule) -> String {
        let letter = self.letters.get(rule.kind.key()).map(char::to_string);
        let number = self.numbered.contains(rule.kind.key).then(|| rule.number(self.digits).to_string());
        letter.into_iter().chain(number).collect()
    }
}

/// A defined kind whose letter is taken gets a later one of its key, or else any.
fn letters_of(rules: &[Rule]) -> BTreeMap<String, char> {
    let kinds = rules.chunk_by(|a, b| a.kind == b.kind).map(|all| &all[0].kind);
    let mut lines = Vec::from_iter(kinds.filter_map(|kind| Some((kind, kind.letter?))));
    lines.sort_by_key(|(kind, _)| kind.definition.is_some());
    let mut letters = BTreeMap::new();
    for &(kind, own) in lines.iter().filter(|_| lines.len() > 1) {
        let later = kind.key().chars().filter(char::is_ascii_alphabetic).map(|c| c.to_ascii_uppercase());
        let mut choices = [own].into_iter().chain(later).chain('A'..='Z');
        let free = choices.find(|choice| letters.values().all(|taken| taken != choice));
        letters.insert(kind.key().to_owned(), free.unwrap_or(own));
    }
    letters
}
