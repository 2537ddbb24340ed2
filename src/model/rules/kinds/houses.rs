//! Rules that add houses, or put others in place of the boxes.

use super::prelude::*;

const HOUSE: Kind = Kind { cells: Cells::Everywhere, ignores_values: true, ..Kind::BASE };

pub static REGIONS: Kind = Kind {
    key: "regions",
    noun: "region",
    description: "Each outlined region holds every digit once.",
    cells: Cells::Map,
    fault: |rule, geometry| {
        let (count, size) = (rule.cells.len(), geometry.size);
        (count != size)
            .then(|| (Blame::Whole, format!("a region needs {size} cells, and this one has {count}")))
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

pub static EXTRA_REGION: Kind = Kind {
    key: "extra-region",
    noun: "extra region",
    description: "No digit repeats in a shaded region.",
    cells: Cells::Set,
    fault: |rule, geometry| too_long(rule, geometry.size),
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
        (geometry.size != 9).then(|| (Blame::Whole, "'windoku' needs a 9x9 grid".to_owned()))
    },
    groups: |_, _| (1..).zip(windows()).map(|(number, cells)| (format!("window {number}"), cells)).collect(),
    draw: |_, sketch| windows().iter().for_each(|cells| shade_region(cells, sketch)),
    fpuzzles_form: FPuzzlesForm::Groups,
    ..HOUSE
};

fn windows() -> [Vec<usize>; 4] {
    [10, 14, 46, 50].map(|corner| (0..9).map(|at| corner + at / 3 * 9 + at % 3).collect())
}

pub static DISJOINT: Kind = Kind {
    key: "disjoint",
    noun: "disjoint group",
    description: "No digit repeats at the same place of two boxes.",
    fault: needs_regions,
    groups: |_, geometry| {
        let group = |place: usize| geometry.regions.iter().map(|region| region[place]).collect();
        (0..geometry.size).map(|place| (format!("place {} of the boxes", place + 1), group(place))).collect()
    },
    fpuzzles_form: FPuzzlesForm::Flag("disjointgroups"),
    // The places of a region go by reading order, which a turn changes in another way in each.
    survives: |_, geometry, _| geometry.shape.has_boxes(),
    ..HOUSE
};

pub static RISING: Kind = Kind {
    key: "diagonal+",
    noun: "diagonal",
    description: "No digit repeats on a marked diagonal.",
    groups: |_, geometry| vec![("the rising diagonal".to_owned(), diagonal(geometry.size, true))],
    draw: |_, sketch| draw_diagonal(sketch, true),
    fpuzzles_form: FPuzzlesForm::Flag("diagonal+"),
    ..HOUSE
};

pub static FALLING: Kind = Kind {
    key: "diagonal-",
    groups: |_, geometry| vec![("the falling diagonal".to_owned(), diagonal(geometry.size, false))],
    draw: |_, sketch| draw_diagonal(sketch, false),
    fpuzzles_form: FPuzzlesForm::Flag("diagonal-"),
    definition: None,
    ..RISING
};

fn diagonal(size: usize, is_rising: bool) -> Vec<usize> {
    (0..size).map(|row| row * size + if is_rising { size - 1 - row } else { row }).collect()
}

fn draw_diagonal(sketch: &mut Sketch, is_rising: bool) {
    let (size, side) = (sketch.geometry.size, sketch.geometry.size as i32 * CELL);
    let points = if is_rising { vec![[0, side], [side, 0]] } else { vec![[0, 0], [side, side]] };
    sketch.stroke(points, Ink::Blue, 5);
    for cell in diagonal(size, is_rising) {
        sketch.flank(cell, if is_rising { "╱╱" } else { "╲╲" }, Ink::Blue);
    }
}
