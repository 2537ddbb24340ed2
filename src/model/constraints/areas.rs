//! Innies and outies: the short sums that are left of some houses once the sums of rules are taken away.

use super::Equation;
use crate::Subgrid;
use crate::rules::{House, HouseKind, Topology};

const MOST_BOXES_TOGETHER: usize = 4;

/// Some houses, and the sum of all their cells.
pub struct Area {
    pub houses: Vec<usize>,
    pub sum: Remainder,
}

/// The sum of some houses, with other sums taken away or added.
#[derive(Clone)]
pub struct Remainder {
    /// For every cell of the grid.
    pub factors: Vec<i32>,
    total: i32,
    /// The index and the sign of each sum that has gone into it.
    pub used: Vec<(usize, i32)>,
}

/// Which sums go into a remainder.
#[derive(Clone, Copy, PartialEq)]
pub enum Reduction {
    /// Take away the plain sums that lie wholly inside it. That leaves its innies.
    Inside,
    /// Take away those that share a cell with it too. That leaves its outies.
    Touching,
    /// Add or take away any sum that makes it shorter.
    Shortening,
}

impl Remainder {
    pub(super) fn of_houses(houses: &[usize], rules: &Topology) -> Self {
        let mut factors = vec![0; rules.shape.cell_count()];
        for &cell in houses.iter().flat_map(|&house| &rules.houses[house].cells) {
            factors[cell] += 1;
        }
        Self { factors, total: houses.len() as i32 * rules.shape.all_values().sum(), used: Vec::new() }
    }

    /// Tells whether any of the sums was used. Cells that do not `count` add nothing to its length.
    pub fn reduce(
        &mut self,
        sums: &[Equation],
        reduction: Reduction,
        counts: impl Fn(usize) -> bool,
    ) -> bool {
        let used_before = self.used.len();
        for (index, (terms, total)) in sums.iter().enumerate() {
            let is_plain = || terms.iter().all(|&(_, factor)| factor == 1);
            let is_inside = |&(cell, _): &(usize, i32)| self.factors[cell] > 0;
            let sign = match reduction {
                Reduction::Inside if terms.iter().all(is_inside) && is_plain() => -1,
                Reduction::Touching
                    if terms.iter().any(|term| is_inside(term) && counts(term.0)) && is_plain() =>
                {
                    -1
                }
                Reduction::Shortening => self.shortening_sign(terms, &counts),
                _ => 0,
            };
            if sign == 0 {
                continue;
            }
            for &(cell, factor) in terms {
                self.factors[cell] += sign * factor;
            }
            self.total += sign * total;
            self.used.push((index, sign));
        }
        self.used.len() > used_before
    }

    /// The sign with which the terms make it shorter, or 0 if neither does.
    fn shortening_sign(&self, terms: &[(usize, i32)], counts: &impl Fn(usize) -> bool) -> i32 {
        let (mut adding, mut taking) = (0, 0);
        for &(cell, factor) in terms.iter().filter(|(cell, _)| counts(*cell)) {
            let own = self.factors[cell];
            adding += (own + factor).abs() - own.abs();
            taking += (own - factor).abs() - own.abs();
        }
        if adding.min(taking) >= 0 {
            0
        } else if adding < taking {
            1
        } else {
            -1
        }
    }

    /// How many cells it has.
    pub fn length(&self) -> usize {
        self.factors.iter().map(|&factor| u32::from(factor != 0)).sum::<u32>() as usize
    }

    /// Its first factor is positive.
    pub fn equation(&self) -> Equation {
        let terms = (0..).zip(&self.factors).filter(|&(_, &factor)| factor != 0);
        let sign = terms.clone().next().map_or(1, |(_, factor)| factor.signum());
        (terms.map(|(cell, factor)| (cell, sign * factor)).collect(), sign * self.total)
    }
}

/// Runs of rows and of columns, each other house, and boxes that touch.
pub(super) fn areas(rules: &Topology) -> Vec<Area> {
    let mut all = Vec::new();
    for lines in rules.parallel_lines() {
        all.extend((1..=lines.len()).flat_map(|length| lines.windows(length)).map(Vec::from));
    }
    let first_box = rules.houses_of_kind(HouseKind::Box).start;
    all.extend((first_box..rules.houses.len()).map(|house| vec![house]));
    let mut together =
        Vec::from_iter(rules.shape.subgrids().into_iter().flat_map(|subgrid| touching_boxes(subgrid, rules)));
    if rules.shape.is_overlapping() {
        together.sort_unstable();
        together.dedup();
    }
    all.extend(together);
    all.into_iter().map(|houses| Area { sum: Remainder::of_houses(&houses, rules), houses }).collect()
}

/// Each connected set of two or more boxes of one grid, the smallest first.
fn touching_boxes(subgrid: Subgrid, rules: &Topology) -> Vec<Vec<usize>> {
    let is_inside = |&house: &usize| subgrid.contains(rules.shape.place_of(rules.houses[house].cells[0]));
    let indices =
        Vec::from_iter(rules.houses_of_kind(HouseKind::Box).filter(is_inside).take(u32::BITS as usize));
    let boxes = Vec::from_iter(indices.iter().map(|&house| &rules.houses[house]));
    let touch = |a: &House, b: &House| {
        a.cells.iter().flat_map(|&cell| rules.geometry.beside(cell)).any(|cell| b.cells.contains(&cell))
    };
    let neighbours: Vec<u32> = boxes
        .iter()
        .map(|a| (0..).zip(&boxes).filter(|(_, b)| touch(a, b)).map(|(at, _)| 1 << at).sum())
        .collect();
    let members = |set: u32| (0..boxes.len()).filter(move |at| set >> at & 1 == 1);
    let grown = |&set: &u32| {
        let around = members(set).fold(0, |all, at| all | neighbours[at]);
        members(around & !set).map(move |at| set | 1 << at)
    };
    let mut sets: Vec<u32> = (0..boxes.len()).map(|at| 1 << at).collect();
    let mut all = Vec::new();
    for _ in 1..MOST_BOXES_TOGETHER {
        sets = sets.iter().flat_map(grown).collect();
        sets.sort_unstable();
        sets.dedup();
        all.extend(sets.iter().map(|&set| members(set).map(|at| indices[at]).collect()));
    }
    all
}
