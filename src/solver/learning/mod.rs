//! The engine that learns a clause from each dead end, and so never meets the same one twice.

mod activity;
mod analysis;
mod choices;
mod clauses;
mod encoding;
mod matching;
mod shortening;
mod trail;
mod work_list;

use model::rules::Rules;
use model::{Digits, Grid, Interrupted, Meter};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use self::activity::Activity;
use self::analysis::Analysis;
pub(crate) use self::choices::Choices;
use self::clauses::Clauses;
use self::encoding::Encoding;
use self::matching::Matchings;
pub(crate) use self::trail::{Conflict, Literal, Reason, Trail};
use crate::engine::Progress;
use crate::guess::guess_among_fewest;

/// In conflicts. Later restarts are ever rarer, since they mostly lead back to the same place.
const FIRST_RESTART: u64 = 300;
/// How many clauses are kept before half are forgotten, and how many more each next time.
const CLAUSES_AT_FIRST: usize = 5000;
const CLAUSES_ADDED: usize = 400;

/// Prunes by the rules that choices cannot state. The first choices are the cells, with an option for each digit.
pub(crate) trait Propagator {
    /// Cells that differ, beyond the groups of the rules.
    fn groups(&self) -> &[Vec<usize>];
    /// Goes on until it has ruled something out, or has nothing left to look at.
    fn propagate(&mut self, choices: &Choices, trail: &mut Trail) -> Result<(), Conflict>;
    /// Adds the false literals from which one of its conclusions followed. A dead end concludes [`Literal::FALSE`].
    fn explain(
        &mut self,
        number: usize,
        conclusion: Literal,
        choices: &Choices,
        trail: &Trail,
        causes: &mut Vec<Literal>,
    );
    /// The search has gone back to a position that needs no pruning.
    fn go_back(&mut self, choices: &Choices);
    /// Its work since it was last asked, in the steps of a budget.
    fn take_steps(&mut self) -> usize;
}

/// Yields each solution of a grid once.
pub(crate) struct LearningSearch<'a> {
    rules: &'a Rules,
    trail: Trail,
    choices: Choices,
    clauses: Clauses,
    matchings: Matchings<'a>,
    propagator: Option<Box<dyn Propagator>>,
    analysis: Analysis,
    activity: Activity,
    rng: Option<ChaCha8Rng>,
    /// How much of the trail the choices have seen, and how much the clauses.
    heads: [usize; 2],
    /// The levels that no jump or restart may leave, or solutions would come twice. Each tells whether the other side
    /// of its guess has been searched.
    pinned: Vec<bool>,
    conflicts: u64,
    /// Whether there has been a conflict since the last solution. Until then, the plainest search is the quickest.
    is_hard: bool,
    next_restart: u64,
    most_clauses: usize,
    is_over: bool,
}

impl<'a> LearningSearch<'a> {
    /// The [singles](crate::singles) must have been taken. With a seed, digits are tried in the random
    /// order that it gives.
    pub fn new(
        rules: &'a Rules,
        candidates: &[Digits],
        propagator: Option<Box<dyn Propagator>>,
        seed: Option<u64>,
    ) -> Self {
        let groups = propagator.as_ref().map_or(&[][..], |propagator| propagator.groups());
        let Encoding { mut choices, variable_count, .. } = Encoding::new(rules, candidates, groups);
        let mut trail = Trail::new(variable_count);
        Self {
            is_over: choices.start(&mut trail).is_err(),
            rules,
            trail,
            choices,
            clauses: Clauses::default(),
            matchings: Matchings::new(rules),
            propagator,
            analysis: Analysis::default(),
            activity: Activity::new(variable_count),
            rng: seed.map(ChaCha8Rng::seed_from_u64),
            heads: [0; 2],
            pinned: Vec::new(),
            conflicts: 0,
            is_hard: false,
            next_restart: FIRST_RESTART,
            most_clauses: CLAUSES_AT_FIRST,
        }
    }

