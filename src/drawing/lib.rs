//! A puzzle as borders, figures and labels, worked out once. The boards paint that, and so do pages in SVG, PDF and PNG.

mod annotations;
mod booklet;
mod fog;
mod font;
mod legend;
mod notes;
mod overflow;
mod page;
mod page_items;
mod painting;
mod pdf;
mod pencil_marks;
mod png;
mod puzzle;
mod setting;
mod signs;
mod svg;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod visibility_tests;

pub use self::annotations::Annotations;
pub use self::booklet::{Booklet, Printable};
pub use self::font::can_print;
pub use self::pdf::to_pdf;
pub use self::png::{MOST_PAGES_IN_A_PNG, to_png};
pub use self::puzzle::{Drawing, LabelStyle};
pub use self::svg::to_svg;
