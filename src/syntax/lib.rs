//! Text to puzzles, with a span for every cell and a problem for every fault; and puzzles back to text.
//!
//! Reading has three stages: [`lex`] classifies each line alone, [`find`] chooses the lines and tokens that make a
//! grid, and [`values`] gives the tokens their values. It never fails.

mod find;
mod lex;
mod links;
mod markdown;
mod notes;
mod presentation;
mod puzzle;
mod reader;
mod recognition;
mod reuse;
mod section;
mod solution_check;
mod text;
mod values;
mod variant;
mod write;

use model::Grid;

pub use self::lex::line::Line;
pub use self::links::{Link, PageAddress, PuzzleId, Site, is_a_link, long_link};
pub use self::markdown::{Markdown, Replaced};
pub use self::notes::{Notes, NumbersInCells, PALETTE, PenMark, ink_numbered};
pub use self::presentation::{
    Cosmetic, CosmeticForm, Fog, LIGHT_KEY, Presentation, Style, TRIGGER_KEY, drawn_cosmetics,
};
pub use self::puzzle::Puzzle;
pub use self::puzzle::frame::FrameLine;
pub use self::reader::{NO_PUZZLE, Reader};
pub use self::recognition::Reading;
pub use self::reuse::{Bookmark, Repeat, Repeats};
pub use self::section::excerpt::Excerpt;
pub use self::section::problem::{Doubt, Problem, ProblemKind};
pub use self::section::table_row::TableRow;
pub use self::section::{Place, Section};
pub use self::solution_check::SolutionCheck;
pub use self::text::lines::split_lines;
pub use self::text::span::{Edit, Point, Span, lines_after, point_after, text_after};
pub use self::values::clue_pattern::clue_pattern_in;
pub use self::values::shape_headers::{digits_named, sides_named};
pub use self::variant::{
    HeaderPart, RegionMap, drawn_rules, header_parts, is_reserved_key, keys, rule_on_picks, sketched_rule,
    span_in, variant_named, variant_words,
};
pub use self::write::{
    Description, Layout, Sheet, formatted_sections, joined, lock_header, print_candidates_with, print_locked,
};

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
/// A variant is an error, since a [`Grid`] cannot show its rules. `parse_variants` reads those.
pub fn parse(text: &str) -> impl Iterator<Item = Result<Grid, ParseError>> {
    givens_in(text, |puzzle| {
        (!puzzle.is_classic()).then_some("this puzzle is a variant; read it with `parse_variants`")
    })
}

/// The givens of each puzzle under its rules, unless it has an error or there is a `refusal`.
pub fn givens_in(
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
