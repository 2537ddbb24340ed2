//! Our figures as the drawings of f-puzzles, for what the sites do not draw by themselves.

use model::rules::{CELL, Color, Figure, Outline, Spot};
use serde_json::{Value, json};

/// The font size that a text of size 1 has, and the width of a line of width 1.
const UNIT: f64 = CELL as f64 / 2.0;
/// SudokuPad puts a shape at the mean of its cells, so a list of this many can name any eighth of a cell.
const FINEST_STEP: i32 = 8;

fn name([column, row]: [i32; 2]) -> String {
    format!("R{}C{}", (row + 1).max(0), (column + 1).max(0))
}

fn cell_under(spot: Spot) -> String {
    name(spot.map(|length| length.div_euclid(CELL)))
}

/// The fewest cells whose mean is the spot.
fn cells_around(spot: Spot) -> Vec<String> {
    let steps = spot.map(|length| ((length - CELL / 2) * FINEST_STEP + CELL / 2).div_euclid(CELL));
    let is_enough = |count: &i32| steps.iter().all(|steps| (steps * count) % FINEST_STEP == 0);
    let count = [1, 2, 4].into_iter().find(is_enough).unwrap_or(FINEST_STEP);
    (0..count)
        .map(|turn| name(steps.map(|steps| (steps * count / FINEST_STEP + turn).div_euclid(count))))
        .collect()
}

fn colour(color: Option<Color>) -> String {
    color.map_or("#FFFFFF00".to_owned(), |color| color.to_string().to_uppercase())
}

fn text(at: Spot, size: i32, text: &str, ink: Option<Color>) -> Value {
    json!({"cells": cells_around(at), "value": text, "size": f64::from(size) / UNIT, "fontC": colour(ink)})
}

/// The key of its list, and its entry there.
pub(super) fn drawing_of(figure @ Figure { outline, width, .. }: &Figure) -> Option<(&'static str, Value)> {
    let [fill, stroke] = &figure.colors_on_paper();
    let shape = |at: Spot, [across, down]: [f64; 2]| {
        let [across, down] = [across, down].map(|length| (length / f64::from(CELL) * 100.0).round() / 100.0);
        json!({"cells": cells_around(at), "width": across, "height": down, "baseC": colour(*fill), "outlineC": colour(stroke.or(*fill))})
    };
    let way = |from: Spot, to: Spot| [0, 1].map(|axis| f64::from(to[axis] - from[axis]));
    let angle = |[x, y]: [f64; 2]| y.atan2(x).to_degrees().round();
    Some(match outline {
        Outline::Text { at, size, text: words, angle } => {
            let mut entry = text(*at, *size, words, *fill);
            if *angle != 0 {
                entry["angle"] = (*angle).into();
            }
            ("text", entry)
        }
        Outline::Circle { at, radius } => ("circle", shape(*at, [f64::from(2 * radius); 2])),
        Outline::Polygon { points } => {
            let [first, second, third, _] = points[..] else { return None };
            let (middle, [x, y]) = ([0, 1].map(|axis| (first[axis] + third[axis]) / 2), way(first, second));
            let [right, down] = way(second, third);
            let mut entry = shape(middle, [x.hypot(y), right.hypot(down)]);
            entry["angle"] = angle([x, y]).into();
            ("rectangle", entry)
        }
        // A line runs between the middles of cells, so an arrowhead has to be a character.
        Outline::Line { points } => match points[..] {
            [left, tip, right]
                if way(left, right).iter().all(|length| length.abs() < UNIT) && left != right =>
            {
                let back = [0, 1].map(|axis| (left[axis] + right[axis]) / 2);
                let mut entry = text(back, CELL / 2, ">", *stroke);
                entry["angle"] = angle(way(back, tip)).into();
                ("text", entry)
            }
            _ => {
                let cells: Vec<_> = points.iter().copied().map(cell_under).collect();
                (
                    "line",
                    json!({"lines": [cells], "width": f64::from(*width) / UNIT, "outlineC": colour(*stroke)}),
                )
            }
        },
    })
}
