//! The open documents, each with the task that keeps its diagnostics in step with its text.

use std::collections::HashMap;
use std::sync::Arc;

use futures::future::{AbortHandle, abortable};
use ide::{Analysis, Preferences, Revealed, Untouched};
use tokio::sync::watch;
use tower_lsp::Client;
use tower_lsp::lsp_types::{TextDocumentContentChangeEvent, TextDocumentItem, Url};

use crate::capabilities::Abilities;
use crate::diagnostics::Publisher;
use crate::document::Document;
use crate::history::History;
use crate::position::Buffer;
use crate::snapshot::PendingSnapshot;
use crate::{Host, searches};

struct Open {
    document: Arc<Document>,
    history: History,
    diagnosing: AbortHandle,
    _current: watch::Sender<()>,
}

impl Drop for Open {
    fn drop(&mut self) {
        self.diagnosing.abort();
    }
}

pub(crate) struct Workspace {
    host: &'static dyn Host,
    client: Client,
    open: HashMap<Url, Open>,
    last_revision: u32,
    preferences: Preferences,
    pub abilities: Abilities,
}

impl Workspace {
    pub fn new(host: &'static dyn Host, client: Client) -> Self {
        Self {
            host,
            client,
            open: HashMap::new(),
            // A random start keeps an action that was listed before a restart from passing for current.
            last_revision: host.random() as u32,
            preferences: Preferences::default(),
            abilities: Abilities::default(),
        }
    }

    pub fn snapshot(&self, uri: &Url) -> Option<PendingSnapshot> {
        Some(PendingSnapshot::new(
            self.open.get(uri)?.document.clone(),
            self.preferences.clone(),
            self.abilities,
        ))
    }

    pub fn history(&self, uri: &Url) -> History {
        self.open.get(uri).map(|open| open.history.clone()).unwrap_or_default()
    }

    pub fn open(&mut self, TextDocumentItem { uri, language_id, version, text }: TextDocumentItem) {
        let buffer = Buffer::new(&text, self.abilities.encoding);
        let buffer = if language_id == "markdown" { buffer.into_markdown() } else { buffer };
        self.replace(uri, version, buffer, Default::default(), History::default(), None);
    }

    pub fn change(&mut self, uri: Url, version: i32, changes: &[TextDocumentContentChangeEvent]) {
        let Some(open) = self.open.get_mut(&uri) else { return };
        let (buffer, untouched, splices) = open.document.buffer.changed(changes);
        let (base, since_base) = open.document.base();
        let mut history = std::mem::take(&mut open.history);
        history.record(open.document.clone(), splices);
        let hint = open.document.hint();
        self.replace(uri, version, buffer, (base, untouched.and(since_base)), history, hint);
    }

    pub fn close(&mut self, uri: &Url) {
        self.open.remove(uri);
    }

    /// Undecided puzzles get another search when the time for one changes.
    pub fn prefer(&mut self, preferences: Preferences) {
        let of_diagnostics =
            |all: &Preferences| (all.diagnostics_timeout, all.marks_mistakes, all.dims_redundant_clues);
        if of_diagnostics(&std::mem::replace(&mut self.preferences, preferences))
            != of_diagnostics(&self.preferences)
        {
            self.open.values().for_each(|open| open.document.base().0.forget_timeouts());
            self.open.keys().cloned().collect::<Vec<_>>().iter().for_each(|uri| self.diagnose_again(uri));
        }
    }

    pub fn diagnose_again(&mut self, uri: &Url) {
        let Some(diagnosing) = self.open.get(uri).map(|open| self.diagnose(&open.document)) else { return };
        self.open
            .entry(uri.clone())
            .and_modify(|open| std::mem::replace(&mut open.diagnosing, diagnosing).abort());
    }

    fn diagnose(&self, document: &Arc<Document>) -> AbortHandle {
        let publisher = Publisher::new(self.client.clone(), document.clone(), self.abilities);
        let (task, handle) = abortable(searches::diagnose(publisher, self.preferences.clone()));
        self.host.spawn(task);
        handle
    }

    fn replace(
        &mut self,
        uri: Url,
        version: i32,
        buffer: Buffer,
        base: (Arc<Analysis>, Untouched),
        history: History,
        hint: Option<Arc<Revealed>>,
    ) {
        self.last_revision = self.last_revision.wrapping_add(1);
        let (document, _current) =
            Document::new(self.host, uri.clone(), version, self.last_revision, buffer, base);
        *document.earlier_hint.lock() = hint;
        if let Some(earlier) = self.open.get(&uri) {
            *document.revealed.lock() = earlier.document.revealed.lock().remembered().into();
        }
        let document = Arc::new(document);
        self.open.insert(uri, Open { diagnosing: self.diagnose(&document), document, history, _current });
    }
}
