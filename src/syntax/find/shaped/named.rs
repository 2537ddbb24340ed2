//! Tells a Samurai and its relatives by their outlines, where no header names them.

use std::collections::BTreeSet;

use model::{Footprint, NAMED_OVERLAPS};

use super::{Arrangement, fault_count, rows};
use crate::find::cells::CELLS_OF_A_SAMURAI;
use crate::find::{CellSpans, Found, text_at};
use crate::lex::NEAR;
use crate::lex::line::Kind;
use crate::lex::token::Token;
use crate::reader::window::Lines;
use crate::{Line, Problem, Span};

const SIDE: usize = 9;
/// Two grids overlap by their seventh row at the latest.
const FIRST_ROWS: usize = 7;
/// A row through two grids has at least 12 cells, and one may have been left out by a slip.
const SHORTEST_SHARED_ROW: usize = 11;
/// With fewer, a square that is being set may have empty corners and no high values by chance.
const FEWEST_CLUES: usize = 25;
const WITHOUT_GAPS: &str = "butterfly";
/// Fewer rows than this may be a damaged square.
const FEWEST_ROWS: usize = 12;
const WHICH_OVERLAP: &str =
    "add '# variant: overlapping', and the top left cell of each 9x9 as in '# grids: r1c1 r7c7'";

fn footprints() -> impl Iterator<Item = Footprint> {
    NAMED_OVERLAPS.iter().filter_map(|(name, _)| Footprint::named(name))
}

pub(in crate::find) fn unknown_overlap(span: Span) -> Problem {
    Problem::unsupported(
        span,
        format!("these look like overlapping grids, but their arrangement is not clear; {WHICH_OVERLAP}"),
    )
}

/// The cells of each of up to `most` rows from the line `at`, which have only figures, with the index of its line.
fn widths(lines: &mut dyn Lines, at: usize, most: usize) -> Vec<(usize, usize)> {
    let (mut widths, mut since_gap) = (Vec::new(), 0);
    for index in at..at + 2 * most {
        let Some(line) = lines.get(index) else { break };
        let width = if line.content().contains([',', ';', '\t']) {
            rows::cuts(line.content())[0].len()
        } else {
            line.census.cells()
        };
        match line.kind {
            Kind::Empty if since_gap == 3 => since_gap = 0,
            Kind::Divider if width < SIDE || line.census.cells() > 0 => {}
            Kind::Row | Kind::Record(_) | Kind::Divider
                if (SIDE - 1..=model::LONGEST_SIDE).contains(&width) && line.census.letters() <= 1 =>
            {
                widths.push((width, index));
                since_gap += 1;
            }
            _ => break,
        }
        if widths.len() == most {
            break;
        }
    }
    widths
}

/// Rows that change their length from one row of boxes to the next, or that are longer than any square's.
pub(in crate::find) fn in_ragged_rows(lines: &mut dyn Lines, at: usize) -> Option<Found> {
    lines.get(at).filter(|line| line.could_be_a_row() && line.census.cells() <= model::LONGEST_SIDE)?;
    let first = widths(lines, at, FIRST_ROWS);
    let &[(top, _), _, _, (middle, _), _, _, (bottom, _)] = &*first else { return None };
    let is_uniform = top == middle && top == bottom;
    let is_square = is_uniform && top <= model::MAX_SIZE && !lines.pulled()[at].content().contains(",,,");
    if is_square || top.max(middle).max(bottom) < SHORTEST_SHARED_ROW {
        return None;
    }
    let is_ragged = |footprint: &Footprint| footprint.name() != Some(WITHOUT_GAPS);
    // Rows of one length have their gaps filled. This spares a list of 6x6 puzzles every outline on every line.
    let has_width = |footprint: &Footprint| !is_uniform || footprint.sides()[1].abs_diff(top) <= NEAR;
    let possible = footprints().filter(is_ragged).filter(has_width);
    let mut readings = Vec::from_iter(possible.filter_map(|footprint| rows::find(lines, at, &footprint)));
    readings.retain(|found| {
        fault_count(found) <= NEAR && found.puzzles.iter().flatten().all(|it| it.rows.len() >= FEWEST_ROWS)
    });
    // A Gattai-8 is also the top of a Sumo.
    let row_count =
        |found: &Found| found.puzzles.iter().flatten().map(|cells| cells.rows.len()).sum::<usize>();
    let merit = |found: &Found| row_count(found).saturating_sub(3 * fault_count(found));
    let best = readings.iter().map(merit).max();
    readings.retain(|found| Some(merit(found)) == best);
    match readings.pop() {
        Some(found)
            if readings.is_empty()
                && (!is_uniform
                    || found.puzzles.iter().flatten().all(|it| {
                        LowClues::of(it, lines.pulled()).is_some_and(|clues| clues.repeat_in_several_rows())
                    })) =>
        {
            return Some(guessed(found));
        }
        _ if is_uniform => return None,
        _ => {}
    }
    let all = widths(lines, at, model::LONGEST_SIDE);
    let is_banded =
        all.chunks(3).all(|band| band.len() == 3 && band.iter().all(|it| it.0 == band[0].0 && it.0 % 3 == 0));
    let end = all.last().filter(|_| is_banded && all.len() >= FEWEST_ROWS)?.1 + 1;
    Some(Found::one(at..end, Err(unknown_overlap(lines.pulled()[at].span()))))
}

