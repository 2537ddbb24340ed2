//! A puzzle from another tool, as it is put together.

use serde_json::Value;

use crate::digits::Digits;
use crate::rules::kinds::{CAGE, NO_BOXES, REGIONS};
use crate::rules::{Constraints, MOST_CELLS_NAMED, MOST_RULES, Rule};
use crate::shape::Shape;
use crate::syntax::Span;
use crate::syntax::problem::{Problem, ProblemKind, counted};
use crate::syntax::variant::Packing;

/// What the tools write where the setter wrote nothing.
const PLACEHOLDERS: [&str; 3] = [
    "Untitled",
    "Unknown",
    "No rules provided for this puzzle. Please check the related video or website for rules.",
];

/// Why a link gives no puzzle.
#[derive(Debug)]
pub(in crate::syntax) struct Refused(ProblemKind, String);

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

pub(in crate::syntax) struct Import {
    pub shape: Shape,
    pub givens: Vec<u8>,
    /// With the givens.
    pub values: Vec<u8>,
    pub marks: Vec<Digits>,
    pub rules: Vec<Rule>,
    pub packing: Packing,
    /// The parts that are rules, or surely stand for some, and that cannot be read.
    pub unread: Vec<String>,
}

impl Import {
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
        let mut shapes = (2..size).filter_map(|height| Shape::new(height, size / height).ok());
        if let Some(shape) = shapes.find(|shape| shape.size() == size && shape.boxes() == regions) {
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

    pub(super) fn lose(&mut self, count: usize, noun: &str) {
        self.packing.losses.extend((count > 0).then(|| counted(count, noun)));
    }

    /// Checks the rules as strictly as those of headers.
    pub(super) fn finished(mut self) -> Result<Self, Refused> {
        let named: usize = self.rules.iter().map(|rule| rule.cells.len()).sum();
        if self.rules.len() > MOST_RULES || named > MOST_CELLS_NAMED {
            return Err(Refused::past_limit(Problem::too_many_rules(Span::default()).message));
        }
        let setting = self.rules.iter().cloned().collect::<Constraints>().setting(self.shape);
        if let Some((rule, (_, cause))) =
            self.rules.iter().find_map(|rule| Some((rule, rule.fault(&setting)?)))
        {
            let place = rule.cells.first().map(|&cell| format!(" at {}", self.shape.cell_name(cell)));
            let cause =
                format!("this link has a bad {}{}: {cause}", rule.kind.noun, place.unwrap_or_default());
            return Err(Refused(ProblemKind::Unsupported, cause));
        }
        // Entries in every blank are the solution.
        if !self.values.contains(&0) && self.values != self.givens {
            self.values.clone_from(&self.givens);
            self.packing.losses.push("a filled-in solution".to_owned());
        }
        self.shape = setting.shape;
        Ok(self)
    }
}

/// The tools write a number with or without quotes.
pub(super) fn number(value: &Value) -> Option<i32> {
    let number = value.as_i64().or_else(|| value.as_str()?.trim().parse().ok())?;
    i32::try_from(number).ok().filter(|number| (0..=crate::rules::LARGEST_NUMBER).contains(number))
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
