//! What that solver packs in base64: tables of pairs, sets of cells, patterns and automata.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use model::constraints::{Machine, State};

/// The places of the bits that are set. Each character has six, the lowest first.
pub(super) fn set_bits(text: &str) -> Option<Vec<usize>> {
    let values = text.chars().map(|c| URL_SAFE.as_str().find(c)).collect::<Option<Vec<_>>>()?;
    Some((0..6 * values.len()).filter(|place| values[place / 6] >> (place % 6) & 1 == 1).collect())
}

/// An older link has it with percent signs.
pub(super) fn pattern(text: &str) -> Option<String> {
    let bytes = if text.contains('%') {
        percent_encoding::percent_decode_str(text).collect()
    } else {
        URL_SAFE_NO_PAD.decode(text).ok()?
    };
    let is_plain = |c: char| c.is_ascii_alphanumeric() || " ()[]{}|.*+?^-,".contains(c);
    let pattern = String::from_utf8(bytes).ok()?.replace(char::is_whitespace, "");
    pattern.chars().all(is_plain).then_some(pattern)
}

struct Bits {
    bytes: Vec<u8>,
    taken: usize,
}

impl Bits {
    /// The highest bit comes first.
    fn take(&mut self, count: usize) -> Option<usize> {
        let places = self.taken..self.taken + count;
        self.taken += count;
        places
            .into_iter()
            .try_fold(0, |all, at| Some(all << 1 | usize::from(self.bytes.get(at / 8)? >> (7 - at % 8) & 1)))
    }
}

/// Its symbols are the digits, and then the break between two lists, which we call 0.
pub(super) fn automaton(text: &str, size: usize) -> Option<Machine> {
    let mut bits = Bits { bytes: URL_SAFE_NO_PAD.decode(text).ok()?, taken: 0 };
    if text.is_empty() {
        return Some(Machine { states: vec![State::default()] });
    }
    let is_packed = bits.take(2).filter(|&format| format < 2)? == 1;
    let (state_bits, symbol_count) = (bits.take(4)? + 1, bits.take(4)? + 1);
    let (start_count, end_count) = (bits.take(state_bits)?, bits.take(state_bits)?);
    let mut starts_that_end = (0..start_count).map(|_| bits.take(1)).collect::<Option<Vec<_>>>()?;
    starts_that_end.reverse();
    // A state begins with a bit for each symbol that it has a move for, or else with the number of its moves.
    let head_bits = if is_packed { symbol_count } else { bits.take(4)? };
    let symbol_bits = (usize::BITS - (symbol_count - 1).leading_zeros()) as usize;
    let mut states = Vec::new();
    while let Some(head) = bits.take(head_bits).filter(|_| head_bits > 0 && states.len() < 1 << state_bits) {
        let mut state = State::default();
        for index in 0..if is_packed { symbol_count } else { head } {
            if is_packed && head >> index & 1 == 0 {
                continue;
            }
            let (symbol, to) =
                (if is_packed { index } else { bits.take(symbol_bits)? }, bits.take(state_bits)?);
            let bit = if symbol <= size { 1 << ((symbol + 1) % (size + 1)) } else { continue };
            match state.moves.iter_mut().find(|(_, own)| *own == to) {
                Some((symbols, _)) => *symbols |= bit,
                None => state.moves.push((bit, to)),
            }
        }
        states.push(state);
    }
    let reached = states.iter().flat_map(|state| &state.moves).map(|&(_, to)| to + 1).max().unwrap_or(1);
    states.resize(reached.max(start_count + end_count), State::default());
    for (index, state) in states.iter_mut().enumerate() {
        state.is_start = index < start_count;
        state.is_end = starts_that_end.get(index).map_or(index < start_count + end_count, |&bit| bit == 1);
    }
    Some(Machine { states })
}
