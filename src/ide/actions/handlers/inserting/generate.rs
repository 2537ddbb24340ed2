//! Inserts a new puzzle, locked for play.

use generator::{DrawnVariant, Request};
use logic::Difficulty;
use model::rules::kinds::DIAGONAL;
use model::rules::{Rules, VariantRules};
use model::{GridShape, NAMED_OVERLAPS, Shape};
use syntax::{print_locked, variant_named};

use crate::actions::prelude::*;

/// Offered beside the default where there is no puzzle to act on. The other sizes come on request.
const COMMON_SIZES: [usize; 4] = [4, 6, 9, 16];
/// Larger puzzles take long enough to make that they get progress and can be cancelled.
const LARGEST_INSTANT_SIZE: usize = 12;
const NEW_VARIANT: &str = "New variant puzzle";

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(in crate::actions::handlers) struct NewPuzzle {
    puzzle_kind: PuzzleKind,
    difficulty: Difficulty,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
enum PuzzleKind {
    /// Of a size.
    Classic(usize),
    /// These two have the size that the user prefers.
    Drawn(DrawnVariant),
    Diagonal,
    /// The place of its name among those of overlapping grids.
    Overlapping(usize),
    /// With the rules of the puzzle at the cursor.
    Alike,
}

impl NewPuzzle {
    fn action(self, name: &str) -> Action {
        self.titled(format!("Insert a new {name} puzzle ({})", self.difficulty))
            .under(Subject::Puzzles, "New puzzle of a size or difficulty")
    }
}

pub(super) fn size_name(shape: Shape) -> String {
    GridShape::from(shape).size_name()
}

pub(super) fn overlapping_rules(index: usize) -> Option<Rules> {
    Some(Rules::new(GridShape::named(NAMED_OVERLAPS.get(index)?.0)?, VariantRules::default()))
}

fn classic(shape: Shape, difficulty: Difficulty) -> Action {
    let is_quick =
        shape == Shape::CLASSIC || (difficulty == Difficulty::Easy && shape.size() <= LARGEST_INSTANT_SIZE);
    NewPuzzle { puzzle_kind: PuzzleKind::Classic(shape.size()), difficulty }
        .action(&size_name(shape))
        .instant_if(is_quick)
}

impl Handler for NewPuzzle {
    const KIND: &str = kind!("generate");
    const PROGRESS: &str = "Making a puzzle";
    const INSERTS: bool = true;
    const SUITS_ANY_LINK: bool = true;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        let (default, preferred) = (listing.preferences.shape, listing.preferences.difficulty);
        // Every 4x4 is easy.
        let difficulty_of = |cell_count: usize| if cell_count == 16 { Difficulty::Easy } else { preferred };
        let (is_on_puzzle, is_on_cell) = (listing.is_on_puzzle(), listing.is_on_cell());
        let size_at_cursor = listing.puzzle_at_cursor().map(|puzzle| puzzle.shape().digit_count());
        let sized = |shape: Shape| {
            let is_common = if is_on_puzzle {
                size_at_cursor == Some(shape.size())
            } else {
                COMMON_SIZES.contains(&shape.size())
            };
            let is_shown = shape == default || (is_common && !is_on_cell);
            classic(shape, difficulty_of(shape.size().pow(2))).on_request_if(!is_shown).part(size_name(shape))
        };
        let graded = |difficulty: Difficulty| {
            let action = classic(default, difficulty).on_request_if(is_on_puzzle || default.size() == 4);
            // The first action is this one already.
            action.part(difficulty).on_request_if(difficulty == preferred)
        };
        let alike = |puzzle: &Puzzle| {
            let difficulty = difficulty_of(puzzle.spans.len());
            let action = Self { puzzle_kind: PuzzleKind::Alike, difficulty }
                .titled(format!("Insert new givens for these rules ({difficulty})"));
            action
                .under(Subject::Variants, NEW_VARIANT)
                .slow()
                .part("variant")
                .on_request_if(is_on_cell)
                .part("same")
        };
        let variant = listing.sound().filter(|puzzle| !puzzle.rules().is_classic()).map(alike);
        let mut actions: Vec<_> = listing.shapes_to_insert().map(sized).collect();
        actions.splice(1..1, Difficulty::ALL.map(graded));
        let of_sort = |(name, puzzle_kind)| {
            let has_own_size = matches!(puzzle_kind, PuzzleKind::Overlapping(_));
            let difficulty = if has_own_size { preferred } else { difficulty_of(default.size().pow(2)) };
            let action = Self { puzzle_kind, difficulty }.action(name);
            action.under(Subject::Variants, NEW_VARIANT).slow().part("variant").on_request_if(true).part(name)
        };
        let sorts = DrawnVariant::NAMED.map(|(name, drawn_variant)| (name, PuzzleKind::Drawn(drawn_variant)));
        let overlaps =
            (0..).zip(NAMED_OVERLAPS).map(|(index, (name, _))| (name, PuzzleKind::Overlapping(index)));
        actions.extend(
            sorts
                .into_iter()
                .chain([(DIAGONAL, PuzzleKind::Diagonal)])
                .chain(overlaps)
                .map(of_sort)
                .chain(variant),
        );
        Some(actions)
    }

    fn perform(self, context: &Context, budget: &Budget) -> Result<Change, Refusal> {
        let preferred = context.preferences.shape;
        let rules = match self.puzzle_kind {
            PuzzleKind::Classic(size) => {
                Rules::classic(Shape::of_size(size).map_err(|_| Refusal::Inapplicable)?)
            }
            PuzzleKind::Drawn(_) => Rules::classic(preferred),
            PuzzleKind::Diagonal => Rules::new(preferred, variant_named(DIAGONAL).map_err(Refusal::Because)?),
            PuzzleKind::Overlapping(index) => overlapping_rules(index).ok_or(Refusal::Inapplicable)?,
            PuzzleKind::Alike => context.sound_puzzle()?.rules().clone(),
        };
        let drawn_variants = if let PuzzleKind::Drawn(drawn_variant) = self.puzzle_kind {
            vec![drawn_variant]
        } else {
            Vec::new()
        };
        let symmetry = context.preferences.symmetry.or_what_fits(&rules.shape);
        let request =
            Request { drawn_variants, difficulty: Some(self.difficulty), ..Request::new(rules, symmetry) };
        let puzzle = context.made_on_request(&request, budget, Request::generate)?;
        Ok(context.insert(puzzle.clone(), &print_locked(&puzzle)))
    }
}
