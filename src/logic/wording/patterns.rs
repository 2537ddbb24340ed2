//! The sentences for fixed patterns. `so` is the conclusions.

use model::Digits;

use super::{Wording, listed};
use crate::step::{Candidate, Choice, EscapeUse, Evidence, Fact, Set, Sight, Step};
use crate::technique::Technique;

impl Wording<'_> {
    pub(super) fn pattern(self, step: &Step, so: &str) -> Vec<String> {
        let Candidate { cell, value } = step.conclusions[0].candidate;
        let (target, digit) = (self.cell(cell), self.value(value));
        let sentences = match &step.evidence {
            Evidence::Single(Choice::Cell(_), sights) => {
                format!("In {target}, only {digit} fits.{}", self.sights(sights, false))
            }
            Evidence::Single(Choice::House { house, .. }, _) if step.technique == Technique::FullHouse => {
                format!("{target} is the last blank in {}, which lacks {digit}.", self.house(*house))
            }
            Evidence::Single(Choice::House { house, .. }, sights) => {
                format!(
                    "In {}, {digit} fits only in {target}.{}",
                    self.house(*house),
                    self.sights(sights, true)
                )
            }
            Evidence::Direct { first, house } => {
                format!(
                    "{} Then in {}, {digit} fits only in {target}.",
                    self.reason(first).join(" "),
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
            Evidence::Deadly { pattern, escapes, escape_use } => {
                self.deadly(pattern, escapes, escape_use, &step.conclusions, so)
            }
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
                        "- If it is {}, the set {} needs all its other values, and so its {digit}.",
                        self.value(*taken),
                        self.set(set)
                    )
                };
                let values = self.values(petals.iter().map(|&(taken, _)| taken).collect(), "or");
                let start = format!("The stem {} is {values}.", self.cell(*stem));
                return [start]
                    .into_iter()
                    .chain(petals.iter().map(petal))
                    .chain([format!("Whichever it is, {so}.")])
                    .collect();
            }
            Evidence::Exclusion { cells, excluders } => format!(
                "Try each way to fill {}, leaving out those that repeat a value in a house or leave nothing for {}. \
                 In all that remain, {so}.",
                self.cells(cells),
                self.any_cell(excluders)
            ),
            Evidence::Chain { links, is_loop, .. } => self.wing(step.technique, links, *is_loop, so),
            Evidence::Template { taken, count, listed, .. } => {
                let facts: Vec<_> =
                    taken.iter().map(|&candidate| Fact { candidate, is_true: true }).collect();
                let others = (!taken.is_empty())
                    .then(|| format!("By the templates of other values, {}.", self.conclusions(&facts)));
                return others.into_iter().chain(self.templates(&digit, *count, listed, so)).collect();
            }
            Evidence::Sectors { cells, sectors } => return self.sectors(cells, sectors, so),
            Evidence::Rule(deduction) => self.deduction(deduction, step, so),
            Evidence::Routine(steps) => return self.routine(steps, so),
            Evidence::Argument(argument) => return self.argument(argument, step, so),
            Evidence::CaseSplit(split) => return self.case_split(split, so),
            Evidence::Cases { choice, options, weak_links } => {
                self.cases(*choice, options, weak_links, step, so)
            }
            Evidence::Clique(members) => self.clique(members, step, so),
            Evidence::Forcing { .. } => return self.reason(step),
        };
        vec![sentences]
    }

    /// A further sentence for each rule that a single rests on.
    fn sights(self, sights: &[Sight], is_hidden: bool) -> String {
        let mut sights = sights.to_vec();
        sights.sort_by_key(|sight| (sight.rule, sight.filled));
        let of_digit = |own: &[Sight]| {
            let (value, filled) = (self.value(own[0].candidate.value), self.cell(own[0].filled));
            let cells: Vec<_> = own.iter().map(|sight| sight.candidate.cell).collect();
            let seeing = if is_hidden { self.cells(&cells) } else { "it".to_owned() };
            format!("the {value} in {filled} sees {seeing}")
        };
        let of_rule = |own: &[Sight]| {
            let each = own.chunk_by(|a, b| a.filled == b.filled).map(of_digit);
            format!(" By {}, {}.", self.rule(own[0].rule), listed(each, "and"))
        };
        sights.chunk_by(|a, b| a.rule == b.rule).map(of_rule).collect()
    }

    fn templates(self, digit: &str, count: usize, listed: &[Vec<usize>], so: &str) -> Vec<String> {
        let ways = if count == 1 { "is just one way".to_owned() } else { format!("are just {count} ways") };
        let end = if listed.is_empty() { '.' } else { ':' };
        let start = format!("There {ways} to give every house its {digit}{end}");
        let each = listed.iter().map(|cells| format!("- {}", self.cells(cells)));
        let lead = if count == 1 { "So" } else { "In all of them," };
        [start].into_iter().chain(each).chain([format!("{lead} {so}.")]).collect()
    }

    fn sectors(self, cells: &[usize], sectors: &[(usize, Digits)], so: &str) -> Vec<String> {
        let count = cells.len();
        let start = format!("The {count} cells {} can get their digits only from these:", self.cells(cells));
        let each = sectors
            .iter()
            .map(|&(house, values)| format!("- {} in {}", self.values(values, "and"), self.house(house)));
        let end = format!("That makes just {count}, so those cells use them all up. So {so}.");
        [start].into_iter().chain(each).chain([end]).collect()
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
                    "{start} Likewise it is {}. The first group of all sees both of those. So {so}.",
                    either(second)
                )
            }
            (Some(second), false) => format!(
                "{start} Likewise it is {}. The two first groups see each other, so one of the second groups has it. So {so}.",
                either(second)
            ),
        }
    }

    fn deadly(
        self,
        pattern: &Set,
        escapes: &[Candidate],
        escape_use: &EscapeUse,
        conclusions: &[Fact],
        so: &str,
    ) -> String {
        let danger = if pattern.values.is_empty() {
            "If every blank had just two candidates, each with two places in its houses, the puzzle could not have \
             exactly one solution"
        .to_owned()
        } else {
            format!(
                "If {} held only {}, those could swap, and the puzzle would have two solutions",
                self.cells(&pattern.cells),
                self.values(pattern.values, "and")
            )
        };
        let escape =
            listed(escapes.iter().map(|&candidate| self.fact(Fact { candidate, is_true: true })), "or");
        match escape_use {
            EscapeUse::Escapes if escapes.iter().all(|other| other.cell == escapes[0].cell) => {
                format!("{danger}. So {so}.")
            }
            EscapeUse::Escapes => format!("{danger}. So {escape}. Whichever it is, {so}."),
            EscapeUse::Subset { house, set } => format!(
                "{danger}. So {escape}, which with {} uses up {} in {}. So {so}.",
                self.cells(&set.cells),
                self.values(set.values, "and"),
                self.house(*house)
            ),
            EscapeUse::Confined { value, houses } => format!(
                "{danger}. In {}, {} has no place outside the pattern, so if {}, no other value can get into it. So {so}.",
                self.houses(houses),
                self.value(*value),
                listed(conclusions.iter().map(|&fact| self.fact(Fact { is_true: true, ..fact })), "or")
            ),
        }
    }
}
