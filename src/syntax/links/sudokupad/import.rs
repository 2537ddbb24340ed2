//! Reads a puzzle in SudokuPad's own format.

use model::phrases::quoted;
use model::rules::kinds::{CAGE, DISJOINT, EXTRA_REGION, FALLING, RISING};
use model::rules::{CELL, Color, Geometry, Ink, Rule, VariantRules};
use serde_json::Value;

use super::drawings::field;
use super::shorthand;
use crate::links::import::{Import, Refused, note_in};
use crate::links::json::{color, index, is_blank, items, number, text};
use crate::links::supplement::{self, Supplement};
use crate::presentation::FogTrigger;
use crate::{CosmeticForm, Style};

/// Long and short. Those that are read by name, or that say nothing of the puzzle.
const KNOWN_KEYS: &str = "id cellSize cs cells ce regions re cages ca global videos vd settings duration lines l \
                          arrows a underlays u overlays o foglight triggereffect metadata metaData";
const SIZE_OF_MARKS: i32 = 22;

/// Other programs have rows of objects under `cells` too, but with other keys in them and beside them.
pub(in crate::links) fn is_sudokupad(json: &Value) -> bool {
    let rows = items(field(json, "cells", "ce"));
    let cells = || rows.iter().flat_map(items);
    let is_ours = |cell: &Value| {
        let is_known = |(key, value): (&String, &Value)| match &**key {
            "given" => value == true,
            key => ["value", "v", "pencilMarks", "centremarks"].contains(&key) && !value.is_null(),
        };
        cell.is_null() || cell.as_object().is_some_and(|cell| cell.iter().all(is_known))
    };
    let has_rules = ["metadata", "metaData"].iter().any(|key| json[key].get("rules").is_some());
    let has_regions = !field(json, "regions", "re").is_null();
    // Where every cell has a value, 0 may be another program's blank.
    let has_blanks = cells().any(|cell| field(cell, "value", "v").is_null());
    (field(json, "cellSize", "cs").is_number() || ((has_rules || has_regions) && has_blanks))
        && cells().next().is_some()
        && rows.iter().all(Value::is_array)
        && cells().all(is_ours)
}

pub(in crate::links) fn import(data: &str) -> Result<Import, Refused> {
    let json = shorthand::parse(data)?;
    let rows = items(field(&json, "cells", "ce"));
    let width =
        rows.iter().map(|row| items(row).len()).max().ok_or(Refused::damaged("this link has no grid"))?;
    let (sides, supplement) = ([rows.len(), width], Supplement::in_json(&json)?);
    let own_shape = supplement.as_ref().map(|it| it.shape(sides)).transpose()?.flatten();
    let mut import = own_shape
        .clone()
        .map_or_else(|| Import::on_canvas(sides, None), |shape| Ok(Import::of_shape(shape)))?;
    let geometry = VariantRules::default().geometry(&import.shape);
    import.is_our_own = supplement.is_some();
    for (key, value) in ["metadata", "metaData"].iter().filter_map(|key| json[key].as_object()).flatten() {
        // The zipper shortens this key at every depth.
        import.add_note(if key == "t" { "title" } else { key }, value);
    }
    if supplement.is_none() {
        read_drawings_and_rules(&mut import, &json, &geometry)?;
    }
    read_cells(&mut import, rows, &geometry)?;
    let regions = items(field(&json, "regions", "re")).iter().map(|region| cells(region, &geometry));
    if own_shape.is_none() {
        import.set_regions(regions.collect())?;
    }
    supplement.map_or(Ok(()), |supplement| supplement.add_to(&mut import))?;
    import.finished()
}

fn read_drawings_and_rules(import: &mut Import, json: &Value, geometry: &Geometry) -> Result<(), Refused> {
    import.read_lines(field(json, "arrows", "a"), CosmeticForm::Pointer);
    import.read_lines(field(json, "lines", "l"), CosmeticForm::Line);
    let line_count = import.presentation.cosmetics.len();
    import.read_shapes(field(json, "underlays", "u"), false);
    import.presentation.cosmetics.rotate_left(line_count);
    import.read_shapes(field(json, "overlays", "o"), true);
    read_fog(import, json, geometry);
    for cage in items(field(json, "cages", "ca")) {
        read_cage(import, cage, geometry);
    }
    for name in items(&json["global"]).iter().map(text) {
        import.add_note(&name, &true.into());
    }
    let is_other = |key: &str| key != supplement::KEY && KNOWN_KEYS.split(' ').all(|known| known != key);
    for (key, value) in json.as_object().into_iter().flatten().filter(|(key, _)| is_other(key)) {
        match value {
            Value::Array(parts) if !parts.is_empty() && key != "solution" && key != "rules" => {
                import.unread.push(quoted(key));
            }
            value => import.add_note(if key == "t" { "title" } else { key }, value),
        }
    }
    import.check_limits()
}

fn read_cells(import: &mut Import, rows: &[Value], geometry: &Geometry) -> Result<(), Refused> {
    let in_row = |(row, cells)| {
        (0..)
            .zip(items(cells))
            .filter_map(move |(column, json)| Some((geometry.shape.cell_at([row, column])?, json)))
    };
    for (cell, json) in (0..).zip(rows).flat_map(in_row) {
        import.set_given(cell, field(json, "value", "v"), geometry);
        let [x, y] = geometry.centre(cell);
        for (key, up) in [("pencilMarks", CELL * 3 / 10), ("centremarks", 0)] {
            let marks: String = items(&json[key]).iter().map(text).collect();
            import.draw_text(&marks, [x, y - up], SIZE_OF_MARKS, Color::BLACK, 0);
        }
    }
    import.check_limits()
}

