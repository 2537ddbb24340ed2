//! Small print inside cells. Each takes the first of its places that is free, and shrinks if none is.

use std::collections::HashMap;

use super::bounds::{Bounds, HALF, moved, scaled, shifted};
use crate::rules::figure::{CELL, Figure, Sign, Spot};

/// From the middle of a cell.
const REACH: i32 = 46;
const PERCENTAGES: [i32; 5] = [100, 80, 64, 50, 36];

/// A place in a cell, across and down: from -100, against the left or the top, to 100.
pub type Alignment = [i32; 2];

pub(super) struct Note {
    /// The middles of those that it may stand in.
    pub cells: Vec<Spot>,
    /// The best first.
    pub alignments: Vec<Alignment>,
    pub figures: Vec<Figure>,
    /// For the top of the cell that it gets.
    pub sign: Option<Sign>,
}

#[derive(Clone, Copy)]
struct TextPlace {
    cell: Spot,
    bounds: Bounds,
    percent: i32,
}

impl Note {
    /// The best first. A sum says most in a cell that is in no other cage.
    fn places<'a>(&'a self, cages: &HashMap<Spot, usize>) -> impl Iterator<Item = TextPlace> + use<'a> {
        let half = Bounds::of(&self.figures).half();
        let mut choices: Vec<_> =
            self.alignments.iter().flat_map(|&way| self.cells.iter().map(move |&cell| (cell, way))).collect();
        choices.sort_by_key(|(cell, _)| cages.get(cell));
        PERCENTAGES.into_iter().flat_map(move |percent| {
            let half = half.map(|length| scaled(length, percent));
            choices.clone().into_iter().map(move |(cell, way)| {
                let offset = [0, 1].map(|axis| scaled(REACH - half[axis], way[axis]));
                TextPlace { cell, bounds: Bounds::around(shifted(cell, offset), half), percent }
            })
        })
    }

    /// Rules that say the same of a cell share one note.
    fn identity(&self) -> (&[Spot], &[Alignment], Vec<Figure>) {
        let looks = self.figures.iter().map(|figure| Figure { rule: None, ..figure.clone() });
        (&self.cells, &self.alignments, looks.collect())
    }
}

/// What is taken in each cell.
#[derive(Default)]
struct Taken(HashMap<Spot, Vec<Bounds>>);

impl Taken {
    fn block(&mut self, bounds: Bounds) {
        let [columns, rows] =
            [0, 1].map(|axis| bounds.low[axis].div_euclid(CELL)..=bounds.high[axis].div_euclid(CELL));
        for cell in columns.flat_map(|column| rows.clone().map(move |row| [column, row])) {
            self.0.entry(cell.map(|index| index * CELL + HALF)).or_default().push(bounds);
        }
    }

    fn take(&mut self, place: &TextPlace) -> bool {
        let others = self.0.entry(place.cell).or_default();
        let is_free = !others.iter().any(|other| other.overlaps(place.bounds));
        if is_free {
            others.push(place.bounds);
        }
        is_free
    }
}

/// `cages` has how many each cell is in.
pub(super) fn placed(
    notes: &[Note],
    obstacles: impl Iterator<Item = Bounds>,
    cages: &HashMap<Spot, usize>,
) -> (Vec<Figure>, Vec<Sign>) {
    let (mut taken, mut places) = (Taken::default(), HashMap::new());
    obstacles.for_each(|bounds| taken.block(bounds));
    let mut fewest_choices_first = Vec::from_iter(notes);
    fewest_choices_first.sort_by_key(|note| note.cells.len());
    // No note gives up its best place to one that has already had to move.
    for tries in [1, usize::MAX] {
        for note in &fewest_choices_first {
            let place = places.entry(note.identity()).or_insert(None);
            *place = place.or_else(|| note.places(cages).take(tries).find(|place| taken.take(place)));
        }
    }
    let (mut figures, mut signs) = (Vec::new(), Vec::new());
    for note in notes {
        let place = places[&note.identity()].or_else(|| note.places(cages).last());
        let Some(TextPlace { cell, bounds, percent }) = place else { continue };
        let centre = Bounds::of(&note.figures).centre();
        figures.extend(note.figures.iter().map(|figure| moved(figure, centre, bounds.centre(), percent)));
        signs.extend(note.sign.clone().map(|sign| Sign { at: shifted(cell, [-HALF / 2, -HALF]), ..sign }));
    }
    (figures, signs)
}
