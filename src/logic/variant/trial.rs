//! What follows from an assumption, by singles, simple patterns and each rule alone, as a log that can be taken back.

use std::collections::VecDeque;
use std::hint::select_unpredictable;
use std::rc::Rc;

use super::implied::MOST_BLANKS;
use super::peers::{WideCellSet, cells_in};
use super::relation::Relation;
use super::view::RuleView;
use crate::prelude::*;
use crate::step::rule_evidence::Origin;

/// More are seldom all seen by one cell.
const MOST_PLACES_POINTING: usize = 4;
const LARGEST_SUBSET: usize = 4;

#[derive(Clone)]
pub(super) enum TrialCause {
    Assumed,
    Sees(Candidate),
    LastOf(Choice),
    /// `since` is how long the log was when it was looked at.
    Pattern {
        since: usize,
        pattern: Pattern,
    },
    /// The log of a further trial, which began with its opposite.
    Refuted(Rc<[LogEntry]>),
}

/// Relations are indices into [`Trial::relations`].
#[derive(Clone)]
pub(super) enum Pattern {
    Narrowed {
        relation: usize,
    },
    /// The relation needs the value.
    Needed {
        relation: usize,
    },
    /// It sees each place of its value in the house.
    Pointed {
        house: usize,
    },
    /// These cells of the house have only as many values.
    Subset {
        house: usize,
        cells: Rc<[usize]>,
    },
}

pub(super) type LogEntry = (Fact, TrialCause);

/// The log now ends with a fact whose opposite it has too.
pub(super) struct Contradiction;

type Followed = Result<(), Contradiction>;

pub(super) struct Trial<'a> {
    pub view: &'a RuleView<'a>,
    pub relations: Vec<&'a Relation>,
    pub values: Vec<Digits>,
    pub log: Vec<LogEntry>,
    /// How many further trials have ever been logged.
    pub denials: usize,
    /// For each cell, its relations.
    watchers: Vec<Vec<usize>>,
    is_set: Vec<bool>,
    /// For each value, the cells that have it.
    holders: Vec<WideCellSet>,
    /// How much of the log has been told to peers and relations, to hidden singles, and to intersections.
    told: [usize; 3],
    waiting: VecDeque<usize>,
    is_waiting: Vec<bool>,
    scratch: Vec<Digits>,
    /// For each house, as [`Self::gather_news`] left it.
    lost: Vec<Digits>,
}

impl<'a> Trial<'a> {
    pub fn new(view: &'a RuleView<'a>) -> Self {
        let implied = (1..MOST_BLANKS).flat_map(|count| view.implied_sums(count));
        let relations: Vec<_> =
            view.rule_relations.parts.iter().chain(&view.rule_relations.leftovers).chain(implied).collect();
        let mut watchers = vec![Vec::new(); view.values.len()];
        for (index, relation) in relations.iter().enumerate() {
            relation.cells.iter().for_each(|&cell| watchers[cell].push(index));
        }
        let holders = |value| (0..view.values.len()).filter(|&it| view.values[it].contains(value)).collect();
        Self {
            view,
            holders: (0..=view.all.len() as u8).map(holders).collect(),
            lost: vec![Digits::NONE; view.rules.houses.len()],
            values: view.values.clone(),
            log: Vec::new(),
            denials: 0,
            watchers,
            is_set: view.filled.iter().map(|&value| value != 0).collect(),
            told: [0; 3],
            waiting: VecDeque::new(),
            is_waiting: vec![false; relations.len()],
            scratch: view.values.clone(),
            relations,
        }
    }

