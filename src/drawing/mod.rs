//! A puzzle as borders, figures and labels, worked out once. The boards paint that, and so do pages in SVG, PDF and PNG.

mod annotations;
mod booklet;
mod font;
mod legend;
mod marks;
mod overflow;
mod page;
mod painting;
mod pdf;
mod png;
mod puzzle;
mod svg;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod visibility_tests;

pub(crate) use annotations::Annotations;
pub(crate) use booklet::{Booklet, Printable};
pub(crate) use font::can_print;
pub(crate) use pdf::to_pdf;
pub(crate) use png::{MOST_PAGES_IN_A_PNG, to_png};
pub(crate) use puzzle::Drawing;
pub(crate) use svg::to_svg;
