//! Code actions in the protocol's terms.
//!
//! A listed action carries a ticket, not an edit. The edit is made when the ticket comes back, through
//! `codeAction/resolve` or the command, and only if the text is still the text that it was listed for.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::{
    CodeAction, CodeActionOrCommand, CodeActionParams, Command, ExecuteCommandParams, MessageType, Range, Url,
};

use super::delivery::sentence;
use super::diagnostics;
use super::scene::{STALE, Scene, stale};
use super::server::Server;
use crate::budget::{Budget, Interrupted};
use crate::ide::actions::{Action, Change, Context, Intent, Refusal};
use crate::ide::immediate_diagnostics;

pub(super) const APPLY_COMMAND: &str = "sudoku.apply";

/// Searches while listing are limited in steps; this bounds their sum.
pub(super) const LISTING_TIME: Duration = Duration::from_millis(250);
/// The protocol's code for a valid request that could not be met; tower-lsp has no name for it.
const REQUEST_FAILED: i64 = -32803;

#[derive(Serialize, Deserialize)]
struct Ticket {
    uri: Url,
    revision: u32,
    range: Range,
    intent: Intent,
}

impl Server {
    pub(super) async fn list_actions(&self, params: CodeActionParams) -> Option<Vec<CodeActionOrCommand>> {
        let scene = self.scene(&params.text_document.uri, params.range)?;
        let only: Option<Vec<String>> =
            params.context.only.map(|kinds| kinds.iter().map(|kind| kind.as_str().to_owned()).collect());
        let list = move |scene: &Scene, context: &Context, budget: &Budget| {
            let actions = context.actions(only.as_deref(), &budget.renewed(LISTING_TIME));
            Some(actions.into_iter().map(|action| scene.offer(context, action, budget).into()).collect())
        };
        scene.with_context(Budget::new(scene.preferences.actions_timeout.max(LISTING_TIME)), list).await
    }

    pub(super) async fn resolve_action(&self, action: CodeAction) -> Result<CodeAction> {
        let Some(ticket) = action.data.clone() else { return Ok(action) };
        let (scene, intent) = self.redeem(ticket)?;
        let change = scene.perform(intent, Budget::new(scene.preferences.actions_timeout)).await?;
        let failure = |refusal| Error {
            code: ErrorCode::ServerError(REQUEST_FAILED),
            message: sentence(&refusal).into(),
            data: None,
        };
        Ok(CodeAction { edit: scene.workspace_edit(&change.map_err(failure)?.edits), ..action })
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
        let budget = Budget::new(scene.preferences.actions_timeout);
        let token = params.work_done_progress_params.work_done_token;
        let progress = (scene.abilities.shows_progress || token.is_some())
            .then(|| self.progress.show(&self.client, intent.progress_title(), token, &budget));
        let performed = scene.perform(intent, budget).await?;
        drop(progress);
        match performed {
            Ok(change) => self.deliver(&scene, change).await,
            Err(Refusal::Interrupted(Interrupted::Cancelled)) => Err(Error::request_cancelled()),
            Err(refusal) => {
                self.client.show_message(MessageType::WARNING, sentence(&refusal)).await;
                Ok(())
            }
        }
    }

    fn redeem(&self, ticket: Value) -> Result<(Scene, Intent)> {
        let ticket: Ticket = serde_json::from_value(ticket)
            .map_err(|cause| Error::invalid_params(format!("not a listed action: {cause}")))?;
        let scene =
            self.scene(&ticket.uri, ticket.range).filter(|scene| scene.snapshot.revision == ticket.revision);
        Ok((scene.ok_or_else(stale)?, ticket.intent))
    }
}

impl Scene {
    fn ticket(&self, intent: Intent) -> Value {
        json!(Ticket {
            uri: self.snapshot.uri.clone(),
            revision: self.snapshot.revision,
            range: self.range,
            intent
        })
    }

    pub fn command(&self, title: String, intent: Intent) -> Command {
        Command::new(title, APPLY_COMMAND.to_owned(), Some(vec![self.ticket(intent)]))
    }

    fn offer(&self, context: &Context, action: Action, budget: &Budget) -> CodeAction {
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
            is_preferred: action.is_preferred.then_some(true),
            ..Default::default()
        };
        if action.is_instant && self.abilities.resolves_edits {
            return CodeAction { data: Some(self.ticket(action.intent)), ..offer };
        }
        // A client that can take an edit no other way gets it now.
        if action.is_instant && !self.abilities.applies_edits {
            offer.edit = context
                .perform(action.intent, budget)
                .ok()
                .and_then(|change| self.workspace_edit(&change.edits));
        }
        if offer.edit.is_none() {
            offer.command = Some(self.command(offer.title.clone(), action.intent));
        }
        offer
    }

    /// Gives up as soon as the text changes.
    pub async fn perform(
        &self,
        intent: Intent,
        budget: Budget,
    ) -> Result<std::result::Result<Change, Refusal>> {
        let work = self.with_context(budget, move |_, context, budget| Some(context.perform(intent, budget)));
        Ok(self.while_current(work).await?.unwrap_or(Err(Refusal::Inapplicable)))
    }
}
