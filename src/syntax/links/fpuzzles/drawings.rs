//! Reads the drawings, colours and fog of f-puzzles, at the sizes that SudokuPad gives them.

use std::collections::HashMap;

use model::rules::{CELL, Color, Geometry, Ink, Rule, Spot};
use serde_json::Value;

use super::import::place;
use crate::links::cosmetics::tidy_label;
use crate::links::import::{Import, note_in};
use crate::links::json::{angle, color, decimal, index, is_blank, items, length, spot, text};
use crate::links::sudokupad::drawings::opacity_of_shape;
use crate::links::supplement;
use crate::{CosmeticForm, Style};

pub(super) const KEYS: [&str; 7] = ["line", "rectangle", "circle", "text", "cage", "fogofwar", "foglight"];
/// A drawing with one of these repeats a rule, for the sites that lack its kind.
const TAGS: [&str; 4] = ["fromConstraint", "isNewConstraint", "isLLConstraint", "fromRangskSolver"];
/// For the cells whose colour is a number.
const PALETTE: [&str; 11] = [
    "#a8a8a8a8",
    "#000000",
    "#ffa0a0",
    "#ffdf61",
    "#feffaf",
    "#b0ffb0",
    "#61d060",
    "#d0d0ff",
    "#8180f0",
    "#ff08ff",
    "#ffd0d0",
];
const SIZE_IN_A_SHAPE: i32 = 38;
/// The number with which a rule that has none is drawn. No dot has it without saying.
pub(super) const STAND_IN: i32 = 3;

fn centres(names: &Value) -> Vec<Spot> {
    let centre = |[row, column]: [usize; 2]| spot([column, row].map(|number| number as f64 - 0.5));
    items(names).iter().filter_map(place).map(centre).collect()
}

fn middle(names: &Value) -> Option<Spot> {
    let all = centres(names);
    let count = i64::try_from(all.len()).ok().filter(|&count| count > 0)?;
    Some([0, 1].map(|axis| (all.iter().map(|spot| i64::from(spot[axis])).sum::<i64>() / count) as i32))
}

fn cells(names: &Value, geometry: &Geometry) -> Vec<usize> {
    centres(names).into_iter().filter_map(|spot| geometry.cell_at(spot)).collect()
}

fn fill(name: &Value) -> Color {
    color(name).map_or(Color::TRANSPARENT, |color| color.faded(opacity_of_shape(name)))
}

impl Import {
    pub(super) fn read_cell_color(&mut self, json: &Value, centre: Spot) {
        let name = if is_blank(&json["c"]) { &json["cArray"][0] } else { &json["c"] };
        let name = index(name).and_then(|index| PALETTE.get(index)).map_or(name.clone(), |&name| name.into());
        let (color, fill) = (Color::TRANSPARENT, fill(&name));
        self.draw_shape(
            Style { color, fill, size: [CELL; 2], ..Style::usual(CosmeticForm::Rectangle) },
            centre,
        );
    }

    /// Each rule has a stand-in for its number, and the label that goes in its place.
    pub(super) fn draw_unnumbered(&mut self, rules: Vec<(Rule, String)>, geometry: &Geometry) {
        for (rule, label) in rules.into_iter().filter(|(rule, _)| rule.fault_of_form(geometry).is_none()) {
            let earlier = std::mem::take(&mut self.presentation.cosmetics);
            self.draw_rules(&[rule]);
            for mut cosmetic in std::mem::replace(&mut self.presentation.cosmetics, earlier) {
                if !cosmetic.label.is_empty() {
                    cosmetic.label = tidy_label(&label);
                }
                let is_blank_text = cosmetic.style.form == CosmeticForm::Text && cosmetic.label.is_empty();
                self.presentation.cosmetics.extend((!is_blank_text).then_some(cosmetic));
            }
        }
    }

