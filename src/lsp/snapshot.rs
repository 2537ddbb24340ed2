//! All that a handler may know: a document and the settings as they were when the request arrived.

use std::sync::Arc;

use ide::actions::Context;
use ide::{Analysis, Downloader, Preferences, Revealed};
use model::Budget;
use syntax::Point;
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::{Position, Range};

use crate::capabilities::Abilities;
use crate::document::Document;
use crate::position::Buffer;

pub(crate) const STALE: &str = "The text has changed since this action was offered, so it was not applied.";

pub(crate) struct Snapshot {
    pub document: Arc<Document>,
    pub analysis: Arc<Analysis>,
    pub preferences: Preferences,
    pub abilities: Abilities,
    revealed: Arc<Revealed>,
}

impl Downloader for Snapshot {
    fn download(&self, path: &str) -> std::result::Result<String, String> {
        self.document.host.download(path)
    }
}

impl Snapshot {
    pub fn buffer(&self) -> &Buffer {
        &self.document.buffer
    }

    /// `None` if the document is past the size limit, or the range is outside the fences of Markdown.
    pub fn context(&self, range: Range) -> Option<Context<'_>> {
        self.context_of(self.buffer().selection(range)?)
    }

    fn context_of(&self, selection: std::ops::Range<Point>) -> Option<Context<'_>> {
        let (text, analysis) = (self.buffer(), &*self.analysis);
        let section = analysis.section_at(text, selection.start)?;
        Some(Context {
            text,
            analysis,
            section,
            selection,
            revealed: &self.revealed,
            preferences: &self.preferences,
            downloader: self,
            seed: self.document.host.puzzle_seed(),
        })
    }

    pub fn context_at(&self, position: Position) -> Option<Context<'_>> {
        self.context(Range::new(position, position))
    }

    /// The same for what is about the very text at the position, which the line that opens a fence is not.
    pub fn context_under(&self, position: Position) -> Option<Context<'_>> {
        self.context_at(position).filter(|context| context.selection.start.line == position.line as usize)
    }

    /// Off the puzzles, a board shows the next one, or else the last.
    pub fn context_for_board(&self, position: Position) -> Option<Context<'_>> {
        let anywhere = || self.context_of(self.buffer().points(Range::new(position, position)));
        let context = self.context_at(position).or_else(anywhere)?;
        Some(Context { section: context.section_for_board().unwrap_or(context.section), ..context })
    }
}

/// A snapshot of a document that may not have been read yet.
#[derive(Clone)]
pub(crate) struct PendingSnapshot {
    pub document: Arc<Document>,
    pub abilities: Abilities,
    preferences: Preferences,
}

impl PendingSnapshot {
    pub fn new(document: Arc<Document>, preferences: Preferences, abilities: Abilities) -> Self {
        Self { document, abilities, preferences }
    }

    /// Runs a handler on a worker, once the document has been read. Dropping the future cancels the handler's budget,
    /// which has no deadline until the handler gives it one.
    pub async fn run<T: Send + 'static>(
        self,
        handler: impl FnOnce(&Snapshot, &Budget) -> T + Send + 'static,
    ) -> T {
        let budget = self.document.host.budget();
        self.run_under(budget, handler).await
    }

    /// The same, and cancelling `stop` ends it too.
    pub async fn run_under<T: Send + 'static>(
        self,
        stop: Budget,
        handler: impl FnOnce(&Snapshot, &Budget) -> T + Send + 'static,
    ) -> T {
        let Self { document, abilities, preferences } = self;
        let (host, analysis) = (document.host, document.analysis().await);
        let revealed = document.revealed.lock().clone();
        let snapshot = Snapshot { analysis, document, preferences, abilities, revealed };
        host.run_under(stop, move |budget| handler(&snapshot, budget)).await
    }

    /// Gives the work up as soon as the text changes.
    pub async fn while_current<T, Work: Future<Output = T>>(
        self,
        work: impl FnOnce(Self) -> Work,
    ) -> Result<T> {
        let document = self.document.clone();
        tokio::select! {
            biased;
            () = document.superseded() => Err(stale()),
            done = work(self) => Ok(done),
        }
    }
}

pub(crate) fn stale() -> Error {
    Error { code: ErrorCode::ContentModified, message: STALE.into(), data: None }
}
