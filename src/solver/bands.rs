//! The lines that run through the same boxes.

use model::Shape;
use model::rules::{HouseGrid, Topology};

pub(crate) struct Band {
    /// Line by line.
    pub cells: Vec<usize>,
    /// There are as many boxes.
    pub lines: usize,
    /// How many cells of a line lie in each box.
    pub run: usize,
}

/// Across and down, in each grid whose boxes are houses.
pub(crate) fn bands(rules: &Topology) -> Vec<Band> {
    let mut all = Vec::new();
    let Some([height, width]) = rules.full_boxes().map(Shape::sides) else { return all };
    for HouseGrid { lines: [rows, columns], .. } in &rules.house_grids {
        for (houses, lines, run) in [(rows, height, width), (columns, width, height)] {
            let cells =
                |band: &[usize]| band.iter().flat_map(|&house| &rules.houses[house].cells).copied().collect();
            all.extend(houses.chunks(lines).map(|band| Band { cells: cells(band), lines, run }));
        }
    }
    all
}
