//! Overlapping grids that are written one after another, so that the cells which they share come twice.

use model::Footprint;

use super::Arrangement;
use crate::find::cells::{MOST_SHARING, Row};
use crate::find::finders::next_grids;
use crate::find::{CellSpans, Form, Found, Marks, text_at};
use crate::lex::token::Token;
use crate::reader::window::Lines;
use crate::{Line, Problem, Span};

/// Grids that are not related hardly ever agree in so many clues of their corner boxes.
const FEWEST_SHARED_CLUES: usize = 3;
/// For each place where they differ, they have to agree in so many more.
const CLUES_FOR_A_SLIP: usize = 4;
/// Between two of the grids, in lines.
const WIDEST_GAP: usize = 6;
/// More grids than this have to come in reading order.
const MOST_REORDERED: usize = 5;

/// How the grids compare in the cells that they share.
#[derive(Clone, Copy, Default)]
pub(super) struct Agreement {
    clues: usize,
    differences: usize,
}

fn orders(count: usize) -> Vec<Vec<usize>> {
    let longer = |order: &Vec<usize>| {
        let free = (0..count).filter(|next| !order.contains(next));
        Vec::from_iter(free.map(|next| [&order[..], &[next]].concat()))
    };
    if count > MOST_REORDERED {
        return vec![(0..count).collect()];
    }
    (0..count).fold(vec![Vec::new()], |all, _| all.iter().flat_map(longer).collect())
}

/// Each grid has all its cells. They are taken in the order in which they agree best, and else in reading order.
pub(super) fn joined(footprint: &Footprint, grids: &[Vec<Span>], lines: &[Line]) -> (Arrangement, Agreement) {
    let places = footprint.places().unwrap_or_default();
    // For each cell: the place of a grid in the footprint, and that of the cell in the grid.
    let mut homes = vec![Vec::new(); places.len()];
    for (slot, subgrid) in footprint.subgrids().into_iter().enumerate() {
        let cells = subgrid.places().filter_map(|place| places.binary_search(&place).ok());
        cells.enumerate().for_each(|(index, cell)| homes[cell].push((slot, index)));
    }
    let clue = |span: &Span| {
        Some(Token::new(text_at(lines, *span)))
            .filter(|it| !it.is_blank() && it.braced().is_none())
            .map(|it| it.core)
    };
    let clues = Vec::from_iter(grids.iter().map(|grid| Vec::from_iter(grid.iter().map(clue))));
    let shared = Vec::from_iter(homes.iter().flat_map(|own| own.windows(2)));
    let agreement = |order: &[usize]| {
        let mut agreement = Agreement::default();
        for pair in &shared {
            let [a, b] = [pair[0], pair[1]].map(|(slot, index)| &clues[order[slot]][index]);
            agreement.clues += usize::from(a == b && a.is_some());
            agreement.differences += usize::from(a != b);
        }
        agreement
    };
    let order =
        orders(grids.len()).into_iter().min_by_key(|order| agreement(order).differences).unwrap_or_default();
    let mut arrangement = Arrangement::of(footprint, Vec::new());
    for (cell, own) in homes.iter().enumerate() {
        let mut spans = Vec::from_iter(own.iter().map(|&(slot, index)| grids[order[slot]][index]));
        spans.sort_unstable();
        arrangement.spans.push(spans.first().copied());
        arrangement.twins.extend(spans[1..].iter().map(|&span| (cell, span)));
    }
    (arrangement, agreement(&order))
}

/// Some square grids as they are read, with the index of the line after the last.
struct Grids {
    side: usize,
    rows: Vec<Vec<Row>>,
    decorations: Vec<Span>,
    form: Form,
    marks: Marks,
    end: usize,
}

impl Grids {
    fn new(side: usize) -> Self {
        Self {
            side,
            rows: Vec::new(),
            decorations: Vec::new(),
            form: Form::Rows,
            marks: Marks::Braced,
            end: 0,
        }
    }

