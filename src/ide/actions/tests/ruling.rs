use model::rules::Cells;
use model::rules::kinds::ALL;
use proptest::prelude::*;
use testing::{documented_variants, seeded, unlimited, variant_in};

use super::{GIVENS, titles};
use crate::Drawn;
use crate::actions::action::kind;
use crate::actions::{Change, Context, Refusal};
use crate::testing::invariants::edited;
use crate::testing::picture::editor;

const EMPTY: &str = "‸................";

/// The text afterwards, or the refusal in brackets.
pub(super) fn after(picture: &str, work: impl FnOnce(&Context) -> Result<Change, Refusal>) -> String {
    match editor(picture).with_context(work) {
        Ok(change) => edited(&picture.replace('‸', ""), &change.edits),
        Err(refusal) => format!("[{refusal}]"),
    }
}

pub(super) fn drawn(picture: &str, text: &str, picks: &[usize]) -> String {
    after(picture, |context| {
        context
            .draw(&Drawn { text: text.to_owned(), cells: picks.to_vec(), ..Drawn::default() }, &unlimited())
    })
}

pub(super) fn erased(picture: &str, name: &str) -> String {
    after(picture, |context| context.erase(name, &unlimited()))
}

fn headers(text: String) -> String {
    text.trim_end_matches('.').replace("# ", "").trim_end().replace('\n', " / ")
}

#[test]
fn picked_cells_take_the_form_of_their_kind() {
    let cases: [(&str, &[usize], &str); 20] = [
        ("cage 6", &[2, 0, 1, 0], "cage: 6 r1c1-3"),
        ("Killer: 3", &[0, 4], "cage: 3 r1c1 r2c1"),
        ("cage 3 r4c1-2", &[0], "cage: 3 r4c1 r4c2"),
        ("thermometer", &[5, 2, 3], "thermo: r2c2 r1c3 r1c4"),
        ("thermo", &[6, 0, 2, 1], "thermo: r2c3 r1c3-1"),
        ("whisper", &[0, 1, 5, 4, 0], "whisper: r1c1 r1c2 r2c2 r2c1 r1c1"),
        ("arrow", &[0, 2, 1], "arrow: r1c1 > r1c2 r1c3"),
        ("arrow 2", &[1, 0, 5, 9, 13], "arrow: r1c1 r1c2 > r2-4c2"),
        ("quad 41", &[10, 5], "quad: 1 4 r2c2"),
        ("sandwich 5", &[6, 7], "sandwich: 5 r2 right"),
        ("x-sum 8", &[13], "x-sum: 8 c2 bottom"),
        ("little-killer 5", &[14, 9], "little-killer: 5 r4c3-r2c1"),
        ("clone", &[0, 1, 11, 10], "clone: r1c1 r1c2 = r3c3 r3c4"),
        (
            "thermo",
            &[0, 2],
            "[no thermometer runs through all these cells, from each to one that it touches]",
        ),
        (
            "renban",
            &[0, 1, 2, 4, 5, 6],
            "[there is no one way for this renban to run; pick its cells in order]",
        ),
        ("cage 30", &[0, 1], "[the sum of 2 cells can be 3 to 7, not 30]"),
        ("sum", &[0, 1], "[give the sum too, as in 'sum 4']"),
        ("thremo", &[0, 1], "['thremo' is no kind of rule; it may be meant as 'thermo']"),
        ("cage 3\n# x", &[0, 16], "[a picked cell is off the 4x4 grid]"),
        ("windoku", &[], "['windoku' needs a 9x9 grid]"),
    ];
    for (text, picks, expected) in cases {
        assert_eq!(headers(drawn(EMPTY, text, picks)).rsplit(" / ").next().unwrap(), expected);
    }
}

