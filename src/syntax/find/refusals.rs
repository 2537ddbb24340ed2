//! Text that is plainly meant as a puzzle and cannot be read as one. It gets one problem, not one for each line.

use super::Found;
use crate::grid::{MAX_SIZE, ShapeError};
use crate::syntax::lex::NEAR;
use crate::syntax::lex::cut::Cut;
use crate::syntax::lex::line::Kind;
use crate::syntax::lex::record::Record;
use crate::syntax::lex::token::Token;
use crate::syntax::window::Lines;
use crate::syntax::{Line, Problem, ProblemKind};

/// A grid past 25x25, whose rows would otherwise each pass for a one-line puzzle.
pub(super) fn oversized_grid(lines: &mut dyn Lines, at: usize, first_row: &Record) -> Option<Found> {
    const WIDEST: usize = 256;
    let width = Some(first_row.cell_count).filter(|&width| width <= WIDEST)?;
    if first_row.is_plausible(&lines.get(at)?.text) {
        return None;
    }
    let (mut rows, mut end) = (0, at);
    for index in at..at + 2 * width {
        match lines.get(index).map(|line| &line.kind) {
            Some(Kind::Rule | Kind::Empty) => {}
            Some(Kind::Record(row)) if rows < width && row.cell_count.abs_diff(width) <= NEAR => {
                (rows, end) = (rows + 1, index + 1);
            }
            _ => break,
        }
    }
    let problem = Problem::of_shape(lines.get(at)?.span(), &ShapeError::TooLarge(width));
    (rows > MAX_SIZE && rows + NEAR >= width).then(|| Found::new(at..end, Err(problem)))
}

/// Lines of three numbers. Programs disagree on their order and on where counting starts, so any reading is a guess.
pub(super) fn coordinates(lines: &mut dyn Lines, at: usize) -> Option<Found> {
    const FEWEST: usize = 8;
    let is_triple = |line: &Line| {
        let words: Vec<_> =
            Cut::loose_words(line.content()).take(4).map(|word| &line.content()[word]).collect();
        let is_coordinate = |word: &&str| {
            Token::new(word).number().is_some_and(|number| number <= MAX_SIZE && number.to_string() == *word)
        };
        let is_table_row =
            line.content().contains('|') || line.content().matches([',', ';', '\t']).count() >= FEWEST - 1;
        words.len() == 3 && words.iter().all(is_coordinate) && !is_table_row
    };
    let count =
        (at..at + MAX_SIZE * MAX_SIZE).take_while(|&index| lines.get(index).is_some_and(is_triple)).count();
    let message = "this looks like a list of rows, columns and values, whose order differs from program to \
                   program; write the puzzle as a grid";
    let problem =
        Problem { kind: ProblemKind::Unsupported, span: lines.get(at)?.span(), message: message.into() };
    (count >= FEWEST).then(|| Found::new(at..at + count, Err(problem)))
}
