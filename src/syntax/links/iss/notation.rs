//! That solver's notation: `.Type~argument~argument` for each constraint, and `.End` after those inside another.

use model::phrases::quoted;

use crate::links::import::Refused;

const DEEPEST_NESTING: usize = 8;

#[derive(Default)]
pub(super) struct Constraint<'a> {
    /// It is empty for givens.
    pub name: &'a str,
    pub arguments: Vec<&'a str>,
    pub children: Vec<Self>,
}

impl Constraint<'_> {
    pub fn damaged(&self, argument: &str) -> Refused {
        let name = if self.name.is_empty() { "Given" } else { self.name };
        Refused::damaged(format!(
            "this link's {} cannot be read at {}; copy it again",
            quoted(name),
            quoted(argument)
        ))
    }

    /// The first argument, and the others.
    pub fn split(&self) -> Result<(&str, &[&str]), Refused> {
        self.arguments.split_first().map(|(first, rest)| (*first, rest)).ok_or_else(|| self.damaged(""))
    }

    pub fn number(&self, argument: &str) -> Result<i32, Refused> {
        argument.parse().or(Err(self.damaged(argument)))
    }
}

pub(super) fn parse(text: &str) -> Result<Vec<Constraint<'_>>, Refused> {
    let Some(items) = text.trim().strip_prefix('.') else {
        return Err(Refused::damaged("this link has no constraints after its 'q='"));
    };
    let (mut open, mut current) = (Vec::new(), Constraint::default());
    for item in items.split('.') {
        let mut parts = item.split('~').map(str::trim);
        let name = parts.next().unwrap_or_default();
        let constraint = Constraint { name, arguments: parts.collect(), children: Vec::new() };
        match name {
            "Or" | "And" | "Replicate" if open.len() == DEEPEST_NESTING => {
                return Err(Refused::past_limit(format!(
                    "this link's constraints are nested more than {DEEPEST_NESTING} deep"
                )));
            }
            "Or" | "And" | "Replicate" => open.push(std::mem::replace(&mut current, constraint)),
            "End" => {
                let outer = open.pop().ok_or(Refused::damaged("this link has an 'End' too many"))?;
                let finished = std::mem::replace(&mut current, outer);
                current.children.push(finished);
            }
            _ => current.children.push(constraint),
        }
    }
    if open.is_empty() {
        Ok(current.children)
    } else {
        Err(Refused::damaged("this link is cut short; copy all of it"))
    }
}

/// The items of a table or an automaton: lists of cells, each with the name that was given last.
pub(super) fn named_lists<'a>(items: &[&'a str]) -> Vec<(String, Vec<&'a str>)> {
    let mut all = vec![(String::new(), Vec::new())];
    for &item in items {
        let last = all.len() - 1;
        match item.strip_prefix('_') {
            Some(name) => {
                all.push((percent_encoding::percent_decode_str(name).decode_utf8_lossy().into(), Vec::new()))
            }
            None if item.is_empty() => all.push((all[last].0.clone(), Vec::new())),
            None => all[last].1.push(item),
        }
    }
    all.retain(|(_, cells)| !cells.is_empty());
    all
}
