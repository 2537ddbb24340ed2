//! What hints, checks and walk-throughs have in common.

use logic::{Extent, Fact, Techniques};
use model::{Budget, Grid};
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
use crate::hints::{Hint, Stage};

impl Context<'_> {
    pub(in crate::actions) fn techniques(&self) -> Techniques {
        if self.preferences.uses_uniqueness { Techniques::ALL } else { Techniques::ALL.without_uniqueness() }
    }

    pub(in crate::actions) fn only_solution(&self, budget: &Budget) -> Result<(&Puzzle, Grid), Refusal> {
        let puzzle = self.sound_puzzle()?;
        match solver::verdict(puzzle.givens(), Wanted::Count, budget)? {
            Verdict::Unique(solution) => Ok((puzzle, solution)),
            Verdict::Several(_) => {
                Err(Refusal::Because("this puzzle has several solutions, so logic cannot decide it".into()))
            }
            Verdict::None => Err(Refusal::Because(why_unsolvable(puzzle.givens(), &puzzle.symbols))),
        }
    }

    /// Without marks to keep an elimination in, a hint has every step up to the next digit.
    pub(in crate::actions) fn new_hint(
        &self,
        avoided: Vec<Fact>,
        budget: &Budget,
    ) -> Result<Option<Hint>, Refusal> {
        let start = start_of(self.sound_puzzle()?);
        let extent = if start.marks.is_empty() { Extent::Whole } else { Extent::FirstStep };
        let steps = logic::steps_to_next_digit(start, self.techniques(), &avoided, extent, budget)?;
        let hint = Hint { steps: steps.into(), index: 0, stage: Stage::Place, avoided, previous: None };
        Ok(Some(hint).filter(|hint| !hint.steps.is_empty()))
    }

    pub(in crate::actions) fn tell(&self, hint: Hint) -> Result<Change, Refusal> {
        let puzzle = self.sound_puzzle()?;
        let illustration = hint.illustration(puzzle);
        let (highlights, revealed) = (hint.highlights(puzzle), self.revelation(hint.message(puzzle)));
        Ok(Revealed { highlights, illustration, topic: Topic::Hint(hint), ..revealed }.into())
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
        let (puzzle, solution) = self.only_solution(budget)?;
        let praise =
            if puzzle.grid == solution { "solved: every cell is right" } else { "no mistakes so far" };
        Ok(self.tell_mistakes(puzzle, &solution).unwrap_or_else(|| self.revelation(praise.into()).into()))
    }
}
