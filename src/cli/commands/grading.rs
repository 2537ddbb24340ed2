//! What `rate` and `select` find out about a puzzle.

use logic::{Rating, Start, Technique, Techniques};
use model::{Budget, Grid};
use solver::{Verdict, Wanted};

use crate::output::Status;

/// Why a puzzle has no rating.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Unrated {
    Invalid,
    NoSolution,
    Several,
    OutOfTime,
}

impl Unrated {
    pub fn word(self) -> &'static str {
        ["invalid", "none", "several", "unknown"][self as usize]
    }

    pub fn status(self) -> Status {
        if self == Self::Several { Status::Success } else { Status::ProblemInText }
    }
}

pub(crate) fn rating(givens: &Grid, budget: &Budget) -> Result<Rating, Unrated> {
    match solver::verdict(givens, Wanted::Count, budget).or(Err(Unrated::OutOfTime))? {
        Verdict::None => Err(Unrated::NoSolution),
        Verdict::Several(_) => Err(Unrated::Several),
        Verdict::Unique(_) => logic::rate_unique(givens, budget).or(Err(Unrated::OutOfTime)),
    }
}

/// Those in the path that `explain` gives, and the one that gives the rating. The easiest come first.
pub(crate) fn techniques(givens: &Grid, rating: Rating, budget: &Budget) -> Result<Vec<Technique>, Unrated> {
    let (steps, walked) = logic::path(Start::of(givens), Techniques::ALL, budget);
    walked.and(budget.check()).or(Err(Unrated::OutOfTime))?;
    let mut used: Vec<_> = steps.iter().map(|step| step.technique).chain(rating.hardest).collect();
    used.sort_by_key(|technique| (technique.rating(), technique.name()));
    used.dedup();
    Ok(used)
}
