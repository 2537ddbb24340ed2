//! The sorts of character in a puzzle's text.

/// Room for `{1,2,...,25}`. Bounding it keeps a line of open braces linear.
const LONGEST_MARKS: usize = 80;
const FULL_WIDTH_OFFSET: u32 = 0xfee0;

/// The ASCII character that a typographic or full-width one stands for.
#[inline]
pub(crate) fn plain(c: char) -> char {
    if matches!(c, '\t' | ' '..='~') { c } else { stand_in(c) }
}

#[cold]
fn stand_in(c: char) -> char {
    match c {
        '！'..='～' => char::from((u32::from(c) - FULL_WIDTH_OFFSET) as u8),
        '·' | '•' | '∙' | '⋅' | '・' | '□' => '.',
        '–' | '—' | '−' => '-',
        '│' | '┃' | '║' | '¦' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' => '|',
        '“' | '”' => '"',
        '‘' | '’' => '\'',
        '\u{feff}' | '\u{200b}' => ' ',
        _ if c.is_whitespace() => ' ',
        _ => c,
    }
}

pub(crate) fn full_width(c: char) -> char {
    char::from_u32(u32::from(c) + FULL_WIDTH_OFFSET).filter(|_| c.is_ascii_alphanumeric()).unwrap_or(c)
}

#[inline]
pub(crate) fn is_space(c: char) -> bool {
    matches!(plain(c), ' ' | '\t')
}

#[inline]
pub(crate) fn is_bar(c: char) -> bool {
    plain(c) == '|'
}

#[inline]
pub(crate) fn is_quote(c: char) -> bool {
    matches!(plain(c), '"' | '\'' | '`')
}

pub(crate) fn is_bracket(c: char) -> bool {
    matches!(c, '[' | ']' | '{' | '}' | '(' | ')')
}

/// What the lines of a frame are drawn with, between their junctions.
pub(crate) fn is_stroke(c: char) -> bool {
    matches!(plain(c), '-' | '=' | '~' | '─' | '━' | '═' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍')
}

/// A character that can stand for a blank. `0` and `x` are values in some alphabets.
#[inline]
pub(crate) fn is_blank(c: char) -> bool {
    matches!(plain(c), '.' | '0' | '_' | '-' | '*' | '?' | 'x' | 'X')
}

/// ASCII punctuation that is never a cell.
#[inline]
pub(crate) fn is_punctuation(c: char) -> bool {
    plain(c).is_ascii_punctuation() && !is_blank(c)
}

/// The length of the pencil marks, such as `{127}`, that a text starts with.
pub(crate) fn marks_length(text: &str) -> Option<usize> {
    let mut inside = text.strip_prefix('{')?.bytes().take(LONGEST_MARKS);
    let length = inside.position(|byte| !byte.is_ascii_alphanumeric() && byte != b',')?;
    (text.as_bytes()[length + 1] == b'}').then_some(length + 2)
}

/// The length of the packed cell that a text starts with: marks, an entry such as `+5`, or one character.
#[inline]
pub(crate) fn unit_length(text: &str) -> usize {
    match text.as_bytes() {
        [b'{', ..] => marks_length(text).unwrap_or(1),
        [b'+', b'1'..=b'9' | b'A'..=b'P', ..] => 2,
        [0..0x80, ..] => 1,
        _ => text.chars().next().map_or(0, char::len_utf8),
    }
}

/// The packed cells of a text, and every other character, with their offsets.
pub(crate) fn units(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        let start = at;
        at += unit_length(&text[start..]);
        (at > start).then(|| (start, &text[start..at]))
    })
}

/// The plain character that a unit consists of, unless it is marks or an entry.
#[inline]
pub(crate) fn lone_char(unit: &str) -> Option<char> {
    if let &[byte] = unit.as_bytes() {
        return Some(plain(byte.into()));
    }
    let mut chars = unit.chars();
    chars.next().filter(|_| chars.next().is_none()).map(plain)
}

/// How many characters of each sort a piece of text has, which tells cells from prose.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Census {
    /// Pencil marks count as blanks. Zeros are counted apart, since they may be values.
    pub blanks: usize,
    pub zeros: usize,
    pub digits: usize,
    pub capitals: usize,
    pub small_letters: usize,
    pub punctuation: usize,
    /// Neither ASCII nor a stand-in for it.
    pub foreign: usize,
}

impl Census {
    pub fn of(text: &str) -> Self {
        let mut census = Self::default();
        // Most lines have only these bytes, and plain counts of them compile to vector code.
        let count = |test: fn(u8) -> bool| text.bytes().filter(|&byte| test(byte)).count();
        if text.bytes().fold(true, |all, byte| all & matches!(byte, b'0'..=b'9' | b'.' | b' ' | b'|')) {
            let (blanks, zeros) = (count(|byte| byte == b'.'), count(|byte| byte == b'0'));
            return Self { blanks, zeros, digits: count(|byte| matches!(byte, b'1'..=b'9')), ..census };
        }
        units(text).for_each(|(_, unit)| census.add(unit));
        census
    }

    pub fn add(&mut self, unit: &str) {
        match lone_char(unit) {
            None if unit.starts_with('+') => self.digits += 1,
            None => self.blanks += 1,
            Some(' ' | '\t' | '|') => {}
            Some('0') => self.zeros += 1,
            Some('1'..='9') => self.digits += 1,
            Some(c) if is_blank(c) => self.blanks += 1,
            Some('A'..='Z') => self.capitals += 1,
            Some('a'..='z') => self.small_letters += 1,
            Some(c) if c.is_ascii_punctuation() => self.punctuation += 1,
            Some(_) => self.foreign += 1,
        }
    }

    /// Everything but spaces and punctuation.
    pub fn cells(self) -> usize {
        self.blanks + self.zeros + self.digits + self.letters() + self.foreign
    }

    pub fn letters(self) -> usize {
        self.capitals + self.small_letters
    }

    pub fn is_mostly_digits_and_blanks(self) -> bool {
        (self.blanks + self.zeros + self.digits) * 2 > self.cells()
    }

    /// Cells with letters of one case, allowing for one slip.
    pub fn could_be_lettered_cells(self) -> bool {
        self.foreign + self.capitals.min(self.small_letters) <= 1
    }
}
