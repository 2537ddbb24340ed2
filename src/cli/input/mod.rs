//! Reading files and standard input. An `Input` is one section of a file, with the file that it is from.

pub(crate) mod encoding;
pub(crate) mod file;
pub(crate) mod files;
pub(crate) mod jobs;
pub(crate) mod lines;

use std::sync::Arc;

use ide::Diagnostic;
use ide::escaping::{visible, visible_remarks};
use syntax::{Edit, Layout, Puzzle, Repeat, Section, Sheet, Span, text_after};

use self::file::InputFile;
use crate::output::{Report, Status};

pub(crate) const ONLY_CELLS: &str =
    "this layout has no room for comments, titles or other fields, so they are left out";
pub(crate) const JSON_LACKS_RULES: &str =
    "JSON cannot hold a variant's rules; choose another layout, or a link";

#[derive(Clone)]
pub(crate) struct Input {
    pub file: Arc<InputFile>,
    pub section: Section,
}

impl Input {
    pub fn of_repeat(file: &Arc<InputFile>, repeat: Repeat) -> Self {
        Self { file: file.clone(), section: repeat.section() }
    }

    /// Such as `easy.sudoku:3:7`.
    pub fn place(&self, span: Span) -> String {
        format!("{}:{}:{}", visible(&self.file.name), span.line + 1, self.columns(span)[0])
    }

    /// What stands before a line of a fence, such as `> `.
    pub fn margin(&self, line: usize) -> &str {
        let markdown = self.file.markdown.as_ref();
        markdown.and_then(|it| Some(&it.outer_line(line)[..it.margin(line)?])).unwrap_or_default()
    }

    /// Where the span starts and ends in the file's own line, in characters from 1.
    pub fn columns(&self, span: Span) -> [usize; 2] {
        [span.start, span.end]
            .map(|offset| self.margin(span.line).len() + self.section.line(span.line).column(offset))
    }

    /// The section's lines as the file has them, after edits that are in reading order.
    pub fn text_after(&self, edits: &[Edit]) -> String {
        let Some(markdown) = &self.file.markdown else { return self.section.text_after(edits) };
        let first = self.section.lines[0].number;
        let outer: Option<Vec<Edit>> = edits.iter().map(|edit| markdown.outer_edit(edit)).collect();
        text_after(
            &markdown.outer_lines(first..first + self.section.lines.len()),
            first,
            &outer.unwrap_or_default(),
        )
    }

    /// Puts a newly printed puzzle back into its article, if it is from one. What was not printed stays as it is.
    pub fn in_article(&self, report: Report) -> Report {
        let (section, Some(markdown)) = (&self.section, &self.file.markdown) else { return report };
        let (first, walls) =
            (section.lines[0].number, section.lines.len() - section.lines_past_walls().len());
        let above =
            if section.rank() == 0 { markdown.outer_lines(first..first + walls) } else { String::new() };
        let own = (section.puzzle.is_some() && !report.result.is_empty()).then(|| {
            let gap = if section.starts_text() { "" } else { "\n" };
            let printed = format!("{gap}{}", report.result).replace('\n', section.line_end().unwrap_or("\n"));
            markdown.with_margins(first + walls, &printed)
        });
        let own =
            own.flatten().unwrap_or_else(|| markdown.outer_lines(first + walls..first + section.lines.len()));
        Report { result: format!("{above}{own}"), is_paragraph: first == 0 && section.rank() == 0, ..report }
    }

    /// A diagnostic on one line, for standard error.
    pub fn brief(&self, diagnostic: &Diagnostic) -> String {
        let (severity, code) = (diagnostic.code.severity().name(), diagnostic.code.name());
        format!("{}: {severity}[{code}]: {}\n", self.place(diagnostic.span), visible(&diagnostic.message))
    }

    /// A grid in another layout, under as much of the puzzle's other text as the layout holds.
    pub fn printed(&self, layout: Layout, sheet: Sheet) -> Report {
        let mut report = Report { is_paragraph: !layout.is_one_line(), ..Report::default() };
        if layout.holds_headers() {
            report.result =
                visible_remarks(&(self.section.lasting_remarks() + &self.section.missing_headers()));
        } else if self.section.has_remarks_beside_rules() || (layout.is_bare() && sheet.lock.is_some()) {
            report.notes.push(ONLY_CELLS);
        }
        report.messages = self.losses();
        report.result += &layout.print_without_rules(sheet);
        report
    }

    /// A line that names what a link has and its grid does not, if there is any such thing.
    pub fn losses(&self) -> String {
        let note = |puzzle: &Puzzle| {
            Some(format!(
                "note: {}: text cannot hold all of this link; left out: {}\n",
                self.place(puzzle.first_row()),
                visible(&puzzle.losses()?)
            ))
        };
        self.section.puzzle.as_ref().and_then(note).unwrap_or_default()
    }

    pub fn refusal(&self, puzzle: &Puzzle, cause: &str) -> Report {
        Report::failure(Status::ProblemInText, format!("{}: {cause}", self.place(puzzle.first_row())))
    }

    pub fn doubts(&self) -> String {
        self.section.doubts.iter().map(|doubt| self.brief(&doubt.into())).collect()
    }

    /// The report on a section that holds nothing to solve. `invalid` stands in for a puzzle's line.
    pub fn unsolved(&self) -> Report {
        let problems = &self.section.problems;
        Report {
            result: if self.section.puzzle_lines.is_some() { "invalid\n".to_owned() } else { String::new() },
            messages: problems.iter().map(|problem| self.brief(&problem.into())).collect(),
            status: if problems.is_empty() { Status::Success } else { Status::ProblemInText },
            ..Report::default()
        }
    }
}
