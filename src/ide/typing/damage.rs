//! Whether edits to the text would break a grid that is whole. Keys are judged here before they land, and any other
//! edit after it has.

use std::collections::BTreeSet;
use std::ops::Range;

use model::Budget;
use syntax::{
    Edit, FrameLine, Line, Point, ProblemKind, Puzzle, Reader, Section, Span, lines_after, point_after,
    split_lines,
};

use crate::{Analysis, Text};

const SHIFTED: &str = "that would break the grid; type over its cells, or replace it whole";
const FRAME: &str = "the frame of a locked puzzle stays as it is";
const STRAY: &str = "that is the frame; put the cursor on a cell";

pub struct Damage {
    /// Which of the edits are in the puzzle's section.
    pub edits: Range<usize>,
    pub cause: String,
}

pub(crate) fn why_given_stays(puzzle: &Puzzle, cell: usize) -> String {
    format!("the given in {} stays as it is while the puzzle is locked", puzzle.shape().cell_name(cell))
}

/// One for each puzzle that suffers. The edits are in reading order.
pub fn damage(text: &dyn Text, analysis: &Analysis, edits: &[Edit], budget: &Budget) -> Vec<Damage> {
    let (mut found, mut seen) = (Vec::new(), BTreeSet::new());
    // A puzzle that has no end of an edit is untouched, or gone as a whole. Lines can be added just below one.
    let ends = edits.iter().flat_map(|Edit { range, .. }| {
        let above = Point { line: range.start.line.saturating_sub(1), offset: 0 };
        [above, range.start, range.end]
    });
    for end in ends.take_while(|_| budget.check().is_ok()) {
        let Some(section) = analysis.section_at(text, end).filter(|section| seen.insert(section.place()))
        else {
            continue;
        };
        let Some(puzzle) = section.whole_puzzle() else { continue };
        let (first, below) = (section.lines[0].number, start_of_next_line(&section));
        let own = edits.partition_point(|edit| edit.range.end.line < first)
            ..edits.partition_point(|edit| edit.range.start <= below);
        if edits[own.clone()].iter().any(|edit| touches_grid(&section, puzzle, edit))
            && let Some(cause) = damage_to(text, analysis, &section, puzzle, &edits[own.clone()])
        {
            found.push(Damage { edits: own, cause });
        }
    }
    found
}

fn start_of_next_line(section: &Section) -> Point {
    Point { line: section.grid_extent().end.line + 1, offset: 0 }
}

fn touches_grid(section: &Section, puzzle: &Puzzle, edit: &Edit) -> bool {
    let (Range { start, end }, grid) = (edit.range.clone(), section.grid_extent());
    let has_only_headers =
        || split_lines(&edit.text).all(|line| line.ends_with(['\n', '\r']) && Line::new(0, line).is_header());
    let last_cell = puzzle.written_cells().map(|(_, span)| span).max().unwrap_or_default();
    if end == grid.start && start.offset == 0 && has_only_headers() {
        false
    } else if puzzle.is_on_one_line() && puzzle.lock.is_none() && start >= last_cell.end_point() {
        // The first 16 cells of a larger puzzle look like a 4x4 while it is being typed.
        false
    } else {
        let adds_lines_below = start == start_of_next_line(section) && edit.added_lines() > 0;
        adds_lines_below || (start <= grid.end && end >= grid.start)
    }
}

