//! Writes a puzzle as an f-puzzles link, which SudokuPad reads too. It never has the solution.

use serde_json::{Value, json};

use crate::digits::Digits;
use crate::grid::Grid;
use crate::rules::kinds::EXTRA_REGION;
use crate::rules::{Cells, Exchange, Figure, Ink, Numbers, Outline, Rule, Rules};
use crate::shape::Shape;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Site {
    FPuzzles,
    SudokuPad,
}

/// What a link is asked to hold.
pub(crate) struct Link<'a> {
    pub givens: &'a Grid,
    /// Givens and entries.
    pub grid: &'a Grid,
    /// For each cell, or for none.
    pub marks: &'a [Digits],
    pub title: Option<String>,
    pub author: Option<String>,
    pub prose: Vec<String>,
    pub has_unknown_rules: bool,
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

fn is_lacking(rule: &Rule) -> bool {
    rule.kind.exchange == Exchange::Lacking
}

impl Link<'_> {
    pub fn address(&self, site: Site) -> String {
        let start = match site {
            Site::FPuzzles => "https://www.f-puzzles.com/?load=",
            Site::SudokuPad => "https://sudokupad.app/fpuzzles",
        };
        start.to_owned() + &lz_str::compress_to_base64(&self.json().to_string())
    }

    /// What the user should know of it.
    pub fn note(&self) -> Option<&'static str> {
        if self.has_unknown_rules {
            return Some("the link has only the rules that could be read, and the prose");
        }
        let is_backward =
            |rule: &Rule| matches!(rule.kind.exchange, Exchange::Arrow(_)) && !rule.parts().0.is_sorted();
        if self.givens.rules().constraints.iter().any(is_backward) {
            return Some(
                "a link's bulbs are read from the left or the top, which changes an arrow of this puzzle",
            );
        }
        let note = "the link's format lacks 'sum' and 'greater', so it draws and describes them, and no site checks them";
        self.givens.rules().constraints.iter().any(is_lacking).then_some(note)
    }

    pub(super) fn json(&self) -> Value {
        let rules = self.givens.rules();
        let ruleset = [in_words(rules), self.prose.clone()].concat();
        let mut json =
            json!({"size": rules.shape.size(), "grid": self.cells(), "ruleset": ruleset.join("\n")});
        for (key, text) in [("title", &self.title), ("author", &self.author)] {
            text.iter().for_each(|text| json[key] = json!(text));
        }
        let mut writer = Writer { rules, json };
        rules.in_order().for_each(|rule| writer.add(rule));
        writer.json
    }

    fn cells(&self) -> Vec<Vec<Value>> {
        let (rules, size) = (self.givens.rules(), self.givens.shape().size());
        let has_usual_boxes = Shape::of_size(size) == Ok(rules.shape);
        let cell = |cell: usize| {
            let mut json = json!({});
            if self.grid.cells()[cell] > 0 || self.givens.cells()[cell] > 0 {
                json = match self.givens.cells()[cell] {
                    0 => json!({"value": self.grid.cells()[cell]}),
                    given => json!({"value": given, "given": true}),
                };
            } else if let Some(marks) = self.marks.get(cell).filter(|marks| !marks.is_empty()) {
                json["centerPencilMarks"] = marks.iter().collect();
            }
            let lists = rules.constraints.iter().filter(|rule| rule.kind.exchange == Exchange::GivenMarks);
            let lists = lists.filter(|rule| rule.cells.contains(&cell)).map(|rule| rule.numbers.clone());
            if let Some(digits) =
                lists.reduce(|all, own| all.into_iter().filter(|digit| own.contains(digit)).collect())
            {
                json["givenPencilMarks"] = json!(digits);
            }
            if !has_usual_boxes {
                let row = rules.setting.regions.is_empty().then_some(cell / size);
                json["region"] = json!(rules.setting.region_of(cell).or(row));
            }
            json
        };
        (0..size).map(|row| rules.setting.row(row).into_iter().map(cell).collect()).collect()
    }
}

struct Writer<'a> {
    rules: &'a Rules,
    json: Value,
}

