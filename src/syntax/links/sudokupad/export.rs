//! Writes a puzzle in SudokuPad's own format, which unlike that of f-puzzles holds any drawing and any fog.

use model::GridShape;
use model::rules::kinds::{ANTI_KING, ANTI_KNIGHT, CAGE};
use model::rules::{Color, Geometry, Rule, Spot, in_cells};
use serde_json::{Value, json};

use super::drawings::{CELL_PIXELS, FONT_GROWTH};
use crate::links::export::Link;
use crate::links::json::push;
use crate::links::supplement;
use crate::{Cosmetic, CosmeticForm, Fog, Style};

fn place([x, y]: Spot) -> [f64; 2] {
    [y, x].map(in_cells)
}

fn places(cells: &[usize], geometry: &Geometry) -> Value {
    cells.iter().map(|&cell| json!(geometry.shape.place_of(cell))).collect()
}

/// The site would make a colour without an opacity half transparent.
fn paint(color: Color) -> String {
    if color.opacity() == u8::MAX { format!("{color}ff") } else { color.to_string() }
}

/// The key of its list, and its entry there.
fn drawing_of(Cosmetic { style, label, points }: &Cosmetic) -> (&'static str, Value) {
    let &Style { form, color, fill, width, size, angle, is_over, is_dashed } = style;
    let (thickness, layer) = (in_cells(width) * CELL_PIXELS, if is_over { "overlays" } else { "underlays" });
    match form {
        CosmeticForm::Line | CosmeticForm::Pointer => {
            let way_points: Vec<_> = points.iter().copied().map(place).collect();
            let mut line = json!({"wayPoints": way_points, "color": paint(color), "thickness": thickness});
            let attributes = [
                ("fill", (fill.opacity() > 0).then(|| json!(paint(fill)))),
                ("target", is_over.then(|| json!("overlay"))),
                ("stroke-dasharray", is_dashed.then(|| json!("4 4"))),
                ("headLength", (form == CosmeticForm::Pointer).then(|| json!(in_cells(size[0])))),
            ];
            attributes
                .into_iter()
                .filter_map(|(key, it)| Some((key, it?)))
                .for_each(|(key, it)| line[key] = it);
            (if form == CosmeticForm::Line { "lines" } else { "arrows" }, line)
        }
        CosmeticForm::Text => {
            let font_size = in_cells(size[0]) * CELL_PIXELS - FONT_GROWTH;
            // The site moves a text down by a share of this height, which then centres it.
            let height = in_cells(size[0]) * 1.5;
            let text = json!({
                "center": place(points[0]), "width": 0, "height": height, "text": label,
                "fontSize": font_size, "color": paint(color), "textStroke": "none", "angle": angle,
            });
            (layer, text)
        }
        _ => {
            let shape = json!({
                "center": place(points[0]), "width": in_cells(size[0]), "height": in_cells(size[1]),
                "rounded": form == CosmeticForm::Circle, "backgroundColor": paint(fill),
                "borderColor": paint(color), "thickness": thickness, "angle": angle,
            });
            (layer, shape)
        }
    }
}

/// The site has a cell in every place, so white squares hide those that the puzzle lacks. They keep off its borders.
fn masks(shape: &GridShape) -> impl Iterator<Item = Value> {
    const OVERLAP: f64 = 0.04;
    let holes = shape.bounds().places().filter(|&place| shape.cell_at(place).is_none());
    holes.map(|place| {
        let ends = [0, 1].map(|axis| {
            let reach = |step: isize| {
                let mut next = place;
                next[axis] = place[axis].wrapping_add_signed(step);
                if shape.cell_at(next).is_some() { -OVERLAP } else { OVERLAP }
            };
            [place[axis] as f64 - reach(-1), place[axis] as f64 + 1.0 + reach(1)]
        });
        let ([height, width], centre) = (ends.map(|[low, high]| high - low), ends.map(|[low, high]| low.midpoint(high)));
        json!({"center": centre, "width": width, "height": height, "backgroundColor": "#FFFFFF", "borderColor": "none"})
    })
}

