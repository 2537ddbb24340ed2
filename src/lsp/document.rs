//! One version of a document. Its text never changes, so workers can hold it.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use ide::actions::Menu;
use ide::{Analysis, Cursor, Revealed, Untouched};
use parking_lot::Mutex;
use syntax::Edit;
use tokio::sync::{OnceCell, watch};
use tower_lsp::lsp_types::{Position, TextEdit, Url};

use crate::Host;
use crate::position::Buffer;

/// An edit that takes reading no more than this is analysed at once, which is quicker than waking a thread.
const BYTES_READ_AT_ONCE: usize = 8 << 10;
/// Enough for the completions of a cell in the largest grid.
const MOST_HANDED_OUT: usize = 32;

pub(crate) struct Document {
    pub host: &'static dyn Host,
    pub uri: Url,
    pub version: i32,
    /// Unlike the client's version, this is not used again when a document is opened again.
    pub revision: u32,
    pub buffer: Buffer,
    pub revealed: Mutex<Arc<Revealed>>,
    /// The hint of an earlier version, until this one has been read and it is known whether that still holds.
    pub earlier_hint: Mutex<Option<Arc<Revealed>>>,
    /// What the next listing of actions shows, in a client that has no other way to show a further menu.
    pub next_menu: Mutex<Option<Menu>>,
    /// Where the lenses are whose rating or count is under way.
    pub waiting_lenses: Mutex<BTreeSet<Position>>,
    /// The server's own edits to this text, which may change a frame or a given.
    handed_out: Mutex<VecDeque<Vec<TextEdit>>>,
    /// The latest analysis that is finished, and how this text differs from the one that it is of.
    base: Mutex<(Arc<Analysis>, Untouched)>,
    analysis: OnceCell<Arc<Analysis>>,
    /// Closed once this is no longer the document's text.
    current: watch::Receiver<()>,
}

impl Document {
    /// `base` is an analysis of earlier text, and how this differs from that. Dropping the sender supersedes it.
    pub fn new(
        host: &'static dyn Host,
        uri: Url,
        version: i32,
        revision: u32,
        buffer: Buffer,
        base: (Arc<Analysis>, Untouched),
    ) -> (Self, watch::Sender<()>) {
        let (sender, current) = watch::channel(());
        let document = Self {
            host,
            uri,
            version,
            revision,
            buffer,
            revealed: Mutex::default(),
            earlier_hint: Mutex::default(),
            next_menu: Mutex::default(),
            waiting_lenses: Mutex::default(),
            handed_out: Mutex::default(),
            base: Mutex::new(base),
            analysis: OnceCell::new(),
            current,
        };
        (document, sender)
    }

    /// Converts edits for the client, and remembers them.
    pub fn hand_out(&self, edits: &[Edit]) -> Vec<TextEdit> {
        self.hand_out_with_cursors(edits, &[]).0
    }

    /// The same, with cursors in the text that they make.
    pub fn hand_out_with_cursors(
        &self,
        edits: &[Edit],
        cursors: &[Cursor],
    ) -> (Vec<TextEdit>, Vec<Position>) {
        let (converted, cursors) = self.buffer.edits_and_cursors(edits, cursors);
        if !converted.is_empty() {
            let mut all = self.handed_out.lock();
            all.push_front(converted.clone());
            all.truncate(MOST_HANDED_OUT);
        }
        (converted, cursors)
    }

    /// The texts that the server's own edits would make of this one.
    pub fn intended_texts(&self) -> Vec<Buffer> {
        self.handed_out.lock().iter().map(|edits| self.buffer.edited(edits)).collect()
    }

    pub fn base(&self) -> (Arc<Analysis>, Untouched) {
        self.base.lock().clone()
    }

    pub async fn analysis(&self) -> Arc<Analysis> {
        let read = async || {
            let ((base, untouched), buffer) = (self.base(), self.buffer.clone());
            let analysis = match base.updated(&buffer, untouched, BYTES_READ_AT_ONCE, &self.host.budget()) {
                Some(analysis) => analysis,
                // Reading is interrupted only when this future is dropped, and then nobody sees the result.
                None => {
                    self.host
                        .run(move |budget| {
                            base.updated(&buffer, untouched, usize::MAX, budget).unwrap_or_default()
                        })
                        .await
                }
            };
            let analysis = Arc::new(analysis);
            *self.base.lock() = (analysis.clone(), Untouched::ALL);
            self.resume_hint(&analysis);
            analysis
        };
        self.analysis.get_or_init(read).await.clone()
    }

    /// The one that the next version may go on with.
    pub fn hint(&self) -> Option<Arc<Revealed>> {
        let earlier = self.earlier_hint.lock();
        earlier.clone().or_else(|| Some(self.revealed.lock().clone()).filter(|revealed| revealed.is_hint()))
    }

    fn resume_hint(&self, analysis: &Analysis) {
        let mut earlier = self.earlier_hint.lock();
        if let Some(resumed) = earlier.take().and_then(|hint| hint.resumed(&self.buffer, analysis)) {
            *self.revealed.lock() = Arc::new(resumed);
        }
    }

    /// Ends when the document is changed or closed.
    pub async fn superseded(&self) {
        let _ = self.current.clone().changed().await;
    }
}
