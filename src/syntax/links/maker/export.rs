//! Writes a puzzle for Sudoku Maker, with real rules wherever it has their kinds.

use model::rules::kinds::{
    self, CAGE, LITTLE_KILLER, NEGATIVE_RATIO, NEGATIVE_XV, NON_CONSECUTIVE, SLOW_THERMO, V, WHISPER,
};
use model::rules::{Cells, Geometry, Rule, in_cells};
use serde_json::{Value, json};

use super::types::{self, KINDS, digit_groups, edge_between, outer_cell_before};
use crate::links::export::Link;
use crate::links::json::push;
use crate::links::supplement;
use crate::{Cosmetic, CosmeticForm, Fog};

const FORMAT_VERSION: &str = "1.5.0";

impl Link<'_> {
    /// The site would show a solution in its cells, so it gets none.
    pub(in crate::links) fn maker_json(&self) -> Value {
        let (rules, geometry) = (self.givens.rules(), &self.givens.rules().geometry);
        let mut givens = self.givens.cells().to_vec();
        self.hidden_givens().for_each(|(cell, value)| givens[cell] = value);
        let cell = |&value: &u8| {
            if value == 0 {
                json!({})
            } else {
                json!({"given": true, "value": geometry.digits.digit_of(value)})
            }
        };
        let region = |cell| geometry.region_of(cell).map_or(-1, |region| region as i32);
        let regions =
            json!({"type": types::REGIONS, "regions": Value::from_iter((0..givens.len()).map(region))});
        let mut constraints = vec![json!({"type": types::GIVENS})];
        constraints.extend((!geometry.regions.is_empty()).then_some(regions));
        for rule in rules.in_order().filter(|rule| rule.kind.cells != Cells::Map) {
            self.constraints_for(rule, geometry).into_iter().for_each(|it| merge(&mut constraints, it));
        }
        let lacking = self.cosmetics_for(|rule| self.constraints_for(rule, geometry).is_empty());
        lacking.iter().map(drawing_of).for_each(|drawing| merge(&mut constraints, drawing));
        constraints.extend(self.presentation.fog.iter().flat_map(fog_constraints));
        let is_custom = !geometry.shape.is_standard() || !geometry.has_lines;
        constraints
            .extend((is_custom && geometry.has_lines).then(|| json!({"type": types::ROWS_AND_COLUMNS})));
        let mut puzzle = json!({
            "name": self.title.clone().unwrap_or_default(),
            "author": self.author.clone().unwrap_or_default(),
            "comment": self.rules_in_words(),
            "type": if is_custom { "custom" } else { "sudoku" },
            "cells": Value::from_iter(givens.iter().map(cell)),
            "constraints": constraints,
        });
        let ([height, width], digits) = (geometry.shape.sides().map(|side| side as i32), geometry.digits);
        let custom = [
            ("width", width),
            ("height", height),
            ("minDigit", digits.lowest()),
            ("maxDigit", digits.highest()),
        ];
        for (key, number) in if is_custom { custom.to_vec() } else { vec![("size", width)] } {
            puzzle[key] = number.into();
        }
        json!({"formatVersion": FORMAT_VERSION, "puzzle": puzzle, supplement::KEY: self.whole_supplement()})
    }

    /// None if the site has no kind that says just the same.
    fn constraints_for(&self, rule: &Rule, geometry: &Geometry) -> Vec<Value> {
        let (kind, digits) = (&*rule.kind, geometry.digits);
        let negative = |own: i32, values: Value| vec![json!({"type": own, "clues": [], "negative": values})];
        if *kind == NON_CONSECUTIVE {
            return negative(types::DIFFERENCE, json!([1]));
        } else if *kind == NEGATIVE_RATIO {
            return negative(types::RATIO, json!([2]));
        } else if *kind == NEGATIVE_XV {
            return negative(types::XV, json!([5, 10]));
        } else if *kind == kinds::WINDOKU {
            let window = |(_, cells)| Rule::new(&kinds::EXTRA_REGION, Vec::new(), cells, 0);
            return rule
                .groups(geometry)
                .into_iter()
                .flat_map(|it| self.constraints_for(&window(it), geometry))
                .collect();
        }
        let is_unusual = *kind == kinds::LOCKOUT && !rule.numbers.is_empty()
            || !rule.parts().0.is_sorted() && *kind == kinds::ARROW;
        let Some(&(_, own_type, key)) = KINDS.iter().find(|(own, ..)| *own == kind && !is_unusual) else {
            return Vec::new();
        };
        let mut json = json!({"type": own_type});
        if !key.is_empty() {
            json[key] = entries_of(rule, key, geometry);
        }
        match own_type {
            types::THERMOMETER => json["slow"] = (*kind == SLOW_THERMO).into(),
            types::ENTROPY_LINES => json["groups"] = digit_groups(kind, digits).into(),
            _ if *kind == WHISPER => json["minDifference"] = rule.number(digits).into(),
            _ => {}
        }
        // The site's other styles have more parts, and it takes a style only whole.
        if key == "lines" && kind.cells == Cells::Path(2) {
            let own = || self.givens.rules().sketch([rule].into_iter()).figures.first()?.colors_on_paper()[1];
            json["style"] = json!({"color": self.presentation.rule_colors.get(rule).copied().or_else(own), "thickness": 0.15});
        }
        vec![json]
    }
}

