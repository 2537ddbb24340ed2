//! The regions of a link, and the spare cells around them that are only its margin.

use std::collections::HashSet;

use model::Shape;
use model::rules::kinds::{CAGE, LITTLE_KILLER, NO_BOXES, REGIONS};
use model::rules::{CELL, Cells, Geometry, Rule, Spot, VariantRules};

use super::import::{Import, Refused};
use crate::{Cosmetic, CosmeticForm, Style};

const SMALLEST_GRID: usize = 4;
/// That of the border of a box. A line of half this width is as thin as the border of a cell.
const BORDER_WIDTH: i32 = 5;

/// The part of a larger grid that is the puzzle.
#[derive(Clone, Copy)]
struct Square {
    top: usize,
    left: usize,
    size: usize,
}

impl Square {
    /// If the cells fill one that is smaller than the grid.
    fn filled_by(cells: &HashSet<usize>, grid_size: usize) -> Option<Self> {
        let (&first, size) = (cells.iter().min()?, cells.len().isqrt());
        let square = Self { top: first / grid_size, left: first % grid_size, size };
        let is_filled =
            size * size == cells.len() && cells.iter().all(|&it| square.image(it, grid_size).is_some());
        (is_filled && (SMALLEST_GRID..grid_size).contains(&size)).then_some(square)
    }

    fn image(self, cell: usize, grid_size: usize) -> Option<usize> {
        let within = |at: usize, start| at.checked_sub(start).filter(|&at| at < self.size);
        Some(within(cell / grid_size, self.top)? * self.size + within(cell % grid_size, self.left)?)
    }

    fn source(self, cell: usize, grid_size: usize) -> usize {
        (self.top + cell / self.size) * grid_size + self.left + cell % self.size
    }
}

impl Import {
    fn plain_geometry(&self) -> Geometry {
        VariantRules::default().geometry(self.shape)
    }

    /// Comes last, since it may cut a margin off. The regions may turn out to be boxes, or the rows over again.
    pub(super) fn set_regions(&mut self, mut regions: Vec<Vec<usize>>) -> Result<(), Refused> {
        let grid_size = self.shape.size();
        if let Some(square) = self.square_inside_margin(&regions) {
            self.crop(square)?;
            for cells in &mut regions {
                *cells = cells.iter().filter_map(|&cell| square.image(cell, grid_size)).collect();
            }
        }
        let (size, geometry) = (self.shape.size(), self.plain_geometry());
        self.presentation.cosmetics.retain(|cosmetic| !cosmetic.is_a_mask_in_the_margin(&geometry));
        regions.iter_mut().for_each(|region| region.sort_unstable());
        regions.retain(|region| region.len() > 1 && region.len() < size * size);
        regions.sort_unstable();
        regions.dedup();
        if regions.is_empty() {
            regions = self.regions_by_lines(&geometry);
        }
        match Shape::with_boxes(&regions).filter(|shape| shape.size() == size) {
            Some(shape) => self.shape = shape,
            None => self.add_regions(regions, &geometry),
        }
        let geometry = self.rules.iter().cloned().collect::<VariantRules>().geometry(self.shape);
        self.presentation.cosmetics.retain(|line| !repeats_borders(line, &geometry));
        Ok(())
    }

    fn add_regions(&mut self, regions: Vec<Vec<usize>>, geometry: &Geometry) {
        let size = geometry.size;
        let are_all = |line: fn(usize, usize) -> usize| {
            regions.iter().all(|cells| cells.iter().all(|&cell| line(cell, size) == line(cells[0], size)))
        };
        self.rules.push(Rule::everywhere(&NO_BOXES));
        if are_all(|cell, size| cell / size) || are_all(|cell, size| cell % size) {
            return;
        }
        let mut taken = vec![false; size * size];
        for cells in regions {
            if cells.len() == size && cells.iter().all(|&cell| !std::mem::replace(&mut taken[cell], true)) {
                self.rules.push(Rule::new(&REGIONS, Vec::new(), cells, 0));
                continue;
            }
            let usual = Style::usual(CosmeticForm::Outline);
            let style = Style { width: BORDER_WIDTH, is_dashed: false, is_over: true, ..usual };
            self.draw_outline(style, "", cells.iter().map(|&cell| geometry.centre(cell)).collect());
            if cells.len() <= size {
                self.hidden_groups.push(Rule::new(&CAGE, Vec::new(), cells, 0));
            }
        }
    }

