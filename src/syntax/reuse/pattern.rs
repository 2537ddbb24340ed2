//! The bytes that a text may have at each place, in a form that compares as vectors.

use std::ops::RangeInclusive;

const LANES: usize = 16;

/// For each byte from `start` on, two ranges, as their first value and their width.
struct Stripe {
    start: usize,
    firsts: [[u8; LANES]; 2],
    widths: [[u8; LANES]; 2],
}

impl Stripe {
    /// How far the byte lies outside its ranges.
    #[inline(always)]
    fn excess(&self, lane: usize, byte: u8) -> u8 {
        let beyond = |range: usize| {
            byte.wrapping_sub(self.firsts[range][lane]).saturating_sub(self.widths[range][lane])
        };
        beyond(0).min(beyond(1))
    }
}

pub(super) struct BytePattern {
    /// The last overlaps the one before it, so that no bytes are left over.
    stripes: Vec<Stripe>,
    length: usize,
}

impl BytePattern {
    /// Matches that text alone. `None` if it is shorter than any puzzle.
    pub fn of(text: &[u8]) -> Option<Self> {
        let last = text.len().checked_sub(LANES)?;
        let stripe = |start: usize| {
            Some(Stripe { start, firsts: [*text[start..].first_chunk()?; 2], widths: [[0; LANES]; 2] })
        };
        let stripes = (0..last).step_by(LANES).chain([last]).map(stripe).collect::<Option<_>>()?;
        Some(Self { stripes, length: text.len() })
    }

    pub fn len(&self) -> usize {
        self.length
    }

    pub fn allow(&mut self, at: usize, ranges: [RangeInclusive<u8>; 2]) {
        for stripe in self.stripes[at / LANES..].iter_mut().take_while(|stripe| stripe.start <= at) {
            for (which, range) in ranges.iter().enumerate() {
                stripe.firsts[which][at - stripe.start] = *range.start();
                stripe.widths[which][at - stripe.start] = range.end() - range.start();
            }
        }
    }

    /// Whether the text starts with a match. Without an early exit, a stripe is a few vector instructions.
    #[inline]
    pub fn is_start_of(&self, text: &[u8]) -> bool {
        let mut excess = [0; LANES];
        for stripe in &self.stripes {
            let Some(bytes) = text.get(stripe.start..).and_then(<[u8]>::first_chunk::<LANES>) else {
                return false;
            };
            (0..LANES).for_each(|lane| excess[lane] |= stripe.excess(lane, bytes[lane]));
        }
        excess == [0; LANES]
    }

    /// Whether the bytes match as far as they go.
    pub fn begins_like(&self, text: &[u8]) -> bool {
        self.stripes.iter().all(|stripe| {
            text.iter()
                .skip(stripe.start)
                .take(LANES)
                .enumerate()
                .all(|(lane, &byte)| stripe.excess(lane, byte) == 0)
        })
    }
}
