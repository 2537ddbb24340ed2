//! A puzzle's `define` and `require` statements, and the kinds that they make.

use std::sync::Arc;

use model::language::{
    self, Bytes, DEFINE, Error, REQUIRE, Refusal, Source, Token, TokenKind, cell_named, is_standard_name,
    key_of, tokens,
};
use model::phrases::quoted;
use model::rules::kinds::{self, CUSTOM};
use model::rules::{Geometry, Kind, KindRef, Rule};

use super::statement::WrittenRule;
use super::vocabulary::is_reserved_key;
use super::words::words_in;
use crate::lex::header::Header;
use crate::section::problem::{Problem, ProblemKind};
use crate::{Line, Section, Span};

const MOST_STATEMENTS: usize = 2_000;

impl Header<'_> {
    /// Whether it is a `define` or a `require` whose value could be nothing but code.
    pub(crate) fn is_surely_code(&self) -> bool {
        let is_definition = self.is(DEFINE);
        if !is_definition && !self.is(REQUIRE) {
            return false;
        }
        let all = tokens(self.value, is_definition);
        let is_name = |token: &Token| token.kind == TokenKind::Name;
        if all.windows(2).any(|pair| pair.iter().all(is_name)) {
            return false;
        } else if is_definition {
            let has_head = all.windows(2).any(|pair| [pair[0].text, pair[1].text] == [")", "="]);
            return has_head && all[1].text == "(";
        }
        let is_known = |name: &&Token| {
            is_name(name) && (cell_named(name.text).is_some() || is_standard_name(&key_of(name.text)))
        };
        let is_call = |pair: &[Token]| pair[1].text == "(" && pair[0].bytes.end == pair[1].bytes.start;
        let is_comparison = |token: &Token| ["==", "!=", "<", ">", "<=", ">="].contains(&token.text);
        let mut known = all.iter().filter(is_known).peekable();
        let does_something = all.windows(2).any(is_call) || all.iter().any(is_comparison);
        known.peek().is_some() && (does_something || known.any(|name| name.text.contains('_')))
    }
}

/// Whether a `variant` header has the word.
pub(crate) fn names_word(above: &[Line], word: &str) -> bool {
    let mut values = above.iter().filter_map(|line| line.value_of("variant"));
    values.any(|value| words_in(value).into_iter().any(|own| value[own].eq_ignore_ascii_case(word)))
}

/// Those among the lines above a grid that count. Any others are remarks.
pub(crate) fn statements_in(above: &[Line]) -> Vec<language::Statement> {
    if !above.iter().any(|line| line.header().is_some_and(|header| header.is(DEFINE) || header.is(REQUIRE))) {
        return Vec::new();
    }
    let mut all = language::statements(above.iter().map(|line| (line.number, line.body())));
    let is_sure = |statement: &language::Statement| {
        let header = above[statement.lines.start - above[0].number].header();
        header.is_some_and(|header| header.is_surely_code())
    };
    // One that is sure shows what the others are too, so that no rule is taken for a remark.
    if !names_word(above, CUSTOM) && !all.iter().any(is_sure) {
        all.clear();
    }
    all
}

impl Section {
    pub fn code_statements(&self) -> Vec<language::Statement> {
        statements_in(self.split_at_grid().0)
    }
}

pub fn span_in(source: &Source, bytes: &Bytes) -> Span {
    let (line, bytes) = source.place_of(bytes);
    Span::new(line, bytes)
}

/// A fault, with what probably belongs in its place.
pub(super) type Fault = (Problem, Option<String>);

fn placed(error: &Error, source: &Source) -> Fault {
    let kind = if error.is_past_limit { ProblemKind::Limit } else { ProblemKind::Syntax };
    (
        Problem { kind, span: span_in(source, &error.bytes), message: error.message.clone() },
        error.correction.clone(),
    )
}

