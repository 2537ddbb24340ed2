//! The outline, the folds and the formatting of a document.

use std::ops::RangeInclusive;
use std::sync::Arc;

use tower_lsp::lsp_types::{
    DocumentSymbol, DocumentSymbolResponse, FoldingRange, Location, SymbolInformation, SymbolKind, TextEdit,
    Url,
};

use super::documents::Snapshot;
use super::server::Server;
use super::worker;
use crate::ide::{self, Heading};

impl Server {
    pub(super) async fn outline(&self, uri: &Url) -> Option<DocumentSymbolResponse> {
        let (snapshot, entries) = self.entries(uri).await?;
        #[expect(deprecated, reason = "the protocol's types have no constructor without this field")]
        let nested = |entry: Heading| DocumentSymbol {
            name: entry.name,
            detail: Some(entry.detail),
            kind: SymbolKind::STRUCT,
            range: snapshot.buffer.range_between(entry.whole),
            selection_range: snapshot.buffer.range(entry.first_line),
            tags: None,
            deprecated: None,
            children: None,
        };
        #[expect(deprecated, reason = "the same")]
        let flat = |symbol: DocumentSymbol| SymbolInformation {
            name: symbol.name,
            kind: symbol.kind,
            location: Location::new(uri.clone(), symbol.range),
            tags: None,
            deprecated: None,
            container_name: None,
        };
        let symbols = entries.into_iter().map(nested);
        Some(if self.abilities().nests_symbols {
            DocumentSymbolResponse::Nested(symbols.collect())
        } else {
            DocumentSymbolResponse::Flat(symbols.map(flat).collect())
        })
    }

    pub(super) async fn folds(&self, uri: &Url) -> Option<Vec<FoldingRange>> {
        let (_, entries) = self.entries(uri).await?;
        let fold = |entry: Heading| FoldingRange {
            start_line: entry.whole.start.line as u32,
            end_line: entry.whole.end.line as u32,
            ..Default::default()
        };
        Some(entries.into_iter().map(fold).filter(|fold| fold.end_line > fold.start_line).collect())
    }

    pub(super) async fn format(&self, uri: &Url, lines: RangeInclusive<usize>) -> Option<Vec<TextEdit>> {
        let snapshot = self.documents.lock().snapshot(uri)?;
        let analysis = snapshot.analysis().await;
        worker::run(move |budget| {
            let edits = ide::formatting(&snapshot.buffer, &analysis, lines, budget);
            Some(edits.iter().map(|edit| snapshot.buffer.edit(edit)).collect())
        })
        .await
    }

    async fn entries(&self, uri: &Url) -> Option<(Arc<Snapshot>, Vec<Heading>)> {
        let snapshot = self.documents.lock().snapshot(uri)?;
        let buffer = Some(snapshot.buffer.clone()).filter(|buffer| !ide::is_too_large(buffer))?;
        Some((snapshot, worker::run(move |budget| ide::outline(&buffer, budget)).await))
    }
}
