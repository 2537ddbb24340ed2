//! The kinds of rule that a board offers to a setter.

use model::rules::kinds::{DIAGONAL, FALLING, RISING};
use model::rules::{Cells, Kind, KindRef, Numbers, Rule, Rules, kinds};
use serde::Serialize;
use syntax::Puzzle;

const COMMONEST: [&str; 16] = [
    "cage",
    "thermo",
    "arrow",
    "white-dot",
    "black-dot",
    "x",
    "v",
    "whisper",
    "renban",
    "odd",
    "even",
    "greater",
    "quad",
    "sandwich",
    "little-killer",
    "regions",
];

/// Those that are drawn on cells: the puzzle's own, and then ours, the commonest first.
pub(crate) fn kinds_on_cells(puzzle: &Puzzle) -> Vec<KindRef> {
    let is_meant_for_cells = |kind: &&KindRef| kind.motif().is_some() || is_used(kind, puzzle);
    let own = puzzle.own_kinds().iter().filter(is_meant_for_cells).cloned();
    let is_hidden = |kind: &Kind| puzzle.own_kinds().iter().any(|own| own.key() == kind.key());
    let is_other = |kind: &&Kind| {
        kind.cells != Cells::Everywhere && !COMMONEST.contains(&kind.key()) && !is_hidden(kind)
    };
    let ours =
        COMMONEST.into_iter().filter_map(kinds::named).chain(kinds::ALL.iter().copied().filter(is_other));
    own.chain(ours.map(KindRef::from)).collect()
}

fn is_used(kind: &KindRef, puzzle: &Puzzle) -> bool {
    puzzle.rules().variant_rules.iter().any(|rule| rule.kind == *kind)
}

/// A menu has no room for the library's kinds, unless the puzzle has them already.
pub(crate) fn kinds_in_menu(puzzle: &Puzzle) -> Vec<KindRef> {
    let mut all = kinds_on_cells(puzzle);
    all.retain(|kind| !kind.is_in_library || is_used(kind, puzzle));
    all
}

/// A kind of rule that can be drawn on cells.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct BoardKind {
    key: String,
    noun: String,
    law: String,
    /// What is typed after its key.
    number: NumberForm,
    /// Such as `sum`.
    number_name: Option<String>,
    /// How a puzzle's own kind is drawn, such as `red line`.
    drawn: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum NumberForm {
    None,
    Required,
    Optional,
    Digits,
}

impl BoardKind {
    pub fn all(puzzle: &Puzzle) -> Vec<Self> {
        let of = |kind: &KindRef| Self {
            key: kind.key().to_owned(),
            noun: kind.noun().to_owned(),
            law: kind.description(puzzle.shape().digits()),
            number: match kind.numbers {
                Numbers::None => NumberForm::None,
                Numbers::One(_) => NumberForm::Required,
                Numbers::Optional(_) => NumberForm::Optional,
                Numbers::Digits | Numbers::Several => NumberForm::Digits,
            },
            number_name: kind.number_name(),
            drawn: kind.own_definition().and_then(|definition| Some(definition.look?.to_string())),
        };
        kinds_on_cells(puzzle).iter().map(of).collect()
    }
}

/// A rule for the whole grid, which is added and removed by its word.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct BoardWord {
    word: &'static str,
    law: String,
    is_on: bool,
}

impl BoardWord {
    /// Those that a grid under these rules can have.
    pub fn all(rules: &Rules) -> Vec<Self> {
        let of = |word, kinds: &[&'static Kind]| Self {
            word,
            law: kinds[0].description(rules.shape.digits()),
            is_on: kinds.iter().all(|kind| rules.variant_rules.contains(&Rule::everywhere(*kind))),
        };
        let fits = |kind: &&'static Kind| {
            // Unrolling a rule for the whole grid takes too long to do for every board.
            kind.cells == Cells::Everywhere
                && (kind.is_in_library || Rule::everywhere(*kind).fault(&rules.geometry).is_none())
        };
        let others = kinds::ALL.iter().copied().filter(fits).map(|kind| of(kind.key(), &[kind]));
        [of(DIAGONAL, &[&RISING, &FALLING])].into_iter().chain(others).collect()
    }
}
