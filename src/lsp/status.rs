//! A puzzle's status, as a code lens and for a status bar.

use std::ops::RangeInclusive;

use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{CodeLens, Range, TextDocumentIdentifier, TextDocumentPositionParams, Url};

use super::actions::LISTING_TIME;
use super::scene::{Scene, stale};
use super::server::Server;
use super::worker;
use crate::ide;
use crate::ide::actions::{Intent, Menu};

/// Some editors resolve every lens at once.
const MOST_LENSES: usize = 500;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Lines {
    text_document: TextDocumentIdentifier,
    range: Range,
}

impl Server {
    pub(super) async fn lenses_within(
        &self,
        Lines { text_document, range }: Lines,
    ) -> Result<Option<Vec<CodeLens>>> {
        Ok(self.lenses(&text_document.uri, range.start.line as usize..=range.end.line as usize).await)
    }

    pub(super) async fn lenses(&self, uri: &Url, lines: RangeInclusive<usize>) -> Option<Vec<CodeLens>> {
        let scene = self.scene(uri, Range::default())?;
        let analysis = scene.snapshot.analysis().await;
        worker::run(move |budget| {
            let (mut lenses, budget) = (Vec::new(), budget.renewed(LISTING_TIME));
            for section in analysis.puzzles_within(&scene.snapshot.buffer, lines).take(MOST_LENSES) {
                let range = scene.snapshot.buffer.range_between(section.anchor()..section.anchor());
                lenses.push(CodeLens { range, command: None, data: Some(json!(scene.snapshot.uri)) });
                if ide::is_ready_to_play(&section, analysis.outcome_at(section.place()), &budget) {
                    let command = scene.at(range).command("Start playing".to_owned(), Intent::Lock);
                    lenses.push(CodeLens { range, command: Some(command), data: None });
                }
            }
            Some(lenses)
        })
        .await
    }

    pub(super) async fn resolve_lens(&self, lens: CodeLens) -> Result<CodeLens> {
        let Some(uri) = lens.data.clone().and_then(|uri| serde_json::from_value(uri).ok()) else {
            return Ok(lens);
        };
        let scene = self.scene(&uri, lens.range).ok_or_else(stale)?;
        // A lens for older text is replaced in a moment, and some editors would show the error.
        let title = self.status_in(scene.clone()).await.ok().flatten().unwrap_or_else(|| "…".to_owned());
        Ok(CodeLens { command: Some(scene.command(title, Intent::Open(Menu::FIRST))), ..lens })
    }

    pub(super) async fn status(&self, at: TextDocumentPositionParams) -> Result<Value> {
        let Some(scene) = self.scene_at(&at) else {
            return Ok(Value::Null);
        };
        Ok(json!(self.status_in(scene).await.ok().flatten()))
    }

    /// One at a time, so that ratings never take the core that diagnostics need.
    async fn status_in(&self, scene: Scene) -> Result<Option<String>> {
        let statuses = self.statuses.clone();
        let work = async {
            let _turn = self.rating_turn.lock().await;
            let time = scene.preferences.diagnostics_timeout;
            let status = scene.with_context(time, move |_, context, budget| {
                statuses.of(&context.section, context.analysis.outcome_at(context.section.place()), budget)
            });
            status.await
        };
        scene.while_current(work).await
    }
}
