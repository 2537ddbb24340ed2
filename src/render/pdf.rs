//! Pages as a PDF in Helvetica, which every reader has, and which covers the Latin alphabets.

use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str};
use unicode_normalization::UnicodeNormalization;

use super::{Line, Page, Text};

const FONTS: [(&[u8], &[u8]); 2] = [(b"plain", b"Helvetica"), (b"bold", b"Helvetica-Bold")];
/// The codes above ASCII go to the other characters of the document, as they turn up.
const FIRST_FREE_CODE: u8 = 128;

#[rustfmt::skip]
const ACCENTS: [(char, &str); 13] = [
    ('\u{300}', "grave"), ('\u{301}', "acute"), ('\u{302}', "circumflex"), ('\u{303}', "tilde"), ('\u{304}', "macron"),
    ('\u{306}', "breve"), ('\u{307}', "dotaccent"), ('\u{308}', "dieresis"), ('\u{30a}', "ring"),
    ('\u{30b}', "hungarumlaut"), ('\u{30c}', "caron"), ('\u{327}', "cedilla"), ('\u{328}', "ogonek"),
];

#[rustfmt::skip]
const OTHERS: [(char, &str); 35] = [
    ('ß', "germandbls"), ('æ', "ae"), ('Æ', "AE"), ('œ', "oe"), ('Œ', "OE"), ('ø', "oslash"), ('Ø', "Oslash"),
    ('ł', "lslash"), ('Ł', "Lslash"), ('đ', "dcroat"), ('Đ', "Dcroat"), ('ð', "eth"), ('Ð', "Eth"), ('þ', "thorn"),
    ('Þ', "Thorn"), ('ı', "dotlessi"), ('ș', "scommaaccent"), ('Ș', "Scommaaccent"), ('ț', "tcommaaccent"),
    ('Ț', "Tcommaaccent"), ('·', "periodcentered"), ('…', "ellipsis"), ('–', "endash"), ('—', "emdash"),
    ('‘', "quoteleft"), ('’', "quoteright"), ('“', "quotedblleft"), ('”', "quotedblright"), ('«', "guillemotleft"),
    ('»', "guillemotright"), ('¡', "exclamdown"), ('¿', "questiondown"), ('°', "degree"), ('×', "multiply"), ('€', "Euro"),
];

fn glyph_name(c: char) -> Option<String> {
    let named =
        |table: &[(char, &'static str)], c| table.iter().find(|&&(own, _)| own == c).map(|&(_, name)| name);
    match *std::iter::once(c).nfd().collect::<Vec<_>>() {
        [letter, accent] if c <= 'ž' => Some(format!("{letter}{}", named(&ACCENTS, accent)?)),
        _ => named(&OTHERS, c).map(str::to_owned),
    }
}

/// Other characters come out as `?`.
pub(crate) fn can_print(text: &str) -> bool {
    text.nfc().all(|c| c.is_ascii() || glyph_name(c).is_some())
}

fn encode(text: &str, glyphs: &mut Vec<String>) -> Vec<u8> {
    let mut code = |c: char| {
        let name = glyph_name(c)?;
        let index = glyphs.iter().position(|known| *known == name).unwrap_or(glyphs.len());
        let code = FIRST_FREE_CODE.checked_add(index.try_into().ok()?)?;
        glyphs.extend((index == glyphs.len()).then_some(name));
        Some(code)
    };
    text.nfc().map(|c| if c.is_ascii() { c as u8 } else { code(c).unwrap_or(b'?') }).collect()
}

/// As a share of the font's size; near enough to centre a cell's symbol.
fn width(symbol: char) -> f32 {
    match symbol {
        'I' | 'i' | 'j' | 'l' | 'f' | 't' => 0.28,
        'M' | 'W' | 'm' | 'w' => 0.85,
        'A'..='Z' if symbol != 'J' => 0.7,
        _ => 0.556,
    }
}

fn content(page: &Page, glyphs: &mut Vec<String>) -> Content {
    let (mut content, height) = (Content::new(), page.size[1]);
    content.set_line_cap(pdf_writer::types::LineCapStyle::ProjectingSquareCap);
    for &Line { from, to, width } in &page.lines {
        content
            .set_line_width(width)
            .move_to(from[0], height - from[1])
            .line_to(to[0], height - to[1])
            .stroke();
    }
    for Text { at: [x, y], text, size, is_bold, is_centred } in &page.texts {
        let shift = if *is_centred { size * text.chars().map(width).sum::<f32>() / 2.0 } else { 0.0 };
        content
            .begin_text()
            .set_font(Name(FONTS[usize::from(*is_bold)].0), *size)
            .next_line(x - shift, height - y);
        content.show(Str(&encode(text, glyphs))).end_text();
    }
    content
}

pub(crate) fn to_pdf(pages: &[Page]) -> Vec<u8> {
    let (mut pdf, mut next, mut glyphs) = (Pdf::new(), Ref::new(1), Vec::new());
    let [catalog, tree, plain, bold] = [(); 4].map(|()| next.bump());
    let mut kids = Vec::new();
    for page in pages {
        let (id, contents) = (next.bump(), next.bump());
        pdf.stream(contents, &content(page, &mut glyphs).finish());
        let mut entry = pdf.page(id);
        entry.media_box(Rect::new(0.0, 0.0, page.size[0], page.size[1])).parent(tree).contents(contents);
        entry.resources().fonts().pair(Name(FONTS[0].0), plain).pair(Name(FONTS[1].0), bold);
        kids.push(id);
    }
    for (id, (_, face)) in [plain, bold].into_iter().zip(FONTS) {
        let mut font = pdf.type1_font(id);
        let mut encoding = font.base_font(Name(face)).encoding_custom();
        let names = glyphs.iter().map(|name| Name(name.as_bytes()));
        encoding.base_encoding(Name(b"WinAnsiEncoding")).differences().consecutive(FIRST_FREE_CODE, names);
    }
    pdf.pages(tree).count(kids.len() as i32).kids(kids);
    pdf.catalog(catalog).pages(tree);
    pdf.finish()
}
