//! The order in which searches are tried: that of the rating scale, and that of a person.

use std::sync::LazyLock;

use super::search::Links::*;
use super::search::Search::{self, *};
use super::search::Strength::*;
use super::step::MOST_TEMPLATES_LISTED;
use super::technique::{Technique, Techniques};
use crate::rules::Rules;

/// Sudoku Explainer's order. The first search that finds anything gives the step, even if a later one rates lower.
#[rustfmt::skip]
const RATED: &[Search] = &[
    HiddenSingles, DirectIntersections, DirectSubsets(2), NakedSingles, DirectSubsets(3), Intersections,
    NakedSubsets(2), Fish(2), HiddenSubsets(2), NakedSubsets(3), Fish(3), HiddenSubsets(3), StrongLinks(2), Wings(3),
    UniqueLoops, NakedSubsets(4), Fish(4), HiddenSubsets(4), StrongLinks(3), Wings(4), Bug, StrongLinks(4), Wings(5),
    Exclusion(2), Wings(6), RatedChains, Wings(7), Exclusion(3), Forcing(Nishio),
];

#[rustfmt::skip]
const HINTED: &[Search] = &[
    HiddenSingles, NakedSingles, Intersections, NakedSubsets(2), HiddenSubsets(2), NakedSubsets(3), HiddenSubsets(3),
    Fish(2), StrongLinks(2), Fish(3), Wings(3), WWings, UniqueLoops, Bug, FinnedFish(2), NakedSubsets(4),
    HiddenSubsets(4), Fish(4), OtherRectangles, Coloring, FinnedFish(3), Wings(4), StrongLinks(3), FinnedFish(4),
    StrongLinks(4), Chains(OneValue), Chains(Pairs), SueDeCoq, Wings(5), Exclusion(2), Wings(6), Chains(Mixed),
    Chains(Grouped), ComplexFish(2), ComplexFish(3), Wings(7), Exclusion(3), ShortSetChains(2), ShortSetChains(3),
    DeathBlossoms, Chains(Sets), Chains(All), ComplexFish(4), SkLoops, MultiSectorSets,
    Templates(MOST_TEMPLATES_LISTED), ComplexFish(5), ComplexFish(6), ComplexFish(7),
    // A Nishio can be followed, which a count of templates cannot.
    Forcing(Nishio), Templates(usize::MAX),
];

/// The last resort, for hints and for ratings alike.
#[rustfmt::skip]
const FORCING: &[Search] = &[
    Forcing(Static), Forcing(Dynamic(0)), Forcing(Dynamic(1)), Forcing(Dynamic(2)), Forcing(Dynamic(3)),
    Forcing(Dynamic(4)), Forcing(Dynamic(5)), Forcing(Dynamic(8)), Forcing(Dynamic(12)),
];

/// Two steps in one, which only the scale has a use for.
const DIRECT: &[Search] = &[DirectIntersections, DirectSubsets(2), DirectSubsets(3)];

/// A search, with what the table of techniques says of it.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Attempt {
    pub search: Search,
    pub finds: Techniques,
    pub least_rating: u8,
    pub is_direct: bool,
}

fn attempts(parts: &[&[Search]]) -> Vec<Attempt> {
    let attempt = |search: Search| {
        let finds = Techniques::found_by(search);
        let least_rating = finds.iter().map(Technique::rating).min().unwrap_or_default();
        Attempt { search, finds, least_rating, is_direct: DIRECT.contains(&search) }
    };
    parts.concat().into_iter().map(attempt).collect()
}

fn able_to_find(allowed: Techniques, rules: &Rules, all: &[Attempt]) -> Vec<Attempt> {
    let allowed = allowed.sound_under(rules);
    all.iter().copied().filter(|attempt| attempt.finds.meets(allowed)).collect()
}

/// Those of the scale that are sound under the rules.
pub(super) fn rated(rules: &Rules) -> Vec<Attempt> {
    static ALL: LazyLock<Vec<Attempt>> = LazyLock::new(|| attempts(&[RATED, FORCING]));
    able_to_find(Techniques::ALL, rules, &ALL)
}

/// Those that are sound under the rules, and can find one of the techniques.
pub(super) fn hinted(allowed: Techniques, rules: &Rules) -> Vec<Attempt> {
    static ALL: LazyLock<Vec<Attempt>> = LazyLock::new(|| attempts(&[HINTED, FORCING]));
    let found = able_to_find(allowed, rules, &ALL);
    if found.is_empty() { able_to_find(allowed, rules, &attempts(&[DIRECT])) } else { found }
}