    fn add(&mut self, found: &Found) -> Option<()> {
        for puzzle in &found.puzzles {
            let cells = puzzle
                .as_ref()
                .ok()
                .filter(|it| it.size == self.side && it.arrangement.is_none() && it.game.is_none())?;
            (cells.rows.len() == self.side && !matches!(cells.form, Form::Columns(_))).then_some(())?;
            self.rows.push(cells.rows.clone());
            self.decorations.extend(&cells.decorations);
            self.marks = if cells.marks == Marks::Braced { self.marks } else { cells.marks };
            self.form = cells.form.clone();
        }
        self.end = found.lines.end.max(self.end + 1);
        Some(())
    }

    fn read_up_to(&mut self, count: usize, lines: &mut dyn Lines) -> Option<()> {
        while self.rows.len() < count {
            let next =
                (self.end..self.end + WIDEST_GAP).find_map(|line| next_grids(lines, self.end, line))?;
            let has_header = lines.pulled()[self.end..next.lines.start].iter().any(Line::is_binding_header);
            self.add(&next).filter(|()| !has_header)?;
        }
        Some(())
    }

    /// Takes as many as the footprint has.
    fn take(&mut self, footprint: &Footprint, lines: &[Line]) -> Result<(CellSpans, Agreement), Problem> {
        let grids = Vec::from_iter(self.rows.drain(..footprint.subgrids().len()));
        let mut numbered = grids.iter().flat_map(|rows| (1..).zip(rows));
        if let Some((number, row)) = numbered.find(|(_, row)| row.cells.len() != self.side) {
            let cells = model::phrases::counted(row.cells.len(), "cell");
            return Err(Problem::syntax(
                row.span,
                format!("row {number} has {cells}; it needs {}", self.side),
            ));
        }
        let spans =
            Vec::from_iter(grids.iter().map(|rows| rows.iter().flat_map(|row| row.cells.clone()).collect()));
        let (arrangement, agreement) = joined(footprint, &spans, lines);
        let cells = CellSpans {
            decorations: std::mem::take(&mut self.decorations),
            marks: self.marks,
            ..CellSpans::new(0, grids.concat(), self.form.clone())
        };
        Ok((arrangement.given_to(cells), agreement))
    }
}

/// The grids that a header announces, of which the `first` has been found.
pub(super) fn find(lines: &mut dyn Lines, first: &Found, footprint: &Footprint) -> Option<Found> {
    let Footprint::Overlapping { side, corners } = footprint else { return None };
    let mut grids = Grids::new(*side);
    grids.add(first)?;
    grids.read_up_to(corners.len(), lines).filter(|()| grids.rows.len() == corners.len())?;
    let cells = grids.take(footprint, lines.pulled()).map(|(cells, _)| cells);
    Some(Found::one(first.lines.start..grids.end, cells))
}

/// A Samurai without a header: five grids at the start of a text that share their corner boxes, and any further such
/// fives.
pub(in crate::find) fn in_five_grids(lines: &mut dyn Lines, first: &Found) -> Option<Found> {
    lines.pulled().first().filter(|line| line.number == 0 || line.is_wall())?;
    let (footprint, mut grids) = (Footprint::named("samurai")?, Grids::new(9));
    let (count, mut puzzles, mut end) = (footprint.subgrids().len(), Vec::new(), None);
    grids.add(first)?;
    while puzzles.len() < MOST_SHARING / count && grids.read_up_to(count, lines).is_some() {
        let text = |rows: &Vec<Row>| {
            String::from_iter(rows.iter().flat_map(|row| &row.cells).map(|&it| text_at(lines.pulled(), it)))
        };
        let texts = Vec::from_iter(grids.rows[..count].iter().map(text));
        let Ok((mut cells, agreement)) = grids.take(&footprint, lines.pulled()) else { break };
        let has_copies = (1..count).any(|index| texts[..index].contains(&texts[index]));
        if has_copies || agreement.clues < FEWEST_SHARED_CLUES + CLUES_FOR_A_SLIP * agreement.differences {
            break;
        }
        cells.arrangement.iter_mut().for_each(|arrangement| arrangement.is_guess = true);
        puzzles.push(Ok(cells));
        // Grids that share their lines with these must not be lost.
        end = grids.rows.is_empty().then_some((grids.end, puzzles.len())).or(end);
    }
    let (end, count) = end?;
    puzzles.truncate(count);
    Some(Found { lines: first.lines.start..end, puzzles })
}
