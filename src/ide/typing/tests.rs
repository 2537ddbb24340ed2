use proptest::prelude::*;

use super::*;
use crate::ide::picture::{editor, with_cursors};
use crate::testing::{PUZZLE, framed, seeded};

const ROWS: &str = "\n| . 4 | . 2 |\n| 2 . | 4 . |\n| . 3 | . 1 |\n";

fn key(pressed: char) -> Key {
    match pressed {
        '⌫' => Key::Backspace,
        '⌦' => Key::Delete,
        '⇥' => Key::Next,
        '←' => Key::Left,
        '↓' => Key::Down,
        _ => Key::Text(pressed.into()),
    }
}

fn typed(picture: &str, keys: &str) -> Option<String> {
    keys.chars()
        .try_fold(picture.to_owned(), |picture, pressed| Some(editor(&picture).press(&key(pressed))?.0))
}

fn first_row(row: &str, keys: &str) -> Option<String> {
    typed(&format!("{row}{ROWS}"), keys).map(|after| after.replace(ROWS, ""))
}

fn pasted(picture: &str, text: &str) -> Option<String> {
    let (after, notice) = editor(picture).press(&Key::Paste(text.to_owned()))?;
    Some(notice.unwrap_or(after))
}

fn twelve_by_twelve() -> String {
    format!(" ‸. 12{}\n{}", "  .".repeat(10), format!(" .{}\n", "  .".repeat(11)).repeat(11))
}

#[test]
fn typing_replaces_cells_and_deleting_blanks_them() {
    assert_eq!(first_row("| 1 ‸. | 3 . |", "2").unwrap(), "| 1 2 | ‸3 . |");
    assert_eq!(first_row("| ‸. . | . . |", "1 2 3").unwrap(), "| 1 2 | 3 ‸. |");
    assert_eq!(first_row("| 1 .‸ | 3 . |", "2").unwrap(), "| 1 2 | ‸3 . |");
    assert_eq!(first_row("| 1 2 | ‸3 . |", "⌫").unwrap(), "| 1 ‸. | 3 . |");
    assert_eq!(first_row("| 1 2 | ‸3 . |", "⌦").unwrap(), "| 1 2 | ‸. . |");
    assert_eq!(first_row("| 1 ‸{24} | 3 . |", "⌦").unwrap(), "| 1 ‸. | 3 . |");
}

#[test]
fn keys_move_by_cells() {
    assert!(typed(&format!("| 1 . | 3 ‸. |{ROWS}"), "⇥↓←").unwrap().contains("| ‸2 . | 4 . |"));
}

#[test]
fn two_digits_make_one_number() {
    assert!(typed(&twelve_by_twelve(), "111 5").unwrap().starts_with("11  1  5  ‸.  ."));
}

#[test]
fn a_typed_digit_leaves_the_marks_of_its_peers_and_the_cursor_follows_the_columns() {
    assert_eq!(
        typed("{12} ‸{12} . .\n.    .    . .\n{14} {1}  . .\n.    .    . .\n", "1").unwrap(),
        "{2}  1 ‸. .\n.    . . .\n{14} . . .\n.    . . .\n"
    );
}

#[test]
fn the_first_digit_of_a_number_rules_out_no_marks() {
    let marked = twelve_by_twelve().replacen("12  .", "12 {1,11}", 1);
    assert!(typed(&marked, "11").unwrap().contains("{1}"));
    assert!(typed(&marked, "1 ").unwrap().contains("{11}"));
}

#[test]
fn comments_the_ends_of_rows_and_unfinished_grids_are_left_alone() {
    assert_eq!(first_row("| 1 . | 3 . | # row‸", "1"), None);
    assert_eq!(first_row("‸| 1 . | 3 . |", "⌫"), None);
    assert_eq!(first_row("| 1 ‸. | 3 . |", "\n"), None);
    assert_eq!(first_row("| 1 ‸. | 3 |", "2"), None);
    assert_eq!(typed("id‸7 1.3..4.22.4..3.1", "1"), None);
    assert_eq!(typed("‸1.3..4.22.4..3.1", "#"), None);
    for beside in [" ", "#", ",", "7"] {
        assert_eq!(typed("1.3..4.22.4..3.1‸", beside), None);
    }
}

#[test]
fn a_slipped_key_is_refused_and_typing_goes_on() {
    assert_eq!(first_row("| 1 ‸. | 3 . |", "wé@#92").unwrap(), "| 1 2 | ‸3 . |");
    assert_eq!(
        editor("1.3..4.22.4..3.1‸").press(&key('w')).unwrap().1.unwrap(),
        "'w' is not a value in this 4x4 grid; use 1-4, or '.' for a blank"
    );
}

#[test]
fn marks_are_typed_in_place_of_a_cell() {
    let packed = |keys| typed("1‸.3.\n.4.2\n2.4.\n.3.1\n", keys).unwrap().replace("\n.4.2\n2.4.\n.3.1\n", "");
    assert_eq!(["{", "{4", "{4w2", "{42}"].map(packed), ["1{‸}3.", "1{4‸}3.", "1{42‸}3.", "1{24}‸3."]);
    assert_eq!(["{}", "{4⌫", "{4⌫⌫", "{2, 4}3"].map(packed), ["1.‸3.", "1{‸}3.", "1‸.3.", "1{24}3‸."]);
    assert_eq!(
        typed(&format!("| 1 ‸. | 3 . |{ROWS}"), "{14}").unwrap(),
        "| 1 {14} | ‸3 . |\n| . 4    | . 2 |\n| 2 .    | 4 . |\n| . 3    | . 1 |\n"
    );
    assert!(typed(&twelve_by_twelve(), "{11 3}").unwrap().starts_with("{3,11} ‸12"));
}

