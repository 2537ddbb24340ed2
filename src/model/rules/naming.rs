//! What a puzzle's shape and rules are called, and the sentence that introduces them.

use super::topology::Topology;
use crate::grid_shape::{HOLES, OTHER_DIGITS, RECTANGULAR};
use crate::phrases::listed;

impl Topology {
    /// The value of the `variant` header, such as `samurai, killer`.
    pub fn words(&self) -> String {
        self.variant_rules.words_after(self.shape.words())
    }

    /// The same without the words that only announce another header.
    pub fn label(&self) -> String {
        let mut words = self.shape.words();
        words.retain(|word| ![RECTANGULAR, HOLES, OTHER_DIGITS].contains(word));
        self.variant_rules.words_after(words)
    }

    /// Such as `9x9`, `9x9 diagonal` or `6x6 killer on 1 to 9`.
    pub fn name(&self) -> String {
        let digits = (!self.shape.has_usual_digits()).then(|| format!("on {}", self.shape.digits()));
        let label = Some(self.label()).filter(|label| !label.is_empty());
        Vec::from_iter([self.shape.size_name()].into_iter().chain(label).chain(digits)).join(" ")
    }

    /// Says what its digits and its houses are.
    pub fn opening(&self) -> String {
        let (shape, digits) = (&self.shape, self.shape.digits());
        if shape.is_standard() && self.geometry.has_lines {
            let latin = "Each row and column holds every digit once.";
            return if shape.has_boxes() { "Normal sudoku rules apply." } else { latin }.to_owned();
        }
        let lines = if self.geometry.has_lines { &["row", "column"][..] } else { &[] };
        let houses = lines.iter().chain(shape.has_boxes().then_some(&"box")).map(|it| it.to_string());
        match listed(houses, "or") {
            houses if houses.is_empty() => format!("Use the digits {digits}."),
            houses if shape.is_overlapping() => {
                format!(
                    "Use the digits {digits}. No digit repeats in a {houses} of {}.",
                    self.subgrids_in_words()
                )
            }
            houses => format!("Use the digits {digits}. No digit repeats in a {houses}."),
        }
    }

    fn subgrids_in_words(&self) -> String {
        let subgrids = self.shape.subgrids();
        let (count, side) = (subgrids.len(), subgrids[0].sides[0]);
        let all = format!("any of the {count} overlapping {side}x{side} grids");
        // Where three grids share a cell, the outline does not show where each of them is.
        let is_crowded = |place| subgrids.iter().filter(|subgrid| subgrid.contains(place)).count() > 2;
        if self.shape.footprint().name().is_some() && !self.shape.bounds().places().any(is_crowded) {
            return all;
        }
        let corners = subgrids.iter().filter_map(|subgrid| self.shape.cell_at(subgrid.corner));
        format!(
            "{all}, whose top left cells are {}",
            listed(corners.map(|cell| self.shape.cell_name(cell)), "and")
        )
    }
}
