//! The one place that converts protocol positions. Any position is safe here: it is clamped to the text.

use std::sync::Arc;

use ide::{Cursor, Text, Untouched, is_too_large};
use ropey::{Rope, RopeSlice};
use syntax::{Edit, Markdown, Point, Span};
use tower_lsp::lsp_types::{Position, Range, TextDocumentContentChangeEvent, TextEdit};

/// What the `character` of a position counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Unit {
    Utf8,
    #[default]
    Utf16,
}

/// Characters of a text, by their indices.
pub(crate) type Chars = std::ops::Range<usize>;

/// One change, in the characters of the text before it.
#[derive(Clone)]
pub(crate) struct Splice {
    pub removed: Chars,
    pub inserted: usize,
}

/// A document's text, addressed as its client addresses it. Clones are cheap.
#[derive(Clone)]
pub(crate) struct Buffer {
    rope: Rope,
    encoding: Unit,
    /// If set, points and lines are those that a reader sees of it.
    markdown: Option<Arc<Markdown>>,
}

impl Buffer {
    pub fn new(text: &str, encoding: Unit) -> Self {
        Self { rope: Rope::from_str(text), encoding, markdown: None }
    }

    pub fn into_markdown(self) -> Self {
        let text = if is_too_large(&self) { String::new() } else { self.rope.to_string() };
        Self { markdown: Some(Arc::new(Markdown::new(text))), ..self }
    }

    pub fn changed(&self, changes: &[TextDocumentContentChangeEvent]) -> (Self, Untouched, Vec<Splice>) {
        let mut new = Self { markdown: None, ..self.clone() };
        let (untouched, splices): (Vec<_>, _) = changes.iter().map(|change| new.apply(change)).unzip();
        let untouched = untouched.into_iter().fold(Untouched::ALL, Untouched::and);
        let Some(old) = &self.markdown else { return (new, untouched, splices) };
        if is_too_large(self) || is_too_large(&new) {
            return (new.into_markdown(), Untouched::default(), splices);
        }
        let touched = |text: &Self| {
            let end = text.line_count().saturating_sub(untouched.after);
            untouched.before.min(end)..end
        };
        let [start, end] = [touched(&new).start, touched(&new).end].map(|line| new.rope.line_to_char(line));
        let (markdown, replaced) = old.with_lines(touched(self), &new.rope.slice(start..end).to_string());
        // Only one of the texts may have an empty line after a last line end.
        let after = (self.line_count() - replaced.old.end).min(new.line_count() - replaced.new.end);
        let untouched = Untouched { before: replaced.old.start, after };
        (Self { markdown: Some(Arc::new(markdown)), ..new }, untouched, splices)
    }

    /// After edits that are in reading order.
    pub fn edited(&self, edits: &[TextEdit]) -> Self {
        let change = |edit: &TextEdit| TextDocumentContentChangeEvent {
            range: Some(edit.range),
            range_length: None,
            text: edit.new_text.clone(),
        };
        self.changed(&edits.iter().rev().map(change).collect::<Vec<_>>()).0
    }

    pub fn has_text_of(&self, other: &Self) -> bool {
        self.rope == other.rope
    }

    /// The edit that puts characters of another text in place of some of its own.
    pub fn replacement(&self, own: &Chars, source: &Self, theirs: &Chars) -> Edit {
        let point = |index: usize| {
            let line = self.rope.char_to_line(index);
            Point { line, offset: self.rope.char_to_byte(index) - self.rope.line_to_byte(line) }
        };
        Edit { range: point(own.start)..point(own.end), text: source.rope.slice(theirs.clone()).into() }
    }

    fn apply(&mut self, change: &TextDocumentContentChangeEvent) -> (Untouched, Splice) {
        let whole = || Range::new(Position::new(0, 0), Position::new(u32::MAX, 0));
        let points = self.points(change.range.unwrap_or_else(whole));
        let [start, end] = [points.start, points.end]
            .map(|point| self.rope.byte_to_char(self.rope.line_to_byte(point.line) + point.offset));
        // An LF after a CR joins the line above.
        let follows_cr = start.checked_sub(1).is_some_and(|before| self.rope.char(before) == '\r');
        let untouched = Untouched {
            before: points.start.line - usize::from(follows_cr),
            after: self.rope.len_lines() - 1 - points.end.line,
        };
        self.rope.remove(start..end);
        self.rope.insert(start, &change.text);
        (untouched, Splice { removed: start..end, inserted: change.text.chars().count() })
    }

