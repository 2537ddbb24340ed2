//! The drawing of one puzzle, in [hundredths of a cell](Spot).

use model::rules::{Artwork, Bounds, CELL, Figure, Rules, Sign, Spot};
use model::{GridShape, Place, Symbols};
use serde::Serialize;
use syntax::{Fog, Presentation, Puzzle, Sheet};

use crate::fog;
use crate::pencil_marks::MarkLayout;
use crate::signs::signs_of;

/// Font sizes.
const GIVEN_SIZE: i32 = 60;
const ENTRY_SIZE: i32 = 56;
const WIDEST_MARGIN: i32 = 10 * CELL;

/// A puzzle to paint: first the figures, the borders, the raised figures, the pen, and then the labels. Lengths are in hundredths of a cell.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Drawing {
    /// The number of cells along its longer side.
    pub size: usize,
    /// The rows and the columns of the rectangle around its cells.
    pub sides: [usize; 2],
    /// The row and the column of each cell, from 0.
    pub places: Vec<Place>,
    /// The room that figures take on each side of the grid.
    pub margin: i32,
    pub figures: Vec<Figure>,
    /// What a player has drawn.
    pub pen: Vec<Figure>,
    /// The cells whose digits a page prints as wrong.
    #[serde(skip)]
    pub conflicts: Vec<usize>,
    /// For a board that cannot paint figures. Several may be in one place.
    pub signs: Vec<Sign>,
    /// Whether it has a setter's own drawings, whose colours were chosen for white paper.
    pub needs_white_paper: bool,
    /// The rules in words: ours for those that the setter's prose leaves out, and then the prose.
    pub legend: Vec<String>,
    /// The thin ones first.
    pub borders: Vec<Border>,
    /// In the order of their cells.
    pub labels: Vec<Label>,
    /// How many rows and columns of marks a cell has room for.
    pub mark_slots: [usize; 2],
    pub mark_layout: MarkLayout,
}

/// A line between cells, from left to right or from top to bottom.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Border {
    pub from: Spot,
    pub to: Spot,
    /// Whether it parts boxes, or goes round the grid.
    pub is_thick: bool,
}

/// A value or a pencil mark.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Label {
    pub cell: usize,
    pub value: u8,
    pub text: String,
    /// Its centre.
    pub at: Spot,
    /// Of its font.
    pub size: i32,
    pub style: LabelStyle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum LabelStyle {
    Given,
    Entry,
    Mark,
    Corner,
    /// A mark of the player's that is no candidate of the hint.
    Note,
}

impl Drawing {
    /// With the puzzle's drawings and prose, and under the fog that the cells of the sheet leave.
    pub fn of(puzzle: &Puzzle, sheet: Sheet) -> Self {
        let (presentation, rules) = (puzzle.presentation(), sheet.grid.rules());
        let fog = presentation.fog.as_ref().zip(puzzle.lock.as_ref());
        let uncovered = fog.map(|(fog, givens)| fog.uncovered(sheet.grid, givens, puzzle.solution_check()));
        let is_seen = |&(cell, _): &(usize, u8)| uncovered.as_ref().is_none_or(|uncovered| uncovered[cell]);
        // A given that has come out of the fog shows as one.
        let (mut grid, mut givens) = (sheet.grid.clone(), sheet.lock.cloned());
        for (cell, value) in Fog::hidden_givens(rules).filter(|_| presentation.fog.is_some()).filter(is_seen)
        {
            if grid.cells()[cell] == 0 {
                [&mut grid].into_iter().chain(&mut givens).for_each(|grid| grid.set(cell, value));
            }
        }
        let sheet = Sheet { grid: &grid, lock: givens.as_ref(), ..sheet };
        let mut drawing = Self::presented(sheet, &puzzle.symbols, presentation, puzzle.prose());
        let mut in_sight = rules.clone();
        if let Some(uncovered) = uncovered {
            let mut artwork = Artwork { figures: drawing.figures, signs: drawing.signs };
            fog::cover(&mut artwork, &rules.geometry, &uncovered);
            let seen = rules.variant_rules.iter().filter(|rule| rules.is_in_sight(rule, &uncovered));
            in_sight = Rules::new(&rules.shape, seen.cloned().collect());
            (drawing.figures, drawing.signs) = (artwork.figures, artwork.signs);
        }
        // Among unknown rules there may be other houses, and then only the setter's words are sure.
        let needs_opening =
            !rules.shape.is_standard() && (!puzzle.has_unknown_rules() || puzzle.prose().is_empty());
        drawing.legend = Vec::from_iter(needs_opening.then(|| rules.opening()));
        drawing.legend.extend(presentation.legend(&in_sight, puzzle.prose()));
        drawing.legend.extend(puzzle.prose().iter().map(|line| line.replace(char::is_control, " ")));
        drawing
    }

