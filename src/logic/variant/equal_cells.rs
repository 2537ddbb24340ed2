//! Cells that must be equal, carried around the grid as one color: a rule joins two cells, or a house has just one
//! place left for a color.

use super::evidence::widened;
use super::peers::WideCellSet;
use super::relation::{Relation, Strictness};
use super::view::RuleView;
use crate::prelude::*;
use crate::step::argument::{Argument, ArgumentForm, Join, JoinReason, Places};
use crate::step::rule_evidence::Premises;

/// In one step.
const MOST_JOINS: usize = 12;
/// A step with more joins than this rates two tenths higher for each.
const FEWEST_JOINS: usize = 2;

/// A join, with the relation that it goes by.
type Link<'a> = (Join, Option<&'a Relation>);

/// The colors, as far as some joins tell.
struct Colors<'a> {
    view: &'a RuleView<'a>,
    /// For each cell, the one that stands for its color. The other lists have their entries at those.
    leaders: Vec<usize>,
    cells: Vec<WideCellSet>,
    seen: Vec<WideCellSet>,
    digits: Vec<Digits>,
    is_joined: Vec<bool>,
}

impl<'a> Colors<'a> {
    fn new(view: &'a RuleView, values: &[Digits]) -> Self {
        let seen = (0..values.len()).map(|cell| view.rule_relations.peers.of(cell)).collect();
        let cells = (0..values.len()).map(WideCellSet::only).collect();
        let is_joined = vec![false; values.len()];
        Self { view, is_joined, leaders: (0..values.len()).collect(), cells, seen, digits: values.to_vec() }
    }

    /// `None` unless each link follows from those before it.
    fn after(view: &'a RuleView, values: &[Digits], links: &[Link]) -> Option<Self> {
        let mut colors = Self::new(view, values);
        for (Join { cells, reason }, relation) in links {
            let holds = match reason {
                JoinReason::OnlyPlace(places) => colors.only_place(cells[0], places.house) == Some(cells[1]),
                JoinReason::Rule(_) => relation.is_some_and(|it| makes_equal(it, *cells, values)),
            };
            holds.then(|| colors.join(*cells))?;
        }
        Some(colors)
    }

    fn join(&mut self, cells: [usize; 2]) {
        let [kept, gone] = cells.map(|cell| self.leaders[cell]);
        self.cells[gone].iter().for_each(|cell| self.leaders[cell] = kept);
        self.cells[kept] = self.cells[kept] | self.cells[gone];
        self.seen[kept] = self.seen[kept] | self.seen[gone];
        self.digits[kept] = self.digits[kept] & self.digits[gone];
        self.is_joined[kept] = true;
    }

    fn members(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.cells[self.leaders[cell]].iter()
    }

    /// Where in the house the cell's digit can be.
    fn places(&self, cell: usize, house: usize) -> impl Iterator<Item = usize> {
        let own = self.leaders[cell];
        let fits = move |&other: &usize| {
            let theirs = self.leaders[other];
            self.digits[own].meets(self.digits[theirs])
                && !self.seen[own].contains(other)
                && !(self.is_joined[theirs] && self.seen[theirs].meets(self.cells[own]))
        };
        self.view.rules.houses[house].cells.iter().copied().filter(fits)
    }

    fn only_place(&self, cell: usize, house: usize) -> Option<usize> {
        let mut places = self.places(cell, house);
        places.next().filter(|_| places.next().is_none())
    }

    fn evidence_of_places(&self, cell: usize, house: usize, values: &[Digits]) -> Places {
        let (cells, own) = (Vec::from_iter(self.places(cell, house)), self.leaders[cell]);
        let is_out =
            |&other: &usize| self.seen[own].contains(other) || !values[other].meets(self.digits[own]);
        let others =
            self.view.rules.houses[house].cells.iter().filter(|&it| !cells.contains(it) && !is_out(it));
        let barred = |&other: &usize| {
            let mates = || self.members(other).filter(|&mate| mate != other);
            Some([other, mates().find(is_out).or_else(|| mates().next())?])
        };
        Places { house, barred: others.filter_map(barred).collect(), cells }
    }

    /// The values that the cell's color can have, by its own candidates and by its places in the house.
    fn left(&self, cell: usize, house: Option<usize>) -> Digits {
        let digits = |cell: usize| self.digits[self.leaders[cell]];
        let Some(house) = house else { return digits(cell) };
        digits(cell) & self.places(cell, house).fold(Digits::NONE, |all, it| all | digits(it))
    }

    fn facts(&self, cell: usize, house: Option<usize>) -> Vec<Fact> {
        self.view.without(self.cells[self.leaders[cell]], self.view.all - self.left(cell, house)).collect()
    }
}

fn makes_equal(relation: &Relation, [a, b]: [usize; 2], values: &[Digits]) -> bool {
    let mut tried = values.to_vec();
    values[a].iter().all(|value| {
        let different = [(a, Digits::only(value)), (b, values[b] - Digits::only(value))];
        relation.fails_with(&mut tried, &different, Strictness::Plain)
    })
}

