//! A `# key: value` line.

use super::chars::{Census, is_space};

/// The keys that change how the grid below them is read.
const BINDING_KEYS: [&str; 5] = ["givens", "box", "symbols", "variant", "rules"];
/// Three quarters of a 4x4. A shorter `givens` header is a remark, not a damaged lock.
const SHORTEST_LOCK: usize = 12;
/// A lock of this many cells is for a grid with letters as values, so it need not be mostly digits.
const SHORTEST_LETTERED_LOCK: usize = 10 * 10;

pub(in crate::syntax) struct Header<'a> {
    key: &'a str,
    pub value: &'a str,
    pub value_start: usize,
}

impl<'a> Header<'a> {
    pub fn parse(body: &'a str) -> Option<Self> {
        let (key, rest) = body.trim_start_matches(is_space).strip_prefix('#')?.split_once(':')?;
        let key = key.trim();
        let is_word = key.starts_with(char::is_alphabetic)
            && key.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        let value_start = body.len() - rest.trim_start().len();
        (is_word && !rest.starts_with("//")).then(|| Self { key, value: rest.trim(), value_start })
    }

    pub fn is(&self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }

    pub fn is_binding(&self) -> bool {
        BINDING_KEYS.iter().any(|key| self.is(key))
    }

    /// Tells a lock, whole or damaged, from a remark such as `givens: 25`.
    pub fn is_lock(&self) -> bool {
        let census = Census::of(self.value);
        let is_lettered = census.cells() >= SHORTEST_LETTERED_LOCK
            && (!self.value.contains(is_space) || census.small_letters <= 1);
        self.is("givens")
            && census.cells() >= SHORTEST_LOCK
            && (census.is_mostly_digits_and_blanks() || is_lettered)
    }
}
