//! A setter's drawings as signs, for a board of characters.

use std::collections::HashSet;

use model::rules::{CELL, Ink, Sign, Spot, snapped};
use syntax::{Cosmetic, CosmeticForm};

const HALF: i32 = CELL / 2;
/// For a step to each neighbour in reading order, and to the cell itself.
const STROKES: [&str; 9] = ["╲", "║", "╱", "═", "", "═", "╱", "║", "╲"];
const STROKES_ON_BORDERS: [&str; 9] = ["╲", "┃", "╱", "━", "", "━", "╱", "┃", "╲"];
const ARROWS: [&str; 9] = ["↖", "↑", "↗", "←", "", "→", "↙", "↓", "↘"];
/// In characters. More would push the cells far apart.
const LONGEST_TEXT: usize = 4;

fn is_middle(spot: Spot) -> bool {
    spot.iter().all(|at| at.rem_euclid(CELL) == HALF)
}

/// The place of a cage's sum.
fn top_of_cell(spot: Spot) -> Spot {
    let [x, y] = spot.map(|at| at.div_euclid(CELL) * CELL);
    [x + HALF / 2, y]
}

/// A terminal gives some characters two columns or none, so only plain ones are kept.
fn narrow(label: &str) -> String {
    let is_narrow =
        |c: char| matches!(c, '!'..='~' | '¡'..='ɏ' | 'Α'..='ω' | '←'..='⇿' | '∀'..='⋿' | '■'..='◿');
    label
        .chars()
        .filter(|c| !c.is_whitespace())
        .take(LONGEST_TEXT)
        .map(|c| if is_narrow(c) { c } else { '*' })
        .collect()
}

pub(crate) fn strokes_along(points: &[Spot], is_pointer: bool) -> Vec<(Spot, String)> {
    let mut signs = Vec::new();
    for ends in points.windows(2) {
        let (from, to) = (snapped(ends[0]), snapped(ends[1]));
        let [x, y] = [0, 1].map(|axis| (to[axis] - from[axis]) / HALF);
        if (x, y) == (0, 0) || (x != 0 && y != 0 && x.abs() != y.abs()) {
            continue;
        }
        for step in 0..=x.abs().max(y.abs()) {
            let at @ [across, down] =
                [from[0] + step * x.signum() * HALF, from[1] + step * y.signum() * HALF];
            let is_on_border = (x == 0 && across % CELL == 0) || (y == 0 && down % CELL == 0);
            let table = match (is_pointer, is_on_border) {
                (true, _) => ARROWS,
                (false, true) => STROKES_ON_BORDERS,
                (false, false) => STROKES,
            };
            let is_corner = across % CELL == 0 && down % CELL == 0;
            if !(is_middle(at) || is_on_border && is_corner) {
                signs.push((at, table[(3 * y.signum() + x.signum() + 4) as usize].to_owned()));
            }
        }
    }
    signs
}

fn around_cells(outline: &Cosmetic) -> Vec<(Spot, String)> {
    let (inside, mut signs) = (HashSet::<_>::from_iter(&outline.points), Vec::new());
    for &[x, y] in &outline.points {
        for [right, down] in [[0, -1], [1, 0], [0, 1], [-1, 0]] {
            let walls = if outline.style.is_dashed { ["╌", "╎"] } else { ["━", "┃"] };
            if !inside.contains(&[x + right * CELL, y + down * CELL]) {
                signs.push(([x + right * HALF, y + down * HALF], walls[usize::from(down == 0)].to_owned()));
            }
        }
    }
    signs.push((top_of_cell(outline.first_cell()), narrow(&outline.label)));
    signs
}

/// A large one is on each cell that it covers.
fn of_shape(shape: &Cosmetic, extent: Spot) -> Vec<(Spot, String)> {
    let (centre, size) = (shape.points[0], shape.style.size);
    let (is_hollow, is_turned) = (shape.style.fill.nearest_ink() == Ink::White, shape.style.angle != 0);
    let is_large = !is_turned && size.iter().all(|&it| it >= HALF) && size.iter().any(|&it| it > CELL + HALF);
    let [in_cell, hollow, solid] = match shape.style.form {
        CosmeticForm::Shade => ["░░"; 3],
        CosmeticForm::Circle => [if is_hollow { "()" } else { "◖◗" }, "○", "●"],
        CosmeticForm::Rectangle if is_large && !is_hollow => ["░░"; 3],
        _ if is_turned => ["<>", "◇", "◆"],
        _ => ["[]", "□", "■"],
    };
    if is_large {
        let middles = |axis: usize| {
            (HALF..extent[axis])
                .step_by(CELL as usize)
                .filter(move |at| 2 * (at - centre[axis]).abs() < size[axis])
        };
        return middles(1).flat_map(|y| middles(0).map(move |x| ([x, y], in_cell.to_owned()))).collect();
    }
    let sign = match (is_middle(snapped(centre)), is_hollow) {
        (true, _) => in_cell,
        (false, true) => hollow,
        (false, false) => solid,
    };
    vec![(snapped(centre), sign.to_owned())]
}

/// Those within one cell of a grid with that width and height. A text on a side or a corner stands for the
/// shape around it too.
pub(crate) fn signs_of(cosmetics: &[Cosmetic], extent: Spot) -> Vec<Sign> {
    let (texts, others): (Vec<_>, Vec<_>) =
        cosmetics.iter().partition(|it| it.style.form == CosmeticForm::Text);
    let [texts, mut signs] =
        [texts, others].map(|all| Vec::from_iter(all.into_iter().flat_map(|it| signs_of_one(it, extent))));
    let written: HashSet<_> = texts.iter().map(|text| text.at).collect();
    signs.retain(|sign| sign.text != "○" || !written.contains(&sign.at));
    [signs, texts].concat()
}

fn signs_of_one(cosmetic: &Cosmetic, extent: Spot) -> Vec<Sign> {
    let (style, centre) = (cosmetic.style, cosmetic.points[0]);
    let is_on_grid = |spot: Spot| spot.iter().zip(extent).all(|(at, side)| (0..=side).contains(at));
    let signs = match style.form {
        CosmeticForm::Line | CosmeticForm::Pointer => {
            strokes_along(&cosmetic.points, style.form == CosmeticForm::Pointer)
        }
        CosmeticForm::Outline => around_cells(cosmetic),
        CosmeticForm::Text if !is_on_grid(centre) => {
            vec![(centre.map(|at| at.div_euclid(CELL) * CELL + HALF), narrow(&cosmetic.label))]
        }
        CosmeticForm::Text => {
            let is_on_border = centre.iter().any(|at| (at + HALF / 3).rem_euclid(CELL) <= 2 * HALF / 3);
            vec![(if is_on_border { snapped(centre) } else { top_of_cell(centre) }, narrow(&cosmetic.label))]
        }
        _ => of_shape(cosmetic, extent),
    };
    let ink = if style.fill.nearest_ink() == Ink::White { style.color } else { style.fill }.nearest_ink();
    // A white shape without a rim only clears the place for something else.
    let is_seen = ink != Ink::White || matches!(style.form, CosmeticForm::Text | CosmeticForm::Outline);
    let is_near = |at: Spot| {
        is_on_grid(at)
            || (style.form == CosmeticForm::Text
                && at.iter().zip(extent).all(|(at, side)| (-CELL..side + CELL).contains(at)))
    };
    let signs = signs.into_iter().filter(|(at, text)| is_seen && is_near(*at) && !text.is_empty());
    signs.map(|(at, text)| Sign { at, text, ink, rule: None }).collect()
}
