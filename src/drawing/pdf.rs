//! Pages as a PDF that carries the glyphs it uses, so that it looks the same in every reader.

use std::collections::{BTreeMap, BTreeSet};

use model::rules::Color;
use pdf_writer::types::{CidFontType, FontFlags, LineCapStyle, LineJoinStyle, SystemInfo, UnicodeCmap};
use pdf_writer::writers::ExtGraphicsState;
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};
use subsetter::GlyphRemapper;
use ttf_parser::GlyphId;
use unicode_normalization::UnicodeNormalization;

use crate::font::Font;
use crate::page::Page;
use crate::page_items::{PageItem, PageText, Path, PathShape};

/// A text's codes are the numbers of its glyphs, in no standard character set.
const IDENTITY: SystemInfo =
    SystemInfo { registry: Str(b"Adobe"), ordering: Str(b"Identity"), supplement: 0 };
/// The format measures glyphs in thousandths of the font's size.
const GLYPH_UNITS: f32 = 1000.0;

/// The part of a font that a document uses.
struct Subset {
    font: Font,
    id: Ref,
    codes: GlyphRemapper,
    /// What each code stands for, so that the text can be searched and copied.
    meanings: BTreeMap<u16, char>,
}

impl Subset {
    /// The six capitals mark a font as a subset.
    fn name(&self) -> Name<'static> {
        match self.font {
            Font::Regular => Name(b"SUDOKU+DejaVuSansCondensed"),
            Font::Bold => Name(b"SUDOKU+DejaVuSansCondensed-Bold"),
        }
    }

    fn encode(&mut self, text: &str) -> Vec<u8> {
        let code = |c: char| {
            let c = if self.font.glyph(c).is_some() { c } else { '?' };
            let code = self.codes.remap(self.font.glyph(c).unwrap_or_default().0);
            self.meanings.insert(code, c);
            code.to_be_bytes()
        };
        text.nfc().flat_map(code).collect()
    }

    fn write(&self, pdf: &mut Pdf, next: &mut Ref) {
        let [glyphs, descriptor, file, meanings] = [(); 4].map(|()| next.bump());
        let (font, face) = (self.font, self.font.face());
        pdf.type0_font(self.id)
            .base_font(self.name())
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs)
            .to_unicode(meanings);
        let widths = self.codes.remapped_gids().map(|glyph| font.advance(GlyphId(glyph)) * GLYPH_UNITS);
        pdf.cid_font(glyphs)
            .subtype(CidFontType::Type2)
            .base_font(self.name())
            .system_info(IDENTITY)
            .font_descriptor(descriptor)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, widths);
        let (length, bounds) = (|units: i16| font.share(units) * GLYPH_UNITS, face.global_bounding_box());
        pdf.font_descriptor(descriptor)
            .name(self.name())
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(
                length(bounds.x_min),
                length(bounds.y_min),
                length(bounds.x_max),
                length(bounds.y_max),
            ))
            .italic_angle(0.0)
            .ascent(length(face.ascender()))
            .descent(length(face.descender()))
            .cap_height(font.digit_height() * GLYPH_UNITS)
            // Required, and 0 says that it is not known.
            .stem_v(0.0)
            .font_file2(file);
        let data = subsetter::subset(font.data(), 0, &self.codes).expect("the glyphs are the font's own");
        pdf.stream(file, &data).pair(Name(b"Length1"), data.len() as i32);
        let mut table = UnicodeCmap::new(Name(b"Meanings"), IDENTITY);
        self.meanings.iter().for_each(|(&code, &c)| table.pair(code, c));
        pdf.stream(meanings, &table.finish());
    }
}

/// Those of a fill and of a stroke.
type Opacities = [u8; 2];

fn name_of([fill, stroke]: Opacities) -> String {
    format!("o{fill}-{stroke}")
}

