//! What our links hold under a key of their own, which the sites pass over: all that their format cannot.

use model::rules::{Rules, VariantRules};
use model::{Footprint, GridShape};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::export::unread_in_words;
use super::import::{Import, Refused};
use crate::values::headers::Headers;
use crate::variant::RuleHeaders;
use crate::{Fog, Line, Notes, Presentation, Span};

/// It is also the tag of each entry that only stands in for one of the headers.
pub(super) const KEY: &str = "sudoku-lsp";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Supplement {
    /// Without their `#`.
    pub headers: Vec<String>,
    /// A cell, from 0, and its value.
    pub entries: Vec<(usize, u8)>,
    pub marks: Vec<(usize, Vec<u8>)>,
    /// The headers of the player's other notes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// Whether the headers are all of the rules and drawings, so that the rest of the link only shows them.
    pub is_whole: bool,
    /// How many lines of the rules in words are the setter's. In a link without it, ours come first, and the solution
    /// is the puzzle's check.
    pub prose_lines: Option<usize>,
}

fn line((number, header): (usize, &String)) -> Line {
    Line::new(number, format!("# {}\n", header.replace(char::is_control, " ")))
}

impl Import {
    /// They have no `#`.
    pub(super) fn add_headers(&mut self, headers: &[String]) -> Result<(), Refused> {
        let (lines, mut problems) = (Vec::from_iter(headers.iter().enumerate().map(line)), Vec::new());
        if let Some(headers) = RuleHeaders::read(&lines, &mut problems) {
            let (rules, statement) = headers.rules(&self.shape, &self.rules, &mut problems);
            self.rules.extend(statement.written.iter().map(|written| written.rule.clone()));
            self.unread_headers.clone_from(&statement.unread);
            self.presentation.extend(statement.presentation.clone());
            self.solution_check = statement.solution_check.clone().or(self.solution_check.take());
            for (cell, _) in Fog::hidden_givens(&rules).filter(|_| self.presentation.fog.is_some()) {
                (self.givens[cell], self.values[cell]) = (0, 0);
            }
        }
        if let Some(problem) = problems.first().filter(|_| self.unread_headers.is_empty()) {
            return Err(Refused::damaged(format!("this link has a bad rule: {}", problem.message)));
        }
        Ok(())
    }
}

impl Supplement {
    pub fn in_json(json: &Value) -> Result<Option<Self>, Refused> {
        json.get(KEY)
            .map(|own| Self::deserialize(own).or(Err(Refused::damaged("this link is damaged"))))
            .transpose()
    }

    /// The shape that its headers state, if that is no standard one. The site's grid has these sides.
    pub fn shape(&self, sides: [usize; 2]) -> Result<Option<GridShape>, Refused> {
        let (lines, mut problems) = (Vec::from_iter(self.headers.iter().enumerate().map(line)), Vec::new());
        let mut headers = Headers::default();
        lines.iter().for_each(|line| headers.read(line, &mut problems));
        let mut shape = || {
            let (footprint, digits) = (headers.footprint().transpose()?, headers.shape.digits()?);
            if footprint.is_none() && digits.is_none() {
                return Ok(None);
            }
            headers.read_rules(&lines, &mut problems);
            headers
                .other_shape(footprint.unwrap_or(Footprint::rectangle(sides)), digits, None, Span::default())
                .map(Some)
        };
        match shape() {
            Ok(Some(shape)) if shape.sides() != sides => Err(Refused::damaged("this link is damaged")),
            outcome => outcome.map_err(|problem| {
                Refused::damaged(format!("this link has a bad shape: {}", problem.message))
            }),
        }
    }

    pub fn add_to(self, import: &mut Import) -> Result<(), Refused> {
        if self.is_whole {
            (import.rules, import.presentation) = (Vec::new(), Presentation::default());
        }
        import.solution_check.take_if(|_| self.prose_lines.is_some());
        import.add_headers(&self.headers)?;
        let blank = |cell: usize| (import.givens.get(cell) == Some(&0)).then_some(cell);
        let misplaced = || Refused::damaged("this link has an entry or a mark outside its blanks");
        for (cell, value) in self.entries {
            import.values[blank(cell).ok_or_else(misplaced)?] = value_in(import, value)?;
        }
        for (cell, marks) in self.marks {
            let marks = marks.into_iter().map(|mark| value_in(import, mark)).collect::<Result<_, _>>()?;
            import.marks[blank(cell).ok_or_else(misplaced)?] = marks;
        }
        let (mut notes, geometry) = (Notes::default(), VariantRules::default().geometry(&import.shape));
        if self.notes.iter().enumerate().any(|header| !notes.read(&line(header), &geometry).is_empty()) {
            return Err(Refused::damaged("this link has notes that are damaged"));
        }
        import.packing.notes.extend(notes);
        import.check_limits()?;
        remove_our_words(import, self.prose_lines);
        Ok(())
    }
}

fn value_in(import: &Import, value: u8) -> Result<u8, Refused> {
    import.digit(&import.shape.digits().digit_of(value).into())
}

/// Our links put what the headers say anyway around the setter's prose.
pub(super) fn remove_our_words(import: &mut Import, prose_lines: Option<usize>) {
    let rules = Rules::new(&import.shape, import.rules.iter().cloned().collect());
    let (prose, unread) = (&mut import.packing.prose, unread_in_words(&import.unread_headers));
    if prose.ends_with(&unread) {
        prose.truncate(prose.len() - unread.len());
    }
    let ours = match prose_lines {
        Some(count) => prose.len().saturating_sub(count),
        None => {
            let general = rules.legend(|rule| Some(rule.description(rules.shape.digits())));
            let ours = [vec![rules.opening()], general].concat();
            if prose.starts_with(&ours) { ours.len() } else { 0 }
        }
    };
    prose.drain(..ours);
}
