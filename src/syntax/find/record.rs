//! Finds a puzzle that is written on one line, perhaps among an id, a rating and a solution.

use std::ops::Range;

use super::cut::{Cut, Punctuation, Split};
use super::{Cells, Content, Form, Found, NEAR, Row, nearest_side};
use crate::grid::{MAX_SIZE, Shape, ShapeError};
use crate::syntax::chars::{Census, is_blank, is_quote, is_space, lone_char, units};
use crate::syntax::header::Headers;
use crate::syntax::token::{Token, is_blank_word, is_in_floats};
use crate::syntax::{Line, Problem, Span};

/// A line with fewer cells could be a row of a grid, with its labels.
const SHORTEST: usize = MAX_SIZE + 5;

/// The part of a line that holds the cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::syntax) struct Record {
    pub bytes: Range<usize>,
    cut: Cut,
    pub cell_count: usize,
}

/// A run of characters between spaces and separators.
#[derive(Clone)]
struct Field {
    bytes: Range<usize>,
    census: Census,
    length: usize,
}

impl Record {
    /// The longest field that is a grid, or else a stretch of cells that are spaced out or grouped.
    pub fn find(text: &str) -> Option<Self> {
        if text.len() < SHORTEST {
            return None;
        }
        let packed = Self::packed(text, |field| field.length >= SHORTEST && is_cells(field, text));
        if packed.as_ref().is_some_and(|packed| packed.is_exact()) {
            return packed;
        }
        let spread = Self::spread(text).filter(|spread| spread.cell_count >= SHORTEST);
        match (packed, spread) {
            (Some(packed), Some(spread)) if spread.size() <= packed.size() => Some(packed),
            (packed, spread) => spread.or(packed),
        }
    }

    /// About 16 cells with values up to 4, and their number of clues. Only the lines around them tell them from
    /// a row of a 16x16.
    pub fn find_4x4(text: &str) -> Option<(Self, usize)> {
        let clues = |bytes: &Range<usize>| {
            let cells = || units(&text[bytes.clone()]).filter_map(|(_, unit)| Token::new(unit).lone_char());
            let clues = cells().filter(|c| matches!(c, '1'..='4' | 'a'..='d' | 'A'..='D')).count();
            let census = Census::of(&text[bytes.clone()]);
            let is_one_alphabet = census.digits.min(census.letters()) <= 1;
            let misfits = (census.digits + census.letters() + census.foreign).saturating_sub(clues);
            (is_one_alphabet && misfits * 3 <= clues).then_some(clues)
        };
        let is_4x4 = |field: &Field| {
            field.length.abs_diff(16) <= NEAR && !is_decoration(field, text) && clues(&field.bytes).is_some()
        };
        let spread = || {
            let spread =
                Self::spread(text).filter(|spread| spread.cell_count == 16 && !text.contains('|'))?;
            (clues(&spread.bytes)? >= 4 && spread.is_plausible(text)).then_some(spread)
        };
        let record = Self::packed(text, is_4x4).or_else(spread)?;
        Some((record.clone(), clues(&record.bytes)?))
    }

    fn packed(text: &str, is_grid: impl Fn(&Field) -> bool) -> Option<Self> {
        let of =
            |field: &Field| Self { bytes: field.bytes.clone(), cut: Cut::PACKED, cell_count: field.length };
        let (mut best, mut cut_short, mut previous) = (None::<Field>, None::<Field>, None::<Field>);
        for field in fields(text) {
            let whole = previous.as_ref().and_then(|previous| rejoined(previous, &field, text));
            for candidate in whole.iter().chain([&field]).filter(|field| is_grid(field)) {
                // The half of a damaged puzzle came first, and a damaged puzzle ties with its solution.
                let side = |field: &Field| nearest_side(field.length);
                let is_whole_of = |best: &Field| best.bytes.start == candidate.bytes.start;
                if side(candidate).is_none() {
                    cut_short = cut_short.or(Some(candidate.clone()).filter(|_| best.is_none()));
                } else if best.as_ref().is_none_or(|best| side(candidate) > side(best) || is_whole_of(best)) {
                    best = Some(candidate.clone());
                }
            }
            previous = Some(field);
        }
        let has_blanks = |field: &Field| field.census.blanks + field.census.zeros > 1;
        let best = match (best, cut_short) {
            (Some(best), Some(short))
                if !has_blanks(&best) && has_blanks(&short) && short.bytes.end < best.bytes.start =>
            {
                short
            }
            (best, short) => best.or(short)?,
        };
        let mut record = of(&best);
        record.cell_count = record.cut.tokens(&text[record.bytes.clone()]).count();
        Some(record)
    }

