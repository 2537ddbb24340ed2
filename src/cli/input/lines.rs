//! Cuts a stream of bytes into whole lines, which end at LF, CRLF or CR.

use std::io::{self, BufRead, BufReader, Read};
use std::ops::Range;

use super::encoding::Encoding;

const LONGEST_LINE_MIB: usize = 16;
const CHUNK_BYTES: usize = 1 << 17;

#[derive(Debug, thiserror::Error)]
pub(crate) enum LineError {
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    #[error("this line is past the limit of {LONGEST_LINE_MIB} MiB")]
    TooLong,
    #[error("this line is not whole UTF-16 text")]
    BrokenUtf16,
}

/// Every line above a fault is given before the error is.
pub(crate) struct LineReader<R> {
    source: BufReader<R>,
    has_ended: bool,
    encoding: Option<Encoding>,
    bytes: Vec<u8>,
    /// The whole lines in `bytes` that have not been given yet.
    ready: Range<usize>,
}

impl<R: Read> LineReader<R> {
    pub fn new(source: R) -> Self {
        let source = BufReader::with_capacity(CHUNK_BYTES, source);
        Self { source, has_ended: false, encoding: None, bytes: Vec::new(), ready: 0..0 }
    }

    /// The whole lines that have arrived, with their ends. It waits only if there is none.
    pub fn next_chunk(&mut self) -> Result<Option<String>, LineError> {
        let Some(encoding) = self.wait_for_a_line()? else { return Ok(None) };
        if let Some(chunk) = encoding.decode(&self.bytes[self.ready.clone()]) {
            self.ready.start = self.ready.end;
            return Ok(Some(chunk.into_owned()));
        }
        let mut chunk = self.take_line(encoding).ok_or(LineError::BrokenUtf16)?.0;
        chunk.extend(std::iter::from_fn(|| Some(self.take_line(encoding)?.0)));
        Ok(Some(chunk))
    }

    /// One line, with what it takes to write it back.
    pub fn next_line(&mut self) -> Result<Option<(String, Encoding)>, LineError> {
        let encoding = self.wait_for_a_line()?;
        encoding.map(|encoding| self.take_line(encoding).ok_or(LineError::BrokenUtf16)).transpose()
    }

    /// `None` if no line is ready, or it cannot be decoded.
    fn take_line(&mut self, encoding: Encoding) -> Option<(String, Encoding)> {
        let end = self.line_ends(encoding, self.ready.start).next().unwrap_or(self.ready.end);
        let line = Some(&self.bytes[self.ready.start..end]).filter(|line| !line.is_empty())?;
        let own = encoding.of_line(line);
        let text = own.decode(line)?.into_owned();
        self.ready.start = end;
        Some((text, own))
    }

    /// The encoding of the stream, or `None` at its end.
    fn wait_for_a_line(&mut self) -> Result<Option<Encoding>, LineError> {
        while self.ready.is_empty() {
            self.bytes.drain(..std::mem::take(&mut self.ready).end);
            // A CR that ends the bytes so far is looked at again, and so is half a unit after it.
            let unsearched = self.bytes.len().saturating_sub(3);
            self.read_more()?;
            if self.has_ended && self.bytes.is_empty() {
                return Ok(None);
            } else if self.has_ended || self.bytes.len() >= Encoding::START {
                self.find_lines(unsearched)?;
            }
        }
        Ok(self.encoding)
    }

    fn read_more(&mut self) -> io::Result<()> {
        // A terminal would wait again after its end.
        let more = if self.has_ended { &[] } else { self.source.fill_buf()? };
        let length = more.len();
        self.bytes.extend_from_slice(more);
        self.source.consume(length);
        self.has_ended = length == 0;
        Ok(())
    }

    fn find_lines(&mut self, from: usize) -> Result<(), LineError> {
        let encoding = *self.encoding.get_or_insert_with(|| Encoding::of_start(&self.bytes));
        if self.line_ends(encoding, from).next().unwrap_or(self.bytes.len()) > LONGEST_LINE_MIB << 20 {
            return Err(LineError::TooLong);
        }
        let last = self.line_ends(encoding, from).next_back();
        self.ready.end = if self.has_ended { self.bytes.len() } else { last.unwrap_or(0) };
        Ok(())
    }

    /// Just past each line end. A CR counts only once it is known that no LF follows.
    fn line_ends(&self, encoding: Encoding, from: usize) -> impl DoubleEndedIterator<Item = usize> {
        let [cr, lf] = encoding.cr_and_lf();
        let unit = |start: usize| self.bytes.get(start..start + lf.len());
        memchr::memchr2_iter(b'\n', b'\r', &self.bytes[from..]).filter_map(move |at| {
            let start = (from + at) / lf.len() * lf.len();
            let (found, end) = (unit(start)?, start + lf.len());
            (found == lf || (found == cr && unit(end)? != lf)).then_some(end)
        })
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use rand::seq::IndexedRandom;
    use rand::{Rng, SeedableRng};
    use syntax::split_lines;

    use super::super::encoding::encode_lines;
    use super::*;

    /// Gives one piece at each read, like a pipe. An empty piece is the end, and a read past the last would block.
    struct Pipe(VecDeque<Vec<u8>>);

    impl Read for Pipe {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            self.0.pop_front().expect("this read would block").as_slice().read(buffer)
        }
    }

