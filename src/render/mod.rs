//! Pages to print. Puzzles are laid out as lines and text, in points from the top left, which SVG and PDF then write.

mod pdf;
mod svg;

pub(crate) use pdf::{can_print, to_pdf};
pub(crate) use svg::to_svg;

use crate::digits::Digits;
use crate::grid::Grid;
use crate::syntax::Symbols;

const MARGIN: f32 = 42.0;
const GAP: f32 = 22.0;
const TITLE_SIZE: f32 = 12.0;
const TITLE_HEIGHT: f32 = 20.0;
const SOLUTIONS_PER_PAGE: usize = 6;
/// Of Helvetica, as shares of its size.
const MEAN_WIDTH: f32 = 0.56;
const DIGIT_HEIGHT: f32 = 0.72;

#[derive(Clone)]
pub(crate) struct Printable {
    pub title: String,
    /// Such as the difficulty.
    pub remark: String,
    pub givens: Grid,
    /// Givens and entries.
    pub grid: Grid,
    /// For each cell, or for none.
    pub marks: Vec<Digits>,
    pub symbols: Symbols,
    pub solution: Option<Grid>,
}

pub(crate) struct Page {
    size: [f32; 2],
    lines: Vec<Line>,
    texts: Vec<Text>,
}

struct Line {
    from: [f32; 2],
    to: [f32; 2],
    width: f32,
}

struct Text {
    /// On the baseline.
    at: [f32; 2],
    text: String,
    size: f32,
    is_bold: bool,
    is_centred: bool,
}

/// The puzzles, and then the solutions of those that have one. Without `paper`, a page just fits one puzzle.
pub(crate) fn pages(puzzles: &[Printable], paper: Option<[f32; 2]>, per_page: usize) -> Vec<Page> {
    let solved = |puzzle: &Printable| {
        Some(Printable { remark: "solution".to_owned(), grid: puzzle.solution.clone()?, ..puzzle.clone() })
    };
    let solutions: Vec<_> = puzzles.iter().filter_map(solved).collect();
    let size = paper.unwrap_or([480.0, 480.0 + TITLE_HEIGHT]);
    // The digits of a large grid would be too small at six to a page.
    let are_small =
        solutions.len() > 1 && solutions.iter().all(|solution| solution.grid.shape().size() <= 12);
    let per_page_of_solutions = if are_small { SOLUTIONS_PER_PAGE } else { per_page };
    let front = puzzles.chunks(per_page).map(|puzzles| Page::new(size, per_page, puzzles));
    front
        .chain(
            solutions
                .chunks(per_page_of_solutions)
                .map(|solutions| Page::new(size, per_page_of_solutions, solutions)),
        )
        .collect()
}

impl Page {
    fn new(size: [f32; 2], slots: usize, puzzles: &[Printable]) -> Self {
        let columns = if slots > 2 { 2 } else { 1 };
        let room = |length: f32, count: usize| (length - 2.0 * MARGIN + GAP) / count as f32 - GAP;
        let (width, height) = (room(size[0], columns), room(size[1], slots / columns));
        let side = width.min(height - TITLE_HEIGHT);
        let mut page = Self { size, lines: Vec::new(), texts: Vec::new() };
        for (index, puzzle) in puzzles.iter().enumerate() {
            let left = MARGIN + (index % columns) as f32 * (width + GAP) + (width - side) / 2.0;
            let top =
                MARGIN + (index / columns) as f32 * (height + GAP) + (height - side - TITLE_HEIGHT) / 3.0;
            page.draw_heading(puzzle, [left, top + TITLE_SIZE], side);
            page.draw_grid(puzzle, [left, top + TITLE_HEIGHT], side);
        }
        page
    }

    fn draw_heading(&mut self, puzzle: &Printable, at: [f32; 2], width: f32) {
        let remark = if puzzle.remark.is_empty() { String::new() } else { format!(" · {}", puzzle.remark) };
        let room = ((width / TITLE_SIZE / MEAN_WIDTH) as usize).saturating_sub(remark.chars().count());
        let mut title: String = puzzle.title.chars().filter(|c| !c.is_control()).take(room).collect();
        if puzzle.title.chars().count() > room {
            title.pop();
            title.push('…');
        }
        self.texts.push(Text {
            at,
            text: title + &remark,
            size: TITLE_SIZE,
            is_bold: false,
            is_centred: false,
        });
    }

    fn draw_grid(&mut self, puzzle: &Printable, [left, top]: [f32; 2], side: f32) {
        let shape = puzzle.grid.shape();
        let (size, [high, wide]) = (shape.size(), [shape.box_height(), shape.box_width()]);
        let step = side / size as f32;
        for line in 0..=size {
            let (offset, width) = (line as f32 * step, |run: usize| if line % run == 0 { 1.8 } else { 0.4 });
            self.lines.push(Line {
                from: [left, top + offset],
                to: [left + side, top + offset],
                width: width(high),
            });
            self.lines.push(Line {
                from: [left + offset, top],
                to: [left + offset, top + side],
                width: width(wide),
            });
        }
        for (cell, &value) in puzzle.grid.cells().iter().enumerate() {
            let corner = [left + (cell % size) as f32 * step, top + (cell / size) as f32 * step];
            let mut write = |value: u8, [x, y]: [f32; 2], size: f32, is_bold: bool| {
                let at = [corner[0] + x * step, corner[1] + y * step + size * DIGIT_HEIGHT / 2.0];
                self.texts.push(Text {
                    at,
                    text: puzzle.symbols.spell(value),
                    size,
                    is_bold,
                    is_centred: true,
                });
            };
            if value != 0 {
                let is_given = puzzle.givens.cells()[cell] != 0;
                write(value, [0.5, 0.5], step * if is_given { 0.62 } else { 0.52 }, is_given);
                continue;
            }
            for mark in puzzle.marks.get(cell).into_iter().flat_map(|marks| marks.iter()) {
                let (index, centre) = (usize::from(mark) - 1, |place: usize, of: usize| {
                    (place as f32 + 0.7) / (of as f32 + 0.4)
                });
                write(
                    mark,
                    [centre(index % wide, wide), centre(index / wide, high)],
                    step * 0.7 / wide.max(high) as f32,
                    false,
                );
            }
        }
    }
}
