//! A puzzle's row in a table. Only the first row has the names of the columns above it, so whoever goes through the
//! rows in order carries those along.

use super::table_heading::{SEPARATORS, columns};
use super::titles::{is_words, shown};
use crate::Section;

const AUTHOR_COLUMNS: [&str; 5] = ["author", "setter", "by", "constructor", "creator"];
const TITLE_COLUMNS: [&str; 2] = ["title", "name"];

/// The text of a section that may be part of a table.
#[derive(Clone, Debug, Default)]
pub struct TableRow {
    heading: Option<String>,
    /// Set if the puzzle is alone on one line.
    line: Option<String>,
    starts_text: bool,
}

/// The fields of a row that are known by the names of their columns.
#[derive(Debug, PartialEq, Eq)]
pub struct Credits {
    pub author: Option<String>,
    pub title: Option<String>,
}

impl Section {
    pub fn table_row(&self) -> TableRow {
        let line = match self.split_at_grid().1 {
            [line] if self.share.is_none() => Some(line.body().to_owned()),
            _ => None,
        };
        let heading = self
            .table_heading()
            .map(|line| line.body()[line.start()..].trim_start_matches(['#', '/']).to_owned());
        TableRow { heading, line, starts_text: self.starts_text() }
    }
}

impl TableRow {
    /// `heading` is that of the rows before, and becomes that of this one. `None` unless it has a column of authors.
    pub fn credits(&self, heading: &mut Option<String>) -> Option<Credits> {
        if self.heading.is_some() || self.starts_text || self.line.is_none() {
            heading.clone_from(&self.heading);
        }
        let (names, line) = heading.as_ref().zip(self.line.as_ref())?;
        let tables =
            SEPARATORS.chars().map(|separator| (columns(names, separator), columns(line, separator)));
        let (names, fields) =
            tables.into_iter().find(|(names, fields)| names.len() > 1 && names.len() == fields.len())?;
        let place = |known: &[&str]| names.iter().position(|name| known.contains(&&*name.to_lowercase()));
        let author = place(&AUTHOR_COLUMNS)?;
        let others = || {
            let others = (0..fields.len()).filter(|&column| column != author && is_words(fields[column]));
            Vec::from_iter(others.map(|column| fields[column])).join(" ")
        };
        let title = place(&TITLE_COLUMNS).map_or_else(others, |column| fields[column].to_owned());
        Some(Credits { author: shown(fields[author]), title: shown(&title) })
    }
}