fn links_of_rules<'a>(view: &'a RuleView) -> Vec<Link<'a>> {
    let link = |relation: &'a Relation| {
        let cells = <[usize; 2]>::try_from(view.blanks_of(relation).collect::<Vec<_>>()).ok()?;
        let is_equal =
            !view.rule_relations.peers.see(cells[0], cells[1]) && makes_equal(relation, cells, &view.values);
        is_equal
            .then(|| (Join { cells, reason: JoinReason::Rule(relation.origins[0].clone()) }, Some(relation)))
    };
    view.relations(2).chain(&view.rule_relations.leftovers).filter_map(link).collect()
}

pub(super) fn find(view: &RuleView, found: &mut Collector) -> Searched {
    let (mut links, mut colors) = (links_of_rules(view), Colors::new(view, &view.values));
    links.iter().for_each(|(join, _)| colors.join(join.cells));
    loop {
        let (mut has_steps, mut further) = (false, Vec::new());
        for cell in view.blanks().filter(|&cell| colors.leaders[cell] == cell) {
            found.tick()?;
            let members: Vec<_> = colors.members(cell).collect();
            let is_in = |house: &usize| members.iter().any(|&it| view.rules.houses_of(it).contains(house));
            let houses: Vec<_> = (0..view.rules.houses.len()).filter(|house| !is_in(house)).collect();
            let has_news = |&house: &Option<usize>| {
                let left = colors.left(cell, house);
                members.iter().any(|&it| view.is_blank(it) && view.values[it] != left)
            };
            if let Some(house) = [None].into_iter().chain(houses.iter().copied().map(Some)).find(has_news) {
                has_steps |= offer(view, &links, cell, house, found);
            }
            for house in houses {
                if let Some(only) = colors.only_place(cell, house) {
                    further.push(([cell, only], house));
                }
            }
        }
        let count = links.len();
        for (cells @ [a, b], house) in further {
            if colors.leaders[a] != colors.leaders[b] && colors.only_place(a, house) == Some(b) {
                colors.join(cells);
                let places = Places { house, cells: vec![b], barred: Vec::new() };
                links.push((Join { cells, reason: JoinReason::OnlyPlace(places) }, None));
            }
        }
        if has_steps || links.len() == count {
            return Ok(());
        }
    }
}

/// With only the links that it needs. Tells whether they are few enough.
fn offer(view: &RuleView, links: &[Link], cell: usize, house: Option<usize>, found: &mut Collector) -> bool {
    let left =
        |links: &[Link], values: &[Digits]| Some(Colors::after(view, values, links)?.left(cell, house));
    let (mut links, Some(target)) = (links.to_vec(), left(links, &view.values)) else { return false };
    let has_news = |links: &[Link]| {
        Colors::after(view, &view.values, links)
            .is_some_and(|colors| colors.left(cell, house) == target && !colors.facts(cell, house).is_empty())
    };
    for at in (0..links.len()).rev() {
        let link = links.remove(at);
        if !has_news(&links) {
            links.insert(at, link);
        }
    }
    // What a color keeps from other cells is told better by a case split, for all of them at once.
    let is_easy =
        |colors: &Colors| links.len() <= MOST_JOINS && (links.is_empty() || colors.members(cell).count() > 1);
    let Some(colors) = Colors::after(view, &view.values, &links).filter(is_easy) else {
        return false;
    };
    let rating = Technique::EqualCells.rating() + 2 * links.len().saturating_sub(FEWEST_JOINS) as u8;
    found.offer(Technique::EqualCells, Cost { rating, size: links.len() }, colors.facts(cell, house), || {
        let every = Vec::from_iter(0..view.values.len());
        let values = widened(view, &every, |values| left(&links, values) == Some(target));
        let relations = || links.iter().filter_map(|link| link.1);
        let is_counted = |cell: &usize| relations().any(|relation| relation.counted.contains(cell));
        let held =
            every.into_iter().map(|at| (at, if is_counted(&at) { view.values[at] } else { values[at] }));
        let premises = Premises {
            origins: relations().map(|relation| relation.origins[0].clone()).collect(),
            held: held.filter(|&(_, own)| own != view.all).collect(),
        };
        let places = house.map(|house| colors.evidence_of_places(cell, house, &view.values));
        let members: Vec<_> = colors.members(cell).collect();
        let cells = links.iter().flat_map(|link| link.0.cells).chain(members.clone()).collect();
        let mut joins: Vec<_> = links.iter().map(|link| link.0.clone()).collect();
        let mut so_far = Colors::new(view, &view.values);
        for Join { cells, reason } in &mut joins {
            if let JoinReason::OnlyPlace(places) = reason {
                *places = so_far.evidence_of_places(cells[0], places.house, &view.values);
            }
            so_far.join(*cells);
        }
        let form = ArgumentForm::EqualCells { joins, cells: members, places };
        Evidence::Argument(Argument { premises, cells, form }.into())
    });
    true
}
