//! A puzzle apart from any text or search: its rules, and a value or a blank in each cell.
//!
//! A cell is its index in reading order. A value counts from 1 whatever the digits are, and 0 is a blank.

use std::fmt;

use crate::rules::{Breach, Group, Rules};
use crate::{Digits, GridShape, Shape};

/// The values of a 9x9 grid in reading order, with 0 for a blank.
pub type ClassicCells = [u8; 81];

/// A puzzle or a solution: a value or a blank in each cell.
///
/// A grid from the library `sudoku_lsp` always has the classic rules. A `Variant` has others.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    rules: Rules,
    cells: Box<[u8]>,
}

impl Grid {
    /// A grid of blanks.
    pub fn empty(shape: Shape) -> Self {
        Self::blank(Rules::classic(shape))
    }

    /// A grid from its cells in reading order, with 0 for a blank.
    ///
    /// `None` if there are too few or too many cells, or a value is larger than the size.
    pub fn from_cells(shape: Shape, cells: &[u8]) -> Option<Self> {
        let fits = cells.len() == shape.size().pow(2)
            && cells.iter().all(|&value| usize::from(value) <= shape.size());
        fits.then(|| Self { rules: Rules::classic(shape), cells: cells.into() })
    }

    /// The size of the grid and of its boxes.
    pub fn shape(&self) -> Shape {
        // A grid without boxes never reaches the library's users.
        self.rules.shape.box_shape().unwrap_or(Shape::CLASSIC)
    }

    /// The cells in reading order, with 0 for a blank.
    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    /// Those of the values that would not put the cell in breach of a rule.
    fn within_rules(&self, cell: usize, values: Digits) -> Digits {
        if !self.rules.has_tests_on(cell) {
            return values;
        }
        let mut cells = self.cells.to_vec();
        let is_allowed = |&value: &u8| {
            cells[cell] = value;
            !self.rules.is_in_breach(&cells, cell)
        };
        values.iter().filter(is_allowed).collect()
    }
}

// For the other crates. It is no part of the library, which exports this type.
#[doc(hidden)]
impl Grid {
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn grid_shape(&self) -> &GridShape {
        &self.rules.shape
    }

    pub fn blank(rules: Rules) -> Self {
        Self { cells: vec![0; rules.shape.cell_count()].into(), rules }
    }

    pub fn from_fn(rules: &Rules, value_of: impl FnMut(usize) -> u8) -> Self {
        Self { rules: rules.clone(), cells: (0..rules.shape.cell_count()).map(value_of).collect() }
    }

    pub fn classic(cells: &ClassicCells) -> Self {
        Self { rules: Rules::classic(Shape::CLASSIC), cells: Box::new(*cells) }
    }

    /// The cells, if this is a 9x9 under the classic rules.
    pub fn as_classic(&self) -> Option<&ClassicCells> {
        (*self.cells).try_into().ok().filter(|_| self.rules.is_classic())
    }

    pub fn set(&mut self, cell: usize, value: u8) {
        debug_assert!(usize::from(value) <= self.grid_shape().digit_count());
        self.cells[cell] = value;
    }

    pub fn with(&self, cell: usize, value: u8) -> Self {
        let mut changed = self.clone();
        changed.set(cell, value);
        changed
    }

    /// The same cells under other rules for as many cells.
    pub fn under(&self, rules: &Rules) -> Self {
        Self::from_fn(rules, |cell| self.cells[cell])
    }

    pub fn blanks(&self) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == 0)
    }

    pub fn clue_count(&self) -> usize {
        self.cells.iter().filter(|&&value| value != 0).count()
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(|&value| value == 0)
    }

    /// Whether it has neither a clue nor a variant's rule, and so is no puzzle yet.
    pub fn is_unset(&self) -> bool {
        self.rules.is_classic() && self.is_empty()
    }

    /// For every blank, the values that none of its peers holds.
    pub fn unseen_values(&self) -> Vec<Digits> {
        let all = self.grid_shape().all_values();
        let mut candidates: Vec<_> =
            self.cells.iter().map(|&value| if value == 0 { all } else { Digits::NONE }).collect();
        for group in self.rules.all_groups() {
            let placed = group.cells.iter().map(|&cell| self.cells[cell]).collect();
            group.cells.iter().for_each(|&cell| candidates[cell] = candidates[cell] - placed);
        }
        candidates
    }

    /// The candidates of every cell; none for one that is filled.
    pub fn all_candidates(&self) -> Vec<Digits> {
        let mut candidates = self.unseen_values();
        if !self.rules.is_classic() {
            self.blanks().for_each(|cell| candidates[cell] = self.within_rules(cell, candidates[cell]));
        }
        candidates
    }

    /// The values that neither the cell nor any of its peers holds yet, and that the rules allow beside the filled cells.
    pub fn candidates(&self, cell: usize) -> Digits {
        self.candidates_among(cell, self.grid_shape().all_values())
    }

    /// Only those values are tried, which saves much under rules that are slow to check.
    pub fn candidates_among(&self, cell: usize, values: Digits) -> Digits {
        let seen: Digits = self.rules.peers(cell).iter().map(|&peer| self.cells[peer]).collect();
        self.within_rules(cell, values - seen - Digits::only(self.cells[cell]))
    }

    /// In the order of the groups: rows, columns, boxes, and then those of the rules.
    pub fn conflicts(&self) -> impl Iterator<Item = Conflict<'_>> {
        self.rules.all_groups().flat_map(|group| self.conflicts_in(group))
    }

    pub fn conflicts_in<'a>(&'a self, group: &'a Group) -> impl Iterator<Item = Conflict<'a>> {
        let values = group.cells.iter().map(|&cell| Digits::only(self.cells[cell]));
        let (_, repeated) = values
            .fold((Digits::NONE, Digits::NONE), |(seen, again), value| (seen | value, again | seen & value));
        repeated.iter().map(move |value| Conflict {
            group,
            value,
            cells: group.cells.iter().copied().filter(|&cell| self.cells[cell] == value).collect(),
        })
    }

    /// The conflicts that are no repeats.
    pub fn breaches(&self) -> Vec<Breach> {
        self.rules.breaches(&self.cells)
    }

    pub fn has_conflicts(&self) -> bool {
        self.conflicts().next().is_some() || self.rules.has_breach(&self.cells)
    }
}

/// One value in several cells of one group.
#[derive(Debug, PartialEq, Eq)]
pub struct Conflict<'a> {
    pub group: &'a Group,
    pub value: u8,
    pub cells: Vec<usize>,
}

/// Writes the cells on one line: `.` for a blank, then `1-9` and `A-P`.
impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digits = self.grid_shape().digits();
        f.write_str(&self.cells.iter().map(|&value| digits.symbol_of(value)).collect::<String>())
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Grid({:?} {self})", self.rules)
    }
}
