use logic::{Difficulty, rate};
use testing::{PUZZLE, framed, unlimited};

use super::{GIVENS, titles};
use crate::actions::action::kind;
use crate::testing::picture::editor;

const KEEP: &str = "Keep this pattern of clues";

/// The new text, whose clues must stand where they stood, and its difficulty.
fn kept(text: &str, title: &str) -> (String, Difficulty) {
    let made = editor(&format!("‸{text}")).choose(title).unwrap();
    let (made, _notice) = made.rsplit_once('[').unwrap();
    assert_eq!(made.replace(char::is_numeric, "*"), text.replace(char::is_numeric, "*"));
    let puzzle = syntax::givens_in(made, |_| None).next().unwrap().unwrap();
    (made.to_owned(), rate(&puzzle, &unlimited()).unwrap().unwrap().difficulty())
}

#[test]
fn digits_that_clash_become_a_puzzle_in_the_same_places() {
    let ones = framed(&PUZZLE.replace(char::is_numeric, "1"));
    assert!(editor(&format!("‸{ones}")).menus().concat().contains(&KEEP.to_owned()));
    kept(&format!("# title: mine\n{ones}"), KEEP);
}

#[test]
fn one_wrong_digit_is_all_that_changes() {
    let made = editor("‸3.34\n3412\n..43\n4321\n").choose(KEEP).unwrap();
    assert_eq!(made, "1.34\n3412\n..43\n4321\n[changed 1 clue; the puzzle now has one solution]");
}

#[test]
fn each_difficulty_can_be_chosen_and_is_then_left_alone() {
    for difficulty in Difficulty::ALL {
        let title = format!("{KEEP}, and make it {difficulty}");
        let kind = format!("{}.{difficulty}", kind!("clue.pattern"));
        assert_eq!(titles(&format!("‸{PUZZLE}"), Some(&kind)), [title.as_str()]);
        let (made, found) = kept(&framed(PUZZLE), &title);
        assert_eq!(found, difficulty);
        let again = editor(&format!("‸{made}")).choose(&title).unwrap();
        assert_eq!(again, format!("{made}[this puzzle is {difficulty} already]"));
    }
}

#[test]
fn a_variant_keeps_its_rules() {
    let (made, _) = kept("# variant: diagonal\n11..\n....\n...1\n..1.\n", KEEP);
    assert!(made.starts_with("# variant: diagonal\n"));
}

#[test]
fn a_pattern_without_a_puzzle_is_refused_with_the_cause() {
    let refusal = |picture: &str, title: &str| editor(picture).choose(title).unwrap_err().to_string();
    assert!(refusal(&format!("‸12{}", ".".repeat(79)), KEEP).contains("needs at least 17"));
    let hard = format!("{KEEP}, and make it hard");
    assert_eq!(refusal("‸1.3..4.22.4..3.1", &hard), "no classic 4x4 puzzle is known to rate above 1.2");
}

#[test]
fn it_is_offered_only_where_it_has_work_to_do() {
    assert_eq!(titles("‸..34\n3412\n..43\n4321\n", Some(kind!("clue.pattern.unique"))), [KEEP]);
    assert_eq!(titles(&format!("‸{PUZZLE}"), Some(kind!("clue.pattern.unique"))), [""; 0]);
    for text in [format!("{GIVENS}‸1.3..4.22.4..3.1"), "‸................".into(), "‸1234341221434321".into()]
    {
        assert_eq!(titles(&text, Some(kind!("clue.pattern"))), [""; 0]);
    }
}
