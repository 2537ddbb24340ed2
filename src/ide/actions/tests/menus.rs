use testing::{PUZZLE, framed};

use super::GIVENS;
use crate::testing::picture::editor;

#[test]
fn the_menu_on_a_frame_starts_with_playing_and_folds_the_rest() {
    assert_eq!(
        editor(&format!("‸{}", framed(PUZZLE))).menu(),
        [
            "Start playing",
            "Hint: where to look?",
            "Explain the key steps",
            "Solve the puzzle",
            "Work on the clues…",
            "Rotate, mirror or relabel…",
            "Convert to…",
            "Insert a new 9x9 puzzle (medium)",
            "Insert an empty 9x9 grid",
            "More actions…",
        ]
    );
}

#[test]
fn every_menu_is_short_and_together_they_reach_every_action() {
    let sparse = format!("1{}", ".".repeat(255));
    let texts = [
        "# nothing\n".to_owned(),
        "..34\n3412\n..43\n4321\n".to_owned(),
        "....\n12.3\n..4.\n...1\n".to_owned(),
        "11{23}.\n.4.2\n2.4.\n.3.1\n".to_owned(),
        format!("{GIVENS}1 4 3 {{124}}\n. 4 . 2\n2 . 4 .\n. 3 . 1\n"),
    ];
    let everywhere =
        texts.iter().flat_map(|text| (0..text.len()).map(|at| format!("{}‸{}", &text[..at], &text[at..])));
    let others =
        [format!("‸{PUZZLE}\n{PUZZLE}‸"), sparse.replacen('.', "‸.", 1), format!("‸{}", framed(PUZZLE))];
    for picture in everywhere.chain(others) {
        let (menus, all) = (editor(&picture).menus(), editor(&picture).on_request());
        assert!(menus.iter().all(|menu| (1..=10).contains(&menu.len())), "{picture}: {menus:?}");
        for action in all {
            assert!(menus.concat().contains(&action.title), "{picture}: {}", action.title);
        }
    }
}

#[test]
fn a_request_for_further_menus_gets_those_of_the_ordinary_menu() {
    let picture = format!("‸{}", framed(PUZZLE));
    let mut openers = editor(&picture).menu();
    openers.retain(|title| title.ends_with('…'));
    assert_eq!(super::titles(&picture, Some(crate::actions::menu::MORE)), openers);
}

#[test]
fn a_hint_that_is_under_way_comes_first() {
    let mut editor = editor("‸1.3..4.22.4..3.1");
    editor.ask("Hint: where to look?");
    assert_eq!(editor.menu()[..2], ["Hint: which technique?", "Hint: another step"]);
}
