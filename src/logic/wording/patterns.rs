//! The sentences for fixed patterns. `so` is the conclusions.

use super::{Words, listed};
use crate::logic::step::{Candidate, Choice, Evidence, Fact, Means, Set, Step};
use crate::logic::technique::Technique;

impl Words<'_> {
    pub(super) fn pattern(self, step: &Step, so: &str) -> String {
        let Candidate { cell, value } = step.conclusions[0].candidate;
        let (target, digit) = (self.cell(cell), self.value(value));
        match &step.evidence {
            Evidence::Single(Choice::Cell(_)) => format!("In {target}, only {digit} fits."),
            Evidence::Single(Choice::House { house, .. }) if step.technique == Technique::FullHouse => {
                format!("{target} is the last blank in {}, which lacks {digit}.", self.house(*house))
            }
            Evidence::Single(Choice::House { house, .. }) => {
                format!("In {}, {digit} fits only in {target}.", self.house(*house))
            }
            Evidence::Direct { first, house } => {
                format!(
                    "{} Then in {}, {digit} fits only in {target}.",
                    self.reason(first),
                    self.house(*house)
                )
            }
            Evidence::Fish { bases, covers, cells, fins, .. } => {
                let (is_one, bases, covers) = (bases.len() == 1, self.houses(bases), self.houses(covers));
                match fins.as_slice() {
                    [] if is_one => format!(
                        "In {bases}, {digit} fits only in {}, which lie in {covers}. So {so}.",
                        self.cells(cells)
                    ),
                    [] => format!(
                        "In {bases}, {digit} fits only in {covers}, so it has no other place in those. So {so}."
                    ),
                    _ => format!(
                        "In {bases}, {digit} fits only in {covers}, or in the fin {}. Either it has no other place in \
                         {covers}, or it is in the fin. Both ways, {so}.",
                        self.any_cell(fins)
                    ),
                }
            }
            Evidence::Subset { house, set, is_hidden } => {
                let (house, cells, values) =
                    (self.house(*house), self.cells(&set.cells), self.values(set.values, "and"));
                match is_hidden {
                    true => format!(
                        "In {house}, {values} fit only in {cells}, which leaves no room there for others. So {so}."
                    ),
                    false => {
                        format!("In {house}, {cells} can hold only {values}, and so use them up. So {so}.")
                    }
                }
            }
            Evidence::Coloring { clusters, .. } => self.coloring(&digit, clusters, cell, so),
            Evidence::Deadly { pattern, escapes, means } => self.deadly(pattern, escapes, means, so),
            Evidence::SueDeCoq { crossing, line, boxed } => format!(
                "{}. In {}, {}; in {}, {}. These cells have just enough values between them, so each value is used in \
                 its house. So {so}.",
                self.holds(crossing),
                self.house(line.0),
                self.holds(&line.1),
                self.house(boxed.0),
                self.holds(&boxed.1),
            ),
            Evidence::Blossom { stem, petals } => {
                let petal = |(taken, set): &(u8, Set)| {
                    format!(
                        "If {} is {}, then {} must hold {digit}.",
                        self.cell(*stem),
                        self.value(*taken),
                        self.any_cell(&set.cells)
                    )
                };
                format!("{} Whichever it is, {so}.", petals.iter().map(petal).collect::<Vec<_>>().join(" "))
            }
            Evidence::Exclusion { cells, excluders } => format!(
                "Try each way to fill {}, leaving out those that repeat a value in a house or leave nothing for {}. \
                 In all that remain, {so}.",
                self.cells(cells),
                self.any_cell(excluders)
            ),
            Evidence::Chain { .. } | Evidence::Forcing { .. } => self.reason(step),
        }
    }

    fn holds(self, set: &Set) -> String {
        format!("{} can hold only {}", self.cells(&set.cells), self.values(set.values, "and"))
    }

    fn coloring(self, digit: &str, clusters: &[[Vec<usize>; 2]], victim: usize, so: &str) -> String {
        let either = |[own, opposite]: &[Vec<usize>; 2]| {
            format!("in {}, or else in {}", self.cells(own), self.cells(opposite))
        };
        let start =
            format!("Follow the houses where {digit} has two places: it is {}.", either(&clusters[0]));
        match (clusters.get(1), clusters[0][0].contains(&victim)) {
            (None, true) => format!("{start} Two of the first group share a house. So {so}."),
            (None, false) => format!("{start} Both ways, {so}."),
            (Some(second), true) => {
                format!(
                    "{start} Likewise it is {}. The very first group sees both of those. So {so}.",
                    either(second)
                )
            }
            (Some(second), false) => format!(
                "{start} Likewise it is {}. The two first groups see each other, so one of the second groups has it. So {so}.",
                either(second)
            ),
        }
    }

    fn deadly(self, pattern: &Set, escapes: &[Candidate], means: &Means, so: &str) -> String {
        let danger = match pattern.values.is_empty() {
            true => "If every blank had just two candidates, each with two places in its houses, the puzzle could not have \
                     exactly one solution"
                .to_owned(),
            false => format!(
                "If {} held only {}, those could swap, and the puzzle would have two solutions",
                self.cells(&pattern.cells),
                self.values(pattern.values, "and")
            ),
        };
        let escape =
            listed(escapes.iter().map(|&candidate| self.fact(Fact { candidate, is_true: true })), "or");
        match means {
            Means::Escapes if escapes.len() == 1 => format!("{danger}. So {so}."),
            Means::Escapes => format!("{danger}. So {escape}. Whichever it is, {so}."),
            Means::Subset { house, set } => format!(
                "{danger}. So {escape}, which with {} uses up {} in {}. So {so}.",
                self.cells(&set.cells),
                self.values(set.values, "and"),
                self.house(*house)
            ),
            Means::Confined { value, houses } => format!(
                "{danger}. In {}, {} has no place outside the pattern, so the pattern is avoided only if {}.",
                self.houses(houses),
                self.value(*value),
                so.replace("cannot be", if so.contains(" and ") { "are not" } else { "is not" })
            ),
        }
    }
}
