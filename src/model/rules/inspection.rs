//! The plain check of a rule, which goes by filled cells alone.

use std::ops::RangeInclusive;

use super::geometry::Geometry;
use crate::DigitRange;

/// Filled cells that break a rule, whatever goes in the others.
#[derive(Debug, PartialEq, Eq)]
pub struct Breach {
    /// The index of the rule.
    pub rule: usize,
    pub cells: Vec<usize>,
    pub message: String,
}

/// Cells, each with the factor by which it counts in a sum.
pub(super) type Terms = Vec<(usize, i32)>;

pub(super) fn terms(cells: &[usize]) -> Terms {
    cells.iter().map(|&cell| (cell, 1)).collect()
}

pub struct Inspection<'a> {
    pub(super) geometry: &'a Geometry,
    values: &'a [u8],
    pub(super) rule: usize,
    /// If set, only the breaches with this cell count, and they are not worded.
    focus: Option<usize>,
    pub(super) breaches: Vec<Breach>,
}

impl<'a> Inspection<'a> {
    pub(super) fn new(geometry: &'a Geometry, values: &'a [u8], focus: Option<usize>) -> Self {
        Self { geometry, values, rule: 0, focus, breaches: Vec::new() }
    }

    pub(super) fn digits(&self) -> DigitRange {
        self.geometry.digits
    }

    pub(super) fn values(&self) -> &'a [u8] {
        self.values
    }

    pub(super) fn digit(&self, cell: usize) -> Option<i32> {
        (self.values[cell] > 0).then(|| self.digits().digit_of(self.values[cell]))
    }

    /// Its digit, or all of them for a blank.
    pub(super) fn choices(&self, cell: usize) -> RangeInclusive<i32> {
        self.digit(cell).map_or(self.digits().iter(), |digit| digit..=digit)
    }

    /// The filled ones, with their digits.
    pub(super) fn filled(&self, cells: &[usize]) -> Vec<(usize, i32)> {
        cells.iter().filter_map(|&cell| Some((cell, self.digit(cell)?))).collect()
    }

    pub(super) fn name(&self, cell: usize) -> String {
        self.geometry.shape.cell_name(cell)
    }

    /// The blanks among the cells are not blamed.
    pub(super) fn report(&mut self, cells: &[usize], message: impl FnOnce(&Self) -> String) {
        if self.focus.is_some_and(|focus| !cells.contains(&focus)) {
            return;
        }
        let mut cells: Vec<_> = cells.iter().copied().filter(|&cell| self.values[cell] > 0).collect();
        cells.sort_unstable();
        cells.dedup();
        if !cells.is_empty() {
            let message = if self.focus.is_some() { String::new() } else { message(self) };
            self.breaches.push(Breach { rule: self.rule, cells, message });
        }
    }

    /// The least and the greatest that a sum can still be.
    pub(super) fn range(&self, terms: &[(usize, i32)]) -> [i32; 2] {
        [self.digits().lowest(), self.digits().highest()]
            .map(|blank| terms.iter().map(|&(cell, factor)| factor * self.digit(cell).unwrap_or(blank)).sum())
    }

    /// Reports the cells unless they can still sum to the total. `subject` is such as `this cage sums`.
    pub(super) fn expect_sum(&mut self, subject: &str, cells: &[usize], range: [i32; 2], total: i32) {
        if total < range[0] || range[1] < total {
            self.report(cells, |_| format!("{subject} to {}, not {total}", beyond(range, [total; 2])));
        }
    }

    /// Reports the lowest and the highest of sums that should be equal, if those can no longer meet.
    pub(super) fn expect_equal(
        &mut self,
        sums: &[Terms],
        message: impl FnOnce([(usize, String); 2]) -> String,
    ) {
        let ranges: Vec<_> = sums.iter().map(|terms| self.range(terms)).collect();
        let low = (0..sums.len()).min_by_key(|&index| ranges[index][1]).unwrap_or(0);
        let high = (0..sums.len()).max_by_key(|&index| ranges[index][0]).unwrap_or(0);
        if !sums.is_empty() && ranges[low][1] < ranges[high][0] {
            let cells: Vec<_> = sums[low].iter().chain(&sums[high]).map(|&(cell, _)| cell).collect();
            let worded = |own: usize, other: usize| (sums[own][0].0, beyond(ranges[own], ranges[other]));
            let (first, second) = (low.min(high), low.max(high));
            self.report(&cells, |_| message([worded(first, second), worded(second, first)]));
        }
    }
}

/// The end of a range that is nearest to another: `14`, `at least 14` or `at most 9`.
pub(super) fn beyond([low, high]: [i32; 2], other: [i32; 2]) -> String {
    match () {
        () if low == high => low.to_string(),
        () if low > other[1] => format!("at least {low}"),
        () => format!("at most {high}"),
    }
}