    #[cfg(test)]
    pub(crate) fn new(sheet: Sheet, symbols: &Symbols) -> Self {
        let legend = Presentation::NONE.legend(sheet.grid.rules(), &[]);
        Self { legend, ..Self::presented(sheet, symbols, Presentation::NONE, &[]) }
    }

    /// Without its legend.
    fn presented(sheet: Sheet, symbols: &Symbols, presentation: &Presentation, prose: &[String]) -> Self {
        let (rules, shape) = (sheet.grid.rules(), sheet.grid.grid_shape());
        let (count, [rows, columns]) = (shape.digit_count(), shape.sides());
        let boxes = shape.box_shape().filter(|boxes| boxes.size() == count);
        let mark_slots = boxes.map_or([count.isqrt(), count.div_ceil(count.isqrt())], model::Shape::sides);
        let drawn: Vec<_> = presentation.drawn_rules(rules).collect();
        let (mut sketch, extent) =
            (presentation.artwork(rules, &drawn, prose), [columns, rows].map(|it| it as i32 * CELL));
        sketch.signs.extend(signs_of(&presentation.cosmetics, extent));
        let is_beside_grid = sketch
            .signs
            .iter()
            .flat_map(|sign| sign.at.into_iter().zip(extent))
            .any(|(at, side)| at < 0 || at > side);
        let Bounds { low, high } = Bounds::of(&Vec::from_iter(
            sketch.figures.iter().filter(|it| it.rule >= Some(drawn.len())).cloned(),
        ));
        let reach =
            [-low[0], -low[1], high[0] - extent[0], high[1] - extent[1]].into_iter().fold(0, i32::max);
        let is_crowded = sketch.figures.iter().any(|figure| figure.is_raised);
        let mark_layout = MarkLayout::new(symbols, count, mark_slots, is_crowded);
        Self {
            size: rows.max(columns),
            sides: [rows, columns],
            places: (0..shape.cell_count()).map(|cell| shape.place_of(cell)).collect(),
            figures: sketch.figures,
            signs: sketch.signs,
            margin: reach.clamp(if is_beside_grid { CELL } else { 0 }, WIDEST_MARGIN),
            needs_white_paper: !presentation.cosmetics.is_empty(),
            legend: Vec::new(),
            pen: Vec::new(),
            conflicts: Vec::new(),
            borders: borders(shape, |cell| rules.geometry.region_of(cell)),
            labels: labels(sheet, symbols, &mark_layout),
            mark_slots,
            mark_layout,
        }
    }

    /// Its width and its height, with the margin.
    pub(crate) fn extent(&self) -> [f32; 2] {
        [self.sides[1], self.sides[0]].map(|side| (side as i32 * CELL + 2 * self.margin) as f32)
    }

    /// Figures and signs first name their rules by their places in the order of painting. `places` may have another for each.
    pub fn with_rules_at(mut self, places: &[Option<usize>]) -> Self {
        let of_figures = self.figures.iter_mut().map(|figure| &mut figure.rule);
        for rule in of_figures.chain(self.signs.iter_mut().map(|sign| &mut sign.rule)) {
            *rule = rule.and_then(|painted| *places.get(painted)?);
        }
        self
    }
}

