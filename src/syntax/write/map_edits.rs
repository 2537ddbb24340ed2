//! Changes the regions and the cages that are written as maps.

use std::collections::BTreeMap;

use model::rules::kinds::{CAGE, REGIONS};
use model::rules::{Kind, Rule};

use super::lists::{ItemEdit, edit_of_list, insertion_above, removal_of_header};
use super::revision::Revision;
use crate::variant::{WrittenRule, region_headers, region_labels};
use crate::{Edit, Line, RegionMap, Section, Span};

impl Section {
    /// The regions may have any size. Without any, the boxes come back.
    pub fn edits_to_region_map(&self, new: &RegionMap) -> Vec<Edit> {
        let Some(puzzle) = &self.puzzle else { return Vec::new() };
        let old = self.region_map(puzzle);
        let Some(spans) = self.region_labels() else { return self.edits_to_rules(&[], &new.rules()) };
        if new.region_of.iter().all(Option::is_none) {
            return self.edits_to_rules(&old.rules(), &[]);
        }
        let changed = (0..spans.len()).filter(|&cell| new.region_of[cell] != old.region_of[cell]);
        let label =
            |cell: usize| new.region_of[cell].map_or(".".to_owned(), |region| new.labels[region].clone());
        self.relabelled(spans, changed.map(|cell| (cell, label(cell))).collect())
    }

    fn relabelled(&self, map: &[Span], labels: BTreeMap<usize, String>) -> Vec<Edit> {
        let edit = |(cell, label): (usize, String)| {
            let old = &self.line(map[cell].line).text[map[cell].bytes()];
            Edit::new(map[cell], format!("{label:>0$}", old.chars().count()))
        };
        labels.into_iter().map(edit).collect()
    }
}

impl Revision<'_> {
    fn text(&self, span: Span) -> &str {
        &self.section.line(span.line).text[span.bytes()]
    }

    fn mapped(&self, kind: &'static Kind) -> impl Iterator<Item = &WrittenRule> {
        self.written().iter().filter(move |written| written.is_in_map && written.rule.kind == kind)
    }

    /// The place of each cell's label.
    fn map(&self, key: &str) -> Option<&[Span]> {
        let maps = &self.puzzle.statement.as_ref()?.maps;
        maps.iter().find(|labels| self.section.line(labels[0].line).has_key(key)).map(Vec::as_slice)
    }

    fn removal_of(&self, keys: &[&str]) -> Vec<Edit> {
        keys.iter().flat_map(|key| self.lines_with_key(key)).map(removal_of_header).collect()
    }

    /// `first_rule` is the line above which a new map goes.
    pub(super) fn edits_to_regions(&self, first_rule: &Line) -> Vec<Edit> {
        let is_region = |rule: &&Rule| *rule.kind == REGIONS;
        let freed = self.removed.iter().filter(is_region).flat_map(|rule| &rule.cells);
        let mut labels: BTreeMap<_, _> = freed.map(|&cell| (cell, ".".to_owned())).collect();
        let kept = self.mapped(&REGIONS).filter(|written| !self.removed.contains(&written.rule));
        let taken: Vec<_> = kept.map(|written| self.text(written.spans[0]).to_uppercase()).collect();
        let free = region_labels().filter(|label| !taken.contains(label));
        for (rule, label) in self.added.iter().filter(is_region).zip(free) {
            labels.extend(rule.cells.iter().map(|&cell| (cell, label.clone())));
        }
        match self.map(REGIONS.key()) {
            _ if labels.is_empty() => Vec::new(),
            Some(_) if !self.rules_after().any(|rule| is_region(&rule)) => self.removal_of(&[REGIONS.key()]),
            Some(map) => self.section.relabelled(map, labels),
            None => {
                let label = |cell| labels.get(&cell).map_or(".", String::as_str).to_owned();
                vec![insertion_above(
                    first_rule,
                    region_headers(self.puzzle.shape(), label).join("\n") + "\n",
                )]
            }
        }
    }

    /// The new cage on just the cells of one in the map. It stays there, with another sum.
    pub(super) fn successor_in_map(&self, old: &WrittenRule) -> Option<&Rule> {
        let succeeds = |new: &&Rule| new.kind == old.rule.kind && new.cells == old.rule.cells;
        self.added.iter().find(succeeds).filter(|_| old.is_in_map && self.removed.contains(&old.rule))
    }

    pub(super) fn edits_to_mapped_cages(&self) -> Vec<Edit> {
        let Some(map) = self.map("cages") else { return Vec::new() };
        let is_changed = |cage: &&WrittenRule| self.removed.contains(&cage.rule);
        let is_gone = |cage: &&WrittenRule| is_changed(cage) && self.successor_in_map(cage).is_none();
        let gone: Vec<_> = self.mapped(&CAGE).filter(is_gone).collect();
        if !gone.is_empty() && gone.len() == self.mapped(&CAGE).count() {
            return self.removal_of(&["cages", "sums"]);
        }
        let freed = gone.iter().flat_map(|cage| &cage.rule.cells);
        let mut edits = self.section.relabelled(map, freed.map(|&cell| (cell, ".".to_owned())).collect());
        let new_sum = |cage: &WrittenRule| {
            let sum = self.successor_in_map(cage)?.numbers.first()?;
            Some(format!("{}={sum}", self.text(map[cage.rule.cells[0]])))
        };
        let (summed, bare): (Vec<_>, Vec<_>) =
            self.mapped(&CAGE).partition(|cage| !cage.rule.numbers.is_empty());
        let mut added = bare.into_iter().filter_map(new_sum).reduce(|all, next| all + " " + &next);
        for line in self.lines_with_key("sums").into_iter().rev() {
            let fate = |cage: &&WrittenRule| {
                let kept = || Some(self.text(cage.spans[0]).to_owned());
                (cage.spans[0], if is_changed(cage) { new_sum(cage) } else { kept() })
            };
            let on_line = summed.iter().filter(|cage| cage.spans[0].line == line.number);
            let fates: Vec<ItemEdit> = on_line.map(fate).collect();
            edits.extend(edit_of_list(line, &fates, added.take_if(|_| !fates.is_empty()).as_deref(), " "));
        }
        let below_map = self.section.line(map[map.len() - 1].line + 1);
        edits.extend(added.map(|sums| insertion_above(below_map, format!("# sums: {sums}\n"))));
        edits
    }
}
