//! Lines whose two ends bound the digits between them.

use super::prelude::*;

pub static BETWEEN: Kind = Kind {
    key: "between",
    noun: "between line",
    description: "Digits on a grey line between two circles lie strictly between the digits in those.",
    cells: Cells::Path(3),
    check: |rule, inspection| check(rule, is_between, "between", inspection),
    constraints: |rule, geometry| constraints(rule, is_between, geometry),
    draw: |rule, sketch| {
        sketch.badged_line(&rule.cells, Ink::Grey, 10);
        ends_of(rule).into_iter().for_each(|end| sketch.ring(end, Ink::Pencil));
    },
    letter: Some('B'),
    fpuzzles_form: FPuzzlesForm::Lines("betweenline"),
    ..Kind::BASE
};

pub static LOCKOUT: Kind = Kind {
    key: "lockout",
    noun: "lockout line",
    description: "The diamonds at the ends of a line differ by at least {}, and its digits lie strictly outside them.",
    numbers: Numbers::Optional("difference"),
    usual: |size| size / 2,
    fault: |rule, geometry| outside_of(rule, [1, geometry.digits.count() as i32 - 1], "the difference"),
    pairs: Some(Pairs {
        of: |rule, _| vec![ends_of(rule)],
        test: |a, b, least, _| (a - b).abs() >= least,
        wording: "{a} and {b} must differ by at least {} at the ends of their lockout line",
    }),
    check: |rule, inspection| check(rule, is_locked_out, "outside", inspection),
    constraints: |rule, geometry| constraints(rule, is_locked_out, geometry),
    draw: |rule, sketch| {
        sketch.badged_line(&rule.cells, Ink::Blue, 10);
        for end in ends_of(rule) {
            let diamond = Outline::Polygon { points: vec![[0, -46], [46, 0], [0, 46], [-46, 0]] };
            sketch.shape(end, Figure::stroked(diamond, Ink::Pencil, THIN).on(Ink::Paper), "<>", Ink::Blue);
        }
    },
    fpuzzles_form: FPuzzlesForm::Lines("lockout"),
    script_tag: Some("Lockout"),
    ..Kind::BASE
};

/// Of the lower end, the higher end, a value between them, and the rule's number.
type BoundsTest = fn(i32, i32, i32, i32) -> bool;

fn is_between(low: i32, high: i32, value: i32, _: i32) -> bool {
    low < value && value < high
}

fn is_locked_out(low: i32, high: i32, value: i32, least: i32) -> bool {
    high - low >= least && (value < low || high < value)
}

fn ends_of(rule: &Rule) -> [usize; 2] {
    [rule.cells[0], rule.cells[rule.cells.len() - 1]]
}

fn inside(rule: &Rule) -> &[usize] {
    &rule.cells[1..rule.cells.len() - 1]
}

fn check(rule: &Rule, test: BoundsTest, side: &str, inspection: &mut Inspection) {
    let ([first, last], number) = (ends_of(rule), rule.number(inspection.digits()));
    let choices = [first, last].map(|end| inspection.choices(end));
    let can_hold = |values: &[(usize, i32)]| {
        let holds = |a: i32, b: i32| values.iter().all(|&(_, value)| test(a.min(b), a.max(b), value, number));
        choices[0].clone().any(|a| choices[1].clone().any(|b| holds(a, b)))
    };
    let filled = inspection.filled(inside(rule));
    let has_room = inspection.digits().iter().any(|value| can_hold(&[(first, value)]));
    if inside(rule).is_empty() || (has_room && can_hold(&filled)) {
        return;
    }
    let mut blamed: Vec<_> = filled.iter().filter(|&&own| !can_hold(&[own])).map(|&(cell, _)| cell).collect();
    if blamed.is_empty() {
        blamed = inside(rule).to_vec();
    }
    inspection.report(&[&blamed, &[first, last][..]].concat(), |it| {
        format!(
            "the digits of this {} must lie {side} those of {} and {}",
            rule.kind.noun(),
            it.name(first),
            it.name(last)
        )
    });
}

fn constraints(rule: &Rule, test: BoundsTest, geometry: &Geometry) -> Vec<Constraint> {
    let (cells, number) = ([&ends_of(rule), inside(rule)].concat(), rule.number(geometry.digits));
    let next = |[low, high]: [i32; 2], place, value: i32| match place {
        0 => Some([value; 2]),
        1 => Some([low.min(value), high.max(value)]),
        _ => test(low, high, value, number).then_some([low, high]),
    };
    let differ = |&cell: &usize| {
        ends_of(rule).map(|end| Constraint::pair([end, cell], geometry.digits, |a, b| a != b))
    };
    inside(rule)
        .iter()
        .flat_map(differ)
        .chain([Constraint::automaton(cells, geometry.digits, vec![[0; 2]], next, |_| true)])
        .collect()
}
