//! The geometry of a grid as a value: which cells exist, which boxes they form, and which digits they take.
//!
//! A cell is its index among those that exist, in reading order. So a search never meets a hole.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use crate::footprint::{Footprint, LONGEST_SIDE, Place, Subgrid, too_long};
use crate::{DigitRange, Digits, MAX_SIZE, MIN_SIZE, Shape, ShapeError};

/// The words of the `variant` header that announce another shape. Overlapping grids may have a name in place of theirs.
pub const OVERLAPPING: &str = "overlapping";
pub const RECTANGULAR: &str = "rectangular";
pub const HOLES: &str = "holes";
pub const OTHER_DIGITS: &str = "other-digits";

/// Cheap to clone.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct GridShape {
    /// Of the rectangle around all the cells.
    sides: [u8; 2],
    digits: DigitRange,
    boxes: Option<Shape>,
    /// `None` for a whole rectangle.
    map: Option<Arc<CellMap>>,
}

#[derive(Eq)]
struct CellMap {
    footprint: Footprint,
    places: Vec<Place>,
    /// For each place of the rectangle, in reading order.
    cells: Vec<Option<usize>>,
}

impl PartialEq for CellMap {
    fn eq(&self, other: &Self) -> bool {
        self.footprint == other.footprint
    }
}

impl Hash for CellMap {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.footprint.hash(state);
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GridShapeError {
    #[error("{0}")]
    PastLimit(String),
    /// Its parts do not go together.
    #[error("{0}")]
    Misfit(String),
}

impl From<Shape> for GridShape {
    fn from(boxes: Shape) -> Self {
        Self { boxes: Some(boxes), ..Self::plain(boxes.size()) }
    }
}

impl From<&Self> for GridShape {
    fn from(shape: &Self) -> Self {
        shape.clone()
    }
}

impl GridShape {
    fn plain(size: usize) -> Self {
        Self { sides: [size as u8; 2], digits: DigitRange::from_one(size), boxes: None, map: None }
    }

    /// A standard grid of any size, for regions or nothing in place of boxes.
    pub fn square(size: usize) -> Result<Self, ShapeError> {
        match size {
            ..MIN_SIZE => Err(ShapeError::NoBoxes(size)),
            MIN_SIZE..=MAX_SIZE => Ok(Self::plain(size)),
            _ => Err(ShapeError::TooLarge(size)),
        }
    }

    /// Without `digits`, it takes those from 1 that its longest row, column or box needs.
    pub fn new(
        footprint: Footprint,
        boxes: Option<Shape>,
        digits: Option<DigitRange>,
    ) -> Result<Self, GridShapeError> {
        let (places, [rows, columns]) =
            (footprint.places().map_err(GridShapeError::PastLimit)?, footprint.sides());
        if let Some(boxes) = boxes.filter(|&boxes| !footprint.fits(boxes)) {
            return Err(GridShapeError::Misfit(match footprint {
                Footprint::Rectangle { .. } => {
                    format!("a {rows}x{columns} grid cannot be cut into {boxes} boxes")
                }
                Footprint::Overlapping { .. } => format!("these grids do not overlap by whole {boxes} boxes"),
            }));
        }
        let map = (footprint != Footprint::rectangle([rows, columns])).then(|| {
            let mut cells = vec![None; rows * columns];
            places
                .iter()
                .enumerate()
                .for_each(|(cell, [row, column])| cells[row * columns + column] = Some(cell));
            Arc::new(CellMap { footprint, places, cells })
        });
        let shape = Self { sides: [rows as u8, columns as u8], digits: DigitRange::from_one(0), boxes, map };
        let digits = match digits {
            Some(digits) => digits,
            None => DigitRange::new(1, shape.longest_line().max(shape.largest_box()))
                .map_err(GridShapeError::PastLimit)?,
        };
        if shape.largest_box() > digits.count() {
            let cells = shape.largest_box();
            return Err(GridShapeError::Misfit(format!(
                "a box has {cells} cells, and the digits {digits} are too few for that"
            )));
        }
        Ok(Self { digits, ..shape })
    }

    /// The overlapping grids with a name such as `samurai`.
    pub fn named(name: &str) -> Option<Self> {
        Self::new(Footprint::named(name)?, Some(Shape::CLASSIC), None).ok()
    }

    /// A rectangle of any number of cells, on which a link is laid out until its real shape is known.
    pub fn canvas(sides: [usize; 2], digits: DigitRange) -> Result<Self, GridShapeError> {
        if sides.iter().any(|side| !(1..=LONGEST_SIDE).contains(side)) {
            return Err(GridShapeError::PastLimit(too_long(sides)));
        }
        Ok(Self { sides: sides.map(|side| side as u8), digits, boxes: None, map: None })
    }

    pub fn without_boxes(&self) -> Self {
        Self { boxes: None, ..self.clone() }
    }

    /// There have to be as many as its largest box has cells.
    pub fn with_digits(&self, digits: DigitRange) -> Self {
        Self { digits, ..self.clone() }
    }

    pub fn footprint(&self) -> Footprint {
        self.map.as_ref().map_or_else(|| Footprint::rectangle(self.sides()), |map| map.footprint.clone())
    }

    /// The rows and the columns of the rectangle around all the cells.
    pub fn sides(&self) -> [usize; 2] {
        self.sides.map(usize::from)
    }

    pub fn row_count(&self) -> usize {
        self.sides[0].into()
    }

    pub fn column_count(&self) -> usize {
        self.sides[1].into()
    }

    pub fn cell_count(&self) -> usize {
        self.map.as_ref().map_or(self.row_count() * self.column_count(), |map| map.places.len())
    }

    pub fn digits(&self) -> DigitRange {
        self.digits
    }

