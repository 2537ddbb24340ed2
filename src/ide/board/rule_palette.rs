//! The kinds of rule that a board offers to a setter.

use model::rules::kinds::{DIAGONAL, FALLING, RISING};
use model::rules::{Cells, Kind, Numbers, Rule, Rules, kinds};
use serde::Serialize;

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

/// Those that are drawn on cells, the commonest first.
pub(crate) fn kinds_on_cells() -> impl Iterator<Item = &'static Kind> {
    let is_other = |kind: &&Kind| kind.cells != Cells::Everywhere && !COMMONEST.contains(&kind.key);
    COMMONEST.into_iter().filter_map(kinds::named).chain(kinds::ALL.iter().copied().filter(is_other))
}

/// A kind of rule that can be drawn on cells.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct BoardKind {
    key: &'static str,
    noun: &'static str,
    law: String,
    /// What is typed after its key.
    number: NumberForm,
    /// Such as `sum`.
    number_name: Option<&'static str>,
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
    pub fn all(size: usize) -> Vec<Self> {
        let of = |kind: &'static Kind| {
            let (number, number_name) = match kind.numbers {
                Numbers::None => (NumberForm::None, None),
                Numbers::One(name) => (NumberForm::Required, Some(name)),
                Numbers::Optional(name) => (NumberForm::Optional, Some(name)),
                Numbers::Digits => (NumberForm::Digits, Some("digits")),
            };
            Self { key: kind.key, noun: kind.noun, law: kind.description(size), number, number_name }
        };
        kinds_on_cells().map(of).collect()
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
            law: kinds[0].description(rules.shape.size()),
            is_on: kinds.iter().all(|kind| rules.variant_rules.contains(&Rule::everywhere(kind))),
        };
        let fits = |kind: &&'static Kind| {
            kind.cells == Cells::Everywhere && Rule::everywhere(kind).fault(&rules.geometry).is_none()
        };
        let others = kinds::ALL.iter().copied().filter(fits).map(|kind| of(kind.key, &[kind]));
        [of(DIAGONAL, &[&RISING, &FALLING])].into_iter().chain(others).collect()
    }
}
