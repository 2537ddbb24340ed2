//! Writes a puzzle as an f-puzzles link, which SudokuPad reads too. It always reads back as the same puzzle.

use model::rules::kinds::{BLACK_DOT, CAGE, EXTRA_REGION};
use model::rules::{Cells, FPuzzlesForm, Figure, Numbers, Outline, Rule, Rules};
use model::{Digits, Grid, Shape};
use serde_json::{Value, json};

use super::drawings::drawing_of;
use super::packing::packed;
use super::supplement::{self, Supplement};
use super::unpacking::LARGEST_UNPACKED;
use crate::variant::UNKNOWN;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Site {
    FPuzzles,
    SudokuPad,
}

/// What a link is asked to hold.
pub struct Link<'a> {
    pub givens: &'a Grid,
    /// Givens and entries.
    pub grid: &'a Grid,
    /// For each cell, or for none.
    pub marks: &'a [Digits],
    pub title: Option<String>,
    pub author: Option<String>,
    pub prose: Vec<String>,
    /// Those that name rules which are not known, without their `#`.
    pub unread_headers: Vec<String>,
    /// With 0 where it is not checked, or empty.
    pub solution: Vec<u8>,
    /// The parts that were not read, if the puzzle came from a link that has any.
    pub losses: Option<String>,
}

/// The rules for people, a line for each sentence.
pub(super) fn in_words(rules: &Rules) -> Vec<String> {
    let opening = if rules.shape.has_boxes() {
        "Normal sudoku rules apply."
    } else {
        "Each row and column holds every digit once."
    };
    [opening.to_owned()].into_iter().chain(rules.legend()).collect()
}

pub(super) fn has_other_ratios(rules: &[Rule], size: usize) -> bool {
    rules.iter().any(|rule| *rule.kind == BLACK_DOT && rule.number(size) != 2)
}

/// Whether the format can say just what the rule says, for every program that reads it.
fn fits_the_format(rule: &Rule, rules: &Rules) -> bool {
    let size = rules.shape.size();
    match rule.kind.fpuzzles_form {
        FPuzzlesForm::Lacking | FPuzzlesForm::Groups => false,
        // A bulb is read from the left or the top.
        FPuzzlesForm::Arrow(_) => rule.parts().0.is_sorted(),
        // There it forbids the ratios that the dots have.
        FPuzzlesForm::Negative("ratio") => !has_other_ratios(&rules.variant_rules, size),
        // SudokuPad takes it to hold the digits from 1 up.
        _ if *rule.kind == EXTRA_REGION => rule.cells.len() == size,
        _ => true,
    }
}

impl Link<'_> {
    /// `Err` says why the link would not read back as the same puzzle.
    pub fn address(&self, site: Site) -> Result<String, String> {
        if let Some(losses) = &self.losses {
            return Err(format!("another link would lack {losses}; use this one as it is"));
        }
        let start = match site {
            Site::FPuzzles => "https://www.f-puzzles.com/?load=",
            Site::SudokuPad => "https://sudokupad.app/fpuzzles",
        };
        let json = self.json(site).to_string();
        match json.encode_utf16().count() {
            ..=LARGEST_UNPACKED => Ok(start.to_owned() + &packed(&json)),
            _ => Err(format!("this puzzle is past the limit of {} MiB for a link", LARGEST_UNPACKED >> 20)),
        }
    }

    fn has_work(&self) -> bool {
        self.grid != self.givens || self.marks.iter().any(|marks| !marks.is_empty())
    }

    /// SudokuPad drops entries and takes marks for given ones, and a full grid passes for the solution.
    fn shows_work_on(&self, site: Site) -> bool {
        site == Site::FPuzzles && self.grid.blanks().next().is_some()
    }

    /// What the user should know of it.
    pub fn note(&self, site: Site) -> Option<&'static str> {
        let note =
            "the site starts from the givens; the link keeps the entries and pencil marks for this program";
        (self.has_work() && !self.shows_work_on(site)).then_some(note)
    }

    pub(super) fn json(&self, site: Site) -> Value {
        let (rules, shows_work) = (self.givens.rules(), self.shows_work_on(site));
        let ruleset = [in_words(rules), self.prose.clone(), unread_in_words(&self.unread_headers)].concat();
        let mut json = json!({"size": rules.shape.size(), "grid": self.cells(shows_work), "ruleset": ruleset.join("\n")});
        for (key, text) in [("title", &self.title), ("author", &self.author)] {
            text.iter().for_each(|text| json[key] = json!(text));
        }
        if !self.solution.is_empty() {
            json["solution"] = self
                .solution
                .iter()
                .map(|&value| if value == 0 { json!(".") } else { json!(value) })
                .collect();
        }
        let mut writer = LinkWriter { rules, json, headers: Vec::new() };
        writer.add_all();
        let mut supplement = Supplement {
            headers: [writer.headers, self.unread_headers.clone()].concat(),
            ..Supplement::default()
        };
        for cell in self.givens.blanks().filter(|_| !shows_work) {
            match (self.grid.cells()[cell], self.marks.get(cell).filter(|marks| !marks.is_empty())) {
                (0, marks) => supplement.marks.extend(marks.map(|marks| (cell, marks.iter().collect()))),
                (value, _) => supplement.entries.push((cell, value)),
            }
        }
        // Even an empty one says that the prose holds no further rules.
        if supplement != Supplement::default() || !self.prose.is_empty() {
            writer.json[supplement::KEY] = json!(supplement);
        }
        writer.json
    }

    fn cells(&self, shows_work: bool) -> Vec<Vec<Value>> {
        let (rules, size) = (self.givens.rules(), self.givens.shape().size());
        let has_usual_boxes = Shape::of_size(size) == Ok(rules.shape);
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
            if let Some(digits) = allowed[cell] {
                json["givenPencilMarks"] = digits.iter().collect();
            }
            if !has_usual_boxes {
                let row = rules.geometry.regions.is_empty().then_some(cell / size);
                json["region"] = json!(rules.geometry.region_of(cell).or(row));
            }
            json
        };
        (0..size).map(|row| rules.geometry.row(row).into_iter().map(cell).collect()).collect()
    }
}

