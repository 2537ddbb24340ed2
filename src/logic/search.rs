//! The names of the searches for steps. One search may find several techniques.

/// A number is the size of the pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Search {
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
}

/// The strong links that a search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Links {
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
pub(super) enum Strength {
    /// As `Dynamic(0)`, but following one value only.
    Nishio,
    /// Plain chains from each option of a cell or a house.
    Static,
    /// What is ruled out on the way stays so. The level says what else may be used on the way: 0 nothing, 1 simple
    /// patterns, 2 chains, 3 static forcing chains, and from 4 on dynamic ones of the level four below.
    Dynamic(u8),
}
