//! What a player keeps in headers: colours, corner marks, the strokes of a pen and the time.
//!
//! They never change a verdict. A fault in such a header leaves the puzzle fit to solve, and its text outlasts every
//! edit.

mod pen;
mod reading;
mod writing;

use std::collections::{BTreeMap, BTreeSet};

use model::Digits;
use model::rules::{Geometry, Ink};

pub use self::pen::PenMark;
pub(crate) use self::reading::NoteKind;

pub const PALETTE: [Ink; 9] =
    [Ink::Red, Ink::Orange, Ink::Yellow, Ink::Green, Ink::Teal, Ink::Blue, Ink::Purple, Ink::Pink, Ink::Grey];

/// By its place in the [`PALETTE`], from 1.
pub fn ink_numbered(number: u8) -> Option<Ink> {
    PALETTE.get(usize::from(number).checked_sub(1)?).copied()
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Colours go by their places in the [`PALETTE`], from 1.
    pub colors: NumbersInCells,
    pub corner_marks: NumbersInCells,
    /// Each with the number of its colour.
    pub pen: BTreeMap<PenMark, u8>,
    pub seconds: Option<u32>,
}

/// Only the cells that have some.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NumbersInCells(BTreeMap<usize, Digits>);

impl NumbersInCells {
    pub fn of(&self, cell: usize) -> Digits {
        self.0.get(&cell).copied().unwrap_or(Digits::NONE)
    }

    pub fn set(&mut self, cell: usize, numbers: Digits) {
        if numbers.is_empty() {
            self.0.remove(&cell);
        } else {
            self.0.insert(cell, numbers);
        }
    }

    pub fn add(&mut self, cell: usize, numbers: Digits) {
        self.set(cell, self.of(cell) | numbers);
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// In reading order.
    pub fn iter(&self) -> impl Iterator<Item = (usize, Digits)> {
        self.0.iter().map(|(&cell, &numbers)| (cell, numbers))
    }

    /// Each number that some cell has, with those cells.
    fn by_number(&self) -> impl Iterator<Item = (u8, Vec<usize>)> {
        let all: BTreeSet<_> = self.iter().flat_map(|(_, numbers)| numbers.iter()).collect();
        all.into_iter().map(|number| {
            (number, self.iter().filter(|(_, own)| own.contains(number)).map(|(cell, _)| cell).collect())
        })
    }
}

impl FromIterator<(usize, Digits)> for NumbersInCells {
    fn from_iter<I: IntoIterator<Item = (usize, Digits)>>(all: I) -> Self {
        let mut gathered = Self::default();
        all.into_iter().for_each(|(cell, numbers)| gathered.add(cell, numbers));
        gathered
    }
}

impl Notes {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    pub fn inks_of(&self, cell: usize) -> Vec<Ink> {
        self.colors.of(cell).iter().filter_map(ink_numbered).collect()
    }

    pub(crate) fn extend(&mut self, other: Self) {
        self.colors = self.colors.iter().chain(other.colors.iter()).collect();
        self.corner_marks = self.corner_marks.iter().chain(other.corner_marks.iter()).collect();
        self.pen.extend(other.pen);
        self.seconds = other.seconds.or(self.seconds);
    }

    /// Once the grid has been turned or mirrored, and each value has got its `label`.
    pub fn moved(
        &self,
        geometry: &Geometry,
        image: &dyn Fn(usize) -> usize,
        label: &dyn Fn(u8) -> u8,
    ) -> Self {
        let relabelled = |marks: Digits| marks.iter().map(label).collect();
        let spot_image = geometry.spot_image(image);
        Self {
            colors: self.colors.iter().map(|(cell, colors)| (image(cell), colors)).collect(),
            corner_marks: self
                .corner_marks
                .iter()
                .map(|(cell, marks)| (image(cell), relabelled(marks)))
                .collect(),
            pen: self.pen.iter().map(|(mark, &color)| (mark.moved(&spot_image), color)).collect(),
            seconds: self.seconds,
        }
    }
}
