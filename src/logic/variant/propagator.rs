//! One constraint, and what it leaves of the values of its cells.
//!
//! `values` has a set for every cell of the grid. That of a filled cell is its one value.

use std::rc::Rc;

use model::constraints::{Alternatives, Automaton, Constraint, Equation, Formula, FormulaScratch, SplitSum};
use model::{Digits, MAX_SIZE};

use super::layouts::Layouts;
use super::peers::Peers;
use super::sum::Sum;

/// A cage with more sets of digits than this goes by its bounds.
const MOST_SETS: usize = 200;

#[derive(Clone)]
pub(super) enum Propagator {
    Domain {
        cell: usize,
        digits: Digits,
    },
    Pair {
        cells: [usize; 2],
        partners: Vec<Digits>,
    },
    /// Different values, which make one of the sets.
    Sets {
        cells: Vec<usize>,
        sets: Vec<Digits>,
    },
    Sum(Sum),
    Layouts(Rc<Layouts>),
    Automaton(Rc<Automaton>),
    Alternatives(Rc<Alternatives>),
    Formula(Rc<Formula>),
    /// Both sides hold the same digits.
    Leftover([Vec<usize>; 2]),
}

impl Propagator {
    /// With its cells. `None` for what the rule's other constraints imply.
    pub fn of(constraint: &Constraint, size: usize, peers: &Peers) -> Option<(Self, Vec<usize>)> {
        Some(match constraint.clone() {
            Constraint::AllDifferent(_) => return None,
            Constraint::Domain { cell, digits } => (Self::Domain { cell, digits }, vec![cell]),
            Constraint::Pair { cells: cells @ [a, b], mut partners } => {
                Constraint::narrow_partners(cells, &mut partners, peers.see(a, b));
                (Self::Pair { cells, partners }, cells.into())
            }
            Constraint::DigitSets { cells, sets } => (Self::Sets { cells: cells.clone(), sets }, cells),
            Constraint::Sum(equation) => {
                (Self::of_sum(&equation, size, peers), equation.0.iter().map(|term| term.0).collect())
            }
            Constraint::Automaton(automaton) => (Self::Automaton(automaton.clone()), automaton.cells.clone()),
            Constraint::Alternatives(own) => (Self::Alternatives(own.clone()), own.cells.clone()),
            Constraint::Formula(formula) => (Self::Formula(formula.clone()), formula.cells.clone()),
        })
    }

    pub fn of_sum(equation: &Equation, size: usize, peers: &Peers) -> Self {
        let split = SplitSum::new(equation, |a, b| peers.see(a, b));
        match split.as_digit_sets(size, MOST_SETS) {
            Some((cells, sets)) => Self::Sets { cells, sets },
            None => Self::Sum(Sum { split, peers: peers.clone() }),
        }
    }

    /// Tells whether it can still be met. If not, the values are left in any state.
    pub fn narrow(&self, values: &mut [Digits]) -> bool {
        match self {
            Self::Domain { cell, digits } => keep(values, *cell, *digits),
            Self::Pair { cells: [a, b], partners } => {
                let (mut own, mut other) = (Digits::NONE, Digits::NONE);
                for value in values[*a].iter() {
                    let fitting = partners[usize::from(value) - 1] & values[*b];
                    own |= Digits::only(if fitting.is_empty() { 0 } else { value });
                    other |= fitting;
                }
                keep(values, *a, own) && keep(values, *b, other)
            }
            Self::Sets { cells, sets } => {
                let mut left = [Digits::NONE; MAX_SIZE];
                // The values that some cell has not been shown to keep.
                let mut in_doubt = Digits::up_to(MAX_SIZE);
                for set in possible(sets, cells, values) {
                    let Some(placed) = set.meets(in_doubt).then(|| placed(set, cells, values)).flatten()
                    else {
                        continue;
                    };
                    in_doubt = Digits::NONE;
                    for ((left, &own), &cell) in left.iter_mut().zip(&placed).zip(cells) {
                        *left |= own;
                        in_doubt |= values[cell] - *left;
                    }
                }
                cells.iter().zip(left).all(|(&cell, left)| keep(values, cell, left))
            }
            Self::Sum(sum) => sum.narrow(values),
            Self::Layouts(layouts) => layouts.narrow(values),
            Self::Automaton(automaton) => narrow_automaton(automaton, values),
            Self::Alternatives(alternatives) => narrow_alternatives(alternatives, values),
            Self::Formula(formula) => {
                let mut own = Vec::from_iter(formula.cells.iter().map(|&cell| values[cell]));
                formula.narrow(&mut own, &mut FormulaScratch::default())
                    && formula.cells.iter().zip(own).all(|(&cell, left)| keep(values, cell, left))
            }
            Self::Leftover([a, b]) => narrow_leftover(a, b, values) && narrow_leftover(b, a, values),
        }
    }

