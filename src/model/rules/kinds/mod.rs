//! Every kind of rule, each in one place: its notation, its words, its plain check, its pruning, its drawing and its
//! form in f-puzzles.

mod arrows;
mod cages;
mod defined;
mod dots;
mod ends;
mod houses;
mod indexers;
mod lines;
mod lunchbox;
mod marks;
mod motifs;
mod neighbours;
mod outside;
mod thermos;

/// What most kinds need.
mod prelude {
    pub(super) use crate::constraints::Constraint;
    pub(super) use crate::rules::figure::{CELL, Figure, Ink, Outline};
    pub(super) use crate::rules::fpuzzles_form::FPuzzlesForm;
    pub(super) use crate::rules::geometry::Geometry;
    pub(super) use crate::rules::inspection::{Inspection, Terms, terms};
    pub(super) use crate::rules::kind::{Blame, Cells, Fault, Kind, NamedCells, Numbers};
    pub(super) use crate::rules::pairs::Pairs;
    pub(super) use crate::rules::rule::Rule;
    pub(super) use crate::rules::sketch::{BROAD, BULB, ORIGIN, Sketch, THIN, arrowhead, circle, square};
    pub(super) use crate::{DigitRange, Digits};

    /// Each cell of a line with the next.
    pub(super) fn along(rule: &Rule, _: &Geometry) -> Vec<[usize; 2]> {
        rule.cells.windows(2).map(|pair| [pair[0], pair[1]]).collect()
    }

    /// For a rule whose cells all differ.
    pub(super) fn too_long(rule: &Rule, most: usize) -> Fault {
        let (noun, count) = (rule.kind.noun(), rule.distinct_cells().len());
        (count > most)
            .then(|| (Blame::Whole, format!("this {noun} has {count} cells, and digits for only {most}")))
    }

    /// For a rule whose number has to be in a range.
    pub(super) fn outside_of(rule: &Rule, [low, high]: [i32; 2], what: &str) -> Fault {
        let number = *rule.numbers.first().filter(|number| !(low..=high).contains(number))?;
        let range = if low == high { format!("only {low}") } else { format!("{low} to {high}") };
        Some((Blame::Numbers, format!("{what} can be {range}, not {number}")))
    }

    /// For a rule that goes by a cell's one row or column.
    pub(super) fn needs_one_rectangle(rule: &Rule, geometry: &Geometry) -> Fault {
        let cause = || format!("'{}' needs a single grid without holes", rule.kind.key());
        (!geometry.shape.is_rectangle()).then(|| (Blame::Whole, cause()))
    }

    pub(super) fn needs_regions(rule: &Rule, geometry: &Geometry) -> Fault {
        geometry
            .regions
            .is_empty()
            .then(|| (Blame::Whole, format!("'{}' needs boxes or regions", rule.kind.key())))
    }
}

use std::sync::LazyLock;

pub use self::arrows::{ARROW, DOUBLE_ARROW, REGION_SUM, ZIPPER};
pub use self::cages::{CAGE, LITTLE_KILLER, SUM};
pub use self::dots::{BLACK_DOT, GREATER, V, WHITE_DOT, X};
pub use self::ends::{BETWEEN, LOCKOUT};
pub use self::houses::{
    DISJOINT, EXTRA_REGION, FALLING, NO_BOXES, NO_ROWS_OR_COLUMNS, REGIONS, RISING, WINDOKU,
};
pub use self::indexers::{BOX_INDEX, COLUMN_INDEX, ROW_INDEX};
pub use self::lines::{ENTROPIC, MODULAR, NABNER, PALINDROME, RENBAN, WHISPER, third};
pub use self::lunchbox::LUNCHBOX;
pub use self::marks::{CLONE, EVEN, MAXIMUM, MINIMUM, ODD, ONLY, QUAD};
pub use self::neighbours::{
    ANTI_KING, ANTI_KNIGHT, ANTI_TAXICAB, NEGATIVE_RATIO, NEGATIVE_XV, NON_CONSECUTIVE,
};
pub use self::outside::{SANDWICH, SKYSCRAPER, X_SUM};
pub use self::thermos::{SLOW_THERMO, THERMO};
use super::kind::{Cells, Kind};
use crate::language::{LIBRARY, LibraryEntry};

/// In the order of headers, of the rules in words, and of painting.
pub static ALL: LazyLock<Vec<&Kind>> =
    LazyLock::new(|| NATIVE.iter().copied().chain(LIBRARY.iter().filter_map(LibraryEntry::kind)).collect());

