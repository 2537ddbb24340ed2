//! The `Content-Length` frames around messages. A bad frame costs that message and no other.

use std::io::{self, BufRead, Read, Write};

use lsp::Frame;

const LARGEST_MESSAGE_MIB: u64 = 256;
const LENGTH_HEADER: &[u8] = b"content-length:";
const LONGEST_HEADER: u64 = 1024;

/// The next frame, or `None` at the end of the input.
pub(crate) fn read(input: &mut impl BufRead) -> io::Result<Option<Frame>> {
    if !skip_past_length_header(input)? {
        return Ok(None);
    }
    let Ok(length) = header_line(input)?.parse::<u64>() else {
        return Ok(Some(Err("Content-Length is not a number of bytes".to_owned())));
    };
    // The length may be a lie, so the body is not skipped by count; the next read finds the next header.
    if length > LARGEST_MESSAGE_MIB << 20 {
        return Ok(Some(Err(format!("the message is past the limit of {LARGEST_MESSAGE_MIB} MiB"))));
    }
    while !header_line(input)?.is_empty() {}
    let mut body = Vec::new();
    input.take(length).read_to_end(&mut body)?;
    Ok(Some(Ok(body)))
}

pub(crate) fn write(output: &mut impl Write, body: &[u8]) -> io::Result<()> {
    output.write_all(format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes())?;
    output.write_all(body)?;
    output.flush()
}

fn skip_past_length_header(input: &mut impl BufRead) -> io::Result<bool> {
    let mut matched = 0;
    for byte in input.bytes() {
        let byte = byte?.to_ascii_lowercase();
        matched =
            if byte == LENGTH_HEADER[matched] { matched + 1 } else { usize::from(byte == LENGTH_HEADER[0]) };
        if matched == LENGTH_HEADER.len() {
            return Ok(true);
        }
    }
    Ok(false)
}

fn header_line(input: &mut impl BufRead) -> io::Result<String> {
    let mut line = Vec::new();
    input.take(LONGEST_HEADER).read_until(b'\n', &mut line)?;
    Ok(String::from_utf8_lossy(&line).trim().to_owned())
}
