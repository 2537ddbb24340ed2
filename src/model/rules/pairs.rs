//! Rules that are one test on each of several pairs of cells, such as a Kropki dot or a whisper.

use super::geometry::Geometry;
use super::inspection::Inspection;
use super::rule::Rule;
use crate::DigitRange;

/// The one test serves as both the rule's plain check and its rules.
#[derive(Clone, Copy)]
pub(super) struct Pairs {
    pub of: fn(&Rule, &Geometry) -> Vec<[usize; 2]>,
    /// Of the two digits, the rule's number, and the digits of the grid.
    pub test: fn(i32, i32, i32, DigitRange) -> bool,
    /// With `{a}` and `{b}` for the cells, and `{}` for the number.
    pub wording: &'static str,
}

impl Rule {
    /// The pairs of cells that it tests.
    pub(super) fn pairs(&self, geometry: &Geometry) -> Vec<[usize; 2]> {
        self.kind.pairs.map(|pairs| (pairs.of)(self, geometry)).unwrap_or_default()
    }

    pub(super) fn check_pair(&self, [a, b]: [usize; 2], inspection: &mut Inspection) {
        let Some(Pairs { test, wording, .. }) = self.kind.pairs else { return };
        let (number, digits) = (self.number(inspection.digits()), inspection.digits());
        let choices = |cell| inspection.choices(cell);
        if !choices(a).any(|first| choices(b).any(|second| test(first, second, number, digits))) {
            inspection.report(&[a, b], |it| {
                let blank = [a, b].into_iter().find(|&cell| it.digit(cell).is_none());
                self.filled_in(wording, [a, b], it.geometry)
                    + &blank
                        .map(|cell| format!(", which leaves no digit for {}", it.name(cell)))
                        .unwrap_or_default()
            });
        }
    }

    /// Whether its filled pairs all pass their test.
    pub(super) fn pairs_hold_in(&self, values: &[u8], geometry: &Geometry) -> bool {
        let digits = geometry.digits;
        let passes = |pairs: Pairs, [a, b]: [usize; 2]| {
            values[a] == 0
                || values[b] == 0
                || (pairs.test)(
                    digits.digit_of(values[a]),
                    digits.digit_of(values[b]),
                    self.number(digits),
                    digits,
                )
        };
        self.kind.pairs.is_none_or(|pairs| self.pairs(geometry).into_iter().all(|pair| passes(pairs, pair)))
    }

    fn filled_in(&self, wording: &str, cells: [usize; 2], geometry: &Geometry) -> String {
        let [a, b] = cells.map(|cell| geometry.shape.cell_name(cell));
        self.worded(&wording.replace("{a}", &a).replace("{b}", &b), geometry.digits)
    }

    /// Whether it is a test on pairs of cells.
    pub fn is_pairwise(&self) -> bool {
        self.kind.pairs.is_some()
    }

    /// What it asks of two cells, if it tests those as a pair.
    pub fn description_of_pair(&self, cells: [usize; 2], geometry: &Geometry) -> Option<String> {
        let pairs = self.kind.pairs.filter(|_| self.pairs(geometry).contains(&cells))?;
        Some(self.filled_in(pairs.wording, cells, geometry))
    }
}
