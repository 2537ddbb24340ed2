//! Cuts a killer's cages, and reshapes them: until it needs no givens, and then into larger ones.

use std::collections::VecDeque;

use logic::Difficulty;
use model::rules::Rule;
use model::rules::kinds::CAGE;
use model::{Grid, Interrupted};
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use super::RuleGroup;
use super::draft::Draft;
use super::partition::{self, cage_size};
use crate::symmetry::Symmetry;

/// Of the cages where the solving gets stuck.
const MOST_RECUTS: usize = 80;

pub(crate) fn are_cages(group: &[Rule]) -> bool {
    *group[0].kind == CAGE
}

fn lone_cell_count(groups: &[RuleGroup]) -> usize {
    groups.iter().flatten().filter(|cage| cage.cells.len() == 1).count()
}

impl Draft<'_> {
    fn cages(&self) -> impl Iterator<Item = &RuleGroup> {
        self.drawn.iter().filter(|group| are_cages(group))
    }

    /// The cells that are in none of the cages that were given.
    fn cells_to_cage(&self) -> Vec<usize> {
        let given = || self.solution.rules().variant_rules.iter().filter(|rule| *rule.kind == CAGE);
        (0..self.solution.cells().len())
            .filter(|cell| given().all(|cage| !cage.cells.contains(cell)))
            .collect()
    }

    /// Given cages may leave no room for symmetric ones.
    fn symmetry_of_cages(&self) -> Symmetry {
        let images = self.symmetry.images(self.solution.grid_shape(), &self.cells_to_cage());
        if images.len() == 1 { self.symmetry } else { Symmetry::None }
    }

    pub fn cut_cages(&mut self) {
        let (symmetry, cells) = (self.symmetry_of_cages(), self.cells_to_cage());
        self.drawn.extend(partition::cages(&self.solution, symmetry, cells, self.rng));
    }

    /// Cuts the cages anew where the solving gets stuck, until it needs no givens. If that fails, they all stay.
    pub fn recut_cages(&mut self) -> Result<(), Interrupted> {
        let blanks_left = |draft: &Self, drawn: &[RuleGroup]| {
            let ratings = if draft.ratings.hardest() > Difficulty::Hard {
                Difficulty::Hard.into()
            } else {
                draft.ratings
            };
            let stuck = ratings.stuck_at(&Grid::blank(draft.rules_with(drawn)), draft.budget)?;
            Ok(stuck.iter().flat_map(Grid::blanks).collect::<Vec<_>>())
        };
        let symmetry = self.symmetry_of_cages();
        let mut blanks = blanks_left(self, &self.drawn)?;
        for _ in 0..MOST_RECUTS {
            let Some(&cell) = blanks.choose(self.rng) else { break };
            let around: Vec<_> = self.solution.rules().geometry.beside(cell).choose_multiple(self.rng, 2);
            let is_near = |cage: &Rule| around.iter().chain([&cell]).any(|cell| cage.cells.contains(cell));
            let old: Vec<_> = self.cages().filter(|group| group.iter().any(is_near)).cloned().collect();
            let cells = old.iter().flatten().flat_map(|cage| &cage.cells).copied().collect();
            let new = partition::cages(&self.solution, symmetry, cells, self.rng);
            let is_old = |cage: &Rule| old.iter().any(|group| group.contains(cage));
            if lone_cell_count(&new) > lone_cell_count(&old) || new.iter().flatten().all(is_old) {
                continue;
            }
            let drawn = self.changed(&old, new);
            let left = blanks_left(self, &drawn)?;
            if left.len() <= blanks.len() {
                (self.drawn, blanks) = (drawn, left);
            }
        }
        let rules = self.rules_with(&self.drawn);
        self.puzzle = if blanks.is_empty() { Grid::blank(rules) } else { self.solution.under(&rules) };
        Ok(())
    }

    /// Each group of cages tries to join its smallest neighbour, and the larger cages then try again.
    pub fn merge_cages(&mut self) -> Result<(), Interrupted> {
        let mut waiting: Vec<_> = self.cages().cloned().collect();
        waiting.shuffle(self.rng);
        waiting.sort_by_key(|group| cage_size(group) > 1);
        let (mut waiting, symmetry) = (VecDeque::from(waiting), self.symmetry_of_cages());
        while let Some(own) = waiting.pop_front() {
            let join = |other: &RuleGroup| {
                Some((other.clone(), partition::joined(&self.solution, symmetry, &own[0].cells, other)?))
            };
            let smallest = self.cages().filter_map(join).min_by_key(|(_, joined)| cage_size(joined));
            let Some((other, joined)) = smallest else { continue };
            let gone = [own, other];
            if self.redraw(self.changed(&gone, [joined.clone()]))? {
                waiting.retain(|group| !gone.contains(group));
                waiting.push_back(joined);
            }
        }
        Ok(())
    }
}