#[derive(Default)]
pub(super) struct Code {
    /// Each with its kind, unless it has a fault.
    statements: Vec<(language::Statement, Option<KindRef>)>,
    keys: Vec<Option<String>>,
    pub faults: Vec<Fault>,
}

impl Code {
    pub fn read(above: &[Line]) -> Self {
        let (mut statements, mut faults) = (statements_in(above), Vec::new());
        if let Some(surplus) = statements.get(MOST_STATEMENTS) {
            let message = format!("a puzzle can have at most {MOST_STATEMENTS} definitions and requirements");
            faults.push((Problem::limit(span_in(&surplus.code, &(0..usize::MAX / 2)), message), None));
            statements.clear();
        }
        if statements.is_empty() {
            return Self { faults, ..Self::default() };
        }
        let mut kinds = Vec::new();
        for (statement, definition) in statements.iter().zip(language::definitions(&statements)) {
            match &definition {
                Err(Refusal::InCode(error)) => faults.push(placed(error, &statement.code)),
                Err(Refusal::InDrawing(error)) => faults.push(placed(error, &statement.drawn)),
                Err(Refusal::Elsewhere) | Ok(_) => {}
            }
            kinds.push(definition.ok().map(|definition| KindRef::Own(Arc::new(Kind::defined(definition)))));
        }
        let keys = statements.iter().map(language::Statement::key).collect();
        Self { statements: statements.into_iter().zip(kinds).collect(), keys, faults }
    }

    pub fn is_empty(&self) -> bool {
        self.statements.is_empty()
    }

    pub fn has_line(&self, number: usize) -> bool {
        let later = self.statements.partition_point(|(statement, _)| statement.lines.end <= number);
        self.statements.get(later).is_some_and(|(statement, _)| statement.lines.contains(&number))
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.keys.iter().flatten().map(String::as_str)
    }

    /// The outer `None` is for a key that is not defined, and the inner one for a definition with a fault.
    pub fn kind_named(&self, key: &str) -> Option<Option<&KindRef>> {
        let key = key_of(key);
        Some(self.statements[self.keys.iter().position(|own| own.as_ref() == Some(&key))?].1.as_ref())
    }

    /// Those that a header can use.
    pub fn kinds(&self) -> Vec<KindRef> {
        let all = self.statements.iter().filter_map(|(_, kind)| kind.clone());
        all.filter(|kind| kind.cells != model::rules::Cells::Everywhere && !is_reserved_key(kind.key()))
            .collect()
    }

    pub fn requirements(&self) -> impl Iterator<Item = WrittenRule> {
        self.statements.iter().filter_map(|(statement, kind)| {
            let rule = Rule::everywhere(kind.as_ref().filter(|kind| kind.is_requirement())?);
            let spans = statement.code.lines().map(|bytes| span_in(&statement.code, &bytes));
            Some(WrittenRule {
                rule,
                spans: spans.filter(|span| span.start < span.end).collect(),
                is_in_map: false,
            })
        })
    }

    /// The fault that shows in the code when the rule is unrolled, if that code is the puzzle's own.
    pub fn fault_in(&self, rule: &Rule, geometry: &Geometry) -> Option<Fault> {
        let expansion = rule.expansion(geometry)?;
        let error = expansion.error.as_ref()?;
        let (statement, _) =
            self.statements.iter().find(|(statement, _)| *statement.code.text == *error.code)?;
        Some(placed(error, &statement.code))
    }
}

/// For a header whose key is both defined and one of ours.
pub(super) fn ambiguous_key(line: &Line, header: &Header) -> Option<Problem> {
    let is_rule =
        kinds::native(header.key).is_some_and(|kind| !kind.is_in_library) && header.is_surely_a_rule();
    let message = format!(
        "{} is built in, and is defined here too; give the definition another name",
        quoted(header.key)
    );
    is_rule.then(|| Problem::syntax(Span::new(line.number, header.key_bytes()), message))
}
