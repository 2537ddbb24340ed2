//! A puzzle from another tool, as it is put together.

use std::hash::{DefaultHasher, Hash, Hasher};

use model::phrases::quoted;
use model::rules::{FPuzzlesForm, Geometry, Kind, Rule, kinds};
use model::{DigitRange, Digits, GridShape, GridShapeError, MAX_SIZE, Shape};
use serde_json::Value;
use unicode_normalization::UnicodeNormalization;

use super::json::{is_blank, number, text};
use crate::presentation::MOST_COSMETICS;
use crate::section::problem::{Problem, ProblemKind};
use crate::variant::Packing;
use crate::{Presentation, SolutionCheck, Span};

/// What the tools write where the setter wrote nothing.
const PLACEHOLDERS: [&str; 4] = [
    "Untitled",
    "Untitled puzzle",
    "Unknown",
    "No rules provided for this puzzle. Please check the related video or website for rules.",
];

/// How the keys of the notes begin that say nothing of the puzzle.
const HARMLESS_NOTES: [&str; 6] = ["source", "msg", "video", "customstyle", "id", "bgimage"];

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

    pub(super) fn unsupported(cause: impl Into<String>) -> Self {
        Self(ProblemKind::Unsupported, cause.into())
    }

    pub(super) fn of_kind(kind: ProblemKind, cause: String) -> Self {
        Self(kind, cause)
    }

    pub fn at(self, span: Span) -> Problem {
        Problem { kind: self.0, span, message: self.1 }
    }
}

impl From<GridShapeError> for Refused {
    fn from(error: GridShapeError) -> Self {
        let Problem { kind, message, .. } = Problem::of_grid_shape(Span::default(), error);
        Self(kind, format!("this link cannot be read: {message}"))
    }
}

/// What the drawings and the prose of a link seem to say, where there is no solution to try it on.
pub(crate) struct Guess {
    /// Beside those that are sure.
    pub rules: Vec<Rule>,
    /// Without the drawings that they take the place of.
    pub presentation: Presentation,
}

pub(crate) struct Import {
    pub shape: GridShape,
    pub givens: Vec<u8>,
    /// With the givens.
    pub values: Vec<u8>,
    pub marks: Vec<Digits>,
    pub rules: Vec<Rule>,
    /// Cells that may not repeat a digit, and that the link does not show as such.
    pub(super) hidden_groups: Vec<Rule>,
    pub presentation: Presentation,
    pub guess: Option<Guess>,
    pub solution_check: Option<SolutionCheck>,
    /// Those that the link names.
    pub(super) stated_digits: Option<DigitRange>,
    /// Whether it has digits that are no run, or too few for its rows.
    pub(super) has_other_digits: bool,
    /// Whether the site does not take its rows and columns for houses.
    pub(super) has_no_lines: bool,
    /// Why the rules that were read cannot be all of them, though nothing of the link is lost.
    pub doubt: Option<String>,
    pub packing: Packing,
    /// The parts that are rules, or surely stand for some, and that cannot be read.
    pub unread: Vec<String>,
    /// Those that name rules which are not known, in a link of ours.
    pub unread_headers: Vec<String>,
    /// Then it has no rules but those that it states.
    pub is_our_own: bool,
}

impl Import {
    /// A standard grid, with its usual boxes if it has any.
    pub(super) fn new(size: usize) -> Result<Self, Refused> {
        let shape =
            Shape::of_size(size).map(GridShape::from).or_else(|_| GridShape::square(size)).map_err(|_| {
                let kind = if size < 4 { ProblemKind::Unsupported } else { ProblemKind::Limit };
                Refused(kind, format!("this link has a {size}x{size} grid; the sizes are 4x4 to 25x25"))
            })?;
        Ok(Self::of_shape(shape))
    }

    /// Until its regions and its solution show which cells and digits it has.
    pub(super) fn on_canvas(sides: [usize; 2], digits: Option<DigitRange>) -> Result<Self, Refused> {
        let lowest = usize::from(sides.contains(&MAX_SIZE));
        let any = DigitRange::new(lowest, lowest + MAX_SIZE - 1).map_err(Refused::past_limit)?;
        Ok(Self { stated_digits: digits, ..Self::of_shape(GridShape::canvas(sides, digits.unwrap_or(any))?) })
    }

    pub(super) fn of_shape(shape: GridShape) -> Self {
        let blanks = vec![0; shape.cell_count()];
        Self {
            shape,
            marks: vec![Digits::NONE; blanks.len()],
            givens: blanks.clone(),
            values: blanks,
            rules: Vec::new(),
            hidden_groups: Vec::new(),
            presentation: Presentation::default(),
            guess: None,
            solution_check: None,
            stated_digits: None,
            has_other_digits: false,
            has_no_lines: false,
            doubt: None,
            packing: Packing::default(),
            unread: Vec::new(),
            unread_headers: Vec::new(),
            is_our_own: false,
        }
    }

    pub(super) fn doubt(&mut self, cause: impl Into<String>) {
        self.doubt.get_or_insert(cause.into());
    }

    pub(super) fn has_too_many_drawings(&self) -> bool {
        self.presentation.cosmetics.len() > MOST_COSMETICS
    }

