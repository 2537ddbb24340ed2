//! A broken part of a rule in words, with its cells and digits put in.

use super::evaluator::Evaluator;
use super::functions::Function;
use super::lists::Operand;
use super::terms::{Term, YES};
use super::tree::{Expression, Form, Referent, Relation};
use super::value::Value;
use crate::constraints::operation::{Bounds, decided};
use crate::phrases::{abridged, listed};
use crate::rules::runs;

const LONGEST_EXPRESSION: usize = 90;
const MOST_ITEMS_SHOWN: usize = 9;

impl Evaluator<'_> {
    fn bounds_now(&self, term: Term) -> Bounds {
        let values = self.claims.inspected;
        values.map_or(self.terms.bounds(term), |it| {
            self.terms.formula(term).bounds_in(it, self.geometry.digits.count())
        })
    }

    /// The code on one line, with the cells and numbers that its names stand for.
    pub fn spelt(&mut self, expression: &Expression) -> String {
        let text = self.with_names_put_in(expression, false);
        let words = text.lines().flat_map(|line| line.split('#').next()).flat_map(str::split_whitespace);
        abridged(&Vec::from_iter(words).join(" ").replace(" * ", " × "), LONGEST_EXPRESSION)
    }

    fn with_names_put_in(&mut self, at: &Expression, is_operand: bool) -> String {
        let shape = &self.geometry.shape;
        let value = self.evaluate(at).ok();
        match (&at.form, &value) {
            (Form::Comprehension(_), _) => return self.code[at.bytes.clone()].to_owned(),
            // An index that depends on digits may be out of range, even if it leaves only one cell to pick.
            (Form::Index(parts), Some(Value::Cell(_))) if self.fixed_number(&parts[1]).is_err() => {}
            (_, Some(Value::Picked { cell, .. })) if !self.claims.is_explaining_failure => {
                if let Some(index) = decided(self.bounds_now(*cell)) {
                    let pickers =
                        self.terms.formula(*cell).cells.into_iter().map(|cell| shape.cell_name(cell));
                    return format!(
                        "{} (picked by {})",
                        shape.cell_name(index as usize),
                        listed(pickers, "and")
                    );
                }
            }
            (_, Some(Value::Cell(cell))) => return shape.cell_name(*cell),
            (_, Some(Value::Text(text))) if text.len() > 24 => return "\"…\"".to_owned(),
            (_, Some(Value::Number(term))) if !matches!(at.form, Form::Comparison(..)) => {
                if let Some(number) = self.terms.value(*term).filter(|_| is_operand) {
                    return number.to_string();
                }
            }
            _ => {}
        }
        if let Some(cells) = value.and_then(|value| value.as_cells()) {
            return format!("[{}]", runs(&cells, shape));
        }
        if let Form::Call(callee, arguments) = &at.form
            && let Form::Name(Referent::Function(function @ (Function::Sum | Function::Prod))) = callee.form
            && let Some(cells) = self.evaluate(&arguments[0]).ok().and_then(|value| value.as_cells())
            && (1..=MOST_ITEMS_SHOWN).contains(&cells.len())
        {
            let joint = if function == Function::Sum { " + " } else { " × " };
            let text = Vec::from_iter(cells.iter().map(|&cell| shape.cell_name(cell))).join(joint);
            return if is_operand && cells.len() > 1 { format!("({text})") } else { text };
        }
        let (mut text, mut end) = (String::new(), at.bytes.start);
        for child in at.children().into_iter().skip(usize::from(matches!(at.form, Form::Call(..)))) {
            if text.len() > 4 * LONGEST_EXPRESSION {
                return text;
            }
            text += &self.code[end..child.bytes.start];
            text += &self.with_names_put_in(child, true);
            end = child.bytes.end;
        }
        text + &self.code[end..at.bytes.end]
    }

    /// Such as `r1c1 is 3 and r1c2 is 4`, for the filled cells of the latest part, if those are few.
    fn digits_in_part(&self) -> Option<String> {
        let (values, part) = self.claims.inspected.zip(self.claims.parts.last())?;
        let filled = Vec::from_iter(part.formula.cells.iter().filter(|&&cell| values[cell] > 0));
        let spelt = filled.iter().map(|&&cell| {
            format!(
                "{} is {}",
                self.geometry.shape.cell_name(cell),
                self.geometry.digits.digit_of(values[cell])
            )
        });
        (1..=MOST_ITEMS_SHOWN).contains(&filled.len()).then(|| listed(spelt, "and"))
    }

    fn with_digits(&self, claim: String) -> String {
        match self.digits_in_part() {
            Some(digits) => format!("{claim} cannot hold when {digits}"),
            None => format!("{claim} cannot hold"),
        }
    }

    pub fn explain(&mut self, claim: &Expression) -> String {
        let text = self.spelt(claim);
        self.with_digits(text)
    }

    /// The numbers, if it is a list of few that is known before solving.
    fn options(&self, value: &Value) -> Option<String> {
        let Value::List(list) = value else { return None };
        let number = |item: &super::value::Item| match (item.guard, &item.value) {
            (YES, Value::Number(term)) => Some(self.terms.value(*term)?.to_string()),
            _ => None,
        };
        let all = list.items.iter().map(number).collect::<Option<Vec<_>>>()?;
        (1..=MOST_ITEMS_SHOWN).contains(&all.len()).then(|| listed(all, "or"))
    }

    pub fn explain_comparison(&mut self, left: &Operand, relation: Relation, right: &Operand) -> String {
        let [a, b] = [left, right].map(|(value, at)| self.as_number(value, at).ok());
        let is_fixed = |term: Option<Term>| term.and_then(|term| self.terms.value(term));
        let (fixed_a, fixed_b) = (is_fixed(a), is_fixed(b));
        let (sign, wanted, mirrored) = match relation {
            Relation::Equal => ("==", "", Relation::Equal),
            Relation::Unequal => ("!=", "other than ", Relation::Unequal),
            Relation::Less => ("<", "less than ", Relation::Greater),
            Relation::AtMost => ("<=", "at most ", Relation::AtLeast),
            Relation::Greater => (">", "more than ", Relation::Less),
            Relation::AtLeast => (">=", "at least ", Relation::AtMost),
            Relation::In => ("in", "", Relation::In),
            Relation::NotIn => ("not in", "", Relation::NotIn),
            Relation::Is | Relation::IsNot => {
                let sign = if relation == Relation::Is { "is" } else { "is not" };
                let claim = format!("{} {sign} {}", self.spelt(left.1), self.spelt(right.1));
                return self.with_digits(claim);
            }
        };
        if fixed_a.is_some() && b.is_some() && fixed_b.is_none() {
            return self.explain_comparison(right, mirrored, left);
        }
        let [first, second] = [left.1, right.1].map(|at| self.spelt(at));
        let [a, b] = [a, b].map(|term| term.map(|term| self.bounds_now(term)));
        let against = |own: Bounds, other: Bounds| match decided(own) {
            Some(value) => value.to_string(),
            None if own[0] >= other[1] => format!("at least {}", own[0]),
            None => format!("at most {}", own[1]),
        };
        match (a, b, self.options(&right.0)) {
            (Some(a), Some(b), _) if a[1] <= b[0] || b[1] <= a[0] => {
                let (own, other) = (against(a, b), against(b, a));
                match (fixed_b.is_some(), relation) {
                    (true, Relation::Unequal) => format!("{first} is {own}, which it may not be"),
                    (true, _) => format!("{first} is {own}, not {wanted}{other}"),
                    (_, Relation::Unequal) => format!("{first} and {second} are both {own}, but must differ"),
                    (_, Relation::Equal) => format!("{first} is {own}, but {second} is {other}"),
                    _ => format!("{first} is {own}, but must be {wanted}{second}, which is {other}"),
                }
            }
            (Some([low, high]), None, Some(options)) if low == high && relation == Relation::In => {
                format!("{first} is {low}, not {options}")
            }
            _ => self.with_digits(format!("{first} {sign} {second}")),
        }
    }
}
