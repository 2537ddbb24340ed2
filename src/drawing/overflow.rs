//! Further pages, for the rules in words that have no room below their grids.

use crate::legend::{LEADING, LEGEND_SIZE, LegendText};
use crate::page::{MARGIN, Page, TITLE_HEIGHT, TITLE_SIZE, heading};
use crate::page_items::PageText;

const LINE_HEIGHT: f32 = LEGEND_SIZE * LEADING;

pub(crate) struct Overflow {
    size: [f32; 2],
    pub pages: Vec<Page>,
    /// Of the last line on the last page.
    baseline: f32,
}

impl Overflow {
    pub fn new(size: [f32; 2]) -> Self {
        Self { size, pages: Vec::new(), baseline: f32::INFINITY }
    }

    /// Gives the index of the page on which they start. Each page that they reach names their puzzle.
    pub fn add(&mut self, title: &str, mut words: LegendText) -> usize {
        let (width, bottom) = (self.size[0] - 2.0 * MARGIN, self.size[1] - MARGIN);
        let (heading, mut first) = (heading(title, "rules, continued", width / TITLE_SIZE), None);
        while !words.is_empty() {
            self.baseline += TITLE_HEIGHT + LINE_HEIGHT;
            if self.baseline + TITLE_HEIGHT + LINE_HEIGHT > bottom {
                self.pages.push(Page { size: self.size, marks: Vec::new() });
                self.baseline = MARGIN + TITLE_SIZE;
            }
            let index = self.pages.len() - 1;
            let marks = &mut self.pages[index].marks;
            marks.push(PageText::plain([MARGIN, self.baseline], heading.clone(), TITLE_SIZE).into());
            self.baseline += TITLE_HEIGHT - LINE_HEIGHT;
            while self.baseline + LINE_HEIGHT <= bottom
                && let Some(line) = words.next_line(width / LEGEND_SIZE)
            {
                self.baseline += LINE_HEIGHT;
                marks.push(PageText::plain([MARGIN, self.baseline], line, LEGEND_SIZE).into());
            }
            first.get_or_insert(index);
        }
        first.unwrap_or_default()
    }
}
