//! Publishes a snapshot's diagnostics: conflicts at once, and verdicts as their searches end.

use std::sync::Arc;
use std::time::{Duration, Instant};

use tower_lsp::Client;
use tower_lsp::lsp_types::{
    self as lsp, DiagnosticRelatedInformation, DiagnosticSeverity, Location, NumberOrString,
};

use super::documents::Snapshot;
use super::worker;
use crate::budget::Budget;
use crate::ide::{Diagnostic, Outcome, Outcomes, Question, Severity};

/// How often a long run of searches shows what it has found.
const PUBLISH_INTERVAL: Duration = Duration::from_millis(250);

/// Every puzzle gets a glance before any gets the full time, so that a hard one holds up no other.
#[derive(Clone, Copy)]
enum Pass {
    Glance,
    Full,
}

/// Aborted when the snapshot is superseded, which also stops its search.
pub(super) async fn publish(client: Client, snapshot: Arc<Snapshot>, search_time: Duration) {
    let analysis = snapshot.analysis().await;
    let mut published = None;
    let mut publish_changes = async || {
        let (analysis, outcomes) = (analysis.clone(), snapshot.outcomes.clone());
        let found = worker::run(move |_| analysis.diagnostics(&outcomes)).await;
        if published.as_ref() != Some(&found) {
            let converted = found.iter().map(|diagnostic| to_protocol(&snapshot, diagnostic)).collect();
            client.publish_diagnostics(snapshot.uri.clone(), converted, Some(snapshot.version)).await;
            published = Some(found);
        }
    };
    publish_changes().await;
    for pass in [Pass::Glance, Pass::Full] {
        let mut done = 0;
        while done < analysis.questions.len() {
            let (analysis, outcomes) = (analysis.clone(), snapshot.outcomes.clone());
            done += worker::run(move |budget| {
                outcomes.keep_only(&analysis.questions);
                search_for_a_while(&analysis.questions[done..], &outcomes, pass, search_time, budget)
            })
            .await;
            publish_changes().await;
        }
    }
}

/// Gives the number of questions dealt with.
fn search_for_a_while(
    questions: &[Question],
    outcomes: &Outcomes,
    pass: Pass,
    time: Duration,
    budget: &Budget,
) -> usize {
    let start = Instant::now();
    for (index, question) in questions.iter().enumerate() {
        if outcomes.get(&question.givens).is_some() {
            continue;
        }
        let budget = budget.renewed(time);
        let outcome = match pass {
            Pass::Glance => Some(Outcome::at_a_glance(&question.givens, &budget))
                .filter(|&found| found != Outcome::Undecided),
            Pass::Full => Some(Outcome::of(&question.givens, &budget)),
        };
        if let Some(outcome) = outcome.filter(|_| !budget.is_cancelled()) {
            outcomes.record(question, outcome);
        }
        if budget.is_cancelled() || matches!(pass, Pass::Full) || start.elapsed() > PUBLISH_INTERVAL {
            return index + 1;
        }
    }
    questions.len()
}

pub(super) fn to_protocol(snapshot: &Snapshot, diagnostic: &Diagnostic) -> lsp::Diagnostic {
    let related = diagnostic.related.iter().map(|(span, message)| DiagnosticRelatedInformation {
        location: Location::new(snapshot.uri.clone(), snapshot.buffer.range(*span)),
        message: message.clone(),
    });
    lsp::Diagnostic {
        range: snapshot.buffer.range(diagnostic.span),
        severity: Some(match diagnostic.code.severity() {
            Severity::Error => DiagnosticSeverity::ERROR,
            Severity::Warning => DiagnosticSeverity::WARNING,
            Severity::Information => DiagnosticSeverity::INFORMATION,
            Severity::Hint => DiagnosticSeverity::HINT,
        }),
        code: Some(NumberOrString::String(diagnostic.code.name().to_owned())),
        source: Some("sudoku".to_owned()),
        message: diagnostic.message.clone(),
        related_information: (!diagnostic.related.is_empty()).then(|| related.collect()),
        ..Default::default()
    }
}
