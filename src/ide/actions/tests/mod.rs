mod entering;
mod fences;
mod hints;
mod keeping;
mod menus;
mod notes;
mod obstacles;
mod patterns;
mod playing;
mod published;
mod ruling;
mod setting;
mod shapes;
mod sharing;
mod tools;
mod variants;

use proptest::prelude::*;
use testing::{PUZZLE, SOLUTION, framed, seeded};

use super::action::{QUICKFIX, kind};
use super::*;
use crate::testing::picture::{diagnosed, editor};

/// A 4x4 with one solution: 1234 3412 2143 4321.
const GIVENS: &str = "# givens: 1.3..4.22.4..3.1\n";
const EMPTY: &str = "Insert an empty 9x9 grid";

fn empty_grid() -> String {
    framed(&".".repeat(81))
}

fn titles(picture: &str, only: Option<&str>) -> Vec<String> {
    editor(picture).actions(only).into_iter().map(|action| action.title).collect()
}

#[test]
fn fill_changes_one_cell_and_keeps_its_digit_secret() {
    let editor = editor("# é\r\n1 ‸0 3 0 # top\r\n0 4 0 2\r\n2 0 4 0\r\n0 3 0 1");
    assert_eq!(editor.answers(), ["Fill r1c2", "Solve the puzzle"]);
    assert_eq!(editor.choose("Fill r1c2").unwrap(), "# é\r\n1 2 3 0 # top\r\n0 4 0 2\r\n2 0 4 0\r\n0 3 0 1");
}

#[test]
fn fill_takes_the_cell_before_a_cursor_that_is_on_none() {
    assert_eq!(editor("1 .‸ 3 .\n. 4 . 2\n2 . 4 .\n. 3 . 1\n").answers()[0], "Fill r1c2");
    assert_eq!(editor("1.‸3.\n.4.2\n2.4.\n.3.1\n").answers(), ["Solve the puzzle"]);
}

#[test]
fn fill_takes_the_blanks_of_a_selection() {
    let editor = editor("1.‸3.\n.4‸.2\n2.4.\n.3.1\n");
    assert_eq!(editor.choose("Fill the 2 selected cells").unwrap(), "1.34\n34.2\n2.4.\n.3.1\n");
}

#[test]
fn fill_replaces_pencil_marks() {
    assert_eq!(
        editor("1 {2‸4} 3 .\n. 4 . 2\n2 . 4 .\n. 3 . 1\n").choose("Fill r1c2").unwrap(),
        "1 2 3 .\n. 4 . 2\n2 . 4 .\n. 3 . 1\n"
    );
}

#[test]
fn where_solutions_differ_each_viable_digit_is_offered() {
    let several = "Solve the puzzle (takes one of several solutions)";
    let differing = editor("‸..34\n3412\n..43\n4321\n");
    assert_eq!(differing.answers(), ["Fill r1c1 with 1", "Fill r1c1 with 2", several]);
    assert_eq!(differing.choose("Fill r1c1 with 2").unwrap(), "2.34\n3412\n..43\n4321\n");
    assert_eq!(editor("..34\n‸.412\n..43\n4321\n").answers(), ["Fill r2c1", several]);
}

#[test]
fn solve_acts_on_the_puzzle_at_the_cursor_alone() {
    let text = |second: &str| format!("{PUZZLE} first\n\n‸# title: second\n{}{PUZZLE}\n", framed(second));
    assert_eq!(editor(&text(PUZZLE)).choose("Solve the puzzle").unwrap(), text(SOLUTION).replace('‸', ""));
}

#[test]
fn solve_keeps_entries_that_some_solution_has() {
    let title = "Solve the puzzle (takes one of several solutions)";
    for (entry, rows) in [("1", "1234\n3412\n2143"), ("2", "2134\n3412\n1243")] {
        let solved =
            editor(&format!("# givens: ..343412..434321\n‸{entry}.34\n3412\n..43\n4321\n")).choose(title);
        assert!(solved.unwrap().contains(rows));
    }
}

#[test]
fn without_a_solution_the_user_is_told_why() {
    let picture = "....\n12‸.3\n..4.\n....\n";
    let title = "Solve the puzzle (no solution: show why)";
    assert_eq!(editor(picture).answers().last().unwrap(), title);
    assert_eq!(
        editor(picture).choose(title).unwrap_err().to_string(),
        "this puzzle has no solution: no value is left for r2c3"
    );
    assert_eq!(titles(picture, Some(kind!("fill"))), ["Fill r2c3 (no solution: show why)"]);
}

#[test]
fn finished_damaged_and_variant_puzzles_are_not_solved() {
    for text in
        [SOLUTION, &PUZZLE[1..], &PUZZLE.replacen('4', "%", 1), &format!("# variant: killer\n{PUZZLE}")]
    {
        assert_eq!(editor(&format!("‸{text}")).answers(), [""; 0]);
    }
}

