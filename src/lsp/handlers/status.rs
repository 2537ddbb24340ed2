//! A puzzle's status, as a code lens and for a status bar.

use ide::actions::handlers::playing::lock::Lock;
use ide::actions::{Intent, Menu};
use model::Budget;
use serde_json::json;
use tower_lsp::lsp_types::{CodeLens, Position, Range};

use super::actions::command;
use super::{LISTING_TIME, lines_of};
use crate::document::Document;
use crate::snapshot::Snapshot;

/// Some editors resolve every lens at once.
const MOST_LENSES: usize = 500;

/// The lens for a status is left to be resolved, with the document's address as its data.
pub(crate) fn lenses(snapshot: &Snapshot, range: Option<Range>, budget: &Budget) -> Option<Vec<CodeLens>> {
    let (Snapshot { document, analysis, .. }, budget) = (snapshot, budget.renewed(LISTING_TIME));
    let mut lenses = Vec::new();
    for section in analysis.puzzles_within(snapshot.buffer(), lines_of(range)).take(MOST_LENSES) {
        let range = snapshot.buffer().range_between(section.anchor()..section.anchor());
        lenses.push(CodeLens { range, command: None, data: Some(json!(document.uri)) });
        if ide::is_ready_to_play(&section, analysis.outcome_at(section.place()), &budget) {
            let command = command(document, range, "Start playing".to_owned(), Intent::of(Lock));
            lenses.push(CodeLens { range, command: Some(command), data: None });
        }
    }
    Some(lenses)
}

/// Without a status the text has changed, and the lens is replaced in a moment. Some editors would show an error.
pub(crate) fn resolved_lens(document: &Document, lens: CodeLens, status: Option<String>) -> CodeLens {
    let title = status.unwrap_or_else(|| "…".to_owned());
    CodeLens { command: Some(command(document, lens.range, title, Intent::Open(Menu::FIRST))), ..lens }
}

pub(crate) fn status(snapshot: &Snapshot, position: Position, budget: &Budget) -> Option<String> {
    let section = snapshot.context_at(position)?.section;
    ide::status(&section, &snapshot.analysis, &budget.renewed(snapshot.preferences.diagnostics_timeout))
}

pub(crate) fn early_status(snapshot: &Snapshot, position: Position, budget: &Budget) -> Option<String> {
    let section = snapshot.context_at(position)?.section;
    ide::early_status(&section, &snapshot.analysis, &budget.renewed(snapshot.preferences.diagnostics_timeout))
}
