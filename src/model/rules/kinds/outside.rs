//! Clues beside the grid, each for a row or a column.

use super::prelude::*;
use crate::constraints::sets_with_sum;

/// With more sets of digits than this, the solver follows a clue's sum and not its digits.
const MOST_FILLINGS: usize = 64;

/// Such a clue counts on a line without repeats.
fn needs_lines(rule: &Rule, geometry: &Geometry) -> Fault {
    let cause = || format!("this {} needs rows and columns without repeats", rule.kind.noun());
    (!geometry.has_lines).then(|| (Blame::Whole, cause()))
}

pub static SANDWICH: Kind = Kind {
    key: "sandwich",
    noun: "sandwich",
    description: "A plain number beside the grid is the sum of the digits between the lowest and the highest in that line.",
    exact_phrase: |_, rules| Some(("the lowest and the highest", crusts(rules.shape.digits()))),
    numbers: Numbers::One("sum"),
    cells: Cells::Outside,
    fault: |rule, geometry| {
        let cause = || format!("no digits between {} sum to {}", crusts(geometry.digits), rule.numbers[0]);
        needs_lines(rule, geometry)
            .or_else(|| fillings(rule, geometry).is_empty().then(|| (Blame::Numbers, cause())))
    },
    check: |rule, inspection| {
        let digits = inspection.digits();
        let place_of = |digit| rule.cells.iter().position(|&cell| inspection.digit(cell) == Some(digit));
        let Some((one, top)) = place_of(digits.lowest()).zip(place_of(digits.highest())) else {
            // Only a line with fewer cells than digits can lack one of them.
            if rule.cells.len() < digits.count() && inspection.filled(&rule.cells).len() == rule.cells.len() {
                inspection.report(&rule.cells, |_| format!("this sandwich needs both {}", crusts(digits)));
            }
            return;
        };
        let whole = &rule.cells[one.min(top)..=one.max(top)];
        let inside = &whole[1..whole.len() - 1];
        let range = [digits.lowest() + 1, digits.highest() - 1]
            .map(|blank| inside.iter().map(|&cell| inspection.digit(cell).unwrap_or(blank)).sum());
        inspection.expect_sum("this sandwich sums", whole, range, rule.numbers[0]);
    },
    constraints: sandwich,
    draw: |rule, sketch| sketch.outside(&rule.cells, &rule.numbers[0].to_string(), None, ""),
    fpuzzles_form: FPuzzlesForm::Outside("sandwichsum"),
    ..Kind::BASE
};

fn crusts(digits: DigitRange) -> String {
    format!("{} and {}", digits.lowest(), digits.highest())
}

/// One more than [`MOST_FILLINGS`] if there are too many.
fn fillings(rule: &Rule, geometry: &Geometry) -> Vec<Digits> {
    let inner = Digits::up_to(geometry.digits.count() - 1) - Digits::only(1);
    let sets = (0..=inner.len()).flat_map(|count| {
        sets_with_sum(inner, count, geometry.digits.value_sum(rule.numbers[0], count), MOST_FILLINGS + 1)
    });
    sets.take(MOST_FILLINGS + 1).collect()
}

fn sandwich(rule: &Rule, geometry: &Geometry) -> Vec<Constraint> {
    let (sets, digits) = (fillings(rule, geometry), geometry.digits);
    let [low, high] = [digits.lowest(), digits.highest()];
    // A state is the filling, the crusts met so far, and what is still owed between them: cells, or else the sum.
    let starts = match sets.len() {
        ..=MOST_FILLINGS => sets.iter().map(|&set| (Some(set), [false; 2], set.len() as i32)).collect(),
        _ => vec![(None, [false; 2], rule.numbers[0])],
    };
    let next = |(set, [has_one, has_top], owed): (Option<Digits>, [bool; 2], i32), _, digit| {
        let is_inside = has_one != has_top;
        if digit == low || digit == high {
            let is_new = if digit == low { !has_one } else { !has_top };
            return (is_new && (!is_inside || owed == 0)).then_some((
                set,
                [has_one || digit == low, has_top || digit == high],
                owed,
            ));
        }
        let owed = owed - i32::from(is_inside) * set.map_or(digit, |_| 1);
        let fits = set.is_none_or(|set| set.contains((digit - digits.offset()) as u8) == is_inside);
        (fits && owed >= 0).then_some((set, [has_one, has_top], owed))
    };
    vec![Constraint::automaton(rule.cells.clone(), geometry.digits, starts, next, |(_, crusts, _)| {
        crusts == [true; 2]
    })]
}

