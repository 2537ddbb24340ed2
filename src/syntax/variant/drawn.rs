//! A rule as a setter asks for it: a few words, such as `cage 12`, and the cells that are picked.

use model::language::key_of;
use model::phrases::quoted;
use model::rules::{Cells, Geometry, Kind, KindRef, LARGEST_NUMBER, Numbers, Rule, kinds};

use super::items::items;
use super::names::{kind_called, nearest};
use super::picked::arranged;
use super::words::{Meaning, meaning, rule_words};
use crate::Line;
use crate::lex::rule::{RuleToken, folded, names_a_place, rule_tokens};

/// One rule, but for a word such as `diagonal`. Words that name their own cells are read as a header is.
/// `split` counts the picks in the first of two areas, and `own` are the kinds that the puzzle defines.
pub fn drawn_rules(
    text: &str,
    picks: &[usize],
    split: Option<usize>,
    own: &[KindRef],
    geometry: &Geometry,
) -> Result<Vec<Rule>, String> {
    let text = text.replace(char::is_control, " ");
    let (word, rest) = text.trim().split_once([' ', ':']).unwrap_or((text.trim(), ""));
    if let Some(Meaning::Rules(kinds)) =
        meaning(word).filter(|_| !word.is_empty() && own.iter().all(|kind| kind.key() != word))
    {
        return match (kinds.is_empty(), rest.trim()) {
            (true, _) => Err(unknown(word)),
            (_, "") => kinds.into_iter().map(|kind| sound(Rule::everywhere(kind), geometry)).collect(),
            (_, rest) => Err(format!("{} has no place after {}", quoted(rest), quoted(word))),
        };
    }
    let kind = kind_named(word, own)
        .or_else(|| kind_called(word).filter(|kind| kind.cells != Cells::Everywhere).map(KindRef::from))
        .ok_or_else(|| unknown(word))?;
    if names_a_place(rest) {
        let line = Line::new(0, format!("# {}: {rest}", kind.key()));
        return items(kind, &line, geometry)
            .map(|item| sound(item.map_err(|it| it.message)?.rule, geometry))
            .collect();
    }
    Ok(vec![sound(
        with_numbers(&kind, numbers(&kind, rest, geometry.digits)?, picks, split, geometry)?,
        geometry,
    )?])
}

fn kind_named(word: &str, own: &[KindRef]) -> Option<KindRef> {
    let key = key_of(word);
    own.iter().find(|kind| kind.key() == key).cloned().or_else(|| kinds::named(word).map(KindRef::from))
}

/// For a preview. It has only the form of a rule, and so may lack its number or be too long.
pub fn sketched_rule(
    text: &str,
    picks: &[usize],
    split: Option<usize>,
    own: &[KindRef],
    geometry: &Geometry,
) -> Option<Rule> {
    let (word, rest) = text.trim().split_once(' ').unwrap_or((text.trim(), ""));
    let kind = kind_named(word, own).filter(|kind| kind.cells != Cells::Everywhere)?;
    let numbers = numbers(&kind, rest, geometry.digits).ok();
    if kind.definition.is_some() {
        return with_numbers(&kind, numbers.unwrap_or_default(), picks, split, geometry).ok();
    }
    // An outline is all that a sum shows before it is known.
    let kind = if numbers.is_none() && *kind == kinds::SUM { KindRef::from(&kinds::CAGE) } else { kind };
    let rule = with_numbers(
        &kind,
        numbers.or_else(|| (*kind == kinds::CAGE).then(Vec::new))?,
        picks,
        split,
        geometry,
    )
    .ok()?;
    rule.fault_of_form(geometry).is_none().then_some(rule)
}

/// The number of a kind with two lists and no number, such as an arrow, is the length of the first list.
fn with_numbers(
    kind: &KindRef,
    mut numbers: Vec<i32>,
    picks: &[usize],
    split: Option<usize>,
    geometry: &Geometry,
) -> Result<Rule, String> {
    let has_length = kind.cells == Cells::Parted('>') && matches!(kind.numbers, Numbers::None);
    let bulb = if has_length { numbers.pop().unwrap_or(0) } else { 0 };
    rule_on_picks(kind, numbers, picks, split.unwrap_or(bulb as usize), geometry)
}

/// It has yet to pass its check. `bulb` counts the cells before a `>`, or is 0 for as many as usual.
pub fn rule_on_picks(
    kind: impl Into<KindRef>,
    numbers: Vec<i32>,
    picks: &[usize],
    bulb: usize,
    geometry: &Geometry,
) -> Result<Rule, String> {
    let kind = kind.into();
    if picks.is_empty() {
        return Err(format!("pick the cells of the {} first", kind.noun()));
    } else if picks.iter().any(|&cell| cell >= geometry.shape.cell_count()) {
        return Err(format!("a picked cell is off the {} grid", geometry.shape.size_name()));
    }
    let (cells, split) = arranged(&kind, picks, bulb, geometry)?;
    Ok(Rule::new(kind, numbers, cells, split))
}

fn sound(rule: Rule, geometry: &Geometry) -> Result<Rule, String> {
    rule.fault(geometry).map_or(Ok(rule), |(_, cause)| Err(cause))
}

fn unknown(word: &str) -> String {
    match nearest(word, rule_words().chain(kinds::ALL.iter().map(|kind| kind.key()))) {
        _ if word.is_empty() => "name a kind of rule, such as 'cage 12' or 'thermo'".to_owned(),
        Some(near) => format!("{} is no kind of rule; it may be meant as '{near}'", quoted(word)),
        None => format!("{} is no kind of rule, such as 'cage' or 'thermo'", quoted(word)),
    }
}

fn numbers(kind: &Kind, text: &str, digits: model::DigitRange) -> Result<Vec<i32>, String> {
    let (needed, most) = match kind.numbers {
        Numbers::None => (None, usize::from(kind.cells == Cells::Parted('>'))),
        Numbers::One(_) => (kind.number_name(), 1),
        Numbers::Optional(_) => (None, 1),
        Numbers::Digits | Numbers::Several => (kind.number_name(), digits.count()),
    };
    let mut all = Vec::new();
    for (bytes, token) in rule_tokens(text) {
        let word = &text[bytes];
        match token {
            RuleToken::Number(_) if matches!(kind.numbers, Numbers::Digits) && digits.highest() <= 9 => {
                all.extend(folded(word).chars().filter_map(|c| Some(c.to_digit(10)? as i32)));
            }
            RuleToken::Number(number @ ..=LARGEST_NUMBER) => all.push(number),
            RuleToken::Number(_) => return Err(format!("{} is too large for any rule", quoted(word))),
            _ => return Err(format!("{} is no number", quoted(word))),
        }
        if all.len() > most {
            return Err(format!("{} is a number too many for this {}", quoted(word), kind.noun()));
        }
    }
    match needed.filter(|_| all.is_empty()) {
        Some(name) => Err(format!("give the {name} too, as in '{} 4'", kind.key())),
        None => Ok(all),
    }
}
