//! The regions as a setter paints them, cell by cell. On the way, some have too many cells and some too few.

use model::rules::Rule;
use model::rules::kinds::REGIONS;

use super::region_labels;
use crate::{ProblemKind, Puzzle, Section, Span};

#[derive(Debug, PartialEq, Eq)]
pub struct RegionMap {
    /// Sorted, and enough to cover the grid. Some may have no cells.
    pub(crate) labels: Vec<String>,
    /// For each cell, the place of its label.
    pub region_of: Vec<Option<usize>>,
}

impl RegionMap {
    pub fn region_count(&self) -> usize {
        self.labels.len()
    }

    pub fn cells_of(&self, region: usize) -> Vec<usize> {
        (0..self.region_of.len()).filter(|&cell| self.region_of[cell] == Some(region)).collect()
    }

    /// One for each that has cells, however many.
    pub fn rules(&self) -> Vec<Rule> {
        let all = (0..self.region_count()).map(|region| self.cells_of(region));
        all.filter(|cells| !cells.is_empty()).map(|cells| Rule::new(&REGIONS, Vec::new(), cells, 0)).collect()
    }
}

impl Section {
    /// The place of each cell's label, if headers have a map of regions.
    pub(crate) fn region_labels(&self) -> Option<&[Span]> {
        let maps = &self.puzzle.as_ref()?.statement.as_ref()?.maps;
        maps.iter().find(|labels| self.line(labels[0].line).has_key(REGIONS.key())).map(Vec::as_slice)
    }

    pub fn has_region_map(&self) -> bool {
        self.region_labels().is_some()
    }

    /// That of the headers, or else the boxes.
    pub fn region_map(&self, puzzle: &Puzzle) -> RegionMap {
        let geometry = &puzzle.rules().geometry;
        let label_of = |cell: usize| match self.region_labels() {
            Some(spans) => Some(self.line(spans[cell].line).text[spans[cell].bytes()].to_uppercase())
                .filter(|it| it != "."),
            None => geometry.region_of(cell).map(|region| region_labels().nth(region).unwrap_or_default()),
        };
        let written: Vec<_> = (0..geometry.shape.cell_count()).map(label_of).collect();
        let mut labels: Vec<String> = written.iter().flatten().cloned().collect();
        labels.sort_unstable();
        labels.dedup();
        let free = region_labels().filter(|label| !labels.contains(label));
        labels.extend(
            free.take(
                geometry.shape.cell_count().div_ceil(geometry.digits.count()).saturating_sub(labels.len()),
            )
            .collect::<Vec<_>>(),
        );
        labels.sort_unstable();
        let region_of = written.iter().map(|label| labels.binary_search(label.as_ref()?).ok()).collect();
        RegionMap { labels, region_of }
    }

    /// The puzzle, if it is readable but for regions of the wrong size.
    pub fn drawable_puzzle(&self) -> Option<&Puzzle> {
        let labels = self.region_labels().unwrap_or_default();
        let mut faults = self.problems.iter().filter(|problem| problem.kind != ProblemKind::Unsupported);
        self.puzzle.as_ref().filter(|_| faults.all(|fault| labels.contains(&fault.span)))
    }
}
