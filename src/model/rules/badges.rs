//! What tells lines apart besides their colours, which are lost in print.

use std::collections::BTreeSet;

use super::rule::Rule;

pub(super) struct Badges {
    size: usize,
    has_letters: bool,
    /// The keys of the kinds that show their numbers.
    numbered: BTreeSet<&'static str>,
}

impl Badges {
    /// The rules of one kind have to be next to each other.
    pub fn new(rules: &[Rule], size: usize) -> Self {
        let mut letters = rules.iter().filter_map(|rule| rule.kind.letter);
        let has_letters = letters.next().is_some_and(|first| letters.any(|letter| letter != first));
        let differ = |all: &&[Rule]| {
            all[0].kind.description.contains("{}")
                && all.iter().any(|rule| rule.number(size) != all[0].number(size))
        };
        let numbered = rules.chunk_by(|a, b| a.kind == b.kind).filter(differ).map(|all| all[0].kind.key);
        Self { size, has_letters, numbered: numbered.collect() }
    }

    /// A line's letter if there are other kinds of line, and its number if that differs between lines of its kind.
    pub fn of(&self, rule: &Rule) -> String {
        let letter = rule.kind.letter.filter(|_| self.has_letters).map(String::from);
        let number = self.numbered.contains(rule.kind.key).then(|| rule.number(self.size).to_string());
        letter.into_iter().chain(number).collect()
    }
}
