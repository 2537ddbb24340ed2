//! Code actions in the protocol's terms.
//!
//! A listed action carries a ticket, not an edit. The edit is made when the ticket comes back, through
//! `codeAction/resolve` or the command, and only if the text is still the text that it was listed for.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::{
    CodeAction, CodeActionOrCommand, CodeActionParams, Command, DocumentChanges, ExecuteCommandParams,
    MessageType, OneOf, OptionalVersionedTextDocumentIdentifier, Range, TextDocumentEdit, Url, WorkspaceEdit,
};

use super::capabilities::Abilities;
use super::documents::Snapshot;
use super::server::Server;
use super::settings::Settings;
use super::{diagnostics, worker};
use crate::budget::{Budget, Interrupted};
use crate::generator::fresh_seed;
use crate::ide::actions::{Action, Change, Context, Intent, Refusal};
use crate::ide::{Analysis, immediate_diagnostics};

pub(super) const APPLY_COMMAND: &str = "sudoku.apply";

/// Searches while listing are limited in steps; this bounds their sum.
const LISTING_TIME: Duration = Duration::from_millis(250);
const STALE: &str = "The text has changed since this action was offered, so it was not applied.";

#[derive(Serialize, Deserialize)]
struct Ticket {
    uri: Url,
    revision: u32,
    range: Range,
    intent: Intent,
}

/// What actions need from the server, taken when the request arrives.
struct Scene {
    snapshot: Arc<Snapshot>,
    range: Range,
    settings: Settings,
    abilities: Abilities,
}

impl Server {
    pub(super) async fn list_actions(&self, params: CodeActionParams) -> Option<Vec<CodeActionOrCommand>> {
        let scene = self.scene(&params.text_document.uri, params.range)?;
        let only: Option<Vec<String>> =
            params.context.only.map(|kinds| kinds.iter().map(|kind| kind.as_str().to_owned()).collect());
        let analysis = scene.snapshot.analysis().await;
        worker::run(move |budget| {
            let context = scene.context(&analysis)?;
            let actions = context.actions(only.as_deref(), &budget.renewed(LISTING_TIME));
            let budget = budget.renewed(scene.settings.actions_timeout);
            Some(actions.into_iter().map(|action| scene.offer(&context, action, &budget).into()).collect())
        })
        .await
    }

    pub(super) async fn resolve_action(&self, action: CodeAction) -> Result<CodeAction> {
        let Some(ticket) = action.data.clone() else { return Ok(action) };
        let (scene, intent) = self.redeem(ticket)?;
        let budget = Budget::new(scene.settings.actions_timeout);
        let (edit, _) = scene
            .perform(intent, budget)
            .await?
            .map_err(|refusal| error(ErrorCode::ServerError(REQUEST_FAILED), sentence(&refusal)))?;
        Ok(CodeAction { edit, ..action })
    }

    pub(super) async fn apply_action(&self, params: ExecuteCommandParams) -> Result<()> {
        let outcome = self.try_apply_action(params).await;
        // Editors keep quiet about this error, and the user is waiting for something to happen.
        if outcome.as_ref().is_err_and(|error| error.code == ErrorCode::ContentModified) {
            self.client.show_message(MessageType::WARNING, STALE).await;
        }
        outcome
    }

    async fn try_apply_action(&self, params: ExecuteCommandParams) -> Result<()> {
        if params.command != APPLY_COMMAND {
            return Err(Error::invalid_params(format!("the only command is {APPLY_COMMAND}")));
        }
        let (scene, intent) = self.redeem(params.arguments.into_iter().next().unwrap_or_default())?;
        let budget = Budget::new(scene.settings.actions_timeout);
        let token = params.work_done_progress_params.work_done_token;
        let title = intent.progress_title();
        let progress = (scene.abilities.shows_progress || token.is_some())
            .then(|| self.progress.show(&self.client, title, token, &budget));
        let performed = scene.perform(intent, budget).await?;
        drop(progress);

        let (edit, notice) = match performed {
            Ok(change) => change,
            Err(Refusal::Interrupted(Interrupted::Cancelled)) => return Err(Error::request_cancelled()),
            Err(refusal) => {
                self.client.show_message(MessageType::WARNING, sentence(&refusal)).await;
                return Ok(());
            }
        };
        let client = self.client.clone();
        // In a task of its own, since tower-lsp panics on the reply to a request that is no longer awaited.
        let applying = tokio::spawn(async move {
            let is_applied = match edit {
                Some(edit) => client.apply_edit(edit).await.is_ok_and(|response| response.applied),
                None => true,
            };
            match notice {
                _ if !is_applied => {
                    client.show_message(MessageType::WARNING, "The editor did not apply the change.").await
                }
                Some(notice) => client.show_message(MessageType::INFO, sentence(&notice)).await,
                None => {}
            }
        });
        applying.await.map_err(|_| Error::internal_error())
    }

