use proptest::prelude::*;
use syntax::{Reader, split_lines};
use testing::{PUZZLE, framed, seeded};

use super::*;
use crate::testing::picture::{editor, with_cursors};

const ROWS: &str = "\n| . 4 | . 2 |\n| 2 . | 4 . |\n| . 3 | . 1 |\n";

fn key(pressed: char) -> Key {
    match pressed {
        '⌫' => Key::Backspace,
        '⌦' => Key::Delete,
        '⇥' => Key::Next,
        '✂' => Key::CutLine,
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
    assert_eq!(first_row("‸| 1 . | 3 . |", "\n"), None);
    assert_eq!(first_row("| 1 ‸. | 3 |", "2"), None);
    assert_eq!(typed("id‸7 1.3..4.22.4..3.1", "1"), None);
    assert_eq!(typed("‸1.3..4.22.4..3.1", "#"), None);
    for beside in [" ", "#", ",", "7"] {
        assert_eq!(typed("1.3..4.22.4..3.1‸", beside), None);
    }
}

#[test]
fn a_line_that_looks_like_a_small_puzzle_can_be_typed_on_to_its_end() {
    for sparse in [format!("{:.>81}", "3.85"), format!("{:0<81}", "000000010400000000020")] {
        for (done, next) in sparse.char_indices() {
            assert_eq!(typed(&format!("{}‸", &sparse[..done]), &next.to_string()), None, "cell {done}");
        }
        assert_eq!(typed(&format!("{sparse}‸"), "7").unwrap(), format!("{}7‸", &sparse[..80]));
    }
    let locked = "# givens: ..343412214343..\n..343412214343.";
    assert_eq!(typed(&format!("{locked}.‸"), "1").unwrap(), format!("{locked}1‸"));
    assert_eq!(typed("1.3..4.22.4..3..‸ easy", "1").unwrap(), "1.3..4.22.4..3.1‸ easy");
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
    assert_eq!(first_row("| 1 ‸2‸ | 3 4 |", "⇥").unwrap(), "| 1 2 | ‸3 4 |");
    assert_eq!(typed("‸1.3.\n‸.4.2\n2.4.\n.3.1\n", "⌦").unwrap(), "‸....\n.4.2\n2.4.\n.3.1\n");
    let locked = "# givens: 1.3..4.22.4..3.1\n";
    assert_eq!(
        typed(&format!("{locked}‸1234‸.4.22.4..3.1"), "⌦").unwrap(),
        format!("{locked}‸1.3..4.22.4..3.1")
    );
}

#[test]
fn selected_grids_and_words_are_text() {
    for picture in [
        "‸1.3.\n.4.2\n2.4.\n.3.1‸\n",
        "‸id7 ‸1.3..4.22.4..3.1",
        "1.3..4.22.4..3.1‸ easy‸",
        "1 . ‸ ‸3 .\n. 4 . 2\n2 . 4 .\n. 3 . 1\n",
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
fn prose_and_whole_grids_are_pasted_beside_a_grid_and_never_into_it() {
    let grid = "1‸.3.\n.4.2\n2.4.\n.3.1\n";
    assert!(pasted(grid, "23x").unwrap().starts_with("'x' is not a value"));
    assert!(pasted(grid, "see page 4").unwrap().starts_with("'s' is not a value"));
    assert_eq!(pasted(grid, "  ").unwrap(), "the pasted text has no cells");
    for whole in [PUZZLE, &framed(PUZZLE), "4321214334121234"] {
        assert!(pasted(grid, whole).unwrap().starts_with("another grid cannot go inside this one"));
    }
    assert_eq!(pasted("‸1.3.\n.4.2\n2.4.\n.3.1\n", &format!("{}\n", framed(PUZZLE))), None);
    assert_eq!(pasted("1.3.\n.4.2\n2.4.\n.3.1‸\n", &format!("\n\n{PUZZLE}")), None);
    assert_eq!(pasted("1.3.‸\n.4.2\n2.4.\n.3.1\n", " # a hard row"), None);
}

#[test]
fn a_whole_grid_that_agrees_with_the_filled_cells_fills_the_blanks() {
    assert_eq!(pasted("1‸.3.\n.4.2\n2.4.\n.3.1\n", "1234341221434321").unwrap(), "1‸234\n3412\n2143\n4321\n");
}

const LOCKED: &str = "\
# givens: 1.3..4.22.4..3.1
+-----+-----+
| 1 . | 3 . |
| . 4 | . 2 |
+-----+-----+
| 2 . | 4 . |
| . 3 | . 1 |
+-----+-----+
";

/// `LOCKED`, with the cursor in one of its lines.
fn locked_with(line: &str) -> String {
    LOCKED.replacen(&line.replace('‸', ""), line, 1)
}

/// The notice, after a check that the text has stayed.
fn refusal(picture: &str, key: &Key) -> String {
    let (after, notice) = editor(picture).press(key).unwrap();
    assert_eq!(after.replace('‸', ""), picture.replace('‸', ""));
    notice.unwrap()
}

#[test]
fn a_locked_given_is_typed_again_or_passed_over_but_never_changed() {
    let cause = "the given in r1c3 stays as it is while the puzzle is locked";
    for pressed in ['2', '.', '⌦'] {
        assert_eq!(refusal(&locked_with("| ‸3 ."), &key(pressed)), cause);
    }
    assert_eq!(refusal(&locked_with("| 1 ‸."), &Key::Paste("24".into())), cause);
    assert_eq!(typed(&locked_with("| ‸1 ."), "1234⌫⌫⌫").unwrap(), locked_with("| 1 ‸."));
    assert!(pasted(&locked_with("| ‸1 ."), ". 2 . 4").unwrap().contains("| 1 2 | 3 4 |"));
    let twelve = format!("# givens: .C{}\n{}", ".".repeat(142), twelve_by_twelve());
    assert!(typed(&twelve, "5123").unwrap().contains("\n 5 12  3  ‸."));
}

#[test]
fn enter_goes_to_the_start_of_the_next_row() {
    for line in ["| 1 ‸. | 3 . |", "| 1 . | 3 . |‸"] {
        assert_eq!(typed(&locked_with(line), "\n").unwrap(), locked_with("| ‸. 4"));
    }
    assert!(
        typed(&locked_with("| ‸1 ."), "1234\n3412\n").unwrap().contains("| 3 4 | 1 2 |\n+-----+-----+\n| ‸2")
    );
    assert_eq!(typed(&format!("{}‸\n", LOCKED.trim_end()), "\n"), None);
}

#[test]
fn a_digit_at_either_end_of_a_row_goes_in_its_nearest_cell() {
    assert!(typed(&locked_with("‸| . 4 | . 2 |"), "3").unwrap().contains("| 3 ‸4 | . 2 |"));
    assert!(typed(&locked_with("| 1 . | 3 . |‸"), "4").unwrap().contains("| 1 . | 3 4 |\n| ‸. 4"));
}

#[test]
fn the_frame_takes_no_digit_and_leads_to_a_cell() {
    let on_frame = LOCKED.replacen("|\n+--", "|\n+-‸-", 1);
    for picture in [&on_frame, &on_frame.replacen("givens", "note", 1)] {
        refusal(picture, &key('5'));
        assert!(typed(picture, "⇥").unwrap().contains("| ‸2 . | 4 . |"));
        assert!(typed(picture, "\n").unwrap().contains("| ‸2 . | 4 . |"));
    }
    assert_eq!(refusal(&on_frame, &key('⌫')), "the frame of a locked puzzle stays as it is");
    assert_eq!(typed(&on_frame.replacen("givens", "note", 1), "⌫"), None);
}

#[test]
fn no_row_is_cut_added_or_joined_to_another_line() {
    for lock in ["givens", "note"] {
        let at = |line: &str| locked_with(line).replacen("givens", lock, 1);
        for (line, key) in [
            ("| . ‸4", Key::CutLine),
            ("| . ‸4", Key::PasteLine("| . 4 | . 2 |\n".into())),
            ("| 1 . | 3 . |‸", Key::Delete),
            ("‸2 |\n+-----+-----+\n| 2 .‸", Key::CutLine),
        ] {
            assert!(refusal(&at(line), &key).starts_with("that would break the grid"), "{line} {key:?}");
        }
    }
    refusal(&locked_with("3.1‸"), &Key::Delete);
}

#[test]
fn headers_remarks_and_whole_puzzles_are_edited_as_text() {
    assert_eq!(typed(&locked_with("# ‸givens"), "✂"), None);
    assert_eq!(typed(&locked_with("givens: 1‸"), "⌫"), None);
    assert_eq!(typed(&format!("‸{LOCKED}‸"), "⌦"), None);
    assert_eq!(typed(&format!("{LOCKED}‸").replacen('+', "‸+", 1), "⌦"), None);
    assert_eq!(typed(&LOCKED.replacen("3 . |", "3 . |‸", 1), " "), None);
    assert!(typed(&LOCKED.replacen("3 . |", "3 . | ‸", 1), "#").unwrap().contains("| 1 . | 3 . | //‸\n"));
    assert_eq!(typed(&LOCKED.replacen("3 . |", "3 . | # no‸", 1), "5"), None);
    assert_eq!(editor(&locked_with("‸+--")).press(&Key::PasteLine("# title: Mine\n".into())), None);
}

#[test]
fn a_fault_in_a_header_leaves_the_grid_typed_over() {
    let faulty = format!("# variant: killer\n# cage: 99 r1c1\n{}", locked_with("| 1 ‸."));
    assert!(typed(&faulty, "2").unwrap().contains("| 1 2 | ‸3 . |"));
}

#[test]
fn a_digit_that_is_taken_back_gives_back_the_marks_that_it_removed() {
    let marked = "‸{12} {12} 3 4\n3    4    1 2\n{12} {12} 4 3\n4    3    2 1\n";
    assert!(typed(marked, "1").unwrap().starts_with("1   ‸{2}  3 4"));
    assert_eq!(typed(marked, "1⌫").unwrap(), marked);
    assert!(typed(marked, "1←2").unwrap().starts_with("2   ‸{1}  3 4"));
    let noted = "‸. {2} . .\n. .   . .\n. .   . .\n. .   . .\n";
    assert_eq!(typed(noted, "1⌫").unwrap(), noted);
}

#[test]
fn a_grid_can_be_typed_from_nothing() {
    let rows = |gap: &str| {
        let row =
            |row: &[u8]| row.iter().map(|&cell| char::from(cell).to_string()).collect::<Vec<_>>().join(gap);
        PUZZLE.as_bytes().chunks(9).map(|cells| row(cells) + "\n").collect::<String>()
    };
    for text in
        [framed(PUZZLE), framed(&".".repeat(81)), framed(&".".repeat(36)), rows(""), rows(" "), rows(",")]
    {
        for (at, pressed) in text.char_indices() {
            let after = typed(&format!("{}‸", &text[..at]), &pressed.to_string());
            assert!(after.is_none_or(|after| after == format!("{}‸", &text[..=at])), "{}", &text[..=at]);
        }
    }
}

/// Its characters that are neither cells nor padding.
fn skeleton(text: &str) -> String {
    let lines = text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(|line| line.replace(|c| !"|+,[]".contains(c), "") + "\n").collect()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn no_key_anywhere_in_a_locked_grid_changes_its_frame_or_its_givens(
        layout in 0..3_usize,
        strokes in prop::collection::vec((any::<prop::sample::Index>(), 0..12_usize, "[0-9.{}w| \n⌫⌦✂¶§]"), 1..20),
    ) {
        let packed = PUZZLE.as_bytes().chunks(9).map(|row| String::from_utf8_lossy(row) + "\n").collect::<String>();
        let header = format!("# givens: {PUZZLE}\n");
        let mut grid = [framed(PUZZLE), packed, format!("{PUZZLE}\n")][layout].clone();
        let frame = skeleton(&grid);
        for (place, length, pressed) in strokes {
            // Between the ends of the grid, where text may be added.
            let start = 1 + place.index(grid.trim_end().len() - 1);
            let end = (start + length.saturating_sub(6)).min(grid.trim_end().len() - 1);
            let key = match pressed.chars().next().unwrap() {
                '¶' => Key::PasteLine(grid.lines().next().unwrap().to_owned() + "\n"),
                '§' => Key::Paste(grid[..start].to_owned()),
                other => key(other),
            };
            let picture = format!("{header}{}‸{}‸{}", &grid[..start], &grid[start..end], &grid[end..]);
            let Some((after, _)) = editor(&picture).press(&key) else {
                let is_beside = pressed == " " || (layout == 2 && matches!(key, Key::CutLine | Key::PasteLine(_)));
                prop_assert!(is_beside || grid[start..].starts_with('\n'), "{key:?} was let through in\n{picture}");
                continue;
            };
            let after = after.replace('‸', "");
            let section = Reader::new(split_lines(&after), 0).next().unwrap();
            prop_assert!(!(0..81).any(|cell| section.sound_puzzle().unwrap().is_changed_given(cell)), "{after}");
            prop_assert_eq!(&skeleton(&after), &frame);
            grid = after[header.len()..].to_owned();
        }
    }

    #[test]
    fn no_keys_on_cells_leave_a_grid_unreadable(layout in 0..4_usize, keys in "[1-9.{}{}wx@⌫⌦⇥←↓]{1,30}") {
        let rows = |gap: &str| PUZZLE.as_bytes().chunks(9).map(|row| {
            row.iter().map(|&cell| char::from(cell).to_string()).collect::<Vec<_>>().join(gap) + "\n"
        }).collect::<String>();
        let text = [framed(PUZZLE), rows(""), rows(","), PUZZLE.to_owned()][layout].replacen('4', "‸4", 1);
        let mut picture = text;
        for pressed in keys.chars() {
            picture = editor(&picture).press(&key(pressed)).map_or(picture, |(after, _)| after);
            let read: Vec<_> = syntax::parse(&picture.replace('‸', "")).collect();
            prop_assert!(matches!(&*read, [Ok(grid)] if grid.cells().len() == 81), "{picture}");
        }
    }
}
