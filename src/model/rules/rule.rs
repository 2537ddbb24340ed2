//! One rule of a puzzle: a kind, with its numbers and cells.

use std::cmp::Ordering;
use std::hash::{Hash, Hasher};

use super::constraint::Demand;
use super::context::Setting;
use super::inspection::Inspection;
use super::kind::{Blame, Cells, Fault, Kind, NamedCells, Numbers};
use super::pairs::Pairs;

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

    pub fn law(&self, size: usize) -> String {
        self.kind.law.replace("{}", &self.number(size).to_string())
    }

    pub fn fault(&self, setting: &Setting) -> Fault {
        self.fault_of_form(setting).or_else(|| (self.kind.fault)(self, setting))
    }

    fn fault_of_form(&self, setting: &Setting) -> Fault {
        let (noun, size, count) = (self.kind.noun, setting.size as i32, self.cells.len());
        let stranger = self.numbers.iter().find(|digit| !(1..=size).contains(digit));
        if let (Numbers::Digits, Some(stranger)) = (self.kind.numbers, stranger) {
            return Some((
                Blame::Numbers,
                format!("{stranger} is not a digit of this grid, which has 1 to {size}"),
            ));
        }
        let touch = |a, b| matches!(setting.offset(a, b).map(isize::abs), [0, 1] | [1, 0]);
        let cause = match self.kind.cells {
            Cells::Set if count == 0 => format!("this {noun} has no cells"),
            Cells::Path(fewest) if count < fewest => format!("this {noun} needs at least {fewest} cells"),
            Cells::Domino if count != 2 || !touch(self.cells[0], self.cells[1]) => {
                format!("this {noun} needs two cells that share a side")
            }
            Cells::Parted(sign) if self.split == 0 || self.split == count => {
                format!("this {noun} needs cells on both sides of a '{sign}'")
            }
            Cells::Square if count != 4 || setting.step(self.cells[0], [1, 1]) != Some(self.cells[3]) => {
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

    pub fn groups(&self, setting: &Setting) -> Vec<NamedCells> {
        (self.kind.groups)(self, setting)
    }

    /// Whether a full grid obeys it.
    pub fn holds_in(&self, values: &[u8], setting: &Setting) -> bool {
        let mut inspection = Inspection::new(setting, values, None);
        (self.kind.check)(self, &mut inspection);
        let has_no_repeat =
            |cells: &[usize]| cells.iter().all(|&a| cells.iter().all(|&b| a == b || values[a] != values[b]));
        inspection.breaches.is_empty()
            && self.pairs_hold_in(values, setting)
            && self.groups(setting).iter().all(|(_, cells)| has_no_repeat(cells))
    }

    /// With its groups, these are all that it asks.
    pub fn demands(&self, setting: &Setting) -> Vec<Demand> {
        let (mut all, number) = ((self.kind.demands)(self, setting), self.number(setting.size));
        if let Some(Pairs { test, .. }) = self.kind.pairs {
            let pair = |cells| Demand::pair(cells, setting.size, |a, b| test(a, b, number));
            all.extend(self.pairs(setting).into_iter().map(pair));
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
