//! A variant in the making: a full grid with more rules drawn on it than it needs. Givens and then rules go, as long as
//! it can be solved by steps that are no harder than was asked.

use rand::Rng;
use rand::seq::{IndexedRandom, IteratorRandom, SliceRandom};
use rand_chacha::ChaCha8Rng;

use super::motif::Motif;
use super::symmetry::Symmetry;
use super::{pieces, tracing};
use crate::budget::{Budget, Interrupted};
use crate::grid::Grid;
use crate::logic::{self, Difficulty};
use crate::rules::kinds::{CAGE, NO_BOXES, lifts};
use crate::rules::{Cells, Rule, Rules};
use crate::solver;

/// For a search that may as well start again with other regions, or keep a clue.
const STEPS_FOR_A_SEARCH: u64 = 2_000;
/// Of the cages where a killer gets stuck.
const MOST_RECUTS: usize = 80;

pub(super) struct Draft<'a> {
    /// Under the rules that stay whatever happens.
    solution: Grid,
    drawn: Vec<Rule>,
    /// Under both.
    puzzle: Grid,
    most: Difficulty,
    rng: &'a mut ChaCha8Rng,
    budget: &'a Budget,
}

/// `None` if this try came to nothing. The puzzle may be easier than `most`.
pub(super) fn puzzle(
    rules: &Rules,
    motifs: &[Motif],
    symmetry: Symmetry,
    most: Difficulty,
    rng: &mut ChaCha8Rng,
    budget: &Budget,
) -> Result<Option<Grid>, Interrupted> {
    let Some(solution) = solution(rules, motifs, rng, budget)? else { return Ok(None) };
    let mut draft = Draft { puzzle: solution.clone(), solution, drawn: Vec::new(), most, rng, budget };
    draft.draw(motifs);
    let is_killer = motifs.contains(&Motif::Killer);
    if is_killer && most > Difficulty::Easy {
        draft.recut_cages()?;
    }
    if is_killer && most >= Difficulty::Hard && !draft.puzzle.is_empty() {
        return Ok(None);
    } else if !draft.puzzle.is_empty() {
        draft.drop_givens(symmetry)?;
    }
    if is_killer {
        draft.merge_cages()?;
    }
    draft.drop_rules()?;
    // A killer has no givens to put in place of a cage, and an easy puzzle would be left with little else.
    while !is_killer && most > Difficulty::Easy && draft.trade_rules_for_givens(symmetry)? {}
    let has = |kind| draft.puzzle.rules().constraints.iter().any(|rule| rule.kind == kind);
    let has_all = motifs.iter().flat_map(|motif| motif.kinds()).all(has);
    Ok((has_all && draft.needs_its_words()?).then_some(draft.puzzle))
}

/// A full grid under the rules, with regions if it is to be a jigsaw.
fn solution(
    rules: &Rules,
    motifs: &[Motif],
    rng: &mut ChaCha8Rng,
    budget: &Budget,
) -> Result<Option<Grid>, Interrupted> {
    let (mut all, is_jigsaw) = (rules.constraints.to_vec(), motifs.contains(&Motif::Jigsaw));
    if is_jigsaw {
        let Some(regions) = pieces::regions(rules.shape, &rules.setting, rng) else { return Ok(None) };
        all.extend(regions);
    }
    // A rule about the sides without dots is met by drawing the dots.
    let is_lifted =
        |rule: &Rule| motifs.iter().any(|motif| motif.kinds().iter().any(|dot| lifts(dot, rule.kind)));
    let lasting = Rules::new(rules.shape, all.iter().filter(|rule| !is_lifted(rule)).cloned().collect());
    let search = if is_jigsaw { budget.with_steps(STEPS_FOR_A_SEARCH) } else { budget.clone() };
    let found = solver::random_solution(&Grid::blank(lasting), rng.random(), &search);
    let found = found.or_else(|_| budget.check().map(|()| None))?;
    Ok(found.map(|solution| solution.under(&Rules::new(rules.shape, all.into_iter().collect()))))
}

/// Takes out as many of the items as `remove` lets go, several at a time while that works.
fn thin<T>(
    mut items: &[T],
    mut remove: impl FnMut(&[T]) -> Result<bool, Interrupted>,
) -> Result<(), Interrupted> {
    let mut count = items.len() / 4;
    while !items.is_empty() {
        count = count.clamp(1, items.len());
        match remove(&items[..count])? {
            false if count > 1 => count /= 2,
            _ => items = &items[count..],
        }
    }
    Ok(())
}

