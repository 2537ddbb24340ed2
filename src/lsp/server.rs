//! The handlers. Each applies its edit or takes its snapshot before its first `await`, which keeps their order.

use std::sync::{Arc, OnceLock};

use parking_lot::Mutex;
use serde_json::Value;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;
use tower_lsp::{Client, LanguageServer};

use super::capabilities::Abilities;
use super::documents::Documents;
use super::position::Buffer;
use super::progress::Progress;
use super::settings::{self, SECTION};
use crate::ide::Statuses;

/// Clones are the same server, for work that outlasts its request.
#[derive(Clone)]
pub(super) struct Server(Arc<State>);

impl std::ops::Deref for Server {
    type Target = State;

    fn deref(&self) -> &State {
        &self.0
    }
}

pub(super) struct State {
    pub client: Client,
    pub documents: Mutex<Documents>,
    pub statuses: Arc<Statuses>,
    pub rating_turn: tokio::sync::Mutex<()>,
    /// The walk-throughs that have been opened.
    pub pages: Mutex<Vec<tempfile::TempPath>>,
    pub progress: Progress,
    abilities: OnceLock<Abilities>,
    /// From `initializationOptions`. They hold wherever later settings are silent.
    first_settings: OnceLock<Value>,
    /// The complaints about the settings in force, so that the same ones are not made again.
    complaints: Mutex<Vec<String>>,
}

impl Server {
    pub fn new(client: Client) -> Self {
        Self(Arc::new(State {
            documents: Mutex::new(Documents::new(client.clone())),
            client,
            statuses: Arc::default(),
            rating_turn: tokio::sync::Mutex::default(),
            pages: Mutex::default(),
            progress: Progress::default(),
            abilities: OnceLock::new(),
            first_settings: OnceLock::new(),
            complaints: Mutex::default(),
        }))
    }

    pub fn abilities(&self) -> Abilities {
        self.abilities.get().copied().unwrap_or_default()
    }

    pub async fn cancel_progress(&self, params: WorkDoneProgressCancelParams) {
        self.progress.cancel(&params.token);
    }

    /// In debug builds only, so that tests can show the real process surviving a bug.
    #[cfg(debug_assertions)]
    pub async fn panic_for_tests(&self) -> Result<()> {
        panic!("a test asked for this panic")
    }

    /// In debug builds only, so that the soak test can see the text that the server holds.
    #[cfg(debug_assertions)]
    pub async fn text_for_tests(&self, document: TextDocumentIdentifier) -> Result<Option<String>> {
        let snapshot = self.documents.lock().snapshot(&document.uri);
        Ok(snapshot.map(|snapshot| crate::ide::Text::lines_from(&snapshot.buffer, 0).collect()))
    }

    fn configure(&self, json: &Value) {
        let (preferences, complaints) = settings::read([json, self.first_settings.get().unwrap_or(json)]);
        self.documents.lock().prefer(preferences);
        self.statuses.forget();
        let known = std::mem::replace(&mut *self.complaints.lock(), complaints.clone());
        for complaint in complaints.into_iter().filter(|complaint| !known.contains(complaint)) {
            let client = self.client.clone();
            tokio::spawn(async move { client.show_message(MessageType::WARNING, complaint).await });
        }
    }

    async fn ask_for_settings(&self) {
        if !self.abilities().gives_settings {
            return;
        }
        let item = ConfigurationItem { scope_uri: None, section: Some(SECTION.to_owned()) };
        let answers = self.client.configuration(vec![item]).await.unwrap_or_default();
        answers.first().filter(|section| section.is_object()).inspect(|section| self.configure(section));
    }
}

#[tower_lsp::async_trait]
impl LanguageServer for Server {
    async fn initialize(&self, params: InitializeParams) -> Result<InitializeResult> {
        let abilities = self.abilities.get_or_init(|| Abilities::of(&params));
        self.documents.lock().refreshes_lenses = abilities.refreshes_lenses;
        self.configure(self.first_settings.get_or_init(|| params.initialization_options.unwrap_or_default()));
        let server_info = ServerInfo {
            name: env!("CARGO_PKG_NAME").to_owned(),
            version: Some(env!("CARGO_PKG_VERSION").to_owned()),
        };
        Ok(InitializeResult { capabilities: abilities.offer(), server_info: Some(server_info) })
    }

