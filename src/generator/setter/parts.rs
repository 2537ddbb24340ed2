//! A puzzle as the rules and clues that a setter could take out of it.

use model::Grid;
use model::rules::kinds::{NO_BOXES, REGIONS};
use model::rules::{Rule, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PuzzlePart {
    /// By its place among the rules.
    Rule(usize),
    Clue(usize),
}

/// Some of a puzzle's parts, in order, and whether the search for them ran to its end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PuzzleParts {
    pub found: Vec<PuzzlePart>,
    pub is_complete: bool,
}

impl PuzzleParts {
    pub fn rules<'a>(&self, puzzle: &'a Grid) -> Vec<&'a Rule> {
        let rule = |part: &PuzzlePart| match *part {
            PuzzlePart::Rule(index) => Some(&puzzle.rules().variant_rules[index]),
            PuzzlePart::Clue(_) => None,
        };
        self.found.iter().filter_map(rule).collect()
    }

    pub fn clues(&self) -> Vec<usize> {
        let clue = |part: &PuzzlePart| if let PuzzlePart::Clue(cell) = *part { Some(cell) } else { None };
        self.found.iter().filter_map(clue).collect()
    }
}

/// In order. Regions stand for the boxes, and are as little a part as those.
pub(super) fn parts_of(puzzle: &Grid) -> Vec<PuzzlePart> {
    let rules = puzzle.rules().variant_rules.iter().enumerate();
    let rules = rules.filter(|(_, rule)| ![&REGIONS, &NO_BOXES].contains(&&*rule.kind));
    let clues = (0..puzzle.cells().len()).filter(|&cell| puzzle.cells()[cell] != 0);
    rules.map(|(index, _)| PuzzlePart::Rule(index)).chain(clues.map(PuzzlePart::Clue)).collect()
}

pub(super) fn without(puzzle: &Grid, parts: &[PuzzlePart]) -> Grid {
    let (mut rules, mut cells) =
        (Vec::from_iter(puzzle.rules().variant_rules.iter().map(Some)), puzzle.cells().to_vec());
    for &part in parts {
        match part {
            PuzzlePart::Rule(index) => rules[index] = None,
            PuzzlePart::Clue(cell) => cells[cell] = 0,
        }
    }
    let rules = if rules.contains(&None) {
        Rules::new(puzzle.grid_shape(), rules.into_iter().flatten().cloned().collect())
    } else {
        puzzle.rules().clone()
    };
    Grid::from_fn(&rules, |cell| cells[cell])
}
