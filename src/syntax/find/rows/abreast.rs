//! Grids that stand side by side. Each line is cut at the frames or at its widest gaps, and each column of parts is
//! read as a block.

use std::ops::Range;

use model::{MAX_SIZE, Shape};

use super::Block;
use super::boxes::box_width;
use crate::Line;
use crate::find::Found;
use crate::lex::NEAR;
use crate::lex::chars::{Census, is_bar, is_space};
use crate::lex::line::Kind;
use crate::reader::window::Lines;
use crate::values::headers::Headers;

/// As many as fit across a page.
const MOST_ABREAST: usize = 8;
/// The packed cells of a 4x4, between two bars.
const NARROWEST_FRAME: usize = 6;
const TAB_WIDTH: usize = 8;

pub(in crate::find) fn abreast(lines: &mut dyn Lines, at: usize, headers: &Headers) -> Option<Found> {
    lines.get(at).filter(|line| line.kind != Kind::Prose && line.could_be_a_row())?;
    let (first, dividers) = (&lines.pulled()[at], lines.pulled()[..at].iter().rev().take(NEAR + 1));
    let dividers: Vec<_> = dividers.take_while(|line| line.kind == Kind::Divider).collect();
    let frames = dividers.last().map(|top| frames(top)).filter(|frames| frames.len() > 1).unwrap_or_default();
    let (count, largest) =
        if in_frames(first, &frames).is_some() { (frames.len(), MAX_SIZE) } else { equal_parts(first)? };
    let (is_record, from, mut end) = (first.kind != Kind::Row, at.saturating_sub(dividers.len() + 1), at);
    while end < at + 2 * (largest + NEAR) && lines.get(end).is_some_and(|line| !line.is_header()) {
        end += 1;
    }
    let (around, at) = (&lines.pulled()[from..end], at - from);
    let cuts: Vec<_> =
        around.iter().map(|line| in_frames(line, &frames).or_else(|| parts(line, count))).collect();
    let column = |index: usize| {
        let part = |(line, cut): (&Line, &Option<Vec<Range<usize>>>)| {
            cut.as_ref().map_or_else(|| line.clone(), |parts| line.part(parts[index].clone()))
        };
        let lines: Vec<_> = around.iter().zip(&cuts).map(part).collect();
        let block =
            Block::among(&lines, (at..lines.len()).find(|&row| lines[row].kind == Kind::Row)?, headers)?;
        let is_whole =
            block.rows.contains(&at) && block.rows.len() == block.size && Shape::of_size(block.size).is_ok();
        // A small grid with both digits and letters is really a slice of a larger one.
        let count_of =
            |sort: fn(Census) -> usize| block.rows.iter().map(|&row| sort(lines[row].census)).sum::<usize>();
        let is_part =
            block.size <= 9 && count_of(Census::letters).min(count_of(|census| census.digits)) > NEAR;
        let uncut = block.rows.iter().filter(|&&row| cuts[row].is_none()).count();
        (is_whole
            && !is_part
            && uncut <= 1
            && block.size <= largest + 1
            && block.coverage(&lines).is_most_of_a_grid())
        .then(|| (block.lines(&lines), block.cells(&lines)))
    };
    let (ranges, mut grids): (Vec<_>, Vec<_>) =
        (0..count).map(column).collect::<Option<Vec<_>>>()?.into_iter().unzip();
    // Without boxes of their own, the parts may be the boxes of one grid, or the groups of a record.
    let (size, top) = (grids[0].size, &grids[0].rows[0]);
    let is_one_band = || Block::among(around, at, headers).is_none_or(|wide| wide.rows.len() <= size);
    let is_plain_to_see = size == 9 || box_width(&around[top.span.line - around[0].number], top).is_some();
    if !(is_plain_to_see || (!is_record && count != size && is_one_band())) {
        return None;
    }
    grids[0].decorations = grids.iter_mut().flat_map(|grid| std::mem::take(&mut grid.decorations)).collect();
    let (start, end) =
        (ranges.iter().map(|range| range.start).min()?, ranges.iter().map(|range| range.end).max()?);
    Some(Found { lines: from + start..from + end, puzzles: grids.into_iter().map(Ok).collect() })
}

