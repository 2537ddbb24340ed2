//! A puzzle's rules, compiled to propagators.

use model::rules::{Demand, Equation, Topology, merged, sets_with_sum};
use model::{Budget, Digits, Interrupted};

use super::digit_sets::Choice;
use super::houses::Band;
use super::implied::{balances, implied_sums};
use super::sum::{Part, Sum};
use super::tables::{Pair, Walk};

/// A cage with more sets of digits than this goes by its bounds.
const MOST_SETS: usize = 100;

#[derive(Default)]
pub(super) struct Model {
    pub size: usize,
    /// The candidates of an empty grid.
    pub start: Vec<i32>,
    peers: Vec<Vec<usize>>,
    pub houses: Vec<Vec<usize>>,
    /// Cells with the peers that share no house with them.
    pub other_peers: Vec<(usize, Vec<usize>)>,
    pub bands: Vec<Band>,
    pub balances: Vec<[Vec<usize>; 2]>,
    pub pairs: Vec<Pair>,
    pub choices: Vec<Choice>,
    pub sums: Vec<Sum>,
    pub walks: Vec<Walk>,
}

impl Model {
    pub fn new(rules: &Topology, budget: &Budget) -> Result<Self, Interrupted> {
        let (size, count) = (rules.shape.size(), rules.shape.cell_count());
        let mut model = Self {
            size,
            start: vec![Digits::up_to(size).bits() as i32; count],
            peers: (0..count).map(|cell| rules.peers(cell).to_vec()).collect(),
            ..Self::default()
        };
        let (mut demands, mut sums) = (Vec::new(), Vec::new());
        for rule in rules.constraints.iter() {
            budget.check()?;
            demands.extend(rule.demands(&rules.setting));
        }
        model.add_peers(rules, &demands);
        model.add_houses(rules);
        for demand in demands {
            match demand {
                Demand::Differ(_) => {}
                Demand::Within { cell, digits } => model.start[cell] &= digits.bits() as i32,
                Demand::Pair { cells, partners } => model.add_pair(cells, partners),
                Demand::Choice { cells, sets } => model.add_choice(cells, &sets),
                Demand::Walk { cells, layers } => model.walks.push(Walk::new(cells, &layers)),
                Demand::Sum { terms, total } => sums.push((merged(&terms), total)),
            }
        }
        for equation in &sums {
            budget.check()?;
            model.add_sum(equation);
        }
        implied_sums(rules, &sums).iter().for_each(|equation| model.add_sum(equation));
        Ok(model)
    }

    /// A sweep over many rules takes as long as several steps of another search.
    pub fn steps_of_a_sweep(&self) -> usize {
        let states: usize = self.walks.iter().map(|walk| walk.state_count).sum();
        1 + (self.pairs.len() + states) / 500 + (self.sums.len() + self.choices.len()) / 25
    }

    fn add_peers(&mut self, rules: &Topology, demands: &[Demand]) {
        for demand in demands {
            let cells = match demand {
                Demand::Differ(cells) | Demand::Choice { cells, .. } => &**cells,
                Demand::Pair { cells, partners }
                    if (1..).zip(partners).all(|(value, own)| !own.contains(value)) =>
                {
                    cells
                }
                _ => &[],
            };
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
            self.other_peers.extend((!others.is_empty()).then_some((cell, others)));
        }
    }

    fn add_houses(&mut self, rules: &Topology) {
        self.houses = rules.houses.iter().map(|house| house.cells.clone()).collect();
        self.balances = balances(rules);
        let (height, width) = (rules.shape.box_height(), rules.shape.box_width());
        for (lines, run, first) in [(height, width, 0), (width, height, self.size)] {
            let bands =
                self.houses[first..first + self.size].chunks(lines).filter(|_| rules.shape.has_boxes());
            self.bands.extend(bands.map(|band| Band { cells: band.concat(), lines, run }));
        }
    }

    fn are_peers(&self, a: usize, b: usize) -> bool {
        self.peers[a].binary_search(&b).is_ok()
    }

    fn add_pair(&mut self, cells @ [a, b]: [usize; 2], mut partners: Vec<Digits>) {
        Demand::narrow_partners(cells, &mut partners, self.are_peers(a, b));
        self.pairs.push(Pair::new(cells, &partners));
    }

    fn add_choice(&mut self, cells: Vec<usize>, sets: &[Digits]) {
        self.choices.push(Choice::new(
            cells,
            sets.iter().map(|set| set.bits() as i32).collect(),
            &self.peers,
        ));
    }

    fn add_sum(&mut self, (terms, total): &Equation) {
        let (mut left, mut parts, size) = (terms.clone(), Vec::new(), self.size as i32);
        while let Some(part) = self.largest_part(&left) {
            left.retain(|(cell, _)| !part.cells.contains(cell));
            parts.push(part);
        }
        if let [Part { cells, factor: sign @ (1 | -1) }] = &*parts {
            let sets = sets_with_sum(Digits::up_to(self.size), cells.len(), sign * total, MOST_SETS + 1);
            if sets.len() <= MOST_SETS {
                return self.add_choice(cells.clone(), &sets);
            }
        }
        match **terms {
            [(a, first), (b, second)] => {
                let partners =
                    |a| (1..=size).filter(|b| first * a + second * b == *total).map(|b| b as u8).collect();
                self.add_pair([a, b], (1..=size).map(partners).collect());
            }
            _ => self.sums.push(Sum { parts, total: *total }),
        }
    }

    /// As far as a greedy search from a few of the cells finds it.
    fn largest_part(&self, terms: &[(usize, i32)]) -> Option<Part> {
        const MOST_TRIES: usize = 16;
        let from = |first: usize| {
            let (mut cells, factor) = (vec![terms[first].0], terms[first].1);
            for &(cell, _) in terms[first..].iter().chain(&terms[..first]).filter(|term| term.1 == factor) {
                cells.extend(cells.iter().all(|&other| self.are_peers(cell, other)).then_some(cell));
            }
            Part { cells, factor }
        };
        (0..terms.len().min(MOST_TRIES)).map(from).min_by_key(|part| std::cmp::Reverse(part.cells.len()))
    }
}
