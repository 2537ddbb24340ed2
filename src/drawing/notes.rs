//! A player's corner marks, pen and colours on a drawing.

use std::collections::{BTreeMap, BTreeSet};

use model::rules::{Bounds, CELL, Color, Figure, Ink, Outline, Sign, Spot};
use model::{Digits, Symbols};
use syntax::{Notes, PenMark, ink_numbered};

use crate::puzzle::{Drawing, Label, LabelStyle};
use crate::signs::strokes_along;

const CORNER_SIZE: i32 = 25;
/// From the cell's top left, the middles of the outermost corner marks.
const CORNER_AREA: [i32; 2] = [17, 83];
const CORNER_AREA_IN_CAGES: [i32; 2] = [21, 79];
/// The font size that the marks in the middle of a cell share, when its corners are taken.
const ROOM_IN_THE_MIDDLE: i32 = 140;
const PEN_WIDTH: i32 = 8;
/// Of a colour on paper, through which the rules show.
const TINT_OPACITY: u8 = 170;

/// Evenly from the first to the last, and a single one at the first.
fn spread(count: usize, [first, last]: [i32; 2]) -> impl Iterator<Item = i32> {
    (0..count as i32).map(move |index| first + (last - first) * index / (count as i32 - 1).max(1))
}

impl Drawing {
    /// With the corner marks of its blanks, and what the pen has drawn.
    pub fn with_notes(mut self, notes: &Notes, symbols: &Symbols) -> Self {
        let filled: BTreeSet<_> =
            self.labels.iter().filter(|it| it.style != LabelStyle::Mark).map(|it| it.cell).collect();
        let marked: Vec<_> = notes.corner_marks.iter().filter(|(cell, _)| !filled.contains(cell)).collect();
        if !marked.is_empty() {
            let sums = self.ends_of_sums();
            let area =
                if self.figures.iter().any(|it| it.is_dashed) { CORNER_AREA_IN_CAGES } else { CORNER_AREA };
            for (cell, marks) in marked {
                self.move_marks_to_the_middle(cell);
                self.add_corner_marks(cell, marks, area, sums.get(&self.corner_of(cell)).copied(), symbols);
            }
            self.labels.sort_by_key(|label| label.cell);
        }
        self.add_pen(notes);
        self
    }

    fn corner_of(&self, cell: usize) -> Spot {
        crate::puzzle::corner_of(self.places[cell])
    }

    /// By the top left corner of each cell that has small print there, how far across that reaches.
    fn ends_of_sums(&self) -> BTreeMap<Spot, i32> {
        let end = |figure: &Figure| {
            let Outline::Text { at, .. } = figure.outline else { return None };
            let corner = at.map(|at| at.div_euclid(CELL) * CELL);
            let is_in_corner = (0..2).all(|axis| (1..CELL * 2 / 5).contains(&(at[axis] - corner[axis])));
            is_in_corner.then(|| (corner, Bounds::of(std::slice::from_ref(figure)).high[0] - corner[0]))
        };
        self.figures.iter().filter_map(end).collect()
    }

    fn move_marks_to_the_middle(&mut self, cell: usize) {
        let [x, y] = self.corner_of(cell).map(|at| at + CELL / 2);
        let mut marks: Vec<_> = self.labels.iter_mut().filter(|label| label.cell == cell).collect();
        let (count, characters) =
            (marks.len() as i32, marks.iter().map(|mark| mark.text.len() as i32).max().unwrap_or(1));
        let size = (ROOM_IN_THE_MIDDLE / (count * characters).max(1)).min(CORNER_SIZE);
        for (index, mark) in (0..).zip(&mut marks) {
            (mark.at, mark.size) = ([x + (2 * index + 1 - count) * size * characters * 3 / 10, y], size);
        }
    }

