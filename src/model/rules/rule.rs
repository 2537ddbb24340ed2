//! One rule of a puzzle: a kind, with its numbers and cells.

use std::cmp::Ordering;
use std::collections::BTreeSet;
use std::hash::{Hash, Hasher};

use super::geometry::Geometry;
use super::inspection::Inspection;
use super::kind::{Blame, Cells, Fault, LARGEST_NUMBER, NamedCells, Numbers};
use super::kind_ref::KindRef;
use super::pairs::Pairs;
use crate::constraints::Constraint;
use crate::phrases::counted;
use crate::{DigitRange, MAX_SIZE, language};

#[derive(Clone)]
pub struct Rule {
    pub kind: KindRef,
    pub numbers: Vec<i32>,
    pub cells: Vec<usize>,
    /// How many of the cells come before each sign, if they are [parted](Cells::Parted).
    pub splits: Vec<usize>,
}

impl Rule {
    /// `split` is 0 if there is no sign.
    pub fn new(kind: impl Into<KindRef>, numbers: Vec<i32>, cells: Vec<usize>, split: usize) -> Self {
        let kind = kind.into();
        Self { kind, numbers, cells, splits: Vec::from_iter((split > 0).then_some(split)) }.in_order()
    }

    pub fn of_lists(kind: impl Into<KindRef>, numbers: Vec<i32>, lists: &[Vec<usize>]) -> Self {
        let splits = (1..lists.len()).map(|count| lists[..count].iter().map(Vec::len).sum()).collect();
        Self { kind: kind.into(), numbers, cells: lists.concat(), splits }.in_order()
    }

    /// For a kind that is written in Rust, with arguments that nothing has checked.
    pub fn from_arguments(
        kind: KindRef,
        numbers: Vec<i32>,
        lists: Vec<Vec<usize>>,
        geometry: &Geometry,
    ) -> Result<Self, String> {
        let counts = match kind.numbers {
            Numbers::None => 0..=0,
            Numbers::One(_) => 1..=1,
            Numbers::Optional(_) => 0..=1,
            Numbers::Digits | Numbers::Several => 1..=MAX_SIZE,
        };
        let rule = Self::of_lists(kind, numbers, &lists);
        let list_count = 1 + usize::from(matches!(rule.kind.cells, Cells::Parted(_)));
        if !counts.contains(&rule.numbers.len()) || lists.len() != list_count {
            Err(format!("these are not its arguments; write {}", rule.kind.signature()))
        } else if rule.numbers.iter().any(|number| !(0..=LARGEST_NUMBER).contains(number)) {
            Err(format!("the number of this {} can be 0 to {LARGEST_NUMBER}", rule.kind.noun()))
        } else if rule.kind.cells == Cells::Outside && !geometry.is_sight_line(&rule.cells) {
            Err(format!("this {} needs a whole row or column", rule.kind.noun()))
        } else {
            rule.fault_of_form(geometry).map_or(Ok(rule.clone()), |(_, cause)| Err(cause))
        }
    }

    /// Puts in order what has no order of its own, so that equal rules compare equal. A definition may go by any order.
    fn in_order(mut self) -> Self {
        let is_native = self.kind.definition.is_none();
        if self.kind.cells == Cells::Square
            || (is_native && matches!(self.kind.cells, Cells::Set | Cells::Map))
        {
            self.cells.sort_unstable();
        }
        if is_native {
            self.numbers.sort_unstable();
        }
        self
    }

    pub fn everywhere(kind: impl Into<KindRef>) -> Self {
        Self::new(kind, Vec::new(), Vec::new(), 0)
    }

    pub fn with_numbers(&self, numbers: Vec<i32>) -> Self {
        Self { numbers, ..self.clone() }.in_order()
    }

    /// With each cell's image in its place.
    pub fn with_images(&self, image: impl FnMut(usize) -> usize) -> Self {
        Self { cells: self.cells.iter().copied().map(image).collect(), ..self.clone() }.in_order()
    }

    /// How many of the cells come before the first sign, or 0 if there is none.
    pub fn split(&self) -> usize {
        self.splits.first().copied().unwrap_or(0)
    }

    /// The cells between its signs.
    pub fn lists(&self) -> impl Iterator<Item = &[usize]> {
        let ends = self.splits.iter().copied().chain((!self.cells.is_empty()).then_some(self.cells.len()));
        [0].into_iter()
            .chain(self.splits.iter().copied())
            .zip(ends)
            .map(|(start, end)| &self.cells[start..end])
    }

    /// The one that is written, or else the usual one.
    pub fn number(&self, digits: DigitRange) -> i32 {
        self.numbers.first().copied().unwrap_or_else(|| (self.kind.usual)(digits.count() as i32))
    }

    pub fn parts(&self) -> (&[usize], &[usize]) {
        self.cells.split_at(self.split())
    }

