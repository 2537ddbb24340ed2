//! Tells which symbols a puzzle has for its values.

use model::{DigitRange, MAX_SIZE, Symbols};

use crate::lex::token::Token;

const NATIVE: &str = Symbols::NATIVE;
const FROM_ZERO: &str = "0123456789ABCDEF";
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXY";

/// Reads the value of a `symbols` header: `1-16`, or characters and ranges such as `1-9A-G`.
pub(crate) fn declared_symbols(text: &str) -> Option<Symbols> {
    if let Some(size @ 10..) = text.strip_prefix("1-").and_then(|last| last.parse().ok()) {
        return (size <= MAX_SIZE).then_some(Symbols::Decimal(DigitRange::from_one(size)));
    }
    let mut alphabet = String::new();
    let mut rest = text.chars().filter(|c| !matches!(c, ' ' | ',')).peekable();
    while let Some(first) = rest.next().filter(|_| alphabet.len() <= MAX_SIZE) {
        let last = if rest.next_if_eq(&'-').is_some() { rest.next()? } else { first };
        let range =
            (first.to_digit(36)?..=last.to_digit(36)?).filter_map(|digit| char::from_digit(digit, 36));
        alphabet.extend(range.map(|c| if last.is_ascii_lowercase() { c } else { c.to_ascii_uppercase() }));
    }
    let folded = alphabet.to_ascii_uppercase();
    let is_distinct = folded.char_indices().all(|(at, c)| folded.find(c) == Some(at));
    (is_distinct && (4..=MAX_SIZE).contains(&alphabet.len())).then_some(Symbols::Alphabet(alphabet))
}

/// The symbols that most of the cells suit, so that one slip does not change the reading. Where no cell past
/// 9 tells letters from numbers, `prefers_numbers` decides.
pub(crate) fn guess_symbols(size: usize, cells: &[Token], prefers_numbers: bool) -> Symbols {
    let count =
        |test: &dyn Fn(char) -> bool| cells.iter().filter_map(Token::lone_char).filter(|&c| test(c)).count();
    let digits = count(&|c| matches!(c, '1'..='9'));
    let letters = count(&|c| LETTERS[..size].contains(c.to_ascii_uppercase()));
    let is_number =
        |cell: &&Token| cell.number() > Some(9) || cell.braced().is_some_and(|marks| marks.contains(','));
    let marked_letters =
        cells.iter().filter_map(Token::braced).any(|marks| marks.contains(char::is_alphabetic));
    let numbers = cells.iter().filter(is_number).count();
    if size > 9
        && !marked_letters
        && (numbers > letters
            || (prefers_numbers && letters <= 1 && count(&|c| c.eq_ignore_ascii_case(&'A')) == 0))
    {
        return Symbols::Decimal(DigitRange::from_one(size));
    }
    let zero_is_a_value = || {
        let (zeros, sixteens) = (count(&|c| c == '0'), count(&|c| c.eq_ignore_ascii_case(&'G')));
        let other_blanks =
            cells.iter().filter(|cell| cell.core != "0" && (cell.is_blank() || cell.braced().is_some()));
        zeros > sixteens
            && if other_blanks.count() > 1 { zeros <= 2 * size } else { zeros.abs_diff(size) <= 1 }
    };
    // A few letters that the native symbols have are a sparse grid in those.
    let are_native = letters < size
        && letters == count(&|c| c.is_alphabetic() && NATIVE[..size].contains(c.to_ascii_uppercase()));
    // KSudoku writes `b` for 1.
    let is_from_b = size <= 9
        && digits == 0
        && count(&|c| c == '_') > 0
        && count(&|c| c == 'a') == 0
        && count(&|c| c == char::from(b'a' + size as u8)) > 0;
    let alphabet = match size {
        _ if is_from_b => &LETTERS[1..=size],
        _ if letters >= 2 && !are_native && letters > 2 * digits && (digits <= 1 || letters > 8 * digits) => {
            &LETTERS[..size]
        }
        16 if zero_is_a_value() => FROM_ZERO,
        _ => &NATIVE[..size],
    };
    let is_value = |c: char| alphabet.contains(c.to_ascii_uppercase());
    let is_small = count(&|c| c.is_lowercase() && is_value(c)) > count(&|c| c.is_uppercase() && is_value(c));
    Symbols::Alphabet(if is_small { alphabet.to_ascii_lowercase() } else { alphabet.to_owned() })
}

/// For digits that a header states: as numbers if some cell is one past 9, and else as characters.
pub(crate) fn symbols_for(digits: DigitRange, cells: &[Token]) -> Symbols {
    let is_number =
        |cell: &Token| cell.number() > Some(9) || cell.braced().is_some_and(|marks| marks.contains(','));
    let is_small = |cell: &Token| cell.lone_char().is_some_and(|c| c.is_ascii_lowercase() && c != 'x');
    match Symbols::native(digits) {
        _ if digits.highest() > 9 && cells.iter().any(is_number) => Symbols::Decimal(digits),
        Symbols::Alphabet(alphabet) if cells.iter().any(is_small) => {
            Symbols::Alphabet(alphabet.to_ascii_lowercase())
        }
        native => native,
    }
}

/// The header values of the alphabets that a grid of this size is guessed among.
pub(crate) fn usual_symbols(size: usize) -> impl Iterator<Item = String> {
    let last = |alphabet: &str| char::from(alphabet.as_bytes()[size - 1]);
    let native = match size {
        ..=9 => format!("1-{size}"),
        10 => "1-9A".to_owned(),
        _ => format!("1-9A-{}", last(NATIVE)),
    };
    let from_zero = (size <= FROM_ZERO.len()).then(|| format!("0-{}", last(FROM_ZERO)));
    [native, format!("A-{}", last(LETTERS))].into_iter().chain(from_zero)
}

impl Token<'_> {
    /// The value of the cell, or 0 for a blank.
    pub(crate) fn value(&self, symbols: &Symbols) -> Option<u8> {
        symbols.filled_value(&self.core).or(self.is_blank().then_some(0))
    }
}
