//! Tells puzzles from the solutions and masks that are kept beside them.

use model::{ClassicCells, MAX_SIZE};

use super::cells::MOST_SHARING;
use super::{CellSpans, Found, places, text_at};
use crate::lex::chars::{Census, is_quote, is_space};
use crate::lex::cut::Cut;
use crate::lex::line::Kind;
use crate::lex::token::Token;
use crate::reader::window::Lines;
use crate::{Line, Problem, Span};

/// A puzzle that is being edited still matches its solution with one wrong clue in this many.
const CLUES_FOR_A_SLIP: usize = 8;
/// In bytes, with any attributes.
const LONGEST_KEY: usize = 256;
/// Enough of the end of a key to tell it from another.
const LONGEST_LEAD: usize = 8;
/// A list of solutions stays in memory until it ends.
const LONGEST_LIST: usize = 100_000;

/// What the key or the tag before a grid says of it.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
pub(super) enum Naming {
    #[default]
    Other,
    /// A name such as `solution` in source code, which may also hold the unsolved grid. Only a full grid is a solution.
    MaybeSolution,
    Solution,
}

impl Naming {
    /// `key` is as written: bare, in quotes, or after the `<` of its tag.
    pub fn of(key: &str) -> Self {
        let name = key.trim_matches(|c| is_quote(c) || c == '<');
        let (is_bare, small) = (name.len() == key.len(), name.to_ascii_lowercase());
        let says = |word: &str| small.contains(word);
        match () {
            () if key.starts_with('"') && small.starts_with("solution") => Self::Solution,
            // A bare word counts only in small letters: `Solution 3:` is a title.
            () if is_bare && !name.starts_with("solution") => Self::Other,
            () if says("solution") || says("answer") || small.starts_with("solved") => Self::MaybeSolution,
            () => Self::Other,
        }
    }

    /// What a key at the end of `text` says of the value after it.
    pub fn at_end_of(text: &str) -> Self {
        let text = text.trim_end_matches(|c| is_space(c) || is_quote(c) || "[(".contains(c));
        if !text.ends_with([':', '=', '>']) {
            return Self::Other;
        }
        let near = text.char_indices().rev().nth(LONGEST_KEY).map_or(text, |(at, _)| &text[at..]);
        let key = if near.ends_with('>') {
            near.rfind('<')
                .and_then(|tag| near[tag..].split([' ', '>']).next())
                .filter(|tag| !tag.contains('/'))
        } else {
            let is_edge = |c: char| is_space(c) || "{[(,;".contains(c);
            near.strip_suffix([':', '=']).and_then(|key| key.trim_end().rsplit(is_edge).next())
        };
        key.map_or(Self::Other, Self::of)
    }
}

/// Whether any key in the text could name a solution.
pub(super) fn is_mentioned_in(text: &str) -> bool {
    let small = text.to_ascii_lowercase();
    ["solution", "answer", "solved"].iter().any(|word| small.contains(word))
}

/// A grid that may be a puzzle, or the solution of one.
pub(super) struct Contender {
    pub puzzle: Result<CellSpans, Problem>,
    pub naming: Naming,
}

/// The symbol of each cell that has a value, in capitals.
struct Values(Vec<Option<[u8; 2]>>);

impl Values {
    fn of(cells: &CellSpans, lines: &[Line]) -> Self {
        let tokens = || cells.spans().map(|span| Token::new(text_at(lines, span)));
        let zero_is_a_value = cells.size == 16 && tokens().filter(|token| token.core == "0").count() <= 16;
        let is_value = |token: &Token| {
            (zero_is_a_value && token.core == "0")
                || (!token.is_blank() && token.suits(cells.size) && token.braced().is_none())
        };
        let symbol =
            |token: &Token| [0, 1].map(|at| token.core.as_bytes().get(at).map_or(0, u8::to_ascii_uppercase));
        Self(tokens().map(|token| is_value(&token).then(|| symbol(&token))).collect())
    }

    fn is_full(&self) -> bool {
        self.0.iter().all(Option::is_some)
    }

