//! Plain lines, which players tell apart by their colours.

use super::prelude::*;

pub static WHISPER: Kind = Kind {
    key: "whisper",
    noun: "whisper",
    description: "Neighbours on a green line differ by at least {}.",
    numbers: Numbers::Optional("difference"),
    usual: |size| (size + 1) / 2,
    fault: |rule, geometry| outside_of(rule, [1, geometry.digits.count() as i32 - 1], "the difference"),
    pairs: Some(Pairs {
        of: along,
        test: |a, b, least, _| (a - b).abs() >= least,
        wording: "{a} and {b} must differ by at least {} on their whisper",
    }),
    draw: |rule, sketch| sketch.badged_line(&rule.cells, Ink::Green, BROAD),
    letter: Some('W'),
    fpuzzles_form: FPuzzlesForm::Lines("whispers"),
    script_tag: Some("German Whispers"),
    ..Kind::BASE
};

pub static RENBAN: Kind = Kind {
    key: "renban",
    noun: "renban",
    description: "A purple line holds consecutive digits, in any order and each once.",
    fault: |rule, geometry| too_long(rule, geometry.digits.count()),
    groups: own_group,
    check: |rule, inspection| {
        let (filled, length) = (inspection.filled(&rule.cells), rule.distinct_cells().len() as i32);
        let ends =
            filled.iter().min_by_key(|(_, value)| value).zip(filled.iter().max_by_key(|(_, value)| value));
        if let Some((&(lowest, low), &(highest, high))) = ends.filter(|(low, high)| high.1 - low.1 >= length)
        {
            inspection.report(&[lowest, highest], |_| {
                format!("{low} and {high} are too far apart for a renban of {length} cells")
            });
        }
    },
    constraints: |rule, geometry| {
        let cells = rule.distinct_cells();
        let run = |shift| Digits::from_bits(Digits::up_to(cells.len()).bits() << shift);
        vec![Constraint::DigitSets {
            sets: (0..=geometry.digits.count() - cells.len()).map(run).collect(),
            cells,
        }]
    },
    draw: |rule, sketch| sketch.badged_line(&rule.cells, Ink::Purple, BROAD),
    letter: Some('R'),
    fpuzzles_form: FPuzzlesForm::Lines("renban"),
    script_tag: Some("Renban"),
    ..Kind::BASE
};

fn own_group(rule: &Rule, geometry: &Geometry) -> Vec<NamedCells> {
    vec![(
        format!("the {} at {}", rule.kind.noun(), geometry.shape.cell_name(rule.cells[0])),
        rule.cells.clone(),
    )]
}

pub static NABNER: Kind = Kind {
    key: "nabner",
    noun: "nabner",
    description: "No two digits on a yellow line are equal or consecutive.",
    fault: |rule, geometry| too_long(rule, geometry.digits.count().div_ceil(2)),
    groups: own_group,
    pairs: Some(Pairs {
        of: |rule, _| {
            let cells = rule.distinct_cells();
            cells.iter().flat_map(|&a| cells.iter().filter(move |&&b| a < b).map(move |&b| [a, b])).collect()
        },
        test: |a, b, _, _| (a - b).abs() != 1,
        wording: "{a} and {b} must not be consecutive on their nabner",
    }),
    constraints: |rule, geometry| {
        let (cells, mut sets) = (rule.distinct_cells(), vec![Digits::NONE]);
        for _ in &cells {
            let longer = |set: &Digits| {
                let (set, next) = (*set, set.highest().map_or(1, |highest| highest + 2));
                (next..=geometry.digits.count() as u8).map(move |value| set | Digits::only(value))
            };
            sets = sets.iter().flat_map(longer).collect();
        }
        vec![Constraint::DigitSets { cells, sets }]
    },
    draw: |rule, sketch| sketch.badged_line(&rule.cells, Ink::Yellow, BROAD),
    letter: Some('N'),
    fpuzzles_form: FPuzzlesForm::Lines("nabner"),
    script_tag: Some("Nabner"),
    ..Kind::BASE
};

pub static PALINDROME: Kind = Kind {
    key: "palindrome",
    noun: "palindrome",
    description: "A plain grey line reads the same from both ends.",
    pairs: Some(Pairs {
        of: |rule, _| {
            let pairs = rule.cells.iter().zip(rule.cells.iter().rev()).take(rule.cells.len() / 2);
            pairs.map(|(&a, &b)| [a, b]).collect()
        },
        test: |a, b, _, _| a == b,
        wording: "{a} and {b} must be equal on their palindrome",
    }),
    draw: |rule, sketch| sketch.badged_line(&rule.cells, Ink::Grey, BROAD - 6),
    letter: Some('P'),
    fpuzzles_form: FPuzzlesForm::Lines("palindrome"),
    ignores_values: true,
    ..Kind::BASE
};

pub static ENTROPIC: Kind = Kind {
    key: "entropic",
    noun: "entropic line",
    description: "Any three cells in a row on an orange line hold a low, a middle and a high digit, by thirds of {digits}.",
    pairs: Some(Pairs {
        of: within_three,
        test: |a, b, _, digits| third(a, digits) != third(b, digits),
        wording: "{a} and {b} must be in different thirds of {digits} on their entropic line",
    }),
    constraints: |rule, geometry| in_step(rule, geometry, |value| third(value, geometry.digits)),
    draw: |rule, sketch| sketch.badged_line(&rule.cells, Ink::Orange, BROAD),
    letter: Some('E'),
    fpuzzles_form: FPuzzlesForm::Lines("entropicline"),
    script_tag: Some("Entropic Line"),
    ..Kind::BASE
};

/// The low and the high third are alike, so the middle one takes up the difference.
pub fn third(digit: i32, digits: DigitRange) -> i32 {
    let (value, size) = (digit - digits.offset(), digits.count() as i32);
    let outer = (size + 1) / 3;
    i32::from(value > outer) + i32::from(value > size - outer)
}

pub static MODULAR: Kind = Kind {
    key: "modular",
    noun: "modular line",
    description: "Any three cells in a row on a teal line leave different remainders when divided by 3.",
    pairs: Some(Pairs {
        of: within_three,
        test: |a, b, _, _| a % 3 != b % 3,
        wording: "{a} and {b} must leave different remainders by 3 on their modular line",
    }),
    constraints: |rule, geometry| in_step(rule, geometry, |value| value % 3),
    draw: |rule, sketch| sketch.badged_line(&rule.cells, Ink::Teal, BROAD),
    letter: Some('M'),
    fpuzzles_form: FPuzzlesForm::Lines("modularline"),
    script_tag: Some("Modular Line"),
    ..Kind::BASE
};

fn within_three(rule: &Rule, geometry: &Geometry) -> Vec<[usize; 2]> {
    along(rule, geometry).into_iter().chain(rule.cells.windows(3).map(|three| [three[0], three[2]])).collect()
}

/// Follows from the pairs: the three classes come round in the same order.
fn in_step(rule: &Rule, geometry: &Geometry, class: impl Fn(i32) -> i32) -> Vec<Constraint> {
    let same =
        |four: &[usize]| Constraint::pair([four[0], four[3]], geometry.digits, |a, b| class(a) == class(b));
    rule.cells.windows(4).map(same).collect()
}