    /// The longest stretch of fields with no word in it, if they are cells or even groups of cells.
    pub(super) fn spread(text: &str) -> Option<Self> {
        let is_word = |field: &Field| {
            field.census.letters() + field.census.foreign >= 2
                && field.census.blanks + field.census.zeros == 0
                && !is_blank_word(&text[field.bytes.clone()])
        };
        let (mut longest, mut start) = (0..0, 0);
        for word in
            fields(text).filter(is_word).map(|word| word.bytes).chain(std::iter::once(text.len()..text.len()))
        {
            longest = if word.start - start > longest.len() { start..word.start } else { longest };
            start = word.end;
        }
        let stretch = &text[longest.clone()];
        let (mut lengths, mut count, mut long, mut ascending) = ([0; 128], 0, 0, 0);
        let mut cells: Option<Range<usize>> = None;
        for field in fields(stretch) {
            let word = &stretch[field.bytes.clone()];
            let length = if is_blank_word(word) { 1 } else { field.length };
            lengths[length.min(127)] += 1;
            count += 1;
            long += usize::from(length > 1);
            ascending += usize::from(length > 1 && word.as_bytes().is_sorted_by(|a, b| a < b && *a > b'0'));
            cells = Some(cells.map_or(field.bytes.start, |cells| cells.start)..field.bytes.end);
        }
        let (cells, frame) = (cells?, Punctuation::repeated_in(stretch, 3));
        // The quotes of the first and the last cell are theirs too.
        let cells = cells.start - usize::from(stretch[..cells.start].ends_with(['"', '\'']))
            ..cells.end + usize::from(stretch[cells.end..].starts_with(['"', '\'']));
        let read = |split, bytes: Range<usize>| {
            let cut = Cut { split, frame };
            let cell_count = cut.tokens(&stretch[bytes.clone()]).count();
            Self { bytes: longest.start + bytes.start..longest.start + bytes.end, cut, cell_count }
        };
        if count - lengths[1] - lengths[2] > 1 && !is_in_floats(stretch) {
            let (group, &groups) = lengths.iter().enumerate().max_by_key(|&(_, groups)| groups)?;
            let is_even =
                groups >= 3 && groups * 3 >= count * 2 && ascending * 2 <= long && (3..127).contains(&group);
            let cells = cells.start + usize::from(stretch[cells.clone()].starts_with(is_quote))
                ..cells.end - usize::from(stretch[cells.clone()].ends_with(is_quote));
            return Some(read(Split::Characters, cells)).filter(|record| {
                is_even && record.size().is_some_and(|size| size > MAX_SIZE || Shape::of_size(size).is_ok())
            });
        }
        let words = read(Split::Words, cells.clone());
        let in_fields = [',', ';', '\t'].into_iter().filter(|&c| frame.contains(c)).map(|separator| {
            let edge = |c: char| c == separator || c == ' ';
            let start = stretch[..cells.start].trim_end_matches(edge).len();
            let end = stretch.len() - stretch[cells.end..].trim_start_matches(edge).len();
            read(Split::Fields(separator), start..end)
        });
        let has_empty_fields =
            |fields: &Self| fields.cell_count > words.cell_count + NEAR && fields.size().is_some();
        let fields = in_fields.into_iter().find(|fields| fields.is_exact() || has_empty_fields(fields));
        let pairs = (lengths[2] == count && count == 18).then(|| read(Split::Characters, cells.clone()));
        fields.or(pairs.filter(|_| stretch.contains('.'))).or(Some(words))
    }

