//! Routes each message to its handler. An edit is applied and a snapshot is taken before the first `await`, which
//! keeps them in the order of the messages.

mod own_requests;
mod standard_requests;

use std::sync::Arc;

use model::Budget;
use tower_lsp::lsp_types::TextDocumentIdentifier;

pub(crate) use self::own_requests::service;
use crate::session::Session;
use crate::snapshot::Snapshot;

pub(crate) struct Server(Arc<Session>);

impl Server {
    /// `None` if the document is not open.
    async fn answer<P: Send + 'static, T: Send + 'static>(
        &self,
        document: TextDocumentIdentifier,
        params: P,
        handler: fn(&Snapshot, P, &Budget) -> Option<T>,
    ) -> Option<T> {
        self.0.snapshot(&document.uri)?.run(move |snapshot, budget| handler(snapshot, params, budget)).await
    }
}
