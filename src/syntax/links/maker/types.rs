//! The numbers by which Sudoku Maker knows the kinds of rule, and its numbers for places.

use model::DigitRange;
use model::rules::kinds::{self, ANTI_KING, ANTI_KNIGHT, FALLING, RISING};
use model::rules::{Geometry, Kind};

pub(super) const GIVENS: i32 = 0;
pub(super) const REGIONS: i32 = 1;
pub(super) const NON_CONSECUTIVE: i32 = 15;
pub(super) const DIFFERENCE: i32 = 200;
pub(super) const RATIO: i32 = 201;
pub(super) const XV: i32 = 202;
pub(super) const THERMOMETER: i32 = 300;
pub(super) const LOOK_AND_SAY: i32 = 304;
pub(super) const SEQUENCE: i32 = 405;
pub(super) const ENTROPY_LINES: i32 = 406;
pub(super) const NUMBERED_ROOMS: i32 = 504;
pub(super) const JAVASCRIPT: i32 = 1000;
pub(super) const DRAWN_LINES: i32 = 2000;
pub(super) const DRAWN_CAGES: i32 = 2001;
pub(super) const DRAWN_SYMBOLS: i32 = 2002;
pub(super) const ROWS_AND_COLUMNS: i32 = 2003;
pub(super) const FOG_LIGHTS: i32 = 4000;
pub(super) const FOG_TRIGGERS: i32 = 4001;

/// Each kind with its number, and the key of its list. Of kinds that share a number, the usual one is first.
pub(super) static KINDS: [(&Kind, i32, &str); 37] = [
    (&FALLING, 10, ""),
    (&RISING, 11, ""),
    (&ANTI_KING, 12, ""),
    (&ANTI_KNIGHT, 13, ""),
    (&kinds::DISJOINT, 14, ""),
    (&kinds::NON_CONSECUTIVE, NON_CONSECUTIVE, ""),
    (&kinds::EVEN, 100, "cells"),
    (&kinds::ODD, 101, "cells"),
    (&kinds::MAXIMUM, 102, "cells"),
    (&kinds::MINIMUM, 103, "cells"),
    (&kinds::WHITE_DOT, DIFFERENCE, "clues"),
    (&kinds::BLACK_DOT, RATIO, "clues"),
    (&kinds::X, XV, "clues"),
    (&kinds::V, XV, "clues"),
    (&kinds::THERMO, THERMOMETER, "thermometers"),
    (&kinds::SLOW_THERMO, THERMOMETER, "thermometers"),
    (&kinds::CAGE, 301, "cages"),
    (&kinds::CLONE, 302, "groups"),
    (&kinds::QUAD, 303, "clues"),
    (&kinds::EXTRA_REGION, 305, "cells"),
    (&kinds::RENBAN, 400, "lines"),
    (&kinds::WHISPER, 401, "lines"),
    (&kinds::PALINDROME, 402, "lines"),
    (&kinds::BETWEEN, 403, "lines"),
    (&kinds::REGION_SUM, 404, "lines"),
    (&kinds::ENTROPIC, ENTROPY_LINES, "lines"),
    (&kinds::MODULAR, ENTROPY_LINES, "lines"),
    (&kinds::LOCKOUT, 407, "lines"),
    (&kinds::ARROW, 408, "bulbsWithArrows"),
    (&kinds::DOUBLE_ARROW, 409, "lines"),
    (&kinds::LITTLE_KILLER, 500, "clues"),
    (&kinds::SANDWICH, 501, "clues"),
    (&kinds::X_SUM, 502, "clues"),
    (&kinds::SKYSCRAPER, 503, "clues"),
    (&kinds::ROW_INDEX, 600, "cells"),
    (&kinds::COLUMN_INDEX, 601, "cells"),
    (&kinds::REGIONS, REGIONS, "regions"),
];

/// The three classes of an entropic or a modular line, with a bit for each digit from 0.
pub(super) fn digit_groups(kind: &Kind, digits: DigitRange) -> Vec<i32> {
    let class = |digit: i32| if *kind == kinds::MODULAR { digit % 3 } else { kinds::third(digit, digits) };
    let group = |own| digits.iter().filter(|&digit| class(digit) == own).map(|digit| 1 << digit).sum();
    let mut groups = Vec::from([0, 1, 2].map(group));
    groups.sort_unstable();
    groups
}

/// Each row has its left sides, and then its lower ones.
pub(super) fn cells_of_edge(edge: usize, geometry: &Geometry) -> Option<Vec<usize>> {
    let size = geometry.shape.column_count();
    let cell =
        Some(edge / (2 * size) * size + edge % size).filter(|&cell| cell < geometry.shape.cell_count())?;
    Some(if edge % (2 * size) < size {
        vec![geometry.step(cell, [0, -1])?, cell]
    } else {
        vec![cell, geometry.step(cell, [1, 0])?]
    })
}

pub(super) fn edge_between(cells: &[usize], size: usize) -> usize {
    let (first, second) = (cells[0].min(cells[1]), cells[0].max(cells[1]));
    2 * size * (first / size) + if second == first + 1 { second % size } else { size + first % size }
}

/// Its row and its column, which are -1 above and left of the grid.
pub(super) fn place_of_outer_cell(id: usize, size: usize) -> [isize; 2] {
    [id / (size + 2), id % (size + 2)].map(|index| index as isize - 1)
}

/// The one that a line of cells leads away from.
pub(super) fn outer_cell_before(cells: &[usize], geometry: &Geometry) -> isize {
    let ([row, column], [down, right]) = (geometry.offset(0, cells[0]), geometry.heading(cells));
    (row - down + 1) * (geometry.shape.column_count() as isize + 2) + column - right + 1
}
