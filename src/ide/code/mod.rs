//! The code of a puzzle's `define` and `require` headers, as an editor works with it.

mod colors;
mod completion;
mod documentation;
mod rename;
mod signature;
#[cfg(test)]
mod tests;

use model::DigitRange;
use model::language::{Occurrence, Statement, Symbol, key_of};
use syntax::{Line, Point, Section, Span, is_reserved_key, span_in};

pub(crate) use self::colors::colors_of_code;
pub use self::signature::Signature;

/// A cursor among the headers of a puzzle.
pub struct CodeAt<'a> {
    section: &'a Section,
    point: Point,
    statements: Vec<Statement>,
    /// That of each statement.
    keys: Vec<Option<String>>,
}

/// A name in the text. A local one belongs to its statement.
struct Name {
    span: Span,
    symbol: Symbol,
    statement: Option<usize>,
}

impl<'a> CodeAt<'a> {
    pub fn new(section: &'a Section, point: Point) -> Self {
        let statements = section.code_statements();
        Self { section, point, keys: statements.iter().map(Statement::key).collect(), statements }
    }

    fn lines(&self) -> &'a [Line] {
        self.section.split_at_grid().0
    }

    fn line(&self) -> Option<&'a Line> {
        self.lines().iter().find(|line| line.number == self.point.line)
    }

    fn digits(&self) -> DigitRange {
        self.section.puzzle.as_ref().map_or(DigitRange::from_one(9), |puzzle| puzzle.shape().digits())
    }

    fn statement(&self) -> Option<usize> {
        self.statements.iter().position(|statement| statement.lines.contains(&self.point.line))
    }

    /// The statement whose code has the cursor, and the offset there.
    fn place_in_code(&self) -> Option<(&Statement, usize)> {
        let statement = &self.statements[self.statement()?];
        Some((statement, statement.code.offset_of(self.point.line, self.point.offset)?))
    }

    /// The statement that defines a key.
    fn definer(&self, key: &str) -> Option<usize> {
        self.keys.iter().position(|own| own.as_deref() == Some(key))
    }

    fn names_in(&self, index: usize) -> impl Iterator<Item = Name> {
        let statement = &self.statements[index];
        let all = statement.occurrences(&|key| self.definer(key).is_some());
        all.into_iter().map(move |Occurrence { bytes, symbol }| Name {
            span: span_in(&statement.code, &bytes),
            symbol,
            statement: Some(index),
        })
    }

    /// The key of a header that uses one of the puzzle's own kinds.
    fn use_on(&self, line: &Line) -> Option<Name> {
        let span = line.key_span()?;
        let key = key_of(&line.text[span.bytes()]);
        let is_use = !is_reserved_key(&key) && self.definer(&key).is_some();
        is_use.then_some(Name { span, symbol: Symbol::Key(key), statement: None })
    }

    fn name(&self) -> Option<Name> {
        let has_cursor =
            |name: &Name| (name.span.start_point()..=name.span.end_point()).contains(&self.point);
        match self.statement() {
            Some(index) => self.names_in(index).find(has_cursor),
            None => self.use_on(self.line()?).filter(has_cursor),
        }
    }

    /// In reading order, all that stand for what the name does.
    fn namesakes(&self, name: &Name) -> Vec<Name> {
        let is_local = matches!(name.symbol, Symbol::Local(_));
        let statements =
            (0..self.statements.len()).filter(|&index| !is_local || Some(index) == name.statement);
        let uses = self.lines().iter().filter_map(|line| self.use_on(line));
        let mut all = Vec::from_iter(statements.flat_map(|index| self.names_in(index)).chain(uses));
        all.retain(|own| own.symbol == name.symbol);
        all.sort_by_key(|own| own.span);
        all
    }

    fn declaration_of(&self, name: &Name) -> Option<Span> {
        match &name.symbol {
            Symbol::Local(bytes) => Some(span_in(&self.statements[name.statement?].code, bytes)),
            Symbol::Key(key) => {
                let statement = &self.statements[self.definer(key)?];
                Some(span_in(&statement.code, &statement.name()?))
            }
            Symbol::Cell([row, column]) => {
                let puzzle = self.section.puzzle.as_ref()?;
                puzzle.spans[puzzle.shape().cell_at([row, column].map(|number| number.wrapping_sub(1)))?]
            }
            Symbol::Attribute | Symbol::BuiltIn => None,
        }
    }

    /// Where the name at the cursor is defined. For a cell, that is its place in the grid.
    pub fn definition(&self) -> Option<Span> {
        self.declaration_of(&self.name()?)
    }

    pub fn references(&self, with_definition: bool) -> Option<Vec<Span>> {
        let name = self.name().filter(|name| !matches!(name.symbol, Symbol::Attribute | Symbol::BuiltIn))?;
        let definition = self.declaration_of(&name);
        let mut all = Vec::from_iter(self.namesakes(&name).into_iter().map(|own| own.span));
        all.retain(|&span| Some(span) != definition);
        all.extend(definition.filter(|_| with_definition));
        all.sort_unstable();
        Some(all)
    }
}
