//! Shortens a learnt clause, so that it applies more often. All of its literals are false, and the first stays.

use super::LearningSearch;
use super::analysis::Mark;
use super::trail::{Literal, Reason};

/// Deeper than this, a literal counts as needed.
const DEEPEST: u32 = 40;
const MOST_RESOLVED_IN_A_LEVEL: usize = 50;

impl LearningSearch<'_> {
    /// Puts the highest levels first, and gives their number.
    pub(super) fn shorten(&mut self, clause: &mut Vec<Literal>) -> u32 {
        self.analysis.in_level.clear();
        self.analysis.in_level.resize(self.trail.level() + 1, 0);
        for &literal in &*clause {
            self.analysis.in_level[self.trail.origin(literal).level as usize] += 1;
        }
        let mut positions = Vec::with_capacity(clause.len());
        for literal in clause.drain(1..) {
            if !self.follows_from_clause(literal, 0) {
                positions.push(self.trail.origin(literal).position);
            }
        }
        positions.sort_unstable();
        let mut glue = 1;
        while let Some(&last) = positions.last() {
            let level = self.trail.origin(self.trail.literals()[last as usize]).level;
            let start = self.trail.literals().len() - self.trail.above(level as usize - 1).len();
            let own = positions.split_off(positions.partition_point(|&position| (position as usize) < start));
            let fewest = self.fewest_causes(own, level);
            self.add_with_shared_rivals(&fewest, clause);
            glue += 1;
        }
        glue
    }

    /// Follows the literals at some positions of one level back, while that needs nothing new from lower levels.
    fn fewest_causes(&mut self, mut positions: Vec<u32>, level: u32) -> Vec<u32> {
        let mut fewest = positions.clone();
        for _ in 0..MOST_RESOLVED_IN_A_LEVEL {
            let [.., _, last] = *positions else { break };
            let latest = self.trail.literals()[last as usize];
            let reason = self.trail.origin(latest).reason;
            if matches!(reason, Reason::None | Reason::Propagator(_)) {
                break;
            }
            positions.pop();
            self.analysis.causes.clear();
            self.add_causes(latest, reason);
            while let Some(cause) = self.analysis.causes.pop() {
                let origin = self.trail.origin(cause);
                if origin.level != level && !self.is_covered(cause, 1) {
                    return fewest;
                } else if origin.level == level
                    && cause != latest
                    && let Err(place) = positions.binary_search(&origin.position)
                {
                    positions.insert(place, origin.position);
                }
            }
            if positions.len() < fewest.len() {
                fewest.clone_from(&positions);
            }
        }
        fewest
    }

    /// Adds the negations of the literals at these positions, but a true option in place of several that it ruled out.
    fn add_with_shared_rivals(&self, positions: &[u32], clause: &mut Vec<Literal>) {
        let with_rival = |&position: &u32| {
            let literal = self.trail.literals()[position as usize];
            match self.trail.origin(literal).reason {
                Reason::Rival(rival) => (rival, literal),
                _ => (literal, literal),
            }
        };
        let mut pairs = Vec::from_iter(positions.iter().map(with_rival));
        pairs.sort_unstable_by_key(|&(rival, _)| rival.0);
        for alike in pairs.chunk_by(|a, b| a.0 == b.0) {
            let (rival, literal) = alike[0];
            clause.push(if alike.len() > 1 { !rival } else { !literal });
        }
    }

    fn is_covered(&mut self, literal: Literal, depth: u32) -> bool {
        match self.analysis.marks[literal.variable()] {
            Mark::Covered => true,
            Mark::Needed => false,
            Mark::None if self.trail.origin(literal).level == 0 => true,
            Mark::None => {
                let follows = self.follows_from_clause(literal, depth);
                self.analysis.mark(literal, if follows { Mark::Covered } else { Mark::Needed });
                follows
            }
        }
    }

    /// Reasons that have to be worked out cost more than they save.
    fn follows_from_clause(&mut self, literal: Literal, depth: u32) -> bool {
        let origin = self.trail.origin(literal);
        let is_alone = self.analysis.in_level[origin.level as usize] <= u32::from(depth == 0);
        if is_alone
            || depth > DEEPEST
            || matches!(origin.reason, Reason::None | Reason::Subset(_) | Reason::Propagator(_))
        {
            return false;
        }
        let start = self.analysis.causes.len();
        self.add_causes(!literal, origin.reason);
        let follows = (start..self.analysis.causes.len()).all(|place| {
            let cause = self.analysis.causes[place];
            cause == !literal || self.is_covered(cause, depth + 1)
        });
        self.analysis.causes.truncate(start);
        follows
    }
}
