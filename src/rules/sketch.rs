//! The strokes that kinds of rule are drawn with. Each adds figures, and signs for a board of characters.

use std::collections::BTreeMap;

use super::figure::{CELL, Figure, Ink, Outline, Sign, Spot};
use super::setting::Setting;

const HALF: i32 = CELL / 2;
pub(super) const BULB: i32 = 38;
pub(super) const THIN: i32 = 4;
pub(super) const BROAD: i32 = 24;
const CAGE_INSET: i32 = 8;
const SMALL_PRINT: i32 = 24;

pub(crate) struct Sketch<'a> {
    pub(super) setting: &'a Setting,
    /// What tells the line of the rule being drawn from others, if anything must.
    pub(super) badge: String,
    /// The place of that rule among those drawn.
    rule: Option<usize>,
    letters_taken: usize,
    pub figures: Vec<Figure>,
    pub signs: Vec<Sign>,
}

impl Figure {
    pub(super) fn stroked(outline: Outline, ink: Ink, width: i32) -> Self {
        Self { outline, fill: None, stroke: Some(ink), width, is_dashed: false, is_raised: false, rule: None }
    }

    pub(super) fn filled(outline: Outline, ink: Ink) -> Self {
        Self {
            outline,
            fill: Some(ink),
            stroke: None,
            width: 0,
            is_dashed: false,
            is_raised: false,
            rule: None,
        }
    }

    pub(super) fn on(self, ink: Ink) -> Self {
        Self { fill: Some(ink), ..self }
    }

    pub(super) fn raised(self) -> Self {
        Self { is_raised: true, ..self }
    }
}

/// `length` from one spot on the way to another.
pub(super) fn towards(from: Spot, to: Spot, length: i32) -> Spot {
    let way = [0, 1].map(|axis| (to[axis] - from[axis]) as f32);
    let share = length as f32 / way[0].hypot(way[1]).max(1.0);
    [0, 1].map(|axis| from[axis] + (way[axis] * share).round() as i32)
}

pub(super) fn shifted([x, y]: Spot, [right, down]: Spot) -> Spot {
    [x + right, y + down]
}

/// Two strokes that meet at the tip, and open towards `tail`.
pub(super) fn arrowhead(tip: Spot, tail: Spot, length: i32) -> Outline {
    let back = towards(tip, tail, length * 7 / 10);
    let [x, y] = [back[0] - tip[0], back[1] - tip[1]];
    Outline::Line { points: vec![shifted(back, [-y, x]), tip, shifted(back, [y, -x])] }
}

pub(super) fn square([x, y]: Spot, half: i32) -> Outline {
    Outline::Polygon {
        points: [[-1, -1], [1, -1], [1, 1], [-1, 1]].map(|[a, b]| [x + a * half, y + b * half]).into(),
    }
}

impl<'a> Sketch<'a> {
    pub(super) fn new(setting: &'a Setting) -> Self {
        Self {
            setting,
            badge: String::new(),
            rule: None,
            letters_taken: 0,
            figures: Vec::new(),
            signs: Vec::new(),
        }
    }

    pub(super) fn begin_rule(&mut self, badge: String) {
        self.badge = badge;
        self.rule = Some(self.rule.map_or(0, |last| last + 1));
    }

    pub(super) fn centre(&self, cell: usize) -> Spot {
        [cell % self.setting.size, cell / self.setting.size].map(|index| index as i32 * CELL + HALF)
    }

    pub(super) fn between(&self, a: usize, b: usize) -> Spot {
        [0, 1].map(|axis| (self.centre(a)[axis] + self.centre(b)[axis]) / 2)
    }

    pub(super) fn add(&mut self, figure: Figure) {
        self.figures.push(Figure { rule: self.rule, ..figure });
    }

    pub(super) fn sign(&mut self, at: Spot, text: impl Into<String>, ink: Ink) {
        self.signs.push(Sign { at, text: text.into(), ink, rule: self.rule });
    }

    pub(super) fn flank(&mut self, cell: usize, sides: &str, ink: Ink) {
        self.sign(self.centre(cell), sides, ink);
    }

    pub(super) fn text(&mut self, at: Spot, size: i32, text: impl Into<String>, ink: Ink) {
        self.add(Figure::filled(Outline::Text { at, size, text: text.into() }, ink).raised());
    }

    /// Through the middles of the cells.
    pub(super) fn line(&mut self, cells: &[usize], ink: Ink, width: i32) {
        let points = cells.iter().map(|&cell| self.centre(cell)).collect();
        self.add(Figure::stroked(Outline::Line { points }, ink, width));
        for pair in cells.windows(2) {
            let stroke = match self.setting.offset(pair[0], pair[1]) {
                [0, 1 | -1] => "═",
                [1 | -1, 0] => "║",
                [1, 1] | [-1, -1] => "╲",
                [1, -1] | [-1, 1] => "╱",
                _ => continue,
            };
            self.sign(self.between(pair[0], pair[1]), stroke, ink);
        }
    }

