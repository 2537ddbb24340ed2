//! The candidates of a position as choices of which exactly one is true, and what follows in them from one assumption.

use super::trace::{ForcingCause, Literal, OpenCandidates, Trace};
use crate::flat_lists::Lists;
use crate::prelude::*;
use crate::search::Strength;

pub(super) struct Net {
    pub candidates: Vec<Candidate>,
    pub choices: Vec<Choice>,
    /// The candidates of each choice.
    pub members: Lists<u16>,
    /// For each candidate, those that it rules out: in its cell, in its box, and then in its other houses.
    rivals: Lists<u16>,
    /// For each candidate, the choices that may be down to one without it, in the same order.
    memberships: Lists<u16>,
    whole: Vec<OpenCandidates>,
    /// Whether a candidate that is ruled out stays so, which can leave a single among three or more.
    is_dynamic: bool,
}

impl Net {
    pub fn new<const W: usize>(position: &Position<W>, strength: Strength, values: Digits) -> Self {
        let size = position.size;
        let slot = |cell: usize, value: u8| cell * size + usize::from(value) - 1;
        let (mut candidates, mut indices) = (Vec::new(), vec![0; size * position.candidates.len()]);
        for cell in position.open.iter() {
            for value in (position.candidates[cell] & values).iter() {
                indices[slot(cell, value)] = candidates.len() as u16;
                candidates.push(Candidate { cell, value });
            }
        }
        let count = candidates.len();
        let mut net = Self {
            candidates,
            choices: Vec::with_capacity(2 * count),
            members: Lists::with_room(2 * count, 4 * count),
            rivals: Lists::with_room(count, 12 * count),
            memberships: Lists::with_room(count, 4 * count),
            whole: Vec::with_capacity(2 * count),
            is_dynamic: strength != Strength::Static,
        };
        let mut in_houses = vec![None; position.rules().houses.len() * size];
        for cell in position.open.iter() {
            let own = position.candidates[cell] & values;
            let indices = &indices;
            let of_values = |values: Digits| values.iter().map(move |value| indices[slot(cell, value)]);
            let cell_choice =
                (strength != Strength::Nishio).then(|| net.add_choice(Choice::Cell(cell), of_values(own)));
            for value in own.iter() {
                let of_cells = |cells: CellSet<W>| cells.iter().map(move |cell| indices[slot(cell, value)]);
                let houses = position.rules().houses_of(cell).iter().copied();
                for house in houses.clone() {
                    in_houses[slot(house, value)].get_or_insert_with(|| {
                        net.add_choice(
                            Choice::House { house, value },
                            of_cells(position.places_in(house, value)),
                        )
                    });
                }
                if let Some(choice) = cell_choice {
                    net.join(choice, of_values(own - Digits::only(value)));
                }
                let mut unseen = position.places(value) - CellSet::only(cell);
                for is_box in [true, false] {
                    for house in houses.clone().filter(|&house| position.is_box(house) == is_box) {
                        let choice = in_houses[slot(house, value)].unwrap_or_default();
                        net.join(choice, of_cells(unseen & position.house(house)));
                        unseen = unseen - position.house(house);
                    }
                }
                net.rivals.end_list();
                net.memberships.end_list();
            }
        }
        net
    }

    fn add_choice(&mut self, choice: Choice, members: impl Iterator<Item = u16>) -> u16 {
        let index = self.choices.len();
        self.choices.push(choice);
        self.members.add(members);
        self.members.end_list();
        self.whole.push(OpenCandidates::of(&self.members[index]));
        index as u16
    }

    fn join(&mut self, choice: u16, rivals: impl Iterator<Item = u16>) {
        self.rivals.add(rivals);
        let may_leave_one = self.is_dynamic || self.members[usize::from(choice)].len() == 2;
        self.memberships.add(may_leave_one.then_some(choice).into_iter());
    }

    pub fn fact(&self, literal: Literal) -> Fact {
        Fact { candidate: self.candidates[literal / 2], is_true: literal % 2 == 1 }
    }

    pub fn literal(&self, fact: Fact) -> Option<Literal> {
        Some(2 * self.candidates.binary_search(&fact.candidate).ok()? + usize::from(fact.is_true))
    }

    pub fn assume(&self, literal: Literal) -> Trace {
        Trace::new(
            literal,
            self.candidates.len(),
            if self.is_dynamic { self.whole.clone() } else { Vec::new() },
        )
    }

    /// Goes on until nothing more follows, or a contradiction does. True literals go first.
    pub fn follow(&self, trace: &mut Trace) {
        while trace.contradiction.is_none() {
            if let Some(literal) = trace.next(true) {
                let (own, depth) = (literal / 2, trace.depth_of(literal) + 1);
                for &rival in &self.rivals[own] {
                    trace.add(2 * usize::from(rival), depth, ForcingCause::Sees(own as u16));
                }
                continue;
            }
            let Some(literal) = trace.next(false) else { return };
            let (own, depth) = (literal / 2, trace.depth_of(literal) + 1);
            for &choice in &self.memberships[own] {
                let left = match trace.remainders.get_mut(usize::from(choice)) {
                    Some(kept) => {
                        *kept = kept.without(own);
                        *kept
                    }
                    None => self.whole[usize::from(choice)].without(own),
                };
                if let Some(last) = left.single() {
                    trace.add(2 * last + 1, depth, ForcingCause::LastOf(choice));
                }
            }
        }
    }

    /// Adds the literals that a literal rests on, itself included, to `proof`, with `marks` to find each once.
    pub fn gather(&self, trace: &Trace, literal: Literal, marks: &mut [bool], proof: &mut Vec<Literal>) {
        if std::mem::replace(&mut marks[literal], true) {
            return;
        }
        match trace.why(literal) {
            ForcingCause::Assumed => {}
            ForcingCause::Sees(other) => self.gather(trace, 2 * usize::from(other) + 1, marks, proof),
            ForcingCause::LastOf(choice) => {
                let members = self.members[usize::from(choice)].iter().map(|&member| usize::from(member));
                members
                    .filter(|&other| other != literal / 2)
                    .for_each(|other| self.gather(trace, 2 * other, marks, proof));
            }
            ForcingCause::Pattern(inner) => trace.inner[usize::from(inner)]
                .needs
                .iter()
                .for_each(|&need| self.gather(trace, need, marks, proof)),
        }
        proof.push(literal);
    }
}
