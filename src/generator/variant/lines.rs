//! Lays out symmetric lines, and finds a full grid that meets them. A grid that came first would meet a long line and
//! its images only by rare chance.

use std::iter::successors;

use model::rules::kinds::ARROW;
use model::rules::{Cells, Geometry, Rule, Rules};
use model::{Budget, Grid, Interrupted};
use rand::Rng;

use super::RuleGroup;
use super::drawn_variant::DrawnVariant;
use super::line_shapes::{LineLayout, has_bulb, random_line};
use crate::symmetry::Symmetry;

const SHORTEST_LINE: usize = 3;
/// Most shapes run off the grid or into another line, which is quick to tell.
const SHAPES_FOR_EACH_CELL: usize = 16;
const LAYOUTS_FOR_A_SYMMETRY: usize = 20;
/// After so many, a line is taken only if the grid already meets it.
const MOST_FAILED_SEARCHES: usize = 12;
const SEARCH_STEPS_FOR_EACH_CELL: u64 = 4;

fn random_group(
    drawn_variant: DrawnVariant,
    length: usize,
    geometry: &Geometry,
    symmetry: Symmetry,
    rng: &mut impl Rng,
) -> Option<RuleGroup> {
    let kind = drawn_variant.kinds()[0];
    let images = symmetry.images(&geometry.shape, &random_line(geometry, length, rng)?);
    let line = |cells| Rule::new(kind, Vec::new(), cells, usize::from(*kind == ARROW));
    let group: RuleGroup = images.into_iter().map(line).collect();
    // A line that lies on its own image must not be turned round by it, if it has a bulb.
    let own = &group[0].cells;
    let image: Vec<_> =
        group.last()?.cells.iter().map(|&cell| symmetry.image(&geometry.shape, cell)).collect();
    (image == *own || (!has_bulb(&group[0]) && image.iter().rev().eq(own))).then_some(group)
}

/// Lines of each drawn variant that has them, and a full grid that meets those and the rules of `solution`. Where a
/// symmetry leaves no room for every kind, as in a small grid, the lines get a lesser one. `None` if that fails too.
pub(super) fn with_lines(
    solution: Grid,
    drawn_variants: &[DrawnVariant],
    symmetry: Symmetry,
    rng: &mut impl Rng,
    budget: &Budget,
) -> Result<Option<(Grid, Vec<RuleGroup>)>, Interrupted> {
    let of_lines: Vec<_> = drawn_variants.iter().copied().filter(|it| it.longest_line() > 0).collect();
    if of_lines.is_empty() {
        return Ok(Some((solution, Vec::new())));
    }
    for symmetry in successors(Some(symmetry), |symmetry| symmetry.lesser()) {
        for _ in 0..LAYOUTS_FOR_A_SYMMETRY {
            budget.check()?;
            let (fitted, groups) = lay_out(solution.clone(), &of_lines, symmetry, rng, budget)?;
            if groups.len() >= of_lines.len() {
                return Ok(Some((fitted, groups)));
            }
        }
    }
    Ok(None)
}

/// Adds a group of each drawn variant in turn while there is room, and gives the full grid that they end up with.
fn lay_out(
    mut solution: Grid,
    of_lines: &[DrawnVariant],
    symmetry: Symmetry,
    rng: &mut impl Rng,
    budget: &Budget,
) -> Result<(Grid, Vec<RuleGroup>), Interrupted> {
    let (lasting, mut groups) = (solution.rules().clone(), Vec::<RuleGroup>::new());
    let (geometry, cell_count) = (&lasting.geometry, lasting.shape.cell_count());
    let mut layout = LineLayout::new(geometry);
    let is_line = |rule: &&Rule| matches!(rule.kind.cells, Cells::Path(2..) | Cells::Parted(_));
    lasting.variant_rules.iter().filter(is_line).for_each(|line| layout.add(line));

    let search = budget.with_steps(SEARCH_STEPS_FOR_EACH_CELL * cell_count as u64);
    let mut failed_searches = 0;
    // Each kind gets its share of half the grid. With a cell for each digit, a thermometer would be givens, and a
    // renban would say nothing.
    let share = cell_count / 2 / of_lines.len() / symmetry.order();
    let longest_with_room = share.min(geometry.digits.count() - 1).max(SHORTEST_LINE);
    let shape_count = SHAPES_FOR_EACH_CELL * cell_count;
    for tried in 0..shape_count {
        let drawn_variant = of_lines[groups.len() % of_lines.len()];
        let longest = drawn_variant.longest_line().min(longest_with_room);
        // Long lines say most, so they get the room first, and short ones fill the gaps.
        let shortest = longest - (longest + 1 - SHORTEST_LINE) * tried / shape_count;
        let length = rng.random_range(SHORTEST_LINE.max(shortest - 1)..=longest);
        let group = random_group(drawn_variant, length, geometry, symmetry, rng);
        let Some(group) = group.filter(|group| layout.has_room_for(group)) else { continue };
        if !group.iter().all(|line| line.holds_in(solution.cells(), geometry)) {
            if failed_searches == MOST_FAILED_SEARCHES {
                continue;
            }
            let all = lasting.variant_rules.iter().chain(groups.iter().flatten()).chain(&group);
            let blank = Grid::blank(Rules::new(&lasting.shape, all.cloned().collect()));
            let Ok(Some(found)) = solver::random_solution(&blank, rng.random(), &search) else {
                budget.check()?;
                failed_searches += 1;
                continue;
            };
            solution = found.under(&lasting);
        }
        group.iter().for_each(|line| layout.add(line));
        groups.push(group);
    }
    Ok((solution, groups))
}
