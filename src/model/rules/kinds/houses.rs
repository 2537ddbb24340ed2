//! Rules that add houses, or put others in place of the boxes.

use std::collections::BTreeSet;

use super::prelude::*;
use crate::Subgrid;

const HOUSE: Kind = Kind { cells: Cells::Everywhere, ignores_values: true, ..Kind::BASE };

pub static REGIONS: Kind = Kind {
    key: "regions",
    noun: "region",
    description: "Each outlined region holds every digit once.",
    cells: Cells::Map,
    fault: |rule, geometry| {
        let (count, size) = (rule.cells.len(), geometry.digits.count());
        if !geometry.shape.has_full_lines() {
            return too_long(rule, size);
        }
        (count != size)
            .then(|| (Blame::Whole, format!("a region needs {size} cells, and this one has {count}")))
    },
    exact_phrase: |all, rules| {
        let is_short = |region: &Rule| region.cells.len() < rules.shape.digit_count();
        all.iter().any(is_short).then(|| ("holds every digit once", "holds no digit twice".to_owned()))
    },
    fpuzzles_form: FPuzzlesForm::Regions,
    ..HOUSE
};

pub static NO_BOXES: Kind = Kind {
    key: "no-boxes",
    noun: "grid without boxes",
    description: "There are no boxes.",
    fpuzzles_form: FPuzzlesForm::Regions,
    ..HOUSE
};

pub static NO_ROWS_OR_COLUMNS: Kind = Kind {
    key: "no-rows-or-columns",
    noun: "grid without rows and columns",
    description: "Digits may repeat in a row or a column.",
    ..HOUSE
};

pub static EXTRA_REGION: Kind = Kind {
    key: "extra-region",
    noun: "extra region",
    description: "No digit repeats in a shaded region.",
    cells: Cells::Set,
    fault: |rule, geometry| too_long(rule, geometry.digits.count()),
    groups: |rule, geometry| {
        vec![(format!("the extra region at {}", geometry.shape.cell_name(rule.cells[0])), rule.cells.clone())]
    },
    draw: |rule, sketch| shade_region(&rule.distinct_cells(), sketch),
    fpuzzles_form: FPuzzlesForm::Group("extraregion"),
    ..HOUSE
};

/// The outline keeps apart regions that touch.
fn shade_region(cells: &[usize], sketch: &mut Sketch) {
    cells.iter().for_each(|&cell| sketch.shade(cell, Ink::Grey, "░░"));
    sketch.outline(cells, Ink::Pencil, false);
}

pub static WINDOKU: Kind = Kind {
    key: "windoku",
    noun: "window",
    description: "Each of the four shaded windows holds every digit once.",
    fault: |_, geometry| {
        let is_nine = geometry.shape.has_full_lines() && geometry.digits.count() == 9;
        (!is_nine).then(|| (Blame::Whole, "'windoku' needs a 9x9 grid".to_owned()))
    },
    groups: |_, geometry| {
        (1..).zip(windows(geometry)).map(|(number, cells)| (format!("window {number}"), cells)).collect()
    },
    draw: |_, sketch| windows(sketch.geometry).iter().for_each(|cells| shade_region(cells, sketch)),
    fpuzzles_form: FPuzzlesForm::Groups,
    ..HOUSE
};

fn windows(geometry: &Geometry) -> Vec<Vec<usize>> {
    let of_grid = |grid: Subgrid| {
        [[1, 1], [1, 5], [5, 1], [5, 5]].map(|[down, right]| Subgrid {
            corner: [grid.corner[0] + down, grid.corner[1] + right],
            sides: [3; 2],
        })
    };
    geometry
        .shape
        .subgrids()
        .into_iter()
        .flat_map(of_grid)
        .map(|window| geometry.shape.cells_in(window))
        .collect()
}

