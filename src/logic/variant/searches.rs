//! The techniques of the family `rule`.

use super::peers::WideCellSet;
use super::relation::{Relation, Strictness};
use super::relation_steps::RelationSearch;
use super::sum::MOST_BLANKS_TRIED;
use super::view::RuleView;
use super::weak_links::WeakLinks;
use super::{case_splits, class_counts, equal_cells, tally};
use crate::prelude::*;
use crate::search::Reasoning;
use crate::step::rule_evidence::Origin;

/// The most blanks whose ways a person would work through: of one rule, and of two together.
const MOST_BLANKS_IN_A_RULE: usize = 9;
const MOST_BLANKS_IN_TWO: usize = 7;
/// Of a cell that stands in the way of a rule's digits.
const MOST_CANDIDATES_OF_A_BLOCKER: usize = 3;
/// Of a cell. Nobody goes through more to see what they all rule out.
const MOST_VALUES_POINTING: usize = 3;
const LARGEST_SUBSET: usize = 3;
const ADDED_FOR_A_THIRD_CELL: u8 = 6;
/// Each house of an area beyond the first adds a tenth, up to so many.
const MOST_ADDED_FOR_HOUSES: usize = 2;

pub(crate) fn find(view: &RuleView, found: &mut Collector, reasoning: Reasoning) -> Searched {
    let lists_ways = matches!(reasoning, Reasoning::Ways | Reasoning::Blockers | Reasoning::TwoRules);
    let (values, left) = (view.values.clone(), view.values.clone());
    let mut look = RelationSearch { view, found, values, left, rating: reasoning.rating(), lists_ways };
    let parts = view.rule_relations.parts.iter().filter(|relation| view.blanks_of(relation).next().is_some());
    match reasoning {
        Reasoning::FilledCells => {
            look.whole_kinds();
            view.blanks().for_each(|cell| look.values[cell] = view.all);
            parts.for_each(|relation| _ = look.narrow(relation, None, Strictness::Plain));
        }
        Reasoning::Candidates => {
            parts.for_each(|relation| _ = look.narrow(relation, None, Strictness::Plain))
        }
        Reasoning::Sums(count) => {
            for relation in view.implied_sums(count) {
                let Origin::Area { houses, .. } = &relation.origins[0] else { continue };
                look.rating = reasoning.rating() + (houses.len() - 1).min(MOST_ADDED_FOR_HOUSES) as u8;
                let strictness =
                    if count <= MOST_BLANKS_TRIED { Strictness::Plain } else { Strictness::Exact };
                look.work_through(&[relation], Technique::InniesAndOuties, strictness)?;
            }
        }
        Reasoning::RequiredDigits => {
            for relation in view.relations(0) {
                look.found.tick()?;
                look.needs(relation, Technique::RequiredDigit, Strictness::Plain);
            }
        }
        Reasoning::Pointing => look.pointing()?,
        Reasoning::Subsets => {
            let small = view.blanks().filter(|&cell| view.values[cell].len() <= LARGEST_SUBSET);
            look.subsets(&mut Vec::new(), Digits::NONE, small.collect())?;
        }
        Reasoning::Leftovers => {
            for relation in &view.rule_relations.leftovers {
                look.work_through(&[relation], Technique::Leftovers, Strictness::Plain)?;
            }
        }
        Reasoning::Ways => look.ways()?,
        Reasoning::ManyWays => {
            look.ways()?;
            look.blockers()?;
            look.two_rules()?;
        }
        Reasoning::Blockers => look.blockers()?,
        Reasoning::TwoRules => look.two_rules()?,
        Reasoning::Neighbours => look.neighbours()?,
        Reasoning::Classes => class_counts::find(view, look.found)?,
        Reasoning::EqualCells => equal_cells::find(view, look.found)?,
        Reasoning::Totals(length) => tally::find_sums(view, look.found, length)?,
        Reasoning::Counts(length) => tally::find_counts(view, look.found, length)?,
        Reasoning::Cases(length) => case_splits::find(view, look.found, length)?,
    }
    Ok(())
}

impl RelationSearch<'_, '_> {
    /// Whichever option of a choice is true, it rules out a candidate, as a peer or through a rule.
    fn pointing(&mut self) -> Searched {
        let (view, weak_links) = (self.view, WeakLinks::new(self.view, self.found)?);
        let is_easy = |(choice, options): &(Choice, Vec<Candidate>)| {
            !matches!(choice, Choice::Cell(_)) || options.len() <= MOST_VALUES_POINTING
        };
        for (choice, options) in view.choices().filter(is_easy) {
            self.found.tick()?;
            let rules_out = |own: Candidate, other: Candidate| {
                if own.cell == other.cell {
                    own != other
                } else {
                    (own.value == other.value && view.rule_relations.peers.see(own.cell, other.cell))
                        || weak_links.join(own, other)
                }
            };
            // What no rule ties to either of the first two options has to see both.
            let [first, second] = [options[0], options[1]];
            let mut victims: Vec<_> = weak_links.of(first).chain(weak_links.of(second)).collect();
            if first.value == second.value {
                let mut seeing = view.rule_relations.peers.of_all([first.cell, second.cell]);
                options.iter().for_each(|own| seeing.remove(own.cell));
                victims.extend(view.without(seeing, Digits::only(first.value)).map(|fact| fact.candidate));
            }
            victims.retain(|&other| options.iter().rev().all(|&own| rules_out(own, other)));
            victims.sort_unstable();
            victims.dedup();
            let facts = victims.iter().map(|&candidate| Fact { candidate, is_true: false }).collect();
            let cost = Cost { rating: self.rating, size: options.len() };
            self.found.offer(Technique::RulePointing, cost, facts, || {
                let used = options.iter().flat_map(|&own| victims.iter().map(move |&other| (own, other)));
                let weak_links = used.filter_map(|(own, other)| weak_links.weak_link(own, other)).collect();
                Evidence::Cases { choice, options: options.clone(), weak_links }
            });
        }
        Ok(())
    }

