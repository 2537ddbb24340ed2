//! Reads the header of a drawing, such as `circle: size=0.3 fill=black r1c1.5 r2.5c4`.

use std::ops::Range;

use model::phrases::quoted;
use model::rules::{CELL, Color, Spot};

use super::cosmetic::{
    Cosmetic, CosmeticForm, FARTHEST, LONGEST_LABEL, MOST_POINTS, Style, too_many_cosmetics,
};
use crate::lex::chars::is_space;
use crate::lex::header::Header;
use crate::lex::rule::{RuleToken, folded, rule_tokens};
use crate::{Line, Problem, Span};

const ATTRIBUTES: [&str; 7] = ["color", "fill", "width", "size", "angle", "layer", "stroke"];
pub(crate) const NO_COLOR: &str = "has no colour, such as red, #ff8800 or none";

/// Any colour of CSS, or `none`.
pub(crate) fn color_named(name: &str) -> Option<Color> {
    let name = if name.eq_ignore_ascii_case("none") { "transparent" } else { name };
    let color = Color(csscolorparser::parse(name).ok()?.to_rgba8());
    Some(if color.opacity() == 0 { Color::TRANSPARENT } else { color })
}

/// The words, labels in quotes and semicolons of a value, up to its remark.
pub(crate) fn tokens(value: &str) -> Vec<Range<usize>> {
    let is_gap = |c: char| is_space(c) || c == ',';
    let (mut all, mut rest) = (Vec::new(), value.trim_start_matches(is_gap));
    while !rest.is_empty() && !rest.starts_with('#') && !rest.starts_with("//") {
        let mut is_escaped = false;
        let closes = |c: char| {
            let is_end = c == '"' && !is_escaped;
            is_escaped = c == '\\' && !is_escaped;
            is_end
        };
        let length = match rest.as_bytes()[0] {
            b';' => 1,
            b'"' => rest[1..].find(closes).map_or(rest.len(), |at| at + 2),
            _ => rest.find(|c| is_gap(c) || c == ';').unwrap_or(rest.len()),
        };
        let start = value.len() - rest.len();
        all.push(start..start + length);
        rest = rest[length..].trim_start_matches(is_gap);
    }
    all
}

impl Header<'_> {
    /// Tells a drawing, whole or damaged, from a remark such as `line: r1c1 is the hard one`.
    pub fn cosmetic_form(&self) -> Option<CosmeticForm> {
        let form = CosmeticForm::ALL.into_iter().find(|form| self.is(form.key()))?;
        let words = || tokens(self.value).into_iter().map(|bytes| &self.value[bytes]);
        let is_attribute =
            |word: &str| attribute_in(word).is_some_and(|(name, _)| ATTRIBUTES.contains(&&*name));
        let is_notation = |word: &str| word.starts_with([';', '"']) || word.contains('=') || is_place(word);
        let is_all_notation = || words().any(is_place) && words().all(is_notation);
        (words().next().is_some_and(is_attribute) || is_all_notation()).then_some(form)
    }
}

/// Its name in small letters, and its value.
pub(crate) fn attribute_in(word: &str) -> Option<(String, &str)> {
    let (name, value) =
        word.split_once('=').filter(|(name, _)| !name.is_empty() && !name.starts_with('"'))?;
    Some((folded(name).replace("colour", "color"), value))
}

/// Whole or damaged.
pub(crate) fn is_place(word: &str) -> bool {
    let word = folded(word);
    word.starts_with('r')
        && word.contains('c')
        && word.chars().all(|c| c.is_ascii_digit() || "rc.-".contains(c))
}

/// In cells, with at most two decimals.
fn length(text: &str) -> Option<i32> {
    let hundredths = text.parse::<f64>().ok()? * f64::from(CELL);
    (hundredths.abs() <= f64::from(FARTHEST)).then_some(hundredths.round() as i32)
}

/// The middle of the cell `r1c1` is half a cell from the grid's corner.
pub(crate) fn spots(word: &str) -> Result<Vec<Spot>, String> {
    let word = folded(word);
    let one = word.strip_prefix('r').and_then(|rest| rest.split_once('c'));
    if let Some((row, column)) = one.and_then(|(row, column)| length(row).zip(length(column))) {
        return Ok(vec![[column - CELL / 2, row - CELL / 2]]);
    }
    let is_near = |place: [i32; 2]| place.iter().all(|&number| number <= FARTHEST / CELL);
    match rule_tokens(&word).next() {
        Some((_, RuleToken::Run(from, to))) if is_near(from) && is_near(to) => {
            let [down, right] = [0, 1].map(|axis| to[axis] - from[axis]);
            if down != 0 && right != 0 && down.abs() != right.abs() {
                return Err("is bent; a run is straight or diagonal".to_owned());
            }
            let spot = |step: i32| [from[1] + step * right.signum(), from[0] + step * down.signum()];
            Ok((0..=down.abs().max(right.abs()))
                .map(|step| spot(step).map(|at| at * CELL - CELL / 2))
                .collect())
        }
        _ => Err(format!(
            "is no place, such as r3c7, r1c1-3, the side r3c7.5 or the corner r3.5c7.5, with numbers up to {}",
            FARTHEST / CELL
        )),
    }
}

