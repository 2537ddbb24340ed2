//! Which cells a grid has.

use crate::{MAX_SIZE, Shape};

/// A row and a column, each from 0.
pub type Place = [usize; 2];

pub const LONGEST_SIDE: usize = 60;
pub const MOST_CELLS: usize = 1024;
pub const MOST_GRIDS: usize = 32;
const FEWEST_CELLS: usize = 16;

/// The arrangements of overlapping 9x9 grids that have a name, each with the top left places of its grids.
pub const NAMED_OVERLAPS: [(&str, &[Place]); 8] = [
    ("samurai", &[[0, 0], [0, 12], [6, 6], [12, 0], [12, 12]]),
    ("butterfly", &[[0, 0], [0, 3], [3, 0], [3, 3]]),
    ("flower", &[[0, 3], [3, 0], [3, 3], [3, 6], [6, 3]]),
    ("windmill", &[[0, 3], [3, 12], [6, 6], [9, 0], [12, 9]]),
    ("sohei", &[[0, 6], [6, 0], [6, 12], [12, 6]]),
    ("gattai-8", &[[0, 0], [0, 12], [0, 24], [6, 6], [6, 18], [12, 0], [12, 12], [12, 24]]),
    (
        "sumo",
        &[
            [0, 0],
            [0, 12],
            [0, 24],
            [6, 6],
            [6, 18],
            [12, 0],
            [12, 12],
            [12, 24],
            [18, 6],
            [18, 18],
            [24, 0],
            [24, 12],
            [24, 24],
        ],
    ),
    (
        "shogun",
        &[[0, 0], [0, 12], [0, 24], [0, 36], [6, 6], [6, 18], [6, 30], [12, 0], [12, 12], [12, 24], [12, 36]],
    ),
];

/// Its lists are in reading order, with nothing twice.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Footprint {
    /// A row or a column goes on beyond a hole.
    Rectangle { sides: [usize; 2], holes: Vec<Place> },
    /// Square grids, each with rows and columns of its own.
    Overlapping { side: usize, corners: Vec<Place> },
}

/// A rectangle with rows and columns of its own: a whole grid, or one of several that overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subgrid {
    pub corner: Place,
    pub sides: [usize; 2],
}

impl Subgrid {
    pub fn contains(self, place: Place) -> bool {
        (0..2).all(|axis| (self.corner[axis]..self.corner[axis] + self.sides[axis]).contains(&place[axis]))
    }

    /// In reading order.
    pub fn places(self) -> impl Iterator<Item = Place> + Clone {
        let ([top, left], [rows, columns]) = (self.corner, self.sides);
        (top..top + rows).flat_map(move |row| (left..left + columns).map(move |column| [row, column]))
    }

    /// The rectangles with these sides that it is cut into, in reading order.
    pub fn tiles(self, sides: [usize; 2]) -> impl Iterator<Item = Self> {
        let counts = Self { corner: [0; 2], sides: [0, 1].map(|axis| self.sides[axis] / sides[axis]) };
        counts.places().map(move |tile| Self {
            corner: [0, 1].map(|axis| self.corner[axis] + tile[axis] * sides[axis]),
            sides,
        })
    }

    pub fn rows(self) -> impl Iterator<Item = Self> {
        self.tiles([1, self.sides[1]])
    }

    pub fn columns(self) -> impl Iterator<Item = Self> {
        self.tiles([self.sides[0], 1])
    }
}

impl Footprint {
    pub fn rectangle(sides: [usize; 2]) -> Self {
        Self::Rectangle { sides, holes: Vec::new() }
    }

    pub fn with_holes(sides: [usize; 2], holes: Vec<Place>) -> Self {
        Self::Rectangle { sides, holes: sorted(holes) }
    }

    pub fn overlapping(side: usize, corners: Vec<Place>) -> Self {
        match sorted(corners) {
            corners if corners == [[0; 2]] => Self::rectangle([side; 2]),
            corners => Self::Overlapping { side, corners },
        }
    }

    /// Letter case is ignored.
    pub fn named(name: &str) -> Option<Self> {
        let (_, corners) = NAMED_OVERLAPS.iter().find(|(own, _)| own.eq_ignore_ascii_case(name))?;
        Some(Self::overlapping(9, corners.to_vec()))
    }

