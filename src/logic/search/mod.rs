//! The names of the searches for steps. One search may find several techniques.

pub(crate) mod collector;
pub(crate) mod order;
pub(crate) mod run;

use crate::technique::Technique;

/// A number is the size of the pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Search {
    HiddenSingles,
    NakedSingles,
    Intersections,
    DirectIntersections,
    NakedSubsets(usize),
    HiddenSubsets(usize),
    DirectSubsets(usize),
    Fish(usize),
    FinnedFish(usize),
    /// Franken and mutant fish.
    ComplexFish(usize),
    StrongLinks(usize),
    Coloring,
    Wings(usize),
    WWings,
    UniqueLoops,
    OtherRectangles,
    Bug,
    SueDeCoq,
    DeathBlossoms,
    Exclusion(usize),
    SkLoops,
    MultiSectorSets,
    /// For values with at most so many.
    Templates(usize),
    Chains(Links),
    /// The kinds of chain that are on the scale, as one search, so that the shortest of any kind wins.
    RatedChains,
    /// Chains of at most so many almost locked sets.
    ShortSetChains(usize),
    Forcing(Strength),
    Rules(Reasoning),
    /// Forcing that follows a variant's rules.
    Trials(Depth),
    /// The same for candidates that an earlier search has seen fail.
    Backlog,
}

/// Whether further candidates are tried under an assumption.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Depth {
    Flat,
    Nested,
    /// And further ones under those, as deep as it takes.
    Any,
}

/// What is done with a variant's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reasoning {
    /// One rule, and the digits in its cells.
    FilledCells,
    /// One rule, and the candidates of its cells.
    Candidates,
    /// Innies and outies with so many blanks.
    Sums(usize),
    RequiredDigits,
    Pointing,
    Subsets,
    Leftovers,
    Ways,
    Blockers,
    TwoRules,
    /// The last three, where the ways are too many to list.
    ManyWays,
    Neighbours,
    Classes,
    EqualCells,
    /// Sums across rules and houses.
    Totals(Length),
    /// The same for how many digits of a class they hold.
    Counts(Length),
    Cases(Length),
}

/// How long an argument may be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Length {
    Short,
    Long,
}

impl Reasoning {
    /// In tenths, of its steps other than a rule's single.
    pub fn rating(self) -> u8 {
        match self {
            Self::FilledCells => 14,
            Self::Candidates => 20,
            Self::Sums(blanks) => [22, 30, 36, 44, 54, 62][blanks - 1],
            Self::RequiredDigits => 28,
            Self::Pointing => 32,
            Self::Subsets => 32,
            Self::Leftovers => 34,
            Self::Ways => 40,
            Self::Blockers => 42,
            Self::ManyWays => 62,
            Self::TwoRules => 60,
            Self::Neighbours => Technique::SharedNeighbour.rating(),
            Self::Classes => Technique::DigitClasses.rating(),
            Self::EqualCells => Technique::EqualCells.rating(),
            Self::Totals(_) => Technique::LeastAndMost.rating(),
            Self::Counts(_) => Technique::DigitCount.rating(),
            Self::Cases(_) => Technique::CaseSplit.rating(),
        }
    }
}

/// The strong links that a search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Links {
    /// A value with two places in a house.
    OneValue,
    /// A cell with two candidates.
    Pairs,
    /// Either of those.
    Mixed,
    /// Also a value whose places make two groups.
    Grouped,
    /// Almost locked sets alone.
    Sets,
    All,
}

/// How much a forcing chain may infer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Strength {
    /// As `Dynamic(0)`, but following one value only.
    Nishio,
    /// Plain chains from each option of a cell or a house.
    Static,
    /// What is ruled out on the way stays so. The level says what else may be used on the way: 0 nothing, 1 simple
    /// patterns, 2 chains, 3 static forcing chains, and from 4 on dynamic ones of the level four below.
    Dynamic(u8),
}

impl Search {
    pub const SINGLES: [Self; 2] = [Self::HiddenSingles, Self::NakedSingles];

    /// Whether it takes as long as forcing that follows a variant's rules, and finds less.
    pub fn is_slower_than_trials(self) -> bool {
        use Reasoning::*;
        matches!(self, Self::Rules(Totals(_) | Counts(_) | Cases(_) | ManyWays))
    }
}
