//! The lines of one `define` or `require`: its header, and the indented lines that go on from it.

use std::ops::Range;

use super::tree::Bytes;

pub const DEFINE: &str = "define";
pub const REQUIRE: &str = "require";
/// The keys of the lines that say how a kind is drawn, and what its rule is in words.
pub const DRAWN: &str = "drawn";
pub const WORDS: &str = "words";

/// Text that is put together from several lines, with a line end between them.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Source {
    pub text: String,
    /// For each line: where it starts in the text, its number, and where that start is in the line.
    pieces: Vec<[usize; 3]>,
}

impl Source {
    fn push(&mut self, number: usize, line: &str, rest: &str) {
        if !self.pieces.is_empty() {
            self.text.push('\n');
        }
        self.pieces.push([self.text.len(), number, line.len() - rest.trim_start().len()]);
        self.text += rest.trim();
    }

    /// A line, and the bytes in it, as far as they are on their first line.
    pub fn place_of(&self, bytes: &Bytes) -> (usize, Bytes) {
        let index = self.pieces.partition_point(|piece| piece[0] <= bytes.start);
        let [start, line, column] = self.pieces[index - 1];
        let end = self.pieces.get(index).map_or(self.text.len(), |next| next[0] - 1);
        (line, column + bytes.start - start..column + bytes.end.min(end) - start)
    }

    /// Spaces after the end of a line count as its end.
    pub fn offset_of(&self, line: usize, byte: usize) -> Option<usize> {
        let index = self.pieces.iter().position(|piece| piece[1] == line)?;
        let end = self.pieces.get(index + 1).map_or(self.text.len(), |next| next[0] - 1);
        let [start, _, column] = self.pieces[index];
        Some(end.min(start + byte.checked_sub(column)?))
    }

    /// The bytes of each line.
    pub fn lines(&self) -> impl Iterator<Item = Bytes> {
        let ends = self.pieces.iter().skip(1).map(|next| next[0] - 1).chain([self.text.len()]);
        self.pieces.iter().zip(ends).map(|(piece, end)| piece[0]..end)
    }

    pub fn is_given(&self) -> bool {
        !self.pieces.is_empty()
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Statement {
    pub is_definition: bool,
    pub code: Source,
    pub drawn: Source,
    pub words: Source,
    pub lines: Range<usize>,
}

fn after_key<'a>(comment: &'a str, key: &str) -> Option<&'a str> {
    let (own, value) = comment.split_once(':')?;
    own.trim().eq_ignore_ascii_case(key).then_some(value)
}

/// All that the lines hold. Each line comes with its number.
pub fn statements<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Vec<Statement> {
    let mut all = Vec::<Statement>::new();
    let (mut indent, mut is_in_words) = (0, false);
    for (number, line) in lines {
        let Some(comment) = line.trim_start_matches(['\u{feff}', ' ', '\t']).strip_prefix('#') else {
            continue;
        };
        let gap = &comment[..comment.len() - comment.trim_start().len()];
        let own_indent = gap.chars().map(|c| if c == '\t' { 4 } else { 1 }).sum();
        let start = [DEFINE, REQUIRE].into_iter().find_map(|key| Some((key, after_key(comment, key)?)));
        if let Some((key, code)) = start {
            let mut new =
                Statement { is_definition: key == DEFINE, lines: number..number + 1, ..Default::default() };
            new.code.push(number, line, code);
            all.push(new);
            (indent, is_in_words) = (usize::max(own_indent, 1), false);
            continue;
        }
        let Some(last) = all.last_mut().filter(|last| last.lines.end == number) else { continue };
        if let Some(value) = after_key(comment, DRAWN) {
            last.drawn.push(number, line, value);
        } else if let Some(value) = after_key(comment, WORDS) {
            last.words.push(number, line, value);
            is_in_words = true;
        } else if own_indent <= indent {
            continue;
        } else if is_in_words {
            last.words.push(number, line, comment);
        } else {
            last.code.push(number, line, comment);
        }
        last.lines.end += 1;
    }
    all
}
