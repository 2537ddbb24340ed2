//! Lays drawings out on a page, in points from its top left.

use crate::font::Font;
use crate::legend::{LEGEND_SIZE, Legend, LegendText};
use crate::page_items::{PageItem, PageText};
use crate::painting::paint;
use crate::puzzle::Drawing;

pub(crate) const MARGIN: f32 = 42.0;
const GAP: f32 = 22.0;
pub(crate) const TITLE_SIZE: f32 = 12.0;
pub(crate) const TITLE_HEIGHT: f32 = 20.0;
const AUTHOR_SIZE: f32 = 9.0;
const AUTHOR_HEIGHT: f32 = 12.0;

pub struct Page {
    pub(crate) size: [f32; 2],
    /// In the order of painting.
    pub(crate) marks: Vec<PageItem>,
}

/// A drawing with the words above and below it.
pub(crate) struct Panel<'a> {
    pub title: &'a str,
    pub kinds: &'a str,
    pub remark: &'a str,
    pub author: Option<&'a str>,
    pub drawing: &'a Drawing,
    pub rules: &'a [String],
}

/// Takes a puzzle's title and the rules that have no room below its grid, and says where they went.
pub(crate) type Onward<'a> = &'a mut dyn FnMut(&str, LegendText) -> String;

impl Panel<'_> {
    fn heading_height(&self) -> f32 {
        match self.author {
            Some(_) => TITLE_HEIGHT + AUTHOR_HEIGHT,
            None if self.title.is_empty() && self.remark.is_empty() => 0.0,
            None => TITLE_HEIGHT,
        }
    }

    /// When its grid fills the width, and its rules take no more than `most`.
    pub fn height_at(&self, width: f32, most: f32) -> f32 {
        let legend = Legend::new(self.rules, [width, most], LEGEND_SIZE).height();
        // Without a little to spare, rounding could cost the last line its room.
        self.heading_height() + self.height_of_grid(width) + (legend * 1.001).ceil()
    }

    fn height_of_grid(&self, width: f32) -> f32 {
        let [across, down] = self.drawing.extent();
        width * (down / across)
    }

    /// The legend and the width of the grid, in a room that they share.
    fn fit(&self, [width, height]: [f32; 2]) -> (Legend<'_>, f32) {
        let legend = Legend::fitted(self.rules, [width, height]);
        let side = width.min((height - legend.height()) / self.height_of_grid(1.0));
        (legend, side)
    }

    /// The heading stands above the room.
    fn marks(&self, [room_left, grid_top]: [f32; 2], room: [f32; 2], onward: Onward) -> Vec<PageItem> {
        let (legend, side) = self.fit(room);
        let left = room_left + (room[0] - side) / 2.0;
        let baseline = grid_top - self.heading_height() + TITLE_SIZE;
        // A grid that its rules have made narrow has their width for its heading too.
        let width = side.max(legend.width);
        let start = left - (width - side) / 2.0;
        let parts = [self.title, self.kinds, self.remark].into_iter().filter(|part| !part.is_empty());
        let whole = Some(Vec::from_iter(parts).join(" · "))
            .filter(|whole| Font::Regular.width(whole) <= width / TITLE_SIZE);
        let heading = whole.unwrap_or_else(|| heading(self.title, self.remark, width / TITLE_SIZE));
        let credit = self.author.map(|author| {
            let credit = shortened(&format!("by {author}"), width / AUTHOR_SIZE);
            PageText::plain([start, baseline + AUTHOR_HEIGHT], credit, AUTHOR_SIZE)
        });
        let words = [PageText::plain([start, baseline], heading, TITLE_SIZE)].into_iter().chain(credit);
        let legend_start = [start, grid_top + self.height_of_grid(side)];
        let pointer = (!legend.rest.is_empty()).then(|| onward(self.title, legend.rest));
        words
            .map(PageItem::from)
            .chain(paint(self.drawing, [left, grid_top], side))
            .chain(legend.marks(legend_start, pointer))
            .collect()
    }
}

impl Page {
    /// The panels take the first of so many `slots`, inside the margins and below `top`.
    pub(crate) fn new(
        size: [f32; 2],
        [margin, top]: [f32; 2],
        slots: usize,
        panels: &[Panel],
        onward: Onward,
    ) -> Self {
        let columns = if slots > 2 { 2 } else { 1 };
        let share = |length: f32, count: usize| (length + GAP) / count as f32 - GAP;
        let (width, height) =
            (share(size[0] - 2.0 * margin, columns), share(size[1] - margin - top, slots / columns));
        // Grids that stand side by side are level, whichever has an author or rules.
        let heading_height = panels.iter().map(Panel::heading_height).fold(0.0, f32::max);
        let room = [width, height - heading_height];
        let spare = panels
            .iter()
            .map(|panel| (panel, panel.fit(room)))
            .map(|(panel, (legend, side))| room[1] - panel.height_of_grid(side) - legend.height());
        let first_top = top + heading_height + spare.fold(room[1], f32::min) / 3.0;
        let marks = panels.iter().enumerate().flat_map(|(index, panel)| {
            let [column, row] = [index % columns, index / columns].map(|it| it as f32);
            panel.marks([margin + column * (width + GAP), first_top + row * (height + GAP)], room, onward)
        });
        Self { size, marks: marks.collect() }
    }
}

/// As much as fits in `room`, which counts in font sizes. The remark leaves the title at least half of that.
pub(crate) fn heading(title: &str, remark: &str, room: f32) -> String {
    let remark = if remark.is_empty() { String::new() } else { format!(" · {remark}") };
    let title = shortened(title, (room - Font::Regular.width(&remark)).max(room / 2.0));
    let remark = shortened(&remark, room - Font::Regular.width(&title));
    title + &remark
}

pub(crate) fn shortened(text: &str, room: f32) -> String {
    let left = room - Font::Regular.width("…");
    match Font::Regular.fitting(text, room) {
        whole if whole.len() == text.len() => whole.to_owned(),
        _ if left < 0.0 => String::new(),
        start => format!("{}…", Font::Regular.fitting(start, left).trim_end()),
    }
}
