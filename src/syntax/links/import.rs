//! A puzzle from another tool, as it is put together.

use std::hash::{DefaultHasher, Hash, Hasher};

use model::phrases::{counted, quoted};
use model::rules::kinds::{CAGE, NO_BOXES, REGIONS};
use model::rules::{FPuzzlesForm, Kind, MOST_CELLS_NAMED, MOST_RULES, Rule, Rules, VariantRules, kinds};
use model::{Digits, Grid, Shape};
use serde_json::Value;

use crate::Span;
use crate::section::problem::{Problem, ProblemKind};
use crate::variant::Packing;

/// What the tools write where the setter wrote nothing.
const PLACEHOLDERS: [&str; 3] = [
    "Untitled",
    "Unknown",
    "No rules provided for this puzzle. Please check the related video or website for rules.",
];

/// How the keys of the notes begin that say nothing of the puzzle.
const HARMLESS_NOTES: [&str; 5] = ["source", "msg", "video", "customstyle", "id"];

/// Why a link gives no puzzle.
#[derive(Debug)]
pub(crate) struct Refused(ProblemKind, String);

impl Refused {
    pub fn damaged(cause: impl Into<String>) -> Self {
        Self(ProblemKind::Syntax, cause.into())
    }

    pub(super) fn past_limit(cause: impl Into<String>) -> Self {
        Self(ProblemKind::Limit, cause.into())
    }

    pub fn at(self, span: Span) -> Problem {
        Problem { kind: self.0, span, message: self.1 }
    }
}

pub(crate) struct Import {
    pub shape: Shape,
    pub givens: Vec<u8>,
    /// With the givens.
    pub values: Vec<u8>,
    pub marks: Vec<Digits>,
    pub rules: Vec<Rule>,
    pub packing: Packing,
    /// The parts that are rules, or surely stand for some, and that cannot be read.
    pub unread: Vec<String>,
    /// Those that name rules which are not known, in a link of ours.
    pub unread_headers: Vec<String>,
    /// Then it has no rules but those that it states.
    pub is_our_own: bool,
}

impl Import {
    /// For a link that has a list of cells for each row.
    pub(super) fn for_rows(rows: &[serde_json::Value]) -> Result<Self, Refused> {
        if rows.is_empty()
            || rows.iter().any(|row| row.as_array().is_none_or(|cells| cells.len() != rows.len()))
        {
            return Err(Refused::damaged("this link has no square grid"));
        }
        Self::new(rows.len())
    }

    pub(super) fn new(size: usize) -> Result<Self, Refused> {
        let shape = Shape::of_size(size).or_else(|_| Shape::without_boxes(size)).map_err(|_| {
            let kind = if size < 4 { ProblemKind::Unsupported } else { ProblemKind::Limit };
            Refused(kind, format!("this link has a {size}x{size} grid; the sizes are 4x4 to 25x25"))
        })?;
        let blanks = vec![0; shape.cell_count()];
        Ok(Self {
            shape,
            marks: vec![Digits::NONE; blanks.len()],
            givens: blanks.clone(),
            values: blanks,
            rules: Vec::new(),
            packing: Packing::default(),
            unread: Vec::new(),
            unread_headers: Vec::new(),
            is_our_own: false,
        })
    }

    pub(super) fn digit(&self, value: &Value) -> Result<u8, Refused> {
        let digit = number(value).filter(|digit| (1..=self.shape.size() as i32).contains(digit));
        let stranger =
            || format!("this link has {:.24} where a digit of its grid belongs", value.to_string());
        digit.map(|digit| digit as u8).ok_or_else(|| Refused(ProblemKind::Unsupported, stranger()))
    }

    /// They may turn out to be boxes, or the rows over again.
    pub(super) fn set_regions(&mut self, mut regions: Vec<Vec<usize>>) {
        let size = self.shape.size();
        regions.iter_mut().for_each(|region| region.sort_unstable());
        regions.sort_unstable();
        if let Some(shape) = Shape::with_boxes(&regions).filter(|shape| shape.size() == size) {
            self.shape = shape;
            return;
        }
        let are_all = |line: fn(usize, usize) -> usize| {
            regions.iter().all(|cells| cells.iter().all(|&cell| line(cell, size) == line(cells[0], size)))
        };
        self.rules.push(Rule::everywhere(&NO_BOXES));
        if are_all(|cell, size| cell / size) || are_all(|cell, size| cell % size) {
            return;
        }
        let mut taken = vec![false; size * size];
        for cells in regions.into_iter().filter(|cells| cells.len() > 1) {
            let is_whole =
                cells.len() == size && cells.iter().all(|&cell| !std::mem::replace(&mut taken[cell], true));
            self.rules.push(Rule::new(if is_whole { &REGIONS } else { &CAGE }, Vec::new(), cells, 0));
        }
    }

    /// `key` is `title`, `author` or `rules`.
    pub(super) fn describe(&mut self, key: &str, text: &str) {
        let lines = text
            .split(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}'])
            .map(|line| line.replace(char::is_control, " "));
        let lines = lines
            .map(|line| line.trim().to_owned())
            .filter(|line| !line.is_empty() && !PLACEHOLDERS.contains(&&**line));
        match key {
            "title" => self.packing.title = lines.reduce(|first, second| format!("{first} {second}")),
            "author" => self.packing.author = lines.reduce(|first, second| format!("{first} {second}")),
            _ => self.packing.prose.extend(lines),
        }
    }

