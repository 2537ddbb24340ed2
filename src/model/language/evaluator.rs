//! Evaluates a syntax tree. On a full grid that is plain evaluation. Where digits are unknown, values are terms, and
//! an item of a list has a guard that says whether it is there.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::claims::Claims;
use super::definition::Definition;
use super::error::Error;
use super::functions::Global;
use super::terms::{LARGEST, NO, Term, Terms, YES};
use super::tree::{Attribute, Bytes, Clause, Expression, Form, Operator, Referent};
use super::value::{Item, List, Value};
use crate::constraints::operation::Operation;
use crate::phrases::{counted, quoted};
use crate::rules::Geometry;

/// For one rule. It takes about a twentieth of a second.
pub const MOST_WORK: usize = 2_000_000;
const DEEPEST_EVALUATION: usize = 120;
const DEEPEST_LIST: usize = 8;

pub(super) enum Stop {
    /// Under the guards, the rule is false, which is on record.
    Failed,
    Error(Box<Error>),
}

pub(super) type Outcome<T> = Result<T, Stop>;
/// Is given each way through the clauses of a comprehension, and tells whether to go on.
pub(super) type Visitor<'v, 'a> = &'v mut dyn FnMut(&mut Evaluator<'a>, Term) -> Outcome<bool>;

pub(super) struct Evaluator<'a> {
    pub geometry: &'a Geometry,
    /// The digits that count as known. 0 is a blank.
    pub digits: Option<&'a [u8]>,
    pub terms: Terms,
    pub claims: Claims<'a>,
    /// What must be true for the present expression to be reached.
    pub guards: Vec<Term>,
    pub code: Arc<str>,
    pub frame: Vec<Value>,
    pub shared_geometry: Option<Arc<Geometry>>,
    globals: [Option<Value>; 6],
    tables: FxHashMap<*const Expression, Value>,
    depth: usize,
}

impl<'a> Evaluator<'a> {
    pub fn new(geometry: &'a Geometry, digits: Option<&'a [u8]>, claims: Claims<'a>) -> Self {
        Self {
            geometry,
            digits,
            terms: Terms::new(geometry.digits),
            claims,
            guards: Vec::new(),
            code: Arc::default(),
            frame: Vec::new(),
            shared_geometry: None,
            globals: Default::default(),
            tables: FxHashMap::default(),
            depth: 0,
        }
    }

    pub fn error(&self, at: &Expression, message: impl Into<String>) -> Stop {
        Stop::Error(Error { code: self.code.clone(), ..Error::new(at.bytes.clone(), message) }.into())
    }

    fn past_limit(&self, at: &Expression, message: impl Into<String>) -> Stop {
        Stop::Error(Error { code: self.code.clone(), ..Error::past_limit(at.bytes.clone(), message) }.into())
    }

    pub fn misfit(&self, at: &Expression, value: &Value, wanted: &str) -> Stop {
        self.error(
            at,
            format!("{} is {}, where {wanted} belongs", quoted(&self.code[at.bytes.clone()]), value.noun()),
        )
    }

    /// To be called before work is done, and now and then while it is.
    pub fn spend(&mut self, work: usize, at: &Expression) -> Outcome<()> {
        self.terms.work = self.terms.work.saturating_add(work.min(MOST_WORK + 1));
        if self.terms.has_overflowed {
            Err(self.past_limit(at, format!("this can be too large a number; the limit is {LARGEST:e}")))
        } else if self.terms.work > MOST_WORK {
            Err(self.past_limit(
                at,
                format!("this rule is too large; the limit is {MOST_WORK} steps to unroll it"),
            ))
        } else {
            Ok(())
        }
    }

    pub fn deeper<T>(&mut self, at: &Expression, work: impl FnOnce(&mut Self) -> Outcome<T>) -> Outcome<T> {
        if self.depth >= DEEPEST_EVALUATION {
            return Err(self.past_limit(at, "with the definitions that it uses, this is nested too deeply"));
        }
        self.depth += 1;
        let result = work(self);
        self.depth -= 1;
        result.and_then(|value| self.spend(1, at).map(|()| value))
    }

    /// `None` if the work is never reached, or makes the rule false when it is.
    pub fn under<T>(
        &mut self,
        guard: Term,
        work: impl FnOnce(&mut Self) -> Outcome<T>,
    ) -> Outcome<Option<T>> {
        if guard == NO {
            return Ok(None);
        }
        self.guards.push(guard);
        let result = work(self);
        self.guards.pop();
        match result {
            Err(Stop::Failed) => Ok(None),
            result => result.map(Some),
        }
    }

