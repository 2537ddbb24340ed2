//! The outline, the folds and the formatting of a document.

use ide::Heading;
use model::Budget;
use tower_lsp::lsp_types::{
    DocumentSymbol, DocumentSymbolResponse, FoldingRange, FoldingRangeKind, Location, Range,
    SymbolInformation, SymbolKind, TextEdit,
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

/// Only the headers under fog are of the kind `region`, so that a client can close just those.
pub(crate) fn folds(snapshot: &Snapshot, (): (), _: &Budget) -> Option<Vec<FoldingRange>> {
    let fold = |start: usize, end: usize, kind| FoldingRange {
        start_line: start as u32,
        end_line: end as u32,
        kind,
        ..Default::default()
    };
    let folds = |Heading { whole, under_fog, .. }: Heading| {
        let fog = under_fog.map(|lines| fold(lines.start, lines.end - 1, Some(FoldingRangeKind::Region)));
        // Editors keep one fold for each first line.
        let whole = Some(fold(whole.start.line, whole.end.line, None))
            .filter(|whole| fog.as_ref().is_none_or(|fog| fog.start_line > whole.start_line));
        whole.into_iter().chain(fog)
    };
    let all = ide::outline(&snapshot.analysis)?.into_iter().flat_map(folds);
    Some(all.filter(|fold| fold.end_line > fold.start_line).collect())
}

pub(crate) fn format(snapshot: &Snapshot, range: Option<Range>, budget: &Budget) -> Option<Vec<TextEdit>> {
    let edits = ide::formatting(snapshot.buffer(), &snapshot.analysis, lines_of(range), budget);
    Some(snapshot.document.hand_out(&edits))
}
