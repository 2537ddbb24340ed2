//! What leaves the document: pages to read, pictures, and text for the clipboard.

use std::io;

use tower_lsp::Client;
use tower_lsp::lsp_types::{MessageType, ShowDocumentParams, Url};

use crate::Host;
use crate::capabilities::Abilities;
use crate::extensions::CopyNotification;

/// A client that can neither open nor copy it shows the link.
pub(crate) async fn share_link(client: &Client, address: String, opens: bool, abilities: Abilities) {
    if let Some(uri) = Url::parse(&address).ok().filter(|_| opens && abilities.shows_documents) {
        let params = ShowDocumentParams { uri, external: Some(true), take_focus: None, selection: None };
        if client.show_document(params).await.unwrap_or(false) {
            return;
        }
    }
    if abilities.copies {
        client.send_notification::<CopyNotification>(CopyNotification { text: address }).await
    } else {
        client.show_message(MessageType::INFO, address).await
    }
}

/// Text in a file that lasts as long as the server does.
pub(crate) struct TextFile {
    /// What messages call it.
    name: &'static str,
    uri: io::Result<Url>,
}

impl TextFile {
    pub async fn save(host: &'static dyn Host, name: &'static str, text: String) -> Self {
        Self { name, uri: host.run(move |_| host.save_temporary(name, &text)).await }
    }

    pub async fn open(self, client: &Client, abilities: Abilities) {
        let name = self.name;
        let uri = match self.uri {
            Ok(uri) => uri,
            Err(error) => {
                return client
                    .show_message(MessageType::WARNING, format!("The {name} could not be saved: {error}."))
                    .await;
            }
        };
        let params =
            ShowDocumentParams { uri: uri.clone(), external: None, take_focus: Some(true), selection: None };
        if !abilities.shows_documents || !client.show_document(params).await.unwrap_or(false) {
            client.show_message(MessageType::INFO, format!("The {name} is in {uri}")).await;
        }
    }
}

pub(crate) async fn save_picture(host: &'static dyn Host, client: &Client, document: Url, png: Vec<u8>) {
    let (kind, message) = match host.run(move |_| host.save_beside(&document, "step", "png", &png)).await {
        Ok(path) => (MessageType::INFO, format!("Saved the picture as {path}")),
        Err(error) => (MessageType::WARNING, format!("The picture could not be saved: {error}.")),
    };
    client.show_message(kind, message).await;
}
