//! Puts the drawings of other tools in our form, and leaves out those that add nothing.

use model::rules::kinds::{CAGE, SUM};
use model::rules::{CELL, Color, Geometry, Ink, Rule, Rules, Spot};

use super::import::Import;
use crate::presentation::LONGEST_LABEL;
use crate::{Cosmetic, CosmeticForm, Style};

/// Of the size of a font.
const LINE_HEIGHT_PERCENT: i32 = 90;
const MOST_LINES_IN_A_TEXT: usize = 20;
/// In cells. A larger rectangle stays one drawing.
const LARGEST_SHADED_AREA: i32 = 25;
const SIZE_OF_A_GIVEN: i32 = 66;

pub(super) fn tidy_label(label: &str) -> String {
    let spaced = |c: char| if c.is_control() || c.is_whitespace() { ' ' } else { c };
    String::from_iter(label.trim().chars().take(LONGEST_LABEL).map(spaced))
}

/// Without the points that lie on the way from the one before to the one after.
fn bends(mut points: Vec<Spot>) -> Vec<Spot> {
    points.dedup();
    let mut kept = Vec::<Spot>::new();
    for point in points {
        if let Some(&[before, last]) = kept.last_chunk() {
            let [[a, b], [c, d]] =
                [[before, last], [last, point]].map(|[from, to]| [to[0] - from[0], to[1] - from[1]]);
            kept.truncate(kept.len() - usize::from(a * d == b * c && a * c + b * d > 0));
        }
        kept.push(point);
    }
    kept
}

impl Import {
    pub(super) fn draw_line(&mut self, style: Style, points: Vec<Spot>) {
        let points = bends(points);
        if points.len() > 1 && (style.has_stroke() || style.fill.opacity() > 0) {
            self.presentation.cosmetics.push(Cosmetic::new(style, points));
        }
    }

    /// A plain rectangle on whole cells shades each of them.
    pub(super) fn draw_shape(&mut self, mut style: Style, centre: Spot) {
        if !style.has_stroke() || style.color == style.fill {
            (style.color, style.width) = (Color::TRANSPARENT, Style::usual(style.form).width);
        }
        let [across, down] = style.size;
        let is_round = style.form == CosmeticForm::Circle && across == down;
        style.size = if style.angle % 180 < 90 { [across, down] } else { [down, across] };
        style.angle = if is_round { 0 } else { style.angle % 90 };
        if style.size.contains(&0) || (!style.has_stroke() && style.fill.opacity() == 0) {
            return;
        }
        let corner = [0, 1].map(|axis| centre[axis] - style.size[axis] / 2);
        let [columns, rows] = style.size.map(|length| length / CELL);
        let is_on_cells = corner.iter().chain(&style.size).all(|length| length % CELL == 0);
        let is_plain = style.form == CosmeticForm::Rectangle && !style.has_stroke() && style.angle == 0;
        if !is_plain || !is_on_cells || columns * rows > LARGEST_SHADED_AREA {
            return self.presentation.cosmetics.push(Cosmetic::new(style, vec![centre]));
        }
        let style = Style { fill: style.fill, is_over: style.is_over, ..Style::usual(CosmeticForm::Shade) };
        for step in (0..rows).flat_map(|row| (0..columns).map(move |column| [column, row])) {
            let middle = [0, 1].map(|axis| corner[axis] + step[axis] * CELL + CELL / 2);
            self.presentation.cosmetics.push(Cosmetic::new(style, vec![middle]));
        }
    }

    pub(super) fn draw_text(&mut self, text: &str, [x, y]: Spot, size: i32, color: Color, angle: i32) {
        let lines: Vec<_> = text.lines().take(MOST_LINES_IN_A_TEXT).map(tidy_label).collect();
        for (number, line) in (0..).zip(&lines).filter(|(_, line)| !line.is_empty() && color.opacity() > 0) {
            let down = (2 * number + 1 - lines.len() as i32) * size.min(CELL) * LINE_HEIGHT_PERCENT / 200;
            let mut text = Cosmetic::text(line, [x, y + down], size, color);
            text.style.angle = angle;
            self.presentation.cosmetics.push(text);
        }
    }

    /// For a given that is no digit of the grid, or that stands in the margin.
    pub(super) fn draw_given(&mut self, text: &str, at: Spot) {
        self.draw_text(text, at, SIZE_OF_A_GIVEN, Color::BLACK, 0);
    }

