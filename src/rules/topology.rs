//! What follows from a shape and its constraints, as tables for searches.

use std::ops::Range;

use super::constraint::Constraints;
use super::group::{Group, House, HouseKind};
use crate::shape::Shape;

/// The solver keeps a bit for each house. Any more stay plain groups, which is slower but as right.
const MOST_HOUSES: usize = u128::BITS as usize - 1;

/// Elsewhere a house goes by its index in [`Self::houses`].
pub(crate) struct Topology {
    pub shape: Shape,
    pub constraints: Constraints,
    /// In the order of their kinds.
    pub houses: Vec<House>,
    /// The groups that are no houses.
    pub groups: Vec<Group>,
    houses_by_cell: Vec<Box<[usize]>>,
    peers: Vec<Box<[usize]>>,
}

impl Topology {
    pub(super) fn new(shape: Shape, constraints: Constraints) -> Self {
        let (mut houses, mut groups) = (classic_houses(shape), Vec::new());
        let classic_count = houses.len();
        for group in constraints.iter().flat_map(|constraint| constraint.groups(shape)) {
            if group.cells.len() == shape.size() && houses.len() < MOST_HOUSES {
                houses.push(House {
                    kind: HouseKind::Extra,
                    number: houses.len() - classic_count + 1,
                    group,
                });
            } else {
                groups.push(group);
            }
        }
        let mut houses_by_cell = vec![Vec::new(); shape.cell_count()];
        for (index, house) in houses.iter().enumerate() {
            house.cells.iter().for_each(|&cell| houses_by_cell[cell].push(index));
        }
        let mut peers = vec![Vec::new(); shape.cell_count()];
        for group in houses.iter().map(|house| &house.group).chain(&groups) {
            for &cell in &group.cells {
                peers[cell].extend(group.cells.iter().filter(|&&other| other != cell));
            }
        }
        let [houses_by_cell, peers] =
            [houses_by_cell, peers].map(|lists| lists.into_iter().map(sorted).collect());
        Self { shape, constraints, houses, groups, houses_by_cell, peers }
    }

    /// The houses, and then the other groups.
    pub fn all_groups(&self) -> impl Iterator<Item = &Group> {
        self.houses.iter().map(|house| &house.group).chain(&self.groups)
    }

    pub fn houses_of_kind(&self, kind: HouseKind) -> Range<usize> {
        self.houses.partition_point(|house| house.kind < kind)
            ..self.houses.partition_point(|house| house.kind <= kind)
    }

    /// In the order of their kinds.
    pub fn houses_of(&self, cell: usize) -> &[usize] {
        &self.houses_by_cell[cell]
    }

    pub fn row_and_column_of(&self, cell: usize) -> [usize; 2] {
        [self.houses_by_cell[cell][0], self.houses_by_cell[cell][1]]
    }

    pub fn box_of(&self, cell: usize) -> Option<usize> {
        self.houses_of(cell).iter().copied().find(|&house| self.houses[house].kind == HouseKind::Box)
    }

    /// The other cells that may not have its value, in reading order.
    pub fn peers(&self, cell: usize) -> &[usize] {
        &self.peers[cell]
    }

    /// Whether the rules are the same once each cell has moved to its image.
    pub fn is_kept_by(&self, image: impl Fn(usize) -> usize) -> bool {
        self.all_groups().all(|group| {
            let moved = sorted(group.cells.iter().map(|&cell| image(cell)).collect());
            self.all_groups().any(|other| *other.cells == *moved)
        })
    }
}

fn sorted(mut indices: Vec<usize>) -> Box<[usize]> {
    indices.sort_unstable();
    indices.dedup();
    indices.into()
}

fn classic_houses(shape: Shape) -> Vec<House> {
    let (size, height, width) = (shape.size(), shape.box_height(), shape.box_width());
    let of_kind = |kind, noun: &str, row_and_column: &dyn Fn(usize, usize) -> (usize, usize)| -> Vec<House> {
        let house = |index: usize| {
            let cells =
                (0..size).map(|at| row_and_column(index, at)).map(|(row, column)| row * size + column);
            let group = Group { name: format!("{noun} {}", index + 1), cells: cells.collect() };
            House { kind, number: index + 1, group }
        };
        (0..size).map(house).collect()
    };
    let in_box =
        |index: usize, at: usize| (index / height * height + at / width, index % height * width + at % width);
    let mut houses = of_kind(HouseKind::Row, "row", &|row, at| (row, at));
    houses.extend(of_kind(HouseKind::Column, "column", &|column, at| (at, column)));
    houses.extend(of_kind(HouseKind::Box, "box", &in_box));
    houses
}
