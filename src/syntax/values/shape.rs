//! Decides the shape and the digits of a grid, by its headers, its frame and its symbols.

use std::sync::Arc;

use model::phrases::counted;
use model::rules::{Rule, Rules};
use model::{Footprint, GridShape, Shape, Symbols};

use super::CellReader;
use crate::Problem;
use crate::find::{CellSpans, drawn_boxes};
use crate::variant::Statement;

impl CellReader<'_> {
    pub(super) fn shape_of(&self, cells: &CellSpans) -> Result<GridShape, Problem> {
        let (headers, span) = (self.headers, cells.rows[0].span);
        let footprint = headers.footprint();
        let is_square = footprint.is_none() && cells.arrangement.as_ref().is_none_or(|it| !it.is_guess);
        let digits =
            headers.shape.digits()?.or_else(|| headers.unannounced_digits(cells.size).filter(|_| is_square));
        let drawn = || drawn_boxes(cells, self.lines);
        if let Some(arrangement) = &cells.arrangement {
            return headers.other_shape(arrangement.footprint.clone(), digits, drawn(), span);
        } else if let Some(footprint) = footprint {
            let [rows, columns] = footprint?.sides();
            return Err(Problem::syntax(
                span,
                format!("this grid is {0}x{0}, but its headers make a {rows}x{columns}", cells.size),
            ));
        }
        if let Some(digits) = digits.filter(|it| it.lowest() != 1 || it.count() != cells.size) {
            let footprint = Footprint::rectangle([cells.size; 2]);
            return match self.stated_square(cells).filter(|_| !cells.regions.is_empty()) {
                Some(mapped) => GridShape::new(footprint, mapped.box_shape(), Some(digits))
                    .map_err(|it| Problem::of_grid_shape(span, it)),
                None => headers.other_shape(footprint, Some(digits), drawn().or(cells.shape), span),
            };
        }
        let shape = self.stated_square(cells).map_or_else(|| usual_shape(cells), Ok)?;
        if shape.column_count() != cells.size {
            return Err(Problem::syntax(
                span,
                format!("this grid is {0}x{0}, but its boxes make a {1}", cells.size, shape.size_name()),
            ));
        }
        Ok(shape)
    }

    /// The standard shape that a map, a header or the frame gives.
    pub(super) fn stated_square(&self, cells: &CellSpans) -> Option<GridShape> {
        let without_boxes = || GridShape::square(cells.size).ok();
        if !cells.regions.is_empty() {
            return Shape::with_boxes(&cells.regions).map(GridShape::from).or_else(without_boxes);
        }
        let unboxed = self.headers.removes_boxes().then(without_boxes).flatten();
        unboxed.or_else(|| self.headers.boxes.or(cells.shape).map(GridShape::from))
    }

    /// Symbols such as `0-8` are only a spelling of the digits from 1, until some rule could tell the difference.
    pub(super) fn rules(
        &mut self,
        shape: &GridShape,
        symbols: &Symbols,
        regions: &[Rule],
    ) -> (Rules, Option<Arc<Statement>>) {
        if let Some(digits) =
            symbols.digits().filter(|&digits| digits != shape.digits() && shape.has_usual_digits())
        {
            let mut problems = Vec::new();
            let (rules, statement) = self.headers.rules(&shape.with_digits(digits), regions, &mut problems);
            if !problems.is_empty()
                || !rules.variant_rules.iter().all(|rule| symbols.suit(rule, shape.digits()))
            {
                self.problems.append(&mut problems);
                return (rules, statement);
            }
        }
        self.headers.rules(shape, regions, self.problems)
    }
}

fn usual_shape(cells: &CellSpans) -> Result<GridShape, Problem> {
    let (size, rows) = (cells.size, cells.rows.len());
    Shape::of_size(size).map(GridShape::from).map_err(|error| match rows.abs_diff(size) {
        0 | 1 => Problem::of_shape(cells.rows[0].span, &error),
        _ => Problem::syntax(
            cells.rows[0].span,
            format!("{} of {size} cells cannot be a grid", counted(rows, "row")),
        ),
    })
}
