//! The words of the `variant` header.

use std::ops::Range;

use model::phrases::quoted;
use model::rules::kinds::{CUSTOM, DIAGONAL, FALLING, LABELS, RISING};
use model::rules::{Cells, Kind, Rule, VariantRules, kinds};

use crate::lex::rule::{folded, without_remark, words};
use crate::values::shape_headers::is_shape_word;

/// The word for rules that a link has and we cannot read. Like any that we do not know, it keeps answers back.
pub const UNKNOWN: &str = "unknown";

pub(crate) enum Meaning {
    /// Rules for the whole grid, or none for a word such as `classic`.
    Rules(Vec<&'static Kind>),
    /// That the puzzle has a rule of one of these kinds.
    Label(Vec<&'static Kind>),
    /// That the puzzle defines rules of its own.
    Custom,
    /// That its grid has another shape, or other digits.
    Shape,
}

pub(crate) fn meaning(word: &str) -> Option<Meaning> {
    let word = folded(word);
    if is_shape_word(&word) {
        return Some(Meaning::Shape);
    }
    let label = LABELS.iter().find(|(label, _)| *label == word).map(|(_, kinds)| kinds.to_vec());
    let is_plain = label.is_some() || [DIAGONAL, CUSTOM, UNKNOWN].contains(&&*word) || says_classic(&word);
    Some(match if is_plain { None } else { kinds::named(&word) } {
        None if word == CUSTOM => Meaning::Custom,
        Some(kind) if kind.cells == Cells::Everywhere => Meaning::Rules(vec![kind]),
        Some(kind) => Meaning::Label(vec![kind]),
        None if word == DIAGONAL => Meaning::Rules(vec![&RISING, &FALLING]),
        None if word == "cages" || word == "sums" => Meaning::Label(vec![&kinds::CAGE]),
        // A sign that stands apart may have been meant for the word before it.
        None if says_classic(&word) && word.contains(char::is_alphabetic) => Meaning::Rules(Vec::new()),
        None => Meaning::Label(label?),
    })
}

/// The bytes of each word in the header's value.
pub(crate) fn words_in(value: &str) -> Vec<Range<usize>> {
    let value = without_remark(value).trim_end_matches('.');
    let is_word = |word: &Range<usize>| folded(&value[word.clone()]) != ";";
    if says_classic(value) { Vec::new() } else { words(value, &[';']).filter(is_word).collect() }
}

/// Those that are rules by themselves.
pub(super) fn rule_words() -> impl Iterator<Item = &'static str> {
    let kinds = kinds::ALL.iter().filter(|kind| kind.cells == Cells::Everywhere);
    [DIAGONAL].into_iter().chain(kinds.map(|kind| kind.key()))
}

/// The rules of a list of words, if each is a rule by itself.
pub fn variant_named(value: &str) -> Result<VariantRules, String> {
    let kinds = |word: Range<usize>| match meaning(&value[word.clone()]) {
        Some(Meaning::Rules(kinds)) => Ok(kinds),
        _ => Err(format!(
            "{} is not supported here; the choices are {}",
            quoted(&value[word]),
            rule_words().collect::<Vec<_>>().join(", ")
        )),
    };
    let all: Vec<_> = words_in(value).into_iter().map(kinds).collect::<Result<_, _>>()?;
    Ok(all.into_iter().flatten().map(Rule::everywhere).collect())
}

pub(crate) fn says_classic(value: &str) -> bool {
    const CLASSIC: [&str; 3] = ["classic", "standard", "normal"];
    const FILLER: [&str; 3] = ["sudoku", "rules", "apply"];
    let mut words = value.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    words.all(|word| CLASSIC.iter().chain(&FILLER).any(|known| word.eq_ignore_ascii_case(known)))
}
