//! Draws on a full grid the lines, dots and clues that it happens to meet.

use std::collections::HashSet;

use model::rules::{Cells, Kind, Rule};
use model::{DigitRange, Digits, Grid, GridShape};
use rand::Rng;

use super::drawn_variant::DrawnVariant;

const LONGEST_LINE: usize = 6;
/// A line is worth this for each cell, less one for each diagonal step, and up to twice this by chance.
const WORTH_OF_A_CELL: usize = 3;

/// Every dot of the kind that is true.
pub(crate) fn dots(kind: &'static Kind, solution: &Grid) -> Vec<Rule> {
    let geometry = &solution.rules().geometry;
    let sides = geometry.cells_apart(&[[0, 1], [1, 0]]);
    let all = sides.into_iter().map(|cells| Rule::new(kind, Vec::new(), cells.into(), 0));
    all.filter(|dot| dot.holds_in(solution.cells(), geometry)).collect()
}

/// One for each row and column that has both crusts.
pub(crate) fn sandwiches(kind: &'static Kind, solution: &Grid) -> Vec<Rule> {
    let geometry = &solution.rules().geometry;
    let sandwich = |cells: Vec<usize>| {
        let values: Vec<_> = cells.iter().map(|&cell| solution.cells()[cell]).collect();
        let mut parts = values.split(|&value| value == 1 || usize::from(value) == geometry.digits.count());
        let filling = parts.nth(1).filter(|_| parts.next().is_some())?;
        let sum = filling.iter().map(|&value| geometry.digits.digit_of(value)).sum();
        Some(Rule::new(kind, vec![sum], cells, 0))
    };
    let shape = &geometry.shape;
    let first_cells = |at: usize| [(shape.row(at), [0, 1]), (shape.column(at), [1, 0])];
    let starts = (0..shape.row_count().max(shape.column_count())).flat_map(first_cells);
    starts.filter_map(|(cells, way)| sandwich(geometry.sight_line(*cells.first()?, way))).collect()
}

/// What a line with these values is, of the drawn variant.
#[derive(PartialEq)]
enum LineMatch {
    Whole,
    /// It may yet become one.
    Start,
    Broken,
}

fn fit(drawn_variant: DrawnVariant, values: &[u8], range: DigitRange) -> LineMatch {
    let [.., before, last] = *values else { return LineMatch::Start };
    let digits: Digits = values.iter().copied().collect();
    let span = usize::from(digits.highest().unwrap_or(0) - digits.lowest().unwrap_or(0)) + 1;
    let (size, bulb) = (range.count(), range.digit_of(values[0]));
    let shaft: i32 = values[1..].iter().map(|&value| range.digit_of(value)).sum();
    let (may_go_on, is_whole) = match drawn_variant {
        DrawnVariant::Thermo => (before < last, true),
        DrawnVariant::Whisper => (usize::from(before.abs_diff(last)) >= size.div_ceil(2), true),
        DrawnVariant::Renban => {
            (digits.len() == values.len() && span <= LONGEST_LINE.min(size - 1), span == values.len())
        }
        DrawnVariant::Arrow => (shaft <= bulb, shaft == bulb),
        _ => (false, false),
    };
    match may_go_on {
        true if is_whole && values.len() > 2 => LineMatch::Whole,
        true => LineMatch::Start,
        false => LineMatch::Broken,
    }
}

/// Adds to `found` the lines that begin with this one. None turns by more than a right angle.
fn extend(
    drawn_variant: DrawnVariant,
    solution: &Grid,
    line: &mut Vec<usize>,
    values: &mut Vec<u8>,
    found: &mut Vec<Vec<usize>>,
) {
    let (geometry, last) = (&solution.rules().geometry, line[line.len() - 1]);
    values.push(solution.cells()[last]);
    let fit = fit(drawn_variant, values, geometry.digits);
    if fit == LineMatch::Whole {
        found.push(line.clone());
    }
    let heading = line.len().checked_sub(2).map_or([0, 0], |before| geometry.offset(line[before], last));
    let steps = (0..9).map(|way| [way / 3 - 1, way % 3 - 1]);
    for step in steps.filter(|step| step[0] * heading[0] + step[1] * heading[1] >= 0) {
        let next = geometry.step(last, step).filter(|next| !line.contains(next));
        if let Some(next) = next.filter(|_| fit != LineMatch::Broken && line.len() < LONGEST_LINE) {
            line.push(next);
            extend(drawn_variant, solution, line, values, found);
            line.pop();
        }
    }
    values.pop();
}

/// The middles of its cells and of its diagonal steps, in half cells. Two lines that share none neither touch nor cross.
pub(crate) fn spots(cells: &[usize], shape: &GridShape) -> Vec<[usize; 2]> {
    let between = |a: usize, b: usize| [0, 1].map(|axis| shape.place_of(a)[axis] + shape.place_of(b)[axis]);
    let corners =
        cells.windows(2).map(|pair| between(pair[0], pair[1])).filter(|at| at[0] % 2 == 1 && at[1] % 2 == 1);
    cells.iter().map(|&cell| between(cell, cell)).chain(corners).collect()
}

/// Long and plain ones first, of each drawn variant in turn, clear of each other and of the lines that the grid has.
pub(crate) fn lines(drawn_variants: &[DrawnVariant], solution: &Grid, rng: &mut impl Rng) -> Vec<Rule> {
    let shape = solution.grid_shape();
    let mut ranked = |&drawn_variant: &DrawnVariant| {
        let mut found = Vec::new();
        (0..shape.cell_count())
            .for_each(|cell| extend(drawn_variant, solution, &mut vec![cell], &mut Vec::new(), &mut found));
        found.sort_by_cached_key(|line| {
            let diagonals = spots(line, shape).len() - line.len();
            WORTH_OF_A_CELL * line.len() - diagonals + rng.random_range(0..2 * WORTH_OF_A_CELL)
        });
        (drawn_variant.kinds()[0], found)
    };
    let mut choices: Vec<_> = drawn_variants.iter().map(&mut ranked).collect();
    let is_line = |rule: &&Rule| matches!(rule.kind.cells, Cells::Path(_) | Cells::Parted(_));
    let given = solution.rules().variant_rules.iter().filter(is_line);
    let mut taken: HashSet<_> = given.flat_map(|rule| spots(&rule.cells, shape)).collect();
    let mut all = Vec::new();
    while choices.iter().any(|(_, lines)| !lines.is_empty()) {
        for (kind, lines) in &mut choices {
            let is_clear = |line: &Vec<usize>| {
                let own = spots(line, shape);
                own.iter().enumerate().all(|(at, spot)| !taken.contains(spot) && !own[..at].contains(spot))
            };
            let Some(line) = std::iter::from_fn(|| lines.pop()).find(is_clear) else { continue };
            taken.extend(spots(&line, shape));
            all.push(Rule::new(*kind, Vec::new(), line, usize::from(kind.cells != Cells::Path(2))));
        }
    }
    all
}
