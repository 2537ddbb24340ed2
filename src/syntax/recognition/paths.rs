//! The cells that lines run through, and how several lines make one.

use std::collections::HashMap;

use model::rules::{CELL, Geometry, Spot};

use super::scene::{Scene, grouped};
use crate::{CosmeticForm, Style};

/// A line that is nearer to a border than this runs along it, or ends on it.
const BORDER_WIDTH: i32 = 3;
/// More lines of one look, or more cells on one line, are a picture.
const MOST_PATHS: usize = 300;
const LONGEST_PATH: usize = 625;

#[derive(Clone)]
pub(super) struct Path {
    /// At least two.
    pub cells: Vec<usize>,
    /// The indices of the drawings that it is made of.
    pub parts: Vec<usize>,
}

impl Path {
    pub fn ends(&self) -> [usize; 2] {
        [self.cells[0], self.cells[self.cells.len() - 1]]
    }

    pub fn reversed(&self) -> Self {
        Self { cells: self.cells.iter().rev().copied().collect(), parts: self.parts.clone() }
    }
}

pub(super) fn parts_of(paths: &[Path]) -> Vec<usize> {
    paths.iter().flat_map(|path| &path.parts).copied().collect()
}

fn is_on_border(spot: Spot) -> bool {
    spot.iter().any(|at| (at + BORDER_WIDTH).rem_euclid(CELL) <= 2 * BORDER_WIDTH)
}

/// `None` unless it goes from cell to cell, straight or diagonally. An end on a border counts for the cell beyond,
/// since lines stop at the rims of their bulbs.
pub(super) fn cells_along(points: &[Spot], geometry: &Geometry) -> Option<Vec<usize>> {
    let beyond =
        |end: Spot, inner: Spot| [0, 1].map(|axis| end[axis] + (end[axis] - inner[axis]).signum() * 10);
    let (&[first, second], &[before, last]) = points.first_chunk().zip(points.last_chunk())?;
    let [first, last] = [(first, second), (last, before)]
        .map(|(end, inner)| if is_on_border(end) { beyond(end, inner) } else { end });
    if is_on_border(first) || is_on_border(last) {
        return None;
    }
    let inner = points[1..points.len() - 1].iter().copied().filter(|&spot| !is_on_border(spot));
    let mut cells = vec![geometry.cell_at(first)?];
    for spot in inner.chain([last]) {
        let (mut from, to) = (cells[cells.len() - 1], geometry.cell_at(spot)?);
        let [down, right] = geometry.offset(from, to);
        if (down != 0 && right != 0 && down.abs() != right.abs()) || cells.len() > LONGEST_PATH {
            return None;
        }
        while from != to {
            from = geometry.step(from, [down.signum(), right.signum()])?;
            cells.push(from);
        }
    }
    Some(cells).filter(|cells| (2..=LONGEST_PATH).contains(&cells.len()))
}

impl Scene<'_> {
    /// The lines or pointers that run through cells, in groups of one look.
    pub fn paths_by_look(&self, form: CosmeticForm) -> Vec<(Style, Vec<Path>)> {
        let paths = self.drawn(form).filter(|(_, line)| line.style.fill.opacity() == 0).filter_map(
            |(index, line)| {
                Some((
                    line.style,
                    Path { cells: cells_along(&line.points, self.geometry)?, parts: vec![index] },
                ))
            },
        );
        let groups = grouped(paths, |(style, path)| {
            (style.color, style.width, style.is_dashed, self.is_free(path.parts[0]))
        });
        let groups = groups.into_iter().filter(|group| group.len() <= MOST_PATHS);
        groups.map(|group| (group[0].0, group.into_iter().map(|(_, path)| path).collect())).collect()
    }
}

/// Lines that meet end to end look like one, unless a third ends there too or the cell `is_stop`.
pub(super) fn joined(paths: &[Path], is_stop: impl Fn(usize) -> bool) -> Vec<Path> {
    let mut end_counts = HashMap::<usize, usize>::new();
    paths.iter().flat_map(Path::ends).for_each(|end| *end_counts.entry(end).or_default() += 1);
    let (mut waiting, mut all) = (paths.to_vec(), Vec::new());
    while let Some(mut path) = waiting.pop() {
        for _ in 0..2 {
            while let Some(end) = Some(path.ends()[1]).filter(|&end| end_counts[&end] == 2 && !is_stop(end))
                && let Some(at) = waiting.iter().position(|other| other.ends().contains(&end))
                && path.cells.len() + waiting[at].cells.len() <= LONGEST_PATH
            {
                let next = waiting.remove(at);
                let next = if next.cells[0] == end { next } else { next.reversed() };
                path.cells.extend(&next.cells[1..]);
                path.parts.extend(next.parts);
            }
            path = path.reversed();
        }
        all.push(path);
    }
    all
}

/// Adds to the `rooted` paths each of the `branches` that starts on one of them, with the way there from the root.
pub(super) fn with_branches(mut rooted: Vec<Path>, mut branches: Vec<Vec<Path>>) -> Vec<Path> {
    let mut done = 0;
    while let Some(trunk) = rooted.get(done).cloned() {
        // A branch is given in each direction that it may have.
        branches.retain(|directions| {
            let grown = directions.iter().find_map(|branch| {
                let fork = 1 + trunk.cells[1..].iter().position(|&cell| cell == branch.cells[0])?;
                let cells = [&trunk.cells[..fork], &branch.cells].concat();
                (cells.len() <= LONGEST_PATH).then(|| Path { cells, parts: branch.parts.clone() })
            });
            grown.map(|path| rooted.push(path)).is_none()
        });
        done += 1;
    }
    rooted
}