    /// Ones and zeros that say which cells are given.
    fn is_mask(&self) -> bool {
        self.0.iter().flatten().all(|value| value == b"1\0")
            && self.0.iter().flatten().count() > self.0.len().isqrt()
    }

    /// Whether this is the puzzle's solution, written whole or without the clues. Typos are allowed only if the two
    /// stand alone, since neighbours in a sorted list are alike anyway.
    fn solves(&self, puzzle: &Self, is_alone: bool) -> bool {
        let pairs = || self.0.iter().zip(&puzzle.0);
        let slips = pairs().filter(|(value, clue)| clue.is_some() && value != clue).count();
        let holes = self.0.iter().filter(|value| value.is_none()).count();
        let agrees = if is_alone && !puzzle.is_full() && self.0.len() > 16 {
            holes <= 1 && slips <= puzzle.0.iter().flatten().count() / CLUES_FOR_A_SLIP
        } else {
            holes + slips == 0
        };
        self.0.len() == puzzle.0.len()
            && (agrees || pairs().all(|(value, clue)| value.is_some() != clue.is_some()))
    }
}

/// A solution may have one hole.
#[inline(always)]
pub(super) fn could_be_a_solution(cells: &ClassicCells) -> bool {
    cells.iter().filter(|&&cell| cell == 0).nth(1).is_none()
}

/// A quick test that the `digits` would be set aside as the solution of these cells, which are no mask.
#[inline(always)]
pub(super) fn is_solved_by(cells: &ClassicCells, digits: &[u8]) -> bool {
    // Without an early exit, this is a few vector instructions.
    let agrees = |all, (&cell, &digit): (&u8, &u8)| all & (cell == 0 || cell == digit.wrapping_sub(b'0'));
    cells.iter().zip(digits).fold(true, agrees) && cells.iter().any(|&cell| cell > 1)
}

pub(super) fn is_mask(cells: &CellSpans, lines: &[Line]) -> bool {
    Values::of(cells, lines).is_mask()
}

/// The puzzles among grids that share their lines, in reading order.
pub(super) fn without_solutions(mut all: Vec<Contender>, lines: &[Line]) -> Vec<Result<CellSpans, Problem>> {
    if matches!(*all, [Contender { naming: Naming::Other, .. }]) {
        return all.into_iter().map(|only| only.puzzle).collect();
    }
    all.sort_by_key(|candidate| places(&candidate.puzzle).next());
    // A 4x4 in quotes is found both as a row and as a record.
    all.dedup_by_key(|candidate| places(&candidate.puzzle).next());
    let first_too_many = all.get(MOST_SHARING).and_then(|candidate| places(&candidate.puzzle).next());
    let is_pair = all.len() == 2;
    let extents: Vec<_> = all.iter().take(2).filter_map(|grid| grid.puzzle.as_ref().ok()?.extent()).collect();
    let leads: Vec<_> = all.iter().map(|candidate| lead(&candidate.puzzle, lines)).collect();
    let is_plain_list = all.len() > 2 && leads[1..].windows(2).all(|pair| pair[0] == pair[1]);
    let (mut kept, mut last, mut last_lead, mut mask) = (Vec::new(), None::<Values>, None, None);
    for (Contender { puzzle, naming }, lead) in all.into_iter().zip(leads).take(MOST_SHARING) {
        let values = puzzle.as_ref().ok().map(|cells| Values::of(cells, lines));
        let is_same_field = is_plain_list || (!is_pair && lead == last_lead);
        match (&values, &last) {
            _ if naming == Naming::Solution => continue,
            (Some(grid), _) if naming == Naming::MaybeSolution && grid.is_full() => continue,
            (Some(grid), _) if grid.is_mask() => {
                mask.get_or_insert(puzzle);
                continue;
            }
            (Some(grid), Some(before)) if is_same_field && before.is_full() && grid.is_full() => {}
            (Some(grid), Some(before)) if grid.solves(before, is_pair) => continue,
            // There is no telling whether it solves a puzzle that is too damaged to read.
            (Some(grid), None) if grid.is_full() && !kept.is_empty() && !is_same_field => continue,
            (Some(grid), Some(before)) if before.solves(grid, is_pair) => drop(kept.pop()),
            _ => {}
        }
        kept.push(puzzle);
        (last, last_lead) = (values, lead);
    }
    if is_pair
        && let [Ok(puzzle)] = &mut kept[..]
        && let Some(&solution) = extents.iter().find(|&&extent| Some(extent) != puzzle.extent())
        && let Some(checks) = &mut puzzle.value_checks
    {
        checks.set_solution(solution);
    }
    kept.extend(mask.filter(|_| kept.is_empty()));
    kept.extend(first_too_many.map(|span| {
        Err(Problem::limit(
            span,
            format!("these lines are past the limit of {MOST_SHARING} grids that share them"),
        ))
    }));
    kept
}