fn damage_to(
    text: &dyn Text,
    analysis: &Analysis,
    section: &Section,
    puzzle: &Puzzle,
    edits: &[Edit],
) -> Option<String> {
    let is_kept = |cell: &Span| {
        !edits.iter().any(|edit| edit.range.start <= cell.start_point() && cell.end_point() <= edit.range.end)
    };
    let is_clear =
        |point: &Point| !edits.iter().any(|edit| edit.range.start < *point && *point < edit.range.end);
    let kept = puzzle.written_cells_in_order().into_iter().map(|(_, span)| span).filter(is_kept);
    let kept = kept.filter_map(|cell| [cell.start_point(), cell.end_point()].into_iter().find(is_clear));
    let kept: Vec<_> = kept.map(|point| point_after(point, edits)).collect();
    let &anchor = kept.first()?;

    let start = analysis.first_reaching(edits[0].range.start.line.min(section.lines[0].number));
    let has_anchor = |after: &Section| {
        after.grid_extent().end.line >= anchor.line
            && after.share.as_ref().is_none_or(|share| share.is_last || share.cells.end >= anchor)
    };
    let after = Reader::new(lines_after(text.lines_from(start), start, edits), start).find(has_anchor)?;
    let is_commented_out =
        |cell: &Point| after.lines.iter().any(|line| line.number == cell.line && line.is_comment());
    // Rules that are pasted below a grid belong to it, whether they can be read or not.
    let adds_rules = edits[0].range.start >= start_of_next_line(section)
        && match &after.puzzle {
            Some(new) => new.rules() != puzzle.rules() && new.grid.cells() == puzzle.grid.cells(),
            None => after.problems.iter().all(|problem| problem.kind == ProblemKind::Unsupported),
        };
    if adds_rules || kept.iter().all(is_commented_out) {
        return None;
    }
    let Some(new) = after.whole_puzzle().filter(|_| anchor.line >= after.grid_start) else {
        return Some(SHIFTED.to_owned());
    };
    let (old_frame, new_frame) = (section.frame_lines(puzzle), after.frame_lines(new));
    let rows = |frame: &[FrameLine]| {
        frame.iter().map(FrameLine::cell_count).filter(|&count| count > 0).collect::<Vec<_>>()
    };
    let wordy_lines = |frame: &[FrameLine]| frame.iter().filter(|line| line.has_words()).count();
    // The reader takes `..` for one blank, but its row is out of line.
    let is_padded = |cell: usize| {
        let contents = |puzzle: &Puzzle| (puzzle.grid.cells()[cell], puzzle.marks[cell]);
        let width = |puzzle: &Puzzle| puzzle.spans[cell].map(|span| span.bytes().len());
        contents(new) == contents(puzzle) && width(new) > width(puzzle)
    };
    if rows(&old_frame) != rows(&new_frame)
        || new.spans.len() != puzzle.spans.len()
        || (0..puzzle.spans.len()).any(is_padded)
    {
        return Some(SHIFTED.to_owned());
    } else if wordy_lines(&new_frame) > wordy_lines(&old_frame) {
        return Some(STRAY.to_owned());
    } else if puzzle.lock.is_none() || edits.iter().any(|edit| changes_lock(section, edit)) {
        return None;
    }
    let is_overwritten = |&cell: &usize| {
        puzzle.is_locked_given(cell)
            && ![puzzle.givens(), &puzzle.grid].iter().any(|old| old.cells()[cell] == new.grid.cells()[cell])
    };
    match (0..puzzle.spans.len()).find(is_overwritten) {
        Some(cell) => Some(why_given_stays(puzzle, cell)),
        None => (old_frame != new_frame || adds_only_dividers(text, start, edits)).then(|| FRAME.to_owned()),
    }
}

/// Just above or below the frame, the reader would pass over them. The edits are from the line `start` on.
fn adds_only_dividers(text: &dyn Text, start: usize, edits: &[Edit]) -> bool {
    let added: usize = edits.iter().map(Edit::added_lines).sum();
    let removed: usize = edits.iter().map(|edit| edit.range.end.line - edit.range.start.line).sum();
    let reach = edits.last().map_or(0, |last| last.range.end.line + 1 - start);
    let is_divider = |line: &String| Line::new(0, line.clone()).is_divider();
    let before = text.lines_from(start).take(reach).filter(is_divider);
    let pieces = lines_after(text.lines_from(start), start, edits);
    let after =
        pieces.flat_map(|piece| split_lines(&piece).collect::<Vec<_>>()).take(reach + added - removed);
    added > removed && after.filter(is_divider).count() == before.count() + added - removed
}

/// Whoever rewrites the lock together with its grid means to.
fn changes_lock(section: &Section, Edit { range, .. }: &Edit) -> bool {
    section.split_at_grid().0.iter().filter(|line| line.is_lock()).any(|line| {
        let whole = Span::new(line.number, 0..line.body().len());
        range.start < whole.end_point() && whole.start_point() < range.end
    })
}
