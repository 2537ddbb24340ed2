//! One try at a variant: a full grid, rules drawn on it, and then all taken out that it can spare, givens first.

mod cages;
pub(crate) mod clues;
pub(crate) mod draft;
pub(crate) mod drawn_variant;
pub(crate) mod line_shapes;
mod lines;
mod partition;

use std::collections::HashSet;

use logic::{Difficulty, RatingRange};
use model::rules::kinds::{X, is_frame, lifts};
use model::rules::{Cells, Rule, Rules};
use model::{Budget, Grid, Interrupted, Shape};
use rand::Rng;
use rand_chacha::ChaCha8Rng;

use self::draft::{Aim, Draft, STEPS_FOR_A_SEARCH};
use self::drawn_variant::DrawnVariant;
use crate::symmetry::Symmetry;

/// A rule and its images under the symmetry, which come and go together.
type RuleGroup = Vec<Rule>;

/// Whether the spots differ from each other and from those that are taken.
fn has_room_for(spots: &[[isize; 2]], taken: &HashSet<[isize; 2]>) -> bool {
    spots.iter().enumerate().all(|(index, spot)| !taken.contains(spot) && !spots[..index].contains(spot))
}

/// `None` if this try came to nothing. The puzzle may be easier than the `ratings`.
pub(crate) fn puzzle(
    rules: &Rules,
    drawn_variants: &[DrawnVariant],
    symmetry: Symmetry,
    ratings: RatingRange,
    rng: &mut ChaCha8Rng,
    budget: &Budget,
) -> Result<Option<Grid>, Interrupted> {
    let Some((solution, drawn)) = solution_with_lines(rules, drawn_variants, symmetry, rng, budget)? else {
        return Ok(None);
    };
    let mut draft =
        Draft { puzzle: solution.clone(), solution, drawn, ratings, aim: Aim::Fewest, symmetry, rng, budget };
    draft.draw(drawn_variants);
    // A 4x4 has no two digits for an X.
    let mut kinds: Vec<_> = drawn_variants.iter().flat_map(|drawn_variant| drawn_variant.kinds()).collect();
    kinds.retain(|&kind| *kind != X || rules.shape.digit_count() > 4);
    let (is_killer, most) = (drawn_variants.contains(&DrawnVariant::Killer), ratings.hardest());
    // An expert's steps are slow to find, so they wait until easier ones have taken out all that they can.
    let is_large = rules.shape.cell_count() > Shape::CLASSIC.size().pow(2);
    let is_staged = most == Difficulty::Expert && (is_large || !is_killer);
    if is_staged {
        draft.ratings = Difficulty::Hard.into();
    }
    if is_killer && most > Difficulty::Easy {
        draft.recut_cages()?;
    }
    if is_killer && most >= Difficulty::Hard && !draft.puzzle.is_empty() {
        return Ok(None);
    } else if !draft.puzzle.is_empty() {
        draft.drop_givens()?;
    }
    if is_killer {
        draft.merge_cages()?;
    }
    draft.drop_rules()?;
    // A killer has no givens to put in place of a cage. A little killer or an easy puzzle would keep little else.
    let keeps_rules = is_killer || drawn_variants.contains(&DrawnVariant::LittleKiller);
    while !keeps_rules && most > Difficulty::Easy && draft.trade_rules_for_givens()? {}
    if is_staged {
        // In a large grid each further try would take as long as all the rest.
        (draft.ratings, draft.aim) = (ratings, if is_large { Aim::Rating } else { Aim::Fewest });
        draft.drop_givens()?;
        if is_killer {
            draft.merge_cages()?;
        }
        draft.drop_rules()?;
    }
    let has = |kind| draft.puzzle.rules().variant_rules.iter().any(|rule| rule.kind == kind);
    let has_all = kinds.into_iter().all(has);
    Ok((has_all && draft.needs_its_words()?).then_some(draft.puzzle))
}

/// A full grid under the rules, with regions if it is to be a jigsaw, and the lines that it was made to fit.
fn solution_with_lines(
    rules: &Rules,
    drawn_variants: &[DrawnVariant],
    symmetry: Symmetry,
    rng: &mut ChaCha8Rng,
    budget: &Budget,
) -> Result<Option<(Grid, Vec<RuleGroup>)>, Interrupted> {
    let (mut all, is_jigsaw) = (rules.variant_rules.to_vec(), drawn_variants.contains(&DrawnVariant::Jigsaw));
    if is_jigsaw {
        let Some(regions) = partition::regions(&rules.geometry, rng) else { return Ok(None) };
        all.extend(regions);
    }
    // A rule about the sides without dots is met by drawing the dots.
    let is_lifted = |rule: &Rule| {
        drawn_variants
            .iter()
            .any(|drawn_variant| drawn_variant.kinds().iter().any(|dot| lifts(dot, &rule.kind)))
    };
    let lasting = Rules::new(&rules.shape, all.iter().filter(|rule| !is_lifted(rule)).cloned().collect());
    let search = if is_jigsaw { budget.with_steps(STEPS_FOR_A_SEARCH) } else { budget.clone() };
    let found = solver::random_solution(&Grid::blank(lasting), rng.random(), &search);
    let Some(found) = found.or_else(|_| budget.check().map(|()| None))? else { return Ok(None) };
    let fitted = lines::with_lines(found, drawn_variants, symmetry, rng, budget)?;
    Ok(fitted.map(|(solution, lines)| {
        (solution.under(&Rules::new(&rules.shape, all.into_iter().collect())), lines)
    }))
}

impl Draft<'_> {
    /// Whether its rules for the whole grid count for anything. Beside rules that were given, they are not judged.
    fn needs_its_words(&self) -> Result<bool, Interrupted> {
        let is_word = |rule: &Rule| rule.kind.cells == Cells::Everywhere && !is_frame(&rule.kind);
        let (lasting, all) = (&self.solution.rules().variant_rules, &self.puzzle.rules().variant_rules);
        if !lasting.iter().any(is_word)
            || lasting.iter().any(|rule| !rule.cells.is_empty() && rule.kind.cells != Cells::Map)
        {
            return Ok(true);
        }
        let rest =
            Rules::new(self.puzzle.grid_shape(), all.iter().filter(|rule| !is_word(rule)).cloned().collect());
        Ok(!self.is_solvable(&self.puzzle.under(&rest))?)
    }
}
