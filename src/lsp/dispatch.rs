//! Feeds messages to the tower-lsp service, in place of its own loop, and guards against its traps.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use futures::future::poll_fn;
use futures::{FutureExt, SinkExt, StreamExt};
use serde::Serialize;
use tokio::sync::mpsc::{Receiver, UnboundedSender, unbounded_channel};
use tower_lsp::LspService;
use tower_lsp::jsonrpc::{Error, Request, Response};
use tower_service::Service;

use crate::message::Incoming;
use crate::server::Server;
use crate::{Host, handshake, server};

/// A request or a search that takes longer goes in the log.
pub(crate) const SLOW: Duration = Duration::from_millis(100);

/// Runs until `exit` or the end of the input, and tells whether `shutdown` came first.
pub async fn serve(
    host: &'static dyn Host,
    mut incoming: Receiver<Incoming>,
    outgoing: UnboundedSender<Vec<u8>>,
) -> bool {
    let (mut service, socket) = server::service(host);
    let (mut calls_to_client, mut replies) = socket.split();
    // An answer waits behind what its handler has sent, so that a client which waits for it has all the effects.
    let (answers, mut answered) = unbounded_channel();
    let mut was_shut_down = false;
    loop {
        let message = tokio::select! {
            biased;
            Some(call) = calls_to_client.next() => {
                send(&outgoing, &call);
                continue;
            }
            Some(answer) = answered.recv() => {
                let _ = outgoing.send(answer);
                continue;
            }
            message = incoming.recv() => message,
        };
        match message {
            None => return was_shut_down,
            Some(Incoming::Call(call)) if call.method() == "exit" => return was_shut_down,
            Some(Incoming::Call(call)) if call.method() == "shutdown" => {
                // tower-lsp refuses `null` and `{}` for parameters, which real clients send.
                let Some(id) = call.id().cloned() else { continue };
                dispatch(host, &mut service, Request::build("shutdown").id(id).finish(), &answers).await;
                was_shut_down = true;
            }
            Some(Incoming::Call(call)) if call.method() == "initialize" => {
                dispatch(host, &mut service, handshake::trimmed(call), &answers).await;
            }
            Some(Incoming::Call(call)) => dispatch(host, &mut service, call, &answers).await,
            Some(Incoming::Reply(reply)) => drop(replies.send(reply).await),
            Some(Incoming::Refused(answer)) => {
                tracing::warn!("a message was refused: {:?}", answer.error().map(|error| &error.message));
                send(&outgoing, &answer);
            }
        }
    }
}

/// Runs a handler up to its first `await` now, so that edits and snapshots keep the order of the messages,
/// and the rest in a task of its own, so that no number of slow requests holds up the next message.
async fn dispatch(
    host: &'static dyn Host,
    service: &mut LspService<Server>,
    call: Request,
    answers: &UnboundedSender<Vec<u8>>,
) {
    if poll_fn(|context| service.poll_ready(context)).await.is_err() {
        return;
    }
    let (id, method) = (call.id().cloned(), call.method().to_owned());
    let answers = answers.clone();
    let start = host.clock().now();
    let handler = AssertUnwindSafe(service.call(call)).catch_unwind();
    let mut answering = Box::pin(async move {
        let answer = handler.await;
        match host.clock().now() - start {
            _ if answer.is_err() => tracing::error!("{method:?} failed with a panic; the server carries on"),
            time if time >= SLOW => tracing::info!("{method:?} was slow: {} ms", time.as_millis()),
            time => tracing::debug!("{method:?} took {} ms", time.as_millis()),
        }
        let fallback = match answer {
            Ok(Ok(Some(response))) => return send(&answers, &response),
            // tower-lsp leaves an unknown `$/` request unanswered.
            Ok(_) => Error::method_not_found(),
            Err(_panic) => Error::internal_error(),
        };
        if let Some(id) = id {
            send(&answers, &Response::from_error(id, fallback));
        }
    });
    if (&mut answering).now_or_never().is_none() {
        host.spawn_task(answering);
    }
}

fn send(outgoing: &UnboundedSender<Vec<u8>>, message: &impl Serialize) {
    // A closed output means the client has gone, and the input is about to end too.
    if let Ok(body) = serde_json::to_vec(message) {
        let _ = outgoing.send(body);
    }
}
