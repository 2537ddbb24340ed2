//! A drawing that is no rule by itself. Setters' tools call it a cosmetic.

use model::rules::{Bounds, CELL, Color, Spot};

/// For one puzzle.
pub(crate) const MOST_COSMETICS: usize = 5_000;
pub(crate) const MOST_POINTS: usize = 50_000;
/// In characters.
pub(crate) const LONGEST_LABEL: usize = 200;
/// From the grid's top left corner, and for any length.
pub(crate) const FARTHEST: i32 = 50 * CELL;

pub(crate) fn too_many_cosmetics() -> String {
    format!("a puzzle can have at most {MOST_COSMETICS} drawings, with {MOST_POINTS} points in all")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum CosmeticForm {
    Shade,
    Line,
    /// A line with an arrowhead.
    Pointer,
    /// A pill, if it is longer one way.
    Circle,
    Rectangle,
    Text,
    /// Around some cells, as for a cage.
    Outline,
}

impl CosmeticForm {
    pub(crate) const ALL: [Self; 7] =
        [Self::Shade, Self::Line, Self::Pointer, Self::Circle, Self::Rectangle, Self::Text, Self::Outline];

    pub(crate) fn key(self) -> &'static str {
        ["shade", "line", "pointer", "circle", "rectangle", "text", "outline"][self as usize]
    }

    /// Whether each place in its header is a drawing of its own.
    pub(crate) fn is_on_one_spot(self) -> bool {
        !matches!(self, Self::Line | Self::Pointer | Self::Outline)
    }

    pub(crate) fn is_on_cells(self) -> bool {
        matches!(self, Self::Shade | Self::Outline)
    }
}

/// All that the drawings of one header share. Lengths are in hundredths of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Style {
    pub form: CosmeticForm,
    /// Of a stroke or a text.
    pub color: Color,
    pub fill: Color,
    /// Of a stroke.
    pub width: i32,
    /// Across and down. A font and an arrowhead go by the first.
    pub size: [i32; 2],
    /// Clockwise, in degrees.
    pub angle: i32,
    /// Whether it covers the borders of cells.
    pub is_over: bool,
    pub is_dashed: bool,
}

impl Style {
    /// What goes without saying in a header.
    pub(crate) fn usual(form: CosmeticForm) -> Self {
        const GREY: Color = Color([0xcf, 0xcf, 0xcf, 0xff]);
        let plain = Self {
            form,
            color: Color::BLACK,
            fill: Color::TRANSPARENT,
            width: 3,
            size: [80; 2],
            angle: 0,
            is_over: false,
            is_dashed: false,
        };
        match form {
            CosmeticForm::Shade => Self { color: Color::TRANSPARENT, fill: GREY, size: [CELL; 2], ..plain },
            CosmeticForm::Line => Self { color: GREY, width: 15, ..plain },
            CosmeticForm::Pointer => Self { size: [30; 2], ..plain },
            CosmeticForm::Circle | CosmeticForm::Rectangle => plain,
            CosmeticForm::Text => Self { size: [40; 2], is_over: true, ..plain },
            CosmeticForm::Outline => Self { width: 2, is_dashed: true, ..plain },
        }
    }

    pub(crate) fn has_stroke(&self) -> bool {
        self.color.opacity() > 0 && self.width > 0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Cosmetic {
    pub style: Style,
    /// The words of a text, or those in the first corner of an outline.
    pub label: String,
    /// The bends of a line, the middles of an outline's cells, or the one centre of any other. Never empty.
    pub points: Vec<Spot>,
}

impl Cosmetic {
    pub(crate) fn new(style: Style, points: Vec<Spot>) -> Self {
        Self { style, label: String::new(), points }
    }

    pub(crate) fn text(label: impl Into<String>, at: Spot, size: i32, color: Color) -> Self {
        let style = Style { color, size: [size; 2], ..Style::usual(CosmeticForm::Text) };
        Self { style, label: label.into(), points: vec![at] }
    }

    pub(crate) fn centre(&self) -> Spot {
        self.points[0]
    }

    pub(crate) fn bounds(&self) -> Bounds {
        Bounds::of(&self.figures())
    }

    /// Once the grid has been turned or mirrored. Letters and digits stay upright.
    pub(crate) fn moved(&self, image: &dyn Fn(Spot) -> Spot) -> Self {
        let mut moved = Self { points: self.points.iter().copied().map(image).collect(), ..self.clone() };
        let (origin, Style { form, size: [across, down], angle, .. }) = (image([0, 0]), self.style);
        let (sine, cosine) = f64::from(angle).to_radians().sin_cos();
        let ahead = image([cosine, sine].map(|share| (share * f64::from(FARTHEST)) as i32));
        let [x, y] = [0, 1].map(|axis| f64::from(ahead[axis] - origin[axis]));
        let turned = (y.atan2(x).to_degrees().round() as i32).rem_euclid(360);
        match form {
            CosmeticForm::Circle | CosmeticForm::Rectangle => {
                let size = if turned % 180 < 90 { [across, down] } else { [down, across] };
                (moved.style.angle, moved.style.size) = (turned % 90, size);
            }
            CosmeticForm::Text if !self.label.contains(char::is_alphanumeric) => moved.style.angle = turned,
            _ => {}
        }
        moved
    }
}
