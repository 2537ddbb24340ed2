//! A finite automaton for lists of any length. It may have several ways to go on.

use super::Automaton;
use super::operation::Bounds;
use crate::Digits;

/// A value of a list that is not there, and so is not read.
pub(crate) const ABSENT: i64 = -1;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct State {
    pub is_start: bool,
    pub is_end: bool,
    /// Each with a bit for the values from 0 that take it, and the state that it leads to.
    pub moves: Vec<(u32, usize)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Machine {
    pub states: Vec<State>,
}

impl Machine {
    /// The bits of the values within the bounds.
    pub(crate) fn symbols([low, high]: Bounds) -> u32 {
        let below = |value: i64| ((1_u64 << value.clamp(0, 32)) - 1) as u32;
        below(high + 1) & !below(low)
    }

    /// In order, those that some such list can lead to.
    pub(crate) fn states_after(&self, values: impl Iterator<Item = Bounds>) -> Vec<usize> {
        self.reached((0..self.states.len()).filter(|&state| self.states[state].is_start).collect(), values)
    }

    fn reached(&self, mut states: Vec<usize>, values: impl Iterator<Item = Bounds>) -> Vec<usize> {
        for bounds in values {
            let symbols = Self::symbols(bounds);
            let moves = states.iter().flat_map(|&state| &self.states[state].moves);
            let mut next = Vec::from_iter(moves.filter(|(own, _)| own & symbols != 0).map(|&(_, to)| to));
            if (bounds[0]..=bounds[1]).contains(&ABSENT) {
                next.extend(states);
            }
            next.sort_unstable();
            next.dedup();
            states = next;
        }
        states
    }

    pub(crate) fn can_accept(&self, values: impl Iterator<Item = Bounds>) -> bool {
        self.states_after(values).into_iter().any(|state| self.states[state].is_end)
    }

    /// For a list in which each value is either a cell with a value for each digit, or a constant. It has a cell.
    pub(crate) fn unrolled(&self, list: &[(Option<usize>, Vec<i64>)]) -> Automaton {
        let places = Vec::from_iter((0..list.len()).filter(|&place| list[place].0.is_some()));
        let constants =
            |start: usize| list[start..].iter().take_while(|it| it.0.is_none()).map(|it| [it.1[0]; 2]);
        let moves = |state: usize, layer: usize, add: &mut dyn FnMut(Digits, usize)| {
            let (table, later) = (&list[places[layer]].1, places[layer] + 1);
            let digits = |fits: &dyn Fn(i64) -> bool| {
                Digits::from_iter((1..).zip(table).filter(|it| fits(*it.1)).map(|it| it.0))
            };
            let taken = |&(symbols, to): &(u32, usize)| {
                (digits(&|value| symbols & Self::symbols([value; 2]) != 0), to)
            };
            let all =
                self.states[state].moves.iter().map(taken).chain([(digits(&|value| value == ABSENT), state)]);
            for (digits, to) in all.filter(|(digits, _)| !digits.is_empty()) {
                match constants(later).next() {
                    Some(_) => {
                        self.reached(vec![to], constants(later)).into_iter().for_each(|to| add(digits, to))
                    }
                    None => add(digits, to),
                }
            }
        };
        let cells = list.iter().filter_map(|it| it.0).collect();
        Automaton::with_moves(cells, self.states_after(constants(0)), moves, |state| {
            self.states[state].is_end
        })
    }

    pub(crate) fn move_count(&self) -> usize {
        self.states.iter().map(|state| state.moves.len()).sum()
    }
}