    /// In order, even if the range is reversed.
    pub fn points(&self, range: Range) -> std::ops::Range<Point> {
        let (start, end) = (self.point(range.start), self.point(range.end));
        start.min(end)..start.max(end)
    }

    /// Markdown has no place for a request outside its fences.
    pub fn selection(&self, range: Range) -> Option<std::ops::Range<Point>> {
        let points = self.points(range);
        self.markdown().map_or(Some(points.clone()), |markdown| markdown.within_fences(points))
    }

    pub fn range(&self, span: Span) -> Range {
        self.range_between(span.start_point()..span.end_point())
    }

    pub fn range_between(&self, points: std::ops::Range<Point>) -> Range {
        Range::new(self.position(points.start), self.position(points.end))
    }

    /// `None` if it would reach out of a fence.
    pub fn edit(&self, edit: &Edit) -> Option<TextEdit> {
        self.markdown()
            .map_or(Some(edit.clone()), |markdown| markdown.outer_edit(edit))
            .map(|it| self.outer_edit(&it))
    }

    /// The edits, and cursors in the text that they make. There are no edits if any would reach out of a fence.
    pub fn edits_and_cursors(&self, edits: &[Edit], cursors: &[Cursor]) -> (Vec<TextEdit>, Vec<Position>) {
        let in_markdown = self.markdown().map(|markdown| markdown.edited(edits));
        let (outer, edited) = match &in_markdown {
            None => (edits, None),
            Some(None) => (&[][..], None),
            Some(Some((outer, edited))) => (&outer[..], Some(edited)),
        };
        let position = |(line, before): &Cursor| {
            let units =
                if self.encoding == Unit::Utf8 { before.len() } else { before.encode_utf16().count() };
            let margin = edited.and_then(|edited| edited.margin(*line)).unwrap_or(0);
            Position::new(*line as u32, (margin + units) as u32)
        };
        (outer.iter().map(|edit| self.outer_edit(edit)).collect(), cursors.iter().map(position).collect())
    }

    fn outer_edit(&self, Edit { range, text }: &Edit) -> TextEdit {
        TextEdit::new(
            Range::new(self.outer_position(range.start), self.outer_position(range.end)),
            text.clone(),
        )
    }

    fn point(&self, position: Position) -> Point {
        let line = (position.line as usize).min(self.rope.len_lines() - 1);
        let units = if line == position.line as usize { position.character as usize } else { usize::MAX };
        let body = self.body(line);
        let chars = match self.encoding {
            Unit::Utf8 => body.byte_to_char(units.min(body.len_bytes())),
            Unit::Utf16 => body.utf16_cu_to_char(units.min(body.len_utf16_cu())),
        };
        let outer = Point { line, offset: body.char_to_byte(chars) };
        self.markdown().map_or(outer, |markdown| markdown.inner(outer))
    }

    fn position(&self, point: Point) -> Position {
        self.outer_position(self.markdown().map_or(point, |markdown| markdown.outer(point)))
    }

    fn outer_position(&self, point: Point) -> Position {
        let units = match self.encoding {
            Unit::Utf8 => point.offset,
            Unit::Utf16 => self.rope.line(point.line).byte_slice(..point.offset).len_utf16_cu(),
        };
        Position::new(point.line as u32, units as u32)
    }

    /// A line without its end.
    fn body(&self, line: usize) -> RopeSlice<'_> {
        let line = self.rope.line(line);
        let end_length =
            line.chars_at(line.len_chars()).reversed().take_while(|c| matches!(c, '\n' | '\r')).count();
        line.slice(..line.len_chars() - end_length)
    }
}

impl Text for Buffer {
    fn byte_count(&self) -> usize {
        self.rope.len_bytes()
    }