    /// Such as `samurai`.
    pub fn name(&self) -> Option<&'static str> {
        let Self::Overlapping { side: 9, corners } = self else { return None };
        NAMED_OVERLAPS.iter().find(|(_, own)| own == corners).map(|&(name, _)| name)
    }

    pub fn subgrids(&self) -> Vec<Subgrid> {
        match self {
            Self::Rectangle { sides, .. } => vec![Subgrid { corner: [0; 2], sides: *sides }],
            Self::Overlapping { side, corners } => {
                corners.iter().map(|&corner| Subgrid { corner, sides: [*side; 2] }).collect()
            }
        }
    }

    /// The rows and the columns of the rectangle around it.
    pub fn sides(&self) -> [usize; 2] {
        let subgrids = self.subgrids();
        [0, 1].map(|axis| {
            subgrids.iter().map(|it| it.corner[axis].saturating_add(it.sides[axis])).max().unwrap_or(0)
        })
    }

    /// The place of each cell, in reading order. `Err` names the limit that it is past.
    pub fn places(&self) -> Result<Vec<Place>, String> {
        let (sides @ [rows, columns], subgrids) = (self.sides(), self.subgrids());
        if rows.max(columns) > LONGEST_SIDE {
            return Err(too_long(sides));
        } else if subgrids.len() > MOST_GRIDS {
            return Err(format!("{} grids are past the limit of {MOST_GRIDS} that overlap", subgrids.len()));
        }
        // A bit for each column, in each row.
        let mut covered = [0_u64; LONGEST_SIDE];
        for Subgrid { corner: [top, left], sides: [height, width] } in subgrids {
            covered[top..top + height].iter_mut().for_each(|row| *row |= ((1 << width) - 1) << left);
        }
        let is_hole =
            |place| matches!(self, Self::Rectangle { holes, .. } if holes.binary_search(&place).is_ok());
        let has_cell = |&place @ [row, column]: &Place| covered[row] >> column & 1 == 1 && !is_hole(place);
        let places = Vec::from_iter(Subgrid { corner: [0; 2], sides }.places().filter(has_cell));
        if places.len() > MOST_CELLS {
            return Err(format!("{} cells are past the limit of {MOST_CELLS} in one puzzle", places.len()));
        } else if places.len() < FEWEST_CELLS || rows.min(columns) < 2 {
            return Err(format!(
                "this grid is below the limit of {FEWEST_CELLS} cells, in at least 2 rows and 2 columns"
            ));
        }
        Ok(places)
    }

    /// Whether each grid is cut into such boxes, and grids that overlap agree on them.
    pub fn fits(&self, boxes: Shape) -> bool {
        let sides = boxes.sides();
        let is_cut = |it: Subgrid| {
            (0..2).all(|axis| {
                it.corner[axis].is_multiple_of(sides[axis]) && it.sides[axis].is_multiple_of(sides[axis])
            })
        };
        self.subgrids().into_iter().all(is_cut)
    }

    /// The squarest boxes that fit and have as many cells as a grid's longer side. They lie flat if they can.
    pub fn usual_boxes(&self) -> Option<Shape> {
        let size = self.subgrids().first()?.sides.into_iter().max().filter(|&size| size <= MAX_SIZE)?;
        self.boxes_of_size(size)
    }

    /// The same with so many cells.
    pub fn boxes_of_size(&self, size: usize) -> Option<Shape> {
        let heights = (2..=size.isqrt()).rev().filter(|&height| size.is_multiple_of(height));
        let both_ways =
            heights.flat_map(|height| [Shape::new(height, size / height), Shape::new(size / height, height)]);
        both_ways.flatten().find(|&boxes| self.fits(boxes))
    }
}

fn sorted(mut places: Vec<Place>) -> Vec<Place> {
    places.sort_unstable();
    places.dedup();
    places
}

pub(crate) fn too_long([rows, columns]: [usize; 2]) -> String {
    format!("a {rows}x{columns} grid is past the limit of {LONGEST_SIDE} rows and {LONGEST_SIDE} columns")
}