/// All that a player on the site can be told of them.
pub(super) fn unread_in_words(headers: &[String]) -> Vec<String> {
    let telling = headers.iter().filter(|header| header.strip_prefix("variant: ") != Some(UNKNOWN));
    telling.map(|header| format!("Also: {header}")).collect()
}

struct LinkWriter<'a> {
    rules: &'a Rules,
    json: Value,
    /// For the rules that the format cannot hold.
    headers: Vec<String>,
}

impl LinkWriter<'_> {
    fn push(&mut self, key: &str, entry: Value) {
        match self.json[key].as_array_mut() {
            Some(entries) => entries.push(entry),
            None => self.json[key] = json!([entry]),
        }
    }

    /// Of the place that is a step before a cell.
    fn name_before(&self, cell: usize, [down, right]: [isize; 2]) -> String {
        let size = self.rules.shape.size();
        format!("R{}C{}", (cell / size + 1) as isize - down, (cell % size + 1) as isize - right)
    }

    fn names(&self, cells: &[usize]) -> Vec<String> {
        cells.iter().map(|&cell| self.name_before(cell, [0, 0])).collect()
    }

    fn add_all(&mut self) {
        let rules = self.rules;
        let mut figures = vec![Vec::new(); rules.variant_rules.len()];
        for figure in rules.sketch(rules.in_order()).figures {
            figure.rule.into_iter().for_each(|rule| figures[rule].push(figure.clone()));
        }
        for (rule, figures) in rules.in_order().zip(figures) {
            let fits = fits_the_format(rule, rules);
            if fits {
                self.add(rule)
            } else {
                self.add_stand_in(rule)
            }
            self.draw(rule, fits, &figures);
        }
    }

    /// The rule goes into the headers. Other programs get the entries that come nearest to it.
    fn add_stand_in(&mut self, rule: &Rule) {
        let notation = rule.notation(self.rules.shape.size());
        self.headers.push(match rule.kind.cells {
            Cells::Everywhere => format!("variant: {}", rule.kind.key),
            _ => format!("{}: {notation}", rule.kind.key),
        });
        for (_, cells) in rule.groups(&self.rules.geometry) {
            let kind = if cells.len() == self.rules.shape.size() { &EXTRA_REGION } else { &CAGE };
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
                json!({"cells": cells[..rule.split], "cloneCells": cells[rule.split..]})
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
        let is_caged = rule.kind.cells == Cells::Set && rule.kind.fpuzzles_form == FPuzzlesForm::Lacking;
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
        for (key, mut entry) in figures.iter().filter(is_missing).filter_map(drawing_of) {
            entry["fromConstraint"] = tag.into();
            self.push(key, entry);
        }
    }
}
