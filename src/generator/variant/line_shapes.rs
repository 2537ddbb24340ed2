//! The look of lines, whatever their digits: plain shapes, with room between them.

use std::collections::HashSet;

use model::rules::kinds::{ARROW, THERMO};
use model::rules::{Geometry, Rule};
use rand::Rng;
use rand::seq::IndexedRandom;

use super::has_room_for;

/// Clockwise, with the diagonal ones at the odd places.
const STEPS: [[isize; 2]; 8] = [[-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1], [0, -1], [-1, -1]];
/// In eighths of a turn, as often as they are listed.
const BENDS: [usize; 6] = [1, 2, 2, 6, 6, 7];
const MOST_BENDS: usize = 2;

/// Straight runs with few bends, none sharper than a right angle. `None` if it runs off the grid.
pub(super) fn random_line(geometry: &Geometry, length: usize, rng: &mut impl Rng) -> Option<Vec<usize>> {
    let mut cells = vec![rng.random_range(0..geometry.shape.cell_count())];
    let mut heading = 2 * rng.random_range(0..4) + usize::from(rng.random_ratio(1, 4));
    let mut bend_count = 0;
    while cells.len() < length {
        cells.push(geometry.step(*cells.last()?, STEPS[heading])?);
        if bend_count < MOST_BENDS && rng.random_ratio(1, 3) {
            heading = (heading + BENDS.choose(rng)?) % STEPS.len();
            bend_count += 1;
        }
    }
    Some(cells)
}

/// The middle between two cells, or of one cell given twice, in half cells.
fn between(a: usize, b: usize, geometry: &Geometry) -> [isize; 2] {
    [0, 1].map(|axis| (geometry.shape.place_of(a)[axis] + geometry.shape.place_of(b)[axis]) as isize)
}

/// Those that its diagonal steps pass through.
fn corners(line: &Rule, geometry: &Geometry) -> impl Iterator<Item = [isize; 2]> {
    let middles = line.cells.windows(2).map(|pair| between(pair[0], pair[1], geometry));
    middles.filter(|[row, column]| row % 2 == 1 && column % 2 == 1)
}

/// Two lines that share none of these neither touch nor cross.
fn spots(line: &Rule, geometry: &Geometry) -> impl Iterator<Item = [isize; 2]> {
    line.cells.iter().map(|&cell| between(cell, cell, geometry)).chain(corners(line, geometry))
}

pub(super) fn has_bulb(line: &Rule) -> bool {
    *line.kind == THERMO || *line.kind == ARROW
}

/// Whether the line ends next to the other's bulb, or cuts the corner of one of its cells. The two could then be read
/// as one.
fn crowds(line: &Rule, other: &Rule, geometry: &Geometry) -> bool {
    let is_near = |spot: [isize; 2], cell: usize| {
        let middle = between(cell, cell, geometry);
        (0..2).all(|axis| spot[axis].abs_diff(middle[axis]) <= 2)
    };
    let mut ends = line.cells.first().into_iter().chain(line.cells.last());
    (has_bulb(other) && ends.any(|&end| is_near(between(end, end, geometry), other.cells[0])))
        || corners(line, geometry).any(|corner| other.cells.iter().any(|&cell| is_near(corner, cell)))
}

/// The lines on a grid so far.
pub(crate) struct LineLayout<'a> {
    geometry: &'a Geometry,
    lines: Vec<Rule>,
    taken: HashSet<[isize; 2]>,
}

impl<'a> LineLayout<'a> {
    pub fn new(geometry: &'a Geometry) -> Self {
        Self { geometry, lines: Vec::new(), taken: HashSet::new() }
    }

    /// Whether the lines keep clear of each other, and of those that are there.
    pub fn has_room_for(&self, group: &[Rule]) -> bool {
        let geometry = self.geometry;
        let is_crowded = |(index, line): (usize, &Rule)| {
            let mut others = self.lines.iter().chain(&group[..index]);
            others.any(|other| crowds(line, other, geometry) || crowds(other, line, geometry))
        };
        has_room_for(&Vec::from_iter(group.iter().flat_map(|line| spots(line, geometry))), &self.taken)
            && !group.iter().enumerate().any(is_crowded)
    }

    pub fn add(&mut self, line: &Rule) {
        self.taken.extend(spots(line, self.geometry));
        self.lines.push(line.clone());
    }
}
