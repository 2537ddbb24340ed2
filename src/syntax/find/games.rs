//! Games in progress, as apps save them.

use super::rows::Block;
use super::{Content, Found};
use crate::syntax::headers::Headers;
use crate::syntax::lex::line::Kind;
use crate::syntax::window::Lines;

/// A saved game has its givens first, and then a `[State]` section with the entries too.
pub(super) fn block_with_state(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Found> {
    let block = Block::find(lines, at, headers)?;
    let (mut range, cells) = (block.lines(lines.pulled()), block.cells(lines.pulled()));
    let section_name = |lines: &mut dyn Lines, end: usize| {
        let at = end + usize::from(lines.get(end)?.is_empty());
        let name = lines.get(at)?.body().trim().strip_prefix('[')?.strip_suffix(']')?.to_ascii_lowercase();
        name.bytes().all(|byte| byte.is_ascii_alphabetic()).then_some((name, at + 1))
    };
    let state = section_name(lines, range.end).filter(|(name, _)| name == "state");
    let Some(state) = state.and_then(|(_, first_row)| Block::find(lines, first_row, headers)) else {
        return Some(Found::new(range, Ok(cells)));
    };
    range.end = state.lines(lines.pulled()).end;
    // The game's other sections, such as its colours, are tables too.
    while let Some((_, first_row)) = section_name(lines, range.end).filter(|(name, _)| name != "puzzle") {
        let is_table =
            |&index: &usize| lines.get(index).is_some_and(|line| matches!(line.kind, Kind::Row | Kind::Rule));
        range.end = first_row + (first_row..first_row + cells.size).take_while(is_table).count();
    }
    let content = Content::Puzzle { cells: state.cells(lines.pulled()), givens: Some(cells) };
    Some(Found { lines: range, content })
}
