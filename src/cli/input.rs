//! Streams the sections of files, or of standard input.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use clap::Args;

use super::lines::{LineError, LineReader};
use super::options::SearchOptions;
use super::output::{Report, Status};
use super::pipeline;
use crate::ide::Diagnostic;
use crate::syntax::{Layout, Reader, Section, Sheet, Span};

#[derive(Args)]
pub(super) struct Files {
    /// Files to read; standard input if there is none, or for `-`
    #[arg(value_name = "FILE")]
    paths: Vec<PathBuf>,
}

/// A section, and the name of its file.
pub(super) struct Input {
    pub file: Arc<str>,
    pub section: Section,
}

impl Input {
    /// Such as `easy.sudoku:3:7`.
    pub fn place(&self, span: Span) -> String {
        format!("{}:{}:{}", self.file, span.line + 1, self.section.line(span.line).column(span.start))
    }

    /// A diagnostic on one line, for standard error.
    pub fn brief(&self, diagnostic: &Diagnostic) -> String {
        let (severity, code) = (diagnostic.code.severity().name(), diagnostic.code.name());
        format!("{}: {severity}[{code}]: {}\n", self.place(diagnostic.span), diagnostic.message)
    }

    /// A grid in another layout, under as much of the puzzle's other text as the layout holds.
    pub fn printed(&self, layout: Layout, sheet: Sheet) -> Report {
        let mut report = Report { is_paragraph: !layout.is_one_line(), ..Report::default() };
        let remarks = self.section.lasting_remarks();
        if layout.holds_marks() {
            report.result = remarks;
        } else if !remarks.is_empty() || (layout.is_bare() && sheet.lock.is_some()) {
            report
                .notes
                .push("this layout has only the cells, so comments, headers and other fields are left out");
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
        results: impl Write,
        work: impl Fn(&Input) -> Report + Send + Sync + 'static,
    ) -> Status {
        let paths = if self.paths.is_empty() { vec![PathBuf::from("-")] } else { self.paths };
        let work = move |input: Result<Input, Failure>| {
            input.map_or_else(|(status, message)| Report::failure(status, message), |input| work(&input))
        };
        pipeline::run(paths.into_iter().flat_map(|path| read(&path)), options.threads(), work, results)
    }
}

type Failure = (Status, String);

fn read(path: &Path) -> Box<dyn Iterator<Item = Result<Input, Failure>> + Send> {
    let is_stdin = path == Path::new("-");
    let file: Arc<str> = if is_stdin { "<stdin>".into() } else { path.display().to_string().into() };
    let source: Box<dyn Read + Send> = match (!is_stdin).then(|| File::open(path)) {
        None => Box::new(io::stdin()),
        Some(Ok(opened)) => Box::new(opened),
        Some(Err(error)) => return Box::new(std::iter::once(Err(unreadable(&file, &error)))),
    };
    let failure = Arc::new(OnceLock::new());
    let mut sections = Reader::new(lines(BufReader::new(source), file.clone(), failure.clone()), 0);
    let (mut has_content, mut has_ended) = (false, false);
    Box::new(std::iter::from_fn(move || match sections.next() {
        Some(section) => {
            has_content |= section.puzzle_lines.is_some() || !section.problems.is_empty();
            Some(Ok(Input { file: file.clone(), section }))
        }
        None if std::mem::replace(&mut has_ended, true) => None,
        None => {
            let no_puzzle =
                || (!has_content).then(|| (Status::ProblemInText, format!("{file}: no puzzle found")));
            failure.get().cloned().or_else(no_puzzle).map(Err)
        }
    }))
}

fn unreadable(file: &str, error: &io::Error) -> Failure {
    (Status::Unusable, format!("cannot read {file}: {error}"))
}

/// Lines with their ends, up to the first that cannot be read, whose cause is left in `failure`.
fn lines(
    source: impl BufRead,
    file: Arc<str>,
    failure: Arc<OnceLock<Failure>>,
) -> impl Iterator<Item = String> {
    let mut source = LineReader::new(source);
    (1..).map_while(move |number: usize| {
        let describe = |error| match error {
            LineError::Unreadable(error) => unreadable(&file, &error),
            _ => (Status::ProblemInText, format!("{file}:{number}: {error}; reading stops here")),
        };
        source.next_line().map_err(|error| failure.set(describe(error))).ok()?.map(|(text, _)| text)
    })
}
