//! A rule as its header writes it.

use super::kind::{Cells, Kind, Numbers};
use super::rule::Rule;
use crate::language::Parameter;
use crate::phrases::abridged;
use crate::{GridShape, Place};

/// Two cells are no shorter as a run.
const SHORTEST_RUN: usize = 3;
const LONGEST_REQUIREMENT: usize = 60;

impl Rule {
    /// The value of its header, such as `12 r1c1-3`.
    pub fn notation(&self, shape: &GridShape) -> String {
        let cells = match self.kind.cells {
            Cells::Everywhere => return String::new(),
            Cells::Parted('=') => {
                format!("{} = {}", runs(self.parts().0, shape), runs(self.parts().1, shape))
            }
            Cells::Square => runs(&self.cells[..1], shape),
            Cells::Outside => outside(self.cells[0], self.cells[1], shape),
            _ => Vec::from_iter(self.lists().map(|cells| runs(cells, shape))).join(" > "),
        };
        self.numbers.iter().map(|number| format!("{number} ")).chain([cells]).collect()
    }

    /// Such as `cage 12 r1c1-3`, or `anti-knight`.
    pub fn name(&self, shape: &GridShape) -> String {
        if let Some(definition) = self.kind.own_definition().filter(|it| it.is_requirement()) {
            return format!("require {}", abridged(&definition.formula(), LONGEST_REQUIREMENT));
        }
        let key = if self.kind.cells == Cells::Map { self.kind.noun() } else { self.kind.key() };
        format!("{key} {}", self.notation(shape)).trim_end().to_owned()
    }
}

impl Kind {
    /// What its header takes, such as `[SUM] CELLS`.
    pub fn usage(&self) -> String {
        let parameters = self.definition.iter().flat_map(|definition| &definition.parameters);
        let spelt = |it: &Parameter| it.name.to_uppercase() + if it.has_star { "…" } else { "" };
        let lists = Vec::from_iter(parameters.clone().filter(|it| it.is_list).map(spelt));
        let numbers = match self.numbers {
            _ if self.definition.is_some() => {
                parameters.filter(|it| !it.is_list).map(|it| spelt(it) + " ").collect()
            }
            Numbers::None | Numbers::Several => String::new(),
            Numbers::One(name) => format!("{} ", name.to_uppercase()),
            Numbers::Optional(name) => format!("[{}] ", name.to_uppercase()),
            Numbers::Digits => "DIGITS ".to_owned(),
        };
        match self.cells {
            Cells::Everywhere => String::new(),
            Cells::Set | Cells::Path(_) => numbers + "CELLS",
            Cells::Domino => numbers + "CELL CELL",
            Cells::Parted(_) if lists.len() > 1 => numbers + &lists.join(" > "),
            Cells::Parted(_) if !lists.is_empty() => numbers + "CELLS > CELLS…",
            Cells::Parted(sign) => format!("CELLS {sign} CELLS"),
            Cells::Square => numbers + "CELL",
            Cells::Outside => numbers + "ROW-OR-COLUMN [SIDE]",
            Cells::Map => "LABELS".to_owned(),
        }
    }

    /// How code calls it, such as `cage(sum, cells)`.
    pub fn signature(&self) -> String {
        if let Some(definition) = &self.definition {
            return definition.signature();
        }
        let lists = if matches!(self.cells, Cells::Parted(_)) { "cells, cells" } else { "cells" };
        let number = self.number_name().map(|name| name + ", ").unwrap_or_default();
        format!("{}({number}{lists})", self.key.replace('-', "_"))
    }
}

fn outside(first: usize, second: usize, shape: &GridShape) -> String {
    let [row, column] = shape.place_of(first);
    match (row == shape.place_of(second)[0], first < second) {
        (true, is_forward) => format!("r{}{}", row + 1, if is_forward { "" } else { " right" }),
        (false, is_forward) => format!("c{}{}", column + 1, if is_forward { "" } else { " bottom" }),
    }
}

/// The cells in their order, such as `r1c1-3 r2c5`.
pub fn runs(cells: &[usize], shape: &GridShape) -> String {
    runs_of_places(&Vec::from_iter(cells.iter().map(|&cell| shape.place_of(cell))))
}

pub fn runs_of_places(mut cells: &[Place]) -> String {
    let place = |place: Place| place.map(|index| index + 1);
    let step =
        |pair: &[Place]| [0, 1].map(|axis| place(pair[1])[axis] as isize - place(pair[0])[axis] as isize);
    let mut words = Vec::new();
    while let Some(&first) = cells.first() {
        let way = cells.get(..2).map(step).filter(|way| way[0].abs().max(way[1].abs()) == 1);
        let length = 1 + cells.windows(2).take_while(|pair| Some(step(pair)) == way).count();
        let length = if length < SHORTEST_RUN { 1 } else { length };
        let ([row, column], [last_row, last_column]) = (place(first), place(cells[length - 1]));
        words.push(match (row == last_row, column == last_column) {
            (true, true) => format!("r{row}c{column}"),
            (true, false) => format!("r{row}c{column}-{last_column}"),
            (false, true) => format!("r{row}-{last_row}c{column}"),
            (false, false) => format!("r{row}c{column}-r{last_row}c{last_column}"),
        });
        cells = &cells[length..];
    }
    words.join(" ")
}
