use ide::testing::invariants::formatted;
use model::{Digits, Grid};
use proptest::prelude::*;
use syntax::{Edit, Section, Sheet, Span, split_lines};
use testing::{seeded, solvable_grids, unlimited};

use super::styles::{Style, Written, layouts, written_grids};
use super::{grids, read};

/// Text that is close enough to puzzles to reach every rule.
fn puzzling_text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        "[.0-9A-Ga-c_ |{},:;#é😀\u{feff}+-]{0,30}\n",
        "[.0-4]{15,17}\r?\n",
        "[.1-9]{79,83}( [0-9.]{1,3})?\n",
        "([.1-9]{8,10}\n){1,11}",
        "(([.0-9]|1[0-6]) ){9,17}\n",
        "(\\[?([0-4]?,){3,5}\\]?,?\n?){3,5}",
        "(\\|[ 1-4]{2}\\|[ 1-4]{0,2}\\|?\n){3,5}",
        "# (box|givens|symbols|rules): ?([0-9]x[0-9]|[.1-9é]{16}|[0-9A]-[0-9A-Z]{1,2}|\\PC{0,9})\n",
        "[+-]{0,9}\n",
        "(\"[.1-4]{16}\",|<r>[0-4]{4}</r>|</?g>|- (- )?[0-4]\n){1,5}",
        "([.1-4]{2}\\|[.1-4]{2}  [.1-4]{2}\\|[.1-4]{2}\n){4}",
        "(\\[State\\]|\"(box|givens|solution)\":|[\\[\\]{}()]{1,3})\n?",
        "\\PC{0,20}",
        "[\\x00-\\x20\u{2028}\u{85}]{1,3}",
    ];
    prop::collection::vec(piece, 0..25).prop_map(|pieces| pieces.concat())
}

fn only_puzzle(text: &str) -> Section {
    read(text)
        .into_iter()
        .find(|section| section.puzzle_lines.is_some())
        .unwrap_or_else(|| panic!("no puzzle in\n{text}"))
}

fn sound(text: &str) -> Section {
    let section = only_puzzle(text);
    assert!(section.sound_puzzle().is_some(), "{:?}\n{text}", section.problems);
    section
}

