//! The sandwich between the least and the greatest digit of a line. Its automaton follows which digits are inside,
//! which makes it far smaller than one that is compiled from the language.

use super::prelude::*;
use crate::constraints::sets_with_sum;

const MOST_FILLINGS: usize = 200;

pub static LUNCHBOX: Kind = Kind {
    key: "lunchbox",
    noun: "lunchbox",
    description: "Digits in a lunchbox do not repeat, and those between its lowest and its highest sum to its number.",
    numbers: Numbers::One("sum"),
    fault: |rule, geometry| {
        let has_cell_twice = rule.distinct_cells().len() < rule.cells.len();
        let cause = has_cell_twice.then(|| (Blame::Whole, "this lunchbox has a cell twice".to_owned()));
        cause.or_else(|| too_long(rule, geometry.digits.count()))
    },
    groups: |rule, _| vec![("this lunchbox".to_owned(), rule.distinct_cells())],
    check: |rule, inspection| {
        let (filled, digits) = (inspection.filled(&rule.cells), inspection.digits());
        let is_full = filled.len() == rule.cells.len();
        let low = filled.iter().min_by_key(|it| it.1).filter(|it| is_full || it.1 == digits.lowest());
        let high = filled.iter().max_by_key(|it| it.1).filter(|it| is_full || it.1 == digits.highest());
        let place = |&(cell, _): &(usize, i32)| rule.cells.iter().position(|&own| own == cell);
        let Some((low, high)) = low.and_then(place).zip(high.and_then(place)) else { return };
        let inside = rule.cells.get(low.min(high) + 1..low.max(high)).unwrap_or_default();
        inspection.expect_sum(
            "this lunchbox sums",
            &rule.cells,
            inspection.range(&terms(inside)),
            rule.numbers[0],
        );
    },
    constraints: lunchbox,
    draw: |rule, sketch| {
        sketch.stroke(rule.cells.iter().map(|&cell| sketch.centre(cell)).collect(), Ink::Orange, THIN);
        sketch.cage(&rule.distinct_cells(), Some(rule.numbers[0].to_string()), Ink::Orange);
    },
    is_in_library: true,
    ..Kind::BASE
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Progress {
    crusts: [u8; 2],
    /// The digits inside, unless there are too many ways to choose them.
    filling: Option<Digits>,
    has_met: [bool; 2],
    /// Cells of the filling, or else its sum.
    owed: i32,
}

fn lunchbox(rule: &Rule, geometry: &Geometry) -> Vec<Constraint> {
    let digits = geometry.digits;
    let (size, length, total) = (digits.count() as u8, rule.cells.len(), rule.numbers[0]);
    let all_crusts = (1..=size).flat_map(|low| (low + 1..=size).map(move |high| [low, high]));
    let all_crusts = Vec::from_iter(all_crusts.filter(|[low, high]| usize::from(high - low) + 1 >= length));
    let start = |crusts, filling, owed| Progress { crusts, filling, has_met: [false; 2], owed };
    let with_fillings = |&crusts @ [low, high]: &[u8; 2]| {
        let inner = Digits::within(i32::from(low) + 1, i32::from(high) - 1);
        let sets = (0..=length - 2).flat_map(move |count| {
            sets_with_sum(inner, count, digits.value_sum(total, count), MOST_FILLINGS + 1)
        });
        sets.map(move |set| start(crusts, Some(set), set.len() as i32))
    };
    let mut starts = Vec::from_iter(all_crusts.iter().flat_map(with_fillings).take(MOST_FILLINGS + 1));
    if starts.len() > MOST_FILLINGS {
        starts = all_crusts.iter().map(|&crusts| start(crusts, None, total)).collect();
    }
    let next = |mut state: Progress, place: usize, digit: i32| {
        let (value, is_inside) = ((digit - digits.offset()) as u8, state.has_met[0] != state.has_met[1]);
        if let Some(crust) = state.crusts.iter().position(|&own| own == value) {
            let is_new = !std::mem::replace(&mut state.has_met[crust], true);
            return (is_new && (!is_inside || state.owed == 0)).then_some(state);
        }
        state.owed -= i32::from(is_inside) * state.filling.map_or(digit, |_| 1);
        let needed =
            state.filling.map_or(0, |_| state.owed) + state.has_met.iter().filter(|it| !**it).count() as i32;
        let fits = state.filling.is_none_or(|set| set.contains(value) == is_inside);
        let is_between = (state.crusts[0]..state.crusts[1]).contains(&value);
        (fits && is_between && state.owed >= 0 && needed < (length - place) as i32).then_some(state)
    };
    vec![Constraint::automaton(rule.cells.clone(), digits, starts, next, |it| it.has_met == [true; 2])]
}