#[test]
fn the_variant_header_follows_the_rules() {
    let draw = |above: &str, text, picks: &[usize]| headers(drawn(&format!("{above}\n{EMPTY}"), text, picks));
    assert_eq!(draw("# title: A", "v", &[0, 1]), "title: A / variant: xv / v: r1c1 r1c2");
    assert_eq!(draw("# variant: killer", "cage", &[0]), "variant: killer / cage: r1c1");
    assert_eq!(draw("# variant: Classic # for now", "diagonal", &[]), "variant: diagonal for now");
    assert_eq!(draw("# variant: unknown", "anti-king", &[]), "variant: anti-king, unknown");
    assert_eq!(draw("# odd: r4c4", "even", &[0]), "variant: odd, even / odd: r4c4 / even: r1c1");
    let erase = |above: &str, name| headers(erased(&format!("{above}\n{EMPTY}"), name));
    assert_eq!(erase("# variant: killer; diagonal\n# cage: r1c1", "cage r1c1"), "variant: diagonal");
    assert_eq!(erase("# variant: diagonal", "diagonal+"), "variant: diagonal-");
    assert_eq!(erase("# variant: diagonal", "diagonal"), "");
    assert_eq!(
        erase("# variant: odd\n# rules: Mind it.\n# odd: r1c1", "odd r1c1"),
        "variant: classic / rules: Mind it."
    );
}

#[test]
fn other_rules_remarks_and_line_ends_stay() {
    let text = |cages: &str| format!("\u{feff}# variant: killer\r\n# cage: {cages} # mine\r\n{EMPTY}");
    let plain = |cages| text(cages).replace('‸', "");
    assert_eq!(erased(&text("3 R1C1-2 ;4 r2c1;  2 r3c1"), "cage 4 r2c1"), plain("3 R1C1-2;  2 r3c1"));
    assert_eq!(drawn(&text("3 r1c1-2; 4 r2c1"), "cage 1", &[4]), plain("3 r1c1-2; 1 r2c1"));
    assert_eq!(erased(&text("4 r2c1"), "cage 4 r2c1"), "\u{feff}# mine\r\n................");
    assert_eq!(
        drawn("1...............\r\n‸2...............", "odd", &[1]),
        "1...............\r\n# variant: odd\r\n# odd: r1c2\r\n2..............."
    );
    let refused = drawn(&format!("# arrow: points the way\n{EMPTY}"), "odd", &[1]);
    assert!(refused.starts_with("[nothing was changed, because then 'points'"), "{refused}");
}

#[test]
fn a_map_is_changed_in_place() {
    let map = |rows: &str, sums: &str| format!("# variant: killer\n# cages: {rows} .... ....\n{sums}{EMPTY}");
    let plain = |rows, sums| map(rows, sums).replace('‸', "");
    let both = map("aabb cc..", "# sums: a=3, b=7\n");
    assert_eq!(erased(&both, "cage 3 r1c1 r1c2"), plain("..bb cc..", "# sums: b=7\n"));
    assert_eq!(drawn(&both, "cage 4", &[1, 0]), plain("aabb cc..", "# sums: a=4, b=7\n"));
    assert_eq!(drawn(&both, "cage 7", &[4, 5]), plain("aabb cc..", "# sums: a=3, b=7 c=7\n"));
    assert_eq!(drawn(&map("aa.. ....", ""), "cage 3", &[0, 1]), plain("aa.. ....", "# sums: a=3\n"));
    assert_eq!(headers(erased(&map("aa.. ....", "# sums: a=3\n"), "cage 3 r1c1-2")), "");
    let jigsaw = format!("# variant: jigsaw\n# regions: AABB AABB CCDD CCDD\n{EMPTY}");
    assert_eq!(
        headers(drawn(&jigsaw, "region", &[0, 1, 2, 3])),
        "variant: jigsaw / regions: AAAA .... CCDD CCDD"
    );
    assert_eq!(drawn(&jigsaw, "no-boxes", &[]), "[this puzzle has no-boxes already]");
    let five = format!("# variant: jigsaw\n# regions: AAAAA{}\n‸{}", " .....".repeat(4), ".....\n".repeat(5));
    assert!(erased(&five, "region r1c1-5").starts_with("# variant: no-boxes\n.....\n"));
}

#[test]
fn a_layout_without_headers_becomes_a_grid_and_a_locked_puzzle_refuses() {
    let json = drawn("‸[[0,0,0,0],[0,0,0,0],[0,0,0,0],[0,0,0,1]]\n", "odd", &[0]);
    assert!(
        json.starts_with("# variant: odd\n# odd: r1c1\n+--") && json.ends_with("1 |\n+-----+-----+\n"),
        "{json}"
    );
    let locked = format!("{GIVENS}‸1.3.‸.4.22.4..3.1");
    assert_eq!(
        drawn(&locked, "odd", &[0]),
        "[the rules of a locked puzzle stay as they are; unlock it first]"
    );
    assert_eq!(titles(&locked, Some(kind!("rule"))), [""; 0]);
}

