//! Progress for slow actions, with a way for the user to cancel them.

use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use model::Budget;
use parking_lot::Mutex;
use tokio::sync::oneshot;
use tower_lsp::Client;
use tower_lsp::lsp_types::notification::Progress as ProgressNotification;
use tower_lsp::lsp_types::request::WorkDoneProgressCreate;
use tower_lsp::lsp_types::{
    ProgressParams, ProgressParamsValue, ProgressToken, WorkDoneProgress, WorkDoneProgressBegin,
    WorkDoneProgressCreateParams, WorkDoneProgressEnd,
};

use crate::Host;

/// Work that ends sooner shows no progress.
const DELAY: Duration = Duration::from_millis(200);

#[derive(Default)]
pub(crate) struct Progress {
    running: Arc<Mutex<HashMap<ProgressToken, Budget>>>,
    tokens_made: AtomicU64,
}

/// The progress ends when this is dropped.
pub(crate) struct Shown {
    ending: oneshot::Sender<()>,
    /// Locked from the beginning of the progress to its end.
    on_screen: Arc<tokio::sync::Mutex<()>>,
}

impl Shown {
    /// Some editors clear their message when progress ends, so an answer has to come after this.
    pub async fn end(self) {
        drop(self.ending);
        drop(self.on_screen.lock().await);
    }
}

impl Progress {
    /// Uses the request's own token if it has one. The user's cancelling goes to `budget`.
    pub fn show(
        &self,
        host: &'static dyn Host,
        client: &Client,
        title: &str,
        token: Option<ProgressToken>,
        budget: &Budget,
    ) -> Shown {
        let is_ours = token.is_none();
        let token = token.unwrap_or_else(|| {
            ProgressToken::String(format!("sudoku/{}", self.tokens_made.fetch_add(1, Ordering::Relaxed)))
        });
        self.running.lock().insert(token.clone(), budget.clone());
        let begin =
            WorkDoneProgressBegin { title: title.to_owned(), cancellable: Some(true), ..Default::default() };
        let (client, running) = (client.clone(), self.running.clone());
        let (ending, mut ended) = oneshot::channel();
        let shown = Shown { ending, on_screen: Arc::default() };
        let on_screen = shown.on_screen.clone();
        // In a task of its own, since tower-lsp panics on the reply to a request that is no longer awaited.
        host.spawn(async move {
            let create = || {
                client.send_request::<WorkDoneProgressCreate>(WorkDoneProgressCreateParams {
                    token: token.clone(),
                })
            };
            let report = |value| {
                client.send_notification::<ProgressNotification>(ProgressParams {
                    token: token.clone(),
                    value: ProgressParamsValue::WorkDone(value),
                })
            };
            let is_slow = tokio::select! {
                biased;
                _ = &mut ended => false,
                () = host.sleep(DELAY) => true,
            };
            if is_slow
                && (!is_ours || create().await.is_ok())
                && ended.try_recv() == Err(oneshot::error::TryRecvError::Empty)
            {
                let _on_screen = on_screen.lock().await;
                report(WorkDoneProgress::Begin(begin)).await;
                let _ = ended.await;
                report(WorkDoneProgress::End(WorkDoneProgressEnd::default())).await;
            }
            running.lock().remove(&token);
        });
        shown
    }

    pub fn cancel(&self, token: &ProgressToken) {
        self.running.lock().get(token).inspect(|budget| budget.cancel());
    }
}
