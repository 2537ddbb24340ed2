//! Turns a conflict into a clause that would have prevented it.

use super::LearningSearch;
use super::trail::{Conflict, Literal, Reason};

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Mark {
    #[default]
    None,
    /// It is in the clause, or follows from what is.
    Covered,
    /// It does not follow from the clause.
    Needed,
}

#[derive(Default)]
pub(super) struct Analysis {
    pub marks: Vec<Mark>,
    /// The variables with a mark.
    marked: Vec<usize>,
    pub causes: Vec<Literal>,
    /// By level, how many literals the clause has.
    pub in_level: Vec<u32>,
}

impl Analysis {
    pub fn mark(&mut self, literal: Literal, mark: Mark) {
        self.marks[literal.variable()] = mark;
        self.marked.push(literal.variable());
    }
}

impl LearningSearch<'_> {
    /// Adds the false literals that leave only `literal`. It may be among them itself.
    pub(super) fn add_causes(&mut self, literal: Literal, reason: Reason) {
        let causes = &mut self.analysis.causes;
        match reason {
            Reason::None => {}
            Reason::Rival(rival) => causes.push(!rival),
            Reason::Choice(choice) => causes.extend(self.choices.options(choice as usize)),
            Reason::Clause(clause) => causes.extend(self.clauses.literals(clause)),
            Reason::Propagator(number) => {
                if let Some(propagator) = &mut self.propagator {
                    propagator.explain(number as usize, literal, &self.choices, &self.trail, causes);
                }
            }
            Reason::Subset(house) => {
                self.matchings.explain(house as usize, literal, &self.choices, &self.trail, causes)
            }
        }
    }

    fn resolve(&mut self, literal: Literal, reason: Reason) {
        if let Reason::Clause(clause) = reason {
            self.clauses.note_use(clause, self.conflicts as u32);
        }
        self.add_causes(literal, reason);
    }

    /// The highest level among the literals of a conflict, which are left as the first causes.
    pub(super) fn begin_analysis(&mut self, Conflict(literal, reason): Conflict) -> usize {
        self.analysis.causes.clear();
        self.analysis.causes.push(literal);
        self.resolve(literal, reason);
        self.analysis.causes.iter().map(|&it| self.trail.origin(it).level as usize).max().unwrap_or(0)
    }

    /// Resolves the causes until one literal of the latest level is left. That is the first of the clause, and
    /// the second is of the next level. All are false. Gives the number of their levels too.
    pub(super) fn analyse(&mut self) -> (Vec<Literal>, u32) {
        let level = self.trail.level() as u32;
        self.analysis.marks.resize(self.trail.variable_count(), Mark::None);
        let mut clause = vec![Literal::FALSE];
        let (mut unresolved, mut position) = (0, self.trail.literals().len());
        loop {
            while let Some(cause) = self.analysis.causes.pop() {
                let own_level = self.trail.origin(cause).level;
                if own_level == 0 || self.analysis.marks[cause.variable()] != Mark::None {
                    continue;
                }
                self.analysis.mark(cause, Mark::Covered);
                self.activity.bump(cause);
                if own_level == level {
                    unresolved += 1;
                } else {
                    clause.push(cause);
                }
            }
            position -= 1;
            while self.analysis.marks[self.trail.literals()[position].variable()] == Mark::None {
                position -= 1;
            }
            let latest = self.trail.literals()[position];
            unresolved -= 1;
            if unresolved == 0 {
                clause[0] = !latest;
                break;
            }
            self.resolve(latest, self.trail.origin(latest).reason);
        }
        let glue = self.shorten(&mut clause);
        let Analysis { marks, marked, .. } = &mut self.analysis;
        marked.drain(..).for_each(|variable| marks[variable] = Mark::None);
        (clause, glue)
    }
}