#[test]
fn every_documented_rule_is_removed_and_drawn_again() {
    for text in documented_variants().iter().filter(|text| !text.contains("givens:")) {
        let puzzle = variant_in(text);
        let Some(rule) = puzzle.rules().variant_rules.first() else { continue };
        let name = rule.name(puzzle.grid_shape());
        let thinner = erased(&format!("‸{text}"), &name);
        assert!(!variant_in(&thinner).rules().variant_rules.contains(rule), "{thinner}");
        if rule.kind.is_requirement() {
            continue;
        }
        let words = if name.starts_with("region ") { "region" } else { &name };
        assert_eq!(variant_in(&drawn(&format!("‸{thinner}"), words, &rule.cells)), puzzle);
    }
}

#[test]
fn a_selection_offers_the_rules_that_fit_with_the_numbers_of_its_digits() {
    let (open, unique) = ("‸...‸.\n....\n....\n....\n", "‸1.3.\n.4‸.2\n2.4.\n.3.1\n");
    assert_eq!(editor(open).menu()[0], "Draw a rule on r1c1-3…");
    assert!(editor(open).menus().iter().all(|menu| menu.len() <= 10));
    assert_eq!(titles(open, Some(kind!("rule.add.cage"))), ["Draw cage r1c1-3"]);
    assert_eq!(titles(open, Some(kind!("rule.add.thermo"))), ["Draw thermo r1c1-3", "Draw thermo r1c3-1"]);
    assert_eq!(titles(open, Some(kind!("rule.add.renban"))), ["Draw renban r1c1-3"]);
    assert_eq!(titles(unique, Some(kind!("rule.add.thermo"))), [""; 0]);
    let chosen = |picture, title| editor(picture).choose(title).unwrap().lines().nth(1).unwrap().to_owned();
    assert_eq!(chosen(unique, "Draw cage 10 r1c1 r1c2 r2c1 r2c2"), "# cage: 10 r1c1 r1c2 r2c1 r2c2");
    assert_eq!(chosen(unique, "Draw quad r1c1, with its digits"), "# quad: 1 2 3 4 r1c1");
    assert_eq!(chosen("‸1.‸3..4.22.4..3.1", "Draw sandwich r1, with its sum"), "# sandwich: 5 r1");
}

#[test]
fn a_rule_is_removed_from_its_header_or_its_cells() {
    let on_header = editor("# variant: thermo\n# thermo: r1c1-2; ‸r2c1-3\n................");
    assert_eq!(on_header.menu()[0], "Remove thermo r2c1-3");
    assert_eq!(
        headers(on_header.choose("Remove thermo r2c1-3").unwrap()),
        "variant: thermo / thermo: r1c1-2"
    );
    let on_cell = "# thermo: r1c1-3; r2c1-3\n# odd: r1c2\n.‸...............";
    assert_eq!(titles(on_cell, Some(kind!("rule.remove"))), ["Remove odd r1c2", "Remove thermo r1c1-3"]);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_is_drawn_is_refused_or_comes_off_without_a_trace(
        kind: prop::sample::Index,
        number in prop::option::of(0..12_u8),
        picks in prop::collection::vec(0..17_usize, 0..5),
    ) {
        let text = "# title: Mine\n# variant: diagonal+ # hard\n‸................ first\n\n1...............\n";
        let key = kind.get(&Vec::from_iter(ALL.iter().filter(|kind| kind.cells != Cells::Everywhere))).key();
        let new = drawn(text, &format!("{key} {}", number.map_or(String::new(), |it| it.to_string())), &picks);
        if !new.starts_with('[') {
            let rules = variant_in(&new).rules().clone();
            let rule = rules.variant_rules.iter().find(|rule| rule.kind.key() == key).unwrap();
            prop_assert_eq!(erased(&format!("‸{new}"), &rule.name(&model::GridShape::square(4).unwrap())), text.replace('‸', ""));
        }
    }
}
