//! Puts a puzzle in another layout.

use syntax::{Layout, Section, Sheet};

use crate::actions::change::Touched;
use crate::actions::prelude::*;

/// How many of the selected puzzles are looked at to word the menu.
const SAMPLED: usize = 200;

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct ConvertTo(pub Layout);

fn name(layout: Layout) -> &'static str {
    match layout {
        Layout::Grid => "a framed grid",
        Layout::Compact => "packed rows",
        Layout::Line => "one line",
        Layout::Csv => "CSV",
        Layout::Candidates => "a candidates grid",
        Layout::Json => "JSON",
    }
}

/// `subject` is empty, or ends with a space.
fn conversion(layout: Layout, subject: &str, has_marks: bool, of_links: Option<String>) -> Action {
    let marks = (has_marks && !layout.holds_marks()).then(|| "the pencil marks".to_owned());
    let loss = marks.into_iter().chain(of_links).reduce(|first, second| format!("{first}, {second}"));
    let loss = loss.map(|loss| format!(" (drops {loss})")).unwrap_or_default();
    ConvertTo(layout)
        .titled(format!("Convert {subject}to {}{loss}", name(layout)))
        .under(Subject::Conversions, "Convert to")
}

impl Handler for ConvertTo {
    const KIND: &str = kind!("convert");
    const SUITS_ANY_LINK: bool = true;

    fn offer(listing: &Listing) -> Option<Vec<Action>> {
        if let Some(puzzles) = listing.several() {
            let sampled: Vec<_> =
                listing.selected_sections().take(SAMPLED).filter_map(|section| section.puzzle).collect();
            let has_marks = sampled.iter().any(Puzzle::has_marks);
            let of_links =
                sampled.iter().any(|it| it.losses().is_some()).then(|| "what only links can hold".to_owned());
            return Some(
                Layout::ALL
                    .map(|layout| {
                        conversion(layout, &format!("{puzzles} "), has_marks, of_links.clone())
                            .slow()
                            .part(layout.name())
                    })
                    .into(),
            );
        }
        let puzzle = listing.puzzle().and(listing.section.readable_puzzle())?;
        let (is_on_cell, is_alone) = (listing.is_on_cell(), listing.section.share.is_none());
        let offer = |layout: Layout| {
            // On a cell the menu is about the cell, so it has only the way to the native layout.
            let is_hidden = !is_alone || puzzle.packing().is_some() || (is_on_cell && layout != Layout::Grid);
            let action = conversion(layout, "", puzzle.has_marks(), puzzle.losses());
            Action { moves_cursor: puzzle.is_on_one_line(), ..action }
                .instant_if(is_alone)
                .on_request_if(is_hidden)
                .part(layout.name())
        };
        Some(
            Layout::ALL
                .into_iter()
                .filter(|&layout| !listing.section.is_in(layout, Sheet::of(puzzle)))
                .map(offer)
                .collect(),
        )
    }

    fn perform(self, context: &Context, _: &Budget) -> Result<Change, Refusal> {
        context.reprint(self.0, Sheet::of(context.readable_puzzle()?))
    }

    fn perform_together(self, sharing: &[Section]) -> Option<Change> {
        let (Self(layout), [first, .., last]) = (self, sharing) else { return None };
        if !last.is_last_on_its_lines() || last.rank() + 1 != sharing.len() {
            return None;
        }
        let (mut printed, mut touched) = (Vec::new(), Vec::new());
        for section in sharing {
            let puzzle = section.sound_puzzle()?;
            printed.push(section.printed_into(layout, Sheet::of(puzzle)));
            touched.push(Touched { place: section.place(), grid: Some(puzzle.grid.clone()) });
        }
        let edits = first.replacement(&printed.join(if layout.is_one_line() { "\n" } else { "\n\n" }));
        Some(Change { edits, touched, ..Change::default() })
    }

    fn parts_puzzles(self) -> bool {
        !self.0.is_one_line()
    }

    fn loss(self, puzzle: &Puzzle) -> Option<&'static str> {
        (puzzle.has_marks() && !self.0.holds_marks()).then_some("the pencil marks were dropped")
    }
}
