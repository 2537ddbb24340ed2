//! What has followed from one assumption, and why. Even a 25x25 has few enough literals to count them in 16 bits.

use std::hint::select_unpredictable;

use crate::prelude::*;

/// Twice a candidate's index, plus one if it is true.
pub(super) type Literal = usize;

#[derive(Clone, Copy)]
pub(super) enum ForcingCause {
    Assumed,
    Sees(u16),
    LastOf(u16),
    Pattern(u16),
}

/// The candidates that a choice has left: their number in the low byte, and above that the sum of their indices.
#[derive(Clone, Copy)]
pub(super) struct OpenCandidates(u32);

impl OpenCandidates {
    pub fn of(members: &[u16]) -> Self {
        Self(members.iter().map(|&member| u32::from(member) << 8 | 1).sum())
    }

    pub fn without(self, member: usize) -> Self {
        Self(self.0 - ((member as u32) << 8 | 1))
    }

    pub fn single(self) -> Option<usize> {
        (self.0 as u8 == 1).then_some(self.0 as usize >> 8)
    }
}

/// A step that was found under the assumption, and the literals that it needed.
#[derive(Clone)]
pub(super) struct Inner {
    pub step: Step,
    pub needs: Vec<Literal>,
}

#[derive(Clone, Copy)]
struct Arrival {
    /// The length of a chain to the literal, which no proof of it is shorter than.
    depth: u16,
    /// How many literals came before it.
    turn: u16,
    why: ForcingCause,
}

#[derive(Clone)]
pub(super) struct Trace {
    pub assumed: Literal,
    /// A bit for each literal.
    pub reached: Vec<u64>,
    pub inner: Vec<Inner>,
    /// A literal that is reached together with its opposite.
    pub contradiction: Option<Literal>,
    /// For each choice, in a dynamic chain.
    pub remainders: Vec<OpenCandidates>,
    /// For each literal that is reached, and a spare at the end.
    arrivals: Vec<Arrival>,
    /// The false literals in the order in which they came, at even indices, and the true ones at odd.
    queues: Vec<u16>,
    /// For each queue, the index of the next to follow up, and of the next to come.
    heads: [usize; 2],
    tails: [usize; 2],
}

impl Trace {
    pub fn new(assumed: Literal, candidate_count: usize, remainders: Vec<OpenCandidates>) -> Self {
        let count = 2 * candidate_count;
        let mut trace = Self {
            assumed,
            reached: vec![0; count.div_ceil(64)],
            inner: Vec::new(),
            contradiction: None,
            remainders,
            arrivals: vec![Arrival { depth: 0, turn: 0, why: ForcingCause::Assumed }; count + 1],
            queues: vec![0; count + 2],
            heads: [0, 1],
            tails: [0, 1],
        };
        trace.add(assumed, 1, ForcingCause::Assumed);
        trace
    }

    pub fn has(&self, literal: Literal) -> bool {
        self.reached[literal / 64] >> (literal % 64) & 1 == 1
    }

    pub fn depth_of(&self, literal: Literal) -> u16 {
        self.arrivals[literal].depth
    }

    pub fn turn_of(&self, literal: Literal) -> u16 {
        self.arrivals[literal].turn
    }

    pub fn why(&self, literal: Literal) -> ForcingCause {
        self.arrivals[literal].why
    }

    pub fn count(&self) -> usize {
        (self.tails[0] + self.tails[1]) / 2
    }

    /// The false literals.
    pub fn gone(&self) -> impl Iterator<Item = Literal> {
        self.queues[..self.tails[0]].iter().step_by(2).map(|&literal| literal.into())
    }

    /// About half of all literals are no news, so this does the same work for both rather than branch.
    #[inline(always)]
    pub fn add(&mut self, literal: Literal, depth: u16, why: ForcingCause) {
        if self.contradiction.is_some() {
            return;
        }
        let (is_new, truth) = (!self.has(literal), literal % 2);
        let at = select_unpredictable(is_new, literal, self.arrivals.len() - 1);
        self.arrivals[at] = Arrival { depth, turn: self.count() as u16, why };
        self.queues[self.tails[truth]] = literal as u16;
        self.tails[truth] += 2 * usize::from(is_new);
        self.reached[literal / 64] |= 1 << (literal % 64);
        if self.has(literal ^ 1) {
            self.contradiction = Some(literal);
        }
    }

    pub fn next(&mut self, is_true: bool) -> Option<Literal> {
        let head = &mut self.heads[usize::from(is_true)];
        (*head < self.tails[usize::from(is_true)]).then(|| {
            *head += 2;
            self.queues[*head - 2].into()
        })
    }
}
