//! Reads the JSON of f-puzzles. Each kind of rule says how it is held there.

use std::collections::BTreeMap;

use model::phrases::{counted, quoted};
use model::rules::kinds::{CAGE, ONLY};
use model::rules::{FPuzzlesForm, Geometry, Kind, Numbers, Rule, VariantRules, kinds};
use serde_json::Value;

use super::drawings::{self, STAND_IN};
use super::export::has_other_ratios;
use crate::links::import::{Import, Refused, rule_for_flag};
use crate::links::json::{is_blank, items, number, text};
use crate::links::supplement::{self, Supplement, remove_our_words};

const NO_RULES: [&str; 7] = [
    "size",
    "grid",
    supplement::KEY,
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "successMessage",
];
const NOTES: [&str; 2] = ["centerPencilMarks", "cornerPencilMarks"];

/// Tells it from other JSON with an object for each cell, whose values would pass for entries.
pub(crate) fn is_fpuzzles(json: &Value) -> bool {
    let cells = || items(&json["grid"]).iter().flat_map(items);
    let is_ours = |cell: &Value| {
        let known = |key: &String| {
            ["value", "given", "region", "c", "givenPencilMarks", NOTES[0], NOTES[1]].contains(&&**key)
        };
        cell.as_object().is_some_and(|cell| cell.is_empty() || cell.keys().any(known))
    };
    let has_our_cells = cells().all(is_ours)
        && (cells().any(|cell| cell["given"] == true) || cells().any(|cell| cell["value"].is_null()))
        && cells().all(|cell| cell["value"] != 0);
    let has_our_rules = json["ruleset"].is_string() && cells().all(Value::is_object);
    json["size"].is_number() && cells().next().is_some() && (has_our_cells || has_our_rules)
}

pub(crate) fn import(json: &Value) -> Result<Import, Refused> {
    let rows = items(&json["grid"]);
    if rows.is_empty() || rows.iter().any(|row| row.as_array().is_none_or(|cells| cells.len() != rows.len()))
    {
        return Err(Refused::damaged("this link has no square grid"));
    }
    let mut import = Import::new(rows.len())?;
    let geometry = VariantRules::default().geometry(&import.shape);
    let supplement = Supplement::in_json(json)?;
    import.is_our_own = supplement.is_some();
    let regions = read_cells(&mut import, rows.iter().flat_map(items), &geometry)?;
    for (key, value) in json.as_object().into_iter().flatten().filter(|(_, value)| !is_blank(value)) {
        match &**key {
            "title" | "author" | "ruleset" => import.describe(key, &text(value)),
            "solution" => import.set_solution(value),
            "metadata" | "metaData" => {
                value.as_object().into_iter().flatten().for_each(|(key, value)| import.add_note(key, value));
            }
            key if NO_RULES.contains(&key) || drawings::KEYS.contains(&key) => {}
            key => read_rules(&mut import, key, value, &geometry),
        }
    }
    if items(&json["negative"]).contains(&"ratio".into()) && has_other_ratios(&import.rules) {
        import.unread.push("a negative rule for other ratios than 2".to_owned());
    }
    import.read_drawings_of_fpuzzles(json, &geometry);
    import.check_limits()?;
    import.set_regions(regions)?;
    let Some(supplement) = supplement else {
        let mut import = import.finished()?;
        remove_our_words(&mut import, None);
        return Ok(import);
    };
    supplement.add_to(&mut import)?;
    import.finished()
}

fn read_rules(import: &mut Import, key: &str, value: &Value, geometry: &Geometry) {
    if let Some(rule) = rule_for_flag(key) {
        return import.rules.push(rule);
    }
    let Some((rules, unnumbered)) = value.as_array().and_then(|entries| rules(key, entries, geometry)) else {
        return import.unread.push(quoted(key));
    };
    import.rules.extend(rules);
    // A mark without a letter frees its side from a negative rule, or asks for either letter.
    if key == "xv" && !unnumbered.is_empty() {
        import.unread.push(format!("{} without a letter", counted(unnumbered.len(), "XV mark")));
    } else if !unnumbered.is_empty() {
        import.draw_unnumbered(unnumbered, geometry);
    }
}