pub static X_SUM: Kind = Kind {
    key: "x-sum",
    noun: "X-sum",
    description: "A circled number beside the grid is the sum of the first X digits from there, where X is the first.",
    fault: |rule, geometry| {
        needs_lines(rule, geometry).or_else(|| outside_of(rule, [1, geometry.digits.total()], "an X-sum"))
    },
    check: |rule, inspection| {
        let Some(count) = inspection.digit(rule.cells[0]) else { return };
        let Some(cells) = rule.cells.get(..count as usize).filter(|cells| !cells.is_empty()) else {
            return inspection.report(&rule.cells[..1], |_| format!("this X-sum cannot count {count} cells"));
        };
        inspection.expect_sum("this X-sum comes", cells, inspection.range(&terms(cells)), rule.numbers[0]);
    },
    constraints: x_sum,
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

fn x_sum(rule: &Rule, geometry: &Geometry) -> Vec<Constraint> {
    let (digits, sum) = (geometry.digits, rule.numbers[0]);
    let sets_for = |count: i32| {
        let first = digits.value_of(count).map_or(Digits::NONE, Digits::only);
        let others = count as usize - 1;
        let sets = sets_with_sum(
            digits.all_values() - first,
            others,
            digits.value_sum(sum - count, others),
            MOST_FILLINGS + 1,
        );
        sets.into_iter().map(move |set| (count, Some(set), 0))
    };
    // A state is the count, and the other digits that are counted, or else the sum that they still owe.
    let counts = || digits.iter().filter(|count| (1..=rule.cells.len() as i32).contains(count));
    let mut starts = Vec::from_iter(counts().flat_map(sets_for));
    if starts.len() > MOST_FILLINGS {
        starts = counts().map(|count| (count, None, sum - count)).collect();
    }
    let next = |(count, set, owed): (i32, Option<Digits>, i32), place: usize, digit| {
        let is_counted = (1..count).contains(&(place as i32));
        let fits = set.is_none_or(|set| set.contains((digit - digits.offset()) as u8) == is_counted);
        let owed = owed - if is_counted && set.is_none() { digit } else { 0 };
        (fits && owed >= 0 && (digit == count) == (place == 0)).then_some((count, set, owed))
    };
    vec![Constraint::automaton(rule.cells.clone(), digits, starts, next, |(_, _, owed)| owed == 0)]
}

pub static SKYSCRAPER: Kind = Kind {
    key: "skyscraper",
    noun: "skyscraper clue",
    description: "A boxed number beside the grid counts the digits from there that are higher than all before them.",
    numbers: Numbers::One("count"),
    fault: |rule, geometry| {
        needs_lines(rule, geometry)
            .or_else(|| outside_of(rule, [1, rule.cells.len() as i32], "a skyscraper clue"))
    },
    check: |rule, inspection| {
        let digits = inspection.digits();
        let (mut tallest, mut seen, mut length) = (digits.offset(), 0, 0);
        while let Some(value) = rule.cells.get(length).and_then(|&cell| inspection.digit(cell))
            && tallest < digits.highest()
        {
            (tallest, seen, length) = (tallest.max(value), seen + i32::from(value > tallest), length + 1);
        }
        let higher = digits.highest() - tallest;
        // A short line may lack the highest digit.
        let surely_more = if rule.cells.len() < digits.count() { 0 } else { higher.min(1) };
        let range = [seen + surely_more, seen + higher.min((rule.cells.len() - length) as i32)];
        inspection.expect_sum("the skyscrapers in sight come", &rule.cells[..length], range, rule.numbers[0]);
    },
    constraints: |rule, geometry| {
        let next = |(tallest, seen): (i32, i32), place: usize, value: i32| {
            let has_room = tallest.max(value) >= geometry.digits.lowest() + place as i32;
            (value != tallest && has_room).then_some((tallest.max(value), seen + i32::from(value > tallest)))
        };
        let (digits, is_short) = (geometry.digits, rule.cells.len() < geometry.digits.count());
        let is_goal = |(tallest, seen)| seen == rule.numbers[0] && (is_short || tallest == digits.highest());
        vec![Constraint::automaton(rule.cells.clone(), digits, vec![(digits.offset(), 0)], next, is_goal)]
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
