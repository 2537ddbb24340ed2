//! Links of the Interactive Sudoku Solver. Their constraints are put into our headers, which are then read as any are.

mod cells;
mod definitions;
mod encodings;
mod notation;
mod translation;

use std::ops::Range;

use percent_encoding::percent_decode_str;

use self::translation::Translation;
use super::import::{Import, Refused};
use super::is_edge;

const SITE: &str = "Sudoku-Solver/";
const LONGEST_QUERY: usize = 1 << 20;

/// With its bytes. A name in it may have brackets, so those end it only at the very end.
pub(super) fn find(line: &str) -> Option<(Range<usize>, Result<Import, Refused>)> {
    let site = memchr::memmem::find(line.as_bytes(), SITE.as_bytes())?;
    let rest = line[site..].split(|c: char| c.is_whitespace() || "\"<>".contains(c)).next()?;
    let rest = rest.trim_end_matches(|c| is_edge(c) || ".,;".contains(c));
    let query = rest.split_once('?')?.1.split(['&', '#']).find_map(|pair| pair.strip_prefix("q="))?;
    Some((line[..site].trim_end_matches(|c| !is_edge(c)).len()..site + rest.len(), import(query)))
}

fn import(query: &str) -> Result<Import, Refused> {
    if query.len() > LONGEST_QUERY {
        return Err(Refused::past_limit(format!(
            "this link is past the limit of {} MiB",
            LONGEST_QUERY >> 20
        )));
    }
    // No encoder escapes the dots between constraints, so an escaped one is part of a name.
    let query = query.replace("%2E", "%252E");
    let text = percent_decode_str(&query).decode_utf8_lossy();
    let constraints = notation::parse(&text)?;
    let (mut import, headers) = Translation::of(&constraints)?;
    import.is_our_own = true;
    import.add_headers(&headers)?;
    import.finished()
}
