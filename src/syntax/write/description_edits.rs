//! Changes the words about a puzzle: its title, its author and its rules in prose.

use super::lists::{insertion_above, joined, removal};
use super::variant_header::addition_of_word;
use crate::variant::UNKNOWN;
use crate::{Edit, Line, Section, Span};

/// What is left out stays as it is. An empty text takes its header away.
#[derive(Debug, Default, serde::Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub struct Description {
    pub title: Option<String>,
    pub author: Option<String>,
    /// The rules in prose, in any number of lines.
    pub rules: Option<String>,
    /// Whether the puzzle has a rule that its headers do not state, so that it gets no verdict.
    pub has_unknown_rules: Option<bool>,
}

fn header_lines(key: &str, text: &str) -> Vec<String> {
    let lines = text.lines().map(|line| line.replace(char::is_control, " "));
    lines.filter(|line| !line.trim().is_empty()).map(|line| format!("# {key}: {}", line.trim())).collect()
}

impl Section {
    /// In reading order, with `\n` for each new line end.
    pub fn edits_to_description(&self, description: &Description) -> Vec<Edit> {
        let Description { title, author, rules, has_unknown_rules } = description;
        let mut edits = Vec::new();
        if let Some(title) = title {
            edits.extend(self.edits_to_key("title", &title.replace('\n', " "), self.line_below_keys(&[])));
        }
        if let Some(author) = author {
            edits.extend(self.edits_to_key(
                "author",
                &author.replace('\n', " "),
                self.line_below_keys(&["title"]),
            ));
        }
        match (has_unknown_rules, self.removal_of_unknown()) {
            (Some(true), None) => edits.push(self.addition_of_unknown()),
            (Some(false), Some((_, edit))) => edits.push(edit),
            _ if rules.as_ref().is_some_and(|rules| !rules.trim().is_empty()) => {
                edits.extend(self.edit_to_name_variant());
            }
            _ => {}
        }
        if let Some(rules) = rules {
            edits.extend(self.lines_of_prose_below_header().into_iter().map(removal));
            edits.extend(self.edits_to_key(
                "rules",
                rules,
                self.line_below_keys(&["title", "author", "variant"]),
            ));
        }
        joined(edits)
    }

    pub(super) fn lines_with_key(&self, key: &str) -> impl DoubleEndedIterator<Item = &Line> {
        self.split_at_grid().0.iter().filter(move |line| line.has_key(key))
    }

    /// Below the last header with one of the keys, or else the first header or the grid.
    fn line_below_keys(&self, keys: &[&str]) -> &Line {
        let last = keys.iter().flat_map(|key| self.lines_with_key(key)).map(|line| line.number + 1).max();
        let first =
            self.split_at_grid().0.iter().find(|line| line.is_binding_header() || line.has_key("author"));
        self.line(last.or(first.map(|line| line.number)).unwrap_or(self.grid_start))
    }

    /// The new lines take the place of the first that has the key, or else go above the `fallback`.
    fn edits_to_key(&self, key: &str, text: &str, fallback: &Line) -> Vec<Edit> {
        let (mut old, new) = (self.lines_with_key(key), header_lines(key, text).join("\n"));
        let first = match old.next() {
            Some(first) if new.is_empty() => Some(removal(first)),
            Some(first) => Some(Edit::new(Span::new(first.number, first.start()..first.body().len()), new)),
            None => (!new.is_empty()).then(|| insertion_above(fallback, new + "\n")),
        };
        first.into_iter().chain(old.map(removal)).collect()
    }

    /// An empty `rules` header has its prose below it.
    fn lines_of_prose_below_header(&self) -> Vec<&Line> {
        let above = self.split_at_grid().0;
        let empty = (0..above.len()).filter(|&index| above[index].value_of("rules") == Some(""));
        empty.flat_map(|index| above[index + 1..].iter().take_while(|line| line.may_be_prose())).collect()
    }

    /// Prose and drawings count as unknown rules unless a `variant` header says which rules to go by.
    pub(super) fn edit_to_name_variant(&self) -> Option<Edit> {
        let words = Some(self.puzzle.as_ref()?.rules().words()).filter(|words| !words.is_empty());
        let is_named = self.lines_with_key("variant").any(|line| line.value_of("variant") != Some(""));
        (!is_named).then(|| self.new_variant_header(words.as_deref().unwrap_or("classic")))
    }

    fn new_variant_header(&self, words: &str) -> Edit {
        insertion_above(self.line_below_keys(&["title", "author"]), format!("# variant: {words}\n"))
    }

    fn addition_of_unknown(&self) -> Edit {
        let Some(line) = self.lines_with_key("variant").next_back() else {
            return self.new_variant_header(UNKNOWN);
        };
        addition_of_word(line, UNKNOWN)
    }
}
