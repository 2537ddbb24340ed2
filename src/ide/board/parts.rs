//! What a board can name and select: rules, and for a setter also regions, drawings and fog.

use model::rules::{Cells, Rule};
use serde::Serialize;
use syntax::{Puzzle, Section};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct BoardRule {
    /// Such as `cage 12 r1c1-3`.
    name: String,
    cells: Vec<usize>,
    sort: Sort,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "BoardRuleSort"))]
#[serde(rename_all = "camelCase")]
enum Sort {
    Rule,
    Drawing,
    Region,
    Fog,
}

#[derive(Default)]
pub(super) struct Parts {
    pub rules: Vec<BoardRule>,
    /// Where each of the drawn rules, and then each drawing, is among those.
    pub places: Vec<Option<usize>>,
}

impl Parts {
    pub fn of(section: &Section, puzzle: &Puzzle, uncovered: Option<&[bool]>) -> Self {
        let (rules, presentation, mut parts) = (puzzle.rules(), puzzle.presentation(), Self::default());
        let shape = &rules.shape;
        for rule in presentation.drawn_rules(rules) {
            let is_in_sight = uncovered.is_none_or(|uncovered| rules.is_in_sight(rule, uncovered));
            let cells = rules.cells_of(rule);
            let is_listed = is_in_sight && rule.kind.cells != Cells::Map && !cells.is_empty();
            let place = is_listed.then(|| parts.add(rule.name(shape), cells, Sort::Rule));
            parts.places.push(place);
        }
        if puzzle.lock.is_some() {
            return parts;
        }
        for cosmetic in &presentation.cosmetics {
            let cells = cosmetic.points.iter().filter_map(|&spot| rules.geometry.cell_at(spot)).collect();
            let place = parts.add(cosmetic.name(), cells, Sort::Drawing);
            parts.places.push(Some(place));
        }
        let regions = section.has_region_map().then(|| section.region_map(puzzle).rules());
        for region @ Rule { cells, .. } in regions.iter().flatten() {
            parts.add(region.name(shape), cells.clone(), Sort::Region);
        }
        for (name, cells) in presentation.fog.iter().flat_map(|fog| fog.parts(shape)) {
            parts.add(name, cells, Sort::Fog);
        }
        parts
    }

    fn add(&mut self, name: String, cells: Vec<usize>, sort: Sort) -> usize {
        self.rules.push(BoardRule { name, cells, sort });
        self.rules.len() - 1
    }

    /// The place of the fog's light, if a setter is shown it.
    pub fn fog_light(&self) -> Option<usize> {
        self.rules.iter().position(|part| part.sort == Sort::Fog)
    }
}
