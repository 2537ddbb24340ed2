//! Shares puzzles and their solutions out among pages, under a title and with page numbers.

use crate::font::Font;
use crate::legend::LegendText;
use crate::overflow::Overflow;
use crate::page::{MARGIN, Page, Panel, shortened};
use crate::page_items::PageText;
use crate::puzzle::Drawing;

const SOLUTIONS_PER_PAGE: usize = 6;
/// The digits of a larger grid would be too small at six to a page.
const LARGEST_SMALL_SOLUTION: usize = 12;
/// With more, cells would be too small to write in, so the paper is turned on its side.
const MOST_COLUMNS_UPRIGHT: usize = 25;
/// Of a grid on a page that just fits it.
const SNUG_SIDE: f32 = 396.0;
const THIN_MARGIN: f32 = 12.0;
/// Of the rules in a picture, which has no further pages to give them.
const TALLEST_LEGEND: f32 = 2000.0;

/// On the first page. A long title gets the smaller size before it is cut.
const TITLE_SIZES: [f32; 2] = [12.0, 24.0];
const TITLE_HEIGHT: f32 = 44.0;
/// Of the page's number, and of the title on later pages.
const SMALL_PRINT: f32 = 9.0;

pub struct Printable {
    pub title: String,
    /// Of a variant's rules. They are named only if there is room, since the rules stand below the grid.
    pub kinds: String,
    /// Such as the difficulty.
    pub remark: String,
    pub author: Option<String>,
    pub drawing: Drawing,
    pub solution: Option<Drawing>,
}

impl Printable {
    fn front(&self) -> Panel<'_> {
        let Self { title, kinds, remark, author, drawing, .. } = self;
        Panel { title, kinds, remark, author: author.as_deref(), drawing, rules: &drawing.legend }
    }

    fn back(&self) -> Option<Panel<'_>> {
        Some(Panel {
            kinds: "",
            remark: "solution",
            author: None,
            drawing: self.solution.as_ref()?,
            rules: &[],
            ..self.front()
        })
    }

    /// With a grid of that side, on a page that is hardly larger.
    pub fn picture(&self, side: f32) -> Page {
        let size =
            [side, self.front().height_at(side, TALLEST_LEGEND)].map(|length| length + 2.0 * THIN_MARGIN);
        let mut onward = |_: &str, _: LegendText| "The rest is too long for a picture.".to_owned();
        Page::new(size, [THIN_MARGIN; 2], 1, &[self.front()], &mut onward)
    }
}

pub struct Booklet<'a> {
    pub title: Option<&'a str>,
    /// Without it, a page just fits the first puzzle, with rules up to the height of its grid.
    pub paper: Option<[f32; 2]>,
    pub per_page: usize,
}

impl Booklet<'_> {
    /// The puzzles, and then the solutions of those that have one. Rules that run over follow the page of their grid.
    pub fn pages(&self, puzzles: &[Printable]) -> Vec<Page> {
        let front: Vec<Panel> = puzzles.iter().map(Printable::front).collect();
        let back: Vec<Panel> = puzzles.iter().filter_map(Printable::back).collect();
        let are_small = back.len() > 1 && back.iter().all(|it| it.drawing.size <= LARGEST_SMALL_SOLUTION);
        let first_top = MARGIN + self.title.map_or(0.0, |_| TITLE_HEIGHT);
        let snug_height =
            first_top + front.first().map_or(0.0, |panel| panel.height_at(SNUG_SIDE, SNUG_SIDE)) + MARGIN;
        let is_wide = |[rows, columns]: [usize; 2]| columns > MOST_COLUMNS_UPRIGHT.max(rows);
        let is_turned = self.per_page == 1 && front.iter().all(|panel| is_wide(panel.drawing.sides));
        let paper =
            self.paper.map(|[width, height]| if is_turned { [height, width] } else { [width, height] });
        let size = paper.unwrap_or([SNUG_SIDE + 2.0 * MARGIN, snug_height]);
        let parts =
            [(front, self.per_page), (back, if are_small { SOLUTIONS_PER_PAGE } else { self.per_page })];
        let mut pages = Vec::new();
        for (slots, panels) in parts.iter().flat_map(|(all, slots)| all.chunks(*slots).map(|it| (*slots, it)))
        {
            let (mut overflow, number) = (Overflow::new(size), pages.len() + 1);
            let mut onward = |title: &str, words: LegendText| {
                format!("The rules continue on page {}.", number + 1 + overflow.add(title, words))
            };
            let top = if number == 1 { first_top } else { MARGIN };
            pages.push(Page::new(size, [MARGIN, top], slots, panels, &mut onward));
            pages.extend(overflow.pages);
        }
        let are_numbered = pages.len() > 1;
        for (index, page) in pages.iter_mut().enumerate() {
            let title = self.title.map(|title| title_on_page(title, index, size[0]));
            let foot = [size[0] / 2.0, size[1] - 0.55 * MARGIN];
            let number = are_numbered.then(|| PageText::centred(foot, (index + 1).to_string(), SMALL_PRINT));
            page.marks.splice(..0, title.map(Into::into));
            page.marks.extend(number.map(Into::into));
        }
        pages
    }
}

fn title_on_page(title: &str, index: usize, width: f32) -> PageText {
    let room = width - 2.0 * MARGIN;
    let (size, baseline) = match index {
        0 => (
            (room / Font::Regular.width(title)).floor().clamp(TITLE_SIZES[0], TITLE_SIZES[1]),
            MARGIN + TITLE_SIZES[1],
        ),
        _ => (SMALL_PRINT, 0.7 * MARGIN),
    };
    PageText::centred([width / 2.0, baseline], shortened(title, room / size), size)
}
