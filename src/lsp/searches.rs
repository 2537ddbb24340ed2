//! When each search runs. Conflicts are published first; then every puzzle gets a short search before any gets a long
//! one, so that a hard puzzle holds up no other. Ratings run one at a time.

use std::sync::Arc;
use std::time::Duration;

use ide::{Analysis, Findings, Preferences};
use model::Budget;
use tower_lsp::Client;
use tower_lsp::lsp_types::Position;

use crate::diagnostics::Publisher;
use crate::dispatch::SLOW;
use crate::handlers::status;
use crate::snapshot::{PendingSnapshot, Snapshot};

/// How often a long run of searches shows what it has found.
const PUBLISH_INTERVAL: Duration = Duration::from_millis(250);
/// A long search starts once typing has paused for this long, since the next key would stop it.
const PAUSE: Duration = Duration::from_millis(50);
/// So many small classic puzzles are solved in so many steps sooner than a thread would wake.
const SOLVED_AT_ONCE: usize = 2;
const STEPS_AT_ONCE: u64 = 200;
/// The same for minlex forms.
const COMPARED_AT_ONCE: usize = 2;
const LARGEST_BATCH: usize = 512;

fn is_small(findings: &Arc<Findings>) -> bool {
    findings.givens.grid_shape().digit_count() <= 9
}

/// Aborted when the document is superseded, which also stops its search.
pub(crate) async fn diagnose(mut publisher: Publisher, preferences: Preferences) {
    let host = publisher.document.host;
    let analysis = publisher.document.analysis().await;
    publisher.show_resumed_hint().await;
    let time = preferences.diagnostics_timeout;
    let is_quick = |findings: &&Arc<Findings>| is_small(findings) && findings.givens.rules().is_classic();
    let small: Vec<_> = analysis.unanswered().take(SOLVED_AT_ONCE).filter(is_quick).cloned().collect();
    ide::settle(&small, &host.budget().renewed(time).with_steps(STEPS_AT_ONCE));
    let mut has_duplicates = false;
    if analysis.is_short()
        && let Some(found) = analysis.duplicates(COMPARED_AT_ONCE, &host.budget().renewed(time))
    {
        publisher.extra = found;
        has_duplicates = true;
    }
    let unanswered = publisher.publish(&analysis).await;
    // A long search does the short one's work again, so a puzzle that holds up nothing gets only that.
    let is_alone =
        matches!(&*unanswered, [only] if is_small(only)) && has_duplicates && !has_advisories(&preferences);
    let unanswered =
        if is_alone { unanswered } else { short_searches(&mut publisher, &analysis, unanswered, time).await };
    if !has_duplicates {
        host.sleep(PAUSE).await;
        let analysis = analysis.clone();
        publisher.extra =
            host.run(move |budget| analysis.duplicates(usize::MAX, budget).unwrap_or_default()).await;
    }
    add_advisories(&mut publisher, &analysis, preferences).await;
    if !publisher.extra.is_empty() {
        publisher.publish(&analysis).await;
    }
    for findings in unanswered {
        let rules = findings.givens.rules().name();
        let start = host.clock().now();
        host.run(move |budget| findings.search_to_the_end(&budget.renewed(time))).await;
        let taken = host.clock().now() - start;
        if taken >= SLOW {
            tracing::info!("the search for the verdict on a {rules} took {} ms", taken.as_millis());
        }
        publisher.refresh_lenses();
        publisher.publish(&analysis).await;
    }
}

/// Gives back the puzzles that need a long search.
async fn short_searches(
    publisher: &mut Publisher,
    analysis: &Arc<Analysis>,
    mut waiting: Vec<Arc<Findings>>,
    time: Duration,
) -> Vec<Arc<Findings>> {
    let host = publisher.document.host;
    if !waiting.is_empty() && !waiting.iter().any(is_small) {
        host.sleep(PAUSE).await;
    }
    let (count, mut unanswered) = (waiting.len(), Vec::new());
    while !waiting.is_empty() {
        waiting = host.run(move |budget| search_until_publishing(waiting, time, budget)).await;
        unanswered = publisher.publish(analysis).await;
    }
    if unanswered.len() < count {
        publisher.refresh_lenses();
    }
    unanswered
}

/// Gives back the puzzles that it did not get to.
fn search_until_publishing(
    mut waiting: Vec<Arc<Findings>>,
    time: Duration,
    budget: &Budget,
) -> Vec<Arc<Findings>> {
    let end = budget.clock().now() + PUBLISH_INTERVAL;
    let mut done = 0;
    while done < waiting.len() && budget.clock().now() < end && !budget.is_cancelled() {
        let batch =
            waiting[done..].iter().take(LARGEST_BATCH).take_while(|it| it.givens.as_classic().is_some());
        let count = batch.count().max(1);
        ide::settle_quickly(&waiting[done..done + count], &budget.renewed(time));
        done += count;
    }
    waiting.split_off(done)
}

fn has_advisories(preferences: &Preferences) -> bool {
    preferences.marks_mistakes || preferences.dims_redundant_clues
}

/// What the settings ask for.
async fn add_advisories(publisher: &mut Publisher, analysis: &Arc<Analysis>, preferences: Preferences) {
    if has_advisories(&preferences) {
        let (analysis, buffer) = (analysis.clone(), publisher.document.buffer.clone());
        let advise = move |budget: &Budget| {
            ide::advisories(
                &buffer,
                &analysis,
                &preferences,
                &budget.renewed(preferences.diagnostics_timeout),
            )
        };
        publisher.extra.extend(publisher.document.host.run(advise).await);
    }
}

/// With the rating or the count. `None` if the text changes first.
pub(crate) async fn status_at(snapshot: PendingSnapshot, position: Position) -> Option<String> {
    // So that ratings never take the core that diagnostics need.
    static TURN: tokio::sync::Mutex<()> = tokio::sync::Mutex::const_new(());
    let rate = |snapshot: PendingSnapshot| async move {
        let _turn = TURN.lock().await;
        snapshot.run(move |snapshot, budget| status::status(snapshot, position, budget)).await
    };
    snapshot.while_current(rate).await.ok().flatten()
}

/// A client that can be told to ask again gets a variant's verdict now, and is told once there is more.
pub(crate) async fn status_for_lens(
    snapshot: PendingSnapshot,
    position: Position,
    client: &Client,
) -> Option<String> {
    let ask = move |snapshot: &Snapshot, budget: &Budget| status::early_status(snapshot, position, budget);
    let early = if snapshot.abilities.refreshes_lenses { snapshot.clone().run(ask).await } else { None };
    let Some(early) = early else { return status_at(snapshot, position).await };
    let (document, client, shown) = (snapshot.document.clone(), client.clone(), early.clone());
    // Each refresh has every lens resolved again, also those that are still waiting.
    if document.waiting_lenses.lock().insert(position) {
        document.host.spawn(async move {
            let whole = status_at(snapshot, position).await;
            document.waiting_lenses.lock().remove(&position);
            if whole.is_some_and(|whole| whole != shown) {
                _ = client.code_lens_refresh().await;
            }
        });
    }
    Some(early)
}
