//! What the headers above a puzzle say.

use std::sync::Arc;

use model::rules::kinds::NO_ROWS_OR_COLUMNS;
use model::rules::{Rule, Rules};
use model::{DigitRange, Footprint, Grid, GridShape, Shape, Symbols};

use crate::lex::rule::without_remark;
use crate::lex::token::Token;
use crate::section::problem::Problem;
use crate::values::shape_headers::ShapeHeaders;
use crate::values::symbols::declared_symbols;
use crate::variant::{RuleHeaders, Statement, may_remove_boxes};
use crate::{Line, Span};

/// Of two with the same key, the later counts, but those that state rules add up.
#[derive(Default)]
pub(crate) struct Headers {
    pub boxes: Option<Shape>,
    pub shape: ShapeHeaders,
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
            self.boxes = value.parse().map_err(|error| problems.push(Problem::of_shape(span, &error))).ok();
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
        self.shape.read(line);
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

    pub fn removes_boxes(&self) -> bool {
        self.variant.as_ref().is_some_and(|variant| variant.removes_boxes())
    }

    /// `None` if the grid is a square, whose size its cells show.
    pub fn footprint(&self) -> Option<Result<Footprint, Problem>> {
        self.shape.footprint(self.boxes)
    }

    /// The shape of a grid that is no standard one. `drawn` are the boxes that its frame shows, and `span` is its place.
    pub fn other_shape(
        &self,
        footprint: Footprint,
        digits: Option<DigitRange>,
        drawn: Option<Shape>,
        span: Span,
    ) -> Result<GridShape, Problem> {
        let ([rows, columns], span) = (footprint.sides(), self.shape.span().unwrap_or(span));
        let boxes =
            self.boxes.or(drawn.filter(|&boxes| footprint.fits(boxes))).or_else(|| footprint.usual_boxes());
        if boxes.is_none() && !self.removes_boxes() {
            let advice = "add a 'box' header, a map of regions, or 'no-boxes' in the 'variant' header";
            return Err(Problem::syntax(
                span,
                format!("this {rows}x{columns} grid has no usual boxes; {advice}"),
            ));
        }
        let shape = GridShape::new(footprint, boxes.filter(|_| !self.removes_boxes()), digits);
        let shape = shape.map_err(|error| Problem::of_grid_shape(span, error))?;
        let (longest, digits) = (shape.longest_line(), shape.digits());
        if longest > digits.count() && !self.variant.as_ref().is_some_and(|variant| variant.removes_lines()) {
            let advice = format!(
                "if digits may repeat there, add '{}' to the 'variant' header",
                NO_ROWS_OR_COLUMNS.key()
            );
            return Err(Problem::syntax(
                span,
                format!("the digits {digits} are too few for a line of {longest} cells; {advice}"),
            ));
        }
        Ok(shape)
    }

    /// The digits of a square with that side, if a header gives them although the `variant` header does not say so.
    pub fn unannounced_digits(&self, side: usize) -> Option<DigitRange> {
        self.shape.unannounced_digits(side).filter(|_| !self.declares_symbols())
    }

    /// Whether a square with that side has higher digits, by such a header or by its symbols.
    pub fn has_digits_above(&self, side: usize) -> bool {
        let spelt =
            self.symbols.as_ref().and_then(|(symbols, _)| symbols.digits()).filter(|it| it.count() == side);
        spelt.or_else(|| self.unannounced_digits(side)).is_some_and(|digits| digits.highest() > side as i32)
    }

    /// Whether the lock is one for so many cells.
    pub fn locks(&self, cell_count: usize) -> bool {
        self.givens.as_ref().is_some_and(|(text, _)| text.chars().count() == cell_count)
    }

    pub fn size(&self) -> Option<usize> {
        let size = self.boxes.map(Shape::size).or(self.symbols.as_ref().map(|(symbols, _)| symbols.size()));
        size.filter(|_| !self.shape.frees_the_size())
    }

    /// Together with those that a link has `packed`.
    pub fn rules(
        &self,
        shape: &GridShape,
        packed: &[Rule],
        problems: &mut Vec<Problem>,
    ) -> (Rules, Option<Arc<Statement>>) {
        match self.variant.as_ref().map(|variant| variant.rules(shape, packed, problems)) {
            Some((rules, statement)) => (rules, Some(statement)),
            None => (Rules::new(shape, packed.iter().cloned().collect()), None),
        }
    }

    pub fn declares_symbols(&self) -> bool {
        self.symbols.is_some()
    }

    pub fn symbols(&self, shape: &GridShape, problems: &mut Vec<Problem>) -> Option<Symbols> {
        let (symbols, span) = self.symbols.as_ref()?;
        if symbols.size() != shape.digit_count() {
            let message = format!(
                "these are {} symbols; a {} grid has {}",
                symbols.size(),
                shape.size_name(),
                shape.digit_count()
            );
            problems.push(Problem::syntax(*span, message));
            return None;
        }
        Some(symbols.clone())
    }

    /// The givens, if the puzzle is locked.
    pub fn lock(&self, rules: &Rules, problems: &mut Vec<Problem>) -> Option<Grid> {
        let ((text, span), shape) = (self.givens.as_ref()?, &rules.shape);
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
        let symbols = Symbols::native(shape.digits());
        let value = |token: std::ops::Range<usize>| {
            let at = Span::new(span.line, span.start + token.start..span.start + token.end);
            Token::new(&text[token.clone()])
                .value(&symbols)
                .ok_or_else(|| symbols.refusal(&text[token], shape))
                .map_err(|message| problems.push(Problem::syntax(at, message)))
                .ok()
        };
        let values: Vec<_> = text.char_indices().map(|(at, c)| at..at + c.len_utf8()).map(value).collect();
        let values = values.into_iter().collect::<Option<Vec<_>>>()?;
        Some(Grid::from_fn(rules, |cell| values[cell]))
    }
}
