//! One version of a document. Its text never changes, so workers can hold it.

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{OnceCell, watch};
use tower_lsp::lsp_types::Url;

use super::position::Buffer;
use super::worker;
use crate::budget::Budget;
use crate::ide::actions::Menu;
use crate::ide::{Analysis, Revealed, Untouched};

/// An edit that takes reading no more than this is analysed at once, which is quicker than waking a thread.
const BYTES_READ_AT_ONCE: usize = 8 << 10;

pub(super) struct Document {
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

impl Document {
    /// `base` is an analysis of earlier text, and how this differs from that. Dropping the sender supersedes it.
    pub fn new(
        uri: Url,
        version: i32,
        revision: u32,
        buffer: Buffer,
        base: (Arc<Analysis>, Untouched),
    ) -> (Self, watch::Sender<()>) {
        let (sender, current) = watch::channel(());
        let (revealed, next_menu, analysis) = Default::default();
        (
            Self {
                uri,
                version,
                revision,
                buffer,
                revealed,
                next_menu,
                base: base.into(),
                analysis,
                current,
            },
            sender,
        )
    }

    pub fn base(&self) -> (Arc<Analysis>, Untouched) {
        self.base.lock().clone()
    }

    pub async fn analysis(&self) -> Arc<Analysis> {
        let read = async || {
            let ((base, untouched), buffer) = (self.base(), self.buffer.clone());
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
