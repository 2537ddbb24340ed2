//! Picks the records out of a line, from its packed fields and its spaced-out cells.

use std::ops::Range;

use super::fields::Field;
use super::record::{FEWEST_CLUES, Record, SHORTEST, clues_of_4x4};
use super::{NEAR, packed, spread};

impl Record {
    /// The longest field that is a grid, or else a stretch of cells that are spaced out or grouped.
    pub fn find(text: &str) -> Option<Self> {
        if text.len() < SHORTEST {
            return None;
        }
        let packed = packed::best(text, |field| packed::is_cells(field, text));
        if packed.as_ref().is_some_and(|packed| packed.is_exact()) {
            return packed;
        }
        let spread = Self::spread(text).filter(|spread| spread.cell_count >= SHORTEST);
        match (packed, spread) {
            (Some(packed), Some(spread)) if spread.size() <= packed.size() => Some(packed),
            (packed, spread) => spread.or(packed),
        }
    }

    /// This record and the other grids among the fields of its line, in order.
    pub fn with_others_in(&self, text: &str) -> Vec<Self> {
        let has_room = self.is_packed() && text.len() - self.bytes.len() >= 16 - NEAR;
        let mut all = if has_room { packed::others(text, self) } else { Vec::new() };
        all.insert(all.partition_point(|other| other.bytes.start < self.bytes.start), self.clone());
        all
    }

    pub fn spread(text: &str) -> Option<Self> {
        spread::find(text)
    }

    /// About 16 cells with values up to 4, and their number of clues. Only the lines around them tell them from
    /// a row of a 16x16.
    pub fn find_4x4(text: &str) -> Option<(Self, usize)> {
        let clues = |bytes: &Range<usize>| clues_of_4x4(&text[bytes.clone()]);
        let is_4x4 = |field: &Field| {
            field.length.abs_diff(16) <= NEAR
                && !packed::is_decoration(field, text)
                && clues(&field.bytes).is_some()
        };
        let spread = || {
            let spread =
                Self::spread(text).filter(|spread| spread.cell_count == 16 && !text.contains('|'))?;
            (clues(&spread.bytes)? >= FEWEST_CLUES && spread.is_plausible(text)).then_some(spread)
        };
        let record = packed::best(text, is_4x4).or_else(spread)?;
        Some((record.clone(), clues(&record.bytes)?))
    }
}
