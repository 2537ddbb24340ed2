//! The regions of a link, and the spare cells around them that are only its margin.

use std::collections::{BTreeSet, HashSet};

use model::rules::kinds::{CAGE, LITTLE_KILLER, NO_BOXES, REGIONS};
use model::rules::{CELL, Cells, Geometry, Rule, Spot, VariantRules};
use model::{DigitRange, Digits, Footprint, GridShape, MAX_SIZE, Place, Shape};

use super::import::{Import, Refused};
use crate::{Cosmetic, CosmeticForm, Style};

/// That of the border of a box. A line of half this width is as thin as the border of a cell.
const BORDER_WIDTH: i32 = 5;

impl Import {
    fn plain_geometry(&self) -> Geometry {
        VariantRules::default().geometry(&self.shape)
    }

    /// Comes last, since it may cut a margin off. The regions may turn out to be boxes, or the rows over again.
    pub(super) fn set_regions(&mut self, mut regions: Vec<Vec<usize>>) -> Result<(), Refused> {
        let (footprint, corner) = self.footprint(&regions);
        let shape = self.shape_with(footprint, corner, &regions)?;
        let images = self.move_to(shape, corner);
        regions.iter_mut().for_each(|cells| *cells = cells.iter().filter_map(|&cell| images[cell]).collect());
        let geometry = self.plain_geometry();
        self.presentation.cosmetics.retain(|cosmetic| !cosmetic.is_a_mask_in_the_margin(&geometry));
        regions.iter_mut().for_each(|region| region.sort_unstable());
        regions.retain(|region| region.len() > 1 && region.len() < self.shape.cell_count());
        regions.sort_unstable();
        regions.dedup();
        if regions.is_empty() {
            regions = self.regions_by_lines(&geometry);
        }
        match self.shape_with_boxes(&regions) {
            Some(shape) => self.shape = shape,
            None => self.add_regions(regions, &geometry),
        }
        let geometry = self.rules.iter().cloned().collect::<VariantRules>().geometry(&self.shape);
        self.presentation.cosmetics.retain(|line| !repeats_borders(line, &geometry));
        Ok(())
    }

    /// Without boxes.
    fn shape_with(
        &mut self,
        footprint: Footprint,
        corner: Place,
        regions: &[Vec<usize>],
    ) -> Result<GridShape, Refused> {
        let most = DigitRange::from_one(MAX_SIZE);
        let shape = GridShape::new(footprint, None, Some(most))?;
        self.has_no_lines &= !shape.is_overlapping();
        let largest_region =
            regions.iter().map(Vec::len).max().filter(|_| !shape.is_rectangle()).unwrap_or(0);
        let needed = shape.longest_line().max(largest_region).clamp(3, MAX_SIZE);
        let source = |cell| self.shape.cell_at([0, 1].map(|axis| shape.place_of(cell)[axis] + corner[axis]));
        let digit = |cell| self.solution_check.as_ref()?.digits()[source(cell)?];
        let usual = shape.with_digits(DigitRange::from_one(needed));
        let digits = self.other_digits(&usual, &Vec::from_iter((0..shape.cell_count()).map(digit)));
        let shape = shape.with_digits(digits.unwrap_or(usual.digits()));
        if shape.longest_line() <= shape.digit_count() || self.has_no_lines {
            return Ok(shape);
        } else if shape.longest_line() > MAX_SIZE {
            let (size, limit) = (shape.size_name(), MAX_SIZE);
            return Err(Refused::past_limit(format!(
                "this link has a {size} grid, whose lines are past the limit of {limit} digits"
            )));
        }
        self.has_other_digits = true;
        self.doubt(format!("it has the digits {}", shape.digits()));
        Ok(usual)
    }

    /// The shape with the boxes that these regions are.
    fn shape_with_boxes(&self, regions: &[Vec<usize>]) -> Option<GridShape> {
        let all = (2..=MAX_SIZE / 2).flat_map(|height| {
            (2..=MAX_SIZE / height).filter_map(move |width| Shape::new(height, width).ok())
        });
        let largest = regions.iter().map(Vec::len).max()?;
        let shape =
            |boxes| GridShape::new(self.shape.footprint(), Some(boxes), Some(self.shape.digits())).ok();
        // Smaller boxes in a standard grid are more likely drawn for another reason.
        let is_fit = |boxes: &Shape| {
            boxes.size() == largest && (largest == self.shape.digit_count() || !self.shape.is_standard())
        };
        all.filter(is_fit)
            .filter_map(shape)
            .find(|shape| BTreeSet::from_iter(&shape.boxes()) == BTreeSet::from_iter(regions))
    }

