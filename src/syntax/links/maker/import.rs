//! Reads a puzzle of Sudoku Maker, whose rules are data. Its JavaScript is never run.

use std::collections::BTreeMap;

use model::DigitRange;
use model::phrases::quoted;
use model::rules::kinds::{
    self, CAGE, ENTROPIC, MODULAR, NEGATIVE_RATIO, NEGATIVE_XV, SLOW_THERMO, V, WHISPER, X,
};
use model::rules::{Cells, Geometry, Ink, Kind, Rule, VariantRules};
use serde_json::Value;

use super::types::{self, KINDS, cells_of_edge, digit_groups, place_of_outer_cell};
use crate::SolutionCheck;
use crate::links::import::{Import, Refused};
use crate::links::json::{color, index, items, number, text};
use crate::links::supplement::Supplement;
use crate::presentation::FogTrigger;

const USUAL_SIZE: usize = 9;

pub(in crate::links) fn import(data: &str) -> Result<Import, Refused> {
    let json: Value = serde_json::from_str(data).unwrap_or_default();
    let puzzle = json.get("puzzle").unwrap_or(&json["sudoku"]);
    if !puzzle["constraints"].is_array() {
        return Err(Refused::damaged("the data of this link is no puzzle"));
    }
    let is_custom = puzzle["type"] == "custom";
    let side = |key| index(&puzzle[if is_custom { key } else { "size" }]).unwrap_or(USUAL_SIZE);
    let (sides, supplement) = ([side("height"), side("width")], Supplement::in_json(&json)?);
    let own_shape = supplement.as_ref().map(|it| it.shape(sides)).transpose()?.flatten();
    let [lowest, highest] =
        [("minDigit", 1), ("maxDigit", USUAL_SIZE)].map(|(key, usual)| index(&puzzle[key]).unwrap_or(usual));
    let mut import = match &own_shape {
        Some(shape) => Import::of_shape(shape.clone()),
        None if is_custom => Import::on_canvas(sides, DigitRange::new(lowest, highest).ok())?,
        None => Import::new(sides[0])?,
    };
    let geometry = VariantRules::default().geometry(&import.shape);
    import.is_our_own = supplement.is_some();
    for (key, own) in [("title", "name"), ("author", "author"), ("rules", "comment")] {
        import.describe(key, &text(&puzzle[own]));
    }
    let constraints: Vec<_> =
        items(&puzzle["constraints"]).iter().filter(|it| it["disabled"] != true).collect();
    let of_type = |own: i32| constraints.iter().copied().find(|constraint| constraint["type"] == own);
    for constraint in constraints.iter().filter(|_| supplement.is_none()) {
        read_constraint(&mut import, constraint, &geometry);
        import.check_limits()?;
    }
    if supplement.is_none() {
        check_negative_rules(&mut import, &constraints);
    }
    let cells = items(&puzzle["cells"]);
    for (cell, json) in
        cells.iter().enumerate().take(import.givens.len()).filter(|(_, it)| it["given"] == true)
    {
        import.set_given(cell, &json["value"], &geometry);
    }
    // The other cells hold the setter's solution, or the start of it.
    let digit = |cell: usize| u8::try_from(number(&cells.get(cell)?["value"])?).ok();
    import.solution_check = SolutionCheck::new((0..import.givens.len()).map(digit));
    let mut regions = BTreeMap::<usize, Vec<usize>>::new();
    let labels = of_type(types::REGIONS).map_or(&[][..], |constraint| items(&constraint["regions"]));
    for (cell, label) in labels.iter().enumerate().take(import.givens.len()) {
        index(label).into_iter().for_each(|label| regions.entry(label).or_default().push(cell));
    }
    import.has_no_lines = is_custom && of_type(types::ROWS_AND_COLUMNS).is_none();
    if own_shape.is_none() {
        import.set_regions(regions.into_values().collect())?;
    }
    import.solution_check.take_if(|check| !check.is_whole() || !import.givens.contains(&0));
    if is_custom && DigitRange::new(lowest, highest).is_err() {
        import.has_other_digits = true;
        import.doubt(format!("it has the digits {lowest} to {highest}"));
    }
    supplement.map_or(Ok(()), |supplement| supplement.add_to(&mut import))?;
    import.finished()
}

pub(super) fn cells_in(list: &Value, geometry: &Geometry) -> Vec<usize> {
    items(list).iter().filter_map(index).filter(|&cell| cell < geometry.shape.cell_count()).collect()
}