/// Those that are on the grid.
fn cells(places: &Value, geometry: &Geometry) -> Vec<usize> {
    items(places)
        .iter()
        .filter_map(|place| geometry.shape.cell_at([index(&place[0])?, index(&place[1])?]))
        .collect()
}

/// In a text such as `r1c1r1c2` or `r1c1-r2c3`, where a range is a rectangle.
fn cells_named(names: &str, geometry: &Geometry) -> Vec<usize> {
    let (names, mut all, mut corner) = (names.to_lowercase(), Vec::new(), None);
    for name in names.split('r').take(model::rules::MOST_CELLS_NAMED) {
        let within = |number: &str| number.parse::<usize>().ok()?.checked_sub(1);
        let place = name.trim_end_matches(|c: char| !c.is_ascii_digit()).split_once('c');
        let Some((row, column)) = place
            .and_then(|(row, column)| within(row).zip(within(column)))
            .filter(|&it| geometry.shape.bounds().contains(it.into()))
        else {
            continue;
        };
        let (top, left): (usize, usize) = corner.take().unwrap_or((row, column));
        let columns = |row| {
            (left.min(column)..=left.max(column))
                .filter_map(move |column| geometry.shape.cell_at([row, column]))
        };
        all.extend((top.min(row)..=top.max(row)).flat_map(columns));
        all.sort_unstable();
        all.dedup();
        corner = name.contains('-').then_some((row, column));
    }
    all
}

fn read_fog(import: &mut Import, json: &Value, geometry: &Geometry) {
    if json["foglight"].is_array() {
        import.light(cells(&json["foglight"], geometry));
    }
    for pair in items(&json["triggereffect"]).iter().filter(|pair| pair["effect"]["type"] == "foglight") {
        let named = |names: &Value| cells_named(&text(names), geometry);
        let trigger = FogTrigger {
            cells: named(&pair["trigger"]["cell"]),
            uncovers: named(field(&pair["effect"], "cells", "ce")),
        };
        import.presentation.fog.get_or_insert_default().triggers.push(trigger);
    }
}

fn read_cage(import: &mut Import, cage: &Value, geometry: &Geometry) {
    let (label, cells) = (text(field(cage, "value", "v")), cells(field(cage, "cells", "ce"), geometry));
    let (key, names) = label.split_once(':').unwrap_or((&label, ""));
    if key.eq_ignore_ascii_case("foglight") {
        return import.light([cells, cells_named(names, geometry)].concat());
    }
    match note_in(&label) {
        Some((key, value)) if cells.is_empty() || key == "msgcorrect" => return import.add_note(key, &value),
        _ if cells.is_empty() => return,
        _ => {}
    }
    let style = cage["style"].as_str();
    let outline = color(&cage["outlineC"]).unwrap_or(Color::BLACK);
    let is_hidden =
        cage["hidden"] == true || cage.get("type").is_some() || matches!(style, Some("hidden" | ""));
    match rule_of(cage, cells.clone(), geometry.shape.row_count().max(geometry.shape.column_count())) {
        Some(_) if cage["type"] == "disjoint" => import.rules.push(Rule::everywhere(&DISJOINT)),
        Some(rule) if is_hidden && style != Some("extraregion") => add_hidden(import, rule, geometry),
        Some(rule) => {
            if outline.nearest_ink() != Ink::Black {
                import.presentation.rule_colors.insert(rule.clone(), outline);
            }
            import.rules.push(rule);
        }
        None if is_hidden => {}
        None => {
            let centres = cells.iter().map(|&cell| geometry.centre(cell)).collect();
            import.draw_outline(
                Style { color: outline, ..Style::usual(CosmeticForm::Outline) },
                &label,
                centres,
            );
        }
    }
}

/// Tools add such cages so that the site finds repeats.
fn add_hidden(import: &mut Import, rule: Rule, geometry: &Geometry) {
    let mut diagonals = [&RISING, &FALLING].into_iter().map(Rule::everywhere);
    match diagonals.find(|diagonal| diagonal.groups(geometry)[0].1 == rule.cells) {
        Some(diagonal) => import.rules.push(diagonal),
        None => import.hidden_groups.push(Rule::new(&CAGE, Vec::new(), rule.cells, 0)),
    }
}

/// `None` if the cage is only drawn.
fn rule_of(cage: &Value, cells: Vec<usize>, size: usize) -> Option<Rule> {
    let sum = [field(cage, "value", "v"), &cage["sum"]]
        .into_iter()
        .find(|sum| !is_blank(sum))
        .map(number)
        .map_or(Some(None), |sum| sum.map(Some))?
        // A cage of 0 has no sum, and that of an extra region means nothing.
        .filter(|&sum| sum > 0 && cage["style"] != "extraregion");
    let is_plain = ["outlineC", "fromConstraint"].iter().all(|key| cage.get(key).is_none());
    if !cage["unique"].as_bool().unwrap_or(sum.is_some() && is_plain) {
        return None;
    }
    // A cage with no outline, or one of every digit, says only that none repeats.
    let is_whole = cells.len() == size && sum.is_none_or(|sum| sum as usize == size * (size + 1) / 2);
    Some(if (is_whole && cage.get("style").is_some()) || cage["style"] == "extraregion" {
        Rule::new(&EXTRA_REGION, Vec::new(), cells, 0)
    } else {
        Rule::new(&CAGE, sum.into_iter().collect(), cells, 0)
    })
}
