//! Classes of digits: rules tie cells into two sides, such as the low and the high cells of a whisper, and a house has
//! room for only so many digits of a class.

use super::digit_classes::carried_classes;
use super::evidence::widened;
use super::relation::Relation;
use super::view::RuleView;
use crate::prelude::*;
use crate::step::argument::{Argument, ArgumentForm, ClassCount, DigitClass};
use crate::step::rule_evidence::Premises;

/// Cells of which one side is of the class and the other is not, as a tree.
struct Coloring {
    members: Vec<Member>,
}

struct Member {
    cell: usize,
    side: usize,
    /// The indices of the member that it is tied to, and of the tie.
    parent: Option<(usize, usize)>,
}

/// Two cells that a rule keeps on one side, or on opposite sides.
struct Tie<'a> {
    relation: &'a Relation,
    is_opposite: bool,
}

pub(super) fn find(view: &RuleView, found: &mut Collector) -> Searched {
    for class in carried_classes(view.rules.shape.digits()) {
        found.tick()?;
        let ties = ties(view, class.values);
        let colorings = colorings(&ties);
        if colorings.is_empty() {
            continue;
        }
        let opposite = class.opposite(view.all);
        for (house, sides) in sides_by_house(view, &colorings).iter().enumerate() {
            for class in [class, opposite].into_iter().filter(|_| !sides.is_empty()) {
                HouseCount { view, class, house, ties: &ties }.offer(sides, found);
            }
        }
    }
    Ok(())
}

/// Whether the two cells are on opposite sides, if every way to fill them agrees on that.
fn are_opposite(view: &RuleView, relation: &Relation, class: Digits, values: &[Digits]) -> Option<bool> {
    let table = view.table_of(relation)?;
    let mut each = table.ways_in(values).map(|way| class.contains(way[0]) != class.contains(way[1]));
    each.next().filter(|&first| each.all(|other| other == first))
}

fn ties<'a>(view: &'a RuleView, class: Digits) -> Vec<Tie<'a>> {
    let is_open = |&cell: &usize| view.values[cell].meets(class) && view.values[cell].meets(view.all - class);
    let pairs =
        view.rule_relations.parts.iter().filter(|it| it.cells.len() == 2 && it.cells.iter().all(is_open));
    let tie =
        |relation| Some(Tie { relation, is_opposite: are_opposite(view, relation, class, &view.values)? });
    pairs.filter_map(tie).collect()
}

fn colorings(ties: &[Tie]) -> Vec<Coloring> {
    let (mut all, mut is_used) = (Vec::new(), vec![false; ties.len()]);
    while let Some(first) = is_used.iter().position(|&is_used| !is_used) {
        let mut members = vec![Member { cell: ties[first].relation.cells[0], side: 0, parent: None }];
        let mut at = 0;
        while let Some(&Member { cell, side, .. }) = members.get(at) {
            for (index, tie) in ties.iter().enumerate().filter(|(_, tie)| tie.relation.cells.contains(&cell))
            {
                is_used[index] = true;
                let other = tie.relation.cells[usize::from(tie.relation.cells[0] == cell)];
                if members.iter().all(|member| member.cell != other) {
                    let side = side ^ usize::from(tie.is_opposite);
                    members.push(Member { cell: other, side, parent: Some((at, index)) });
                }
            }
            at += 1;
        }
        all.push(Coloring { members });
    }
    all
}

impl Coloring {
    /// The indices of the ties that connect the cells.
    fn ties_between(&self, cells: &[usize]) -> Vec<usize> {
        let mut below: Vec<usize> = self.members.iter().map(|it| cells.contains(&it.cell).into()).collect();
        let (count, mut ties) = (below.iter().sum::<usize>(), Vec::new());
        for (at, member) in self.members.iter().enumerate().rev() {
            if let Some((parent, tie)) = member.parent {
                below[parent] += below[at];
                ties.extend((1..count).contains(&below[at]).then_some(tie));
            }
        }
        ties
    }
}

struct HouseCount<'a> {
    view: &'a RuleView<'a>,
    class: DigitClass,
    house: usize,
    ties: &'a [Tie<'a>],
}

