//! Reads SudokuPad's own format. Only its givens, regions, cages and global rules are data: all else is drawn.

use model::phrases::{counted, quoted};
use model::rules::Rule;
use model::rules::kinds::{CAGE, EXTRA_REGION};
use serde_json::Value;

use super::import::{Import, Refused, is_blank, items, note_in, number, text};
use super::shorthand;

/// Long and short.
const NO_DRAWINGS: [&str; 13] = [
    "id", "cellSize", "cs", "cells", "ce", "regions", "re", "cages", "ca", "global", "videos", "settings",
    "duration",
];
const METADATA: [&str; 2] = ["metadata", "metaData"];

/// By its long name or its short one.
fn field<'a>(json: &'a Value, long: &str, short: &str) -> &'a Value {
    json.get(long).unwrap_or(&json[short])
}

pub(super) fn import(data: &str) -> Result<Import, Refused> {
    let json = shorthand::parse(data)?;
    let rows = items(field(&json, "cells", "ce"));
    let mut import = Import::for_rows(rows)?;
    let size = rows.len();
    let mut drawn = read_givens(&mut import, rows)?;
    let regions = items(field(&json, "regions", "re")).iter().map(|region| cells(region, size));
    import.set_regions(
        regions.collect::<Option<_>>().ok_or(Refused::damaged("this link has a region off its grid"))?,
    );
    for (key, value) in METADATA.iter().filter_map(|key| json[key].as_object()).flatten() {
        // The zipper shortens this key at every depth.
        import.add_note(if key == "t" { "title" } else { key }, value);
    }
    for cage in items(field(&json, "cages", "ca")).iter().filter(|cage| !is_blank(cage)) {
        let (label, has_cells) = (text(field(cage, "value", "v")), !is_blank(field(cage, "cells", "ce")));
        match (note_in(&label), rule_of(cage, size)) {
            (Some((key, value)), _) if !has_cells || key == "msgcorrect" => import.add_note(key, &value),
            _ if !has_cells => {}
            (_, Some(rule)) => import.rules.push(rule),
            (_, None) => drawn += 1,
        }
    }
    for name in items(&json["global"]).iter().map(text) {
        import.add_note(&name, &true.into());
    }
    let is_other = |key: &&String| !NO_DRAWINGS.contains(&key.as_str()) && !METADATA.contains(&key.as_str());
    for key in json.as_object().into_iter().flat_map(|fields| fields.keys()).filter(is_other) {
        match &json[key] {
            Value::Array(drawings) if !key.starts_with("fog") => drawn += drawings.len(),
            Value::Array(_) => import.unread.push(quoted(key)),
            value => import.add_note(key, value),
        }
    }
    if drawn > 0 {
        import.unread.push(counted(drawn, "drawing"));
    }
    import.finished()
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