    pub(super) fn draw_outline(&mut self, style: Style, label: &str, mut centres: Vec<Spot>) {
        centres.sort_unstable_by_key(|&[x, y]| [y, x]);
        centres.dedup();
        let label = tidy_label(label);
        if !centres.is_empty() && (style.has_stroke() || style.fill.opacity() > 0 || !label.is_empty()) {
            self.presentation.cosmetics.push(Cosmetic { style, label, points: centres });
        }
    }

    /// Keeps only the look of the rules on cells that are chosen.
    pub(super) fn turn_into_drawings(&mut self, is_chosen: impl Fn(&Rule) -> bool) {
        let (rules, chosen): (Vec<_>, Vec<_>) =
            std::mem::take(&mut self.rules).into_iter().partition(|rule| !is_chosen(rule));
        self.rules = rules;
        self.draw_rules(&chosen);
    }

    pub(super) fn draw_rules(&mut self, rules: &[Rule]) {
        let classic = Rules::new(&self.shape, Default::default());
        let colors = rules.iter().map(|rule| self.presentation.rule_colors.remove(rule));
        let (cages, others): (Vec<_>, Vec<_>) = rules
            .iter()
            .zip(Vec::from_iter(colors))
            .partition(|(rule, _)| [&CAGE, &SUM].contains(&&*rule.kind));
        let mut artwork = classic.sketch(others.iter().map(|&(rule, _)| rule));
        artwork.recolor(&Vec::from_iter(others.iter().map(|&(_, color)| color)));
        for Cosmetic { style, label, points } in artwork.figures.iter().map(Cosmetic::of_figure) {
            match style.form {
                CosmeticForm::Line => self.draw_line(style, points),
                CosmeticForm::Text => {
                    self.draw_text(&label, points[0], style.size[0], style.color, style.angle)
                }
                _ => self.draw_shape(style, points[0]),
            }
        }
        for (cage, color) in cages {
            let style = Style { color: color.unwrap_or(Color::BLACK), ..Style::usual(CosmeticForm::Outline) };
            let label = cage.numbers.first().map(i32::to_string).unwrap_or_default();
            self.draw_outline(
                style,
                &label,
                cage.cells.iter().map(|&cell| classic.geometry.centre(cell)).collect(),
            );
        }
    }
}

impl Cosmetic {
    /// Tools that make a margin of spare cells paint their borders over in white.
    pub(super) fn is_a_mask_in_the_margin(&self, geometry: &Geometry) -> bool {
        const OVERLAP: i32 = 10;
        let sides =
            [geometry.shape.column_count(), geometry.shape.row_count()].map(|side| side as i32 * CELL);
        let is_beside = |part: &Cosmetic| {
            let bounds = part.bounds();
            (0..2).any(|axis| bounds.high[axis] <= OVERLAP || bounds.low[axis] >= sides[axis] - OVERLAP)
        };
        let stretch = |ends: &[Spot]| Cosmetic::new(self.style, ends.to_vec());
        let is_white =
            [self.style.color, self.style.fill].iter().all(|color| color.nearest_ink() == Ink::White);
        match self.style.form {
            _ if !is_white => false,
            CosmeticForm::Text | CosmeticForm::Outline | CosmeticForm::Pointer => false,
            CosmeticForm::Line => self.points.windows(2).all(|ends| is_beside(&stretch(ends))),
            _ => is_beside(self),
        }
    }

    /// The middles of the sides of cells that it runs along, if it is a plain black line that does nothing else.
    pub(super) fn sides_along(&self) -> Option<Vec<Spot>> {
        let Style { form, color, fill, is_dashed, .. } = self.style;
        if form != CosmeticForm::Line || color.nearest_ink() != Ink::Black || is_dashed || fill.opacity() > 0
        {
            return None;
        }
        let mut sides = Vec::new();
        for ends in self.points.windows(2) {
            let way @ [x, y] = [0, 1].map(|axis| ends[1][axis] - ends[0][axis]);
            if (x != 0 && y != 0) || ends.iter().flatten().any(|at| at % CELL != 0) {
                return None;
            }
            let middle =
                |step: i32| [0, 1].map(|axis| ends[0][axis] + way[axis].signum() * (step * CELL + CELL / 2));
            sides.extend((0..(x + y).abs() / CELL).map(middle));
        }
        Some(sides)
    }
}
