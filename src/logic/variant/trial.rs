//! What follows from an assumption, by singles, simple patterns and each rule alone, as a log that can be taken back.

use std::collections::VecDeque;
use std::rc::Rc;

use super::implied::MOST_BLANKS;
use super::peers::WideCellSet;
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
    /// How much of the log has been told to peers and relations, to hidden singles, and to intersections.
    told: [usize; 3],
    waiting: VecDeque<usize>,
    is_waiting: Vec<bool>,
    scratch: Vec<Digits>,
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
        Self {
            view,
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
            if is_true { self.is_set[cell] = false } else { self.values[cell] |= Digits::only(value) }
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
        self.log.push((Fact::is_not(cell, value), why));
        if self.values[cell].is_empty() { Err(Contradiction) } else { Ok(()) }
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
            let peers = self.view.rules.peers(cell);
            return peers.iter().try_for_each(|&peer| self.remove(peer, value, TrialCause::Sees(candidate)));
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

    /// The values that each house has lost places for, since the stage last asked.
    fn news(&mut self, stage: usize) -> Vec<(usize, Digits)> {
        let mut lost = vec![Digits::NONE; self.view.rules.houses.len()];
        for (Fact { candidate, .. }, _) in
            self.log[self.told[stage]..].iter().filter(|(fact, _)| !fact.is_true)
        {
            let houses = self.view.rules.houses_of(candidate.cell);
            houses.iter().for_each(|&house| lost[house] |= Digits::only(candidate.value));
        }
        self.told[stage] = self.log.len();
        lost.into_iter().enumerate().filter(|(_, values)| !values.is_empty()).collect()
    }

    fn hidden_singles(&mut self) -> Followed {
        for (house, lost) in self.news(1) {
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

    /// Takes the value from the cells that see all its places among these.
    fn point(&mut self, cells: &[usize], value: u8, why: TrialCause) -> Followed {
        let places = cells.iter().copied().filter(|&cell| self.values[cell].contains(value));
        if places.clone().enumerate().any(|(at, cell)| self.is_set[cell] || at == MOST_PLACES_POINTING) {
            return Ok(());
        }
        let seeing: WideCellSet = self.view.rule_relations.peers.of_all(places);
        seeing.iter().try_for_each(|cell| self.remove(cell, value, why.clone()))
    }

    /// Those in which one cell has all the values, which are the ones that catch the eye.
    fn subsets(&mut self, house: usize) -> Followed {
        let all = &self.view.rules.houses[house].cells;
        for &own in all.iter() {
            let values = self.values[own];
            if !(2..=LARGEST_SUBSET).contains(&values.len()) {
                continue;
            }
            let is_member =
                |cell: &usize| self.values[*cell].has_several() && (self.values[*cell] - values).is_empty();
            if all.iter().copied().filter(is_member).count() < values.len() {
                continue;
            }
            let others = all.iter().copied().filter(|cell| *cell != own && is_member(cell));
            let mut cells: Vec<_> = others.take(values.len() - 1).chain([own]).collect();
            cells.sort_unstable();
            let why = self.because(Pattern::Subset { house, cells: cells[..].into() });
            for &cell in all.iter().filter(|cell| !cells.contains(cell)) {
                values.iter().try_for_each(|value| self.remove(cell, value, why.clone()))?;
            }
        }
        Ok(())
    }

    fn intersections(&mut self) -> Followed {
        let mut changed: Vec<_> = self.log[self.told[2]..]
            .iter()
            .flat_map(|(fact, _)| &self.watchers[fact.candidate.cell])
            .copied()
            .collect();
        changed.sort_unstable();
        changed.dedup();
        for (house, lost) in self.news(2) {
            for value in lost.iter() {
                self.point(
                    &self.view.rules.houses[house].cells,
                    value,
                    self.because(Pattern::Pointed { house }),
                )?;
            }
            self.subsets(house)?;
        }
        for index in changed {
            let relation = self.relations[index];
            let sets = relation.propagators[0].fitting_sets(&self.values).into_iter().flatten();
            for value in sets.reduce(|a, b| a & b).unwrap_or_default().iter() {
                self.point(&relation.cells, value, self.because(Pattern::Needed { relation: index }))?;
            }
        }
        Ok(())
    }
}