#[test]
fn marks_are_refused_on_a_given_and_in_json() {
    for picture in
        ["# givens: 1.3..4.22.4..3.1\n‸1.3..4.22.4..3.1", "[[1,‸0,3,0],[0,4,0,2],[2,0,4,0],[0,3,0,1]]"]
    {
        let (after, notice) = editor(picture).press(&key('{')).unwrap();
        assert!(after == picture && notice.unwrap().contains("pencil marks"));
    }
}

#[test]
fn a_key_on_selected_cells_changes_cells() {
    assert_eq!(first_row("| 1 ‸.‸ | 3 . |", "2").unwrap(), "| 1 2 | ‸3 . |");
    assert_eq!(first_row("| 1‸ . | 3‸ . |", "2").unwrap(), "| 1 2 | ‸3 . |");
    assert_eq!(first_row("| 1 ‸2 | 3‸ 4 |", "⌫").unwrap(), "| 1 ‸. | . 4 |");
    let locked = "# givens: 1.3..4.22.4..3.1\n";
    assert_eq!(
        typed(&format!("{locked}‸1234‸.4.22.4..3.1"), "⌦").unwrap(),
        format!("{locked}‸1.3..4.22.4..3.1")
    );
}

#[test]
fn selected_lines_grids_and_words_are_text() {
    for picture in [
        "‸1.3.\n‸.4.2\n2.4.\n.3.1\n",
        "‸1.3.\n.4.2\n2.4.\n.3.1‸\n",
        "‸id7 1.‸3..4.22.4..3.1",
        "1.3..4.22.4..3‸.1 easy‸",
        "1 .‸  ‸3 .\n. 4 . 2\n2 . 4 .\n. 3 . 1\n",
    ] {
        assert_eq!(typed(picture, "⌦"), None, "{picture}");
    }
}

#[test]
fn each_cursor_types_in_its_own_cell() {
    let two = "1‸.3‸..4.22.4..3.1\n# ‸note\n1.3.‸.4.22.4..3.1\n";
    assert_eq!(with_cursors(two, &key('2')).unwrap(), "12‸32‸.4.22.4..3.1\n# note\n1.3.2‸4.22.4..3.1\n");
    assert_eq!(with_cursors("1‸.3‸..4.22.4..3.1", &Key::Paste("2\n4".into())).unwrap(), "12‸34‸.4.22.4..3.1");
}

#[test]
fn pasted_values_go_over_cells() {
    let grid = "1‸.3.\n.4.2\n2.4.\n.3.1\n";
    for text in ["2343", "2 | 3 4 3", "2,3,4,3,", "2\t3\t4\t3\r\n"] {
        assert_eq!(pasted(grid, text).unwrap(), "1234\n3‸4.2\n2.4.\n.3.1\n", "{text}");
    }
    assert_eq!(pasted(grid, "2\t\t{4}").unwrap(), "12.{4}\n‸.4.2\n2.4.\n.3.1\n");
    assert_eq!(pasted(grid, "23\n--\n41\n").unwrap(), "123.\n.41‸2\n2.4.\n.3.1\n");
    assert!(pasted(&twelve_by_twelve(), "10 12 3").unwrap().starts_with("10 12  3  ‸."));
    assert_eq!(pasted(grid, "1234\n3412").unwrap(), "there is no room for 8 pasted cells from r1c2 on");
    assert!(pasted(grid, "27").unwrap().starts_with("'7' is not a value"));
}

#[test]
fn prose_and_whole_grids_are_pasted_as_text() {
    for text in ["see page 4", PUZZLE, &framed(PUZZLE), "1234341221434321", "\n12", "  ", "# 12 minutes"] {
        assert_eq!(pasted("1‸.3.\n.4.2\n2.4.\n.3.1\n", text), None, "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_keys_on_cells_leave_a_grid_unreadable(layout in 0..4_usize, keys in "[1-9.{}{}wx@⌫⌦⇥←↓]{1,30}") {
        let rows = |gap: &str| PUZZLE.as_bytes().chunks(9).map(|row| {
            row.iter().map(|&cell| char::from(cell).to_string()).collect::<Vec<_>>().join(gap) + "\n"
        }).collect::<String>();
        let text = [framed(PUZZLE), rows(""), rows(","), PUZZLE.to_owned()][layout].replacen('4', "‸4", 1);
        let mut picture = text;
        for pressed in keys.chars() {
            picture = editor(&picture).press(&key(pressed)).map_or(picture, |(after, _)| after);
            let read: Vec<_> = crate::parse(&picture.replace('‸', "")).collect();
            prop_assert!(matches!(&*read, [Ok(grid)] if grid.cells().len() == 81), "{picture}");
        }
    }
}