    /// Runs `work` on the body of a definition. A fault inside the library is blamed on its `caller`.
    pub fn inside<T>(
        &mut self,
        definition: &Definition,
        mut arguments: Vec<Value>,
        caller: Option<&Bytes>,
        work: impl FnOnce(&mut Self, &Expression) -> Outcome<T>,
    ) -> Outcome<T> {
        if let Some(star) = definition.parameters.iter().position(|parameter| parameter.has_star) {
            let surplus = arguments.len() + 1 - definition.parameters.len();
            let gathered = Value::list(arguments.drain(star..star + surplus));
            arguments.insert(star, gathered);
        }
        self.terms.work += definition.frame_size;
        arguments.resize(definition.frame_size, Value::Number(NO));
        let outer = (std::mem::replace(&mut self.frame, arguments), self.code.clone());
        self.code = definition.code.clone();
        let mut result = work(self, &definition.body);
        (self.frame, self.code) = outer;
        if let (Err(Stop::Error(error)), Some(caller), false) = (&mut result, caller, definition.is_own) {
            error.message = format!("in {}, {}", definition.signature(), error.message);
            (error.code, error.bytes) = (self.code.clone(), caller.clone());
        }
        result
    }

    pub fn evaluate(&mut self, expression: &Expression) -> Outcome<Value> {
        let value = self.deeper(expression, |this| this.value_of(expression))?;
        if value.depth() > DEEPEST_LIST {
            return Err(self.past_limit(expression, format!("lists are nested at most {DEEPEST_LIST} deep")));
        }
        Ok(value)
    }

    pub fn evaluate_all(&mut self, expressions: &[Expression]) -> Outcome<Vec<Value>> {
        expressions.iter().map(|expression| self.evaluate(expression)).collect()
    }

    fn value_of(&mut self, at: &Expression) -> Outcome<Value> {
        let term = match &at.form {
            Form::Number(number) => self.terms.constant(*number),
            Form::Text(text) => return Ok(Value::Text(text.clone())),
            Form::Name(referent) => return self.named(referent, at),
            Form::List(elements) => return self.written_list(elements),
            Form::Comprehension(comprehension) => {
                let mut items = Vec::new();
                self.each_way(&comprehension.clauses, YES, &mut |this, guard| {
                    items.push(Item { guard, value: this.evaluate(&comprehension.element)? });
                    Ok(true)
                })?;
                return Ok(Value::guarded(items, false));
            }
            Form::Negative(inner) => {
                let inner = self.number(inner)?;
                self.terms.difference(NO, inner)
            }
            Form::Not(inner) => {
                let inner = self.condition(inner)?;
                self.terms.not(inner)
            }
            Form::Arithmetic(first, rest) => {
                let start = (self.evaluate(first)?, &**first);
                let step = |(left, before), (operator, right): &(Operator, Expression)| {
                    Ok((self.arithmetic((left, before), *operator, right)?, at))
                };
                return Ok(rest.iter().try_fold(start, step)?.0);
            }
            Form::Comparison(first, links) => {
                let (mut left, mut holds) = ((self.evaluate(first)?, &**first), YES);
                for (relation, operand) in links {
                    let link = self.under(holds, |this| {
                        let right = (this.evaluate(operand)?, operand);
                        Ok((this.compare(&left, *relation, &right)?, right))
                    })?;
                    let Some((link, right)) = link else { return Ok(Value::Number(NO)) };
                    (holds, left) = (self.terms.all([holds, link]), right);
                }
                holds
            }
            Form::And(operands) => return self.short_circuit(operands, true),
            Form::Or(operands) => return self.short_circuit(operands, false),
            Form::Conditional(parts) => {
                let condition = self.condition(&parts[0])?;
                let then = self.under(condition, |this| this.evaluate(&parts[1]))?;
                let opposite = self.terms.not(condition);
                return match (then, self.under(opposite, |this| this.evaluate(&parts[2]))?) {
                    (Some(then), Some(otherwise)) => self.merge(condition, &then, &otherwise, at),
                    (then, otherwise) => then.or(otherwise).ok_or(Stop::Failed),
                };
            }
            Form::Index(parts) => {
                let (list, index) = (self.list(&parts[0])?, self.number(&parts[1])?);
                return self.item_at(&list, index, at);
            }
            Form::Slice(list, limits) => return self.slice(list, limits, at),
            Form::Attribute(cell, attribute) => self.attribute(cell, *attribute)?,
            Form::Call(callee, arguments) => return self.call(callee, arguments, at),
        };
        Ok(Value::Number(term))
    }

    /// A long one that has no names is a table, which is made only once.
    fn written_list(&mut self, elements: &[Expression]) -> Outcome<Value> {
        let address = elements.as_ptr();
        if let Some(known) = self.tables.get(&address) {
            return Ok(known.clone());
        }
        let list = Value::list(self.evaluate_all(elements)?);
        if elements.len() > 4 && elements.iter().all(Expression::is_literal) {
            self.tables.insert(address, list.clone());
        }
        Ok(list)
    }

