//! Marks on the side between two cells.

use super::prelude::*;
use crate::rules::kind::Rewording;

pub static WHITE_DOT: Kind = Kind {
    key: "white-dot",
    noun: "white dot",
    description: "Digits across a white dot differ by 1, or by the number in it.",
    exact_phrase: |all, _| by_numbers(all, (", or by the number in it", ""), "1, or by "),
    numbers: Numbers::Optional("difference"),
    cells: Cells::Domino,
    usual: |_| 1,
    fault: |rule, geometry| outside_of(rule, [1, geometry.digits.count() as i32 - 1], "the difference"),
    pairs: Some(Pairs {
        of: along,
        test: |a, b, difference, _| (a - b).abs() == difference,
        wording: "{a} and {b} must differ by {} across their white dot",
    }),
    draw: |rule, sketch| dot(rule, sketch, [Ink::White, Ink::Black], "○"),
    fpuzzles_form: FPuzzlesForm::Group("difference"),
    ..Kind::BASE
};

pub static BLACK_DOT: Kind = Kind {
    key: "black-dot",
    noun: "black dot",
    description: "Across a black dot, one digit is the other times 2, or times the number in it.",
    exact_phrase: |all, _| {
        by_numbers(all, ("the other times 2, or times the number in it", "twice the other"), "2, or times ")
    },
    numbers: Numbers::Optional("ratio"),
    usual: |_| 2,
    fault: |rule, geometry| outside_of(rule, [2, geometry.digits.highest()], "the ratio"),
    pairs: Some(Pairs {
        of: along,
        test: |a, b, ratio, _| a.max(b) == ratio * a.min(b),
        wording: "one of {a} and {b} must be {} times the other across their black dot",
    }),
    draw: |rule, sketch| dot(rule, sketch, [Ink::Black, Ink::White], "●"),
    fpuzzles_form: FPuzzlesForm::Group("ratio"),
    definition: None,
    ..WHITE_DOT
};

/// A phrase and what replaces it if the dots are all plain, and the phrase to drop if they all show a number.
fn by_numbers(dots: &[Rule], (general, exact): (&'static str, &str), of_plain: &'static str) -> Rewording {
    match dots.iter().filter(|dot| dot.numbers.iter().all(|&number| number == (dot.kind.usual)(0))).count() {
        0 => Some((of_plain, String::new())),
        plain => (plain == dots.len()).then(|| (general, exact.to_owned())),
    }
}

fn dot(rule: &Rule, sketch: &mut Sketch, [fill, print]: [Ink; 2], sign: &str) {
    let (at, number) = (sketch.between(rule.cells[0], rule.cells[1]), rule.number(sketch.geometry.digits));
    let is_usual = number == (rule.kind.usual)(0);
    let disc = Figure::stroked(circle(if is_usual { 11 } else { 15 }), Ink::Plain, 2).on(fill).raised();
    let number = (!is_usual).then(|| Figure::text(ORIGIN, 21, number.to_string(), print));
    sketch.pin(at, [disc].into_iter().chain(number), sign);
}

pub static X: Kind = Kind {
    key: "x",
    noun: "X",
    description: "Digits across an X sum to 10.",
    cells: Cells::Domino,
    pairs: Some(Pairs {
        of: along,
        test: |a, b, _, _| a + b == 10,
        wording: "{a} and {b} must sum to 10 across their X",
    }),
    draw: numeral,
    fpuzzles_form: FPuzzlesForm::Letter("xv", "X"),
    ..Kind::BASE
};

pub static V: Kind = Kind {
    key: "v",
    noun: "V",
    description: "Digits across a V sum to 5.",
    pairs: Some(Pairs {
        of: along,
        test: |a, b, _, _| a + b == 5,
        wording: "{a} and {b} must sum to 5 across their V",
    }),
    fpuzzles_form: FPuzzlesForm::Letter("xv", "V"),
    definition: None,
    ..X
};

fn numeral(rule: &Rule, sketch: &mut Sketch) {
    on_patch(rule, sketch, Figure::text(ORIGIN, 32, rule.kind.noun(), Ink::Plain), rule.kind.noun());
}

/// The patch hides the border.
fn on_patch(rule: &Rule, sketch: &mut Sketch, figure: Figure, sign: &str) {
    let patch = Figure::filled(circle(16), Ink::Paper).raised();
    sketch.pin(sketch.between(rule.cells[0], rule.cells[1]), [patch, figure], sign);
}

pub static GREATER: Kind = Kind {
    key: "greater",
    noun: "greater-than sign",
    description: "A sign between two cells points to the smaller digit.",
    cells: Cells::Domino,
    pairs: Some(Pairs { of: along, test: |a, b, _, _| a > b, wording: "{a} must be greater than {b}" }),
    draw: |rule, sketch| {
        let way @ [down, right] = sketch.geometry.offset(rule.cells[0], rule.cells[1]);
        let ahead = |length: i32| [right, down].map(|step| step as i32 * length);
        let sign = match way {
            [0, 1] => ">",
            [0, _] => "<",
            [1, _] => "∨",
            _ => "∧",
        };
        on_patch(
            rule,
            sketch,
            Figure::stroked(arrowhead(ahead(6), ahead(-CELL), 17), Ink::Plain, THIN).raised(),
            sign,
        );
    },
    ..Kind::BASE
};