fn entries_of(rule: &Rule, key: &str, geometry: &Geometry) -> Value {
    let (size, cells, (before, after)) = (geometry.shape.column_count(), &rule.cells, rule.parts());
    match rule.kind.cells {
        _ if key == "cells" => json!(cells),
        _ if *rule.kind == CAGE => json!([{"cells": cells, "value": rule.numbers.first().unwrap_or(&0)}]),
        _ if *rule.kind == LITTLE_KILLER => {
            let [down, right] = geometry.heading(cells);
            json!([{"value": rule.numbers[0], "outerCell": outer_cell_before(cells, geometry), "diagonal": -down * right}])
        }
        Cells::Outside => {
            json!([{"value": rule.numbers[0], "outerCell": outer_cell_before(cells, geometry)}])
        }
        Cells::Domino => {
            let sum = if *rule.kind == V { 5 } else { 10 };
            let value =
                if [&kinds::X, &V].contains(&&*rule.kind) { sum } else { rule.number(geometry.digits) };
            json!([{"value": value, "edge": edge_between(cells, size)}])
        }
        Cells::Square => {
            json!([{"corner": cells[3] / size * (size + 1) + cells[3] % size, "digits": rule.numbers}])
        }
        Cells::Parted('>') => {
            let line = [&[geometry.nearest(before, after[0])], after].concat();
            json!([{"bulbCells": before, "arrows": [line]}])
        }
        Cells::Parted(_) => before.iter().zip(after).map(|(a, b)| json!([a, b])).collect(),
        _ => json!([cells]),
    }
}

/// The site lists each constraint by itself, so the rules of one kind and look are joined into one. Dots must be, since
/// a negative rule spares only the dots of its own constraint.
fn merge(constraints: &mut Vec<Value>, new: Value) {
    const LISTS: [&str; 7] =
        ["clues", "negative", "lines", "thermometers", "cages", "bulbsWithArrows", "symbols"];
    const FARTHEST_BACK: usize = 50;
    let settings = |json: &Value| {
        let fields = json.as_object().into_iter().flatten().filter(|(key, _)| !LISTS.contains(&key.as_str()));
        Vec::from_iter(fields.map(|(key, value)| (key.clone(), value.clone())))
    };
    let (own, has_list) = (settings(&new), LISTS.iter().any(|&key| new.get(key).is_some()));
    let reach = if new.get("clues").is_some() { usize::MAX } else { FARTHEST_BACK };
    let is_alike = |old: &&mut Value| has_list && old["type"] == new["type"] && settings(old) == own;
    let Some(old) = constraints.iter_mut().rev().take(reach).find(is_alike) else {
        return constraints.push(new);
    };
    for key in LISTS {
        new[key].as_array().into_iter().flatten().for_each(|entry| push(old, key, entry.clone()));
    }
}

fn drawing_of(Cosmetic { style, label, points }: &Cosmetic) -> Value {
    let ([across, down], width) = (style.size.map(in_cells), in_cells(style.width));
    let mut symbol = match style.form {
        CosmeticForm::Line | CosmeticForm::Pointer | CosmeticForm::Outline => {
            let line: Value =
                points.iter().map(|&[x, y]| json!({"x": in_cells(x), "y": in_cells(y)})).collect();
            let color = if style.has_stroke() { style.color } else { style.fill };
            return json!({"type": types::DRAWN_LINES, "lines": [line], "style": {"color": color, "thickness": width}});
        }
        CosmeticForm::Text => json!({"type": "text", "text": label, "size": across, "fill": style.color}),
        CosmeticForm::Circle => {
            json!({"type": "ellipse", "rx": across / 2.0, "ry": down / 2.0, "fill": style.fill})
        }
        _ => json!({"type": "rectangle", "width": across, "height": down, "fill": style.fill}),
    };
    let stroke_width = if style.form == CosmeticForm::Text || !style.has_stroke() { 0.0 } else { width };
    (symbol["angle"], symbol["stroke"], symbol["strokeWidth"]) =
        (json!(style.angle), json!(style.color), json!(stroke_width));
    json!({"type": types::DRAWN_SYMBOLS, "params": [symbol], "symbols": [points[0].map(in_cells)]})
}

fn fog_constraints(fog: &Fog) -> Vec<Value> {
    let labelled = |cells: fn(&crate::presentation::FogTrigger) -> &Vec<usize>| {
        Value::from_iter(
            (1..)
                .zip(&fog.triggers)
                .map(|(label, it)| json!({"label": format!("{label}"), "cells": cells(it)})),
        )
    };
    let triggers = json!({"type": types::FOG_TRIGGERS, "triggers": labelled(|it| &it.cells), "effects": labelled(|it| &it.uncovers)});
    [json!({"type": types::FOG_LIGHTS, "cells": fog.lit})]
        .into_iter()
        .chain((!fog.triggers.is_empty()).then_some(triggers))
        .collect()
}