#[test]
fn a_conflict_can_be_cleared_or_corrected() {
    let editor = editor("1 ‸3 3 _\n_ 4 _ 2\n2 _ 4 _\n_ _ _ 1\n");
    assert_eq!(editor.answers()[..2], ["Clear r1c2", "Correct r1c2"]);
    assert!(editor.choose("Clear r1c2").unwrap().starts_with("1 _ 3 _\n"));
    assert!(editor.choose("Correct r1c2").unwrap().starts_with("1 2 3 _\n"));
}

#[test]
fn a_correction_needs_exactly_one_digit() {
    assert_eq!(titles("1‸1..\n....\n....\n....\n", Some(QUICKFIX)), ["Clear r1c2"]);
    assert_eq!(titles("1‸1..\n....\n22..\n....\n", Some(QUICKFIX)), ["Clear r1c2"]);
    assert_eq!(titles("11..\n‸....\n....\n....\n", Some(QUICKFIX)), [""; 0]);
}

#[test]
fn a_conflict_just_typed_in_a_packed_row_is_mended() {
    assert_eq!(titles("11‸..\n....\n....\n....\n", Some(QUICKFIX)), ["Clear r1c2"]);
}

#[test]
fn a_locked_puzzle_is_mended_without_showing_a_digit() {
    let on_entry = editor(&format!("{GIVENS}1‸13.\n.4.2\n2.4.\n.3.1\n"));
    assert_eq!(on_entry.answers(), ["Clear r1c2", "Correct r1c2", "Solve the puzzle"]);
    assert_eq!(
        on_entry.choose("Correct r1c2").unwrap(),
        format!("{GIVENS}123.\n.4.2\n2.4.\n.3.1\n[corrected r1c2]")
    );
    assert_eq!(
        on_entry.choose("Solve the puzzle").unwrap(),
        format!("{GIVENS}1234\n3412\n2143\n4321\n[corrected r1c2]")
    );
    assert_eq!(
        editor(&format!("{GIVENS}‸113.\n.4.2\n2.4.\n.3.1\n")).answers(),
        ["Clear r1c2", "Solve the puzzle"]
    );
}

#[test]
fn an_overwritten_given_can_be_restored() {
    let editor = editor(&format!("{GIVENS}‸..3.\n.4.2\n2.4.\n.3.1\n"));
    assert_eq!(editor.answers(), ["Restore the given 1 in r1c1", "Solve the puzzle"]);
    assert!(editor.choose("Restore the given 1 in r1c1").unwrap().contains("\n1.3.\n"));
}

#[test]
fn a_new_puzzle_is_locked_and_good() {
    let text = editor("‸").choose("Insert a new 9x9 puzzle (medium)").unwrap();
    let givens = text.strip_prefix("# givens: ").unwrap().lines().next().unwrap();
    assert_eq!(text, format!("# givens: {givens}\n{}", framed(givens)));
    assert!(givens.contains('1'));
    assert_eq!(diagnosed(&text), "");
}

#[test]
fn the_menu_offers_few_sizes_and_a_request_gets_them_all() {
    let sizes = |picture, only| {
        titles(picture, only)
            .iter()
            .filter(|title| title.starts_with("Insert"))
            .filter_map(|title| title.split(' ').nth(3).map(str::to_owned))
            .collect::<Vec<_>>()
            .join(" ")
    };
    assert_eq!(sizes("‸", None), "9x9 9x9 9x9 9x9 9x9 4x4 6x6 16x16 9x9");
    assert_eq!(sizes("1234341221434321‸", None), "9x9 4x4 9x9");
    assert_eq!(titles("‸", Some("refactor")).len(), 10);
    assert_eq!(titles("‸", Some(kind!("generate"))).len(), 20);
    assert_eq!(titles("‸", Some(kind!("generate.25x25"))), ["Insert a new 25x25 puzzle (medium)"]);
    assert_eq!(titles("‸", Some(kind!("generate.empty"))).len(), 15);
}

#[test]
fn new_text_goes_between_paragraphs() {
    let grid = empty_grid();
    let cases = [
        ("‸\n".to_owned(), grid.clone()),
        ("\u{feff}‸".to_owned(), format!("\u{feff}{grid}")),
        ("‸# title: Mine\n".to_owned(), format!("# title: Mine\n{grid}")),
        ("# box: 2x3\n‸".to_owned(), format!("{grid}\n# box: 2x3\n")),
        (format!("‸{PUZZLE}"), format!("{PUZZLE}\n\n{grid}")),
        (format!("{PUZZLE}\n‸"), format!("{PUZZLE}\n\n{grid}")),
        (
            format!("‸{PUZZLE}\n# title: next\n{PUZZLE}\n"),
            format!("{PUZZLE}\n\n{grid}\n# title: next\n{PUZZLE}\n"),
        ),
        (
            format!("‸{PUZZLE}\n# took an hour\n\n{PUZZLE}\n"),
            format!("{PUZZLE}\n# took an hour\n\n{grid}\n{PUZZLE}\n"),
        ),
        (format!("{PUZZLE}\n‸\n{PUZZLE}\n"), format!("{PUZZLE}\n\n{grid}\n{PUZZLE}\n")),
        (format!("# title: a\n‸\n{PUZZLE}\n"), format!("# title: a\n\n{PUZZLE}\n\n{grid}")),
        (format!("‸{PUZZLE}\r\n"), format!("{PUZZLE}\n\n{grid}").replace('\n', "\r\n")),
    ];
    for (before, after) in cases {
        assert_eq!(editor(&before).choose(EMPTY).unwrap(), after, "{before:?}");
    }
}