    /// For the parts that text cannot hold, and that may stand for rules.
    pub(super) fn lose(&mut self, parts: &[&Value], noun: &str) {
        if !parts.is_empty() {
            self.packing.losses.push(counted(parts.len(), noun));
            let mut hasher = DefaultHasher::new();
            (self.packing.hash_of_losses, parts).hash(&mut hasher);
            self.packing.hash_of_losses = hasher.finish();
        }
    }

    /// A value for each cell, as a list or as a string. One that is no digit leaves its cell unchecked.
    pub(super) fn set_solution(&mut self, solution: &Value) {
        let values: Vec<Option<i32>> = match solution {
            Value::Array(values) => values.iter().map(number).collect(),
            Value::String(text) if text.contains(',') => {
                text.split(',').map(|it| it.trim().parse().ok()).collect()
            }
            Value::String(text) => text.trim().chars().map(|c| c.to_digit(10).map(|it| it as i32)).collect(),
            _ => return,
        };
        let (size, zeros) = (self.shape.size(), values.iter().filter(|&&value| value == Some(0)).count());
        if values.iter().any(|&value| value > Some(size as i32)) || (zeros == size && !values.contains(&None))
        {
            self.unread.push(format!("a solution with other digits than 1 to {size}"));
        } else if values.len() == self.givens.len() && values.iter().any(|&value| value > Some(0)) {
            self.packing.solution = values.into_iter().map(|value| value.unwrap_or(0) as u8).collect();
        }
    }

    /// A note of SudokuPad's, from its metadata or from a cage without cells.
    pub(super) fn add_note(&mut self, key: &str, value: &Value) {
        match (key, rule_for_flag(key)) {
            _ if is_blank(value) || value == "false" => {}
            ("title" | "author" | "rules", _) => self.describe(key, &text(value)),
            ("solution", _) => self.set_solution(value),
            (_, Some(rule)) => self.rules.push(rule),
            _ if HARMLESS_NOTES.iter().any(|start| key.starts_with(start)) => {}
            _ if value == true || value == "true" || key.starts_with("fog") => self.unread.push(quoted(key)),
            _ => self.lose(&[&serde_json::json!({key: value})], &format!("{} note", quoted(key))),
        }
    }

    fn breaks_its_solution(&self) -> bool {
        let solution = &self.packing.solution;
        if solution.is_empty() {
            return false;
        }
        let rules = Rules::new(self.shape, self.rules.iter().cloned().collect());
        let differs = |(&given, &value): (&u8, &u8)| given != 0 && value != 0 && given != value;
        self.givens.iter().zip(solution).any(differs)
            || Grid::from_fn(&rules, |cell| solution[cell].max(self.givens[cell])).has_conflicts()
    }

    /// Checks the rules as strictly as those of headers.
    pub(super) fn finished(mut self) -> Result<Self, Refused> {
        let named: usize = self.rules.iter().map(|rule| rule.cells.len()).sum();
        if self.rules.len() > MOST_RULES || named > MOST_CELLS_NAMED {
            return Err(Refused::past_limit(Problem::too_many_rules(Span::default()).message));
        }
        let geometry = self.rules.iter().cloned().collect::<VariantRules>().geometry(self.shape);
        if let Some((rule, (_, cause))) =
            self.rules.iter().find_map(|rule| Some((rule, rule.fault(&geometry)?)))
        {
            let place = rule.cells.first().map(|&cell| format!(" at {}", self.shape.cell_name(cell)));
            let cause =
                format!("this link has a bad {}{}: {cause}", rule.kind.noun, place.unwrap_or_default());
            return Err(Refused(ProblemKind::Unsupported, cause));
        }
        // Entries in every blank are the solution.
        if !self.values.contains(&0) && self.values != self.givens && !self.is_our_own {
            let full = std::mem::replace(&mut self.values, self.givens.clone());
            self.packing.losses.push("a filled-in solution".to_owned());
            if self.packing.solution.is_empty() {
                self.packing.solution = full;
            }
        }
        self.shape = geometry.shape;
        if self.unread.is_empty() && self.unread_headers.is_empty() && self.breaks_its_solution() {
            self.unread.push("a solution that breaks its other rules".to_owned());
        }
        Ok(self)
    }
}

/// The rule for the whole grid that a flag of f-puzzles or of SudokuPad stands for.
pub(super) fn rule_for_flag(name: &str) -> Option<Rule> {
    let is_it = |kind: &&Kind| match kind.fpuzzles_form {
        FPuzzlesForm::Flag(own) => own == name || kind.key == name,
        FPuzzlesForm::Negative(word) => name.strip_prefix("anti") == Some(word),
        _ => false,
    };
    kinds::ALL.iter().copied().find(is_it).map(Rule::everywhere)
}

/// The key and the value of a note such as `rules: None`, which SudokuPad keeps in a cage.
pub(super) fn note_in(label: &str) -> Option<(&str, Value)> {
    let (key, value) =
        label.split_once(':').filter(|(key, _)| !key.is_empty() && key.chars().all(char::is_alphabetic))?;
    Some((key, value.trim_start().into()))
}

pub(super) fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(lines) => lines.iter().map(text).collect::<Vec<_>>().join("\n"),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

/// The tools write a number with or without quotes.
pub(super) fn number(value: &Value) -> Option<i32> {
    let number = value.as_i64().or_else(|| value.as_str()?.trim().parse().ok())?;
    i32::try_from(number).ok().filter(|number| (0..=model::rules::LARGEST_NUMBER).contains(number))
}

pub(super) fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        _ => false,
    }
}

pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}
