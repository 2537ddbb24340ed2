//! The text in a link to the page: `#puzzle=` and zlib in URL-safe base64, or `#text=` and percent-encoding.

use std::ops::Range;

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use percent_encoding::percent_decode_str;

use crate::links::import::Refused;
use crate::links::is_edge;
use crate::links::unpacking::{CUT_SHORT, DAMAGED, LARGEST_UNPACKED, foreign, too_large, too_large_to_pack};

const PACKED: &str = "puzzle=";
const PLAIN: &str = "text=";
/// How zlib begins in base64, at each level of effort. Other sites have a `#puzzle=` too.
const ZLIB_STARTS: [&str; 4] = ["eA", "eF", "eJ", "eN"];
const BEST_COMPRESSION: u8 = 9;
/// It is for zlib to say that a link was cut, wherever that was.
const BASE64: GeneralPurpose = GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

pub(super) enum Fragment<'a> {
    Packed(&'a str),
    Plain(&'a str),
}

/// Brackets and single quotes are not, since encoders leave them as they are.
pub(super) fn is_outside_links(c: char) -> bool {
    c.is_whitespace() || c.is_control() || "\"<>".contains(c)
}

pub(super) fn packed_fragment(text: &str) -> Result<String, String> {
    if text.len() > LARGEST_UNPACKED {
        return Err(too_large_to_pack());
    }
    Ok(PACKED.to_owned() + &BASE64.encode(compress_to_vec_zlib(text.as_bytes(), BEST_COMPRESSION)))
}

impl<'a> Fragment<'a> {
    /// The first in a line, with the bytes of its whole link.
    pub fn find(line: &'a str) -> Option<(Range<usize>, Self)> {
        memchr::memchr(b'#', line.as_bytes())?;
        let mut end = 0;
        line.split_inclusive(is_outside_links).find_map(|piece| {
            let start = end;
            end += piece.len();
            let (bytes, fragment) = Self::in_word(piece.trim_end_matches(is_outside_links))?;
            Some((start + bytes.start..start + bytes.end, fragment))
        })
    }

    fn in_word(word: &'a str) -> Option<(Range<usize>, Self)> {
        let (before, rest) = word.split_once('#')?;
        // In Markdown, the link follows its label.
        let label = before.rfind("](").unwrap_or(0);
        let start = match before[label..].find("://") {
            Some(scheme) => {
                before[..label + scheme].trim_end_matches(|c: char| c.is_ascii_alphabetic()).len()
            }
            // Browsers show an address without its `https://`.
            None => label + before[label..].find(char::is_alphanumeric).filter(|_| before.contains('/'))?,
        };
        let (key, data, fragment): (_, _, fn(&'a str) -> Self) = match rest.strip_prefix(PLAIN) {
            Some(data) => {
                let pair = [('(', ')'), ('[', ']'), ('\'', '\''), ('`', '`')]
                    .into_iter()
                    .find(|&(opener, _)| before[..start].ends_with(opener));
                let inside = pair.and_then(|(_, closer)| data.rsplit_once(closer));
                (PLAIN, inside.map_or(data, |(inside, _)| inside), Self::Plain)
            }
            None => {
                let is_zlib = |data: &&str| ZLIB_STARTS.iter().any(|start| data.starts_with(start));
                (PACKED, rest.strip_prefix(PACKED).filter(is_zlib)?.split(is_edge).next()?, Self::Packed)
            }
        };
        Some((start..before.len() + 1 + key.len() + data.len(), fragment(data)))
    }

    pub fn text(&self) -> Result<String, Refused> {
        let bytes = match *self {
            Self::Packed(data) => inflated(data)?,
            Self::Plain(data) => percent_decode_str(data).collect(),
        };
        if bytes.len() > LARGEST_UNPACKED {
            return Err(too_large());
        }
        String::from_utf8(bytes).or(Err(Refused::damaged(DAMAGED)))
    }
}

/// Punctuation may follow the data.
fn inflated(data: &str) -> Result<Vec<u8>, Refused> {
    let rest = data.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "-_".contains(c));
    let length = data.len() - rest.len();
    // One character beyond a group of four is less than a byte.
    let bytes = BASE64.decode(&data[..length - usize::from(length % 4 == 1)]);
    let bytes = bytes.or(Err(Refused::damaged(DAMAGED)))?;
    decompress_to_vec_zlib_with_limit(&bytes, LARGEST_UNPACKED + 1).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => too_large(),
        TINFLStatus::FailedCannotMakeProgress | TINFLStatus::NeedsMoreInput => {
            let stranger = rest.chars().next().filter(|_| rest.contains(char::is_alphanumeric));
            stranger.map_or(Refused::damaged(CUT_SHORT), foreign)
        }
        _ => Refused::damaged(DAMAGED),
    })
}
