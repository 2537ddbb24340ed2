//! Values in the JSON of other tools, which are loose about types.

use model::rules::{CELL, Color, LARGEST_NUMBER, Spot};
use serde_json::Value;

use crate::presentation::FARTHEST;
use crate::presentation::reading::color_named;

pub(super) fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(lines) => lines.iter().map(text).collect::<Vec<_>>().join("\n"),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

/// The tools write a number with or without quotes.
pub(super) fn number(value: &Value) -> Option<i32> {
    let number = value.as_i64().or_else(|| value.as_str()?.trim().parse().ok())?;
    i32::try_from(number).ok().filter(|number| (0..=LARGEST_NUMBER).contains(number))
}

pub(super) fn index(value: &Value) -> Option<usize> {
    number(value).map(|number| number as usize)
}

pub(super) fn decimal(value: &Value) -> Option<f64> {
    value
        .as_f64()
        .or_else(|| value.as_str()?.trim().trim_end_matches("px").parse().ok())
        .filter(|it| it.is_finite())
}

/// From cells to hundredths of a cell.
pub(super) fn length(cells: f64) -> i32 {
    ((cells * f64::from(CELL)).round() as i32).clamp(0, FARTHEST)
}

/// Across and down, in cells from the grid's top left corner. It leaves room for a margin to be cut off.
pub(super) fn spot(cells: [f64; 2]) -> Spot {
    cells.map(|at| ((at * f64::from(CELL)).round() as i32).clamp(-FARTHEST / 2, FARTHEST - CELL))
}

pub(super) fn angle(value: &Value) -> i32 {
    decimal(value).map_or(0, |degrees| degrees.round().rem_euclid(360.0) as i32)
}

/// SudokuPad's zipper writes black as `#0` and white as `#F`.
pub(super) fn color(value: &Value) -> Option<Color> {
    match text(value).trim() {
        "#0" => Some(Color::BLACK),
        "#F" | "#f" => Some(Color::WHITE),
        name => color_named(name),
    }
}

pub(super) fn is_blank(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(items) => items.is_empty(),
        _ => false,
    }
}

pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// Adds to the list under the key, or starts one.
pub(super) fn push(json: &mut Value, key: &str, entry: Value) {
    match json[key].as_array_mut() {
        Some(entries) => entries.push(entry),
        None => json[key] = Value::Array(vec![entry]),
    }
}
