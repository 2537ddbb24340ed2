//! What hints, checks and walk-throughs have in common.

use std::time::Duration;

use logic::{Candidate, Extent, Fact, Start, Techniques};
use model::{Budget, Digits, Grid};
use solver::{Verdict, Wanted};
use syntax::Puzzle;

use crate::Mistakes;
use crate::actions::change::{Change, Refusal};
use crate::actions::context::Context;
use crate::diagnostics::advisories;
use crate::diagnostics::verdict::why_unsolvable;
use crate::hints::highlight::{Role, highlights};
use crate::hints::revealed::{Revealed, Topic};
use crate::hints::steps::start_of;
use crate::hints::taught::Taught;
use crate::hints::{Hint, Origin, Stage};

/// Some of the rules often give no step at all, which could take long to prove.
const TIME_FOR_SOME_RULES: Duration = Duration::from_secs(3);

impl Context<'_> {
    pub(in crate::actions) fn techniques(&self) -> Techniques {
        if self.preferences.uses_uniqueness { Techniques::ALL } else { Techniques::ALL.without_uniqueness() }
    }

    /// Its solution check, unless that no longer fits its clues and rules. A cell that is not checked has 0, and one
    /// with another digit than the grid's has one that no entry can be.
    fn checked_solution(&self) -> Option<Grid> {
        let puzzle = self.section.playable_puzzle()?;
        let (digits, range) = (puzzle.solution_check()?.digits(), puzzle.shape().digits());
        let value = |digit: u8| range.value_of(digit.into()).unwrap_or(range.count() as u8 + 1);
        let solution = Grid::from_fn(puzzle.rules(), |cell| digits[cell].map_or(0, value));
        let keeps_givens = puzzle
            .givens()
            .cells()
            .iter()
            .zip(solution.cells())
            .all(|(&given, &it)| given == 0 || given == it);
        let is_sound = || {
            keeps_givens
                && solution.cells().iter().all(|&it| range.all_values().contains(it))
                && !solution.has_conflicts()
        };
        (puzzle.has_unknown_rules() || is_sound()).then_some(solution)
    }

    fn solution_to_check(&self, budget: &Budget) -> Result<Grid, Refusal> {
        match self.checked_solution() {
            Some(solution) => Ok(solution),
            None if self.playable_puzzle()?.has_unknown_rules() => Err(Refusal::Because(
                "not all the rules of this puzzle are known, and it came without a solution to check against"
                    .into(),
            )),
            None => self.solution_if_unique(budget)?.ok_or_else(|| {
                Refusal::Because("this puzzle has several solutions, so logic cannot decide it".into())
            }),
        }
    }

    /// `None` for a puzzle with several, which is still being set.
    pub(in crate::actions) fn solution_for_hints(&self, budget: &Budget) -> Result<Option<Grid>, Refusal> {
        if self.playable_puzzle()?.is_partly_known() {
            return self.solution_to_check(budget).map(Some);
        }
        self.solution_if_unique(budget)
    }

    /// `None` if there are several, and the entries leave at least one.
    pub(in crate::actions) fn solution_if_unique(&self, budget: &Budget) -> Result<Option<Grid>, Refusal> {
        let puzzle = self.sound_puzzle()?;
        match solver::verdict(puzzle.givens(), Wanted::Count, budget)? {
            Verdict::Unique(solution) => Ok(Some(solution)),
            Verdict::None => Err(Refusal::Because(why_unsolvable(puzzle.givens(), &puzzle.symbols))),
            Verdict::Several(_) => match solver::first_solution(&puzzle.grid, budget)? {
                Some(_) => Ok(None),
                None => Err(Refusal::Because(
                    "this puzzle has several solutions, but none has these entries".into(),
                )),
            },
        }
    }

    /// What earlier hints for this puzzle have ruled out.
    pub(in crate::actions) fn taught(&self) -> Vec<Candidate> {
        let both = self.revealed.taught.as_ref().zip(self.section.playable_puzzle());
        both.map(|(taught, puzzle)| taught.gone_in(puzzle).to_vec()).unwrap_or_default()
    }

    /// Without marks to keep an elimination in, a hint has every step up to the next digit that is not `taught`.
    pub(in crate::actions) fn new_hint(
        &self,
        avoided: Vec<Fact>,
        mut taught: Vec<Candidate>,
        is_unique: bool,
        budget: &Budget,
    ) -> Result<Option<Hint>, Refusal> {
        let start = start_of(self.known_puzzle()?);
        let extent = if start.marks.is_empty() { Extent::Whole } else { Extent::FirstStep };
        taught.retain(|_| start.marks.is_empty());
        let mut marks = start.candidates();
        taught.iter().for_each(|gone| marks[gone.cell] = marks[gone.cell] - Digits::only(gone.value));
        let search = |techniques, budget: &Budget| {
            logic::steps_to_next_digit(Start { marks: &marks, ..start }, techniques, &avoided, extent, budget)
        };
        let steps = if self.playable_puzzle()?.is_partly_known() {
            let steps =
                search(self.techniques().for_some_of_the_rules(), &budget.renewed(TIME_FOR_SOME_RULES));
            let mut steps = steps.or_else(|_| budget.check().map(|()| Vec::new()))?;
            // Steps that lead to no digit would be all that the rules in sight can say, and no help.
            if start.marks.is_empty() && steps.iter().all(|step| step.placed().next().is_none()) {
                steps.clear();
            }
            steps
        } else if is_unique {
            search(self.techniques(), budget)?
        } else {
            search(self.techniques().for_several_solutions(), budget)?
        };
        let (number, _) = self.analysis.number_and_count(self.section.place());
        let origin = Origin {
            number,
            givens: start.givens.clone(),
            grid: start.grid.clone(),
            marks: start.marks.to_vec(),
            taught,
            is_unique,
        };
        let hint = Hint {
            steps: steps.into(),
            index: 0,
            stage: Stage::Place,
            avoided,
            previous: None,
            origin: origin.into(),
        };
        Ok(Some(hint).filter(|hint| !hint.steps.is_empty()))
    }

    pub(in crate::actions) fn tell(&self, hint: Hint) -> Result<Change, Refusal> {
        let puzzle = self.known_puzzle()?;
        let illustration = hint.illustration(puzzle);
        let (highlights, revealed) = (hint.highlights(puzzle), self.revelation(hint.message(puzzle)));
        let taught = Some(Taught::new(self.playable_puzzle()?, hint.taught()).into());
        Ok(Revealed { highlights, illustration, taught, topic: Topic::Hint(hint), ..revealed }.into())
    }

    /// Says first that something is wrong, and where only when asked again.
    pub(in crate::actions) fn tell_mistakes(&self, puzzle: &Puzzle, solution: &Grid) -> Option<Change> {
        let mistakes = Mistakes::of(puzzle, solution);
        let mut revealed = Revealed {
            topic: Topic::Mistakes,
            ..self.revelation(mistakes.summary()? + "; ask again to see where")
        };
        if matches!(self.topic(), Topic::Mistakes) {
            revealed.message = mistakes.places(puzzle)?;
            revealed.diagnostics = advisories::mistakes(puzzle, &mistakes);
            revealed.highlights = highlights(
                puzzle,
                [mistakes.givens, mistakes.entries, mistakes.marks].concat(),
                Role::Target,
            );
        }
        Some(revealed.into())
    }

    pub(in crate::actions) fn check_work(&self, budget: &Budget) -> Result<Change, Refusal> {
        let (puzzle, solution) = (self.playable_puzzle()?, self.solution_to_check(budget)?);
        let praise = if puzzle.is_solved() { "solved: every cell is right" } else { "no mistakes so far" };
        Ok(self.tell_mistakes(puzzle, &solution).unwrap_or_else(|| self.revelation(praise.into()).into()))
    }
}
