//! The layout of a grid as a rule sees it: its regions, its neighbouring cells, and the marks of other rules.

use std::collections::HashSet;
use std::sync::Arc;

use super::figure::{CELL, Spot};
use crate::{DigitRange, GridShape, Place, Subgrid};

#[derive(Clone)]
pub struct Geometry {
    pub shape: GridShape,
    pub digits: DigitRange,
    /// Whether digits may not repeat in its rows and columns.
    pub has_lines: bool,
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
        shape: GridShape,
        has_lines: bool,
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
        Self { digits: shape.digits(), shape, has_lines, regions: regions.into(), region_by_cell, marked }
    }

    pub(crate) fn has_layout_of(&self, other: &Self) -> bool {
        self.shape == other.shape && self.has_lines == other.has_lines && self.regions == other.regions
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
        let [row, column] = self.shape.place_of(cell);
        self.shape.cell_at([row.checked_add_signed(down)?, column.checked_add_signed(right)?])
    }

    /// Whether one row or column has both cells, and keeps their digits apart.
    pub fn share_a_line(&self, [a, b]: [usize; 2]) -> bool {
        let has_both = |grid: Subgrid| [a, b].iter().all(|&cell| grid.contains(self.shape.place_of(cell)));
        self.has_lines
            && self.offset(a, b).contains(&0)
            && (!self.shape.is_overlapping() || self.shape.subgrids().into_iter().any(has_both))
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
        centre_of(self.shape.place_of(cell))
    }

    /// Where any spot goes, under the turn or reflection that takes each cell to its `image`.
    pub fn spot_image(&self, image: &dyn Fn(usize) -> usize) -> impl Fn(Spot) -> Spot + use<> {
        // Any cell with a neighbour to its right and one below it shows the whole motion.
        let corner_at = |cell| Some([cell, self.step(cell, [0, 1])?, self.step(cell, [1, 0])?]);
        let corner = (0..self.shape.cell_count()).find_map(corner_at).unwrap_or_default();
        let (start, [first, right, below]) =
            (self.centre(corner[0]), corner.map(|cell| self.centre(image(cell))));
        move |[x, y]: Spot| {
            let along = |to: Spot, axis: usize, length: i32| (to[axis] - first[axis]) / CELL * length;
            [0, 1]
                .map(|axis| first[axis] + along(right, axis, x - start[0]) + along(below, axis, y - start[1]))
        }
    }

    /// A spot on a border is in the cell to its right, or below it.
    pub fn cell_at(&self, spot: Spot) -> Option<usize> {
        let [column, row] = spot.map(|at| usize::try_from(at.div_euclid(CELL)).ok());
        self.shape.cell_at([row?, column?])
    }

    /// The rows down and the columns to the right.
    pub fn offset(&self, from: usize, to: usize) -> [isize; 2] {
        let [from, to] = [from, to].map(|cell| self.shape.place_of(cell));
        [0, 1].map(|axis| to[axis] as isize - from[axis] as isize)
    }

    /// Every two cells that are one of the steps apart.
    pub fn cells_apart(&self, steps: &[[isize; 2]]) -> Vec<[usize; 2]> {
        let from = |cell| steps.iter().filter_map(move |&step| Some([cell, self.step(cell, step)?]));
        (0..self.shape.cell_count()).flat_map(from).collect()
    }

    /// The one of the cells that is nearest to `other`.
    pub fn nearest(&self, cells: &[usize], other: usize) -> usize {
        let distance = |&cell: &usize| self.offset(cell, other).iter().map(|step| step * step).sum::<isize>();
        cells.iter().copied().min_by_key(distance).unwrap_or(other)
    }

    /// The cells that a clue beside the grid looks along, from the first one by such steps. Where grids overlap, they
    /// end with the first grid.
    pub fn sight_line(&self, first: usize, way: [isize; 2]) -> Vec<usize> {
        let [row, column] = self.shape.place_of(first);
        let mut cells = if way[0] == 0 { self.shape.row(row) } else { self.shape.column(column) };
        if way[0] + way[1] < 0 {
            cells.reverse();
        }
        let length = self.shape.subgrids()[0].sides[usize::from(way[0] == 0)];
        cells.into_iter().skip_while(|&cell| cell != first).take(length).collect()
    }

    /// Whether the cells are those of a clue at one end of a row or a column.
    pub fn is_sight_line(&self, cells: &[usize]) -> bool {
        let [first, second, ..] = *cells else { return false };
        let way = self.offset(first, second).map(isize::signum);
        let [row, column] = self.shape.place_of(first);
        let whole = if way[0] == 0 { self.shape.row(row) } else { self.shape.column(column) };
        let end = if way[0] + way[1] < 0 { whole.last() } else { whole.first() };
        way.contains(&0) && end == Some(&first) && self.sight_line(first, way) == cells
    }

    /// The step by which a diagonal line of cells leaves the clue at its start. A corner alone is cut across.
    pub fn heading(&self, cells: &[usize]) -> [isize; 2] {
        match *cells {
            [first, second, ..] => self.offset(first, second),
            [corner] if self.step(corner, [1, 1]).or(self.step(corner, [-1, -1])).is_some() => [1, -1],
            _ => [1, 1],
        }
    }
}

pub fn centre_of([row, column]: Place) -> Spot {
    [column, row].map(|index| index as i32 * CELL + CELL / 2)
}
