//! The puzzles of a text as pictures, for a preview of the document around them.

use drawing::{Drawing, Printable, to_svg};
use serde::Serialize;
use syntax::{NO_PUZZLE, Reader, Section, Sheet, split_lines};

use crate::diagnostics::faults::faults;

/// A preview is drawn again at each key.
const MOST_PICTURES: usize = 24;
/// In points, as far as the side of the grid stays between the `SIDES`.
const CELL_SIDE: f32 = 30.0;
const SIDES: [f32; 2] = [160.0, 420.0];

#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "PicturesAnswer"))]
pub struct Preview {
    pictures: Vec<Picture>,
    /// Why some of the text has no picture.
    pub problem: Option<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Picture {
    svg: String,
    /// What to say in its place.
    title: String,
}

pub fn preview(text: &str) -> Preview {
    let mut preview = Preview::default();
    for section in Reader::new(split_lines(text), 0) {
        preview.problem = preview.problem.or_else(|| {
            Some(section.problems.first().filter(|_| section.playable_puzzle().is_none())?.message.clone())
        });
        let Some(picture) = picture(&section) else { continue };
        if preview.pictures.len() == MOST_PICTURES {
            preview.problem = Some(format!("only the first {MOST_PICTURES} puzzles are drawn"));
            break;
        }
        preview.pictures.push(picture);
    }
    preview.problem = preview.problem.or_else(|| preview.pictures.is_empty().then(|| NO_PUZZLE.to_owned()));
    preview
}

fn picture(section: &Section) -> Option<Picture> {
    let (puzzle, title) = (section.playable_puzzle()?, section.title());
    let (notes, faults) = (section.notes(), faults(puzzle));
    let mut drawing =
        Drawing::of(puzzle, Sheet::of(puzzle)).with_notes(&notes, &puzzle.symbols).with_colors(&notes);
    drawing.conflicts = faults.iter().flat_map(|fault| &fault.cells).copied().collect();
    drawing.legend.extend(faults.first().map(|fault| format!("Conflict: {}.", fault.message)));
    let printable = Printable {
        title: title.clone().unwrap_or_default(),
        kinds: String::new(),
        remark: String::new(),
        author: section.author(),
        drawing,
        solution: None,
    };
    let side = (puzzle.shape().column_count() as f32 * CELL_SIDE).clamp(SIDES[0], SIDES[1]);
    Some(Picture {
        svg: to_svg(&[printable.picture(side)]),
        title: title.unwrap_or_else(|| puzzle.rules().name()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_picture_shows_conflicts_and_colours() {
        let svg = |text: &str| preview(text).pictures.remove(0).svg;
        let (plain, marked) =
            (svg("1.3..4.22.4..3.1"), svg("# colors: blue r1c1; green r1c1\n113..4.22.4..3.1"));
        for sign in ["#d01818", "#9fc6f5", "#94dd90", "1 appears twice"] {
            assert!(marked.contains(sign) && !plain.contains(sign), "{sign}: {marked}");
        }
    }
}
