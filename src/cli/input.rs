//! The files that a command reads, and what it says about a section of one.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use clap::Args;

use super::answers::Answers;
use super::options::SearchOptions;
use super::output::{Report, Status};
use super::overlap::refuse_overlap;
use super::pipeline;
use super::source::{Job, Source};
use super::visible::{visible, visible_remarks};
use crate::ide::Diagnostic;
use crate::syntax::{Layout, Repeats, Section, Sheet, Span};

pub(super) const ONLY_CELLS: &str =
    "this layout has only the cells, so comments, headers and other fields are left out";

#[derive(Args)]
pub(super) struct Files {
    /// Files to read; standard input if there is none, or for `-`
    #[arg(value_name = "FILE")]
    pub paths: Vec<PathBuf>,
}

/// A section, and the name of its file.
pub(super) struct Input {
    pub file: Arc<str>,
    pub section: Section,
}

impl Input {
    /// Such as `easy.sudoku:3:7`.
    pub fn place(&self, span: Span) -> String {
        format!(
            "{}:{}:{}",
            visible(&self.file),
            span.line + 1,
            self.section.line(span.line).column(span.start)
        )
    }

    /// A diagnostic on one line, for standard error.
    pub fn brief(&self, diagnostic: &Diagnostic) -> String {
        let (severity, code) = (diagnostic.code.severity().name(), diagnostic.code.name());
        format!("{}: {severity}[{code}]: {}\n", self.place(diagnostic.span), visible(&diagnostic.message))
    }

    /// A grid in another layout, under as much of the puzzle's other text as the layout holds.
    pub fn printed(&self, layout: Layout, sheet: Sheet) -> Report {
        let mut report = Report { is_paragraph: !layout.is_one_line(), ..Report::default() };
        let remarks = self.section.lasting_remarks();
        if layout.holds_marks() {
            report.result = visible_remarks(&remarks);
        } else if !remarks.is_empty() || (layout.is_bare() && sheet.lock.is_some()) {
            report.notes.push(ONLY_CELLS);
        }
        report.result += &layout.print_sheet(sheet);
        report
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

impl Files {
    /// Reports on every section, in order.
    pub fn process(
        self,
        options: SearchOptions,
        results: impl Write + Send + 'static,
        work: impl Fn(&Input) -> Report + Send + Sync + 'static,
    ) -> Status {
        self.process_in_batches(options, results, Answers::defer_all, move |inputs| {
            inputs.iter().map(&work).collect()
        })
    }

    /// The same for a command that works on many at once, and can `answer` most repeats of a layout from their cells.
    pub fn process_in_batches(
        self,
        options: SearchOptions,
        results: impl Write + Send + 'static,
        answer: impl Fn(&mut Answers, &Repeats) + Send + Sync + 'static,
        work: impl Fn(&[Input]) -> Vec<Report> + Send + Sync + 'static,
    ) -> Status {
        if let Err(status) = refuse_overlap(&self.paths, None) {
            return status;
        }
        let mut source = Source::new(self.paths);
        let work = move |job| {
            let (mut reports, puzzles) = match job {
                Job::Sections(inputs) => (
                    work(&inputs),
                    inputs.iter().filter(|input| input.section.puzzle_lines.is_some()).count(),
                ),
                Job::Repeats(file, repeats) => {
                    let mut answers = Answers::new(file);
                    answer(&mut answers, &repeats);
                    (answers.into_reports(&work), repeats.grids.len())
                }
                Job::Failure(status, message) => (vec![Report::failure(status, message)], 0),
            };
            reports.iter_mut().take(1).for_each(|first| first.puzzles = puzzles);
            reports
        };
        pipeline::run(move |most| source.next_job(most), options.threads(), work, results)
    }
}
