//! Reads the drawings of Sudoku Maker, and draws its rules that we have no kind for.

use model::rules::{Color, Geometry, Spot};
use serde_json::Value;

use super::import::cells_in;
use super::types::{XV, cells_of_edge, place_of_outer_cell};
use crate::links::import::Import;
use crate::links::json::{angle, color, decimal, index, items, length, spot, text};
use crate::{CosmeticForm, Style};

const SIZE_OF_A_CLUE: i32 = 44;
const SIZE_ON_A_SIDE: i32 = 30;

impl Import {
    pub(super) fn read_drawings_of_maker(&mut self, json: &Value, geometry: &Geometry) {
        let (style, usual) = (&json["style"], Style::usual(CosmeticForm::Line));
        let width = decimal(&style["thickness"]).map_or(usual.width, length);
        let line_style = Style { color: color(&style["color"]).unwrap_or(usual.color), width, ..usual };
        let point = |point: &Value| match index(point).filter(|&cell| cell < geometry.shape.cell_count()) {
            Some(cell) => Some(geometry.centre(cell)),
            None => Some(spot([decimal(&point["x"])?, decimal(&point["y"])?])),
        };
        for line in items(&json["lines"]) {
            self.draw_line(line_style, items(line).iter().filter_map(point).collect());
        }
        let color = color(&style["cage"]["color"]).unwrap_or(Color::BLACK);
        for cage in items(&json["cages"]) {
            let centres =
                cells_in(&cage["cells"], geometry).into_iter().map(|cell| geometry.centre(cell)).collect();
            self.draw_outline(
                Style { color, ..Style::usual(CosmeticForm::Outline) },
                &text(&cage["value"]),
                centres,
            );
        }
        for clue in items(&json["clues"]) {
            self.read_clue(clue, json, geometry);
        }
        for symbol in items(&json["symbols"]) {
            if let (Some(x), Some(y), false) =
                (decimal(&symbol[0]), decimal(&symbol[1]), self.has_too_many_drawings())
            {
                self.read_symbol(&json["params"][index(&symbol[2]).unwrap_or(0)], [x, y]);
            }
        }
    }

    fn read_clue(&mut self, clue: &Value, json: &Value, geometry: &Geometry) {
        let value = text(&clue["value"]);
        if let Some([row, column]) =
            index(&clue["outerCell"]).map(|id| place_of_outer_cell(id, geometry.shape.column_count()))
        {
            self.draw_text(
                &value,
                spot([column, row].map(|at| at as f64 + 0.5)),
                SIZE_OF_A_CLUE,
                Color::BLACK,
                0,
            );
        } else if let Some(cells) = index(&clue["edge"]).and_then(|edge| cells_of_edge(edge, geometry)) {
            let at: Spot =
                [0, 1].map(|axis| (geometry.centre(cells[0])[axis] + geometry.centre(cells[1])[axis]) / 2);
            let is_black = json["type"] == super::types::RATIO;
            let [fill, ink] =
                if is_black { [Color::BLACK, Color::WHITE] } else { [Color::WHITE, Color::BLACK] };
            let label = match (json["type"] == XV, &*value) {
                (true, "10") => "X",
                (true, "5") => "V",
                (false, usual) if usual == if is_black { "2" } else { "1" } => "",
                _ => &value,
            };
            let color = if json["type"] == XV { Color::TRANSPARENT } else { Color::BLACK };
            let usual = Style::usual(CosmeticForm::Circle);
            self.draw_shape(Style { color, fill, size: [SIZE_ON_A_SIDE; 2], is_over: true, ..usual }, at);
            self.draw_text(label, at, SIZE_ON_A_SIDE - 4, ink, 0);
        }
    }

    fn read_symbol(&mut self, json: &Value, centre: [f64; 2]) {
        let (size, angle) = (|key: &str| decimal(&json[key]).unwrap_or(0.0), angle(&json["angle"]));
        let [color, fill] = ["stroke", "fill"].map(|key| color(&json[key]).unwrap_or(Color::TRANSPARENT));
        // What is not near the middle of a cell covers the borders.
        let is_over = centre.iter().any(|at| !(0.25..=0.75).contains(&at.rem_euclid(1.0)));
        let styled =
            |form| Style { color, width: length(size("strokeWidth")), is_over, ..Style::usual(form) };
        let shape = |form, size: [f64; 2]| Style { fill, size: size.map(length), angle, ..styled(form) };
        match json["type"].as_str().unwrap_or_default() {
            "ellipse" => self
                .draw_shape(shape(CosmeticForm::Circle, [2.0 * size("rx"), 2.0 * size("ry")]), spot(centre)),
            "rectangle" => {
                self.draw_shape(shape(CosmeticForm::Rectangle, [size("width"), size("height")]), spot(centre))
            }
            "text" => self.draw_text(&text(&json["text"]), spot(centre), length(size("size")), fill, angle),
            "arrow" => {
                let (sine, cosine) = f64::from(angle).to_radians().sin_cos();
                let end = |share: f64| {
                    spot([
                        centre[0] + share * size("length") * cosine,
                        centre[1] + share * size("length") * sine,
                    ])
                };
                let style = Style { size: [length(size("headSize")); 2], ..styled(CosmeticForm::Pointer) };
                self.draw_line(style, vec![end(-0.5), end(0.5)]);
            }
            _ => {}
        }
    }
}
