//! What several houses say together: sums over an area, and cells that hold the same digits. The solver and the
//! techniques both start from these.

use std::collections::BTreeMap;

use super::group::{House, HouseKind};
use super::topology::Topology;
use crate::Digits;

const MOST_BOXES_TOGETHER: usize = 4;

/// Cells in order, each with its factor, and their total.
pub type Equation = (Vec<(usize, i32)>, i32);

/// Each cell once.
pub fn merged(terms: &[(usize, i32)]) -> Vec<(usize, i32)> {
    let mut factors = BTreeMap::new();
    terms.iter().for_each(|&(cell, factor)| *factors.entry(cell).or_insert(0) += factor);
    factors.into_iter().filter(|&(_, factor)| factor != 0).collect()
}

/// A sum of equations, with a factor for every cell.
#[derive(Clone)]
pub struct Combination {
    pub factors: Vec<i32>,
    total: i32,
}

impl Combination {
    pub fn add(&mut self, (terms, total): &Equation, sign: i32) {
        terms.iter().for_each(|&(cell, factor)| self.factors[cell] += sign * factor);
        self.total += sign * total;
    }

    /// The sign with which the equation makes this shorter, in the cells that count.
    pub fn shortening(&self, (terms, _): &Equation, counts: impl Fn(usize) -> bool) -> Option<i32> {
        let (mut adding, mut taking) = (0, 0);
        for &(cell, factor) in terms.iter().filter(|(cell, _)| counts(*cell)) {
            let own = self.factors[cell];
            adding += (own + factor).abs() - own.abs();
            taking += (own - factor).abs() - own.abs();
        }
        (adding.min(taking) < 0).then_some(if adding < taking { 1 } else { -1 })
    }

    /// Its first factor is positive.
    pub fn equation(&self) -> Equation {
        let terms = (0..).zip(&self.factors).filter(|&(_, &factor)| factor != 0);
        let sign = terms.clone().next().map_or(1, |(_, factor)| factor.signum());
        (terms.map(|(cell, factor)| (cell, sign * factor)).collect(), sign * self.total)
    }
}

/// Once what they share is taken away, two lists of as many houses leave cells that hold the same digits.
#[derive(Clone, Debug, PartialEq)]
pub struct Balance {
    pub houses: [Vec<usize>; 2],
    pub cells: [Vec<usize>; 2],
}

impl Topology {
    /// Runs of rows and of columns, each other house, and boxes that touch.
    pub fn areas(&self) -> Vec<Vec<usize>> {
        let mut all = Vec::new();
        for kind in [HouseKind::Row, HouseKind::Column] {
            let lines = Vec::from_iter(self.houses_of_kind(kind));
            all.extend((1..=lines.len()).flat_map(|length| lines.windows(length)).map(Vec::from));
        }
        let range = self.houses_of_kind(HouseKind::Box);
        all.extend((range.start..self.houses.len()).map(|house| vec![house]));
        let boxes = &self.houses[range.clone()];
        let touch = |a: &House, b: &House| {
            a.cells.iter().flat_map(|&cell| self.setting.beside(cell)).any(|cell| b.cells.contains(&cell))
        };
        let neighbours: Vec<u32> = boxes
            .iter()
            .map(|a| (0..).zip(boxes).filter(|(_, b)| touch(a, b)).map(|(at, _)| 1 << at).sum())
            .collect();
        let mut sets: Vec<u32> = (0..boxes.len()).map(|at| 1 << at).collect();
        for _ in 1..MOST_BOXES_TOGETHER {
            let members = |set: u32| (0..boxes.len()).filter(move |at| set >> at & 1 == 1);
            let grown = |&set: &u32| {
                let around = members(set).fold(0, |all, at| all | neighbours[at]);
                members(around & !set).map(move |at| set | 1 << at)
            };
            sets = sets.iter().flat_map(grown).collect();
            sets.sort_unstable();
            sets.dedup();
            all.extend(sets.iter().map(|&set| members(set).map(|at| range.start + at).collect()));
        }
        all
    }

    pub fn sum_over(&self, area: &[usize]) -> Combination {
        let total = area.len() as i32 * Digits::up_to(self.shape.size()).sum();
        let mut factors = vec![0; self.shape.cell_count()];
        area.iter().flat_map(|&house| &self.houses[house].cells).for_each(|&cell| factors[cell] += 1);
        Combination { factors, total }
    }

    fn balance(&self, ours: &[usize], theirs: &[usize]) -> Balance {
        let [own, other] = [ours, theirs].map(|area| self.sum_over(area).factors);
        let side = |sign| (0..own.len()).filter(|&cell| own[cell] - other[cell] == sign).collect();
        let mut theirs = theirs.to_vec();
        theirs.sort_unstable();
        Balance { houses: [ours.to_vec(), theirs], cells: [side(1), side(-1)] }
    }

    /// Of two houses that overlap, and of a jigsaw's lines with the regions that lie mostly in them.
    pub fn balances(&self) -> Vec<Balance> {
        let shared = |a: usize, b: usize| {
            self.houses[a]
                .cells
                .iter()
                .filter(|cell| self.houses[b].cells.binary_search(cell).is_ok())
                .count()
        };
        let (regions, mut all) = (self.houses_of_kind(HouseKind::Box), Vec::new());
        for house in regions.start..self.houses.len() {
            let is_band = |other| self.shape.has_boxes() && regions.contains(&house) && other < regions.start;
            let overlapping = (0..house).filter(|&other| !is_band(other) && shared(house, other) > 1);
            all.extend(overlapping.map(|other| self.balance(&[house], &[other])));
        }
        for kind in [HouseKind::Row, HouseKind::Column].into_iter().filter(|_| !self.shape.has_boxes()) {
            let lines = Vec::from_iter(self.houses_of_kind(kind));
            for run in (2..lines.len().min(regions.len() + 1)).flat_map(|length| lines.windows(length)) {
                let mut nearest = Vec::from_iter(regions.clone());
                nearest.sort_by_cached_key(|&region| {
                    std::cmp::Reverse(run.iter().map(|&line| shared(line, region)).sum::<usize>())
                });
                let balance = self.balance(run, &nearest[..run.len()]);
                all.extend((balance.cells[0].len() < lines.len()).then_some(balance));
            }
        }
        all.retain(|balance| !balance.cells[0].is_empty());
        all
    }
}
