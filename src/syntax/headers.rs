//! What the headers above a puzzle say.

use super::lex::token::Token;
use super::problem::{Problem, quoted};
use super::symbols::Symbols;
use super::{Line, Span};
use crate::grid::{Grid, Shape};

/// Of two with the same key, the later counts.
#[derive(Default)]
pub(super) struct Headers {
    pub shape: Option<Shape>,
    symbols: Option<(Symbols, Span)>,
    givens: Option<(String, Span)>,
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
        } else if (header.is("variant") || header.is("rules")) && !says_classic(value) {
            let message =
                format!("{} is not supported; only classic rules can be checked and solved", quoted(value));
            problems.push(Problem::unsupported(span, message));
        }
    }

    pub fn size(&self) -> Option<usize> {
        self.shape.map(Shape::size).or(self.symbols.as_ref().map(|(symbols, _)| symbols.size()))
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
    pub fn lock(&self, shape: Shape, problems: &mut Vec<Problem>) -> Option<Grid> {
        let (text, span) = self.givens.as_ref()?;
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
        Grid::from_cells(shape, &values.into_iter().collect::<Option<Vec<_>>>()?)
    }
}

fn says_classic(value: &str) -> bool {
    const CLASSIC: [&str; 3] = ["classic", "standard", "normal"];
    const FILLER: [&str; 3] = ["sudoku", "rules", "apply"];
    let mut words = value.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.all(|word| CLASSIC.iter().chain(&FILLER).any(|known| word.eq_ignore_ascii_case(known)))
}