    pub fn digit_count(&self) -> usize {
        self.digits.count()
    }

    pub fn all_values(&self) -> Digits {
        self.digits.all_values()
    }

    pub fn box_shape(&self) -> Option<Shape> {
        self.boxes
    }

    pub fn has_boxes(&self) -> bool {
        self.boxes.is_some()
    }

    /// Whether it is one grid without holes.
    pub fn is_rectangle(&self) -> bool {
        self.map.is_none()
    }

    pub fn is_square(&self) -> bool {
        self.is_rectangle() && self.sides[0] == self.sides[1]
    }

    pub fn is_overlapping(&self) -> bool {
        self.map.as_ref().is_some_and(|map| matches!(map.footprint, Footprint::Overlapping { .. }))
    }

    /// Whether it is one square, with the digits from 1 to its side, and a box for each of them if it has any.
    pub fn is_standard(&self) -> bool {
        let size = self.row_count();
        self.is_square()
            && self.digits == DigitRange::from_one(size)
            && self.boxes.is_none_or(|it| it.size() == size)
    }

    /// Whether each row and column of each grid has a cell for every digit.
    pub fn has_full_lines(&self) -> bool {
        (self.is_rectangle() || self.is_overlapping()) && self.subgrids()[0].sides == [self.digit_count(); 2]
    }

    /// Whether its boxes go without saying, so that no `box` header is needed.
    pub fn has_usual_boxes(&self) -> bool {
        self.boxes.is_none() || self.boxes == self.footprint().usual_boxes()
    }

    /// The same for its digits.
    pub fn has_usual_digits(&self) -> bool {
        let needed =
            if self.is_square() { self.row_count() } else { self.longest_line().max(self.largest_box()) };
        self.digits == DigitRange::from_one(needed)
    }

    pub fn place_of(&self, cell: usize) -> Place {
        match &self.map {
            Some(map) => map.places[cell],
            None => [cell / self.column_count(), cell % self.column_count()],
        }
    }

    pub fn cell_at(&self, [row, column]: Place) -> Option<usize> {
        if row >= self.row_count() || column >= self.column_count() {
            return None;
        }
        let index = row * self.column_count() + column;
        self.map.as_ref().map_or(Some(index), |map| map.cells[index])
    }

    /// In reading order.
    pub fn cells_in(&self, subgrid: Subgrid) -> Vec<usize> {
        subgrid.places().filter_map(|place| self.cell_at(place)).collect()
    }

    /// The rectangle around all the cells.
    pub fn bounds(&self) -> Subgrid {
        Subgrid { corner: [0; 2], sides: self.sides() }
    }

    /// All the cells at that height, in whichever grids they are.
    pub fn row(&self, row: usize) -> Vec<usize> {
        self.cells_in(Subgrid { corner: [row, 0], sides: [1, self.column_count()] })
    }

    pub fn column(&self, column: usize) -> Vec<usize> {
        self.cells_in(Subgrid { corner: [0, column], sides: [self.row_count(), 1] })
    }

    /// There is one, unless grids overlap.
    pub fn subgrids(&self) -> Vec<Subgrid> {
        self.map.as_ref().map_or_else(|| vec![self.bounds()], |map| map.footprint.subgrids())
    }

    /// The parts that each grid is cut into. One that two grids share comes once.
    fn parts<I: Iterator<Item = Subgrid>>(&self, cut: impl Fn(Subgrid) -> I) -> Vec<Vec<usize>> {
        let mut parts = Vec::from_iter(self.subgrids().into_iter().flat_map(cut));
        parts.sort_by_key(|part| part.corner);
        parts.dedup();
        parts.into_iter().map(|part| self.cells_in(part)).filter(|cells| !cells.is_empty()).collect()
    }

    /// The cells of each row of each grid.
    pub fn rows(&self) -> Vec<Vec<usize>> {
        self.parts(Subgrid::rows)
    }

    pub fn columns(&self) -> Vec<Vec<usize>> {
        self.parts(Subgrid::columns)
    }

    pub fn boxes(&self) -> Vec<Vec<usize>> {
        self.boxes.map_or_else(Vec::new, |boxes| self.parts(|subgrid| subgrid.tiles(boxes.sides())))
    }

    pub fn longest_line(&self) -> usize {
        self.rows().iter().chain(&self.columns()).map(Vec::len).max().unwrap_or(0)
    }

    fn largest_box(&self) -> usize {
        self.boxes().iter().map(Vec::len).max().unwrap_or(0)
    }

    /// Those that the `variant` header needs for it.
    pub fn words(&self) -> Vec<&'static str> {
        let outline = match self.footprint() {
            Footprint::Rectangle { holes, .. } if !holes.is_empty() => Some(HOLES),
            Footprint::Rectangle { .. } if self.is_standard() => None,
            Footprint::Rectangle { .. } => {
                (!self.is_square() || self.has_usual_digits()).then_some(RECTANGULAR)
            }
            overlapping => overlapping.name().or(Some(OVERLAPPING)),
        };
        outline.into_iter().chain((!self.has_usual_digits()).then_some(OTHER_DIGITS)).collect()
    }

    /// Such as `9x9`.
    pub fn size_name(&self) -> String {
        format!("{}x{}", self.sides[0], self.sides[1])
    }

    /// Such as `r3c7`.
    pub fn cell_name(&self, cell: usize) -> String {
        let [row, column] = self.place_of(cell);
        format!("r{}c{}", row + 1, column + 1)
    }
}

/// Such as `3x3` for the boxes of a standard grid.
impl fmt::Debug for GridShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.boxes {
            Some(boxes) if self.is_standard() => write!(f, "{boxes}"),
            boxes => write!(f, "{:?} {boxes:?} {}", self.footprint(), self.digits),
        }
    }
}
