//! What a line beside a grid shows of rules that are not written as our headers.

use std::ops::Range;

use super::chars::{is_quote, is_space};
use super::line::{Kind, Line};
use super::rule::places_in_notation;
use crate::variant::{kind_called, names_a_variant, says_classic};

/// The keys whose value says what sort of puzzle it is.
const KEYS_OF_SORTS: [&str; 8] = ["type", "kind", "mode", "game", "variant", "variants", "rules", "ruleset"];
const YES: [&str; 4] = ["true", "yes", "on", "y"];
const NO: [&str; 9] = ["", "false", "no", "off", "none", "null", "plain", "regular", "default"];
/// In bytes.
const LONGEST_VALUE: usize = 200;
/// In words.
const LONGEST_TITLE: usize = 4;
/// More names of cells on a line are the heading of a table.
const MOST_CELLS: usize = 15;

pub(crate) struct Sign {
    pub bytes: Range<usize>,
    /// Otherwise it may just be a title, such as `Killer` for a hard puzzle.
    pub is_sure: bool,
}

fn words(text: &str) -> impl Iterator<Item = Range<usize>> {
    let is_gap = |c: char| !c.is_alphanumeric() && c != '-' && c != '_';
    let mut end = 0;
    let pieces = text.split_inclusive(is_gap).map(move |piece| {
        end += piece.len();
        end - piece.len()..end - piece.len() + piece.trim_end_matches(is_gap).len()
    });
    pieces.filter(|word| text[word.clone()].starts_with(char::is_alphabetic))
}

fn is_among(word: &str, all: &[&str]) -> bool {
    all.iter().any(|own| own.eq_ignore_ascii_case(word))
}

/// The surest on the line. Comments have none.
pub(crate) fn sign_in(line: &Line) -> Option<Sign> {
    match line.kind {
        Kind::Empty | Kind::Comment | Kind::Divider => None,
        Kind::Header => in_header(line),
        _ if is_a_step(line.code()) => None,
        _ => key_in(line)
            .into_iter()
            .chain(in_list(line.code()))
            .chain(in_title(line))
            .min_by_key(|sign| !sign.is_sure),
    }
}

/// The only sign that a line with cells can have.
pub(crate) fn key_in(line: &Line) -> Option<Sign> {
    let text = Some(line.code())
        .filter(|text| !line.is_comment() && text.bytes().any(|byte| b":=<".contains(&byte)))?;
    words(text).filter_map(|word| in_key(text, word)).min_by_key(|sign| !sign.is_sure)
}

/// Such as `Skyscraper: 3 in r3c6, r9c4 => r1c4<>3`.
fn is_a_step(text: &str) -> bool {
    text.contains("<>") || text.split_once("=>").is_some_and(|(_, result)| result.contains(['=', '≠', '-']))
}

/// The short numbers of a text that has no more words than those, apart from dates and fractions.
pub(crate) fn listed_numbers(text: &str) -> Vec<&str> {
    let pieces = text.split(|c: char| !c.is_alphanumeric() && !"-./".contains(c));
    let numbers: Vec<_> = pieces
        .filter(|it| (1..=3).contains(&it.len()) && it.bytes().all(|byte| byte.is_ascii_digit()))
        .collect();
    let is_prose = !text.contains(['"', '<']) && words(text).nth(numbers.len()).is_some();
    if is_prose { Vec::new() } else { numbers }
}

/// Such as `# diagonal: true` or `# type: killer`.
fn in_header(line: &Line) -> Option<Sign> {
    let header = line.header().filter(|header| !header.is_binding())?;
    if is_among(header.value, &YES) {
        names_a_variant(header.key).then(|| Sign { bytes: header.key_bytes(), is_sure: true })
    } else {
        let sign = in_key(line.body(), header.key_bytes()).filter(|_| !names_a_variant(header.key))?;
        Some(Sign { is_sure: false, ..sign })
    }
}

