use ide::testing::picture::diagnosed;
use syntax::{Reader, parse, split_lines};
use testing::{PUZZLE, rules_of};

const EMPTY: &str = "\n....\n....\n....\n....\n";

/// The text at fault, and the message.
fn fault(headers: &str) -> (String, String) {
    let section = Reader::new(split_lines(&format!("{headers}{EMPTY}")), 0).next().unwrap();
    let [problem] = &*section.problems else { panic!("{headers}: {:?}", section.problems) };
    (section.line(problem.span.line).text[problem.span.bytes()].to_owned(), problem.message.clone())
}

fn map(key: &str, rows: &str) -> String {
    rows.split('/').map(|row| format!("# {key}: {row}\n")).collect()
}

#[test]
fn a_bad_rule_is_blamed_on_its_token() {
    let cages = map("cages", "aa../..../..../....");
    let cases = [
        ("# cage: 3 r1c1 r1c5", "r1c5", "is off the 4x4 grid"),
        ("# cage: 3 r0c1", "r0c1", "is off the 4x4 grid"),
        ("# thermo: r1c1 r2c1-r3c3", "r2c1-r3c3", "is bent"),
        ("# thermo: r1-2c1-2", "r1-2c1-2", "is no cell or run"),
        ("# cage: 5 r4c1-2; 8 r1c1-2", "8", "the sum of 2 cells can be 3 to 7, not 8"),
        ("# cage: 99999999999 r1c1", "99999999999", "is too large"),
        ("# cage: r1c1-2 3", "3", "comes after the cells"),
        ("# cage: 3 4 r1c1-2", "4", "is a number too many; write 'cage: [SUM] CELLS'"),
        ("# cage: r1c1-4 r2c1", "r1c1-4 r2c1", "has 5 cells, and digits for only 4"),
        ("# sum: r1c1-2", "r1c1-2", "has no sum before it"),
        ("# arrow: r1c1-3", "r1c1-3", "needs cells on both sides of a '>'"),
        ("# clone: r1c1-2 = r3c3", "r1c1-2 = r3c3", "have 2 and 1 cells"),
        ("# white-dot: r1c1 r2c2", "r1c1 r2c2", "two cells that share a side"),
        ("# quad: 1 r4c1", "1 r4c1", "leaves the grid"),
        ("# only: 1 5 r1c1", "1 5", "5 is not a digit"),
        ("# sandwich: 1 r1", "1", "no digits between 1 and 4 sum to 1"),
        ("# x-sum: 5 r1 top", "top", "is not left or right"),
        ("# little-killer: 5 r2c2 r3c3", "5 r2c2 r3c3", "from edge to edge"),
        ("# variant: windoku", "windoku", "needs a 9x9 grid"),
        ("# variant: no-boxes, disjoint", "disjoint", "needs boxes or regions"),
        ("# variant: arrow\n# arrow: points the way", "points", "is no cell or run"),
        (&map("regions", "AABB/AABB/CCDD/CCD."), "D", "a region needs 4 cells, and this one has 3"),
        (&map("regions", "AABB/AABB/CCD/CCDD"), "# regions: CCD", "has 3 labels; it needs 4"),
        (&map("regions", "AABB/AABB/CCDD"), "# regions: CCDD", "this map has 3 rows"),
        (&format!("{cages}# sums: a=2"), "a=2", "can be 3 to 7"),
        (&format!("{cages}# sums: a=3 A=4"), "A=4", "the map has no cage 'A'"),
        (&format!("{cages}# sums: a:3"), "a:3", "is no label with its sum"),
        ("# variant: classic, jigsaw", "jigsaw", "names rules that are missing; add '# regions: LABELS'"),
        ("# variant: antiknight", "antiknight", "it may be meant as 'anti-knight'"),
        (
            "# rules:\n# Cages sum to their clue",
            "# Cages sum to their clue",
            "rules in prose cannot be checked",
        ),
        ("# rules:\nKnights may not meet", "Knights may not meet", "rules in prose cannot be checked"),
        (&format!("# odd: {}", "r1c1;".repeat(5001)), "r1c1", "at most 5000 rules"),
    ];
    for (headers, token, words) in cases {
        let (blamed, message) = fault(headers);
        assert!(blamed == token && message.contains(words), "{headers}: {blamed}: {message}");
    }
}

