//! What the user has asked to be shown. It lasts until the next edit, and a hint until a digit or a rule changes.

use std::sync::Arc;

use syntax::{Place, Point, Section, Span};

use super::highlight::{Highlight, Role};
use super::taught::Taught;
use super::{Hint, Illustration};
use crate::{Analysis, Code, Diagnostic, Text};

/// In an editor's popup, a longer message would hide the grid.
const LONGEST_SUMMARY: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Revealed {
    /// Of the puzzle that it is about.
    pub place: Place,
    pub topic: Topic,
    pub message: String,
    pub highlights: Vec<Highlight>,
    pub diagnostics: Vec<Diagnostic>,
    /// Empty until a hint has told its reason.
    pub illustration: Illustration,
    /// Whether it was asked for in an earlier version of the text.
    pub is_resumed: bool,
    /// This outlasts the hints that it comes from, and any edit.
    pub taught: Option<Arc<Taught>>,
}

impl Revealed {
    /// What stays of it once the text has changed.
    pub fn remembered(&self) -> Self {
        Self { taught: self.taught.clone(), ..Self::default() }
    }

    /// The same hint in a later text, if it still holds there.
    pub fn resumed(&self, text: &dyn Text, analysis: &Analysis) -> Option<Self> {
        let Topic::Hint(hint) = &self.topic else { return None };
        let section = analysis.section_numbered(text, hint.origin.number)?;
        let puzzle = section.playable_puzzle()?.known().filter(|puzzle| hint.holds_for(puzzle))?;
        let highlights = hint.highlights(puzzle);
        let mut resumed = Self {
            place: section.place(),
            highlights,
            diagnostics: Vec::new(),
            is_resumed: true,
            ..self.clone()
        };
        if !self.diagnostics.is_empty() {
            resumed.diagnostics = resumed.as_diagnostics(section.anchor());
        }
        Some(resumed)
    }

    pub fn message_about(&self, section: &Section) -> Option<&str> {
        Some(&*self.message).filter(|message| !message.is_empty() && self.place == section.place())
    }

    /// For an editor that has no other way to mark cells, and may show just one line of a message.
    pub fn as_diagnostics(&self, cursor: Point) -> Vec<Diagnostic> {
        let message = |role| if role == Role::Target { "this cell" } else { "look here" };
        let cells = self
            .highlights
            .iter()
            .map(|cell| Diagnostic::new(Code::Highlight, cell.span, message(cell.role)));
        let at_cursor = Span::new(cursor.line, cursor.offset..cursor.offset);
        cells
            .chain(self.is_hint().then(|| Diagnostic::new(Code::Highlight, at_cursor, self.summary())))
            .collect()
    }

    fn summary(&self) -> String {
        let gist = self.message.lines().next().unwrap_or_default();
        match gist.char_indices().nth(LONGEST_SUMMARY) {
            Some((end, _)) => format!("{}… The hover has the rest.", &gist[..end]),
            None if gist.len() < self.message.len() => format!("{gist} The hover has the rest."),
            None => gist.to_owned(),
        }
    }

    pub fn is_hint(&self) -> bool {
        matches!(self.topic, Topic::Hint(_))
    }
}

#[derive(Clone, Debug, Default)]
pub enum Topic {
    #[default]
    Other,
    /// That there are mistakes, though perhaps not yet where.
    Mistakes,
    Hint(Hint),
}
