//! A diagnostic as a compiler would show it, or as JSON.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use clap::ValueEnum;
use ide::escaping::{pictured, visible, visible_json};
use ide::{Diagnostic, Severity};
use serde_json::{Value, json};
use syntax::Span;

use crate::input::Input;

/// A longer line is named but not drawn: it would be copied for each of its diagnostics.
const LONGEST_DRAWN_LINE: usize = 4096;

#[derive(Clone, Copy, ValueEnum)]
pub(crate) enum DiagnosticFormat {
    /// With the lines at fault
    Human,
    /// A JSON object on a line for each diagnostic
    Json,
}

impl DiagnosticFormat {
    pub fn render(self, input: &Input, diagnostic: &Diagnostic) -> String {
        self.render_with(input, diagnostic, &|span| input.columns(span))
    }

    /// For one whose related places may be in earlier sections. They have these `columns`, and are not drawn.
    pub fn render_with(
        self,
        input: &Input,
        diagnostic: &Diagnostic,
        columns: &dyn Fn(Span) -> [usize; 2],
    ) -> String {
        match self {
            Self::Human => drawn(input, diagnostic),
            Self::Json => format!("{}\n", visible_json(&as_json(input, diagnostic, columns))),
        }
    }
}

fn drawn(input: &Input, diagnostic: &Diagnostic) -> String {
    let near = || diagnostic.related.iter().filter(|(span, _)| span.line >= input.section.lines[0].number);
    let marked_lines = || near().map(|(span, _)| span.line).chain([diagnostic.span.line]);
    let (first, last) = (marked_lines().fold(usize::MAX, usize::min), marked_lines().fold(0, usize::max));
    let lines: Vec<&str> = (first..=last).map(|number| input.section.line(number).body()).collect();
    if lines.iter().any(|line| line.len() > LONGEST_DRAWN_LINE) {
        return input.brief(diagnostic) + "\n";
    }
    let shown: Vec<String> = (first..)
        .zip(lines)
        .map(|(number, line)| input.margin(number).to_owned() + &pictured(line))
        .collect();
    let bytes = |span: Span| {
        let line_start: usize = shown[..span.line - first].iter().map(|line| line.len() + 1).sum();
        let at = |offset| {
            line_start
                + input.margin(span.line).len()
                + pictured(&input.section.line(span.line).text[..offset]).len()
        };
        at(span.start)..at(span.end)
    };
    let related =
        near().map(|(span, message)| AnnotationKind::Context.span(bytes(*span)).label(visible(message)));
    let snippet = Snippet::source(shown.join("\n"))
        .path(visible(&input.file.name))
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

fn as_json(input: &Input, diagnostic: &Diagnostic, related_columns: &dyn Fn(Span) -> [usize; 2]) -> Value {
    let located = |span: Span, [start, end]: [usize; 2], message: &str| json!({"line": span.line + 1, "column": start, "endColumn": end, "message": message});
    let mut object = located(diagnostic.span, input.columns(diagnostic.span), &diagnostic.message);
    object["file"] = json!(input.file.name);
    object["code"] = json!(diagnostic.code.name());
    object["severity"] = json!(diagnostic.code.severity().name());
    object["related"] = diagnostic
        .related
        .iter()
        .map(|(span, message)| located(*span, related_columns(*span), message))
        .collect();
    object
}
