//! The strokes that kinds of rule are drawn with, and signs for a board of characters. A sketch only collects them.
//! They get their places once all are known, so that none hides another.

mod bounds;
mod centered_shapes;
mod edge_marks;
mod lines;
mod outlines;
mod overlaps;
mod shades;
mod small_print;

use std::collections::{HashMap, HashSet};

use self::bounds::towards;
pub use self::bounds::{Bounds, arrowhead};
pub(super) use self::bounds::{ORIGIN, circle, square};
pub(super) use self::centered_shapes::BULB;
use self::centered_shapes::CenteredShapes;
use self::edge_marks::EdgeMark;
use self::lines::Line;
pub use self::outlines::outline_loops;
use self::outlines::{CageOutline, middle_of, walls_around};
use self::shades::Shade;
use self::small_print::{Alignment, Note};
use super::color::Color;
use super::figure::{CELL, Figure, Ink, Sign, Spot};
use super::geometry::Geometry;

pub(super) const THIN: i32 = 4;
pub(super) const BROAD: i32 = 24;
const SMALL_PRINT: i32 = 24;

const CORNERS_FOR_SUMS: [Alignment; 4] = [[-100, -100], [100, -100], [-100, 100], [100, 100]];
const CORNERS_FOR_TAGS: [Alignment; 4] = [[100, -100], [100, 100], [-100, 100], [-100, -100]];
const FOOT: [Alignment; 3] = [[0, 100], [-100, 100], [100, 100]];
/// For small print that has none of its own places.
const SIDES: [Alignment; 8] =
    [[0, -100], [0, 100], [100, 0], [-100, 0], [50, -100], [-50, -100], [50, 100], [-50, 100]];

/// Some rules as they are painted.
#[derive(Default)]
pub struct Artwork {
    pub figures: Vec<Figure>,
    pub signs: Vec<Sign>,
}

impl Artwork {
    /// Gives each rule's main ink the setter's colour, if it has one. A transparent rule is left out.
    pub fn recolor(&mut self, colors: &[Option<Color>]) {
        let color_of = |rule: Option<usize>| colors[rule?];
        self.figures.retain(|figure| color_of(figure.rule) != Some(Color::TRANSPARENT));
        self.signs.retain(|sign| color_of(sign.rule) != Some(Color::TRANSPARENT));
        let mut main_inks = HashMap::new();
        for figure in &mut self.figures {
            let own = [figure.fill, figure.stroke].into_iter().flatten().find(|&ink| ink != Ink::Paper);
            let Some((color, own)) = color_of(figure.rule).zip(own) else { continue };
            let main = *main_inks.entry(figure.rule).or_insert(own);
            if figure.fill == Some(main) {
                (figure.fill, figure.fill_color) = (Some(color.nearest_ink()), Some(color));
            }
            if figure.stroke == Some(main) {
                (figure.stroke, figure.stroke_color) = (Some(color.nearest_ink()), Some(color));
            }
        }
        for sign in &mut self.signs {
            sign.ink = color_of(sign.rule).map_or(sign.ink, Color::nearest_ink);
        }
    }
}

pub struct Sketch<'a> {
    pub(super) geometry: &'a Geometry,
    /// What tells the line of the rule being drawn from others, if anything must.
    badge: String,
    /// The place of that rule among those drawn.
    rule: Option<usize>,
    letters_taken: usize,
    /// How many each cell is in.
    cages: HashMap<Spot, usize>,
    shades: Vec<Shade>,
    outlines: Vec<CageOutline>,
    lines: Vec<Line>,
    arrows: Vec<Line>,
    centered_shapes: CenteredShapes,
    edge_marks: Vec<EdgeMark>,
    notes: Vec<Note>,
    signs: Vec<Sign>,
}

impl<'a> Sketch<'a> {
    pub(super) fn new(geometry: &'a Geometry) -> Self {
        Self {
            geometry,
            badge: String::new(),
            rule: None,
            letters_taken: 0,
            cages: HashMap::new(),
            shades: Vec::new(),
            outlines: Vec::new(),
            lines: Vec::new(),
            arrows: Vec::new(),
            centered_shapes: CenteredShapes::default(),
            edge_marks: Vec::new(),
            notes: Vec::new(),
            signs: Vec::new(),
        }
    }

    pub(super) fn begin_rule(&mut self, badge: String) {
        self.badge = badge;
        self.rule = Some(self.rule.map_or(0, |last| last + 1));
    }

