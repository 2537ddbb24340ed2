//! The searches for steps, in the order of the scale and in the order that a person would try them.

use super::chains;
use super::forcing::{self, Strength};
use super::links::Links;
use super::patterns::{
    coloring, exclusion, fish, intersections, sets, singles, strong_links, subsets, wings,
};
use super::prelude::*;
use super::uniqueness::{bug, loops, rectangles};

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
    /// With the most strong links.
    Chains(&'static [Links], usize),
    Forcing(Strength),
}

use Search::*;

const ANY: usize = usize::MAX;

#[rustfmt::skip]
const FORCING: [Search; 10] = [
    Forcing(Strength::Nishio), Forcing(Strength::Static), Forcing(Strength::Dynamic(0)), Forcing(Strength::Dynamic(1)),
    Forcing(Strength::Dynamic(2)), Forcing(Strength::Dynamic(3)), Forcing(Strength::Dynamic(4)),
    Forcing(Strength::Dynamic(5)), Forcing(Strength::Dynamic(8)), Forcing(Strength::Dynamic(12)),
];

/// Sudoku Explainer's order. The first search that finds anything gives the step, even if a later one rates lower.
#[rustfmt::skip]
const RATED: [Search; 28] = [
    HiddenSingles, DirectIntersections, DirectSubsets(2), NakedSingles, DirectSubsets(3), Intersections,
    NakedSubsets(2), Fish(2), HiddenSubsets(2), NakedSubsets(3), Fish(3), HiddenSubsets(3), StrongLinks(2), Wings(3),
    UniqueLoops, NakedSubsets(4), Fish(4), HiddenSubsets(4), StrongLinks(3), Wings(4), Bug, StrongLinks(4), Wings(5),
    Exclusion(2), Wings(6), Chains(&[Links::OneValue, Links::Pairs, Links::Mixed], ANY), Wings(7),
    Exclusion(3),
];

#[rustfmt::skip]
const HINTED: [Search; 40] = [
    HiddenSingles, NakedSingles, Intersections, NakedSubsets(2), HiddenSubsets(2), NakedSubsets(3), HiddenSubsets(3),
    Fish(2), StrongLinks(2), Fish(3), Wings(3), WWings, UniqueLoops, Bug, FinnedFish(2), NakedSubsets(4),
    HiddenSubsets(4), Fish(4), OtherRectangles, Coloring, FinnedFish(3), Wings(4), StrongLinks(3), FinnedFish(4),
    StrongLinks(4), Chains(&[Links::OneValue], ANY), Chains(&[Links::Pairs], ANY), SueDeCoq, Wings(5), Exclusion(2),
    Wings(6), Chains(&[Links::Mixed], ANY), Chains(&[Links::Grouped], ANY), Wings(7), Exclusion(3),
    Chains(&[Links::Sets], 2), Chains(&[Links::Sets], 3), DeathBlossoms, Chains(&[Links::Sets], ANY),
    Chains(&[Links::All], ANY),
];

/// Two steps in one, which only the scale has a use for.
const DIRECT: [Search; 3] = [DirectIntersections, DirectSubsets(2), DirectSubsets(3)];

impl Search {
    pub fn rated() -> impl Iterator<Item = Self> {
        RATED.into_iter().chain(FORCING)
    }

    /// Those that can find one of the techniques.
    pub fn hinted(allowed: super::Techniques) -> Vec<Self> {
        let is_asked_for = |search: &Self| search.techniques().any(|technique| allowed.contains(technique));
        let all: Vec<_> = HINTED.into_iter().chain(FORCING).filter(is_asked_for).collect();
        if all.is_empty() { DIRECT.into_iter().filter(is_asked_for).collect() } else { all }
    }

    pub fn is_direct(self) -> bool {
        DIRECT.contains(&self)
    }

    /// The lowest rating that it can give, for those that are on the scale.
    pub fn least_rating(self) -> u8 {
        match self {
            DirectIntersections => 17,
            DirectSubsets(count) => [20, 25][count - 2],
            NakedSingles => 23,
            Intersections => 26,
            NakedSubsets(count) => [30, 36, 50][count - 2],
            Fish(count) => [32, 38, 52][count - 2],
            HiddenSubsets(count) => [34, 40, 54][count - 2],
            StrongLinks(count) => [40, 54, 58][count - 2],
            Wings(count) => [42, 55, 62, 66, 75][count - 3],
            UniqueLoops => 45,
            Bug => 56,
            Exclusion(count) => [62, 75][count - 2],
            Chains(..) => 65,
            Forcing(_) => 75,
            _ => 0,
        }
    }

