//! Steps in sentences that a player can follow on the grid.

mod arguments;
mod case_split;
mod eureka;
mod highlights;
mod layouts;
mod origins;
mod outline;
mod patterns;
mod proof;
mod reason;
mod routine;
mod rules;
mod tally;
mod terms;
mod thermometers;
mod wings;

use model::phrases::listed;
use model::rules::{HouseKind, Topology};
use model::{Digits, Symbols};

pub use self::highlights::{CandidateHighlight, CandidateRole};
pub use self::terms::Term;
use crate::step::rule_evidence::Origin;
use crate::step::{Candidate, Choice, Evidence, Fact, Node, Set, Step};

#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub rules: &'a Topology,
    pub symbols: &'a Symbols,
}

impl Wording<'_> {
    /// Where to look, without saying what for.
    pub fn place(self, step: &Step) -> String {
        if let Some(house) = self.house_of(step) {
            return self.house(house);
        }
        match &step.evidence {
            Evidence::Fish { value, bases, .. } => {
                format!("the places for {} in {}", self.value(*value), self.houses(bases))
            }
            Evidence::Coloring { value, .. } | Evidence::Template { value, .. } => {
                format!("the places for {}", self.value(*value))
            }
            Evidence::Deadly { pattern, escapes, .. } if pattern.values.is_empty() => {
                let mut cells: Vec<_> = escapes.iter().map(|escape| escape.cell).collect();
                cells.dedup();
                self.cells(&cells)
            }
            Evidence::Rule(deduction) => self.origins(&deduction.premises.origins),
            Evidence::Routine(steps) if !step.is_about_rules() => self.place(&steps[0]),
            Evidence::Routine(_) => listed(self.rules_by_kind(step.rules_used(self.rules)), "and"),
            Evidence::Argument(argument) => self.place_of_argument(argument),
            Evidence::CaseSplit(split) => self.place_of_split(split),
            Evidence::Forcing { choice: Some(Choice::House { house, value }), .. }
            | Evidence::Cases { choice: Choice::House { house, value }, .. } => {
                format!("the places for {} in {}", self.value(*value), self.house(*house))
            }
            Evidence::Forcing { branches, .. } => self.cell(branches[0][0].fact.candidate.cell),
            _ => self.cells(&step.pattern_cells()),
        }
    }

    /// The technique, and where to look for it.
    pub fn technique_and_place(self, step: &Step) -> String {
        let joint = if self.house_of(step).is_some() { ", in" } else { ". Look at" };
        format!("{}{joint} {}", step.technique.title(), self.place(step))
    }

    /// The cells that [`Self::place`] names.
    pub fn cells_of_place(self, step: &Step) -> Vec<usize> {
        let whole =
            |list: &[usize]| list.iter().flat_map(|&house| self.rules.houses[house].cells.clone()).collect();
        if let Some(house) = self.house_of(step) {
            return whole(&[house]);
        }
        match &step.evidence {
            Evidence::Fish { bases, .. } => whole(bases),
            Evidence::Rule(deduction) => match &deduction.premises.origins[0] {
                Origin::Area { houses, .. } => whole(houses),
                Origin::Leftovers(leftover) => whole(&leftover.houses[0]),
                _ => step.pattern_cells(),
            },
            Evidence::CaseSplit(split) => split.cases.iter().flat_map(|case| case.cells.clone()).collect(),
            Evidence::Forcing { branches, .. } => {
                branches.iter().map(|branch| branch[0].fact.candidate.cell).collect()
            }
            _ => step.pattern_cells(),
        }
    }

    /// Such as `r1c2 is 5`, or `r3c4 and r3c5 cannot be 2`.
    pub fn conclusions(self, facts: &[Fact]) -> String {
        let placed = facts.iter().filter(|fact| fact.is_true).map(|&fact| self.fact(fact));
        let gone = || facts.iter().filter(|fact| !fact.is_true).map(|fact| fact.candidate);
        let mut groups: Vec<(Vec<usize>, Digits)> = Vec::new();
        for value in gone().map(|candidate| candidate.value).collect::<Digits>().iter() {
            let cells: Vec<_> =
                gone().filter(|candidate| candidate.value == value).map(|candidate| candidate.cell).collect();
            match groups.iter_mut().find(|(own, _)| *own == cells) {
                Some((_, values)) => *values |= Digits::only(value),
                None => groups.push((cells, Digits::only(value))),
            }
        }
        let ruled_out = groups
            .iter()
            .map(|(cells, values)| format!("{} cannot be {}", self.cells(cells), self.values(*values, "or")));
        placed.chain(ruled_out).collect::<Vec<_>>().join("; ")
    }

    /// What is left in the cells of the facts, such as `r1c2 {135} and r1c3 {35}`.
    pub fn candidates_in_brief(self, facts: &[Fact], candidates: &[Digits]) -> String {
        let cells =
            facts.chunk_by(|a, b| a.candidate.cell == b.candidate.cell).map(|own| own[0].candidate.cell);
        listed(cells.map(|cell| format!("{} {}", self.cell(cell), self.braced(candidates[cell]))), "and")
    }

    fn fact(self, Fact { candidate: Candidate { cell, value }, is_true }: Fact) -> String {
        format!("{} is {}{}", self.cell(cell), if is_true { "" } else { "not " }, self.value(value))
    }

    fn node(self, node: &Node) -> String {
        format!("{} is {}", self.any_cell(&node.cells), self.value(node.value))
    }

    /// Such as `r1c2 and r1c3 {257}`.
    fn set(self, set: &Set) -> String {
        format!("{} {}", self.cells(&set.cells), self.braced(set.values))
    }

    fn braced(self, values: Digits) -> String {
        format!("{{{}}}", self.symbols.spell_marks(values))
    }

    fn cell(self, cell: usize) -> String {
        self.rules.shape.cell_name(cell)
    }

    fn cells(self, cells: &[usize]) -> String {
        listed(cells.iter().map(|&cell| self.cell(cell)), "and")
    }

    fn any_cell(self, cells: &[usize]) -> String {
        listed(cells.iter().map(|&cell| self.cell(cell)), "or")
    }

    fn value(self, value: u8) -> String {
        self.symbols.spell(value)
    }

    fn values(self, values: Digits, joint: &str) -> String {
        listed(values.iter().map(|value| self.value(value)), joint)
    }

    fn house(self, house: usize) -> String {
        self.rules.houses[house].name.clone()
    }

    /// Such as `rows 2 and 7`.
    fn houses(self, houses: &[usize]) -> String {
        let all = || houses.iter().map(|&house| &self.rules.houses[house]);
        let boxes = if self.rules.shape.has_boxes() { "boxes" } else { "regions" };
        let plurals = [(HouseKind::Row, "rows"), (HouseKind::Column, "columns"), (HouseKind::Box, boxes)];
        match plurals.iter().find(|(kind, _)| {
            houses.len() > 1 && self.rules.shape.is_rectangle() && all().all(|house| house.kind == *kind)
        }) {
            Some((_, plural)) => {
                format!("{plural} {}", listed(all().map(|house| house.number.to_string()), "and"))
            }
            None => listed(all().map(|house| house.name.clone()), "and"),
        }
    }

    /// The one house to send the eye to, if there is one. That does not give a naked single's cell away.
    fn house_of(self, step: &Step) -> Option<usize> {
        match step.evidence {
            Evidence::Single(Choice::House { house, .. }, _)
            | Evidence::Subset { house, .. }
            | Evidence::Direct { house, .. } => Some(house),
            Evidence::Single(Choice::Cell(cell), _) => {
                self.rules.box_of(cell).or(self.rules.houses_of(cell).first().copied())
            }
            _ => None,
        }
    }
}
