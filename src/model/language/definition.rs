//! A `define` or a `require`, once it has been read and its names are resolved.

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::look::Look;
use super::statement::{DEFINE, DRAWN, REQUIRE, WORDS};
use super::tree::{Bytes, Expression};
use crate::rules::Rule;

pub struct Parameter {
    pub name: String,
    /// Whether the code uses it as a list, so that a use gives it cells.
    pub is_list: bool,
    /// It takes all the numbers, or all the lists, that the others leave.
    pub has_star: bool,
}

pub struct Definition {
    /// In small letters, and with hyphens. That of a requirement is `require`.
    pub key: String,
    pub noun: String,
    pub code: Arc<str>,
    /// Of its name, or of all of a requirement.
    pub(super) head: Bytes,
    pub parameters: Vec<Parameter>,
    pub(super) body: Expression,
    /// How many parameters and variables it has.
    pub(super) frame_size: usize,
    pub look: Option<Look>,
    pub words: Option<String>,
    /// Whether it is the puzzle's own, and not the library's.
    pub is_own: bool,
    /// The puzzle's own definitions that it uses directly.
    pub(super) needs: Vec<Arc<Definition>>,
    /// Of the longest chain of such uses.
    pub(super) chain_length: usize,
    /// A hash of its text, and of the text of all that it uses.
    pub(super) fingerprint: u128,
}

impl Definition {
    pub fn is_requirement(&self) -> bool {
        self.key == REQUIRE
    }

    /// Such as `product_cage(total, cells)`.
    pub fn signature(&self) -> String {
        let spelt = |it: &Parameter| format!("{}{}", if it.has_star { "*" } else { "" }, it.name);
        let (name, parameters) =
            (self.key.replace('-', "_"), Vec::from_iter(self.parameters.iter().map(spelt)));
        if parameters.is_empty() { name } else { format!("{name}({})", parameters.join(", ")) }
    }

    /// Its code after the `=`, on one line and without remarks.
    pub fn formula(&self) -> String {
        let (mut line, mut end) = (String::new(), self.body.bytes.start);
        for token in super::tokens(&self.code[self.body.bytes.clone()], false) {
            line.extend((self.body.bytes.start + token.bytes.start > end).then_some(' '));
            line += token.text;
            end = self.body.bytes.start + token.bytes.end;
        }
        line
    }

    /// Its words, with each of the `numbers` in place of its parameter's name in braces. Without words, its code.
    pub fn description(&self, numbers: &[i32]) -> String {
        let Some(words) = &self.words else {
            let subject = if self.is_requirement() { "Required".to_owned() } else { self.signature() };
            return format!("{subject}: {}", self.formula());
        };
        self.parameters.iter().enumerate().fold(words.clone(), |words, (place, parameter)| {
            let number = numbers.get(place).filter(|_| !parameter.has_star);
            words.replace(
                &format!("{{{}}}", parameter.name),
                &number.map_or("its number".to_owned(), i32::to_string),
            )
        })
    }

    /// The lines that state it, each after its `# `.
    pub fn headers(&self) -> Vec<String> {
        let key = if self.is_requirement() { REQUIRE } else { DEFINE };
        let code = format!("{key}: {}", self.code.replace('\n', "\n    "));
        let drawn = self.look.map(|look| format!("  {DRAWN}: {look}"));
        let words = self.words.as_ref().map(|words| format!("  {WORDS}: {words}"));
        code.lines().map(str::to_owned).chain(drawn).chain(words).collect()
    }

    /// The puzzle's own definitions and requirements that the rules need, each after those that it uses.
    pub fn needed_by<'a>(rules: impl Iterator<Item = &'a Rule>) -> Vec<&'a Self> {
        let mut own = Vec::from_iter(rules.filter_map(|rule| rule.kind.own_definition()));
        own.dedup();
        own.sort_by_key(|definition| (definition.is_requirement(), &definition.code));
        let mut all = Vec::new();
        own.into_iter().for_each(|definition| definition.add_with_needs(&mut all));
        all
    }

    /// Adds it to a list that lacks it, after all of the puzzle's own that it needs.
    fn add_with_needs<'a>(&'a self, all: &mut Vec<&'a Self>) {
        if self.is_own && !all.contains(&self) {
            self.needs.iter().for_each(|need| need.add_with_needs(all));
            all.push(self);
        }
    }

    /// Tells apart two that have the same key.
    pub fn fingerprint(&self) -> u128 {
        self.fingerprint
    }
}

impl PartialEq for Definition {
    fn eq(&self, other: &Self) -> bool {
        self.fingerprint == other.fingerprint
    }
}

impl Hash for Definition {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.fingerprint.hash(state);
    }
}