/// The end of the key or the separator before a grid, backwards. It tells one field from another.
fn lead(puzzle: &Result<CellSpans, Problem>, lines: &[Line]) -> Option<Vec<u8>> {
    let first = places(puzzle).next()?;
    let before =
        text_at(lines, Span { start: 0, end: first.start, ..first }).bytes().rev().take(LONGEST_LEAD);
    Some(before.take_while(|byte| !byte.is_ascii_digit() && !b".{<".contains(byte)).collect())
}

/// A key or a tag that names solutions, on a line without a grid, and the solutions below it.
pub(super) fn listed_at(lines: &mut dyn Lines, at: usize) -> Option<Found> {
    lines.get(at).filter(|line| line.census.digits + line.census.zeros + line.census.blanks < 16)?;
    Some(Found { lines: at..end_of_list_below(lines, at)?, puzzles: Vec::new() })
}

/// The end of the full grids below the line `at`, if a key or a tag that names solutions is open at its end.
pub(super) fn end_of_list_below(lines: &mut dyn Lines, at: usize) -> Option<usize> {
    let code = lines.get(at)?.code();
    let (key, value) = code.split_at(code.rfind([':', '=', '>'])? + 1);
    let (is_tag, brackets) = (key.ends_with('>'), depth_change(value));
    if (brackets <= 0 && !value.trim().is_empty()) || Naming::at_end_of(key) == Naming::Other {
        return None;
    }
    let key_indent = key.find(|c| !matches!(c, ' ' | '-'))?;
    let (mut depth, mut end) = (brackets, at + 1);
    while let Some(line) = lines.get(end).filter(|line| end < at + LONGEST_LIST && !line.is_header()) {
        let (code, item) = (line.code(), line.code().trim_start());
        let indent = code.len() - item.len();
        let is_inside = match () {
            () if is_tag => !(item.starts_with("</") && is_mentioned_in(item)),
            () if depth > 0 => depth + depth_change(item.split(char::is_alphanumeric).next()?) > 0,
            () if end == at + 1 && item.starts_with('[') => true,
            () => brackets == 0 && (indent > key_indent || (indent == key_indent && item.starts_with("- "))),
        };
        match &line.kind {
            _ if !is_inside => break,
            Kind::Record(record) if has_blanks(&code[record.bytes.clone()]) => break,
            Kind::Row if has_blanks(item) => {
                // The lines above may be the first rows of a puzzle.
                (end > at + 2 * MAX_SIZE).then_some(())?;
                break;
            }
            _ => (depth, end) = (depth + depth_change(code), end + 1),
        }
    }
    (end > at + 1).then_some(end)
}

fn depth_change(text: &str) -> isize {
    text.matches(['[', '(']).count() as isize - text.matches([']', ')']).count() as isize
}

/// The dash that begins a YAML item does not count as a blank.
fn has_blanks(cells: &str) -> bool {
    let cells = cells.trim_start_matches("- ");
    Cut::loose_words(cells).map(|word| &cells[word]).any(|word| {
        let census = Census::of(word);
        Token::new(word).is_blank()
            || (Token::new(word).number().is_none() && census.blanks + census.zeros > 0)
    })
}
