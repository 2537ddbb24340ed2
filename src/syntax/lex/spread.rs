//! Records whose cells are spaced out, separated or grouped.

use std::ops::Range;

use model::{MAX_SIZE, Shape};

use super::NEAR;
use super::chars::is_quote;
use super::cut::{Cut, Punctuation, SEPARATORS_IN_A_ROW, Split};
use super::fields::{Field, fields};
use super::record::{FEWEST_CLUES, Record, clues_of_4x4};
use super::token::{is_blank_word, is_in_floats};

/// Longer fields are no groups of cells, and are all counted as this long.
const LONGEST_GROUP: usize = 127;
/// A 6x6 written box row by box row has this many groups of two, which else are numbers.
const PAIRS_OF_A_6X6: usize = 18;

/// How long the fields of a stretch are.
struct Lengths {
    counts: [usize; LONGEST_GROUP + 1],
    all: usize,
    /// The fields whose digits go up, as pencil marks do.
    ascending: usize,
    /// The fields that are each a 4x4.
    small_puzzles: usize,
}

impl Lengths {
    fn add(&mut self, word: &str, field: &Field) {
        let length = if is_blank_word(word) { 1 } else { field.length };
        self.counts[length.min(LONGEST_GROUP)] += 1;
        self.all += 1;
        self.ascending += usize::from(length > 1 && word.as_bytes().is_sorted_by(|a, b| a < b && *a > b'0'));
        self.small_puzzles += usize::from(length == 16 && clues_of_4x4(word) >= Some(FEWEST_CLUES));
    }

    /// Whether more than one field is too long for a number.
    fn has_groups(&self) -> bool {
        self.all - self.counts[1] - self.counts[2] > 1
    }

    /// Whether two fields in three have one length, and most are neither pencil marks nor puzzles of their own.
    fn are_even_groups(&self) -> bool {
        let commonest = self.counts.iter().enumerate().max_by_key(|&(_, groups)| groups);
        commonest.is_some_and(|(length, &groups)| {
            groups >= 3 && groups * 3 >= self.all * 2 && (3..LONGEST_GROUP).contains(&length)
        }) && self.ascending * 2 <= self.all - self.counts[1]
            && self.small_puzzles * 2 <= self.all
    }
}

/// The longest stretch of fields with no word in it, if they are cells or even groups of cells.
pub(super) fn find(text: &str) -> Option<Record> {
    let longest = longest_stretch(text);
    let stretch = &text[longest.clone()];
    let mut lengths = Lengths { counts: [0; LONGEST_GROUP + 1], all: 0, ascending: 0, small_puzzles: 0 };
    let mut cells: Option<Range<usize>> = None;
    for field in fields(stretch) {
        lengths.add(&stretch[field.bytes.clone()], &field);
        cells = Some(cells.map_or(field.bytes.start, |cells| cells.start)..field.bytes.end);
    }
    let (cells, frame) = (cells?, Punctuation::repeated_in(stretch, SEPARATORS_IN_A_ROW));
    // The quotes of the first and the last cell are theirs too.
    let cells = cells.start - usize::from(stretch[..cells.start].ends_with(['"', '\'']))
        ..cells.end + usize::from(stretch[cells.end..].starts_with(['"', '\'']));
    let read = |split, bytes: Range<usize>| {
        Record::new(text, longest.start + bytes.start..longest.start + bytes.end, Cut { split, frame })
    };
    if lengths.has_groups() && !is_in_floats(stretch) {
        let cells = cells.start + usize::from(stretch[cells.clone()].starts_with(is_quote))
            ..cells.end - usize::from(stretch[cells.clone()].ends_with(is_quote));
        let is_a_size = |size| size > MAX_SIZE || Shape::of_size(size).is_ok();
        return Some(read(Split::Characters, cells))
            .filter(|record| lengths.are_even_groups() && record.size().is_some_and(is_a_size));
    }
    let words = read(Split::Words, cells.clone());
    let mut in_fields = [',', ';', '\t'].into_iter().filter(|&c| frame.contains(c)).map(|separator| {
        let edge = |c: char| c == separator || c == ' ';
        let start = stretch[..cells.start].trim_end_matches(edge).len();
        let end = stretch.len() - stretch[cells.end..].trim_start_matches(edge).len();
        read(Split::Fields(separator), start..end)
    });
    let has_empty_fields =
        |fields: &Record| fields.cell_count > words.cell_count + NEAR && fields.size().is_some();
    let fields = in_fields.find(|fields| fields.is_exact() || has_empty_fields(fields));
    let are_pairs = [lengths.counts[2], lengths.all] == [PAIRS_OF_A_6X6; 2] && stretch.contains('.');
    fields.or(are_pairs.then(|| read(Split::Characters, cells.clone()))).or(Some(words))
}

fn longest_stretch(text: &str) -> Range<usize> {
    let is_word = |field: &Field| {
        field.census.letters() + field.census.foreign >= 2
            && field.census.blanks + field.census.zeros == 0
            && !is_blank_word(&text[field.bytes.clone()])
    };
    let (mut longest, mut start) = (0..0, 0);
    let words = fields(text).filter(is_word).map(|word| word.bytes);
    for word in words.chain(std::iter::once(text.len()..text.len())) {
        longest = if word.start - start > longest.len() { start..word.start } else { longest };
        start = word.end;
    }
    longest
}
