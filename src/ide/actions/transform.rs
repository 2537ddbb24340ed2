//! The same puzzle, turned, mirrored or with its digits renamed.

use serde::{Deserialize, Serialize};

use super::{Action, Change, Context, Intent, Refusal, TRANSFORM};
use crate::digits::Digits;
use crate::generator::Symmetry;
use crate::grid::Grid;
use crate::syntax::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Transform {
    Rotate,
    Mirror,
    Flip,
    Relabel,
}

/// A quarter turn would change the shape of boxes that are not square.
fn turn(puzzle: &Puzzle) -> Symmetry {
    if puzzle.shape().box_height() == puzzle.shape().box_width() {
        Symmetry::Rotate90
    } else {
        Symmetry::Rotate180
    }
}

impl Context<'_> {
    pub(super) fn transforms(&self, puzzle: &Puzzle) -> Vec<Action> {
        let all = [
            (
                if turn(puzzle) == Symmetry::Rotate90 { "Rotate clockwise" } else { "Rotate half a turn" },
                "rotate",
                Transform::Rotate,
            ),
            ("Mirror left and right", "mirror", Transform::Mirror),
            ("Mirror top and bottom", "flip", Transform::Flip),
            ("Relabel the digits in order of appearance", "relabel", Transform::Relabel),
        ];
        let action = |(title, part, transform)| Action {
            shown_on_request_for: self.is_on_cell().then(|| TRANSFORM.to_owned()),
            ..Action::new(title, format!("{TRANSFORM}.{part}"), Intent::Transform(transform))
        };
        all.into_iter().filter(|_| puzzle.lock.is_none() && !puzzle.grid.is_empty()).map(action).collect()
    }

    pub(super) fn transform(&self, transform: Transform) -> Result<Change, Refusal> {
        let puzzle = self.sound_puzzle()?;
        let (shape, cells) = (puzzle.shape(), puzzle.grid.cells());
        let symmetry = [turn(puzzle), Symmetry::Mirror, Symmetry::Flip, Symmetry::None][transform as usize];
        let mut order = vec![0];
        for value in
            cells.iter().copied().filter(|_| transform == Transform::Relabel).chain(1..=shape.size() as u8)
        {
            order.extend((!order.contains(&value)).then_some(value));
        }
        let label = |value: u8| order.iter().position(|&own| own == value).unwrap_or(0) as u8;
        let (mut grid, mut marks) = (Grid::blank(puzzle.rules().clone()), vec![Digits::NONE; cells.len()]);
        for (cell, &value) in cells.iter().enumerate() {
            grid.set(symmetry.image(shape, cell), label(value));
            marks[symmetry.image(shape, cell)] = puzzle.marks[cell].iter().map(label).collect();
        }
        self.write(&grid, &marks)
    }
}
