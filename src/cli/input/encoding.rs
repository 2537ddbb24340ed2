//! Bytes to text, and back in the encoding that they came in.
//!
//! `encoding_rs` knows the byte order marks and does the decoding. Two rules are ours, UTF-16 without a mark and
//! Latin-1, because a detector goes by language and takes a grid of middle dots for Cyrillic.

use std::borrow::Cow;

use encoding_rs::{UTF_8, UTF_16BE, UTF_16LE, mem};

/// In order of how much each says about the lines around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Encoding {
    Ascii,
    Latin1,
    Utf8,
    Utf16Le,
    Utf16Be,
}

impl Encoding {
    /// How many bytes [`Self::of_start`] goes by.
    pub const START: usize = 4;

    pub fn of_start(bytes: &[u8]) -> Self {
        match (encoding_rs::Encoding::for_bom(bytes), bytes) {
            (Some((marked, _)), _) if marked == UTF_16LE => Self::Utf16Le,
            (Some((marked, _)), _) if marked == UTF_16BE => Self::Utf16Be,
            (_, [1..=0x7f, 0, _, 0, ..]) => Self::Utf16Le,
            (_, [0, 1..=0x7f, 0, ..]) => Self::Utf16Be,
            _ => Self::Utf8,
        }
    }

    pub fn cr_and_lf(self) -> [&'static [u8]; 2] {
        match self {
            Self::Utf16Le => [b"\r\0", b"\n\0"],
            Self::Utf16Be => [b"\0\r", b"\0\n"],
            _ => [b"\r", b"\n"],
        }
    }

    /// `None` unless every byte fits. A byte order mark stays in the text, so that it is written back.
    pub fn decode(self, bytes: &[u8]) -> Option<Cow<'_, str>> {
        let encoding = match self {
            Self::Latin1 => return Some(mem::decode_latin1(bytes)),
            Self::Ascii | Self::Utf8 => UTF_8,
            Self::Utf16Le => UTF_16LE,
            Self::Utf16Be => UTF_16BE,
        };
        encoding.decode_without_bom_handling_and_without_replacement(bytes)
    }

    /// That of one line, in a text that starts in this one.
    pub fn of_line(self, line: &[u8]) -> Self {
        match self {
            Self::Utf8 if line.is_ascii() => Self::Ascii,
            Self::Utf8 if self.decode(line).is_none() => Self::Latin1,
            _ => self,
        }
    }

    fn encode(self, text: &str) -> Option<Cow<'_, [u8]>> {
        match self {
            Self::Ascii | Self::Utf8 => Some(text.as_bytes().into()),
            Self::Latin1 => mem::is_str_latin1(text).then(|| mem::encode_latin1_lossy(text)),
            // The library only reads UTF-16.
            Self::Utf16Le => Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect()),
            Self::Utf16Be => Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        }
    }
}

/// Each line as it was encoded; one that was ASCII follows the others. `None` if a line cannot hold its text.
pub(crate) fn encode_lines(lines: impl Iterator<Item = String>, encodings: &[Encoding]) -> Option<Vec<u8>> {
    let (common, mut bytes) = (*encodings.iter().max()?, Vec::new());
    for (line, &own) in lines.zip(encodings) {
        bytes.extend_from_slice(&if own == Encoding::Ascii { common } else { own }.encode(&line)?);
    }
    Some(bytes)
}
