//! Rules for every two cells that are near each other.

use super::dots::{BLACK_DOT, V, WHITE_DOT, X};
use super::prelude::*;
use crate::rules::Topology;
use crate::rules::kind::Rewording;

const UNLESS_A_DOT: &str = ", unless a dot is between them";

pub static ANTI_KNIGHT: Kind = Kind {
    key: "anti-knight",
    noun: "anti-knight rule",
    description: "No digit repeats a knight's move apart.",
    cells: Cells::Everywhere,
    groups: |_, geometry| moves(geometry, Geometry::KNIGHT_MOVES, "cells a knight's move apart"),
    fpuzzles_form: FPuzzlesForm::Flag("antiknight"),
    ignores_values: true,
    ..Kind::BASE
};

pub static ANTI_KING: Kind = Kind {
    key: "anti-king",
    noun: "anti-king rule",
    description: "No digit repeats a king's move apart.",
    groups: |_, geometry| moves(geometry, Geometry::KING_MOVES, "cells a king's move apart"),
    fpuzzles_form: FPuzzlesForm::Flag("antiking"),
    definition: None,
    ..ANTI_KNIGHT
};

/// Each pair once, and none that a row or a column keeps apart anyway.
fn moves(geometry: &Geometry, steps: [[isize; 2]; 8], name: &str) -> Vec<NamedCells> {
    let steps = Vec::from_iter(steps.into_iter().filter(|&step| step > [0, 0]));
    let pairs = geometry.cells_apart(&steps).into_iter().filter(|&pair| !geometry.share_a_line(pair));
    pairs.map(|pair| (name.to_owned(), pair.into())).collect()
}

const NEGATIVE: Kind =
    Kind { noun: "negative rule", cells: Cells::Everywhere, heeds_others: true, ..Kind::BASE };

pub static NON_CONSECUTIVE: Kind = Kind {
    key: "non-consecutive",
    description: "Digits side by side are not consecutive, unless a dot is between them.",
    exact_phrase: |_, rules| unless_marked(rules, [&WHITE_DOT, &BLACK_DOT], UNLESS_A_DOT),
    pairs: Some(Pairs {
        of: |_, geometry| unmarked(geometry, [&WHITE_DOT, &BLACK_DOT]),
        test: |a, b, _, _| (a - b).abs() != 1,
        wording: "{a} and {b} must not be consecutive",
    }),
    fpuzzles_form: FPuzzlesForm::Flag("nonconsecutive"),
    ..NEGATIVE
};

pub static NEGATIVE_RATIO: Kind = Kind {
    key: "negative-ratio",
    description: "Of digits side by side, neither is twice the other, unless a dot is between them.",
    exact_phrase: |_, rules| unless_marked(rules, [&WHITE_DOT, &BLACK_DOT], UNLESS_A_DOT),
    pairs: Some(Pairs {
        of: |_, geometry| unmarked(geometry, [&WHITE_DOT, &BLACK_DOT]),
        test: |a, b, _, _| a != 2 * b && b != 2 * a,
        wording: "{a} and {b} have no dot, so neither may be twice the other",
    }),
    fpuzzles_form: FPuzzlesForm::Negative("ratio"),
    ..NEGATIVE
};

pub static NEGATIVE_XV: Kind = Kind {
    key: "negative-xv",
    description: "Digits side by side sum to neither 5 nor 10, unless an X or a V is between them.",
    exact_phrase: |_, rules| unless_marked(rules, [&X, &V], ", unless an X or a V is between them"),
    pairs: Some(Pairs {
        of: |_, geometry| unmarked(geometry, [&X, &V]),
        test: |a, b, _, _| a + b != 5 && a + b != 10,
        wording: "{a} and {b} have no X or V, so they must sum to neither 5 nor 10",
    }),
    fpuzzles_form: FPuzzlesForm::Negative("xv"),
    ..NEGATIVE
};

fn unmarked(geometry: &Geometry, marks: [&Kind; 2]) -> Vec<[usize; 2]> {
    let mut sides = geometry.cells_apart(&[[0, 1], [1, 0]]);
    sides.retain(|&side| marks.iter().all(|mark| !geometry.is_marked(mark.key, side)));
    sides
}

/// The exception is dropped if the puzzle has none of the marks.
fn unless_marked(rules: &Topology, marks: [&Kind; 2], exception: &'static str) -> Rewording {
    rules.variant_rules.iter().all(|rule| !marks.contains(&&*rule.kind)).then(|| (exception, String::new()))
}

/// It has thousands of pairs, which would take the language far longer to unroll than to solve.
pub static ANTI_TAXICAB: Kind = Kind {
    key: "anti-taxicab",
    noun: "taxicab distance",
    description: "Two of a digit are never just that many steps apart, counted along rows and columns.",
    cells: Cells::Everywhere,
    check: |_, inspection| {
        let mut filled = inspection.filled(&Vec::from_iter(0..inspection.geometry.shape.cell_count()));
        filled.sort_by_key(|&(_, value)| value);
        for alike in filled.chunk_by(|a, b| a.1 == b.1) {
            for (at, &(a, value)) in alike.iter().enumerate() {
                for &(b, _) in
                    alike[..at].iter().filter(|it| steps_between(a, it.0, inspection.geometry) == value)
                {
                    inspection.report(&[b, a], |it| {
                        format!(
                            "{} and {} are {value} steps apart, so they cannot both be {value}",
                            it.name(b),
                            it.name(a)
                        )
                    });
                }
            }
        }
    },
    constraints: |_, geometry| {
        let (all, mut constraints) = (geometry.digits.all_values(), Vec::new());
        for (a, b) in (0..geometry.shape.cell_count()).flat_map(|b| (0..b).map(move |a| (a, b))) {
            let value = geometry.digits.value_of(steps_between(a, b, geometry));
            if let Some(value) = value.filter(|_| !geometry.share_a_line([a, b])) {
                let mut partners = vec![all; all.len()];
                partners[usize::from(value) - 1] = all - Digits::only(value);
                constraints.push(Constraint::Pair { cells: [a, b], partners });
            }
        }
        constraints
    },
    reach: |_, geometry| (0..geometry.shape.cell_count()).collect(),
    is_in_library: true,
    ..Kind::BASE
};

fn steps_between(a: usize, b: usize, geometry: &Geometry) -> i32 {
    geometry.offset(a, b).iter().map(|step| step.abs() as i32).sum()
}
