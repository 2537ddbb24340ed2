//! A hint as it grows: where to look, which technique and why, for one step after another.

pub(crate) mod highlight;
pub(crate) mod revealed;
pub(crate) mod sharing;
pub(crate) mod steps;
pub(crate) mod taught;
pub(crate) mod view;
pub(crate) mod walk_through;

use std::sync::Arc;

use logic::{Blocker, Candidate, CandidateHighlight, Fact, Node, Start, Step, Term, Wording};
use model::{Digits, Grid};
use syntax::Puzzle;

use self::highlight::{Highlight, Role, highlights};
use self::steps::{meanings, start_of};

/// In a headline, which is to fit on a line or two. The reason ends with all of it.
const LONGEST_CONCLUSION: usize = 90;
/// A longer list of earlier eliminations gives way to what they leave.
const LONGEST_REMINDER: usize = 160;

#[derive(Clone, Debug)]
pub struct Hint {
    /// Never empty. Only the last places a digit.
    pub steps: Arc<[Step]>,
    pub index: usize,
    pub stage: Stage,
    /// The conclusions of the steps that the player has turned down.
    pub avoided: Vec<Fact>,
    /// The step that was shown before this one.
    pub previous: Option<Arc<Hint>>,
    pub origin: Arc<Origin>,
}

/// Where the player was on asking. A hint lasts while only their marks and other notes change.
#[derive(Debug)]
pub struct Origin {
    /// Which puzzle of the text it is, from 1.
    pub number: usize,
    pub givens: Grid,
    pub grid: Grid,
    /// Those that count as candidates: for each cell, or for none.
    pub marks: Vec<Digits>,
    /// What earlier hints have ruled out.
    pub taught: Vec<Candidate>,
    /// False for a puzzle that is known to have several solutions.
    pub is_unique: bool,
}

/// How much of a step has been told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Place,
    Technique,
    Reason,
}

/// A step on the grid.
#[derive(Clone, Debug, Default)]
pub struct Illustration {
    /// For each cell, those that it takes to follow the step.
    pub marks: Vec<Digits>,
    pub placements: Vec<Candidate>,
    pub eliminations: Vec<Candidate>,
    /// With whether each is strong.
    pub links: Vec<(Node, Node, bool)>,
    pub lit: Vec<CandidateHighlight>,
    /// The names of the rules in use.
    pub rules: Vec<String>,
    pub blockers: Vec<Blocker>,
    pub terms: Vec<(Term, Vec<usize>)>,
}

pub(crate) fn words(puzzle: &Puzzle) -> Wording<'_> {
    Wording { rules: puzzle.rules(), symbols: &puzzle.symbols }
}

impl Hint {
    pub fn step(&self) -> &Step {
        &self.steps[self.index]
    }

    /// `None` once all has been told.
    pub fn next(&self) -> Option<Self> {
        let (index, stage) = match self.stage {
            Stage::Place if self.step().is_routine() => (self.index, Stage::Reason),
            Stage::Place => (self.index, Stage::Technique),
            Stage::Technique => (self.index, Stage::Reason),
            Stage::Reason => (self.index + 1, Stage::Place),
        };
        let previous = if index == self.index { self.previous.clone() } else { Some(self.clone().into()) };
        (index < self.steps.len()).then(|| Self { index, stage, previous, ..self.clone() })
    }

