//! A new puzzle, solved as far as the position where a technique is needed.

use logic::{Extent, Start, Step, Techniques};
use model::{Budget, Digits, Grid, Interrupted};

use crate::request::Request;
use crate::seeds::seed_in_series;

#[derive(Clone, Debug, PartialEq)]
pub struct Practice {
    pub givens: Grid,
    /// With the digits found so far.
    pub grid: Grid,
    /// For each cell, what the steps so far have left.
    pub candidates: Vec<Digits>,
    needs_marks: bool,
}

/// The two ways on that a player can ask for. Each leaves out the steps that it does not need, so they may differ.
struct WaysOn {
    to_solution: Vec<Step>,
    to_next_digit: Vec<Step>,
}

impl WaysOn {
    fn of(start: Start, budget: &Budget) -> Result<Self, Interrupted> {
        let (to_solution, searched) = logic::path(start, Techniques::ALL, budget);
        searched?;
        let to_next_digit = logic::steps_to_next_digit(start, Techniques::ALL, &[], Extent::Whole, budget)?;
        // Steps that were cut short would depend on the machine.
        budget.check()?;
        Ok(Self { to_solution, to_next_digit })
    }

    /// What has to be done before both begin with a wanted step. `None` if the solution needs no such step.
    fn steps_before(&self, wanted: Techniques) -> Option<&[Step]> {
        let is_wanted = |step: &Step| wanted.contains(step.technique);
        let count = self.to_solution.iter().position(is_wanted)?;
        if count > 0 {
            return Some(&self.to_solution[..count]);
        }
        let count = self.to_next_digit.iter().take_while(|step| !is_wanted(step)).count();
        Some(&self.to_next_digit[..count])
    }
}

impl Practice {
    /// The first hint and the first step of the path both use one of the request's techniques.
    pub fn generate(request: &Request, seed: u64, budget: &Budget) -> Result<Self, Interrupted> {
        let wanted = request.techniques.unwrap_or(Techniques::ALL);
        let mut next_seed = seed;
        loop {
            if let Some(practice) = Self::in_puzzle(request.generate(next_seed, budget)?, wanted, budget)? {
                return Ok(practice);
            }
            next_seed = seed_in_series(next_seed, 0);
        }
    }

    /// For each cell, or for none: hints take marks for candidates only if every blank has some.
    pub fn marks(&self) -> &[Digits] {
        if self.needs_marks { &self.candidates } else { &[] }
    }

    fn in_puzzle(givens: Grid, wanted: Techniques, budget: &Budget) -> Result<Option<Self>, Interrupted> {
        let candidates = Start::of(&givens).candidates();
        let mut practice = Self { grid: givens.clone(), givens, candidates, needs_marks: true };
        loop {
            let ways = WaysOn::of(practice.start(), budget)?;
            match ways.steps_before(wanted) {
                None => return Ok(None),
                Some([]) => {
                    return practice.with_marks_if_needed(&ways.to_solution[0], wanted, budget).map(Some);
                }
                Some(steps) => (practice.grid, practice.candidates) = practice.start().after(steps),
            }
        }
    }

    fn start(&self) -> Start<'_> {
        Start { givens: &self.givens, grid: &self.grid, marks: self.marks() }
    }

    /// A single or a rule is read off the digits, unless earlier eliminations matter. Other patterns are in marks.
    fn with_marks_if_needed(
        self,
        step: &Step,
        wanted: Techniques,
        budget: &Budget,
    ) -> Result<Self, Interrupted> {
        if !step.is_single() && !step.is_about_rules() {
            return Ok(self);
        }
        let bare = Self { needs_marks: false, ..self };
        let ways = WaysOn::of(bare.start(), budget)?;
        let is_ready = ways.steps_before(wanted).is_some_and(<[Step]>::is_empty);
        Ok(Self { needs_marks: !is_ready, ..bare })
    }
}
