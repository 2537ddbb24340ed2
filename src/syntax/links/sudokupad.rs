//! Reads SudokuPad's own format. Only its givens, regions, cages and global rules are data: all else is drawn.

use serde_json::Value;

use super::import::{Import, Refused, is_blank, items, number};
use super::shorthand;
use crate::grid::Grid;
use crate::rules::kinds::{self, CAGE, EXTRA_REGION};
use crate::rules::{Exchange, Rule, Rules};
use crate::syntax::problem::{counted, quoted};

/// Long and short.
const NO_DRAWINGS: [&str; 13] = [
    "id", "cellSize", "cs", "cells", "ce", "regions", "re", "cages", "ca", "global", "metadata", "settings",
    "duration",
];
const DESCRIPTIONS: [&str; 3] = ["title", "author", "rules"];

/// By its long name or its short one.
fn field<'a>(json: &'a Value, long: &str, short: &str) -> &'a Value {
    json.get(long).unwrap_or(&json[short])
}

fn text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(lines) => lines.iter().map(text).collect::<Vec<_>>().join("\n"),
        Value::Null => String::new(),
        other => other.to_string(),
    }
}

pub(super) fn import(data: &str) -> Result<Import, Refused> {
    let json = shorthand::parse(data)?;
    let rows = items(field(&json, "cells", "ce"));
    if rows.is_empty() || rows.iter().any(|row| items(row).len() != rows.len()) {
        return Err(Refused::damaged("this link has no square grid"));
    }
    let (mut import, size) = (Import::new(rows.len())?, rows.len());
    let mut drawn = read_givens(&mut import, rows)?;
    let regions = items(field(&json, "regions", "re")).iter().map(|region| cells(region, size));
    import.set_regions(
        regions.collect::<Option<_>>().ok_or(Refused::damaged("this link has a region off its grid"))?,
    );
    let metadata = json["metadata"].as_object().into_iter().flatten();
    let mut notes: Vec<_> = metadata
        .filter(|(_, value)| !is_blank(value))
        .map(|(key, value)| (key.clone(), text(value)))
        .collect();
    for cage in items(field(&json, "cages", "ca")).iter().filter(|cage| !is_blank(cage)) {
        let label = text(field(cage, "value", "v"));
        match (label.split_once(": "), rule_of(cage, size)) {
            (Some((key, value)), _) if is_blank(field(cage, "cells", "ce")) || key == "msgcorrect" => {
                notes.push((key.to_owned(), value.to_owned()));
            }
            (_, Some(rule)) => import.rules.push(rule),
            (_, None) => drawn += 1,
        }
    }
    let others =
        json.as_object().into_iter().flatten().filter(|(key, _)| !NO_DRAWINGS.contains(&key.as_str()));
    drawn += others.map(|(_, drawings)| items(drawings).len()).sum::<usize>();
    import.unread.extend((drawn > 0).then(|| counted(drawn, "drawing")));
    let solution = read_notes(&mut import, items(&json["global"]), &notes);
    let mut import = import.finished()?;
    import.packing.vouches_for_one_solution = solution.is_some();
    if import.unread.is_empty() && solution.is_some_and(|solution| !is_solved_by(&import, &solution)) {
        import.unread.push("a solution that breaks its other rules".to_owned());
    }
    Ok(import)
}

/// Gives the number of cells that hold more than a value.
fn read_givens(import: &mut Import, rows: &[Value]) -> Result<usize, Refused> {
    let mut marked = 0;
    for (cell, json) in rows.iter().flat_map(items).enumerate() {
        let value = field(json, "value", "v");
        import.givens[cell] = if is_blank(value) { 0 } else { import.digit(value)? };
        let fields = json.as_object().into_iter().flatten().filter(|(_, value)| !is_blank(value));
        marked += usize::from(fields.count() > usize::from(!is_blank(value)));
    }
    import.values.clone_from(&import.givens);
    Ok(marked)
}

/// Gives the solution, if the notes have one.
fn read_notes(import: &mut Import, globals: &[Value], notes: &[(String, String)]) -> Option<String> {
    let flag = |name: &str| {
        kinds::ALL.iter().copied().find(|kind| matches!(kind.exchange, Exchange::Flag(own) if own == name))
    };
    for name in globals.iter().map(text) {
        match flag(&name) {
            Some(kind) => import.rules.push(Rule::everywhere(kind)),
            None => import.unread.push(quoted(&name)),
        }
    }
    for (key, value) in notes {
        match &**key {
            key if DESCRIPTIONS.contains(&key) => import.describe(key, value),
            "norowcol" | "foglight" => import.unread.push(quoted(key)),
            key => import.rules.extend(flag(key).map(Rule::everywhere)),
        }
    }
    notes.iter().find(|(key, _)| key == "solution").map(|(_, solution)| solution.clone())
}

fn cells(places: &Value, size: usize) -> Option<Vec<usize>> {
    let index = |value: &Value| usize::try_from(value.as_u64()?).ok().filter(|&index| index < size);
    places.as_array()?.iter().map(|place| Some(index(&place[0])? * size + index(&place[1])?)).collect()
}

/// `None` if the cage is only drawn.
fn rule_of(cage: &Value, size: usize) -> Option<Rule> {
    let (cells, label) = (cells(field(cage, "cells", "ce"), size)?, field(cage, "value", "v"));
    let sum = [label, &cage["sum"]]
        .into_iter()
        .find(|sum| !is_blank(sum))
        .map(number)
        .map_or(Some(None), |sum| sum.map(Some))?;
    let is_plain = ["outlineC", "fromConstraint"].iter().all(|key| cage.get(key).is_none());
    if !cage["unique"].as_bool().unwrap_or(sum.is_some() && is_plain) {
        return None;
    }
    // A cage with no outline, or one of every digit, says only that none repeats.
    let is_whole = cells.len() == size && sum.is_none_or(|sum| sum as usize == size * (size + 1) / 2);
    Some(match is_whole && cage.get("style").is_some() {
        true => Rule::new(&EXTRA_REGION, Vec::new(), cells, 0),
        false => Rule::new(&CAGE, sum.into_iter().collect(), cells, 0),
    })
}

/// A solution that is not one digit for each cell cannot be compared, and passes.
fn is_solved_by(import: &Import, solution: &str) -> bool {
    let digit = |c: char| c.to_digit(10).filter(|digit| (1..=import.shape.size() as u32).contains(digit));
    let values = solution.chars().map(|c| digit(c).map(|digit| digit as u8)).collect::<Option<Vec<_>>>();
    values.filter(|values| values.len() == import.givens.len()).is_none_or(|values| {
        let rules = Rules::new(import.shape, import.rules.iter().cloned().collect());
        import.givens.iter().zip(&values).all(|(&given, &value)| given == 0 || given == value)
            && !Grid::from_fn(&rules, |cell| values[cell]).has_conflicts()
    })
}
