//! The protocol's own requests and notifications.

use model::Budget;
use serde_json::Value;
use tower_lsp::LanguageServer;
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::*;

use super::Server;
use crate::capabilities::Abilities;
use crate::commands;
use crate::handlers::{actions, cells, code, sentence, status, structure};
use crate::searches::status_for_lens;
use crate::settings::SECTION;
use crate::snapshot::{Snapshot, stale};

/// The protocol's code for a valid request that could not be met; tower-lsp has no name for it.
const REQUEST_FAILED: i64 = -32803;

fn failure(refusal: impl ToString) -> Error {
    Error { code: ErrorCode::ServerError(REQUEST_FAILED), message: sentence(&refusal).into(), data: None }
}

#[tower_lsp::async_trait]
impl LanguageServer for Server {
    async fn initialize(&self, params: InitializeParams) -> Result<InitializeResult> {
        let (name, version) = ("sudoku-lsp", env!("CARGO_PKG_VERSION"));
        let client = params.client_info.as_ref().map_or("an unnamed client", |client| &client.name);
        tracing::info!("{name} {version} is serving {client:?}");
        let abilities = Abilities::of(&params);
        self.0.begin(abilities, params.initialization_options.unwrap_or_default());
        let server_info = ServerInfo { name: name.to_owned(), version: Some(version.to_owned()) };
        Ok(InitializeResult { capabilities: abilities.offer(), server_info: Some(server_info) })
    }

    async fn initialized(&self, _: InitializedParams) {
        let register = async {
            if self.0.abilities().registers_for_settings {
                let method = "workspace/didChangeConfiguration".to_owned();
                let registration = Registration {
                    id: method.clone(),
                    method,
                    register_options: Some(serde_json::json!({"section": SECTION})),
                };
                let _ = self.0.client.register_capability(vec![registration]).await;
            }
        };
        tokio::join!(register, self.0.ask_for_settings());
    }

    async fn shutdown(&self) -> Result<()> {
        Ok(())
    }

    async fn did_change_configuration(&self, params: DidChangeConfigurationParams) {
        let has_section = params.settings.get(SECTION).is_some();
        if has_section || (params.settings.is_object() && !self.0.abilities().gives_settings) {
            self.0.configure(&params.settings);
        } else {
            self.0.ask_for_settings().await;
        }
    }

    async fn did_open(&self, params: DidOpenTextDocumentParams) {
        self.0.workspace.lock().open(params.text_document);
    }

    async fn did_change(&self, params: DidChangeTextDocumentParams) {
        let document = params.text_document;
        self.0.workspace.lock().change(document.uri, document.version, &params.content_changes);
    }

    async fn did_close(&self, params: DidCloseTextDocumentParams) {
        self.0.workspace.lock().close(&params.text_document.uri);
        self.0.client.publish_diagnostics(params.text_document.uri, Vec::new(), None).await;
    }

    async fn code_action(&self, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
        Ok(self.answer(params.text_document.clone(), params, actions::list).await)
    }

    async fn code_action_resolve(&self, action: CodeAction) -> Result<CodeAction> {
        let Some(ticket) = action.data.clone() else { return Ok(action) };
        let (snapshot, ticket) = self.0.redeem(ticket)?;
        let resolve = move |snapshot: &Snapshot, budget: &Budget| actions::resolve(snapshot, &ticket, budget);
        let edit = snapshot.while_current(|snapshot| snapshot.run(resolve)).await?;
        Ok(CodeAction { edit: edit.map_err(failure)?, ..action })
    }

    async fn execute_command(&self, params: ExecuteCommandParams) -> Result<Option<Value>> {
        commands::apply(self.0.clone(), params).await.map(|()| None)
    }

    async fn document_symbol(&self, params: DocumentSymbolParams) -> Result<Option<DocumentSymbolResponse>> {
        Ok(self.answer(params.text_document, (), structure::outline).await)
    }

