//! Every kind of rule, each in one place: its notation, its words, its plain check, its pruning, its drawing and its
//! form in f-puzzles.

mod arrows;
mod cages;
mod dots;
mod ends;
mod houses;
mod indexers;
mod lines;
mod marks;
mod neighbours;
mod outside;
#[cfg(test)]
pub(crate) mod tests;
mod thermos;

/// What most kinds need.
mod prelude {
    pub(super) use crate::digits::Digits;
    pub(super) use crate::rules::demand::Demand;
    pub(super) use crate::rules::figure::{CELL, Figure, Ink, Outline};
    pub(super) use crate::rules::inspection::{Inspection, Terms, terms};
    pub(super) use crate::rules::rule::{
        Blame, Cells, Exchange, Fault, Kind, NamedCells, Numbers, Pairs, Rule,
    };
    pub(super) use crate::rules::setting::Setting;
    pub(super) use crate::rules::sketch::{BROAD, BULB, ORIGIN, Sketch, THIN, arrowhead, circle, square};

    /// Each cell of a line with the next.
    pub(super) fn along(rule: &Rule, _: &Setting) -> Vec<[usize; 2]> {
        rule.cells.windows(2).map(|pair| [pair[0], pair[1]]).collect()
    }

    /// For a rule whose cells all differ.
    pub(super) fn too_long(rule: &Rule, most: usize) -> Fault {
        let (noun, count) = (rule.kind.noun, rule.distinct_cells().len());
        (count > most)
            .then(|| (Blame::Whole, format!("this {noun} has {count} cells, and digits for only {most}")))
    }

    /// For a rule whose number has to be in a range.
    pub(super) fn outside_of(rule: &Rule, [low, high]: [i32; 2], what: &str) -> Fault {
        let number = *rule.numbers.first().filter(|number| !(low..=high).contains(number))?;
        let range = if low == high { format!("only {low}") } else { format!("{low} to {high}") };
        Some((Blame::Numbers, format!("{what} can be {range}, not {number}")))
    }

    pub(super) fn needs_regions(rule: &Rule, setting: &Setting) -> Fault {
        setting
            .regions
            .is_empty()
            .then(|| (Blame::Whole, format!("'{}' needs boxes or regions", rule.kind.key)))
    }
}

pub(crate) use arrows::ARROW;
pub(crate) use cages::CAGE;
pub(crate) use dots::{BLACK_DOT, V, WHITE_DOT, X};
pub(crate) use houses::{EXTRA_REGION, FALLING, NO_BOXES, REGIONS, RISING};
pub(crate) use lines::{RENBAN, WHISPER};
pub(crate) use marks::ONLY;
pub(crate) use neighbours::{ANTI_KING, ANTI_KNIGHT, NON_CONSECUTIVE};
pub(crate) use outside::SANDWICH;
pub(crate) use thermos::THERMO;

use super::rule::{Cells, Kind};

/// In the order of headers, of the rules in words, and of painting.
pub(crate) static ALL: &[&Kind] = &[
    &REGIONS,
    &NO_BOXES,
    &EXTRA_REGION,
    &houses::WINDOKU,
    &houses::DISJOINT,
    &RISING,
    &FALLING,
    &ANTI_KNIGHT,
    &ANTI_KING,
    &NON_CONSECUTIVE,
    &neighbours::NEGATIVE_RATIO,
    &neighbours::NEGATIVE_XV,
    &indexers::ROW_INDEX,
    &indexers::COLUMN_INDEX,
    &indexers::BOX_INDEX,
    &marks::CLONE,
    &marks::MINIMUM,
    &marks::MAXIMUM,
    &marks::ODD,
    &marks::EVEN,
    &THERMO,
    &thermos::SLOW_THERMO,
    &WHISPER,
    &RENBAN,
    &lines::NABNER,
    &lines::PALINDROME,
    &lines::ENTROPIC,
    &lines::MODULAR,
    &arrows::ZIPPER,
    &arrows::REGION_SUM,
    &ends::BETWEEN,
    &ends::LOCKOUT,
    &arrows::DOUBLE_ARROW,
    &ARROW,
    &CAGE,
    &cages::SUM,
    &cages::LITTLE_KILLER,
    &SANDWICH,
    &outside::X_SUM,
    &outside::SKYSCRAPER,
    &ONLY,
    &WHITE_DOT,
    &BLACK_DOT,
    &X,
    &V,
    &dots::GREATER,
    &marks::QUAD,
];

/// The word for both diagonals.
pub(crate) const DIAGONAL: &str = "diagonal";

/// The words of the `variant` header that only say which kinds a puzzle has. Any key is such a word too.
pub(crate) static LABELS: [(&str, &[&Kind]); 4] = [
    ("killer", &[&CAGE]),
    ("jigsaw", &[&REGIONS]),
    ("kropki", &[&WHITE_DOT, &BLACK_DOT, &NON_CONSECUTIVE, &neighbours::NEGATIVE_RATIO]),
    ("xv", &[&X, &V, &neighbours::NEGATIVE_XV]),
];

/// Whether a dot of one kind frees its side from a rule for the whole grid.
pub(crate) fn lifts(dot: &'static Kind, whole: &'static Kind) -> bool {
    whole.cells == Cells::Everywhere
        && LABELS.iter().any(|(_, kinds)| kinds.contains(&dot) && kinds.contains(&whole))
}

/// Whether it goes only by the order of digits and their differences, and so is the same on 0 to 8 as on 1 to 9.
pub(crate) fn ignores_first_digit(kind: &Kind) -> bool {
    let by_order = [&THERMO, &thermos::SLOW_THERMO, &ends::BETWEEN, &dots::GREATER, &outside::SKYSCRAPER];
    let by_difference = [&WHISPER, &RENBAN, &lines::NABNER, &lines::MODULAR, &ends::LOCKOUT, &WHITE_DOT];
    let by_neighbours = [&marks::MINIMUM, &marks::MAXIMUM, &NON_CONSECUTIVE];
    [&by_order[..], &by_difference, &by_neighbours].concat().contains(&kind)
}

/// Whether only an outline shows which cells are in one of them.
pub(super) fn is_outlined(kind: &Kind) -> bool {
    [&CAGE, &cages::SUM, &EXTRA_REGION].contains(&kind)
}

/// Letter case is ignored.
pub(crate) fn named(key: &str) -> Option<&'static Kind> {
    ALL.iter().copied().find(|kind| kind.key.eq_ignore_ascii_case(key))
}

pub(super) fn label_of(kind: &'static Kind) -> &'static str {
    let label = LABELS.iter().find(|(_, kinds)| kind.cells != Cells::Everywhere && kinds.contains(&kind));
    label.map_or(kind.key, |(label, _)| label)
}
