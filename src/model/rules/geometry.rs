//! The layout of a grid as a rule sees it: its regions, its neighbouring cells, and the marks of other rules.

use std::collections::HashSet;
use std::sync::Arc;

use super::figure::{CELL, Spot};
use crate::Shape;

#[derive(Clone)]
pub struct Geometry {
    pub shape: Shape,
    pub size: usize,
    /// The boxes, or the regions in their place. Cells are in reading order.
    pub regions: Arc<[Vec<usize>]>,
    region_by_cell: Vec<Option<usize>>,
    /// For the key of a kind: each of its cells paired with itself, and each side between two that it marks.
    marked: HashSet<(&'static str, [usize; 2])>,
}

impl Geometry {
    /// Rows down and columns to the right, in reading order.
    pub(crate) const KING_MOVES: [[isize; 2]; 8] =
        [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];
    pub(crate) const KNIGHT_MOVES: [[isize; 2]; 8] =
        [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];

    /// `marks` has the key and the cells of each rule that another may have to heed.
    pub(super) fn new<'a>(
        shape: Shape,
        regions: Vec<Vec<usize>>,
        marks: impl Iterator<Item = (&'static str, &'a [usize])>,
    ) -> Self {
        let mut region_by_cell = vec![None; shape.cell_count()];
        for (index, region) in regions.iter().enumerate() {
            region.iter().for_each(|&cell| region_by_cell[cell] = Some(index));
        }
        let mut marked = HashSet::new();
        for (key, cells) in marks {
            marked.extend(cells.iter().map(|&cell| (key, [cell; 2])));
            if let [a, b] = *cells {
                marked.insert((key, [a.min(b), a.max(b)]));
            }
        }
        Self { shape, size: shape.size(), regions: regions.into(), region_by_cell, marked }
    }

    pub(crate) fn has_layout_of(&self, other: &Self) -> bool {
        self.shape == other.shape && self.regions == other.regions
    }

    pub fn region_of(&self, cell: usize) -> Option<usize> {
        self.region_by_cell[cell]
    }

    /// Whether a rule with the key is on the side between two cells, or on the one cell given twice.
    pub(super) fn is_marked(&self, key: &'static str, [a, b]: [usize; 2]) -> bool {
        self.marked.contains(&(key, [a.min(b), a.max(b)]))
    }

    /// So many rows down and columns to the right, if that is on the grid.
    pub fn step(&self, cell: usize, [down, right]: [isize; 2]) -> Option<usize> {
        let moved = |from: usize, by| from.checked_add_signed(by).filter(|&to| to < self.size);
        Some(moved(cell / self.size, down)? * self.size + moved(cell % self.size, right)?)
    }

    /// The cells that share a side with it.
    pub fn beside(&self, cell: usize) -> impl Iterator<Item = usize> + Clone {
        [[0, 1], [1, 0], [0, -1], [-1, 0]].into_iter().filter_map(move |step| self.step(cell, step))
    }

    /// The cells of the 2x2 with this top left cell, as far as they are on the grid.
    pub fn square_from(&self, corner: usize) -> Vec<usize> {
        [[0, 0], [0, 1], [1, 0], [1, 1]].into_iter().filter_map(|step| self.step(corner, step)).collect()
    }

    /// Whether the cells are one piece, with none listed twice.
    pub fn is_connected(&self, cells: &[usize]) -> bool {
        self.pieces(cells).first().map_or(0, Vec::len) == cells.len()
    }

    /// The cells in groups that hang together by their sides.
    pub fn pieces(&self, cells: &[usize]) -> Vec<Vec<usize>> {
        self.pieces_joined_by(cells, |_, _| true)
    }

    /// The same, if two cells hang together only by an open side.
    pub fn pieces_joined_by(
        &self,
        cells: &[usize],
        is_open: impl Fn(usize, usize) -> bool,
    ) -> Vec<Vec<usize>> {
        let mut left: HashSet<_> = cells.iter().copied().collect();
        let mut pieces = Vec::new();
        for &first in cells {
            let (mut piece, mut done) = (Vec::from_iter(left.take(&first)), 0);
            while let Some(&cell) = piece.get(done) {
                piece.extend(self.beside(cell).filter(|&next| is_open(cell, next) && left.remove(&next)));
                done += 1;
            }
            piece.sort_unstable();
            pieces.push(piece);
        }
        pieces.retain(|piece| !piece.is_empty());
        pieces
    }

    /// The cells from the first one to the edge of the grid, by steps down and to the right.
    pub fn ray(&self, first: usize, way: [isize; 2]) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(first), move |&cell| self.step(cell, way))
    }

    pub fn centre(&self, cell: usize) -> Spot {
        [cell % self.size, cell / self.size].map(|index| index as i32 * CELL + CELL / 2)
    }

    /// Where any spot goes, under the turn or reflection that takes each cell to its `image`.
    pub fn spot_image(&self, image: &dyn Fn(usize) -> usize) -> impl Fn(Spot) -> Spot + use<> {
        let [first, right, below] = [0, 1, self.size].map(|cell| self.centre(image(cell)));
        move |[x, y]: Spot| {
            let along =
                |to: Spot, axis: usize, length: i32| (to[axis] - first[axis]) / CELL * (length - CELL / 2);
            [0, 1].map(|axis| first[axis] + along(right, axis, x) + along(below, axis, y))
        }
    }

    /// A spot on a border is in the cell to its right, or below it.
    pub fn cell_at(&self, spot: Spot) -> Option<usize> {
        let [column, row] =
            spot.map(|at| usize::try_from(at.div_euclid(CELL)).ok().filter(|&at| at < self.size));
        Some(row? * self.size + column?)
    }

    /// The rows down and the columns to the right.
    pub fn offset(&self, from: usize, to: usize) -> [isize; 2] {
        [[to / self.size, from / self.size], [to % self.size, from % self.size]]
            .map(|[to, from]| to as isize - from as isize)
    }

    /// Every two cells that are one of the steps apart.
    pub fn cells_apart(&self, steps: &[[isize; 2]]) -> Vec<[usize; 2]> {
        let from = |cell| steps.iter().filter_map(move |&step| Some([cell, self.step(cell, step)?]));
        (0..self.size * self.size).flat_map(from).collect()
    }

    /// The one of the cells that is nearest to `other`.
    pub fn nearest(&self, cells: &[usize], other: usize) -> usize {
        let distance = |&cell: &usize| self.offset(cell, other).iter().map(|step| step * step).sum::<isize>();
        cells.iter().copied().min_by_key(distance).unwrap_or(other)
    }

    pub fn row(&self, row: usize) -> Vec<usize> {
        (row * self.size..(row + 1) * self.size).collect()
    }

    pub fn column(&self, column: usize) -> Vec<usize> {
        (column..self.size * self.size).step_by(self.size).collect()
    }

    /// The step by which a diagonal line of cells leaves the clue at its start. A corner alone is cut across.
    pub fn heading(&self, cells: &[usize]) -> [isize; 2] {
        match *cells {
            [first, second, ..] => self.offset(first, second),
            [corner] if corner == 0 || corner == self.size * self.size - 1 => [1, -1],
            _ => [1, 1],
        }
    }
}