    /// A line with its badge, which is between its middle cells.
    pub(super) fn badged_line(&mut self, cells: &[usize], ink: Ink, width: i32) {
        self.line(cells, ink, width);
        let Some(last) = self.badge.chars().last() else { return };
        let at = self.between(cells[cells.len() / 2 - 1], cells[cells.len() / 2]);
        let radius = 8 + 5 * self.badge.len() as i32;
        self.add(Figure::filled(Outline::Circle { at, radius }, ink).raised());
        self.text(at, 20, self.badge.clone(), Ink::Plain);
        self.sign(at, last.to_ascii_lowercase(), ink);
    }

    /// An empty bulb, which hides the lines below it.
    pub(super) fn ring(&mut self, cell: usize, ink: Ink) {
        self.add(
            Figure::stroked(Outline::Circle { at: self.centre(cell), radius: BULB }, ink, THIN)
                .on(Ink::Paper),
        );
        self.flank(cell, "()", ink);
    }

    /// `a` to `z`, then `a2` and on.
    pub(super) fn fresh_letter(&mut self) -> String {
        let (round, letter) = (self.letters_taken / 26, char::from(b'a' + (self.letters_taken % 26) as u8));
        self.letters_taken += 1;
        if round == 0 { letter.into() } else { format!("{letter}{}", round + 1) }
    }

    /// A cell in colour, below all else.
    pub(super) fn shade(&mut self, cell: usize, ink: Ink, sides: &str) {
        self.figures
            .insert(0, Figure { rule: self.rule, ..Figure::filled(square(self.centre(cell), HALF), ink) });
        self.flank(cell, sides, ink);
    }

    /// Small print in the top right corner of a cell.
    pub(super) fn tag(&mut self, cell: usize, text: &str) {
        let half_width = text.chars().count() as i32 * SMALL_PRINT * 3 / 10;
        self.text(shifted(self.centre(cell), [44 - half_width, -36]), SMALL_PRINT, text, Ink::Plain);
    }

    /// A clue beside the grid, at the start of a row or a column.
    pub(super) fn outside(&mut self, line: &[usize], text: String, sides: &str) -> Spot {
        let at = towards(self.centre(line[0]), self.centre(line[1]), -CELL);
        let (left, right) = sides.split_at(sides.len() / 2);
        self.sign(at, format!("{left}{text}{right}"), Ink::Plain);
        self.text(at, if text.len() > 2 { 32 } else { 44 }, text, Ink::Plain);
        at
    }

    /// Just inside the cells.
    pub(super) fn outline(&mut self, cells: &[usize], ink: Ink, is_dashed: bool) {
        let mut walls = BTreeMap::<Spot, Vec<Spot>>::new();
        for &cell in cells {
            for ([down, right], stroke) in [([-1, 0], "╌"), ([0, 1], "╎"), ([1, 0], "╌"), ([0, -1], "╎")]
            {
                if self.setting.step(cell, [down, right]).is_some_and(|other| cells.contains(&other)) {
                    continue;
                }
                // Clockwise, so that the inside is on the right.
                let [x, y] = [right, down].map(|step| step as i32 * HALF);
                let middle = shifted(self.centre(cell), [x, y]);
                walls.entry(shifted(middle, [y, -x])).or_default().push([-y / HALF, x / HALF]);
                if is_dashed {
                    self.signs.insert(0, Sign { at: middle, text: stroke.to_owned(), ink, rule: self.rule });
                }
            }
        }
        while let Some(points) = next_loop(&mut walls) {
            self.add(Figure { is_dashed, ..Figure::stroked(Outline::Polygon { points }, ink, 2) });
        }
    }

    /// With a label in its first corner.
    pub(super) fn cage(&mut self, cells: &[usize], label: Option<String>, ink: Ink) {
        self.outline(cells, ink, true);
        let Some((label, &first)) = label.zip(cells.iter().min()) else { return };
        let (corner, width) =
            (shifted(self.centre(first), [-HALF; 2]), label.chars().count() as i32 * 13 + 3);
        let points =
            [[4, 4], [4 + width, 4], [4 + width, 27], [4, 27]].map(|spot| shifted(corner, spot)).into();
        self.add(Figure::filled(Outline::Polygon { points }, Ink::Paper).raised());
        self.text(shifted(corner, [4 + width / 2, 16]), SMALL_PRINT, &label, Ink::Plain);
        self.sign(shifted(corner, [HALF / 2, 0]), label, Ink::Plain);
    }
}

/// Takes one closed run from the walls, which are directions by their starts, and gives its inset corners.
fn next_loop(walls: &mut BTreeMap<Spot, Vec<Spot>>) -> Option<Vec<Spot>> {
    let inwards = |[x, y]: Spot| [-y, x];
    let (&start, ways) = walls.iter().find(|(_, ways)| !ways.is_empty())?;
    let (mut at, mut way, mut corners) = (start, ways[0], Vec::new());
    loop {
        at = shifted(at, way.map(|step| step * CELL));
        // Where two cells touch at a corner, turning inwards keeps them apart.
        let ways = walls.get_mut(&at)?;
        let before = way;
        way = ways.remove(ways.iter().position(|&own| own == inwards(before)).unwrap_or(0));
        if way != before {
            corners.push(shifted(at, shifted(inwards(before), inwards(way)).map(|step| step * CAGE_INSET)));
        }
        if at == start {
            return Some(corners);
        }
    }
}
