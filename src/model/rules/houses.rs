//! The rows, columns and boxes of a grid, as houses where they hold every digit and else as groups.

use super::geometry::Geometry;
use super::group::{Group, House, HouseKind};
use crate::{Place, Subgrid};

/// A grid whose rows and columns are all houses. A puzzle has several if grids overlap.
pub struct HouseGrid {
    /// The houses of its rows from the top, and those of its columns from the left.
    pub lines: [Vec<usize>; 2],
    /// For each cell of the puzzle, its row and its column in this grid.
    pub places: Vec<Option<[u8; 2]>>,
}

/// The houses, in the order of their kinds, and the other groups.
pub(super) fn houses_and_groups(geometry: &Geometry) -> (Vec<House>, Vec<Group>) {
    let shape = &geometry.shape;
    let lines = [(HouseKind::Row, shape.rows()), (HouseKind::Column, shape.columns())];
    let (mut houses, mut groups) = (Vec::new(), Vec::new());
    for (kind, all) in
        lines.into_iter().filter(|_| geometry.has_lines).chain([(HouseKind::Box, geometry.regions.to_vec())])
    {
        for (index, cells) in all.into_iter().enumerate() {
            let (number, name) = number_and_name(kind, index, &cells, geometry);
            let group = Group { name, cells, rule: None };
            if group.cells.len() == shape.digit_count() {
                houses.push(House { kind, number, group });
            } else {
                groups.push(group);
            }
        }
    }
    (houses, groups)
}

/// Where grids overlap, a number alone would name several lines, and nobody could count the boxes.
fn number_and_name(kind: HouseKind, index: usize, cells: &[usize], geometry: &Geometry) -> (usize, String) {
    let shape = &geometry.shape;
    let [[top, left], [bottom, right]] =
        [cells[0], cells[cells.len() - 1]].map(|cell| shape.place_of(cell).map(|it| it + 1));
    let noun = if shape.has_boxes() { "box" } else { "region" };
    match kind {
        HouseKind::Row if shape.is_overlapping() => (top, format!("row {top} (c{left}-{right})")),
        HouseKind::Row => (top, format!("row {top}")),
        HouseKind::Column if shape.is_overlapping() => (left, format!("column {left} (r{top}-{bottom})")),
        HouseKind::Column => (left, format!("column {left}")),
        _ if shape.is_rectangle() => (index + 1, format!("{noun} {}", index + 1)),
        _ => (index + 1, format!("the {noun} at r{top}c{left}")),
    }
}

pub(super) fn house_grids(
    geometry: &Geometry,
    houses: &[House],
    houses_by_cell: &[Vec<usize>],
) -> Vec<HouseGrid> {
    let house_of = |line: Subgrid, kind| {
        let cells = geometry.shape.cells_in(line);
        let is_it = |&house: &usize| houses[house].kind == kind && houses[house].cells == cells;
        houses_by_cell[*cells.first()?].iter().copied().find(is_it)
    };
    let grid = |subgrid: Subgrid| {
        let rows = subgrid.rows().map(|row| house_of(row, HouseKind::Row)).collect::<Option<_>>()?;
        let columns =
            subgrid.columns().map(|column| house_of(column, HouseKind::Column)).collect::<Option<_>>()?;
        let inside = |place: Place| {
            subgrid.contains(place).then(|| [0, 1].map(|axis| (place[axis] - subgrid.corner[axis]) as u8))
        };
        let places = (0..houses_by_cell.len()).map(|cell| inside(geometry.shape.place_of(cell))).collect();
        Some(HouseGrid { lines: [rows, columns], places })
    };
    geometry
        .shape
        .subgrids()
        .into_iter()
        .filter(|_| geometry.shape.has_full_lines())
        .filter_map(grid)
        .collect()
}
