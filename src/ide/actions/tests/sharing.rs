use syntax::{Reader, SolutionCheck, split_lines};
use testing::{unlimited, variant_in};

use super::super::action::kind;
use super::super::{Change, Sharing};
use crate::testing::picture::editor;

const PAGE: &str = "https://example.org/sudoku/";
const KIND: &str = kind!("link.page");

/// The link and its notice, or why there is none.
fn page_link(picture: &str) -> Result<(String, Option<String>), String> {
    let mut editor = editor(picture);
    editor.preferences.page_address = PAGE.parse().ok();
    let [action] = &editor.actions(Some(KIND))[..] else {
        return Err(editor.with_context(|context| context.obstacle(KIND, &unlimited())).unwrap());
    };
    assert_eq!(action.title, "Copy link to the web page");
    match editor.with_context(|context| context.perform(&action.intent, &unlimited())) {
        Ok(Change { sharing: Some(Sharing::Link { address, opens: false }), notice, .. }) => {
            Ok((address, notice))
        }
        other => Err(other.err().unwrap().to_string()),
    }
}

#[test]
fn a_page_link_needs_its_setting() {
    let editor = editor("‸1.3..4.22.4..3.1");
    assert!(editor.actions(Some(KIND)).is_empty());
    let obstacle = editor.with_context(|context| context.obstacle(KIND, &unlimited()));
    assert_eq!(obstacle.unwrap(), "set sudoku.page.address to the address of the web page first");
}

#[test]
fn a_page_link_is_made_of_rules_alone_and_of_another_link() {
    let text = "# cage: 3 r1c1-2\n................";
    let (link, notice) = page_link(&format!("‸{text}")).unwrap();
    assert!(link.starts_with(&format!("{PAGE}#puzzle=")) && notice.is_none());
    assert_eq!(variant_in(&link), variant_in(text));
    assert_eq!(page_link(&format!("‸{link}")).unwrap().0, link);
}

#[test]
fn a_page_link_is_refused_with_the_cause() {
    assert_eq!(
        page_link("‸1.3.\n.42\n2.4.\n.3.1").unwrap_err(),
        "mend line 2 first: row 2 has 3 cells; it needs 4"
    );
    let only_marks = "{12} {34} {12} {34}\n".repeat(4);
    assert!(page_link(&format!("‸{only_marks}")).unwrap_err().contains("pencil marks and no givens"));
}

#[test]
fn the_fog_in_a_page_link_lifts_only_for_right_digits() {
    let (link, notice) = page_link("‸# fog-light: r1c1-2\n1.3..4.22.4..3.1").unwrap();
    let puzzle = Reader::new(split_lines(&link), 0).next().unwrap().puzzle.unwrap();
    let check = SolutionCheck::of(&variant_in("1234341221434321"));
    assert_eq!((puzzle.solution_check(), notice), (Some(&check), None));
    let (_, notice) = page_link("‸# fog-light: r1c1-2\n1...............").unwrap();
    assert!(notice.unwrap().contains("any digit clears the fog"));
}
