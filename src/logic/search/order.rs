//! The order in which searches are tried: that of the rating scale, and that of a person.

use std::sync::LazyLock;

use model::rules;

use super::Length::*;
use super::Links::*;
use super::Search::*;
use super::Strength::*;
use super::{Depth, Reasoning as By, Search};
use crate::step::MOST_TEMPLATES_LISTED;
use crate::technique::{Technique, Techniques};

/// Sudoku Explainer's order, with a variant's rules where their ratings put them. The first search that finds anything
/// gives the step, even if a later one rates lower.
#[rustfmt::skip]
const RATED: &[Search] = &[
    Rules(By::FilledCells), HiddenSingles, DirectIntersections, DirectSubsets(2), Rules(By::Candidates), NakedSingles,
    Rules(By::Sums(1)), DirectSubsets(3), Intersections, Rules(By::Neighbours), Rules(By::RequiredDigits),
    NakedSubsets(2), Rules(By::Sums(2)), Rules(By::Classes), Fish(2), Rules(By::Pointing), HiddenSubsets(2),
    Rules(By::Leftovers), Rules(By::Subsets), NakedSubsets(3), Rules(By::Sums(3)), Backlog, Fish(3), HiddenSubsets(3),
    Rules(By::Ways), StrongLinks(2), Rules(By::EqualCells), Rules(By::Totals(Short)), Rules(By::Blockers), Wings(3),
    Rules(By::Sums(4)), Rules(By::Counts(Short)), Rules(By::Cases(Short)), UniqueLoops, NakedSubsets(4), Fish(4),
    HiddenSubsets(4), StrongLinks(3), Wings(4), Rules(By::Sums(5)), Bug, StrongLinks(4), Rules(By::Totals(Long)),
    Rules(By::Counts(Long)), Rules(By::Cases(Long)), Rules(By::TwoRules), Rules(By::ManyWays), Wings(5), Exclusion(2),
    Rules(By::Sums(6)), Wings(6), RatedChains, Wings(7), Exclusion(3), Forcing(Nishio),
];

#[rustfmt::skip]
const HINTED: &[Search] = &[
    HiddenSingles, NakedSingles, Rules(By::FilledCells), Rules(By::Sums(1)), Rules(By::Candidates), Intersections,
    Rules(By::Neighbours), Rules(By::RequiredDigits), NakedSubsets(2), Rules(By::Sums(2)), HiddenSubsets(2),
    Rules(By::Classes), Rules(By::Leftovers), Rules(By::Pointing), NakedSubsets(3), HiddenSubsets(3), Rules(By::Subsets),
    Rules(By::Sums(3)), Backlog, Fish(2), Rules(By::Ways), Rules(By::Totals(Short)), Rules(By::EqualCells),
    Rules(By::Blockers), StrongLinks(2), Fish(3), Wings(3), WWings, Rules(By::Sums(4)), UniqueLoops, Bug,
    Rules(By::Counts(Short)), FinnedFish(2), NakedSubsets(4), HiddenSubsets(4), Fish(4), OtherRectangles,
    Rules(By::Totals(Long)), Coloring, FinnedFish(3), Wings(4), StrongLinks(3), Rules(By::Sums(5)), Rules(By::TwoRules),
    Rules(By::Counts(Long)), Rules(By::Cases(Long)), Rules(By::ManyWays), FinnedFish(4), StrongLinks(4), Chains(OneValue),
    Chains(Pairs), SueDeCoq, Wings(5), Exclusion(2), Rules(By::Sums(6)), Wings(6), Chains(Mixed), Chains(Grouped),
    ComplexFish(2), ComplexFish(3), Wings(7), Exclusion(3), ShortSetChains(2), ShortSetChains(3), DeathBlossoms,
    Chains(Sets), Chains(All), ComplexFish(4), SkLoops, MultiSectorSets, Templates(MOST_TEMPLATES_LISTED),
    ComplexFish(5), ComplexFish(6), ComplexFish(7),
    // A Nishio can be followed, which a count of templates cannot.
    Forcing(Nishio), Templates(usize::MAX),
];

/// The last resort, for hints and for ratings alike.
#[rustfmt::skip]
const FORCING: &[Search] = &[
    Forcing(Static), Forcing(Dynamic(0)), Forcing(Dynamic(1)), Forcing(Dynamic(2)), Forcing(Dynamic(3)),
    Forcing(Dynamic(4)), Forcing(Dynamic(5)), Forcing(Dynamic(8)), Forcing(Dynamic(12)),
    Trials(Depth::Flat), Trials(Depth::Nested), Trials(Depth::Any),
];

/// Two steps in one, which only the scale has a use for.
const DIRECT: &[Search] = &[DirectIntersections, DirectSubsets(2), DirectSubsets(3)];

