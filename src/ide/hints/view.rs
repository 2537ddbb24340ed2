//! A hint or a check as a board shows it.

use drawing::{Drawing, LabelStyle};
use logic::{Blocker, Candidate, CandidateHighlight, Node};
use model::Digits;
use serde::Serialize;

use super::revealed::{Revealed, Topic};
use super::{Illustration, Stage};

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct HintView {
    /// The hint or the check that is being shown. Its first line has the conclusion.
    message: Option<String>,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
    links: Vec<BoardLink>,
    hint: Option<BoardHint>,
    #[serde(skip)]
    marks: Vec<Digits>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct BoardLink {
    from: Node,
    to: Node,
    is_strong: bool,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct BoardHint {
    /// What asking again does, such as `Why?`.
    next: String,
    can_go_back: bool,
    /// Whether the reason has been told, so that the step can be shared.
    is_told: bool,
    /// Those that the reason speaks of, each once.
    candidates: Vec<CandidateHighlight>,
    /// The names of those of the board's rules that it uses.
    rules: Vec<String>,
    blockers: Vec<Blocker>,
    /// The cells that the reason calls by a word such as `pivot`.
    captions: Vec<Caption>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Caption {
    cell: usize,
    text: &'static str,
}

impl HintView {
    pub fn of(revealed: &Revealed) -> Self {
        let message = Some(revealed.message.clone()).filter(|message| !message.is_empty());
        let Topic::Hint(hint) = &revealed.topic else { return Self { message, ..Self::default() } };
        let Illustration { marks, placements, eliminations, links, lit, rules, blockers, terms } =
            revealed.illustration.clone();
        let captions = terms
            .iter()
            .flat_map(|(term, cells)| cells.iter().map(|&cell| Caption { cell, text: term.word() }));
        let mut next = hint.invitation().to_owned();
        next[..1].make_ascii_uppercase();
        let (can_go_back, is_told) = (hint.back().is_some(), hint.stage == Stage::Reason);
        Self {
            message,
            placements,
            eliminations,
            links: links.into_iter().map(|(from, to, is_strong)| BoardLink { from, to, is_strong }).collect(),
            hint: Some(BoardHint {
                next,
                can_go_back,
                is_told,
                candidates: lit,
                rules,
                blockers,
                captions: captions.collect(),
            }),
            marks,
        }
    }

    /// The marks to draw: the player's, and the candidates that a reason needs.
    pub fn marks(&self, written: &[Digits]) -> Vec<Digits> {
        let needed = self.marks.iter().copied().chain(std::iter::repeat(Digits::NONE));
        written.iter().zip(needed).map(|(&written, needed)| written | needed).collect()
    }

    /// The player's other marks must not pass for those candidates.
    pub fn set_notes_apart(&self, drawing: &mut Drawing) {
        for label in drawing.labels.iter_mut().filter(|label| label.style == LabelStyle::Mark) {
            if self.marks.get(label.cell).is_some_and(|needed| !needed.contains(label.value)) {
                label.style = LabelStyle::Note;
            }
        }
    }
}
