//! Draws a frame around the cells of a grid, with lines between its boxes.

use model::{GridShape, Shape, Subgrid};

/// `corners` has the outer and the inner junction of the top, middle and bottom dividers. Where a whole box is
/// missing, so is its frame.
pub(super) fn framed(shape: &GridShape, cells: &[String], between: &str, corners: [&str; 3]) -> String {
    let sides @ [height, width] = shape.box_shape().map_or(shape.sides(), Shape::sides);
    let (bands, stacks) = (shape.row_count() / height, shape.column_count() / width);
    let widest = |column| shape.column(column).into_iter().map(|cell| cells[cell].len()).fold(1, usize::max);
    let widths = Vec::from_iter((0..shape.column_count()).map(widest));
    let boxes = Vec::from_iter(
        shape
            .bounds()
            .tiles(sides)
            .map(|tile: Subgrid| tile.places().any(|place| shape.cell_at(place).is_some())),
    );
    let has_box = |band: usize, stack: usize| band < bands && stack < stacks && boxes[band * stacks + stack];
    // Joins the inside of each box with what stands on the borders between them.
    let line = |is_drawn: &dyn Fn(usize) -> bool,
                [outer, inner]: [&str; 2],
                inside: &dyn Fn(usize) -> String| {
        let border = |stack: usize| match (is_drawn(stack.wrapping_sub(1)), is_drawn(stack)) {
            (true, true) => inner,
            (false, false) => " ",
            _ => outer,
        };
        let text = String::from_iter((0..stacks).flat_map(|stack| [border(stack).to_owned(), inside(stack)]))
            + border(stacks);
        text.trim_end().to_owned() + "\n"
    };
    let divider = |band: usize| {
        let is_drawn = |stack| has_box(band.wrapping_sub(1), stack) || has_box(band, stack);
        let length = |stack: usize| {
            widths[stack * width..][..width].iter().sum::<usize>() + (width - 1) * between.len() + 2
        };
        let junctions = corners[usize::from(band > 0) + usize::from(band == bands)].split_at(1);
        line(&is_drawn, junctions.into(), &|stack| {
            if is_drawn(stack) { "-" } else { " " }.repeat(length(stack))
        })
    };
    let row = |row: usize| {
        let cell = |column: usize| {
            format!("{:1$}", shape.cell_at([row, column]).map_or("", |cell| &cells[cell]), widths[column])
        };
        let inside = |stack: usize| {
            format!(" {} ", Vec::from_iter((stack * width..(stack + 1) * width).map(cell)).join(between))
        };
        line(&|stack| has_box(row / height, stack), ["|"; 2], &inside)
    };
    let rows_of =
        |band: usize| (band * height..(band + 1) * height).filter(|&it| !shape.row(it).is_empty()).map(row);
    let lines =
        (0..bands).flat_map(|band| [divider(band)].into_iter().chain(rows_of(band))).chain([divider(bands)]);
    lines.filter(|line| line != "\n").collect()
}