#[test]
fn rules_are_the_same_however_they_are_typed() {
    let clean = rules_of(4, "# cage: 7 r1c1-3\n# cage: 3 r4c1 r4c2\n# arrow: r2c2 > r3c3 r4c4");
    let cages = map("cages", "a a a ./. . . ./. . . ./A A . .");
    for headers in [
        "#CAGE:7 R1C1,R1C2,R1C3;3 r4c2-1;\n\n# Arrow : r2c2>r3c3-r4c4  # the long one",
        "# arrow: r2c2 > r3c3 r4c4\r\n# cage: ７ r1c1–3\r\n# cage: 3\tr4c1-r4c2\r\n# variant: Killer, Arrow",
        &format!("{cages}# sums: a = 7, A=3\n# arrow: r2c2 > r3c3 r4c4"),
    ] {
        assert_eq!(rules_of(4, headers), clean, "{headers}");
    }
    let jigsaw = rules_of(4, &map("regions", "AAAB/ACBB/CCDB/CDDD"));
    for headers in
        [map("regions", "1 1 1 2/1 3 2 2/3 3 10 2/3 10 10 10"), map("regions", "aaAB acbb ccdb cddd")]
    {
        assert_eq!(rules_of(4, &headers), jigsaw, "{headers}");
    }
}

#[test]
fn a_remark_with_the_key_of_a_rule_stays_a_remark() {
    let remarks = "# arrow: points the way\n# v: 2\n# regions: north and south\n# sums: none\n# note: r1c1 is hard\n\
                   # rules:\n# title: Plain\n";
    assert_eq!(diagnosed(&format!("{remarks}{PUZZLE}")), "");
    assert!(parse(&format!("{remarks}{PUZZLE}")).next().unwrap().is_ok());
}

#[test]
fn parse_refuses_a_variant() {
    for header in ["variant: diagonal", "cage: 12 r1c1-3", "variant: classic\n# rules: Knights may not meet"]
    {
        assert!(parse(&format!("# {header}\n{PUZZLE}")).next().unwrap().is_err(), "{header}");
    }
}

#[test]
fn unknown_rules_get_no_classic_conflicts() {
    for headers in ["# variant: jigsaw", "# variant: fog", "# rules:\nDigits may repeat"] {
        let shown = diagnosed(&format!("{headers}\n1...\n.1..\n....\n....\n"));
        assert!(shown.contains("unsupported") && !shown.contains("conflict"), "{shown}");
    }
}

#[test]
fn a_broken_cage_is_marked_on_its_cells_and_linked_to_its_header_beside_a_rule_being_typed() {
    assert_eq!(
        diagnosed("# cage: 5 r1c1-2\n# thermo: r2c\n# variant: thermo\n24..\n....\n....\n....\n"),
        "\
# thermo: r2c
          ^^^ syntax: 'r2c' is no cell or run, such as r3c7, r1c1-3, r7-3c1 or r9c1-r6c4
24..
^ conflict: this cage sums to 6, not 5 (the cage)
24..
 ^ conflict: this cage sums to 6, not 5 (the cage)
"
    );
}

#[test]
fn a_grid_without_givens_gets_a_verdict_which_allows_for_the_prose() {
    assert!(diagnosed(&format!("# variant: anti-king{EMPTY}")).contains("no-solution"));
    let shown = diagnosed(&format!("# variant: killer\n# rules: Also knights.\n# cage: 3 r1c1-2{EMPTY}"));
    assert!(shown.contains("more than one solution; its prose or a drawing may hold more"), "{shown}");
}

#[test]
fn a_header_that_was_meant_as_a_rule_gets_a_warning() {
    for (key, meant) in
        [("thremo", "thermo"), ("Thermometer", "thermo"), ("killer", "cage"), ("white_dot", "white-dot")]
    {
        let shown = diagnosed(&format!("# {key}: r1c1 r1c2\n{PUZZLE}"));
        assert!(shown.contains("unsupported") && shown.contains(&format!("meant as '{meant}'")), "{shown}");
    }
    assert!(diagnosed(&format!("{PUZZLE}\n# cage: 12 r1c1-3\n")).contains("rules go above their grid"));
}
