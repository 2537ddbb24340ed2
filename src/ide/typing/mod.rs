//! Keys inside a complete grid. They change cells where they stand, so that a row never shifts.

pub(crate) mod damage;
mod key;
mod marks;
mod off_cells;
mod paste;
pub(crate) mod pencil;
mod stroke;
mod target;
#[cfg(test)]
mod tests;
mod typed;
mod values;

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use model::Budget;
use syntax::{Edit, Place, Point, Puzzle, Section};

pub use self::key::Key;
use self::pencil::{edits_to_corner_marks, marks_after_placing};
use self::stroke::{Content, Landing, Stroke};
use self::target::TypedCells;
pub use self::typed::{Cursor, Typed};
use crate::{Analysis, Preferences, Text};

/// `None` if the key should do what it usually does.
pub fn press(
    text: &dyn Text,
    analysis: &Analysis,
    selections: &[Range<Point>],
    key: &Key,
    preferences: &Preferences,
    budget: &Budget,
) -> Option<Typed> {
    let mut sections: BTreeMap<Place, (Section, Vec<usize>)> = BTreeMap::new();
    for (index, selection) in selections.iter().enumerate() {
        let section = analysis.section_at(text, selection.start)?;
        sections.entry(section.place()).or_insert((section, Vec::new())).1.push(index);
    }
    let mut typed = Typed { edits: Vec::new(), cursors: vec![None; selections.len()], notice: None };
    for (section, indices) in sections.values() {
        let stroke = |&index: &usize| {
            let selection = &selections[index];
            let Some(target) = TypedCells::new(section, selection) else {
                let stroke = off_cells::move_from_frame(section, selection.start, key)
                    .filter(|_| selection.is_empty())?;
                let landing = stroke.landing;
                return Some((index, stroke, landing));
            };
            Some((index, target.stroke(&key.share(index, selections.len()))?, target.place()))
        };
        typed.add(section, &indices.iter().filter_map(stroke).collect::<Vec<_>>(), preferences);
    }
    typed.edits.sort_by_key(|edit| edit.range.start);
    if typed.cursors.iter().any(Option::is_some) {
        return Some(typed);
    }
    off_cells::in_place_of_usual(text, analysis, selections, key, budget)
}

impl Typed {
    /// Each stroke comes with the index of its selection, and the place of its cursor should it fail.
    fn add(&mut self, section: &Section, strokes: &[(usize, Stroke, Landing)], preferences: &Preferences) {
        let Some(puzzle) = section.puzzle.as_ref().filter(|_| !strokes.is_empty()) else { return };
        let writes: HashMap<_, _> = strokes.iter().flat_map(|(_, stroke, _)| stroke.writes.clone()).collect();
        let has_marks = writes.values().any(|content| content.value().is_none());
        let placed = placed_by(strokes);
        let of_corners = edits_to_corner_marks(section, &placed, preferences);
        let outcome = |writes: &HashMap<_, _>| outcome(section, writes, &of_corners);
        let tidier = with_marks_updated(puzzle, &placed, &writes, preferences);
        let outcome = tidier.and_then(|writes| outcome(&writes)).or_else(|| outcome(&writes));
        let (edits, after) = outcome.unzip();
        for (index, stroke, place) in strokes {
            self.cursors[*index] = match &after {
                Some(after) => cursor(after, stroke.landing),
                None => cursor(section, *place),
            };
            let what = if has_marks { "pencil marks" } else { "that" };
            let misfit =
                after.is_none().then(|| format!("this layout cannot hold {what}; convert it to a grid"));
            self.notice = self.notice.take().or(misfit).or(stroke.refusal.clone());
        }
        self.edits.extend(edits.unwrap_or_default());
    }
}

