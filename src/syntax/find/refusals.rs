//! Text that is plainly meant as a puzzle and cannot be read as one. It gets one problem, which names the cause.

use model::{MAX_SIZE, ShapeError};

use super::Found;
use crate::lex::NEAR;
use crate::lex::chars::{is_space, is_stroke};
use crate::lex::cut::Cut;
use crate::lex::line::Kind;
use crate::lex::record::Record;
use crate::lex::remark::link_at;
use crate::lex::token::Token;
use crate::links::page::{NO_PUZZLE_IN_LINK, has_page_link};
use crate::reader::window::Lines;
use crate::{Line, Problem, PuzzleId, Span};

pub(crate) const BINARY: &str = "this is binary data, not text; if it is a workbook, save the sheet as CSV";
pub(super) const COORDINATES: &str = "this looks like a list of coordinates: rows, columns and values, whose order and first \
                           number differ from program to program; write the puzzle as a grid";
pub(super) const MAP: &str = "a map of cages, regions or colours";
pub(super) const LIST: &str = "a list of numbers, such as cages or dots";
const NESTED_BOXES: &str = "these brackets nest the cells in threes, which may be boxes or parts of rows; write \
                            the puzzle as a list of rows";
pub(super) const WRAPPED_CELLS: &str = "each cell seems to have a tag, a key or coordinates of its own, which are not read; write the puzzle as a list of rows";
const PACKED_LINK: &str =
    "this link does not show its puzzle as plain cells; open it, and paste the grid instead";
const SHORT_LINK: &str =
    "this link holds only the puzzle's id; open it, and paste the long link that its site exports";
const LINK_TO_DOWNLOAD: &str = "this link holds only the puzzle's id, and nothing is downloaded unasked; use the quick \
                                fix, or the command `sudoku-lsp download LINK`";
const SITES_WITH_IDS: [&str; 4] = ["sudokupad.app", "crackingthecryptic.com", "f-puzzles.com", "tinyurl.com"];
/// Among other text, fewer lines of three numbers may be anything.
const FEWEST_TRIPLES: usize = 8;
const THREES_OF_A_9X9: usize = 27;

/// Refuses a workbook, a picture or an archive. Text has far fewer control characters in a line.
pub(super) fn binary(lines: &mut dyn Lines, at: usize) -> Option<Found> {
    const FEWEST_CONTROLS: usize = 6;
    /// The data ends after this many lines that look like text. In compressed data they are rare.
    const LONGEST_LULL: usize = 64;
    const MOST_BYTES: usize = 16 << 20;
    const ESCAPE: u8 = 0x1b;
    let is_control = |byte: &u8| matches!(byte, 0..=6 | 0x0e..=0x1a | 0x1c..=0x1f);
    let is_binary = |line: &Line| {
        line.census.foreign >= FEWEST_CONTROLS
            && line.text.bytes().filter(is_control).count() >= FEWEST_CONTROLS
    };
    let first = lines
        .get(at)
        .filter(|line| is_binary(line) && !matches!(&line.kind, Kind::Record(it) if it.is_exact()))?;
    let problem = Problem::unsupported(Span::new(first.number, 0..0), BINARY);
    let (mut index, mut end, mut bytes) = (at, at, 0);
    while let Some(line) = lines.get(index).filter(|_| index < end + LONGEST_LULL && bytes < MOST_BYTES) {
        (index, bytes) = (index + 1, bytes + line.text.len() + size_of::<Line>());
        end = if line.text.bytes().any(|byte| is_control(&byte) || byte == ESCAPE) { index } else { end };
    }
    Some(Found::one(at..end, Err(problem)))
}

pub(super) fn rules_beside(span: Span, what: &str) -> Problem {
    let message = format!(
        "this grid has rules beside it that are not read: {what}; write a variant's rules as headers above its grid, or put '//' before lines that are only notes"
    );
    Problem::unsupported(span, message)
}

