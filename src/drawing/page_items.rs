//! What a page is made of, in points from its top left.

use model::rules::Color;

use crate::font::Font;

pub(crate) enum PageItem {
    Path(Path),
    PageText(PageText),
}

/// Its ends and corners are round.
pub(crate) struct Path {
    pub course: PathShape,
    pub fill: Option<Color>,
    pub stroke: Option<Color>,
    pub width: f32,
    /// The length of a dash, and of a gap.
    pub dash: Option<f32>,
}

pub(crate) enum PathShape {
    Open(Vec<[f32; 2]>),
    Closed(Vec<[f32; 2]>),
    /// The centre and the radius.
    Circle([f32; 2], f32),
}

pub(crate) struct PageText {
    /// On the baseline.
    pub at: [f32; 2],
    pub text: String,
    pub size: f32,
    pub font: Font,
    pub colour: Color,
    pub is_centred: bool,
    /// Clockwise about `at`, in degrees.
    pub angle: f32,
}

impl PageText {
    pub fn plain(at: [f32; 2], text: String, size: f32) -> Self {
        Self { at, text, size, font: Font::Regular, colour: Color::BLACK, angle: 0.0, is_centred: false }
    }

    pub fn centred(at: [f32; 2], text: String, size: f32) -> Self {
        Self { is_centred: true, ..Self::plain(at, text, size) }
    }
}

impl From<PageText> for PageItem {
    fn from(inscription: PageText) -> Self {
        Self::PageText(inscription)
    }
}