    pub(super) fn finished(mut self) -> Artwork {
        // Cages come first, and so run nearest to the borders.
        self.outlines.sort_by_key(|outline| !outline.is_dashed);
        let (cages, regions): (Vec<_>, Vec<_>) =
            outlines::figures(&self.outlines).into_iter().partition(|figure| figure.is_dashed);
        let nested = self.centered_shapes.nested(&self.lines);
        let arrows = lines::arrows(&self.arrows, |shaft| nested.radii[&(shaft.rule, shaft.points[0])]);
        // Lines and shapes have the inks of shades, and only show on paler ones.
        let shades = shades::figures(&self.shades, !self.lines.is_empty() || !nested.shapes.is_empty());
        let placed = edge_marks::placed(self.edge_marks, self.geometry);
        let (notes, sums) = small_print::placed(&self.notes, placed.bounds.into_values(), &self.cages);
        let walls = self.outlines.iter().rev().filter(|outline| outline.is_dashed).flat_map(|outline| {
            outline.walls.iter().map(|&wall @ (_, [across, _])| {
                let text = if across == 0 { "╌" } else { "╎" }.to_owned();
                Sign { at: middle_of(wall), text, ink: outline.ink, rule: outline.rule }
            })
        });
        // A badge stands in for the stroke of its step.
        let badged: HashSet<_> = placed.signs.iter().map(|sign| (sign.at, sign.rule)).collect();
        self.signs.retain(|sign| !badged.contains(&(sign.at, sign.rule)));
        let lines = lines::figures(self.lines);
        let layers =
            [shades, nested.pills, regions, lines, nested.shapes, arrows, cages, notes, placed.figures];
        Artwork {
            figures: layers.into_iter().flatten().collect(),
            signs: walls.chain(self.signs).chain(placed.signs).chain(sums).collect(),
        }
    }

    pub(super) fn centre(&self, cell: usize) -> Spot {
        self.geometry.centre(cell)
    }

    fn centres(&self, cells: &[usize]) -> Vec<Spot> {
        cells.iter().map(|&cell| self.centre(cell)).collect()
    }

    pub(super) fn between(&self, a: usize, b: usize) -> Spot {
        [0, 1].map(|axis| (self.centre(a)[axis] + self.centre(b)[axis]) / 2)
    }

    fn owned(&self, figures: impl IntoIterator<Item = Figure>) -> Vec<Figure> {
        figures.into_iter().map(|figure| Figure { rule: self.rule, ..figure }).collect()
    }

    fn unplaced_sign(&self, text: impl Into<String>, ink: Ink) -> Sign {
        Sign { at: ORIGIN, text: text.into(), ink, rule: self.rule }
    }

    pub(super) fn sign(&mut self, at: Spot, text: impl Into<String>, ink: Ink) {
        self.signs.push(Sign { at, ..self.unplaced_sign(text, ink) });
    }

    pub(super) fn flank(&mut self, cell: usize, sides: &str, ink: Ink) {
        self.sign(self.centre(cell), sides, ink);
    }

    /// A line without signs.
    pub(super) fn stroke(&mut self, points: Vec<Spot>, ink: Ink, width: i32) {
        self.lines.push(Line { rule: self.rule, points, ink, width, is_stem: false });
    }

    /// Through the middles of the cells.
    fn line(&mut self, cells: &[usize], ink: Ink, width: i32, is_stem: bool) {
        self.lines.push(Line { rule: self.rule, points: self.centres(cells), ink, width, is_stem });
        self.sign_steps(cells, ["╲", "║", "╱", "═", "═", "╱", "║", "╲"], ink);
    }

    /// `signs` has one for the step to each neighbour, in reading order.
    fn sign_steps(&mut self, cells: &[usize], signs: [&str; 8], ink: Ink) {
        for pair in cells.windows(2) {
            let offset @ [down, right] = self.geometry.offset(pair[0], pair[1]);
            if offset != [0, 0] && offset.iter().all(|step| step.abs() <= 1) {
                let place = (3 * down + right + 4) as usize;
                self.sign(self.between(pair[0], pair[1]), signs[place - usize::from(place > 4)], ink);
            }
        }
    }

    /// A line from a bulb in its first cell.
    pub(super) fn stem(&mut self, cells: &[usize], ink: Ink, width: i32) {
        self.line(cells, ink, width, true);
    }

    /// A line with its badge, which is on the free step that is nearest to its middle.
    pub(super) fn badged_line(&mut self, cells: &[usize], ink: Ink, width: i32) {
        self.line(cells, ink, width, false);
        let Some(last) = self.badge.chars().last() else { return };
        let mut steps = Vec::from_iter(1..cells.len());
        steps.sort_by_key(|step| step.abs_diff(cells.len() / 2));
        let disc = Figure::filled(circle(8 + 5 * self.badge.len() as i32), ink).raised();
        self.edge_marks.push(EdgeMark {
            spots: steps.into_iter().map(|step| self.between(cells[step - 1], cells[step])).collect(),
            figures: self.owned([disc, Figure::text(ORIGIN, 20, &self.badge, Ink::Plain)]),
            sign: Some(self.unplaced_sign(last.to_ascii_lowercase(), ink)),
        });
    }