    fn line_count(&self) -> usize {
        self.rope.len_lines()
    }

    fn lines_from(&self, line: usize) -> Box<dyn Iterator<Item = String> + '_> {
        if let Some(markdown) = self.markdown() {
            return Box::new(markdown.lines_from(line));
        }
        // A rope has an empty last line after a final newline.
        let lines = self.rope.get_lines_at(line).into_iter().flatten().filter(|line| line.len_bytes() > 0);
        Box::new(lines.map(String::from))
    }

    fn markdown(&self) -> Option<&Markdown> {
        self.markdown.as_deref()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use syntax::split_lines;
    use testing::seeded;

    use super::*;

    const TEXT: &str = "[a1é€😀\r\n\x0c\u{2028}\u{85}]{0,12}";
    const ARTICLE: &str = "((> |- |  ||)(```sudoku|```|é1|)(\n|\n|\r\n|\r)){0,30}";
    const INSERTED: &str = "(> |- |```|sudoku|<div>|1|\n|\r){0,3}";

    /// The byte that a position means, worked out on a plain string.
    fn byte_at(text: &str, position: Position, encoding: Unit) -> usize {
        let lines: Vec<String> = split_lines(text).collect();
        let Some(line) = lines.get(position.line as usize) else { return text.len() };
        let mut units = 0;
        let before = line.trim_end_matches(['\r', '\n']).chars().take_while(|c| {
            units += if encoding == Unit::Utf8 { c.len_utf8() } else { c.len_utf16() };
            units <= position.character as usize
        });
        lines[..position.line as usize].concat().len() + before.map(char::len_utf8).sum::<usize>()
    }

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn random_edits_match_a_plain_string(
            encoding in prop::sample::select(&[Unit::Utf8, Unit::Utf16][..]),
            mut text in TEXT,
            edits in prop::collection::vec((prop::option::weighted(0.95, [(0..6_u32, 0..14_u32), (0..6_u32, 0..14_u32)]), TEXT), 1..20),
        ) {
            let mut buffer = Buffer::new(&text, encoding);
            for (ends, inserted) in edits {
                let ends = ends.map(|ends| ends.map(|(line, character)| Position::new(line, character)));
                let [start, end] = ends.map_or([0, text.len()], |ends| ends.map(|end| byte_at(&text, end, encoding)));
                text.replace_range(start.min(end)..start.max(end), &inserted);
                let range = ends.map(|[start, end]| Range::new(start, end));
                buffer.apply(&TextDocumentContentChangeEvent { range, range_length: None, text: inserted });

                prop_assert_eq!(buffer.lines_from(0).collect::<Vec<_>>(), split_lines(&text).collect::<Vec<_>>());
                for point in ends.into_iter().flatten().map(|end| buffer.point(end)) {
                    prop_assert_eq!(buffer.point(buffer.position(point)), point);
                }
            }
        }

        #[test]
        fn an_edited_article_reads_as_it_would_afresh(
            text in ARTICLE,
            edits in prop::collection::vec(prop::collection::vec((0..30_u32, 0..8_u32, 0..3_u32, 0..8_u32, INSERTED), 0..3), 1..8),
        ) {
            let mut buffer = Buffer::new(&text, Unit::Utf16).into_markdown();
            for changes in edits {
                let change = |(line, start, lines, end, text)| TextDocumentContentChangeEvent {
                    range: Some(Range::new(Position::new(line, start), Position::new(line + lines, end))),
                    range_length: None,
                    text,
                };
                let (edited, untouched, _) = buffer.changed(&Vec::from_iter(changes.into_iter().map(change)));
                let all_lines = |text: &Buffer| {
                    Vec::from_iter(text.lines_from(0).chain([String::new()]).take(text.line_count()))
                };
                let (old, new) = (all_lines(&buffer), all_lines(&edited));
                prop_assert_eq!(&new, &all_lines(&edited.clone().into_markdown()));
                prop_assert_eq!(&old[..untouched.before], &new[..untouched.before]);
                prop_assert_eq!(&old[old.len() - untouched.after..], &new[new.len() - untouched.after..]);
                buffer = edited;
            }
        }
    }
}
