//! Finds the `sudoku` fences of a Markdown text, by the rules of CommonMark, and the lines at which a scan can restart.

use std::ops::Range;

use pulldown_cmark::{CodeBlockKind, Event, Parser, Tag, TagEnd};

use crate::text::lines::without_line_end;

const BYTE_ORDER_MARK: char = '\u{feff}';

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

#[derive(Default)]
pub(super) struct Scan {
    pub fences: Vec<Fence>,
    /// The lines from which the rest reads as it would by itself. No change below such a line affects those above it.
    pub restarts: Vec<usize>,
}

impl Scan {
    /// `starts` has the first byte of each line, and then the end of the text.
    pub fn of(text: &str, starts: &[usize]) -> Self {
        // The parser takes neither a byte order mark nor a lone CR. What stands in for them keeps every offset.
        let mut plain = text.replace("\r\n", " \n").replace('\r', "\n");
        if plain.starts_with(BYTE_ORDER_MARK) {
            plain.replace_range(..3, "\n\n\n");
        }
        let line_of = |byte: usize| starts.partition_point(|&start| start <= byte) - 1;
        let line = |number: usize| &text[starts[number]..starts[number + 1]];
        let (mut scan, mut open, mut open_items) = (Self::default(), None, 0);
        for (event, bytes) in Parser::new(&plain).into_offset_iter() {
            // Within a list item, indentation counts from a marker further up. A quote repeats its mark on each line.
            if let (Event::Start(block), 0) = (&event, open_items) {
                let first = line_of(bytes.start);
                if first > 0 && restarts(block, line(first - 1), line(first), bytes.start - starts[first]) {
                    scan.restarts.push(first);
                }
            }
            match (event, &mut open) {
                (Event::Start(Tag::Item), _) => open_items += 1,
                (Event::End(TagEnd::Item), _) => open_items -= 1,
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
                    scan.fences.extend(open.take());
                }
                _ => {}
            }
        }
        scan
    }
}

/// Whether a block that begins at that offset of the line would begin just so at the top of a text.
fn restarts(block: &Tag, above: &str, line: &str, offset: usize) -> bool {
    let is_apart = match block {
        Tag::Item | Tag::CodeBlock(CodeBlockKind::Fenced(_)) => true,
        // Right below the definition of a link, an edit further down could make its title of these.
        Tag::Paragraph | Tag::Heading { .. } => without_line_end(above).bytes().all(|byte| byte == b' '),
        _ => false,
    };
    // The parser takes a tab before a quote's mark for less if the quote is open already.
    let rest = line.trim_start_matches([' ', '>']);
    is_apart && offset <= line.len() - rest.len() && !rest.starts_with(['\t', '\n', '\r', BYTE_ORDER_MARK])
}

fn names_sudoku(info: &str) -> bool {
    let mut words = info.split(|c: char| !c.is_alphanumeric() && !"-_".contains(c));
    words.next().is_some_and(|word| word.eq_ignore_ascii_case("sudoku"))
}

/// What stands before an opening fence, with spaces for a list's markers.
fn margin_below(opening: &str) -> String {
    let before = opening.trim_start_matches(BYTE_ORDER_MARK).split(['`', '~']).next().unwrap_or_default();
    let margin = before.replace(|c| !matches!(c, '>' | '\t'), " ");
    // A quote's mark takes the next space, which might else be the line's own.
    if margin.ends_with('>') { margin + " " } else { margin }
}