#[test]
fn another_box_shape_is_named_and_its_header_offered() {
    let text = "1.....\n..1...\n......\n......\n......\n......\n";
    assert!(
        diagnosed(text).contains("(read with 2x3 boxes, but 3x2 boxes have no conflict: add \"# box: 3x2\")")
    );
    assert_eq!(
        editor(&format!("‸{text}")).choose("Add the header \"# box: 3x2\"").unwrap(),
        format!("# box: 3x2\n{text}")
    );
    assert!(!diagnosed(&format!("# box: 2x3\n{text}")).contains("read with"));
}

#[test]
fn other_symbols_are_named_and_their_header_offered() {
    let text = format!("0.0..G..........\n{}", "................\n".repeat(15)).replacen("\n.", "\n5", 1);
    assert!(diagnosed(&text).contains("read as 0-9 and A-F, but every cell fits the symbols 1-9A-G"));
    let mended = editor(&format!("‸{text}")).choose("Add the header \"# symbols: 1-9A-G\"").unwrap();
    assert!(!diagnosed(&mended).contains("syntax"));
}

#[test]
fn converting_keeps_headers_and_fields_and_says_what_it_drops() {
    let text = "# title: Mine\r\n# symbols: a-d\r\n‸17,a{bd}c..d.bb.d..c.a,easy\r\n";
    assert_eq!(titles(text, Some(kind!("convert.csv"))), ["Convert to CSV (drops the pencil marks)"]);
    assert_eq!(
        editor(text).choose("Convert to CSV (drops the pencil marks)").unwrap(),
        "# title: Mine\r\n# 17 easy\r\n1,.,3,.\r\n.,4,.,2\r\n2,.,4,.\r\n.,3,.,1\r\n"
    );
    assert!(editor(text).choose("Convert to a framed grid").unwrap().contains("| 1 {24} | 3 . |"));
}

#[test]
fn a_candidates_grid_is_not_offered_its_own_layout() {
    let title = "Convert to a candidates grid";
    let converted = editor(&format!("‸{PUZZLE}\n")).choose(title).unwrap().replace('‸', "");
    assert!(!titles(&format!("‸{converted}"), Some(kind!("convert"))).iter().any(|own| own == title));
}

#[test]
fn converting_turns_marked_entries_into_a_lock() {
    let converted = editor("‸1+23..4.22.4..3.1").choose("Convert to a framed grid").unwrap();
    assert_eq!(converted, format!("{GIVENS}{}", framed("123..4.22.4..3.1").trim_end()));
}

#[test]
fn on_a_cell_the_menu_has_no_conversion_but_to_the_native_layout() {
    let conversions =
        |picture: &str| titles(picture, None).iter().filter(|title| title.starts_with("Convert")).count();
    assert_eq!(conversions(&format!("‸{PUZZLE}")), 1);
    assert_eq!(conversions(&framed(PUZZLE).replacen('4', "‸4", 1)), 0);
    assert_eq!(conversions(&format!("‸{}", framed(PUZZLE))), 1);
}

#[test]
fn a_selection_acts_on_all_its_puzzles_and_tells_of_those_it_left() {
    let damaged = &PUZZLE[1..];
    let editor = editor(&format!("{PUZZLE}\n‸{PUZZLE}\n{damaged}\n{PUZZLE}\n‸{PUZZLE}\n"));
    assert_eq!(
        editor.choose("Solve the 3 selected puzzles").unwrap(),
        format!(
            "{PUZZLE}\n{SOLUTION}\n{damaged}\n{SOLUTION}\n{PUZZLE}\n[1 of the 3 puzzles stayed as they were; on line 3, its text has errors]"
        )
    );
    let converted = editor.choose("Convert the 3 selected puzzles to packed rows").unwrap();
    assert_eq!(syntax::parse(&converted).flatten().count(), 4);
    assert_eq!(converted.matches("\n1..6.9..5\n").count(), 2);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn inserting_anywhere_adds_one_puzzle_and_disturbs_none(picks in prop::collection::vec(0..7_usize, 0..6), at: usize) {
        let pieces = [
            framed(PUZZLE),
            format!("{PUZZLE}\n"),
            format!("{GIVENS}\n123.\n.4.2\n\n2.4.\n.3.1\n"),
            "\n".to_owned(),
            "# a comment\n".to_owned(),
            "A title\n".to_owned(),
            "# title: a header\n".to_owned(),
        ];
        let mut text: String = picks.iter().map(|&pick| pieces[pick].as_str()).collect();
        let before: Vec<_> = syntax::parse(&text).flatten().collect();
        text.insert(at % (text.len() + 1), '‸');
        let after = editor(&text).choose(EMPTY).unwrap();
        let mut after: Vec<_> = syntax::parse(&after).collect::<Result<_, _>>().unwrap();
        after.remove(after.iter().position(|grid| grid.is_empty()).unwrap());
        prop_assert_eq!(after, before);
    }
}
