//! Code actions in the protocol's terms.
//!
//! A listed action carries a ticket, not an edit. The edit is made when the ticket comes back, through
//! `codeAction/resolve` or the command, and only if the text is still the text that it was listed for.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::{
    CodeAction, CodeActionOrCommand, CodeActionParams, CodeActionTriggerKind, Command, Range, Url,
};

use super::delivery::sentence;
use super::diagnostics;
use super::scene::{Scene, stale};
use super::server::Server;
use crate::budget::Budget;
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
        let is_menu = only.is_none() && params.context.trigger_kind != Some(CodeActionTriggerKind::AUTOMATIC);
        let next_menu = scene.snapshot.next_menu.lock().take_if(|_| is_menu);
        let list = move |scene: &Scene, context: &Context, budget: &Budget| {
            let brief = budget.renewed(LISTING_TIME);
            let further = next_menu.map(|menu| context.menu(menu, &brief)).filter(|menu| !menu.is_empty());
            let actions = further.unwrap_or_else(|| context.actions(only.as_deref(), &brief));
            Some(actions.into_iter().map(|action| scene.offer(context, action, budget).into()).collect())
        };
        scene.with_context(scene.preferences.actions_timeout.max(LISTING_TIME), list).await
    }

    pub(super) async fn resolve_action(&self, action: CodeAction) -> Result<CodeAction> {
        let Some(ticket) = action.data.clone() else { return Ok(action) };
        let (scene, intent) = self.redeem(ticket)?;
        let change = scene.perform(intent, Budget::new(Duration::MAX)).await?;
        let failure = |refusal| Error {
            code: ErrorCode::ServerError(REQUEST_FAILED),
            message: sentence(&refusal).into(),
            data: None,
        };
        Ok(CodeAction { edit: scene.workspace_edit(&change.map_err(failure)?.edits), ..action })
    }

    pub(super) fn redeem(&self, ticket: Value) -> Result<(Scene, Intent)> {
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
        // Only a command can be followed by a move of the cursor.
        let moves_cursor = self.abilities.places_cursor && action.intent.is_insertion();
        if action.is_instant && self.abilities.resolves_edits && !moves_cursor {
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

    /// Gives up as soon as the text changes, or `stop` is cancelled.
    pub async fn perform(
        &self,
        intent: Intent,
        stop: Budget,
    ) -> Result<std::result::Result<Change, Refusal>> {
        let time = self.preferences.actions_timeout;
        let work = self
            .with_context_until(stop, time, move |_, context, budget| Some(context.perform(intent, budget)));
        Ok(self.while_current(work).await?.unwrap_or(Err(Refusal::Inapplicable)))
    }
}
