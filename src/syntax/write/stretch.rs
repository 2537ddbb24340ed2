//! Changes cells in a grid whose rows differ, such as a Samurai. Columns that were in line stay in line.

use std::collections::BTreeMap;

use super::rewrite::differences;
use super::table::width;
use crate::lex::chars::{is_bar, is_stroke};
use crate::{Edit, Line, Puzzle, Section, Span};

/// A cell as it is written and as it is to be, with the character column where it starts.
struct Slot {
    span: Span,
    start: usize,
    old_width: usize,
    text: String,
}

/// For each character column where cells start, the room that they take now and the room that they need.
type Rooms = BTreeMap<usize, [usize; 2]>;

impl Section {
    /// `written` gives the new text of each cell that changes.
    pub(super) fn edits_by_stretching(
        &self,
        puzzle: &Puzzle,
        written: impl Fn(usize) -> Option<String>,
    ) -> Vec<Edit> {
        let slot = |(cell, span): (usize, Span)| {
            let line = self.line(span.line);
            let old = &line.text[span.bytes()];
            let start = width(&line.text[line.start()..span.start]);
            Slot { span, start, old_width: width(old), text: written(cell).unwrap_or_else(|| old.to_owned()) }
        };
        let slots = Vec::from_iter(puzzle.written_cells_in_order().into_iter().map(slot));
        let rooms = self.rooms(&slots).filter(|rooms| {
            rooms.values().any(|[old, new]| old != new)
                || slots.iter().any(|it| it.old_width != width(&it.text))
        });
        let mut rows = slots.chunk_by(|a, b| a.span.line == b.span.line).peekable();
        let mut edits = Vec::new();
        for line in self.split_at_grid().1 {
            let own = rows.next_if(|row| row[0].span.line == line.number).unwrap_or_default();
            edits.extend(match &rooms {
                Some(rooms) if !own.is_empty() || line.is_divider() => {
                    differences(line, &stretched(line, own, rooms))
                }
                _ => differences(line, &replaced(line, own)),
            });
        }
        edits
    }

    /// `None` unless the cells stand apart, and in columns that do not run into each other.
    fn rooms(&self, slots: &[Slot]) -> Option<Rooms> {
        let mut rooms = Rooms::new();
        for slot in slots {
            let [old, new] = rooms.entry(slot.start).or_default();
            (*old, *new) = (slot.old_width.max(*old), width(&slot.text).max(*new));
        }
        let is_spaced = |pair: &[Slot]| {
            let gap = || &self.line(pair[0].span.line).text[pair[0].span.end..pair[1].span.start];
            pair[0].span.line != pair[1].span.line
                || (!gap().is_empty()
                    && gap().chars().all(|c| c != '\t' && c != ',' && c != ';')
                    && gap().contains(|c| c == ' ' || is_bar(c)))
        };
        let are_apart =
            rooms.iter().zip(rooms.keys().skip(1)).all(|((start, [old, _]), next)| start + old < *next);
        (are_apart && slots.windows(2).all(is_spaced)).then_some(rooms)
    }
}

fn replaced(line: &Line, slots: &[Slot]) -> String {
    let (mut text, mut done) = (String::new(), line.start());
    for slot in slots {
        text.extend([&line.text[done..slot.span.start], &slot.text]);
        done = slot.span.end;
    }
    text + &line.body()[done..]
}

fn stretched(line: &Line, slots: &[Slot], rooms: &Rooms) -> String {
    let end = line.code().trim_end().len().max(line.start());
    let mut chars = Vec::from_iter(line.text[line.start()..end].chars());
    for (&start, &[old, new]) in
        rooms.iter().rev().filter(|(start, _)| **start < width(&line.text[line.start()..end]))
    {
        let own = slots.iter().find(|slot| slot.start == start);
        let filling = Some(chars[start]).filter(|&c| own.is_none() && is_stroke(c)).unwrap_or(' ');
        // Only padding gives way, so a bar that stands in the room of a cell stays.
        let content = own.map_or(1, |slot| slot.old_width);
        let padding = chars[start + content..]
            .iter()
            .take(old.saturating_sub(content))
            .take_while(|&&c| c == filling)
            .count();
        let mut piece = own.map_or_else(|| vec![chars[start]], |slot| slot.text.chars().collect());
        piece.resize((content + padding + new).saturating_sub(old).max(piece.len()), filling);
        chars.splice(start..start + content + padding, piece);
    }
    String::from_iter(chars).trim_end_matches(' ').to_owned() + &line.body()[end..]
}
