use super::{GIVENS, titles};
use crate::actions::action::{QUICKFIX, kind};
use crate::testing::picture::editor;

#[test]
fn an_ambiguous_grid_is_shown_and_made_unique_in_its_symmetry() {
    let mut lopsided = editor("‸..34\n3412\n..43\n4321\n");
    assert_eq!(
        lopsided.ask("Show where the solutions differ"),
        "the solutions differ in 4 cells | T0 T1 T8 T9"
    );
    let title = lopsided.menu().remove(0);
    assert!(title.starts_with("Make it unique with ") && title.ends_with(" in r1c1"));
    assert_eq!(lopsided.choose(&title).unwrap().matches('.').count(), 3);

    let symmetric = editor("‸1...\n....\n....\n...2\n");
    let made = symmetric.choose(&symmetric.menu()[0]).unwrap().replace('\n', "");
    assert!(made.chars().zip(made.chars().rev()).all(|(a, b)| (a == '.') == (b == '.')), "{made}");
    assert_eq!(editor(&format!("‸{made}")).menu()[0], "Start playing");
}

#[test]
fn the_fewest_clues_may_be_those_of_any_solution() {
    let picture = "‸...8.3...85......32.6.....4.8..2..1.6.......5.9..5..4.4.....6.75......92...3.....";
    assert!(
        titles(picture, Some(kind!("clue.add.fewest"))).contains(&"Make it unique with 4 in r9c6".to_owned())
    );
    let open =
        editor("‸1...\n....\n....\n...2\n").choose("Add clues until it is unique, as few as can be found");
    assert!(open.unwrap().ends_with("[added 2 clues, the fewest that will do]"));
}

#[test]
fn rules_clash_and_are_dimmed_as_clues_are() {
    let mut broken = editor("# thermo: r1c1-3\n# cage: 7 r1c2 r2c2; 3 r4c3-4\n‸.........3.....2");
    assert_eq!(
        broken.ask("Show the rules and clues that cannot stand together"),
        "there is no solution: cage 3 r4c3 r4c4 and r3c2 cannot stand together | T9 highlight"
    );
    assert_eq!(
        editor("# thermo: r1c1-4\n# cage: 3 r1c1-2\n‸....3...21.....1")
            .ask("Dim the redundant rules and clues"),
        "1 rule and 1 clue could go, one at a time | redundant-rule redundant-clue"
    );
}

#[test]
fn an_unsolvable_grid_shows_its_clash_and_offers_single_changes() {
    let picture = "....\n12.‸3\n..4.\n...1\n";
    assert_eq!(titles(picture, Some(QUICKFIX))[0], "Change r2c4 to 4 (several solutions)");
    assert!(editor(picture).ask("Show the clues that cannot stand together").ends_with(" | T4 T5 T7 T10"));
}

#[test]
fn redundant_clues_are_dimmed_or_removed() {
    let mut editor = editor("‸1.3.\n.4.2\n2.4.\n.3.1\n");
    assert!(
        editor.ask("Dim the redundant clues").starts_with("8 clues could go, one at a time | redundant-clue")
    );
    let thin = editor.choose("Remove redundant clues, keeping the symmetry").unwrap().replace('\n', "");
    assert!(
        thin.matches('.').count() > 8
            && thin.chars().zip(thin.chars().rev()).all(|(a, b)| (a == '.') == (b == '.'))
    );
}

#[test]
fn a_grid_is_turned_mirrored_and_relabelled_with_its_marks() {
    let after = |title| editor("‸3{14}..\n...1\n....\n....\n").choose(title).unwrap().replace('\n', "/");
    assert_eq!(after("Rotate clockwise"), "...3/...{14}/..../..1./");
    assert_eq!(after("Mirror left and right"), "..{14}3/1.../..../..../");
    assert_eq!(after("Mirror top and bottom"), "..../..../...1/3{14}../");
    assert_eq!(after("Relabel the digits in order of appearance"), "1{24}../...2/..../..../");
    assert_eq!(titles(&format!("‸1{}", ".".repeat(35)), Some(kind!("transform")))[0], "Rotate half a turn");
}

#[test]
fn a_locked_or_empty_grid_has_no_setters_actions() {
    for picture in [format!("‸{GIVENS}1.3..4.22.4..3.1"), "‸................".to_owned()] {
        assert_eq!(
            [titles(&picture, Some(kind!("clue"))), titles(&picture, Some(kind!("transform")))],
            [[""; 0]; 2]
        );
    }
}
