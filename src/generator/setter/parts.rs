//! A puzzle as the rules and clues that a setter could take out of it.

use model::Grid;
use model::rules::kinds::{NO_BOXES, REGIONS};
use model::rules::{Rule, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Part {
    /// By its place among the constraints.
    Rule(usize),
    Clue(usize),
}

/// Some of a puzzle's parts, in order, and whether the search for them ran to its end.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Parts {
    pub found: Vec<Part>,
    pub is_complete: bool,
}

impl Parts {
    pub fn rules<'a>(&self, puzzle: &'a Grid) -> Vec<&'a Rule> {
        let rule = |part: &Part| match *part {
            Part::Rule(index) => Some(&puzzle.rules().constraints[index]),
            Part::Clue(_) => None,
        };
        self.found.iter().filter_map(rule).collect()
    }

    pub fn clues(&self) -> Vec<usize> {
        let clue = |part: &Part| if let Part::Clue(cell) = *part { Some(cell) } else { None };
        self.found.iter().filter_map(clue).collect()
    }
}

/// In order. Regions stand for the boxes, and are as little a part as those.
pub(super) fn parts_of(puzzle: &Grid) -> Vec<Part> {
    let rules = puzzle.rules().constraints.iter().enumerate();
    let rules = rules.filter(|(_, rule)| ![&REGIONS, &NO_BOXES].contains(&rule.kind));
    let clues = (0..puzzle.cells().len()).filter(|&cell| puzzle.cells()[cell] != 0);
    rules.map(|(index, _)| Part::Rule(index)).chain(clues.map(Part::Clue)).collect()
}

pub(super) fn without(puzzle: &Grid, parts: &[Part]) -> Grid {
    let (mut rules, mut cells) =
        (Vec::from_iter(puzzle.rules().constraints.iter().map(Some)), puzzle.cells().to_vec());
    for &part in parts {
        match part {
            Part::Rule(index) => rules[index] = None,
            Part::Clue(cell) => cells[cell] = 0,
        }
    }
    let rules = match rules.contains(&None) {
        true => Rules::new(puzzle.shape(), rules.into_iter().flatten().cloned().collect()),
        false => puzzle.rules().clone(),
    };
    Grid::from_fn(&rules, |cell| cells[cell])
}
