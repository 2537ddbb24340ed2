//! Lends the propagators to the engine that learns. To find the reason for a conclusion, each lane gets some
//! candidates back, and shows whether it still follows. So no propagator has to explain itself.

use std::cmp::Reverse;
use std::collections::VecDeque;

use fearless_simd::Level;
use model::constraints::{CompiledRules, Constraint};
use model::rules::Rules;
use model::{Budget, Interrupted};

use super::automaton::PackedAutomaton;
use super::batch::Batch;
use super::lanes::{LANES, LaneSet, Stored};
use super::propagators::{Propagators, different_cells};
use super::scopes::{Scope, scopes};
use crate::bits::bits;
use crate::learning::{Choices, Conflict, Literal, Propagator, Reason, Trail};

/// For one automaton that knows which of its cells differ, and for all of them.
const MOST_EDGES: usize = 30_000;
const MOST_EDGES_IN_ALL: usize = 600_000;
/// So that a step takes about as long as one of the lanes.
const WORK_OF_A_STEP: usize = 80;

#[derive(Clone, Copy)]
struct Removal {
    cell: usize,
    digit: usize,
    option: Literal,
}

pub(crate) struct ExplainedPropagators {
    propagators: Propagators,
    groups: Vec<Vec<usize>>,
    batch: Batch,
    scopes: Vec<Scope>,
    /// For each cell, the scopes that read it.
    readers: Vec<Vec<usize>>,
    /// The candidates when they were last looked at.
    seen: Vec<u32>,
    waiting: VecDeque<usize>,
    is_waiting: Vec<bool>,
    /// The most candidates from which a conclusion is known to follow.
    relaxed: Vec<i32>,
    work: usize,
}

/// An automaton for a sum along a row allows `9 9 9`. Each way to fail by a repeat would be a conflict of its own.
fn forbid_repeats(
    propagators: &mut Propagators,
    compiled: &CompiledRules,
    budget: &Budget,
) -> Result<(), Interrupted> {
    let automata = compiled.constraints().filter_map(|constraint| match constraint {
        Constraint::Automaton(automaton) => Some(automaton),
        _ => None,
    });
    let mut edges_left = MOST_EDGES_IN_ALL;
    for (index, automaton) in automata.enumerate() {
        budget.check()?;
        let most = MOST_EDGES.min(edges_left);
        let places = automaton.different_places(|a, b| propagators.are_peers(a, b));
        if places.len() > 2 {
            let stricter = automaton.without_repeats(&places, most);
            edges_left -= stricter.as_ref().map_or(most, |stricter| stricter.edge_count());
            if let Some(stricter) = stricter {
                propagators.automata[index] = PackedAutomaton::new(&stricter);
            }
        }
    }
    Ok(())
}

impl ExplainedPropagators {
    pub fn new(rules: &Rules, budget: &Budget) -> Result<Self, Interrupted> {
        let mut propagators = Propagators::new(rules, budget)?;
        let compiled = CompiledRules::of(rules, || budget.check())?;
        forbid_repeats(&mut propagators, &compiled, budget)?;
        let mut groups = Vec::from_iter(compiled.constraints().filter_map(different_cells).map(Vec::from));
        for cells in &mut groups {
            cells.sort_unstable();
            cells.dedup();
        }
        let (count, scopes) = (rules.shape.cell_count(), scopes(&propagators));
        let mut readers = vec![Vec::new(); count];
        for (number, scope) in scopes.iter().enumerate() {
            scope.cells[..scope.read_count].iter().for_each(|&cell| readers[cell].push(number));
        }
        Ok(Self {
            propagators,
            groups,
            batch: Batch::new(Level::new(), count),
            readers,
            seen: vec![0; count],
            waiting: (0..scopes.len()).collect(),
            is_waiting: vec![true; scopes.len()],
            scopes,
            relaxed: vec![0; count],
            work: 0,
        })
    }

    /// The lanes that meet no dead end. Each gets one of the removals back, and if `is_cumulative`, the earlier ones too.
    fn survivors(
        &mut self,
        number: usize,
        cells: &[usize],
        removals: &[Removal],
        is_cumulative: bool,
    ) -> LaneSet {
        for &cell in cells {
            self.batch.cells[cell] = Stored([self.relaxed[cell]; LANES]);
        }
        for (first, removal) in removals.iter().enumerate() {
            let end = if is_cumulative { LANES } else { first + 1 };
            for (lane, digits) in self.batch.cells[removal.cell].0.iter_mut().enumerate() {
                *digits |= i32::from((first..end).contains(&lane)) << removal.digit;
            }
        }
        let (scope, lanes) = (&self.scopes[number], LaneSet::MAX >> (LANES - removals.len()));
        self.work += scope.work;
        lanes & !self.batch.prune_by(&self.propagators, scope.member, cells, lanes)
    }

