//! The box shape that a grid's frame or gaps draw.

use model::Shape;

use crate::Line;
use crate::find::cells::Row;
use crate::lex::chars::{is_space, is_stroke};
use crate::lex::line::Kind;

/// `indices` says which of the lines each row is.
pub(super) fn drawn_shape(size: usize, rows: &[Row], indices: &[usize], lines: &[Line]) -> Option<Shape> {
    let whole_rows = indices.iter().zip(rows).filter(|(_, row)| row.cells.len() == size);
    let widths: Vec<_> = whole_rows.filter_map(|(&index, row)| box_width(&lines[index], row)).collect();
    let is_majority = |width: &usize| widths.iter().filter(|&other| other == width).count() * 2 > rows.len();
    let by_columns =
        widths.iter().copied().find(is_majority).and_then(|width| Shape::new(size / width, width).ok());
    by_columns.or_else(|| {
        // Where a line follows every row, the heavier ones part the bands.
        let weight = |pair: &[usize]| {
            let between = lines[pair[0] + 1..pair[1]].iter().filter(|line| line.kind != Kind::Comment);
            let strokes = |line: &Line| line.content().chars().filter(|&c| is_stroke(c)).collect::<String>();
            between.map(|line| strokes(line) + "\n").collect::<String>()
        };
        let height = even_group(&indices.windows(2).map(weight).collect::<Vec<_>>(), size)?;
        Shape::new(height, size / height).ok()
    })
}

/// The cells between bars, or else between the gaps that are wider than the rest.
pub(super) fn box_width(line: &Line, row: &Row) -> Option<usize> {
    let gaps = || row.cells.windows(2).map(|pair| &line.text[pair[0].end..pair[1].start]);
    let drawn: Vec<String> = gaps().map(|gap| gap.chars().filter(|&c| !is_space(c)).collect()).collect();
    even_group(&drawn, row.cells.len()).or_else(|| {
        // Measured between the ends of cells, so that the padding of a right-aligned number does not count as a gap.
        let stride = |pair: &[crate::Span]| line.text[pair[0].end..pair[1].end].chars().count();
        let is_plain =
            row.cells.iter().all(|cell| (1..=2).contains(&line.text[cell.bytes()].chars().count()));
        even_group(&row.cells.windows(2).map(stride).collect::<Vec<_>>(), row.cells.len())
            .filter(|_| is_plain)
    })
}

/// The length of the equal groups that `size` items fall into, given what stands between each pair of neighbours.
fn even_group<T: PartialEq>(between: &[T], size: usize) -> Option<usize> {
    let inside = between.first()?;
    let group = between.iter().position(|gap| gap != inside)? + 1;
    let is_regular =
        between.iter().enumerate().all(|(index, gap)| (gap != inside) == (index + 1).is_multiple_of(group));
    (is_regular && size.is_multiple_of(group)).then_some(group)
}
