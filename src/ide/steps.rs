//! The steps from where a player is, as text to read.

use textwrap::{Options, WordSplitter};

use crate::logic::{Start, Step, Words};
use crate::syntax::Puzzle;

const WIDTH: usize = 100;
const INDENT: &str = "     ";

/// Steps from here are sound only while no given is changed.
pub(crate) fn start_of(puzzle: &Puzzle) -> Start<'_> {
    Start { givens: puzzle.givens(), grid: &puzzle.grid, marks: &puzzle.marks }
}

/// Numbered, and wrapped. Eureka notation stays on one line, so that it can be copied.
pub(crate) fn worded_steps(steps: &[Step], words: Words) -> String {
    let worded = |(number, step): (usize, &Step)| {
        let label = format!("{number:3}. ");
        let wrapping = Options::new(WIDTH)
            .initial_indent(&label)
            .subsequent_indent(INDENT)
            .word_splitter(WordSplitter::NoHyphenation);
        let reason = textwrap::fill(&format!("{}. {}", step.technique.title(), words.reason(step)), wrapping);
        let eureka = words.eureka(step).map(|eureka| format!("{INDENT}{eureka}\n"));
        format!("{reason}\n{}", eureka.unwrap_or_default())
    };
    (1..).zip(steps).map(worded).collect()
}