    fn named(&mut self, referent: &Referent, at: &Expression) -> Outcome<Value> {
        let geometry = self.geometry;
        match *referent {
            Referent::Local(slot) => Ok(self.frame[slot].clone()),
            Referent::Cell(place) => {
                if let Some(cell) = geometry.shape.cell_at(place.map(|number| number.wrapping_sub(1))) {
                    return Ok(Value::Cell(cell));
                }
                let name = quoted(&self.code[at.bytes.clone()]);
                Err(self.error(at, format!("{name} is off the {} grid", geometry.shape.size_name())))
            }
            Referent::Global(global) => Ok(self.globals[global as usize]
                .get_or_insert_with(|| match global {
                    Global::Size => Value::Number(self.terms.constant(geometry.digits.highest().into())),
                    Global::Digits => Value::list(
                        geometry.digits.iter().map(|it| Value::Number(self.terms.constant(it.into()))),
                    ),
                    Global::Grid => Value::cells(0..geometry.shape.cell_count()),
                    Global::Rows => Value::list(geometry.shape.rows().into_iter().map(Value::cells)),
                    Global::Columns => Value::list(geometry.shape.columns().into_iter().map(Value::cells)),
                    Global::Boxes => Value::list(geometry.regions.iter().cloned().map(Value::cells)),
                })
                .clone()),
            _ => self.call(at, &[], at),
        }
    }

    pub fn digit(&mut self, cell: usize) -> Term {
        match self.digits.map_or(0, |digits| digits[cell]) {
            0 => self.terms.digit(cell),
            value => self.terms.constant(self.geometry.digits.digit_of(value).into()),
        }
    }

    pub fn as_number(&mut self, value: &Value, at: &Expression) -> Outcome<Term> {
        match *value {
            Value::Number(term) | Value::Picked { digit: term, .. } => Ok(term),
            Value::Cell(cell) => Ok(self.digit(cell)),
            _ => Err(self.misfit(at, value, "a number")),
        }
    }

    pub fn number(&mut self, expression: &Expression) -> Outcome<Term> {
        let value = self.evaluate(expression)?;
        self.as_number(&value, expression)
    }

    /// A number that has to be known before solving.
    pub fn fixed_number(&mut self, expression: &Expression) -> Outcome<i64> {
        let term = self.number(expression)?;
        self.terms.value(term).ok_or_else(|| self.error(expression, "this number cannot depend on digits"))
    }

    pub fn list(&mut self, expression: &Expression) -> Outcome<Rc<List>> {
        match self.evaluate(expression)? {
            Value::List(list) => self.spend(list.items.len() / 8, expression).map(|()| list),
            other => Err(self.misfit(expression, &other, "a list")),
        }
    }

    pub fn as_condition(&mut self, value: &Value, at: &Expression) -> Outcome<Term> {
        if let Value::List(list) = value {
            return Ok(self.terms.any(Vec::from_iter(list.items.iter().map(|item| item.guard))));
        }
        let number = self.as_number(value, at)?;
        Ok(self.terms.truth(number))
    }

    pub fn condition(&mut self, expression: &Expression) -> Outcome<Term> {
        let value = self.evaluate(expression)?;
        self.as_condition(&value, expression)
    }

    /// As in Python, the result is the operand that decides.
    fn short_circuit(&mut self, operands: &[Expression], is_and: bool) -> Outcome<Value> {
        let (outer, mut reached) = (self.guards.len(), Vec::new());
        let mut step = |operand| {
            let Some(value) = self.under(YES, |this| this.evaluate(operand))? else { return Ok(false) };
            let truth = self.as_condition(&value, operand)?;
            let goes_on = if is_and { truth } else { self.terms.not(truth) };
            self.guards.push(goes_on);
            reached.push((value, truth, operand));
            Ok(goes_on != NO)
        };
        let stopped = operands.iter().map(&mut step).find(|outcome| !matches!(outcome, Ok(true)));
        self.guards.truncate(outer);
        stopped.transpose()?;
        if reached.iter().all(|(value, truth, _)| matches!(value, Value::Number(own) if own == truth)) {
            let truths = Vec::from_iter(reached.iter().map(|it| it.1));
            return Ok(Value::Number(if is_and { self.terms.all(truths) } else { self.terms.any(truths) }));
        }
        let (last, ..) = reached.pop().ok_or(Stop::Failed)?;
        reached.into_iter().rev().try_fold(last, |later, (own, truth, at)| {
            if is_and { self.merge(truth, &later, &own, at) } else { self.merge(truth, &own, &later, at) }
        })
    }