/// A coloring, and its two sides within the house.
type Sides<'a> = (&'a Coloring, [Vec<usize>; 2]);

/// For each house, the colorings that have several cells in it, with the larger side first.
fn sides_by_house<'a>(view: &RuleView, colorings: &'a [Coloring]) -> Vec<Vec<Sides<'a>>> {
    let (mut all, mut inside) = (vec![Vec::new(); view.rules.houses.len()], Vec::new());
    for coloring in colorings {
        inside.clear();
        for member in &coloring.members {
            inside.extend(view.rules.houses_of(member.cell).iter().map(|&house| (house, member)));
        }
        inside.sort_by_key(|&(house, _)| house);
        for own in inside.chunk_by(|a, b| a.0 == b.0).filter(|own| own.len() > 1) {
            let side = |side| Vec::from_iter(own.iter().filter(|it| it.1.side == side).map(|it| it.1.cell));
            let mut sides = [0, 1].map(side);
            sides.sort_by_key(|side| std::cmp::Reverse(side.len()));
            all[own[0].0].push((coloring, sides));
        }
    }
    all
}

impl HouseCount<'_> {
    fn offer(&self, all: &[Sides], found: &mut Collector) {
        let (view, class, cells) = (self.view, self.class.values, &self.view.rules.houses[self.house].cells);
        let known: Vec<_> =
            cells.iter().copied().filter(|&cell| (view.values[cell] - class).is_empty()).collect();
        let sure = known.len() + all.iter().map(|(_, sides)| sides[1].len()).sum::<usize>();
        let Some(room) = class.len().checked_sub(sure) else { return };
        let counting = || all.iter().filter(|(_, sides)| !sides[1].is_empty());
        for own @ (coloring, sides) in all.iter().filter(|(_, sides)| sides[0].len() - sides[1].len() > room)
        {
            let others = counting().filter(|other| !std::ptr::eq(other.0, *coloring));
            let used: Vec<_> = [own].into_iter().chain(others).collect();
            let facts = view.without(sides[0].iter().copied().collect(), class);
            let rest = view.without(sides[1].iter().copied().collect(), view.all - class);
            self.offer_step(facts.chain(rest).collect(), &used, &known, true, found);
        }
        let used: Vec<_> = counting().collect();
        if room == 0 && !used.is_empty() {
            let is_counted =
                |cell: &usize| known.contains(cell) || used.iter().any(|it| it.1.concat().contains(cell));
            let facts = view.without(cells.iter().copied().filter(|cell| !is_counted(cell)).collect(), class);
            self.offer_step(facts.collect(), &used, &known, false, found);
        }
    }

    fn offer_step(
        &self,
        facts: Vec<Fact>,
        used: &[&Sides],
        known: &[usize],
        is_overfull: bool,
        found: &mut Collector,
    ) {
        let (view, class) = (self.view, self.class);
        let ties = used.iter().flat_map(|(coloring, sides)| coloring.ties_between(&sides.concat()));
        let ties: Vec<_> = ties.map(|index| &self.ties[index]).collect();
        let cost = Cost { rating: Technique::DigitClasses.rating(), size: ties.len() };
        found.offer(Technique::DigitClasses, cost, facts, || {
            let mut cells: Vec<_> =
                ties.iter().flat_map(|tie| &tie.relation.cells).chain(known).copied().collect();
            cells.sort_unstable();
            cells.dedup();
            let values = widened(view, &cells, |values| {
                let holds = |tie: &&Tie| {
                    are_opposite(view, tie.relation, class.values, values) == Some(tie.is_opposite)
                };
                known.iter().all(|&cell| (values[cell] - class.values).is_empty()) && ties.iter().all(holds)
            });
            let origins = ties.iter().map(|tie| tie.relation.origins[0].clone()).collect();
            let premises =
                Premises { origins, held: cells.iter().map(|&cell| (cell, values[cell])).collect() };
            let colorings = used.iter().map(|(_, sides)| sides.clone()).collect();
            let count =
                ClassCount { class, house: self.house, colorings, known: known.to_vec(), is_overfull };
            Evidence::Argument(Argument { premises, cells, form: ArgumentForm::Classes(count) }.into())
        });
    }
}