fn read_constraint(import: &mut Import, json: &Value, geometry: &Geometry) {
    let own_type = number(&json["type"]).unwrap_or(-1);
    match own_type {
        types::GIVENS | types::REGIONS | types::ROWS_AND_COLUMNS => {}
        types::DRAWN_LINES | types::DRAWN_CAGES | types::DRAWN_SYMBOLS => {
            import.read_drawings_of_maker(json, geometry)
        }
        types::FOG_LIGHTS => import.light(cells_in(&json["cells"], geometry)),
        types::FOG_TRIGGERS => read_triggers(import, json, geometry),
        _ => match rules_in(json, own_type, geometry) {
            Some(rules) => {
                let style = &json["style"];
                let main =
                    [style, &style["lines"], &style["arrow"], &style["cage"]].map(|it| color(&it["color"]));
                let is_chosen =
                    |color: &model::rules::Color| ![Ink::Grey, Ink::Black].contains(&color.nearest_ink());
                let main = main.into_iter().flatten().next().filter(is_chosen);
                let colored = rules.iter().filter(|rule| !rule.cells.is_empty());
                import
                    .presentation
                    .rule_colors
                    .extend(colored.filter_map(|rule| Some((rule.clone(), main?))));
                import.rules.extend(rules);
            }
            None => {
                import.read_drawings_of_maker(json, geometry);
                import.unread.push(name_of(json, own_type));
            }
        },
    }
}

fn name_of(json: &Value, own_type: i32) -> String {
    let name = [&json["name"], &json["definition"]["name"]].into_iter().find_map(Value::as_str);
    let what = match own_type {
        types::JAVASCRIPT => "a rule in JavaScript",
        types::LOOK_AND_SAY => "look-and-say cages",
        types::SEQUENCE => "sequence lines",
        types::NUMBERED_ROOMS => "numbered rooms",
        _ => "a rule of its own",
    };
    name.map_or(what.to_owned(), |name| format!("{what} ({})", quoted(name)))
}

/// Ours are lifted by a dot of either colour.
fn check_negative_rules(import: &mut Import, constraints: &[&Value]) {
    let has_dots =
        |own: i32| constraints.iter().any(|it| it["type"] == own && !items(&it["clues"]).is_empty());
    let spares_no_dot = |json: &&Value| match number(&json["type"]) {
        Some(types::NON_CONSECUTIVE) => has_dots(types::DIFFERENCE) || has_dots(types::RATIO),
        _ if items(&json["negative"]).is_empty() => false,
        Some(types::DIFFERENCE) => json["overrideNegativeRatios"] == false && has_dots(types::RATIO),
        Some(types::RATIO) => json["overrideNegativeDifferences"] == false && has_dots(types::DIFFERENCE),
        _ => false,
    };
    if constraints.iter().any(spares_no_dot) {
        import.unread.push("a negative rule that holds across dots too".to_owned());
    }
}

/// `None` if we have no kind that says just the same.
fn rules_in(json: &Value, own_type: i32, geometry: &Geometry) -> Option<Vec<Rule>> {
    let &(mut kind, _, key) = KINDS.iter().find(|&&(_, number, _)| number == own_type)?;
    if own_type == types::ENTROPY_LINES {
        let mut groups: Vec<_> =
            items(&json["groups"]).iter().filter_map(Value::as_i64).map(|it| it as i32).collect();
        groups.sort_unstable();
        kind =
            [&ENTROPIC, &MODULAR].into_iter().find(|kind| digit_groups(kind, geometry.digits) == groups)?;
    } else if json["slow"] == true {
        kind = &SLOW_THERMO;
    } else if json["singleRegionTotals"] == true {
        return None;
    }
    let mut negative: Vec<_> = items(&json["negative"]).iter().filter_map(number).collect();
    negative.sort_unstable();
    let mut rules = match (own_type, &negative[..]) {
        (_, []) => Vec::new(),
        (types::DIFFERENCE, [1]) => vec![Rule::everywhere(&kinds::NON_CONSECUTIVE)],
        (types::RATIO, [2]) => vec![Rule::everywhere(&NEGATIVE_RATIO)],
        (types::XV, [5, 10]) => vec![Rule::everywhere(&NEGATIVE_XV)],
        _ => return None,
    };
    match key {
        "" => rules.push(Rule::everywhere(kind)),
        "cells" => {
            let cells = Some(cells_in(&json[key], geometry)).filter(|cells| !cells.is_empty());
            rules.extend(cells.map(|cells| Rule::new(kind, Vec::new(), cells, 0)));
        }
        _ => {
            for entry in items(&json[key]).iter().take(model::rules::MOST_RULES + 1) {
                rules.extend(rules_of_entry(kind, entry, json, geometry)?);
            }
        }
    }
    Some(rules)
}

