//! The rectangles of a grid.

/// The top and bottom rows of every rectangle, or its left and right columns.
fn sides(size: usize) -> impl Iterator<Item = (usize, usize)> {
    (0..size).flat_map(move |first| (first + 1..size).map(move |second| (first, second)))
}

/// For each two rows, the corners of the rectangles between them, clockwise from the top left.
pub(crate) fn rectangles_by_rows(size: usize) -> impl Iterator<Item = impl Iterator<Item = [usize; 4]>> {
    sides(size).map(move |(top, bottom)| {
        let (top, bottom) = (top * size, bottom * size);
        sides(size).map(move |(left, right)| [top + left, top + right, bottom + right, bottom + left])
    })
}
