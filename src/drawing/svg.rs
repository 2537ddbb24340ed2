//! Pages as one SVG picture, each below the last.

use model::rules::Color;

use crate::font::Font;
use crate::page::Page;
use crate::page_items::{PageItem, PageText, Path, PathShape};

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

/// The attribute `fill` or `stroke`, with its opacity.
fn paint(attribute: &str, colour: Option<Color>) -> String {
    let Some(Color([red, green, blue, opacity])) = colour else { return format!("{attribute}=\"none\"") };
    let share =
        (opacity < u8::MAX).then(|| format!(" {attribute}-opacity=\"{:.2}\"", f32::from(opacity) / 255.0));
    format!("{attribute}=\"#{red:02x}{green:02x}{blue:02x}\"{}", share.unwrap_or_default())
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
        "<{element} {} {} stroke-width=\"{width:.2}\"{dash}/>\n",
        paint("fill", *fill),
        paint("stroke", *stroke)
    )
}

fn text(PageText { at: [x, y], text, size, font, colour, is_centred, angle }: &PageText) -> String {
    let weight = if *font == Font::Bold { " font-weight=\"bold\"" } else { "" };
    let anchor = if *is_centred { " text-anchor=\"middle\"" } else { "" };
    let fill =
        if *colour == Color::BLACK { String::new() } else { format!(" {}", paint("fill", Some(*colour))) };
    let turn =
        if *angle == 0.0 { String::new() } else { format!(" transform=\"rotate({angle} {x:.2} {y:.2})\"") };
    // XML cannot hold these two, even escaped.
    let text = html_escape::encode_text(text).replace(['\u{fffe}', '\u{ffff}'], "");
    format!(
        "<text x=\"{x:.2}\" y=\"{y:.2}\" font-size=\"{size:.2}\"{weight}{anchor}{fill}{turn}>{text}</text>\n"
    )
}
