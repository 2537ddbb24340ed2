//! What the headers above a puzzle say.

use std::sync::Arc;

use model::rules::{Rule, Rules};
use model::{Grid, Shape, Symbols};

use crate::lex::rule::without_remark;
use crate::lex::token::Token;
use crate::section::problem::Problem;
use crate::values::symbols::declared_symbols;
use crate::variant::{RuleHeaders, Statement, may_remove_boxes};
use crate::{Line, Span};

/// Of two with the same key, the later counts, but those that state rules add up.
#[derive(Default)]
pub(crate) struct Headers {
    pub shape: Option<Shape>,
    symbols: Option<(Symbols, Span)>,
    givens: Option<(String, Span)>,
    pub allows_any_size: bool,
    pub names_its_variant: bool,
    variant: Option<Box<RuleHeaders>>,
}

impl Headers {
    pub fn read(&mut self, line: &Line, problems: &mut Vec<Problem>) {
        let Some(header) = line.header() else { return };
        let (value, start) = (without_remark(header.value), header.value_start);
        let span = Span::new(line.number, start..start + value.len());
        if header.is("box") {
            self.shape = value.parse().map_err(|error| problems.push(Problem::of_shape(span, &error))).ok();
        } else if header.is("symbols") {
            self.symbols = declared_symbols(value).map(|symbols| (symbols, span));
            if self.symbols.is_none() {
                let message =
                    "symbols are 4 to 25 different letters and digits, such as 0-F, 1-9A-G, A-Y or 1-16";
                problems.push(Problem::syntax(span, message));
            }
        } else if header.is_lock() {
            self.givens = Some((value.to_owned(), span));
        }
        self.names_its_variant |= header.is("variant");
        self.allows_any_size |= may_remove_boxes(line);
    }

    /// Once it is known which lines are above the grid.
    pub fn read_rules(&mut self, above: &[Line], problems: &mut Vec<Problem>) {
        self.variant = above
            .iter()
            .any(Line::is_header)
            .then(|| RuleHeaders::read(above, problems))
            .flatten()
            .map(Box::new);
    }

    /// The shape of a grid of that size, if the rules leave it no boxes.
    pub fn shape_without_boxes(&self, size: usize) -> Option<Shape> {
        self.variant
            .as_ref()
            .filter(|variant| variant.removes_boxes())
            .and_then(|_| Shape::without_boxes(size).ok())
    }

    pub fn size(&self) -> Option<usize> {
        self.shape.map(Shape::size).or(self.symbols.as_ref().map(|(symbols, _)| symbols.size()))
    }

    /// Together with those that a link has `packed`.
    pub fn rules(
        &self,
        shape: Shape,
        packed: &[Rule],
        problems: &mut Vec<Problem>,
    ) -> (Rules, Option<Arc<Statement>>) {
        match self.variant.as_ref().map(|variant| variant.rules(shape, packed, problems)) {
            Some((rules, statement)) => (rules, Some(statement)),
            None => (Rules::new(shape, packed.iter().cloned().collect()), None),
        }
    }

    pub fn has_lock(&self) -> bool {
        self.givens.is_some()
    }

    pub fn declares_symbols(&self) -> bool {
        self.symbols.is_some()
    }

    pub fn symbols(&self, shape: Shape, problems: &mut Vec<Problem>) -> Option<Symbols> {
        let (symbols, span) = self.symbols.as_ref()?;
        if symbols.size() != shape.size() {
            let message = format!(
                "these are {} symbols; a {} grid has {}",
                symbols.size(),
                shape.size_name(),
                shape.size()
            );
            problems.push(Problem::syntax(*span, message));
            return None;
        }
        Some(symbols.clone())
    }

    /// The givens, if the puzzle is locked.
    pub fn lock(&self, rules: &Rules, problems: &mut Vec<Problem>) -> Option<Grid> {
        let ((text, span), shape) = (self.givens.as_ref()?, rules.shape);
        let count = text.chars().count();
        if count != shape.cell_count() {
            let message = format!(
                "the givens have {count} cells; a {} grid has {}",
                shape.size_name(),
                shape.cell_count()
            );
            problems.push(Problem::syntax(*span, message));
            return None;
        }
        let symbols = Symbols::native(shape.size());
        let value = |token: std::ops::Range<usize>| {
            let at = Span::new(span.line, span.start + token.start..span.start + token.end);
            Token::new(&text[token])
                .value(&symbols)
                .map_err(|message| problems.push(Problem::syntax(at, message)))
                .ok()
        };
        let values: Vec<_> = text.char_indices().map(|(at, c)| at..at + c.len_utf8()).map(value).collect();
        let values = values.into_iter().collect::<Option<Vec<_>>>()?;
        Some(Grid::from_fn(rules, |cell| values[cell]))
    }
}
