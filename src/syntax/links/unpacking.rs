//! Undoes lz-string's `compressToBase64`. The crate `lz-str` cannot stop at a size, which grows with the square of
//! the input, and it passes over foreign characters.

use model::phrases::quoted;

use super::import::Refused;

/// In UTF-16 units. The largest real puzzles have a tenth of this.
pub(super) const LARGEST_UNPACKED: usize = 2 << 20;
pub(super) const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
pub(super) const CUT_SHORT: &str = "this link is cut short; copy all of it, on one line";
pub(super) const DAMAGED: &str = "this link is damaged; copy it again";

pub(super) fn foreign(c: char) -> Refused {
    Refused::damaged(format!("{} cannot be part of this link; copy it again", quoted(&c.to_string())))
}

pub(super) fn too_large() -> Refused {
    Refused::past_limit(format!("this link unpacks to more than the limit of {} MiB", LARGEST_UNPACKED >> 20))
}

pub(super) fn too_large_to_pack() -> String {
    format!("this puzzle is past the limit of {} MiB for a link", LARGEST_UNPACKED >> 20)
}

struct Bits<'a> {
    rest: &'a str,
    digit: usize,
    left: u32,
}

impl Bits<'_> {
    fn next_digit(&mut self) -> Result<usize, Refused> {
        let first =
            self.rest.chars().next().filter(|&c| !"=&".contains(c)).ok_or(Refused::damaged(CUT_SHORT))?;
        let escaped =
            self.rest.get(1..3).filter(|_| first == '%').and_then(|hex| u8::from_str_radix(hex, 16).ok());
        let (c, length) = escaped.map_or((first, first.len_utf8()), |byte| (byte.into(), 3));
        // A form turns `+` into a space, and Sudoku Maker writes `/` as `-`.
        let plain = |c| [(' ', '+'), ('-', '/')].into_iter().find(|&(own, _)| own == c).map_or(c, |it| it.1);
        let digit = ALPHABET.iter().position(|&own| char::from(own) == plain(c));
        self.rest = &self.rest[length..];
        digit.ok_or_else(|| foreign(c))
    }

    /// The lowest bit comes first.
    fn take(&mut self, count: u32) -> Result<usize, Refused> {
        (0..count).try_fold(0, |number, place| {
            if self.left == 0 {
                (self.digit, self.left) = (self.next_digit()?, 6);
            }
            self.left -= 1;
            Ok(number | (self.digit >> self.left & 1) << place)
        })
    }
}

/// How many bytes of the text were read, and what they hold.
pub(super) fn unpacked(text: &str) -> (usize, Result<String, Refused>) {
    let mut bits = Bits { rest: text, digit: 0, left: 0 };
    let units = units(&mut bits);
    (text.len() - bits.rest.len(), units.map(|units| String::from_utf16_lossy(&units)))
}

fn units(bits: &mut Bits) -> Result<Vec<u16>, Refused> {
    // The codes 0 and 1 bring a new unit, and 2 is the end. The others stand for a stretch of the output.
    let (mut units, mut stretches) = (Vec::new(), vec![0..0; 3]);
    let mut previous: Option<std::ops::Range<usize>> = None;
    loop {
        let highest_code = stretches.len() - usize::from(previous.is_none());
        let (code, start) = (bits.take(highest_code.ilog2() + 1)?, units.len());
        if code == 2 {
            return Ok(units);
        } else if code < 2 {
            units.push(bits.take(8 << code)? as u16);
            stretches.push(start..start + 1);
        }
        stretches.extend(previous.map(|previous| previous.start..previous.end + 1));
        if code > 2 {
            // The newest stretch ends in its own first unit, so it is copied a unit at a time.
            stretches
                .get(code)
                .ok_or(Refused::damaged(DAMAGED))?
                .clone()
                .for_each(|at| units.push(units[at]));
        }
        if units.len() > LARGEST_UNPACKED {
            return Err(too_large());
        }
        previous = Some(start..units.len());
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use testing::seeded;

    use super::unpacked;
    use crate::links::packing::packed;

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn packing_agrees_with_the_library_and_unpacking_stops_at_its_end(text in "[ab]{0,200}|\\PC{0,100}") {
            let data = packed(&text);
            prop_assert_eq!(data.trim_end_matches('='), lz_str::compress_to_base64(&text).trim_end_matches('=').to_owned());
            let (length, read) = unpacked(&format!("{data} and a remark"));
            prop_assert_eq!((read.unwrap(), length <= data.len()), (text, true));
        }
    }
}