    /// Techniques are declared in runs that one search finds.
    pub fn techniques(self) -> impl Iterator<Item = Technique> {
        use Technique as T;
        let nth = |first: T, index: usize| (first as usize + index, 1, 1);
        let run = |first: T, last: T| (first as usize, last as usize + 1 - first as usize, 1);
        let (first, count, step) = match self {
            HiddenSingles => run(T::FullHouse, T::HiddenSingle),
            NakedSingles => nth(T::NakedSingle, 0),
            Intersections => run(T::Pointing, T::Claiming),
            DirectIntersections => run(T::DirectPointing, T::DirectClaiming),
            NakedSubsets(count) => nth(T::NakedPair, count - 2),
            HiddenSubsets(count) => nth(T::HiddenPair, count - 2),
            DirectSubsets(count) => nth(T::DirectHiddenPair, count - 2),
            Fish(count) => nth(T::XWing, count - 2),
            FinnedFish(count) => (T::FinnedXWing as usize + count - 2, 2, 3),
            StrongLinks(2) => run(T::Skyscraper, T::GroupedTurbotFish),
            StrongLinks(count) => nth(T::ThreeStrongLinks, count - 3),
            Coloring => run(T::SimpleColoring, T::MultiColoring),
            Wings(3) => run(T::XyWing, T::XyzWing),
            Wings(count) => nth(T::WxyzWing, count - 4),
            WWings => nth(T::WWing, 0),
            UniqueLoops | OtherRectangles => run(T::Rectangle1, T::UniqueLoop),
            Bug => nth(T::Bug, 0),
            SueDeCoq => nth(T::SueDeCoq, 0),
            DeathBlossoms => nth(T::DeathBlossom, 0),
            Exclusion(count) => nth(T::AlignedPair, count - 2),
            Chains([Links::OneValue], _) => run(T::XChain, T::XCycle),
            Chains([Links::Pairs], _) => run(T::RemotePair, T::XyCycle),
            Chains([Links::Mixed], _) => run(T::AlternatingChain, T::AlternatingLoop),
            Chains([Links::Grouped], _) => run(T::GroupedChain, T::GroupedLoop),
            Chains([Links::Sets], links) => (T::AlsXz as usize, links.min(4) - 1, 1),
            Chains([Links::All], _) => nth(T::ChainWithSets, 0),
            Chains(..) => run(T::XChain, T::AlternatingLoop),
            Forcing(Strength::Nishio) => nth(T::Nishio, 0),
            Forcing(Strength::Static) => run(T::CellForcing, T::HouseForcing),
            Forcing(Strength::Dynamic(level)) => nth(T::Dynamic, level.min(2).into()),
        };
        T::all().skip(first).step_by(step).take(count)
    }

    pub fn run<const W: usize>(self, position: &Position<W>, found: &mut Collector) -> Searched {
        match self {
            HiddenSingles => singles::hidden(position, found),
            NakedSingles => singles::naked(position, found),
            Intersections | DirectIntersections => intersections::find(position, found, self.is_direct()),
            NakedSubsets(count) => subsets::naked(position, found, count),
            HiddenSubsets(count) | DirectSubsets(count) => {
                subsets::hidden(position, found, count, self.is_direct())
            }
            Fish(count) => fish::plain(position, found, count),
            FinnedFish(count) => fish::finned(position, found, count),
            StrongLinks(count) => strong_links::find(position, found, count),
            Coloring => coloring::find(position, found),
            Wings(count) => wings::find(position, found, count),
            WWings => wings::w_wings(position, found),
            UniqueLoops => loops::find(position, found),
            OtherRectangles => rectangles::find(position, found),
            Bug => bug::find(position, found),
            SueDeCoq => sets::sue_de_coq(position, found),
            DeathBlossoms => sets::death_blossoms(position, found),
            Exclusion(count) => exclusion::find(position, found, count),
            Chains(kinds, most) => {
                kinds.iter().try_for_each(|&links| chains::find(position, found, links, most))
            }
            Forcing(strength) => forcing::find(position, found, strength),
        }
    }
}
