//! The candidates of a position as choices of which exactly one is true, and what follows in them from one assumption.

use crate::logic::prelude::*;

/// Twice a candidate's index, plus one if it is true.
pub(super) type Literal = usize;

pub(super) struct Net {
    pub candidates: Vec<Candidate>,
    /// The choices of each candidate in turn: its cell's, its box's, and then those of its other houses.
    memberships: Vec<usize>,
    /// Where each candidate's start in `memberships`, and where the last one's end.
    starts: Vec<usize>,
    pub choices: Vec<(Choice, Vec<usize>)>,
    sizes: Vec<u8>,
}

#[derive(Clone, Copy)]
pub(super) enum Why {
    Assumed,
    Sees(u32),
    LastOf(u32),
    Pattern(u32),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Propagation {
    /// Whether a candidate that is ruled out stays so, which can leave a single among three or more.
    pub is_dynamic: bool,
    pub is_one_value: bool,
}

/// A step that was found under the assumption, and the literals that it needed.
#[derive(Clone)]
pub(super) struct Inner {
    pub step: Step,
    pub needs: Vec<Literal>,
}

#[derive(Clone)]
pub(super) struct Trace {
    /// A bit for each literal.
    pub reached: Vec<u64>,
    /// For a literal that is reached: the length of a chain to it, which no proof of it is shorter than, and why.
    pub found: Vec<(u16, Why)>,
    pub order: Vec<Literal>,
    pub inner: Vec<Inner>,
    /// A literal that is reached together with its opposite.
    pub contradiction: Option<Literal>,
    /// How many in `order` have been followed up, of the true and of the false.
    followed: [usize; 2],
    left: Vec<u8>,
    is_gone: Vec<bool>,
}

impl Net {
    pub fn new<const W: usize>(position: &Position<W>) -> Self {
        let size = position.size;
        let mut net = Self {
            candidates: Vec::new(),
            memberships: Vec::new(),
            starts: vec![0],
            choices: Vec::new(),
            sizes: Vec::new(),
        };
        let mut in_houses = vec![None; position.rules().houses.len() * size];
        for cell in position.open.iter() {
            let own = net.choices.len();
            net.choices.push((Choice::Cell(cell), Vec::new()));
            for value in position.candidates[cell].iter() {
                let start = net.memberships.len();
                net.memberships.push(own);
                for &house in position.rules().houses_of(cell) {
                    let choice = *in_houses[house * size + usize::from(value) - 1].get_or_insert_with(|| {
                        net.choices.push((Choice::House { house, value }, Vec::new()));
                        net.choices.len() - 1
                    });
                    net.memberships.insert(
                        if position.is_box(house) { start + 1 } else { net.memberships.len() },
                        choice,
                    );
                }
                net.memberships[start..]
                    .iter()
                    .for_each(|&choice| net.choices[choice].1.push(net.candidates.len()));
                net.starts.push(net.memberships.len());
                net.candidates.push(Candidate { cell, value });
            }
        }
        net.sizes = net.choices.iter().map(|(_, members)| members.len() as u8).collect();
        net
    }

    pub fn fact(&self, literal: Literal) -> Fact {
        Fact { candidate: self.candidates[literal / 2], is_true: literal % 2 == 1 }
    }

    pub fn literal(&self, fact: Fact) -> Option<Literal> {
        Some(2 * self.candidates.binary_search(&fact.candidate).ok()? + usize::from(fact.is_true))
    }

    fn choices_of(&self, candidate: usize) -> &[usize] {
        &self.memberships[self.starts[candidate]..self.starts[candidate + 1]]
    }

    pub fn values_in_cell_of(&self, candidate: usize) -> usize {
        self.sizes[self.choices_of(candidate)[0]].into()
    }

    pub fn assume(&self, literal: Literal) -> Trace {
        let count = 2 * self.candidates.len();
        let mut trace = Trace {
            reached: vec![0; count.div_ceil(64)],
            found: vec![(0, Why::Assumed); count],
            order: Vec::with_capacity(count.min(256)),
            inner: Vec::new(),
            contradiction: None,
            followed: [0; 2],
            left: self.sizes.clone(),
            is_gone: vec![false; self.candidates.len()],
        };
        trace.add(literal, 1, Why::Assumed);
        trace
    }

    /// Goes on until nothing more follows, or a contradiction does. True literals go first.
    pub fn follow(&self, trace: &mut Trace, propagation: Propagation) {
        while trace.contradiction.is_none() {
            let Some(literal) = trace.next(1).or_else(|| trace.next(0)) else { return };
            let (own, depth) = (literal / 2, trace.found[literal].0 + 1);
            for &choice in &self.choices_of(own)[usize::from(propagation.is_one_value)..] {
                let mut others = self.choices[choice].1.iter().filter(|&&other| other != own);
                if literal % 2 == 1 {
                    others.for_each(|&other| trace.add(2 * other, depth, Why::Sees(own as u32)));
                    continue;
                }
                if trace.left[choice] == 2
                    && let Some(&last) = others.find(|&&other| !trace.is_gone[other])
                {
                    trace.add(2 * last + 1, depth, Why::LastOf(choice as u32));
                }
                trace.left[choice] -= u8::from(propagation.is_dynamic);
            }
            trace.is_gone[own] |= propagation.is_dynamic && literal % 2 == 0;
        }
    }

    /// Adds the literals that a literal rests on, itself included, to `proof`, with `marks` to find each once.
    pub fn gather(&self, trace: &Trace, literal: Literal, marks: &mut [bool], proof: &mut Vec<Literal>) {
        if std::mem::replace(&mut marks[literal], true) {
            return;
        }
        match trace.found[literal].1 {
            Why::Assumed => {}
            Why::Sees(other) => self.gather(trace, 2 * other as usize + 1, marks, proof),
            Why::LastOf(choice) => {
                let others = self.choices[choice as usize].1.iter().filter(|&&other| other != literal / 2);
                others.for_each(|&other| self.gather(trace, 2 * other, marks, proof));
            }
            Why::Pattern(inner) => trace.inner[inner as usize]
                .needs
                .iter()
                .for_each(|&need| self.gather(trace, need, marks, proof)),
        }
        proof.push(literal);
    }
}

impl Trace {
    pub fn has(&self, literal: Literal) -> bool {
        self.reached[literal / 64] >> (literal % 64) & 1 == 1
    }

    pub fn add(&mut self, literal: Literal, depth: u16, why: Why) {
        if !self.has(literal) && self.contradiction.is_none() {
            self.reached[literal / 64] |= 1 << (literal % 64);
            self.found[literal] = (depth, why);
            self.order.push(literal);
            self.contradiction = self.has(literal ^ 1).then_some(literal);
        }
    }

    fn next(&mut self, truth: usize) -> Option<Literal> {
        while let Some(&literal) = self.order.get(self.followed[truth]) {
            self.followed[truth] += 1;
            if literal % 2 == truth {
                return Some(literal);
            }
        }
        None
    }
}
