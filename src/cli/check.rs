//! `check`: the editor's diagnostics, as a compiler would show them.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use clap::{Args, ValueEnum};
use serde_json::{Value, json};

use super::answers::Answers;
use super::files::Files;
use super::input::Input;
use super::options::SearchOptions;
use super::output::{Report, Status};
use super::visible::{pictured, visible, visible_json};
use crate::ide::{Diagnostic, Outcome, Severity, awaits_verdict, immediate_diagnostics, verdict_diagnostic};
use crate::solver::{self, Wanted};
use crate::syntax::{Repeats, Span};

/// A longer line is named but not drawn: it would be copied for each of its diagnostics.
const LONGEST_DRAWN_LINE: usize = 4096;

#[derive(Args)]
pub(super) struct Check {
    /// Fail unless every puzzle is proved to have one solution
    #[arg(long)]
    strict: bool,
    /// How to write the diagnostics
    #[arg(long, default_value = "human")]
    format: DiagnosticFormat,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    files: Files,
}

#[derive(Clone, Copy, ValueEnum)]
enum DiagnosticFormat {
    /// With the lines at fault
    Human,
    /// A JSON object on a line for each diagnostic
    Json,
}

impl Check {
    pub fn run(self) -> Status {
        let Self { strict, format, search, files } = self;
        // A grid with one solution has no conflict either.
        let answer = move |answers: &mut Answers, repeats: &Repeats| {
            answers
                .by_solving(repeats, Wanted::Count, search, |_, _, solved| (solved.count == 1).then_some(()));
        };
        // This stream drops the colours unless a terminal wants them.
        files.process_in_batches(search, anstream::stdout(), answer, move |inputs| {
            let grids: Vec<_> =
                inputs.iter().filter_map(|input| Some(awaits_verdict(&input.section)?.givens())).collect();
            let mut verdicts = solver::solve_each(&grids, Wanted::Count, &|| search.budget()).into_iter();
            let mut outcome = |input: &Input| {
                Some(Outcome::from(&awaits_verdict(&input.section).and_then(|_| verdicts.next())?))
            };
            inputs.iter().map(|input| report(input, outcome(input), strict, format)).collect()
        })
    }
}

fn report(input: &Input, outcome: Option<Outcome>, is_strict: bool, format: DiagnosticFormat) -> Report {
    let (puzzle, mut diagnostics) = (input.section.sound_puzzle(), immediate_diagnostics(&input.section));
    diagnostics.extend(puzzle.zip(outcome).and_then(|(puzzle, outcome)| verdict_diagnostic(puzzle, outcome)));
    if let Some(puzzle) = puzzle.filter(|_| is_strict && diagnostics.is_empty() && outcome.is_none()) {
        return Report::failure(
            Status::ProblemInText,
            input.place(puzzle.first_row()) + ": this grid is empty",
        );
    }
    let is_failure = |diagnostic: &Diagnostic| is_strict || diagnostic.code.severity() <= Severity::Warning;
    Report {
        result: diagnostics.iter().map(|diagnostic| format.render(input, diagnostic)).collect(),
        shows_doubts: true,
        status: if diagnostics.iter().any(is_failure) { Status::ProblemInText } else { Status::Success },
        ..Report::default()
    }
}

impl DiagnosticFormat {
    fn render(self, input: &Input, diagnostic: &Diagnostic) -> String {
        match self {
            Self::Human => drawn(input, diagnostic),
            Self::Json => format!("{}\n", visible_json(&as_json(input, diagnostic))),
        }
    }
}

fn drawn(input: &Input, diagnostic: &Diagnostic) -> String {
    let marked_lines = || diagnostic.related.iter().map(|(span, _)| span.line).chain([diagnostic.span.line]);
    let (first, last) = (marked_lines().fold(usize::MAX, usize::min), marked_lines().fold(0, usize::max));
    let lines: Vec<&str> = (first..=last).map(|number| input.section.line(number).body()).collect();
    if lines.iter().any(|line| line.len() > LONGEST_DRAWN_LINE) {
        return input.brief(diagnostic) + "\n";
    }
    let shown: Vec<String> = lines.iter().map(|line| pictured(line)).collect();
    let bytes = |span: Span| {
        let line_start: usize = shown[..span.line - first].iter().map(|line| line.len() + 1).sum();
        let at = |offset| line_start + pictured(&input.section.line(span.line).text[..offset]).len();
        at(span.start)..at(span.end)
    };
    let related = diagnostic
        .related
        .iter()
        .map(|(span, message)| AnnotationKind::Context.span(bytes(*span)).label(visible(message)));
    let snippet = Snippet::source(shown.join("\n"))
        .path(visible(&input.file))
        .line_start(first + 1)
        .annotation(AnnotationKind::Primary.span(bytes(diagnostic.span)))
        .annotations(related);
    let severity = diagnostic.code.severity();
    let level = match severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Information | Severity::Hint => Level::INFO.with_name(severity.name()),
    };
    let group = level.primary_title(visible(&diagnostic.message)).id(diagnostic.code.name()).element(snippet);
    Renderer::styled().render(&[group]) + "\n\n"
}

fn as_json(input: &Input, diagnostic: &Diagnostic) -> Value {
    let located = |span: Span, message: &str| {
        let line = input.section.line(span.line);
        json!({"line": span.line + 1, "column": line.column(span.start), "endColumn": line.column(span.end), "message": message})
    };
    let mut object = located(diagnostic.span, &diagnostic.message);
    object["file"] = json!(&*input.file);
    object["code"] = json!(diagnostic.code.name());
    object["severity"] = json!(diagnostic.code.severity().name());
    object["related"] = diagnostic.related.iter().map(|(span, message)| located(*span, message)).collect();
    object
}
