//! Records whose cells touch, so that the grid is one field.

use model::Shape;

use super::chars::{Census, is_blank, lone_char};
use super::cut::Cut;
use super::fields::{Field, fields};
use super::record::{FEWEST_CLUES, Record, SHORTEST, clues_of_4x4};
use super::remark::link_at;
use super::{NEAR, is_square, nearest_side};

/// The digits of a SHA-256. Up to this length, a field may well be an id.
const LONGEST_ID: usize = 64;
/// The cells of a damaged 10x10. In a shorter field, digits among letters are a hash or an id.
const SHORTEST_WITH_LETTERS: usize = 10 * 10 - NEAR;
/// A piece of a grid with this many zeros is no id.
const ZEROS_OF_A_PIECE: usize = 4;

/// The largest of the fields that are grids, the first on a tie.
pub(super) fn best(text: &str, is_grid: impl Fn(&Field) -> bool) -> Option<Record> {
    let (mut best, mut cut_short, mut previous) = (None::<Field>, None::<Field>, None::<Field>);
    for field in fields(text) {
        let whole = previous.as_ref().and_then(|previous| rejoined(previous, &field, text));
        for candidate in whole.iter().chain([&field]).filter(|field| is_grid(field)) {
            // A rejoined puzzle replaces its own first half. Otherwise the first of a size stays, so a damaged puzzle
            // beats its solution.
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
    let best = match (best, cut_short) {
        (Some(best), Some(short))
            if !has_blanks(&best) && has_blanks(&short) && short.bytes.end < best.bytes.start =>
        {
            short
        }
        (best, short) => best.or(short)?,
    };
    Some(Record::new(text, best.bytes, Cut::PACKED))
}

/// The other fields of a record's line that are grids too. The test is stricter than for the first, since ids and dates
/// stand there.
pub(super) fn others(text: &str, known: &Record) -> Vec<Record> {
    let is_grid = |field: &Field| {
        let (side, is_apart) = (
            nearest_side(field.length),
            field.bytes.end <= known.bytes.start || known.bytes.end <= field.bytes.start,
        );
        let is_whole = || {
            is_square(field.length) && Record::new(text, field.bytes.clone(), Cut::PACKED).is_plausible(text)
        };
        let clues = field.census.digits + field.census.letters();
        is_apart
            && match side {
                Some(4) if known.size() == Some(4) => {
                    (has_blanks(field) || is_square(field.length))
                        && clues_of_4x4(&text[field.bytes.clone()]) >= Some(FEWEST_CLUES)
                }
                Some(4) => {
                    clues >= FEWEST_CLUES
                        && clues_of_4x4(&text[field.bytes.clone()]) == Some(clues)
                        && is_whole()
                }
                _ if !is_cells(field, text) => false,
                _ if is_whole() => side == known.size() || has_blanks(field),
                // A damaged field counts only if it has blanks, since skipping a solution loses no puzzle.
                _ => {
                    has_blanks(field)
                        && (side == known.size()
                            || (field.length > LONGEST_ID && field.census.letters() <= NEAR))
                }
            }
    };
    let (mut found, mut previous) = (Vec::<Field>::new(), None::<Field>);
    for field in fields(text) {
        match previous
            .as_ref()
            .and_then(|previous| rejoined(previous, &field, text))
            .filter(|whole| has_blanks(whole) && is_grid(whole))
        {
            Some(whole) => {
                found.pop_if(|half| half.bytes.end > whole.bytes.start);
                found.push(whole);
            }
            None => found.extend(Some(field.clone()).filter(is_grid)),
        }
        previous = Some(field);
    }
    found.into_iter().map(|field| Record::new(text, field.bytes, Cut::PACKED)).collect()
}

/// One blank alone may be a typo in a solution.
fn has_blanks(field: &Field) -> bool {
    field.census.blanks + field.census.zeros > 1
}

/// Two fields that were one grid until a separator was typed into it.
fn rejoined(left: &Field, right: &Field, text: &str) -> Option<Field> {
    let length = left.length + right.length + 1;
    let size = nearest_side(length).filter(|&size| Shape::of_size(size).is_ok())?;
    let is_most_of_it = |field: &Field| nearest_side(field.length) == Some(size);
    if is_most_of_it(left) || is_most_of_it(right) {
        return None;
    }
    let is_one_character_apart = lone_char(&text[left.bytes.end..right.bytes.start]).is_some();
    // A whole grid beside an id or a rating stays as it is.
    let is_whole = |field: &Field| {
        Shape::of_size(field.length.isqrt()).is_ok()
            && is_square(field.length)
            && Record::new(text, field.bytes.clone(), Cut::PACKED).is_plausible(text)
    };
    let is_grid_and_id = |grid: &Field, id: &Field| {
        let has_other_digits = || text[id.bytes.clone()].chars().any(|c| c.to_digit(36) > Some(size as u32));
        let is_like_a_piece =
            id.census.zeros >= ZEROS_OF_A_PIECE && size <= 9 && (size == 9 || !has_other_digits());
        ((id.census.blanks < 2 && !is_like_a_piece) || (grid.length > LONGEST_ID && grid.census.blanks == 0))
            && is_whole(grid)
    };
    let bytes = left.bytes.start..right.bytes.end;
    ((size * size..=size * size + NEAR).contains(&length)
        && is_one_character_apart
        && !is_grid_and_id(left, right)
        && !is_grid_and_id(right, left))
    .then(|| Field { census: Census::of(&text[bytes.clone()]), bytes, length })
    .filter(|whole| whole.census.could_be_lettered_cells())
}

/// Whether the field is a grid larger than 4x4, whole or damaged, rather than an id or a word.
pub(super) fn is_cells(field: &Field, text: &str) -> bool {
    let Field { census, length, .. } = *field;
    if length < SHORTEST {
        return false;
    }
    let (has_side, is_long) = (nearest_side(length).is_some(), length > LONGEST_ID);
    let is_one_alphabet = length >= SHORTEST_WITH_LETTERS || census.digits.min(census.letters()) <= NEAR;
    let is_blank_in = |one_in: usize| (census.blanks + census.zeros) * one_in >= length;
    let is_lettered = census.could_be_lettered_cells()
        && (is_blank_in(4) || (has_side && (is_long || is_in_alphabet(field, text))));
    let is_in_digits = census.is_mostly_digits_and_blanks() && (census.letters() <= NEAR || is_long);
    // The words and numbers of an address are a puzzle only if they are just like one.
    let is_address = || {
        !(has_side && (is_in_digits || is_square(length)) || is_long && is_in_digits && is_blank_in(3))
            && link_at(text, field.bytes.start).is_some()
    };
    !is_decoration(field, text)
        && !is_address()
        && ((is_long && is_blank_in(3)) || (is_one_alphabet && (is_in_digits || is_lettered)))
}

fn is_in_alphabet(field: &Field, text: &str) -> bool {
    let end = b'a' + (field.length + NEAR).isqrt() as u8;
    let is_beyond = |c: &char| c.to_ascii_lowercase() >= char::from(end) && !is_blank(*c);
    text[field.bytes.clone()].chars().filter(is_beyond).count() <= 1
}

/// A line of stars or dots is an empty grid only if it has just the length, and never when drawn with dashes.
pub(super) fn is_decoration(field: &Field, text: &str) -> bool {
    let cells = &text[field.bytes.clone()];
    field.census.digits + field.census.zeros + field.census.letters() == 0
        && !cells.contains('{')
        && !(cells.contains('.') && nearest_side(field.length).is_some()
            || cells.contains('_') && is_square(field.length))
}
