//! Turns the parts of a rule into the cheapest constraints that say just the same.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::rc::Rc;

use super::expansion::Expansion;
use super::terms::{Term, Terms};
use super::unfolding::Unfolder;
use crate::Digits;
use crate::constraints::operation::{Node, Operation};
use crate::constraints::{Automaton, Constraint, Formula};
use crate::rules::{LARGEST_NUMBER, Topology};

/// So many sets of digits are tried for a cage, and so many may be left.
const MOST_SETS_TRIED: usize = 2_000;
const MOST_SETS: usize = 200;
/// Parts on the same cells are stronger as one automaton, which on more cells is seldom small.
const MOST_CELLS_JOINED: usize = 6;
/// Past this, the parts of a rule are not looked at together.
const MOST_NODES_JOINED: usize = 20_000;
const MOST_EDGES_IN_ALTERNATIVES: usize = 50_000;

struct Compiler<'a> {
    terms: Cow<'a, Terms>,
    topology: &'a Topology,
    unfolder: &'a mut Unfolder,
}

impl Expansion {
    /// With its groups, these are all that it asks.
    pub(crate) fn constraints(&self, topology: &Topology, unfolder: &mut Unfolder) -> Vec<Constraint> {
        let mut compiler = Compiler { terms: Cow::Borrowed(&self.terms), topology, unfolder };
        let (mut all, mut by_scope) = (Vec::new(), BTreeMap::<Vec<usize>, Vec<(Term, &Formula)>>::new());
        for part in &self.parts {
            if let Some(own) = compiler.directly(part.term) {
                all.extend(own);
            } else {
                let mut scope = part.formula.cells.clone();
                scope.sort_unstable();
                by_scope.entry(scope).or_default().push((part.term, &part.formula));
            }
        }
        let mut whole = by_scope.keys().flatten().copied().collect::<Vec<_>>();
        whole.sort_unstable();
        whole.dedup();
        for cells in self
            .groups
            .iter()
            .chain([&whole])
            .filter(|cells| (3..=topology.shape.digit_count()).contains(&cells.len()))
        {
            let is_inside = |scope: &Vec<usize>| scope.iter().all(|cell| cells.contains(cell));
            let inside =
                Vec::from_iter(by_scope.iter().filter(|it| is_inside(it.0)).flat_map(|it| it.1).copied());
            if let Some(sets) = compiler.digit_sets(&inside, cells) {
                by_scope.retain(|scope, _| !is_inside(scope));
                all.push(sets);
            }
        }
        for (scope, parts) in by_scope {
            let joined =
                (parts.len() > 1 && scope.len() <= MOST_CELLS_JOINED).then(|| compiler.joined(&parts));
            match joined.flatten().and_then(|term| compiler.as_table(&compiler.terms.formula(term))) {
                Some(constraint) => all.push(constraint),
                None => all.extend(parts.into_iter().map(|(term, formula)| compiler.part(term, formula))),
            }
        }
        all
    }
}