    /// What asking again does.
    pub fn invitation(&self) -> &'static str {
        match self.stage {
            Stage::Place if !self.step().is_routine() => "which technique?",
            Stage::Place | Stage::Technique => "why?",
            Stage::Reason if self.index + 1 < self.steps.len() => "next step",
            Stage::Reason if self.can_be_applied() => "apply it",
            Stage::Reason => "what next?",
        }
    }

    /// Without marks, only a digit can be written down.
    pub fn can_be_applied(&self) -> bool {
        !self.origin.marks.is_empty() || self.steps.iter().flat_map(Step::placed).next().is_some()
    }

    /// All that has been ruled out with its reason, unless the player's marks keep that.
    pub fn taught(&self) -> Vec<Candidate> {
        let own = self.step().eliminated().filter(|_| self.stage == Stage::Reason);
        self.gone().chain(own).filter(|_| self.origin.marks.is_empty()).collect()
    }

    /// The step before, or else less of this one.
    pub fn back(&self) -> Option<Self> {
        match (&self.previous, self.stage) {
            (Some(previous), _) => Some(Self::clone(previous)),
            (None, Stage::Place) => None,
            (None, Stage::Reason) if !self.step().is_routine() => {
                Some(Self { stage: Stage::Technique, ..self.clone() })
            }
            (None, _) => Some(Self { stage: Stage::Place, ..self.clone() }),
        }
    }

    /// What earlier hints and the steps before this one have ruled out.
    fn gone(&self) -> impl Iterator<Item = Candidate> {
        self.origin.taught.iter().copied().chain(self.steps[..self.index].iter().flat_map(Step::eliminated))
    }

    /// Such as `X-Wing: r2c5 cannot be 3.`
    fn headline(&self, words: Wording) -> String {
        let (title, facts) = (self.step().technique.title(), &self.step().conclusions);
        match words.outcome(self.step()) {
            all if all.len() <= LONGEST_CONCLUSION || self.step().placed().next().is_some() => {
                format!("{title}: {all}.")
            }
            _ => format!("{title}: {} candidates are ruled out.", facts.len()),
        }
    }

    /// The first line has the gist.
    pub fn message(&self, puzzle: &Puzzle) -> String {
        let (words, step, count) = (words(puzzle), self.step(), self.steps.len());
        let gist = match self.stage {
            Stage::Place => format!("Look at {}.", words.place(step)),
            Stage::Technique => format!("{}.", words.technique_and_place(step)),
            Stage::Reason => self.headline(words),
        };
        let mut lines =
            vec![if count > 1 { format!("Step {} of {count}. {gist}", self.index + 1) } else { gist }];
        // Without marks, the player has nowhere to keep these.
        let unseen = puzzle.grid.unseen_values();
        // What a naked single relies on names its cell and leaves only its digit.
        let is_spoiler = self.stage != Stage::Reason && step.is_single() && !step.is_hidden_single();
        let is_needed = |gone: &Candidate| {
            !is_spoiler
                && unseen[gone.cell].contains(gone.value)
                && step.relies_on_absence_of(*gone, words.rules)
        };
        let mut needed: Vec<_> =
            self.gone().filter(is_needed).map(|candidate| Fact { candidate, is_true: false }).collect();
        needed.sort_unstable();
        match words.conclusions(&needed) {
            all if all.is_empty() => {}
            all if all.len() <= LONGEST_REMINDER => lines.push(format!("From before: {all}.")),
            _ => lines.push(format!(
                "From before: {}.",
                words.candidates_in_brief(&needed, &self.candidates(puzzle))
            )),
        }
        if self.stage == Stage::Reason {
            lines.extend(words.reason(step));
            lines.extend(meanings(words.terms(step)));
            lines.extend(words.eureka(step).map(|eureka| format!("Eureka: {eureka}")));
        }
        lines.join("\n")
    }

    pub fn highlights(&self, puzzle: &Puzzle) -> Vec<Highlight> {
        let step = self.step();
        if self.stage != Stage::Reason {
            return highlights(puzzle, words(puzzle).cells_of_place(step), Role::Pattern);
        }
        let targets: Vec<_> = step.conclusions.iter().map(|fact| fact.candidate.cell).collect();
        let mut pattern =
            if step.is_hidden_single() { words(puzzle).cells_of_place(step) } else { step.pattern_cells() };
        pattern.extend(step.blockers(&puzzle.grid).iter().map(|blocker| blocker.cell));
        pattern.retain(|cell| !targets.contains(cell));
        [highlights(puzzle, pattern, Role::Pattern), highlights(puzzle, targets, Role::Target)].concat()
    }

    /// The names of the rules that it has spoken of so far.
    fn rules(&self, puzzle: &Puzzle) -> Vec<String> {
        let (rules, step) = (puzzle.rules(), self.step());
        let used = if self.stage == Stage::Reason || step.is_about_rules() {
            step.rules_used(rules)
        } else {
            Vec::new()
        };
        used.into_iter().map(|rule| rules.variant_rules[rule].name(&rules.shape)).collect()
    }

    /// Those of each cell, as the step finds them.
    pub fn candidates(&self, puzzle: &Puzzle) -> Vec<Digits> {
        let mut all = Start { marks: &self.origin.marks, ..start_of(puzzle) }.candidates();
        self.gone().for_each(|Candidate { cell, value }| all[cell] = all[cell] - Digits::only(value));
        all
    }

    /// Whether the puzzle is as it was, and the hint has still something to do to it.
    pub fn holds_for(&self, puzzle: &Puzzle) -> bool {
        let is_marked = |gone: Candidate| puzzle.marks[gone.cell].contains(gone.value);
        let is_open = |step: &Step| step.placed().next().is_some() || step.eliminated().any(is_marked);
        self.origin.grid == puzzle.grid
            && self.origin.givens == *puzzle.givens()
            && self.steps.iter().any(is_open)
    }

    pub fn illustration(&self, puzzle: &Puzzle) -> Illustration {
        let rules = self.rules(puzzle);
        if self.stage != Stage::Reason {
            return Illustration { rules, ..Illustration::default() };
        }
        let (step, candidates) = (self.step(), self.candidates(puzzle));
        let mut marks = match step.only_value() {
            _ if !self.origin.marks.is_empty() => candidates.clone(),
            _ if step.is_single() => vec![Digits::NONE; candidates.len()],
            _ if step.is_about_rules() => {
                let cells = step.pattern_cells();
                let own = |cell| if cells.contains(&cell) { candidates[cell] } else { Digits::NONE };
                (0..candidates.len()).map(own).collect()
            }
            Some(value) => candidates.iter().map(|&own| own & Digits::only(value)).collect(),
            None => candidates.clone(),
        };
        for Candidate { cell, value } in step.conclusions.iter().map(|fact| fact.candidate) {
            marks[cell] |= Digits::only(value);
        }
        Illustration {
            marks,
            placements: step.placed().collect(),
            eliminations: step.eliminated().collect(),
            links: step.links(puzzle.rules()),
            lit: words(puzzle).explanation(step, &candidates).highlights,
            rules,
            blockers: step.blockers(&puzzle.grid),
            terms: words(puzzle).terms(step),
        }
    }
}
