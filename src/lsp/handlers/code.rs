//! The standard requests about names in code: signatures, definitions, references and renaming.

use ide::CodeAt;
use model::Budget;
use tower_lsp::lsp_types::{
    Documentation, Location, ParameterInformation, ParameterLabel, Position, Range, SignatureHelp,
    SignatureInformation, WorkspaceEdit,
};

use super::actions::workspace_edit;
use super::plain_text;
use crate::snapshot::Snapshot;

fn at<T>(snapshot: &Snapshot, position: Position, work: impl FnOnce(CodeAt) -> Option<T>) -> Option<T> {
    let context = snapshot.context_under(position)?;
    work(CodeAt::new(&context.section, context.selection.start))
}

fn location(snapshot: &Snapshot, span: syntax::Span) -> Location {
    Location::new(snapshot.document.uri.clone(), snapshot.buffer().range(span))
}

pub(crate) fn signature(snapshot: &Snapshot, position: Position, _: &Budget) -> Option<SignatureHelp> {
    let ide::Signature { label, meaning, parameters, active } =
        at(snapshot, position, |code| code.signature())?;
    let parameter = |bytes: std::ops::Range<usize>| ParameterInformation {
        label: ParameterLabel::LabelOffsets(
            [bytes.start, bytes.end].map(|end| label[..end].encode_utf16().count() as u32),
        ),
        documentation: None,
    };
    let signature = SignatureInformation {
        parameters: Some(parameters.into_iter().map(parameter).collect()),
        label,
        documentation: Some(Documentation::MarkupContent(plain_text(meaning))),
        active_parameter: None,
    };
    Some(SignatureHelp {
        signatures: vec![signature],
        active_signature: Some(0),
        active_parameter: Some(active as u32),
    })
}

pub(crate) fn definition(snapshot: &Snapshot, position: Position, _: &Budget) -> Option<Location> {
    Some(location(snapshot, at(snapshot, position, |code| code.definition())?))
}

pub(crate) fn references(
    snapshot: &Snapshot,
    (position, with_definition): (Position, bool),
    _: &Budget,
) -> Option<Vec<Location>> {
    let spans = at(snapshot, position, |code| code.references(with_definition))?;
    Some(spans.into_iter().map(|span| location(snapshot, span)).collect())
}

pub(crate) fn renamable(snapshot: &Snapshot, position: Position, _: &Budget) -> Option<Range> {
    Some(snapshot.buffer().range(at(snapshot, position, |code| code.renamable())?))
}

pub(crate) fn rename(
    snapshot: &Snapshot,
    (position, name): (Position, String),
    _: &Budget,
) -> Option<Result<Option<WorkspaceEdit>, String>> {
    let edits = at(snapshot, position, |code| Some(code.rename(&name)))?;
    Some(edits.map(|edits| workspace_edit(snapshot, snapshot.document.hand_out(&edits))))
}
