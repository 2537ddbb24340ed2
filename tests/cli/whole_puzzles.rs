//! A puzzle that is read, compared or written is the whole puzzle, or else is refused.

use crate::common::PUZZLE;
use crate::program::run;

const KILLER: &str = "# variant: killer\n# cage: 7 r1c2 r1c3 r2c3\n# cage: 4 r3c1 r4c1\n......4....21...\n";

#[test]
fn every_layout_keeps_the_rules_or_refuses() {
    let generated = |layout| run(&format!("generate --variant killer --size 4 --seed 1 --to {layout}"), "");
    for layout in ["line", "compact", "csv"] {
        let converted = run(&format!("convert --to {layout}"), KILLER);
        assert_eq!((&*run("convert --to line", converted.out).out, &*converted.err), (KILLER, ""));
        assert_eq!(run("convert --to grid", generated(layout).out).out, generated("grid").out);
    }
    assert_eq!(run("convert --to minlex", KILLER).out, KILLER);
    for refused in [run("convert --to json", KILLER), generated("json")] {
        assert!(refused.status > 0 && refused.out.is_empty() && refused.err.contains("JSON"), "{refused:?}");
    }
}

#[test]
fn the_puzzle_column_of_a_variant_is_the_whole_puzzle() {
    let row: serde_json::Value = serde_json::from_str(&run("rate --format json", KILLER).out).unwrap();
    assert_eq!(run("convert --to line", row["puzzle"].as_str().unwrap()).out, KILLER);
}

#[test]
fn a_misspelt_rule_gets_no_answer_even_from_a_link() {
    let misspelt = KILLER.replacen("cage:", "cgae:", 1);
    for text in
        [run("convert --to fpuzzles", &*misspelt).out, run("convert --to line", &*misspelt).out, misspelt]
    {
        let counted = run("count", text);
        assert!(counted.out == "invalid\n" && counted.err.contains("cgae"), "{counted:?}");
    }
}

#[test]
fn puzzles_that_differ_in_their_prose_are_no_copies() {
    let with = |prose| format!("# variant: classic\n# rules: {prose}\n{PUZZLE}\n");
    let both = with("Lonely.") + &with("Sociable.");
    assert_eq!(run("select --distinct", both.repeat(2)).out, both);
    assert_eq!(run("check", both).out, "");
}

#[test]
fn a_stray_rule_does_not_bind_the_next_file() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = ["a", "b"].map(|name| folder.path().join(name));
    std::fs::write(&first, format!("{PUZZLE}\n\n# cage: 3 r1c1-2\n")).unwrap();
    std::fs::write(&second, PUZZLE).unwrap();
    let joined = run(&format!("convert --to grid {} {}", first.display(), second.display()), "").out;
    assert!(joined.contains("// cage: 3 r1c1-2\n"), "{joined}");
    assert_eq!(run("count", joined).out, "1\n1\n");
}

#[test]
fn binary_data_is_not_copied_to_the_output() {
    for command in ["solve", "select"] {
        let ran = run(command, "PK\x03\x04\x14\0\0\0\x08\0\x1b[2J\0\0\0\x01\x02\n\x1b]0;title\x07\n");
        assert!(ran.status == 1 && ran.out.is_empty() && ran.err.contains("binary"), "{ran:?}");
    }
}

#[test]
fn a_link_is_written_without_a_solution_that_is_not_found_in_time() {
    let ran = run("convert --to sudokupad --timeout 0.01", include_str!("../data/hard.sudoku"));
    assert!(ran.status == 0 && ran.out.starts_with("https://") && ran.err.contains("out of time"), "{ran:?}");
}

const TO_PAGE: &str = "convert --to page --page-address http://127.0.0.1:8000/#old";

#[test]
fn a_page_link_is_written_for_each_puzzle_and_read_by_the_commands() {
    let played = "# givens: 1.3..4.22.4..3.1\n123..4.22.4..3.1\n";
    let ran = run(TO_PAGE, format!("{KILLER}\n1.3.\n.42\n2.4.\n.3.1\n\n{played}"));
    let [killer, "invalid", classic] = Vec::from_iter(ran.out.lines())[..] else { panic!("{ran:?}") };
    assert!(
        ran.status == 1 && ran.err.contains("row 2 has 3 cells") && ran.err.contains("leaves out entries")
    );
    assert!(killer.starts_with("http://127.0.0.1:8000/#puzzle=eN"), "{killer}");
    assert_eq!(run("convert --to line", killer).out, KILLER);
    assert_eq!(run("convert --to line", classic).out, "1.3..4.22.4..3.1\n");
    assert_eq!(run(&format!("solve --to line {classic}"), "").out, "1234341221434321\n");
    assert_eq!(run(&format!("{TO_PAGE} --givens"), played).err, "");
}

#[test]
fn a_page_link_needs_the_address_of_the_page() {
    for (line, words) in [
        ("convert --to page", "--page-address <ADDRESS>"),
        ("convert --to page --page-address example.org", "an http or https address"),
        ("convert --to grid --page-address https://example.org/", "only for --to page"),
    ] {
        let ran = run(line, PUZZLE);
        assert!(ran.status == 2 && ran.out.is_empty() && ran.err.contains(words), "{ran:?}");
    }
}

#[test]
fn a_link_with_unread_rules_is_not_turned_into_another() {
    let json = format!(
        "{{\"size\":4,\"grid\":[{}],\"wibble\":[{{\"cells\":[\"R1C1\"]}}]}}",
        ["[{},{},{},{}]"; 4].join(",")
    );
    for line in ["convert --to sudokupad", TO_PAGE] {
        let ran = run(line, &*json);
        assert!(ran.out == "invalid\n" && ran.err.contains("would lack 'wibble'"), "{ran:?}");
    }
}
