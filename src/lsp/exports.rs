//! What leaves the document: pages to read, pictures, and text for the clipboard.

use std::fs::File;
use std::io::{self, Write};
use std::path::PathBuf;

use tower_lsp::Client;
use tower_lsp::lsp_types::{MessageType, ShowDocumentParams, Url};

use crate::capabilities::Abilities;
use crate::extensions::CopyNotification;
use crate::session::Session;

/// A client that can neither open nor copy it shows the link.
pub(crate) async fn share_link(client: &Client, address: String, opens: bool, abilities: Abilities) {
    if let Some(uri) = Url::parse(&address).ok().filter(|_| opens && abilities.shows_documents) {
        let params = ShowDocumentParams { uri, external: Some(true), take_focus: None, selection: None };
        if client.show_document(params).await.unwrap_or(false) {
            return;
        }
    }
    match abilities.copies {
        true => client.send_notification::<CopyNotification>(CopyNotification { text: address }).await,
        false => client.show_message(MessageType::INFO, address).await,
    }
}

/// Text in a file that lasts as long as the server does.
pub(crate) struct Page {
    /// What messages call it.
    name: &'static str,
    uri: io::Result<Url>,
}

impl Page {
    pub fn save(session: &Session, name: &'static str, text: &str) -> Self {
        let save = || {
            let mut file = tempfile::Builder::new().prefix(&format!("{name}-")).suffix(".txt").tempfile()?;
            file.write_all(text.as_bytes())?;
            let uri = Url::from_file_path(file.path())
                .map_err(|()| io::Error::other("its path is not absolute"))?;
            session.pages.lock().push(file.into_temp_path());
            Ok(uri)
        };
        Self { name, uri: save() }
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

pub(crate) async fn save_picture(client: &Client, document: &Url, png: &[u8]) {
    let (kind, message) = match save_beside(document, png) {
        Ok(path) => (MessageType::INFO, format!("Saved the picture as {}", path.display())),
        Err(error) => (MessageType::WARNING, format!("The picture could not be saved: {error}.")),
    };
    client.show_message(kind, message).await;
}

/// Under the first name that is free. A document that is no file has the temporary folder.
fn save_beside(document: &Url, png: &[u8]) -> io::Result<PathBuf> {
    let own = document.to_file_path().ok().filter(|_| document.scheme() == "file");
    let own = own.unwrap_or_else(|| std::env::temp_dir().join("sudoku"));
    let stem = own.file_stem().unwrap_or_default().to_string_lossy();
    let mut number = 0;
    loop {
        number += 1;
        let path = own.with_file_name(format!("{stem}-step-{number}.png"));
        match File::create_new(&path) {
            Err(error) if error.kind() == io::ErrorKind::AlreadyExists => {}
            created => return created?.write_all(png).map(|()| path),
        }
    }
}
