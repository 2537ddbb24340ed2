//! Rules that add houses, or put others in place of the boxes.

use super::prelude::*;

const HOUSE: Kind = Kind { cells: Cells::Everywhere, ignores_values: true, ..Kind::BASE };

pub static REGIONS: Kind = Kind {
    key: "regions",
    noun: "region",
    law: "Each outlined region holds every digit once.",
    cells: Cells::Map,
    fault: |rule, setting| {
        let (count, size) = (rule.cells.len(), setting.size);
        (count != size)
            .then(|| (Blame::Whole, format!("a region needs {size} cells, and this one has {count}")))
    },
    exchange: Exchange::Regions,
    ..HOUSE
};

pub static NO_BOXES: Kind = Kind {
    key: "no-boxes",
    noun: "grid without boxes",
    law: "There are no boxes.",
    exchange: Exchange::Regions,
    ..HOUSE
};

pub static EXTRA_REGION: Kind = Kind {
    key: "extra-region",
    noun: "extra region",
    law: "No digit repeats in a shaded region.",
    cells: Cells::Set,
    fault: |rule, setting| too_long(rule, setting.size),
    groups: |rule, setting| {
        vec![(format!("the extra region at {}", setting.shape.cell_name(rule.cells[0])), rule.cells.clone())]
    },
    draw: |rule, sketch| shade_region(&rule.distinct_cells(), sketch),
    exchange: Exchange::Group("extraregion"),
    ..HOUSE
};

/// The outline keeps apart regions that touch.
fn shade_region(cells: &[usize], sketch: &mut Sketch) {
    cells.iter().for_each(|&cell| sketch.shade(cell, Ink::Grey, "░░"));
    sketch.outline(cells, Ink::Pencil, false);
}

pub(super) static WINDOKU: Kind = Kind {
    key: "windoku",
    noun: "window",
    law: "Each of the four shaded windows holds every digit once.",
    fault: |_, setting| (setting.size != 9).then(|| (Blame::Whole, "'windoku' needs a 9x9 grid".to_owned())),
    groups: |_, _| (1..).zip(windows()).map(|(number, cells)| (format!("window {number}"), cells)).collect(),
    draw: |_, sketch| windows().iter().for_each(|cells| shade_region(cells, sketch)),
    exchange: Exchange::Groups,
    ..HOUSE
};

fn windows() -> [Vec<usize>; 4] {
    [10, 14, 46, 50].map(|corner| (0..9).map(|at| corner + at / 3 * 9 + at % 3).collect())
}

pub(super) static DISJOINT: Kind = Kind {
    key: "disjoint",
    noun: "disjoint group",
    law: "No digit repeats at the same place of two boxes.",
    fault: needs_regions,
    groups: |_, setting| {
        let group = |place: usize| setting.regions.iter().map(|region| region[place]).collect();
        (0..setting.size).map(|place| (format!("place {} of the boxes", place + 1), group(place))).collect()
    },
    exchange: Exchange::Flag("disjointgroups"),
    // The places of a region go by reading order, which a turn changes in another way in each.
    survives: |_, setting, _| setting.shape.has_boxes(),
    ..HOUSE
};

pub static RISING: Kind = Kind {
    key: "diagonal+",
    noun: "diagonal",
    law: "No digit repeats on a marked diagonal.",
    groups: |_, setting| vec![("the rising diagonal".to_owned(), diagonal(setting.size, true))],
    draw: |_, sketch| draw_diagonal(sketch, true),
    exchange: Exchange::Flag("diagonal+"),
    ..HOUSE
};

pub static FALLING: Kind = Kind {
    key: "diagonal-",
    groups: |_, setting| vec![("the falling diagonal".to_owned(), diagonal(setting.size, false))],
    draw: |_, sketch| draw_diagonal(sketch, false),
    exchange: Exchange::Flag("diagonal-"),
    ..RISING
};

fn diagonal(size: usize, is_rising: bool) -> Vec<usize> {
    (0..size).map(|row| row * size + if is_rising { size - 1 - row } else { row }).collect()
}

fn draw_diagonal(sketch: &mut Sketch, is_rising: bool) {
    let (size, side) = (sketch.setting.size, sketch.setting.size as i32 * CELL);
    let points = if is_rising { vec![[0, side], [side, 0]] } else { vec![[0, 0], [side, side]] };
    sketch.stroke(points, Ink::Blue, 5);
    for cell in diagonal(size, is_rising) {
        sketch.flank(cell, if is_rising { "╱╱" } else { "╲╲" }, Ink::Blue);
    }
}
