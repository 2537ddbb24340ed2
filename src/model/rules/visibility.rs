//! What a player can know of the rules while fog hides some cells.

use super::kind::{Cells, Kind};
use super::kinds::{
    self, CAGE, ENTROPIC, EXTRA_REGION, LITTLE_KILLER, MODULAR, NABNER, RENBAN, SUM, WHISPER,
};
use super::rule::Rule;
use super::topology::Topology;

/// Each stretch of such a line is a line of the same kind.
static DIVISIBLE_LINES: [&Kind; 4] = [&WHISPER, &ENTROPIC, &MODULAR, &NABNER];

impl Topology {
    /// Rules that follow from what is drawn on the uncovered cells.
    pub fn rules_in_sight(&self, is_uncovered: &[bool]) -> Vec<Rule> {
        // Any covered cell may hide a mark that excuses its neighbours.
        let has_marks_for = |whole: &Rule| {
            self.variant_rules
                .iter()
                .any(|mark| mark.kind.cells == Cells::Domino && kinds::lifts(&mark.kind, &whole.kind))
        };
        let is_foggy = is_uncovered.contains(&false);
        let rules = self.variant_rules.iter().filter(|rule| !(is_foggy && has_marks_for(rule)));
        rules.flat_map(|rule| self.parts_in_sight(rule, is_uncovered)).collect()
    }

    /// Whether enough of it is uncovered to know all of it.
    pub fn is_in_sight(&self, rule: &Rule, is_uncovered: &[bool]) -> bool {
        let is_seen = |cell: &usize| is_uncovered[*cell];
        match rule.kind.cells {
            // Fog covers neither the borders of regions nor the margin.
            Cells::Everywhere | Cells::Map | Cells::Outside => true,
            _ if *rule.kind == LITTLE_KILLER => true,
            Cells::Domino => rule.cells.iter().any(is_seen),
            _ => rule.cells.iter().all(is_seen),
        }
    }

    fn parts_in_sight(&self, rule: &Rule, is_uncovered: &[bool]) -> Vec<Rule> {
        let is_seen = |cell: &usize| is_uncovered[*cell];
        if self.is_in_sight(rule, is_uncovered) {
            return vec![rule.clone()];
        }
        let part = |cells: &[usize]| Rule::new(&rule.kind, rule.numbers.clone(), cells.to_vec(), 0);
        let no_repeats = |cells: &[usize]| Rule::new(&CAGE, Vec::new(), cells.to_vec(), 0);
        let stretches = rule.cells.split(|cell| !is_seen(cell)).filter(|cells| cells.len() > 1);
        let seen: Vec<_> = rule.cells.iter().copied().filter(is_seen).collect();
        match &*rule.kind {
            kind if kind.definition.is_some() => Vec::new(),
            kind if DIVISIBLE_LINES.contains(&kind) => stretches.map(part).collect(),
            kind if kind.rise.is_some() => {
                stretches.filter(|cells| cells[0] == rule.cells[0]).take(1).map(part).collect()
            }
            kind if *kind == RENBAN => stretches.map(no_repeats).collect(),
            kind if [&CAGE, &EXTRA_REGION].contains(&kind) => {
                let pieces = self.geometry.pieces(&seen);
                pieces.iter().filter(|cells| cells.len() > 1).map(|cells| no_repeats(cells)).collect()
            }
            // The others on a set of cells are a mark on each.
            kind if kind.cells == Cells::Set && *kind != SUM && !kind.heeds_others && !seen.is_empty() => {
                vec![part(&seen)]
            }
            _ => Vec::new(),
        }
    }
}
