use testing::framed;

use super::{GIVENS, titles};
use crate::actions::action::kind;
use crate::testing::picture::editor;

const REST: &str = "\n. 4 . 2\n2 . 4 .\n. 3 . 1\n";

fn locked(first_row: &str) -> String {
    format!("{GIVENS}{first_row}{REST}")
}

#[test]
fn the_menu_on_a_blank_is_short_and_about_playing() {
    assert_eq!(
        editor(&locked("1 ‸. 3 4")).menu(),
        [
            "Hint: where to look?",
            "Check my work",
            "Add pencil marks to r1c2",
            "Toggle a pencil mark in r1c2…",
            "Add pencil marks to every blank",
            "Fill r1c2",
            "Solve the puzzle",
            "Convert to a framed grid",
            "Insert a new 9x9 puzzle (medium)",
            "More actions…",
        ]
    );
}

#[test]
fn a_puzzle_with_one_solution_offers_to_start_playing() {
    let unique = editor(&format!("‸1 . 3 .{REST}"));
    assert_eq!(unique.menu()[0], "Start playing");
    assert_eq!(unique.choose("Start playing").unwrap(), locked("1 . 3 ."));
    assert!(!editor("‸1...............").menu().contains(&"Start playing".to_owned()));
    assert_eq!(titles(&locked("‸1 . 3 ."), Some(kind!("lock"))), [""; 0]);
}

#[test]
fn unlocking_keeps_the_entries_and_resetting_clears_them() {
    let played = editor(&locked("‸1 2 3 {4}"));
    assert_eq!(
        played.choose("Unlock the puzzle").unwrap(),
        format!("1 2 3 {{4}}{REST}[the entries now count as givens]")
    );
    assert_eq!(played.choose("Reset the puzzle").unwrap(), locked("1 . 3 ."));
    assert!(
        editor("‸1+23..4.22.4..3.1")
            .choose("Unlock the puzzle")
            .unwrap()
            .starts_with(&framed("123..4.22.4..3.1")[..40])
    );
}

#[test]
fn a_layout_that_cannot_hold_a_lock_or_marks_is_converted_aloud() {
    let json = editor("[[1,‸0,3,0],[0,4,0,2],[2,0,4,0],[0,3,0,1]]\n");
    let notice = "[that layout cannot hold a lock, so the puzzle is now a framed grid]";
    assert_eq!(
        json.choose("Start playing").unwrap(),
        format!("{GIVENS}{}{notice}", framed("1.3..4.22.4..3.1"))
    );
    assert!(json.choose("Add pencil marks to r1c2").unwrap().contains("| 1 {2} | 3 . |"));
}

#[test]
fn marks_are_added_toggled_pruned_and_cleared_in_aligned_columns() {
    let rows = |picture: &str, title: &str| editor(picture).choose(title).unwrap();
    let marked = rows("‸. . . .\n. 4 . 2\n2 . 4 .\n. 3 . 1\n", "Add pencil marks to r1c1");
    assert_eq!(marked, "{13} . . .\n.    4 . 2\n2    . 4 .\n.    3 . 1\n");
    assert!(rows(&format!("‸{marked}"), "Remove the mark 3 in r1c1").starts_with("{1} . . .\n.   4"));
    assert!(
        rows(&format!("‸{marked}"), "Add pencil marks to every blank").starts_with("{13} {12} {13} {34}\n")
    );
    assert!(
        rows(&format!("‸{}", marked.replacen('.', "1", 1)), "Drop the pencil marks that are ruled out")
            .starts_with("{3} 1")
    );
    assert_eq!(rows(&format!("‸{marked}"), "Clear all pencil marks"), ". . . .\n. 4 . 2\n2 . 4 .\n. 3 . 1\n");
    assert_eq!(titles("‸1234341221434321", Some(kind!("marks"))), [""; 0]);
}

#[test]
fn a_check_or_a_hint_says_what_is_wrong_and_only_then_where() {
    assert_eq!(editor(&locked("‸1 2 3 .")).ask("Check my work"), "no mistakes so far |");
    let mut wrong =
        editor(&format!("{GIVENS}‸1 4 3 {{12}}\n{{3}} 4 {{1}} 2\n2 {{1}} 4 {{3}}\n{{4}} 3 {{2}} 1\n"));
    assert_eq!(
        wrong.ask("Hint: where to look?"),
        "an entry is wrong, and one cell's pencil marks lack its digit; ask again to see where |"
    );
    assert_eq!(
        wrong.ask("Show where the mistakes are"),
        "the entry in r1c2 is wrong, and the pencil marks in r1c4 lack the right digit | T1 T3 wrong-entry wrong-marks"
    );
}

#[test]
fn a_puzzle_without_one_solution_gets_that_answer_for_a_hint() {
    let several = editor("‸1...............");
    assert!(several.menu().iter().all(|title| !title.starts_with("Hint")));
    assert!(several.choose("Hint: where to look?").unwrap_err().to_string().contains("several solutions"));
}