/// A paragraph that is a square of digits and dots, with signs such as `<`, `X` or `o` here and there between them.
pub(super) fn grid_with_signs(lines: &mut dyn Lines, at: usize) -> Option<Found> {
    let is_cell = |c: char| c.is_ascii_digit() || c == '.' || c == '_';
    let is_sign = |c: char| "<>^vVxXoOwbWB∧∨≺≻●○".contains(c);
    let size = lines.get(at).filter(|line| line.could_be_a_row())?.code().matches(is_cell).count();
    let (mut rows, mut signs, mut end) = (Vec::new(), Vec::new(), at);
    while rows.len() < size && size <= 9 && end < at + 3 * size {
        let line = lines.get(end).filter(|line| line.could_be_a_row())?;
        let (text, count) = (line.code(), line.code().matches(is_cell).count());
        let is_frame = count == 0
            && text.contains(is_stroke)
            && text.contains(['o', 'O'])
            && !text.contains(['x', 'X', 'v', 'V']);
        if ![0, size].contains(&count) || text.contains(|c: char| c.is_alphabetic() && !is_sign(c)) {
            return None;
        }
        let inside =
            if count == 0 { text.trim_start_matches('>') } else { text.trim_matches(|c| !is_cell(c)) };
        let own = if is_frame { 0 } else { inside.matches(is_sign).count() };
        signs.extend(std::iter::repeat_n(line.span(), own));
        if count > 0 {
            rows.push(text.matches(is_sign).count());
        }
        end += 1;
    }
    // As many signs in every row are its frame or its blanks, and a single one is a slip.
    let are_cells = *rows.first()? > 0 && rows.iter().all(|&count| count == rows[0]);
    let span = *signs.get(1).and(signs.first()).filter(|_| size >= 4 && rows.len() == size && !are_cells)?;
    let end = end + usize::from(lines.get(end).is_some_and(Line::is_divider));
    Some(Found::one(at..end, Err(rules_beside(span, "signs between its cells"))))
}

fn why_unread(link: &Line) -> &'static str {
    if has_page_link(link) { NO_PUZZLE_IN_LINK } else { PACKED_LINK }
}

/// A link or a string that plainly holds a puzzle, so that it is no note even beside another.
pub(super) fn unread_link(lines: &mut dyn Lines, at: usize) -> Option<Found> {
    const SHORTEST_DATA: usize = 60;
    const CREDITS: [&str; 3] = ["source", "from", "credit"];
    // Browsers show an address without its `https://`.
    if let Some(line) = lines
        .get(at)
        .filter(|line| !line.code().trim().contains(' ') && PuzzleId::in_link(line.code()).is_some())
    {
        return Some(Found::one(at..at + 1, Err(Problem::unsupported(line.span(), LINK_TO_DOWNLOAD))));
    }
    let line =
        lines.get(at).filter(|line| line.code().contains("://") || line.code().contains("SumoCueV"))?;
    let (before, address) = line.code().split_once("://").unwrap_or_default();
    let (site, path) =
        address.split([' ', '\t', ')', '"', '>']).next()?.split_once(['/', '?']).unwrap_or_default();
    let is_data = |part: &str| part.len() >= SHORTEST_DATA && part.matches('-').count() * 10 < part.len();
    let cause = match () {
        () if line.code().contains("SumoCueV") => {
            "this is a SumoCue string, whose regions or cages are not read; write the puzzle as a grid, with its rules as headers"
        }
        () if CREDITS.iter().any(|word| before.to_lowercase().contains(word))
            || before.ends_with("\"https") =>
        {
            return None;
        }
        () if path.split(['?', '&', '=', '#', '/']).any(is_data) => why_unread(line),
        () if PuzzleId::in_link(&format!("{site}/{path}")).is_some() => LINK_TO_DOWNLOAD,
        () if !path.is_empty() && SITES_WITH_IDS[..3].iter().any(|own| site.ends_with(own)) => SHORT_LINK,
        () => return None,
    };
    Some(Found::one(at..at + 1, Err(Problem::unsupported(line.span(), cause))))
}

/// A grid past 25x25, whose rows would otherwise each pass for a one-line puzzle.
pub(super) fn oversized_grid(lines: &mut dyn Lines, at: usize, first_row: &Record) -> Option<Found> {
    const WIDEST: usize = 256;
    let width = Some(first_row.cell_count).filter(|&width| width <= WIDEST)?;
    if first_row.is_plausible(&lines.get(at)?.text) {
        return None;
    }
    let (mut rows, mut end) = (0, at);
    for index in at..at + 2 * width {
        match lines.get(index).map(|line| &line.kind) {
            Some(Kind::Divider | Kind::Empty) => {}
            Some(Kind::Record(row)) if rows < width && row.cell_count.abs_diff(width) <= NEAR => {
                (rows, end) = (rows + 1, index + 1);
            }
            _ => break,
        }
    }
    let problem = Problem::of_shape(lines.get(at)?.span(), &ShapeError::TooLarge(width));
    (rows > MAX_SIZE && rows + NEAR >= width).then(|| Found::one(at..end, Err(problem)))
}

/// Lines of three numbers. Any reading of them would be a guess.
pub(super) fn coordinates(lines: &mut dyn Lines, at: usize) -> Option<Found> {
    let triples = (at..at + MAX_SIZE * MAX_SIZE).take_while(|&index| lines.get(index).is_some_and(is_triple));
    let count = triples.count();
    let problem = Problem::unsupported(lines.get(at)?.span(), COORDINATES);
    (count >= FEWEST_TRIPLES).then(|| Found::one(at..at + count, Err(problem)))
}

fn is_triple(line: &Line) -> bool {
    let is_table_row = line.content().contains('|')
        || line.content().matches([',', ';', '\t']).count() >= FEWEST_TRIPLES - 1;
    !is_table_row && triple(line.content()).is_some()
}

