//! Headers that were probably meant as rules, and are not read as such.

use crate::rules::kinds::{self, CAGE};
use crate::rules::{Cells, Exchange, Kind};
use crate::syntax::lex::rule::{RuleToken, folded, rule_tokens};
use crate::syntax::problem::{Doubt, quoted};
use crate::syntax::{Line, Span};

/// Among shorter words, too many are one slip apart.
const SHORTEST_GUESS: usize = 4;

/// The one of the words that a slip or two would explain.
pub(super) fn nearest<'a>(word: &str, known: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    const LONGEST: usize = 24;
    let letters = |word: &str| folded(word).replace(['-', '_'], "");
    let word = Some(letters(word)).filter(|word| word.len() <= LONGEST)?;
    let slips = |own: &'a str| (strsim::damerau_levenshtein(&word, &letters(own)), own);
    let is_near = |&(slips, own): &(usize, &str)| slips <= own.len().min(word.len() + 1) / SHORTEST_GUESS;
    known.map(slips).filter(is_near).min_by_key(|&(slips, _)| slips).map(|(_, own)| own)
}

/// What people and f-puzzles call a kind.
pub(super) fn names(kind: &Kind) -> impl Iterator<Item = &'static str> {
    let foreign =
        kind.exchange.key().filter(|_| !matches!(kind.exchange, Exchange::Letter(..))).unwrap_or(kind.key);
    [kind.key, kind.noun, foreign, if *kind == CAGE { "killer" } else { kind.key }].into_iter()
}

/// For a header whose key is no rule's.
pub(super) fn misspelt_key(line: &Line) -> Option<Doubt> {
    let header = line.header()?;
    let is_notation = |(bytes, token): (std::ops::Range<usize>, RuleToken)| {
        token != RuleToken::Word
            || ["left", "right", "top", "bottom"].contains(&&*folded(&header.value[bytes]))
    };
    if !rule_tokens(header.value).any(|(_, token)| token.is_place())
        || !rule_tokens(header.value).all(is_notation)
    {
        return None;
    }
    let keyed = || kinds::ALL.iter().filter(|kind| !matches!(kind.cells, Cells::Everywhere | Cells::Map));
    let name = nearest(header.key, keyed().flat_map(|kind| names(kind)))?;
    let key = keyed().find(|kind| names(kind).any(|own| own == name))?.key;
    Some(Doubt {
        span: Span::new(line.number, header.key_bytes()),
        message: format!(
            "{} is no rule, so this line is a comment; it may be meant as '{key}'",
            quoted(header.key)
        ),
        correction: Some(key),
    })
}

/// For lines that no grid follows.
pub(in crate::syntax) fn misplaced_rules(lines: &[Line]) -> Option<Doubt> {
    let first = lines.iter().find(|line| line.header().is_some_and(|header| header.is_surely_a_rule()))?;
    let message = "this rule belongs to no puzzle; rules go above their grid".to_owned();
    Some(Doubt { span: first.span(), message, correction: None })
}