/// Tells apart the like groups of overlapping grids.
fn of_grid(name: String, grid: Subgrid, geometry: &Geometry) -> String {
    if geometry.shape.is_overlapping() {
        return format!("{name} of the grid at r{}c{}", grid.corner[0] + 1, grid.corner[1] + 1);
    }
    name
}

pub static DISJOINT: Kind = Kind {
    key: "disjoint",
    noun: "disjoint group",
    description: "No digit repeats at the same place of two boxes.",
    fault: |rule, geometry| {
        let has_whole_boxes = geometry.shape.is_overlapping() && geometry.shape.has_boxes();
        needs_regions(rule, geometry)
            .or_else(|| needs_one_rectangle(rule, geometry).filter(|_| !has_whole_boxes))
    },
    groups: |_, geometry| {
        geometry.shape.subgrids().into_iter().flat_map(|grid| disjoint_groups(grid, geometry)).collect()
    },
    fpuzzles_form: FPuzzlesForm::Flag("disjointgroups"),
    // The places of a region go by reading order, which a turn changes in another way in each.
    survives: |_, geometry, _| geometry.shape.has_boxes(),
    ..HOUSE
};

fn disjoint_groups(grid: Subgrid, geometry: &Geometry) -> Vec<NamedCells> {
    let regions = Vec::from_iter(
        geometry.regions.iter().filter(|region| grid.contains(geometry.shape.place_of(region[0]))),
    );
    let group = |place: usize| {
        let cells = regions.iter().filter_map(|region| region.get(place).copied()).collect();
        (of_grid(format!("place {} of the boxes", place + 1), grid, geometry), cells)
    };
    (0..regions.iter().map(|region| region.len()).max().unwrap_or(0)).map(group).collect()
}

pub static RISING: Kind = Kind {
    key: "diagonal+",
    noun: "diagonal",
    description: "No digit repeats on a marked diagonal.",
    fault: |rule, geometry| {
        let [rows, columns] = geometry.shape.subgrids()[0].sides;
        (rows != columns).then(|| (Blame::Whole, format!("'{}' needs a square grid", rule.kind.key())))
    },
    groups: |_, geometry| diagonals(geometry, true),
    draw: |_, sketch| draw_diagonal(sketch, true),
    fpuzzles_form: FPuzzlesForm::Flag("diagonal+"),
    ..HOUSE
};

pub static FALLING: Kind = Kind {
    key: "diagonal-",
    groups: |_, geometry| diagonals(geometry, false),
    draw: |_, sketch| draw_diagonal(sketch, false),
    fpuzzles_form: FPuzzlesForm::Flag("diagonal-"),
    definition: None,
    ..RISING
};

/// One for each grid.
fn diagonals(geometry: &Geometry, is_rising: bool) -> Vec<NamedCells> {
    let name = if is_rising { "the rising diagonal" } else { "the falling diagonal" };
    let diagonal = |grid @ Subgrid { corner: [top, left], sides: [size, _] }| {
        let places = (0..size).map(|row| [top + row, left + if is_rising { size - 1 - row } else { row }]);
        (
            of_grid(name.to_owned(), grid, geometry),
            places.filter_map(|place| geometry.shape.cell_at(place)).collect(),
        )
    };
    geometry.shape.subgrids().into_iter().map(diagonal).collect()
}

fn draw_diagonal(sketch: &mut Sketch, is_rising: bool) {
    for Subgrid { corner, sides: [size, _] } in sketch.geometry.shape.subgrids() {
        let ([top, left], side) = (corner.map(|index| index as i32 * CELL), size as i32 * CELL);
        let [start, end] = if is_rising { [top + side, top] } else { [top, top + side] };
        sketch.stroke(vec![[left, start], [left + side, end]], Ink::Blue, 5);
    }
    let cells =
        BTreeSet::from_iter(diagonals(sketch.geometry, is_rising).into_iter().flat_map(|(_, cells)| cells));
    for cell in cells {
        sketch.flank(cell, if is_rising { "╱╱" } else { "╲╲" }, Ink::Blue);
    }
}
