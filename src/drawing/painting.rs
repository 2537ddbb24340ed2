//! Scales one drawing to its place on a page.

use model::rules::{CELL, Color, Figure, Ink, Outline, Spot};

use crate::font::Font;
use crate::page_items::{PageItem, PageText, Path, PathShape};
use crate::puzzle::{Border, Drawing, LabelStyle};

/// Its width as a share of a cell, its least width in points, and its grey. In large cells it grows to twice the least.
type Pen = (f32, f32, u8);
const THICK: Pen = (0.06, 2.0, 0);
const THIN: Pen = (0.012, 0.4, 140);
/// In points. Below this, the least widths shrink too, or a large Samurai would be all lines.
const SMALL_CELL: f32 = 14.0;
const DASH: i32 = 6;
const THIN_LINE: i32 = 8;
const CONFLICT: Color = Color([0xd0, 0x18, 0x18, u8::MAX]);

/// `width` includes the drawing's margin.
pub(crate) fn paint(drawing: &Drawing, corner: [f32; 2], width: f32) -> Vec<PageItem> {
    let scale = width / drawing.extent()[0];
    let easel = Scaling { origin: corner.map(|at| at + drawing.margin as f32 * scale), scale };
    let figures = |are_raised| {
        drawing.figures.iter().filter(move |it| it.is_raised == are_raised).map(|it| easel.figure(it))
    };
    let labels = drawing.labels.iter().map(|label| {
        let font = if label.style == LabelStyle::Given { Font::Bold } else { Font::Regular };
        let colour = if drawing.conflicts.contains(&label.cell) { CONFLICT } else { Color::BLACK };
        easel.text(label.at, label.size, &label.text, font, colour, 0)
    });
    let on_top: Vec<_> = drawing.pen.iter().cloned().chain(patches(drawing)).chain(rings(drawing)).collect();
    let borders = drawing.borders.iter().map(|border| easel.border(border));
    figures(false)
        .chain(borders)
        .chain(figures(true))
        .chain(on_top.iter().map(|it| easel.figure(it)))
        .chain(labels)
        .collect()
}

/// Behind each mark that a thin line, such as an arrow, would strike through.
fn patches(drawing: &Drawing) -> impl Iterator<Item = Figure> {
    let thin = drawing.figures.iter().filter(|figure| !figure.is_raised && figure.width <= THIN_LINE);
    let lines =
        thin.filter_map(|it| if let Outline::Line { points } = &it.outline { Some(points) } else { None });
    let steps: Vec<_> = lines.flat_map(|points| points.windows(2)).collect();
    let marks =
        drawing.labels.iter().filter(|label| !matches!(label.style, LabelStyle::Given | LabelStyle::Entry));
    let struck = marks.filter(move |mark| {
        steps.iter().any(|step| distance(mark.at, step[0], step[1]) < mark.size as f32 / 2.0)
    });
    struck.map(|mark| Figure::filled(Outline::Circle { at: mark.at, radius: mark.size / 2 }, Ink::Paper))
}

/// From a spot to the nearest point between two others.
fn distance(spot: Spot, from: Spot, to: Spot) -> f32 {
    let [[x, y], [right, down]] = [spot, to].map(|it| [0, 1].map(|axis| (it[axis] - from[axis]) as f32));
    let share = ((x * right + y * down) / (right * right + down * down).max(1.0)).clamp(0.0, 1.0);
    (x - share * right).hypot(y - share * down)
}

/// Around each digit in a conflict, since red alone is lost in grey print and on a red cell.
fn rings(drawing: &Drawing) -> impl Iterator<Item = Figure> {
    drawing.labels.iter().filter(|label| drawing.conflicts.contains(&label.cell)).map(|label| Figure {
        stroke_color: Some(CONFLICT),
        ..Figure::stroked(Outline::Circle { at: label.at, radius: CELL * 2 / 5 }, Ink::Red, 4)
    })
}

struct Scaling {
    origin: [f32; 2],
    scale: f32,
}

impl Scaling {
    fn length(&self, length: i32) -> f32 {
        length as f32 * self.scale
    }

    fn point(&self, [x, y]: Spot) -> [f32; 2] {
        [self.origin[0] + self.length(x), self.origin[1] + self.length(y)]
    }

    fn points(&self, spots: &[Spot]) -> Vec<[f32; 2]> {
        spots.iter().map(|&spot| self.point(spot)).collect()
    }

    fn text(&self, centre: Spot, size: i32, text: &str, font: Font, colour: Color, angle: i32) -> PageItem {
        let ([x, y], size) = (self.point(centre), self.length(size));
        let (angle, drop) = (angle as f32, size * font.digit_height() / 2.0);
        let at = [x - drop * angle.to_radians().sin(), y + drop * angle.to_radians().cos()];
        PageText { at, text: text.to_owned(), size, font, colour, is_centred: true, angle }.into()
    }

    fn border(&self, border: &Border) -> PageItem {
        let (share, least, grey) = if border.is_thick { THICK } else { THIN };
        PageItem::Path(Path {
            course: PathShape::Open(self.points(&[border.from, border.to])),
            fill: None,
            stroke: Some(Color([grey, grey, grey, u8::MAX])),
            width: (share * self.length(CELL))
                .clamp(least * (self.length(CELL) / SMALL_CELL).min(1.0), 2.0 * least),
            dash: None,
        })
    }

    fn figure(&self, figure: &Figure) -> PageItem {
        let [fill, stroke] = figure.colors_on_paper();
        let course = match &figure.outline {
            Outline::Line { points } => PathShape::Open(self.points(points)),
            Outline::Polygon { points } => PathShape::Closed(self.points(points)),
            Outline::Circle { at, radius } => PathShape::Circle(self.point(*at), self.length(*radius)),
            Outline::Text { at, size, text, angle } => {
                return self.text(*at, *size, text, Font::Regular, fill.unwrap_or(Color::BLACK), *angle);
            }
        };
        let dash = figure.is_dashed.then(|| self.length(DASH));
        PageItem::Path(Path { course, fill, stroke, width: self.length(figure.width), dash })
    }
}
