//! The outlines of cages and regions. Those that share a wall run one inside another.

use std::collections::{BTreeMap, HashSet};

use super::bounds::{HALF, shifted};
use super::overlaps::lanes;
use crate::rules::figure::{CELL, Figure, Ink, Outline, Spot};

const INSETS: [i32; 6] = [8, 14, 20, 26, 3, 32];

/// The middle of a cell, and the step out of it.
pub(super) type Wall = (Spot, [i32; 2]);

pub(super) struct CageOutline {
    pub rule: Option<usize>,
    pub walls: Vec<Wall>,
    pub ink: Ink,
    pub is_dashed: bool,
}

pub(super) fn middle_of((centre, way): Wall) -> Spot {
    shifted(centre, way.map(|step| step * HALF))
}

pub(super) fn figures(outlines: &[CageOutline]) -> Vec<Figure> {
    let lanes = lanes(outlines, INSETS.len(), |outline| outline.walls.clone(), |_, _| false);
    let mut all = Vec::new();
    for (&CageOutline { rule, ref walls, ink, is_dashed }, lane) in outlines.iter().zip(lanes) {
        for points in loops_along(walls, INSETS[lane]) {
            all.push(Figure { rule, is_dashed, ..Figure::stroked(Outline::Polygon { points }, ink, 2) });
        }
    }
    all
}

/// Of the cells with these middles.
pub(super) fn walls_around(centres: &[Spot]) -> Vec<Wall> {
    let inside: HashSet<_> = centres.iter().copied().collect();
    let mut done = HashSet::new();
    let sides = |&centre: &Spot| [[0, -1], [1, 0], [0, 1], [-1, 0]].map(|way| (centre, way));
    let is_wall = |&(centre, way): &Wall| !inside.contains(&shifted(centre, way.map(|step| step * CELL)));
    centres.iter().filter(|&centre| done.insert(centre)).flat_map(sides).filter(is_wall).collect()
}

/// The corners of each closed line that runs so far inside the cells with these middles.
pub fn outline_loops(centres: &[Spot], inset: i32) -> Vec<Vec<Spot>> {
    loops_along(&walls_around(centres), inset)
}

fn loops_along(walls: &[Wall], inset: i32) -> Vec<Vec<Spot>> {
    let mut ways = BTreeMap::<Spot, Vec<Spot>>::new();
    for &wall @ (_, [x, y]) in walls {
        // Clockwise, so that the inside is on the right.
        ways.entry(shifted(middle_of(wall), [y * HALF, -x * HALF])).or_default().push([-y, x]);
    }
    std::iter::from_fn(|| next_loop(&mut ways, inset)).collect()
}

/// Takes one closed run from the walls, which are directions by their starts, and gives its inset corners.
fn next_loop(walls: &mut BTreeMap<Spot, Vec<Spot>>, inset: i32) -> Option<Vec<Spot>> {
    let inwards = |[x, y]: Spot| [-y, x];
    let (&start, ways) = walls.first_key_value()?;
    let (mut at, mut way, mut corners) = (start, ways[0], Vec::new());
    loop {
        at = shifted(at, way.map(|step| step * CELL));
        // Where two cells touch at a corner, turning inwards keeps them apart.
        let ways = walls.get_mut(&at)?;
        let before = way;
        way = ways.remove(ways.iter().position(|&own| own == inwards(before)).unwrap_or(0));
        if ways.is_empty() {
            walls.remove(&at);
        }
        if way != before {
            corners.push(shifted(at, shifted(inwards(before), inwards(way)).map(|step| step * inset)));
        }
        if at == start {
            return Some(corners);
        }
    }
}
