//! A `# key: value` line.

use std::ops::Range;

use model::rules::{Cells, kinds};

use super::chars::{Census, is_space};
use super::rule::{RuleToken, names_a_place, places_in_notation, rule_tokens, without_remark};

/// The keys that change how the grid below them is read.
const BINDING_KEYS: [&str; 5] = ["givens", "box", "symbols", "variant", "rules"];
/// Their values are words for people, whatever those look like.
const CREDIT_KEYS: [&str; 5] = ["title", "name", "author", "source", "date"];
const MAP_KEYS: [&str; 3] = ["regions", "cages", "sums"];
/// Three quarters of a 4x4. A shorter `givens` header is a remark, not a damaged lock.
const SHORTEST_LOCK: usize = 12;
/// A lock of this many cells is for a grid with letters as values, so it need not be mostly digits.
const SHORTEST_LETTERED_LOCK: usize = 10 * 10;

pub(crate) struct Header<'a> {
    pub key: &'a str,
    key_start: usize,
    pub value: &'a str,
    pub value_start: usize,
}

impl<'a> Header<'a> {
    pub fn parse(body: &'a str) -> Option<Self> {
        let (key, rest) = body.trim_start_matches(is_space).strip_prefix('#')?.split_once(':')?;
        let (key_start, key) = (body.len() - rest.len() - 1 - key.trim_start().len(), key.trim());
        let is_word = key.starts_with(char::is_alphabetic)
            && key.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        let value_start = body.len() - rest.trim_start().len();
        (is_word && !rest.starts_with("//")).then(|| Self { key, key_start, value: rest.trim(), value_start })
    }

    pub fn is(&self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }

    pub fn is_binding(&self) -> bool {
        BINDING_KEYS.iter().any(|key| self.is(key))
            || self.is_surely_a_rule()
            || self.is_surely_code()
            || self.is_unknown_rule()
            || self.has_key_of_a_map()
            || self.note_kind().is_some()
            || self.is_presentation()
            || self.is_solution_check()
            || self.is_footprint()
            || self.is_digits()
    }

    /// Whether it is a drawing, or about fog.
    pub fn is_presentation(&self) -> bool {
        self.cosmetic_form().is_some() || self.is_fog()
    }

    pub fn key_bytes(&self) -> Range<usize> {
        self.key_start..self.key_start + self.key.len()
    }

    pub fn has_key_of_a_map(&self) -> bool {
        MAP_KEYS.iter().any(|key| self.is(key))
    }

    pub fn has_key_of_a_rule(&self) -> bool {
        let kind = match kinds::native(self.key) {
            Some(kind) if !kind.is_in_library => Some(kind),
            // The library's keys are everyday words, so the value has to show that it is a rule.
            _ => self.is_in_notation().then(|| kinds::named(self.key)).flatten(),
        };
        self.has_key_of_a_map() || kind.is_some_and(|kind| kind.cells != Cells::Everywhere)
    }

    /// Whether its value is numbers and places, with at most a slip in one of them.
    fn is_in_notation(&self) -> bool {
        let value = without_remark(self.value);
        let value =
            value.strip_prefix("color=").and_then(|rest| Some(rest.split_once(' ')?.1)).unwrap_or(value);
        let is_prose = |(bytes, token): (Range<usize>, _)| {
            token == RuleToken::Word && !value[bytes].contains(char::is_numeric)
        };
        let has_run = || rule_tokens(value).any(|(_, token)| matches!(token, RuleToken::Run(..)));
        value.contains(['r', 'R', 'c', 'C'])
            && (places_in_notation(value) > 0
                || (has_run() && !value.contains('=') && !rule_tokens(value).any(is_prose)))
    }

    /// Tells a rule, whole or damaged, from a remark such as `arrow: points the way`, with no `variant` header to go by.
    pub fn is_surely_a_rule(&self) -> bool {
        self.has_key_of_a_rule() && !self.has_key_of_a_map() && names_a_place(self.value)
    }

    pub fn is_credit(&self) -> bool {
        CREDIT_KEYS.iter().any(|key| self.is(key))
    }

    /// Whether its key is none of ours, and its value could be nothing but a rule's.
    pub fn is_unknown_rule(&self) -> bool {
        self.value.contains(['r', 'R', 'c', 'C'])
            && !(self.is_credit() || self.has_key_of_a_rule() || BINDING_KEYS.iter().any(|key| self.is(key)))
            && (places_in_notation(without_remark(self.value)) > 0 || self.is_only_runs())
            && !self.is_presentation()
            && !self.is_footprint()
            && !self.is_surely_code()
            && self.note_kind().is_none()
    }

    fn is_only_runs(&self) -> bool {
        let is_run = |token| matches!(token, RuleToken::Run(..));
        let tokens = || rule_tokens(self.value).map(|(_, token)| token);
        tokens().any(is_run)
            && tokens()
                .all(|it| is_run(it) || matches!(it, RuleToken::Number(_) | RuleToken::Sign(';' | '>')))
    }

    /// Tells a lock, whole or damaged, from a remark such as `givens: 25`.
    pub fn is_lock(&self) -> bool {
        if !self.is("givens") {
            return false;
        }
        let value = without_remark(self.value);
        let census = Census::of(value);
        let is_lettered = census.cells() >= SHORTEST_LETTERED_LOCK
            && (!value.contains(is_space) || census.small_letters <= 1);
        census.cells() >= SHORTEST_LOCK && (census.is_mostly_digits_and_blanks() || is_lettered)
    }
}
