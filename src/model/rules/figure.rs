//! How a rule shows on a grid.

use serde::Serialize;

use super::color::Color;

/// The side of a cell, in the units of a [`Spot`].
pub const CELL: i32 = 100;

/// Right and down from the grid's top left corner, in hundredths of a cell.
pub type Spot = [i32; 2];

/// From hundredths of a cell.
pub fn in_cells(length: i32) -> f64 {
    f64::from(length) / f64::from(CELL)
}

/// The nearest middle of a cell or of a side, or the nearest corner.
pub fn snapped(spot: Spot) -> Spot {
    spot.map(|at| (at + CELL / 4).div_euclid(CELL / 2) * (CELL / 2))
}

/// A colour by its part in the drawing. Each board and page has its own for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub enum Ink {
    /// As the digits.
    Plain,
    /// As the background.
    Paper,
    White,
    Black,
    /// A grey for thin lines.
    Pencil,
    Grey,
    Red,
    Orange,
    Yellow,
    Green,
    Teal,
    Blue,
    Purple,
    Pink,
    Fog,
}

impl Ink {
    /// Red, green and blue on white. The colours are pale, so that digits stay legible on them in grey print too.
    pub fn on_paper(self) -> [u8; 3] {
        match self {
            Self::Plain | Self::Black => [0; 3],
            Self::Paper | Self::White => [255; 3],
            Self::Pencil => [0x78; 3],
            Self::Grey => [0xd2; 3],
            Self::Red => [0xf6, 0xa9, 0xa4],
            Self::Orange => [0xfb, 0xc3, 0x88],
            Self::Yellow => [0xee, 0xdc, 0x7c],
            Self::Green => [0x94, 0xdd, 0x90],
            Self::Teal => [0x7c, 0xd6, 0xcf],
            Self::Blue => [0x9f, 0xc6, 0xf5],
            Self::Purple => [0xd3, 0xab, 0xf0],
            Self::Pink => [0xf0, 0x8f, 0xc4],
            Self::Fog => [0xb4; 3],
        }
    }

    /// What a sentence calls it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Plain | Self::Black => "black",
            Self::Paper | Self::White => "white",
            Self::Pencil | Self::Grey | Self::Fog => "grey",
            Self::Red => "red",
            Self::Orange => "orange",
            Self::Yellow => "yellow",
            Self::Green => "green",
            Self::Teal => "teal",
            Self::Blue => "blue",
            Self::Purple => "purple",
            Self::Pink => "pink",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Outline {
    Line {
        points: Vec<Spot>,
    },
    Polygon {
        points: Vec<Spot>,
    },
    Circle {
        at: Spot,
        radius: i32,
    },
    /// Centred on `at`, in a font of that size.
    Text {
        at: Spot,
        size: i32,
        text: String,
        /// Clockwise, in degrees.
        angle: i32,
    },
}

/// A shape that a rule draws behind the digits. Lines have round ends and corners.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Figure {
    pub outline: Outline,
    pub fill: Option<Ink>,
    pub stroke: Option<Ink>,
    /// The setter's own colours, to which the inks are only the nearest.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub fill_color: Option<Color>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub stroke_color: Option<Color>,
    /// Of the stroke.
    pub width: i32,
    pub is_dashed: bool,
    /// Whether its fill is mixed half and half with the background, so that figures of that ink show on it.
    pub is_pale: bool,
    /// Whether it covers the borders.
    pub is_raised: bool,
    /// Which of the board's rules it draws.
    pub rule: Option<usize>,
}

impl Figure {
    pub fn filled(outline: Outline, ink: Ink) -> Self {
        Self {
            outline,
            fill: Some(ink),
            stroke: None,
            fill_color: None,
            stroke_color: None,
            width: 0,
            is_dashed: false,
            is_pale: false,
            is_raised: false,
            rule: None,
        }
    }

    pub fn stroked(outline: Outline, ink: Ink, width: i32) -> Self {
        Self { fill: None, stroke: Some(ink), width, ..Self::filled(outline, ink) }
    }

    pub fn text(at: Spot, size: i32, text: impl Into<String>, ink: Ink) -> Self {
        Self::filled(Outline::Text { at, size, text: text.into(), angle: 0 }, ink).raised()
    }

    pub fn on(self, ink: Ink) -> Self {
        Self { fill: Some(ink), ..self }
    }

    /// Its fill and its stroke.
    pub fn colors_on_paper(&self) -> [Option<Color>; 2] {
        let paled = |Color(parts)| Color(parts.map(|part| part.midpoint(u8::MAX)));
        let fill = self.fill.map(Color::from).map(|color| if self.is_pale { paled(color) } else { color });
        [self.fill_color.or(fill), self.stroke_color.or(self.stroke.map(Color::from))]
    }

    pub fn raised(self) -> Self {
        Self { is_raised: true, ..self }
    }
}

/// What a board of characters shows in place of figures.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sign {
    /// The middle of a cell or of its side, or a corner. A cage's sum is a quarter along the top of its cell.
    pub at: Spot,
    /// In the middle of a cell, two characters: one for each side of the digit.
    pub text: String,
    pub ink: Ink,
    /// Which of the board's rules it draws.
    pub rule: Option<usize>,
}
