//! The `# key: value` lines above a puzzle.

use super::chars::{Census, is_space};
use super::problem::{Problem, ProblemKind, quoted};
use super::symbols::Symbols;
use super::token::Token;
use super::{Line, Span};
use crate::grid::{Grid, Shape};

pub(super) struct Header<'a> {
    key: &'a str,
    value: &'a str,
    value_span: Span,
}

impl<'a> Header<'a> {
    pub fn parse(line: usize, body: &'a str) -> Option<Self> {
        let (key, rest) = body.trim_start_matches(is_space).strip_prefix('#')?.split_once(':')?;
        let key = key.trim();
        let is_word = key.starts_with(char::is_alphabetic)
            && key.chars().all(|c| c.is_alphanumeric() || "-_".contains(c));
        let (start, value) = (body.len() - rest.trim_start().len(), rest.trim());
        (is_word && !rest.starts_with("//")).then(|| Self {
            key,
            value,
            value_span: Span::new(line, start..start + value.len()),
        })
    }

    fn is(&self, key: &str) -> bool {
        self.key.eq_ignore_ascii_case(key)
    }
}

impl Line {
    /// Whether this is a header with the key, in any case.
    pub fn has_key(&self, key: &str) -> bool {
        self.value_of(key).is_some()
    }

    pub fn value_of(&self, key: &str) -> Option<&str> {
        Header::parse(self.number, self.body()).filter(|header| header.is(key)).map(|header| header.value)
    }

    /// Whether this is a `givens` header that locks its puzzle, or is meant to.
    pub fn is_lock(&self) -> bool {
        self.value_of("givens").is_some_and(looks_like_a_grid)
    }

    /// Whether this is a header that changes how the grid below it is read.
    pub fn is_binding_header(&self) -> bool {
        ["givens", "box", "symbols", "variant", "rules"].iter().any(|key| self.has_key(key))
    }
}

/// What the headers of one puzzle say. Of two with the same key, the later counts.
#[derive(Default)]
pub(super) struct Headers {
    pub shape: Option<Shape>,
    symbols: Option<(Symbols, Span)>,
    givens: Option<(String, Span)>,
}

impl Headers {
    pub fn read(&mut self, line: &Line, problems: &mut Vec<Problem>) {
        let Some(header) = Header::parse(line.number, line.body()) else { return };
        let Header { value, value_span: span, .. } = header;
        if header.is("box") {
            self.shape = value.parse().map_err(|error| problems.push(Problem::of_shape(span, &error))).ok();
        } else if header.is("symbols") {
            self.symbols = Symbols::declared(value).map(|symbols| (symbols, span));
            if self.symbols.is_none() {
                let message =
                    "symbols are 4 to 25 different letters and digits, such as 0-F, 1-9A-G, A-Y or 1-16";
                problems.push(Problem::syntax(span, message));
            }
        } else if header.is("givens") && looks_like_a_grid(value) {
            self.givens = Some((value.to_owned(), span));
        } else if (header.is("variant") || header.is("rules")) && !says_classic(value) {
            let message =
                format!("{} is not supported; only classic rules can be checked and solved", quoted(value));
            problems.push(Problem { kind: ProblemKind::Unsupported, span, message });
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

/// Tells a lock, whole or damaged, from a remark such as `givens: 25`.
fn looks_like_a_grid(value: &str) -> bool {
    let census = Census::of(value);
    let is_one_word = !value.contains(is_space);
    census.cells() >= 12
        && (census.is_mostly_digits_and_blanks()
            || (census.cells() >= 100 && (is_one_word || census.small_letters <= 1)))
}

fn says_classic(value: &str) -> bool {
    const CLASSIC: [&str; 3] = ["classic", "standard", "normal"];
    const FILLER: [&str; 3] = ["sudoku", "rules", "apply"];
    let mut words = value.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.all(|word| CLASSIC.iter().chain(&FILLER).any(|known| word.eq_ignore_ascii_case(known)))
}
