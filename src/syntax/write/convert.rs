//! Puts a puzzle in another layout, and keeps the words that stood in and around it.

use super::lists::{removal_of_header, start};
use super::print::{Layout, Sheet, lock_header};
use crate::lex::chars::is_space;
use crate::lex::line::Kind;
use crate::{Edit, Line, Point, Section};

impl Section {
    /// The edits that replace the grid's lines. Headers stay, but for `symbols`, which described the old cells.
    pub fn edits_into(&self, layout: Layout, sheet: Sheet) -> Vec<Edit> {
        self.replacement(&self.printed_into(layout, sheet))
    }

    /// The puzzle under its remarks and the headers that it now needs, without a last newline.
    pub fn printed_into(&self, layout: Layout, sheet: Sheet) -> String {
        let (above, shape) = (self.split_at_grid().0, sheet.grid.grid_shape());
        let mut text: String = self.remarks_in_grid().into_iter().map(|remark| remark + "\n").collect();
        text += &self.missing_headers();
        let has_box_header = text.contains("# box:") || above.iter().any(|line| line.has_key("box"));
        if let Some(boxes) = shape.box_shape().filter(|_| {
            (layout.is_bare() || !shape.is_standard()) && !shape.has_usual_boxes() && !has_box_header
        }) {
            text += &format!("# box: {boxes}\n");
        }
        if let Some(givens) =
            sheet.lock.filter(|_| layout != Layout::Json && !above.iter().any(Line::is_lock))
        {
            text += &lock_header(givens);
        }
        text + layout.cells(sheet).trim_end()
    }

    /// The edits that put printed puzzles in place of the grid's lines.
    pub fn replacement(&self, printed: &str) -> Vec<Edit> {
        let (above, grid) = self.split_at_grid();
        let (Some(first), Some(last)) = (grid.first(), grid.last()) else { return Vec::new() };
        let text = printed.replace('\n', self.line_end().unwrap_or("\n"));
        let stale = above.iter().filter(|line| line.has_key("symbols"));
        let replacement =
            Edit { range: start(first)..Point { line: last.number, offset: last.body().len() }, text };
        stale.map(removal_of_header).chain([replacement]).collect()
    }

    /// Puts one header or several just above the grid.
    pub fn header_insertion(&self, header: &str) -> Edit {
        let start = start(self.line(self.grid_start));
        Edit {
            range: start..start,
            text: format!("{header}\n").replace('\n', self.line_end().unwrap_or("\n")),
        }
    }

    pub fn has_lock_header(&self) -> bool {
        self.split_at_grid().0.iter().any(Line::is_lock)
    }

    pub fn removal_of_lock(&self) -> Vec<Edit> {
        self.split_at_grid().0.iter().filter(|line| line.is_lock()).map(removal_of_header).collect()
    }

    /// Whether the grid stands just as the layout would print it, apart from its padding.
    pub fn is_in(&self, layout: Layout, sheet: Sheet) -> bool {
        let drawn = |text: &str| text.chars().filter(|&c| !is_space(c)).collect::<String>();
        let grid = self.split_at_grid().1.iter().filter(|line| line.kind != Kind::Comment);
        self.share.is_none()
            && grid.clone().next_back().is_some_and(|last| layout.may_end_with(last.content()))
            && grid.map(|line| drawn(line.content())).eq(layout.cells(sheet).lines().map(drawn))
    }
}
