//! Cells with a given sum.

use super::prelude::*;
use crate::constraints::{sets_with_sum, sum_range};

pub static CAGE: Kind = Kind {
    key: "cage",
    noun: "cage",
    description: "Digits in a dashed cage do not repeat, and sum to its number if it has one.",
    exact_phrase: |all, _| match all.iter().filter(|cage| cage.numbers.is_empty()).count() {
        0 => Some((" if it has one", String::new())),
        bare if bare == all.len() => Some((", and sum to its number if it has one", String::new())),
        _ => None,
    },
    numbers: Numbers::Optional("sum"),
    cells: Cells::Set,
    fault: |rule, geometry| {
        let range = if has_repeats(rule) {
            loose_range(rule, geometry)
        } else {
            let values = sum_range(geometry.digits.all_values(), rule.cells.len()).unwrap_or_default();
            values.map(|sum| geometry.digits.digit_sum(sum, rule.cells.len()))
        };
        too_long(rule, geometry.digits.count()).or_else(|| unreachable_sum(rule, range))
    },
    groups: |rule, geometry| {
        vec![(format!("the cage at {}", geometry.shape.cell_name(rule.cells[0])), rule.cells.clone())]
    },
    check: check_cage,
    constraints: sum,
    draw: |rule, sketch| {
        sketch.cage(&rule.distinct_cells(), rule.numbers.first().map(i32::to_string), Ink::Plain)
    },
    fpuzzles_form: FPuzzlesForm::Group("killercage"),
    ignores_values: true,
    ..Kind::BASE
};

fn has_repeats(rule: &Rule) -> bool {
    rule.cells.windows(2).any(|pair| pair[0] == pair[1])
}

fn loose_range(rule: &Rule, geometry: &Geometry) -> [i32; 2] {
    [geometry.digits.lowest(), geometry.digits.highest()].map(|digit| digit * rule.cells.len() as i32)
}

fn unreachable_sum(rule: &Rule, range: [i32; 2]) -> Fault {
    let count = rule.cells.len();
    outside_of(
        rule,
        range,
        &format!("the sum of {}", if count == 1 { "one cell".into() } else { format!("{count} cells") }),
    )
}

fn sum(rule: &Rule, geometry: &Geometry) -> Vec<Constraint> {
    rule.numbers
        .iter()
        .map(|&total| Constraint::digit_sum(terms(&rule.cells), total, geometry.digits))
        .collect()
}

fn check_cage(rule: &Rule, inspection: &mut Inspection) {
    let Some(&total) = rule.numbers.first() else { return };
    let (filled, digits) = (inspection.filled(&rule.cells), inspection.digits());
    let unused = digits.all_values() - rule.cells.iter().map(|&cell| inspection.values()[cell]).collect();
    let (so_far, blanks) =
        (filled.iter().map(|&(_, value)| value).sum::<i32>(), rule.cells.len() - filled.len());
    let Some(rest) = sum_range(unused, blanks).filter(|_| !has_repeats(rule)) else {
        return inspection.expect_sum(
            "this cage sums",
            &rule.cells,
            inspection.range(&terms(&rule.cells)),
            total,
        );
    };
    let range = rest.map(|rest| so_far + digits.digit_sum(rest, blanks));
    if (range[0]..=range[1]).contains(&total)
        && sets_with_sum(unused, blanks, digits.value_sum(total - so_far, blanks), 1).is_empty()
    {
        inspection.report(&rule.cells, |_| format!("this cage can sum to {total} only by repeating a digit"));
    }
    inspection.expect_sum("this cage sums", &rule.cells, range, total);
}

pub static SUM: Kind = Kind {
    key: "sum",
    noun: "sum",
    description: "Digits in a cage marked Σ sum to its number, and may repeat.",
    numbers: Numbers::One("sum"),
    cells: Cells::Set,
    fault: |rule, geometry| unreachable_sum(rule, loose_range(rule, geometry)),
    check: |rule, inspection| check_sum("these cells sum", rule, inspection),
    constraints: sum,
    draw: |rule, sketch| {
        sketch.cage(&rule.distinct_cells(), Some(format!("Σ{}", rule.numbers[0])), Ink::Pencil)
    },
    ..Kind::BASE
};

fn check_sum(subject: &str, rule: &Rule, inspection: &mut Inspection) {
    inspection.expect_sum(subject, &rule.cells, inspection.range(&terms(&rule.cells)), rule.numbers[0]);
}

pub static LITTLE_KILLER: Kind = Kind {
    key: "little-killer",
    noun: "little killer",
    description: "A number with an arrow beside the grid is the sum of that diagonal, whose digits may repeat.",
    cells: Cells::Path(1),
    fault: |rule, geometry| {
        let (first, way) = (rule.cells[0], geometry.heading(&rule.cells));
        let is_whole = way.map(isize::abs) == [1, 1]
            && geometry.step(first, way.map(|step| -step)).is_none()
            && geometry.ray(first, way).eq(rule.cells.iter().copied());
        let cause = "a little killer runs diagonally from edge to edge; for other cells, use 'sum'";
        (!is_whole).then(|| (Blame::Whole, cause.to_owned())).or_else(|| (SUM.fault)(rule, geometry))
    },
    check: |rule, inspection| check_sum("this diagonal sums", rule, inspection),
    draw: |rule, sketch| draw_diagonal_clue(&rule.cells, &rule.numbers[0].to_string(), sketch),
    fpuzzles_form: FPuzzlesForm::Diagonal("littlekillersum"),
    definition: None,
    ..SUM
};

pub(super) fn draw_diagonal_clue(cells: &[usize], clue: &str, sketch: &mut Sketch) {
    let (first, [down, right]) = (sketch.centre(cells[0]), sketch.geometry.heading(cells).map(isize::signum));
    let ahead = |length: i32| [right, down].map(|step| step as i32 * length);
    let back = |length: i32| [0, 1].map(|axis| first[axis] - ahead(length)[axis]);
    let figures = [
        Figure::text(ahead(-4), 38, clue, Ink::Plain),
        Figure::stroked(Outline::Line { points: vec![ahead(22), ahead(42)] }, Ink::Plain, 3),
        Figure::stroked(arrowhead(ahead(42), ahead(22), 13), Ink::Plain, 3),
    ];
    sketch.pin(back(CELL), figures, clue);
    sketch.sign(back(CELL / 2), ["↖", "↗", "↙", "↘"][(down + 1 + (right + 1) / 2) as usize], Ink::Plain);
}
