//! A puzzle as borders, figures and labels, worked out once. The boards paint that, and so do pages in SVG and PDF.

mod font;
mod marks;
mod page;
mod painting;
mod pdf;
mod puzzle;
mod svg;
#[cfg(test)]
mod tests;

pub(crate) use font::can_print;
pub(crate) use page::{Printable, pages};
pub(crate) use pdf::to_pdf;
pub(crate) use puzzle::Drawing;
pub(crate) use svg::to_svg;
