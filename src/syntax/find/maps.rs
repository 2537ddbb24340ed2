//! A square of labels that come in patches, as a jigsaw's regions or a killer's cages do.

use std::collections::BTreeMap;

use model::{ClassicCells, MAX_SIZE};

use super::cells::{Marks, Row, text_at};
use super::refusals::{MAP, rules_beside};
use super::{CellSpans, Form, Found};
use crate::lex::cut::Cut;
use crate::lex::line::Kind;
use crate::reader::window::Lines;
use crate::{Line, Problem, Span};

pub(super) const ONLY_A_MAP: &str = "this is a map of regions or cages, and no grid of digits; write it as 'regions' or 'cages' headers above a grid";
const FEWEST_LABELS: usize = 3;
const ROWS_TO_TELL: usize = 3;

pub(super) struct Map {
    places: Vec<Span>,
    /// The cells of each label.
    patches: Vec<Vec<usize>>,
}

/// The words of a line after any key, or their characters if some are too long for a label.
fn labels_on(line: &Line) -> Vec<Span> {
    let text = if matches!(line.kind, Kind::Row | Kind::Prose | Kind::Record(_)) { line.code() } else { "" };
    let start = text.rfind([':', '=']).map_or(line.start().min(text.len()), |at| at + 1);
    let words: Vec<_> =
        Cut::loose_words(&text[start..]).map(|word| start + word.start..start + word.end).collect();
    let is_packed = words.iter().any(|word| word.len() > 2);
    let labels = words.into_iter().flat_map(|word| {
        let step = if is_packed && text[word.clone()].is_ascii() { 1 } else { word.len() };
        word.step_by(step).map(move |at| Span::new(line.number, at..at + step))
    });
    labels.collect()
}

/// Few rows of a puzzle have a value twice in a row, and nearly all those of a map do.
fn could_begin_a_map(lines: &mut dyn Lines, at: usize) -> bool {
    let has_double = |line: &Line| {
        let value = line.code().as_bytes().rsplit(|byte| b":=".contains(byte)).next().unwrap_or_default();
        let labels =
            value.iter().filter(|&&byte| byte.is_ascii_alphanumeric() || byte == b'.').take(2 * MAX_SIZE);
        line.could_be_a_row()
            && !line.is_comment()
            && labels.clone().zip(labels.skip(1)).any(|(a, b)| a == b && !b".0".contains(a))
    };
    match lines.get(at) {
        Some(line) if has_double(line) => true,
        // Its first rows may be mostly a region 0.
        Some(line) if line.kind == Kind::Row && line.census.zeros > 1 => {
            (at + 1..at + ROWS_TO_TELL).any(|at| lines.get(at).is_some_and(has_double))
        }
        _ => false,
    }
}

/// The labels of each line from `at` on, until there are `count`, and the index of the line after them.
fn rows_from(lines: &mut dyn Lines, at: usize, count: usize) -> Option<(Vec<Vec<Span>>, usize)> {
    let (mut rows, mut total, mut end) = (Vec::<Vec<Span>>::new(), 0, at);
    while total < count && end < at + 4 * MAX_SIZE {
        let row = labels_on(lines.get(end).filter(|line| !line.is_header() && line.could_be_a_row())?);
        rows.first().is_none_or(|first| row.is_empty() || row.len() == first.len()).then_some(())?;
        (total, end) = (total + row.len(), end + 1);
        if !row.is_empty() {
            rows.push(row);
        }
    }
    (total == count).then_some((rows, end))
}

impl Map {
    fn new(places: Vec<Span>, size: usize, lines: &[Line]) -> Option<Self> {
        let mut patches = BTreeMap::<&str, Vec<usize>>::new();
        places
            .iter()
            .enumerate()
            .for_each(|(cell, &span)| patches.entry(text_at(lines, span)).or_default().push(cell));
        // These are blanks in a puzzle, and a label only if they are no commoner than a region's.
        patches.retain(|&label, cells| {
            label.chars().all(char::is_alphanumeric)
                && !label.is_empty()
                && (cells.len() <= size || !["0", "x", "X", "null", "None"].contains(&label))
        });
        let patches: Vec<_> = patches.into_values().collect();
        let joints = |step: usize| {
            let is_joined = |cells: &[usize], cell: usize| {
                (step == size || !(cell + 1).is_multiple_of(size))
                    && cells.binary_search(&(cell + step)).is_ok()
            };
            patches
                .iter()
                .map(|cells| cells.iter().filter(|&&cell| is_joined(cells, cell)).count())
                .sum::<usize>()
        };
        // Similar puzzles below one another agree downwards, but not across.
        let (across, down) = (joints(1), joints(size));
        let is_patchy = (across + down) * 3 >= places.len() && across * 6 >= places.len();
        (places.len() == size * size && patches.len() >= FEWEST_LABELS && is_patchy)
            .then_some(Self { places, patches })
    }

