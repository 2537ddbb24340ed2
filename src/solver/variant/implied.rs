//! What follows from several rules together, and is worth stating before the search.

use std::collections::HashSet;

use model::Digits;
use model::constraints::{CompiledRules, Equation, Reduction, Remainder};
use model::rules::{House, Topology};

/// Longer sums, or more of them, cost the search more time than they save.
const LONGEST_SUM: usize = 12;
const SUMS_FOR_EACH_DIGIT: usize = 2;

/// Innies and outies: what is left of some houses once the sums that lie mostly inside them are taken away.
pub(super) fn implied_sums(rules: &Topology, compiled: &CompiledRules, stated: &[Equation]) -> Vec<Equation> {
    if stated.is_empty() {
        return Vec::new();
    }
    let size = rules.shape.digit_count();
    let of_house =
        |house: &House| (house.cells.iter().map(|&cell| (cell, 1)).collect(), Digits::up_to(size).sum());
    let houses: Vec<Equation> = rules.houses.iter().map(of_house).collect();
    let mut known: HashSet<_> = stated.iter().cloned().collect();
    let mut found = Vec::new();
    let mut offer = |remainder: &Remainder| {
        let Some(equation) = (remainder.length() <= LONGEST_SUM).then(|| remainder.equation()) else {
            return;
        };
        let says_something = !equation.0.is_empty() || equation.1 != 0;
        if says_something && known.insert(equation.clone()) {
            found.push(equation);
        }
    };
    let shorten = |remainder: &mut Remainder, sums| remainder.reduce(sums, Reduction::Shortening, |_| true);
    for area in compiled.areas() {
        let mut remainder = area.sum.clone();
        if !shorten(&mut remainder, stated) {
            continue;
        }
        offer(&remainder);
        if shorten(&mut remainder, &houses) {
            shorten(&mut remainder, stated);
            offer(&remainder);
        }
    }
    found.sort_by_key(|(terms, _)| terms.len());
    found.truncate(SUMS_FOR_EACH_DIGIT * size * rules.shape.subgrids().len());
    found
}

/// Two lists of cells that hold the same digits, each pair once.
pub(super) fn leftovers(compiled: &CompiledRules) -> Vec<[Vec<usize>; 2]> {
    let mut all: Vec<_> = compiled.leftovers.iter().map(|leftover| leftover.cells.clone()).collect();
    all.iter_mut().for_each(|sides| sides.sort());
    all.sort_unstable();
    all.dedup();
    all
}