/// Each as long as its weight stays the same.
pub(crate) fn borders(shape: &GridShape, box_of: impl Fn(usize) -> Option<usize>) -> Vec<Border> {
    let mut all = Vec::new();
    for is_upright in [false, true] {
        let place = |line: usize, along: usize| if is_upright { [along, line] } else { [line, along] };
        let [lines, length] = place(shape.row_count(), shape.column_count());
        for line in 0..=lines {
            // `None` where there is no cell on either side.
            let is_thick =
                |along| match [line.wrapping_sub(1), line].map(|line| shape.cell_at(place(line, along))) {
                    [Some(a), Some(b)] => Some(box_of(a) != box_of(b)),
                    [a, b] => a.or(b).map(|_| true),
                };
            for run in Vec::from_iter(0..length).chunk_by(|&a, &b| is_thick(a) == is_thick(b)) {
                let [from, to] = [run[0], run[0] + run.len()].map(|along| corner_of(place(line, along)));
                all.extend(is_thick(run[0]).map(|is_thick| Border { from, to, is_thick }));
            }
        }
    }
    all.sort_by_key(|border| border.is_thick);
    all
}

pub(crate) fn corner_of([row, column]: Place) -> Spot {
    [column, row].map(|index| index as i32 * CELL)
}

fn labels(sheet: Sheet, symbols: &Symbols, marks: &MarkLayout) -> Vec<Label> {
    let mut all = Vec::new();
    for (cell, &value) in sheet.grid.cells().iter().enumerate() {
        let mut add = |value, [x, y]: Spot, size, style| {
            let [left, top] = corner_of(sheet.grid.grid_shape().place_of(cell));
            let at = [left + x, top + y];
            all.push(Label { cell, value, text: symbols.spell(value), at, size, style });
        };
        if value == 0 {
            for mark in sheet.marks.get(cell).into_iter().flat_map(|marks| marks.iter()) {
                add(mark, marks.places[usize::from(mark) - 1], marks.size, LabelStyle::Mark);
            }
        } else if sheet.lock.is_none_or(|givens| givens.cells()[cell] != 0) {
            add(value, [CELL / 2; 2], GIVEN_SIZE, LabelStyle::Given);
        } else {
            add(value, [CELL / 2; 2], ENTRY_SIZE, LabelStyle::Entry);
        }
    }
    all
}

#[cfg(test)]
mod tests {
    use model::{Digits, Grid};
    use proptest::prelude::*;
    use testing::{seeded, shapes};

    use super::*;

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn thick_borders_part_the_boxes_and_each_mark_has_a_slot_of_its_own(shape in shapes(25)) {
            let (grid, size, side) = (Grid::empty(shape), shape.size(), shape.size() as i32 * CELL);
            let marks = vec![Digits::up_to(size); size * size];
            let drawing = Drawing::new(Sheet { marks: &marks, ..Sheet::bare(&grid) }, &Symbols::native(model::DigitRange::from_one(size)));
            let across = (0..=size).map(|row| ([0, row as i32 * CELL], [side, row as i32 * CELL], row % shape.box_height() == 0));
            let down = (0..=size).map(|column| ([column as i32 * CELL, 0], [column as i32 * CELL, side], column % shape.box_width() == 0));
            let mut expected: Vec<_> = across.chain(down).collect();
            expected.sort_by_key(|&(_, _, is_thick)| is_thick);
            prop_assert_eq!(drawing.borders.iter().map(|border| (border.from, border.to, border.is_thick)).collect::<Vec<_>>(), expected);

            prop_assert_eq!(drawing.labels.len(), size.pow(3));
            for Label { cell, at: [x, y], size: font, .. } in &drawing.labels {
                prop_assert_eq!(y / CELL * size as i32 + x / CELL, *cell as i32);
                prop_assert!([x, y].iter().all(|&at| (font / 2..=CELL - font / 2).contains(&(at % CELL))));
            }
            let first = &drawing.labels[..size];
            let are_apart = |a: &Label, b: &Label| (0..2).any(|axis| (a.at[axis] - b.at[axis]).abs() >= a.size);
            prop_assert!(first.iter().all(|a| first.iter().all(|b| a.value == b.value || are_apart(a, b))));
        }
    }
}
