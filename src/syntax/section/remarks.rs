//! The words in and around a grid: the remarks and fields that an edit must keep.

use std::ops::Range;

use crate::lex::chars::{is_bracket, is_quote, is_space};
use crate::lex::cut::Cut;
use crate::lex::header::Header;
use crate::lex::line::Kind;
use crate::lex::rule::without_remark;
use crate::{Line, Section, Span, split_lines};

/// The keys of our own JSON, and the section of a saved game.
const STRUCTURAL_WORDS: [&str; 4] = ["box", "cells", "givens", "State"];

impl Section {
    /// The comments, titles and headers that still hold for a newly printed grid, each with a newline.
    pub fn lasting_remarks(&self) -> String {
        // Only a standard grid's layout shows its boxes.
        let is_standard = self.puzzle.as_ref().is_none_or(|puzzle| puzzle.shape().is_standard());
        let lasting = |line: &Line| match line.header() {
            // These describe the old cells, so only their own remarks last.
            Some(header) if header.is("symbols") || (header.is("box") && is_standard) || header.is_lock() => {
                words_of(&header.value[without_remark(header.value).len()..]).map(as_comment)
            }
            _ if line.kind == Kind::Prose && !line.body().contains(char::is_alphanumeric) => None,
            _ => line.is_remark().then(|| line.body()[line.start()..].to_owned()),
        };
        let above = self.split_at_grid().0.iter().filter_map(lasting);
        // The line that only opens an array has its name, which says nothing of a grid that is printed elsewhere.
        let only_opens = |(line, own): &(&Line, Range<usize>)| {
            let first_cell = self.puzzle.as_ref().map(|puzzle| puzzle.first_row().line);
            first_cell > Some(line.number)
                && line.code() == line.body()
                && line.text[own.clone()].trim_end().ends_with(['[', '{', '('])
        };
        above
            .chain(self.remarks_in(self.own_text().skip_while(only_opens)))
            .map(|remark| remark + "\n")
            .collect()
    }

    /// Whether a grid that is printed under nothing but its rules loses any words.
    pub fn has_remarks_beside_rules(&self) -> bool {
        let is_other = |text: String| {
            let line = Line::new(0, text);
            !line.is_binding_header() || line.is_notes()
        };
        split_lines(&(self.lasting_remarks() + &self.missing_headers())).any(is_other)
    }

    /// The remarks below the last puzzle, with no header that would bind a grid which came to follow them.
    pub fn afterword_as_remarks(&self) -> String {
        let unbound = |text: String| {
            let line = Line::new(0, text);
            if line.is_binding_header() { line.text.replacen('#', "//", 1) } else { line.text }
        };
        split_lines(&self.lasting_remarks()).map(unbound).collect()
    }

    /// Every word that is neither part of the puzzle nor in a header that says how to read it.
    pub fn for_each_word(&self, mut visit: impl FnMut(&str)) {
        let in_grid = self.remarks_in_grid();
        let above = self.split_at_grid().0.iter().filter(|line| !line.is_binding_header()).map(Line::body);
        let words = above
            .chain(in_grid.iter().map(String::as_str))
            .flat_map(|text| text.split(|c: char| !c.is_alphanumeric()));
        words.filter(|word| !word.is_empty()).for_each(&mut visit);
    }

    /// All that the grid's lines say beside the puzzle, as comments. What every row repeats is said once.
    pub(crate) fn remarks_in_grid(&self) -> Vec<String> {
        // Most lines of a long list are nothing but cells, and the index asks for the title of each.
        let cells = self.puzzle.iter().flat_map(|puzzle| puzzle.spans.iter().flatten());
        let is_only_cells = cells.fold(0, |length, cell| length + cell.bytes().len())
            == self.own_text().map(|(_, own)| own.len()).sum::<usize>();
        if is_only_cells && self.share.is_none() { Vec::new() } else { self.remarks_in(self.own_text()) }
    }

    fn remarks_in<'a>(&self, lines: impl Iterator<Item = (&'a Line, Range<usize>)>) -> Vec<String> {
        let Some(puzzle) = &self.puzzle else { return Vec::new() };
        let mut taken: Vec<Span> =
            puzzle.spans.iter().flatten().chain(&puzzle.decorations).copied().collect();
        taken.sort_unstable();
        let mut last_code = Vec::new();
        let remarks = lines.filter_map(|(line, own)| {
            let from = taken.partition_point(|span| span.line < line.number);
            let taken = &taken[from..taken.partition_point(|span| span.line <= line.number)];
            if line.kind == Kind::Comment && taken.is_empty() {
                return Some(line.text[own].trim().to_owned()).filter(|comment| !comment.is_empty());
            }
            let mut parts: Vec<_> = gaps(own, taken).filter_map(|gap| words_of(&line.text[gap])).collect();
            parts.dedup();
            let is_repeated =
                line.code() == line.body() && std::mem::replace(&mut last_code, parts.clone()) == parts;
            (!parts.is_empty() && !is_repeated).then(|| as_comment(&parts.join(" ")))
        });
        remarks.collect()
    }
}

/// The bytes that none of the sorted spans covers.
fn gaps(within: Range<usize>, taken: &[Span]) -> impl Iterator<Item = Range<usize>> {
    let ends = taken.iter().map(|span| span.bytes()).chain(std::iter::once(within.end..within.end));
    let gaps = ends.scan(within.start, move |start, span| {
        let gap = *start..span.start.min(within.end);
        *start = span.end.max(*start);
        Some(gap)
    });
    gaps.filter(|gap| !gap.is_empty())
}

/// The text without the punctuation that tied it to the cells, if it says anything.
fn words_of(text: &str) -> Option<&str> {
    let is_edge = |c: char| is_space(c) || is_bracket(c) || is_quote(c) || ",;:=#/".contains(c);
    let rest = text.trim_start_matches(is_edge);
    let is_block_comment =
        text.contains("/*") && rest.starts_with('*') && rest.trim_end_matches(is_edge).ends_with('*');
    let is_edge = |c: char| is_edge(c) || (is_block_comment && c == '*');
    let edge = &text[..text.len() - rest.trim_start_matches(is_edge).len()];
    // A field may begin with `=`.
    let is_formula = edge
        .strip_suffix('=')
        .is_some_and(|before| before.chars().next_back().is_none_or(|c| ",;\t\"".contains(c)));
    let rest = &text[edge.len() - usize::from(is_formula)..];
    let words = rest.trim_end_matches(is_edge);
    let says_something =
        |word: &str| word.contains(char::is_alphanumeric) && !STRUCTURAL_WORDS.contains(&word);
    Cut::loose_words(words).find(|word| says_something(&words[word.clone()]))?;
    let unclosed = words.matches('(').count().saturating_sub(words.matches(')').count());
    let is_call = rest[words.len()..].starts_with("()");
    let closing = rest[words.len()..].bytes().take(unclosed).take_while(|&byte| byte == b')').count();
    Some(&rest[..words.len() + if is_call { 2 } else { closing }])
}

/// After `#`, words such as `rules: see page 4` would be a header.
fn as_comment(words: &str) -> String {
    let comment = format!("# {words}");
    if Header::parse(&comment).is_some() { format!("// {words}") } else { comment }
}
