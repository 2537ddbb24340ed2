use syntax::givens_in;

use super::titles;
use crate::actions::action::kind;
use crate::testing::picture::{analysed, editor};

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
    assert!(editor.ask("Hint: where to look?").starts_with("Look at "));
    let lit = editor.at_cell(|cell| cell.related().iter().map(|span| span.start).collect::<Vec<_>>());
    // The word in the header, and then the cells.
    assert_eq!(lit.unwrap(), [11, 1, 3, 5, 6, 8, 9, 10, 11, 12, 13]);
}

#[test]
fn turning_and_mirroring_move_the_rules_where_they_stand() {
    let after =
        |headers: &str, title| editor(&format!("‸{headers}\n1...............\n")).choose(title).unwrap();
    assert_eq!(
        after(
            "# variant: diagonal+, arrow\n# arrow: r1c2 > r2c2-3 # a remark\n# x-sum: 5 r2; 6 c1",
            "Rotate clockwise"
        ),
        "# variant: diagonal-, arrow\n# arrow: r2c4 > r2c3 r3c3 # a remark\n# x-sum: 5 c3; 6 r1 right\n...1............\n"
    );
    assert_eq!(
        after(
            "# regions: AAAB ACBB CCDB CDDD\n# cages: aa.. .... .... ...b\n# sums: a=3",
            "Mirror left and right"
        ),
        "# regions: BAAA BBCA BDCC DDDC\n# cages: ..aa .... .... b...\n# sums: a=3\n...1............\n"
    );
}

#[test]
fn a_transform_is_offered_only_where_it_keeps_the_puzzle() {
    let offered = |header| {
        let all = titles(&format!("‸# {header}\n{CELLS}\n"), Some(kind!("transform")));
        all.iter().map(|title| title.rsplit(' ').next().unwrap()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(offered("palindrome: r2c1 r2c2 r3c3"), "clockwise right bottom appearance");
    assert_eq!(offered("cage: r2c1-2"), "clockwise right bottom appearance");
    assert_eq!(offered("cage: 7 r2c1-2"), "clockwise right bottom");
    assert_eq!(offered("arrow: r1c1-2 > r2c2-4 r3c4-3"), "clockwise bottom");
    assert_eq!([offered("row-index: r2c1"), offered("box-index: r2c1")], ["right", ""]);
}

#[test]
fn a_killer_without_givens_is_played_with_hints() {
    let text = testing::documented_variants().into_iter().find(|text| text.contains("Warm front")).unwrap();
    let killer = editor(&format!("‸{text}"));
    assert!(editor(&format!("‸{text}")).ask("Hint: where to look?").contains("Look at the "));
    assert!(killer.choose("Start playing").unwrap().contains("# givens: ................\n"));
    let marked = killer.choose("Add pencil marks to every blank").unwrap();
    assert!(marked.contains("{124}") && crate::testing::picture::diagnosed(&marked).is_empty(), "{marked}");
}

#[test]
fn a_misspelt_key_is_mended_even_if_its_rule_is_not_sound_yet() {
    for cells in ["r2c1-2", "r2c1-9"] {
        let mended = editor(&format!("# thremo: ‸{cells}\n{CELLS}\n")).choose("Change the key to 'thermo'");
        assert_eq!(mended.unwrap(), format!("# thermo: {cells}\n{CELLS}\n"));
    }
}

#[test]
fn a_new_puzzle_can_have_the_rules_of_the_one_at_the_cursor() {
    let editor = editor(&format!("‸{}", under("diagonal", CELLS)));
    let rules_after = |title| {
        givens_in(&editor.choose(title).unwrap(), |_| None)
            .map(|grid| grid.unwrap().rules().name())
            .collect::<Vec<_>>()
    };
    assert_eq!(rules_after("Insert new givens for these rules (easy)"), ["4x4 diagonal"; 2]);
    assert_eq!(rules_after("Insert a new 4x4 puzzle (easy)"), ["4x4 diagonal", "4x4"]);
}

#[test]
fn a_new_variant_is_chosen_from_a_short_list() {
    let offered = titles("‸", Some(kind!("generate.variant")));
    assert_eq!((offered.len(), &*offered[0]), (19, "Insert a new killer puzzle (medium)"));
    let made = testing::variant_in(&editor("‸").choose("Insert a new thermo puzzle (medium)").unwrap());
    assert_eq!(made.rules().name(), "9x9 thermo");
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
    let found: Vec<_> = analysed(&text)
        .duplicates(usize::MAX, &testing::unlimited())
        .unwrap()
        .into_iter()
        .map(|found| (found.span.line, found.message))
        .collect();
    assert_eq!(found, [(4, "this puzzle repeats the one on line 3".to_owned())]);
}

#[test]
fn techniques_to_practise_are_listed_only_on_request() {
    let offered = titles("‸", Some(kind!("generate.practice")));
    for title in ["Practise: X-Wing", "Practise: Innies and outies (killer)"] {
        assert!(offered.iter().any(|own| own == title), "{offered:?}");
    }
    assert!(!offered.iter().any(|title| title.contains("Nishio") || title.contains("Direct")));
    assert!(!titles("‸", Some(kind!("generate"))).iter().any(|title| title.starts_with("Practise")));
    let made = editor("‸").choose("Practise: Naked pair").unwrap();
    assert!(made.starts_with("# title: Practice: Naked pair\n# givens: ") && made.contains('{'), "{made}");
}
