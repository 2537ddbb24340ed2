//! The font that pages are measured with and that a PDF carries: DejaVu Sans Condensed, about as wide as Helvetica.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Font {
    Regular,
    Bold,
}

impl Font {
    pub const ALL: [Self; 2] = [Self::Regular, Self::Bold];

    pub fn data(self) -> &'static [u8] {
        match self {
            Self::Regular => dejavu::sans_condensed::regular(),
            Self::Bold => dejavu::sans_condensed::bold(),
        }
    }

    pub fn face(self) -> &'static Face<'static> {
        static FACES: LazyLock<[Face; 2]> = LazyLock::new(|| {
            Font::ALL.map(|font| Face::parse(font.data(), 0).expect("the font is part of the program"))
        });
        &FACES[self as usize]
    }

    /// Letters are set one after another from the left, which would garble Hebrew and Arabic.
    pub fn glyph(self, c: char) -> Option<GlyphId> {
        let runs_leftwards =
            matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
        self.face().glyph_index(c).filter(|_| !runs_leftwards)
    }

    /// A length in the font's own units, as a share of its size.
    pub fn share(self, units: impl Into<f32>) -> f32 {
        units.into() / f32::from(self.face().units_per_em())
    }

    pub fn advance(self, glyph: GlyphId) -> f32 {
        self.share(self.face().glyph_hor_advance(glyph).unwrap_or(0))
    }

    /// A character that the font lacks counts as a square, as Chinese ones are.
    fn width_of(self, c: char) -> f32 {
        self.face().glyph_index(c).map_or(1.0, |glyph| self.advance(glyph))
    }

    /// As a share of the size.
    pub fn width(self, text: &str) -> f32 {
        text.nfc().map(|c| self.width_of(c)).sum()
    }

    /// The longest start of the text that is no wider than `room`. It reads no further than that.
    pub fn fitting(self, text: &str, room: f32) -> &str {
        let mut width = 0.0;
        let is_past_room = |c| {
            width += self.width_of(c);
            width > room
        };
        &text[..text.find(is_past_room).unwrap_or(text.len())]
    }

    /// Of digits and capitals, as a share of the size.
    pub fn digit_height(self) -> f32 {
        self.share(
            self.glyph('1')
                .and_then(|one| self.face().glyph_bounding_box(one))
                .map_or(0, |bounds| bounds.y_max),
        )
    }
}

/// Whether a PDF can show all of a title. Other characters come out as `?`.
pub fn can_print(text: &str) -> bool {
    text.nfc().all(|c| Font::Regular.glyph(c).is_some())
}
