//! Takes the steps that a search finds, and tells it which are still worth looking for.

use model::{Budget, Interrupted, Meter};

use crate::position::Position;
use crate::step::{Cost, Evidence, Fact, Step};
use crate::technique::{Family, Technique, Techniques};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Goal {
    /// The first of the easiest steps.
    Easiest,
    /// For a puzzle that is rated this much so far: the conclusions of all steps that would not raise the rating, or
    /// if there is none, those of the easiest. No evidence is kept.
    UpTo(u8),
    /// The easiest step for each conclusion.
    Each,
}

pub(crate) struct Collector<'a> {
    pub goal: Goal,
    pub budget: &'a Budget,
    allowed: Techniques,
    meter: Meter<'a>,
    size: usize,
    cell_count: usize,
    steps: Vec<Step>,
    /// The easiest so far.
    pub best: Option<(Cost, Technique)>,
    /// What [`Goal::UpTo`] has found.
    pub facts: Vec<Fact>,
    /// The cost of the easiest step for each fact. Empty until it is of use.
    known: Vec<Cost>,
}

pub(crate) type Searched = Result<(), Interrupted>;

impl<'a> Collector<'a> {
    pub fn new<const W: usize>(
        position: &Position<W>,
        goal: Goal,
        allowed: Techniques,
        budget: &'a Budget,
    ) -> Self {
        let (size, meter) = (position.size, budget.meter());
        Self {
            goal,
            budget,
            allowed,
            meter,
            size,
            cell_count: position.candidates.len(),
            steps: Vec::new(),
            best: None,
            facts: Vec::new(),
            known: Vec::new(),
        }
    }

    pub fn tick(&mut self) -> Searched {
        self.meter.step()
    }

    pub fn is_for_rating(&self) -> bool {
        matches!(self.goal, Goal::UpTo(_))
    }

    pub fn allows(&self, technique: Technique) -> bool {
        self.allowed.contains(technique)
    }

    pub fn wants(&self, cost: Cost) -> bool {
        let is_easiest = self.best.is_none_or(|(best, _)| cost < best);
        match self.goal {
            Goal::Easiest => is_easiest,
            Goal::UpTo(rating) => cost.rating <= rating || is_easiest,
            Goal::Each => true,
        }
    }

    pub fn wants_for(&self, fact: Fact, cost: Cost) -> bool {
        self.wants(cost) && self.known.get(self.index(fact)).is_none_or(|&known| cost < known)
    }

    fn index(&self, fact: Fact) -> usize {
        2 * (fact.candidate.cell * self.size + usize::from(fact.candidate.value) - 1)
            + usize::from(fact.is_true)
    }

    /// No step is wanted for these facts any more.
    pub fn pass_over(&mut self, facts: &[Fact]) {
        if !facts.is_empty() {
            self.remember(facts, Cost::of(0));
        }
    }

    fn remember(&mut self, facts: &[Fact], cost: Cost) {
        self.known.resize(2 * self.size * self.cell_count, Cost::NEVER);
        for &fact in facts {
            let index = self.index(fact);
            self.known[index] = self.known[index].min(cost);
        }
    }

    pub fn offer(
        &mut self,
        technique: Technique,
        cost: Cost,
        mut conclusions: Vec<Fact>,
        evidence: impl FnOnce() -> Evidence,
    ) {
        if !self.allows(technique) || !conclusions.iter().any(|&fact| self.wants_for(fact, cost)) {
            return;
        }
        let before = self.best;
        self.best = before.filter(|&(best, _)| best <= cost).or(Some((cost, technique)));
        match self.goal {
            Goal::UpTo(rating) => {
                if before.is_some_and(|(best, _)| best.rating > rating) {
                    self.facts.clear();
                }
                // Sizing up a forcing chain is slow, so each fact is wanted only once.
                if cost.rating <= rating && technique.family() == Family::Forcing {
                    self.pass_over(&conclusions);
                }
                return self.facts.append(&mut conclusions);
            }
            Goal::Easiest => self.steps.clear(),
            Goal::Each => self.remember(&conclusions, cost),
        }
        conclusions.sort_unstable();
        conclusions.dedup();
        self.steps.push(Step::new(technique, cost, conclusions, evidence()));
    }

    /// Offers a step at its technique's least rating.
    pub fn offer_plain(
        &mut self,
        technique: Technique,
        conclusions: Vec<Fact>,
        evidence: impl FnOnce() -> Evidence,
    ) {
        self.offer(technique, Cost::of(technique.rating()), conclusions, evidence);
    }

    /// Easiest first, without those that add nothing to the ones before.
    pub fn into_steps(mut self) -> Vec<Step> {
        self.sorted_steps()
    }

    /// The same for those since the last call, whose conclusions are then passed over.
    pub fn take_steps(&mut self) -> Vec<Step> {
        let steps = self.sorted_steps();
        steps.iter().for_each(|step| self.pass_over(&step.conclusions));
        steps
    }

    fn sorted_steps(&mut self) -> Vec<Step> {
        let mut steps = std::mem::take(&mut self.steps);
        steps.sort_by_key(|step| (step.cost, std::cmp::Reverse(step.conclusions.len())));
        let mut seen = std::collections::HashSet::new();
        let is_news = |fact: Fact| self.known.get(self.index(fact)) != Some(&Cost::of(0));
        steps.retain(|step| {
            step.conclusions.iter().filter(|&&fact| is_news(fact) && seen.insert(fact)).count() > 0
        });
        steps
    }
}