/// A search, with what the table of techniques says of it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Attempt {
    pub search: Search,
    pub finds: Techniques,
    pub least_rating: u8,
    pub is_direct: bool,
}

fn attempts(parts: &[&[Search]]) -> Vec<Attempt> {
    let attempt = |search: Search| {
        let finds = Techniques::found_by(search);
        let least_rating = match search {
            Rules(by @ (By::Sums(_) | By::ManyWays)) => by.rating(),
            _ => finds.iter().map(Technique::rating).min().unwrap_or_default(),
        };
        Attempt { search, finds, least_rating, is_direct: DIRECT.contains(&search) }
    };
    parts.concat().into_iter().map(attempt).collect()
}

/// How far some rules go beyond the classic ones, which decides the searches that suit them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RuleClass {
    Classic,
    Houses,
    Other,
}

impl RuleClass {
    pub fn of(rules: &rules::Rules) -> Self {
        match () {
            () if rules.is_classic() => Self::Classic,
            () if rules.has_only_houses() => Self::Houses,
            () => Self::Other,
        }
    }

    fn suits(self, search: Search, is_asked_for: bool) -> bool {
        match search {
            Trials(Depth::Flat) | Backlog => self == Self::Other,
            Rules(
                By::Totals(_) | By::Counts(_) | By::Cases(_) | By::EqualCells | By::Classes | By::Neighbours,
            ) => self == Self::Other,
            Trials(_) | Rules(_) => self != Self::Classic,
            Forcing(Dynamic(2..)) => self == Self::Classic,
            Forcing(_) => self != Self::Other,
            // Where rules stand in for clues, these are slow and seldom find anything.
            ComplexFish(_) | Templates(_) | SkLoops | MultiSectorSets | DeathBlossoms | SueDeCoq
            | Exclusion(_) | Wings(6..) => self != Self::Other || is_asked_for,
            _ => true,
        }
    }

    fn among(self, all: &[Attempt]) -> Vec<Attempt> {
        all.iter().copied().filter(|attempt| self.suits(attempt.search, false)).collect()
    }
}

static ALL_RATED: LazyLock<Vec<Attempt>> = LazyLock::new(|| attempts(&[RATED, FORCING]));
static ALL_HINTED: LazyLock<Vec<Attempt>> = LazyLock::new(|| attempts(&[HINTED, FORCING]));

fn able_to_find(allowed: Techniques, rules: &rules::Rules, all: &[Attempt]) -> Vec<Attempt> {
    let (allowed, rule_class) = (allowed.sound_under(rules), RuleClass::of(rules));
    let is_choice = !allowed.contains(Technique::RuleLimit);
    all.iter()
        .copied()
        .filter(|attempt| attempt.finds.meets(allowed) && rule_class.suits(attempt.search, is_choice))
        .collect()
}

/// No puzzle whose path uses one of the techniques rates lower: the searches that rate lower all come earlier in a
/// path, and so would have solved it.
pub(crate) fn least_rating_with(wanted: Techniques, rule_class: RuleClass) -> u8 {
    let hinted = in_a_path(rule_class);
    let first = hinted.iter().position(|attempt| attempt.finds.meets(wanted)).unwrap_or_default();
    let comes_earlier = |search| {
        let alike = match search {
            DirectIntersections => Intersections,
            DirectSubsets(count) => HiddenSubsets(count),
            RatedChains => Chains(Mixed),
            Rules(By::Cases(Short)) => Rules(By::Cases(Long)),
            other => other,
        };
        hinted[..first].iter().any(|attempt| attempt.search == alike)
    };
    let later = on_the_scale(rule_class).into_iter().filter(|attempt| !comes_earlier(attempt.search));
    later.map(|attempt| attempt.least_rating).min().unwrap_or_default()
}

/// Those that a rating may take under some rules of the sort.
pub(crate) fn on_the_scale(rule_class: RuleClass) -> Vec<Attempt> {
    rule_class.among(&ALL_RATED)
}

/// The same for a path.
pub(crate) fn in_a_path(rule_class: RuleClass) -> Vec<Attempt> {
    rule_class.among(&ALL_HINTED)
}

/// Those of the scale that are sound under the rules.
pub(crate) fn rated(rules: &rules::Rules) -> Vec<Attempt> {
    able_to_find(Techniques::ALL, rules, &ALL_RATED)
}

/// Those that are sound under the rules, and can find one of the techniques.
pub(crate) fn hinted(allowed: Techniques, rules: &rules::Rules) -> Vec<Attempt> {
    let found = able_to_find(allowed, rules, &ALL_HINTED);
    if found.is_empty() { able_to_find(allowed, rules, &attempts(&[DIRECT])) } else { found }
}
