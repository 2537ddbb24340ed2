//! The syntax tree of an expression.

use std::ops::Range;
use std::sync::Arc;

use super::definition::Definition;
use super::functions::{Function, Global};
use crate::rules::Kind;

/// Of the code of one statement.
pub type Bytes = Range<usize>;

pub(super) struct Expression {
    pub bytes: Bytes,
    pub form: Form,
}

pub(super) enum Form {
    Number(i64),
    Text(Arc<str>),
    Name(Referent),
    /// A tuple too.
    List(Vec<Expression>),
    Comprehension(Box<Comprehension>),
    Negative(Box<Expression>),
    Not(Box<Expression>),
    /// From left to right. A chain is flat, so that a long one is not deep.
    Arithmetic(Box<Expression>, Vec<(Operator, Expression)>),
    Comparison(Box<Expression>, Vec<(Relation, Expression)>),
    And(Vec<Expression>),
    Or(Vec<Expression>),
    /// The condition, and the values if it holds and if not.
    Conditional(Box<[Expression; 3]>),
    Index(Box<[Expression; 2]>),
    Slice(Box<Expression>, Box<[Option<Expression>; 3]>),
    Attribute(Box<Expression>, Attribute),
    /// The first is a name.
    Call(Box<Expression>, Vec<Expression>),
}

/// What a name stands for.
#[derive(Clone)]
pub(super) enum Referent {
    Unresolved,
    /// A parameter or a loop's variable, by its place in the frame.
    Local(usize),
    /// A row and a column, from 1.
    Cell([usize; 2]),
    Global(Global),
    Function(Function),
    Definition(Arc<Definition>),
    /// A kind that is written in Rust.
    Kind(&'static Kind),
}

pub(super) struct Comprehension {
    pub element: Expression,
    pub clauses: Vec<Clause>,
    /// `all` and `any` stop a generator early.
    pub is_generator: bool,
}

pub(super) enum Clause {
    /// The target is a name, or a list of targets.
    For {
        target: Expression,
        items: Expression,
    },
    If(Expression),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Power,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Relation {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
    In,
    NotIn,
    /// Whether two cells are the same cell.
    Is,
    IsNot,
}

#[derive(Clone, Copy)]
pub(super) enum Attribute {
    Row,
    Column,
    Box,
}

impl Expression {
    /// Whether it is a number, or a list of such literals.
    pub fn is_literal(&self) -> bool {
        matches!(&self.form, Form::Number(_))
            || matches!(&self.form, Form::List(all) if all.iter().all(Self::is_literal))
    }

    /// The expressions directly inside it, in the order of the text.
    pub fn children(&self) -> Vec<&Self> {
        match &self.form {
            Form::Number(_) | Form::Text(_) | Form::Name(_) => Vec::new(),
            Form::List(all) | Form::And(all) | Form::Or(all) => all.iter().collect(),
            Form::Negative(inner) | Form::Not(inner) | Form::Attribute(inner, _) => vec![inner],
            Form::Arithmetic(first, rest) => {
                [&**first].into_iter().chain(rest.iter().map(|it| &it.1)).collect()
            }
            Form::Comparison(first, rest) => {
                [&**first].into_iter().chain(rest.iter().map(|it| &it.1)).collect()
            }
            Form::Conditional(parts) => vec![&parts[1], &parts[0], &parts[2]],
            Form::Index(parts) => parts.iter().collect(),
            Form::Slice(list, limits) => [&**list].into_iter().chain(limits.iter().flatten()).collect(),
            Form::Call(callee, arguments) => [&**callee].into_iter().chain(arguments).collect(),
            Form::Comprehension(comprehension) => {
                let mut all = vec![&comprehension.element];
                for clause in &comprehension.clauses {
                    match clause {
                        Clause::For { target, items } => all.extend([target, items]),
                        Clause::If(condition) => all.push(condition),
                    }
                }
                all
            }
        }
    }

    /// The same in any order, but for those of a comprehension, which have a scope of their own.
    pub fn operands_mut(&mut self) -> Vec<&mut Self> {
        match &mut self.form {
            Form::Number(_) | Form::Text(_) | Form::Name(_) | Form::Comprehension(_) => Vec::new(),
            Form::List(all) | Form::And(all) | Form::Or(all) | Form::Call(_, all) => all.iter_mut().collect(),
            Form::Negative(inner) | Form::Not(inner) | Form::Attribute(inner, _) => vec![inner],
            Form::Arithmetic(first, rest) => {
                [&mut **first].into_iter().chain(rest.iter_mut().map(|it| &mut it.1)).collect()
            }
            Form::Comparison(first, rest) => {
                [&mut **first].into_iter().chain(rest.iter_mut().map(|it| &mut it.1)).collect()
            }
            Form::Conditional(parts) => parts.iter_mut().collect(),
            Form::Index(parts) => parts.iter_mut().collect(),
            Form::Slice(list, limits) => {
                [&mut **list].into_iter().chain(limits.iter_mut().flatten()).collect()
            }
        }
    }
}