    fn add_regions(&mut self, regions: Vec<Vec<usize>>, geometry: &Geometry) {
        let (shape, size) = (&geometry.shape, geometry.digits.count());
        let are_all = |axis: usize| {
            regions.iter().all(|cells| {
                cells.iter().all(|&cell| shape.place_of(cell)[axis] == shape.place_of(cells[0])[axis])
            })
        };
        self.rules.push(Rule::everywhere(&NO_BOXES));
        if are_all(0) || are_all(1) {
            return;
        }
        let mut taken = vec![false; shape.cell_count()];
        for cells in regions {
            let is_region = cells.len() == size || (cells.len() < size && !shape.has_full_lines());
            if is_region && cells.iter().all(|&cell| !std::mem::replace(&mut taken[cell], true)) {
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

    /// Cuts off what is outside the shape, whose top left corner is at that place. Gives the new cell of each old one.
    fn move_to(&mut self, shape: GridShape, corner: Place) -> Vec<Option<usize>> {
        let (geometry, old) = (self.plain_geometry(), self.shape.clone());
        let moved_place =
            |cell: usize| [0, 1].map(|axis| old.place_of(cell)[axis].wrapping_sub(corner[axis]));
        let images = Vec::from_iter((0..old.cell_count()).map(|cell| shape.cell_at(moved_place(cell))));
        let (image, is_cut) = (|cell: usize| images[cell], images.contains(&None));
        let is_inside = |rule: &Rule| {
            let needs_the_edge = rule.kind.cells == Cells::Outside || *rule.kind == LITTLE_KILLER;
            !(is_cut && needs_the_edge) && rule.cells.iter().all(|&cell| image(cell).is_some())
        };
        if is_cut {
            self.rules.retain(|rule| is_inside(rule) || rule.fault_of_form(&geometry).is_none());
            self.turn_into_drawings(|rule| !is_inside(rule));
            self.hidden_groups.retain(is_inside);
        }
        let value = |value: u8| shape.digits().value_of(old.digits().digit_of(value)).filter(|_| value > 0);
        for (cell, given) in self.givens.clone().into_iter().enumerate() {
            if given > 0 && image(cell).and(value(given)).is_none() {
                self.draw_given(&old.digits().digit_of(given).to_string(), geometry.centre(cell));
            }
        }
        let moved = |rule: &Rule| rule.with_images(|cell| image(cell).unwrap_or(cell));
        self.rules.iter_mut().chain(&mut self.hidden_groups).for_each(|rule| *rule = moved(rule));
        let presentation = &mut self.presentation;
        presentation.rule_colors =
            presentation.rule_colors.iter().map(|(rule, &color)| (moved(rule), color)).collect();
        presentation.fog = presentation.fog.as_ref().map(|fog| fog.moved(&image));
        for [x, y] in presentation.cosmetics.iter_mut().flat_map(|cosmetic| &mut cosmetic.points) {
            (*x, *y) = (*x - corner[1] as i32 * CELL, *y - corner[0] as i32 * CELL);
        }
        let sources = Vec::from_iter((0..old.cell_count()).filter(|&cell| image(cell).is_some()));
        let inside = |values: &[u8]| sources.iter().map(|&cell| value(values[cell]).unwrap_or(0)).collect();
        (self.givens, self.values) = (inside(&self.givens), inside(&self.values));
        let kept = |marks: Digits| marks.iter().filter_map(value).collect::<Digits>();
        self.marks = sources.iter().map(|&cell| kept(self.marks[cell])).collect();
        let corner_marks = &mut self.packing.notes.corner_marks;
        *corner_marks =
            sources.iter().enumerate().map(|(cell, &source)| (cell, kept(corner_marks.of(source)))).collect();
        self.solution_check = self
            .solution_check
            .as_ref()
            .and_then(|check| check.rearranged(sources.len(), |cell| sources[cell]));
        self.shape = shape;
        images
    }

    /// Some tools only draw the borders of regions. None are given unless each has every digit.
    fn regions_by_lines(&self, geometry: &Geometry) -> Vec<Vec<usize>> {
        let thick = self.presentation.cosmetics.iter().filter(|line| line.style.width > BORDER_WIDTH / 2);
        let walls: HashSet<_> = thick.filter_map(Cosmetic::sides_along).flatten().collect();
        let is_open = |a, b| {
            !walls.contains(&[0, 1].map(|axis| (geometry.centre(a)[axis] + geometry.centre(b)[axis]) / 2))
        };
        let pieces = geometry.pieces_joined_by(&Vec::from_iter(0..geometry.shape.cell_count()), is_open);
        if pieces.iter().all(|piece| piece.len() == geometry.digits.count()) { pieces } else { Vec::new() }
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
