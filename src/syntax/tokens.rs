//! Splits a line into the tokens that may be its cells.

use std::ops::Range;

/// Room for `{1,2,...,25}`. Bounding it keeps a line of open braces linear.
const LONGEST_MARKS: usize = 80;

/// A way to cut a row into cells. In each of them `{127}` is one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Split {
    Characters,
    /// For values written in decimal.
    Words,
}

impl Split {
    pub fn tokens(self, text: &str) -> impl Iterator<Item = Range<usize>> {
        let mut at = 0;
        std::iter::from_fn(move || {
            let start = at + text[at..].find(|c| !is_gap(c))?;
            let rest = &text[start..];
            let length = marks_length(rest).unwrap_or_else(|| match self {
                Self::Characters => rest.chars().next().map_or(0, char::len_utf8),
                Self::Words => rest.find(is_gap).unwrap_or(rest.len()),
            });
            at = start + length;
            Some(start..at)
        })
    }
}

pub(super) fn is_bar(c: char) -> bool {
    matches!(c, '|' | '│' | '┃' | '║')
}

/// White space, or a byte order mark.
pub(super) fn is_space(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}'
}

fn is_gap(c: char) -> bool {
    is_space(c) || is_bar(c)
}

fn marks_length(text: &str) -> Option<usize> {
    let mut inside = text.strip_prefix('{')?.bytes().take(LONGEST_MARKS);
    let length = inside.position(|byte| !byte.is_ascii_alphanumeric() && byte != b',')?;
    (text.as_bytes()[length + 1] == b'}').then_some(length + 2)
}

/// How many characters of each sort a piece of text has, which tells cells from prose.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Census {
    pub total: usize,
    /// `.`, `_`, `0` and pencil marks.
    pub blanks: usize,
    pub digits: usize,
    pub capitals: usize,
    pub small_letters: usize,
}

impl Census {
    pub fn of(text: &str) -> Self {
        let mut census = Self::default();
        Split::Characters.tokens(text).for_each(|token| census.add(&text[token]));
        census
    }

    pub fn add(&mut self, token: &str) {
        self.total += 1;
        match token.as_bytes() {
            [b'.' | b'_' | b'0'] | [b'{', .., b'}'] => self.blanks += 1,
            [b'1'..=b'9'] => self.digits += 1,
            [b'A'..=b'Z'] => self.capitals += 1,
            [b'a'..=b'z'] => self.small_letters += 1,
            _ => {}
        }
    }

    pub fn letters(self) -> usize {
        self.capitals + self.small_letters
    }

    /// Characters that are no cell in any symbols.
    pub fn foreign(self) -> usize {
        self.total - self.blanks - self.digits - self.letters()
    }

    pub fn is_mostly_digits_and_blanks(self) -> bool {
        (self.blanks + self.digits) * 2 > self.total
    }

    /// Cells with letters of one case, allowing for one slip.
    pub fn could_be_lettered_cells(self) -> bool {
        self.foreign() + self.capitals.min(self.small_letters) <= 1
    }
}
