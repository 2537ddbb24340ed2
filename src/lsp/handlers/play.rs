//! Our own requests, for editors that type over cells or draw a board.

use ide::actions::handlers::playing::enter::{Enter, Entry};
use ide::actions::{Change, Intent, Refusal};
use model::Budget;
use model::rules::Figure;
use tower_lsp::lsp_types::{Position, Range};

use super::sentence;
use crate::extensions::{
    BoardAnswer, EnterAnswer, EnterParams, KeyAnswer, KeyParams, RuleAnswer, RuleParams, SketchParams,
};
use crate::snapshot::Snapshot;

pub(crate) fn key(snapshot: &Snapshot, params: KeyParams, budget: &Budget) -> Option<KeyAnswer> {
    let (KeyParams { position, key, selections, .. }, buffer) = (params, snapshot.buffer());
    if key.is_edit() && !snapshot.preferences.overtypes {
        return None;
    }
    let at_position = [Range::new(position, position)];
    let points: Vec<_> =
        selections.as_deref().unwrap_or(&at_position).iter().map(|&range| buffer.points(range)).collect();
    let ide::Typed { edits, cursors, notice } =
        ide::press(buffer, &snapshot.analysis, &points, &key, &snapshot.preferences, budget)?;
    let on_cells: Vec<_> = cursors.iter().flatten().cloned().collect();
    let (edits, positions) = snapshot.document.hand_out_with_cursors(&edits, &on_cells);
    let mut positions = positions.into_iter();
    let cursors: Vec<_> =
        cursors.iter().map(|cursor| cursor.as_ref().and_then(|_| positions.next())).collect();
    Some(KeyAnswer {
        edits,
        cursor: *cursors.iter().flatten().next()?,
        cursors: selections.map(|_| cursors),
        notice: notice.as_ref().map(sentence),
    })
}

pub(crate) fn board(snapshot: &Snapshot, position: Position, _: &Budget) -> Option<BoardAnswer> {
    let Some(context) = snapshot.context_for_board(position) else {
        return Some(BoardAnswer::Undrawn { problem: "The document is too large.".to_owned() });
    };
    let section = &context.section;
    let cells = section
        .puzzle
        .iter()
        .flat_map(|puzzle| (0..puzzle.spans.len()).filter_map(|cell| puzzle.place_of(cell)));
    Some(match ide::board(section, context.analysis, context.revealed) {
        Ok(board) => BoardAnswer::Drawn {
            board: Box::new(board),
            starts: cells.map(|span| snapshot.buffer().range(span).start).collect(),
        },
        Err(problem) => BoardAnswer::Undrawn { problem: sentence(&problem) },
    })
}

pub(crate) fn enter(snapshot: &Snapshot, params: EnterParams, budget: &Budget) -> EnterAnswer {
    let EnterParams { position, cell, cells, value, is_mark, is_corner_mark, color, pen, seconds, .. } =
        params;
    let (cells, budget) =
        (cells.as_deref().unwrap_or(cell.as_slice()), budget.renewed(snapshot.preferences.actions_timeout));
    let of_value = match (is_corner_mark, is_mark) {
        (Some(true), _) => Entry::CornerMark,
        (_, Some(true)) => Entry::Mark,
        _ => Entry::Value,
    };
    let change = || {
        let context = snapshot.context_for_board(position).ok_or(Refusal::Inapplicable)?;
        match (pen, color.map(Entry::Color).or(value.map(of_value)), seconds) {
            (Some(points), ..) => context.use_pen(&points, color.unwrap_or(1), cells, &budget),
            (None, Some(entry), _) => {
                let enter = Enter::new(cells, entry).ok_or(Refusal::Inapplicable)?;
                context.perform(&Intent::of(enter.at_time(seconds)), &budget)
            }
            (None, None, Some(seconds)) => context.keep_time(seconds, &budget),
            (None, None, None) => Err(Refusal::Inapplicable),
        }
    };
    answer(snapshot, change())
}

pub(crate) fn rule(snapshot: &Snapshot, params: RuleParams, budget: &Budget) -> RuleAnswer {
    let context = snapshot.context_for_board(params.position);
    let change = match (&context, &params.add, &params.remove, &params.describe) {
        (Some(context), Some(drawn), None, None) => context.draw(drawn, budget),
        (Some(context), None, Some(name), None) => context.erase(name, budget),
        (Some(context), None, None, Some(description)) => context.describe(description, budget),
        _ => Err(Refusal::Inapplicable),
    };
    let drawn = context.zip(params.add).filter(|_| change.is_ok());
    let overlapped =
        drawn.map(|(context, drawn)| context.overlapped_by(&drawn)).filter(|names| !names.is_empty());
    RuleAnswer { answer: answer(snapshot, change), overlapped }
}

pub(crate) fn sketch(snapshot: &Snapshot, params: SketchParams, _: &Budget) -> Option<Vec<Figure>> {
    Some(snapshot.context_for_board(params.position)?.sketch(&params.add))
}

pub(crate) fn tools(snapshot: &Snapshot, position: Position, _: &Budget) -> Option<Vec<ide::Tool>> {
    Some(ide::tools(snapshot.context_for_board(position)?.section.drawable_puzzle()?))
}

/// A search of a puzzle that is being set.
pub(crate) type Study<T> = fn(&syntax::Section, &ide::Analysis, &Budget) -> Option<T>;

pub(crate) fn study<T>(
    snapshot: &Snapshot,
    position: Position,
    search: Study<T>,
    budget: &Budget,
) -> Option<T> {
    let section = snapshot.context_for_board(position)?.section;
    search(&section, &snapshot.analysis, &budget.renewed(snapshot.preferences.diagnostics_timeout))
}

fn answer(snapshot: &Snapshot, change: Result<Change, Refusal>) -> EnterAnswer {
    match change {
        Ok(change) => EnterAnswer {
            edits: snapshot.document.hand_out(&change.edits),
            notice: change.notice.as_ref().map(sentence),
        },
        Err(refusal) => EnterAnswer { edits: Vec::new(), notice: Some(sentence(&refusal)) },
    }
}
