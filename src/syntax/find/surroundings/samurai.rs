//! Tells a Samurai that is written as five separate grids from a list of puzzles.

use crate::find::cells::overlapping_grids;
use crate::find::finders::next_grids;
use crate::find::{CellSpans, Found, places, text_at};
use crate::lex::token::Token;
use crate::reader::window::Lines;
use crate::{Line, Problem};

/// Grids that are not related hardly ever agree in so many clues of their corner boxes.
const FEWEST_SHARED_CLUES: usize = 3;
/// Between two of the five grids, in lines.
const WIDEST_GAP: usize = 6;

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
pub(super) fn in_five_grids(lines: &mut dyn Lines, first: &Found) -> Option<Found> {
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