fn triple(text: &str) -> Option<[usize; 3]> {
    let number = |word: &str| {
        Token::new(word).number().filter(|&number| number <= MAX_SIZE && number.to_string() == word)
    };
    let numbers = Cut::loose_words(text).take(4).map(|word| number(&text[word]));
    numbers.collect::<Option<Vec<_>>>()?.try_into().ok()
}

/// Numbers that come in threes, or the data of a link, may be as many as a grid has cells.
pub(super) fn misleading_record(record: &Record, line: &Line) -> Result<(), Problem> {
    let (span, cells) = (Span::new(line.number, record.bytes.clone()), &line.text[record.bytes.clone()]);
    let is_packed_link =
        record.size().is_none() && record.cell_count > 10 * 10 && link_at(&line.text, span.start).is_some();
    let cause = if record.is_packed() {
        is_packed_link.then_some(PACKED_LINK)
    } else {
        // `[5 3 0] [0 7 0]` with no outer brackets is a row that shows its boxes, and is fine.
        threes_in(cells)
            .filter(|&cause| cause == COORDINATES || line.text[..span.start].matches('[').nth(1).is_some())
    };
    cause.map_or(Ok(()), |cause| Err(Problem::unsupported(span, cause)))
}

/// Why groups of three numbers are no grid: they are rows of nested boxes, or (row, column, value) clues. Only a box
/// has groups that end in 0.
fn threes_in(text: &str) -> Option<&'static str> {
    let insides = text.split(['[', '(', '{']).filter_map(|rest| rest.split([']', ')', '}']).next());
    let is_three_cells = |inside: &&str| {
        let cells = || Cut::loose_words(inside).take(4).map(|word| Token::new(&inside[word]));
        cells().count() == 3 && cells().all(|cell| cell.suits(MAX_SIZE))
    };
    let threes: Vec<_> = insides.filter(is_three_cells).collect();
    let clues = threes.iter().filter(|inside| triple(inside).is_some_and(|[.., value]| value > 0)).count();
    match threes.len() {
        THREES_OF_A_9X9 if clues < THREES_OF_A_9X9 => Some(NESTED_BOXES),
        _ => (clues >= FEWEST_TRIPLES).then_some(COORDINATES),
    }
}

/// What a text in which no puzzle was found may be instead. Beside a puzzle, all this would be its notes.
pub(crate) fn cause_of_no_puzzle(lines: &[Line]) -> Option<Problem> {
    let spoken =
        || lines.iter().filter(|line| !matches!(line.kind, Kind::Empty | Kind::Comment | Kind::Header));
    let whole: String = spoken().flat_map(|line| [line.code(), "\n"]).collect();
    let is_link =
        |line: &&Line| line.code().split_whitespace().any(|word| word.contains("://") && !word.contains('"'));
    let (line, cause) = if let Some(cause) = threes_in(&whole) {
        (spoken().next()?, cause)
    } else if has_named_coordinates(&whole)
        || spoken().filter(|line| is_triple(line)).count() * 2 > spoken().count()
    {
        (spoken().next()?, COORDINATES)
    } else if has_wrapped_cells(&whole) {
        return Some(Problem::syntax(spoken().next()?.span(), WRAPPED_CELLS));
    } else {
        let line = spoken().find(is_link)?;
        let has_an_id = SITES_WITH_IDS.iter().any(|site| line.text.contains(site));
        (line, if has_an_id { SHORT_LINK } else { why_unread(line) })
    };
    Some(Problem::unsupported(line.span(), cause))
}

/// The key, the tag or the attribute before each number that could be a cell.
fn names_of_numbers(text: &str) -> impl Iterator<Item = &str> {
    let words = || text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let is_named = |(name, number): &(&str, &str)| {
        name.starts_with(char::is_alphabetic) && Token::new(number).number().is_some()
    };
    words().zip(words().skip(1)).filter(is_named).map(|(name, _)| name)
}

fn has_named_coordinates(text: &str) -> bool {
    let has = |names: &[&str]| {
        let is_known = |name: &&str| names.iter().any(|known| name.eq_ignore_ascii_case(known));
        names_of_numbers(text).filter(is_known).nth(1).is_some()
    };
    has(&["row", "r", "y", "i", "rowindex"])
        && has(&["col", "column", "c", "x", "j", "colindex", "columnindex"])
}

/// JSON or XML in which one name comes before as many numbers as the smallest grid has cells, or a table of
/// HTML with as many fields.
fn has_wrapped_cells(text: &str) -> bool {
    let mut names: Vec<_> = names_of_numbers(text).collect();
    names.sort_unstable();
    text.trim_start_matches(is_space).starts_with(['<', '[', '{'])
        && (names.chunk_by(PartialEq::eq).any(|same| same.len() >= 4 * 4)
            || text.matches("<td").count() >= 4 * 4)
}
