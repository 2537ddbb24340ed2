//! Which places of a link's canvas are the cells of its puzzle, and which digits those take.

use std::collections::BTreeSet;

use model::{DigitRange, Footprint, GridShape, MAX_SIZE, MIN_SIZE, NAMED_OVERLAPS, Place, Subgrid};

use super::import::Import;

const FEWEST_CELLS: usize = MIN_SIZE * MIN_SIZE;

/// The places, counted from the corner of the rectangle around them, and that rectangle.
fn in_bounds(places: &BTreeSet<Place>) -> Option<(Vec<Place>, Subgrid)> {
    let ends = |axis: usize| {
        Some((places.iter().map(|it| it[axis]).min()?, places.iter().map(|it| it[axis]).max()?))
    };
    let ((top, bottom), (left, right)) = (ends(0)?, ends(1)?);
    let moved = places.iter().map(|[row, column]| [row - top, column - left]).collect();
    Some((moved, Subgrid { corner: [top, left], sides: [bottom + 1 - top, right + 1 - left] }))
}

impl Import {
    /// With the place of its top left corner on the canvas. Spare cells around it are only a margin.
    pub(super) fn footprint(&self, regions: &[Vec<usize>]) -> (Footprint, Place) {
        let places = |cells: &mut dyn Iterator<Item = usize>| {
            BTreeSet::from_iter(cells.map(|cell| self.shape.place_of(cell)))
        };
        let digits = self.solution_check.as_ref().map_or(&[][..], |check| check.digits());
        let checked = places(&mut (0..digits.len()).filter(|&cell| digits[cell].is_some()));
        let in_regions = places(&mut regions.iter().flatten().copied());
        let whole = (Footprint::rectangle(self.shape.sides()), [0; 2]);
        let Some((own, bounds)) = in_bounds(if in_regions.is_empty() { &checked } else { &in_regions })
        else {
            return whole;
        };
        let ([rows, columns], is_checked) = (bounds.sides, checked == in_regions);
        let has_own_digits = || digits.iter().flatten().all(|&digit| usize::from(digit) <= rows.max(columns));
        let footprint = if let Some(overlap) = self.overlap(&own, bounds, regions) {
            overlap
        } else if own.len() == rows * columns {
            let is_grid =
                if rows == columns { rows >= MIN_SIZE } else { is_checked && own.len() >= FEWEST_CELLS };
            if !is_grid || (in_regions.is_empty() && !has_own_digits()) {
                return whole;
            }
            Footprint::rectangle(bounds.sides)
        } else if is_checked && own.len() >= FEWEST_CELLS {
            let holes = Subgrid { corner: [0; 2], ..bounds }
                .places()
                .filter(|place| own.binary_search(place).is_err());
            Footprint::with_holes(bounds.sides, holes.collect())
        } else {
            return whole;
        };
        (footprint, bounds.corner)
    }

    /// If the regions are 3x3 boxes that make up several 9x9 grids, which the solution or a known name confirms.
    fn overlap(&self, places: &[Place], bounds: Subgrid, regions: &[Vec<usize>]) -> Option<Footprint> {
        let cells_in = |corner: Place, side: usize| {
            let corner = [0, 1].map(|axis| bounds.corner[axis] + corner[axis]);
            self.shape.cells_in(Subgrid { corner, sides: [side; 2] })
        };
        let corners =
            Vec::from_iter(places.iter().copied().filter(|place| place.iter().all(|at| at % 3 == 0)));
        let regions = BTreeSet::from_iter(
            regions.iter().map(|cells| Vec::from_iter(BTreeSet::from_iter(cells.iter().copied()))),
        );
        if !corners.iter().all(|&corner| regions.contains(&cells_in(corner, 3))) {
            return None;
        }
        let covers = |footprint: &Footprint| {
            matches!(footprint, Footprint::Overlapping { .. })
                && footprint.places().is_ok_and(|it| it == places)
        };
        let digits = self.solution_check.as_ref().map(|check| check.digits());
        let is_solved = |corner: &Place| {
            let grid =
                Subgrid { corner: [0, 1].map(|axis| bounds.corner[axis] + corner[axis]), sides: [9; 2] };
            let has_all = |line| {
                BTreeSet::from_iter(self.shape.cells_in(line).into_iter().filter_map(|cell| digits?[cell]))
                    .len()
                    == 9
            };
            grid.rows().chain(grid.columns()).all(has_all)
        };
        let mut named = NAMED_OVERLAPS.iter().map(|(_, corners)| corners.to_vec());
        let named = named.find(|corners| {
            covers(&Footprint::overlapping(9, corners.clone()))
                && (digits.is_none() || corners.iter().all(is_solved))
        });
        let corners = named.unwrap_or_else(|| corners.into_iter().filter(is_solved).collect());
        Some(Footprint::overlapping(9, corners)).filter(covers)
    }

    /// Those that the link names or that its solution needs, if they are not the `usual` ones. `solution` is that of
    /// the cells of the shape.
    pub(super) fn other_digits(&self, usual: &GridShape, solution: &[Option<u8>]) -> Option<DigitRange> {
        if self.stated_digits.is_some() {
            return self.stated_digits;
        }
        let digits = solution.iter().map(|&digit| digit.map(usize::from)).collect::<Option<BTreeSet<_>>>()?;
        let (lowest, highest, count) = (*digits.first()?.min(&1), *digits.last()?, usual.digit_count());
        let highest = match highest + 1 - lowest {
            fewer if fewer < count && self.has_no_lines => highest.max(count.min(9)),
            fewer if fewer < count => return None,
            equal if equal == count => highest,
            // The highest digit of the solution may not be the highest that a player can try.
            _ => highest.max(9),
        };
        DigitRange::new(lowest, highest.min(MAX_SIZE)).ok()
    }
}