    /// From the rule's ring or pill, which has the first of the cells.
    pub(super) fn arrow(&mut self, cells: &[usize], ink: Ink) {
        self.arrows.push(Line {
            rule: self.rule,
            points: self.centres(cells),
            ink,
            width: THIN,
            is_stem: true,
        });
        self.sign_steps(cells, ["↖", "↑", "↗", "←", "→", "↙", "↓", "↘"], ink);
    }

    /// A circle or a regular polygon, drawn around the origin, in the middle of a cell.
    pub(super) fn shape(&mut self, cell: usize, figure: Figure, sides: &str, ink: Ink) {
        let centre = self.centre(cell);
        self.centered_shapes.shapes.entry(centre).or_default().push(Figure { rule: self.rule, ..figure });
        self.flank(cell, sides, ink);
    }

    /// An empty bulb, which hides the lines below it.
    pub(super) fn ring(&mut self, cell: usize, ink: Ink) {
        self.shape(cell, Figure::stroked(circle(BULB), ink, THIN).on(Ink::Paper), "()", ink);
    }

    /// An empty bulb of several cells, without signs.
    pub(super) fn pill(&mut self, cells: &[usize], ink: Ink) {
        let points = self.centres(cells);
        self.centered_shapes.pills.push(Line { rule: self.rule, points, ink, width: THIN, is_stem: false });
    }

    /// `a` to `z`, then `a2` and on.
    pub(super) fn fresh_letter(&mut self) -> String {
        let (round, letter) = (self.letters_taken / 26, char::from(b'a' + (self.letters_taken % 26) as u8));
        self.letters_taken += 1;
        if round == 0 { letter.into() } else { format!("{letter}{}", round + 1) }
    }

    /// A cell in colour, below all else.
    pub(super) fn shade(&mut self, cell: usize, ink: Ink, sides: &str) {
        self.shades.push(Shade { rule: self.rule, centre: self.centre(cell), ink });
        self.flank(cell, sides, ink);
    }

    /// Figures, drawn around the origin, on a side, on a corner or beside the grid.
    pub(super) fn pin(&mut self, at: Spot, figures: impl IntoIterator<Item = Figure>, sign: &str) {
        let sign = Some(self.unplaced_sign(sign, Ink::Plain));
        self.edge_marks.push(EdgeMark { spots: vec![at], figures: self.owned(figures), sign });
    }

    /// A clue beside the grid, at the start of a row or a column.
    pub(super) fn outside(&mut self, line: &[usize], text: &str, frame: Option<Figure>, sides: &str) {
        let at = towards(self.centre(line[0]), self.centre(line[1]), -CELL);
        let (left, right) = sides.split_at(sides.len() / 2);
        let print =
            Figure::text(ORIGIN, if text.len() > 2 { 96 / text.len() as i32 } else { 44 }, text, Ink::Plain);
        self.pin(at, frame.into_iter().chain([print]), &format!("{left}{text}{right}"));
    }

    /// A small figure in a cell, at the first of the alignments that is free.
    pub(super) fn note(&mut self, cell: usize, figure: Figure, alignments: Vec<Alignment>) {
        let (cells, figures) = (vec![self.centre(cell)], self.owned([figure]));
        self.notes.push(Note { cells, alignments, figures, sign: None });
    }

    /// Small print in the top right corner of a cell.
    pub(super) fn tag(&mut self, cell: usize, text: &str) {
        let print = Figure::text(ORIGIN, SMALL_PRINT, text, Ink::Plain);
        self.note(cell, print, [&CORNERS_FOR_TAGS[..], &SIDES].concat());
    }

    /// Small print along the foot of a cell.
    pub(super) fn footnote(&mut self, cell: usize, text: &str) {
        let print = Figure::text(ORIGIN, (150 / text.len() as i32).min(22), text, Ink::Plain);
        self.note(cell, print, [&FOOT[..], &SIDES].concat());
    }

    /// Just inside the cells, which are in reading order.
    pub(super) fn outline(&mut self, cells: &[usize], ink: Ink, is_dashed: bool) {
        let walls = walls_around(&self.centres(cells));
        self.outlines.push(CageOutline { rule: self.rule, walls, ink, is_dashed });
    }

    /// With a label in its first corner.
    pub(super) fn cage(&mut self, cells: &[usize], label: Option<String>, ink: Ink) {
        self.outline(cells, ink, true);
        let cells = self.centres(cells);
        cells.iter().for_each(|&cell| *self.cages.entry(cell).or_default() += 1);
        let Some(label) = label else { return };
        let patch = Bounds::around(ORIGIN, [(label.chars().count() as i32 * 13 + 3) / 2, 12]).outline();
        let print = Figure::text(ORIGIN, SMALL_PRINT, &label, Ink::Plain);
        self.notes.push(Note {
            cells,
            alignments: [&CORNERS_FOR_SUMS[..], &SIDES].concat(),
            figures: self.owned([Figure::filled(patch, Ink::Paper).raised(), print]),
            sign: Some(self.unplaced_sign(label, Ink::Plain)),
        });
    }
}