/// The clues of a large grid that has no value above 9. As one square, it could not have a single solution.
struct LowClues {
    count: usize,
    /// How many rows have a digit twice, and how many columns.
    repeats: [usize; 2],
}

impl LowClues {
    /// `None` if it has higher values, or too few digits for a 9x9 to have one solution.
    fn of(cells: &CellSpans, lines: &[Line]) -> Option<Self> {
        let mut clues = Vec::new();
        for (row, own) in cells.rows.iter().enumerate() {
            for (column, &span) in own.cells.iter().enumerate() {
                let token = Token::new(text_at(lines, span));
                if !super::is_filler(&token.core) && token.braced().is_none() {
                    clues.push(([row, column], token.number().filter(|&number| number <= SIDE)?));
                }
            }
        }
        let repeats = [0, 1].map(|axis| {
            let mut seen = BTreeSet::new();
            let again = clues.iter().filter(|&&(place, digit)| !seen.insert((place[axis], digit)));
            BTreeSet::from_iter(again.map(|(place, _)| place[axis])).len()
        });
        let digits = BTreeSet::from_iter(clues.iter().map(|&(_, digit)| digit));
        (digits.len() >= SIDE - 1).then_some(Self { count: clues.len(), repeats })
    }

    /// Whether no slip in a square would explain them.
    fn repeat_in_several_rows(&self) -> bool {
        self.repeats[0] > 1
    }
}

/// A large square may be overlapping grids with their gaps filled. Any other is given back as it is.
pub(in crate::find) fn in_padded_square(cells: CellSpans, lines: &[Line]) -> Result<CellSpans, Problem> {
    let is_large = cells.size > SIDE && cells.size.is_multiple_of(3) && cells.rows.len() >= cells.size;
    let clues = (is_large && cells.arrangement.is_none()).then(|| LowClues::of(&cells, lines)).flatten();
    let Some(clues) = clues.filter(|it| it.repeat_in_several_rows() || it.count >= FEWEST_CLUES) else {
        return Ok(cells);
    };
    let run = Vec::from_iter(cells.spans());
    let squares = footprints()
        .filter(|footprint| footprint.sides() == [cells.size; 2] && run.len() == cells.size.pow(2))
        .filter(|footprint| footprint.name() != Some(WITHOUT_GAPS) || clues.repeats != [0; 2]);
    let mut fitting =
        Vec::from_iter(squares.filter_map(|footprint| Arrangement::of_run(&footprint, &run, lines)));
    let Some(arrangement) = fitting.pop().filter(|_| fitting.is_empty()) else {
        return if clues.repeat_in_several_rows() {
            Err(unknown_overlap(cells.rows[0].span))
        } else {
            Ok(cells)
        };
    };
    // A Butterfly has no gaps, so nothing but its solution tells it from a mistyped 12x12, or from other overlaps.
    let suspicion = (arrangement.spans.len() == run.len()).then(|| {
        format!("this grid repeats digits in its rows or columns, and has no single solution as a Butterfly; if it is one, add '# variant: butterfly'. For other overlapping grids, {WHICH_OVERLAP}")
    });
    Ok(CellSpans { suspicion, ..arrangement.guessed().given_to(cells) })
}

/// A Samurai on the line `at`: its cells in reading order, or its five grids one after another.
pub(in crate::find) fn on_one_line(line: &Line, at: usize) -> Option<Found> {
    matches!(&line.kind, Kind::Record(record) if CELLS_OF_A_SAMURAI.contains(&record.cell_count))
        .then_some(())?;
    Some(guessed(rows::on_one_line(line, at, &Footprint::named("samurai")?)?))
}

fn guessed(mut found: Found) -> Found {
    found
        .puzzles
        .iter_mut()
        .flatten()
        .flat_map(|cells| &mut cells.arrangement)
        .for_each(|it| it.is_guess = true);
    found
}
