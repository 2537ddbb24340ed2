//! Spots, outlines and the boxes around figures.

use crate::rules::figure::{CELL, Figure, Outline, Spot};

pub(super) const HALF: i32 = CELL / 2;
/// Shapes and labels are drawn around this, and moved once their places are known.
pub const ORIGIN: Spot = [0, 0];

/// `length` from one spot on the way to another.
pub(super) fn towards(from: Spot, to: Spot, length: i32) -> Spot {
    let way = [0, 1].map(|axis| (to[axis] - from[axis]) as f32);
    let share = length as f32 / way[0].hypot(way[1]).max(1.0);
    [0, 1].map(|axis| from[axis] + (way[axis] * share).round() as i32)
}

pub(super) fn shifted([x, y]: Spot, [right, down]: Spot) -> Spot {
    [x + right, y + down]
}

/// Two strokes that meet at the tip, and open towards `tail`.
pub fn arrowhead(tip: Spot, tail: Spot, length: i32) -> Outline {
    let back = towards(tip, tail, length * 7 / 10);
    let [x, y] = [back[0] - tip[0], back[1] - tip[1]];
    Outline::Line { points: vec![shifted(back, [-y, x]), tip, shifted(back, [y, -x])] }
}

pub fn circle(radius: i32) -> Outline {
    Outline::Circle { at: ORIGIN, radius }
}

pub fn square(half: i32) -> Outline {
    Bounds::around(ORIGIN, [half; 2]).outline()
}

/// An upright box.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub low: Spot,
    pub high: Spot,
}

impl Bounds {
    pub fn around(centre: Spot, half: [i32; 2]) -> Self {
        Self { low: shifted(centre, half.map(|length| -length)), high: shifted(centre, half) }
    }

    pub fn of(figures: &[Figure]) -> Self {
        let parts = figures.iter().flat_map(|figure| {
            let pen = (figure.width + 1) / 2;
            match &figure.outline {
                Outline::Line { points } | Outline::Polygon { points } => {
                    points.iter().map(|&point| Self::around(point, [pen; 2])).collect()
                }
                Outline::Circle { at, radius } => vec![Self::around(*at, [radius + pen; 2])],
                Outline::Text { at, size, text, .. } => {
                    let width = text.chars().map(width_of).sum::<i32>();
                    vec![Self::around(*at, [(size * width + 199) / 200, size * 42 / 100])]
                }
            }
        });
        parts.reduce(Self::joined).unwrap_or(Self::around(ORIGIN, [0; 2]))
    }

    pub fn joined(self, other: Self) -> Self {
        Self {
            low: [0, 1].map(|axis| self.low[axis].min(other.low[axis])),
            high: [0, 1].map(|axis| self.high[axis].max(other.high[axis])),
        }
    }

    pub fn centre(self) -> Spot {
        [0, 1].map(|axis| (self.low[axis] + self.high[axis]).div_euclid(2))
    }

    pub fn half(self) -> [i32; 2] {
        [0, 1].map(|axis| (self.high[axis] - self.low[axis] + 1) / 2)
    }

    /// How far it goes from a spot, across and down.
    pub fn reach(self, from: Spot) -> [i32; 2] {
        [0, 1].map(|axis| (from[axis] - self.low[axis]).max(self.high[axis] - from[axis]))
    }

    pub fn overlaps(self, other: Self) -> bool {
        (0..2).all(|axis| self.low[axis] < other.high[axis] && other.low[axis] < self.high[axis])
    }

    pub fn outline(self) -> Outline {
        let Self { low: [left, top], high: [right, bottom] } = self;
        Outline::Polygon { points: vec![[left, top], [right, top], [right, bottom], [left, bottom]] }
    }
}

/// In hundredths of the font's size. Boards have fonts of their own, so this can only be near.
fn width_of(character: char) -> i32 {
    match character {
        ' ' => 30,
        '0'..='9' => 58,
        'm' | 'w' | 'M' | 'W' | '×' => 90,
        _ => 64,
    }
}

pub(super) fn scaled(length: i32, percent: i32) -> i32 {
    (length * percent + 50 * length.signum()) / 100
}

/// At a percentage of its size, and with what was at `from` now at `to`.
pub(super) fn moved(figure: &Figure, from: Spot, to: Spot, percent: i32) -> Figure {
    let spot = |spot: &Spot| [0, 1].map(|axis| to[axis] + scaled(spot[axis] - from[axis], percent));
    let length = |length: i32| scaled(length, percent).max(length.min(2));
    let outline = match &figure.outline {
        Outline::Line { points } => Outline::Line { points: points.iter().map(spot).collect() },
        Outline::Polygon { points } => Outline::Polygon { points: points.iter().map(spot).collect() },
        Outline::Circle { at, radius } => Outline::Circle { at: spot(at), radius: length(*radius) },
        Outline::Text { at, size, text, angle } => {
            Outline::Text { at: spot(at), size: length(*size), text: text.clone(), angle: *angle }
        }
    };
    Figure { outline, width: length(figure.width), ..*figure }
}