/// Those that are written in Rust.
pub static NATIVE: &[&Kind] = &[
    &REGIONS,
    &NO_BOXES,
    &NO_ROWS_OR_COLUMNS,
    &EXTRA_REGION,
    &WINDOKU,
    &DISJOINT,
    &RISING,
    &FALLING,
    &ANTI_KNIGHT,
    &ANTI_KING,
    &NON_CONSECUTIVE,
    &NEGATIVE_RATIO,
    &NEGATIVE_XV,
    &ROW_INDEX,
    &COLUMN_INDEX,
    &BOX_INDEX,
    &CLONE,
    &MINIMUM,
    &MAXIMUM,
    &ODD,
    &EVEN,
    &THERMO,
    &SLOW_THERMO,
    &WHISPER,
    &RENBAN,
    &NABNER,
    &PALINDROME,
    &ENTROPIC,
    &MODULAR,
    &ZIPPER,
    &REGION_SUM,
    &BETWEEN,
    &LOCKOUT,
    &DOUBLE_ARROW,
    &ARROW,
    &CAGE,
    &SUM,
    &LITTLE_KILLER,
    &SANDWICH,
    &X_SUM,
    &SKYSCRAPER,
    &ONLY,
    &WHITE_DOT,
    &BLACK_DOT,
    &X,
    &V,
    &GREATER,
    &QUAD,
    &LUNCHBOX,
    &ANTI_TAXICAB,
];

/// The word of the `variant` header for rules that a puzzle defines itself.
pub const CUSTOM: &str = "custom";

/// The word for both diagonals.
pub const DIAGONAL: &str = "diagonal";

/// The words of the `variant` header that only say which kinds a puzzle has. Any key is such a word too.
pub static LABELS: [(&str, &[&Kind]); 4] = [
    ("killer", &[&CAGE]),
    ("jigsaw", &[&REGIONS]),
    ("kropki", &[&WHITE_DOT, &BLACK_DOT, &NON_CONSECUTIVE, &NEGATIVE_RATIO]),
    ("xv", &[&X, &V, &NEGATIVE_XV]),
];

/// Whether a dot of one kind frees its side from a rule for the whole grid.
pub fn lifts(dot: &Kind, whole: &Kind) -> bool {
    whole.cells == Cells::Everywhere
        && LABELS.iter().any(|(_, kinds)| kinds.contains(&dot) && kinds.contains(&whole))
}

/// Whether it goes only by the order of digits and their differences, and so is the same on 0 to 8 as on 1 to 9.
pub fn ignores_first_digit(kind: &Kind) -> bool {
    let by_order = [&THERMO, &SLOW_THERMO, &BETWEEN, &GREATER, &SKYSCRAPER];
    let by_difference = [&WHISPER, &RENBAN, &NABNER, &MODULAR, &LOCKOUT, &WHITE_DOT];
    let by_neighbours = [&MINIMUM, &MAXIMUM, &NON_CONSECUTIVE];
    [&by_order[..], &by_difference, &by_neighbours].concat().contains(&kind)
}

/// Whether it says which rows, columns and regions there are, in place of adding to them.
pub fn is_frame(kind: &Kind) -> bool {
    [&REGIONS, &NO_BOXES, &NO_ROWS_OR_COLUMNS].contains(&kind)
}

/// Whether only an outline shows which cells are in one of them.
pub(super) fn is_outlined(kind: &Kind) -> bool {
    [&CAGE, &SUM, &EXTRA_REGION].contains(&kind)
}

/// Letter case is ignored.
pub fn named(key: &str) -> Option<&'static Kind> {
    native(key).or_else(|| LibraryEntry::named(key)?.kind())
}

/// The same among those that are written in Rust, which takes no reading of the library.
pub fn native(key: &str) -> Option<&'static Kind> {
    NATIVE.iter().copied().find(|kind| kind.key.eq_ignore_ascii_case(key))
}

/// The standard ones among some kinds, each once, in the order of [`ALL`].
pub(super) fn in_order<'a>(kinds: impl Iterator<Item = &'a Kind>) -> impl Iterator<Item = &'static Kind> {
    let mut present = Vec::from_iter(kinds);
    present.dedup();
    let keys = Vec::from_iter(present.iter().filter(|kind| kind.is_in_library).map(|kind| kind.key()));
    let defined = (!keys.is_empty()).then(|| LIBRARY.iter()).into_iter().flatten();
    let defined = defined.filter(move |entry| keys.contains(&entry.key)).filter_map(LibraryEntry::kind);
    NATIVE.iter().copied().filter(move |kind| present.contains(kind)).chain(defined)
}

pub(super) fn label_of(kind: &'static Kind) -> &'static str {
    let label = LABELS.iter().find(|(_, kinds)| kind.cells != Cells::Everywhere && kinds.contains(&kind));
    label.map_or(kind.key(), |(label, _)| label)
}
