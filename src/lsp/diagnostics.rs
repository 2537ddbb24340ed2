//! Sends a document's diagnostics to the client.

use std::sync::Arc;

use ide::{Analysis, Code, Diagnostic, Findings, Severity};
use tower_lsp::Client;
use tower_lsp::lsp_types::{
    self as lsp, DiagnosticRelatedInformation, DiagnosticSeverity, Location, NumberOrString,
};

use crate::capabilities::Abilities;
use crate::delivery::highlight_of;
use crate::document::Document;
use crate::extensions::HighlightNotification;

/// So many sections are read again and worded sooner than a thread would wake.
const WORDED_AT_ONCE: usize = 2;

pub(crate) struct Publisher {
    client: Client,
    abilities: Abilities,
    pub document: Arc<Document>,
    /// Duplicates and advisories, which take a search. They are published with the rest.
    pub extra: Vec<Diagnostic>,
    published: Option<Vec<Diagnostic>>,
}

impl Publisher {
    pub fn new(client: Client, document: Arc<Document>, abilities: Abilities) -> Self {
        Self { client, abilities, document, extra: Vec::new(), published: None }
    }

    /// Sends what is known, unless that has been sent. Gives the puzzles whose verdict it may lack: a request can
    /// find one at any moment, so they are listed first.
    pub async fn publish(&mut self, analysis: &Arc<Analysis>) -> Vec<Arc<Findings>> {
        let unanswered = analysis.unanswered().cloned().collect();
        let (analysis, buffer) = (analysis.clone(), self.document.buffer.clone());
        let mut found = match analysis.diagnostics(&buffer, WORDED_AT_ONCE) {
            Some(found) => found,
            None => {
                self.document
                    .host
                    .run(move |_| analysis.diagnostics(&buffer, usize::MAX).unwrap_or_default())
                    .await
            }
        };
        found.extend_from_slice(&self.extra);
        let revealed = self.document.revealed.lock().clone();
        found.extend(revealed.diagnostics.iter().filter(|shown| !self.extra.contains(shown)).cloned());
        if self.published.as_ref() != Some(&found) {
            let converted = found.iter().map(|diagnostic| to_protocol(&self.document, diagnostic)).collect();
            self.client
                .publish_diagnostics(self.document.uri.clone(), converted, Some(self.document.version))
                .await;
            self.published = Some(found);
        }
        unanswered
    }

    /// A client drops a hint at each edit, and has to be told if it still holds.
    pub async fn show_resumed_hint(&self) {
        let revealed = self.document.revealed.lock().clone();
        if revealed.is_resumed && self.abilities.shows_highlights {
            self.client
                .send_notification::<HighlightNotification>(highlight_of(&self.document, &revealed))
                .await;
        }
    }

    /// Lenses that were asked for before a verdict lack it.
    pub fn refresh_lenses(&self) {
        if self.abilities.refreshes_lenses {
            let client = self.client.clone();
            // In a task of its own, since tower-lsp panics on the reply to a request that is no longer awaited.
            self.document.host.spawn(async move { client.code_lens_refresh().await });
        }
    }
}

pub(crate) fn to_protocol(document: &Document, diagnostic: &Diagnostic) -> lsp::Diagnostic {
    let related = diagnostic.related.iter().map(|(span, message)| DiagnosticRelatedInformation {
        location: Location::new(document.uri.clone(), document.buffer.range(*span)),
        message: message.clone(),
    });
    lsp::Diagnostic {
        range: document.buffer.range(diagnostic.span),
        severity: Some(match diagnostic.code.severity() {
            Severity::Error => DiagnosticSeverity::ERROR,
            Severity::Warning => DiagnosticSeverity::WARNING,
            Severity::Information => DiagnosticSeverity::INFORMATION,
            Severity::Hint => DiagnosticSeverity::HINT,
        }),
        code: Some(NumberOrString::String(diagnostic.code.name().to_owned())),
        tags: matches!(diagnostic.code, Code::RedundantClue | Code::RedundantRule)
            .then(|| vec![lsp::DiagnosticTag::UNNECESSARY]),
        source: Some("sudoku".to_owned()),
        message: diagnostic.message.clone(),
        related_information: (!diagnostic.related.is_empty()).then(|| related.collect()),
        ..Default::default()
    }
}
