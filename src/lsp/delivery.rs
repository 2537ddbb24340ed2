//! Brings what an action has made to the user: edits, the cursor, highlights, a page, a link and a message.

use std::sync::Arc;

use ide::Revealed;
use ide::actions::{Change, Sharing};
use tokio::sync::oneshot;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{MessageType, Range, WorkspaceEdit};

use crate::capabilities::Abilities;
use crate::document::Document;
use crate::exports::{TextFile, save_picture, share_link};
use crate::extensions::{CopyNotification, CursorNotification, HighlightNotification, HighlightedRange};
use crate::handlers::actions::workspace_edit;
use crate::handlers::sentence;
use crate::session::Session;
use crate::snapshot::Snapshot;

/// A change, in the terms that its client understands.
pub(crate) struct Delivery {
    document: Arc<Document>,
    abilities: Abilities,
    revealed: Option<Revealed>,
    edit: Option<WorkspaceEdit>,
    cursor: Option<CursorNotification>,
    page: Option<String>,
    sharing: Option<Sharing>,
    notice: Option<String>,
}

impl Delivery {
    /// `range` is the selection that the action was listed for.
    pub fn of(change: Change, snapshot: &Snapshot, range: Range) -> Self {
        let (document, abilities) = (snapshot.document.clone(), snapshot.abilities);
        let revealed = change.revealed.map(|mut revealed| {
            revealed.message = sentence(&revealed.message);
            if !abilities.shows_highlights && revealed.diagnostics.is_empty() {
                revealed.diagnostics = revealed.as_diagnostics(document.buffer.points(range).start);
            }
            revealed
        });
        let cursor = change.cursor.filter(|_| abilities.places_cursor);
        let (edits, positions) = document.hand_out_with_cursors(&change.edits, cursor.as_slice());
        Self {
            edit: workspace_edit(snapshot, edits),
            cursor: positions
                .first()
                .map(|&position| CursorNotification { uri: document.uri.clone(), position }),
            page: change.page,
            sharing: change.sharing,
            // Highlights carry their own message.
            notice: change.notice.filter(|_| revealed.is_none() || !abilities.shows_highlights),
            revealed,
            document,
            abilities,
        }
    }
}

pub(crate) async fn deliver(session: &Session, delivery: Delivery) -> Result<()> {
    let Delivery { document, abilities, revealed, edit, cursor, page, sharing, notice } = delivery;
    let host = session.host;
    if let Some(revealed) = revealed {
        reveal(session, &document, abilities, revealed).await;
    }
    let page = match (&sharing, page) {
        (Some(Sharing::Post(text)), _) if !abilities.copies => {
            Some(TextFile::save(host, "step", text.clone()).await)
        }
        (_, Some(page)) => Some(TextFile::save(host, "walk-through", page).await),
        (_, None) => None,
    };
    let client = session.client.clone();
    let delivering = async move {
        if let Some(edit) = edit
            && !client.apply_edit(edit).await.is_ok_and(|response| response.applied)
        {
            return client.show_message(MessageType::WARNING, "The editor did not apply the change.").await;
        }
        if let Some(cursor) = cursor {
            client.send_notification::<CursorNotification>(cursor).await;
        }
        if let Some(page) = page {
            page.open(&client, abilities).await;
        }
        match sharing {
            Some(Sharing::Link { address, opens }) => share_link(&client, address, opens, abilities).await,
            Some(Sharing::Post(text)) if abilities.copies => {
                client.send_notification::<CopyNotification>(CopyNotification { text }).await
            }
            Some(Sharing::Picture(png)) => save_picture(host, &client, document.uri.clone(), png).await,
            Some(Sharing::Post(_)) | None => {}
        }
        if let Some(notice) = notice {
            client.show_message(MessageType::INFO, sentence(&notice)).await;
        }
    };
    // In a task of its own, since tower-lsp panics on the reply to a request that is no longer awaited.
    let (done, delivered) = oneshot::channel();
    host.spawn(async move {
        let _: () = delivering.await;
        done.send(())
    });
    delivered.await.map_err(|_| Error::internal_error())
}

pub(crate) fn highlight_of(document: &Document, revealed: &Revealed) -> HighlightNotification {
    let cells = revealed
        .highlights
        .iter()
        .map(|cell| HighlightedRange { range: document.buffer.range(cell.span), role: cell.role });
    HighlightNotification {
        uri: document.uri.clone(),
        version: document.version,
        message: revealed.message.clone(),
        is_hint: revealed.is_hint(),
        is_resumed: revealed.is_resumed,
        cells: cells.collect(),
    }
}

async fn reveal(session: &Session, document: &Document, abilities: Abilities, revealed: Revealed) {
    let highlight = highlight_of(document, &revealed);
    let has_diagnostics = !revealed.diagnostics.is_empty();
    let before = std::mem::replace(&mut *document.revealed.lock(), Arc::new(revealed));
    if has_diagnostics || !before.diagnostics.is_empty() {
        session.workspace.lock().diagnose_again(&document.uri);
    }
    if abilities.shows_highlights {
        session.client.send_notification::<HighlightNotification>(highlight).await;
    }
}
