//! One rule of a puzzle: a kind, with its numbers and cells.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use super::geometry::Geometry;
use super::inspection::Inspection;
use super::kind::{Blame, Cells, Fault, Kind, NamedCells, Numbers};
use super::pairs::Pairs;
use crate::constraints::Constraint;

#[derive(Clone)]
pub struct Rule {
    pub kind: &'static Kind,
    pub numbers: Vec<i32>,
    pub cells: Vec<usize>,
    /// How many of the cells come before the sign, if they are [parted](Cells::Parted).
    pub split: usize,
}

impl Rule {
    /// Puts in order what has no order of its own, so that equal rules compare equal.
    pub fn new(kind: &'static Kind, mut numbers: Vec<i32>, mut cells: Vec<usize>, split: usize) -> Self {
        if matches!(kind.cells, Cells::Set | Cells::Square | Cells::Map) {
            cells.sort_unstable();
        }
        numbers.sort_unstable();
        Self { kind, numbers, cells, split }
    }

    pub fn everywhere(kind: &'static Kind) -> Self {
        Self::new(kind, Vec::new(), Vec::new(), 0)
    }

    /// The one that is written, or else the usual one.
    pub fn number(&self, size: usize) -> i32 {
        self.numbers.first().copied().unwrap_or_else(|| (self.kind.usual)(size as i32))
    }

    pub fn parts(&self) -> (&[usize], &[usize]) {
        self.cells.split_at(self.split)
    }

    /// Each cell once, in reading order.
    pub fn distinct_cells(&self) -> Vec<usize> {
        let mut cells = self.cells.clone();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    pub fn description(&self, size: usize) -> String {
        self.kind.description.replace("{}", &self.number(size).to_string())
    }

    pub fn fault(&self, geometry: &Geometry) -> Fault {
        self.fault_of_form(geometry).or_else(|| (self.kind.fault)(self, geometry))
    }

    /// A rule without such a fault can be drawn, though no grid may obey it.
    pub fn fault_of_form(&self, geometry: &Geometry) -> Fault {
        let (noun, size, count) = (self.kind.noun, geometry.size as i32, self.cells.len());
        let stranger = self.numbers.iter().find(|digit| !(1..=size).contains(digit));
        if let (Numbers::Digits, Some(stranger)) = (self.kind.numbers, stranger) {
            return Some((
                Blame::Numbers,
                format!("{stranger} is not a digit of this grid, which has 1 to {size}"),
            ));
        }
        let touch = |a, b| matches!(geometry.offset(a, b).map(isize::abs), [0, 1] | [1, 0]);
        let cause = match self.kind.cells {
            Cells::Set if count == 0 => format!("this {noun} has no cells"),
            Cells::Path(fewest) if count < fewest => format!("this {noun} needs at least {fewest} cells"),
            Cells::Domino if count != 2 || !touch(self.cells[0], self.cells[1]) => {
                format!("this {noun} needs two cells that share a side")
            }
            Cells::Parted(sign) if self.split == 0 || self.split == count => {
                format!("this {noun} needs cells on both sides of a '{sign}'")
            }
            Cells::Square if count != 4 || geometry.step(self.cells[0], [1, 1]) != Some(self.cells[3]) => {
                format!("the 2x2 of this {noun} leaves the grid; name its top left cell")
            }
            _ => return None,
        };
        Some((Blame::Whole, cause))
    }

    /// Whether it only asks which values are equal, so that they can be relabelled.
    pub fn ignores_values(&self) -> bool {
        self.kind.ignores_values && self.numbers.is_empty()
    }

    pub(super) fn only_forbids_repeats(&self) -> bool {
        self.ignores_values() && self.kind.pairs.is_none()
    }

    pub fn groups(&self, geometry: &Geometry) -> Vec<NamedCells> {
        (self.kind.groups)(self, geometry)
    }

    /// Whether the filled cells of a grid obey it. 0 is a blank.
    pub fn holds_in(&self, values: &[u8], geometry: &Geometry) -> bool {
        let mut inspection = Inspection::new(geometry, values, None);
        (self.kind.check)(self, &mut inspection);
        let has_no_repeat = |cells: &[usize]| {
            cells.iter().all(|&a| cells.iter().all(|&b| a == b || values[a] == 0 || values[a] != values[b]))
        };
        inspection.breaches.is_empty()
            && self.pairs_hold_in(values, geometry)
            && self.groups(geometry).iter().all(|(_, cells)| has_no_repeat(cells))
    }

    /// With its groups, these are all that it asks.
    pub fn constraints(&self, geometry: &Geometry) -> Vec<Constraint> {
        let (mut all, number) = ((self.kind.constraints)(self, geometry), self.number(geometry.size));
        if let Some(Pairs { test, .. }) = self.kind.pairs {
            let pair = |cells| Constraint::pair(cells, geometry.size, |a, b| test(a, b, number));
            all.extend(self.pairs(geometry).into_iter().map(pair));
        }
        all
    }

    fn identity(&self) -> (&str, &[usize], &[i32], usize) {
        (self.kind.key, &self.cells, &self.numbers, self.split)
    }
}

impl PartialEq for Rule {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Rule {}

impl PartialOrd for Rule {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Ord for Rule {
    fn cmp(&self, other: &Self) -> Ordering {
        self.identity().cmp(&other.identity())
    }
}

impl Hash for Rule {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.identity().hash(state);
    }
}

impl std::fmt::Debug for Rule {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.identity().fmt(f)
    }
}
