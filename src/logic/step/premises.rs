//! What a step rests on and how far it reaches, so that it can be taken in a position with more candidates.

use model::rules::Topology;

use super::case_split::Split;
use super::rule_evidence::Premises;
use super::*;

impl Node {
    fn rules_out(&self, Candidate { cell, value }: Candidate, rules: &Topology) -> bool {
        if value == self.value { sees_all(cell, &self.cells, rules) } else { self.cells == [cell] }
    }
}

impl Premises {
    fn rely_on_absence_of(&self, Candidate { cell, value }: Candidate) -> bool {
        self.held_by(cell).is_some_and(|held| !held.contains(value))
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
            Evidence::Chain { weak_links, .. } | Evidence::Cases { weak_links, .. }
                if weak_links.iter().any(|weak_link| weak_link.premises.rely_on_absence_of(candidate)) =>
            {
                true
            }
            Evidence::Single(choice, _) => choice.has(candidate, rules),
            Evidence::Rule(deduction) => deduction.premises.rely_on_absence_of(candidate),
            Evidence::Routine(steps) => {
                let before = steps.iter().position(|step| step.relies_on_absence_of(candidate, rules));
                before.is_some_and(|count| {
                    !steps[..count].iter().flat_map(Self::eliminated).any(|it| it == candidate)
                })
            }
            Evidence::Argument(argument) => argument.premises.rely_on_absence_of(candidate),
            Evidence::CaseSplit(split) => {
                let is_a_further_case = match &split.split {
                    Split::Supposition => false,
                    Split::Choice(choice) => choice.has(candidate, rules),
                    Split::Class { cell: own, .. } => *own == cell,
                    Split::Sets(premises) => premises.rely_on_absence_of(candidate),
                };
                let mut inferences = split.cases.iter().flat_map(|case| &case.inferences);
                is_a_further_case || inferences.any(|it| it.cause.relies_on_absence_of(candidate, rules))
            }
            Evidence::Cases { choice, options, .. } => {
                choice.has(candidate, rules) && !options.contains(&candidate)
            }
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
            Evidence::Deadly { escape_use: EscapeUse::Confined { value: own, houses }, .. }
                if *own == value && houses.iter().any(is_in) =>
            {
                true
            }
            _ => self.pattern_cells().contains(&cell),
        }
    }

    /// Whether the step would eliminate this candidate too, if it were there. It may say no too often.
    pub(crate) fn would_eliminate(&self, candidate: Candidate, rules: &Topology) -> bool {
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
            Evidence::Chain { links, is_loop, .. } => {
                let both = |one: &Link, next: &Link| {
                    one.to.rules_out(candidate, rules) && next.from.rules_out(candidate, rules)
                };
                both(&links[links.len() - 1], &links[0])
                    || (*is_loop && links.windows(2).any(|pair| both(&pair[0], &pair[1])))
            }
            Evidence::Rule(deduction) => match &deduction.needs {
                Some((values, among)) => values.contains(value) && sees_all(cell, among, rules),
                None => {
                    self.placed().next().is_none()
                        && deduction.left_to(cell).is_some_and(|it| !it.contains(value))
                }
            },
            Evidence::Sectors { cells, sectors } => {
                !cells.contains(&cell)
                    && sectors.iter().any(|(house, values)| values.contains(value) && is_in(house))
            }
            _ => false,
        }
    }
}

impl Step {
    /// The pairs of cells that it takes to see each other, where it says so.
    pub(crate) fn sights(&self) -> Vec<[usize; 2]> {
        let with_victims = |own: Candidate| {
            self.eliminated()
                .filter(move |other| other.value == own.value)
                .map(move |other| [own.cell, other.cell])
        };
        match &self.evidence {
            Evidence::Cases { options, .. } => options.iter().copied().flat_map(with_victims).collect(),
            Evidence::Clique(members) => {
                let each = members
                    .iter()
                    .flat_map(|&(cell, own)| own.iter().map(move |value| Candidate { cell, value }));
                let among = members.iter().flat_map(|a| members.iter().map(|b| [a.0, b.0]));
                each.flat_map(with_victims).chain(among).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The indices of the rules that it reasons from, in order.
    pub fn rules_used(&self, rules: &Topology) -> Vec<usize> {
        let mut all: Vec<_> = self.sights().into_iter().filter_map(|pair| rules.rule_between(pair)).collect();
        let of_inference = |inference: &Inference| match &inference.cause {
            Cause::Pattern(step) => step.rules_used(rules),
            _ => Vec::new(),
        };
        match &self.evidence {
            Evidence::Rule(deduction) => all.extend(deduction.premises.rules()),
            Evidence::Chain { weak_links, .. } | Evidence::Cases { weak_links, .. } => {
                all.extend(weak_links.iter().flat_map(|weak_link| weak_link.premises.rules()));
            }
            Evidence::Single(_, sights) => all.extend(sights.iter().map(|sight| sight.rule)),
            Evidence::Routine(steps) => all.extend(steps.iter().flat_map(|step| step.rules_used(rules))),
            Evidence::Argument(argument) => all.extend(argument.premises.rules()),
            Evidence::Forcing { branches, .. } => {
                all.extend(branches.iter().flatten().flat_map(of_inference))
            }
            Evidence::CaseSplit(split) => {
                if let Split::Sets(premises) = &split.split {
                    all.extend(premises.rules());
                }
                all.extend(split.cases.iter().flat_map(|case| &case.inferences).flat_map(of_inference));
            }
            _ => {}
        }
        all.sort_unstable();
        all.dedup();
        all
    }
}

impl Cause {
    pub(crate) fn relies_on_absence_of(&self, candidate: Candidate, rules: &Topology) -> bool {
        match self {
            Self::Assumed | Self::Sees(_) => false,
            Self::LastOf(choice) => choice.has(candidate, rules),
            Self::Pattern(step) => step.relies_on_absence_of(candidate, rules),
        }
    }
}
