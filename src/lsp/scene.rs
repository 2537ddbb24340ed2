//! What a request needs from the server, taken when it arrives, and work on that which stops when the text changes.

use std::sync::Arc;
use std::time::Duration;

use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::{Range, TextDocumentPositionParams, Url};

use super::capabilities::Abilities;
use super::documents::Snapshot;
use super::server::Server;
use super::worker;
use crate::budget::Budget;
use crate::generator::fresh_seed;
use crate::ide::actions::Context;
use crate::ide::{Preferences, Revealed};

pub(super) const STALE: &str = "The text has changed since this action was offered, so it was not applied.";

#[derive(Clone)]
pub(super) struct Scene {
    pub snapshot: Arc<Snapshot>,
    pub range: Range,
    pub preferences: Preferences,
    pub abilities: Abilities,
    revealed: Arc<Revealed>,
}

impl Server {
    pub(super) fn scene_at(&self, at: &TextDocumentPositionParams) -> Option<Scene> {
        self.scene(&at.text_document.uri, Range::new(at.position, at.position))
    }

    pub(super) fn scene(&self, uri: &Url, range: Range) -> Option<Scene> {
        let (snapshot, preferences) = {
            let documents = self.documents.lock();
            (documents.snapshot(uri)?, documents.preferences)
        };
        let revealed = snapshot.revealed.lock().clone();
        Some(Scene { snapshot, range, preferences, abilities: self.abilities(), revealed })
    }
}

impl Scene {
    pub fn at(&self, range: Range) -> Self {
        Self { range, ..self.clone() }
    }

    /// Runs `work` on a worker, for a time that starts once the document has been read. `None` if the document is
    /// past the size limit.
    pub async fn with_context<T: Send + 'static>(
        &self,
        time: Duration,
        work: impl FnOnce(&Self, &Context, &Budget) -> Option<T> + Send + 'static,
    ) -> Option<T> {
        self.with_context_until(Budget::new(Duration::MAX), time, work).await
    }

    /// The same, and cancelling `stop` ends it.
    pub async fn with_context_until<T: Send + 'static>(
        &self,
        stop: Budget,
        time: Duration,
        work: impl FnOnce(&Self, &Context, &Budget) -> Option<T> + Send + 'static,
    ) -> Option<T> {
        let (scene, analysis) = (self.clone(), self.snapshot.analysis().await);
        worker::under(stop, move |stop| {
            let text = &scene.snapshot.buffer;
            let selection = text.points(scene.range);
            let section = analysis.section_at(text, selection.start)?;
            let (revealed, preferences, seed) = (&scene.revealed, scene.preferences, seed());
            work(
                &scene,
                &Context { text, analysis: &analysis, section, selection, revealed, preferences, seed },
                &stop.renewed(time),
            )
        })
        .await
    }

    pub async fn while_current<T>(&self, work: impl Future<Output = T>) -> Result<T> {
        tokio::select! {
            biased;
            () = self.snapshot.superseded() => Err(stale()),
            done = work => Ok(done),
        }
    }
}

/// The editors' tests fix it, to get the same puzzles each time.
fn seed() -> u64 {
    std::env::var("SUDOKU_LSP_SEED").ok().and_then(|seed| seed.parse().ok()).unwrap_or_else(fresh_seed)
}

pub(super) fn stale() -> Error {
    Error { code: ErrorCode::ContentModified, message: STALE.into(), data: None }
}
