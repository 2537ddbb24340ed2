//! The bytes that a text may have at each place, in a form that compares as vectors.

use std::ops::RangeInclusive;

const LANES: usize = 16;

/// For each byte, two ranges, as their first value and their width.
pub(super) struct Pattern {
    firsts: [Vec<u8>; 2],
    widths: [Vec<u8>; 2],
}

impl Pattern {
    /// Matches that text alone.
    pub fn of(text: &[u8]) -> Self {
        Self { firsts: [text.into(), text.into()], widths: [vec![0; text.len()], vec![0; text.len()]] }
    }

    pub fn len(&self) -> usize {
        self.firsts[0].len()
    }

    pub fn allow(&mut self, at: usize, ranges: [RangeInclusive<u8>; 2]) {
        for (which, range) in ranges.into_iter().enumerate() {
            (self.firsts[which][at], self.widths[which][at]) = (*range.start(), range.end() - range.start());
        }
    }

    /// Whether the bytes match as far as both go.
    #[inline]
    pub fn begins_like(&self, text: &[u8]) -> bool {
        let length = text.len().min(self.len());
        if length < LANES {
            return self.fits(text, 0, length);
        }
        // The last block overlaps the one before it, so that no bytes are left over.
        (0..length - LANES).step_by(LANES).all(|start| self.fits(text, start, LANES))
            && self.fits(text, length - LANES, LANES)
    }

    /// Without an early exit, this is a few vector instructions.
    #[inline(always)]
    fn fits(&self, text: &[u8], start: usize, length: usize) -> bool {
        let [text, a, b, a_width, b_width] =
            [text, &self.firsts[0], &self.firsts[1], &self.widths[0], &self.widths[1]]
                .map(|bytes| &bytes[start..start + length]);
        let excess = |at: usize| {
            text[at]
                .wrapping_sub(a[at])
                .saturating_sub(a_width[at])
                .min(text[at].wrapping_sub(b[at]).saturating_sub(b_width[at]))
        };
        (0..length).fold(0, |all, at| all | excess(at)) == 0
    }
}