/// A key or a tag that names a rule and is not empty or switched off, or one whose value names a rule.
fn in_key(text: &str, key: Range<usize>) -> Option<Sign> {
    let (name, after) =
        (&text[key.clone()], text[key.end..].trim_start_matches(|c| is_space(c) || is_quote(c)));
    let is_tag = text[..key.start].ends_with('<');
    let value = match after.strip_prefix([':', '=', '>']) {
        Some(value) => value.trim_start_matches(is_space),
        None if is_tag && !after.starts_with('/') => {
            return names_a_variant(name).then_some(Sign { bytes: key, is_sure: true });
        }
        None => return None,
    };
    let inside = value.trim_start_matches(|c| is_space(c) || is_quote(c) || "[({".contains(c));
    let ends = if value.starts_with('[') { "]" } else { "\"'])},;<" };
    let length = inside.char_indices().find(|&(at, c)| at >= LONGEST_VALUE || ends.contains(c));
    let (first, is_open) =
        (inside[..length.map_or(inside.len(), |(at, _)| at)].trim_end(), inside.is_empty());
    let last_part = name.rsplit(['-', '_']).next().unwrap_or(name);
    if is_among(last_part, &KEYS_OF_SORTS) {
        let start = text.len() - inside.len();
        let named = words(first).find(|word| names_a_variant(&first[word.clone()]));
        let is_prose = first.split(' ').nth(LONGEST_TITLE).is_some();
        let is_unknown = name.eq_ignore_ascii_case("variant") && first.starts_with(char::is_alphabetic);
        let word = named
            .or((is_unknown && !is_among(first, &NO) && !says_classic(first)).then_some(0..first.len()))?;
        return Some(Sign { bytes: start + word.start..start + word.end, is_sure: !is_prose });
    }
    let is_data = match first {
        "0" => value.starts_with(['[', '(']) || inside[1..].starts_with(",") && !value.starts_with("0, \""),
        _ if is_open => !value.is_empty() || name.ends_with(['s', 'S']),
        _ if first.is_empty() => is_tag && !inside.starts_with("</"),
        _ if is_among(first, &NO) => false,
        _ => {
            is_among(first, &YES)
                || first.contains(|c: char| c.is_ascii_digit())
                || value.starts_with(['[', '{', '"'])
        }
    };
    // A key such as `show_regions` may be a program's setting.
    let is_sure = is_data && names_a_variant(name);
    (is_sure || (is_data && name.split(['_', '-']).any(names_a_variant)))
        .then_some(Sign { bytes: key, is_sure })
}

/// One rule of a list: a few words at most, and then cells such as `r1c2`, `A2` or `(1,2)`, among numbers.
fn in_list(text: &str) -> Option<Sign> {
    let text = Some(text.trim_end())
        .filter(|text| text.len() <= LONGEST_VALUE && text.bytes().any(|byte| byte.is_ascii_digit()))?;
    let is_word = |word: &Range<usize>| !text[word.clone()].contains(|c: char| c.is_ascii_digit());
    let name: Vec<_> = words(text).take_while(is_word).take(2).collect();
    let rest = &text[name.last().map_or(0, |word| word.end)..];
    let pieces = || rest.split(|c: char| !c.is_alphanumeric()).filter(|piece| !piece.is_empty());
    let is_square = |piece: &&str| matches!(piece.as_bytes(), [b'A'..=b'J' | b'a'..=b'j', b'1'..=b'9']);
    let (squares, numbers) =
        (pieces().filter(is_square).count(), pieces().filter(|it| it.parse::<u32>().is_ok()).count());
    let is_pair = |inside: &&str| {
        matches!(inside.replace(' ', "").as_bytes(), [b'0'..=b'9', b',', b'0'..=b'9', b')', ..])
    };
    let cells = match squares + numbers == pieces().count() {
        true if numbers >= 3 && name.iter().any(|word| names_a_variant(&text[word.clone()])) => {
            numbers.min(MOST_CELLS)
        }
        true if squares > 0
            && squares > rest.matches('=').count()
            && (numbers + name.len() > 0 || rest.contains(['<', '>'])) =>
        {
            squares
        }
        true => rest.split('(').skip(1).filter(is_pair).count(),
        false => places_in_notation(rest),
    };
    // Other words may be a player's note, such as `Naked pair`.
    let is_sure = name.is_empty() || name.iter().any(|word| kind_called(&text[word.clone()]).is_some());
    (2..=MOST_CELLS)
        .contains(&cells)
        .then(|| Sign { bytes: text.len() - text.trim_start().len()..text.len(), is_sure })
}

fn in_title(line: &Line) -> Option<Sign> {
    let text = Some(line.code())
        .filter(|text| line.kind == Kind::Prose && words(text).nth(LONGEST_TITLE).is_none())?;
    let is_setting = text.contains(['=', '"', '<']) || text.trim_end().trim_end_matches(':').contains(':');
    let pairs = words(text).zip(words(text).skip(1)).map(|(first, second)| first.start..second.end);
    let bytes = words(text).chain(pairs).find(|name| !is_setting && names_a_variant(&text[name.clone()]))?;
    Some(Sign { bytes, is_sure: false })
}
