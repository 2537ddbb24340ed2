//! The words in and around a grid: its title, and the remarks and fields that an edit must keep.

use std::ops::Range;

use super::find::Form;
use super::lex::chars::{Census, is_bracket, is_quote, is_space};
use super::lex::cut::Cut;
use super::lex::header::Header;
use super::lex::is_square;
use super::lex::line::Kind;
use super::{Line, Section, Span};

const LONGEST_TITLE: usize = 80;
/// A title with more digits is a grid, however they are spaced.
const MOST_DIGITS_IN_A_TITLE: usize = 35;
/// The keys of our own JSON, and the section of a saved game.
const STRUCTURAL_WORDS: [&str; 4] = ["box", "cells", "givens", "State"];

impl Section {
    /// The `title` header, else the other fields on a puzzle's line, else the words at the top of its paragraph.
    /// It never gives a solution away, and has no control characters.
    pub fn title(&self) -> Option<String> {
        let start = self.puzzle_lines.as_ref()?.start;
        let own = || self.split_at_grid().0.iter().skip_while(move |line| line.number < start);
        let named = own().filter_map(|line| line.value_of("title").or(line.value_of("name"))).last();
        let is_title = |line: &&Line| {
            matches!(line.kind, Kind::Comment | Kind::Prose | Kind::Row)
                && line.body().contains(char::is_alphanumeric)
                && !line.body().trim_start().starts_with(['<', '[', '"'])
        };
        let words = || own().filter(is_title).find_map(|line| without_grids(line.body()));
        let fields = || {
            self.puzzle.as_ref().filter(|puzzle| puzzle.form == Form::Record)?;
            without_grids(&self.remarks_in_grid().pop()?)
        };
        let packed = || self.puzzle.as_ref()?.packing()?.title.clone();
        let title = named.map(str::to_owned).or_else(packed).or_else(fields).or_else(words)?;
        let title = title.trim_start_matches(|c| is_space(c) || "#/;".contains(c)).trim_end();
        let is_unseen =
            |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let shown = title.chars().map(|c| {
            if c == '\t' {
                ' '
            } else if is_unseen(c) {
                char::REPLACEMENT_CHARACTER
            } else {
                c
            }
        });
        Some(shown.take(LONGEST_TITLE).collect()).filter(|_| !title.is_empty())
    }

    /// The comments, titles and headers that still hold for a newly printed grid, each with a newline.
    pub fn lasting_remarks(&self) -> String {
        let is_lasting = |line: &&Line| {
            line.is_remark()
                && (line.kind != Kind::Prose || line.body().contains(char::is_alphanumeric))
                && !(line.has_key("symbols") || line.has_key("box") || line.is_lock())
        };
        let above = self
            .split_at_grid()
            .0
            .iter()
            .filter(is_lasting)
            .map(|line| line.body()[line.start()..].to_owned());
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
    pub(super) fn remarks_in_grid(&self) -> Vec<String> {
        // Most lines of a long list are nothing but cells, and the index asks for the title of each.
        let cells = self.puzzle.iter().flat_map(|puzzle| puzzle.spans.iter().flatten());
        let is_only_cells = cells.fold(0, |length, cell| length + cell.bytes().len())
            == self.own_text().map(|(_, own)| own.len()).sum::<usize>();
        if is_only_cells && self.share.is_none() { Vec::new() } else { self.remarks_in(self.own_text()) }
    }

    fn remarks_in<'a>(&self, lines: impl Iterator<Item = (&'a Line, Range<usize>)>) -> Vec<String> {
        let Some(puzzle) = &self.puzzle else { return Vec::new() };
        let mut taken: Vec<Span> = puzzle.spans.iter().flatten().chain(&puzzle.trappings).copied().collect();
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
    let rest = rest.trim_start_matches(is_edge);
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

/// `None` if nothing else is left.
fn without_grids(title: &str) -> Option<String> {
    let is_separator = |c: char| is_space(c) || is_quote(c) || ",;:|=".contains(c);
    let is_grid = |field: &str| {
        let (census, length) = (Census::of(field), field.chars().count());
        length >= 16
            && census.cells() == length
            && (census.letters() == 0
                || (is_square(length) && census.could_be_lettered_cells() && length > 25))
    };
    let fields =
        title.split_inclusive(is_separator).filter(|field| !is_grid(field.trim_end_matches(is_separator)));
    let rest: String = fields.collect();
    let rest = if rest.len() < title.len() { rest.trim_end_matches(is_separator) } else { title };
    (rest.contains(char::is_alphanumeric)
        && rest.matches(|c: char| c.is_ascii_digit()).count() <= MOST_DIGITS_IN_A_TITLE)
        .then(|| rest.to_owned())
}
