//! A colour that a setter has chosen.

use std::fmt;

use serde::{Serialize, Serializer};

use super::figure::Ink;

/// Red, green, blue and opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub struct Color(pub [u8; 4]);

/// The hue in degrees at which each ink ends.
const HUES: [(i32, Ink); 9] = [
    (14, Ink::Red),
    (43, Ink::Orange),
    (68, Ink::Yellow),
    (160, Ink::Green),
    (186, Ink::Teal),
    (252, Ink::Blue),
    (297, Ink::Purple),
    (344, Ink::Pink),
    (360, Ink::Red),
];
/// Below this difference between its parts, a colour is a grey.
const LEAST_CHROMA: i32 = 20;

impl Color {
    pub const BLACK: Self = Self([0, 0, 0, u8::MAX]);
    pub const WHITE: Self = Self([u8::MAX; 4]);
    pub const TRANSPARENT: Self = Self([0; 4]);

    pub fn opacity(self) -> u8 {
        self.0[3]
    }

    /// With a share of its opacity, from 0 to 1.
    pub fn faded(self, share: f64) -> Self {
        let [red, green, blue, opacity] = self.0;
        Self([red, green, blue, (f64::from(opacity) * share).round() as u8])
    }

    /// What a person would call it on white paper.
    pub fn nearest_ink(self) -> Ink {
        let [red, green, blue, opacity] = self.0.map(i32::from);
        let (lightest, darkest) = (red.max(green).max(blue), red.min(green).min(blue));
        let chroma = lightest - darkest;
        if chroma < LEAST_CHROMA {
            return match 255 - (255 - lightest) * opacity / 255 {
                ..70 => Ink::Black,
                70..250 => Ink::Grey,
                _ => Ink::White,
            };
        }
        let hue = if lightest == red {
            60 * (green - blue) / chroma
        } else if lightest == green {
            120 + 60 * (blue - red) / chroma
        } else {
            240 + 60 * (red - green) / chroma
        };
        HUES.into_iter().find(|&(end, _)| hue.rem_euclid(360) < end).map_or(Ink::Red, |(_, ink)| ink)
    }
}

impl From<Ink> for Color {
    fn from(ink: Ink) -> Self {
        let [red, green, blue] = ink.on_paper();
        Self([red, green, blue, u8::MAX])
    }
}

/// As in CSS: `#rrggbb`, with two more digits unless it is opaque.
impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let parts = if self.opacity() == u8::MAX { &self.0[..3] } else { &self.0 };
        f.write_str("#")?;
        parts.iter().try_for_each(|part| write!(f, "{part:02x}"))
    }
}

impl Serialize for Color {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}
