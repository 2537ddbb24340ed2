//! The steps from where a player is, as text to read.

use std::collections::BTreeSet;

use logic::{Start, Step, Term, Wording};
use model::Digits;
use syntax::Puzzle;
use textwrap::{Options, WordSplitter};

const WIDTH: usize = 100;
const INDENT: &str = "     ";

/// For each cell, or for none. In an editor, marks are only notes until every blank has some. Even then, the same lone
/// mark in two cells that see each other is a note of where that digit can go.
pub(crate) fn candidate_marks(puzzle: &Puzzle) -> &[Digits] {
    let (marks, puzzle) = (&puzzle.marks, puzzle.known().unwrap_or(puzzle));
    let is_note = |cell: usize| {
        let is_shared = || puzzle.rules().peers(cell).iter().any(|&peer| marks[peer] == marks[cell]);
        marks[cell].is_empty() || (!marks[cell].has_several() && is_shared())
    };
    if puzzle.grid.blanks().any(is_note) { &[] } else { marks }
}

/// Steps from here are sound only while no given is changed.
pub(crate) fn start_of(puzzle: &Puzzle) -> Start<'_> {
    Start { givens: puzzle.givens(), grid: &puzzle.grid, marks: candidate_marks(puzzle) }
}

/// On one line, if there are any.
pub(super) fn meanings(terms: impl IntoIterator<Item = (Term, Vec<usize>)>) -> Option<String> {
    let all = Vec::from_iter(terms.into_iter().map(|(term, _)| term.meaning()));
    (!all.is_empty()).then(|| all.join(" "))
}

/// Numbered from `first`, and wrapped. A term is explained where it is first used. Eureka notation stays on one line, so that it can be copied.
pub fn worded_steps(steps: &[Step], first: usize, words: Wording) -> String {
    let mut explained = BTreeSet::new();
    let worded = |(number, step): (usize, &Step)| {
        let mut lines = words.reason(step);
        let title = format!("{}.", step.technique.title());
        match lines.as_mut_slice() {
            [only] => *only = format!("{title} {only}"),
            _ => lines.insert(0, title),
        }
        let new_terms = words.terms(step).into_iter().filter(|&(term, _)| explained.insert(term));
        lines.extend(meanings(new_terms));
        let mut text = wrapped(&format!("{number:3}. "), &lines[0], 0);
        for line in &lines[1..] {
            let is_in_label = |c: char| c.is_ascii_digit() || " .-".contains(c);
            text += &wrapped(INDENT, line, line.len() - line.trim_start_matches(is_in_label).len());
        }
        text + &words.eureka(step).map(|eureka| format!("{INDENT}{eureka}\n")).unwrap_or_default()
    };
    (first..).zip(steps).map(worded).collect()
}

pub(super) fn paragraph(text: &str) -> String {
    textwrap::fill(text, WIDTH) + "\n"
}

fn wrapped(start: &str, line: &str, hanging: usize) -> String {
    let indent = INDENT.to_owned() + &" ".repeat(hanging);
    let wrapping = Options::new(WIDTH).initial_indent(start).subsequent_indent(&indent);
    textwrap::fill(line, wrapping.word_splitter(WordSplitter::NoHyphenation)) + "\n"
}
