//! The law of leftovers: take what they share from two lists of as many houses, and the rest hold the same digits.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Remainder;
use crate::rules::{HouseKind, Topology};

#[derive(Clone, Debug, PartialEq)]
pub struct Leftover {
    pub houses: [Vec<usize>; 2],
    /// Both lists hold the same digits.
    pub cells: [Vec<usize>; 2],
}

impl Leftover {
    fn new(ours: &[usize], theirs: &[usize], rules: &Topology) -> Self {
        let [own, other] = [ours, theirs].map(|houses| Remainder::of_houses(houses, rules).factors);
        let side = |sign| (0..own.len()).filter(|&cell| own[cell] - other[cell] == sign).collect();
        let mut theirs = theirs.to_vec();
        theirs.sort_unstable();
        Self { houses: [ours.to_vec(), theirs], cells: [side(1), side(-1)] }
    }
}

/// Of two houses that overlap, and of a jigsaw's lines with the regions that lie mostly in them.
pub(super) fn leftovers(rules: &Topology) -> Vec<Leftover> {
    let shared = |a: usize, b: usize| {
        rules.houses[a].cells.iter().filter(|cell| rules.houses[b].cells.binary_search(cell).is_ok()).count()
    };
    let regions = rules.houses_of_kind(HouseKind::Box);
    let mut all = Vec::new();
    // Some files spell out the usual boxes as regions.
    let is_rectangle = |region: usize| {
        let lines = |axis| {
            BTreeSet::from_iter(rules.houses[region].cells.iter().map(|&it| rules.shape.place_of(it)[axis]))
        };
        lines(0).len() * lines(1).len() == rules.houses[region].cells.len()
    };
    let is_jigsaw = !rules.shape.has_boxes() && !regions.clone().all(is_rectangle);
    let has_bands = rules.full_boxes().is_some() || !(rules.shape.has_boxes() || is_jigsaw);
    let first = if rules.shape.is_overlapping() { 0 } else { regions.start };
    for house in first..rules.houses.len() {
        let is_band = |other| has_bands && regions.contains(&house) && other < regions.start;
        let crossing = BTreeSet::from_iter(
            rules.houses[house].cells.iter().flat_map(|&cell| rules.houses_of(cell)).copied(),
        );
        let overlapping = crossing
            .into_iter()
            .filter(|&other| other < house && !is_band(other) && shared(house, other) > 1);
        all.extend(overlapping.map(|other| Leftover::new(&[house], &[other], rules)));
    }
    if is_jigsaw {
        for lines in rules.parallel_lines() {
            for run in (2..lines.len().min(regions.len() + 1)).flat_map(|length| lines.windows(length)) {
                let mut nearest = Vec::from_iter(regions.clone());
                nearest.sort_by_cached_key(|&region| {
                    Reverse(run.iter().map(|&line| shared(line, region)).sum::<usize>())
                });
                let leftover = Leftover::new(run, &nearest[..run.len()], rules);
                if leftover.cells[0].len() < lines.len() {
                    all.push(leftover);
                }
            }
        }
    }
    all.retain(|leftover| !leftover.cells[0].is_empty());
    all
}
