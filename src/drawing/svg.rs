//! Pages as one SVG picture, each below the last.

use crate::font::Font;
use crate::page::Page;
use crate::page_items::{Colour, PageItem, PageText, Path, PathShape};

pub fn to_svg(pages: &[Page]) -> String {
    let [width, height] = pages.first().map_or([0.0; 2], |page| page.size);
    let whole = height * pages.len() as f32;
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}pt\" height=\"{whole}pt\" viewBox=\"0 0 {width} {whole}\" \
         font-family=\"DejaVu Sans Condensed, Helvetica, Arial, sans-serif\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
         <rect width=\"100%\" height=\"100%\" fill=\"white\"/>\n"
    );
    for (index, page) in pages.iter().enumerate() {
        svg += &format!("<g transform=\"translate(0 {})\">\n", height * index as f32);
        svg.extend(page.marks.iter().map(|mark| match mark {
            PageItem::Path(own) => path(own),
            PageItem::PageText(own) => text(own),
        }));
        svg += "</g>\n";
    }
    svg + "</svg>\n"
}

fn paint(colour: Option<Colour>) -> String {
    colour.map_or("none".to_owned(), |[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}"))
}

fn path(Path { course, fill, stroke, width, dash }: &Path) -> String {
    let way = |points: &[[f32; 2]]| {
        points.iter().map(|[x, y]| format!("{x:.2} {y:.2}")).collect::<Vec<_>>().join("L")
    };
    let element = match course {
        PathShape::Open(points) => format!("path d=\"M{}\"", way(points)),
        PathShape::Closed(points) => format!("path d=\"M{}Z\"", way(points)),
        PathShape::Circle([x, y], radius) => format!("circle cx=\"{x:.2}\" cy=\"{y:.2}\" r=\"{radius:.2}\""),
    };
    let dash = dash.map(|length| format!(" stroke-dasharray=\"{length:.2}\"")).unwrap_or_default();
    format!(
        "<{element} fill=\"{}\" stroke=\"{}\" stroke-width=\"{width:.2}\"{dash}/>\n",
        paint(*fill),
        paint(*stroke)
    )
}

fn text(PageText { at: [x, y], text, size, font, colour, is_centred }: &PageText) -> String {
    let weight = if *font == Font::Bold { " font-weight=\"bold\"" } else { "" };
    let anchor = if *is_centred { " text-anchor=\"middle\"" } else { "" };
    let fill = if *colour == [0; 3] { String::new() } else { format!(" fill=\"{}\"", paint(Some(*colour))) };
    // XML cannot hold these two, even escaped.
    let text = html_escape::encode_text(text).replace(['\u{fffe}', '\u{ffff}'], "");
    format!("<text x=\"{x:.2}\" y=\"{y:.2}\" font-size=\"{size:.2}\"{weight}{anchor}{fill}>{text}</text>\n")
}