    fn arithmetic(
        &mut self,
        (left, before): (Value, &Expression),
        operator: Operator,
        at: &Expression,
    ) -> Outcome<Value> {
        if let (Value::List(list), Operator::Add | Operator::Subtract | Operator::Multiply) =
            (&left, operator)
        {
            return self.list_arithmetic(list, operator, at);
        }
        let a = self.as_number(&left, before)?;
        if operator == Operator::Power {
            let exponent = usize::try_from(self.fixed_number(at)?).ok().filter(|&exponent| exponent <= 64);
            let exponent = exponent.ok_or_else(|| self.error(at, "an exponent can be 0 to 64"))?;
            return Ok(Value::Number(self.terms.product(vec![a; exponent])));
        }
        let b = self.number(at)?;
        Ok(Value::Number(match operator {
            Operator::Add => self.terms.sum([(a, 1), (b, 1)], 0),
            Operator::Subtract => self.terms.difference(a, b),
            Operator::Multiply | Operator::Power => self.terms.product(vec![a, b]),
            Operator::Divide | Operator::Remainder => {
                let is_zero = self.terms.not(b);
                self.fail_if(is_zero, at, "is 0, and nothing can be divided by that")?;
                let operation =
                    if operator == Operator::Divide { Operation::Quotient } else { Operation::Remainder };
                self.terms.apply(operation, vec![a, b])
            }
        }))
    }

    /// Its index in the grid.
    pub fn place_of(&mut self, value: &Value) -> Option<Term> {
        match *value {
            Value::Cell(cell) => Some(self.terms.constant(cell as i64)),
            Value::Picked { cell, .. } => Some(cell),
            _ => None,
        }
    }

    fn attribute(&mut self, at: &Expression, attribute: Attribute) -> Outcome<Term> {
        let value = self.evaluate(at)?;
        let place = self.place_of(&value).ok_or_else(|| self.misfit(at, &value, "a cell"))?;
        let geometry = self.geometry;
        let of = |cell: usize| match attribute {
            Attribute::Row => geometry.shape.place_of(cell)[0] + 1,
            Attribute::Column => geometry.shape.place_of(cell)[1] + 1,
            Attribute::Box => geometry.region_of(cell).map_or(0, |region| region + 1),
        };
        let [first, last] = self.terms.bounds(place).map(|end| end as usize);
        let mut result = self.terms.constant(of(first) as i64);
        for cell in (first + 1..=last).filter(|&cell| of(cell) != of(cell - 1)) {
            let [own, number] = [cell, of(cell)].map(|number| self.terms.constant(number as i64));
            let is_reached = self.terms.exceeds(place, own, 0);
            result = self.terms.choice(is_reached, number, result);
        }
        Ok(result)
    }

    /// `guard` is that of the clauses before these.
    pub fn each_way(&mut self, clauses: &[Clause], guard: Term, visit: Visitor<'_, 'a>) -> Outcome<bool> {
        let Some((clause, rest)) = clauses.split_first() else { return visit(self, guard) };
        let mut go_on = |this: &mut Self, own: Term, binding: Option<(&Expression, &Value)>| {
            let both = if own == YES { guard } else { this.terms.all([guard, own]) };
            let visited = this.under(own, |this| {
                binding.into_iter().try_for_each(|(target, value)| this.bind(target, value))?;
                this.each_way(rest, both, visit)
            });
            Ok(visited?.unwrap_or(true))
        };
        match clause {
            Clause::If(condition) => {
                let own = self.condition(condition)?;
                self.deeper(condition, |this| go_on(this, own, None))
            }
            Clause::For { target, items } => {
                for item in &self.list(items)?.items {
                    if !self.deeper(items, |this| go_on(this, item.guard, Some((target, &item.value))))? {
                        return Ok(false);
                    }
                }
                Ok(true)
            }
        }
    }

    fn bind(&mut self, target: &Expression, value: &Value) -> Outcome<()> {
        match (&target.form, value) {
            (Form::Name(Referent::Local(slot)), _) => self.frame[*slot] = value.clone(),
            (Form::List(targets), Value::List(list))
                if list.is_fixed() && list.items.len() == targets.len() =>
            {
                targets
                    .iter()
                    .zip(&list.items)
                    .try_for_each(|(target, item)| self.bind(target, &item.value))?;
            }
            _ => {
                let found = match value {
                    Value::List(list) if list.is_fixed() => format!("a list of {}", list.items.len()),
                    Value::List(_) => "a list whose length depends on digits".to_owned(),
                    other => other.noun().to_owned(),
                };
                let names = counted(target.children().len(), "name");
                return Err(self.error(target, format!("these are {names}, but an item here is {found}")));
            }
        }
        Ok(())
    }
}
