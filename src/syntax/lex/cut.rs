//! The ways to cut a line into the tokens that may be its cells.

use std::ops::Range;

use super::chars::{is_bar, is_punctuation, is_quote, is_space, lone_char, plain, units};

/// The fewest separators in any row: a 4x4 has three.
pub(crate) const SEPARATORS_IN_A_ROW: usize = 3;

/// In each of these `{127}` is one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Split {
    Characters,
    Words,
    /// Between separators, where an empty field is a cell too.
    Fields(char),
}

/// ASCII punctuation, as bits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Punctuation(u128);

impl Punctuation {
    pub fn contains(self, c: char) -> bool {
        c.is_ascii() && self.0 >> u32::from(c) & 1 == 1
    }

    pub fn iter(self) -> impl Iterator<Item = char> {
        let mut bits = self.0;
        std::iter::from_fn(move || {
            let code = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
            bits &= bits - 1;
            Some(code.into())
        })
    }

    /// The punctuation, tabs and bars that a text has at least `times`.
    pub fn repeated_in(text: &str, times: usize) -> Self {
        if !text.contains(|c| c == '\t' || (is_punctuation(c) && !is_bar(c))) {
            return (text.matches(is_bar).count() >= times).then_some('|').into_iter().collect();
        }
        let mut counts = [0; 128];
        let marks = units(text).filter_map(|(_, unit)| lone_char(unit));
        marks.filter(|&c| c == '\t' || is_punctuation(c)).for_each(|c| counts[c as usize] += 1);
        // The sign of an exponent is part of its number.
        counts[usize::from(b'+')] -= text.matches("e+0").chain(text.matches("E+0")).count();
        (0..128).filter(|&code| counts[usize::from(code)] >= times).map(char::from).collect()
    }

    /// The marks that are in at least `least` of the sets.
    pub fn shared_by(sets: &[Self], least: usize) -> Self {
        let all = Self(sets.iter().fold(0, |all, set| all | set.0));
        let is_shared = |&c: &char| sets.iter().filter(|set| set.contains(c)).count() >= least;
        if all.0 == 0 { all } else { all.iter().filter(is_shared).collect() }
    }
}

impl FromIterator<char> for Punctuation {
    fn from_iter<I: IntoIterator<Item = char>>(chars: I) -> Self {
        Self(chars.into_iter().fold(0, |bits, c| bits | 1 << u32::from(c)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cut {
    pub split: Split,
    /// Punctuation that parts cells here, as spaces and bars do everywhere.
    pub frame: Punctuation,
}

impl Cut {
    pub const PACKED: Self = Self { split: Split::Characters, frame: Punctuation(0) };

    /// The words between any punctuation.
    pub fn loose_words(text: &str) -> impl Iterator<Item = Range<usize>> {
        let mut units = units(text).map(|(at, unit)| (at..at + unit.len(), unit)).peekable();
        let is_gap = |unit: &str| lone_char(unit).is_some_and(|c| is_space(c) || is_punctuation(c));
        std::iter::from_fn(move || {
            let (mut word, _) = units.find(|(_, unit)| !is_gap(unit))?;
            while let Some((next, _)) = units.next_if(|(_, unit)| !is_gap(unit)) {
                word.end = next.end;
            }
            Some(word)
        })
    }

    pub fn tokens(self, text: &str) -> impl Iterator<Item = Range<usize>> {
        let mut units = units(text).map(|(at, unit)| (at..at + unit.len(), lone_char(unit))).peekable();
        let mut field_start = Some(0);
        std::iter::from_fn(move || {
            if let Split::Fields(separator) = self.split {
                let start = field_start?;
                let end = units.find(|&(_, c)| c == Some(separator)).map(|(bytes, _)| bytes);
                field_start = end.as_ref().map(|end| end.end);
                return Some(self.cell_in(text, start..end.map_or(text.len(), |end| end.start)));
            }
            let (mut token, _) = units.find(|&(_, c)| !c.is_some_and(|c| self.is_gap(c)))?;
            let continues =
                |(_, c): &(_, Option<char>)| self.split == Split::Words && !c.is_some_and(|c| self.is_gap(c));
            while let Some((next, _)) = units.next_if(continues) {
                token.end = next.end;
            }
            Some(token)
        })
    }

    fn is_gap(self, c: char) -> bool {
        let is_part_of_cell = self.split != Split::Characters && is_quote(c);
        matches!(c, ' ' | '\t' | '|') || (self.frame.contains(c) && !is_part_of_cell)
    }

    /// A field without its padding. An empty one keeps the room where a value would go.
    fn cell_in(self, text: &str, field: Range<usize>) -> Range<usize> {
        let whole = &text[field.clone()];
        let is_padding = |c: char| !is_bar(c) && self.is_gap(plain(c));
        let end = whole.trim_end_matches(is_padding).len();
        if end > 0 {
            return field.start + end - whole[..end].trim_start_matches(is_padding).len()..field.start + end;
        }
        let spaces = whole.len() - whole.trim_start_matches(' ').len();
        let (before, after) = match (self.split, spaces) {
            (_, 0) | (Split::Fields('|'), 1) => (0, 0),
            (Split::Fields('|' | '&'), 2..) => (1, 1),
            _ => (1, 0),
        };
        field.start + before..field.start + spaces - after
    }
}