    fn scene(&self, uri: &Url, range: Range) -> Option<Scene> {
        let snapshot = self.documents.lock().snapshot(uri)?;
        Some(Scene { snapshot, range, settings: *self.settings.lock(), abilities: self.abilities() })
    }

    fn redeem(&self, ticket: Value) -> Result<(Scene, Intent)> {
        let ticket: Ticket = serde_json::from_value(ticket)
            .map_err(|cause| Error::invalid_params(format!("not a listed action: {cause}")))?;
        let scene =
            self.scene(&ticket.uri, ticket.range).filter(|scene| scene.snapshot.revision == ticket.revision);
        Ok((scene.ok_or_else(stale)?, ticket.intent))
    }
}

/// The edit, unless nothing changes, and what to tell the user.
type Performed = std::result::Result<(Option<WorkspaceEdit>, Option<String>), Refusal>;

impl Scene {
    fn context<'a>(&'a self, analysis: &'a Analysis) -> Option<Context<'a>> {
        let text = &self.snapshot.buffer;
        let selection = text.points(self.range);
        Some(Context {
            text,
            analysis,
            section: analysis.section_at(text, selection.start.line)?,
            selection,
            default_shape: self.settings.shape,
            symmetry: self.settings.symmetry,
            seed: fresh_seed(),
        })
    }

    fn offer(&self, context: &Context, action: Action, budget: &Budget) -> CodeAction {
        let Snapshot { uri, revision, .. } = &*self.snapshot;
        let ticket =
            json!(Ticket { uri: uri.clone(), revision: *revision, range: self.range, intent: action.intent });
        let mended = action.mends.map(|span| {
            let on_cell = immediate_diagnostics(&context.section)
                .into_iter()
                .filter(|diagnostic| diagnostic.span == span);
            on_cell.map(|diagnostic| diagnostics::to_protocol(&self.snapshot, &diagnostic)).collect()
        });
        let mut offer = CodeAction {
            title: action.title,
            kind: Some(action.kind.into()),
            diagnostics: mended,
            ..Default::default()
        };
        if action.is_instant && self.abilities.resolves_edits {
            return CodeAction { data: Some(ticket), ..offer };
        }
        // A client that can take an edit no other way gets it now.
        if action.is_instant && !self.abilities.applies_edits {
            offer.edit = context.perform(action.intent, budget).ok().and_then(|change| self.edit(&change));
        }
        if offer.edit.is_none() {
            offer.command =
                Some(Command::new(offer.title.clone(), APPLY_COMMAND.to_owned(), Some(vec![ticket])));
        }
        offer
    }

    /// Gives up as soon as the text changes.
    async fn perform(self, intent: Intent, budget: Budget) -> Result<Performed> {
        let snapshot = self.snapshot.clone();
        let work = async {
            let analysis = snapshot.analysis().await;
            worker::under(budget, move |budget| {
                let change = self.context(&analysis).ok_or(Refusal::Inapplicable)?.perform(intent, budget)?;
                Ok((self.edit(&change), change.notice))
            })
            .await
        };
        tokio::select! {
            biased;
            () = snapshot.superseded() => Err(stale()),
            performed = work => Ok(performed),
        }
    }

    fn edit(&self, change: &Change) -> Option<WorkspaceEdit> {
        let Snapshot { uri, version, buffer, .. } = &*self.snapshot;
        let edits = change.edits.iter().map(|edit| buffer.edit(edit));
        let edit = if self.abilities.checks_versions {
            let text_document = OptionalVersionedTextDocumentIdentifier::new(uri.clone(), *version);
            let edit = TextDocumentEdit { text_document, edits: edits.map(OneOf::Left).collect() };
            WorkspaceEdit { document_changes: Some(DocumentChanges::Edits(vec![edit])), ..Default::default() }
        } else {
            WorkspaceEdit::new(HashMap::from([(uri.clone(), edits.collect())]))
        };
        (!change.edits.is_empty()).then_some(edit)
    }
}

/// The protocol's code for a valid request that could not be met; tower-lsp has no name for it.
const REQUEST_FAILED: i64 = -32803;

fn error(code: ErrorCode, message: String) -> Error {
    Error { code, message: message.into(), data: None }
}

fn stale() -> Error {
    error(ErrorCode::ContentModified, STALE.to_owned())
}

fn sentence(message: &impl ToString) -> String {
    let mut message = message.to_string() + ".";
    message.get_mut(..1).map(str::make_ascii_uppercase);
    message
}
