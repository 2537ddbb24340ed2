//! Pages as one SVG picture, each below the last.

use super::font::Font;
use super::page::{Inscription, Page, Polyline};

pub(crate) fn to_svg(pages: &[Page]) -> String {
    let [width, height] = pages.first().map_or([0.0; 2], |page| page.size);
    let whole = height * pages.len() as f32;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{whole}pt\" viewBox=\"0 0 {width} {whole}\" \
         font-family=\"DejaVu Sans Condensed, Helvetica, Arial, sans-serif\" stroke-linecap=\"round\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n"
    );
    for (index, page) in pages.iter().enumerate() {
        svg += &format!("<g transform=\"translate(0 {})\">\n", height * index as f32);
        svg.extend(page.strokes.iter().map(path).chain(page.inscriptions.iter().map(text)));
        svg += "</g>\n";
    }
    svg + "</svg>\n"
}

fn path(Polyline { points, width, grey }: &Polyline) -> String {
    let way = points.iter().map(|[x, y]| format!("{x:.2} {y:.2}")).collect::<Vec<_>>().join("L");
    let colour = format!("{:02x}", (grey * 255.0) as u8).repeat(3);
    format!("<path d=\"M{way}\" fill=\"none\" stroke=\"#{colour}\" stroke-width=\"{width:.2}\"/>\n")
}

fn text(Inscription { at: [x, y], text, size, font, is_centred }: &Inscription) -> String {
    let weight = if *font == Font::Bold { " font-weight=\"bold\"" } else { "" };
    let anchor = if *is_centred { " text-anchor=\"middle\"" } else { "" };
    // XML cannot hold these two, even escaped.
    let text = html_escape::encode_text(text).replace(['\u{fffe}', '\u{ffff}'], "");
    format!("<text x=\"{x:.2}\" y=\"{y:.2}\" font-size=\"{size:.2}\"{weight}{anchor}>{text}</text>\n")
}
