//! A hint or a check as a board shows it.

use serde::Serialize;

use super::revealed::{Revealed, Stage, Topic};
use crate::digits::Digits;
use crate::logic::{Candidate, Node, Step};

#[derive(Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct HintView {
    /// The hint or the check that is being shown. Its first line has the conclusion.
    message: Option<String>,
    placements: Vec<Candidate>,
    eliminations: Vec<Candidate>,
    links: Vec<BoardLink>,
    hint: Option<BoardHint>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct BoardLink {
    from: Node,
    to: Node,
    is_strong: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
struct BoardHint {
    /// What asking again does, such as `Why?`.
    next: String,
    can_go_back: bool,
    /// Whether the reason has been told, so that the step can be shared.
    is_told: bool,
    /// Those that the reason speaks of, each once.
    candidates: Vec<Lit>,
}

/// A candidate that a step speaks of.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Lit {
    cell: usize,
    value: u8,
    part: Part,
    /// The number of the line of the reason that first names it.
    order: Option<usize>,
}

/// `on` and `off` are true and false in a chain, or two colours. `both` is a contradiction. `extra` is a fin, or what
/// saves a deadly pattern.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
#[expect(dead_code)]
enum Part {
    On,
    Off,
    Both,
    Pattern,
    Extra,
}

impl HintView {
    pub fn of(revealed: &Revealed) -> Self {
        let message = Some(revealed.message.clone());
        let Topic::Hint { steps, stage } = &revealed.topic else {
            return Self { message, ..Self::default() };
        };
        let is_told = *stage == Stage::Reason;
        let steps = &steps[..if is_told { steps.len() } else { 0 }];
        let links =
            steps.iter().flat_map(Step::links).map(|(from, to, is_strong)| BoardLink { from, to, is_strong });
        let links: Vec<_> = links.collect();
        let lit = |(order, link): (usize, &BoardLink)| {
            let ends = [(&link.from, Part::Off), (&link.to, Part::On)];
            let each = ends.into_iter().flat_map(|(node, part)| {
                node.cells.iter().map(move |&cell| Lit { cell, value: node.value, part, order: Some(order) })
            });
            each.collect::<Vec<_>>()
        };
        let next = match stage {
            Stage::Place => "Which technique?",
            Stage::Technique => "Why?",
            Stage::Reason => "Apply it",
        };
        Self {
            message,
            placements: steps.iter().flat_map(Step::placed).collect(),
            eliminations: steps.iter().flat_map(Step::eliminated).collect(),
            hint: Some(BoardHint {
                next: next.into(),
                can_go_back: *stage > Stage::Place,
                is_told,
                candidates: (1..).zip(links.iter().filter(|link| link.is_strong)).flat_map(lit).collect(),
            }),
            links,
        }
    }

    /// The marks to draw: the player's, and the candidates that the hint names.
    pub fn marks(&self, written: &[Digits]) -> Vec<Digits> {
        let mut marks = written.to_vec();
        for &Candidate { cell, value } in self.placements.iter().chain(&self.eliminations) {
            marks[cell] |= Digits::only(value);
        }
        for Node { value, cells } in self.links.iter().flat_map(|link| [&link.from, &link.to]) {
            cells.iter().for_each(|&cell| marks[cell] |= Digits::only(*value));
        }
        marks
    }
}
