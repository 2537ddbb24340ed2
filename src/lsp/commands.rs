//! The command that carries an action out, and the further menus that some actions open.

use std::sync::Arc;

use ide::actions::{Intent, Menu, Refusal};
use model::{Budget, Interrupted};
use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::request::Request;
use tower_lsp::lsp_types::{ExecuteCommandParams, MessageType, ProgressToken, Range};

use crate::delivery::{Delivery, deliver};
use crate::extensions::APPLY_COMMAND;
use crate::handlers::actions::Ticket;
use crate::handlers::{actions, sentence};
use crate::session::Session;
use crate::snapshot::{PendingSnapshot, STALE, Snapshot};

/// `window/showMessageRequest`, with any answer: clients differ in how they say that nothing was chosen.
enum Choose {}

impl Request for Choose {
    type Params = Value;
    type Result = Value;
    const METHOD: &str = "window/showMessageRequest";
}

pub(crate) async fn apply(session: Arc<Session>, params: ExecuteCommandParams) -> Result<()> {
    if params.command != APPLY_COMMAND {
        return Err(Error::invalid_params(format!("the only command is {APPLY_COMMAND}")));
    }
    let redeemed = session.redeem(params.arguments.into_iter().next().unwrap_or_default());
    let (snapshot, ticket) = telling_if_stale(&session, redeemed).await?;
    let needs_the_user = matches!(ticket.intent, Intent::Open(_)) && snapshot.abilities.shows_choices;
    let is_answered_at_once = needs_the_user || snapshot.abilities.freezes_during_commands;
    // The request's token ends with its answer.
    let token = params.work_done_progress_params.work_done_token.filter(|_| !is_answered_at_once);
    let host = session.host;
    let work =
        async move { telling_if_stale(&session, carry_out(&session, snapshot, ticket, token).await).await };
    if !is_answered_at_once {
        return work.await;
    }
    host.spawn(work);
    Ok(())
}

/// Editors keep quiet about this error, and the user is waiting for something to happen.
async fn telling_if_stale<T>(session: &Session, outcome: Result<T>) -> Result<T> {
    if outcome.as_ref().is_err_and(|error| error.code == ErrorCode::ContentModified) {
        session.client.show_message(MessageType::WARNING, STALE).await;
    }
    outcome
}

async fn carry_out(
    session: &Session,
    snapshot: PendingSnapshot,
    ticket: Ticket,
    token: Option<ProgressToken>,
) -> Result<()> {
    let Ticket { range, mut intent, .. } = ticket;
    while let Intent::Open(menu) = intent {
        match choice_from(session, snapshot.clone(), range, menu).await {
            Some(chosen) => intent = chosen,
            None => return Ok(()),
        }
    }
    let stop = session.host.budget();
    let progress = (snapshot.abilities.shows_progress || token.is_some())
        .then(|| session.progress.show(session.host, &session.client, intent.progress_title(), token, &stop));
    let perform = move |snapshot: &Snapshot, budget: &Budget| {
        actions::perform(snapshot, range, &intent, budget).map(|change| Delivery::of(change, snapshot, range))
    };
    let performed = snapshot.while_current(|snapshot| snapshot.run_under(stop, perform)).await?;
    if let Some(progress) = progress {
        progress.end().await;
    }
    match performed {
        Ok(delivery) => deliver(session, delivery).await,
        Err(Refusal::Interrupted(Interrupted::Cancelled)) => Err(Error::request_cancelled()),
        Err(refusal) => {
            session.client.show_message(MessageType::WARNING, sentence(&refusal)).await;
            Ok(())
        }
    }
}

/// A client that cannot show choices gets them the next time that it asks for actions.
async fn choice_from(
    session: &Session,
    snapshot: PendingSnapshot,
    range: Range,
    menu: Menu,
) -> Option<Intent> {
    if !snapshot.abilities.shows_choices {
        *snapshot.document.next_menu.lock() = Some(menu);
        session.client.show_message(MessageType::INFO, "Open the actions again to choose.").await;
        return None;
    }
    let actions =
        snapshot.run(move |snapshot, budget| actions::further_menu(snapshot, range, menu, budget)).await?;
    let choices: Vec<_> = actions.iter().map(|action| json!({"title": action.title})).collect();
    let question = json!({"type": MessageType::INFO, "message": "Choose an action", "actions": choices});
    let chosen = session.client.send_request::<Choose>(question).await.ok()?;
    actions.into_iter().find(|action| chosen["title"] == action.title).map(|action| action.intent)
}
