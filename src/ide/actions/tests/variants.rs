use super::titles;
use crate::ide::actions::action::kind;
use crate::ide::picture::{analysed, editor};
use crate::syntax::parse;

/// One solution with both diagonals, and several without.
const CELLS: &str = "1234..........4.";

fn under(words: &str, cells: &str) -> String {
    format!("# variant: {words}\n{cells}\n")
}

#[test]
fn solving_marks_and_hints_obey_the_rules() {
    let mut editor = editor(&under("diagonal", "1234.....‸.....4."));
    assert_eq!(editor.choose("Solve the puzzle").unwrap(), under("diagonal", "1234341243212143"));
    assert!(editor.choose("Add pencil marks to r3c2").unwrap().contains("{13}"));
    assert!(editor.choose("Explain the whole solution").unwrap().contains("# variant: diagonal\n+---"));
    assert!(editor.ask("Hint: where to look?").starts_with("look at "));
    let lit = editor.at_cell(|cell| cell.related().iter().map(|span| span.start).collect::<Vec<_>>());
    assert_eq!(lit.unwrap(), [1, 3, 5, 6, 8, 9, 10, 11, 12, 13]);
}

#[test]
fn a_transform_is_offered_only_if_the_rules_look_the_same_after_it() {
    let offered = |words| titles(&format!("‸{}", under(words, CELLS)), Some(kind!("transform")));
    assert_eq!(offered("diagonal").len(), 4);
    assert_eq!(offered("diagonal+"), ["Relabel the digits in order of appearance"]);
    let turned = editor(&format!("‸{}", under("diagonal", CELLS))).choose("Rotate clockwise").unwrap();
    assert_eq!(turned, under("diagonal", "...1...24..3...4"));
}

#[test]
fn a_new_puzzle_can_have_the_rules_of_the_one_at_the_cursor() {
    let editor = editor(&format!("‸{}", under("diagonal", CELLS)));
    let rules_after = |title| {
        parse(&editor.choose(title).unwrap()).map(|grid| grid.unwrap().rules().name()).collect::<Vec<_>>()
    };
    assert_eq!(rules_after("Insert a new 4x4 diagonal puzzle (easy)"), ["4x4 diagonal"; 2]);
    assert_eq!(rules_after("Insert a new 4x4 puzzle (easy)"), ["4x4 diagonal", "4x4"]);
}

#[test]
fn puzzles_that_share_a_header_each_keep_it_when_they_are_converted() {
    let editor = editor(&under("diagonal", &format!("‸{CELLS} {CELLS}‸")));
    let converted = editor.choose("Convert the 2 selected puzzles to a framed grid").unwrap();
    assert_eq!(converted.matches("# variant: diagonal\n+---").count(), 2, "{converted}");
}

#[test]
fn the_same_givens_are_a_duplicate_only_under_the_same_rules() {
    let text =
        [format!("{CELLS}\n"), under("diagonal", CELLS), under("diagonal-, diagonal+", CELLS)].concat();
    let found: Vec<_> =
        analysed(&text).duplicates().into_iter().map(|found| (found.span.line, found.message)).collect();
    assert_eq!(found, [(4, "this puzzle repeats the one on line 3".to_owned())]);
}