    /// Sets the relaxed candidates to those before the conclusion, with what it rules out taken as true. Gives their
    /// cells, and what had been removed from them.
    fn suppose_otherwise(
        &mut self,
        number: usize,
        conclusion: Literal,
        choices: &Choices,
        trail: &Trail,
    ) -> (Vec<usize>, Vec<Removal>) {
        let (scope, supposed) = (&self.scopes[number], choices.candidate_against(conclusion));
        // A dead end may be an onlooker that is left with nothing.
        let mut cells = scope.cells[..supposed.map_or(scope.cells.len(), |_| scope.read_count)].to_vec();
        cells.retain(|&cell| supposed.is_none_or(|(own, _)| own != cell));
        let mut removals = Vec::new();
        for &cell in &cells {
            let [open, removed] = choices.before(cell, conclusion, trail);
            self.relaxed[cell] = open as i32;
            removals.extend(bits(removed).map(|digit| Removal {
                cell,
                digit,
                option: choices.option(cell, digit),
            }));
        }
        if let Some((cell, digit)) = supposed {
            self.relaxed[cell] = 1 << digit;
            cells.push(cell);
        }
        (cells, removals)
    }
}

impl Propagator for ExplainedPropagators {
    fn groups(&self) -> &[Vec<usize>] {
        &self.groups
    }

    fn propagate(&mut self, choices: &Choices, trail: &mut Trail) -> Result<(), Conflict> {
        for ((seen, &digits), readers) in self.seen.iter_mut().zip(choices.open()).zip(&self.readers) {
            if std::mem::replace(seen, digits) != digits {
                let is_new = |&&reader: &&usize| !std::mem::replace(&mut self.is_waiting[reader], true);
                self.waiting.extend(readers.iter().filter(is_new));
            }
        }
        let length = trail.literals().len();
        while trail.literals().len() == length
            && let Some(number) = self.waiting.pop_front()
        {
            let (scope, reason) = (&self.scopes[number], Reason::Propagator(number as u32));
            self.is_waiting[number] = false;
            self.work += scope.work;
            for &cell in &scope.cells {
                self.batch.cells[cell] = Stored([self.seen[cell] as i32; LANES]);
            }
            if self.batch.prune_by(&self.propagators, scope.member, &scope.cells, 1) & 1 == 1 {
                return Err(Conflict(Literal::FALSE, reason));
            }
            for &cell in &scope.cells {
                for digit in bits(self.seen[cell] & !self.batch.cells[cell].0[0] as u32) {
                    trail.imply(!choices.option(cell, digit), reason)?;
                }
            }
        }
        Ok(())
    }

    fn explain(
        &mut self,
        number: usize,
        conclusion: Literal,
        choices: &Choices,
        trail: &Trail,
        causes: &mut Vec<Literal>,
    ) {
        let (cells, mut removals) = self.suppose_otherwise(number, conclusion, choices, trail);
        // The latest are given back first, since early causes let the search jump back furthest.
        removals.sort_unstable_by_key(|removal| Reverse(trail.origin(removal.option).position));
        // Those that are needed even beside all the others are found sixteen at a time.
        let mut doubtful = Vec::new();
        for removals in removals.chunks(LANES) {
            let needed = self.survivors(number, &cells, removals, false);
            for (lane, &removal) in removals.iter().enumerate() {
                if needed >> lane & 1 == 1 { causes.push(removal.option) } else { doubtful.push(removal) }
            }
        }
        let mut doubtful = &doubtful[..];
        while !doubtful.is_empty() {
            let tried = &doubtful[..doubtful.len().min(LANES)];
            let spare =
                (self.survivors(number, &cells, tried, true).trailing_zeros() as usize).min(tried.len());
            tried[..spare].iter().for_each(|removal| self.relaxed[removal.cell] |= 1 << removal.digit);
            causes.extend(tried.get(spare).map(|removal| removal.option));
            doubtful = &doubtful[tried.len().min(spare + 1)..];
        }
    }

    fn go_back(&mut self, choices: &Choices) {
        self.waiting.drain(..).for_each(|number| self.is_waiting[number] = false);
        self.seen.iter_mut().zip(choices.open()).for_each(|(seen, &digits)| *seen = digits);
    }

    fn take_steps(&mut self) -> usize {
        2 + std::mem::take(&mut self.work) / WORK_OF_A_STEP
    }
}
