//! That solver's names of cells, rows and columns.

use super::notation::Constraint;
use super::translation::Translation;
use crate::links::import::Refused;

impl Translation<'_> {
    /// From `R3C7`, where a row or a column past 9 is a letter.
    pub(super) fn cell(&self, constraint: &Constraint, id: &str) -> Result<usize, Refused> {
        let index = |c: u8| (char::from(c).to_digit(36)? as usize).checked_sub(1);
        let cell = match *id.as_bytes() {
            [b'R' | b'r', row, b'C' | b'c', column] => index(row).zip(index(column)),
            _ => None,
        };
        let cell = cell.and_then(|(row, column)| {
            self.geometry.step(self.geometry.shape.cell_at([row, column])?, self.shift)
        });
        cell.ok_or_else(|| constraint.damaged(id))
    }

    pub(super) fn cells(&self, constraint: &Constraint, ids: &[&str]) -> Result<Vec<usize>, Refused> {
        match ids {
            [] => Err(constraint.damaged("")),
            [first, .., "LOOP"] => self.cells(constraint, &[&ids[..ids.len() - 1], &[*first]].concat()),
            _ => ids.iter().map(|id| self.cell(constraint, id)).collect(),
        }
    }

    pub(super) fn segments(&self, constraint: &Constraint, ids: &[&str]) -> Result<Vec<Vec<usize>>, Refused> {
        ids.split(|id| *id == "-")
            .map(|ids| ids.iter().map(|id| self.cell(constraint, id)).collect())
            .collect()
    }

    /// From `R3` or `C7`.
    pub(super) fn line(&self, constraint: &Constraint, id: &str) -> Result<Vec<usize>, Refused> {
        let number = id.get(1..).and_then(|it| it.parse().or_else(|_| usize::from_str_radix(it, 36)).ok());
        let cells = match (id.get(..1), number.filter(|number| (1..=model::LONGEST_SIDE).contains(number))) {
            (Some("R" | "r"), Some(row)) => self.geometry.shape.row(row - 1),
            (Some("C" | "c"), Some(column)) => self.geometry.shape.column(column - 1),
            _ => Vec::new(),
        };
        if cells.is_empty() { Err(constraint.damaged(id)) } else { Ok(cells) }
    }
}