    fn piped<'a>(pieces: impl IntoIterator<Item = &'a [u8]>) -> LineReader<Pipe> {
        LineReader::new(Pipe(pieces.into_iter().map(Vec::from).collect()))
    }

    fn chunks(mut reader: LineReader<impl Read>) -> Vec<String> {
        std::iter::from_fn(|| reader.next_chunk().unwrap()).collect()
    }

    fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    }

    #[test]
    fn any_text_in_any_pieces_gives_its_lines_and_goes_back_to_its_bytes() {
        let mut random = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        // The last four have the bytes of line ends in UTF-16.
        let all = [
            '\n', '\r', '1', '\0', '·', '\u{a0}', '\u{85}', '😀', '\u{a0d}', '\u{d00}', '\u{10a}', '\u{a00}',
        ];
        for round in 0..6000 {
            let chars = if round % 4 == 0 { &all[..7] } else { &all[..] };
            let start = if round % 4 > 0 && random.random() { "\u{feff}" } else { "# " };
            let rest = (0..random.random_range(0..30)).map(|_| *chars.choose(&mut random).unwrap());
            let text: String = start.chars().chain(rest).collect();
            let bytes = match round % 4 {
                0 => text.chars().map(|c| c as u8).collect(),
                1 => text.clone().into_bytes(),
                2 => utf16(&text, u16::to_le_bytes),
                _ => utf16(&text, u16::to_be_bytes),
            };
            let size = random.random_range(1..12);
            let reader = || piped(bytes.chunks(size).chain([&[][..]]));
            let lines: Vec<_> = chunks(reader()).iter().flat_map(|chunk| split_lines(chunk)).collect();
            assert_eq!(lines, split_lines(&text).collect::<Vec<_>>(), "{bytes:?} in {size}s");

            let mut reader = reader();
            let (singly, encodings): (Vec<_>, Vec<_>) =
                std::iter::from_fn(|| reader.next_line().unwrap()).unzip();
            assert_eq!(singly, lines);
            assert_eq!(encode_lines(singly.into_iter(), &encodings).unwrap(), bytes);
        }
    }

    #[test]
    fn a_chunk_has_the_lines_that_have_arrived_and_waits_for_no_more() {
        let mut reader = piped([&b"one\ntwo\r\nthr"[..], b"ee", b"\rfour\r", b"\n\xe9\n\xc3\xa9\n"]);
        for expected in ["one\ntwo\r\n", "three\r", "four\r\né\né\n"] {
            assert_eq!(reader.next_chunk().unwrap().unwrap(), expected);
        }
    }

    #[test]
    fn a_long_text_comes_in_bounded_chunks_and_may_turn_out_to_be_latin1() {
        let bytes = [&b"0123456789\n".repeat(100_000)[..], b"\xb7\xa0"].concat();
        let chunks = chunks(LineReader::new(&bytes[..]));
        assert!(chunks.len() < 12 && chunks.iter().all(|chunk| chunk.len() < CHUNK_BYTES + 11));
        assert_eq!(chunks.concat(), "0123456789\n".repeat(100_000) + "·\u{a0}");
    }

    #[test]
    fn binary_files_keep_their_control_characters() {
        let zip = b"PK\x03\x04\x14\0\0\0\x08\0\xff\x9b\n\0";
        assert_eq!(chunks(LineReader::new(&zip[..])).concat(), "PK\x03\x04\x14\0\0\0\x08\0ÿ\u{9b}\n\0");
    }

    #[test]
    fn the_lines_above_a_fault_come_before_it() {
        let with_line_of = |length: usize| format!("above\n{}\nbelow\n", ".".repeat(length - 1));
        let longest = with_line_of(LONGEST_LINE_MIB << 20);
        assert!(chunks(LineReader::new(longest.as_bytes())).concat() == longest);

        let half_a_pair = [utf16("above\n", u16::to_le_bytes), vec![0, 0xd8, b'\n', 0, b'1', 0]].concat();
        let too_long = with_line_of((LONGEST_LINE_MIB << 20) + 1).into_bytes();
        for (bytes, cause) in [(half_a_pair, "not whole UTF-16"), (too_long, "limit of 16 MiB")] {
            let mut reader = LineReader::new(&bytes[..]);
            assert_eq!(reader.next_chunk().unwrap().unwrap(), "above\n");
            assert!(reader.next_chunk().unwrap_err().to_string().contains(cause));
        }
    }
}
