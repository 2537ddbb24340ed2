//! The requests that the protocol does not have.

use std::sync::Arc;

use model::Budget;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::WorkDoneProgressCancelParams;
use tower_lsp::{Client, ClientSocket, LspService};

use super::Server;
use crate::extensions::*;
use crate::handlers::{play, restore, sentence, status};
use crate::searches::status_at;
use crate::session::Session;
use crate::snapshot::{Snapshot, stale};
use crate::{Host, printing};

type Params<R> = <R as OwnRequest>::Params;
type Reply<R> = Result<<R as OwnRequest>::Answer>;

pub(crate) fn service(host: &'static dyn Host) -> (LspService<Server>, ClientSocket) {
    let builder = LspService::build(|client: Client| Server(Arc::new(Session::new(host, client))))
        .custom_method("window/workDoneProgress/cancel", Server::cancel_progress)
        .custom_method(StatusRequest::METHOD, Server::status)
        .custom_method(EarlyStatusRequest::METHOD, Server::early_status)
        .custom_method(LensesRequest::METHOD, Server::lenses)
        .custom_method(KeyRequest::METHOD, Server::key)
        .custom_method(RestoreRequest::METHOD, Server::restore)
        .custom_method(BoardRequest::METHOD, Server::board)
        .custom_method(EnterRequest::METHOD, Server::enter)
        .custom_method(RuleRequest::METHOD, Server::rule)
        .custom_method(SketchRequest::METHOD, Server::sketch)
        .custom_method(ToolsRequest::METHOD, Server::tools)
        .custom_method(InsightRequest::METHOD, Server::insight)
        .custom_method(DeductionsRequest::METHOD, Server::deductions)
        .custom_method(PicturesRequest::METHOD, Server::pictures)
        .custom_method(PrintRequest::METHOD, Server::print);
    #[cfg(debug_assertions)]
    let builder = builder
        .custom_method("$/sudoku/panic", Server::panic_for_tests)
        .custom_method("$/sudoku/text", Server::text_for_tests);
    builder.finish()
}

impl Server {
    async fn status(&self, at: Params<StatusRequest>) -> Reply<StatusRequest> {
        let Some(snapshot) = self.0.snapshot(&at.text_document.uri) else { return Ok(None) };
        Ok(status_at(snapshot, at.position).await)
    }

    async fn early_status(&self, at: Params<EarlyStatusRequest>) -> Reply<EarlyStatusRequest> {
        Ok(self.answer(at.text_document, at.position, status::early_status).await)
    }

    async fn lenses(&self, params: Params<LensesRequest>) -> Reply<LensesRequest> {
        Ok(self.answer(params.text_document, Some(params.range), status::lenses).await.map(LensesAnswer))
    }

    async fn key(&self, params: Params<KeyRequest>) -> Reply<KeyRequest> {
        Ok(self.answer(params.text_document.clone(), params, play::key).await)
    }

    async fn restore(&self, params: Params<RestoreRequest>) -> Reply<RestoreRequest> {
        let history = self.0.workspace.lock().history(&params.text_document.uri);
        Ok(self.answer(params.text_document, (history, params.since), restore::restore).await)
    }

    async fn board(&self, at: Params<BoardRequest>) -> Reply<BoardRequest> {
        let closed = || BoardAnswer::Undrawn { problem: "The document is closed.".to_owned() };
        Ok(self.answer(at.text_document, at.position, play::board).await.unwrap_or_else(closed))
    }

    async fn enter(&self, params: Params<EnterRequest>) -> Reply<EnterRequest> {
        let snapshot = self.0.snapshot(&params.text_document.uri).ok_or_else(stale)?;
        snapshot
            .while_current(|snapshot| snapshot.run(|snapshot, budget| play::enter(snapshot, params, budget)))
            .await
    }

    async fn rule(&self, params: Params<RuleRequest>) -> Reply<RuleRequest> {
        let snapshot = self.0.snapshot(&params.text_document.uri).ok_or_else(stale)?;
        snapshot
            .while_current(|snapshot| snapshot.run(|snapshot, budget| play::rule(snapshot, params, budget)))
            .await
    }

    async fn sketch(&self, params: Params<SketchRequest>) -> Reply<SketchRequest> {
        Ok(self.answer(params.text_document.clone(), params, play::sketch).await.unwrap_or_default())
    }

    async fn tools(&self, at: Params<ToolsRequest>) -> Reply<ToolsRequest> {
        Ok(self.answer(at.text_document, at.position, play::tools).await)
    }

    /// A search for a setter, which ends when the text changes.
    async fn study<T: Send + 'static>(&self, at: PlaceParams, search: play::Study<T>) -> Option<T> {
        let snapshot = self.0.snapshot(&at.text_document.uri)?;
        let study =
            move |snapshot: &Snapshot, budget: &Budget| play::study(snapshot, at.position, search, budget);
        snapshot.while_current(|snapshot| snapshot.run(study)).await.ok().flatten()
    }

    async fn insight(&self, at: Params<InsightRequest>) -> Reply<InsightRequest> {
        Ok(self.study(at, ide::insight).await)
    }

    async fn deductions(&self, at: Params<DeductionsRequest>) -> Reply<DeductionsRequest> {
        Ok(self.study(at, ide::deductions).await)
    }

    async fn pictures(&self, params: Params<PicturesRequest>) -> Reply<PicturesRequest> {
        let mut preview = self.0.host.run(move |_| ide::preview(&params.text)).await;
        preview.problem = preview.problem.as_ref().map(sentence);
        Ok(preview)
    }

    async fn print(&self, params: Params<PrintRequest>) -> Reply<PrintRequest> {
        let snapshot = self.0.snapshot(&params.text_document.uri).ok_or_else(stale)?;
        Ok(printing::print(&snapshot.document, params).await)
    }

    async fn cancel_progress(&self, params: WorkDoneProgressCancelParams) {
        self.0.progress.cancel(&params.token);
    }

    /// In debug builds only, so that tests can show the real process surviving a bug.
    #[cfg(debug_assertions)]
    async fn panic_for_tests(&self) -> Result<()> {
        panic!("a test asked for this panic")
    }

    /// In debug builds only, so that the soak test can see the text that the server holds.
    #[cfg(debug_assertions)]
    async fn text_for_tests(
        &self,
        document: tower_lsp::lsp_types::TextDocumentIdentifier,
    ) -> Result<Option<String>> {
        let snapshot = self.0.snapshot(&document.uri);
        Ok(snapshot.map(|snapshot| ide::Text::lines_from(&snapshot.document.buffer, 0).collect()))
    }
}
