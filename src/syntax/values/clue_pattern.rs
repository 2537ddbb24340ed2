//! Reads a pattern of clues: a grid in any layout, in which a sign may stand for a clue.

use model::Grid;

use crate::lex::chars::plain;
use crate::lex::line::Kind;
use crate::lex::token::Token;
use crate::{Line, ParseError, Puzzle, Reader, Section, Span, split_lines};

/// A grid under the text's rules, whose filled cells are the clues. `None` if the text has no grid.
pub fn clue_pattern_in(text: &str) -> Option<Result<Grid, ParseError>> {
    // Other puzzles have these signs as blanks, and stars among dashes may be the corners of a frame or a row.
    let with_digits = |in_dividers| {
        pattern_of(split_lines(text).map(move |line| signs_as_digits(Line::new(0, line), in_dividers)))
    };
    // In an alphabet without a 1, only the last of these holds.
    let readings = [with_digits(false), with_digits(true), pattern_of(split_lines(text))];
    readings.into_iter().flatten().min_by_key(Result::is_err)
}

fn is_sign(c: char) -> bool {
    matches!(plain(c), '*' | 'x' | 'X')
}

fn signs_as_digits(line: Line, in_dividers: bool) -> String {
    if matches!(line.kind, Kind::Header | Kind::Comment) || (line.kind == Kind::Divider && !in_dividers) {
        return line.text;
    }
    let is_size = |word: &str| {
        word.trim().split_once('x').is_some_and(|(a, b)| a == b && a.parse::<u8>().is_ok_and(|size| size > 0))
    };
    let is_prose = |word: &str| is_size(word) || word.contains(|c: char| c.is_alphabetic() && !is_sign(c));
    let words = line.text.split_inclusive([' ', '\t', ',', ';', '"']);
    words.map(|word| if is_prose(word) { word.to_owned() } else { word.replace(is_sign, "1") }).collect()
}

fn pattern_of(lines: impl Iterator<Item = String>) -> Option<Result<Grid, ParseError>> {
    let sections: Vec<_> = Reader::new(lines, 0).collect();
    let mut faults = sections.iter().flat_map(|section| {
        let problems = section.problems.iter().map(|problem| (problem.span, &problem.message));
        let doubts = section.doubts.iter().map(|doubt| (doubt.span, &doubt.message));
        problems.chain(doubts).map(|(span, message)| fault(section, span, message))
    });
    if let Some(first) = faults.next() {
        return Some(Err(first));
    }
    let mut grids = sections.iter().filter_map(|section| Some((section, section.puzzle.as_ref()?)));
    let (section, puzzle) = grids.next()?;
    Some(match grids.next() {
        Some((section, second)) => {
            Err(fault(section, second.first_row(), "this is a second grid, and a pattern is one grid"))
        }
        None => places(section, puzzle),
    })
}

fn places(section: &Section, puzzle: &Puzzle) -> Result<Grid, ParseError> {
    let mut grid = puzzle.givens().clone();
    for (cell, span) in puzzle.grid.blanks().filter_map(|cell| Some((cell, puzzle.spans[cell]?))) {
        match Token::new(&section.line(span.line).text[span.bytes()]).lone_char() {
            Some('?') => return Err(fault(section, span, "'?' could be a clue or a blank")),
            Some(c) if is_sign(c) => grid.set(cell, 1),
            _ => {}
        }
    }
    match grid.blanks().count() {
        0 => Err(fault(section, puzzle.first_row(), "this pattern has no blank")),
        _ => Ok(grid),
    }
}

fn fault(section: &Section, span: Span, message: &str) -> ParseError {
    let column = section.line(span.line).column(span.start);
    ParseError { line: span.line + 1, column, message: message.to_owned() }
}
