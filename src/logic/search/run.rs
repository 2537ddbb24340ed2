//! Runs a search by its name.

use super::{Links, Search};
use crate::patterns::{
    coloring, complex_fish, exclusion, fish, intersections, sectors, sets, singles, strong_links, subsets,
    templates, wings,
};
use crate::prelude::*;
use crate::uniqueness::{bug, loops, rectangles};
use crate::variant::{RuleView, refutation, searches};
use crate::{chains, forcing};

const ANY_LENGTH: usize = usize::MAX;

pub(crate) fn run<const W: usize>(search: Search, position: &Position<W>, found: &mut Collector) -> Searched {
    match search {
        Search::HiddenSingles => singles::hidden(position, found),
        Search::NakedSingles => singles::naked(position, found),
        Search::Intersections => intersections::find(position, found, false),
        Search::DirectIntersections => intersections::find(position, found, true),
        Search::NakedSubsets(count) => subsets::naked(position, found, count),
        Search::HiddenSubsets(count) => subsets::hidden(position, found, count, false),
        Search::DirectSubsets(count) => subsets::hidden(position, found, count, true),
        Search::Fish(count) => fish::plain(position, found, count),
        Search::FinnedFish(count) => fish::finned(position, found, count),
        Search::ComplexFish(count) => complex_fish::find(position, found, count),
        Search::StrongLinks(count) => strong_links::find(position, found, count),
        Search::Coloring => coloring::find(position, found),
        Search::Wings(count) => wings::find(position, found, count),
        Search::WWings => wings::w_wings(position, found),
        Search::UniqueLoops => loops::find(position, found),
        Search::OtherRectangles => rectangles::find(position, found),
        Search::Bug => bug::find(position, found),
        Search::SueDeCoq => sets::sue_de_coq(position, found),
        Search::DeathBlossoms => sets::death_blossoms(position, found),
        Search::Exclusion(count) => exclusion::find(position, found, count),
        Search::SkLoops => sectors::sk_loops(position, found),
        Search::MultiSectorSets => sectors::blocks(position, found),
        Search::Templates(most) => templates::find(position, found, most),
        Search::Chains(links) => chains::find(position, found, links, ANY_LENGTH),
        Search::RatedChains => [Links::OneValue, Links::Pairs, Links::Mixed]
            .into_iter()
            .try_for_each(|links| chains::find(position, found, links, ANY_LENGTH)),
        Search::ShortSetChains(most) => chains::find(position, found, Links::Sets, most),
        Search::Forcing(strength) => forcing::find(position, found, strength, run),
        Search::Rules(reasoning) => searches::find(&RuleView::of(position), found, reasoning),
        Search::Backlog => refutation::find_in_backlog(&RuleView::of(position), found),
        Search::Trials(depth) => refutation::find(&RuleView::of(position), found, depth),
    }
}
