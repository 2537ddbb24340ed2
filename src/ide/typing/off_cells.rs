//! Keys that no cell takes. On the frame they move to a cell. Anywhere else they edit the text, unless that would
//! break a grid.

use std::ops::Range;

use model::Budget;
use syntax::{Edit, Line, Point, Section};

use super::damage::damage;
use super::{Key, Landing, Stroke, Typed};
use crate::{Analysis, Text};

/// From a line of the grid that has no cells.
pub(super) fn move_from_frame(section: &Section, at: Point, key: &Key) -> Option<Stroke> {
    let (spans, grid) = (section.whole_puzzle()?.written_cells_in_order(), section.grid_extent());
    let is_on_frame = (grid.start..=grid.end).contains(&at)
        && !section.line(at.line).is_remark()
        && spans.iter().all(|(_, span)| span.line != at.line);
    let above = spans.iter().filter(|(_, span)| span.line < at.line).count();
    let slot = match key {
        _ if !is_on_frame => return None,
        Key::Next | Key::Right | Key::Down => above.min(spans.len() - 1),
        Key::Previous | Key::Left | Key::Up => above.saturating_sub(1),
        // At either end of the grid, it opens a line beside it.
        _ if key.is_enter() && at != grid.start && above < spans.len() => above,
        _ => return None,
    };
    Some(Stroke::new([], Landing::Before(slot)))
}

/// `None` if the key may do what it usually does.
pub(super) fn in_place_of_usual(
    text: &dyn Text,
    analysis: &Analysis,
    selections: &[Range<Point>],
    key: &Key,
    budget: &Budget,
) -> Option<Typed> {
    let edit = |(index, selection): (usize, &Range<Point>)| {
        usual_edit(text, selection.clone(), key.share(index, selections.len()))
    };
    let mut edits: Vec<_> = selections.iter().enumerate().filter_map(edit).collect();
    edits.sort_by_key(|edit| edit.range.start);
    edits.dedup_by(|edit, before| edit.range.start < before.range.end);
    let cause = damage(text, analysis, &edits, budget).into_iter().next()?.cause;
    let stay = |&Range { end, .. }: &Range<Point>| {
        Some((end.line, line_at(text, end.line).text.get(..end.offset)?.to_owned()))
    };
    let refusal =
        Typed { edits: Vec::new(), cursors: selections.iter().map(stay).collect(), notice: Some(cause) };
    let remark = if let [only] = selections { new_remark(text, only, key) } else { None };
    Some(remark.filter(|remark| damage(text, analysis, &remark.edits, budget).is_empty()).unwrap_or(refusal))
}

/// Until a word follows it, `#` or `/` at the end of a row is read as a cell. `//` is a remark at once.
fn new_remark(text: &dyn Text, selection: &Range<Point>, key: &Key) -> Option<Typed> {
    let line = line_at(text, selection.start.line);
    if !matches!(key, Key::Text(mark) if mark == "#" || mark == "/")
        || selection.start.offset < line.body().len()
    {
        return None;
    }
    let opening = if line.body().ends_with(' ') { "//" } else { " //" };
    Some(Typed {
        edits: vec![Edit { range: selection.clone(), text: opening.to_owned() }],
        cursors: vec![Some((line.number, line.body().to_owned() + opening))],
        notice: None,
    })
}

fn line_at(text: &dyn Text, number: usize) -> Line {
    Line::new(number, text.lines_from(number).next().unwrap_or_default())
}

fn usual_edit(text: &dyn Text, selection: Range<Point>, key: Key) -> Option<Edit> {
    let Point { line, offset } = selection.start;
    let point = |line, offset| Point { line, offset };
    let (range, new) = match key {
        Key::Text(new) | Key::Paste(new) => (selection, new),
        Key::PasteLine(new) => (point(line, 0)..point(line, 0), new),
        Key::CutLine => (point(line, 0)..point(line + 1, 0), String::new()),
        Key::Backspace | Key::Delete if !selection.is_empty() => (selection, String::new()),
        Key::Backspace => {
            let start = match line_at(text, line).body().get(..offset)?.chars().next_back() {
                Some(before) => point(line, offset - before.len_utf8()),
                None => point(line.checked_sub(1)?, line_at(text, line - 1).body().len()),
            };
            (start..selection.end, String::new())
        }
        Key::Delete => {
            let after = line_at(text, line).body().get(offset..)?.chars().next();
            let end = after.map_or(point(line + 1, 0), |after| point(line, offset + after.len_utf8()));
            (selection.start..end, String::new())
        }
        Key::Next | Key::Previous | Key::Left | Key::Right | Key::Up | Key::Down => return None,
    };
    Some(Edit { range, text: new })
}
