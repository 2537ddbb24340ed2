//! What our links hold under a key of their own, which the sites pass over: all that their format cannot.

use serde::{Deserialize, Serialize};

use super::import::{Import, Refused};
use crate::Line;
use crate::variant::RuleHeaders;

/// It is also the tag of each entry that only stands in for one of the headers.
pub(super) const KEY: &str = "sudoku-lsp";

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Supplement {
    /// Without their `#`.
    pub headers: Vec<String>,
    /// A cell, from 0, and its value.
    pub entries: Vec<(usize, u8)>,
    pub marks: Vec<(usize, Vec<u8>)>,
}

impl Supplement {
    pub fn add_to(self, import: &mut Import) -> Result<(), Refused> {
        let line = |(number, header): (usize, &String)| {
            Line::new(number, format!("# {}\n", header.replace(char::is_control, " ")))
        };
        let (lines, mut problems) = (Vec::from_iter(self.headers.iter().enumerate().map(line)), Vec::new());
        if let Some(headers) = RuleHeaders::read(&lines, &mut problems) {
            let (_, statement) = headers.rules(import.shape, &import.rules, &mut problems);
            import.rules.extend(statement.written.iter().map(|written| written.rule.clone()));
            import.unread_headers.clone_from(&statement.unread);
        }
        if let Some(problem) = problems.first().filter(|_| import.unread_headers.is_empty()) {
            return Err(Refused::damaged(format!("this link has a bad rule: {}", problem.message)));
        }
        let blank = |cell: usize| (import.givens.get(cell) == Some(&0)).then_some(cell);
        let misplaced = || Refused::damaged("this link has an entry or a mark outside its blanks");
        for (cell, value) in self.entries {
            import.values[blank(cell).ok_or_else(misplaced)?] = import.digit(&value.into())?;
        }
        for (cell, marks) in self.marks {
            let marks = marks.into_iter().map(|mark| import.digit(&mark.into())).collect::<Result<_, _>>()?;
            import.marks[blank(cell).ok_or_else(misplaced)?] = marks;
        }
        import.is_our_own = true;
        Ok(())
    }
}
