//! Reshapes a killer's cages: until it needs no givens, and then into larger ones.

use logic::Difficulty;
use model::rules::Rule;
use model::rules::kinds::CAGE;
use model::{Grid, Interrupted};
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};

use super::draft::Draft;
use super::partition;

/// Of the cages where the solving gets stuck.
const MOST_RECUTS: usize = 80;

impl Draft<'_> {
    fn cages(&self) -> impl Iterator<Item = &Rule> {
        self.drawn.iter().filter(|rule| *rule.kind == CAGE)
    }

    /// Cuts the cages anew where the solving gets stuck, until it needs no givens. If that fails, they all stay.
    pub fn recut_cages(&mut self) -> Result<(), Interrupted> {
        let blanks_left = |draft: &Self, drawn: &[Rule]| {
            let ratings = if draft.ratings.hardest() > Difficulty::Hard {
                Difficulty::Hard.into()
            } else {
                draft.ratings
            };
            let stuck = ratings.stuck_at(&Grid::blank(draft.rules_with(drawn)), draft.budget)?;
            Ok(stuck.iter().flat_map(Grid::blanks).collect::<Vec<_>>())
        };
        let mut blanks = blanks_left(self, &self.drawn)?;
        for _ in 0..MOST_RECUTS {
            let Some(&cell) = blanks.choose(self.rng) else { break };
            let around: Vec<_> = self.solution.rules().geometry.beside(cell).choose_multiple(self.rng, 2);
            let is_near = |cage: &&Rule| around.iter().chain([&cell]).any(|cell| cage.cells.contains(cell));
            let old: Vec<_> = self.cages().filter(is_near).cloned().collect();
            let cells: Vec<_> = old.iter().flat_map(|cage| &cage.cells).copied().collect();
            let new = partition::cages(&self.solution, cells.clone(), self.rng);
            if new.iter().map(|cage| cage.cells.len()).sum::<usize>() < cells.len()
                || new.iter().all(|it| old.contains(it))
            {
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

    /// Each cage of the first cut tries once to join its smallest neighbour.
    pub fn merge_cages(&mut self) -> Result<(), Interrupted> {
        let mut first_cut: Vec<_> = self.cages().cloned().collect();
        first_cut.shuffle(self.rng);
        for own in &first_cut {
            let geometry = &self.solution.rules().geometry;
            let others = first_cut
                .iter()
                .filter(|it| self.drawn.contains(it) && partition::touch(geometry, &own.cells, &it.cells));
            let joined = others.filter_map(|it| {
                Some((it, partition::cage(&self.solution, [&*own.cells, &it.cells].concat())?))
            });
            if let Some((other, joined)) =
                joined.min_by_key(|(_, it)| it.cells.len()).filter(|_| self.drawn.contains(own))
            {
                self.redraw(self.changed(&[own.clone(), other.clone()], [joined]))?;
            }
        }
        Ok(())
    }
}