    /// Along the top and then the foot, so that up to four have a corner each.
    fn add_corner_marks(
        &mut self,
        cell: usize,
        marks: Digits,
        [near, far]: [i32; 2],
        end_of_sum: Option<i32>,
        symbols: &Symbols,
    ) {
        let ([x, y], count) = (self.corner_of(cell), marks.len());
        let on_top = if count <= 2 { count } else { count.div_ceil(2) };
        let first = end_of_sum.map_or(near, |end| (end + CORNER_SIZE * 2 / 3).min(CELL * 3 / 5));
        let widest = marks.iter().map(|value| symbols.spell(value).len() as i32).max().unwrap_or(1);
        let size = CORNER_SIZE.min((far - first) * 8 / 5 / (widest * (on_top as i32 - 1)).max(1));
        let top = spread(on_top, [first, far]).map(|across| [x + across, y + near + 2]);
        let foot = spread(count - on_top, [near, far]).map(|across| [x + across, y + far - 1]);
        for (value, at) in marks.iter().zip(top.chain(foot)) {
            self.labels.push(Label {
                cell,
                value,
                text: symbols.spell(value),
                at,
                size,
                style: LabelStyle::Corner,
            });
        }
    }

    fn add_pen(&mut self, notes: &Notes) {
        for color in BTreeSet::from_iter(notes.pen.values()) {
            let ink = ink_numbered(*color).unwrap_or(Ink::Grey);
            let stroked = |outline| Figure::stroked(outline, ink, PEN_WIDTH).raised();
            let sign = |at, text: &str| Sign { at, text: text.to_owned(), ink, rule: None };
            for points in notes.pen_lines(*color) {
                self.signs
                    .extend(strokes_along(&points, false).into_iter().map(|(at, text)| sign(at, &text)));
                self.pen.push(stroked(Outline::Line { points }));
            }
            for (mark, _) in notes.pen.iter().filter(|&(_, own)| own == color) {
                let (PenMark::Circle(at @ [x, y]) | PenMark::Cross(at @ [x, y])) = *mark else { continue };
                let is_in_cell = at.iter().all(|at| at % CELL != 0);
                let reach = if is_in_cell { 30 } else { 10 };
                if let PenMark::Circle(_) = mark {
                    self.pen.push(stroked(Outline::Circle { at, radius: reach + 6 }));
                    self.signs.push(sign(at, if is_in_cell { "()" } else { "○" }));
                } else {
                    let arm =
                        |down| Outline::Line { points: vec![[x - reach, y - down], [x + reach, y + down]] };
                    self.pen.extend([reach, -reach].map(arm).map(stroked));
                    self.signs.push(sign(at, if is_in_cell { "><" } else { "×" }));
                }
            }
        }
    }

    /// For a page. A board tints its cells itself.
    pub fn with_colors(mut self, notes: &Notes) -> Self {
        for (cell, _) in notes.colors.iter() {
            let (centre, inks) = (self.corner_of(cell).map(|at| at + CELL / 2), notes.inks_of(cell));
            let share = 360 / inks.len() as i32;
            for (index, ink) in (0..).zip(inks) {
                let [red, green, blue] = ink.on_paper();
                let wedge = Figure::filled(wedge(centre, index * share, (index + 1) * share), ink);
                self.figures
                    .push(Figure { fill_color: Some(Color([red, green, blue, TINT_OPACITY])), ..wedge });
            }
        }
        self
    }
}

/// The part of a cell between two angles, which run clockwise from the top right corner.
fn wedge(centre: Spot, from: i32, to: i32) -> Outline {
    let on_border = |angle: i32| {
        let (sine, cosine) = f64::from(angle - 45).to_radians().sin_cos();
        let reach = f64::from(CELL / 2) / sine.abs().max(cosine.abs());
        [centre[0] + (reach * cosine).round() as i32, centre[1] + (reach * sine).round() as i32]
    };
    let angles = (from..=to).filter(|&angle| angle == from || angle == to || angle % 90 == 0);
    Outline::Polygon { points: angles.map(on_border).chain([centre]).collect() }
}
