//! Text to puzzles, with a span for every cell and a problem for every fault; and puzzles back to text.
//!
//! Reading has three stages: [`lex`] classifies each line alone, [`find`] chooses the lines and tokens that make a
//! grid, and [`values`] gives the tokens their values. It never fails.

mod clue_pattern;
mod cohort;
mod coloring;
mod excerpt;
mod find;
mod frame;
mod headers;
mod lex;
mod lines;
mod links;
mod markdown;
mod notation;
mod problem;
mod puzzle;
mod reader;
mod remarks;
mod reuse;
mod section;
mod span;
mod symbols;
mod table_heading;
#[cfg(test)]
mod tests;
mod titles;
mod values;
mod variant;
mod window;
mod write;

pub(crate) use clue_pattern::clue_pattern_in;
pub(crate) use coloring::PALETTE;
pub(crate) use excerpt::Excerpt;
pub(crate) use frame::FrameLine;
pub(crate) use lex::line::Line;
pub(crate) use lines::split_lines;
pub(crate) use links::{Link, Site};
pub(crate) use markdown::Markdown;
pub(crate) use problem::{Doubt, Problem, ProblemKind, counted};
pub(crate) use puzzle::Puzzle;
pub(crate) use reader::{NO_PUZZLE, Reader};
pub(crate) use reuse::{Bookmark, Repeat, Repeats};
pub(crate) use section::{Place, Section};
pub(crate) use span::{Edit, Point, Span, lines_after, point_after, text_after};
pub(crate) use symbols::Symbols;
pub(crate) use variant::{
    HeaderPart, drawn_rules, header_parts, keys, rule_on_picks, variant_named, variant_words,
};
pub(crate) use write::{Layout, Sheet, formatted_sections, lock_header, print_candidates_with, print_locked};

use crate::grid::Grid;

/// Why a puzzle could not be read, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}, column {column}: {message}")]
#[non_exhaustive]
pub struct ParseError {
    /// The line at fault, counting from 1.
    pub line: usize,
    /// The character at fault, counting from 1.
    pub column: usize,
    /// The cause.
    pub message: String,
}

/// Reads the puzzles in a text, in order: the givens of each, or its first error.
///
/// A variant is an error, since a [`Grid`] cannot show its rules. [`parse_variants`](crate::parse_variants) reads those.
pub fn parse(text: &str) -> impl Iterator<Item = Result<Grid, ParseError>> {
    givens_in(text, |puzzle| {
        (!puzzle.is_classic()).then_some("this puzzle is a variant; read it with `parse_variants`")
    })
}

/// The givens of each puzzle under its rules, unless it has an error or there is a `refusal`.
pub(crate) fn givens_in(
    text: &str,
    refusal: fn(&Puzzle) -> Option<&str>,
) -> impl Iterator<Item = Result<Grid, ParseError>> {
    Reader::new(split_lines(text), 0).filter_map(move |section| {
        let refused = || {
            section.puzzle.as_ref().and_then(|it| Some(Problem::unsupported(it.first_row(), refusal(it)?)))
        };
        match section.problems.first().cloned().or_else(refused) {
            Some(Problem { span, message, .. }) => Some(Err(ParseError {
                line: span.line + 1,
                column: section.line(span.line).column(span.start),
                message,
            })),
            None => section.puzzle.map(|puzzle| Ok(puzzle.givens().clone())),
        }
    })
}
