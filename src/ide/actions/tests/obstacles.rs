use testing::unlimited;

use super::GIVENS;
use crate::testing::picture::editor;

/// `None` if there is an action of the kind.
fn obstacle(picture: &str, kind: &str) -> Option<String> {
    let (editor, kind) = (editor(picture), format!("refactor.rewrite.sudoku.{kind}"));
    let cause = || editor.with_context(|context| context.obstacle(&kind, &unlimited())).unwrap();
    editor.actions(Some(&kind)).is_empty().then(cause)
}

#[test]
fn the_reason_is_about_the_puzzle_as_it_stands() {
    let locked = format!("{GIVENS}‸1.3..4.22.4..3.1");
    for (picture, kind, cause) in [
        ("‸................", "lock", "this grid is empty; enter some clues first"),
        ("‸1.3..4.22.4..3.1", "clue.add", "that does not apply while the puzzle has one solution"),
        ("‸11..............", "clue.add", "mend the conflicts first"),
        ("‸1.3.\n.42\n2.4.\n.3.1", "hint", "mend line 2 first: row 2 has 3 cells; it needs 4"),
        ("‸\n\n1.3..4.22.4..3.1", "hint", "put the cursor on a puzzle"),
        (&locked, "transform", "this puzzle is locked for play; unlock it first"),
        (&locked, "fill", "put the cursor on a blank cell"),
        (&locked, "marks.clearAll", "this puzzle has no pencil marks"),
        (&locked, "step.back", "ask for a hint first"),
    ] {
        assert_eq!(obstacle(picture, kind).unwrap(), cause);
    }
    assert!(obstacle("# variant: unknown\n‸1.3..4.22.4..3.1", "solve").unwrap().contains("rules"));
}

#[test]
fn every_kind_has_a_reason_of_its_own() {
    let kinds = "hint check explain step.back step.another step.copy step.picture fill fill.1 solve lock unlock reset \
                 marks.add marks.addAll marks.toggle marks.clear marks.clearAll marks.prune rule.add rule.remove clue \
                 clue.add clue.clash clue.redundant clue.pattern transform convert.line link.copy generate.variant.same";
    let (solved, marked) = (format!("{GIVENS}‸1234341221434321"), format!("{GIVENS}1‸{{2}}3..4.22.4..3.1"));
    for picture in
        ["‸................", "‸1234341221434321", "‸..34.412..434321", "‸....12.3..4.....", &solved, &marked]
    {
        for kind in kinds.split_whitespace() {
            let cause = obstacle(picture, kind).unwrap_or_default();
            assert!(!cause.starts_with("there is no action"), "{kind} on {picture}");
        }
    }
}