    /// The sets of digits that still fit, if it is a choice among such.
    pub fn fitting_sets<'a>(&'a self, values: &'a [Digits]) -> Option<impl Iterator<Item = Digits> + 'a> {
        let Self::Sets { cells, sets } = self else { return None };
        Some(possible(sets, cells, values).filter(|&set| placed(set, cells, values).is_some()))
    }

    /// The values that are in all the sets that still fit, if there are any such sets.
    pub fn in_every_set(&self, values: &[Digits]) -> Option<Digits> {
        let Self::Sets { cells, sets } = self else { return None };
        possible(sets, cells, values).fold(None, |all: Option<Digits>, set| {
            let fewer = Some(all.map_or(set, |all| all & set));
            if fewer != all && placed(set, cells, values).is_some() { fewer } else { all }
        })
    }
}

pub(super) fn keep(values: &mut [Digits], cell: usize, kept: Digits) -> bool {
    values[cell] = values[cell] & kept;
    !values[cell].is_empty()
}

/// The sets that have the known digits, and none that no cell has.
fn possible(sets: &[Digits], cells: &[usize], values: &[Digits]) -> impl Iterator<Item = Digits> {
    let (mut known, mut all) = (Digits::NONE, Digits::NONE);
    for own in cells.iter().map(|&cell| values[cell]) {
        known |= if own.has_several() { Digits::NONE } else { own };
        all |= own;
    }
    sets.iter().copied().filter(move |&set| ((known - set) | (set - all)).is_empty())
}

/// What each cell can have of the set, as far as singles among the cells tell.
pub(super) fn placed(set: Digits, cells: &[usize], values: &[Digits]) -> Option<[Digits; MAX_SIZE]> {
    if cells.iter().any(|&cell| !values[cell].meets(set)) {
        return None;
    }
    let mut all = [Digits::NONE; MAX_SIZE];
    let own = &mut all[..cells.len()];
    own.iter_mut().zip(cells).for_each(|(own, &cell)| *own = values[cell] & set);
    loop {
        let (mut once, mut twice, mut taken) = (Digits::NONE, Digits::NONE, Digits::NONE);
        for &own in own.iter() {
            (once, twice) = (once | own, twice | (once & own));
            if !own.has_several() {
                if own.is_empty() || taken.meets(own) {
                    return None;
                }
                taken |= own;
            }
        }
        let mut is_changed = false;
        for own in own.iter_mut().filter(|own| own.has_several()) {
            let left = match *own - twice {
                alone if alone.has_several() => return None,
                alone if alone.is_empty() => *own - taken,
                alone => alone,
            };
            is_changed |= std::mem::replace(own, left) != left;
        }
        if once != set || !is_changed {
            return (once == set).then_some(all);
        }
    }
}

fn narrow_automaton(automaton: &Automaton, values: &mut [Digits]) -> bool {
    const REACHED: u8 = 1;
    const ON_A_WAY: u8 = 3;
    let Automaton { cells, layers, goal } = automaton;
    let mut states = vec![0; goal + 1];
    states[0] = REACHED;
    for (&cell, edges) in cells.iter().zip(layers) {
        for edge in edges.iter().filter(|edge| edge.digits.meets(values[cell])) {
            states[edge.to] |= states[edge.from];
        }
    }
    states[*goal] *= ON_A_WAY;
    cells.iter().zip(layers).rev().all(|(&cell, edges)| {
        let mut left = Digits::NONE;
        for edge in edges.iter().filter(|edge| edge.digits.meets(values[cell])) {
            if states[edge.to] == ON_A_WAY && states[edge.from] != 0 {
                states[edge.from] = ON_A_WAY;
                left |= edge.digits;
            }
        }
        keep(values, cell, left)
    })
}

fn narrow_alternatives(Alternatives { cells, sides }: &Alternatives, values: &mut [Digits]) -> bool {
    let before = Vec::from_iter(cells.iter().map(|&cell| values[cell]));
    let mut left = vec![Digits::NONE; cells.len()];
    for side in sides {
        let can_hold = side.iter().all(|automaton| narrow_automaton(automaton, values));
        for (place, &cell) in cells.iter().enumerate() {
            let own = std::mem::replace(&mut values[cell], before[place]);
            left[place] |= if can_hold { own } else { Digits::NONE };
        }
    }
    cells.iter().zip(left).all(|(&cell, left)| keep(values, cell, left))
}

/// No value is on our side more often than it can be on theirs.
fn narrow_leftover(ours: &[usize], theirs: &[usize], values: &mut [Digits]) -> bool {
    for value in ours.iter().fold(Digits::NONE, |all, &cell| all | values[cell]).iter() {
        let only = Digits::only(value);
        let sure = ours.iter().filter(|&&cell| values[cell] == only).count();
        let possible = theirs.iter().filter(|&&cell| values[cell].meets(only)).count();
        if sure > possible {
            return false;
        } else if sure == possible {
            for &cell in theirs {
                values[cell] = if values[cell].meets(only) { only } else { values[cell] };
            }
            for &cell in ours {
                values[cell] = if values[cell] == only { only } else { values[cell] - only };
            }
        }
    }
    true
}
