//! Our own requests, for editors that type over cells or draw a board. See `docs/protocol.md`.

use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{Range, TextDocumentPositionParams};

use super::delivery::sentence;
use super::scene::{Scene, stale};
use super::server::Server;
use crate::budget::Budget;
use crate::ide::actions::{Intent, Marking};
use crate::ide::{self, Key};
use crate::syntax::Edit;

#[derive(Deserialize)]
pub(super) struct KeyParams {
    #[serde(flatten)]
    at: TextDocumentPositionParams,
    key: Key,
    /// In place of the position.
    selections: Option<Vec<Range>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct EnterParams {
    #[serde(flatten)]
    at: TextDocumentPositionParams,
    cell: usize,
    value: u8,
    #[serde(default)]
    is_mark: bool,
}

impl Server {
    pub(super) async fn key(&self, KeyParams { at, key, selections }: KeyParams) -> Result<Value> {
        let Some(scene) = self.scene_at(&at).filter(|scene| scene.preferences.overtypes || !key.is_edit())
        else {
            return Ok(Value::Null);
        };
        let answer = scene.with_context(scene.preferences.actions_timeout, move |scene, context, _| {
            let (buffer, has_selections) = (&scene.snapshot.buffer, selections.is_some());
            let selections: Vec<_> = selections
                .unwrap_or(vec![scene.range])
                .into_iter()
                .map(|range| buffer.points(range))
                .collect();
            let ide::Typed { edits, cursors, notice } =
                ide::press(buffer, context.analysis, &selections, &key)?;
            let cursors: Vec<_> =
                cursors.iter().map(|cursor| Some(buffer.cursor(cursor.as_ref()?))).collect();
            let mut answer =
                json!({"edits": scene.text_edits(&edits), "cursor": cursors.iter().flatten().next()});
            if has_selections {
                answer["cursors"] = json!(cursors);
            }
            if let Some(notice) = notice {
                answer["notice"] = json!(sentence(&notice));
            }
            Some(answer)
        });
        Ok(answer.await.unwrap_or_default())
    }

    pub(super) async fn board(&self, at: TextDocumentPositionParams) -> Result<Value> {
        let Some(scene) = self.scene_at(&at) else {
            return Ok(json!({"problem": "The document is closed."}));
        };
        let answer = scene.with_context(scene.preferences.actions_timeout, |scene, context, _| {
            let section = context.section_for_board();
            let section = section.as_ref().unwrap_or(&context.section);
            let ranges = section.puzzle.iter().flat_map(|puzzle| puzzle.spans.iter().flatten());
            Some(match ide::board(section, context.revealed) {
                Ok(board) => json!({"board": board, "starts": ranges.map(|&span| scene.snapshot.buffer.range(span).start).collect::<Vec<_>>()}),
                Err(problem) => json!({"problem": sentence(&problem)}),
            })
        });
        Ok(answer.await.unwrap_or_else(|| json!({"problem": "The document is too large."})))
    }

    pub(super) async fn enter(&self, EnterParams { at, cell, value, is_mark }: EnterParams) -> Result<Value> {
        let scene = self.scene_at(&at).ok_or_else(stale)?;
        let intent = if is_mark {
            Intent::Marks(Marking::Toggle { cell, value })
        } else {
            Intent::Enter { cell, value }
        };
        Ok(match scene.perform(intent, Budget::new(Duration::MAX)).await? {
            Ok(change) => {
                json!({"edits": scene.text_edits(&change.edits), "notice": change.notice.as_ref().map(sentence)})
            }
            Err(refusal) => json!({"edits": [], "notice": sentence(&refusal)}),
        })
    }
}

impl Scene {
    fn text_edits(&self, edits: &[Edit]) -> Value {
        json!(edits.iter().map(|edit| self.snapshot.buffer.edit(edit)).collect::<Vec<_>>())
    }
}
