//! Tells a Samurai and other overlapping grids, which are not supported, from the grids that they would pass for.

use super::cells::{overlapping_grids, text_at};
use super::{CellSpans, Found, places};

use crate::syntax::lex::line::Kind;
use crate::syntax::lex::token::Token;
use crate::syntax::window::Lines;
use crate::syntax::{Line, Problem, Span};

const MOST_ROWS: usize = 60;
/// Grids that are not related hardly ever agree in so many clues of their corner boxes.
const FEWEST_SHARED_CLUES: usize = 3;
/// Between two of the five grids, in lines.
const WIDEST_GAP: usize = 6;

/// Rows that leave out the gaps between grids, and so change their length from one row of boxes to the next.
pub(super) fn in_ragged_rows(lines: &mut dyn Lines, at: usize) -> Option<Found> {
    let (mut widths, mut end, mut since_gap) = (Vec::new(), at, 0);
    for index in at..at + 2 * MOST_ROWS {
        let Some(line) = lines.get(index) else { break };
        let width = line.census.cells();
        match line.kind {
            Kind::Empty if since_gap == 3 => since_gap = 0,
            Kind::Divider => {}
            Kind::Row | Kind::Record(_)
                if width % 3 == 0 && (9..=MOST_ROWS).contains(&width) && line.census.letters() == 0 =>
            {
                widths.push(width);
                (end, since_gap) = (index + 1, since_gap + 1);
            }
            _ => break,
        }
        // Two grids overlap by their seventh row at the latest.
        if widths.len() == 7 && widths[0] == widths[6] && widths[0] == widths[3] {
            return None;
        }
    }
    let is_banded = widths.chunks(3).all(|band| band == [band[0]; 3]);
    (is_banded && widths.len() >= 12)
        .then(|| Found::one(at..end, Err(overlapping_grids(lines.pulled()[at].span()))))
}

/// A large grid whose values are 1 to 9, and repeat in several of its rows.
pub(super) fn is_padded(cells: &CellSpans, lines: &[Line]) -> bool {
    let digits = |cells: &[Span]| {
        let tokens = cells.iter().map(|&span| Token::new(text_at(lines, span))).filter(|it| !it.is_blank());
        tokens.map(|token| token.number().filter(|&number| number <= 9)).collect::<Option<Vec<_>>>()
    };
    let has_repeat = |row: &&Vec<usize>| (1..row.len()).any(|at| row[..at].contains(&row[at]));
    let rows = || cells.rows.iter().map(|row| digits(&row.cells)).collect::<Option<Vec<_>>>();
    cells.size > 9
        && cells.size.is_multiple_of(3)
        && cells.rows.len() >= cells.size
        && rows().is_some_and(|rows| {
            rows.iter().filter(has_repeat).count() > 1
                && (1..=9).all(|digit| rows.iter().any(|row| row.contains(&digit)))
        })
}

type Clues = Vec<Option<usize>>;

fn clues_of(puzzle: &Result<CellSpans, Problem>, lines: &[Line]) -> Option<Clues> {
    let spans = puzzle.as_ref().ok().filter(|cells| cells.size == 9)?.spans();
    let clues: Clues =
        spans.map(|span| Token::new(text_at(lines, span)).number().filter(|&it| it > 0)).collect();
    Some(clues).filter(|clues| clues.len() == 81)
}

/// Whether each corner box of one grid is the opposite corner box of another.
fn is_samurai(grids: &[Clues]) -> bool {
    const CORNERS: [usize; 4] = [0, 6, 54, 60];
    let corner =
        |grid: usize, index: usize| (0..9).map(move |at| grids[grid][CORNERS[index] + at / 3 * 9 + at % 3]);
    (0..grids.len()).any(|middle| {
        let is_shared = |index| {
            (0..grids.len()).any(|other| {
                grids[other] != grids[middle] && corner(middle, index).eq(corner(other, 3 - index))
            })
        };
        (0..4).all(is_shared)
            && (0..4).flat_map(|index| corner(middle, index)).flatten().count() >= FEWEST_SHARED_CLUES
    })
}

/// Five grids after one another at the start of a text, and any further such fives.
pub(super) fn in_five_grids(
    lines: &mut dyn Lines,
    first: &Found,
    next_grids: fn(&mut dyn Lines, usize, usize) -> Option<Found>,
) -> Option<Found> {
    lines.pulled().first().filter(|line| line.number == 0 || line.is_wall())?;
    let clues = |found: &Found, lines: &[Line]| {
        found.puzzles.iter().map(|it| clues_of(it, lines)).collect::<Option<Vec<_>>>()
    };
    let (mut grids, mut at, mut end) = (clues(first, lines.pulled())?, first.lines.end, None);
    loop {
        if grids.len() >= 5 {
            if !is_samurai(&grids[..5]) {
                break;
            }
            grids.drain(..5);
            end = Some(at);
            continue;
        }
        let next = (at..at + WIDEST_GAP).find_map(|line| next_grids(lines, at, line));
        let Some((more, after)) = next.and_then(|next| Some((clues(&next, lines.pulled())?, next.lines.end)))
        else {
            break;
        };
        grids.extend(more);
        at = after.max(at + 1);
    }
    Some(Found::one(first.lines.start..end?, Err(overlapping_grids(places(&first.puzzles[0]).next()?))))
}