impl Writer<'_> {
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

    fn add(&mut self, rule: &Rule) {
        let (setting, cells) = (&self.rules.setting, self.names(&rule.cells));
        let mut entry = match rule.kind.exchange {
            Exchange::Flag(key) => return self.json[key] = true.into(),
            Exchange::Negative(word) => return self.push("negative", word.into()),
            Exchange::Regions | Exchange::GivenMarks => return,
            Exchange::Lacking => return self.draw_lacking(rule),
            Exchange::Each(key) => {
                return cells.into_iter().for_each(|cell| self.push(key, json!({"cell": cell})));
            }
            Exchange::Groups => {
                let regions = rule
                    .groups(setting)
                    .into_iter()
                    .map(|(_, cells)| Rule::new(&EXTRA_REGION, Vec::new(), cells, 0));
                return regions.for_each(|region| self.add(&region));
            }
            Exchange::Group(_) => json!({"cells": cells}),
            Exchange::Letter(_, letter) => json!({"cells": cells, "value": letter}),
            Exchange::Outside(_) => {
                json!({"cell": self.name_before(rule.cells[0], setting.heading(&rule.cells))})
            }
            Exchange::Diagonal(_) => {
                let way @ [down, right] = setting.heading(&rule.cells);
                let direction =
                    String::from_iter([if down < 0 { 'U' } else { 'D' }, if right < 0 { 'L' } else { 'R' }]);
                json!({"cell": self.name_before(rule.cells[0], way), "cells": cells, "direction": direction})
            }
            Exchange::Lines(_) => json!({"lines": [cells]}),
            Exchange::ScriptLines(_, tag) => {
                self.draw(rule, tag);
                json!({"lines": [cells]})
            }
            Exchange::Arrow(_) => {
                let (bulb, shaft) = rule.parts();
                let line = [&[setting.nearest(bulb, shaft[0])], shaft].concat();
                json!({"cells": self.names(bulb), "lines": [self.names(&line)]})
            }
            Exchange::Clone(_) => json!({"cells": cells[..rule.split], "cloneCells": cells[rule.split..]}),
        };
        match (rule.kind.numbers, rule.numbers.first()) {
            (Numbers::Digits, _) => entry["values"] = json!(rule.numbers),
            (_, Some(number)) => entry["value"] = number.to_string().into(),
            _ => {}
        }
        self.push(rule.kind.exchange.key().unwrap_or_default(), entry);
    }

    /// The line as we draw it, with the shapes on its cells.
    fn draw(&mut self, rule: &Rule, tag: &str) {
        let (rules, share) = (self.rules, |length: i32| f64::from(length) / f64::from(crate::rules::CELL));
        let under =
            |[x, y]: [i32; 2]| format!("R{}C{}", y / crate::rules::CELL + 1, x / crate::rules::CELL + 1);
        for Figure { outline, fill, stroke, width, is_raised, .. } in rules.sketch([rule].into_iter()).figures
        {
            let (key, mut entry) = match outline {
                _ if is_raised => continue,
                Outline::Line { .. } => {
                    ("line", json!({"lines": [self.names(&rule.cells)], "width": share(width)}))
                }
                Outline::Circle { at, radius } => (
                    "circle",
                    json!({"cells": [under(at)], "width": share(2 * radius), "height": share(2 * radius)}),
                ),
                Outline::Polygon { points } => (
                    "rectangle",
                    json!({"cells": [under(points[0])], "width": 0.6, "height": 0.6, "angle": 45}),
                ),
                Outline::Text { .. } => continue,
            };
            for (key, ink) in [("baseC", fill), ("outlineC", stroke)] {
                ink.map(Ink::on_paper)
                    .into_iter()
                    .for_each(|[r, g, b]| entry[key] = format!("#{r:02X}{g:02X}{b:02X}").into());
            }
            entry["fromConstraint"] = tag.into();
            self.push(key, entry);
        }
    }

    /// As a cage, or as a sign between its two cells.
    fn draw_lacking(&mut self, rule: &Rule) {
        let (cells, sign) =
            (self.names(&rule.distinct_cells()), self.rules.sketch([rule].into_iter()).signs.pop());
        let mut entry = json!({"cells": cells, "value": sign.map(|sign| sign.text), "fontC": "#000000"});
        if rule.kind.cells == Cells::Domino {
            entry["size"] = 0.5.into();
            self.push("text", entry);
        } else {
            entry["outlineC"] = "#808080".into();
            self.push("cage", entry);
        }
    }
}
