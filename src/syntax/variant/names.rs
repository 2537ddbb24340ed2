//! What people and other programs call the kinds of rule.

use model::rules::{Cells, FPuzzlesForm, Kind, kinds};

use crate::lex::rule::folded;

const LONGEST_NAME: usize = 32;

/// With the key that each stands for.
const OTHER_NAMES: [(&str, &str); 27] = [
    ("killer", "cage"),
    ("jigsaw", "regions"),
    ("irregular", "regions"),
    ("squiggly", "regions"),
    ("hyper", "windoku"),
    ("knight", "anti-knight"),
    ("king", "anti-king"),
    ("german whisper", "whisper"),
    ("german", "whisper"),
    ("fortress", "maximum"),
    ("max", "maximum"),
    ("min", "minimum"),
    ("white", "white-dot"),
    ("white kropki", "white-dot"),
    ("kropki white", "white-dot"),
    ("consecutive", "white-dot"),
    ("black", "black-dot"),
    ("black kropki", "black-dot"),
    ("kropki black", "black-dot"),
    ("greater than", "greater"),
    ("inequality", "greater"),
    ("inequalities", "greater"),
    ("equal sum", "region-sum"),
    ("entropy", "entropic"),
    ("mod", "modular"),
    ("zip", "zipper"),
    ("candidates", "only"),
];

/// Variants that are no one kind.
const FAMILIES: [&str; 12] = [
    "samurai",
    "gattai",
    "twodoku",
    "kropki",
    "xv",
    "dot",
    "futoshiki",
    "xsudoku",
    "sudokux",
    "constraint",
    "dutchwhisper",
    "numberedroom",
];

/// Names of rules that programs also use for other things.
const EVERYDAY_WORDS: &str = "x v sum only candidate minimum maximum min max mod zip clone between greater ratio \
                              difference white black german window entropy rowindex columnindex boxindex";

/// In small letters, and without the words around it that change nothing, as in `hasCages` or `whisper-lines`.
fn stem(name: &str) -> String {
    let mut stem = folded(name).into_owned();
    stem.retain(|c| c.is_ascii_alphanumeric());
    for start in ["is", "has", "use", "sudoku"] {
        if stem.strip_prefix(start).is_some_and(|rest| rest.len() > 1) {
            stem.drain(..start.len());
        }
    }
    for end in ["s", "sudoku", "line", "cell", "constraint"] {
        if stem.strip_suffix(end).is_some_and(|rest| rest.len() > 1) {
            stem.truncate(stem.len() - end.len());
        }
    }
    stem
}

fn names() -> impl Iterator<Item = (&'static str, &'static Kind)> {
    let own = kinds::NATIVE.iter().filter(|kind| !kind.is_in_library).flat_map(|&kind| {
        let foreign = match kind.fpuzzles_form {
            FPuzzlesForm::Letter(..) => None,
            FPuzzlesForm::Flag(key) => Some(key),
            other => other.key(),
        };
        [kind.key(), kind.noun()].into_iter().chain(foreign).map(move |name| (name, kind))
    });
    own.chain(OTHER_NAMES.into_iter().filter_map(|(name, key)| Some((name, kinds::named(key)?))))
}

pub(super) fn nearest<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    model::phrases::nearest(&folded(word), known)
}

pub(crate) fn kind_called(name: &str) -> Option<&'static Kind> {
    static BY_STEM: std::sync::LazyLock<Vec<(String, &Kind)>> =
        std::sync::LazyLock::new(|| names().map(|(name, kind)| (stem(name), kind)).collect());
    let wanted = stem(Some(name).filter(|name| name.len() <= LONGEST_NAME)?);
    BY_STEM.iter().find(|(own, _)| *own == wanted).map(|&(_, kind)| kind)
}

/// The key of the rule on cells that another key is probably meant as.
pub(super) fn key_meant_by(key: &str) -> Option<&'static str> {
    let has_cells = |kind: &&Kind| !matches!(kind.cells, Cells::Everywhere | Cells::Map);
    let misspelt = || kind_called(nearest(key, names().filter(|(_, kind)| has_cells(kind)).map(|it| it.0))?);
    let in_library = || kinds::named(nearest(key, kinds::ALL.iter().map(|kind| kind.key()))?);
    kind_called(key).or_else(misspelt).or_else(in_library).filter(has_cells).map(|kind| kind.key())
}

/// Whether a word beside a grid can hardly mean anything but a variant's rule.
pub(crate) fn names_a_variant(word: &str) -> bool {
    if !(2..=LONGEST_NAME).contains(&word.len()) {
        return false;
    }
    let stem = stem(word);
    FAMILIES.contains(&&*stem)
        || (kind_called(word).is_some() && !EVERYDAY_WORDS.split(' ').any(|own| own == stem))
}