/// Each cell that is written, with its value once that is finished, or else 0.
fn placed_by(strokes: &[(usize, Stroke, Landing)]) -> Vec<(usize, u8)> {
    let mut placed = Vec::new();
    for (_, stroke, _) in strokes {
        let finished = |content: &Content| content.value().filter(|_| !stroke.awaits_digit).unwrap_or(0);
        placed.extend(stroke.writes.iter().map(|(cell, content)| (*cell, finished(content))));
    }
    placed
}

/// The writes together with those to the marks that they rule out or allow again, if there are any.
fn with_marks_updated(
    puzzle: &Puzzle,
    placed: &[(usize, u8)],
    writes: &HashMap<usize, Content>,
    preferences: &Preferences,
) -> Option<HashMap<usize, Content>> {
    let marks = marks_after_placing(puzzle, &puzzle.marks, placed, preferences);
    let takes_marks = |cell: usize| match writes.get(&cell) {
        Some(content) => content.value() == Some(0) && puzzle.grid.cells()[cell] != 0,
        None => puzzle.grid.cells()[cell] == 0,
    };
    let changed = (0..marks.len()).filter(|&cell| takes_marks(cell) && marks[cell] != puzzle.marks[cell]);
    let changed: Vec<_> = changed.map(|cell| (cell, Content::Marks(marks[cell]))).collect();
    (!changed.is_empty()).then(|| writes.clone().into_iter().chain(changed).collect())
}

/// The edits after those to the `headers`, and the section that they make. `None` if the layout cannot hold the writes.
fn outcome(
    section: &Section,
    writes: &HashMap<usize, Content>,
    headers: &[Edit],
) -> Option<(Vec<Edit>, Section)> {
    let puzzle = section.puzzle.as_ref()?;
    let edits = section.edits_to_written(|cell| written(puzzle, cell, writes.get(&cell)?));
    let edits = [headers, &edits].concat();
    let after = section.after(&edits)?;
    let holds = if writes.values().any(|content| content.value().is_none()) {
        !puzzle.is_embedded() && shows(after.whole_puzzle()?, puzzle, writes)
    } else {
        after.puzzle.as_ref()?.spans.len() == puzzle.spans.len()
    };
    holds.then_some((edits, after))
}

/// `None` if the cell has that already, in whatever spelling.
fn written(puzzle: &Puzzle, cell: usize, content: &Content) -> Option<String> {
    match *content {
        Content::Value(value) if value != 0 && value == puzzle.grid.cells()[cell] => None,
        Content::Value(value) => Some(puzzle.written(cell, value)),
        Content::Marks(marks) if marks.is_empty() => Some(puzzle.written(cell, 0)),
        Content::Marks(marks) => Some(puzzle.written_marks(marks)),
        Content::OpenMarks(ref typed) => Some(puzzle.written_in_braces(typed)),
    }
}

/// Whether the text is still read as the same puzzle, but for the cells that were written.
fn shows(after: &Puzzle, before: &Puzzle, writes: &HashMap<usize, Content>) -> bool {
    let value = |cell: usize| match writes.get(&cell) {
        Some(&Content::Value(value)) => value,
        Some(_) => 0,
        None => before.grid.cells()[cell],
    };
    after.grid.cells().iter().copied().eq((0..before.spans.len()).map(value))
}

pub fn cursor_before(section: &Section, cell: usize) -> Option<Cursor> {
    let slots = section.puzzle.as_ref()?.written_cells_in_order();
    cursor(section, Landing::Before(slots.iter().position(|&(own, _)| own == cell)?))
}

fn cursor(section: &Section, landing: Landing) -> Option<Cursor> {
    let (Landing::Before(slot) | Landing::After(slot) | Landing::InMarks(slot, _)) = landing;
    let (_, span) = *section.puzzle.as_ref()?.written_cells_in_order().get(slot)?;
    let line = &section.line(span.line).text;
    let offset = match landing {
        Landing::Before(_) => span.start,
        Landing::After(_) => span.end,
        Landing::InMarks(_, within) => span.start + line[span.bytes()].find('{')? + 1 + within,
    };
    Some((span.line, line.get(..offset)?.to_owned()))
}
