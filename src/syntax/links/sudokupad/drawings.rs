//! Reads SudokuPad's lines, arrows, shapes and texts. Only their geometry, colours and words are taken.

use kurbo::{BezPath, PathEl};
use model::rules::{Bounds, Color, Spot};
use serde_json::Value;

use crate::links::import::Import;
use crate::links::json::{angle, color, decimal, items, length, spot, text};
use crate::{Cosmetic, CosmeticForm, Style};

/// The side of a cell, in the units of widths, fonts and paths.
pub(super) const CELL_PIXELS: f64 = 64.0;
/// The site adds this to the size of each font that has one.
pub(super) const FONT_GROWTH: f64 = 4.0;
const USUAL_FONT_SIZE: f64 = 16.0;
/// The site paints a shape half transparent unless its colour has an opacity, or is one of these.
const OPAQUE_FILLS: [Color; 4] =
    [Color::BLACK, Color::WHITE, Color([0xcf, 0xcf, 0xcf, 0xff]), Color::TRANSPARENT];
/// The other layers are below the borders of cells.
const UPPER_LAYERS: [&str; 4] = ["overlay", "cell-grids", "cell-givens", "cell-errors"];

/// By its long name or its short one.
pub(super) fn field<'a>(json: &'a Value, long: &str, short: &str) -> &'a Value {
    json.get(long).unwrap_or(&json[short])
}

/// From a row and a column.
fn spot_at(place: &Value) -> Option<Spot> {
    Some(spot([decimal(&place[1])?, decimal(&place[0])?]))
}

fn pixels(value: &Value) -> Option<i32> {
    decimal(value).map(|pixels| length(pixels / CELL_PIXELS))
}

fn is_over(json: &Value, usual: bool) -> bool {
    json["target"].as_str().map_or(usual, |layer| UPPER_LAYERS.contains(&layer))
}

/// With the opacities under these keys.
fn faded(color: Option<Color>, json: &Value, key: &str) -> Color {
    let share: f64 = ["opacity", key].iter().filter_map(|key| decimal(&json[key])).product();
    color
        .map(|color| color.faded(share.clamp(0.0, 1.0)))
        .filter(|it| it.opacity() > 0)
        .unwrap_or(Color::TRANSPARENT)
}

fn has_opacity(name: &str) -> bool {
    name.starts_with("rgba")
        || name.starts_with("hsla")
        || (name.starts_with('#') && [5, 9].contains(&name.len()))
}

/// The share of its opacity that the site gives a shape with this fill.
pub(in crate::links) fn opacity_of_shape(fill: &Value) -> f64 {
    let is_as_given = color(fill).is_none_or(|fill| OPAQUE_FILLS.contains(&fill)) || has_opacity(&text(fill));
    if is_as_given { 1.0 } else { 0.5 }
}

/// Each part of an SVG path, with its curves as short lines.
fn flattened(data: &str) -> Vec<Vec<Spot>> {
    /// A huge arc would take endless pieces.
    const LARGEST_COORDINATE: f64 = 10_000.0;
    const LONGEST_DATA: usize = 20_000;
    let numbers = data.split(|c: char| !c.is_ascii_digit() && !".eE".contains(c)).filter(|it| !it.is_empty());
    let is_modest = |number: &str| {
        let whole = number.split('.').next().unwrap_or_default();
        !number.contains(['e', 'E']) && whole.parse().unwrap_or(0.0) < LARGEST_COORDINATE
    };
    let is_safe = data.len() <= LONGEST_DATA && numbers.into_iter().all(is_modest);
    let (path, mut parts) =
        (is_safe.then(|| BezPath::from_svg(data).ok()).flatten(), Vec::<Vec<Spot>>::new());
    let spot_of = |point: kurbo::Point| spot([point.x, point.y].map(|pixels| pixels / CELL_PIXELS));
    kurbo::flatten(path.unwrap_or_default(), 0.4, |step| match (step, parts.last_mut()) {
        (PathEl::MoveTo(point), _) => parts.push(vec![spot_of(point)]),
        (PathEl::LineTo(point), Some(part)) => part.push(spot_of(point)),
        (PathEl::ClosePath, Some(part)) => part.push(part[0]),
        _ => {}
    });
    parts
}