/// Adds the opacities that it names to those `used`.
fn content(page: &Page, fonts: &mut [Subset; 2], used: &mut BTreeSet<Opacities>) -> Content {
    let (mut content, height) = (Content::new(), page.size[1]);
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    let mut current = [u8::MAX; 2];
    for mark in &page.marks {
        let colours = match mark {
            PageItem::Path(path) => [path.fill, path.stroke],
            PageItem::PageText(text) => [Some(text.colour), None],
        };
        let opacities = colours.map(|colour| colour.map_or(u8::MAX, Color::opacity));
        if std::mem::replace(&mut current, opacities) != opacities {
            content.set_parameters(Name(name_of(opacities).as_bytes()));
            used.insert(opacities);
        }
        match mark {
            PageItem::Path(path) => trace(path, height, &mut content),
            PageItem::PageText(PageText { at: [x, y], text, size, font, colour, is_centred, angle }) => {
                let shift = if *is_centred { size * font.width(text) / 2.0 } else { 0.0 };
                let [red, green, blue] = shares(*colour);
                content.set_fill_rgb(red, green, blue);
                let (sine, cosine) = angle.to_radians().sin_cos();
                let place = [cosine, -sine, sine, cosine, x - shift * cosine, height - y + shift * sine];
                content.begin_text().set_font(key(*font), *size).set_text_matrix(place);
                content.show(Str(&fonts[*font as usize].encode(text))).end_text();
            }
        }
    }
    content
}

fn shares(Color([red, green, blue, _]): Color) -> [f32; 3] {
    [red, green, blue].map(|part| f32::from(part) / 255.0)
}

fn trace(Path { course, fill, stroke, width, dash }: &Path, height: f32, content: &mut Content) {
    let [[red, green, blue], [r, g, b]] = [fill, stroke].map(|colour| shares(colour.unwrap_or(Color::BLACK)));
    content
        .set_fill_rgb(red, green, blue)
        .set_stroke_rgb(r, g, b)
        .set_line_width(*width)
        .set_dash_pattern(*dash, 0.0);
    match course {
        PathShape::Open(points) | PathShape::Closed(points) => {
            content.move_to(points[0][0], height - points[0][1]);
            points[1..].iter().fold(&mut *content, |content, [x, y]| content.line_to(*x, height - y));
        }
        PathShape::Circle([x, y], radius) => {
            // Four curves whose handles are this share of the radius are a circle to the eye.
            let (y, handle) = (height - y, radius * 0.5523);
            content.move_to(x + radius, y);
            for [a, b] in [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0], [0.0, -1.0]] {
                let at = |along: f32, across: f32| (x + a * along - b * across, y + b * along + a * across);
                let (first, second, end) = (at(*radius, handle), at(handle, *radius), at(0.0, *radius));
                content.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
            }
        }
    }
    if !matches!(course, PathShape::Open(_)) {
        content.close_path();
    }
    match (fill, stroke) {
        (Some(_), Some(_)) => content.fill_nonzero_and_stroke(),
        (Some(_), None) => content.fill_nonzero(),
        (None, _) => content.stroke(),
    };
}

fn key(font: Font) -> Name<'static> {
    Name(if font == Font::Bold { b"bold" } else { b"plain" })
}

pub fn to_pdf(pages: &[Page], title: Option<&str>) -> Vec<u8> {
    let (mut pdf, mut next) = (Pdf::new(), Ref::new(1));
    let [catalog, tree] = [(); 2].map(|()| next.bump());
    let mut fonts = Font::ALL.map(|font| Subset {
        font,
        id: next.bump(),
        codes: GlyphRemapper::new(),
        meanings: BTreeMap::new(),
    });
    let mut kids = Vec::new();
    for page in pages {
        let (id, contents) = (next.bump(), next.bump());
        let mut opacities = BTreeSet::new();
        pdf.stream(contents, &content(page, &mut fonts, &mut opacities).finish());
        let mut entry = pdf.page(id);
        entry.media_box(Rect::new(0.0, 0.0, page.size[0], page.size[1])).parent(tree).contents(contents);
        let mut resources = entry.resources();
        resources.fonts().pairs(fonts.iter().map(|subset| (key(subset.font), subset.id)));
        let mut states = resources.ext_g_states();
        for own in opacities {
            let [fill, stroke] = own.map(|opacity| f32::from(opacity) / 255.0);
            let mut state = states.insert(Name(name_of(own).as_bytes())).start::<ExtGraphicsState>();
            state.non_stroking_alpha(fill).stroking_alpha(stroke);
        }
        kids.push(id);
    }
    fonts.iter().for_each(|subset| subset.write(&mut pdf, &mut next));
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.catalog(catalog).pages(tree);
    if let Some(title) = title {
        pdf.document_info(next.bump()).title(TextStr(title));
    }
    pdf.finish()
}
