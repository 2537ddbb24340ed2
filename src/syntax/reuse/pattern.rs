//! The bytes that a text may have at each place, in a form that compares as vectors.

use std::ops::RangeInclusive;

const LANES: usize = 16;

/// For each byte from `start` on, two ranges, as their first value and their width.
struct Block {
    start: usize,
    firsts: [[u8; LANES]; 2],
    widths: [[u8; LANES]; 2],
}

impl Block {
    /// How far the byte lies outside its ranges.
    #[inline(always)]
    fn excess(&self, lane: usize, byte: u8) -> u8 {
        let beyond = |range: usize| {
            byte.wrapping_sub(self.firsts[range][lane]).saturating_sub(self.widths[range][lane])
        };
        beyond(0).min(beyond(1))
    }
}

pub(super) struct Pattern {
    /// The last overlaps the one before it, so that no bytes are left over.
    blocks: Vec<Block>,
    length: usize,
}

impl Pattern {
    /// Matches that text alone. `None` if it is shorter than any puzzle.
    pub fn of(text: &[u8]) -> Option<Self> {
        let last = text.len().checked_sub(LANES)?;
        let block = |start: usize| {
            Some(Block { start, firsts: [*text[start..].first_chunk()?; 2], widths: [[0; LANES]; 2] })
        };
        let blocks = (0..last).step_by(LANES).chain([last]).map(block).collect::<Option<_>>()?;
        Some(Self { blocks, length: text.len() })
    }

    pub fn len(&self) -> usize {
        self.length
    }

    pub fn allow(&mut self, at: usize, ranges: [RangeInclusive<u8>; 2]) {
        for block in self.blocks[at / LANES..].iter_mut().take_while(|block| block.start <= at) {
            for (which, range) in ranges.iter().enumerate() {
                block.firsts[which][at - block.start] = *range.start();
                block.widths[which][at - block.start] = range.end() - range.start();
            }
        }
    }

    /// Whether the text starts with a match. Without an early exit, a block is a few vector instructions.
    #[inline]
    pub fn is_start_of(&self, text: &[u8]) -> bool {
        let mut excess = [0; LANES];
        for block in &self.blocks {
            let Some(bytes) = text.get(block.start..).and_then(<[u8]>::first_chunk::<LANES>) else {
                return false;
            };
            (0..LANES).for_each(|lane| excess[lane] |= block.excess(lane, bytes[lane]));
        }
        excess == [0; LANES]
    }

    /// Whether the bytes match as far as they go.
    pub fn begins_like(&self, text: &[u8]) -> bool {
        self.blocks.iter().all(|block| {
            text.iter()
                .skip(block.start)
                .take(LANES)
                .enumerate()
                .all(|(lane, &byte)| block.excess(lane, byte) == 0)
        })
    }
}
