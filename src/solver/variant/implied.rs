//! What follows from several rules together, and is worth stating before the search.

use std::collections::HashSet;

use model::Digits;
use model::rules::{Combination, Equation, House, Topology};

/// Longer sums, or more of them, cost the search more time than they save.
const LONGEST_SUM: usize = 12;
const SUMS_FOR_EACH_DIGIT: usize = 4;

/// Adds or takes away each equation that makes it shorter. Tells whether any did.
fn shorten(combination: &mut Combination, equations: &[Equation]) -> bool {
    let mut is_shorter = false;
    for equation in equations {
        if let Some(sign) = combination.shortening(equation, |_| true) {
            combination.add(equation, sign);
            is_shorter = true;
        }
    }
    is_shorter
}

/// Innies and outies: what is left of some houses once the sums that lie mostly inside them are taken away.
pub(super) fn implied_sums(rules: &Topology, stated: &[Equation]) -> Vec<Equation> {
    let size = rules.shape.size();
    let of_house =
        |house: &House| (house.cells.iter().map(|&cell| (cell, 1)).collect(), Digits::up_to(size).sum());
    let houses: Vec<Equation> = rules.houses.iter().map(of_house).collect();
    let (mut known, mut found): (HashSet<_>, _) = (stated.iter().cloned().collect(), Vec::new());
    let mut offer = |combination: &Combination| {
        let equation = combination.equation();
        if (!equation.0.is_empty() || equation.1 != 0)
            && equation.0.len() <= LONGEST_SUM
            && known.insert(equation.clone())
        {
            found.push(equation);
        }
    };
    for area in if stated.is_empty() { Vec::new() } else { rules.areas() } {
        let mut combination = rules.sum_over(&area);
        if shorten(&mut combination, stated) {
            offer(&combination);
            if shorten(&mut combination, &houses) {
                shorten(&mut combination, stated);
                offer(&combination);
            }
        }
    }
    found.sort_by_key(|(terms, _)| terms.len());
    found.truncate(SUMS_FOR_EACH_DIGIT * size);
    found
}

/// Two lists of cells that hold the same digits, each pair once.
pub(super) fn balances(rules: &Topology) -> Vec<[Vec<usize>; 2]> {
    let mut all: Vec<_> = rules.balances().into_iter().map(|balance| balance.cells).collect();
    all.iter_mut().for_each(|sides| sides.sort());
    all.sort_unstable();
    all.dedup();
    all
}
