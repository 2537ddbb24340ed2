//! Indexing, slicing, merging and comparing, also where a list's items depend on digits.

use super::evaluator::{Evaluator, Outcome, Stop};
use super::terms::{NO, Term, YES};
use super::tree::{Expression, Operator, Relation};
use super::value::{Item, List, Value};
use crate::constraints::operation::Operation;

/// A value, with the expression that gave it.
pub(super) type Operand<'e> = (Value, &'e Expression);

const OUT_OF_RANGE: &str = "has an index outside its list";

impl Evaluator<'_> {
    /// The index that each item has if it is there, and then the length.
    pub fn indices(&mut self, list: &List, at: &Expression) -> Outcome<Vec<Term>> {
        let mut all = vec![NO];
        for item in &list.items {
            all.push(self.terms.sum([(all[all.len() - 1], 1), (item.guard, 1)], 0));
            self.spend(0, at)?;
        }
        Ok(all)
    }

    pub fn length(&mut self, list: &List) -> Term {
        self.terms.sum(list.items.iter().map(|item| (item.guard, 1)), 0)
    }

    /// The first value if the condition is true, and else the second.
    pub fn merge(
        &mut self,
        condition: Term,
        then: &Value,
        otherwise: &Value,
        at: &Expression,
    ) -> Outcome<Value> {
        self.spend(1, at)?;
        match (then, otherwise) {
            _ if condition == YES => Ok(then.clone()),
            _ if condition == NO => Ok(otherwise.clone()),
            (Value::List(a), Value::List(b))
                if a.is_fixed() && b.is_fixed() && a.items.len() == b.items.len() =>
            {
                let merged = |(a, b): (&Item, &Item)| {
                    Ok(Item { guard: YES, value: self.merge(condition, &a.value, &b.value, at)? })
                };
                Ok(Value::guarded(
                    a.items.iter().zip(&b.items).map(merged).collect::<Outcome<_>>()?,
                    a.is_set && b.is_set,
                ))
            }
            (Value::List(a), Value::List(b)) => {
                let sides = [(a, condition), (b, self.terms.not(condition))];
                let all =
                    sides.iter().flat_map(|(list, side)| list.items.iter().map(move |item| (item, *side)));
                let items = all
                    .map(|(item, side)| Item { guard: self.terms.all([item.guard, side]), ..item.clone() });
                Ok(Value::guarded(items.collect(), a.is_set && b.is_set))
            }
            (Value::List(_) | Value::Text(_), _) | (_, Value::List(_) | Value::Text(_)) => {
                Err(self.error(at, format!("by the digits, this is {} or {}", then.noun(), otherwise.noun())))
            }
            _ => {
                let digits = (self.as_number(then, at)?, self.as_number(otherwise, at)?);
                let digit = self.terms.choice(condition, digits.0, digits.1);
                Ok(match self.place_of(then).zip(self.place_of(otherwise)) {
                    Some((a, b)) => Value::Picked { cell: self.terms.choice(condition, a, b), digit },
                    None => Value::Number(digit),
                })
            }
        }
    }

    /// Of items of which one is there, that one.
    fn chosen(&mut self, options: Vec<Item>, at: &Expression) -> Outcome<Option<Value>> {
        let mut options = options.into_iter().rev().filter(|option| option.guard != NO);
        let Some(last) = options.next() else { return Ok(None) };
        options.try_fold(last.value, |later, own| self.merge(own.guard, &own.value, &later, at)).map(Some)
    }

    fn items_with_index(&mut self, list: &List, indices: &[Term], index: Term) -> Vec<Item> {
        let with_index = |(item, &own): (&Item, &Term)| {
            let is_it = self.terms.equal(own, index);
            Item { guard: self.terms.all([item.guard, is_it]), ..item.clone() }
        };
        list.items.iter().zip(indices).map(with_index).collect()
    }

    /// One that is negative counts from the end.
    fn counted_from_start(&mut self, index: Term, length: Term) -> Term {
        let (is_negative, from_end) =
            (self.terms.exceeds(NO, index, 1), self.terms.sum([(index, 1), (length, 1)], 0));
        self.terms.choice(is_negative, from_end, index)
    }

    pub fn item_at(&mut self, list: &List, index: Term, at: &Expression) -> Outcome<Value> {
        if list.is_set {
            return Err(self.error(at, "a set has no order; use sorted() on it first"));
        } else if let Some(index) = self.terms.value(index).filter(|_| list.is_fixed()) {
            let index = usize::try_from(if index < 0 { index + list.items.len() as i64 } else { index });
            let item = index.ok().and_then(|index| list.items.get(index));
            self.fail_if(if item.is_some() { NO } else { YES }, at, OUT_OF_RANGE)?;
            return item.map(|item| item.value.clone()).ok_or(Stop::Failed);
        }
        let indices = self.indices(list, at)?;
        let length = indices[list.items.len()];
        let index = self.counted_from_start(index, length);
        let outside = [self.terms.exceeds(NO, index, 1), self.terms.exceeds(index, length, 0)];
        let is_outside = self.terms.any(outside);
        self.fail_if(is_outside, at, OUT_OF_RANGE)?;
        let options = self.items_with_index(list, &indices, index);
        let Some(value) = self.chosen(options, at)? else {
            return self.fail_if(YES, at, OUT_OF_RANGE).and(Err(Stop::Failed));
        };
        Ok(value)
    }

    /// The same list, in which no item is there unless all before it are.
    pub fn packed(&mut self, list: &List, at: &Expression) -> Outcome<Vec<Item>> {
        if list.is_fixed() {
            return Ok(list.items.clone());
        }
        let (indices, mut items) = (self.indices(list, at)?, Vec::new());
        for index in 0..list.items.len() {
            let index = self.terms.constant(index as i64);
            let options = self.items_with_index(list, &indices, index);
            let guard = self.terms.exceeds(indices[list.items.len()], index, 1);
            items.extend(self.chosen(options, at)?.map(|value| Item { guard, value }));
            self.spend(0, at)?;
        }
        Ok(items)
    }

    pub fn slice(
        &mut self,
        list: &Expression,
        limits: &[Option<Expression>; 3],
        at: &Expression,
    ) -> Outcome<Value> {
        let list = self.list(list)?;
        let mut number = |limit: &Option<Expression>| limit.as_ref().map(|it| self.number(it)).transpose();
        let (start, stop) = (number(&limits[0])?, number(&limits[1])?);
        let step = limits[2].as_ref().map_or(Ok(1), |step| self.fixed_number(step))?;
        if step == 0 || list.is_set {
            return Err(self.error(
                at,
                if step == 0 { "a slice cannot have a step of 0" } else { "a set has no order" },
            ));
        }
        let indices = self.indices(&list, at)?;
        let length = indices[list.items.len()];
        let [start, stop] =
            [start, stop].map(|limit| limit.map(|limit| self.counted_from_start(limit, length)));
        let edge = if step > 0 { NO } else { self.terms.sum([(length, 1)], -1) };
        let first = start.filter(|_| step.abs() > 1).map_or(edge, |start| {
            let is_inside = if step > 0 {
                self.terms.exceeds(start, edge, 0)
            } else {
                self.terms.exceeds(edge, start, 0)
            };
            self.terms.choice(is_inside, start, edge)
        });
        let (stride, mut items) = (self.terms.constant(step.abs()), Vec::new());
        for (item, &index) in list.items.iter().zip(&indices) {
            let mut is_past = |a, b, margin| {
                if step > 0 { self.terms.exceeds(a, b, margin) } else { self.terms.exceeds(b, a, margin) }
            };
            let mut guards = vec![
                item.guard,
                start.map_or(YES, |it| is_past(index, it, 0)),
                stop.map_or(YES, |it| is_past(it, index, 1)),
            ];
            if step.abs() > 1 {
                let distance = self.terms.difference(index, first);
                let rest = self.terms.apply(Operation::Remainder, vec![distance, stride]);
                guards.push(self.terms.not(rest));
            }
            items.push(Item { guard: self.terms.all(guards), ..item.clone() });
            self.spend(0, at)?;
        }
        if step < 0 {
            items.reverse();
        }
        Ok(Value::guarded(items, false))
    }

    /// `+` joins lists, `*` repeats one, and `-` takes one set from another.
    pub fn list_arithmetic(&mut self, left: &List, operator: Operator, at: &Expression) -> Outcome<Value> {
        if left.is_set != (operator == Operator::Subtract) {
            return Err(self.error(at, "lists can be added and repeated, and sets can be subtracted"));
        } else if operator == Operator::Multiply {
            let count = left.items.len().saturating_mul(usize::try_from(self.fixed_number(at)?).unwrap_or(0));
            self.spend(count, at)?;
            return Ok(Value::guarded(left.items.iter().cycle().take(count).cloned().collect(), false));
        }
        let right = self.list(at)?;
        self.spend(left.items.len() + right.items.len(), at)?;
        if operator == Operator::Add {
            return Ok(Value::guarded([&*left.items, &right.items].concat(), false));
        }
        let unless_taken = |item: &Item| {
            let is_taken = self.contains(&right.items, &item.value, at)?;
            let is_left = self.terms.not(is_taken);
            Ok(Item { guard: self.terms.all([item.guard, is_left]), ..item.clone() })
        };
        Ok(Value::guarded(left.items.iter().map(unless_taken).collect::<Outcome<_>>()?, true))
    }

    pub fn contains(&mut self, items: &[Item], value: &Value, at: &Expression) -> Outcome<Term> {
        let is_it = |item: &Item| {
            let is_equal = self.are_equal(&item.value, value, at)?;
            Ok(self.terms.all([item.guard, is_equal]))
        };
        let all = items.iter().map(is_it).collect::<Outcome<Vec<_>>>()?;
        Ok(self.terms.any(all))
    }

    /// Whether a tuple of numbers is in a list of such that is known before solving, as a table is.
    fn among_rows(&mut self, tuple: &Value, table: &List, at: &Expression) -> Outcome<Option<Term>> {
        let is_plain =
            |list: &List| list.is_fixed() && !list.is_set && list.depth == 1 && !list.items.is_empty();
        let Value::List(tuple) = tuple else { return Ok(None) };
        let mut rows = Vec::new();
        for item in &table.items {
            let Value::List(row) = &item.value else { return Ok(None) };
            if item.guard != YES || !is_plain(row) || row.items.len() != tuple.items.len() {
                return Ok(None);
            }
            let number = |item: &Item| {
                if let Value::Number(term) = item.value { self.terms.value(term) } else { None }
            };
            rows.extend(row.items.iter().filter_map(number));
        }
        if !is_plain(tuple) || rows.len() < table.items.len() * tuple.items.len() {
            return Ok(None);
        }
        self.spend(rows.len(), at)?;
        let operands =
            tuple.items.iter().map(|item| self.as_number(&item.value, at)).collect::<Outcome<_>>()?;
        Ok(Some(self.terms.apply(Operation::Among(rows.into()), operands)))
    }

    fn is_subset(&mut self, part: &List, whole: &List, at: &Expression) -> Outcome<Term> {
        let is_inside = |item: &Item| {
            let is_found = self.contains(&whole.items, &item.value, at)?;
            Ok(self.terms.implies(item.guard, is_found))
        };
        let all = part.items.iter().map(is_inside).collect::<Outcome<Vec<_>>>()?;
        Ok(self.terms.all(all))
    }

    /// Python would say that a list and a number differ, which in a rule is surely a slip.
    fn incomparable(&self, a: &Value, b: &Value, at: &Expression) -> Stop {
        let noun =
            |it: &Value| if matches!(it, Value::List(list) if list.is_set) { "a set" } else { it.noun() };
        self.error(at, format!("{} cannot be compared with {}", noun(a), noun(b)))
    }

    pub fn are_equal(&mut self, a: &Value, b: &Value, at: &Expression) -> Outcome<Term> {
        self.spend(1, at)?;
        match (a, b) {
            (Value::List(a), Value::List(b)) if a.is_set && b.is_set => {
                let both = [self.is_subset(a, b, at)?, self.is_subset(b, a, at)?];
                Ok(self.terms.all(both))
            }
            (Value::List(a), Value::List(b)) if !a.is_set && !b.is_set => {
                let lengths = (self.length(a), self.length(b));
                let mut all = vec![self.terms.equal(lengths.0, lengths.1)];
                for (a, b) in self.packed(a, at)?.iter().zip(self.packed(b, at)?) {
                    let is_equal = self.are_equal(&a.value, &b.value, at)?;
                    all.push(self.terms.implies(a.guard, is_equal));
                }
                Ok(self.terms.all(all))
            }
            (Value::List(_), _) | (_, Value::List(_)) => Err(self.incomparable(a, b, at)),
            _ => {
                let (a, b) = (self.as_number(a, at)?, self.as_number(b, at)?);
                Ok(self.terms.equal(a, b))
            }
        }
    }

    /// Lists go by their first difference, and sets by whether one is part of the other.
    fn is_above(&mut self, a: &Value, b: &Value, is_strict: bool, at: &Expression) -> Outcome<Term> {
        self.spend(1, at)?;
        match (a, b) {
            (Value::List(a), Value::List(b)) if a.is_set == b.is_set => {
                let lengths = (self.length(a), self.length(b));
                let mut rest = self.terms.exceeds(lengths.0, lengths.1, is_strict.into());
                if a.is_set {
                    let is_superset = self.is_subset(b, a, at)?;
                    return Ok(self.terms.all([is_superset, rest]));
                }
                let by_length = rest;
                for (a, b) in self.packed(a, at)?.iter().zip(self.packed(b, at)?).rev() {
                    let is_higher = self.is_above(&a.value, &b.value, true, at)?;
                    let is_no_lower = self.is_above(&a.value, &b.value, false, at)?;
                    let decides = self.terms.any([is_higher, rest]);
                    let (from_here, are_there) =
                        (self.terms.all([is_no_lower, decides]), self.terms.all([a.guard, b.guard]));
                    rest = self.terms.choice(are_there, from_here, by_length);
                }
                Ok(rest)
            }
            (Value::List(_), _) | (_, Value::List(_)) => Err(self.incomparable(a, b, at)),
            _ => {
                let (a, b) = (self.as_number(a, at)?, self.as_number(b, at)?);
                Ok(self.terms.exceeds(a, b, is_strict.into()))
            }
        }
    }

    pub fn compare(&mut self, (a, _): &Operand, relation: Relation, (b, at): &Operand) -> Outcome<Term> {
        let holds = match (relation, b) {
            (Relation::Equal | Relation::Unequal, _) => self.are_equal(a, b, at)?,
            (Relation::Greater | Relation::AtLeast, _) => {
                self.is_above(a, b, relation == Relation::Greater, at)?
            }
            (Relation::Less | Relation::AtMost, _) => self.is_above(b, a, relation == Relation::Less, at)?,
            (Relation::Is | Relation::IsNot, _) => match self.place_of(a).zip(self.place_of(b)) {
                Some((a, b)) => self.terms.equal(a, b),
                None => {
                    return Err(
                        self.error(at, "'is' tells whether two cells are one; compare digits with '=='")
                    );
                }
            },
            (_, Value::List(list)) => match self.among_rows(a, list, at)? {
                Some(holds) => holds,
                None => self.contains(&list.items, a, at)?,
            },
            _ => return Err(self.misfit(at, b, "a list")),
        };
        Ok(if matches!(relation, Relation::Unequal | Relation::NotIn | Relation::IsNot) {
            self.terms.not(holds)
        } else {
            holds
        })
    }
}