/// The character columns of the bars in each line that has any, and of the junctions in each divider.
fn is_aligned(text: &str) -> bool {
    let uprights = |line: String| -> Vec<usize> {
        line.chars().enumerate().filter(|(_, c)| "|│+┼".contains(*c)).map(|(at, _)| at).collect()
    };
    let all: Vec<_> = split_lines(text).map(uprights).filter(|uprights| !uprights.is_empty()).collect();
    all.iter().all(|uprights| *uprights == all[0])
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn any_text_is_read_whole_with_spans_inside_it(text in puzzling_text()) {
        ide::testing::invariants::assert_invariants(&text);
    }

    #[test]
    fn one_damaged_character_is_marked_on_its_row_or_changes_one_cell(
        Written { grid, style, text } in written_grids(),
        (cell, offset) in (any::<usize>(), any::<usize>()),
        (removed, typed) in (0..=1_usize, "[ 0-9a-zA-Z.,;:|#/%+_*?\"\\[\\](){}é\t-]?"),
    ) {
        let section = sound(&text);
        let cell = section.puzzle.as_ref().unwrap().spans[cell % grid.cells().len()].unwrap();
        let body = section.line(cell.line).body();
        let (start, old) = if style.has_rows() { body.char_indices().nth(offset % body.chars().count()).unwrap() } else { (cell.start, body[cell.start..].chars().next().unwrap()) };
        // Before all the cells, this comments the puzzle out.
        prop_assume!(!(style == Style::Line && start == 0 && removed == 0 && "#;".contains(&typed)));
        let edit = Edit::new(Span::new(cell.line, start..start + removed * old.len_utf8()), typed);
        let damaged = section.text_after(&[edit]);
        let sections = read(&damaged);
        let puzzles: Vec<_> = sections.iter().filter(|section| section.puzzle_lines.is_some()).collect();
        prop_assert_eq!(puzzles.len(), 1, "{}", damaged);
        let Section { puzzle, problems, .. } = puzzles[0];
        prop_assert!(puzzle.as_ref().is_none_or(|puzzle| puzzle.shape() == grid.grid_shape()), "{}", damaged);
        if problems.is_empty() {
            let changed = puzzle.as_ref().unwrap().grid.cells().iter().zip(grid.cells()).filter(|(a, b)| a != b);
            prop_assert!(changed.count() <= 1, "{}", damaged);
        } else {
            let is_on_its_row = problems.iter().all(|problem| problem.span.line == cell.line);
            prop_assert!(is_on_its_row || style == Style::OneCellALine, "{:?}\n{}", problems, damaged);
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn written_grids_read_back(puzzles in prop::collection::vec(written_grids(), 1..4)) {
        let text = puzzles.iter().map(|written| written.text.as_str()).collect::<Vec<_>>().join("\r\n");
        prop_assert_eq!(grids(&text), puzzles.into_iter().map(|written| written.grid).collect::<Vec<_>>(), "{}", text);
    }

    #[test]
    fn printed_grids_read_back_with_their_lock_and_marks(grid in solvable_grids(25, 0.0..1.0), layout in layouts(), is_played: bool) {
        let givens = Grid::from_fn(grid.rules(), |cell| if cell % 3 == 0 { 0 } else { grid.cells()[cell] });
        let marks = |cell| if grid.cells()[cell] == 0 && cell % 2 == 0 { grid.candidates(cell) } else { Digits::NONE };
        let marks: Vec<_> = (0..grid.cells().len()).map(marks).collect();
        let sheet = if is_played { Sheet { grid: &grid, lock: Some(&givens), marks: &marks } } else { Sheet::bare(&grid) };
        let text = layout.print_sheet(sheet);
        let section = sound(&text);
        let puzzle = section.sound_puzzle().unwrap_or_else(|| panic!("{:?}\n{text}", section.problems));
        prop_assert_eq!(&puzzle.grid, &grid, "{}", text);
        prop_assert_eq!(puzzle.lock.as_ref(), sheet.lock.filter(|_| !layout.is_bare()));
        prop_assert!(layout != syntax::Layout::Grid || !is_played || puzzle.marks == marks);
        prop_assert_eq!(formatted(&text), text);
    }

    #[test]
    fn solving_in_place_changes_only_blanks_and_padding(Written { grid, text, .. } in written_grids()) {
        let Ok(Some(solution)) = solver::first_solution(&grid, &unlimited().with_steps(200)) else { return Ok(()) };
        let section = sound(&text);
        let solved = section.text_after(&section.edits_to(&solution));
        let after = only_puzzle(&solved);
        prop_assert_eq!(after.sound_puzzle().map(|puzzle| &puzzle.grid), Some(&solution), "{}", solved);
        let without_blanks = |section: &Section| {
            let blanks = grid.blanks().map(|cell| Edit::new(section.puzzle.as_ref().unwrap().spans[cell].unwrap(), ""));
            section.text_after(&blanks.collect::<Vec<_>>()).replace([' ', '-', '─', ']', '\r', '\n'], "")
        };
        prop_assert_eq!(without_blanks(&after), without_blanks(&section), "{}\n{}", text, solved);
        prop_assert!(is_aligned(&solved), "{}", solved);
    }

    #[test]
    fn formatting_lines_up_once_and_keeps_the_puzzle(Written { grid, style, text } in written_grids(), nudges: [usize; 2]) {
        prop_assume!(style != Style::SpaceBlanks);
        let section = sound(&text);
        let spans = &section.puzzle.as_ref().unwrap().spans;
        let mut nudged = nudges.map(|cell| spans[cell % spans.len()].unwrap()).map(|span| Span { end: span.start, ..span });
        nudged.sort();
        let edits = nudged.map(|span| Edit::new(span, " "));
        let messy = section.text_after(if style.has_rows() && style != Style::Strings { &edits } else { &[] });
        let tidy = formatted(&messy);
        prop_assert_eq!(grids(&tidy), [grid]);
        prop_assert_eq!(&formatted(&tidy), &tidy, "{}", messy);
        prop_assert!(is_aligned(&tidy), "{}", tidy);
    }

    #[test]
    fn converting_keeps_the_puzzle_and_its_remarks(Written { grid, text, .. } in written_grids(), layout in layouts()) {
        let section = sound(&format!("# title: Mine\n; a remark\n{text}"));
        let converted = section.text_after(&section.edits_into(layout, Sheet::of(section.puzzle.as_ref().unwrap())));
        prop_assert_eq!(grids(&converted), [grid], "{}", converted);
        prop_assert!(converted.starts_with("# title: Mine\n; a remark\n"));
        prop_assert_eq!(converted.contains("by someone"), text.contains("by someone"));
    }
}
