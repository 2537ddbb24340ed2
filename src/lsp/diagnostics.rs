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
use crate::ide::{self, Code, Diagnostic, Entry, Preferences, Severity};

/// How often a long run of searches shows what it has found.
const PUBLISH_INTERVAL: Duration = Duration::from_millis(250);
/// A long search starts once typing has paused for this long, since the next key would stop it.
const PAUSE: Duration = Duration::from_millis(50);
/// So many small puzzles are solved, and so many sections worded, sooner than a thread would wake.
const FEW: usize = 2;
const STEPS_AT_ONCE: u64 = 200;
const PUZZLES_IN_A_GLANCE: usize = 512;

/// Aborted when the snapshot is superseded, which also stops its search.
pub(super) async fn publish(
    client: Client,
    snapshot: Arc<Snapshot>,
    preferences: Preferences,
    refreshes_lenses: bool,
) {
    let (analysis, search_time) = (snapshot.analysis().await, preferences.diagnostics_timeout);
    let mut published = None;
    let mut publish_changes = async |extra: &[Diagnostic]| {
        let (analysis, buffer) = (analysis.clone(), snapshot.buffer.clone());
        let mut found = match analysis.diagnostics(&buffer, FEW) {
            Some(found) => found,
            None => worker::run(move |_| analysis.diagnostics(&buffer, usize::MAX).unwrap_or_default()).await,
        };
        found.extend_from_slice(extra);
        let revealed = snapshot.revealed.lock().clone();
        found.extend(revealed.diagnostics.iter().filter(|shown| !extra.contains(shown)).cloned());
        if published.as_ref() != Some(&found) {
            let converted = found.iter().map(|diagnostic| to_protocol(&snapshot, diagnostic)).collect();
            client.publish_diagnostics(snapshot.uri.clone(), converted, Some(snapshot.version)).await;
            published = Some(found);
        }
    };
    // Lenses that were asked for before a verdict lack it.
    let refresh_lenses = || {
        let client = client.clone();
        // In a task of its own, since tower-lsp panics on the reply to a request that is no longer awaited.
        refreshes_lenses.then(|| tokio::spawn(async move { client.code_lens_refresh().await }));
    };
    let is_small =
        |entry: &Arc<Entry>| entry.givens.as_ref().is_some_and(|givens| givens.shape().size() <= 9);
    let small: Vec<_> = analysis.unanswered().take(FEW).filter(|entry| is_small(entry)).cloned().collect();
    ide::settle(&small, &Budget::new(search_time).with_steps(STEPS_AT_ONCE));
    let mut extra = if analysis.is_short() { analysis.duplicates() } else { Vec::new() };
    publish_changes(&extra).await;

    // Every puzzle gets a glance before any gets the full time, so that a hard one holds up no other.
    let mut waiting: Vec<_> = analysis.unanswered().cloned().collect();
    if !waiting.is_empty() && !waiting.iter().any(is_small) {
        tokio::time::sleep(PAUSE).await;
    }
    let waiting_count = waiting.len();
    while !waiting.is_empty() {
        waiting = worker::run(move |budget| glance_for_a_while(waiting, search_time, budget)).await;
        publish_changes(&extra).await;
    }
    if analysis.unanswered().count() < waiting_count {
        refresh_lenses();
    }
    if !analysis.is_short() {
        tokio::time::sleep(PAUSE).await;
        let analysis = analysis.clone();
        extra = worker::run(move |_| analysis.duplicates()).await;
    }
    if preferences.marks_mistakes || preferences.dims_redundant_clues {
        let (analysis, buffer) = (analysis.clone(), snapshot.buffer.clone());
        extra.extend(
            worker::run(move |budget| {
                ide::advisories(&buffer, &analysis, &preferences, &budget.renewed(search_time))
            })
            .await,
        );
    }
    if !extra.is_empty() {
        publish_changes(&extra).await;
    }
    for entry in analysis.unanswered().cloned().collect::<Vec<_>>() {
        worker::run(move |budget| ide::search(&entry, &budget.renewed(search_time))).await;
        refresh_lenses();
        publish_changes(&extra).await;
    }
}

/// Gives back the puzzles that it did not get to.
fn glance_for_a_while(mut waiting: Vec<Arc<Entry>>, time: Duration, budget: &Budget) -> Vec<Arc<Entry>> {
    let (start, mut done) = (Instant::now(), 0);
    while done < waiting.len() && start.elapsed() < PUBLISH_INTERVAL && !budget.is_cancelled() {
        let is_classic =
            |entry: &&Arc<Entry>| entry.givens.as_ref().is_some_and(|givens| givens.as_classic().is_some());
        let count = waiting[done..].iter().take(PUZZLES_IN_A_GLANCE).take_while(is_classic).count().max(1);
        ide::glance_at(&waiting[done..done + count], &budget.renewed(time));
        done += count;
    }
    waiting.split_off(done)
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
        tags: (diagnostic.code == Code::RedundantClue).then(|| vec![lsp::DiagnosticTag::UNNECESSARY]),
        source: Some("sudoku".to_owned()),
        message: diagnostic.message.clone(),
        related_information: (!diagnostic.related.is_empty()).then(|| related.collect()),
        ..Default::default()
    }
}
