//! Changes the items in a header's value, and leaves what is between and after them.

use crate::lex::header::Header;
use crate::lex::rule::without_remark;
use crate::{Edit, Line, Point, Span};

/// An item, and its new text unless it is to go.
pub(super) type ItemEdit = (Span, Option<String>);

/// The items are all those of the line, in order. If none is left, the header goes.
pub(super) fn edit_of_list(
    line: &Line,
    items: &[ItemEdit],
    added: Option<&str>,
    joint: &str,
) -> Option<Edit> {
    let whole = Span { end: items.last()?.0.end, ..items[0].0 };
    let mut text = String::new();
    for (index, (span, new)) in items.iter().enumerate() {
        let Some(new) = new else { continue };
        if !text.is_empty() {
            text += &line.text[items[index - 1].0.end..span.start];
        }
        text += new;
    }
    if let Some(added) = added {
        text = if text.is_empty() { added.to_owned() } else { [&text, added].join(joint) };
    }
    if text.is_empty() {
        Some(removal_of_header(line))
    } else {
        (text != line.text[whole.bytes()]).then(|| Edit::new(whole, text))
    }
}

/// The header's value without its remark.
pub(crate) fn value_span(line: &Line) -> Span {
    let (start, value) = line.header().map_or((0, ""), |header| (header.value_start, header.value));
    Span::new(line.number, start..start + without_remark(value).len())
}

/// Its remark stays, as a comment.
pub(crate) fn removal_of_header(line: &Line) -> Edit {
    let whole = Span::new(line.number, line.start()..line.body().len());
    match line.body()[value_span(line).end..].trim() {
        "" => removal(line),
        remark if Header::parse(remark).is_some() => Edit::new(whole, remark.replacen('#', "//", 1)),
        remark => Edit::new(whole, remark),
    }
}

/// Whole lines, each with a newline.
pub(crate) fn insertion_above(line: &Line, text: String) -> Edit {
    Edit { range: start(line)..start(line), text }
}

pub(super) fn removal(line: &Line) -> Edit {
    Edit { range: start(line)..Point { line: line.number + 1, offset: 0 }, text: String::new() }
}

pub(crate) fn start(line: &Line) -> Point {
    Point { line: line.number, offset: line.start() }
}

/// In reading order, and with those that touch made one, since editors differ over their order.
pub fn joined(mut edits: Vec<Edit>) -> Vec<Edit> {
    edits.sort_by_key(|edit| (edit.range.start, edit.range.end));
    edits.dedup_by(|next, edit| {
        let touches = edit.range.end == next.range.start;
        if touches {
            edit.text += &next.text;
            edit.range.end = next.range.end;
        }
        touches
    });
    edits
}
