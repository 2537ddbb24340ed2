//! Brings what an action has made to the user: edits, the cursor, highlights, a page and a message.

use std::collections::HashMap;
use std::io::{self, Write};
use std::sync::Arc;

use serde_json::{Value, json};
use tower_lsp::Client;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::notification::Notification;
use tower_lsp::lsp_types::{
    DocumentChanges, MessageType, OneOf, OptionalVersionedTextDocumentIdentifier, ShowDocumentParams,
    TextDocumentEdit, Url, WorkspaceEdit,
};

use super::documents::Snapshot;
use super::scene::Scene;
use super::server::Server;
use crate::ide::Revealed;
use crate::ide::actions::Change;
use crate::syntax::Edit;

enum Highlight {}

impl Notification for Highlight {
    type Params = Value;
    const METHOD: &str = "sudoku/highlight";
}

enum PlaceCursor {}

impl Notification for PlaceCursor {
    type Params = Value;
    const METHOD: &str = "sudoku/cursor";
}

impl Server {
    pub(super) async fn deliver(&self, scene: &Scene, mut change: Change) -> Result<()> {
        if let Some(revealed) = change.revealed {
            // The message goes with the highlights.
            change.notice = change.notice.filter(|_| !scene.abilities.shows_highlights);
            self.reveal(scene, revealed).await;
        }
        let page = change.page.map(|page| self.save(&page));
        let cursor = (change.cursor.filter(|_| scene.abilities.places_cursor)).map(
            |cursor| json!({"uri": scene.snapshot.uri, "position": scene.snapshot.buffer.cursor(&cursor)}),
        );
        let (client, edit, opens_pages) =
            (self.client.clone(), scene.workspace_edit(&change.edits), scene.abilities.shows_documents);
        // In a task of its own, since tower-lsp panics on the reply to a request that is no longer awaited.
        let delivering = tokio::spawn(async move {
            if let Some(edit) = edit
                && !client.apply_edit(edit).await.is_ok_and(|response| response.applied)
            {
                return client
                    .show_message(MessageType::WARNING, "The editor did not apply the change.")
                    .await;
            }
            if let Some(cursor) = cursor {
                client.send_notification::<PlaceCursor>(cursor).await;
            }
            if let Some(page) = page {
                open(&client, page, opens_pages).await;
            }
            if let Some(notice) = change.notice {
                client.show_message(MessageType::INFO, sentence(&notice)).await;
            }
        });
        delivering.await.map_err(|_| Error::internal_error())
    }

    async fn reveal(&self, scene: &Scene, mut revealed: Revealed) {
        let Snapshot { uri, version, buffer, .. } = &*scene.snapshot;
        let cells: Vec<_> = revealed
            .highlights
            .iter()
            .map(|cell| json!({"range": buffer.range(cell.span), "role": cell.role}))
            .collect();
        revealed.message = sentence(&revealed.message);
        if !scene.abilities.shows_highlights && revealed.diagnostics.is_empty() {
            revealed.diagnostics = revealed.as_diagnostics(buffer.points(scene.range).start);
        }
        let is_hint = revealed.is_hint();
        let highlight = json!({"uri": uri, "version": version, "cells": cells, "message": revealed.message, "isHint": is_hint});
        let has_diagnostics = !revealed.diagnostics.is_empty();
        let before = std::mem::replace(&mut *scene.snapshot.revealed.lock(), Arc::new(revealed));
        if has_diagnostics || !before.diagnostics.is_empty() {
            self.documents.lock().diagnose_again(uri);
        }
        if scene.abilities.shows_highlights {
            self.client.send_notification::<Highlight>(highlight).await;
        }
    }

    /// The file lasts as long as the server does.
    fn save(&self, page: &str) -> io::Result<Url> {
        let mut file = tempfile::Builder::new().prefix("solution-").suffix(".txt").tempfile()?;
        file.write_all(page.as_bytes())?;
        let uri =
            Url::from_file_path(file.path()).map_err(|()| io::Error::other("its path is not absolute"))?;
        self.pages.lock().push(file.into_temp_path());
        Ok(uri)
    }
}

async fn open(client: &Client, page: io::Result<Url>, can_open: bool) {
    match page {
        Err(error) => {
            client
                .show_message(MessageType::WARNING, format!("The walk-through could not be saved: {error}."))
                .await
        }
        Ok(uri) => {
            let params = ShowDocumentParams {
                uri: uri.clone(),
                external: None,
                take_focus: Some(true),
                selection: None,
            };
            if !can_open || !client.show_document(params).await.unwrap_or(false) {
                client.show_message(MessageType::INFO, format!("The walk-through is in {uri}")).await;
            }
        }
    }
}

impl Scene {
    /// `None` if nothing changes.
    pub fn workspace_edit(&self, edits: &[Edit]) -> Option<WorkspaceEdit> {
        let Snapshot { uri, version, buffer, .. } = &*self.snapshot;
        let converted = edits.iter().map(|edit| buffer.edit(edit));
        let edit = if self.abilities.checks_versions {
            let text_document = OptionalVersionedTextDocumentIdentifier::new(uri.clone(), *version);
            let edit = TextDocumentEdit { text_document, edits: converted.map(OneOf::Left).collect() };
            WorkspaceEdit { document_changes: Some(DocumentChanges::Edits(vec![edit])), ..Default::default() }
        } else {
            WorkspaceEdit::new(HashMap::from([(uri.clone(), converted.collect())]))
        };
        (!edits.is_empty()).then_some(edit)
    }
}

pub(super) fn sentence(message: &impl ToString) -> String {
    let mut message = message.to_string();
    message.get_mut(..1).map(str::make_ascii_uppercase);
    if message.ends_with(['.', ']']) { message } else { message + "." }
}
