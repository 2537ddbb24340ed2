//! Reads the headers of a player's notes, such as `colors: red r1c1-3; blue r5c5`.

use model::Digits;
use model::phrases::quoted;
use model::rules::Geometry;

use super::{Notes, NumbersInCells, PALETTE, PenMark};
use crate::lex::header::Header;
use crate::lex::rule::{RuleToken, folded, names_a_place, rule_tokens, without_remark};
use crate::presentation::reading::{is_place, spots};
use crate::variant::{NO_RUN, cells_of_run};
use crate::{Doubt, Line, Section, Span};

pub(super) const PEN_FORMS: [&str; 3] = ["line", "circle", "cross"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum NoteKind {
    Colors,
    CornerMarks,
    Pen,
    Timer,
}

impl NoteKind {
    pub(super) const ALL: [Self; 4] = [Self::Colors, Self::CornerMarks, Self::Pen, Self::Timer];

    pub(super) fn key(self) -> &'static str {
        ["colors", "corner-marks", "pen", "timer"][self as usize]
    }
}

/// Of `12:34` or `1:02:03`.
fn seconds_in(time: &str) -> Option<u32> {
    let parts: Vec<_> = time.split(':').map(|part| part.parse::<u16>().ok()).collect::<Option<_>>()?;
    (2..=3).contains(&parts.len()).then(|| parts.iter().fold(0, |sum, &part| 60 * sum + u32::from(part)))
}

impl Header<'_> {
    /// Tells notes, whole or damaged, from a remark such as `colors: red and blue`, by how they begin.
    pub fn note_kind(&self) -> Option<NoteKind> {
        let has_key =
            |kind: &NoteKind| self.is(kind.key()) || (*kind == NoteKind::Colors && self.is("colours"));
        let kind = NoteKind::ALL.into_iter().find(has_key)?;
        let start: Vec<_> =
            rule_tokens(self.value).take(2).map(|(at, token)| (&self.value[at], token)).collect();
        let is_meant = match (kind, &start[..]) {
            (NoteKind::Colors, [(_, RuleToken::Word), (second, _)])
            | (NoteKind::CornerMarks, [(_, RuleToken::Number(_)), (second, _)]) => names_a_place(second),
            (NoteKind::Pen, [_, (second, _)]) => {
                PEN_FORMS.contains(&&*folded(second)) && self.value.split_whitespace().any(is_place)
            }
            (NoteKind::Timer, _) => seconds_in(without_remark(self.value)).is_some(),
            _ => false,
        };
        is_meant.then_some(kind)
    }
}

/// The text between two semicolons. There is at least one token.
struct Item<'a> {
    line: &'a Line,
    tokens: &'a [(Span, RuleToken)],
    geometry: &'a Geometry,
}

