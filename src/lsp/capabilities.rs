//! What the client can do, and what the server offers it.

use generator::Lesson;
use ide::Color;
use ide::actions::kinds;
use ide::print::{PUZZLES_PER_PAGE, Paper};
use logic::Difficulty;
use model::Shape;
use tower_lsp::lsp_types::*;

use crate::extensions::{APPLY_COMMAND, Choices};
use crate::position::Unit;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Abilities {
    pub encoding: Unit,
    pub resolves_edits: bool,
    pub shows_obstacles: bool,
    pub applies_edits: bool,
    pub checks_versions: bool,
    pub nests_symbols: bool,
    pub shows_documents: bool,
    pub shows_highlights: bool,
    pub shows_progress: bool,
    pub shows_choices: bool,
    pub places_cursor: bool,
    pub copies: bool,
    pub refreshes_lenses: bool,
    /// It takes no keys while a command runs, and gives up on a slow one.
    pub freezes_during_commands: bool,
    pub gives_settings: bool,
    pub registers_for_settings: bool,
}

impl Abilities {
    /// A capability that is read here must be listed in `handshake`.
    pub fn of(params: &InitializeParams) -> Self {
        let client = &params.capabilities;
        let is_eglot = params.client_info.as_ref().is_some_and(|client| client.name == "Eglot");
        let has_own = |name| client.experimental.as_ref().is_some_and(|own| own[name] == true);
        let workspace = client.workspace.clone().unwrap_or_default();
        let actions = client
            .text_document
            .as_ref()
            .and_then(|document| document.code_action.clone())
            .unwrap_or_default();
        let encodings = client.general.as_ref().and_then(|general| general.position_encodings.as_ref());
        let speaks_utf8 = encodings.is_some_and(|encodings| encodings.contains(&PositionEncodingKind::UTF8));
        Self {
            encoding: if speaks_utf8 { Unit::Utf8 } else { Unit::Utf16 },
            resolves_edits: actions
                .resolve_support
                .is_some_and(|support| support.properties.iter().any(|name| name == "edit")),
            shows_obstacles: actions.disabled_support == Some(true),
            applies_edits: workspace.apply_edit == Some(true),
            checks_versions: workspace.workspace_edit.and_then(|edit| edit.document_changes) == Some(true),
            nests_symbols: (client.text_document.as_ref())
                .and_then(|document| document.document_symbol.as_ref()?.hierarchical_document_symbol_support)
                == Some(true),
            shows_documents: client
                .window
                .as_ref()
                .and_then(|window| window.show_document.as_ref())
                .is_some_and(|it| it.support),
            shows_highlights: has_own("sudokuHighlight"),
            // Eglot can, and does not say so.
            shows_choices: is_eglot
                || client.window.as_ref().is_some_and(|window| window.show_message.is_some()),
            places_cursor: has_own("sudokuCursor"),
            copies: has_own("sudokuCopy"),
            refreshes_lenses: workspace.code_lens.and_then(|lenses| lenses.refresh_support) == Some(true),
            freezes_during_commands: is_eglot,
            shows_progress: client.window.as_ref().and_then(|window| window.work_done_progress) == Some(true),
            gives_settings: workspace.configuration == Some(true),
            registers_for_settings: workspace.did_change_configuration.and_then(|it| it.dynamic_registration)
                == Some(true),
        }
    }

    pub fn offer(self) -> ServerCapabilities {
        let sync = TextDocumentSyncOptions {
            open_close: Some(true),
            change: Some(TextDocumentSyncKind::INCREMENTAL),
            ..Default::default()
        };
        let actions = CodeActionOptions {
            code_action_kinds: Some(kinds().into_iter().map(CodeActionKind::new).collect()),
            resolve_provider: Some(true),
            ..Default::default()
        };
        let colors = SemanticTokensOptions {
            legend: SemanticTokensLegend {
                token_types: Color::NAMES.map(SemanticTokenType::new).into(),
                token_modifiers: Vec::new(),
            },
            range: Some(true),
            full: Some(SemanticTokensFullOptions::Bool(true)),
            ..Default::default()
        };
        let choices = Choices {
            sizes: Shape::usual().map(Shape::size).collect(),
            difficulties: Difficulty::ALL.map(Difficulty::name).into(),
            techniques: Lesson::all().iter().map(|lesson| lesson.technique.name()).collect(),
            papers: Paper::ALL.map(|paper| paper.name).into(),
            per_page: PUZZLES_PER_PAGE.into(),
        };
        ServerCapabilities {
            experimental: Some(serde_json::json!({"sudokuChoices": choices})),
            position_encoding: Some(match self.encoding {
                Unit::Utf8 => PositionEncodingKind::UTF8,
                Unit::Utf16 => PositionEncodingKind::UTF16,
            }),
            text_document_sync: Some(TextDocumentSyncCapability::Options(sync)),
            code_action_provider: Some(actions.into()),
            document_formatting_provider: Some(OneOf::Left(true)),
            document_range_formatting_provider: Some(OneOf::Left(true)),
            document_symbol_provider: Some(OneOf::Left(true)),
            folding_range_provider: Some(true.into()),
            hover_provider: Some(true.into()),
            completion_provider: Some(CompletionOptions::default()),
            signature_help_provider: Some(SignatureHelpOptions {
                trigger_characters: Some(["(", ",", ":"].map(str::to_owned).into()),
                ..Default::default()
            }),
            definition_provider: Some(OneOf::Left(true)),
            references_provider: Some(OneOf::Left(true)),
            rename_provider: Some(OneOf::Right(RenameOptions {
                prepare_provider: Some(true),
                work_done_progress_options: WorkDoneProgressOptions::default(),
            })),
            document_highlight_provider: Some(OneOf::Left(true)),
            code_lens_provider: Some(CodeLensOptions { resolve_provider: Some(true) }),
            semantic_tokens_provider: Some(colors.into()),
            execute_command_provider: Some(ExecuteCommandOptions {
                commands: vec![APPLY_COMMAND.to_owned()],
                work_done_progress_options: WorkDoneProgressOptions { work_done_progress: Some(true) },
            }),
            ..Default::default()
        }
    }
}
