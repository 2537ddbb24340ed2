//! Ratings on Sudoku Explainer's scale: the hardest step, when the easiest is always taken. A variant rates higher
//! if it is much work.

pub(crate) mod attainable;
pub(crate) mod distance;
pub(crate) mod range;
mod work;

use std::fmt;

use model::{Budget, Grid, Interrupted};
use solver::{Verdict, Wanted};

use self::work::Work;
use crate::position::cell_set::by_size;
use crate::prelude::*;
use crate::search::order::Attempt;
use crate::search::run::run;
use crate::search::{Depth, Search, order};
use crate::{Start, Techniques};

/// A band of ratings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Difficulty {
    /// Below 1.5.
    Easy,
    /// Below 2.5.
    Medium,
    /// Below 4.0.
    Hard,
    /// Below 6.5.
    Expert,
    /// From 6.5.
    Diabolical,
}

// For the other crates. It is no part of the library, which exports this type.
#[doc(hidden)]
impl Difficulty {
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Diabolical];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard", "expert", "diabolical"][self as usize]
    }

    pub fn named(name: &str) -> Result<Self, String> {
        let all = || Self::ALL.map(Self::name).join(", ");
        Self::ALL
            .into_iter()
            .find(|own| own.name() == name)
            .ok_or_else(|| format!("the difficulties are {}", all()))
    }

    /// The highest rating, in tenths.
    pub(crate) fn ceiling(self) -> u8 {
        [14, 24, 39, 64, u8::MAX][self as usize]
    }

    /// The first in which one of the techniques can come up.
    pub fn reaching(techniques: Techniques) -> Self {
        Self::of(techniques.iter().map(Technique::rating).min().unwrap_or_default())
    }

    pub(crate) fn of(tenths: u8) -> Self {
        Self::ALL.into_iter().find(|own| tenths <= own.ceiling()).unwrap_or(Self::Diabolical)
    }
}

/// Writes the name in small letters.
impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rating {
    pub(crate) tenths: u8,
    #[doc(hidden)]
    pub hardest: Option<Technique>,
}

impl Rating {
    /// The figure on Sudoku Explainer's scale, from 1.0 up; 0.0 for a full grid.
    pub fn value(self) -> f64 {
        f64::from(self.tenths) / 10.0
    }

    /// The band that the figure is in.
    pub fn difficulty(self) -> Difficulty {
        Difficulty::of(self.tenths)
    }

    /// The name of the hardest technique, such as `x-wing`; `solved` for a full grid.
    pub fn technique(self) -> &'static str {
        self.hardest.map_or("solved", Technique::name)
    }
}

/// Such as `3.2 hard x-wing`.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1} {} {}", self.value(), self.difficulty(), self.technique())
    }
}

/// Rates a puzzle. `None` if it has no solution, or several.
pub fn rate(grid: &Grid, budget: &Budget) -> Result<Option<Rating>, Interrupted> {
    match solver::verdict(grid, Wanted::Count, budget)? {
        Verdict::Unique(_) => rate_unique(grid, budget).map(Some),
        _ => Ok(None),
    }
}

/// For a puzzle that is known to have one solution.
pub fn rate_unique(grid: &Grid, budget: &Budget) -> Result<Rating, Interrupted> {
    by_size!(grid, climb(grid, u8::MAX, budget))?.map_err(|_| Interrupted::Exhausted)
}

/// The rating of a puzzle with one solution, or the grid as far as it gets with steps rated up to `ceiling`.
pub(crate) fn rating_up_to(
    grid: &Grid,
    ceiling: u8,
    budget: &Budget,
) -> Result<Result<Rating, Grid>, Interrupted> {
    by_size!(grid, climb(grid, ceiling, budget))
}

/// Solves with steps rated up to `ceiling`. The inner error is the grid at which they run out, or become too much work.
fn climb<const W: usize>(
    grid: &Grid,
    ceiling: u8,
    budget: &Budget,
) -> Result<Result<Rating, Grid>, Interrupted> {
    let mut attempts = order::rated(grid.rules());
    attempts.retain(|attempt| attempt.least_rating <= ceiling);
    let mut position = Position::<W>::new(Start::of(grid));
    let mut rating = Rating { tenths: 0, hardest: None };
    let mut work = Work::under(grid.rules());
    while !position.open.is_empty() {
        budget.check()?;
        let found = next_steps(&position, &attempts, rating.tenths, budget)?;
        let Some((cost, technique)) = found.best.filter(|(cost, _)| cost.rating <= ceiling) else {
            return Ok(Err(position.grid));
        };
        work.add_round(cost.rating);
        if work.rating() > ceiling {
            return Ok(Err(position.grid));
        } else if cost.rating > rating.tenths {
            rating = Rating { tenths: cost.rating, hardest: Some(technique) };
        }
        position.take(&found.facts);
    }
    Ok(Ok(Rating { tenths: rating.tenths.max(work.rating()), ..rating }))
}

/// For a puzzle that is rated so much so far. Steps that cannot raise that may come in any order, and so the quick ones
/// first.
fn next_steps<'a, const W: usize>(
    position: &Position<W>,
    attempts: &[Attempt],
    rating: u8,
    budget: &'a Budget,
) -> Result<Collector<'a>, Interrupted> {
    let first_found = |searches: &mut dyn Iterator<Item = Search>| {
        let mut found = Collector::new(position, Goal::UpTo(rating), Techniques::ALL, budget);
        for search in searches {
            run(search, position, &mut found)?;
            if found.best.is_some() {
                break;
            }
        }
        Ok(found)
    };
    let singles = Search::SINGLES.into_iter().filter(|_| rating >= Technique::NakedSingle.rating());
    // A direct step is two steps in one, and saves nothing once the harder of them is within the rating.
    let is_of_use = |attempt: &&Attempt| !attempt.is_direct || rating < Technique::HiddenTriple.rating();
    let mut searches = singles.chain(attempts.iter().filter(is_of_use).map(|attempt| attempt.search));
    if rating < Technique::Dynamic.rating() {
        return first_found(&mut searches);
    }
    // Forcing of a depth that has been needed already comes before the slow searches, unless it would raise the rating.
    let deeper = Search::Trials(if rating < Technique::Nested.rating() { Depth::Nested } else { Depth::Any });
    let is_slow = |search: &Search| search.is_slower_than_trials();
    let quick = first_found(&mut searches.clone().take_while(|&it| it != deeper).filter(|it| !is_slow(it)))?;
    if quick.best.is_some_and(|(cost, _)| cost.rating <= rating) {
        return Ok(quick);
    }
    let slow = first_found(&mut searches.clone().filter(is_slow))?;
    match [slow, quick].into_iter().find(|found| found.best.is_some()) {
        Some(found) => Ok(found),
        None => first_found(&mut searches.skip_while(|&search| search != deeper)),
    }
}