impl Item<'_> {
    fn text(&self, span: Span) -> &str {
        &self.line.text[span.bytes()]
    }

    fn doubt(&self, span: Span, cause: &str) -> Doubt {
        Doubt { span, message: format!("{} {cause}", quoted(self.text(span))) }
    }

    fn add_to(&self, notes: &mut Notes, kind: NoteKind) -> Result<(), Doubt> {
        match kind {
            NoteKind::Colors => self.add_to_cells(&mut notes.colors, self.color()?)?,
            NoteKind::CornerMarks => self.add_to_cells(&mut notes.corner_marks, self.value()?)?,
            NoteKind::Pen => {
                let color = self.color()?;
                notes.pen.extend(self.pen_marks()?.into_iter().map(|mark| (mark, color)));
            }
            NoteKind::Timer => notes.seconds = seconds_in(self.text(self.tokens[0].0)),
        }
        Ok(())
    }

    fn color(&self) -> Result<u8, Doubt> {
        let word = folded(self.text(self.tokens[0].0)).replace("gray", "grey");
        let number = (1..).zip(PALETTE).find(|(_, ink)| ink.name() == word).map(|(number, _)| number);
        number.ok_or_else(|| {
            let names = PALETTE.map(|ink| ink.name()).join(", ");
            self.doubt(self.tokens[0].0, &format!("is no colour; the colours are {names}"))
        })
    }

    fn value(&self) -> Result<u8, Doubt> {
        let ((span, token), digits) = (self.tokens[0], self.geometry.digits);
        let value = if let RuleToken::Number(digit) = token { digits.value_of(digit) } else { None };
        value.ok_or_else(|| self.doubt(span, &format!("is no value from {digits}")))
    }

    fn add_to_cells(&self, all: &mut NumbersInCells, number: u8) -> Result<(), Doubt> {
        let mut cells = Vec::new();
        for &(span, token) in &self.tokens[1..] {
            let RuleToken::Run(from, to) = token else { return Err(self.doubt(span, NO_RUN)) };
            cells.extend(cells_of_run(self.geometry, from, to).map_err(|cause| self.doubt(span, &cause))?);
        }
        if cells.is_empty() {
            return Err(self.doubt(self.tokens[0].0, "has no cells after it"));
        }
        cells.into_iter().for_each(|cell| all.add(cell, Digits::only(number)));
        Ok(())
    }

    fn pen_marks(&self) -> Result<Vec<PenMark>, Doubt> {
        let (form, shape) = (self.tokens.get(1).unwrap_or(&self.tokens[0]).0, &self.geometry.shape);
        let name = folded(self.text(form));
        if !PEN_FORMS.contains(&&*name) {
            return Err(self.doubt(form, "is neither line, circle nor cross"));
        }
        let (mut marks, mut last) = (Vec::new(), None);
        for &(span, _) in self.tokens.iter().skip(2) {
            for spot in spots(self.text(span)).map_err(|cause| self.doubt(span, &cause))? {
                let more = match &*name {
                    "circle" => PenMark::on(PenMark::Circle, spot, shape).map(|mark| vec![mark]),
                    "cross" => PenMark::on(PenMark::Cross, spot, shape).map(|mark| vec![mark]),
                    _ => PenMark::steps(last.replace(spot).unwrap_or(spot), spot, shape),
                };
                marks.extend(more.map_err(|cause| self.doubt(span, cause))?);
            }
        }
        if marks.is_empty() { Err(self.doubt(form, "has too few places after it")) } else { Ok(marks) }
    }
}

impl Notes {
    /// Adds what the line says, if it is such a header. Gives the items that could not be read, each with its fault.
    pub(crate) fn read(&mut self, line: &Line, geometry: &Geometry) -> Vec<(Span, Doubt)> {
        let Some((header, kind)) = line.header().and_then(|it| it.note_kind().map(|kind| (it, kind))) else {
            return Vec::new();
        };
        let start = header.value_start;
        let tokens: Vec<_> = rule_tokens(header.value)
            .map(|(bytes, token)| (Span::new(line.number, start + bytes.start..start + bytes.end), token))
            .collect();
        let fault = |tokens: &[(Span, RuleToken)]| {
            let span = Span { end: tokens.last()?.0.end, ..tokens[0].0 };
            Some((span, Item { line, tokens, geometry }.add_to(self, kind).err()?))
        };
        tokens.split(|(_, token)| *token == RuleToken::Sign(';')).filter_map(fault).collect()
    }
}

impl Section {
    /// With those in its link.
    pub fn notes(&self) -> Notes {
        let Some(puzzle) = &self.puzzle else { return Notes::default() };
        let mut notes = puzzle.packing().map(|packing| packing.notes.clone()).unwrap_or_default();
        for line in self.split_at_grid().0 {
            notes.read(line, &puzzle.rules().geometry);
        }
        notes
    }

    /// The first of each header.
    pub(crate) fn faults_in_notes(&self) -> Vec<Doubt> {
        let first = |line| {
            let faults = Notes::default().read(line, &self.puzzle.as_ref()?.rules().geometry);
            Some(faults.into_iter().next()?.1)
        };
        self.split_at_grid().0.iter().filter_map(first).collect()
    }
}
