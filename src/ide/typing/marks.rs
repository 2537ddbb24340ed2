//! Pencil marks as they are typed. The braces come as a pair, so the grid can be read after every key.

use model::Symbols;

use super::{Content, Key, Landing, Stroke, TypedCells};

/// The text between the braces that the cursor is in.
pub(super) struct OpenMarks<'a> {
    text: &'a str,
    pub cursor: usize,
}

impl TypedCells<'_> {
    pub(super) fn open_marks(&self) -> Option<OpenMarks<'_>> {
        let span = self.span(self.slot);
        let written = &self.section.line(span.line).text[span.bytes()];
        let (start, end) = (written.find('{')? + 1, written.rfind('}')?);
        let (text, cursor) = (written.get(start..end)?, self.at.offset.checked_sub(span.start + start)?);
        (cursor <= text.len()).then_some(OpenMarks { text, cursor })
    }

    pub(super) fn begin_marks(&self) -> Stroke {
        if self.puzzle.is_locked_given(self.cell()) {
            return self.refuse("a given takes no pencil marks".to_owned());
        }
        self.marked(String::new(), 0)
    }

    /// `None` if the key does here what it does anywhere on the cell.
    pub(super) fn stroke_in_marks(&self, open: &OpenMarks, key: &Key) -> Option<Stroke> {
        let (mut before, mut after) = (open.text[..open.cursor].to_owned(), open.text[open.cursor..].chars());
        let symbols = &self.puzzle.symbols;
        match key {
            Key::Backspace => drop(before.pop()?),
            Key::Delete => drop(after.next()?),
            Key::Text(text) if text == "}" => {
                let marks = Content::Marks(self.puzzle.marks[self.cell()]);
                return Some(Stroke::new([(self.cell(), marks)], self.onward_from(self.slot)));
            }
            Key::Text(text) if text == " " || text == "," => {
                let needs_comma = matches!(symbols, Symbols::Decimal(_)) && !before.ends_with(',');
                if needs_comma && !before.is_empty() {
                    before.push(',');
                }
            }
            Key::Text(text) | Key::Paste(text) => before += text,
            _ => return None,
        }
        let (cursor, typed) = (before.len(), before + after.as_str());
        Some(match symbols.marks(&typed, self.puzzle.shape()) {
            Ok(_) => self.marked(typed, cursor),
            Err(cause) => self.refuse(cause),
        })
    }

    fn marked(&self, typed: String, cursor: usize) -> Stroke {
        Stroke::new([(self.cell(), Content::OpenMarks(typed))], Landing::InMarks(self.slot, cursor))
    }
}
