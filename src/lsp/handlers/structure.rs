//! The outline, the folds and the formatting of a document.

use ide::Heading;
use model::Budget;
use tower_lsp::lsp_types::{
    DocumentSymbol, DocumentSymbolResponse, FoldingRange, Location, Range, SymbolInformation, SymbolKind,
    TextEdit,
};

use super::lines_of;
use crate::snapshot::Snapshot;

pub(crate) fn outline(snapshot: &Snapshot, (): (), _: &Budget) -> Option<DocumentSymbolResponse> {
    #[expect(deprecated, reason = "the protocol's types have no constructor without this field")]
    let nested = |heading: Heading| DocumentSymbol {
        name: heading.name,
        detail: Some(heading.detail),
        kind: SymbolKind::STRUCT,
        range: snapshot.buffer().range_between(heading.whole),
        selection_range: snapshot.buffer().range(heading.first_line),
        tags: None,
        deprecated: None,
        children: None,
    };
    #[expect(deprecated, reason = "the same")]
    let flat = |symbol: DocumentSymbol| SymbolInformation {
        name: symbol.name,
        kind: symbol.kind,
        location: Location::new(snapshot.document.uri.clone(), symbol.range),
        tags: None,
        deprecated: None,
        container_name: None,
    };
    let symbols = ide::outline(&snapshot.analysis)?.into_iter().map(nested);
    Some(if snapshot.abilities.nests_symbols {
        DocumentSymbolResponse::Nested(symbols.collect())
    } else {
        DocumentSymbolResponse::Flat(symbols.map(flat).collect())
    })
}

pub(crate) fn folds(snapshot: &Snapshot, (): (), _: &Budget) -> Option<Vec<FoldingRange>> {
    let fold = |heading: Heading| FoldingRange {
        start_line: heading.whole.start.line as u32,
        end_line: heading.whole.end.line as u32,
        ..Default::default()
    };
    Some(
        ide::outline(&snapshot.analysis)?
            .into_iter()
            .map(fold)
            .filter(|fold| fold.end_line > fold.start_line)
            .collect(),
    )
}

pub(crate) fn format(snapshot: &Snapshot, range: Option<Range>, budget: &Budget) -> Option<Vec<TextEdit>> {
    let edits = ide::formatting(snapshot.buffer(), &snapshot.analysis, lines_of(range), budget);
    Some(snapshot.document.hand_out(&edits))
}
