//! Keeps the words of the `variant` header true while rules come and go.

use model::rules::kinds::{CUSTOM, NO_BOXES};
use model::rules::{Cells, Kind, Rule, VariantRules};

use super::lists::{ItemEdit, edit_of_list, insertion_above, value_span};
use super::revision::Revision;
use crate::variant::{Meaning, meaning, names_word, words_in};
use crate::{Edit, Line, Span};

fn words_of(line: &Line) -> Vec<(Span, Option<Meaning>)> {
    let Some(header) = line.header() else { return Vec::new() };
    let placed = |word: std::ops::Range<usize>| {
        let span = Span::new(line.number, header.value_start + word.start..header.value_start + word.end);
        (span, meaning(&header.value[word]))
    };
    words_in(header.value).into_iter().map(placed).collect()
}

impl Revision<'_> {
    /// `first_rule` is the line above which a new header goes.
    pub(super) fn edits_to_variant(&self, first_rule: &Line) -> Vec<Edit> {
        let lines = self.lines_with_key("variant");
        let mut missing = Some(self.missing_words(&lines)).filter(|words| !words.is_empty());
        let Some(last) = lines.last() else {
            return Vec::from_iter(
                missing.map(|words| insertion_above(first_rule, format!("# variant: {words}\n"))),
            );
        };
        let mut edits = Vec::new();
        for line in &lines {
            let words = words_of(line);
            let mut fates: Vec<ItemEdit> = words.iter().map(|word| (word.0, self.fate(line, word))).collect();
            // Reading stops at a word that is not known.
            if let Some(at) = words.iter().position(|(_, meaning)| meaning.is_none())
                && let Some((word, missing)) = fates[at].1.as_mut().zip(missing.take())
            {
                *word = format!("{missing}, {word}");
            }
            let mut added = missing.take_if(|_| line.number == last.number);
            // Prose and drawings count as unknown rules unless there is this header.
            if self.puzzle.may_have_unchecked_rules() && fates.iter().all(|(_, fate)| fate.is_none()) {
                added = added.or_else(|| (!fates.is_empty()).then(|| "classic".to_owned()));
            }
            edits.extend(if fates.is_empty() {
                added.map(|words| in_place_of_value(line, &words))
            } else {
                edit_of_list(line, &fates, added.as_deref(), ", ")
            });
        }
        edits
    }

    fn fate(&self, line: &Line, (span, meaning): &(Span, Option<Meaning>)) -> Option<String> {
        let is_removed = |kind: &&Kind| self.removed.iter().any(|rule| rule.kind == *kind);
        let is_left = |kind: &&Kind| self.rules_after().any(|rule| rule.kind == *kind);
        match meaning {
            Some(Meaning::Rules(kinds)) if kinds.iter().any(is_removed) => {
                kinds.iter().find(|kind| !is_removed(kind)).map(|kind| kind.key().to_owned())
            }
            Some(Meaning::Label(kinds)) if kinds.iter().any(is_removed) && !kinds.iter().any(is_left) => None,
            Some(Meaning::Custom) if self.removes_all_code() => None,
            _ => Some(line.text[span.bytes()].to_owned()),
        }
    }

    fn removes_all_code(&self) -> bool {
        let mut statements = self.section.code_statements().into_iter();
        statements.len() > 0 && statements.all(|statement| self.removes_statement(&statement.lines))
    }

    fn missing_words(&self, lines: &[&Line]) -> String {
        let labels = lines.iter().flat_map(|line| words_of(line)).filter_map(|(_, meaning)| match meaning {
            Some(Meaning::Label(kinds)) => Some(kinds),
            _ => None,
        });
        let labelled: Vec<_> = labels.flatten().collect();
        let is_custom = names_word(self.section.split_at_grid().0, CUSTOM);
        let is_missing = |rule: &&Rule| match rule.kind.cells {
            _ if rule.kind.own_definition().is_some() => !is_custom,
            Cells::Everywhere => self.added.contains(rule),
            _ => !labelled.contains(&&*rule.kind),
        };
        let frame = self.needs_no_boxes().then(|| Rule::everywhere(&NO_BOXES));
        self.rules_after().filter(is_missing).cloned().chain(frame).collect::<VariantRules>().words()
    }
}

/// For a header that is empty, or only says that the puzzle is classic.
fn in_place_of_value(line: &Line, words: &str) -> Edit {
    let value = value_span(line);
    let gap = if line.text[..value.start].ends_with(':') { " " } else { "" };
    Edit::new(value, format!("{gap}{words}"))
}

pub(super) fn addition_of_word(line: &Line, word: &str) -> Edit {
    let value = value_span(line);
    if words_of(line).is_empty() {
        return in_place_of_value(line, word);
    }
    Edit::new(Span { start: value.end, ..value }, format!(", {word}"))
}
