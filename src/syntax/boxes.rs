//! The box shape that a grid's frame or gaps draw.

use super::block::Block;
use super::line::{Kind, Line};
use super::tokens::is_bar;
use crate::grid::Shape;

pub(super) fn drawn_shape(block: &Block, lines: &[Line]) -> Option<Shape> {
    let size = block.size;
    let widths: Vec<_> = block.rows.iter().filter_map(|&row| box_width(&lines[row], block)).collect();
    let is_majority =
        |width: &usize| widths.iter().filter(|&other| other == width).count() * 2 > block.rows.len();
    let by_columns =
        widths.iter().copied().find(is_majority).and_then(|width| Shape::new(size / width, width).ok());
    by_columns.or_else(|| {
        let is_edge = |pair: &[usize]| {
            lines[pair[0]..pair[1]].iter().any(|line| matches!(line.kind, Kind::Rule | Kind::Empty))
        };
        let height = even_group(&block.rows.windows(2).map(is_edge).collect::<Vec<_>>(), size)?;
        Shape::new(height, size / height).ok()
    })
}

/// The cells between bars, or else between the gaps that are wider than the rest.
fn box_width(line: &Line, block: &Block) -> Option<usize> {
    let cells: Vec<_> = line.cell_spans(block.split).take(block.size + 1).collect();
    let gaps: Vec<&str> = cells.windows(2).map(|pair| &line.text[pair[0].end..pair[1].start]).collect();
    let barred: Vec<_> = gaps.iter().map(|gap| gap.contains(is_bar)).collect();
    even_group(&barred, block.size).or_else(|| {
        // From end to end, so that the padding of right-aligned numbers is no gap.
        let strides: Vec<_> = cells.windows(2).map(|pair| pair[1].end - pair[0].end).collect();
        let narrowest = *strides.iter().min()?;
        even_group(&strides.iter().map(|&stride| stride > narrowest).collect::<Vec<_>>(), block.size)
    })
}

/// The length of the equal groups that `edges`, one for each pair of neighbours, cuts `size` items into.
fn even_group(edges: &[bool], size: usize) -> Option<usize> {
    let group = edges.iter().position(|&edge| edge)? + 1;
    let is_regular = edges.iter().enumerate().all(|(index, &edge)| edge == (index + 1).is_multiple_of(group));
    (is_regular && group > 1 && size.is_multiple_of(group)).then_some(group)
}