impl Compiler<'_> {
    fn size(&self) -> usize {
        self.terms.range.count()
    }

    fn joined(&mut self, parts: &[(Term, &Formula)]) -> Option<Term> {
        let is_small =
            parts.iter().map(|(_, formula)| formula.nodes.len()).sum::<usize>() <= MOST_NODES_JOINED;
        is_small.then(|| self.terms.to_mut().all(Vec::from_iter(parts.iter().map(|&(term, _)| term))))
    }

    /// For a part that has the form of a constraint as it stands.
    fn directly(&self, term: Term) -> Option<Vec<Constraint>> {
        let Node { operation, operands } = &self.terms.nodes[term];
        let apart = |cells: &[usize]| {
            Vec::from_iter(pairs_of(cells).map(|it| Constraint::pair(it, self.terms.range, |a, b| a != b)))
        };
        match operation {
            Operation::IsZero => Some(vec![self.equation(operands[0])?]),
            Operation::Distinct => {
                Some(apart(&operands.iter().map(|&it| self.terms.as_cell(it)).collect::<Option<Vec<_>>>()?))
            }
            Operation::Accepts(machine) => {
                let reading = |&operand: &Term| match self.terms.as_lookup(operand) {
                    Some((cell, table)) => Some((Some(cell), table.to_vec())),
                    None => Some((None, vec![self.terms.value(operand)?])),
                };
                let readings = operands.iter().map(reading).collect::<Option<Vec<_>>>()?;
                Some(vec![Constraint::Automaton(Rc::new(machine.unrolled(&readings)))])
            }
            Operation::Obeys(embedded) => {
                let geometry = &embedded.geometry;
                let groups = embedded.rule.groups(geometry).into_iter().flat_map(|(_, cells)| apart(&cells));
                Some(embedded.rule.native_constraints(geometry).into_iter().chain(groups).collect())
            }
            _ => None,
        }
    }

    /// That the term is zero, if it is a sum of digits.
    fn equation(&self, term: Term) -> Option<Constraint> {
        let Node { operation: Operation::Sum { factors, constant }, operands } = &self.terms.nodes[term]
        else {
            return None;
        };
        let (mut terms, mut total) = (Vec::new(), -constant);
        let small = |number: i64| i32::try_from(number).ok().filter(|number| number.abs() <= LARGEST_NUMBER);
        for (&operand, &factor) in operands.iter().zip(factors) {
            let (cell, table) = self.terms.as_lookup(operand)?;
            let slope = table[1] - table[0];
            table.windows(2).all(|pair| pair[1] - pair[0] == slope).then_some(())?;
            terms.push((cell, small(slope.checked_mul(factor)?)?));
            total -= (table[0] - slope) * factor;
        }
        let sum = Constraint::sum(terms, small(total)?);
        matches!(&sum, Constraint::Sum((terms, _)) if terms.len() > 1).then_some(sum)
    }

    /// If the cells all differ, and the parts are the same for any order of their digits.
    fn digit_sets(&mut self, parts: &[(Term, &Formula)], cells: &[usize]) -> Option<Constraint> {
        let size = self.size();
        let keeps_apart = |formula: &Formula, pair: [usize; 2]| {
            formula.cells.len() == 2
                && pair.iter().all(|cell| formula.cells.contains(cell))
                && (1..=size as u8).all(|digit| !formula.holds_with(|_| digit))
        };
        let differ = |pair @ [a, b]: [usize; 2]| {
            self.topology.peers(a).contains(&b) || parts.iter().any(|(_, formula)| keeps_apart(formula, pair))
        };
        let count = (0..cells.len()).fold(1, |count, taken| count * (size - taken) / (taken + 1));
        if parts.is_empty() || count > MOST_SETS_TRIED || !pairs_of(cells).all(differ) {
            return None;
        }
        let term = self.joined(parts)?;
        let place = |cell: usize| cells.iter().position(|&own| own == cell).unwrap_or(0);
        // A swap and a rotation make every order.
        let swapped = |cell| cells[[1, 0].get(place(cell)).copied().unwrap_or(place(cell))];
        let (rotated, formula) = (|cell| cells[(place(cell) + 1) % cells.len()], self.terms.formula(term));
        let terms = self.terms.to_mut();
        if terms.moved(&formula, &swapped) != term || terms.moved(&formula, &rotated) != term {
            return None;
        }
        // Most sets fail on one of the smallest parts.
        let mut formulas = Vec::from_iter(parts.iter().map(|&(_, formula)| formula));
        formulas.sort_by_key(|formula| formula.nodes.len());
        let fits = |set: &Digits| {
            let digits = Vec::from_iter(set.iter());
            formulas.iter().all(|formula| formula.holds_with(|at| digits[place(formula.cells[at])]))
        };
        let sets = Vec::from_iter(Digits::sets_of(cells.len(), size).filter(fits));
        (sets.len() <= MOST_SETS).then(|| Constraint::DigitSets { cells: cells.to_vec(), sets })
    }

    /// A constraint that leaves a cell only the digits that can be in a solution of it.
    fn as_table(&mut self, formula: &Formula) -> Option<Constraint> {
        let (size, holds) = (self.size(), |digits: [u8; 2]| formula.holds_with(|place| digits[place]));
        Some(match *formula.cells {
            [] | [_] => {
                let digits = (1..=size as u8).filter(|&digit| holds([digit, 0])).collect();
                Constraint::Domain { cell: formula.cells.first().copied().unwrap_or(0), digits }
            }
            [a, b] => Constraint::Pair { cells: [a, b], partners: self.unfolder.partners(formula, size) },
            _ => Constraint::Automaton(Rc::new(self.unfolder.automaton(formula, size)?)),
        })
    }

    fn part(&mut self, term: Term, formula: &Formula) -> Constraint {
        let is_opaque = |node: &Node| matches!(node.operation, Operation::Accepts(_) | Operation::Obeys(_));
        let early = formula.nodes.iter().any(is_opaque).then(|| self.alternatives(term)).flatten();
        let found = early.or_else(|| self.as_table(formula)).or_else(|| self.alternatives(term));
        found.unwrap_or_else(|| Constraint::Formula(Rc::new(formula.clone())))
    }

    /// For an `or` whose every side can be said by automata.
    fn alternatives(&mut self, term: Term) -> Option<Constraint> {
        let operands = |this: &Self, term: Term, operation| {
            let node = &this.terms.nodes[term];
            if node.operation == operation { node.operands.to_vec() } else { vec![term] }
        };
        let sides = Some(operands(self, term, Operation::Any)).filter(|sides| sides.len() > 1)?;
        let (mut all, mut edges) = (Vec::new(), 0);
        for side in sides {
            let mut automata = Vec::<Automaton>::new();
            for part in operands(self, side, Operation::All) {
                let own =
                    self.directly(part).or_else(|| Some(vec![self.as_table(&self.terms.formula(part))?]))?;
                for constraint in own {
                    automata.extend(constraint.as_automata(self.size())?);
                }
            }
            edges += automata.iter().map(Automaton::edge_count).sum::<usize>();
            all.push((edges <= MOST_EDGES_IN_ALTERNATIVES).then_some(automata)?);
        }
        Some(Constraint::alternatives(all))
    }
}

fn pairs_of(cells: &[usize]) -> impl Iterator<Item = [usize; 2]> {
    (0..cells.len()).flat_map(move |at| cells[..at].iter().map(move |&earlier| [earlier, cells[at]]))
}
