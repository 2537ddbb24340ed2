//! What a step rests on and how far it reaches, so that it can be taken in a position with more candidates.

use super::step::*;
use crate::rules::Topology;

impl Node {
    fn rules_out(&self, Candidate { cell, value }: Candidate, rules: &Topology) -> bool {
        if value == self.value { sees_all(cell, &self.cells, rules) } else { self.cells == [cell] }
    }
}

fn sees_all(cell: usize, others: &[usize], rules: &Topology) -> bool {
    others.iter().all(|other| rules.peers(cell).contains(other))
}

impl Step {
    /// Whether the step might not hold if this candidate had not been eliminated.
    pub fn relies_on_absence_of(&self, candidate: Candidate, rules: &Topology) -> bool {
        let Candidate { cell, value } = candidate;
        let is_in = |house: &usize| rules.houses_of(cell).contains(house);
        match &self.evidence {
            Evidence::Single(choice) => choice.has(candidate, rules),
            Evidence::Fish { value: own, bases, .. } => *own == value && bases.iter().any(is_in),
            Evidence::Subset { house, set, is_hidden: true } => {
                set.values.contains(value) && is_in(house) && !set.cells.contains(&cell)
            }
            Evidence::Subset { set, .. } => set.cells.contains(&cell) && !set.values.contains(value),
            Evidence::Chain { links, .. } => links.iter().any(|link| match &link.within {
                Within::House(house) => link.to.value == value && is_in(house),
                Within::Cells(set) => set.cells.contains(&cell),
            }),
            Evidence::Coloring { value: own, clusters } => {
                let has = |house: &usize, color: &[usize]| {
                    color.iter().any(|&colored| rules.houses_of(colored).contains(house))
                };
                let links =
                    |house| clusters.iter().any(|colors| colors.iter().all(|color| has(house, color)));
                *own == value && rules.houses_of(cell).iter().any(links)
            }
            Evidence::Template { value: own, taken, .. } => *own == value || !taken.is_empty(),
            Evidence::Forcing { choice, branches } => {
                choice.is_some_and(|choice| choice.has(candidate, rules))
                    || branches.iter().flatten().any(|it| it.cause.relies_on_absence_of(candidate, rules))
            }
            Evidence::Direct { .. } => true,
            // A grave is the whole grid.
            Evidence::Deadly { pattern, .. } if pattern.values.is_empty() => true,
            Evidence::Deadly { means: Means::Confined { value: own, houses }, .. }
                if *own == value && houses.iter().any(is_in) =>
            {
                true
            }
            _ => self.pattern_cells().contains(&cell),
        }
    }

    /// Whether the step would eliminate this candidate too, if it were there. It may say no too often.
    pub(super) fn would_eliminate(&self, candidate: Candidate, rules: &Topology) -> bool {
        let Candidate { cell, value } = candidate;
        let is_in = |house: &usize| rules.houses_of(cell).contains(house);
        match &self.evidence {
            Evidence::Fish { value: own, bases, covers, fins, .. } => {
                *own == value
                    && covers.iter().any(is_in)
                    && !bases.iter().any(is_in)
                    && sees_all(cell, fins, rules)
            }
            Evidence::Subset { set, is_hidden: true, .. } => {
                set.cells.contains(&cell) && !set.values.contains(value)
            }
            Evidence::Subset { house, set, .. } => {
                set.values.contains(value) && is_in(house) && !set.cells.contains(&cell)
            }
            Evidence::Chain { links, is_loop } => {
                let both = |one: &Link, next: &Link| {
                    one.to.rules_out(candidate, rules) && next.from.rules_out(candidate, rules)
                };
                both(&links[links.len() - 1], &links[0])
                    || (*is_loop && links.windows(2).any(|pair| both(&pair[0], &pair[1])))
            }
            Evidence::Sectors { cells, sectors } => {
                !cells.contains(&cell)
                    && sectors.iter().any(|(house, values)| values.contains(value) && is_in(house))
            }
            _ => false,
        }
    }
}

impl Cause {
    pub(super) fn relies_on_absence_of(&self, candidate: Candidate, rules: &Topology) -> bool {
        match self {
            Self::Assumed | Self::Sees(_) => false,
            Self::LastOf(choice) => choice.has(candidate, rules),
            Self::Pattern(step) => step.relies_on_absence_of(candidate, rules),
        }
    }
}