    /// One that is no digit of the grid is drawn instead.
    pub(super) fn set_given(&mut self, cell: usize, value: &Value, geometry: &Geometry) {
        match self.digit(value) {
            Ok(digit) => (self.givens[cell], self.values[cell]) = (digit, digit),
            Err(_) => self.draw_given(&text(value), geometry.centre(cell)),
        }
    }

    /// Gives the puzzle fog, which leaves these cells clear.
    pub(super) fn light(&mut self, cells: Vec<usize>) {
        self.presentation.fog.get_or_insert_default().lit.extend(cells);
    }

    /// A value for each cell, as a list or as a string. One that is no digit leaves its cell unchecked.
    pub(super) fn set_solution(&mut self, solution: &Value) {
        let (rows, size) = (self.shape.row_count(), self.shape.row_count().max(self.shape.column_count()));
        // On a small grid, a letter stands for a shaded cell or the like.
        let radix = if size > 9 { size.min(MAX_SIZE) as u32 + 1 } else { 10 };
        let mut digits: Vec<Option<u8>> = match solution {
            Value::Array(values) => values.iter().map(|value| u8::try_from(number(value)?).ok()).collect(),
            Value::String(text) if text.contains(',') => {
                text.split(',').map(|it| it.trim().parse().ok()).collect()
            }
            Value::String(text) => text.trim().chars().map(|c| Some(c.to_digit(radix)? as u8)).collect(),
            _ => return,
        };
        // Unless each row has one, a 0 is a blank.
        if digits.iter().filter(|&&digit| digit == Some(0)).count() != rows || digits.contains(&None) {
            digits.iter_mut().for_each(|digit| *digit = digit.filter(|&digit| digit > 0));
        }
        if digits.len() <= self.shape.cell_count() && digits.len().is_multiple_of(self.shape.column_count()) {
            self.solution_check =
                SolutionCheck::new((0..self.shape.cell_count()).map(|cell| *digits.get(cell)?));
        }
    }

    /// The value of a digit.
    pub(super) fn digit(&self, value: &Value) -> Result<u8, Refused> {
        let digit = number(value).and_then(|digit| self.shape.digits().value_of(digit));
        let stranger =
            || format!("this link has {:.24} where a digit of its grid belongs", value.to_string());
        digit.ok_or_else(|| Refused::unsupported(stranger()))
    }

    /// `key` is `title`, `author` or `rules`.
    pub(super) fn describe(&mut self, key: &str, text: &str) {
        let text = if self.is_our_own { text.to_owned() } else { plain_text(text) };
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

    /// For a note that text cannot hold, and that may stand for a rule.
    fn lose_note(&mut self, key: &str, value: &Value) {
        self.packing.losses.push(format!("the note {}", quoted(key)));
        let mut hasher = DefaultHasher::new();
        (self.packing.hash_of_losses, key, value).hash(&mut hasher);
        self.packing.hash_of_losses = hasher.finish();
    }

    /// A note of SudokuPad's, from its metadata or from a cage without cells.
    pub(super) fn add_note(&mut self, key: &str, value: &Value) {
        let key = &*key.to_ascii_lowercase();
        match (key, rule_for_flag(key)) {
            _ if is_blank(value) || value == "false" => {}
            ("title" | "author" | "rules", _) => self.describe(key, &text(value)),
            ("solution", _) => self.set_solution(value),
            ("norowcol", _) => self.has_no_lines = true,
            ("bgimage", _) => self.unread.push("a picture, which is not loaded".to_owned()),
            (_, Some(rule)) => self.rules.push(rule),
            _ if HARMLESS_NOTES.iter().any(|start| key.starts_with(start)) => {}
            _ if value == true || value == "true" => self.unread.push(quoted(key)),
            _ => self.lose_note(key, value),
        }
    }
}

/// Without the escapes that tools leave in, and with plain letters for the mathematical ones that pass for bold.
fn plain_text(text: &str) -> String {
    let text = html_escape::decode_html_entities(text).replace("\\n", "\n").replace("\\\n", "\n");
    let plain =
        |c: char| if ('\u{1d400}'..='\u{1d7ff}').contains(&c) { c.nfkc().next().unwrap_or(c) } else { c };
    text.chars().map(plain).collect()
}

/// The rule for the whole grid that a flag of f-puzzles or of SudokuPad stands for.
pub(super) fn rule_for_flag(name: &str) -> Option<Rule> {
    let is_it = |kind: &&Kind| match kind.fpuzzles_form {
        FPuzzlesForm::Flag(own) => own == name || kind.key() == name,
        FPuzzlesForm::Negative(word) => name.strip_prefix("anti") == Some(word),
        _ => false,
    };
    kinds::NATIVE.iter().copied().find(is_it).map(Rule::everywhere)
}

/// The key and the value of a note such as `rules: None`, which SudokuPad keeps in a cage.
pub(super) fn note_in(label: &str) -> Option<(&str, Value)> {
    let (key, value) =
        label.split_once(':').filter(|(key, _)| !key.is_empty() && key.chars().all(char::is_alphabetic))?;
    Some((key, value.trim_start().into()))
}
