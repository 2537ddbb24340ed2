//! Finds the `sudoku` fences of a Markdown text, by the rules of CommonMark.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::text::lines::without_line_end;

pub(super) struct Fence {
    /// Those between the opening and the closing line.
    pub lines: Range<usize>,
    /// For each of them, how many bytes belong to the Markdown around it.
    pub margins: Vec<usize>,
    /// The margin of a new line, such as `> `.
    pub margin: String,
    /// One that is not ends with its quote, its list item or the text.
    pub is_closed: bool,
}

/// `starts` has the first byte of each line, and then the end of the text.
pub(super) fn fences_in(text: &str, starts: &[usize]) -> Vec<Fence> {
    // The parser takes neither a byte order mark nor a lone CR. What stands in for them keeps every offset.
    let mut plain = text.replace("\r\n", " \n").replace('\r', "\n");
    if plain.starts_with('\u{feff}') {
        plain.replace_range(..3, "\n\n\n");
    }
    let line_of = |byte: usize| starts.partition_point(|&start| start <= byte) - 1;
    let line = |number: usize| &text[starts[number]..starts[number + 1]];
    let (mut fences, mut open) = (Vec::new(), None);
    for (event, bytes) in Parser::new(&plain).into_offset_iter() {
        match (event, &mut open) {
            (Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(info))), _) if names_sudoku(&info) => {
                let opening = line_of(bytes.start);
                open = line(opening).ends_with(['\n', '\r']).then(|| Fence {
                    lines: opening + 1..opening + 1,
                    margins: Vec::new(),
                    margin: margin_below(line(opening)),
                    is_closed: false,
                });
            }
            (Event::Text(_), Some(fence)) if !bytes.is_empty() => {
                while starts[fence.lines.end] < bytes.end {
                    let margin = bytes.start.saturating_sub(starts[fence.lines.end]);
                    fence.margins.push(margin.min(without_line_end(line(fence.lines.end)).len()));
                    fence.lines.end += 1;
                }
            }
            (Event::End(TagEnd::CodeBlock), Some(fence)) => {
                fence.is_closed = bytes.end > starts[fence.lines.end];
                fences.extend(open.take());
            }
            _ => {}
        }
    }
    fences
}

fn names_sudoku(info: &str) -> bool {
    let mut words = info.split(|c: char| !c.is_alphanumeric() && !"-_".contains(c));
    words.next().is_some_and(|word| word.eq_ignore_ascii_case("sudoku"))
}

/// What stands before an opening fence, with spaces for a list's markers.
fn margin_below(opening: &str) -> String {
    let before = opening.trim_start_matches('\u{feff}').split(['`', '~']).next().unwrap_or_default();
    let margin = before.replace(|c| !matches!(c, '>' | '\t'), " ");
    // A quote's mark takes the next space, which might else be the line's own.
    if margin.ends_with('>') { margin + " " } else { margin }
}