fn add_fog(json: &mut Value, fog: &Fog, geometry: &Geometry) {
    json["foglight"] = places(&fog.lit, geometry);
    let names = |cells: &[usize]| String::from_iter(cells.iter().map(|&cell| geometry.shape.cell_name(cell)));
    for trigger in &fog.triggers {
        let pair = json!({
            "trigger": {"type": "cellvalue", "cell": names(&trigger.cells)},
            "effect": {"type": "foglight", "cells": names(&trigger.uncovers)},
        });
        push(json, "triggereffect", pair);
    }
}

impl Link<'_> {
    pub(in crate::links) fn sudokupad_json(&self) -> Value {
        let (rules, geometry) = (self.givens.rules(), &self.givens.rules().geometry);
        let mut givens = self.givens.cells().to_vec();
        self.hidden_givens().for_each(|(cell, value)| givens[cell] = value);
        let cell = |place| match geometry.shape.cell_at(place).map(|cell| givens[cell]) {
            Some(value @ 1..) => json!({"value": geometry.digits.digit_of(value)}),
            _ => json!({}),
        };
        let mut json = json!({
            "cells": Value::from_iter(geometry.shape.bounds().rows().map(|row| Value::from_iter(row.places().map(cell)))),
            "regions": Value::from_iter(geometry.regions.iter().map(|cells| places(cells, geometry))),
            "metadata": self.metadata(),
            supplement::KEY: self.whole_supplement(),
        });
        let is_cage = |rule: &Rule| *rule.kind == CAGE && !self.presentation.rule_colors.contains_key(rule);
        for cage in rules.variant_rules.iter().filter(|rule| is_cage(rule)) {
            let sum = cage.numbers.first().map(i32::to_string).unwrap_or_default();
            push(
                &mut json,
                "cages",
                json!({"cells": places(&cage.cells, geometry), "value": sum, "unique": true}),
            );
        }
        if geometry.shape.is_overlapping() && geometry.has_lines {
            for line in geometry.shape.rows().into_iter().chain(geometry.shape.columns()) {
                push(
                    &mut json,
                    "cages",
                    json!({"cells": places(&line, geometry), "unique": true, "hidden": true}),
                );
            }
        }
        masks(&geometry.shape).for_each(|mask| push(&mut json, "overlays", mask));
        for (key, entry) in self.cosmetics_for(|rule| !is_cage(rule)).iter().map(drawing_of) {
            // The site has its underlays below all lines, and so a bulb would not hide its line.
            let is_solid = key == "underlays" && json.get("lines").is_some();
            push(&mut json, key, if is_solid { above_lines(entry) } else { entry });
        }
        self.presentation.fog.iter().for_each(|fog| add_fog(&mut json, fog, geometry));
        json
    }

    fn metadata(&self) -> Value {
        let (mut metadata, shape) = (json!({"rules": self.rules_in_words()}), self.givens.grid_shape());
        for (key, text) in [("title", &self.title), ("author", &self.author)] {
            text.iter().for_each(|text| metadata[key] = json!(text));
        }
        if let Some(solution) = self.solution_for_the_site() {
            let symbol =
                |digit: &Option<u8>| digit.and_then(|it| char::from_digit(it.into(), 36)).unwrap_or('?');
            metadata["solution"] = String::from_iter(
                shape
                    .bounds()
                    .places()
                    .map(|place| symbol(&shape.cell_at(place).and_then(|cell| solution.digits()[cell]))),
            )
            .into();
        }
        if shape.is_overlapping() || !self.givens.rules().geometry.has_lines {
            metadata["norowcol"] = true.into();
        }
        for (key, kind) in [("antiknight", &ANTI_KNIGHT), ("antiking", &ANTI_KING)] {
            if self.givens.rules().variant_rules.contains(&Rule::everywhere(kind)) {
                metadata[key] = true.into();
            }
        }
        metadata
    }
}

fn above_lines(mut shape: Value) -> Value {
    shape["target"] = "arrows".into();
    shape
}
