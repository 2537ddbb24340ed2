//! Takes the easiest step, again and again.

use model::rules::Rules;
use model::{Budget, Interrupted};

use crate::prelude::*;
use crate::search::order::Attempt;
use crate::search::run::run;
use crate::search::{Search, order};
use crate::technique::Techniques;

pub(crate) struct Walker<'a> {
    pub attempts: Vec<Attempt>,
    pub allowed: Techniques,
    /// A step that concludes nothing but these is passed over.
    pub avoided: &'a [Fact],
    pub budget: &'a Budget,
}

impl<'a> Walker<'a> {
    pub fn new(rules: &Rules, allowed: Techniques, budget: &'a Budget) -> Self {
        Self { attempts: order::hinted(allowed, rules), allowed, avoided: &[], budget }
    }

    /// Those searches are so short that they go on after the budget has ended.
    pub fn of_singles(&self) -> Self {
        let attempts =
            self.attempts.iter().copied().filter(|attempt| Search::SINGLES.contains(&attempt.search));
        Self { attempts: attempts.collect(), ..*self }
    }

    pub fn collector<const W: usize>(&self, position: &Position<W>, goal: Goal) -> Collector<'a> {
        let mut found = Collector::new(position, goal, self.allowed, self.budget);
        found.pass_over(self.avoided);
        found
    }

    pub fn easiest<const W: usize>(&self, position: &Position<W>) -> Result<Option<Step>, Interrupted> {
        let mut found = self.collector(position, Goal::Easiest);
        for attempt in &self.attempts {
            if !Search::SINGLES.contains(&attempt.search) {
                self.budget.check()?;
            }
            run(attempt.search, position, &mut found)?;
            if found.best.is_some() {
                break;
            }
        }
        Ok(found.into_steps().pop().map(|step| step.taken_in(position)))
    }

    /// Adds to `steps` until the grid is full, no step is left, or one `is_last`.
    pub fn walk<const W: usize>(
        &self,
        position: &mut Position<W>,
        steps: &mut Vec<Step>,
        is_last: impl Fn(&Step) -> bool,
    ) -> Searched {
        while !position.open.is_empty() && !steps.last().is_some_and(&is_last) {
            self.budget.check()?;
            let Some(step) = self.easiest(position)? else { break };
            position.take(&step.conclusions);
            steps.push(step);
        }
        Ok(())
    }
}
