//! Splits a rule at its outermost `and` and `all`, into parts that each must hold.

use super::evaluator::{Evaluator, Outcome, Stop};
use super::functions::Function;
use super::terms::{NO, Term, YES};
use super::tree::{Expression, Form, Referent};
use crate::constraints::Formula;
use crate::constraints::operation::{FALSE, Node, Operation};

pub(super) struct Part {
    pub term: Term,
    pub formula: Formula,
}

#[derive(Default)]
pub(super) struct Claims<'a> {
    pub parts: Vec<Part>,
    /// Cells that may not repeat a digit.
    pub groups: Vec<Vec<usize>>,
    /// The items so far of the `all` and `any` that are being read, each with whether it has to be true to go on.
    pub undecided: Vec<(Term, bool)>,
    /// If set, the parts that these filled cells break are put into words.
    pub inspected: Option<&'a [u8]>,
    /// Each by its place among the parts.
    pub explanations: Vec<(usize, String)>,
    /// While it is set, nothing is claimed.
    pub is_explaining: bool,
    /// Then an index picks no cell.
    pub is_explaining_failure: bool,
}

impl Evaluator<'_> {
    pub fn claim(&mut self, expression: &Expression) -> Outcome<()> {
        self.deeper(expression, |this| this.under(YES, |this| this.split(expression))).map(drop)
    }

    fn split(&mut self, at: &Expression) -> Outcome<()> {
        let (callee, arguments) = match &at.form {
            Form::And(operands) => return self.claim_in_turn(operands, Self::claim),
            Form::Conditional(parts) => {
                let condition = self.condition(&parts[0])?;
                let opposite = self.terms.not(condition);
                self.under(condition, |this| this.claim(&parts[1]))?;
                return self.under(opposite, |this| this.claim(&parts[2])).map(drop);
            }
            Form::Comparison(first, links) => {
                let mut left = (self.evaluate(first)?, &**first);
                return self.claim_in_turn(links, |this, (relation, operand)| {
                    let right = (this.evaluate(operand)?, operand);
                    let holds = this.compare(&left, *relation, &right)?;
                    this.add_part(holds, at, |this| this.explain_comparison(&left, *relation, &right))?;
                    left = right;
                    Ok(())
                });
            }
            Form::Call(callee, arguments) => (&**callee, &**arguments),
            _ => (at, &[][..]),
        };
        match (&callee.form, arguments) {
            (Form::Name(Referent::Definition(definition)), _) => {
                let arguments = self.evaluate_all(arguments)?;
                self.inside(definition, arguments, Some(&callee.bytes), Self::claim)
            }
            (
                Form::Name(Referent::Function(Function::All)),
                [Expression { form: Form::Comprehension(each), .. }],
            ) => self
                .each_way(&each.clauses, YES, &mut |this, _| this.claim(&each.element).map(|()| true))
                .map(drop),
            _ => {
                let value = self.evaluate(at)?;
                let holds = self.as_number(&value, at).map_err(|_| self.misfit(at, &value, "a truth"))?;
                let holds = self.terms.truth(holds);
                self.add_part(holds, at, |this| this.explain(at))
            }
        }
    }

    /// What follows a part that can never hold is not reached, and may make no sense.
    fn claim_in_turn<'e, T>(
        &mut self,
        all: &'e [T],
        mut claim: impl FnMut(&mut Self, &'e T) -> Outcome<()>,
    ) -> Outcome<()> {
        for next in all {
            let known = self.claims.parts.len();
            claim(self, next)?;
            if self.claims.parts[known..].iter().any(|part| part.term == NO) {
                break;
            }
        }
        Ok(())
    }

    /// Makes the rule false if the expression is reached while the condition is true.
    pub fn fail_if(&mut self, condition: Term, at: &Expression, cause: &str) -> Outcome<()> {
        if condition == NO {
            return Ok(());
        }
        let mut reasons = vec![condition];
        for (own, must_hold) in self.claims.undecided.clone() {
            reasons.push(if must_hold { own } else { self.terms.not(own) });
        }
        let fails = self.terms.all(reasons);
        let holds = self.terms.not(fails);
        self.add_part(holds, at, |this| {
            this.claims.is_explaining_failure = true;
            let text = this.spelt(at);
            this.claims.is_explaining_failure = false;
            format!("{text} {cause}")
        })?;
        if condition == YES { Err(Stop::Failed) } else { Ok(()) }
    }

    fn add_part(
        &mut self,
        holds: Term,
        at: &Expression,
        explain: impl FnOnce(&mut Self) -> String,
    ) -> Outcome<()> {
        if holds == YES || self.claims.is_explaining {
            return Ok(());
        }
        let (guard, known) = (self.terms.all(self.guards.clone()), self.claims.parts.len());
        let mut waiting = vec![holds];
        while let Some(term) = waiting.pop() {
            let Node { operation, operands } = self.terms.nodes[term].clone();
            let negated =
                operands.first().filter(|_| operation == Operation::IsZero).map(|&it| &self.terms.nodes[it]);
            let cells = || operands.iter().map(|&it| self.terms.as_cell(it)).collect::<Option<Vec<_>>>();
            if operation == Operation::All {
                waiting.extend(operands.iter().rev());
            } else if let Some(any) = negated.filter(|inner| inner.operation == Operation::Any) {
                waiting.extend(any.operands.clone().iter().rev().map(|&operand| self.terms.not(operand)));
            } else if let Some(cells) =
                (operation == Operation::Distinct && guard == YES).then(cells).flatten()
            {
                self.claims.groups.push(cells);
            } else if let term @ (NO | 2..) = self.terms.implies(guard, term) {
                let formula = self.terms.formula(term);
                self.terms.work += formula.nodes.iter().map(|node| 1 + node.operands.len()).sum::<usize>();
                self.claims.parts.push(Part { term, formula });
            }
            self.spend(1, at)?;
        }
        let is_broken = |part: &Part| {
            self.claims
                .inspected
                .is_some_and(|it| part.formula.bounds_in(it, self.geometry.digits.count()) == FALSE)
        };
        if let Some(broken) = self.claims.parts[known..].iter().position(is_broken) {
            let work = self.terms.work;
            self.claims.is_explaining = true;
            let explanation = explain(self);
            self.claims.explanations.push((known + broken, explanation));
            (self.claims.is_explaining, self.terms.work) = (false, work);
        }
        Ok(())
    }
}
