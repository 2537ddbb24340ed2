//! An action as it is listed.

use syntax::Span;

use super::intent::{Intent, Subject};

pub const QUICKFIX: &str = "quickfix";

/// The whole name of one of our own kinds.
macro_rules! kind {
    ($name:literal) => {
        concat!("refactor.rewrite.sudoku.", $name)
    };
}
pub(super) use kind;

/// Actions are listed by this, and then in the order of their handlers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Rank {
    /// It mends a fault, or goes on with what the user is doing.
    Pressing,
    /// It starts the game, or helps without giving an answer away.
    Helpful,
    /// It is what a puzzle in this state mostly needs next.
    Likely,
    Other,
}

#[derive(Clone, Debug)]
pub struct Action {
    pub title: String,
    pub kind: String,
    pub intent: Intent,
    /// Performing it is sure to give edits at once, and nothing else. Otherwise it may take long, or end in a message.
    pub is_instant: bool,
    pub is_preferred: bool,
    /// Whether its change may have a place for the cursor.
    pub moves_cursor: bool,
    /// The cell whose diagnostics it mends.
    pub mends: Option<Span>,
    /// Kept out of the menu unless the request names this kind, or one within it.
    pub(super) shown_on_request_for: Option<String>,
    pub(super) rank: Rank,
    /// The further menu that it can be folded into, and the title that opens that.
    pub(super) submenu: Option<(Subject, String)>,
}

impl Action {
    pub(super) fn new(title: impl Into<String>, kind: impl Into<String>, intent: Intent) -> Self {
        Self {
            title: title.into(),
            kind: kind.into(),
            intent,
            is_instant: true,
            is_preferred: false,
            moves_cursor: false,
            mends: None,
            shown_on_request_for: None,
            rank: Rank::Other,
            submenu: None,
        }
    }

    pub(super) fn instant_if(self, is_instant: bool) -> Self {
        Self { is_instant, ..self }
    }

    pub(super) fn slow(self) -> Self {
        self.instant_if(false)
    }

    /// Makes it one of the parts of its kind, such as `marks.add`.
    pub(super) fn part(self, name: impl std::fmt::Display) -> Self {
        Self { kind: format!("{}.{name}", self.kind), ..self }
    }

    pub(super) fn ranked(self, rank: Rank) -> Self {
        Self { rank, ..self }
    }

    pub(super) fn under(self, subject: Subject, title: impl Into<String>) -> Self {
        Self { submenu: Some((subject, title.into())), ..self }
    }

    /// Then it takes a request for its kind, as that stands now: a [part](Self::part) that is added later need not be
    /// named.
    pub(super) fn on_request_if(self, is_hidden: bool) -> Self {
        Self {
            shown_on_request_for: is_hidden.then(|| self.kind.clone()).or(self.shown_on_request_for),
            ..self
        }
    }

    pub(super) fn is_wanted(&self, only: Option<&[String]>) -> bool {
        let unlocks =
            |asked: &str| self.shown_on_request_for.as_ref().is_none_or(|kind| is_within(asked, kind));
        match only {
            Some(only) if !only.is_empty() => {
                only.iter().any(|asked| is_within(&self.kind, asked) && unlocks(asked))
            }
            _ => self.shown_on_request_for.is_none(),
        }
    }
}

/// Whether a dotted kind is `parent` or one of its parts.
pub(super) fn is_within(kind: &str, parent: &str) -> bool {
    parent.is_empty()
        || kind.strip_prefix(parent).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
}
