//! The standard requests about cells and rules: hover, completion, highlights and colours.

use ide::{CellAt, CodeAt, HeaderAt, Suggestion, SuggestionKind};
use model::Budget;
use tower_lsp::lsp_types::{
    CompletionItem, CompletionItemKind, CompletionResponse, DocumentHighlight, Documentation, Hover,
    HoverContents, Position, Range, SemanticToken, SemanticTokens,
};

use super::{LISTING_TIME, lines_of, plain_text};
use crate::snapshot::Snapshot;

pub(crate) fn hover(snapshot: &Snapshot, position: Position, budget: &Budget) -> Option<Hover> {
    let (context, budget) =
        (snapshot.context_under(position)?, budget.renewed(snapshot.preferences.diagnostics_timeout));
    let (section, point) = (&context.section, context.selection.start);
    let of_cell = CellAt::new(section, point).map(|cell| (cell.span, cell.hover(&budget)));
    let of_code = || CodeAt::new(section, point).hover();
    let (span, own) =
        of_cell.or_else(of_code).or_else(|| HeaderAt::new(section, point)?.hover(&budget)).unzip();
    // Some editors show just one line of a message.
    let told =
        context.revealed.message_about(&context.section).filter(|_| !snapshot.abilities.shows_highlights);
    let parts: Vec<_> = told.map(str::to_owned).into_iter().chain(own).collect();
    let text = plain_text(parts.join("\n\n"));
    let range = span.map(|span| snapshot.buffer().range(span));
    (!parts.is_empty()).then_some(Hover { contents: HoverContents::Markup(text), range })
}

pub(crate) fn completions(snapshot: &Snapshot, position: Position, _: &Budget) -> Option<CompletionResponse> {
    let context = snapshot.context_under(position)?;
    let Some(cell) = CellAt::new(&context.section, context.selection.start) else {
        let (section, point) = (&context.section, context.selection.start);
        let all = CodeAt::new(section, point)
            .completions()
            .or_else(|| HeaderAt::new(section, point)?.completions())?;
        return Some(CompletionResponse::Array(
            all.into_iter().map(|it| header_item(snapshot, it)).collect(),
        ));
    };
    let item = |(index, (label, edit)): (usize, (String, _))| CompletionItem {
        kind: Some(CompletionItemKind::VALUE),
        // Editors filter by the text that is replaced.
        filter_text: Some(format!("{}{label}", cell.text())),
        sort_text: Some(format!("{index:02}")),
        text_edit: snapshot.document.hand_out(&[edit]).pop().map(Into::into),
        label,
        ..Default::default()
    };
    Some(CompletionResponse::Array(cell.completions().into_iter().enumerate().map(item).collect()))
}

fn header_item(
    snapshot: &Snapshot,
    Suggestion { label, kind, usage, meaning, edit }: Suggestion,
) -> CompletionItem {
    CompletionItem {
        label,
        kind: Some(match kind {
            SuggestionKind::Key => CompletionItemKind::KEYWORD,
            SuggestionKind::Word => CompletionItemKind::ENUM_MEMBER,
            SuggestionKind::Function => CompletionItemKind::FUNCTION,
            SuggestionKind::Variable => CompletionItemKind::VARIABLE,
        }),
        detail: usage,
        documentation: Some(Documentation::MarkupContent(plain_text(meaning))),
        text_edit: snapshot.buffer().edit(&edit).map(Into::into),
        ..Default::default()
    }
}

pub(crate) fn highlights(
    snapshot: &Snapshot,
    position: Position,
    _: &Budget,
) -> Option<Vec<DocumentHighlight>> {
    let context = snapshot.context_under(position)?;
    let (section, point) = (&context.section, context.selection.start);
    let related = CellAt::new(section, point)
        .map(|cell| cell.related())
        .or_else(|| CodeAt::new(section, point).references(true))
        .or_else(|| HeaderAt::new(section, point)?.related())?;
    Some(
        related
            .into_iter()
            .map(|span| DocumentHighlight { range: snapshot.buffer().range(span), kind: None })
            .collect(),
    )
}

pub(crate) fn colors(snapshot: &Snapshot, range: Option<Range>, budget: &Budget) -> Option<SemanticTokens> {
    let mut previous = Range::default().start;
    let token = |(span, color): (_, ide::Color)| {
        let Range { start, end } = snapshot.buffer().range(span);
        let before = std::mem::replace(&mut previous, start);
        SemanticToken {
            delta_line: start.line - before.line,
            delta_start: start.character - if start.line == before.line { before.character } else { 0 },
            length: end.character - start.character,
            token_type: color as u32,
            token_modifiers_bitset: 0,
        }
    };
    let colors =
        ide::colors(snapshot.buffer(), &snapshot.analysis, lines_of(range), &budget.renewed(LISTING_TIME));
    Some(SemanticTokens { result_id: None, data: colors.into_iter().map(token).collect() })
}