/// Gives the regions.
fn read_cells<'a>(
    import: &mut Import,
    cells: impl Iterator<Item = &'a Value>,
    usual: &Geometry,
) -> Result<Vec<Vec<usize>>, Refused> {
    let mut regions = BTreeMap::<i32, Vec<usize>>::new();
    for (cell, json) in cells.enumerate() {
        import.read_cell_color(json, usual.centre(cell));
        let digits =
            |key: &str| items(&json[key]).iter().map(|it| import.digit(it)).collect::<Result<Vec<_>, _>>();
        let (allowed, [centre, corner]) =
            (digits("givenPencilMarks")?, [digits(NOTES[0])?, digits(NOTES[1])?]);
        if is_blank(&json["value"]) {
            import.marks[cell] = centre.into_iter().collect();
            import.packing.notes.corner_marks.set(cell, corner.into_iter().collect());
        } else if json["given"] == true {
            import.set_given(cell, &json["value"], usual);
        } else {
            import.values[cell] = import.digit(&json["value"])?;
        }
        if !allowed.is_empty() {
            import.rules.push(Rule::new(&ONLY, allowed.into_iter().map(i32::from).collect(), vec![cell], 0));
        }
        // Where a size has no boxes, the regions start as the rows.
        let region = json
            .get("region")
            .map_or(Some(usual.region_of(cell).unwrap_or(cell / usual.shape.column_count()) as i32), number);
        region.into_iter().for_each(|region| regions.entry(region).or_default().push(cell));
    }
    Ok(regions.into_values().collect())
}

/// A rule that lacks its number or letter, and the label that it has instead.
type Unnumbered = (Rule, String);

/// `None` if the key or any entry is not understood.
fn rules(key: &str, entries: &[Value], geometry: &Geometry) -> Option<(Vec<Rule>, Vec<Unnumbered>)> {
    let (mut all, mut unnumbered) = (Vec::<Rule>::new(), Vec::new());
    for entry in entries.iter().filter(|entry| entry["fromConstraint"] != supplement::KEY) {
        let is_its_kind = |fpuzzles_form: FPuzzlesForm| match fpuzzles_form {
            FPuzzlesForm::Negative(word) => key == "negative" && entry == word,
            FPuzzlesForm::Letter(own, letter) => {
                own == key
                    && (is_blank(&entry["value"])
                        || entry["value"].as_str().is_some_and(|it| it.eq_ignore_ascii_case(letter)))
            }
            _ => fpuzzles_form.key() == Some(key),
        };
        let kind = kinds::NATIVE.iter().copied().find(|kind| is_its_kind(kind.fpuzzles_form))?;
        let own = RuleEntry { kind, json: entry, geometry };
        let found = match own.numbers() {
            Some(numbers) => own.rules(numbers)?,
            None => {
                let label = text(if matches!(kind.numbers, Numbers::Digits) {
                    &entry["values"]
                } else {
                    &entry["value"]
                });
                unnumbered.extend(
                    own.rules(vec![STAND_IN])?.into_iter().map(|rule| (rule, label.replace('\n', " "))),
                );
                Vec::new()
            }
        };
        match (kind.fpuzzles_form, all.last_mut()) {
            (FPuzzlesForm::Each(_), Some(last)) => {
                *last = Rule::new(kind, Vec::new(), [&*last.cells, &found[0].cells].concat(), 0)
            }
            _ => all.extend(found),
        }
        if (all.len() + unnumbered.len()).max(all.last().map_or(0, |last| last.cells.len()))
            > model::rules::MOST_RULES
        {
            break;
        }
    }
    Some((all, unnumbered))
}

struct RuleEntry<'a> {
    kind: &'static Kind,
    json: &'a Value,
    geometry: &'a Geometry,
}

/// The row and the column of a name such as `R4C7`. A clue beside the grid is in 0, or one past the last.
pub(super) fn place(name: &Value) -> Option<[usize; 2]> {
    let (row, column) = name.as_str()?.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    Some([row.parse().ok()?, column.parse().ok()?])
}

