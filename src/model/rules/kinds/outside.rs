//! Clues beside the grid, each for a row or a column.

use super::prelude::*;
use crate::constraints::sets_with_sum;

/// With more sets of digits than this, the solver follows a sandwich's sum and not its digits.
const MOST_FILLINGS: usize = 64;

fn sum_up_to(size: usize) -> i32 {
    Digits::up_to(size).sum()
}

pub static SANDWICH: Kind = Kind {
    key: "sandwich",
    noun: "sandwich",
    description: "A plain number beside the grid is the sum of the digits between the lowest and the highest in that line.",
    exact_phrase: |_, rules| Some(("the lowest and the highest", format!("1 and {}", rules.shape.size()))),
    numbers: Numbers::One("sum"),
    cells: Cells::Outside,
    fault: |rule, geometry| {
        let (sum, size) = (rule.numbers[0], geometry.size);
        let cause = || (Blame::Numbers, format!("no digits between 1 and {size} sum to {sum}"));
        fillings(rule, geometry).is_empty().then(cause)
    },
    check: |rule, inspection| {
        let place_of = |value| rule.cells.iter().position(|&cell| inspection.value(cell) == Some(value));
        let Some((one, top)) = place_of(1).zip(place_of(inspection.size())) else { return };
        let whole = &rule.cells[one.min(top)..=one.max(top)];
        let inside = &whole[1..whole.len() - 1];
        let range = [2, inspection.size() - 1]
            .map(|blank| inside.iter().map(|&cell| inspection.value(cell).unwrap_or(blank)).sum());
        inspection.expect_sum("this sandwich sums", whole, range, rule.numbers[0]);
    },
    constraints: sandwich,
    draw: |rule, sketch| sketch.outside(&rule.cells, &rule.numbers[0].to_string(), None, ""),
    fpuzzles_form: FPuzzlesForm::Outside("sandwichsum"),
    ..Kind::BASE
};

/// One more than [`MOST_FILLINGS`] if there are too many.
fn fillings(rule: &Rule, geometry: &Geometry) -> Vec<Digits> {
    let inner = Digits::up_to(geometry.size - 1) - Digits::only(1);
    let sets =
        (0..=inner.len()).flat_map(|count| sets_with_sum(inner, count, rule.numbers[0], MOST_FILLINGS + 1));
    sets.take(MOST_FILLINGS + 1).collect()
}

fn sandwich(rule: &Rule, geometry: &Geometry) -> Vec<Constraint> {
    let (sets, size) = (fillings(rule, geometry), geometry.size as i32);
    // A state is the filling, the crusts met so far, and what is still owed between them: cells, or else the sum.
    let starts = match sets.len() {
        ..=MOST_FILLINGS => sets.iter().map(|&set| (Some(set), [false; 2], set.len() as i32)).collect(),
        _ => vec![(None, [false; 2], rule.numbers[0])],
    };
    let next = |(set, [has_one, has_top], owed): (Option<Digits>, [bool; 2], i32), _, value| {
        let is_inside = has_one != has_top;
        if value == 1 || value == size {
            let is_new = if value == 1 { !has_one } else { !has_top };
            return (is_new && (!is_inside || owed == 0)).then_some((
                set,
                [has_one || value == 1, has_top || value == size],
                owed,
            ));
        }
        let owed = owed - i32::from(is_inside) * set.map_or(value, |_| 1);
        let fits = set.is_none_or(|set| set.contains(value as u8) == is_inside);
        (fits && owed >= 0).then_some((set, [has_one, has_top], owed))
    };
    vec![Constraint::automaton(rule.cells.clone(), geometry.size, starts, next, |(_, crusts, _)| {
        crusts == [true; 2]
    })]
}

pub static X_SUM: Kind = Kind {
    key: "x-sum",
    noun: "X-sum",
    description: "A circled number beside the grid is the sum of the first X digits from there, where X is the first.",
    fault: |rule, geometry| outside_of(rule, [1, sum_up_to(geometry.size)], "an X-sum"),
    check: |rule, inspection| {
        let Some(count) = inspection.value(rule.cells[0]) else { return };
        let cells = &rule.cells[..count as usize];
        inspection.expect_sum("this X-sum comes", cells, inspection.range(&terms(cells)), rule.numbers[0]);
    },
    constraints: |rule, geometry| {
        // A state is the count, and the sum that is still owed.
        let next = |(count, owed): (i32, i32), place: usize, value| {
            let count = if place == 0 { value } else { count };
            let owed = owed - if (place as i32) < count { value } else { 0 };
            (owed >= 0 && (place == 0 || value != count)).then_some((count, owed))
        };
        vec![Constraint::automaton(
            rule.cells.clone(),
            geometry.size,
            vec![(0, rule.numbers[0])],
            next,
            |(_, owed)| owed == 0,
        )]
    },
    draw: |rule, sketch| {
        sketch.outside(
            &rule.cells,
            &rule.numbers[0].to_string(),
            Some(Figure::stroked(circle(36), Ink::Pencil, 3)),
            "()",
        );
    },
    fpuzzles_form: FPuzzlesForm::Outside("xsum"),
    script_tag: Some("X Sum"),
    definition: None,
    ..SANDWICH
};

pub static SKYSCRAPER: Kind = Kind {
    key: "skyscraper",
    noun: "skyscraper clue",
    description: "A boxed number beside the grid counts the digits from there that are higher than all before them.",
    numbers: Numbers::One("count"),
    fault: |rule, geometry| outside_of(rule, [1, geometry.size as i32], "a skyscraper clue"),
    check: |rule, inspection| {
        let (mut tallest, mut seen, mut length) = (0, 0, 0);
        while let Some(value) = rule.cells.get(length).and_then(|&cell| inspection.value(cell))
            && tallest < inspection.size()
        {
            (tallest, seen, length) = (tallest.max(value), seen + i32::from(value > tallest), length + 1);
        }
        let higher = inspection.size() - tallest;
        let range = [seen + higher.min(1), seen + higher.min((rule.cells.len() - length) as i32)];
        inspection.expect_sum("the skyscrapers in sight come", &rule.cells[..length], range, rule.numbers[0]);
    },
    constraints: |rule, geometry| {
        let next = |(tallest, seen): (i32, i32), _, value: i32| {
            (value != tallest).then_some((tallest.max(value), seen + i32::from(value > tallest)))
        };
        let goal = (geometry.size as i32, rule.numbers[0]);
        vec![Constraint::automaton(rule.cells.clone(), geometry.size, vec![(0, 0)], next, |state| {
            state == goal
        })]
    },
    draw: |rule, sketch| {
        sketch.outside(
            &rule.cells,
            &rule.numbers[0].to_string(),
            Some(Figure::stroked(square(31), Ink::Pencil, 3)),
            "[]",
        );
    },
    fpuzzles_form: FPuzzlesForm::Outside("skyscraper"),
    script_tag: Some("Skyscraper"),
    definition: None,
    ..SANDWICH
};
