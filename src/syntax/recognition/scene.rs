//! The drawings of a puzzle, and which of them have been read.

use std::collections::HashMap;

use model::rules::{Color, Ink, Rule, Spot, snapped};

use super::{Evidence, Reading};
use crate::{Cosmetic, CosmeticForm};

/// How far a drawing may be from the spot that it is meant for.
pub(super) const TOLERANCE: i32 = 12;

/// A drawing with its index.
pub(super) type Item<'a> = (usize, &'a Cosmetic);

pub(super) struct Scene<'a> {
    evidence: Evidence<'a>,
    is_read: Vec<bool>,
    /// The rules of the readings that were taken.
    pub found: Vec<Rule>,
    /// The shapes and texts, by the nearest middle, side or corner.
    by_place: HashMap<Spot, Vec<usize>>,
}

impl<'a> std::ops::Deref for Scene<'a> {
    type Target = Evidence<'a>;

    fn deref(&self) -> &Evidence<'a> {
        &self.evidence
    }
}

/// Across or down, whichever is more.
pub(super) fn distance(a: Spot, b: Spot) -> i32 {
    (a[0] - b[0]).abs().max((a[1] - b[1]).abs())
}

/// In the order of their first items.
pub(super) fn grouped<T, Key: PartialEq>(
    items: impl Iterator<Item = T>,
    key: impl Fn(&T) -> Key,
) -> Vec<Vec<T>> {
    /// No setter tells more looks apart.
    const MOST_GROUPS: usize = 40;
    let mut groups = Vec::<(Key, Vec<T>)>::new();
    for item in items {
        let (own, has_room) = (key(&item), groups.len() < MOST_GROUPS);
        match groups.iter_mut().find(|(other, _)| *other == own) {
            Some((_, group)) => group.push(item),
            None if has_room => groups.push((own, vec![item])),
            None => {}
        }
    }
    groups.into_iter().map(|(_, group)| group).collect()
}

pub(super) fn indices(items: &[Item]) -> Vec<usize> {
    items.iter().map(|&(index, _)| index).collect()
}

/// Such as `the grey lines`.
pub(super) fn subject(color: Color, things: &str) -> String {
    format!("the {} {things}", color.nearest_ink().name())
}

impl Cosmetic {
    pub(super) fn is_hollow(&self) -> bool {
        self.style.fill.nearest_ink() == Ink::White
    }

    pub(super) fn is_shape(&self) -> bool {
        matches!(self.style.form, CosmeticForm::Circle | CosmeticForm::Rectangle)
    }

    /// Whether it is as wide as high, and that is within the range.
    pub(super) fn measures(&self, sizes: std::ops::RangeInclusive<i32>) -> bool {
        let [across, down] = self.style.size;
        sizes.contains(&across) && (across - down).abs() <= TOLERANCE
    }

    pub(super) fn number(&self) -> Option<i32> {
        self.label.trim().parse().ok().filter(|number| (0..=model::rules::LARGEST_NUMBER).contains(number))
    }
}

impl<'a> Scene<'a> {
    pub fn new(evidence: Evidence<'a>) -> Self {
        /// More on one spot are a picture, and no clue.
        const MOST_IN_A_PLACE: usize = 12;
        let mut by_place = HashMap::<_, Vec<_>>::new();
        for (index, cosmetic) in evidence.cosmetics.iter().enumerate() {
            if cosmetic.is_shape() || cosmetic.style.form == CosmeticForm::Text {
                let here = by_place.entry(snapped(cosmetic.centre())).or_default();
                here.extend(Some(index).filter(|_| here.len() < MOST_IN_A_PLACE));
            }
        }
        Self { evidence, is_read: vec![false; evidence.cosmetics.len()], found: Vec::new(), by_place }
    }

    pub fn is_free(&self, index: usize) -> bool {
        !self.is_read[index]
    }

    /// Whether nothing is left but shading that only decorates.
    pub fn is_used_up(&self) -> bool {
        let decorates =
            |it: &Cosmetic| it.style.form == CosmeticForm::Shade && self.prose.ignores_shading(it.style.fill);
        self.cosmetics.iter().zip(&self.is_read).all(|(cosmetic, &is_read)| is_read || decorates(cosmetic))
    }

    pub fn take(&mut self, reading: &Reading) {
        for &index in reading.own.iter().chain(&reading.attached).chain(&reading.kept) {
            self.is_read[index] = true;
        }
        self.found.extend(reading.rules.iter().cloned());
    }

    pub fn free(&self, form: CosmeticForm) -> impl Iterator<Item = Item<'a>> {
        let all = self.evidence.cosmetics.iter().enumerate();
        all.filter(move |&(index, cosmetic)| cosmetic.style.form == form && self.is_free(index))
    }

    /// Those that may be read. With a solution to try it on, a drawing that has one meaning may get another.
    pub fn drawn(&self, form: CosmeticForm) -> impl Iterator<Item = Item<'a>> {
        let all = self.evidence.cosmetics.iter().enumerate();
        all.filter(move |&(index, cosmetic)| {
            cosmetic.style.form == form && (self.is_free(index) || self.is_solved())
        })
    }

    /// The shapes and texts on a middle, a side or a corner, whether they have been read or not.
    pub fn at(&self, place: Spot) -> impl Iterator<Item = Item<'a>> {
        self.by_place.get(&place).into_iter().flatten().map(|&index| (index, &self.evidence.cosmetics[index]))
    }

    /// The one cell whose middle the spot is, the two of a side, or the four of a corner. None on the outer border.
    pub fn cells_around(&self, spot: Spot) -> Vec<usize> {
        let place @ [x, y] = snapped(spot);
        let corners = [[x - 1, y - 1], [x + 1, y - 1], [x - 1, y + 1], [x + 1, y + 1]];
        let cells =
            corners.into_iter().map(|corner| self.geometry.cell_at(corner)).collect::<Option<Vec<_>>>();
        let mut cells = cells.filter(|_| distance(place, spot) <= TOLERANCE).unwrap_or_default();
        cells.sort_unstable();
        cells.dedup();
        cells
    }
}
