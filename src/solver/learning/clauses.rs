//! The clauses that have been learnt. Each is looked at only when one of its first two literals becomes false.

use super::trail::{Conflict, Literal, Reason, Trail};

/// The words before the literals of a clause.
const LENGTH: usize = 0;
/// How many levels its literals had when it was learnt.
const GLUE: usize = 1;
/// The number of the latest conflict that it helped to explain.
const LAST_USE: usize = 2;
const HEADER: usize = 3;
/// In conflicts. Among clauses that were used more lately than this, the glue counts most.
const LEAST_AGE: u64 = 20_000;

#[derive(Clone, Copy)]
struct Watch {
    clause: u32,
    /// Another of its literals. While that is true, the clause need not be read.
    blocker: Literal,
}

#[derive(Default)]
pub(super) struct Clauses {
    words: Vec<Literal>,
    /// By literal. There are none until the first clause, which most searches never need.
    watches: Vec<Vec<Watch>>,
    pub count: usize,
}

impl Clauses {
    /// It has two or more literals.
    pub fn add(&mut self, literals: &[Literal], glue: u32, now: u32, variable_count: usize) -> Reason {
        let clause = self.words.len();
        self.words.extend([literals.len() as u32, glue, now].map(Literal));
        self.words.extend(literals);
        self.watches.resize_with(2 * variable_count, Vec::new);
        self.watch(clause);
        Reason::Clause(clause as u32)
    }

    fn watch(&mut self, clause: usize) {
        let [first, second] = [0, 1].map(|place| self.words[clause + HEADER + place]);
        self.watches[first.index()].push(Watch { clause: clause as u32, blocker: second });
        self.watches[second.index()].push(Watch { clause: clause as u32, blocker: first });
        self.count += 1;
    }

    pub fn literals(&self, clause: u32) -> &[Literal] {
        &self.words[clause as usize + HEADER..][..self.words[clause as usize + LENGTH].index()]
    }

    pub fn note_use(&mut self, clause: u32, now: u32) {
        self.words[clause as usize + LAST_USE].0 = now;
    }

    /// Draws the conclusions from a literal that has become true.
    #[inline]
    pub fn propagate(&mut self, literal: Literal, trail: &mut Trail) -> Result<(), Conflict> {
        let falsified = !literal;
        let Some(own) = self.watches.get_mut(falsified.index()).filter(|own| !own.is_empty()) else {
            return Ok(());
        };
        let mut watches = std::mem::take(own);
        let (mut read, mut kept, mut outcome) = (0, 0, Ok(()));
        while let Some(&watch) = watches.get(read) {
            read += 1;
            watches[kept] = watch;
            kept += 1;
            if trail.is_true(watch.blocker) {
                continue;
            }
            let (header, rest) = self.words[watch.clause as usize..].split_at_mut(HEADER);
            let (watched, others) = rest[..header[LENGTH].index()].split_at_mut(2);
            let other = Literal(watched[0].0 ^ watched[1].0 ^ falsified.0);
            if trail.is_true(other) {
                watches[kept - 1].blocker = other;
            } else if let Some(next) = others.iter_mut().find(|it| !trail.is_false(**it)) {
                if trail.is_true(*next) {
                    watches[kept - 1].blocker = *next;
                    continue;
                }
                self.watches[next.index()].push(Watch { blocker: other, ..watch });
                (watched[0], watched[1], *next) = (other, *next, falsified);
                kept -= 1;
            } else if let Err(conflict) = trail.imply(other, Reason::Clause(watch.clause)) {
                outcome = Err(conflict);
                break;
            }
        }
        watches.drain(kept..read);
        self.watches[falsified.index()] = watches;
        outcome
    }

    /// Forgets the less useful half. No reason on the trail may be asked for again, since the clauses move.
    pub fn reduce(&mut self, now: u32, trail: &Trail) {
        let old = std::mem::take(self);
        let mut clauses = Vec::with_capacity(old.count);
        let mut clause = 0;
        while clause < old.words.len() {
            clauses.push(clause);
            clause += HEADER + old.words[clause + LENGTH].index();
        }
        let cost = |clause: usize| {
            let [glue, last_use] = [GLUE, LAST_USE].map(|word| old.words[clause + word].0);
            (u64::from(glue.min(1000)).pow(3) * (u64::from(now.wrapping_sub(last_use)) + LEAST_AGE), clause)
        };
        clauses.sort_by_cached_key(|&clause| cost(clause));
        clauses.truncate(clauses.len() / 2);
        self.watches = old.watches;
        self.watches.iter_mut().for_each(Vec::clear);
        for clause in clauses {
            let length = old.words[clause + LENGTH].index();
            let own = &old.words[clause..][..HEADER + length];
            if own[HEADER..].iter().all(|&it| !trail.is_true(it) || trail.origin(it).level > 0) {
                self.words.extend(own);
                self.watch(self.words.len() - own.len());
            }
        }
    }
}
