//! Code actions in the protocol's terms.
//!
//! A listed action carries a ticket, not an edit. The edit is made when the ticket comes back, through
//! `codeAction/resolve` or the command, and only if the text is still the text that it was listed for.

use std::collections::HashMap;

use ide::actions::{Action, Change, Context, Intent, Menu, Refusal};
use ide::immediate_diagnostics;
use model::Budget;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use tower_lsp::lsp_types::{
    CodeAction, CodeActionDisabled, CodeActionOrCommand, CodeActionParams, CodeActionTriggerKind, Command,
    DocumentChanges, OneOf, OptionalVersionedTextDocumentIdentifier, Range, TextDocumentEdit, TextEdit, Url,
    WorkspaceEdit,
};

use super::{LISTING_TIME, sentence};
use crate::diagnostics;
use crate::document::Document;
use crate::extensions::APPLY_COMMAND;
use crate::snapshot::Snapshot;

#[derive(Serialize, Deserialize)]
pub(crate) struct Ticket {
    pub uri: Url,
    pub revision: u32,
    pub range: Range,
    pub intent: Intent,
}

fn ticket(document: &Document, range: Range, intent: Intent) -> Value {
    json!(Ticket { uri: document.uri.clone(), revision: document.revision, range, intent })
}

pub(super) fn command(document: &Document, range: Range, title: String, intent: Intent) -> Command {
    Command::new(title, APPLY_COMMAND.to_owned(), Some(vec![ticket(document, range, intent)]))
}

pub(crate) fn list(
    snapshot: &Snapshot,
    params: CodeActionParams,
    budget: &Budget,
) -> Option<Vec<CodeActionOrCommand>> {
    let only: Option<Vec<String>> =
        params.context.only.map(|kinds| kinds.iter().map(|kind| kind.as_str().to_owned()).collect());
    let is_menu = only.is_none() && params.context.trigger_kind != Some(CodeActionTriggerKind::AUTOMATIC);
    let next_menu = snapshot.document.next_menu.lock().take_if(|_| is_menu);
    let (context, brief) = (snapshot.context(params.range)?, budget.renewed(LISTING_TIME));
    let further = next_menu.map(|menu| context.menu(menu, &brief)).filter(|menu| !menu.is_empty());
    let actions = further.unwrap_or_else(|| context.actions(only.as_deref(), &brief));
    if let Some([kind]) = only.as_deref().filter(|_| actions.is_empty() && snapshot.abilities.shows_obstacles)
    {
        let disabled = |cause: String| CodeAction {
            title: sentence(&cause),
            kind: Some(kind.clone().into()),
            disabled: Some(CodeActionDisabled { reason: sentence(&cause) }),
            ..Default::default()
        };
        return Some(
            context.obstacle(kind, &brief).map(|cause| disabled(cause).into()).into_iter().collect(),
        );
    }
    let budget = budget.renewed(snapshot.preferences.actions_timeout.max(LISTING_TIME));
    Some(
        actions
            .into_iter()
            .map(|action| offer(snapshot, params.range, &context, action, &budget).into())
            .collect(),
    )
}

pub(crate) fn further_menu(
    snapshot: &Snapshot,
    range: Range,
    menu: Menu,
    budget: &Budget,
) -> Option<Vec<Action>> {
    Some(snapshot.context(range)?.menu(menu, &budget.renewed(LISTING_TIME)))
}

pub(crate) fn perform(
    snapshot: &Snapshot,
    range: Range,
    intent: &Intent,
    budget: &Budget,
) -> Result<Change, Refusal> {
    let context = snapshot.context(range).ok_or(Refusal::Inapplicable)?;
    context.perform(intent, &budget.renewed(snapshot.preferences.actions_timeout))
}

pub(crate) fn resolve(
    snapshot: &Snapshot,
    ticket: &Ticket,
    budget: &Budget,
) -> Result<Option<WorkspaceEdit>, Refusal> {
    let change = perform(snapshot, ticket.range, &ticket.intent, budget)?;
    Ok(workspace_edit(snapshot, snapshot.document.hand_out(&change.edits)))
}

fn offer(
    snapshot: &Snapshot,
    range: Range,
    context: &Context,
    action: Action,
    budget: &Budget,
) -> CodeAction {
    let mended = action.mends.map(|span| {
        let on_cell =
            immediate_diagnostics(&context.section).into_iter().filter(|diagnostic| diagnostic.span == span);
        on_cell.map(|diagnostic| diagnostics::to_protocol(&snapshot.document, &diagnostic)).collect()
    });
    let mut offer = CodeAction {
        title: action.title,
        kind: Some(action.kind.into()),
        diagnostics: mended,
        is_preferred: action.is_preferred.then_some(true),
        ..Default::default()
    };
    // Only a command can be followed by a move of the cursor.
    let moves_cursor = snapshot.abilities.places_cursor && action.moves_cursor;
    if action.is_instant && snapshot.abilities.resolves_edits && !moves_cursor {
        return CodeAction { data: Some(ticket(&snapshot.document, range, action.intent)), ..offer };
    }
    // A client that can take an edit no other way gets it now.
    if action.is_instant && !snapshot.abilities.applies_edits {
        offer.edit = context
            .perform(&action.intent, budget)
            .ok()
            .and_then(|change| workspace_edit(snapshot, snapshot.document.hand_out(&change.edits)));
    }
    if offer.edit.is_none() {
        offer.command = Some(command(&snapshot.document, range, offer.title.clone(), action.intent));
    }
    offer
}

/// `None` if nothing changes.
pub(crate) fn workspace_edit(snapshot: &Snapshot, edits: Vec<TextEdit>) -> Option<WorkspaceEdit> {
    if edits.is_empty() {
        return None;
    }
    let Document { uri, version, .. } = &*snapshot.document;
    Some(if snapshot.abilities.checks_versions {
        let text_document = OptionalVersionedTextDocumentIdentifier::new(uri.clone(), *version);
        let edit = TextDocumentEdit { text_document, edits: edits.into_iter().map(OneOf::Left).collect() };
        WorkspaceEdit { document_changes: Some(DocumentChanges::Edits(vec![edit])), ..Default::default() }
    } else {
        WorkspaceEdit::new(HashMap::from([(uri.clone(), edits)]))
    })
}
