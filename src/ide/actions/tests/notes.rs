//! Corner marks, several colours, the pen and the timer.

use model::rules::Spot;
use proptest::prelude::*;
use syntax::{Notes, Reader, Section, Site, split_lines};
use testing::{seeded, unlimited};

use super::GIVENS;
use super::entering::{entered, shown};
use super::ruling::after;
use crate::Key;
use crate::actions::Intent;
use crate::actions::handlers::playing::enter::{Enter, Entry};
use crate::testing::picture::{diagnosed, editor, with_cursors};

const CELLS: &str = "1.3..4.22.4..3.1\n";

fn locked(headers: &str) -> String {
    format!("{GIVENS}{headers}{CELLS}")
}

fn section(text: &str) -> Section {
    Reader::new(split_lines(text), 0).next().unwrap()
}

fn penned(text: &str, points: &[Spot], color: u8) -> String {
    after(&format!("‸{text}"), |context| context.use_pen(points, color, &[0], &unlimited()))
}

#[test]
fn a_cell_has_corner_marks_beside_its_centre_marks() {
    let both = entered(&entered(&locked(""), &[0, 1, 3], Entry::CornerMark(2)), &[1], Entry::Mark(4));
    assert_eq!(both, format!("{GIVENS}# corner-marks: 2 r1c2 r1c4\n1{{4}}3..4.22.4..3.1\n"));
    let labels = shown(&format!("‸{both}"))["drawing"]["labels"].take();
    let own = labels.as_array().unwrap().iter().filter(|label| label["cell"] == 1);
    let own =
        Vec::from_iter(own.map(|label| format!("{} {} {}", label["text"], label["style"], label["at"])));
    assert_eq!(own, [r#""4" "mark" [150,50]"#, r#""2" "corner" [117,19]"#]);
    assert_eq!(entered(&both, &[1, 3], Entry::CornerMark(2)), format!("{GIVENS}1{{4}}3..4.22.4..3.1\n"));
}

#[test]
fn corner_marks_keep_clear_of_a_sum() {
    let board = shown("‸# cage: 3 r1c1-2\n# corner-marks: 1 r1c1-2\n................");
    let across = Vec::from_iter(
        board["drawing"]["labels"].as_array().unwrap().iter().map(|it| it["at"][0].as_i64().unwrap()),
    );
    assert!(across[0] > 30 && across[1] == 121, "{across:?}");
}

#[test]
fn a_digit_takes_the_corner_marks_that_see_it_however_it_is_placed() {
    let text = locked("# corner-marks: 2 r1c2 r1c4 r4c3 # mine\n");
    let expected = format!("{GIVENS}# corner-marks: 2 r1c2 r4c3 # mine\n123..4.22.4..3.1\n");
    assert_eq!(entered(&text, &[1], Entry::Value(2)), expected);
    let at_cell = text.replace("\n1.3", "\n1‸.3");
    assert_eq!(editor(&at_cell).choose("Fill r1c2").unwrap(), expected);
    assert_eq!(with_cursors(&at_cell, &Key::Text("2".into())).unwrap().replace('‸', ""), expected);
    let last = format!("{GIVENS}# corner-marks: 2 r1c4\n1‸.3..4.22.4..3.1\n");
    assert_eq!(with_cursors(&last, &Key::Text("2".into())).unwrap(), format!("{GIVENS}12‸3..4.22.4..3.1\n"));
}

#[test]
fn clearing_begins_with_its_own_layer_and_takes_one_at_a_time() {
    let mut text = format!(
        "{GIVENS}# colors: red r1c2; blue r1c2\n# corner-marks: 2 r1c2\n# pen: red cross r1c2.5\n1{{4}}3..4.22.4..3.1\n"
    );
    assert!(!entered(&text, &[1], Entry::CornerMark(0)).contains("corner") && text.contains("{4}"));
    for gone in ["{4}", "corner", "colors", "pen"] {
        let lines = text.lines().count();
        text = entered(&text, &[1], Entry::Value(0));
        assert!(!text.contains(gone) && text.lines().count() + 1 >= lines, "{text}");
    }
    assert_eq!(text, locked(""));
}

#[test]
fn the_pen_draws_rubs_out_and_taps() {
    let line = penned(&locked(""), &[[50, 50], [250, 50], [350, 150]], 4);
    assert_eq!(line, locked("# pen: green line r1c1-3 r2c4\n"));
    assert_eq!(
        penned(&line, &[[250, 50], [150, 50]], 1),
        locked("# pen: green line r1c1 r1c2; green line r1c3 r2c4\n")
    );
    assert_eq!(penned(&line, &[], 1), locked("# pen: green line r1c2 r1c3 r2c4\n"));
    assert_eq!(
        penned(&locked(""), &[[100, 0], [100, 200]], 6),
        locked("# pen: blue line r0.5c1.5 r1.5c1.5 r2.5c1.5\n")
    );
    let taps = std::iter::successors(Some(locked("")), |text| Some(penned(text, &[[150, 50]], 1)));
    assert_eq!(
        Vec::from_iter(taps.skip(1).take(3)),
        ["# pen: red circle r1c2\n", "# pen: red cross r1c2\n", ""].map(locked)
    );
    assert_eq!(penned(&locked(""), &[[100, 50]], 1), locked("# pen: red cross r1c1.5\n"));
    for points in [&[[50, 50], [150, 250]][..], &[[50, 50], [100, 100]], &[[i32::MAX, i32::MIN]], &[[51, 50]]]
    {
        assert!(penned(&locked(""), points, 1).starts_with("[a point of the pen is "), "{points:?}");
    }
}

#[test]
fn a_fault_in_notes_is_a_warning_and_outlasts_an_edit() {
    let text = locked("# corner-marks: 7 r1c2; 2 r1c4\n# pen: red line r1c1 r2c3\n");
    let shown = diagnosed(&text);
    assert!(shown.contains("doubtful-header: '7' is no value from 1 to 4"), "{shown}");
    assert!(
        shown.contains("doubtful-header: 'r2c3' is not reached by a straight or diagonal stroke"),
        "{shown}"
    );
    assert!(entered(&text, &[3], Entry::CornerMark(2)).contains("# corner-marks: 7 r1c2\n"));
    let remarks = locked("# pen: blue, and r1c1 first\n# timer: none\n# corner-marks: few\n");
    assert_eq!((diagnosed(&remarks), section(&remarks).notes()), (String::new(), Notes::default()));
}

#[test]
fn the_time_is_written_at_a_pause_and_with_the_last_digit_and_goes_with_a_reset() {
    let paused = after(&format!("‸{}", locked("")), |context| context.keep_time(3723, &unlimited()));
    assert_eq!(paused, locked("# timer: 1:02:03\n"));
    assert_eq!(shown(&format!("‸{paused}"))["game"]["seconds"], 3723);
    assert_eq!(editor(&format!("‸{paused}")).choose("Reset the puzzle").unwrap(), locked(""));
    let timed = |cells: &str, value| {
        let enter = Enter::new(&[0], Entry::Value(value)).unwrap().at_time(Some(65));
        after(&format!("‸# givens: .23434122143432.\n{cells}"), |it| {
            it.perform(&Intent::of(enter), &unlimited())
        })
    };
    assert!(timed(".234341221434321", 1).ends_with("\n# timer: 1:05\n1234341221434321"));
    assert!(
        !timed(".234341221434321", 2).contains("timer") && !timed(".23434122143432.", 1).contains("timer")
    );
}

#[test]
fn links_carry_both_kinds_of_mark_and_the_other_notes() {
    let text = format!(
        "{GIVENS}# colors: red r1c2; blue r1c2\n# corner-marks: 2 r1c2\n# pen: red cross r1c2.5\n1{{34}}3..4.22.4..3.1\n"
    );
    let played = section(&text);
    for site in [Site::FPuzzles, Site::SudokuPad, Site::SudokuMaker] {
        let link = played.link(played.puzzle.as_ref().unwrap(), true).address(site).unwrap();
        let read = section(&link);
        assert_eq!(
            (read.notes(), &read.puzzle.unwrap().marks),
            (played.notes(), &played.puzzle.as_ref().unwrap().marks)
        );
        let unpacked = entered(&link, &[1], Entry::CornerMark(2));
        assert!(
            !unpacked.contains("corner") && unpacked.contains("# pen") && unpacked.contains("{34}"),
            "{unpacked}"
        );
        assert!(!editor(&format!("‸{link}")).choose("Reset the puzzle").unwrap().contains("# pen"));
    }
    let row = r#"[{"centerPencilMarks":[3,4],"cornerPencilMarks":[1]},{},{},{"value":2,"given":true}]"#;
    let theirs = section(&format!(r#"{{"size":4,"grid":[{row}{}]}}"#, ",[{},{},{},{}]".repeat(3)));
    assert_eq!((theirs.notes().corner_marks.of(0).len(), theirs.puzzle.unwrap().marks[0].len()), (1, 2));
}

#[test]
fn notes_turn_with_the_grid() {
    let text = "‸# corner-marks: 2 r1c2\n# pen: red line r1c1 r1c2; red cross r1c1.5\n1.3..4.22.4..3.1\n";
    let turned = editor(text).choose("Rotate clockwise").unwrap();
    assert!(
        turned.starts_with("# corner-marks: 2 r2c4\n# pen: red line r1c4 r2c4; red cross r1.5c4\n"),
        "{turned}"
    );
}

#[test]
fn the_board_counts_the_digits_left_and_names_what_is_broken() {
    let board = shown("‸# cage: 3 r1c1-2\n14..\n..1.\n1...\n....\n");
    assert_eq!(board["left"], serde_json::json!([1, 4, 4, 3]));
    let faults = board["faults"].as_array().unwrap();
    assert_eq!(
        (&faults[0]["rule"], &faults[1]["message"]),
        (&"cage 3 r1c1 r1c2".into(), &"1 appears twice in column 1".into())
    );
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn whatever_the_pen_draws_is_read_back(
        strokes in prop::collection::vec((0..5, 0..5, any::<bool>(), prop::collection::vec((-1..=1, -1..=1), 0..6), 1..4u8), 1..8),
    ) {
        let (mut text, mut expected) = (locked(""), Notes::default());
        for (x, y, is_in_cells, steps, color) in strokes {
            let mut points = vec![[x, y].map(|at: i32| 100 * at - 50 * i32::from(is_in_cells))];
            for (right, down) in steps {
                let [x, y] = points[points.len() - 1];
                points.push([x + 100 * right, y + 100 * down]);
            }
            if expected.use_pen(&points, color, &model::GridShape::square(4).unwrap()).is_ok() {
                text = penned(&text, &points, color);
            }
            prop_assert_eq!(&section(&text).notes(), &expected, "{}", text);
        }
    }
}
