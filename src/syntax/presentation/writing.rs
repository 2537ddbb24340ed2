//! Writes drawings as headers.

use model::rules::{CELL, Color, Spot, in_cells};

use super::cosmetic::{Cosmetic, CosmeticForm, Style};

/// Drawings of one style share a header up to this length.
const LONGEST_SHARED_LINE: usize = 100;

pub(crate) fn color_name(color: Color) -> String {
    match color {
        Color::BLACK => "black".to_owned(),
        Color::WHITE => "white".to_owned(),
        Color::TRANSPARENT => "none".to_owned(),
        _ => color.to_string(),
    }
}

fn place([x, y]: Spot) -> String {
    format!("r{}c{}", in_cells(y + CELL / 2), in_cells(x + CELL / 2))
}

/// Three or more cells from left to right are a run.
pub(crate) fn places(spots: &[Spot]) -> Vec<String> {
    let is_cell = |spot: &Spot| spot.iter().all(|&at| at > -CELL && at.rem_euclid(CELL) == CELL / 2);
    let runs = spots.chunk_by(|a, b| is_cell(a) && *b == [a[0] + CELL, a[1]]);
    let words = |run: &[Spot]| match *run {
        [first, _, .., last] => vec![format!("{}-{}", place(first), in_cells(last[0] + CELL / 2))],
        _ => run.iter().copied().map(place).collect(),
    };
    runs.flat_map(words).collect()
}

impl Style {
    fn attributes(self) -> [String; 7] {
        let [across, down] = self.size.map(in_cells);
        [
            format!("color={}", color_name(self.color)),
            format!("fill={}", color_name(self.fill)),
            format!("width={}", in_cells(self.width)),
            if across == down { format!("size={across}") } else { format!("size={across}x{down}") },
            format!("angle={}", self.angle),
            format!("layer={}", if self.is_over { "over" } else { "under" }),
            format!("stroke={}", if self.is_dashed { "dashed" } else { "solid" }),
        ]
    }

    /// The key, and the attributes that do not go without saying.
    fn start_of_header(self) -> String {
        let pairs = self.attributes().into_iter().zip(Self::usual(self.form).attributes());
        let stated = pairs.filter(|(own, usual)| own != usual).map(|(own, _)| format!(" {own}"));
        format!("{}:{}", self.form.key(), String::from_iter(stated))
    }
}

/// What a header may have between two semicolons, or for shapes between two spaces.
fn items(cosmetics: &[Cosmetic]) -> Vec<String> {
    let form = cosmetics[0].style.form;
    let share_an_item = |a: &Cosmetic, b: &Cosmetic| form.is_on_one_spot() && a.label == b.label;
    let item = |same: &[Cosmetic]| {
        let spots: Vec<_> = same.iter().flat_map(|cosmetic| cosmetic.points.iter().copied()).collect();
        let label = serde_json::Value::from(&*same[0].label);
        match (same[0].label.is_empty() && form != CosmeticForm::Text, form.is_on_one_spot()) {
            (true, true) => places(&spots),
            (true, false) => vec![places(&spots).join(" ")],
            (false, _) => vec![format!("{label} {}", places(&spots).join(" "))],
        }
    };
    cosmetics.chunk_by(share_an_item).flat_map(item).collect()
}

impl Cosmetic {
    /// Such as `circle fill=black r1c1`.
    pub fn name(&self) -> String {
        cosmetic_headers(std::slice::from_ref(self)).concat().replacen(':', "", 1)
    }
}

/// Without their `#`.
pub(crate) fn cosmetic_headers(cosmetics: &[Cosmetic]) -> Vec<String> {
    let mut headers = Vec::<String>::new();
    for alike in cosmetics.chunk_by(|a, b| a.style == b.style) {
        let (style, first) = (alike[0].style, headers.len());
        let joint = if style.form.is_on_one_spot() && style.form != CosmeticForm::Text { " " } else { "; " };
        for item in items(alike) {
            match headers[first..].last_mut() {
                Some(last) if last.len() + item.len() < LONGEST_SHARED_LINE => last.extend([joint, &item]),
                _ => headers.push(format!("{} {item}", style.start_of_header())),
            }
        }
    }
    headers
}