impl Draft<'_> {
    fn rules_with(&self, drawn: &[Rule]) -> Rules {
        let lasting = self.solution.rules();
        Rules::new(lasting.shape, lasting.constraints.iter().chain(drawn).cloned().collect())
    }

    fn draw(&mut self, motifs: &[Motif]) {
        let (solution, mut lines) = (&self.solution, Vec::new());
        for &motif in motifs {
            let kinds = motif.kinds().into_iter();
            match motif {
                Motif::Jigsaw => {}
                Motif::Killer => {
                    let cages = || solution.rules().constraints.iter().filter(|rule| *rule.kind == CAGE);
                    let free =
                        (0..solution.cells().len()).filter(|cell| cages().all(|it| !it.cells.contains(cell)));
                    self.drawn.extend(pieces::cages(solution, free.collect(), self.rng));
                }
                Motif::Kropki | Motif::Xv => {
                    self.drawn.extend(kinds.flat_map(|kind| tracing::dots(kind, solution)))
                }
                Motif::Sandwich => {
                    self.drawn.extend(kinds.flat_map(|kind| tracing::sandwiches(kind, solution)))
                }
                Motif::Thermo | Motif::Arrow | Motif::Renban | Motif::Whisper => lines.push(motif),
            }
        }
        self.drawn.extend(tracing::lines(&lines, solution, self.rng));
        // A side has room for one mark, though 1 and 2 would take either dot.
        self.drawn.shuffle(self.rng);
        self.drawn.sort_by(|a, b| a.cells.cmp(&b.cells));
        self.drawn
            .dedup_by(|a, b| a.cells == b.cells && [a, b].iter().all(|it| it.kind.cells == Cells::Domino));
        self.puzzle = solution.under(&self.rules_with(&self.drawn));
    }

    /// As far as a short search can prove.
    fn is_unique(&self, puzzle: &Grid) -> Result<bool, Interrupted> {
        let count = solver::count(puzzle, 2, &self.budget.with_steps(STEPS_FOR_A_SEARCH));
        count.map(|count| count == 1).or_else(|_| self.budget.check().map(|()| false))
    }

    /// Steps that solve a puzzle also prove that it has one solution.
    fn is_solvable(&self, puzzle: &Grid) -> Result<bool, Interrupted> {
        // The hard steps are slow to find that there is none, and a second solution is quick to find.
        if self.most > Difficulty::Hard {
            let is_unique = self.is_unique(puzzle)?;
            if !is_unique || self.most == Difficulty::Diabolical {
                return Ok(is_unique);
            }
        }
        Ok(logic::difficulty_up_to(puzzle, self.most, self.budget)?.is_ok())
    }

    /// Takes these in place of the drawn rules, if the solution meets them and the puzzle can still be solved.
    fn redraw(&mut self, drawn: Vec<Rule>) -> Result<bool, Interrupted> {
        let rules = self.rules_with(&drawn);
        let puzzle = self.puzzle.under(&rules);
        let is_fit = !self.solution.under(&rules).has_conflicts() && self.is_solvable(&puzzle)?;
        if is_fit {
            (self.drawn, self.puzzle) = (drawn, puzzle);
        }
        Ok(is_fit)
    }

    /// The drawn rules, with `added` in place of `gone`.
    fn changed(&self, gone: &[Rule], added: impl IntoIterator<Item = Rule>) -> Vec<Rule> {
        self.drawn.iter().filter(|rule| !gone.contains(rule)).cloned().chain(added).collect()
    }

    fn cages(&self) -> impl Iterator<Item = &Rule> {
        self.drawn.iter().filter(|rule| *rule.kind == CAGE)
    }

    /// Cuts the cages anew where the solving gets stuck, until it needs no givens. If that fails, they all stay.
    fn recut_cages(&mut self) -> Result<(), Interrupted> {
        let blanks_left = |draft: &Self, drawn: &[Rule]| {
            let (blank, most) = (Grid::blank(draft.rules_with(drawn)), draft.most.min(Difficulty::Hard));
            let stuck = logic::difficulty_up_to(&blank, most, draft.budget)?.err();
            Ok(stuck.iter().flat_map(Grid::blanks).collect::<Vec<_>>())
        };
        let mut blanks = blanks_left(self, &self.drawn)?;
        for _ in 0..MOST_RECUTS {
            let Some(&cell) = blanks.choose(self.rng) else { break };
            let around: Vec<_> =
                pieces::beside(&self.solution.rules().setting, cell).choose_multiple(self.rng, 2);
            let is_near = |cage: &&Rule| around.iter().chain([&cell]).any(|cell| cage.cells.contains(cell));
            let old: Vec<_> = self.cages().filter(is_near).cloned().collect();
            let cells: Vec<_> = old.iter().flat_map(|cage| &cage.cells).copied().collect();
            let new = pieces::cages(&self.solution, cells.clone(), self.rng);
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

    fn drop_givens(&mut self, symmetry: Symmetry) -> Result<(), Interrupted> {
        let mut orbits = symmetry.orbits(self.puzzle.shape());
        orbits.retain(|orbit| self.puzzle.cells()[orbit[0]] != 0);
        orbits.shuffle(self.rng);
        thin(&orbits, |orbits| {
            let mut thinner = self.puzzle.clone();
            orbits.iter().flatten().for_each(|&cell| thinner.set(cell, 0));
            let is_fit = self.is_solvable(&thinner)?;
            self.puzzle = if is_fit { thinner } else { self.puzzle.clone() };
            Ok(is_fit)
        })
    }

    /// Each cage of the first cut tries once to join its smallest neighbour.
    fn merge_cages(&mut self) -> Result<(), Interrupted> {
        let mut first_cut: Vec<_> = self.cages().cloned().collect();
        first_cut.shuffle(self.rng);
        for own in &first_cut {
            let setting = &self.solution.rules().setting;
            let others = first_cut
                .iter()
                .filter(|it| self.drawn.contains(it) && pieces::touch(setting, &own.cells, &it.cells));
            let joined = others.filter_map(|it| {
                Some((it, pieces::cage(&self.solution, [&*own.cells, &it.cells].concat())?))
            });
            if let Some((other, joined)) =
                joined.min_by_key(|(_, it)| it.cells.len()).filter(|_| self.drawn.contains(own))
            {
                self.redraw(self.changed(&[own.clone(), other.clone()], [joined]))?;
            }
        }
        Ok(())
    }

    fn drop_rules(&mut self) -> Result<(), Interrupted> {
        let mut rules = self.drawn.clone();
        rules.shuffle(self.rng);
        thin(&rules, |gone| self.redraw(self.changed(gone, [])))
    }

    /// Takes out each rule that one solution does not need, and adds givens where the solving then gets stuck. Tells
    /// whether there was any.
    fn trade_rules_for_givens(&mut self, symmetry: Symmetry) -> Result<bool, Interrupted> {
        let before = self.drawn.clone();
        for rule in before.chunks(1) {
            let drawn = self.changed(rule, []);
            let rules = self.rules_with(&drawn);
            if self.solution.under(&rules).has_conflicts() || !self.is_unique(&self.puzzle.under(&rules))? {
                continue;
            }
            (self.drawn, self.puzzle) = (drawn, self.puzzle.under(&rules));
            while let Err(stuck) = logic::difficulty_up_to(&self.puzzle, self.most, self.budget)? {
                let orbit = stuck.blanks().choose(self.rng).map(|cell| symmetry.orbit(rules.shape, cell));
                orbit
                    .into_iter()
                    .flatten()
                    .for_each(|cell| self.puzzle.set(cell, self.solution.cells()[cell]));
            }
            self.drop_givens(symmetry)?;
        }
        Ok(self.drawn.len() < before.len())
    }

    /// Whether its rules for the whole grid count for anything. Beside rules that were given, they are not judged.
    fn needs_its_words(&self) -> Result<bool, Interrupted> {
        let is_word = |rule: &Rule| rule.kind.cells == Cells::Everywhere && *rule.kind != NO_BOXES;
        let (lasting, all) = (&self.solution.rules().constraints, &self.puzzle.rules().constraints);
        if !lasting.iter().any(is_word)
            || lasting.iter().any(|rule| !rule.cells.is_empty() && rule.kind.cells != Cells::Map)
        {
            return Ok(true);
        }
        let rest =
            Rules::new(self.puzzle.shape(), all.iter().filter(|rule| !is_word(rule)).cloned().collect());
        Ok(!self.is_solvable(&self.puzzle.under(&rest))?)
    }
}
