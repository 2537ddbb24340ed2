//! lz-string's `compressToBase64`. The crate `lz-str` hashes each phrase whole, so its time grows faster than a text
//! that repeats itself.

use std::collections::HashMap;

use super::unpacking::ALPHABET;

/// The code that ends the data. The codes 0 and 1 bring a new unit of 8 or 16 bits.
const END: usize = 2;

#[derive(Default)]
struct Bits {
    text: String,
    digit: usize,
    used: u32,
}

impl Bits {
    /// The lowest bit goes first.
    fn put(&mut self, number: usize, count: u32) {
        for place in 0..count {
            (self.digit, self.used) = (self.digit << 1 | (number >> place & 1), self.used + 1);
            if self.used == 6 {
                self.text.push(ALPHABET[self.digit].into());
                (self.digit, self.used) = (0, 0);
            }
        }
    }
}

pub(super) fn packed(text: &str) -> String {
    // A phrase goes by the code of all but its last unit, which is 0 for none, and by that unit.
    let mut codes = HashMap::<(usize, u16), usize>::new();
    let (mut bits, mut previous, mut units) = (Bits::default(), None, text.encode_utf16().peekable());
    let width = |known: usize| (END + known + usize::from(known > 0)).ilog2() + 1;
    while let Some(first) = units.next() {
        let (width, is_new) = (width(codes.len()), !codes.contains_key(&(0, first)));
        for start in is_new.then_some(0).into_iter().chain(previous) {
            codes.insert((start, first), END + 1 + codes.len());
        }
        let mut phrase = codes[&(0, first)];
        while let Some(&longer) = units.peek().and_then(|&unit| codes.get(&(phrase, unit))) {
            phrase = longer;
            units.next();
        }
        if is_new {
            let is_wide = first > u8::MAX.into();
            bits.put(is_wide.into(), width);
            bits.put(first.into(), if is_wide { 16 } else { 8 });
        } else {
            bits.put(phrase, width);
        }
        previous = Some(phrase);
    }
    bits.put(END, width(codes.len()));
    bits.put(0, 6 - bits.used);
    let padding = "=".repeat(bits.text.len().next_multiple_of(4) - bits.text.len());
    bits.text + &padding
}