    /// After the rules. A tagged drawing is left out if those were all read, and gives a line its colour.
    pub(super) fn read_drawings_of_fpuzzles(&mut self, json: &Value, geometry: &Geometry) {
        let is_tagged = |drawing: &Value| TAGS.iter().any(|tag| !is_blank(&drawing[tag]));
        let mut line_colors = HashMap::new();
        for line in items(&json["line"]).iter().filter(|line| is_tagged(line)) {
            line_colors.extend(
                items(&line["lines"]).iter().map(|it| (cells(it, geometry), color(&line["outlineC"]))),
            );
        }
        for rule in self.rules.iter().filter(|rule| rule.kind.script_tag.is_some()) {
            // Our own links have our own inks.
            let is_chosen =
                |color: &Color| *color != color.nearest_ink().into() && color.nearest_ink() != Ink::Grey;
            if let Some(color) = line_colors.remove(&rule.cells).flatten().filter(is_chosen) {
                self.presentation.rule_colors.insert(rule.clone(), color);
            }
        }
        let is_needless = |key: &str, drawing: &Value, has_every_rule: bool| {
            let is_read = |line: &Value| !line_colors.contains_key(&cells(line, geometry));
            let is_read = has_every_rule || (key == "line" && items(&drawing["lines"]).iter().all(is_read));
            drawing["fromConstraint"] == supplement::KEY || (is_tagged(drawing) && is_read)
        };
        let has_every_rule = self.unread.is_empty();
        for key in KEYS {
            for drawing in
                items(&json[key]).iter().filter(|drawing| !is_needless(key, drawing, has_every_rule))
            {
                self.read_drawing(key, drawing, geometry);
                if self.has_too_many_drawings() {
                    return;
                }
            }
        }
    }

    fn read_drawing(&mut self, key: &str, json: &Value, geometry: &Geometry) {
        let (label, stroke) = (text(&json["value"]), color(&json["outlineC"]));
        let (ink, angle) = (color(&json["fontC"]).unwrap_or(Color::BLACK), angle(&json["angle"]));
        let size = |key: &str| decimal(&json[key]).unwrap_or(1.0);
        match (key, middle(&json["cells"])) {
            ("fogofwar", _) => {
                self.light_around(&cells(&Value::from(vec![json.clone()]), geometry), geometry)
            }
            ("foglight", _) => self.light(cells(&Value::from(vec![json.clone()]), geometry)),
            ("line", _) => {
                let (color, width) = (stroke.unwrap_or(Color::BLACK), length(size("width") / 2.0));
                let style = Style { color, width, ..Style::usual(CosmeticForm::Line) };
                items(&json["lines"]).iter().for_each(|line| self.draw_line(style, centres(line)));
            }
            ("cage", _) => match (&*label, note_in(&label)) {
                ("FOW", _) => self.light_around(&cells(&json["cells"], geometry), geometry),
                ("FOGLIGHT", _) => self.light(cells(&json["cells"], geometry)),
                (_, Some((key, value))) => self.add_note(key, &value),
                _ => {
                    let style = Style {
                        color: stroke.unwrap_or(Color::BLACK),
                        ..Style::usual(CosmeticForm::Outline)
                    };
                    self.draw_outline(
                        style,
                        if ink.opacity() > 0 { &label } else { "" },
                        centres(&json["cells"]),
                    );
                }
            },
            ("text", Some(centre)) => {
                self.draw_text(&label, centre, length(size("size") / 2.0 + 0.06), ink, angle)
            }
            (_, Some(centre)) => {
                let style = Style {
                    color: stroke.unwrap_or(Color::BLACK).faded(opacity_of_shape(&json["baseC"])),
                    fill: fill(&json["baseC"]),
                    width: 2,
                    size: ["width", "height"].map(|key| length(size(key))),
                    angle,
                    is_over: true,
                    ..Style::usual(if key == "circle" {
                        CosmeticForm::Circle
                    } else {
                        CosmeticForm::Rectangle
                    })
                };
                self.draw_shape(style, centre);
                self.draw_text(&label, centre, SIZE_IN_A_SHAPE, ink, angle);
            }
            (_, None) => {}
        }
    }

    fn light_around(&mut self, lamps: &[usize], geometry: &Geometry) {
        let around = |lamp| (0..9).filter_map(move |at| geometry.step(lamp, [at / 3 - 1, at % 3 - 1]));
        self.light(lamps.iter().copied().flat_map(around).collect());
    }
}
