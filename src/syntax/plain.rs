//! A short cut for the commonest line of all: a 9x9 puzzle in digits and dots, and nothing else.

const CELLS: usize = 81;

/// The values of the puzzle that `bytes` start with, and the length of its line. The reader would find the same.
pub(crate) fn plain_classic_line(bytes: &[u8]) -> Option<([u8; CELLS], usize)> {
    let (cells, rest) = bytes.split_first_chunk::<CELLS>()?;
    let end = match rest {
        [b'\n', ..] => 1,
        [b'\r', b'\n', ..] => 2,
        _ => return None,
    };
    // Without early exits, both loops become a few vector instructions.
    let mut values = [0; CELLS];
    for (value, &byte) in values.iter_mut().zip(cells) {
        *value = if byte == b'.' { 0 } else { byte.wrapping_sub(b'0') };
    }
    (values.iter().fold(0, |largest, &value| largest.max(value)) <= 9).then_some((values, CELLS + end))
}
