//! Other tools' formats: the links of f-puzzles, SudokuPad, Sudoku Maker and the Interactive Sudoku Solver, f-puzzles
//! JSON, killer strings and Solo's game ids; and the links to our own web page. Nothing here is fetched or run.

mod completion;
mod cosmetics;
mod export;
mod footprint;
mod fpuzzles;
mod import;
mod iss;
mod json;
mod killer;
mod maker;
mod packing;
pub(crate) mod page;
mod regions;
mod short;
mod solo;
mod sudokupad;
mod supplement;
mod unpacking;

use std::ops::Range;

pub use self::export::{Link, Site};
use self::fpuzzles::import::{import as from_fpuzzles, is_fpuzzles};
pub(crate) use self::import::{Import, Refused};
pub use self::page::PageAddress;
pub use self::short::{PuzzleId, long_link};
use self::unpacking::unpacked;

type Decoder = fn(&str) -> Result<Import, Refused>;

/// What stands before the packed JSON, which always begins with `N4`.
const MARKERS: [(&str, Decoder); 6] = [
    ("load=", from_json),
    ("puzzle=", maker::import::import),
    ("fpuzzles", from_json),
    ("fpuz", from_json),
    ("scl", sudokupad::import::import),
    ("ctc", sudokupad::import::import),
];
/// Any puzzle packs to more. Without its address, less may be a word.
const SHORTEST_BARE_DATA: usize = 60;

fn from_json(text: &str) -> Result<Import, Refused> {
    from_fpuzzles(&sudokupad::shorthand::parse(text)?)
}

/// The puzzle in the bare JSON of f-puzzles or of SudokuPad. `None` if it is other JSON.
pub(crate) fn in_json(text: &str) -> Option<Result<Import, Refused>> {
    let has = |key: &&str| text.contains(key);
    let may_be_fpuzzles = ["\"grid\"", "\"size\""].iter().all(has);
    let may_be_sudokupad = ["ce:", "\"ce\"", "cells:"].iter().any(has)
        || (has(&"\"cells\"") && text.matches('{').nth(1).is_some());
    let (json, rest) =
        (may_be_fpuzzles || may_be_sudokupad).then(|| sudokupad::shorthand::with_rest(text))??;
    if !rest.trim().is_empty() {
        None
    } else if is_fpuzzles(&json) {
        Some(from_fpuzzles(&json))
    } else {
        sudokupad::import::is_sudokupad(&json).then(|| sudokupad::import::import(text))
    }
}

/// What ends a link in running text.
fn is_edge(c: char) -> bool {
    c.is_whitespace() || "\"'<>()[]".contains(c)
}

/// Whether a word, such as a command's argument, is meant as a link.
pub fn is_a_link(word: &str) -> bool {
    word.starts_with("https://")
        || word.starts_with("http://")
        || PuzzleId::in_link(word).is_some()
        || packed_in(word).is_some()
}

/// The first link or killer string in a line, and its bytes.
pub(crate) fn packed_in(line: &str) -> Option<(Range<usize>, Result<Import, Refused>)> {
    let word_start = |at: usize| line[..at].trim_end_matches(|c| !is_edge(c)).len();
    let word_end = |at: usize| line[at..].find(is_edge).map_or(line.len(), |length| at + length);
    if let Some((start, import)) = killer::find(line).or_else(|| solo::find(line)) {
        return Some((word_start(start)..word_end(start), import));
    }
    if let Some(found) = iss::find(line) {
        return Some(found);
    }
    let marked = |at: usize| {
        let (marker, decode) = MARKERS.iter().find(|(marker, _)| line[..at].ends_with(marker))?;
        let has_address = line[..at - marker.len()].ends_with(['/', '?', '&', '=']);
        (has_address || line.len() - at >= SHORTEST_BARE_DATA).then_some((at, decode))
    };
    let (at, decode) = memchr::memmem::find_iter(line.as_bytes(), "N4").find_map(marked)?;
    let (length, text) = unpacked(&line[at..]);
    Some((word_start(at)..word_end(at + length), text.and_then(|text| decode(&text))))
}