    async fn folding_range(&self, params: FoldingRangeParams) -> Result<Option<Vec<FoldingRange>>> {
        Ok(self.answer(params.text_document, (), structure::folds).await)
    }

    async fn formatting(&self, params: DocumentFormattingParams) -> Result<Option<Vec<TextEdit>>> {
        Ok(self.answer(params.text_document, None, structure::format).await)
    }

    async fn range_formatting(&self, params: DocumentRangeFormattingParams) -> Result<Option<Vec<TextEdit>>> {
        Ok(self.answer(params.text_document, Some(params.range), structure::format).await)
    }

    async fn hover(&self, params: HoverParams) -> Result<Option<Hover>> {
        let at = params.text_document_position_params;
        Ok(self.answer(at.text_document, at.position, cells::hover).await)
    }

    async fn completion(&self, params: CompletionParams) -> Result<Option<CompletionResponse>> {
        let at = params.text_document_position;
        Ok(self.answer(at.text_document, at.position, cells::completions).await)
    }

    async fn signature_help(&self, params: SignatureHelpParams) -> Result<Option<SignatureHelp>> {
        let at = params.text_document_position_params;
        Ok(self.answer(at.text_document, at.position, code::signature).await)
    }

    async fn goto_definition(&self, params: GotoDefinitionParams) -> Result<Option<GotoDefinitionResponse>> {
        let at = params.text_document_position_params;
        Ok(self.answer(at.text_document, at.position, code::definition).await.map(Into::into))
    }

    async fn references(&self, params: ReferenceParams) -> Result<Option<Vec<Location>>> {
        let (at, with_definition) = (params.text_document_position, params.context.include_declaration);
        Ok(self.answer(at.text_document, (at.position, with_definition), code::references).await)
    }

    async fn prepare_rename(&self, at: TextDocumentPositionParams) -> Result<Option<PrepareRenameResponse>> {
        Ok(self
            .answer(at.text_document, at.position, code::renamable)
            .await
            .map(PrepareRenameResponse::Range))
    }

    async fn rename(&self, params: RenameParams) -> Result<Option<WorkspaceEdit>> {
        let at = params.text_document_position;
        let edit = self.answer(at.text_document, (at.position, params.new_name), code::rename).await;
        edit.unwrap_or(Ok(None)).map_err(failure)
    }

    async fn document_highlight(
        &self,
        params: DocumentHighlightParams,
    ) -> Result<Option<Vec<DocumentHighlight>>> {
        let at = params.text_document_position_params;
        // With no answer at all, VS Code would light up every dash of the frame.
        Ok(Some(self.answer(at.text_document, at.position, cells::highlights).await.unwrap_or_default()))
    }

    async fn semantic_tokens_full(
        &self,
        params: SemanticTokensParams,
    ) -> Result<Option<SemanticTokensResult>> {
        Ok(self.answer(params.text_document, None, cells::colors).await.map(Into::into))
    }

    async fn semantic_tokens_range(
        &self,
        params: SemanticTokensRangeParams,
    ) -> Result<Option<SemanticTokensRangeResult>> {
        Ok(self.answer(params.text_document, Some(params.range), cells::colors).await.map(Into::into))
    }

    async fn code_lens(&self, params: CodeLensParams) -> Result<Option<Vec<CodeLens>>> {
        Ok(self.answer(params.text_document, None, status::lenses).await)
    }

    async fn code_lens_resolve(&self, lens: CodeLens) -> Result<CodeLens> {
        let Some(uri) = lens.data.clone().and_then(|uri| serde_json::from_value(uri).ok()) else {
            return Ok(lens);
        };
        let snapshot = self.0.snapshot(&uri).ok_or_else(stale)?;
        let status = status_for_lens(snapshot.clone(), lens.range.start, &self.0.client).await;
        Ok(status::resolved_lens(&snapshot.document, lens, status))
    }
}