    /// Makes one guess, or learns from one conflict.
    pub fn advance(&mut self, meter: &mut Meter) -> Result<Progress, Interrupted> {
        if self.is_over {
            return Ok(Progress::Over);
        }
        meter.steps(1 + self.propagator.as_mut().map_or(0, |propagator| propagator.take_steps()))?;
        if let Err(conflict) = self.propagate() {
            self.learn_from(conflict);
        } else if self.conflicts >= self.next_restart || self.clauses.count >= self.most_clauses {
            self.restart();
        } else if let Some(guess) = self.choose_guess() {
            self.trail.guess(guess);
        } else {
            let solution =
                Grid::from_fn(self.rules, |cell| self.choices.open()[cell].trailing_zeros() as u8 + 1);
            self.is_hard = false;
            self.leave(self.trail.level());
            return Ok(Progress::Found(solution));
        }
        Ok(Progress::Searching)
    }

    /// Always that an option is true, which rules out far more than that it is false. `None` if every cell is decided.
    fn choose_guess(&mut self) -> Option<Literal> {
        if self.is_hard
            && let Some(option) = self.activity.most_active(&self.choices, &self.trail)
        {
            return Some(option);
        }
        let cells = self.choices.open()[..self.rules.shape.cell_count()].iter().copied();
        guess_among_fewest(cells, &mut self.rng).map(|(cell, digit)| self.choices.option(cell, digit))
    }

    /// The cheaper means come first, and have the shorter reasons.
    fn propagate(&mut self) -> Result<(), Conflict> {
        loop {
            while self.heads[0] < self.trail.literals().len() {
                let position = std::mem::replace(&mut self.heads[0], self.trail.literals().len());
                self.choices.propagate(position, &mut self.trail)?;
            }
            while self.heads[1] < self.heads[0] && self.trail.literals().len() == self.heads[0] {
                self.heads[1] += 1;
                self.clauses.propagate(self.trail.literals()[self.heads[1] - 1], &mut self.trail)?;
            }
            if self.trail.literals().len() > self.heads[0] {
                continue;
            }
            if let Some(propagator) = &mut self.propagator {
                propagator.propagate(&self.choices, &mut self.trail)?;
            }
            if self.is_hard && self.trail.literals().len() == self.heads[0] {
                self.matchings.propagate(&self.choices, &mut self.trail)?;
            }
            if self.trail.literals().len() == self.heads[0] {
                return Ok(());
            }
        }
    }

    fn go_back_to(&mut self, level: usize) {
        if level >= self.trail.level() {
            return;
        }
        self.choices.go_back_to(level);
        self.trail.go_back_to(level);
        self.heads = [self.trail.literals().len(); 2];
        if self.is_hard {
            self.matchings.go_back(&self.choices);
        }
        if let Some(propagator) = &mut self.propagator {
            propagator.go_back(&self.choices);
        }
    }

    /// No solution is left under the guesses up to this level, so the search turns to the nearest other side.
    fn leave(&mut self, level: usize) {
        self.pinned.resize(level, false);
        let Some(below) = self.pinned.iter().rposition(|&is_second| !is_second) else {
            self.is_over = true;
            return;
        };
        let guess = self.trail.above(below)[0];
        self.go_back_to(below);
        self.pinned.truncate(below);
        self.pinned.push(true);
        self.trail.guess(!guess);
    }

    fn learn_from(&mut self, conflict: Conflict) {
        self.conflicts += 1;
        self.is_hard = true;
        let level = self.begin_analysis(conflict);
        if level <= self.pinned.len() {
            return self.leave(level);
        }
        self.go_back_to(level);
        let (clause, glue) = self.analyse();
        let level = clause.get(1).map_or(0, |&next| self.trail.origin(next).level as usize);
        self.go_back_to(level.max(self.pinned.len()));
        let reason = match clause.len() {
            1 => Reason::None,
            _ => self.clauses.add(&clause, glue, self.conflicts as u32, self.trail.variable_count()),
        };
        self.trail.push(clause[0], reason);
        self.activity.decay();
    }

    fn restart(&mut self) {
        self.go_back_to(self.pinned.len());
        self.next_restart = self.conflicts + FIRST_RESTART + self.conflicts / 5;
        if self.clauses.count >= self.most_clauses {
            self.clauses.reduce(self.conflicts as u32, &self.trail);
            self.trail.forget_clauses();
            self.most_clauses += CLAUSES_ADDED;
        }
    }
}
