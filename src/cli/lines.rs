//! Bytes to lines of text, and back in the encoding that they came in.

use std::io::{self, BufRead, BufReader, Read};

pub(super) const LONGEST_LINE_MIB: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Encoding {
    Utf8,
    /// Any line that is not valid UTF-8.
    Latin1,
    Utf16 {
        is_big_endian: bool,
    },
}

#[derive(Debug, thiserror::Error)]
pub(super) enum LineError {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error("this line is past the limit of {LONGEST_LINE_MIB} MiB")]
    TooLong,
    #[error("this line is not whole UTF-16 text")]
    BrokenUtf16,
}

impl Encoding {
    /// Goes by a byte order mark, or by the zero bytes that ASCII has in UTF-16.
    pub fn of_start(bytes: &[u8]) -> Self {
        match *bytes {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, _, 0, ..] => Self::Utf16 { is_big_endian: false },
            [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, ..] => Self::Utf16 { is_big_endian: true },
            _ => Self::Utf8,
        }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        match self {
            Self::Utf8 => text.into(),
            Self::Latin1 => text.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect(),
            Self::Utf16 { is_big_endian: true } => text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            Self::Utf16 { is_big_endian: false } => text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        }
    }
}

pub(super) struct LineReader<R> {
    source: R,
    encoding: Option<Encoding>,
    /// A UTF-16 unit that was read to see whether it ends a CRLF.
    unit_ahead: Option<u16>,
}

impl<R: Read> LineReader<BufReader<R>> {
    /// The UTF-8 that can be had without waiting, from the start of a line.
    pub fn buffered(&self) -> &[u8] {
        if self.encoding == Some(Encoding::Utf8) { self.source.buffer() } else { &[] }
    }

    pub fn skip(&mut self, buffered_bytes: usize) {
        self.source.consume(buffered_bytes);
    }
}

impl<R: BufRead> LineReader<R> {
    pub fn new(source: R) -> Self {
        Self { source, encoding: None, unit_ahead: None }
    }

    /// The next line with its LF, CRLF or CR.
    pub fn next_line(&mut self) -> Result<Option<(String, Encoding)>, LineError> {
        let encoding = match self.encoding {
            Some(known) => known,
            None => *self.encoding.insert(Encoding::of_start(self.source.fill_buf()?)),
        };
        let line = match encoding {
            Encoding::Utf16 { is_big_endian } => (self.utf16_line(is_big_endian)?, encoding),
            _ => match String::from_utf8(self.byte_line()?) {
                Ok(text) => (text, Encoding::Utf8),
                Err(error) => (error.as_bytes().iter().copied().map(char::from).collect(), Encoding::Latin1),
            },
        };
        Ok(Some(line).filter(|(text, _)| !text.is_empty()))
    }

    fn byte_line(&mut self) -> Result<Vec<u8>, LineError> {
        let mut line = Vec::new();
        while line.last() != Some(&b'\n') {
            let available = self.source.fill_buf()?;
            let length = match line.last() {
                Some(b'\r') => usize::from(available.first() == Some(&b'\n')),
                _ => memchr::memchr2(b'\n', b'\r', available).map_or(available.len(), |end| end + 1),
            };
            if length == 0 {
                break;
            } else if line.len() + length > LONGEST_LINE_MIB << 20 {
                return Err(LineError::TooLong);
            }
            line.extend_from_slice(&available[..length]);
            self.source.consume(length);
        }
        Ok(line)
    }

    fn utf16_line(&mut self, is_big_endian: bool) -> Result<String, LineError> {
        let (mut units, [cr, lf]) = (Vec::new(), [b'\r', b'\n'].map(u16::from));
        while units.last() != Some(&lf) {
            let Some(unit) = self.utf16_unit(is_big_endian)? else { break };
            if units.last() == Some(&cr) && unit != lf {
                self.unit_ahead = Some(unit);
                break;
            } else if 2 * units.len() >= LONGEST_LINE_MIB << 20 {
                return Err(LineError::TooLong);
            }
            units.push(unit);
        }
        String::from_utf16(&units).map_err(|_| LineError::BrokenUtf16)
    }

    fn utf16_unit(&mut self, is_big_endian: bool) -> Result<Option<u16>, LineError> {
        if self.unit_ahead.is_some() || self.source.fill_buf()?.is_empty() {
            return Ok(self.unit_ahead.take());
        }
        let mut bytes = [0; 2];
        self.source.read_exact(&mut bytes).map_err(|_| LineError::BrokenUtf16)?;
        Ok(Some(if is_big_endian { u16::from_be_bytes(bytes) } else { u16::from_le_bytes(bytes) }))
    }
}
