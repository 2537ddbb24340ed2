//! What follows from several rules together, and is worth stating before the search.

use std::collections::HashSet;

use crate::rules::{House, HouseKind, Topology};

/// Longer sums, or more of them, cost the search more time than they save.
const LONGEST_SUM: usize = 12;
const SUMS_FOR_EACH_DIGIT: usize = 4;
const MOST_BOXES_TOGETHER: usize = 4;

/// Cells in order, each with its factor, and their total.
pub(super) type Equation = (Vec<(usize, i32)>, i32);

/// The areas to start from: runs of rows and of columns, each other house, and boxes that touch.
fn unions(rules: &Topology) -> Vec<Vec<&House>> {
    let mut all = Vec::new();
    for kind in [HouseKind::Row, HouseKind::Column] {
        let houses = &rules.houses[rules.houses_of_kind(kind)];
        all.extend((1..=houses.len()).flat_map(|length| houses.windows(length)).map(Vec::from_iter));
    }
    let others = rules.houses.iter().filter(|house| house.kind >= HouseKind::Box);
    all.extend(others.map(|house| vec![house]));
    let boxes = &rules.houses[rules.houses_of_kind(HouseKind::Box)];
    let touch = |a: &House, b: &House| {
        let beside =
            |&cell: &usize| [[0, 1], [1, 0], [0, -1], [-1, 0]].map(|step| rules.setting.step(cell, step));
        a.cells.iter().flat_map(beside).flatten().any(|cell| b.cells.contains(&cell))
    };
    let neighbours: Vec<u32> = boxes
        .iter()
        .map(|a| (0..).zip(boxes).filter(|(_, b)| touch(a, b)).map(|(at, _)| 1 << at).sum())
        .collect();
    let mut sets: Vec<u32> = (0..boxes.len()).map(|at| 1 << at).collect();
    for _ in 1..MOST_BOXES_TOGETHER {
        let members = |set: u32| (0..boxes.len()).filter(move |at| set >> at & 1 == 1);
        let grown = |&set: &u32| {
            members(members(set).fold(0, |all, at| all | neighbours[at]) & !set).map(move |at| set | 1 << at)
        };
        sets = sets.iter().flat_map(grown).collect();
        sets.sort_unstable();
        sets.dedup();
        all.extend(sets.iter().map(|&set| members(set).map(|at| &boxes[at]).collect()));
    }
    all
}

/// A sum of equations, with a factor for every cell.
struct Combination {
    factors: Vec<i32>,
    total: i32,
}

impl Combination {
    fn add(&mut self, (terms, total): &Equation, sign: i32) {
        terms.iter().for_each(|&(cell, factor)| self.factors[cell] += sign * factor);
        self.total += sign * total;
    }

    /// Adds or takes away each equation that makes it shorter. Tells whether any did.
    fn shorten(&mut self, equations: &[Equation]) -> bool {
        let mut is_shorter = false;
        for equation in equations {
            let (mut adding, mut taking) = (0, 0);
            for &(cell, factor) in &equation.0 {
                let own = self.factors[cell];
                (adding, taking) =
                    (adding + (own + factor).abs() - own.abs(), taking + (own - factor).abs() - own.abs());
            }
            if adding.min(taking) < 0 {
                self.add(equation, if adding < taking { 1 } else { -1 });
                is_shorter = true;
            }
        }
        is_shorter
    }

    fn equation(&self) -> Equation {
        let terms = (0..).zip(&self.factors).filter(|&(_, &factor)| factor != 0);
        let sign = terms.clone().next().map_or(1, |(_, factor)| factor.signum());
        (terms.map(|(cell, factor)| (cell, sign * factor)).collect(), sign * self.total)
    }
}

/// Innies and outies: what is left of some houses once the sums that lie mostly inside them are taken away.
pub(super) fn implied_sums(rules: &Topology, stated: &[Equation]) -> Vec<Equation> {
    let size = rules.shape.size() as i32;
    let of_house =
        |house: &House| (house.cells.iter().map(|&cell| (cell, 1)).collect(), size * (size + 1) / 2);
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
    for union in if stated.is_empty() { Vec::new() } else { unions(rules) } {
        let mut combination = Combination { factors: vec![0; rules.shape.cell_count()], total: 0 };
        union.into_iter().for_each(|house| combination.add(&of_house(house), 1));
        if combination.shorten(stated) {
            offer(&combination);
            if combination.shorten(&houses) {
                combination.shorten(stated);
                offer(&combination);
            }
        }
    }
    found.sort_by_key(|(terms, _)| terms.len());
    found.truncate(SUMS_FOR_EACH_DIGIT * size as usize);
    found
}

/// Two lists of cells that hold the same digits: what is left of two houses that overlap, and a jigsaw's leftovers.
pub(super) fn balances(rules: &Topology) -> Vec<[Vec<usize>; 2]> {
    let difference = |ours: &[&House], theirs: &[&House]| {
        let mut counts = vec![0; rules.shape.cell_count()];
        for (houses, sign) in [(ours, 1), (theirs, -1)] {
            houses.iter().flat_map(|house| &house.cells).for_each(|&cell| counts[cell] += sign);
        }
        [1, -1].map(|sign| {
            (0..).zip(&counts).filter(|&(_, &count)| count == sign).map(|(cell, _)| cell).collect::<Vec<_>>()
        })
    };
    let shared =
        |a: &House, b: &House| a.cells.iter().filter(|cell| b.cells.binary_search(cell).is_ok()).count();
    let mut all = Vec::new();
    for (index, house) in rules.houses.iter().enumerate().filter(|(_, house)| house.kind >= HouseKind::Box) {
        let is_band = |other: &House| {
            rules.shape.has_boxes() && house.kind == HouseKind::Box && other.kind < HouseKind::Box
        };
        let overlapping =
            rules.houses[..index].iter().filter(|other| !is_band(other) && shared(house, other) > 1);
        all.extend(overlapping.map(|other| difference(&[house], &[other])));
    }
    let regions = &rules.houses[rules.houses_of_kind(HouseKind::Box)];
    for kind in [HouseKind::Row, HouseKind::Column].into_iter().filter(|_| !rules.shape.has_boxes()) {
        let lines = Vec::from_iter(&rules.houses[rules.houses_of_kind(kind)]);
        for run in (2..lines.len().min(regions.len() + 1)).flat_map(|length| lines.windows(length)) {
            let mut nearest = Vec::from_iter(regions);
            nearest.sort_by_cached_key(|region| {
                std::cmp::Reverse(run.iter().map(|line| shared(line, region)).sum::<usize>())
            });
            all.extend(
                Some(difference(run, &nearest[..run.len()])).filter(|[ours, _]| ours.len() < lines.len()),
            );
        }
    }
    all.retain(|[ours, _]| !ours.is_empty());
    all.iter_mut().for_each(|sides| sides.sort());
    all.sort_unstable();
    all.dedup();
    all
}
