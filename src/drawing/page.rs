//! Lays drawings out on pages, in points from the top left.

use super::font::Font;
use super::puzzle::{Drawing, LabelStyle};
use crate::rules::{CELL, Figure, Spot};

const MARGIN: f32 = 42.0;
const GAP: f32 = 22.0;
const TITLE_SIZE: f32 = 12.0;
const TITLE_HEIGHT: f32 = 20.0;
const SOLUTIONS_PER_PAGE: usize = 6;
/// The digits of a larger grid would be too small at six to a page.
const LARGEST_SMALL_SOLUTION: usize = 12;

/// Its width as a share of a cell, its least width in points, and its grey, from 0 for black to 1 for white. In large
/// cells it grows to twice the least.
type Pen = (f32, f32, f32);
const THICK: Pen = (0.06, 2.0, 0.0);
const THIN: Pen = (0.012, 0.4, 0.55);
const FIGURE: Pen = (0.045, 1.0, 0.72);

pub(crate) struct Printable {
    pub title: String,
    /// Such as the difficulty.
    pub remark: String,
    pub drawing: Drawing,
    pub solution: Option<Drawing>,
}

pub(crate) struct Page {
    pub(super) size: [f32; 2],
    /// In the order of painting, and all below the inscriptions.
    pub(super) strokes: Vec<Polyline>,
    pub(super) inscriptions: Vec<Inscription>,
}

pub(super) struct Polyline {
    pub points: Vec<[f32; 2]>,
    pub width: f32,
    pub grey: f32,
}

pub(super) struct Inscription {
    /// On the baseline.
    pub at: [f32; 2],
    pub text: String,
    pub size: f32,
    pub font: Font,
    pub is_centred: bool,
}

/// A title, a remark and a drawing.
type Panel<'a> = (&'a str, &'a str, &'a Drawing);

/// The puzzles, and then the solutions of those that have one. Without `paper`, a page just fits one puzzle.
pub(crate) fn pages(puzzles: &[Printable], paper: Option<[f32; 2]>, per_page: usize) -> Vec<Page> {
    let front: Vec<Panel> =
        puzzles.iter().map(|puzzle| (&*puzzle.title, &*puzzle.remark, &puzzle.drawing)).collect();
    let back: Vec<Panel> = puzzles
        .iter()
        .filter_map(|puzzle| Some((&*puzzle.title, "solution", puzzle.solution.as_ref()?)))
        .collect();
    let are_small =
        back.len() > 1 && back.iter().all(|(_, _, solution)| solution.size <= LARGEST_SMALL_SOLUTION);
    let parts = [(front, per_page), (back, if are_small { SOLUTIONS_PER_PAGE } else { per_page })];
    let size = paper.unwrap_or([480.0, 480.0 + TITLE_HEIGHT]);
    parts
        .iter()
        .flat_map(|(all, slots)| all.chunks(*slots).map(|panels| Page::new(size, *slots, panels)))
        .collect()
}

impl Page {
    fn new(size: [f32; 2], slots: usize, panels: &[Panel]) -> Self {
        let columns = if slots > 2 { 2 } else { 1 };
        let room = |length: f32, count: usize| (length - 2.0 * MARGIN + GAP) / count as f32 - GAP;
        let (width, height) = (room(size[0], columns), room(size[1], slots / columns));
        let side = width.min(height - TITLE_HEIGHT);
        let mut page = Self { size, strokes: Vec::new(), inscriptions: Vec::new() };
        for (index, &(title, remark, drawing)) in panels.iter().enumerate() {
            let left = MARGIN + (index % columns) as f32 * (width + GAP) + (width - side) / 2.0;
            let top =
                MARGIN + (index / columns) as f32 * (height + GAP) + (height - side - TITLE_HEIGHT) / 3.0;
            let (at, text) = ([left, top + TITLE_SIZE], heading(title, remark, side / TITLE_SIZE));
            page.inscriptions.push(Inscription {
                at,
                text,
                size: TITLE_SIZE,
                font: Font::Regular,
                is_centred: false,
            });
            page.paint(drawing, [left, top + TITLE_HEIGHT], side);
        }
        page
    }

    fn paint(&mut self, drawing: &Drawing, [left, top]: [f32; 2], side: f32) {
        let cell = side / drawing.size as f32;
        let scaled = |length: usize| length as f32 * cell / CELL as f32;
        let point = |[x, y]: Spot| [left + scaled(x), top + scaled(y)];
        let stroke = |spots: &[Spot], (share, least, grey): Pen| Polyline {
            points: spots.iter().copied().map(point).collect(),
            width: (share * cell).clamp(least, 2.0 * least),
            grey,
        };
        self.strokes.extend(drawing.figures.iter().map(|Figure::Line { points, .. }| stroke(points, FIGURE)));
        self.strokes.extend(
            drawing
                .borders
                .iter()
                .map(|border| stroke(&[border.from, border.to], if border.is_thick { THICK } else { THIN })),
        );
        for label in &drawing.labels {
            let font = if label.style == LabelStyle::Given { Font::Bold } else { Font::Regular };
            let ([x, y], size) = (point(label.at), scaled(label.size));
            let at = [x, y + size * font.digit_height() / 2.0];
            self.inscriptions.push(Inscription {
                at,
                text: label.text.clone(),
                size,
                font,
                is_centred: true,
            });
        }
    }
}

/// With as much of the title as fits in `room`, which counts in font sizes.
fn heading(title: &str, remark: &str, room: f32) -> String {
    let remark = if remark.is_empty() { String::new() } else { format!(" · {remark}") };
    let cut = title.char_indices().rev().map(|(end, _)| format!("{}…{remark}", title[..end].trim_end()));
    let mut longest_first = [format!("{title}{remark}")].into_iter().chain(cut);
    longest_first.find(|heading| Font::Regular.width(heading) <= room).unwrap_or_default()
}
