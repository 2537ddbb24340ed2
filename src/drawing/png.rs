//! Pages as one PNG picture, each below the last.

use std::io::Write;

use model::Budget;
use tiny_skia::{
    BYTES_PER_PIXEL, Color, FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Stroke, StrokeDash,
    Transform,
};
use unicode_normalization::UnicodeNormalization;

use crate::page::Page;
use crate::page_items::{PageItem, PageText, Path, PathShape};

pub(crate) const PIXELS_PER_POINT: f32 = 3.0;
/// Many viewers refuse a picture that is over 32,767 pixels high.
pub const MOST_PAGES_IN_A_PNG: usize = 10;

/// `None` if there are too many pages or none, or the budget is cancelled.
pub fn to_png(pages: &[Page], budget: &Budget) -> Option<Vec<u8>> {
    let first = pages.first().filter(|_| pages.len() <= MOST_PAGES_IN_A_PNG)?;
    let [width, height] = first.size.map(|points| (points * PIXELS_PER_POINT) as u32);
    let (mut pixels, mut bytes) = (Pixmap::new(width, height)?, Vec::new());
    let mut encoder = png::Encoder::new(&mut bytes, width, height * pages.len() as u32);
    encoder.set_color(png::ColorType::Rgb);
    // Most rows repeat the one above. The encoder's defaults take eight times as long, to save at most half the bytes.
    encoder.set_filter(png::Filter::Up);
    encoder.set_deflate_compression(png::DeflateCompression::Level(1));
    let mut writer = encoder.write_header().ok()?;
    let mut rows = writer.stream_writer().ok()?;
    let mut colors = vec![[0; 3]; width as usize];
    // Only one page at a time is held as pixels.
    for page in pages {
        draw(&mut pixels, page, budget);
        let mut above = &[][..];
        for row in pixels.data().chunks(width as usize * BYTES_PER_PIXEL) {
            if budget.is_cancelled() {
                return None;
            } else if row != std::mem::replace(&mut above, row) {
                for (color, &[red, green, blue, _]) in colors.iter_mut().zip(row.as_chunks().0) {
                    *color = [red, green, blue];
                }
            }
            rows.write_all(colors.as_flattened()).ok()?;
        }
    }
    rows.finish().ok()?;
    writer.finish().ok()?;
    Some(bytes)
}

pub(crate) fn draw(pixels: &mut Pixmap, page: &Page, budget: &Budget) {
    pixels.fill(Color::WHITE);
    for mark in page.marks.iter().take_while(|_| !budget.is_cancelled()) {
        match mark {
            PageItem::Path(own) => path(pixels, own),
            PageItem::PageText(own) => text(pixels, own),
        }
    }
}

fn paint(model::rules::Color([red, green, blue, opacity]): model::rules::Color) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

fn scale() -> Transform {
    Transform::from_scale(PIXELS_PER_POINT, PIXELS_PER_POINT)
}

fn path(pixels: &mut Pixmap, Path { course, fill, stroke, width, dash }: &Path) {
    let mut builder = PathBuilder::new();
    match course {
        PathShape::Circle([x, y], radius) => builder.push_circle(*x, *y, *radius),
        PathShape::Open(points) | PathShape::Closed(points) => {
            points.iter().take(1).for_each(|&[x, y]| builder.move_to(x, y));
            points.iter().skip(1).for_each(|&[x, y]| builder.line_to(x, y));
        }
    }
    if let PathShape::Closed(_) = course {
        builder.close();
    }
    let Some(path) = builder.finish() else { return };
    if let Some(fill) = fill {
        pixels.fill_path(&path, &paint(*fill), FillRule::Winding, scale(), None);
    }
    if let Some(stroke) = stroke {
        let dash = dash.and_then(|length| StrokeDash::new(vec![length; 2], 0.0));
        let pen = Stroke {
            width: *width,
            line_cap: LineCap::Round,
            line_join: LineJoin::Round,
            dash,
            ..Stroke::default()
        };
        pixels.stroke_path(&path, &paint(*stroke), &pen, scale(), None);
    }
}

fn text(
    pixels: &mut Pixmap,
    PageText { at: [x, y], text, size, font, colour, is_centred, angle }: &PageText,
) {
    let mut left = x - if *is_centred { font.width(text) * size / 2.0 } else { 0.0 };
    for glyph in text.nfc().filter_map(|c| font.glyph(c).or(font.glyph('?'))) {
        let mut outline = GlyphOutline(PathBuilder::new());
        font.face().outline_glyph(glyph, &mut outline);
        if let Some(path) = outline.0.finish() {
            let unit = size * font.share(1_u8);
            let place = scale()
                .pre_concat(Transform::from_rotate_at(*angle, *x, *y))
                .pre_translate(left, *y)
                .pre_scale(unit, -unit);
            pixels.fill_path(&path, &paint(*colour), FillRule::Winding, place, None);
        }
        left += font.advance(glyph) * size;
    }
}

struct GlyphOutline(PathBuilder);

impl ttf_parser::OutlineBuilder for GlyphOutline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
