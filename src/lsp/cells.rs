//! The standard requests about cells: hover, completion, highlights and colours.

use std::ops::RangeInclusive;

use tower_lsp::lsp_types::{
    CompletionItem, CompletionItemKind, DocumentHighlight, Hover, HoverContents, MarkupContent, MarkupKind,
    Range, SemanticToken, SemanticTokens, TextDocumentPositionParams, Url,
};

use super::actions::LISTING_TIME;
use super::position::Buffer;
use super::scene::Scene;
use super::server::Server;
use super::worker;
use crate::budget::Budget;
use crate::ide::actions::Context;
use crate::ide::{self, CellAt};

impl Server {
    async fn at_cell<T: Send + 'static>(
        &self,
        at: TextDocumentPositionParams,
        work: fn(CellAt, &Buffer) -> T,
    ) -> Option<T> {
        let scene = self.scene_at(&at)?;
        scene
            .with_context(scene.preferences.diagnostics_timeout, move |scene, context, _| {
                Some(work(CellAt::new(&context.section, context.selection.start)?, &scene.snapshot.buffer))
            })
            .await
    }

    pub(super) async fn hover_at(&self, at: TextDocumentPositionParams) -> Option<Hover> {
        let scene = self.scene_at(&at)?;
        let hover = |scene: &Scene, context: &Context, budget: &Budget| {
            let cell = CellAt::new(&context.section, context.selection.start);
            // Some editors show just one line of a message.
            let told = context
                .revealed
                .message_about(&context.section)
                .filter(|_| !scene.abilities.shows_highlights);
            let parts: Vec<_> = told
                .map(str::to_owned)
                .into_iter()
                .chain(cell.as_ref().map(|cell| cell.hover(budget)))
                .collect();
            let text = MarkupContent { kind: MarkupKind::PlainText, value: parts.join("\n\n") };
            let range = cell.map(|cell| scene.snapshot.buffer.range(cell.span));
            (!parts.is_empty()).then_some(Hover { contents: HoverContents::Markup(text), range })
        };
        scene.with_context(scene.preferences.diagnostics_timeout, hover).await
    }

    pub(super) async fn completions_at(&self, at: TextDocumentPositionParams) -> Option<Vec<CompletionItem>> {
        self.at_cell(at, |cell, buffer| {
            let item = |(index, (label, edit)): (usize, (String, _))| CompletionItem {
                kind: Some(CompletionItemKind::VALUE),
                // Editors filter by the text that is replaced.
                filter_text: Some(format!("{}{label}", cell.text())),
                sort_text: Some(format!("{index:02}")),
                text_edit: Some(buffer.edit(&edit).into()),
                label,
                ..Default::default()
            };
            cell.completions().into_iter().enumerate().map(item).collect()
        })
        .await
    }

    pub(super) async fn highlights_at(
        &self,
        at: TextDocumentPositionParams,
    ) -> Option<Vec<DocumentHighlight>> {
        self.at_cell(at, |cell, buffer| {
            cell.related()
                .into_iter()
                .map(|span| DocumentHighlight { range: buffer.range(span), kind: None })
                .collect()
        })
        .await
    }

    pub(super) async fn colors(&self, uri: &Url, lines: RangeInclusive<usize>) -> Option<SemanticTokens> {
        let snapshot = self.documents.lock().snapshot(uri)?;
        let analysis = snapshot.analysis().await;
        worker::run(move |budget| {
            let mut previous = Range::default().start;
            let token = |(span, color): (_, ide::Color)| {
                let Range { start, end } = snapshot.buffer.range(span);
                let before = std::mem::replace(&mut previous, start);
                SemanticToken {
                    delta_line: start.line - before.line,
                    delta_start: start.character
                        - if start.line == before.line { before.character } else { 0 },
                    length: end.character - start.character,
                    token_type: color as u32,
                    token_modifiers_bitset: 0,
                }
            };
            let colors = ide::colors(&snapshot.buffer, &analysis, lines, &budget.renewed(LISTING_TIME));
            Some(SemanticTokens { result_id: None, data: colors.into_iter().map(token).collect() })
        })
        .await
    }
}