/// The columns, in characters, of each piece of a divider that is wide enough to top a grid.
fn frames(divider: &Line) -> Vec<Range<usize>> {
    let mut column = 0;
    let pieces = divider.content().split(is_space).map(|piece| {
        column += piece.chars().count() + 1;
        column - piece.chars().count() - 1..column - 1
    });
    pieces.filter(|piece| piece.len() >= NARROWEST_FRAME).take(MOST_ABREAST).collect()
}

/// The parts of a line that has an edge of each frame in its column.
fn in_frames(line: &Line, frames: &[Range<usize>]) -> Option<Vec<Range<usize>>> {
    let chars: Vec<_> = Some(line)
        .filter(|line| !frames.is_empty() && line.could_be_a_row())?
        .content()
        .char_indices()
        .collect();
    let edge = |column: usize| {
        chars.get(column).filter(|&&(_, c)| is_bar(c) || (line.kind == Kind::Divider && !is_space(c)))
    };
    let part = |frame: &Range<usize>| {
        let (&(start, _), &(last, c)) = (edge(frame.start)?, edge(frame.end - 1)?);
        Some(line.content.start + start..line.content.start + last + c.len_utf8())
    };
    frames.iter().map(part).collect()
}

/// Cuts the line at its widest gaps. If the parts could be rows of one size, gives their number and that size.
fn equal_parts(line: &Line) -> Option<(usize, usize)> {
    let gaps = gaps(line);
    let widest = gaps.first()?.0;
    let count = 1 + gaps.iter().take_while(|(width, _)| *width == widest).count();
    let parts = parts(line, count).filter(|_| count <= MOST_ABREAST)?;
    let sizes: Vec<_> = parts.into_iter().map(|part| Census::of(&line.text[part]).cells()).collect();
    let is_alike = |size: &usize| (4..=MAX_SIZE).contains(size) && size.abs_diff(sizes[0]) <= 1;
    sizes.iter().all(is_alike).then(|| (count, sizes[0]))
}

fn is_gap(c: char) -> bool {
    is_space(c) || c == ',' || c == ';'
}

/// Each with its width, the widest first.
fn gaps(line: &Line) -> Vec<(usize, Range<usize>)> {
    let content = line.content();
    let start = line.content.start + content.len() - content.trim_start_matches(is_gap).len();
    let mut gaps: Vec<(usize, Range<usize>)> = Vec::new();
    for (at, gap) in content.trim_matches(is_gap).match_indices(is_gap) {
        let (width, bytes) = (if gap == "\t" { TAB_WIDTH } else { 1 }, start + at..start + at + gap.len());
        match gaps.last_mut() {
            Some((total, last)) if last.end == bytes.start => {
                (*total, last.end) = (*total + width, bytes.end)
            }
            _ => gaps.push((width, bytes)),
        }
    }
    gaps.sort_by_key(|(width, _)| std::cmp::Reverse(*width));
    gaps
}

/// Cuts the line into `count` parts at its widest gaps. `None` if a tie leaves it unclear which gaps those are.
fn parts(line: &Line, count: usize) -> Option<Vec<Range<usize>>> {
    let mut gaps = Some(line).filter(|line| !line.is_remark() && line.could_be_a_row()).map(gaps)?;
    let narrowest = gaps.get(count - 2)?.0;
    if gaps.drain(count - 1..).next().is_some_and(|(width, _)| width == narrowest) {
        return None;
    }
    gaps.sort_by_key(|(_, gap)| gap.start);
    let starts = std::iter::once(line.content.start).chain(gaps.iter().map(|(_, gap)| gap.end));
    let ends = gaps.iter().map(|(_, gap)| gap.start).chain([line.content.end]);
    Some(starts.zip(ends).map(|(start, end)| start..end).collect())
}