impl RuleEntry<'_> {
    fn index(&self, number: usize) -> Option<usize> {
        number.checked_sub(1).filter(|&index| index < self.geometry.shape.column_count())
    }

    fn cell(&self, [row, column]: [usize; 2]) -> Option<usize> {
        Some(self.index(row)? * self.geometry.shape.column_count() + self.index(column)?)
    }

    fn cells(&self, names: &Value) -> Option<Vec<usize>> {
        names.as_array()?.iter().map(|name| self.cell(place(name)?)).collect()
    }

    /// `None` if it has none where one is needed, or has a label such as `?`.
    fn numbers(&self) -> Option<Vec<i32>> {
        let (kind, value) = (self.kind, &self.json["value"]);
        let numbers = match kind.numbers {
            Numbers::Digits => items(&self.json["values"]).iter().map(number).collect::<Option<_>>()?,
            // A cage of 0 has no sum.
            _ if *kind == CAGE && number(value) == Some(0) => Vec::new(),
            Numbers::One(_) | Numbers::Optional(_) if !is_blank(value) => vec![number(value)?],
            _ => Vec::new(),
        };
        let lacks_letter = matches!(kind.fpuzzles_form, FPuzzlesForm::Letter(..)) && is_blank(value);
        let lacks_number = numbers.is_empty() && matches!(kind.numbers, Numbers::One(_) | Numbers::Digits);
        (!lacks_letter && !lacks_number).then_some(numbers)
    }

    fn rules(&self, numbers: Vec<i32>) -> Option<Vec<Rule>> {
        let (kind, json) = (self.kind, self.json);
        let rule = |cells: Vec<usize>, split| Rule::new(kind, numbers.clone(), cells, split);
        let lines =
            || json["lines"].as_array()?.iter().map(|line| self.cells(line)).collect::<Option<Vec<_>>>();
        Some(match kind.fpuzzles_form {
            FPuzzlesForm::Negative(_) => vec![Rule::everywhere(kind)],
            FPuzzlesForm::Each(_) => vec![rule(vec![self.cell(place(&json["cell"])?)?], 0)],
            FPuzzlesForm::Outside(_) => vec![rule(self.line_from(place(&json["cell"])?)?, 0)],
            FPuzzlesForm::Diagonal(_) => vec![rule(self.diagonal_from(place(&json["cell"])?)?, 0)],
            FPuzzlesForm::Lines(_) => {
                lines()?.into_iter().filter(|line| line.len() > 1).map(|line| rule(line, 0)).collect()
            }
            FPuzzlesForm::Arrow(_) => {
                let mut bulb = self.cells(&json["cells"])?;
                // A pill is read from the left or the top, in whichever order it was drawn.
                bulb.sort_unstable();
                let shafts = lines()?.into_iter().filter(|line| line.len() > 1);
                shafts.map(|line| rule([&bulb, &line[1..]].concat(), bulb.len())).collect()
            }
            FPuzzlesForm::Clone(_) => {
                let cells = self.cells(&json["cells"])?;
                vec![rule([&*cells, &self.cells(&json["cloneCells"])?].concat(), cells.len())]
            }
            _ => vec![rule(self.cells(&json["cells"])?, 0)],
        })
    }

    fn line_from(&self, [row, column]: [usize; 2]) -> Option<Vec<usize>> {
        let (mut cells, side) = match (self.index(row), self.index(column)) {
            (Some(row), None) => (self.geometry.shape.row(row), column),
            (None, Some(column)) => (self.geometry.shape.column(column), row),
            _ => return None,
        };
        if side > 0 {
            cells.reverse();
        }
        Some(cells)
    }

    fn diagonal_from(&self, [row, column]: [usize; 2]) -> Option<Vec<usize>> {
        let way = match self.json["direction"].as_str()? {
            "UL" => [-1, -1],
            "UR" => [-1, 1],
            "DL" => [1, -1],
            "DR" => [1, 1],
            _ => return None,
        };
        let first = self.cell([row.checked_add_signed(way[0])?, column.checked_add_signed(way[1])?])?;
        Some(self.geometry.ray(first, way).collect())
    }
}
