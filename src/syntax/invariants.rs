//! What holds for any text at all. The property tests and the fuzz target both assert it.

use super::{Layout, Reader, Section, Sheet, parse, split_lines};
use crate::grid::Grid;

fn formatted(text: &str) -> String {
    Reader::new(split_lines(text), 0).map(|section| section.text_after(&section.formatting())).collect()
}

/// Panics if reading, formatting or editing the text breaks a promise.
pub fn assert_invariants(text: &str) {
    let sections: Vec<Section> = Reader::new(split_lines(text), 0).collect();
    assert_eq!(sections.iter().map(|section| section.text_after(&[])).collect::<String>(), text);
    for section in &sections {
        let cells = section.puzzle.iter().flat_map(|puzzle| puzzle.spans.iter().flatten().copied());
        for span in cells.chain(section.problems.iter().map(|problem| problem.span)) {
            assert!(section.line(span.line).body().get(span.bytes()).is_some());
        }
        assert!(section.puzzle_lines.is_none() || section.puzzle.is_some() || !section.problems.is_empty());
        section.title();
        if let Some(puzzle) = &section.puzzle {
            let size = puzzle.shape().size();
            let target = Grid::from_fn(puzzle.shape(), |cell| (cell * 7 % (size + 1)) as u8);
            section.text_after(&section.edits_to(&target));
            section.text_after(&section.edits_into(Layout::Grid, Sheet::of(puzzle)));
        }
    }
    let tidy = formatted(text);
    assert!(parse(&tidy).flatten().eq(parse(text).flatten()), "formatting changed a puzzle");
    assert_eq!(formatted(&tidy), tidy, "formatting twice");
}
