//! Short links of SudokuPad, which hold only a puzzle's id. The caller fetches the puzzle.

use super::packing::packed;
use super::{is_edge, packed_in};
use crate::{Section, Span};

const SITES: [&str; 2] = ["sudokupad.app", "crackingthecryptic.com"];
const LONGEST_ID: usize = 200;

/// The parts of the id in a short link, as they are written there.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PuzzleId(Vec<String>);

impl PuzzleId {
    /// The link may lack its `https://`.
    pub fn in_link(link: &str) -> Option<Self> {
        let address = link.trim().trim_end_matches(['.', ',', ';']);
        let (site, rest) = address.split_once("://").map_or(address, |(_, rest)| rest).split_once('/')?;
        let site = site.to_ascii_lowercase();
        SITES.iter().find(|&own| {
            site.strip_suffix(own).is_some_and(|start| start.is_empty() || start.ends_with('.'))
        })?;
        let rest = rest.split('#').next()?;
        let (path, query) = rest.split_once('?').unwrap_or((rest, ""));
        let path = ["sudoku/", "webapp/"].iter().find_map(|start| path.strip_prefix(start)).unwrap_or(path);
        let id = query.split('&').find_map(|pair| pair.strip_prefix("puzzleid=")).unwrap_or(path);
        let decoded =
            |part: &str| percent_encoding::percent_decode_str(part).decode_utf8_lossy().into_owned();
        let parts: Vec<_> = id.split('/').filter(|part| !part.is_empty()).map(decoded).collect();
        let leaves_the_path = parts.iter().any(|part| part == "." || part == "..");
        (!parts.is_empty() && id.len() <= LONGEST_ID && !leaves_the_path && packed_in(link).is_none())
            .then_some(Self(parts))
    }

    /// Where the site has the puzzle.
    pub fn path(&self) -> String {
        const RESERVED: &percent_encoding::AsciiSet =
            &percent_encoding::NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b'~');
        let encoded = |part: &String| format!("/{}", percent_encoding::utf8_percent_encode(part, RESERVED));
        format!("/api/puzzle{}", String::from_iter(self.0.iter().map(encoded)))
    }
}

impl std::fmt::Display for PuzzleId {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0.join("/"))
    }
}

/// From the site's answer, which is the rest of the long link or plain JSON. `None` if it is neither.
pub fn long_link(answer: &str) -> Option<String> {
    let data = match answer.trim() {
        json if json.starts_with('{') && json.contains("\"grid\"") && json.contains("\"size\"") => {
            format!("fpuzzles{}", packed(json))
        }
        json if json.starts_with('{') => format!("scl{}", packed(json)),
        data => data.replace(' ', "+"),
    };
    let link = format!("https://sudokupad.app/{data}");
    packed_in(&link).is_some_and(|(bytes, _)| bytes == (0..link.len())).then_some(link)
}

impl Section {
    /// The first that was refused for holding only an id.
    pub fn short_link(&self) -> Option<(Span, PuzzleId)> {
        let line = self.line(self.problems.first().filter(|_| self.puzzle.is_none())?.span.line);
        let mut start = 0;
        line.body().split_inclusive(is_edge).find_map(|piece| {
            let word = piece.trim_end_matches(is_edge).trim_start_matches('\u{feff}');
            let at = start + piece.len() - piece.trim_start_matches('\u{feff}').len();
            start += piece.len();
            Some((Span::new(line.number, at..at + word.len()), PuzzleId::in_link(word)?))
        })
    }
}
