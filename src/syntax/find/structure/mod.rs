//! Finds puzzles in JSON, YAML, XML or an array literal, where brackets make the rows and line ends mean nothing.

mod gathering;
mod grids;
mod items;
mod lexemes;
mod run;
mod scan;

use self::gathering::GridCollector;
pub(super) use self::items::dashed_list;
use self::scan::{MOST_LINES, Scanner, has_brackets};
use super::cells::MOST_SHARING;
use super::solutions::without_solutions;
use super::{Found, records};
use crate::lex::line::Kind;
use crate::reader::window::Lines;
use crate::values::headers::Headers;

pub(super) fn find(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Found> {
    if !has_brackets(lines.get(at)?) {
        return dashed_list(lines, at, headers);
    }
    let found = find_from(lines, at, headers, false)?;
    let lacks_a_row =
        |found: &Found| matches!(&*found.puzzles, [Ok(cells)] if cells.rows.len() + 1 == cells.size);
    if !lacks_a_row(&found) {
        return Some(found);
    }
    // A slip at the start of a row may have made it a comment.
    let above = at.checked_sub(1).filter(|&above| lines.pulled()[above].kind == Kind::Comment);
    let starts = std::iter::once(at).chain(above);
    starts
        .filter_map(|start| find_from(lines, start, headers, true))
        .find(|found| !lacks_a_row(found))
        .or(Some(found))
}

/// The grids that begin on the line `at`, and those that share a line with them.
fn find_from(lines: &mut dyn Lines, at: usize, headers: &Headers, reads_comments: bool) -> Option<Found> {
    let number = lines.get(at)?.number;
    let index = |line: usize| at + line - number;
    let mut scanner = Scanner::new(at, reads_comments);
    let mut gathering = GridCollector::new(number);
    while !gathering.is_complete && gathering.len() <= MOST_SHARING {
        match scanner.next_value(lines) {
            Ok(Some(mut value)) => {
                gathering.add(&mut value, lines.pulled(), headers);
                scanner.put_back(if value.is_cut_short { value.runs } else { Vec::new() });
                scanner.last_line = index(gathering.last_line) + MOST_LINES;
            }
            Ok(None) => break,
            Err(problem) if problem.span.line > gathering.last_line && gathering.len() > 0 => break,
            Err(problem) => return Some(Found::one(at..scanner.line + 1, Err(problem))),
        }
    }
    let (lines, own) = (lines.pulled(), at..index(gathering.last_line) + 1);
    let mut candidates = Some(gathering.into_candidates()).filter(|found| !found.is_empty())?;
    candidates.extend(lines[own.clone()].iter().flat_map(|line| records::beside_others(line, headers)));
    Some(Found { lines: own, puzzles: without_solutions(candidates, lines) })
}
