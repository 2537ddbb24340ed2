//! Open documents, each as an immutable snapshot that workers can hold.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{OnceCell, watch};
use tokio::task::JoinHandle;
use tower_lsp::Client;
use tower_lsp::lsp_types::{TextDocumentContentChangeEvent, Url};

use super::position::Buffer;
use super::{diagnostics, worker};
use crate::budget::Budget;
use crate::generator::fresh_seed;
use crate::ide::actions::Menu;
use crate::ide::{Analysis, Preferences, Revealed, Untouched};

/// An edit that takes reading no more than this is analysed at once, which is quicker than waking a thread.
const BYTES_READ_AT_ONCE: usize = 8 << 10;

pub(super) struct Snapshot {
    pub uri: Url,
    pub version: i32,
    /// Unlike the client's version, this is not used again when a document is opened again.
    pub revision: u32,
    pub buffer: Buffer,
    pub revealed: Mutex<Arc<Revealed>>,
    /// What the next listing of actions shows, in a client that has no other way to show a further menu.
    pub next_menu: Mutex<Option<Menu>>,
    /// The latest analysis that is finished, and how this text differs from the one that it is of.
    base: Mutex<(Arc<Analysis>, Untouched)>,
    analysis: OnceCell<Arc<Analysis>>,
    /// Closed once this is no longer the document's text.
    current: watch::Receiver<()>,
}

impl Snapshot {
    pub async fn analysis(&self) -> Arc<Analysis> {
        let read = async || {
            let ((base, untouched), buffer) = (self.base.lock().clone(), self.buffer.clone());
            let analysis =
                match base.updated(&buffer, untouched, BYTES_READ_AT_ONCE, &Budget::new(Duration::MAX)) {
                    Some(analysis) => analysis,
                    // Reading is interrupted only when this future is dropped, and then nobody sees the result.
                    None => {
                        worker::run(move |budget| {
                            base.updated(&buffer, untouched, usize::MAX, budget).unwrap_or_default()
                        })
                        .await
                    }
                };
            let analysis = Arc::new(analysis);
            *self.base.lock() = (analysis.clone(), Untouched::ALL);
            analysis
        };
        self.analysis.get_or_init(read).await.clone()
    }

    /// Ends when the document is changed or closed.
    pub async fn superseded(&self) {
        let _ = self.current.clone().changed().await;
    }
}

struct Document {
    snapshot: Arc<Snapshot>,
    diagnosing: JoinHandle<()>,
    _current: watch::Sender<()>,
}

impl Drop for Document {
    fn drop(&mut self) {
        self.diagnosing.abort();
    }
}

/// Keeps the diagnostics of every open document in step with its text.
pub(super) struct Documents {
    client: Client,
    open: HashMap<Url, Document>,
    last_revision: u32,
    pub preferences: Preferences,
    pub refreshes_lenses: bool,
}

impl Documents {
    pub fn new(client: Client) -> Self {
        // A random start keeps an action that was listed before a restart from passing for current.
        Self {
            client,
            open: HashMap::new(),
            last_revision: fresh_seed() as u32,
            preferences: Preferences::default(),
            refreshes_lenses: false,
        }
    }

    pub fn snapshot(&self, uri: &Url) -> Option<Arc<Snapshot>> {
        self.open.get(uri).map(|document| document.snapshot.clone())
    }

    pub fn open(&mut self, uri: Url, version: i32, buffer: Buffer) {
        self.replace(uri, version, buffer, Default::default());
    }

    pub fn change(&mut self, uri: Url, version: i32, changes: &[TextDocumentContentChangeEvent]) {
        let Some(old) = self.snapshot(&uri) else { return };
        let (mut buffer, (base, untouched)) = (old.buffer.clone(), old.base.lock().clone());
        let untouched = changes.iter().map(|change| buffer.apply(change)).fold(untouched, Untouched::and);
        self.replace(uri, version, buffer, (base, untouched));
    }

    pub fn close(&mut self, uri: &Url) {
        self.open.remove(uri);
    }

    /// Undecided puzzles get another search when the time for one changes.
    pub fn prefer(&mut self, preferences: Preferences) {
        let of_diagnostics =
            |all: Preferences| (all.diagnostics_timeout, all.marks_mistakes, all.dims_redundant_clues);
        if of_diagnostics(std::mem::replace(&mut self.preferences, preferences))
            != of_diagnostics(preferences)
        {
            self.open.values().for_each(|document| document.snapshot.base.lock().0.forget_undecided());
            self.open.keys().cloned().collect::<Vec<_>>().iter().for_each(|uri| self.diagnose_again(uri));
        }
    }

    pub fn diagnose_again(&mut self, uri: &Url) {
        let Some(document) = self.open.get_mut(uri) else { return };
        document.diagnosing.abort();
        document.diagnosing = tokio::spawn(diagnostics::publish(
            self.client.clone(),
            document.snapshot.clone(),
            self.preferences,
            self.refreshes_lenses,
        ));
    }

    fn replace(&mut self, uri: Url, version: i32, buffer: Buffer, base: (Arc<Analysis>, Untouched)) {
        self.last_revision = self.last_revision.wrapping_add(1);
        let (_current, current) = watch::channel(());
        let (revision, base, analysis) = (self.last_revision, base.into(), OnceCell::new());
        let snapshot = Arc::new(Snapshot {
            uri: uri.clone(),
            version,
            revision,
            buffer,
            revealed: Mutex::default(),
            next_menu: Mutex::default(),
            base,
            analysis,
            current,
        });
        let diagnosing = tokio::spawn(diagnostics::publish(
            self.client.clone(),
            snapshot.clone(),
            self.preferences,
            self.refreshes_lenses,
        ));
        self.open.insert(uri, Document { snapshot, diagnosing, _current });
    }
}