impl Import {
    pub(super) fn read_lines(&mut self, lines: &Value, form: CosmeticForm) {
        for json in items(lines) {
            let (usual, thickness) = (Style::usual(form), field(json, "thickness", "th"));
            // The site draws a line of 1 as one of 2.
            let width = if *thickness == 1 { pixels(&2.into()) } else { pixels(thickness) }.unwrap_or(2);
            let head = decimal(field(json, "headLength", "hl")).map_or(5 * width, length);
            let style = Style {
                color: faded(color(field(json, "color", "c")), json, "stroke-opacity"),
                fill: faded(color(&json["fill"]), json, "fill-opacity"),
                width,
                size: if form == CosmeticForm::Pointer { [head; 2] } else { usual.size },
                is_over: is_over(json, false),
                is_dashed: text(&json["stroke-dasharray"]).contains(|c| ('1'..='9').contains(&c)),
                ..usual
            };
            match items(field(json, "wayPoints", "wp")) {
                [] => flattened(&text(field(json, "d2", "d")))
                    .into_iter()
                    .for_each(|it| self.draw_line(style, it)),
                places => self.draw_line(style, places.iter().filter_map(spot_at).collect()),
            }
            if self.has_too_many_drawings() {
                return;
            }
        }
    }

    /// Each has a shape, a text or both.
    pub(super) fn read_shapes(&mut self, shapes: &Value, are_over: bool) {
        for json in items(shapes) {
            let Some(centre) = spot_at(field(json, "center", "ct")) else { continue };
            let is_round = field(json, "rounded", "r") == true && decimal(&json["roundedRadius"]).is_none();
            let (fill, usual) = (field(json, "backgroundColor", "c2"), Style::usual(CosmeticForm::Circle));
            let share = if self.has_bulb_at(centre, color(fill)) { 1.0 } else { opacity_of_shape(fill) };
            let paint = |name, key| faded(color(name).map(|it| it.faded(share)), json, key);
            let width = [&json["borderSize"], field(json, "thickness", "th")].map(pixels);
            let style = Style {
                form: if is_round { CosmeticForm::Circle } else { CosmeticForm::Rectangle },
                color: paint(field(json, "borderColor", "c1"), "stroke-opacity"),
                fill: paint(fill, "fill-opacity"),
                width: width.into_iter().flatten().find(|&width| width > 0).unwrap_or(usual.width),
                size: [("width", "w"), ("height", "h")]
                    .map(|(it, short)| decimal(field(json, it, short)).map_or(0, length)),
                angle: angle(&json["angle"]),
                is_over: is_over(json, are_over),
                ..usual
            };
            self.draw_shape(style, centre);
            self.read_text(json, centre);
            if self.has_too_many_drawings() {
                return;
            }
        }
    }

    /// The site paints the bulb of a thermometer as opaque as its line.
    fn has_bulb_at(&self, centre: Spot, fill: Option<Color>) -> bool {
        let mut lines = self.presentation.cosmetics.iter().take_while(|it| !it.style.form.is_on_one_spot());
        let is_near = |end: &Spot| (0..2).all(|axis| (end[axis] - centre[axis]).abs() < 50);
        lines.any(|line| {
            Some(line.style.color) == fill
                && line.points.first().into_iter().chain(line.points.last()).any(is_near)
        })
    }

    fn read_text(&mut self, json: &Value, [x, y]: Spot) {
        let words = text(field(json, "text", "te"));
        let pixels =
            decimal(field(json, "fontSize", "fs")).map_or(USUAL_FONT_SIZE, |size| size + FONT_GROWTH);
        let size = length(pixels / CELL_PIXELS);
        let ink = color(&json["textColor"]).or(color(field(json, "color", "c"))).unwrap_or(Color::BLACK);
        let half_width =
            || Bounds::of(&Cosmetic::text(&words, [0, 0], size, ink).figures()).half()[0].min(size * 10);
        let shift = match field(json, "textAnchor", "text-anchor").as_str() {
            Some("start") => half_width(),
            Some("end") => -half_width(),
            _ => 0,
        };
        self.draw_text(
            &words,
            [x + shift, y],
            size,
            faded(Some(ink), json, "fill-opacity"),
            angle(&json["angle"]),
        );
    }
}
