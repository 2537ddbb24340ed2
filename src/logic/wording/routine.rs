//! The sentences for what rules of one kind give, told as one step.

use model::Digits;
use model::rules::Cells;

use super::origins::capitalised;
use super::{Wording, listed};
use crate::step::rule_evidence::{Deduction, Origin, Ways};
use crate::step::{Evidence, Fact, Step};

fn deductions(steps: &[Step]) -> impl Iterator<Item = &Deduction> {
    steps.iter().filter_map(|step| if let Evidence::Rule(own) = &step.evidence { Some(&**own) } else { None })
}

impl Wording<'_> {
    fn description_of(self, deduction: &Deduction) -> String {
        let rule = deduction.premises.rules().next().map(|rule| &self.rules.variant_rules[rule]);
        rule.map(self.rules.exact_descriptions()).unwrap_or_default()
    }

    /// Such as `no cell on a whisper is 5`.
    pub(super) fn outcome_for_every_pair(self, deduction: &Deduction) -> String {
        let rules = || deduction.premises.rules().map(|rule| &self.rules.variant_rules[rule]);
        let (Some(rule), Some(&(_, left))) = (rules().next(), deduction.left.first()) else {
            return String::new();
        };
        let has_others =
            self.rules.variant_rules.iter().any(|it| it.kind == rule.kind && it.numbers != rule.numbers);
        let side = if rule.kind.cells == Cells::Domino { "beside" } else { "on" };
        let which = if has_others { "such a" } else { "any" };
        format!(
            "no cell {side} {which} {} is {}",
            rule.kind.noun(),
            self.values(self.rules.shape.all_values() - left, "or")
        )
    }

    pub(super) fn every_pair(self, deduction: &Deduction, so: &str) -> String {
        format!("{} So {so}.", self.description_of(deduction))
    }

    /// Of steps that each rule out the same for the same reason.
    pub(super) fn shared_neighbours(self, all: &[&Deduction], so: &str) -> String {
        let triple = |deduction: &&Deduction| {
            let cells: Vec<_> = deduction.premises.held.iter().map(|it| it.0).collect();
            format!("{} ({})", self.cell(cells[0]), self.cells(&cells[1..]))
        };
        let first = all[0];
        let reason = match all {
            [_] => {
                let cells: Vec<_> = first.premises.held.iter().map(|it| it.0).collect();
                format!(
                    "{} see each other, and are tied to {} by {}.",
                    self.cells(&cells[1..]),
                    self.cell(cells[0]),
                    self.origins(&first.premises.origins)
                )
            }
            _ => format!(
                "{} These have two such neighbours that see each other: {}.",
                self.description_of(first),
                listed(all.iter().map(triple), "and")
            ),
        };
        let mut clashes: Vec<[u8; 2]> = Vec::new();
        for deduction in all {
            let Ways::Neighbours(own) = &deduction.ways else { continue };
            clashes.extend(own);
        }
        clashes.sort_unstable();
        clashes.dedup();
        let clash = |[own, theirs]: [u8; 2]| {
            format!("next to {} both would be {}", self.value(own), self.value(theirs))
        };
        let clashes = capitalised(clashes.into_iter().map(clash).collect::<Vec<_>>().join("; "));
        format!("{reason} {clashes}. So {so}.")
    }

    /// What is left of each cell in the end, in the order in which they are reached.
    pub(super) fn outcome_of_routine(self, steps: &[Step]) -> String {
        let facts: Vec<Fact> = steps.iter().flat_map(|step| step.conclusions.clone()).collect();
        self.changes(&facts, |cell| steps.iter().filter_map(|it| it.left_to(cell)).reduce(|a, b| a & b))
    }

    /// What the rules ask is said once, above them all.
    fn line_for_each(self, steps: &[Step], description: &str) -> Vec<String> {
        let lines: Vec<_> = steps.iter().map(|step| format!("- {}", self.reason(step).join(" "))).collect();
        let repeated = format!(" {}.", description.trim_end_matches('.'));
        if description.is_empty() || !lines.iter().all(|line| line.contains(&repeated)) {
            return lines;
        }
        [repeated.trim_start().to_owned()]
            .into_iter()
            .chain(lines.iter().map(|line| line.replacen(&repeated, "", 1)))
            .collect()
    }

    pub(super) fn routine(self, steps: &[Step], so: &str) -> Vec<String> {
        if let Evidence::Fish { bases, covers, .. } = &steps[0].evidence {
            let digits = self.values(steps.iter().filter_map(Step::only_value).collect(), "and");
            return vec![format!(
                "In {}, {digits} fit only within {}. So {so}.",
                self.houses(bases),
                self.houses(covers)
            )];
        }
        let all: Vec<_> = deductions(steps).collect();
        let Origin::Rule { rule, cells, .. } = &all[0].premises.origins[0] else { return Vec::new() };
        let rule = &self.rules.variant_rules[*rule];
        if matches!(all[0].ways, Ways::Neighbours(_)) {
            return vec![self.shared_neighbours(&all, so)];
        }
        let is_bare =
            |it: &&Deduction| it.premises.held.iter().all(|held| held.1 == self.rules.shape.all_values());
        if rule.kind.rise.is_some() && all.iter().all(is_bare) {
            return vec![format!(
                "{} Each cell leaves room for those below and above it. So {so}.",
                self.description_of(all[0])
            )];
        }
        if all.iter().all(|it| is_bare(it) && matches!(it.ways, Ways::Sets { .. })) {
            let lines = steps
                .iter()
                .zip(&all)
                .map(|(step, it)| format!("- {}.", self.sentences(it, step).join(". ")));
            return lines.chain(["So their cells have no other digits.".to_owned()]).collect();
        }
        if !rule.is_pairwise() || cells.len() > 2 {
            return self.line_for_each(steps, &self.description_of(all[0]));
        }
        // What the steps tell each other needs no saying.
        let mut start: Vec<(usize, Digits)> = Vec::new();
        for (at, deduction) in all.iter().enumerate() {
            for (cell, told) in self.told_values(deduction, &steps[at]) {
                let is_reached = steps[..at].iter().flat_map(Step::eliminated).any(|it| it.cell == cell);
                match start.iter_mut().find(|(own, _)| *own == cell) {
                    _ if is_reached => {}
                    Some((_, own)) => *own = *own & told,
                    None => start.push((cell, told)),
                }
            }
        }
        start.retain(|&(_, told)| told != self.rules.shape.all_values());
        let start = self.ranges(start.into_iter(), |_| self.rules.shape.all_values()).join("; ");
        let start = if start.is_empty() { start } else { format!(" {start}.") };
        vec![format!("{}{start} So, pair by pair, {so}.", self.description_of(all[0]))]
    }
}