    pub fn of_cells(cells: &CellSpans, lines: &[Line]) -> Option<Self> {
        let has_double = |row: &Row| {
            let labels = row.cells.iter().map(|&span| text_at(lines, span));
            labels
                .clone()
                .zip(labels.skip(1))
                .any(|(a, b)| a == b && a.contains(|c: char| c.is_alphanumeric() && c != '0'))
        };
        (cells.marks == Marks::Braced && cells.rows.iter().take(ROWS_TO_TELL).any(has_double))
            .then_some(())?;
        Self::new(cells.spans().collect(), cells.size, lines)
    }

    /// With the index of the line after it.
    pub fn at(lines: &mut dyn Lines, at: usize, size: usize) -> Option<(Self, usize)> {
        could_begin_a_map(lines, at).then_some(())?;
        let (rows, end) = rows_from(lines, at, size * size).filter(|(rows, _)| rows.len() <= size)?;
        Some((Self::new(rows.concat(), size, lines.pulled())?, end))
    }

    pub fn span(&self) -> Span {
        let first = self.places[0];
        Span { end: self.places.iter().rfind(|span| span.line == first.line).unwrap_or(&first).end, ..first }
    }

    pub fn has_regions_of(&self, size: usize) -> bool {
        self.patches.len() == size && self.patches.iter().all(|cells| cells.len() == size)
    }

    /// No action may then widen a cell or put a header between the two. `lines` are those that only the map takes.
    pub fn add_to(self, cells: &mut CellSpans, lines: &[Line]) {
        cells.decorations.extend(lines.iter().filter(|line| !line.is_comment()).map(Line::span));
        cells.decorations.extend(self.places);
        (cells.regions, cells.form) = (self.patches, Form::Embedded);
    }
}

/// A map with a grid beside it, or else by itself.
pub(super) fn find(lines: &mut dyn Lines, at: usize) -> Option<Found> {
    could_begin_a_map(lines, at).then_some(())?;
    let first = labels_on(lines.get(at)?);
    grid_beside_map(lines, at, &first).or_else(|| {
        let (map, end) = Map::at(lines, at, Some(first.len()).filter(|size| (4..=MAX_SIZE).contains(size))?)?;
        // A larger patch is a grid's blanks, or a word that each line repeats.
        let is_sure = map.patches.iter().all(|cells| cells.len() <= first.len());
        is_sure.then(|| Found::one(at..end, Err(Problem::unsupported(map.span(), ONLY_A_MAP))))
    })
}

/// `first` has the labels of the first row.
fn grid_beside_map(lines: &mut dyn Lines, at: usize, first: &[Span]) -> Option<Found> {
    let has_gap_at = |size: usize| first[size - 1].end < first[size].start;
    let size = Some(first.len() / 2)
        .filter(|&size| first.len() == 2 * size && (4..=MAX_SIZE).contains(&size) && has_gap_at(size))?;
    let (rows, end) = rows_from(lines, at, 2 * size * size)?;
    let half = |side: usize| rows.iter().map(move |row| row[side * size..][..size].to_vec());
    let maps = [0, 1].map(|side| Map::new(half(side).flatten().collect(), size, lines.pulled()));
    let (map, side) = match maps {
        [None, Some(map)] => (map, 0),
        [Some(map), None] => (map, 1),
        _ => return None,
    };
    if !map.has_regions_of(size) {
        return Some(Found::one(at..end, Err(rules_beside(map.span(), MAP))));
    }
    let row =
        |cells: Vec<Span>| Row { span: Span { end: cells[size - 1].end, ..cells[0] }, cells, stray: None };
    let mut cells = CellSpans::new(size, half(side).map(row).collect(), Form::Rows);
    map.add_to(&mut cells, &[]);
    let start = at - usize::from(lines.pulled()[..at].last().is_some_and(Line::is_divider));
    Some(Found::one(start..end + usize::from(lines.get(end).is_some_and(Line::is_divider)), Ok(cells)))
}

/// A quick test that holds for every 9x9 of digits that could be taken for a map: its first label is in a patch of nine.
#[inline(always)]
pub(super) fn could_be_a_map(cells: &ClassicCells) -> bool {
    (cells[0] == cells[1] || cells[0] == cells[9])
        && cells.iter().map(|&cell| u8::from(cell == cells[0])).sum::<u8>() == 9
}
