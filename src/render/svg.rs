//! Pages as one SVG picture, each below the last.

use super::{Line, Page, Text};

pub(crate) fn to_svg(pages: &[Page]) -> String {
    let [width, height] = pages.first().map_or([0.0; 2], |page| page.size);
    let whole = height * pages.len() as f32;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{whole}pt\" viewBox=\"0 0 {width} {whole}\" \
         font-family=\"Helvetica, Arial, sans-serif\" stroke-linecap=\"square\">\n<rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n"
    );
    for (index, page) in pages.iter().enumerate() {
        svg += &format!("<g transform=\"translate(0 {})\">\n", height * index as f32);
        for Line { from: [x1, y1], to: [x2, y2], width } in &page.lines {
            svg += &format!(
                "<path d=\"M{x1:.2} {y1:.2}L{x2:.2} {y2:.2}\" stroke=\"black\" stroke-width=\"{width}\"/>\n"
            );
        }
        for Text { at: [x, y], text, size, is_bold, is_centred } in &page.texts {
            let weight = if *is_bold { " font-weight=\"bold\"" } else { "" };
            let anchor = if *is_centred { " text-anchor=\"middle\"" } else { "" };
            let text = text
                .replace('&', "&amp;")
                .replace('<', "&lt;")
                .replace('>', "&gt;")
                .replace(['\u{fffe}', '\u{ffff}'], "");
            svg += &format!(
                "<text x=\"{x:.2}\" y=\"{y:.2}\" font-size=\"{size:.2}\"{weight}{anchor}>{text}</text>\n"
            );
        }
        svg += "</g>\n";
    }
    svg + "</svg>\n"
}