#[test]
fn a_setter_is_shown_what_can_be_deduced_so_far() {
    let mut setting = editor(&format!("# whisper: r1c1-3\n‸{}\n", ".".repeat(81)));
    assert!(setting.ask("Hint: where to look?").starts_with("Step 1 of 2. Look at the whisper at r1c1."));
    assert!(setting.ask("Hint: why?").contains("no cell on any whisper is 5"));
    while setting.menu()[0] != "Hint: what next?" {
        setting.ask(&setting.menu()[0]);
    }
    let end = setting.choose("Hint: what next?").unwrap_err().to_string();
    assert!(end.contains("nothing more can be deduced"), "{end}");
    let page = setting.choose("Explain all that can be deduced").unwrap();
    assert!(page.contains("Nothing more can be deduced so far:") && page.contains("{123789}"), "{page}");
}

#[test]
fn what_a_hint_has_taught_is_not_taught_again_while_the_puzzle_is_the_same() {
    let text = |rules: &str| format!("# thermo: r1c1-3; {rules}\n‸................\n");
    let mut playing = editor(&text("r3c1-3"));
    let first = playing.ask("Hint: where to look?");
    assert!(first.starts_with("Step 1 of ") && playing.ask("Hint: why?").contains("leaves room"), "{first}");
    let again = |text: &str| {
        let mut later = editor(text);
        later.revealed = playing.revealed.remembered();
        later.ask("Hint: where to look?")
    };
    assert!(first.contains("thermometer") && !again(&text("r3c1-3")).contains("Look at the thermometer"));
    assert!(again(&text("r4c1-3")).contains("thermometer"));
}

#[test]
fn a_hint_on_a_full_grid_says_whether_it_is_right() {
    let hint = |cells: &str| editor(&format!("{GIVENS}‸{cells}")).ask("Hint: where to look?");
    assert_eq!(hint("1234341221434321"), "solved: every cell is right |");
    assert_eq!(hint("1432341221434321"), "2 entries are wrong; ask again to see where |");
    let unlocked = editor("‸1432341221434321").choose("Hint: where to look?");
    assert!(unlocked.unwrap_err().to_string().contains("appears twice"));
}

#[test]
fn the_walk_through_goes_from_the_grid_to_its_solution() {
    let page = editor(&format!("# title: <b>Mine</b>\n{}", locked("‸1 2 3 .")))
        .choose("Explain the whole solution")
        .unwrap();
    assert!(
        page.contains("<b>Mine</b>\n\nFrom where you are.")
            && page.contains("  7. ")
            && !page.contains("  8. "),
        "{page}"
    );
    assert!(page.ends_with(&framed("1234341221434321")));
}

#[test]
fn starting_to_play_warns_unless_there_is_one_solution() {
    let start = |picture: &str| editor(picture).choose("Start playing").unwrap();
    assert!(start("‸..34.412..434321").contains("[this puzzle has several solutions, so it cannot"));
    assert!(start("‸....12.3..4.....").contains("[this puzzle has no solution, so hints"));
}

#[test]
fn all_marks_turn_no_note_into_a_mistake() {
    let filled = editor(&locked("‸1 {4} 3 {4}")).choose("Add pencil marks to every blank").unwrap();
    assert!(filled.contains("{24}"), "{filled}");
    assert_eq!(editor(&format!("‸{filled}")).ask("Check my work"), "no mistakes so far |");
    let thinned = format!("‸{}", filled.replacen("{24}", "{4}", 1).replacen("{3}", "{1}", 1));
    let refilled = editor(&thinned).choose("Refill the pencil marks of every blank").unwrap();
    assert_eq!(editor(&format!("‸{refilled}")).ask("Check my work"), "no mistakes so far |");
}

#[test]
fn notes_in_the_last_blanks_are_no_mistake() {
    let mut late = editor(&format!("{GIVENS}‸1 {{2}} 3 {{2}}\n3 4 1 2\n2 1 4 3\n4 3 2 1\n"));
    assert_eq!(late.ask("Check my work"), "no mistakes so far |");
}

#[test]
fn the_next_and_the_previous_puzzle_are_reached_also_on_a_shared_line_and_past_a_broken_one() {
    let text = "‸1.3..4.22.4..3.1 ..34.412..434321\n\n1.3..4.22.4..3.\n\n# title: Last\n1234341221434...\n";
    let gone = |picture: &str, way: &str| {
        let editor = editor(picture);
        let action = editor.actions(Some(&format!("{}.{way}", kind!("go")))).pop()?;
        let (line, before) =
            editor.with_context(|it| it.perform(&action.intent, &testing::unlimited())).unwrap().cursor?;
        let mut lines: Vec<_> = picture.replace('‸', "").split('\n').map(str::to_owned).collect();
        lines[line].insert(before.len(), '‸');
        Some(lines.join("\n"))
    };
    let onward: Vec<_> =
        std::iter::successors(Some(text.to_owned()), |picture| gone(picture, "next")).collect();
    assert_eq!(Vec::from_iter(onward.iter().map(|picture| picture.find('‸').unwrap())), [0, 17, 35, 79]);
    assert_eq!((gone(&onward[2], "previous").as_ref(), gone(text, "previous")), (Some(&onward[1]), None));
}