    /// Cells that see each other, by whatever rules, and have as many values. `further` sees all that are `chosen`.
    fn subsets(&mut self, chosen: &mut Vec<usize>, values: Digits, mut further: WideCellSet) -> Searched {
        let view = self.view;
        self.found.tick()?;
        if chosen.len() > 1 && chosen.len() == values.len() {
            let seeing = |value| view.rule_relations.peers.of_all(view.places(chosen, value));
            let facts: Vec<_> =
                values.iter().flat_map(|value| view.without(seeing(value), Digits::only(value))).collect();
            let all = || chosen.iter().copied().chain(facts.iter().map(|fact: &Fact| fact.candidate.cell));
            let is_classic = |house: &usize| all().all(|cell| view.rules.houses_of(cell).contains(house));
            if view.rules.houses_of(chosen[0]).iter().any(is_classic) {
                return Ok(());
            }
            let places = chosen.iter().map(|&cell| (cell, view.values[cell])).collect();
            let cost = Cost::of(self.rating + ADDED_FOR_A_THIRD_CELL * (chosen.len() as u8 - 2));
            self.found.offer(Technique::RuleSubset, cost, facts, || Evidence::Clique(places));
            return Ok(());
        }
        for cell in further.iter() {
            further = further - WideCellSet::only(cell);
            if (values | view.values[cell]).len() <= LARGEST_SUBSET && chosen.len() < LARGEST_SUBSET {
                chosen.push(cell);
                self.subsets(
                    chosen,
                    values | view.values[cell],
                    further & view.rule_relations.peers.of(cell),
                )?;
                chosen.pop();
            }
        }
        Ok(())
    }

    fn ways(&mut self) -> Searched {
        let view = self.view;
        let mut small = view.relations(0).filter(|it| view.blanks_of(it).count() <= MOST_BLANKS_IN_A_RULE);
        small
            .try_for_each(|relation| self.work_through(&[relation], Technique::WaysToFill, Strictness::Exact))
    }

    /// A relation, and one cell outside it that has few candidates.
    fn blockers(&mut self) -> Searched {
        let (view, peers) = (self.view, &self.view.rule_relations.peers);
        let small: Vec<_> =
            view.blanks().filter(|&cell| view.values[cell].len() <= MOST_CANDIDATES_OF_A_BLOCKER).collect();
        for (relation, blanks) in small_relations(view) {
            for &cell in small.iter().filter(|&&cell| !blanks.contains(cell)) {
                let seen = peers.of(cell) & blanks;
                let shared = seen.iter().fold(Digits::NONE, |all, seen| all | view.values[seen]);
                if seen.len() > 1 && (view.values[cell] - shared).len() < 2 {
                    let blocker = Relation::new(vec![Origin::Neighbour(cell)], &[cell], Vec::new(), peers);
                    self.work_through(&[relation, &blocker], Technique::BlockingCell, Strictness::Exact)?;
                }
            }
        }
        Ok(())
    }

    /// Two relations that share a cell, or whose cells see much of each other.
    fn two_rules(&mut self) -> Searched {
        let (all, peers) = (small_relations(self.view), &self.view.rule_relations.peers);
        for (index, &(second, theirs)) in all.iter().enumerate() {
            for &(first, ours) in all[..index].iter().filter(|it| (it.1 | theirs).len() <= MOST_BLANKS_IN_TWO)
            {
                let sights: usize = ours.iter().map(|cell| (peers.of(cell) & theirs).len()).sum();
                if ours.meets(theirs) || 2 * sights > ours.len() * theirs.len() {
                    self.work_through(&[first, second], Technique::TwoRules, Strictness::Exact)?;
                }
            }
        }
        Ok(())
    }
}

/// Those that can be taken together with something else, each with its blanks.
fn small_relations<'a>(view: &'a RuleView) -> Vec<(&'a Relation, WideCellSet)> {
    let all =
        view.relations(MOST_BLANKS_TRIED + 1).map(|it| (it, view.blanks_of(it).collect::<WideCellSet>()));
    all.filter(|(_, blanks)| (2..MOST_BLANKS_IN_TWO).contains(&blanks.len())).collect()
}
