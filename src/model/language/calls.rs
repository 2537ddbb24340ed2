//! What each function does.

use std::sync::Arc;

use super::evaluator::{Evaluator, Outcome, Stop};
use super::functions::Function;
use super::terms::{NO, Term, YES};
use super::tree::{Expression, Form, Referent};
use super::value::{Item, List, Value};
use crate::constraints::operation::{EmbeddedRule, Operation};
use crate::constraints::{ABSENT, Machine};
use crate::rules::{Geometry, Kind, Rule};

/// A set of numbers in a range up to this has an item for each number of the range, which compiles best.
const WIDEST_TALLY: i64 = 32;
const LARGEST_RUN: i64 = 1_000;

impl Evaluator<'_> {
    pub fn call(&mut self, callee: &Expression, arguments: &[Expression], at: &Expression) -> Outcome<Value> {
        match &callee.form {
            Form::Name(Referent::Function(function)) => self.function(*function, arguments, at),
            Form::Name(Referent::Definition(definition)) => {
                let arguments = self.evaluate_all(arguments)?;
                self.inside(definition, arguments, Some(&callee.bytes), Self::evaluate)
            }
            Form::Name(Referent::Kind(kind)) => self.obeys(kind, arguments, callee).map(Value::Number),
            _ => Err(self.error(callee, "this is no function")),
        }
    }

    fn function(&mut self, function: Function, arguments: &[Expression], at: &Expression) -> Outcome<Value> {
        let first = &arguments[0];
        let term = match function {
            Function::Abs => {
                let number = self.number(first)?;
                self.terms.abs(number)
            }
            Function::Min | Function::Max => self.extreme(function == Function::Max, arguments, at)?,
            Function::Sum => {
                let numbers = self.numbers_or(first, NO)?;
                self.terms.sum(numbers.into_iter().map(|number| (number, 1)), 0)
            }
            Function::Prod => {
                let numbers = self.numbers_or(first, YES)?;
                self.terms.product(numbers)
            }
            Function::Len => {
                let list = self.list(first)?;
                self.length(&list)
            }
            Function::All | Function::Any => self.quantified(first, function == Function::All)?,
            Function::Distinct => self.distinct(first)?,
            Function::Matches | Function::Accepts | Function::Splits => self.sequence(function, arguments)?,
            Function::Sorted => return self.sorted(first),
            Function::Set => return self.set(first),
            Function::List => return Ok(Value::guarded(self.list(first)?.items.clone(), false)),
            Function::Zip => return self.zip(arguments),
            Function::Range => return self.range(arguments, at),
            Function::Enumerate => {
                let (list, start) =
                    (self.list(first)?, arguments.get(1).map_or(Ok(NO), |it| self.number(it))?);
                let indices = self.indices(&list, at)?;
                let numbered = |(item, index): (&Item, Term)| {
                    let index = Value::Number(self.terms.sum([(index, 1), (start, 1)], 0));
                    Item { guard: item.guard, value: Value::list([index, item.value.clone()]) }
                };
                return Ok(Value::guarded(list.items.iter().zip(indices).map(numbered).collect(), false));
            }
            Function::Pairwise => return self.pairwise(first),
            Function::Combinations => return self.combinations(first, &arguments[1]),
            Function::Neighbours | Function::Kings | Function::Knights | Function::Ray => {
                return self.cells_around(function, arguments);
            }
        };
        Ok(Value::Number(term))
    }

    /// Each with its guard.
    fn numbers_in(&mut self, list: &List, at: &Expression) -> Outcome<Vec<(Term, Term)>> {
        if let Some(item) =
            list.items.iter().find(|item| matches!(item.value, Value::List(_) | Value::Text(_)))
        {
            return Err(
                self.error(at, format!("an item of this is {}, where a number belongs", item.value.noun()))
            );
        }
        list.items.iter().map(|item| Ok((item.guard, self.as_number(&item.value, at)?))).collect()
    }

    /// With `absent` for an item that is not there.
    fn numbers_or(&mut self, expression: &Expression, absent: Term) -> Outcome<Vec<Term>> {
        let list = self.list(expression)?;
        let numbers = self.numbers_in(&list, expression)?;
        Ok(numbers.into_iter().map(|(guard, number)| self.terms.choice(guard, number, absent)).collect())
    }

    fn hull(&self, numbers: &[(Term, Term)]) -> [i64; 2] {
        let ends = |end: usize| numbers.iter().map(move |&(_, number)| self.terms.bounds(number)[end]);
        [ends(0).min().unwrap_or(0), ends(1).max().unwrap_or(0)]
    }

    /// An item that is not there counts as the lowest or the highest that any can be.
    fn padded(&mut self, numbers: &[(Term, Term)], with_highest: bool) -> Vec<Term> {
        let filler = self.terms.constant(self.hull(numbers)[usize::from(with_highest)]);
        numbers.iter().map(|&(guard, number)| self.terms.choice(guard, number, filler)).collect()
    }

    fn extreme(&mut self, is_max: bool, arguments: &[Expression], at: &Expression) -> Outcome<Term> {
        let numbers = match arguments {
            [only] => self.list(only).and_then(|list| self.numbers_in(&list, only))?,
            several => several.iter().map(|it| Ok((YES, self.number(it)?))).collect::<Outcome<_>>()?,
        };
        let has_any = self.terms.any(Vec::from_iter(numbers.iter().map(|it| it.0)));
        let is_empty = self.terms.not(has_any);
        self.fail_if(is_empty, at, "has no items to choose from")?;
        let padded = self.padded(&numbers, !is_max);
        Ok(self.terms.apply(Operation::Ranked(if is_max { padded.len() - 1 } else { 0 }), padded))
    }

    fn sorted(&mut self, expression: &Expression) -> Outcome<Value> {
        let list = self.list(expression)?;
        let (numbers, length) = (self.numbers_in(&list, expression)?, self.length(&list));
        self.spend(numbers.len().pow(2), expression)?;
        let padded = self.padded(&numbers, true);
        let item = |rank: usize| {
            let index = self.terms.constant(rank as i64);
            let value = Value::Number(self.terms.apply(Operation::Ranked(rank), padded.clone()));
            Item { guard: self.terms.exceeds(length, index, 1), value }
        };
        Ok(Value::guarded((0..padded.len()).map(item).collect(), false))
    }

    /// Numbers come out in rising order.
    fn set(&mut self, at: &Expression) -> Outcome<Value> {
        let (list, mut items) = (self.list(at)?, Vec::new());
        let tally = if list.depth == 1 { Some(self.numbers_in(&list, at)?) } else { None };
        if let Some([low, high]) =
            tally.map(|it| self.hull(&it)).filter(|[low, high]| high - low < WIDEST_TALLY)
        {
            for number in low..=high {
                let value = Value::Number(self.terms.constant(number));
                items.push(Item { guard: self.contains(&list.items, &value, at)?, value });
            }
            return Ok(Value::guarded(items, true));
        }
        let all = if list.depth == 1 { self.sorted(at)? } else { Value::List(list) };
        let Value::List(list) = all else { return Err(Stop::Failed) };
        for (index, item) in list.items.iter().enumerate() {
            let is_repeat = self.contains(&list.items[..index], &item.value, at)?;
            let is_new = self.terms.not(is_repeat);
            items.push(Item { guard: self.terms.all([item.guard, is_new]), ..item.clone() });
        }
        Ok(Value::guarded(items, true))
    }

    fn distinct(&mut self, at: &Expression) -> Outcome<Term> {
        let list = self.list(at)?;
        if let Some(cells) = list.is_fixed().then(|| Value::List(list.clone()).as_cells()).flatten() {
            let has_twice = |(index, cell)| cells[..index].contains(cell);
            if cells.len() > self.geometry.digits.count() || cells.iter().enumerate().any(has_twice) {
                return Ok(NO);
            }
            let digits = cells.iter().map(|&cell| self.digit(cell)).collect();
            return Ok(self.terms.apply(Operation::Distinct, digits));
        }
        let mut all = Vec::new();
        for (index, item) in list.items.iter().enumerate() {
            for earlier in &list.items[..index] {
                let is_equal = self.are_equal(&item.value, &earlier.value, at)?;
                let is_repeat = self.terms.all([item.guard, earlier.guard, is_equal]);
                all.push(self.terms.not(is_repeat));
            }
        }
        Ok(self.terms.all(all))
    }

    /// A generator is read only until an item decides, so a later item cannot make the rule false.
    fn quantified(&mut self, items: &Expression, is_all: bool) -> Outcome<Term> {
        let mut truths = Vec::new();
        let add = |this: &mut Self, guard, truth| {
            if is_all { this.terms.implies(guard, truth) } else { this.terms.all([guard, truth]) }
        };
        match &items.form {
            Form::Comprehension(generator) if generator.is_generator => {
                let outer = self.claims.undecided.len();
                let visited = self.under(YES, |this| {
                    this.each_way(&generator.clauses, YES, &mut |this, guard| {
                        let truth = this.condition(&generator.element)?;
                        let own = add(this, guard, truth);
                        truths.push(own);
                        this.claims.undecided.push((own, is_all));
                        Ok(own != if is_all { NO } else { YES })
                    })
                });
                self.claims.undecided.truncate(outer);
                visited?;
            }
            _ => {
                for item in &self.list(items)?.items {
                    let truth = self.as_condition(&item.value, items)?;
                    truths.push(add(self, item.guard, truth));
                }
            }
        }
        Ok(if is_all { self.terms.all(truths) } else { self.terms.any(truths) })
    }

    fn tuple(&mut self, items: &[&Item]) -> Item {
        let guard = self.terms.all(Vec::from_iter(items.iter().map(|item| item.guard)));
        Item { guard, value: Value::list(items.iter().map(|item| item.value.clone())) }
    }

    fn zip(&mut self, arguments: &[Expression]) -> Outcome<Value> {
        let packed = |at| self.list(at).and_then(|list| self.packed(&list, at));
        let lists = arguments.iter().map(packed).collect::<Outcome<Vec<_>>>()?;
        let length = lists.iter().map(Vec::len).min().unwrap_or(0);
        let tuple = |index: usize| self.tuple(&Vec::from_iter(lists.iter().map(|list| &list[index])));
        Ok(Value::guarded((0..length).map(tuple).collect(), false))
    }

    fn pairwise(&mut self, at: &Expression) -> Outcome<Value> {
        let (list, mut pairs) = (self.list(at)?, Vec::new());
        for (index, first) in list.items.iter().enumerate() {
            let mut has_none_between = YES;
            for second in &list.items[index + 1..] {
                let pair = self.tuple(&[first, second]);
                pairs.push(Item { guard: self.terms.all([pair.guard, has_none_between]), ..pair });
                let is_absent = self.terms.not(second.guard);
                has_none_between = self.terms.all([has_none_between, is_absent]);
                self.spend(1, at)?;
                if has_none_between == NO {
                    break;
                }
            }
        }
        Ok(Value::guarded(pairs, false))
    }

    fn combinations(&mut self, items: &Expression, count: &Expression) -> Outcome<Value> {
        let (list, wanted) = (self.list(items)?, self.fixed_number(count)?);
        let wanted = usize::try_from(wanted).or(Err(self.error(count, "this count cannot be negative")))?;
        let Some(spare) = list.items.len().checked_sub(wanted) else { return Ok(Value::list([])) };
        let (mut picks, mut all) = (Vec::from_iter(0..wanted), Vec::new());
        loop {
            self.spend(1 + wanted, items)?;
            all.push(self.tuple(&Vec::from_iter(picks.iter().map(|&pick| &list.items[pick]))));
            let Some(place) = (0..wanted).rfind(|&place| picks[place] < spare + place) else {
                return Ok(Value::guarded(all, false));
            };
            (picks[place] + 1..).zip(&mut picks[place..]).for_each(|(next, pick)| *pick = next);
        }
    }

    fn range(&mut self, arguments: &[Expression], at: &Expression) -> Outcome<Value> {
        let (start, stop) = match arguments {
            [start, stop, ..] => (self.number(start)?, self.number(stop)?),
            _ => (NO, self.number(&arguments[0])?),
        };
        let step = arguments.get(2).map_or(Ok(1), |step| self.fixed_number(step))?;
        if step == 0 {
            return Err(self.error(at, "a range cannot have a step of 0"));
        }
        let distance = self.terms.sum([(stop, step.signum()), (start, -step.signum())], 0);
        let longest = (self.terms.bounds(distance)[1].max(0) as u64).div_ceil(step.unsigned_abs());
        self.spend(usize::try_from(longest).unwrap_or(usize::MAX).saturating_mul(4), at)?;
        let item = |index: i64| Item {
            guard: self.terms.exceeds(distance, NO, index * step.abs() + 1),
            value: Value::Number(self.terms.sum([(start, 1)], index * step)),
        };
        Ok(Value::guarded((0..longest as i64).map(item).collect(), false))
    }

    fn cells_around(&mut self, function: Function, arguments: &[Expression]) -> Outcome<Value> {
        let (geometry, at) = (self.geometry, &arguments[0]);
        let cell = match self.evaluate(at)? {
            Value::Cell(cell) => cell,
            Value::Picked { .. } => return Err(self.error(at, "this cell cannot depend on digits")),
            other => return Err(self.misfit(at, &other, "a cell")),
        };
        if let [_, down, right] = arguments {
            let way = [self.fixed_number(down)?, self.fixed_number(right)?]
                .map(|step| step.clamp(-99, 99) as isize);
            return Ok(Value::cells(geometry.ray(cell, way).skip(1).take_while(|&next| next != cell)));
        }
        let steps = if function == Function::Knights { Geometry::KNIGHT_MOVES } else { Geometry::KING_MOVES };
        let steps = steps.into_iter().filter(|step| function != Function::Neighbours || step.contains(&0));
        Ok(Value::cells(steps.filter_map(|step| geometry.step(cell, step))))
    }

    fn sequence(&mut self, function: Function, arguments: &[Expression]) -> Outcome<Term> {
        let (items, at) = (&arguments[0], &arguments[1]);
        let list = self.list(items)?;
        let machine = match (function, self.evaluate(at)?) {
            (Function::Splits, _) => match self.fixed_number(at)? {
                total @ 1..=LARGEST_RUN => Ok(Arc::new(Machine::of_runs(total as usize))),
                _ => Err(format!("the sum of a run can be 1 to {LARGEST_RUN}")),
            },
            (_, Value::Text(text)) => super::sequences::machine_of(&text, function == Function::Matches),
            (_, other) => return Err(self.misfit(at, &other, "a text in quotes")),
        };
        let machine = machine.map_err(|cause| self.error(at, cause))?;
        let (absent, numbers) = (self.terms.constant(ABSENT), self.numbers_in(&list, items)?);
        self.spend((machine.states.len() + machine.move_count()).saturating_mul(numbers.len() + 1) / 4, at)?;
        let is_negative = |&(guard, number): &(Term, Term)| {
            let is_below = self.terms.exceeds(NO, number, 1);
            self.terms.all([guard, is_below])
        };
        let negatives = Vec::from_iter(numbers.iter().map(is_negative));
        let has_negative = self.terms.any(negatives);
        let symbols =
            numbers.into_iter().map(|(guard, number)| self.terms.choice(guard, number, absent)).collect();
        let both = [self.terms.not(has_negative), self.terms.apply(Operation::Accepts(machine), symbols)];
        Ok(self.terms.all(both))
    }

    /// The arguments are as in a header: numbers, and then lists of cells.
    fn obeys(&mut self, kind: &'static Kind, arguments: &[Expression], at: &Expression) -> Outcome<Term> {
        let (mut numbers, mut lists) = (Vec::new(), Vec::new());
        for argument in arguments {
            let value = self.evaluate(argument)?;
            let number = if let Value::Number(term) = value { self.terms.value(term) } else { None };
            match (value.as_cells(), number.filter(|_| lists.is_empty())) {
                (Some(cells), _) => lists.push(cells),
                (_, Some(number)) => numbers.push(number.clamp(-1, i32::MAX.into()) as i32),
                _ => {
                    let cause = "it takes numbers and then cells in a list, which cannot depend on digits";
                    return Err(
                        self.error(argument, format!("this does not fit {}; {cause}", kind.signature()))
                    );
                }
            }
        }
        let geometry = self.shared_geometry.get_or_insert_with(|| Arc::new(self.geometry.clone())).clone();
        let rule = Rule::from_arguments(kind.into(), numbers, lists, &geometry)
            .map_err(|cause| self.error(at, cause))?;
        let cells = rule.cells_read(&geometry);
        self.spend(cells.len().pow(2) + geometry.shape.cell_count() / 8, at)?;
        if rule.fault(&geometry).is_some() {
            return Ok(NO);
        }
        let digits = cells.iter().map(|&cell| self.digit(cell)).collect();
        Ok(self.terms.apply(Operation::Obeys(EmbeddedRule { rule, cells, geometry }.into()), digits))
    }
}
