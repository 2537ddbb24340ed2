//! Hints that grow on request, the check of a player's work, and the walk-through of a whole solution.

use std::sync::Arc;

use super::complete::is_finished;
use super::{Action, CHECK, Change, Context, EXPLAIN, HINT, Intent, Refusal};
use crate::budget::Budget;
use crate::digits::Digits;
use crate::grid::Grid;
use crate::ide::revealed::{Revealed, Role, Stage, Topic, highlights};
use crate::ide::verdict::why_unsolvable;
use crate::ide::{Mistakes, advisories, start_of, worded_steps};
use crate::logic::{self, Start, Step, Techniques, Words};
use crate::solver::{self, Verdict, Wanted};
use crate::syntax::{Layout, Puzzle, Sheet};

impl Context<'_> {
    pub(super) fn hints(&self, puzzle: &Puzzle) -> Vec<Action> {
        let (hint, check) = match self.topic() {
            Topic::Hint { stage: Stage::Place, .. } => ("Hint: which technique?", "Check my work"),
            Topic::Hint { stage: Stage::Technique, .. } => ("Hint: why?", "Check my work"),
            Topic::Hint { stage: Stage::Reason, .. } => ("Hint: apply it", "Check my work"),
            Topic::Mistakes => ("Hint: where is the mistake?", "Show where the mistakes are"),
            Topic::Other => ("Hint: where to look?", "Check my work"),
        };
        let has_work = puzzle.givens() != &puzzle.grid || puzzle.has_marks();
        let is_needless = is_finished(puzzle) || matches!(self.topic(), Topic::Mistakes);
        let mut actions = vec![Action::slow(hint, HINT, Intent::Hint).on_request_if(is_needless)];
        actions.push(Action::slow(check, CHECK, Intent::Check).on_request_if(!has_work));
        let explain = Action::slow("Explain the whole solution", EXPLAIN, Intent::Explain)
            .on_request_if(self.is_on_cell());
        actions.extend(puzzle.givens().blanks().next().map(|_| explain));
        actions
    }

    pub(super) fn is_hinting(&self) -> bool {
        matches!(self.topic(), Topic::Hint { .. })
    }

    fn topic(&self) -> &Topic {
        if self.revealed.place == self.section.place() { &self.revealed.topic } else { &Topic::Other }
    }

    fn techniques(&self) -> Techniques {
        if self.preferences.uses_uniqueness { Techniques::ALL } else { Techniques::ALL.without_uniqueness() }
    }

    fn only_solution(&self, budget: &Budget) -> Result<(&Puzzle, Grid), Refusal> {
        let puzzle = self.sound_puzzle()?;
        match solver::verdict(puzzle.givens(), Wanted::Count, budget)? {
            Verdict::Unique(solution) => Ok((puzzle, solution)),
            Verdict::Several(_) => {
                Err(Refusal::Because("this puzzle has several solutions, so logic cannot decide it".into()))
            }
            Verdict::None => Err(Refusal::Because(why_unsolvable(puzzle.givens(), &puzzle.symbols))),
        }
    }

    /// Says first that something is wrong, and where only when asked again.
    fn tell_mistakes(&self, puzzle: &Puzzle, solution: &Grid) -> Option<Change> {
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

    pub(super) fn check(&self, budget: &Budget) -> Result<Change, Refusal> {
        let (puzzle, solution) = self.only_solution(budget)?;
        let praise =
            if puzzle.grid == solution { "solved: every cell is right" } else { "no mistakes so far" };
        Ok(self.tell_mistakes(puzzle, &solution).unwrap_or_else(|| self.revelation(praise.into()).into()))
    }

    pub(super) fn hint(&self, budget: &Budget) -> Result<Change, Refusal> {
        let puzzle = self.sound_puzzle()?;
        let (steps, stage) = match self.topic() {
            Topic::Hint { steps, stage: Stage::Place } => (steps.clone(), Stage::Technique),
            Topic::Hint { steps, stage: Stage::Technique } => (steps.clone(), Stage::Reason),
            Topic::Hint { steps, stage: Stage::Reason } => return self.apply(puzzle, steps),
            _ if puzzle.grid.blanks().next().is_none() => return self.check(budget),
            _ => match self.tell_mistakes(puzzle, &self.only_solution(budget)?.1) {
                Some(change) => return Ok(change),
                None => (self.next_steps(puzzle, budget)?, Stage::Place),
            },
        };
        let words = Words { rules: puzzle.rules(), symbols: &puzzle.symbols };
        let first = steps.first().ok_or_else(|| Refusal::Because("no technique applies here".into()))?;
        let targets: Vec<_> =
            steps.iter().flat_map(|step| &step.conclusions).map(|fact| fact.candidate.cell).collect();
        let mut revealed = self.revelation(match stage {
            Stage::Place => format!("look at {}", words.place(first)),
            Stage::Technique => {
                let later: String =
                    steps[1..].iter().map(|step| format!("; then: {}", step.technique.title())).collect();
                format!("{}, in {}{later}", first.technique.title(), words.place(first))
            }
            Stage::Reason => {
                let eureka =
                    |step| words.eureka(step).map(|eureka| format!(" [{eureka}]")).unwrap_or_default();
                let told = |step: &Step| format!("{}. {}", step.technique.title(), words.reason(step));
                steps.iter().map(|step| told(step) + &eureka(step)).collect::<Vec<_>>().join(" ")
            }
        });
        revealed.highlights = highlights(puzzle, words.cells_of_place(first), Role::Pattern);
        if stage == Stage::Reason {
            let pattern =
                steps.iter().flat_map(Step::pattern_cells).filter(|cell| !targets.contains(cell)).collect();
            revealed.highlights =
                [highlights(puzzle, pattern, Role::Pattern), highlights(puzzle, targets, Role::Target)]
                    .concat();
        }
        Ok(Revealed { topic: Topic::Hint { steps, stage }, ..revealed }.into())
    }

    /// Without marks there is nowhere to note an elimination, so the hint goes on to the next digit.
    fn next_steps(&self, puzzle: &Puzzle, budget: &Budget) -> Result<Arc<[Step]>, Refusal> {
        if !puzzle.has_marks() {
            return Ok(logic::steps_to_next_digit(start_of(puzzle), self.techniques(), budget)?.into());
        }
        let mut first = None;
        logic::walk(start_of(puzzle), self.techniques(), budget, &mut |step| first.replace(step).is_some())?;
        Ok(first.into_iter().collect())
    }

    fn apply(&self, puzzle: &Puzzle, steps: &[Step]) -> Result<Change, Refusal> {
        let (mut grid, mut marks) = (puzzle.grid.clone(), puzzle.marks.clone());
        steps.iter().flat_map(Step::placed).for_each(|placed| grid.set(placed.cell, placed.value));
        for gone in steps.iter().flat_map(Step::eliminated).filter(|_| puzzle.has_marks()) {
            let before =
                if marks[gone.cell].is_empty() { grid.candidates(gone.cell) } else { marks[gone.cell] };
            marks[gone.cell] = before - Digits::only(gone.value);
        }
        if grid != puzzle.grid {
            marks = super::marks::pruned(&grid, &marks);
        }
        self.write(&grid, &marks)
    }

    pub(super) fn explain(&self, budget: &Budget) -> Result<Change, Refusal> {
        let (puzzle, solution) = self.only_solution(budget)?;
        let is_on_track = Mistakes::of(puzzle, &solution).summary().is_none() && puzzle.grid != solution;
        let start = if is_on_track { start_of(puzzle) } else { Start::of(puzzle.givens()) };
        let (steps, searched) = logic::path(start, self.techniques(), budget);
        let ending = match searched {
            Ok(()) => Layout::Grid.print(&solution),
            Err(_) if budget.is_cancelled() => return Err(crate::Interrupted::Cancelled.into()),
            Err(_) => "The search for the next step ran out of time.\n".to_owned(),
        };
        // The grids are printed in the native symbols, so the words are too.
        let words =
            Words { rules: puzzle.rules(), symbols: &crate::syntax::Symbols::native(puzzle.shape().size()) };
        let page = format!(
            "{}\n\nFrom {}. A cell is named by row and column: r3c7 is in row 3, column 7.\n\n{}\n{}\n{ending}",
            self.section.title().unwrap_or_else(|| "The whole solution".to_owned()),
            if start.grid == puzzle.givens() { "the givens" } else { "where you are" },
            Layout::Grid.print_sheet(Sheet { marks: start.marks, ..Sheet::bare(start.grid) }),
            worded_steps(&steps, words),
        );
        Ok(Change { page: Some(page), ..Change::default() })
    }
}
