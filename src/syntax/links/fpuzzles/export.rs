//! Writes a puzzle in the format of f-puzzles.

use model::Digits;
use model::language::Motif;
use model::rules::kinds::{BLACK_DOT, CAGE, EXTRA_REGION, SUM};
use model::rules::{Cells, FPuzzlesForm, Figure, Numbers, Outline, Rule, Rules};
use serde_json::{Value, json};

use super::figures::drawing_of;
use crate::links::export::{Link, Site};
use crate::links::json::push;
use crate::links::supplement::{self, Supplement};

pub(super) fn has_other_ratios(rules: &[Rule]) -> bool {
    rules.iter().any(|rule| *rule.kind == BLACK_DOT && rule.numbers.iter().any(|&ratio| ratio != 2))
}

/// Whether the format can say just what the rule says, for every program that reads it.
fn fits_the_format(rule: &Rule, rules: &Rules) -> bool {
    let size = rules.shape.digit_count();
    match rule.kind.fpuzzles_form {
        FPuzzlesForm::Lacking | FPuzzlesForm::Groups => false,
        // A bulb is read from the left or the top.
        FPuzzlesForm::Arrow(_) => rule.parts().0.is_sorted(),
        // There it forbids the ratios that the dots have.
        FPuzzlesForm::Negative("ratio") => !has_other_ratios(&rules.variant_rules),
        // SudokuPad takes it to hold the digits from 1 up.
        _ if *rule.kind == EXTRA_REGION => rule.cells.len() == size,
        _ => true,
    }
}

impl Link<'_> {
    pub(in crate::links) fn fpuzzles_json(&self, site: Site) -> Value {
        let (rules, shows_work) = (self.givens.rules(), self.shows_work_on(site));
        let mut json = json!({"size": rules.shape.digit_count(), "grid": self.cells(shows_work), "ruleset": self.rules_in_words()});
        for (key, text) in [("title", &self.title), ("author", &self.author)] {
            text.iter().for_each(|text| json[key] = json!(text));
        }
        if let Some(solution) = self.solution_for_the_site() {
            json["solution"] =
                solution.digits().iter().map(|digit| digit.map_or(json!("."), Value::from)).collect();
        }
        let mut writer = LinkWriter { rules, json, headers: Vec::new() };
        writer.add_all(self);
        let supplement = if self.has_only_native_rules() {
            self.supplement([writer.headers, self.unread_headers.clone()].concat(), shows_work)
        } else {
            Supplement { is_whole: true, ..self.supplement(self.headers.clone(), shows_work) }
        };
        writer.json[supplement::KEY] = json!(supplement);
        writer.json
    }

    fn cells(&self, shows_work: bool) -> Vec<Vec<Value>> {
        let (rules, size) = (self.givens.rules(), self.givens.grid_shape().digit_count());
        let has_usual_boxes = rules.shape.has_boxes() && rules.shape.has_usual_boxes();
        let mut allowed = vec![None::<Digits>; size * size];
        for rule in
            rules.variant_rules.iter().filter(|rule| rule.kind.fpuzzles_form == FPuzzlesForm::GivenMarks)
        {
            let own: Digits = rule.numbers.iter().map(|&digit| digit as u8).collect();
            rule.cells
                .iter()
                .for_each(|&cell| allowed[cell] = Some(allowed[cell].map_or(own, |all| all & own)));
        }
        let cell = |cell: usize| {
            let marks = self.marks.get(cell).filter(|marks| !marks.is_empty());
            let mut json = match (self.givens.cells()[cell], self.grid.cells()[cell], marks) {
                (given @ 1.., ..) => json!({"value": given, "given": true}),
                (_, entry @ 1.., _) if shows_work => json!({"value": entry}),
                (.., Some(marks)) if shows_work => json!({"centerPencilMarks": Vec::from_iter(marks.iter())}),
                _ => json!({}),
            };
            let corner_marks = self.notes.corner_marks.of(cell);
            if shows_work && !corner_marks.is_empty() && self.grid.cells()[cell] == 0 {
                json["cornerPencilMarks"] = corner_marks.iter().collect();
            }
            if let Some(digits) = allowed[cell] {
                json["givenPencilMarks"] = digits.iter().collect();
            }
            if !has_usual_boxes {
                let row = rules.geometry.regions.is_empty().then_some(cell / size);
                json["region"] = json!(rules.geometry.region_of(cell).or(row));
            }
            json
        };
        (0..size).map(|row| rules.shape.row(row).into_iter().map(cell).collect()).collect()
    }
}

struct LinkWriter<'a> {
    rules: &'a Rules,
    json: Value,
    /// For the rules that the format cannot hold.
    headers: Vec<String>,
}

