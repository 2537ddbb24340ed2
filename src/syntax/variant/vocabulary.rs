//! What an editor can say of headers, line by line.

use model::grid_shape::{HOLES, OTHER_DIGITS, OVERLAPPING, RECTANGULAR};
use model::language::key_of;
use model::rules::kinds::{CAGE, CUSTOM, LABELS};
use model::rules::{Cells, kinds};
use model::{DigitRange, NAMED_OVERLAPS};

use super::words::{Meaning, meaning, rule_words, words_in};
use crate::lex::rule::{RuleToken, rule_tokens};
use crate::notes::NoteKind;
use crate::presentation::reading::{is_place, tokens};
use crate::{Line, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HeaderPart {
    Key,
    /// A known word of the `variant` header.
    Word,
    Number,
    Place,
}

/// In reading order. None for a header that states no rules, drawings, fog or notes. `own_keys` are those of
/// the kinds that its puzzle defines.
pub fn header_parts(line: &Line, expects_rules: bool, own_keys: &[String]) -> Vec<(Span, HeaderPart)> {
    let Some(header) = line.header() else { return Vec::new() };
    let parts: Vec<_> = if header.is("variant") {
        let known =
            words_in(header.value).into_iter().filter(|word| meaning(&header.value[word.clone()]).is_some());
        known.map(|word| (word, HeaderPart::Word)).collect()
    } else if header.cosmetic_form().is_some() || header.note_kind() == Some(NoteKind::Pen) {
        let places = tokens(header.value).into_iter().filter(|word| is_place(&header.value[word.clone()]));
        places.map(|word| (word, HeaderPart::Place)).collect()
    } else if header.is_solution_check() {
        Vec::new()
    } else if header.is_surely_a_rule()
        || own_keys.contains(&key_of(header.key))
        || header.is_fog()
        || header.is_footprint()
        || header.note_kind().is_some()
        || (expects_rules && header.has_key_of_a_rule())
    {
        let is_map = header.is("regions") || header.is("cages");
        let part = |(bytes, token): (_, RuleToken)| match token {
            _ if is_map || token.is_place() => Some((bytes, HeaderPart::Place)),
            RuleToken::Number(_) => Some((bytes, HeaderPart::Number)),
            RuleToken::Word if header.is("sums") => Some((bytes, HeaderPart::Place)),
            _ => None,
        };
        rule_tokens(header.value).filter_map(part).collect()
    } else {
        return Vec::new();
    };
    let placed = |(bytes, part): (std::ops::Range<usize>, _)| {
        (Span::new(line.number, header.value_start + bytes.start..header.value_start + bytes.end), part)
    };
    [(Span::new(line.number, header.key_bytes()), HeaderPart::Key)]
        .into_iter()
        .chain(parts.into_iter().map(placed))
        .collect()
}

/// The keys that are no kinds, each with what it takes and what it means.
const OTHER_KEYS: &[(&str, &str, &str)] = &[
    ("variant", "WORDS", "The rules for the whole grid, and the kinds of the others."),
    ("title", "TEXT", "The puzzle's name."),
    ("author", "TEXT", "Who set the puzzle."),
    ("rules", "TEXT", "Rules in prose, for people. They are not checked."),
    ("define", "NAME(PARAMETERS) = CODE", "Makes a kind of rule, or a function for other code."),
    ("require", "CODE", "States one rule on the whole grid."),
    ("drawn", "[COLOUR] DRAWING", "Below a 'define': how its rules are drawn."),
    ("words", "TEXT", "Below a 'define' or a 'require': its rule in words."),
    ("box", "HEIGHTxWIDTH", "The shape of a box."),
    ("symbols", "RANGES", "The values in order, such as 0-F."),
    ("colors", "COLOUR CELLS", "The colours that a player has given to cells."),
    ("corner-marks", "VALUE CELLS", "A player's corner marks, which are only notes."),
    ("pen", "COLOUR line|circle|cross PLACES", "What a player has drawn with the pen."),
    ("timer", "MINUTES:SECONDS", "How long the puzzle had been played when it was last paused, or solved."),
    ("line", "[ATTRIBUTES] PLACES", "Draws a line through the places. A drawing is no rule."),
    ("pointer", "[ATTRIBUTES] PLACES", "Draws a line with an arrowhead."),
    ("circle", "[ATTRIBUTES] PLACES", "Draws a circle or a pill at each place."),
    ("rectangle", "[ATTRIBUTES] PLACES", "Draws a rectangle at each place."),
    ("text", "[ATTRIBUTES] \"TEXT\" PLACES", "Writes the text at each place."),
    ("outline", "[ATTRIBUTES] [\"LABEL\"] CELLS", "Draws an outline around the cells."),
    ("shade", "[ATTRIBUTES] CELLS", "Fills the cells with the setter's colour."),
    ("fog-light", "CELLS", "Covers a locked puzzle with fog, except for these cells."),
    ("fog-trigger", "CELLS > CELLS", "The right digits in the first cells uncover the others."),
    ("solution-check", "LETTERS", "The solution from a link, scrambled. It checks entries and clears fog."),
    ("cages", "LABELS", "Cages as a map, with a header for each row. '.' is in none."),
    ("sums", "LABEL=SUM", "The sums of the cages in the map."),
];

/// These are not reserved, so a puzzle may define a kind with such a name.
const SHAPE_KEYS: &[(&str, &str, &str)] = &[
    (
        "digits",
        "LOWEST-HIGHEST",
        "The digits that the cells take, such as 0-8. It goes with the word 'other-digits'.",
    ),
    ("size", "ROWSxCOLUMNS", "The size of a grid that is 'rectangular', or has 'holes' or 'other-digits'."),
    ("holes", "CELLS", "The places where the grid has no cell."),
    ("grids", "CELLS", "The top left cell of each of several grids that overlap."),
];

/// The words of the `variant` header for other shapes, each with what it means.
pub(super) fn shape_words() -> impl Iterator<Item = (&'static str, String)> {
    let named = NAMED_OVERLAPS.iter().map(|(name, corners)| {
        (*name, format!("{} overlapping 9x9 grids, in their usual places.", corners.len()))
    });
    let others = [
        (OVERLAPPING, "Several grids that overlap, where the 'grids' header puts them."),
        (RECTANGULAR, "A grid with the rows and columns that the 'size' header gives."),
        (HOLES, "A grid that lacks the cells in the 'holes' header. It needs a 'size' header too."),
        (OTHER_DIGITS, "The cells take the digits that the 'digits' header gives."),
    ];
    named.chain(others.map(|(word, meaning)| (word, meaning.to_owned())))
}

/// Whether a header with the key means something else than a use of a definition with that name.
pub fn is_reserved_key(key: &str) -> bool {
    OTHER_KEYS.iter().map(|it| it.0).chain(["givens", "name", "source", "date"]).any(|own| own == key)
        || kinds::native(key).is_some_and(|kind| !kind.is_in_library)
}

/// Each key with what it takes and what it means.
pub fn keys(digits: DigitRange) -> Vec<(&'static str, String, String)> {
    let keyed = kinds::ALL.iter().filter(|kind| kind.cells != Cells::Everywhere);
    let others = OTHER_KEYS
        .iter()
        .chain(SHAPE_KEYS)
        .map(|&(key, usage, meaning)| (key, usage.to_owned(), meaning.to_owned()));
    others.chain(keyed.map(|kind| (kind.key(), kind.usage(), kind.description(digits)))).collect()
}

/// Each word of the `variant` header with what it means.
pub fn variant_words(digits: DigitRange) -> Vec<(&'static str, String)> {
    let keyed = kinds::ALL.iter().filter(|&&kind| kind.cells != Cells::Everywhere && *kind != CAGE);
    let all = rule_words()
        .chain(LABELS.map(|(label, _)| label))
        .chain([CUSTOM])
        .chain(keyed.map(|kind| kind.key()));
    let explained = |word| match meaning(word)? {
        Meaning::Rules(kinds) => Some((word, kinds[0].description(digits))),
        Meaning::Shape => None,
        Meaning::Custom => Some((word, "Says that there are 'define' or 'require' headers.".to_owned())),
        Meaning::Label(kinds) => Some((
            word,
            format!("Says that there are '{}' headers. {}", kinds[0].key(), kinds[0].description(digits)),
        )),
    };
    all.filter_map(explained).chain(shape_words()).collect()
}
