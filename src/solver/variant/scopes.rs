//! The propagators one by one, each with the cells that it is about.

use super::automaton::PackedAutomaton;
use super::propagators::Propagators;

/// A propagator, by its place among those of its kind.
#[derive(Clone, Copy)]
pub(super) enum Member {
    Pair(usize),
    DigitSets(usize),
    Sum(usize),
    Leftover(usize),
    Automaton(usize),
    Alternatives(usize),
    Formula(usize),
}

pub(super) struct Scope {
    pub member: Member,
    /// Those that it reads, and then any others that it may prune.
    pub cells: Vec<usize>,
    pub read_count: usize,
    /// So many cells could be loaded in the time that it takes.
    pub work: usize,
}

impl Scope {
    fn new(member: Member, mut cells: Vec<usize>, extra_work: usize) -> Self {
        cells.sort_unstable();
        cells.dedup();
        Self { member, read_count: cells.len(), work: cells.len() + extra_work, cells }
    }

    fn with_onlookers(mut self, mut onlookers: Vec<usize>) -> Self {
        onlookers.retain(|cell| !self.cells.contains(cell));
        self.work += onlookers.len();
        self.cells.extend(onlookers);
        self
    }
}

/// Of all that say more than houses and groups do.
pub(super) fn scopes(propagators: &Propagators) -> Vec<Scope> {
    let work_of = |automaton: &PackedAutomaton| automaton.edge_count / 10;
    let mut all = Vec::new();
    for (index, pair) in propagators.pairs.iter().enumerate() {
        all.push(Scope::new(Member::Pair(index), pair.cells.into(), 0));
    }
    for (index, sets) in propagators.digit_sets.iter().enumerate() {
        all.push(Scope::new(Member::DigitSets(index), sets.cells_read(), 0).with_onlookers(sets.onlookers()));
    }
    for (index, sum) in propagators.sums.iter().enumerate() {
        let cells = sum.parts.iter().flat_map(|part| &part.cells).copied().collect();
        all.push(Scope::new(Member::Sum(index), cells, 0));
    }
    for (index, sides) in propagators.leftovers.iter().enumerate() {
        all.push(Scope::new(Member::Leftover(index), sides.concat(), 0));
    }
    for (index, automaton) in propagators.automata.iter().enumerate() {
        all.push(Scope::new(Member::Automaton(index), automaton.cells.clone(), work_of(automaton)));
    }
    for (index, own) in propagators.alternatives.iter().enumerate() {
        let work = own.sides.iter().flatten().map(work_of).sum();
        all.push(Scope::new(Member::Alternatives(index), own.cells.clone(), work));
    }
    for (index, formula) in propagators.formulas.iter().enumerate() {
        all.push(Scope::new(Member::Formula(index), formula.cells.clone(), 4 * formula.node_count()));
    }
    all
}
