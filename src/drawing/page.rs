//! Lays drawings out on pages, in points from the top left.

use super::font::Font;
use super::marks::{Inscription, Mark};
use super::painting::paint;
use super::puzzle::Drawing;

const MARGIN: f32 = 42.0;
const GAP: f32 = 22.0;
const TITLE_SIZE: f32 = 12.0;
const TITLE_HEIGHT: f32 = 20.0;
const SOLUTIONS_PER_PAGE: usize = 6;
/// The digits of a larger grid would be too small at six to a page.
const LARGEST_SMALL_SOLUTION: usize = 12;

/// Of a page that just fits one puzzle.
const SNUG_WIDTH: f32 = 480.0;
const LEGEND_SIZE: f32 = 10.0;
/// The rules in words get smaller print before they take more of a panel's height than this.
const LEGEND_SHARE: f32 = 0.3;
const SMALLEST_LEGEND_SIZE: f32 = 5.0;

pub(crate) struct Printable {
    pub title: String,
    /// Such as the difficulty.
    pub remark: String,
    pub drawing: Drawing,
    pub solution: Option<Drawing>,
}

pub(crate) struct Page {
    pub(super) size: [f32; 2],
    /// In the order of painting.
    pub(super) marks: Vec<Mark>,
}

/// A title, a remark, a drawing, and the rules in words.
type Panel<'a> = (&'a str, &'a str, &'a Drawing, &'a [String]);

/// The puzzles, and then the solutions of those that have one. Without `paper`, a page just fits one puzzle.
pub(crate) fn pages(puzzles: &[Printable], paper: Option<[f32; 2]>, per_page: usize) -> Vec<Page> {
    let front: Vec<Panel> = puzzles
        .iter()
        .map(|puzzle| (&*puzzle.title, &*puzzle.remark, &puzzle.drawing, &*puzzle.drawing.legend))
        .collect();
    let back: Vec<Panel> = puzzles
        .iter()
        .filter_map(|puzzle| Some((&*puzzle.title, "solution", puzzle.solution.as_ref()?, &[][..])))
        .collect();
    let are_small =
        back.len() > 1 && back.iter().all(|(_, _, solution, _)| solution.size <= LARGEST_SMALL_SOLUTION);
    let words = front
        .first()
        .map_or(0.0, |panel| Legend::new(panel.3, SNUG_WIDTH - 2.0 * MARGIN, LEGEND_SIZE).height());
    let size = paper.unwrap_or([SNUG_WIDTH, SNUG_WIDTH + TITLE_HEIGHT + words.ceil()]);
    let parts = [(front, per_page), (back, if are_small { SOLUTIONS_PER_PAGE } else { per_page })];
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
        let mut marks = Vec::new();
        for (index, &(title, remark, drawing, rules)) in panels.iter().enumerate() {
            let legend = Legend::fitted(rules, [width, height - TITLE_HEIGHT]);
            let side = width.min(height - TITLE_HEIGHT - legend.height());
            let left = MARGIN + (index % columns) as f32 * (width + GAP) + (width - side) / 2.0;
            let spare = height - side - TITLE_HEIGHT - legend.height();
            let top = MARGIN + (index / columns) as f32 * (height + GAP) + spare / 3.0;
            let heading = heading(title, remark, side / TITLE_SIZE);
            marks.push(Inscription::plain([left, top + TITLE_SIZE], heading, TITLE_SIZE).into());
            marks.extend(paint(drawing, [left, top + TITLE_HEIGHT], side));
            let start = [left + (side - legend.width).min(0.0) / 2.0, top + TITLE_HEIGHT + side];
            marks.extend(legend.marks(start));
        }
        Self { size, marks }
    }
}

/// The rules in words, as lines below a grid.
struct Legend {
    lines: Vec<String>,
    width: f32,
    size: f32,
}

impl Legend {
    const LEADING: f32 = 1.3;

    fn new(rules: &[String], width: f32, size: f32) -> Self {
        let mut lines: Vec<String> = Vec::new();
        for rule in rules {
            for (index, word) in rule.split_whitespace().enumerate() {
                let fits = |line: &str| Font::Regular.width(&format!("{line} {word}")) * size <= width;
                match lines.last_mut().filter(|line| index > 0 && fits(line)) {
                    Some(line) => *line += &format!(" {word}"),
                    None => lines.push(word.to_owned()),
                }
            }
        }
        Self { lines, width, size }
    }

    /// In a room of that width and height, which it shares with its grid. What would take half of it is cut off.
    fn fitted(rules: &[String], [width, height]: [f32; 2]) -> Self {
        let width = width.min(height * (1.0 - LEGEND_SHARE / 2.0));
        let sizes = std::iter::successors(Some(LEGEND_SIZE), |size| Some(size - 0.5));
        let mut tried =
            sizes.take_while(|&size| size > SMALLEST_LEGEND_SIZE).map(|size| Self::new(rules, width, size));
        tried.find(|legend| legend.height() <= height * LEGEND_SHARE).unwrap_or_else(|| {
            let mut legend = Self::new(rules, width, SMALLEST_LEGEND_SIZE);
            let most = (height / 2.0 / (SMALLEST_LEGEND_SIZE * Self::LEADING)) as usize;
            if legend.lines.len() > most {
                legend.lines.splice(most.., ["…".to_owned()]);
            }
            legend
        })
    }

    fn height(&self) -> f32 {
        if self.lines.is_empty() { 0.0 } else { (self.lines.len() + 1) as f32 * self.size * Self::LEADING }
    }

    fn marks(self, [left, top]: [f32; 2]) -> impl Iterator<Item = Mark> {
        let baseline = move |number: usize| top + (number as f32 + 1.6) * self.size * Self::LEADING;
        let lines = self.lines.into_iter().enumerate();
        lines.map(move |(number, line)| Inscription::plain([left, baseline(number)], line, self.size).into())
    }
}

/// As much as fits in `room`, which counts in font sizes. The remark leaves the title at least half of that.
fn heading(title: &str, remark: &str, room: f32) -> String {
    let remark = if remark.is_empty() { String::new() } else { format!(" · {remark}") };
    let title = shortened(title, (room - Font::Regular.width(&remark)).max(room / 2.0));
    let remark = shortened(&remark, room - Font::Regular.width(&title));
    title + &remark
}

fn shortened(text: &str, room: f32) -> String {
    let cut = text.char_indices().rev().map(|(end, _)| format!("{}…", text[..end].trim_end()));
    [text.to_owned()].into_iter().chain(cut).find(|own| Font::Regular.width(own) <= room).unwrap_or_default()
}
