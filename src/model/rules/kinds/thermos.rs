//! Lines that rise from a bulb.

use super::prelude::*;

pub static THERMO: Kind = Kind {
    key: "thermo",
    noun: "thermometer",
    description: "Digits on a grey thermometer rise from its bulb.",
    fault: |rule, geometry| too_long(rule, geometry.digits.count()),
    check: |rule, inspection| {
        check_rise(rule, inspection);
        for (place, &cell) in (1..).zip(&rule.cells) {
            let [low, high] = [
                inspection.digits().offset() + place,
                inspection.digits().highest() - rule.cells.len() as i32 + place,
            ];
            if inspection.digit(cell).is_some_and(|value| value < low || high < value) {
                inspection.report(&[cell], |it| {
                    format!("its place on the thermometer leaves {} only {low} to {high}", it.name(cell))
                });
            }
        }
    },
    rise: Some(1),
    constraints: |rule, geometry| {
        [rise(rule, geometry), vec![Constraint::AllDifferent(rule.distinct_cells())]].concat()
    },
    draw: |rule, sketch| {
        sketch.stem(&rule.cells, Ink::Grey, BROAD + 4);
        sketch.shape(rule.cells[0], Figure::filled(circle(BULB), Ink::Grey), "◖◗", Ink::Grey);
    },
    fpuzzles_form: FPuzzlesForm::Lines("thermometer"),
    ..Kind::BASE
};

pub static SLOW_THERMO: Kind = Kind {
    key: "slow-thermo",
    noun: "slow thermometer",
    description: "Digits on a blue thermometer with a hollow bulb never fall from the bulb.",
    check: check_rise,
    rise: Some(0),
    constraints: rise,
    draw: |rule, sketch| {
        sketch.stem(&rule.cells, Ink::Blue, BROAD);
        let bulb = Figure::stroked(circle(BULB - 4), Ink::Blue, 12).on(Ink::Paper);
        sketch.shape(rule.cells[0], bulb, "◖◗", Ink::Blue);
    },
    fpuzzles_form: FPuzzlesForm::Lines("slowthermometer"),
    script_tag: Some("Slow Thermometer"),
    ..Kind::BASE
};

fn rise(rule: &Rule, geometry: &Geometry) -> Vec<Constraint> {
    let step = rule.kind.rise.map_or(0, i32::from);
    along(rule, geometry)
        .into_iter()
        .map(|cells| Constraint::pair(cells, geometry.digits, |a, b| b - a >= step))
        .collect()
}

fn check_rise(rule: &Rule, inspection: &mut Inspection) {
    let step = rule.kind.rise.map_or(0, i32::from);
    let filled: Vec<_> = (0..)
        .zip(&rule.cells)
        .filter_map(|(place, &cell)| Some((place, cell, inspection.digit(cell)?)))
        .collect();
    for pair in filled.windows(2) {
        let [(place, lower, low), (later, upper, high)] = [pair[0], pair[1]];
        let least = step * (later - place);
        if high - low < least {
            inspection.report(&[lower, upper], |it| {
                let must = match least {
                    0 => "not be below".to_owned(),
                    1 => "be above".to_owned(),
                    _ => format!("be at least {least} above"),
                };
                format!("{} must {must} {} on their {}", it.name(upper), it.name(lower), rule.kind.noun())
            });
        }
    }
}
