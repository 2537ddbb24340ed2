//! The tools that a board offers to a setter, in groups, each with an icon and the gesture that draws with it.

use model::Shape;
use model::language::Motif;
use model::rules::kinds::{CAGE, CLONE, EXTRA_REGION, SUM};
use model::rules::{Bounds, CELL, Cells, Figure, Ink, Kind, KindRef, Numbers, Outline, Rule, Rules, Spot};
use serde::Serialize;
use syntax::{Cosmetic, LIGHT_KEY, Puzzle, TRIGGER_KEY, drawn_cosmetics, rule_on_picks};

use super::rule_palette::kinds_on_cells;
use crate::actions::handlers::rules::tools::PAINT_KEY;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Tool {
    /// The first word of what it draws.
    key: String,
    name: String,
    group: &'static str,
    /// What its rule says, or what it is for.
    law: String,
    gesture: Gesture,
    /// What may follow its key.
    field: Option<ToolField>,
    icon: Vec<Figure>,
}

/// How a tool's cells are picked.
#[derive(Clone, Copy, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
enum Gesture {
    /// Cells in order. It may end where it began.
    Line,
    Area,
    /// One area, and then another.
    Areas,
    /// Cells that each get a mark, or lose it.
    Cells,
    /// Cells that join the region of the first.
    Paint,
    /// The two cells at a side, the nearer first.
    Side,
    /// The four cells at a corner.
    Corner,
    /// The first cells of a row or a column, from the margin.
    Margin,
    /// The same for a diagonal.
    Diagonal,
    /// The middle of a cell or of a side, or a corner, also in the margin.
    Spot,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
enum ToolField {
    /// A number that is asked for each time, once the cells are picked.
    #[serde(rename_all = "camelCase")]
    Number { name: String, is_optional: bool },
    /// A number that is seldom wanted, and is set beforehand.
    Setting { name: String },
    /// A colour of the palette, by its name.
    Color,
    /// The same, and then a text in the quotes of JSON.
    Text,
}

const GROUPS: [&str; 10] =
    ["Own", "Areas", "Lines", "Bulbs", "Edges", "Outside", "Cells", "Drawings", "Fog", "Library"];
const AREAS: [&Kind; 4] = [&CAGE, &SUM, &EXTRA_REGION, &CLONE];
const DRAWINGS: [(&str, Gesture, &str); 7] = [
    ("line", Gesture::Line, "line blue"),
    ("pointer", Gesture::Line, "pointer width=0.08 size=0.5"),
    ("circle", Gesture::Spot, "circle"),
    ("rectangle", Gesture::Spot, "rectangle"),
    ("text", Gesture::Spot, "text size=0.6 \"Ab\""),
    ("outline", Gesture::Area, "outline width=0.05"),
    ("shade", Gesture::Cells, "shade yellow"),
];
/// In a 9x9, three cells that turn a corner.
const BEND: [usize; 3] = [9, 0, 1];

/// Whether two of its kind on one cell are more likely a correction than meant.
pub(crate) fn is_area(rule: &Rule) -> bool {
    rule.kind.motif() == Some(Motif::Cage) || AREAS.contains(&&*rule.kind)
}

fn gesture_of(kind: &Kind) -> Gesture {
    match kind.cells {
        Cells::Path(_) if kind.is_on_a_diagonal() => Gesture::Diagonal,
        Cells::Path(_) => Gesture::Line,
        Cells::Parted(_) if kind.has_bulb_and_shaft() => Gesture::Line,
        Cells::Parted(_) => Gesture::Areas,
        Cells::Domino => Gesture::Side,
        Cells::Square => Gesture::Corner,
        Cells::Outside => Gesture::Margin,
        Cells::Map => Gesture::Paint,
        _ if matches!(kind.motif(), Some(Motif::Circle | Motif::Square)) => Gesture::Cells,
        _ if AREAS.contains(&kind) || kind.definition.is_some() => Gesture::Area,
        _ => Gesture::Cells,
    }
}

/// A sample of the kind, as it is drawn on a classic grid.
fn icon_of(kind: &KindRef, gesture: Gesture) -> Vec<Figure> {
    let picks: &[usize] = match gesture {
        Gesture::Line | Gesture::Area => &BEND,
        Gesture::Side | Gesture::Areas => &[0, 1],
        Gesture::Corner => &[0, 10],
        Gesture::Margin => &[1, 10],
        Gesture::Diagonal => &[1, 11],
        _ => &[10],
    };
    let numbers = match kind.numbers {
        Numbers::Digits | Numbers::Several => vec![1, 2],
        Numbers::One(_) => vec![8],
        Numbers::None | Numbers::Optional(_) => Vec::new(),
    };
    let rules = Rules::classic(Shape::CLASSIC);
    let mut figures = rules.sketch(rule_on_picks(kind, numbers, picks, 1, &rules.geometry).iter()).figures;
    if figures.is_empty() {
        figures.push(Figure::text([0, 0], 70, "?", Ink::Plain));
    } else if gesture == Gesture::Side {
        figures.insert(0, wall(vec![[CELL, CELL / 5], [CELL, CELL * 4 / 5]], 2));
    }
    figures
}

fn wall(points: Vec<Spot>, width: i32) -> Figure {
    Figure::stroked(Outline::Line { points }, Ink::Pencil, width)
}

fn of_kind(kind: &KindRef, digits: model::DigitRange) -> Tool {
    let gesture = gesture_of(kind);
    let icon = icon_of(kind, gesture);
    let has_bulb = icon.iter().any(|figure| !matches!(figure.outline, Outline::Line { .. }));
    let group = match gesture {
        _ if kind.own_definition().is_some() => "Own",
        _ if kind.is_in_library => "Library",
        Gesture::Line if has_bulb => "Bulbs",
        Gesture::Line => "Lines",
        Gesture::Side | Gesture::Corner => "Edges",
        Gesture::Margin | Gesture::Diagonal => "Outside",
        Gesture::Cells => "Cells",
        _ => "Areas",
    };
    let name = kind.number_name().unwrap_or_default();
    let field = match kind.numbers {
        Numbers::None if kind.has_bulb_and_shaft() => {
            Some(ToolField::Setting { name: "bulb size".to_owned() })
        }
        Numbers::None => None,
        Numbers::One(_) | Numbers::Digits | Numbers::Several => {
            Some(ToolField::Number { name, is_optional: false })
        }
        Numbers::Optional(_) if gesture == Gesture::Area => {
            Some(ToolField::Number { name, is_optional: true })
        }
        Numbers::Optional(_) => Some(ToolField::Setting { name }),
    };
    let key = kind.key().to_owned();
    let tool = Tool { name: key.clone(), key, group, law: kind.description(digits), gesture, field, icon };
    if gesture != Gesture::Paint {
        return tool;
    }
    let around = [[0, 0], [2, 0], [2, 2], [0, 2], [0, 0], [2, 0], [2, 1], [1, 1], [1, 2]];
    Tool {
        key: PAINT_KEY.to_owned(),
        icon: vec![wall(around.map(|spot| spot.map(|at| at * CELL)).into(), 14)],
        ..tool
    }
}

fn of_drawing((key, gesture, sample): (&'static str, Gesture, &str)) -> Tool {
    let geometry = &Rules::classic(Shape::CLASSIC).geometry;
    let spots = BEND.map(|cell| geometry.centre(cell));
    let spots = if matches!(gesture, Gesture::Line | Gesture::Area) { &spots[..] } else { &spots[..1] };
    let sample = drawn_cosmetics(sample, spots).and_then(Result::ok).unwrap_or_default();
    // Black would not show in a dark theme.
    let themed = |ink: Option<Ink>| ink.map(|ink| if ink == Ink::Black { Ink::Plain } else { ink });
    let themed = |it: Figure| Figure {
        fill: themed(it.fill),
        stroke: themed(it.stroke),
        fill_color: None,
        stroke_color: None,
        ..it
    };
    Tool {
        key: key.to_owned(),
        name: key.to_owned(),
        group: "Drawings",
        law: "A drawing is no rule by itself. Say what it means in the rules.".to_owned(),
        gesture,
        field: Some(if key == "text" { ToolField::Text } else { ToolField::Color }),
        icon: sample.iter().flat_map(Cosmetic::figures).map(themed).collect(),
    }
}

fn of_fog(key: &'static str, gesture: Gesture, law: &str, sign: &str) -> Tool {
    let fog = Figure::filled(Bounds::around([0, 0], [CELL / 2; 2]).outline(), Ink::Fog);
    let icon = vec![fog, Figure::text([0, 0], 70, sign, Ink::Plain)];
    Tool {
        key: key.to_owned(),
        name: key.to_owned(),
        group: "Fog",
        law: law.to_owned(),
        gesture,
        field: None,
        icon,
    }
}

/// Group by group.
pub fn tools(puzzle: &Puzzle) -> Vec<Tool> {
    let fog = [
        of_fog(
            LIGHT_KEY,
            Gesture::Cells,
            "These cells are clear at the start, and fog covers the others.",
            "☼",
        ),
        of_fog(TRIGGER_KEY, Gesture::Areas, "The right digits in the first cells uncover the others.", "→"),
    ];
    let kinds = kinds_on_cells(puzzle).into_iter().map(|kind| of_kind(&kind, puzzle.shape().digits()));
    let mut all: Vec<_> = kinds.chain(DRAWINGS.map(of_drawing)).chain(fog).collect();
    all.sort_by_key(|tool| GROUPS.iter().position(|&group| group == tool.group));
    all
}
