//! Where lines end: at LF, CRLF or CR.

/// With its end.
pub(crate) fn first_line_length(text: &str) -> usize {
    match memchr::memchr2(b'\n', b'\r', text.as_bytes()) {
        Some(at) => at + if text[at..].starts_with("\r\n") { 2 } else { 1 },
        None => text.len(),
    }
}

pub(crate) fn without_line_end(text: &str) -> &str {
    text.trim_end_matches(['\n', '\r'])
}

/// The lines keep their ends.
pub fn split_lines(mut text: &str) -> impl Iterator<Item = String> {
    std::iter::from_fn(move || {
        let (line, rest) = text.split_at(first_line_length(text));
        text = rest;
        (!line.is_empty()).then(|| line.to_owned())
    })
}