    /// By the regions, or without any by the cells that the solution has.
    fn square_inside_margin(&self, regions: &[Vec<usize>]) -> Option<Square> {
        if regions.iter().any(|region| !region.is_empty()) {
            return Square::filled_by(&regions.iter().flatten().copied().collect(), self.shape.size());
        }
        let digits = self.solution_check.as_ref()?.digits();
        let square = Square::filled_by(
            &(0..digits.len()).filter(|&it| digits[it].is_some()).collect(),
            self.shape.size(),
        )?;
        digits.iter().flatten().all(|&digit| usize::from(digit) <= square.size).then_some(square)
    }

    fn crop(&mut self, square: Square) -> Result<(), Refused> {
        let (geometry, grid_size) = (self.plain_geometry(), self.shape.size());
        let image = |cell: usize| square.image(cell, grid_size);
        let is_inside = |rule: &Rule| {
            let needs_the_edge = rule.kind.cells == Cells::Outside || *rule.kind == LITTLE_KILLER;
            !needs_the_edge && rule.cells.iter().all(|&cell| image(cell).is_some())
        };
        self.rules.retain(|rule| is_inside(rule) || rule.fault_of_form(&geometry).is_none());
        self.turn_into_drawings(|rule| !is_inside(rule));
        self.hidden_groups.retain(is_inside);
        for (cell, given) in self.givens.clone().into_iter().enumerate() {
            if given > 0 && image(cell).is_none_or(|_| usize::from(given) > square.size) {
                self.draw_given(&given.to_string(), geometry.centre(cell));
            }
        }
        let moved = |rule: &Rule| rule.with_images(|cell| image(cell).unwrap_or(cell));
        self.rules.iter_mut().chain(&mut self.hidden_groups).for_each(|rule| *rule = moved(rule));
        let presentation = &mut self.presentation;
        presentation.rule_colors =
            presentation.rule_colors.iter().map(|(rule, &color)| (moved(rule), color)).collect();
        presentation.fog = presentation.fog.as_ref().map(|fog| fog.moved(&image));
        for [x, y] in presentation.cosmetics.iter_mut().flat_map(|cosmetic| &mut cosmetic.points) {
            (*x, *y) = (*x - square.left as i32 * CELL, *y - square.top as i32 * CELL);
        }
        let (count, source) = (square.size * square.size, |cell| square.source(cell, grid_size));
        let inside = |values: &[u8]| {
            let digit =
                |cell| Some(values[source(cell)]).filter(|&it| usize::from(it) <= square.size).unwrap_or(0);
            (0..count).map(digit).collect()
        };
        (self.givens, self.values) = (inside(&self.givens), inside(&self.values));
        let values = model::Digits::up_to(square.size);
        self.marks = (0..count).map(|cell| self.marks[source(cell)] & values).collect();
        let corner_marks = &mut self.packing.notes.corner_marks;
        *corner_marks = (0..count).map(|cell| (cell, corner_marks.of(source(cell)) & values)).collect();
        self.solution_check = self.solution_check.as_ref().and_then(|check| check.rearranged(count, source));
        self.shape = Self::shape_of_size(square.size)?;
        Ok(())
    }

    /// Some tools only draw the borders of regions. None are given unless each has every digit.
    fn regions_by_lines(&self, geometry: &Geometry) -> Vec<Vec<usize>> {
        let thick = self.presentation.cosmetics.iter().filter(|line| line.style.width > BORDER_WIDTH / 2);
        let walls: HashSet<_> = thick.filter_map(Cosmetic::sides_along).flatten().collect();
        let is_open = |a, b| {
            !walls.contains(&[0, 1].map(|axis| (geometry.centre(a)[axis] + geometry.centre(b)[axis]) / 2))
        };
        let pieces = geometry.pieces_joined_by(&Vec::from_iter(0..geometry.shape.cell_count()), is_open);
        if pieces.iter().all(|piece| piece.len() == geometry.size) { pieces } else { Vec::new() }
    }
}

/// Whether a line shows nothing that the grid does not have anyway.
fn repeats_borders(line: &Cosmetic, geometry: &Geometry) -> bool {
    let is_there = |[x, y]: Spot| match [[x - 1, y - 1], [x, y]].map(|spot| geometry.cell_at(spot)) {
        [Some(a), Some(b)] => {
            line.style.width <= BORDER_WIDTH / 2 || geometry.region_of(a) != geometry.region_of(b)
        }
        [a, b] => a.or(b).is_some(),
    };
    line.style.width <= 2 * BORDER_WIDTH
        && line.sides_along().is_some_and(|sides| sides.into_iter().all(is_there))
}