impl LinkWriter<'_> {
    fn push(&mut self, key: &str, entry: Value) {
        push(&mut self.json, key, entry);
    }

    /// Of the place that is a step before a cell.
    fn name_before(&self, cell: usize, [down, right]: [isize; 2]) -> String {
        let size = self.rules.shape.digit_count();
        format!("R{}C{}", (cell / size + 1) as isize - down, (cell % size + 1) as isize - right)
    }

    fn names(&self, cells: &[usize]) -> Vec<String> {
        cells.iter().map(|&cell| self.name_before(cell, [0, 0])).collect()
    }

    fn add_all(&mut self, link: &Link) {
        let rules = self.rules;
        let mut figures = vec![Vec::new(); rules.variant_rules.len()];
        for figure in link.presentation.artwork(rules, &Vec::from_iter(rules.in_order()), &link.prose).figures
        {
            match figure.rule.and_then(|rule| figures.get_mut(rule)) {
                Some(own) => own.push(figure),
                None => self.add_drawing(&figure, supplement::KEY),
            }
        }
        for (rule, figures) in rules.in_order().zip(figures) {
            let fits = fits_the_format(rule, rules);
            if fits {
                self.add(rule)
            } else if !rule.kind.is_in_library && rule.kind.definition.is_none() {
                self.add_stand_in(rule)
            }
            self.draw(rule, fits, &figures);
        }
    }

    /// The rule goes into the headers. Other programs get the entries that come nearest to it.
    fn add_stand_in(&mut self, rule: &Rule) {
        let notation = rule.notation(&self.rules.shape);
        self.headers.push(match rule.kind.cells {
            Cells::Everywhere => format!("variant: {}", rule.kind.key()),
            _ => format!("{}: {notation}", rule.kind.key()),
        });
        for (_, cells) in rule.groups(&self.rules.geometry) {
            let kind = if cells.len() == self.rules.shape.digit_count() { &EXTRA_REGION } else { &CAGE };
            let entry = json!({"cells": self.names(&cells), "fromConstraint": supplement::KEY});
            self.push(kind.fpuzzles_form.key().unwrap_or_default(), entry);
        }
    }

    fn add(&mut self, rule: &Rule) {
        let (geometry, cells) = (&self.rules.geometry, self.names(&rule.cells));
        let mut entry = match rule.kind.fpuzzles_form {
            FPuzzlesForm::Flag(key) => return self.json[key] = true.into(),
            FPuzzlesForm::Negative(word) => return self.push("negative", word.into()),
            FPuzzlesForm::Regions
            | FPuzzlesForm::GivenMarks
            | FPuzzlesForm::Groups
            | FPuzzlesForm::Lacking => return,
            FPuzzlesForm::Each(key) => {
                return cells.into_iter().for_each(|cell| self.push(key, json!({"cell": cell})));
            }
            FPuzzlesForm::Group(_) => json!({"cells": cells}),
            FPuzzlesForm::Letter(_, letter) => json!({"cells": cells, "value": letter}),
            FPuzzlesForm::Outside(_) => {
                json!({"cell": self.name_before(rule.cells[0], geometry.heading(&rule.cells))})
            }
            FPuzzlesForm::Diagonal(_) => {
                let way @ [down, right] = geometry.heading(&rule.cells);
                let direction =
                    String::from_iter([if down < 0 { 'U' } else { 'D' }, if right < 0 { 'L' } else { 'R' }]);
                json!({"cell": self.name_before(rule.cells[0], way), "cells": cells, "direction": direction})
            }
            FPuzzlesForm::Lines(_) => json!({"lines": [cells]}),
            FPuzzlesForm::Arrow(_) => {
                let (bulb, shaft) = rule.parts();
                let line = [&[geometry.nearest(bulb, shaft[0])], shaft].concat();
                json!({"cells": self.names(bulb), "lines": [self.names(&line)]})
            }
            FPuzzlesForm::Clone(_) => {
                json!({"cells": cells[..rule.split()], "cloneCells": cells[rule.split()..]})
            }
        };
        match (rule.kind.numbers, rule.numbers.first()) {
            (Numbers::Digits, _) => entry["values"] = json!(rule.numbers),
            (_, Some(number)) => entry["value"] = number.to_string().into(),
            _ => {}
        }
        self.push(rule.kind.fpuzzles_form.key().unwrap_or_default(), entry);
    }

    /// Adds what the sites would not show of the rule.
    fn draw(&mut self, rule: &Rule, fits: bool, figures: &[Figure]) {
        let (tag, cells) =
            (rule.kind.script_tag.unwrap_or(supplement::KEY), self.names(&rule.distinct_cells()));
        let is_shaded =
            rule.kind.cells == Cells::Set && (rule.kind.script_tag.is_some() || *rule.kind == EXTRA_REGION);
        let is_caged =
            *rule.kind == SUM || (rule.kind.motif() == Some(Motif::Cage) && rule.splits.is_empty());
        // SudokuPad shades the cage of an indexer by its tag.
        if is_caged || (is_shaded && (!fits || rule.kind.script_tag.is_some())) {
            let mut cage = json!({"cells": cells, "outlineC": "#808080", "fromConstraint": tag});
            if *rule.kind == EXTRA_REGION {
                cage["style"] = "extraregion".into();
            }
            self.push("cage", cage);
        }
        let is_missing = |figure: &&Figure| match rule.kind.fpuzzles_form {
            _ if is_shaded || is_caged => matches!(figure.outline, Outline::Text { .. }),
            FPuzzlesForm::Groups => false,
            _ if !fits || rule.kind.script_tag.is_some() => true,
            // The badges of lines, the letters of clones, and lists of candidates.
            FPuzzlesForm::Lines(_) | FPuzzlesForm::Clone(_) | FPuzzlesForm::GivenMarks => figure.is_raised,
            _ => false,
        };
        figures.iter().filter(is_missing).for_each(|figure| self.add_drawing(figure, tag));
    }

    fn add_drawing(&mut self, figure: &Figure, tag: &str) {
        if let Some((key, mut entry)) = drawing_of(figure) {
            entry["fromConstraint"] = tag.into();
            self.push(key, entry);
        }
    }
}
