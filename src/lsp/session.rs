//! What the server keeps from one message to the next.

use std::sync::OnceLock;

use parking_lot::Mutex;
use serde_json::Value;
use tower_lsp::Client;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{ConfigurationItem, MessageType, Url};

use crate::capabilities::Abilities;
use crate::handlers::actions::Ticket;
use crate::progress::Progress;
use crate::settings::SECTION;
use crate::snapshot::{PendingSnapshot, stale};
use crate::workspace::Workspace;
use crate::{Host, settings};

pub(crate) struct Session {
    pub host: &'static dyn Host,
    pub client: Client,
    pub workspace: Mutex<Workspace>,
    pub progress: Progress,
    /// From `initializationOptions`. They hold wherever later settings are silent.
    first_settings: OnceLock<Value>,
    /// The complaints about the settings in force, so that the same ones are not made again.
    complaints: Mutex<Vec<String>>,
}

impl Session {
    pub fn new(host: &'static dyn Host, client: Client) -> Self {
        Self {
            host,
            workspace: Mutex::new(Workspace::new(host, client.clone())),
            client,
            progress: Progress::default(),
            first_settings: OnceLock::new(),
            complaints: Mutex::default(),
        }
    }

    pub fn begin(&self, abilities: Abilities, settings: Value) {
        self.workspace.lock().abilities = abilities;
        self.configure(self.first_settings.get_or_init(|| settings));
    }

    pub fn abilities(&self) -> Abilities {
        self.workspace.lock().abilities
    }

    pub fn snapshot(&self, uri: &Url) -> Option<PendingSnapshot> {
        self.workspace.lock().snapshot(uri)
    }

    /// The document that a ticket is for, if its text is still the same.
    pub fn redeem(&self, ticket: Value) -> Result<(PendingSnapshot, Ticket)> {
        let ticket: Ticket = serde_json::from_value(ticket)
            .map_err(|cause| Error::invalid_params(format!("not a listed action: {cause}")))?;
        let snapshot =
            self.snapshot(&ticket.uri).filter(|snapshot| snapshot.document.revision == ticket.revision);
        Ok((snapshot.ok_or_else(stale)?, ticket))
    }

    pub fn configure(&self, json: &Value) {
        let (preferences, complaints) = settings::read([json, self.first_settings.get().unwrap_or(json)]);
        self.workspace.lock().prefer(preferences);
        let known = std::mem::replace(&mut *self.complaints.lock(), complaints.clone());
        for complaint in complaints.into_iter().filter(|complaint| !known.contains(complaint)) {
            tracing::warn!("{complaint}");
            let client = self.client.clone();
            self.host.spawn(async move { client.show_message(MessageType::WARNING, complaint).await });
        }
    }

    pub async fn ask_for_settings(&self) {
        if !self.abilities().gives_settings {
            return;
        }
        let item = ConfigurationItem { scope_uri: None, section: Some(SECTION.to_owned()) };
        let answers = self.client.configuration(vec![item]).await.unwrap_or_default();
        answers.first().filter(|section| section.is_object()).inspect(|section| self.configure(section));
    }
}