    /// The side of the grid that has about this many cells.
    fn size(&self) -> Option<usize> {
        nearest_side(self.cell_count)
    }

    pub fn is_exact(&self) -> bool {
        self.cell_count.isqrt().pow(2) == self.cell_count
    }

    pub fn is_packed(&self) -> bool {
        self.cut == Cut::PACKED
    }

    pub fn lacks_one_cell(&self) -> bool {
        self.is_packed() && self.size().is_some_and(|size| size * size == self.cell_count + 1)
    }

    /// Whether the cells are about a square number, and their values suit a grid of that side.
    pub(super) fn is_plausible(&self, line: &str) -> bool {
        let text = &line[self.bytes.clone()];
        let is_lettered = Census::of(text).digits <= 1;
        let value = |token: Token| match token.lone_char() {
            _ if token.is_blank() => None,
            Some(c) => {
                c.to_digit(36).map(|value| (value as usize).saturating_sub(9 * usize::from(is_lettered)))
            }
            None => token.number(),
        };
        self.size().is_some_and(|size| {
            self.cut.tokens(text).filter(|token| value(Token::new(&text[token.clone()])) > Some(size)).count()
                <= 1
        })
    }

    pub(super) fn found(&self, line: &Line, at: usize, headers: &Headers) -> Found {
        let (before, after) = (&line.text[..self.bytes.start], &line.text[self.bytes.end..]);
        if before.strip_suffix(is_quote).is_some_and(names_a_solution) {
            return Found { lines: at..at + 1, content: Content::Aside };
        }
        let span = Span::new(line.number, self.bytes.clone());
        let is_embedded =
            (before.ends_with(is_quote) && after.starts_with(is_quote)) || before.ends_with(['=', '>', '/']);
        let start = self.bytes.start;
        let cells = self.cut.tokens(&line.text[self.bytes.clone()]);
        let cells = cells.map(|cell| Span::new(line.number, start + cell.start..start + cell.end));
        let form = if is_embedded { Form::Embedded } else { Form::Record };
        Found::new(at..at + 1, in_rows(cells, self.cell_count, span, headers.size(), form))
    }
}

/// Whether a text ends with a JSON key such as `"solution":`.
pub(super) fn names_a_solution(text: &str) -> bool {
    let key = text.trim_end().strip_suffix(':').and_then(|key| key.trim_end().strip_suffix('"'));
    key.and_then(|key| key.rsplit('"').next())
        .is_some_and(|key| key.to_ascii_lowercase().starts_with("solution"))
}

/// Cuts cells that come in one run into rows.
pub(super) fn in_rows(
    cells: impl Iterator<Item = Span>,
    count: usize,
    span: Span,
    size: Option<usize>,
    form: Form,
) -> Result<Cells, Problem> {
    let nearest = || Shape::usual().map(Shape::size).min_by_key(|size| (size * size).abs_diff(count));
    let size = match size.or(nearest_side(count)) {
        Some(size) => size,
        None if count > MAX_SIZE * MAX_SIZE => count.isqrt().max(MAX_SIZE + 1),
        None => nearest().unwrap_or_default(),
    };
    if size > MAX_SIZE {
        return Err(Problem::of_shape(span, &ShapeError::TooLarge(size)));
    }
    if count != size * size {
        let holder = if form == Form::Embedded { "puzzle" } else { "line" };
        let message = format!("this {holder} has {count} cells; a {size}x{size} puzzle has {}", size * size);
        return Err(Problem::syntax(span, message));
    }
    let row = |cells: &[Span]| Row { cells: cells.to_vec(), span, stray: None };
    let rows = cells.collect::<Vec<_>>().chunks(size).map(row).collect();
    Ok(Cells { size, rows, shape: None, form, has_bare_marks: false })
}

