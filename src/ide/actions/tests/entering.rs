use testing::{framed, unlimited};

use super::GIVENS;
use crate::actions::handlers::playing::enter::{Enter, Entry};
use crate::actions::{Context, Intent};
use crate::testing::invariants::edited;
use crate::testing::picture::{diagnosed, editor};
use crate::{Preferences, board};

const CELLS: &str = "1.3..4.22.4..3.1\n";

/// The text afterwards with any notice in brackets, or the refusal.
fn entered_under(preferences: Preferences, text: &str, cells: &[usize], entry: Entry) -> String {
    let change = editor(&format!("‸{text}")).with_context(|context| {
        let (section, selection) = (context.section.clone(), context.selection.clone());
        let context = Context { section, selection, preferences: &preferences, ..*context };
        context.perform(&Intent::of(Enter::new(cells, entry).unwrap()), &unlimited())
    });
    match change {
        Ok(change) => {
            edited(text, &change.edits) + &change.notice.map(|it| format!("[{it}]")).unwrap_or_default()
        }
        Err(refusal) => refusal.to_string(),
    }
}

pub(super) fn entered(text: &str, cells: &[usize], entry: Entry) -> String {
    entered_under(Preferences::default(), text, cells, entry)
}

pub(super) fn shown(picture: &str) -> serde_json::Value {
    editor(picture).with_context(|context| {
        serde_json::json!(board(&context.section, context.analysis, context.revealed).unwrap())
    })
}

#[test]
fn several_cells_take_a_value_or_a_mark_and_givens_are_passed_over() {
    let locked = format!("{GIVENS}{CELLS}");
    assert_eq!(entered(&locked, &[0, 1, 3], Entry::Value(2)), format!("{GIVENS}1232.4.22.4..3.1\n"));
    let one = entered(&locked, &[0, 1], Entry::Mark(2));
    let both = entered(&one, &[0, 1, 3], Entry::Mark(2));
    assert_eq!(both, format!("{GIVENS}1{{2}}3{{2}}.4.22.4..3.1\n"));
    assert_eq!(entered(&both, &[0, 1, 3], Entry::Mark(2)), locked);
    for entry in [Entry::Value(2), Entry::Mark(2), Entry::Value(0)] {
        assert_eq!(
            entered(&locked, &[0, 2], entry),
            "the given in r1c1 stays as it is while the puzzle is locked"
        );
    }
    for (cells, entry) in [
        (&[][..], Entry::Value(1)),
        (&[16], Entry::Value(1)),
        (&[1], Entry::Mark(5)),
        (&[1], Entry::Color(10)),
    ] {
        assert_eq!(entered(&locked, cells, entry), "this action does not apply here");
    }
}

#[test]
fn clearing_takes_the_values_and_then_the_marks_and_then_the_colours() {
    let mut text = format!("{GIVENS}# colors: red r1c1\n123{{4}}.4.22.4..3.1\n");
    for left in ["# colors: red r1c1\n1.3{4}", "# colors: red r1c1\n1.3.", "1.3."] {
        text = entered(&text, &[0, 1, 3], Entry::Value(0));
        assert_eq!(text, format!("{GIVENS}{left}.4.22.4..3.1\n"));
    }
}

#[test]
fn a_placed_digit_takes_only_itself_out_of_the_marks_of_its_peers() {
    let marked = "1.{124}.....{12}...{2}...\n";
    assert_eq!(entered(marked, &[0], Entry::Value(2)), "2.{14}.....{1}.......\n");
    assert_eq!(entered(marked, &[1], Entry::Value(2)), "12{14}.....{12}...{2}...\n");
    let keeping = Preferences { removes_marks: false, ..Preferences::default() };
    assert_eq!(entered_under(keeping, marked, &[1], Entry::Value(2)), marked.replacen('.', "2", 1));
    let filled = editor("1‸.3{24}.4.22.4..3.1").choose("Fill r1c2").unwrap();
    assert_eq!(filled, "123{4}.4.22.4..3.1");
}

