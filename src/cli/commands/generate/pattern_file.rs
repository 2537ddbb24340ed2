//! The file that `generate --pattern` names.

use std::io;
use std::path::Path;

use ide::escaping::visible;
use model::Grid;
use syntax::{ParseError, clue_pattern_in};

use crate::input::file::name_of;
use crate::input::jobs::open;
use crate::input::lines::{LineError, LineReader};

/// Far more than a grid with all the rules that it can have.
const MOST_BYTES: usize = 1 << 20;
const SIGNS: &str = "note: in a pattern, a digit, '*' or 'x' is a clue and '.' is a blank\n";

/// A grid whose filled cells are the clues. `Err` has the messages that say why there is none.
pub(crate) fn pattern_in(path: &Path) -> Result<Grid, String> {
    let name = name_of(path);
    let unreadable = |error: io::Error| format!("error: cannot read {name}: {error}\n");
    let (mut reader, mut text) = (LineReader::new(open(path).map_err(unreadable)?), String::new());
    loop {
        match reader.next_chunk() {
            Ok(Some(chunk)) if text.len() + chunk.len() <= MOST_BYTES => text += &chunk,
            Ok(Some(_)) => return Err(format!("error: {name}: this file is too long to be one pattern\n")),
            Ok(None) => break,
            Err(LineError::Unreadable(error)) => return Err(unreadable(error)),
            Err(error) => return Err(format!("error: {name}:{}: {error}\n", text.lines().count() + 1)),
        }
    }
    let found = clue_pattern_in(&text).ok_or_else(|| format!("error: {name}: no pattern found\n{SIGNS}"))?;
    found.map_err(|ParseError { line, column, message, .. }| {
        format!("{name}:{line}:{column}: error: {}\n{SIGNS}", visible(&message))
    })
}
