//! Our own messages, which `docs/protocol.md` describes. The extension's types are generated from these.

#[cfg(test)]
mod typescript;

use std::num::NonZeroUsize;

use ide::{Board, Deductions, Drawn, Insight, Key, Preview, Role, Tool};
use model::rules::{Figure, Spot};
use serde::{Deserialize, Serialize};
use syntax::Description;
use tower_lsp::lsp_types::notification::Notification;
use tower_lsp::lsp_types::{CodeLens, Position, Range, TextDocumentIdentifier, TextEdit, Url};

pub(crate) const APPLY_COMMAND: &str = "sudoku.apply";

/// Unlike the protocol's trait, this does not ask that the server can read its own answers.
pub(crate) trait OwnRequest {
    type Params;
    type Answer;
    const METHOD: &str;
}

macro_rules! requests {
    ($(enum $name:ident $method:literal $params:ty => $answer:ty;)*) => {$(
        pub(crate) enum $name {}

        impl OwnRequest for $name {
            type Params = $params;
            type Answer = $answer;
            const METHOD: &str = $method;
        }
    )*};
}

requests! {
    enum StatusRequest "sudoku/status" PlaceParams => Option<String>;
    enum EarlyStatusRequest "sudoku/earlyStatus" PlaceParams => Option<String>;
    enum KeyRequest "sudoku/key" KeyParams => Option<KeyAnswer>;
    enum RestoreRequest "sudoku/restore" RestoreParams => Option<EnterAnswer>;
    enum BoardRequest "sudoku/board" PlaceParams => BoardAnswer;
    enum EnterRequest "sudoku/enter" EnterParams => EnterAnswer;
    enum RuleRequest "sudoku/rule" RuleParams => RuleAnswer;
    enum SketchRequest "sudoku/sketch" SketchParams => Vec<Figure>;
    enum ToolsRequest "sudoku/tools" PlaceParams => Option<Vec<Tool>>;
    enum InsightRequest "sudoku/insight" PlaceParams => Option<Insight>;
    enum DeductionsRequest "sudoku/deductions" PlaceParams => Option<Deductions>;
    enum LensesRequest "sudoku/lenses" LensesParams => Option<LensesAnswer>;
    enum PicturesRequest "sudoku/pictures" PicturesParams => Preview;
    enum PrintRequest "sudoku/print" PrintParams => PrintAnswer;
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PlaceParams {
    #[cfg_attr(test, ts(type = "lsp.TextDocumentIdentifier"))]
    pub text_document: TextDocumentIdentifier,
    #[cfg_attr(test, ts(type = "lsp.Position"))]
    pub position: Position,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct KeyParams {
    #[cfg_attr(test, ts(type = "lsp.TextDocumentIdentifier"))]
    pub text_document: TextDocumentIdentifier,
    #[cfg_attr(test, ts(type = "lsp.Position"))]
    pub position: Position,
    pub key: Key,
    /// The editor's selections. If given, they replace the position.
    #[cfg_attr(test, ts(optional, type = "lsp.Range[]"))]
    pub selections: Option<Vec<Range>>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct KeyAnswer {
    #[cfg_attr(test, ts(type = "lsp.TextEdit[]"))]
    pub edits: Vec<TextEdit>,
    #[cfg_attr(test, ts(type = "lsp.Position"))]
    pub cursor: Position,
    /// One for each of the selections, if any were given.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional, type = "(lsp.Position | null)[]"))]
    pub cursors: Option<Vec<Option<Position>>>,
    /// Why the key was refused.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub notice: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct RestoreParams {
    #[cfg_attr(test, ts(type = "lsp.TextDocumentIdentifier"))]
    pub text_document: TextDocumentIdentifier,
    /// The version before the edits in question.
    pub since: i32,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub(crate) enum BoardAnswer {
    Drawn {
        board: Box<Board>,
        /// Where each cell is in the text.
        #[cfg_attr(test, ts(type = "lsp.Position[]"))]
        starts: Vec<Position>,
    },
    Undrawn {
        problem: String,
    },
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct EnterParams {
    #[cfg_attr(test, ts(type = "lsp.TextDocumentIdentifier"))]
    pub text_document: TextDocumentIdentifier,
    #[cfg_attr(test, ts(type = "lsp.Position"))]
    pub position: Position,
    #[cfg_attr(test, ts(optional))]
    pub cell: Option<usize>,
    /// If given, they replace the cell.
    #[cfg_attr(test, ts(optional))]
    pub cells: Option<Vec<usize>>,
    /// 0 clears the values, or else the marks, the corner marks, the colours or the pen.
    #[cfg_attr(test, ts(optional))]
    pub value: Option<u8>,
    #[cfg_attr(test, ts(optional))]
    pub is_mark: Option<bool>,
    #[cfg_attr(test, ts(optional))]
    pub is_corner_mark: Option<bool>,
    /// A place in the board's palette, from 1, or 0 for none. If given, it replaces the value.
    #[cfg_attr(test, ts(optional))]
    pub color: Option<u8>,
    /// The points of a stroke in that colour, one point for a tap, or none to rub out what touches the cells.
    #[cfg_attr(test, ts(optional))]
    pub pen: Option<Vec<Spot>>,
    /// How long the puzzle has been played. It is written if it comes alone, or with the value that solves the puzzle.
    #[cfg_attr(test, ts(optional))]
    pub seconds: Option<u32>,
}

/// With one of `add`, `remove` and `describe`.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct RuleParams {
    #[cfg_attr(test, ts(type = "lsp.TextDocumentIdentifier"))]
    pub text_document: TextDocumentIdentifier,
    #[cfg_attr(test, ts(type = "lsp.Position"))]
    pub position: Position,
    #[cfg_attr(test, ts(optional))]
    pub add: Option<Drawn>,
    /// A rule's name.
    #[cfg_attr(test, ts(optional))]
    pub remove: Option<String>,
    #[cfg_attr(test, ts(optional))]
    pub describe: Option<Description>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct RuleAnswer {
    #[serde(flatten)]
    pub answer: EnterAnswer,
    /// The names of the areas of its own kind that a new rule lies over.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub overlapped: Option<Vec<String>>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct SketchParams {
    #[cfg_attr(test, ts(type = "lsp.TextDocumentIdentifier"))]
    pub text_document: TextDocumentIdentifier,
    #[cfg_attr(test, ts(type = "lsp.Position"))]
    pub position: Position,
    pub add: Drawn,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct EnterAnswer {
    #[cfg_attr(test, ts(type = "lsp.TextEdit[]"))]
    pub edits: Vec<TextEdit>,
    pub notice: Option<String>,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct LensesParams {
    #[cfg_attr(test, ts(type = "lsp.TextDocumentIdentifier"))]
    pub text_document: TextDocumentIdentifier,
    #[cfg_attr(test, ts(type = "lsp.Range"))]
    pub range: Range,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct LensesAnswer(#[cfg_attr(test, ts(type = "lsp.CodeLens[]"))] pub Vec<CodeLens>);

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct PicturesParams {
    pub text: String,
}

/// All but the first two are the options of the command `print`, and have its defaults.
#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PrintParams {
    #[cfg_attr(test, ts(type = "lsp.TextDocumentIdentifier"))]
    pub text_document: TextDocumentIdentifier,
    /// The file to write, ending in .pdf, .svg or .png.
    #[cfg_attr(test, ts(type = "string"))]
    pub file: Url,
    pub title: Option<String>,
    pub paper: Option<String>,
    pub per_page: Option<usize>,
    pub solutions: Option<bool>,
    pub entries: Option<bool>,
    pub grades: Option<bool>,
    /// In seconds, for each puzzle.
    pub timeout: Option<f64>,
    pub threads: Option<NonZeroUsize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct PrintAnswer {
    pub is_written: bool,
    /// Sentences for the user: why there is no file, or what is wrong in it.
    pub messages: Vec<String>,
}

/// What a client can offer in its menus. It is the server's capability `experimental.sudokuChoices`.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Choices {
    pub sizes: Vec<usize>,
    pub difficulties: Vec<&'static str>,
    /// Those that can be practised.
    pub techniques: Vec<&'static str>,
    pub papers: Vec<&'static str>,
    pub per_page: Vec<usize>,
}

/// A hint or a check, to show until the next edit. An empty message ends it sooner.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct HighlightNotification {
    #[cfg_attr(test, ts(type = "string"))]
    pub uri: Url,
    pub version: i32,
    pub message: String,
    pub is_hint: bool,
    /// Whether it is the hint from before an edit, which still holds.
    pub is_resumed: bool,
    pub cells: Vec<HighlightedRange>,
}

impl Notification for HighlightNotification {
    type Params = Self;
    const METHOD: &str = "sudoku/highlight";
}

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct HighlightedRange {
    #[cfg_attr(test, ts(type = "lsp.Range"))]
    pub range: Range,
    pub role: Role,
}

/// A link or a step, to put on the clipboard.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(crate) struct CopyNotification {
    pub text: String,
}

impl Notification for CopyNotification {
    type Params = Self;
    const METHOD: &str = "sudoku/copy";
}

/// A cell of a puzzle that has just been inserted, or turned from one line into rows.
#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(crate) struct CursorNotification {
    #[cfg_attr(test, ts(type = "string"))]
    pub uri: Url,
    #[cfg_attr(test, ts(type = "lsp.Position"))]
    pub position: Position,
}

impl Notification for CursorNotification {
    type Params = Self;
    const METHOD: &str = "sudoku/cursor";
}
