//! Tells damaged grids from lists and tables that only look like them. Such a list gets one message as a whole.

use std::ops::Range;

use model::Shape;

use super::cells::{Marks, Row, text_at};
use super::finders::next_grids;
use super::maps::{Map, ONLY_A_MAP};
use super::refusals::{COORDINATES, LIST, MAP, WRAPPED_CELLS, cause_of_no_puzzle, rules_beside};
use super::{CellSpans, Found, Game};
use crate::lex::chars::is_quote;
use crate::lex::line::Kind;
use crate::lex::signs::key_in;
use crate::lex::token::Token;
use crate::reader::window::Lines;
use crate::values::headers::Headers;
use crate::{Line, Problem};

/// A longer list gets a message for each part of this many lines.
const LONGEST_LIST: usize = 4096;
const FEWEST_ROWS: usize = 3;
/// From a map to its grid, in lines.
const WIDEST_GAP: usize = 4;
const NO_GRID: &str = "these lines make no grid; a list of cages or of coordinates is not read, so write the puzzle as a grid, with its rules as headers";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Appearance {
    Grids,
    /// A grid that lacks rows or cells, or a refusal.
    Damaged,
    /// Most rows have a value twice. Below a grid, that is a table of its clues.
    Repetitive,
    Solutions,
    /// With what it seems to be.
    List(&'static str),
}

pub(super) fn appearance(lines: &mut dyn Lines, found: &Found, headers: &Headers) -> Appearance {
    let has_cell_tags = lines.pulled()[found.lines.clone()].iter().any(|line| line.text.contains("<td"));
    let is_whole = |cells: &CellSpans| {
        cells.spans().count() == cells.size * cells.size
            || matches!(cells.game.as_deref(), Some(Game::Packed(_)))
    };
    match &*found.puzzles {
        [] => Appearance::Solutions,
        [Err(problem)] if has_cell_tags || problem.message == COORDINATES => Appearance::List(LIST),
        [Err(problem)] if problem.message == ONLY_A_MAP => Appearance::List(MAP),
        [Err(_)] => Appearance::Damaged,
        [Ok(cells)] if is_whole(cells) && is_plainly_a_grid(cells, lines.pulled()) => Appearance::Grids,
        [Ok(cells)] if Map::of_cells(cells, lines.pulled()).is_some() && cells.regions.is_empty() => {
            Appearance::List(MAP)
        }
        [Ok(cells)]
            if (has_cell_tags && !is_whole(cells)) || is_list(lines, cells, found.lines.end, headers) =>
        {
            Appearance::List(LIST)
        }
        [Ok(cells)] if is_full_of_repeats(cells, lines.pulled()) => Appearance::Repetitive,
        [Ok(cells)] if !is_whole(cells) => Appearance::Damaged,
        _ => Appearance::Grids,
    }
}

/// A quick look, which most grids pass: each cell is one character, and no row has a value twice.
fn is_plainly_a_grid(cells: &CellSpans, lines: &[Line]) -> bool {
    let is_plain = |row: &Row| {
        let mut seen = 0_u128;
        row.cells.iter().all(|&span| match *text_at(lines, span).as_bytes() {
            [b'.' | b'0'] => true,
            [value] if value.is_ascii_digit() || (cells.size > 9 && value.is_ascii_uppercase()) => {
                let is_new = seen >> value & 1 == 0;
                seen |= 1 << value;
                is_new
            }
            _ => false,
        })
    };
    Shape::of_size(cells.size).is_ok()
        && cells.rows.iter().all(|row| row.cells.len() == cells.size && is_plain(row))
}

fn values<'a>(row: &Row, lines: &'a [Line]) -> Vec<Token<'a>> {
    let tokens = row.cells.iter().map(|&span| Token::new(text_at(lines, span)));
    tokens.filter(|token| !token.is_blank() && token.braced().is_none()).collect()
}

fn has_repeat(values: &[Token]) -> bool {
    (1..values.len()).any(|at| values[..at].iter().any(|other| other.core == values[at].core))
}

/// A pattern of clues has one value only, and does not count.
fn is_full_of_repeats(cells: &CellSpans, lines: &[Line]) -> bool {
    let rows: Vec<_> = cells.rows.iter().map(|row| values(row, lines)).collect();
    let all = || rows.iter().flatten().map(|token| &token.core);
    cells.marks == Marks::Braced
        && rows.iter().filter(|row| has_repeat(row)).count() >= 2 * FEWEST_ROWS.max(rows.len() / 3)
        && all().zip(all().skip(1)).any(|(a, b)| a != b)
}