    /// Forgets all but so much of the log, and gives the rest.
    pub fn take_back(&mut self, length: usize) -> std::vec::Drain<'_, LogEntry> {
        for &(Fact { candidate: Candidate { cell, value }, is_true }, _) in &self.log[length..] {
            if is_true {
                self.is_set[cell] = false;
            } else {
                self.values[cell] |= Digits::only(value);
                self.holders[usize::from(value)].insert(cell);
            }
        }
        self.waiting.drain(..).for_each(|relation| self.is_waiting[relation] = false);
        self.told = [length; 3];
        self.log.drain(length..)
    }

    /// Follows it until nothing more does, or the log is longer than `most`.
    pub fn assume(&mut self, Candidate { cell, value }: Candidate, most: usize) -> Followed {
        self.set(cell, value, TrialCause::Assumed)?;
        self.follow(most)
    }

    /// The same for some cells that keep only some values.
    pub fn restrict(&mut self, cells: &[usize], values: Digits, most: usize) -> Followed {
        if let (&[cell], Some(value)) = (cells, values.only_value()) {
            return self.assume(Candidate { cell, value }, most);
        }
        for &cell in cells {
            (self.values[cell] - values)
                .iter()
                .try_for_each(|value| self.remove(cell, value, TrialCause::Assumed))?;
        }
        self.follow(most)
    }

    pub fn eliminate(&mut self, candidates: &[Candidate], most: usize) -> Followed {
        candidates.iter().try_for_each(|it| self.remove(it.cell, it.value, TrialCause::Assumed))?;
        self.follow(most)
    }

    pub fn cells_of<'p>(&'p self, pattern: &'p Pattern) -> &'p [usize] {
        match pattern {
            Pattern::Narrowed { relation } | Pattern::Needed { relation } => &self.relations[*relation].cells,
            Pattern::Pointed { house } => &self.view.rules.houses[*house].cells,
            Pattern::Subset { cells, .. } => cells,
        }
    }

    /// The one rule whose cells it narrows.
    pub fn rule_of(&self, pattern: &Pattern) -> Option<usize> {
        let Pattern::Narrowed { relation } = pattern else { return None };
        if let Origin::Rule { rule, .. } = self.relations[*relation].origins[0] { Some(rule) } else { None }
    }

    fn because(&self, pattern: Pattern) -> TrialCause {
        TrialCause::Pattern { since: self.log.len(), pattern }
    }

    pub fn deny(&mut self, Candidate { cell, value }: Candidate, why: TrialCause) -> Followed {
        self.denials += 1;
        self.remove(cell, value, why)?;
        self.follow(usize::MAX)
    }

    fn set(&mut self, cell: usize, value: u8, why: TrialCause) -> Followed {
        if self.is_set[cell] {
            return Ok(());
        }
        self.is_set[cell] = true;
        self.log.push((Fact::is(cell, value), why));
        let others = self.values[cell] - Digits::only(value);
        others
            .iter()
            .try_for_each(|other| self.remove(cell, other, TrialCause::Sees(Candidate { cell, value })))
    }

    fn remove(&mut self, cell: usize, value: u8, why: TrialCause) -> Followed {
        if !self.values[cell].contains(value) {
            return Ok(());
        } else if self.values[cell] == Digits::only(value) {
            self.set(cell, value, TrialCause::LastOf(Choice::Cell(cell)))?;
        }
        self.values[cell] = self.values[cell] - Digits::only(value);
        self.holders[usize::from(value)].remove(cell);
        self.log.push((Fact::is_not(cell, value), why));
        if self.values[cell].is_empty() { Err(Contradiction) } else { Ok(()) }
    }

    /// Takes the value from the cells that see all of these.
    fn remove_from_peers(&mut self, cells: &[usize], value: u8, why: &TrialCause) -> Followed {
        let peers = &self.view.rule_relations.peers;
        for index in 0..self.values.len().div_ceil(64) {
            let holders = self.holders[usize::from(value)].word(index);
            let seeing = cells.iter().fold(holders, |all, &cell| all & peers.word(cell, index));
            cells_in(seeing, index).try_for_each(|cell| self.remove(cell, value, why.clone()))?;
        }
        Ok(())
    }

    /// Simplest things first.
    fn follow(&mut self, most: usize) -> Followed {
        while self.log.len() <= most {
            let length = self.log.len();
            if self.told[0] < length {
                self.tell_peers()?;
            } else if self.told[1] < length {
                self.hidden_singles()?;
            } else if !self.waiting.is_empty() {
                for _ in 0..self.waiting.len() {
                    self.narrow_next()?;
                }
            } else if self.told[2] < length {
                self.intersections()?;
            } else {
                break;
            }
        }
        Ok(())
    }

    fn tell_peers(&mut self) -> Followed {
        let Fact { candidate: candidate @ Candidate { cell, value }, is_true } = self.log[self.told[0]].0;
        self.told[0] += 1;
        if is_true {
            return self.remove_from_peers(&[cell], value, &TrialCause::Sees(candidate));
        }
        for &relation in &self.watchers[cell] {
            if !std::mem::replace(&mut self.is_waiting[relation], true) {
                self.waiting.push_back(relation);
            }
        }
        self.values[cell]
            .only_value()
            .map_or(Ok(()), |last| self.set(cell, last, TrialCause::LastOf(Choice::Cell(cell))))
    }

    /// Notes the values that each house has lost places for, since the stage last asked.
    fn gather_news(&mut self, stage: usize) {
        self.lost.fill(Digits::NONE);
        for (Fact { candidate, .. }, _) in
            self.log[self.told[stage]..].iter().filter(|(fact, _)| !fact.is_true)
        {
            let houses = self.view.rules.houses_of(candidate.cell);
            houses.iter().for_each(|&house| self.lost[house] |= Digits::only(candidate.value));
        }
        self.told[stage] = self.log.len();
    }

    fn hidden_singles(&mut self) -> Followed {
        self.gather_news(1);
        for house in 0..self.lost.len() {
            let lost = self.lost[house];
            if lost.is_empty() {
                continue;
            }
            let (cells, mut once, mut twice) =
                (&self.view.rules.houses[house].cells, Digits::NONE, Digits::NONE);
            cells.iter().for_each(|&cell| {
                (once, twice) = (once | self.values[cell], twice | (once & self.values[cell]))
            });
            for value in (lost - twice).iter() {
                let why = TrialCause::LastOf(Choice::House { house, value });
                if let Some(&cell) = cells.iter().find(|&&cell| self.values[cell].contains(value)) {
                    self.set(cell, value, why)?;
                    continue;
                }
                let is_a_place = |it: &Candidate| it.value == value && cells.contains(&it.cell);
                let last = self.log.iter().map(|(fact, _)| fact.candidate).rfind(is_a_place);
                self.log.extend(last.map(|candidate| (Fact { candidate, is_true: true }, why)));
                return Err(Contradiction);
            }
        }
        Ok(())
    }

    fn narrow_next(&mut self) -> Followed {
        let Some(index) = self.waiting.pop_front() else { return Ok(()) };
        self.is_waiting[index] = false;
        let (relation, view) = (self.relations[index], self.view);
        relation.cells.iter().for_each(|&cell| self.scratch[cell] = self.values[cell]);
        let why = self.because(Pattern::Narrowed { relation: index });
        if !relation.narrow(&mut self.scratch) {
            let tightest = view.blanks_of(relation).min_by_key(|&cell| self.values[cell].len());
            let Some(cell) = tightest else { return Ok(()) };
            return self.values[cell].iter().try_for_each(|value| self.remove(cell, value, why.clone()));
        }
        for &cell in &relation.cells {
            let gone = self.values[cell] - self.scratch[cell];
            gone.iter().try_for_each(|value| self.remove(cell, value, why.clone()))?;
        }
        Ok(())
    }

    /// Takes the value from the cells that see all its places in the pattern, which has these cells.
    fn point(&mut self, value: u8, cells: &[usize], pattern: Pattern) -> Followed {
        let (mut places, mut count) = ([0; MOST_PLACES_POINTING + 1], 0);
        for &cell in cells {
            places[count.min(MOST_PLACES_POINTING)] = cell;
            count += usize::from(self.values[cell].contains(value));
        }
        if !(1..=MOST_PLACES_POINTING).contains(&count)
            || places[..count].iter().any(|&cell| self.is_set[cell])
        {
            return Ok(());
        }
        self.remove_from_peers(&places[..count], value, &self.because(pattern))
    }

    /// The values that have few enough places among the cells to point, and are set in none of them.
    fn scarce_values(&self, cells: &[usize]) -> Digits {
        // Each has the values with more places than its index.
        let (mut beyond, mut set) = ([Digits::NONE; MOST_PLACES_POINTING + 1], Digits::NONE);
        for &cell in cells {
            let own = self.values[cell];
            (1..beyond.len()).rev().for_each(|count| beyond[count] |= beyond[count - 1] & own);
            beyond[0] |= own;
            set |= select_unpredictable(self.is_set[cell], own, Digits::NONE);
        }
        beyond[0] - beyond[MOST_PLACES_POINTING] - set
    }

    /// Those in which one cell has all the values, which are the ones that catch the eye.
    fn subsets(&mut self, house: usize) -> Followed {
        let all = &self.view.rules.houses[house].cells;
        let mut first = 0;
        while let Some((at, members)) = self.next_subset(all, first) {
            let (own, values) = (all[at], self.values[all[at]]);
            let others = cells_in(members, 0).map(|place| all[place]).filter(|&cell| cell != own);
            let mut cells: Vec<_> = others.take(values.len() - 1).chain([own]).collect();
            cells.sort_unstable();
            let why = self.because(Pattern::Subset { house, cells: cells[..].into() });
            for &cell in all.iter().filter(|cell| !cells.contains(cell)) {
                (self.values[cell] & values)
                    .iter()
                    .try_for_each(|value| self.remove(cell, value, why.clone()))?;
            }
            first = at + 1;
        }
        Ok(())
    }

    /// The first of the house's cells from that place on whose values make a subset that takes something from the rest.
    /// With it come the places of all the cells that have no other values, as bits.
    fn next_subset(&self, house: &[usize], first: usize) -> Option<(usize, u64)> {
        let (mut values, mut small) = ([Digits::NONE; MAX_SIZE], 0);
        for (at, (own, &cell)) in values.iter_mut().zip(house).enumerate() {
            *own = self.values[cell];
            let beyond = (0..LARGEST_SUBSET).fold(own.bits(), |bits, _| bits & bits.wrapping_sub(1));
            small |= u64::from(own.has_several() & (beyond == 0)) << at;
        }
        cells_in(small >> first << first, 0).find_map(|at| {
            let (own, mut members, mut count) = (values[at], 0, 0);
            for place in cells_in(small, 0) {
                let is_member = (values[place] - own).is_empty();
                (members, count) = (members | u64::from(is_member) << place, count + usize::from(is_member));
            }
            let sharing = || values[..house.len()].iter().filter(|other| other.meets(own)).count();
            (count >= own.len() && sharing() > own.len()).then_some((at, members))
        })
    }

    fn intersections(&mut self) -> Followed {
        let mut is_changed = vec![false; self.relations.len()];
        let changed: WideCellSet =
            self.log[self.told[2]..].iter().map(|(fact, _)| fact.candidate.cell).collect();
        changed
            .iter()
            .flat_map(|cell| &self.watchers[cell])
            .for_each(|&relation| is_changed[relation] = true);
        self.gather_news(2);
        for house in 0..self.lost.len() {
            let lost = self.lost[house];
            if !lost.is_empty() {
                let cells = &self.view.rules.houses[house].cells;
                let scarce = lost & self.scarce_values(cells);
                scarce.iter().try_for_each(|value| self.point(value, cells, Pattern::Pointed { house }))?;
                self.subsets(house)?;
            }
        }
        for relation in (0..is_changed.len()).filter(|&relation| is_changed[relation]) {
            let own = self.relations[relation];
            let needed = own.needed(&mut self.values).unwrap_or_default();
            needed
                .iter()
                .try_for_each(|value| self.point(value, &own.cells, Pattern::Needed { relation }))?;
        }
        Ok(())
    }
}