    async fn initialized(&self, _: InitializedParams) {
        let register = async {
            if self.abilities().registers_for_settings {
                let method = "workspace/didChangeConfiguration".to_owned();
                let registration = Registration {
                    id: method.clone(),
                    method,
                    register_options: Some(serde_json::json!({"section": SECTION})),
                };
                let _ = self.client.register_capability(vec![registration]).await;
            }
        };
        tokio::join!(register, self.ask_for_settings());
    }

    async fn shutdown(&self) -> Result<()> {
        Ok(())
    }

    async fn did_change_configuration(&self, params: DidChangeConfigurationParams) {
        let has_section = params.settings.get(SECTION).is_some();
        if has_section || (params.settings.is_object() && !self.abilities().gives_settings) {
            self.configure(&params.settings);
        } else {
            self.ask_for_settings().await;
        }
    }

    async fn did_open(&self, params: DidOpenTextDocumentParams) {
        let document = params.text_document;
        self.documents.lock().open(
            document.uri,
            document.version,
            Buffer::new(&document.text, self.abilities().encoding),
        );
    }

    async fn did_change(&self, params: DidChangeTextDocumentParams) {
        self.documents.lock().change(
            params.text_document.uri,
            params.text_document.version,
            &params.content_changes,
        );
    }

    async fn did_close(&self, params: DidCloseTextDocumentParams) {
        self.documents.lock().close(&params.text_document.uri);
        self.client.publish_diagnostics(params.text_document.uri, Vec::new(), None).await;
    }

    async fn code_action(&self, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
        Ok(self.list_actions(params).await)
    }

    async fn code_action_resolve(&self, action: CodeAction) -> Result<CodeAction> {
        self.resolve_action(action).await
    }

    async fn document_symbol(&self, params: DocumentSymbolParams) -> Result<Option<DocumentSymbolResponse>> {
        Ok(self.outline(&params.text_document.uri).await)
    }

    async fn folding_range(&self, params: FoldingRangeParams) -> Result<Option<Vec<FoldingRange>>> {
        Ok(self.folds(&params.text_document.uri).await)
    }

    async fn formatting(&self, params: DocumentFormattingParams) -> Result<Option<Vec<TextEdit>>> {
        Ok(self.format(&params.text_document.uri, 0..=usize::MAX).await)
    }

    async fn range_formatting(&self, params: DocumentRangeFormattingParams) -> Result<Option<Vec<TextEdit>>> {
        let Range { start, end } = params.range;
        Ok(self.format(&params.text_document.uri, start.line as usize..=end.line as usize).await)
    }

    async fn hover(&self, params: HoverParams) -> Result<Option<Hover>> {
        Ok(self.hover_at(params.text_document_position_params).await)
    }

    async fn completion(&self, params: CompletionParams) -> Result<Option<CompletionResponse>> {
        Ok(self.completions_at(params.text_document_position).await.map(Into::into))
    }

    async fn document_highlight(
        &self,
        params: DocumentHighlightParams,
    ) -> Result<Option<Vec<DocumentHighlight>>> {
        // With no answer at all, VS Code would light up every dash of the frame.
        Ok(Some(self.highlights_at(params.text_document_position_params).await.unwrap_or_default()))
    }

    async fn semantic_tokens_full(
        &self,
        params: SemanticTokensParams,
    ) -> Result<Option<SemanticTokensResult>> {
        Ok(self.colors(&params.text_document.uri, 0..=usize::MAX).await.map(Into::into))
    }

    async fn semantic_tokens_range(
        &self,
        params: SemanticTokensRangeParams,
    ) -> Result<Option<SemanticTokensRangeResult>> {
        let Range { start, end } = params.range;
        Ok(self
            .colors(&params.text_document.uri, start.line as usize..=end.line as usize)
            .await
            .map(Into::into))
    }

    async fn code_lens(&self, params: CodeLensParams) -> Result<Option<Vec<CodeLens>>> {
        Ok(self.lenses(&params.text_document.uri, 0..=usize::MAX).await)
    }

    async fn code_lens_resolve(&self, lens: CodeLens) -> Result<CodeLens> {
        self.resolve_lens(lens).await
    }

    async fn execute_command(&self, params: ExecuteCommandParams) -> Result<Option<Value>> {
        self.apply_action(params).await.map(|()| None)
    }
}
