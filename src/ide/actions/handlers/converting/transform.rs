//! The same puzzle, turned, mirrored or with its digits renamed. Its rules and notes move with its cells.

use generator::Symmetry;
use model::GridShape;
use model::rules::{Rule, Rules};
use syntax::{Edit, Section};

use crate::actions::prelude::*;

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(in crate::actions::handlers) enum Transform {
    Rotate,
    Mirror,
    Flip,
    Relabel,
}

impl Transform {
    fn movement(self, shape: &GridShape) -> Symmetry {
        let has_square_boxes = shape.box_shape().is_none_or(|boxes| boxes.box_height() == boxes.box_width());
        match self {
            Self::Rotate if has_square_boxes && Symmetry::Rotate90.fits(shape) => Symmetry::Rotate90,
            // A quarter turn would change the shape of boxes that are not square.
            Self::Rotate => Symmetry::Rotate180,
            Self::Mirror => Symmetry::Mirror,
            Self::Flip => Symmetry::Flip,
            Self::Relabel => Symmetry::None,
        }
    }

    /// The edits to its headers, and the rules that they then state. `None` if a rule would not survive.
    fn of_rules(self, section: &Section, puzzle: &Puzzle) -> Option<(Vec<Edit>, Rules)> {
        let is_valid = self != Self::Relabel || puzzle.rules().variant_rules.iter().all(Rule::ignores_values);
        let moved = || section.moved_rules(&|cell| self.movement(puzzle.shape()).image(puzzle.shape(), cell));
        // Prose and drawings may go by the digits.
        let is_plain = !puzzle.may_have_unchecked_rules() && puzzle.solution_check().is_none();
        (is_valid
            && self.movement(puzzle.shape()).fits(puzzle.shape())
            && (self != Self::Relabel || is_plain))
            .then(moved)?
    }
}

impl Handler for Transform {
    const KIND: &str = kind!("transform");

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let puzzle = listing.sound().filter(|puzzle| puzzle.lock.is_none() && !puzzle.grid.is_unset())?;
        let is_quarter = Self::Rotate.movement(puzzle.shape()) == Symmetry::Rotate90;
        let all = [
            (Self::Rotate, "rotate", if is_quarter { "Rotate clockwise" } else { "Rotate half a turn" }),
            (Self::Mirror, "mirror", "Mirror left and right"),
            (Self::Flip, "flip", "Mirror top and bottom"),
            (Self::Relabel, "relabel", "Relabel the digits in order of appearance"),
        ];
        let action = |(transform, part, title): (Self, &str, &str)| {
            transform
                .titled(title)
                .on_request_if(listing.is_on_cell())
                .part(part)
                .under(Subject::Transforms, "Rotate, mirror or relabel")
        };
        Some(
            all.into_iter()
                .filter(|(transform, ..)| transform.of_rules(&listing.section, puzzle).is_some())
                .map(action)
                .collect(),
        )
    }

    fn perform(self, context: &Context, _: &Budget) -> Result<Change, Refusal> {
        let puzzle = context.sound_puzzle()?;
        let (shape, cells) = (puzzle.shape(), puzzle.grid.cells());
        let symmetry = self.movement(shape);
        let mut order = vec![0];
        for value in
            cells.iter().copied().filter(|_| self == Self::Relabel).chain(1..=shape.digit_count() as u8)
        {
            if !order.contains(&value) {
                order.push(value);
            }
        }
        let label = |value: u8| order.iter().position(|&own| own == value).unwrap_or(0) as u8;
        let (mut grid, mut marks) = (Grid::blank(puzzle.rules().clone()), vec![Digits::NONE; cells.len()]);
        for (cell, &value) in cells.iter().enumerate() {
            grid.set(symmetry.image(shape, cell), label(value));
            marks[symmetry.image(shape, cell)] = puzzle.marks[cell].iter().map(label).collect();
        }
        let (mut edits, rules) = self.of_rules(&context.section, puzzle).ok_or(Refusal::Inapplicable)?;
        let written = context.write(&grid, &marks)?;
        let notes = context.section.notes().moved(
            &puzzle.rules().geometry,
            &|cell| symmetry.image(shape, cell),
            &label,
        );
        edits.extend(context.section.edits_to_notes(&notes));
        let grid = grid.under(&rules);
        Ok(Change { notice: written.notice, ..Change::new(&context.section, Some(&grid), written.edits) }
            .with_edits(edits))
    }
}