/// Two fields that were one grid until a separator was typed into it.
fn rejoined(left: &Field, right: &Field, text: &str) -> Option<Field> {
    let length = left.length + right.length + 1;
    let is_whole = |field: &Field| field.length >= 16 && field.length.isqrt().pow(2) == field.length;
    let size = nearest_side(length).filter(|&size| Shape::of_size(size).is_ok())?;
    let is_most_of_it = |field: &Field| nearest_side(field.length) == Some(size);
    if is_most_of_it(left) || is_most_of_it(right) {
        return None;
    }
    let is_one_character_apart = lone_char(&text[left.bytes.end..right.bytes.start]).is_some();
    // A whole grid beside an id or a rating stays as it is.
    let fits = |field: &Field| {
        is_whole(field)
            && Record { bytes: field.bytes.clone(), cut: Cut::PACKED, cell_count: field.length }
                .is_plausible(text)
    };
    let is_grid_and_id = |grid: &Field, id: &Field| {
        ((id.census.blanks < 2 && (size != 9 || id.census.zeros < 4))
            || (grid.length > 64 && grid.census.blanks == 0))
            && fits(grid)
    };
    let bytes = left.bytes.start..right.bytes.end;
    ((size * size..=size * size + NEAR).contains(&length)
        && is_one_character_apart
        && !is_grid_and_id(left, right)
        && !is_grid_and_id(right, left))
    .then(|| Field { census: Census::of(&text[bytes.clone()]), bytes, length })
    .filter(|whole| whole.census.could_be_lettered_cells())
}

fn is_cells(field: &Field, text: &str) -> bool {
    let Field { census, length, .. } = *field;
    let is_square = nearest_side(length).is_some();
    // Below 10x10, digits among letters are a hash or an id.
    let is_one_alphabet = length >= 10 * 10 - NEAR || census.digits.min(census.letters()) <= 2;
    let is_lettered = census.could_be_lettered_cells()
        && ((census.blanks + census.zeros) * 4 >= length
            || (length > 64 && is_square)
            || (is_square && is_in_alphabet(field, text)));
    let is_sparse = length > 64 && (census.blanks + census.zeros) * 3 >= length;
    let is_in_digits = census.is_mostly_digits_and_blanks() && (census.letters() <= 2 || length > 64);
    !is_decoration(field, text) && (is_sparse || (is_one_alphabet && (is_in_digits || is_lettered)))
}

fn is_in_alphabet(field: &Field, text: &str) -> bool {
    let end = b'a' + (field.length + NEAR).isqrt() as u8;
    let is_beyond = |byte: &u8| byte.to_ascii_lowercase() >= end && !is_blank(char::from(*byte));
    text[field.bytes.clone()].bytes().filter(is_beyond).count() <= 1
}

/// A line of stars or dots is an empty grid only if it has just the length, and never when drawn with dashes.
fn is_decoration(field: &Field, text: &str) -> bool {
    let is_exact = field.length.isqrt().pow(2) == field.length;
    let cells = &text[field.bytes.clone()];
    field.census.digits + field.census.zeros + field.census.letters() == 0
        && !cells.contains('{')
        && !(cells.contains('.') && nearest_side(field.length).is_some() || cells.contains('_') && is_exact)
}

fn fields(text: &str) -> impl Iterator<Item = Field> {
    let is_link = text.contains("://");
    let ends_field = move |unit: &str| {
        lone_char(unit)
            .is_some_and(|c| is_space(c) || "|,;:\"'`=<>/\\&#()[]{}".contains(c) || (is_link && c == '?'))
    };
    let mut units = units(text).peekable();
    std::iter::from_fn(move || {
        while units.next_if(|(_, unit)| ends_field(unit)).is_some() {}
        let start = units.peek()?.0;
        let mut field = Field { bytes: start..start, census: Census::default(), length: 0 };
        while let Some((at, unit)) = units.next_if(|(_, unit)| !ends_field(unit)) {
            field.bytes.end = at + unit.len();
            field.census.add(unit);
            field.length += 1;
        }
        Some(field)
    })
}