    /// Each cell once, in reading order.
    pub fn distinct_cells(&self) -> Vec<usize> {
        let mut cells = self.cells.clone();
        cells.sort_unstable();
        cells.dedup();
        cells
    }

    pub fn description(&self, digits: DigitRange) -> String {
        match &self.kind.definition {
            Some(definition) => definition.description(&self.numbers),
            None => self.worded(self.kind.description, digits),
        }
    }

    /// With its number for `{}`, and the run of digits for `{digits}`.
    pub(super) fn worded(&self, text: &str, digits: DigitRange) -> String {
        text.replace("{}", &self.number(digits).to_string()).replace("{digits}", &digits.to_string())
    }

    pub fn fault(&self, geometry: &Geometry) -> Fault {
        self.fault_of_form(geometry).or_else(|| (self.kind.fault)(self, geometry))
    }

    /// A rule without such a fault can be drawn, though no grid may obey it.
    pub fn fault_of_form(&self, geometry: &Geometry) -> Fault {
        let (noun, digits, count) = (self.kind.noun(), geometry.digits, self.cells.len());
        let stranger = self.numbers.iter().find(|digit| !digits.iter().contains(digit));
        if let (Numbers::Digits, Some(stranger)) = (self.kind.numbers, stranger) {
            return Some((
                Blame::Numbers,
                format!("{stranger} is not a digit of this grid, which has {digits}"),
            ));
        }
        let touch = |a, b| matches!(geometry.offset(a, b).map(isize::abs), [0, 1] | [1, 0]);
        let lacks_sign = self.splits.is_empty() && self.kind.definition.is_none();
        let cause = match self.kind.cells {
            _ if self.kind.definition.as_ref().is_some_and(|definition| !self.fits(definition)) => {
                let given = [counted(self.numbers.len(), "number"), counted(self.lists().count(), "list")];
                let (key, usage) = (self.kind.key(), self.kind.usage());
                format!("this {noun} has {} and {} of cells; write '{key}: {usage}'", given[0], given[1])
            }
            Cells::Set if count == 0 => format!("this {noun} has no cells"),
            Cells::Path(fewest) if count < fewest => format!("this {noun} needs at least {fewest} cells"),
            Cells::Domino if count != 2 || !touch(self.cells[0], self.cells[1]) => {
                format!("this {noun} needs two cells that share a side")
            }
            Cells::Parted(sign) if count == 0 || lacks_sign => {
                format!("this {noun} needs cells on both sides of a '{sign}'")
            }
            _ if self.lists().any(<[usize]>::is_empty) || (count == 0 && !self.splits.is_empty()) => {
                let sign = if let Cells::Parted(sign) = self.kind.cells { sign } else { '>' };
                format!("this {noun} needs cells on both sides of a '{sign}'")
            }
            Cells::Outside if count < 2 => format!("this {noun} needs a line of at least 2 cells"),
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
        if let Some(definition) = &self.kind.definition {
            return self.fits(definition) && language::holds(definition, self, geometry, values);
        }
        let mut inspection = Inspection::new(geometry, values, None);
        (self.kind.check)(self, &mut inspection);
        let has_no_repeat = |cells: &[usize]| {
            cells.iter().all(|&a| cells.iter().all(|&b| a == b || values[a] == 0 || values[a] != values[b]))
        };
        inspection.breaches.is_empty()
            && self.pairs_hold_in(values, geometry)
            && self.groups(geometry).iter().all(|(_, cells)| has_no_repeat(cells))
    }

    /// For a kind that is written in Rust: each cell that [`Self::holds_in`] looks at.
    pub(crate) fn cells_read(&self, geometry: &Geometry) -> Vec<usize> {
        let (mut cells, reach) = (self.cells.clone(), (self.kind.reach)(self, geometry));
        let others = BTreeSet::from_iter(reach.into_iter().chain(self.pairs(geometry).into_iter().flatten()));
        cells.extend(others.into_iter().filter(|cell| !self.cells.contains(cell)));
        cells
    }

    /// With its groups, these are all that it asks, unless its kind is defined.
    pub fn native_constraints(&self, geometry: &Geometry) -> Vec<Constraint> {
        let (mut all, number) = ((self.kind.constraints)(self, geometry), self.number(geometry.digits));
        if let Some(Pairs { test, .. }) = self.kind.pairs {
            let pair =
                |cells| Constraint::pair(cells, geometry.digits, |a, b| test(a, b, number, geometry.digits));
            all.extend(self.pairs(geometry).into_iter().map(pair));
        }
        all
    }

    fn identity(&self) -> ((&str, u128), &[usize], &[i32], &[usize]) {
        (self.kind.identity(), &self.cells, &self.numbers, &self.splits)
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
        (self.kind.key(), &self.cells, &self.numbers, self.split()).fmt(f)
    }
}
