//! Cells whose digit says where the number of their own place stands.

use super::prelude::*;

pub static ROW_INDEX: Kind = Kind {
    key: "row-index",
    noun: "row index",
    description: "A green cell marked R says in which row of its column its own row's number stands.",
    cells: Cells::Set,
    fault: needs_one_rectangle,
    reach: |rule, geometry| reach(rule, column_of, geometry),
    check: |rule, inspection| check(rule, column_of, inspection),
    constraints: |rule, geometry| constraints(rule, column_of, geometry),
    draw: |rule, sketch| draw(rule, Ink::Green, "R", sketch),
    fpuzzles_form: FPuzzlesForm::Group("rowindexer"),
    script_tag: Some("Row Indexer"),
    survives: |_, geometry, image| keeps_places(column_of, geometry, image),
    ..Kind::BASE
};

pub static COLUMN_INDEX: Kind = Kind {
    key: "column-index",
    noun: "column index",
    description: "A red cell marked C says in which column of its row its own column's number stands.",
    reach: |rule, geometry| reach(rule, row_of, geometry),
    check: |rule, inspection| check(rule, row_of, inspection),
    constraints: |rule, geometry| constraints(rule, row_of, geometry),
    draw: |rule, sketch| draw(rule, Ink::Red, "C", sketch),
    fpuzzles_form: FPuzzlesForm::Group("columnindexer"),
    script_tag: Some("Column Indexer"),
    survives: |_, geometry, image| keeps_places(row_of, geometry, image),
    definition: None,
    ..ROW_INDEX
};

pub static BOX_INDEX: Kind = Kind {
    key: "box-index",
    noun: "box index",
    description: "A blue cell marked B says at which place of its box the number of its own place stands.",
    fault: |rule, geometry| {
        let stray = rule.cells.iter().find(|&&cell| geometry.region_of(cell).is_none())?;
        Some((Blame::Whole, format!("{} is in no box or region", geometry.shape.cell_name(*stray))))
    },
    reach: |rule, geometry| reach(rule, region_of, geometry),
    check: |rule, inspection| check(rule, region_of, inspection),
    constraints: |rule, geometry| constraints(rule, region_of, geometry),
    draw: |rule, sketch| draw(rule, Ink::Blue, "B", sketch),
    fpuzzles_form: FPuzzlesForm::Group("boxindexer"),
    script_tag: Some("Box Indexer"),
    survives: |_, _, _| false,
    definition: None,
    ..ROW_INDEX
};

/// The house that a cell points into.
type HouseOf = fn(&Geometry, usize) -> Vec<usize>;

fn column_of(geometry: &Geometry, cell: usize) -> Vec<usize> {
    geometry.shape.column(geometry.shape.place_of(cell)[1])
}

fn row_of(geometry: &Geometry, cell: usize) -> Vec<usize> {
    geometry.shape.row(geometry.shape.place_of(cell)[0])
}

fn region_of(geometry: &Geometry, cell: usize) -> Vec<usize> {
    geometry.region_of(cell).map(|region| geometry.regions[region].clone()).unwrap_or_default()
}

/// From 1.
fn place_in(house: &[usize], cell: usize) -> i32 {
    house.iter().take_while(|&&other| other != cell).count() as i32 + 1
}

fn keeps_places(house_of: HouseOf, geometry: &Geometry, image: &dyn Fn(usize) -> usize) -> bool {
    house_of(geometry, 0).into_iter().map(image).eq(house_of(geometry, image(0)))
}

fn reach(rule: &Rule, house_of: HouseOf, geometry: &Geometry) -> Vec<usize> {
    rule.cells.iter().flat_map(|&cell| house_of(geometry, cell)).collect()
}

fn check(rule: &Rule, house_of: HouseOf, inspection: &mut Inspection) {
    for (cell, value) in inspection.filled(&rule.distinct_cells()) {
        let house = house_of(inspection.geometry, cell);
        let own = place_in(&house, cell);
        let target = usize::try_from(value - 1).ok().and_then(|place| house.get(place));
        let Some(&target) = target.filter(|_| inspection.digits().iter().contains(&own)) else {
            inspection.report(&[cell], |it| {
                format!("the {} {} cannot put {own} at place {value}", rule.kind.noun(), it.name(cell))
            });
            continue;
        };
        let is_wrong =
            |&other: &usize| inspection.digit(other).is_some_and(|it| (it == own) != (other == target));
        let wrong: Vec<_> = house.iter().copied().filter(is_wrong).collect();
        if !wrong.is_empty() {
            inspection.report(&[&wrong, &[cell][..]].concat(), |it| {
                format!("the {} {} puts {own} in {}", rule.kind.noun(), it.name(cell), it.name(target))
            });
        }
    }
}

fn constraints(rule: &Rule, house_of: HouseOf, geometry: &Geometry) -> Vec<Constraint> {
    let of_cell = |cell: usize| {
        let house = house_of(geometry, cell);
        let own = place_in(&house, cell);
        let places = 1..=house.len() as i32;
        (1..).zip(house).map(move |(place, other)| {
            Constraint::pair([cell, other], geometry.digits, |a, b| {
                places.contains(&a) && (a == place) == (b == own)
            })
        })
    };
    rule.distinct_cells().into_iter().flat_map(of_cell).collect()
}

fn draw(rule: &Rule, ink: Ink, letter: &str, sketch: &mut Sketch) {
    for cell in rule.distinct_cells() {
        sketch.shade(cell, ink, &format!("{letter} "));
        sketch.tag(cell, letter);
    }
}
