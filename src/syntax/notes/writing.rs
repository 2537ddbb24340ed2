//! Writes a player's notes as headers.

use std::collections::BTreeSet;

use model::GridShape;
use model::rules::runs;

use super::reading::PEN_FORMS;
use super::{NoteKind, Notes, PALETTE, PenMark};
use crate::presentation::writing::places;
use crate::write::{insertion_above, joined, removal_of_header, value_span};
use crate::{Edit, Line, Section};

impl Notes {
    /// What its header of that kind has between the semicolons.
    fn items(&self, kind: NoteKind, shape: &GridShape) -> Vec<String> {
        match kind {
            NoteKind::Colors => (self.colors.by_number())
                .map(|(color, cells)| format!("{} {}", color_name(color), runs(&cells, shape)))
                .collect(),
            NoteKind::CornerMarks => self
                .corner_marks
                .by_number()
                .map(|(value, cells)| format!("{} {}", shape.digits().digit_of(value), runs(&cells, shape)))
                .collect(),
            NoteKind::Pen => BTreeSet::from_iter(self.pen.values())
                .into_iter()
                .flat_map(|&it| self.pen_items(it))
                .collect(),
            NoteKind::Timer => Vec::from_iter(self.seconds.map(clock_time)),
        }
    }

    fn pen_items(&self, color: u8) -> Vec<String> {
        let (mut circles, mut crosses) = (Vec::new(), Vec::new());
        for (mark, _) in self.pen.iter().filter(|&(_, &own)| own == color) {
            match *mark {
                PenMark::Circle(at) => circles.push(at),
                PenMark::Cross(at) => crosses.push(at),
                PenMark::Step(..) => {}
            }
        }
        [&mut circles, &mut crosses].into_iter().for_each(|spots| spots.sort_by_key(|&[x, y]| [y, x]));
        let [line, circle, cross] = PEN_FORMS;
        let all = self
            .pen_lines(color)
            .into_iter()
            .map(|spots| (line, spots))
            .chain([(circle, circles), (cross, crosses)]);
        all.filter(|(_, spots)| !spots.is_empty())
            .map(|(form, spots)| format!("{} {form} {}", color_name(color), places(&spots).join(" ")))
            .collect()
    }

    fn header(&self, kind: NoteKind, shape: &GridShape) -> Option<String> {
        let items = self.items(kind, shape);
        (!items.is_empty()).then(|| format!("{}: {}", kind.key(), items.join("; ")))
    }

    /// Without their `#`.
    pub(crate) fn headers(&self, shape: &GridShape) -> Vec<String> {
        NoteKind::ALL.into_iter().filter_map(|kind| self.header(kind, shape)).collect()
    }
}

fn color_name(number: u8) -> &'static str {
    PALETTE[usize::from(number) - 1].name()
}

fn clock_time(seconds: u32) -> String {
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

impl Section {
    /// The edits, in reading order, that make its headers say these notes. The first header of a kind gets them all.
    pub fn edits_to_notes(&self, notes: &Notes) -> Vec<Edit> {
        let Some(puzzle) = &self.puzzle else { return Vec::new() };
        let (old, geometry, mut edits) = (self.notes(), &puzzle.rules().geometry, Vec::new());
        for kind in NoteKind::ALL {
            let mut unwritten = notes.items(kind, &geometry.shape);
            if unwritten == old.items(kind, &geometry.shape) {
                continue;
            }
            let is_own = |line: &&Line| line.header().and_then(|header| header.note_kind()) == Some(kind);
            for line in self.split_at_grid().0.iter().filter(is_own) {
                let mut kept = std::mem::take(&mut unwritten);
                let faulty = Notes::default().read(line, geometry);
                kept.extend(faulty.iter().map(|(item, _)| line.text[item.bytes()].to_owned()));
                edits.push(if kept.is_empty() {
                    removal_of_header(line)
                } else {
                    Edit::new(value_span(line), kept.join("; "))
                });
            }
            if let Some(header) = notes.header(kind, &geometry.shape).filter(|_| !unwritten.is_empty()) {
                let text = format!("# {header}{}", self.line_end().unwrap_or("\n"));
                edits.push(insertion_above(self.line(self.grid_start), text));
            }
        }
        joined(edits)
    }
}