#[test]
fn a_placed_digit_takes_what_a_rule_then_forbids_unless_it_breaks_the_rule() {
    let thermo = |cells: &str| format!("# thermo: r1c1-3\n{cells}............\n");
    assert_eq!(entered(&thermo(".{23}{34}."), &[0], Entry::Value(2)), thermo("2{3}{4}."));
    assert_eq!(entered(&thermo(".2{34}."), &[0], Entry::Value(2)), thermo("22{34}."));
}

#[test]
fn colours_are_kept_in_one_header_which_goes_with_the_last_of_them() {
    let red = entered(CELLS, &[0, 1, 2, 5], Entry::Color(1));
    assert_eq!(red, format!("# colors: red r1c1-3 r2c2\n{CELLS}"));
    let two = entered(&red, &[5, 15], Entry::Color(6));
    assert_eq!(two, format!("# colors: red r1c1-3 r2c2; blue r2c2 r4c4\n{CELLS}"));
    assert_eq!(
        (diagnosed(&two), &shown(&format!("‸{two}"))["cells"][5]["colors"]),
        (String::new(), &serde_json::json!(["red", "blue"]))
    );
    assert_eq!(entered(&entered(&two, &[5, 15], Entry::Color(6)), &[0, 1, 2, 5], Entry::Color(0)), CELLS);
}

#[test]
fn colours_need_what_a_lock_needs_of_a_layout() {
    assert_eq!(
        entered("[[1,0,3,0],[0,4,0,2],[2,0,4,0],[0,3,0,1]]\n", &[0], Entry::Color(1)),
        format!(
            "# colors: red r1c1\n{}[that layout cannot hold notes, so the puzzle is now a framed grid]",
            framed(CELLS.trim())
        )
    );
    assert!(
        entered(&format!("{} {CELLS}", CELLS.trim()), &[0], Entry::Color(1)).contains("shares its lines")
    );
}

#[test]
fn a_fault_in_the_colours_is_named_and_kept_and_a_remark_is_left_alone() {
    let faulty = format!("# Colours: red r1c1; mauve r2c2; blue r9c9 # mine\n{CELLS}");
    assert!(diagnosed(&faulty).contains("'mauve' is no colour; the colours are red, orange,"));
    assert!(diagnosed(&faulty.replace("mauve", "gray")).contains("'r9c9' is off the 4x4 grid"));
    assert!(syntax::parse(&faulty).next().unwrap().is_ok());
    assert_eq!(entered(&faulty, &[0], Entry::Color(0)), faulty.replace("red r1c1; ", ""));
    assert_eq!(
        entered(&format!("# colors: red r1c1 # mine\n{CELLS}"), &[0], Entry::Color(0)),
        format!("# mine\n{CELLS}")
    );
    let remark = "# colors: red and blue, as in r1c1\n";
    assert_eq!(diagnosed(&format!("{remark}{CELLS}")), "");
    assert_eq!(
        entered(&format!("{remark}{CELLS}"), &[0], Entry::Color(1)),
        format!("{remark}# colors: red r1c1\n{CELLS}")
    );
}

#[test]
fn colours_move_with_their_cells_and_are_reset() {
    let turned = editor(&format!("‸# colors: red r1c1-3\n{CELLS}")).choose("Rotate clockwise").unwrap();
    assert!(turned.starts_with("# colors: red r1-3c4\n"), "{turned}");
    let reset = editor(&format!("‸{GIVENS}# colors: red r1c1\n{CELLS}")).choose("Reset the puzzle");
    assert_eq!(reset.unwrap(), format!("{GIVENS}{CELLS}"));
}

#[test]
fn a_board_says_which_puzzle_it_is_and_what_is_finished() {
    let facts = |picture: &str| {
        let board = shown(picture);
        ["number", "count", "finished", "isSolved"].map(|key| board[key].to_string()).join(" ")
    };
    let list = CELLS.repeat(300);
    assert_eq!(facts(&format!("{list}‸1234341221434321\n{list}")), "301 601 [1,2,3,4] true");
    assert_eq!(facts(&format!("{CELLS}{} 1‸234341221434312\n", CELLS.trim())), "3 3 [3,4] false");
    assert_eq!(facts("# thermo: r1c2 r1c1\n‸1234341221434321"), "1 1 [3,4] false");
    assert_eq!(shown(&format!("# variant: diagonal\n‸{CELLS}"))["houses"].as_array().unwrap().len(), 14);
}
