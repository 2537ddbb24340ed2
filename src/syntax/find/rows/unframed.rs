//! Packed rows whose blanks are spaces, with no bars to fix the columns.

use model::Shape;

use crate::find::cells::{CellSpans, Form, Found, Row};
use crate::reader::window::Lines;
use crate::{Line, Span};

const WIDEST: usize = 9;

fn text_of(line: &Line) -> &str {
    &line.body()[line.start()..]
}

fn is_row(line: &Line) -> bool {
    !line.is_wall()
        && text_of(line).len() <= WIDEST
        && text_of(line).bytes().all(|byte| matches!(byte, b' ' | b'1'..=b'9'))
}

/// Editors strip the spaces at the end of a line, so a row may be short, or even empty between others.
pub(in crate::find) fn with_spaces_for_blanks(lines: &mut dyn Lines, at: usize) -> Option<Found> {
    lines.get(at).filter(|line| is_row(line))?;
    let end = (at..at + WIDEST).find(|&index| !lines.get(index).is_some_and(is_row)).unwrap_or(at + WIDEST);
    let lines = lines.pulled();
    let paragraph = lines[at..end].iter().take_while(|line| !text_of(line).is_empty());
    let widest = |rows: &mut dyn Iterator<Item = &Line>| rows.map(|line| text_of(line).len()).max();
    let sizes = [widest(&mut paragraph.clone())?, widest(&mut lines[at..end].iter())?, WIDEST];
    sizes.into_iter().filter(|&size| Shape::of_size(size).is_ok()).find_map(|size| {
        let is_blank_row = |line: &&Line| line.is_empty() && text_of(line).len() == size;
        let start = at - lines[..at].iter().rev().take(size - 1).take_while(is_blank_row).count();
        let own = lines[..end].get(start..start + size).filter(|own| are_rows(own, size))?;
        let row = |line: &Line| {
            let offset = |column: usize| (line.start() + column).min(line.body().len());
            let cells =
                (0..size).map(|column| Span::new(line.number, offset(column)..offset(column + 1))).collect();
            Row { cells, span: Span::new(line.number, line.start()..line.body().len()), stray: None }
        };
        let form = Form::Columns((0..size).map(|column| column..column + 1).collect());
        Some(Found::one(start..start + size, Ok(CellSpans::new(size, own.iter().map(row).collect(), form))))
    })
}

fn are_rows(lines: &[Line], size: usize) -> bool {
    let texts = || lines.iter().map(text_of);
    let has_value_at =
        |parity: usize| texts().any(|text| text.bytes().skip(parity).step_by(2).any(|byte| byte != b' '));
    let spaced = texts().filter(|text| text.trim_end().contains(' ')).count();
    let are_whole = texts().all(|text| text.len() == size);
    // Words of one length are spaced cells or groups of cells, and a space in one row of many is a slip.
    let gaps = |text: &str| text.match_indices(' ').map(|(at, _)| at).collect::<Vec<_>>();
    let is_regular = texts().filter(|text| gaps(text) == gaps(text_of(&lines[0]))).count() == size;
    texts().all(|text| text.len() <= size && text.bytes().all(|byte| byte <= b'0' + size as u8))
        && texts().any(|text| text.len() + 1 >= size)
        && !text_of(&lines[size - 1]).is_empty()
        && (spaced * 3 >= size + 2 || are_whole)
        && has_value_at(0)
        && has_value_at(1)
        && !is_regular
}