fn rules_of_entry(
    kind: &'static Kind,
    entry: &Value,
    json: &Value,
    geometry: &Geometry,
) -> Option<Vec<Rule>> {
    let value = number(&entry["value"]).or(number(&json["minDifference"]).filter(|_| *kind == WHISPER));
    let usual = Rule::everywhere(kind).number(geometry.digits);
    let unless_usual = || Vec::from_iter(value.filter(|&value| value != usual));
    let rule = match kind.cells {
        Cells::Domino => {
            let cells = cells_of_edge(index(&entry["edge"])?, geometry)?;
            match (*kind == X, value) {
                (false, _) => Rule::new(kind, unless_usual(), cells, 0),
                (true, Some(10)) => Rule::new(&X, Vec::new(), cells, 0),
                (true, Some(5)) => Rule::new(&V, Vec::new(), cells, 0),
                (true, _) => return None,
            }
        }
        Cells::Square => {
            let [row, column] = index(&entry["corner"]).map(|it| {
                [it / (geometry.shape.column_count() + 1), it % (geometry.shape.column_count() + 1)]
            })?;
            let first = geometry.step(0, [row as isize - 1, column as isize - 1])?;
            let digits: Vec<_> = items(&entry["digits"]).iter().filter_map(number).collect();
            if digits.is_empty() {
                return Some(Vec::new());
            }
            Rule::new(kind, digits, geometry.square_from(first), 0)
        }
        Cells::Parted('>') => {
            let mut bulb = cells_in(&entry["bulbCells"], geometry);
            bulb.sort_unstable();
            let lines = items(&entry["arrows"]).iter().map(|line| cells_in(line, geometry));
            let arrow =
                |line: Vec<usize>| Rule::new(kind, Vec::new(), [&bulb, &line[1..]].concat(), bulb.len());
            return Some(lines.filter(|line| line.len() > 1).map(arrow).collect());
        }
        Cells::Parted(_) => {
            let twins = |pair: &[usize]| Rule::new(kind, Vec::new(), pair.to_vec(), 1);
            return Some(cells_in(entry, geometry).windows(2).map(twins).collect());
        }
        _ if *kind == CAGE => {
            let cells = Some(cells_in(&entry["cells"], geometry)).filter(|cells| !cells.is_empty())?;
            Rule::new(kind, Vec::from_iter(value.filter(|&sum| sum > 0)), cells, 0)
        }
        _ if entry.is_object() => Rule::new(kind, vec![value?], line_from_outside(entry, geometry)?, 0),
        Cells::Path(fewest) => {
            let cells = cells_in(entry, geometry);
            return Some(Vec::from_iter(
                (cells.len() >= fewest).then(|| Rule::new(kind, unless_usual(), cells, 0)),
            ));
        }
        _ => return None,
    };
    Some(vec![rule]).filter(|rules| rules[0].fault_of_form(geometry).is_none())
}

/// The row, column or diagonal that a clue in the margin is for.
fn line_from_outside(clue: &Value, geometry: &Geometry) -> Option<Vec<usize>> {
    let place = place_of_outer_cell(index(&clue["outerCell"])?, geometry.shape.column_count());
    let ways: &[[isize; 2]] = match clue["diagonal"].as_i64() {
        Some(1) => &[[-1, 1], [1, -1]],
        Some(-1) => &[[1, 1], [-1, -1]],
        _ => &[[0, 1], [1, 0], [0, -1], [-1, 0]],
    };
    ways.iter().filter(|_| geometry.step(0, place).is_none()).find_map(|&way| {
        let first = geometry.step(0, [place[0] + way[0], place[1] + way[1]])?;
        Some(geometry.ray(first, way).collect())
    })
}

/// The cells that a right digit uncovers by each of the site's patterns.
fn is_in_pattern(pattern: i32, [down, right]: [isize; 2]) -> bool {
    let steps = [down.abs().min(right.abs()), down.abs().max(right.abs())];
    match pattern {
        0..4 => steps == [[0, 0], [0, 1], [1, 1], [1, 2]][pattern as usize],
        4 => down == 0,
        _ => right == 0,
    }
}

fn read_triggers(import: &mut Import, json: &Value, geometry: &Geometry) {
    let triggers = &mut import.presentation.fog.get_or_insert_default().triggers;
    let mut effects = BTreeMap::<String, Vec<usize>>::new();
    for effect in items(&json["effects"]) {
        effects.entry(text(&effect["label"])).or_default().extend(cells_in(&effect["cells"], geometry));
    }
    effects.values_mut().for_each(|cells| cells.truncate(geometry.shape.cell_count()));
    for trigger in items(&json["triggers"]).iter().take(model::rules::MOST_RULES) {
        let uncovers = effects.get(&text(&trigger["label"])).cloned().unwrap_or_default();
        triggers.push(FogTrigger { cells: cells_in(&trigger["cells"], geometry), uncovers });
    }
    let patterns: Vec<_> = items(&json["patterns"]).iter().filter_map(number).take(6).collect();
    let (all, overrides) = (0..geometry.shape.cell_count(), cells_in(&json["overrides"], geometry));
    for cell in all.clone().filter(|cell| !patterns.is_empty() && !overrides.contains(cell)) {
        let is_uncovered =
            |&other: &usize| patterns.iter().any(|&it| is_in_pattern(it, geometry.offset(cell, other)));
        triggers.push(FogTrigger { cells: vec![cell], uncovers: all.clone().filter(is_uncovered).collect() });
    }
}
