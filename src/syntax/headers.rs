//! What the headers above a puzzle say.

use super::lex::token::Token;
use super::problem::{Problem, quoted};
use super::symbols::Symbols;
use super::{Line, Span};
use crate::grid::Grid;
use crate::rules::{Constraints, Rules};
use crate::shape::Shape;

/// Of two with the same key, the later counts, but `variant` headers add up.
#[derive(Default)]
pub(super) struct Headers {
    pub shape: Option<Shape>,
    symbols: Option<(Symbols, Span)>,
    givens: Option<(String, Span)>,
    constraints: Constraints,
}

impl Headers {
    pub fn read(&mut self, line: &Line, problems: &mut Vec<Problem>) {
        let Some(header) = line.header() else { return };
        let (value, start) = (header.value, header.value_start);
        let span = Span::new(line.number, start..start + value.len());
        if header.is("box") {
            self.shape = value.parse().map_err(|error| problems.push(Problem::of_shape(span, &error))).ok();
        } else if header.is("symbols") {
            self.symbols = Symbols::declared(value).map(|symbols| (symbols, span));
            if self.symbols.is_none() {
                let message =
                    "symbols are 4 to 25 different letters and digits, such as 0-F, 1-9A-G, A-Y or 1-16";
                problems.push(Problem::syntax(span, message));
            }
        } else if header.is_lock() {
            self.givens = Some((value.to_owned(), span));
        } else if header.is("variant") {
            match variant_named(value) {
                Ok(named) => self.constraints = std::mem::take(&mut self.constraints).and(named),
                Err(message) => problems.push(Problem::unsupported(span, message)),
            }
        } else if header.is("rules") && !says_classic(value) {
            let message =
                format!("{} is not supported; rules in prose cannot be checked or solved", quoted(value));
            problems.push(Problem::unsupported(span, message));
        }
    }

    pub fn size(&self) -> Option<usize> {
        self.shape.map(Shape::size).or(self.symbols.as_ref().map(|(symbols, _)| symbols.size()))
    }

    pub fn rules(&self, shape: Shape) -> Rules {
        Rules::new(shape, self.constraints.clone())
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
            symbols
                .value(&Token::new(&text[token]))
                .map_err(|message| problems.push(Problem::syntax(at, message)))
                .ok()
        };
        let values: Vec<_> = text.char_indices().map(|(at, c)| at..at + c.len_utf8()).map(value).collect();
        let values = values.into_iter().collect::<Option<Vec<_>>>()?;
        Some(Grid::from_fn(rules, |cell| values[cell]))
    }
}

/// The constraints that the value of a `variant` header names, unless one of its words is unknown.
pub(crate) fn variant_named(value: &str) -> Result<Constraints, String> {
    // A sign that stands apart may have been meant for the word before it.
    let is_filler = |word: &str| says_classic(word) && word.contains(char::is_alphabetic);
    let words = value.trim_end_matches('.').split(|c: char| c.is_whitespace() || ",;".contains(c));
    let mut words = words.filter(|word| !word.is_empty() && !is_filler(word));
    let named = words.try_fold(Constraints::default(), |all, word| Some(all.and(Constraints::named(word)?)));
    named.or_else(|| says_classic(value).then(Constraints::default)).ok_or_else(|| {
        let known = Constraints::known_words().collect::<Vec<_>>().join(", ");
        format!("{} is not supported; the variants that can be checked and solved are {known}", quoted(value))
    })
}

fn says_classic(value: &str) -> bool {
    const CLASSIC: [&str; 3] = ["classic", "standard", "normal"];
    const FILLER: [&str; 3] = ["sudoku", "rules", "apply"];
    let mut words = value.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.all(|word| CLASSIC.iter().chain(&FILLER).any(|known| word.eq_ignore_ascii_case(known)))
}