/// Whether most rows are wrong, in a way that no slips would explain. `end` is the index of the line after them.
fn is_list(lines: &mut dyn Lines, cells: &CellSpans, end: usize, headers: &Headers) -> bool {
    let (size, rows, text) = (cells.size, &cells.rows, lines.pulled());
    if rows.len() < FEWEST_ROWS || cells.marks != Marks::Braced || headers.size().is_some() {
        return false;
    }
    let (mut misfits, mut faulty) = (0, 0);
    for row in rows {
        let values = values(row, text);
        let is_misfit = row.cells.len() != size || values.iter().any(|token| !token.suits(size));
        (misfits, faulty) =
            (misfits + usize::from(is_misfit), faulty + usize::from(is_misfit || has_repeat(&values)));
    }
    let has_key = |column: usize| {
        let mut texts = rows.iter().map(|row| row.cells.get(column).map(|&span| text_at(text, span)));
        let first = texts.next().flatten().filter(|it| {
            it.starts_with(|c: char| c.is_alphabetic() || is_quote(c))
                && it.contains(char::is_alphabetic)
                && !Token::new(it).is_blank()
        });
        first.is_some() && texts.all(|other| other == first)
    };
    let is_no_size =
        Shape::of_size(size).is_err() && !headers.allows_any_size && rows.len().abs_diff(size) > 1;
    let is_on_one_line = rows[0].span.line == rows[rows.len() - 1].span.line;
    let is_wrong = misfits * 3 > rows.len() * 2 && rows.iter().any(|row| row.cells.len() != size);
    let is_numbers = |line: &Line| matches!(line.kind, Kind::Row | Kind::Record(_));
    let runs_on = |lines: &mut dyn Lines| {
        lines.get(end).is_some_and(is_numbers) && is_numbers(&lines.pulled()[end - 1])
    };
    !is_on_one_line
        && (is_wrong
            || (0..size).any(has_key)
            || (faulty * 2 >= rows.len()
                && (is_no_size
                    || rows.len() != size && misfits * 2 >= rows.len()
                    || faulty > 2 && runs_on(lines))))
}

/// The grid that follows the map which is `first`, if that map has its regions.
pub(super) fn grid_below_map(lines: &mut dyn Lines, first: &Found, headers: &Headers) -> Option<Found> {
    let Range { start, end } = first.lines;
    let is_free = |lines: &mut dyn Lines, at| lines.get(at).is_some_and(|line| !line.is_binding_header());
    let gap = (end..end + WIDEST_GAP).take_while(|&at| is_free(lines, at)).count();
    let mut next = (end..end + gap).find_map(|at| next_grids(lines, end, at))?;
    let is_a_grid = appearance(lines, &next, headers) == Appearance::Grids;
    let [Ok(cells)] = &mut *next.puzzles else { return None };
    let (map, _) =
        Map::at(lines, start, cells.size).filter(|(map, _)| is_a_grid && map.has_regions_of(cells.size))?;
    // A label such as `Regions:` goes with it.
    let start = start
        - usize::from(
            lines.pulled()[..start].last().is_some_and(|line| !line.is_header() && key_in(line).is_some()),
        );
    map.add_to(cells, &lines.pulled()[start..next.lines.start]);
    Some(Found { lines: start..next.lines.end, ..next })
}

/// One refusal for a list that begins with `first`. It takes in a grid that follows it, whose rules it may be.
pub(super) fn whole_list(lines: &mut dyn Lines, first: &Found, what: &str, headers: &Headers) -> Found {
    let (start, span) = (first.lines.start, lines.pulled()[first.lines.start].span());
    let (mut end, mut at, mut words) = (first.lines.end, first.lines.end, 0);
    while let Some(line) =
        lines.get(at).filter(|line| at < start + LONGEST_LIST && !line.is_header() && words <= 1)
    {
        let (is_numbers, is_words) =
            (line.census.digits + line.census.zeros > 0 && !line.is_comment(), line.kind == Kind::Prose);
        let next = next_grids(lines, end, at);
        let (appearance, after) = next.map_or((None, at + 1), |next| {
            (Some(appearance(lines, &next, headers)), next.lines.end.max(at + 1))
        });
        let above = &lines.pulled()[at - 1];
        let is_apart = above.kind != Kind::Row && (at > end || above.census.digits == 0);
        match appearance {
            Some(Appearance::Grids) if is_apart => {
                return Found::one(start..after, Err(rules_beside(span, what)));
            }
            None if !is_numbers => words += usize::from(is_words && !lines.pulled()[at].text.contains('<')),
            _ => (end, words) = (after, 0),
        }
        at = after;
    }
    let own = &lines.pulled()[start..end];
    let problem = if own.iter().any(|line| line.text.contains("<td")) {
        Problem::syntax(span, WRAPPED_CELLS)
    } else if what == MAP {
        Problem::unsupported(span, ONLY_A_MAP)
    } else {
        let cause =
            cause_of_no_puzzle(own).filter(|it| it.message == COORDINATES || it.message == WRAPPED_CELLS);
        cause.unwrap_or_else(|| Problem::unsupported(span, NO_GRID))
    };
    Found::one(start..end, Err(problem))
}
