//! What the call or the rule that is being typed takes.

use std::ops::Range;

use model::language::{TokenKind, key_of, tokens};
use model::rules::{Cells, KindRef, kinds};

use super::CodeAt;

#[derive(Debug, PartialEq)]
pub struct Signature {
    pub label: String,
    pub meaning: String,
    /// The bytes of each in the label.
    pub parameters: Vec<Range<usize>>,
    pub active: usize,
}

/// Those after the first word, and without signs.
fn parameters_in(label: &str) -> Vec<Range<usize>> {
    let words = label.split(['(', ')', ',', ' ']).filter(|word| word.contains(char::is_alphanumeric)).skip(1);
    let start = |word: &str| word.as_ptr() as usize - label.as_ptr() as usize;
    words.map(|word| start(word)..start(word) + word.len()).collect()
}

impl CodeAt<'_> {
    pub fn signature(&self) -> Option<Signature> {
        let (label, meaning, active) = if self.statement().is_some() { self.call() } else { self.rule() }?;
        let parameters = parameters_in(&label);
        Some(Signature { active: active.min(parameters.len().checked_sub(1)?), parameters, label, meaning })
    }

    /// The innermost that is open at the cursor.
    fn call(&self) -> Option<(String, String, usize)> {
        let (statement, offset) = self.place_in_code()?;
        let all = tokens(&statement.code.text[..offset], statement.is_definition);
        // For each open bracket: the name before it, its commas, and whether those still part arguments.
        let mut open = Vec::<(Option<&str>, usize, bool)>::new();
        for (index, token) in all.iter().enumerate().skip(2 * usize::from(statement.is_definition)) {
            let callee =
                all[..index].last().filter(|before| before.kind == TokenKind::Name && token.text == "(");
            match (token.text, open.last_mut()) {
                ("(" | "[", _) => open.push((callee.map(|callee| callee.text), 0, true)),
                (")" | "]", _) => drop(open.pop()),
                (",", Some((_, commas, true))) => *commas += 1,
                ("for", Some((.., counts))) => *counts = false,
                _ => {}
            }
        }
        let (entry, commas) =
            open.iter().rev().find_map(|&(name, commas, _)| Some((self.entry(name?)?, commas)))?;
        Some((entry.signature, entry.meaning, commas))
    }

    fn rule(&self) -> Option<(String, String, usize)> {
        let line = self.line()?;
        let key = line.key_span()?;
        let typed = line.text.get(key.end..self.point.offset)?.split_once(':')?.1.rsplit(';').next()?;
        let key = key_of(&line.text[key.bytes()]);
        let own =
            self.section.puzzle.iter().flat_map(|puzzle| puzzle.own_kinds()).find(|kind| kind.key() == key);
        let kind = own.cloned().or_else(|| kinds::named(&key).map(KindRef::from))?;
        let label = Some(format!("{key}: {}", kind.usage())).filter(|_| kind.cells != Cells::Map)?;
        let number_count = match &kind.definition {
            Some(definition) => definition.parameters.iter().filter(|parameter| !parameter.is_list).count(),
            None => kind.number_name().iter().count(),
        };
        let numbers = typed
            .split_inclusive(' ')
            .filter(|word| word.ends_with(' ') && word.trim().parse::<u32>().is_ok());
        let has_cells = typed
            .split_whitespace()
            .any(|word| word.starts_with(['r', 'R', 'c', 'C']) && !word.contains('='));
        let active = if has_cells {
            number_count + typed.matches('>').count()
        } else {
            numbers.count().min(number_count)
        };
        Some((label, kind.description(self.digits()), active))
    }
}