impl Style {
    /// `Err` is what to say after the attribute's own text.
    fn set(&mut self, name: &str, value: &str) -> Result<(), String> {
        let color = || color_named(value).ok_or(NO_COLOR);
        let size =
            |text: &str| length(text).filter(|&it| it >= 0).ok_or("has no length in cells, such as 0.3");
        let choice = |[no, yes]: [&str; 2]| match folded(value) {
            word if word == no || word == yes => Ok(word == yes),
            _ => Err(format!("is neither {no} nor {yes}")),
        };
        match name {
            "color" => self.color = color()?,
            "fill" => self.fill = color()?,
            "width" => self.width = size(value)?,
            "size" => {
                let (across, down) = value.split_once(['x', 'X']).unwrap_or((value, value));
                self.size = [size(across)?, size(down)?];
            }
            "angle" => self.angle = value.parse::<i32>().or(Err("has no whole degrees"))?.rem_euclid(360),
            "layer" => self.is_over = choice(["under", "over"])?,
            "stroke" => self.is_dashed = choice(["solid", "dashed"])?,
            _ => return Err(format!("is no attribute; those are {}", ATTRIBUTES.join(", "))),
        }
        Ok(())
    }
}

/// None for a line that is no drawing.
pub(crate) fn cosmetics_in(line: &Line) -> Result<Vec<Cosmetic>, Problem> {
    let Some((header, form)) = line.header().and_then(|it| it.cosmetic_form().map(|form| (it, form))) else {
        return Ok(Vec::new());
    };
    let placed = |bytes: Range<usize>| {
        let span = Span::new(line.number, header.value_start + bytes.start..header.value_start + bytes.end);
        (span, &header.value[bytes])
    };
    let tokens: Vec<_> = tokens(header.value).into_iter().map(placed).collect();
    let (mut style, mut rest) = (Style::usual(form), &tokens[..]);
    while let Some((token, (name, value))) = rest.first().and_then(|it| Some((it, attribute_in(it.1)?))) {
        style.set(&name, value).map_err(|cause| fault(*token, &cause))?;
        rest = &rest[1..];
    }
    let (mut all, mut point_count) = (Vec::new(), 0);
    for item in rest.split(|&(_, word)| word == ";").filter(|item| !item.is_empty()) {
        let cosmetic = item_of(style, item, MOST_POINTS - point_count)?;
        point_count += cosmetic.points.len();
        if form.is_on_one_spot() {
            let on_spot =
                |&spot: &Spot| Cosmetic { style, label: cosmetic.label.clone(), points: vec![spot] };
            all.extend(cosmetic.points.iter().map(on_spot));
        } else {
            all.push(cosmetic);
        }
    }
    if all.is_empty() {
        return Err(Problem::syntax(line.span(), format!("this {} has no places, such as r3c7", form.key())));
    }
    Ok(all)
}

fn fault((span, word): (Span, &str), cause: &str) -> Problem {
    Problem::syntax(span, format!("{} {cause}", quoted(word)))
}

/// The tokens between two semicolons. There is at least one.
fn item_of(style: Style, tokens: &[(Span, &str)], most_points: usize) -> Result<Cosmetic, Problem> {
    let (first, form) = (tokens[0], style.form);
    let (label, places) = match (first.1.starts_with('"'), form) {
        (true, CosmeticForm::Text | CosmeticForm::Outline) => {
            let label = serde_json::from_str::<String>(first.1);
            (
                label
                    .or(Err(fault(first, "is no label; close its quotes, and write \\\\ for a backslash")))?,
                &tokens[1..],
            )
        }
        (true, _) => return Err(fault(first, "has no place here; only a text or an outline has a label")),
        (false, CosmeticForm::Text) => return Err(fault(first, "needs a text in quotes before it")),
        (false, _) => (String::new(), tokens),
    };
    if label.chars().count() > LONGEST_LABEL {
        return Err(Problem::limit(first.0, format!("a label can have at most {LONGEST_LABEL} characters")));
    }
    let mut points = Vec::new();
    for &token in places {
        let spots = spots(token.1).map_err(|cause| fault(token, &cause))?;
        if form.is_on_cells() && spots.iter().flatten().any(|at| at.rem_euclid(CELL) != CELL / 2) {
            return Err(fault(token, "is no whole cell"));
        }
        points.extend(spots);
        if points.len() > most_points {
            return Err(Problem::limit(token.0, too_many_cosmetics()));
        }
    }
    match (points.len(), form) {
        (0, _) => Err(fault(first, "has no place after it")),
        (1, CosmeticForm::Line | CosmeticForm::Pointer) => {
            Err(fault(first, "needs a second place to lead to"))
        }
        _ => Ok(Cosmetic { style, label, points }),
    }
}
