//! Pruning by an automaton with few states in each layer, so that a lane can hold a bit for each of them.

use fearless_simd::prelude::*;
use model::constraints::Automaton;

use super::lanes::{LaneSet, Lanes, Stored};

/// The sign bit stays clear, so that a shift brings in no ones.
const MOST_STATES: usize = 31;

/// The edges of a layer that have the same digits, and change the number of their state alike. In a sum, that is most.
struct Move {
    digits: i32,
    from: i32,
    /// How far the bit of a state shifts up and down. One of these is 0.
    shifts: [u32; 2],
}

pub(super) struct NarrowAutomaton {
    /// Each with its cell.
    layers: Vec<(usize, Vec<Move>)>,
}

impl NarrowAutomaton {
    /// `None` if a layer has too many states.
    pub fn new(automaton: &Automaton) -> Option<Self> {
        let (mut layers, mut first_next) = (Vec::new(), 0);
        for (edges, &cell) in automaton.layers.iter().zip(&automaton.cells) {
            let (first, mut moves) = (first_next, Vec::new());
            first_next = edges.last()?.from + 1;
            for edge in edges {
                let (from, to) = (edge.from - first, edge.to - first_next);
                (from.max(to) < MOST_STATES).then_some(())?;
                let shifts = [to.saturating_sub(from) as u32, from.saturating_sub(to) as u32];
                let digits = edge.digits.bits() as i32;
                match moves.iter_mut().find(|own: &&mut Move| (own.digits, own.shifts) == (digits, shifts)) {
                    Some(alike) => alike.from |= 1 << from,
                    None => moves.push(Move { digits, from: 1 << from, shifts }),
                }
            }
            layers.push((cell, moves));
        }
        Some(Self { layers })
    }

    /// Only the `active` lanes change.
    #[inline(always)]
    pub fn prune<S: Simd>(&self, lanes: &mut Lanes<S>, active: LaneSet, reached: &mut Vec<Stored>) {
        reached.resize(reached.len().max(self.layers.len()), Stored::default());
        let mut states = lanes.all(1);
        for ((cell, moves), reached) in self.layers.iter().zip(&mut *reached) {
            let (candidates, mut next) = (lanes.get(*cell), lanes.all(0));
            for &Move { digits, from, shifts: [up, down] } in moves {
                next |= lanes.only((candidates & digits).simd_ne(0), (states & from) << up >> down);
            }
            (reached.0, states) = (states.into(), next);
        }
        let idle = lanes.all_but(active);
        for ((cell, moves), reached) in self.layers.iter().zip(&*reached).rev() {
            let (candidates, reached) = (lanes.get(*cell), lanes.load(reached));
            let (mut earlier, mut kept) = (lanes.all(0), idle);
            for &Move { digits, from, shifts: [up, down] } in moves {
                let used =
                    lanes.only((candidates & digits).simd_ne(0), (states >> up << down) & from & reached);
                earlier |= used;
                kept |= lanes.only(used.simd_ne(0), lanes.all(digits));
            }
            lanes.keep(*cell, kept);
            states = earlier;
        }
    }
}
