//! The sentences for chains, and their Eureka notation. `so` is the conclusions.

use super::{Words, listed};
use crate::logic::step::{Cause, Choice, Evidence, Inference, Link, Node, Step, Within};

impl Words<'_> {
    pub(super) fn chain(self, links: &[Link], is_loop: bool, so: &str) -> String {
        let is = |node: &Node| format!("{} is {}", self.any_cell(&node.cells), self.value(node.value));
        let is_not = |node: &Node| {
            let verb = if node.cells.len() == 1 { "is" } else { "are" };
            format!("{} {verb} not {}", self.cells(&node.cells), self.value(node.value))
        };
        let follows = |link: &Link| match &link.within {
            Within::House(house) => format!("{} (in {})", is(&link.to), self.house(*house)),
            Within::Cells(cells) if cells.len() == 1 => is(&link.to),
            Within::Cells(cells) => {
                format!("{} ({} need all their other values)", is(&link.to), self.cells(cells))
            }
        };
        let (first, last) = (&links[0].from, &links[links.len() - 1].to);
        let rest: String = links[1..]
            .iter()
            .map(|link| format!("; so {}, and {}", is_not(&link.from), follows(link)))
            .collect();
        let end = match is_loop {
            true => {
                "That closes a loop, in which each pair that cannot both be true has one that is.".to_owned()
            }
            false if first == last => "That contradicts the start.".to_owned(),
            false => format!("So {}, or {}.", is(first), is(last)),
        };
        let lead = if is_loop || first == last { "So" } else { "Both ways," };
        format!("If {}, then {}{rest}. {end} {lead} {so}.", is_not(first), follows(&links[0]))
    }

    /// Such as `(5)r1c2=(5)r1c7-(5=3)r4c7 => r4c2<>5`, for a step that is one chain.
    pub fn eureka(self, step: &Step) -> Option<String> {
        let Evidence::Chain { links, is_loop } = &step.evidence else { return None };
        let node = |node: &Node| format!("({}){}", self.value(node.value), self.compact(&node.cells));
        let link = |link: &Link| match &link.within {
            Within::House(_) => format!("{}={}", node(&link.from), node(&link.to)),
            Within::Cells(cells) => format!(
                "({}={}){}",
                self.value(link.from.value),
                self.value(link.to.value),
                self.compact(cells)
            ),
        };
        let conclusions = step.conclusions.iter().map(|fact| {
            format!(
                "{}{}{}",
                self.cell(fact.candidate.cell),
                if fact.is_true { "=" } else { "<>" },
                self.value(fact.candidate.value)
            )
        });
        let chain = links.iter().map(link).collect::<Vec<_>>().join("-");
        Some(format!(
            "{chain}{} => {}",
            if *is_loop { "-loop" } else { "" },
            conclusions.collect::<Vec<_>>().join(", ")
        ))
    }

    /// Such as `r1c23`, where every number is one digit.
    fn compact(self, cells: &[usize]) -> String {
        let size = self.rules.shape.size();
        let numbers = |of: fn(usize, usize) -> usize| {
            let mut all: Vec<_> = cells.iter().map(|&cell| (of(cell, size) + 1).to_string()).collect();
            all.dedup();
            all
        };
        let (rows, columns) = (numbers(|cell, size| cell / size), numbers(|cell, size| cell % size));
        if size <= 9 && (rows.len() == 1 || columns.len() == 1) {
            return format!("r{}c{}", rows.concat(), columns.concat());
        }
        cells.iter().map(|&cell| self.cell(cell)).collect::<Vec<_>>().join(",")
    }

    pub(super) fn forcing(self, choice: Option<Choice>, branches: &[Vec<Inference>], so: &str) -> String {
        let told = branches.iter().map(|branch| self.branch(branch)).collect::<Vec<_>>().join(" ");
        let starts = || branches.iter().map(|branch| branch[0].fact.candidate);
        match (choice, branches) {
            (None, [only]) => {
                let last = only[only.len() - 1].fact.candidate;
                format!(
                    "{told} Then {} both is and is not {}. So {so}.",
                    self.cell(last.cell),
                    self.value(last.value)
                )
            }
            (None, _) => format!("{told} Both ways, {so}."),
            (Some(Choice::Cell(cell)), _) => {
                let values = self.values(starts().map(|start| start.value).collect(), "or");
                format!("{} is {values}. {told} Whichever it is, {so}.", self.cell(cell))
            }
            (Some(Choice::House { house, value }), _) => {
                let cells = listed(starts().map(|start| self.cell(start.cell)), "or");
                format!(
                    "In {}, {} is in {cells}. {told} Wherever it is, {so}.",
                    self.house(house),
                    self.value(value)
                )
            }
        }
    }

    /// What a value rules out around it is plain to see, so that is told only at the end.
    fn branch(self, branch: &[Inference]) -> String {
        let last = branch[branch.len() - 1].fact.candidate;
        let told = branch[1..].iter().filter_map(|inference| {
            let fact = self.fact(inference.fact);
            Some(match &inference.cause {
                Cause::Sees(_) if inference.fact.candidate != last => return None,
                Cause::Sees(other) if other.cell != last.cell => {
                    format!("{fact} (it sees {})", self.cell(other.cell))
                }
                Cause::Assumed | Cause::Sees(_) => fact,
                Cause::LastOf(Choice::Cell(_)) => format!("{fact} (its last candidate)"),
                Cause::LastOf(Choice::House { house, .. }) => {
                    format!("{fact} (the last place in {})", self.house(*house))
                }
                Cause::Pattern(step) => format!("{fact} [{}: {}]", step.technique.title(), self.reason(step)),
            })
        });
        match told.collect::<Vec<_>>().join(", ") {
            told if told.is_empty() => format!("It may be that {}.", self.fact(branch[0].fact)),
            told => format!("If {}, then {told}.", self.fact(branch[0].fact)),
        }
    }
}
