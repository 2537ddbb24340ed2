//! A puzzle's rules, compiled to propagators.

use std::rc::Rc;

use model::constraints::{CompiledRules, Constraint, Equation, Formula, SplitSum};
use model::rules::{Rules, Topology};
use model::{Budget, Digits, Interrupted};

use super::alternatives::PackedAlternatives;
use super::automaton::PackedAutomaton;
use super::digit_sets::DigitSets;
use super::implied::{implied_sums, leftovers};
use super::pair::Pair;
use crate::bands::{Band, bands};

/// A cage with more sets of digits than this goes by its bounds.
const MOST_SETS: usize = 100;

#[derive(Default)]
pub(super) struct Propagators {
    pub size: usize,
    /// The candidates of an empty grid.
    pub start: Vec<i32>,
    peers: Vec<Vec<usize>>,
    pub houses: Vec<Vec<usize>>,
    /// Cells with the peers that share no house with them.
    pub other_peers: Vec<(usize, Vec<usize>)>,
    pub bands: Vec<Band>,
    pub leftovers: Vec<[Vec<usize>; 2]>,
    pub pairs: Vec<Pair>,
    pub digit_sets: Vec<DigitSets>,
    pub sums: Vec<SplitSum>,
    pub automata: Vec<PackedAutomaton>,
    pub alternatives: Vec<PackedAlternatives>,
    pub formulas: Vec<Rc<Formula>>,
}

impl Propagators {
    pub fn new(rules: &Rules, budget: &Budget) -> Result<Self, Interrupted> {
        let (size, count) = (rules.shape.digit_count(), rules.shape.cell_count());
        let mut propagators = Self {
            size,
            start: vec![Digits::up_to(size).bits() as i32; count],
            peers: (0..count).map(|cell| rules.peers(cell).to_vec()).collect(),
            houses: rules.houses.iter().map(|house| house.cells.clone()).collect(),
            bands: bands(rules),
            ..Self::default()
        };
        let compiled = CompiledRules::of(rules, || budget.check())?;
        propagators.add_peers(rules, &compiled);
        propagators.leftovers = leftovers(&compiled);
        let mut sums = Vec::new();
        for constraint in compiled.constraints() {
            match constraint {
                Constraint::AllDifferent(_) => {}
                Constraint::Domain { cell, digits } => propagators.start[*cell] &= digits.bits() as i32,
                Constraint::Pair { cells, partners } => propagators.add_pair(*cells, partners.clone()),
                Constraint::DigitSets { cells, sets } => {
                    propagators.add_digit_sets(cells.clone(), sets, rules)
                }
                Constraint::Automaton(automaton) => {
                    propagators.automata.push(PackedAutomaton::new(automaton))
                }
                Constraint::Alternatives(own) => propagators.alternatives.push(PackedAlternatives::new(own)),
                Constraint::Formula(formula) => propagators.formulas.push(formula.clone()),
                Constraint::Sum(equation) => sums.push(equation.clone()),
            }
        }
        for equation in &sums {
            budget.check()?;
            propagators.add_sum(equation, rules);
        }
        implied_sums(rules, &compiled, &sums)
            .iter()
            .for_each(|equation| propagators.add_sum(equation, rules));
        Ok(propagators)
    }

    /// A sweep over many rules takes as long as several steps of another search.
    pub fn steps_of_a_sweep(&self) -> usize {
        let optional = self.alternatives.iter().flat_map(|own| &own.sides).flatten();
        let states: usize = self.automata.iter().chain(optional).map(|automaton| automaton.state_count).sum();
        let nodes: usize = self.formulas.iter().map(|formula| formula.node_count()).sum();
        1 + (self.pairs.len() + states) / 500 + nodes / 50 + (self.sums.len() + self.digit_sets.len()) / 25
    }

    fn add_peers(&mut self, rules: &Topology, compiled: &CompiledRules) {
        for cells in compiled.constraints().filter_map(different_cells) {
            cells
                .iter()
                .for_each(|&cell| self.peers[cell].extend(cells.iter().filter(|&&other| other != cell)));
        }
        for (cell, peers) in self.peers.iter_mut().enumerate() {
            peers.sort_unstable();
            peers.dedup();
            let is_apart =
                |&peer: &usize| rules.houses_of(cell).iter().all(|own| !rules.houses_of(peer).contains(own));
            let others: Vec<_> = peers.iter().copied().filter(is_apart).collect();
            if !others.is_empty() {
                self.other_peers.push((cell, others));
            }
        }
    }

    pub fn are_peers(&self, a: usize, b: usize) -> bool {
        self.peers[a].binary_search(&b).is_ok()
    }

    fn add_pair(&mut self, cells @ [a, b]: [usize; 2], mut partners: Vec<Digits>) {
        Constraint::narrow_partners(cells, &mut partners, self.are_peers(a, b));
        self.pairs.push(Pair::new(cells, &partners));
    }

    fn add_digit_sets(&mut self, cells: Vec<usize>, sets: &[Digits], rules: &Topology) {
        self.digit_sets.push(DigitSets::new(
            cells,
            sets.iter().map(|set| set.bits() as i32).collect(),
            &self.peers,
            rules,
        ));
    }

    fn add_sum(&mut self, equation @ (terms, total): &Equation, rules: &Topology) {
        let sum = SplitSum::new(equation, |a, b| self.are_peers(a, b));
        if let Some((cells, sets)) = sum.as_digit_sets(self.size, MOST_SETS) {
            self.add_digit_sets(cells, &sets, rules);
        } else if let [(a, first), (b, second)] = **terms {
            let values = || 1..=self.size as i32;
            let partners =
                |a| values().filter(|b| first * a + second * b == *total).map(|b| b as u8).collect();
            self.add_pair([a, b], values().map(partners).collect());
        } else {
            self.sums.push(sum);
        }
    }
}

/// Those of a constraint, if it allows no repeat among them.
pub(super) fn different_cells(constraint: &Constraint) -> Option<&[usize]> {
    match constraint {
        Constraint::AllDifferent(cells) | Constraint::DigitSets { cells, .. } => Some(cells),
        Constraint::Pair { cells, partners }
            if (1..).zip(partners).all(|(value, own)| !own.contains(value)) =>
        {
            Some(cells)
        }
        _ => None,
    }
}
