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
        // For each layer, the symbol of each digit, and the digits for which its value is not there.
        let reading = |&place: &usize| {
            let values = &list[place].1;
            let absent = Digits::from_iter((1..).zip(values).filter(|it| *it.1 == ABSENT).map(|it| it.0));
            (Vec::from_iter(values.iter().map(|&value| Self::symbols([value; 2]))), absent)
        };
        let readings = Vec::from_iter(places.iter().map(reading));
        let moves = |state: usize, layer: usize, add: &mut dyn FnMut(Digits, usize)| {
            let ((by_digit, absent), later) = (&readings[layer], places[layer] + 1);
            let taken = |&(symbols, to): &(u32, usize)| {
                let bits =
                    by_digit.iter().rev().fold(0, |bits, own| bits << 1 | u32::from(own & symbols != 0));
                (Digits::from_bits(bits), to)
            };
            let all = self.states[state].moves.iter().map(taken).chain([(*absent, state)]);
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
