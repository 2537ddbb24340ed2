//! A variant through every command.

use crate::common::KILLER;
use crate::program::{run, run_with};

/// One solution under its header, and several without.
const CELLS: &str = "1234..........4.";
const SOLUTION: &str = "1234341243212143";

fn generated(options: &str) -> String {
    run(&format!("generate --variant diagonal --seed 1 {options}"), "").out
}

#[test]
fn the_header_decides_the_verdict_however_it_is_typed() {
    for header in [
        "variant: diagonal",
        "Variant: Diagonal Sudoku.",
        "variant: diagonal+; diagonal-",
        "variant: diagonal+\n# variant: classic, diagonal-",
    ] {
        let solved = run("solve --to line", format!("# {header}\n{CELLS}\n{CELLS}\n")).out;
        assert!(
            solved.starts_with(&format!("{SOLUTION}\n")) && solved.ends_with(" several\n"),
            "{header}: {solved}"
        );
    }
    for words in ["diagonal +", "diagonal, killer", "anti-diagonal"] {
        let refused = run("count", format!("# variant: {words}\n{CELLS}\n"));
        assert!(refused.out == "invalid\n" && refused.err.contains("warning[unsupported]"), "{words}");
    }
}

#[test]
fn a_repeat_on_a_diagonal_is_a_conflict() {
    let checked = run("check", "# variant: diagonal\n1..............1\n");
    assert_eq!(
        (checked.status, checked.out.matches("1 appears twice in the falling diagonal").count()),
        (1, 2)
    );
    assert!(run("check", "# variant: diagonal+\n1..............1\n").out.starts_with("warning[no-solution]"));
}

#[test]
fn every_puzzle_of_a_collection_keeps_its_rules() {
    let many = generated("-n 30");
    assert_eq!(run("count", &*many).out, "1\n".repeat(30));
    assert_eq!(run("count --limit 2", many.replace("# variant: diagonal\n", "")).out, "2+\n".repeat(30));
    assert_eq!(run("convert --to grid", &*many).out, many);
    let on_one_line = run("convert --to grid", format!("# variant: diagonal\n{CELLS} {CELLS}\n")).out;
    assert_eq!(run("count", on_one_line).out, "1\n1\n");
}

#[test]
fn a_graded_puzzle_is_rated_and_explained_under_its_rules() {
    let puzzle = generated("--difficulty hard --lock");
    assert_eq!(run("rate", &*puzzle).out.split(' ').nth(1), Some("hard"));
    let explained = run("explain --format json", &*puzzle);
    let blanks = puzzle.lines().nth(1).unwrap().matches('.').count();
    assert_eq!((explained.out.matches("\"place\":[[").count(), &*explained.err), (blanks, ""));
    assert!(explained.out.contains("ing diagonal, "));
}

#[test]
fn an_order_that_the_rules_rule_out_is_refused_at_once() {
    for (options, cause) in [
        (["diagonal", "bug"], "does not hold under these rules"),
        (["killer", "bug"], "does not hold under these rules"),
        (["zipper", "x-wing"], "'zipper' is not supported here"),
        (["jigsaw,no-boxes", "x-wing"], "a jigsaw draws its own regions"),
    ] {
        let ran = run_with(&["generate", "--variant", options[0], "--technique", options[1]], "");
        assert!(ran.status == 2 && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn a_link_is_a_puzzle_for_every_command() {
    let solved = run("solve --to line", KILLER).out;
    for (site, start) in [
        ("fpuzzles", "https://www.f-puzzles.com/?load=N4"),
        ("sudokupad", "https://sudokupad.app/fpuzzlesN4"),
    ] {
        let link = run(&format!("convert --to {site}"), KILLER).out;
        assert!(link.starts_with(start) && link.lines().count() == 1, "{link}");
        assert_eq!([run("solve --to line", &*link).out, run("count", &*link).out], [&*solved, "1\n"]);
        assert_eq!([run("check --strict", &*link).out, run("fmt", &*link).out], ["", &*link]);
        let in_place = run("solve", &*link).out;
        assert!(in_place.starts_with("# title: A killer\n# variant: killer\n"), "{in_place}");
        assert!(run("convert --to line", in_place).out.ends_with(&solved));
    }
}

#[test]
fn a_killer_is_rated_and_explained_by_its_cages() {
    assert_eq!(run("rate", KILLER).out, "4.9 expert rule-pointing\n");
    let explained = run("explain --format json", KILLER);
    assert!(explained.out.contains("\"family\":\"rule\"") && explained.err.is_empty(), "{explained:?}");
}

#[test]
fn givens_are_made_for_the_rules_of_a_file() {
    let rules = "# title: Mine\n# thermo: r1c1-3\n# cage: 7 r4c3-4\n";
    let made = run("generate --rules - --seed 1", format!("{rules}4...............\n")).out;
    assert!(
        made.starts_with("# variant: thermo, killer\n# thermo: r1c1-3\n# cage: 7 r4c3 r4c4\n+-"),
        "{made}"
    );
    assert_eq!(run("generate --rules - --seed 1 --size 4", rules).out, made);
    assert_eq!(run("count", made).out, "1\n");
    for (text, cause) in
        [("", "no puzzle found"), ("# thremo: r1c1-3\n", "thremo"), ("# thermo: r1c1-10", ":1:")]
    {
        let refused = run("generate --rules -", text);
        assert!(refused.status == 2 && refused.out.is_empty() && refused.err.contains(cause), "{refused:?}");
    }
}

#[test]
fn a_size_without_boxes_needs_a_jigsaw() {
    assert_eq!(run("count", run("generate --size 5 --variant jigsaw --seed 1", "").out).out, "1\n");
    assert_eq!(run("generate --size 5 --variant thermo", "").status, 2);
}

#[test]
fn a_jigsaw_of_any_size_is_written_without_box_lines_and_read_back() {
    let rows = ["1....", ".....", "..2..", ".....", "....3"];
    for grid in [rows.join("\n"), rows.concat()] {
        let framed =
            run("convert --to grid", format!("# regions: AABBB AABBC DAECC DEEEC DDDEC\n{grid}\n")).out;
        assert!(
            framed.contains("# variant: jigsaw\n+-----------+\n| 1 . . . . |\n| . . . . . |\n"),
            "{framed}"
        );
        assert!(run("convert --to line", framed).out.ends_with(&format!("DDDEC\n{}\n", rows.concat())));
    }
}

#[test]
fn a_bulb_that_is_read_backwards_is_marked_so_in_print_and_kept_by_a_link() {
    let text = format!("# arrow: r1c2 r1c1 > r2c1-4 r3c4-3\n{CELLS}\n");
    assert!(
        run("convert --to grid", run("convert --to sudokupad", &*text).out)
            .out
            .contains("arrow: r1c2 r1c1 >")
    );
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("arrow.svg");
    run(&format!("print -o {}", file.display()), text);
    assert!(std::fs::read_to_string(file).unwrap().contains(">×10<"));
}

#[test]
fn rules_that_no_grid_of_the_size_meets_are_refused_with_the_cause() {
    for (word, cause) in
        [("windoku", "needs a 9x9 grid"), ("anti-king", "no grid meets the rules of 4x4 anti-king")]
    {
        let refused = run(&format!("generate --size 4 --variant {word}"), "");
        assert!(refused.out.is_empty() && refused.err.contains(cause), "{}", refused.err);
    }
}

#[test]
fn other_shapes_are_generated_with_one_solution_and_go_through_every_command() {
    for (options, header) in [
        ("--variant samurai --difficulty hard", "# variant: samurai\n"),
        ("--variant butterfly,killer", "# variant: butterfly, killer\n"),
        ("--size 6x9", "# size: 6x9\n"),
        ("--size 6 --digits 1-9", "# digits: 1-9\n"),
        ("--digits 0-8 --variant arrow", "# digits: 0-8\n"),
    ] {
        let made = run(&format!("generate --seed 1 {options}"), "").out;
        assert!(made.contains(header), "{options}\n{made}");
        assert_eq!(run("count", &*made).out, "1\n", "{options}");
        for command in ["check", "rate", "explain", "convert --to sudokupad"] {
            assert_eq!(run(command, &*made).status, 0, "{command} {options}");
        }
    }
}

#[test]
fn a_command_keeps_all_that_a_shape_needs_to_be_read_again() {
    for (headers, cell_count) in [
        ("variant: overlapping\n# grids: r1c1 r3c3\n# box: 2x2", 28),
        ("variant: holes\n# size: 6x6\n# box: 3x2\n# holes: r1c1 r6c6", 34),
        ("variant: rectangular\n# size: 4x6\n# box: 2x2", 24),
        ("symbols: 0-3\n# cage: 1 r1c1 r1c2", 16),
    ] {
        let text = format!("# {headers}\n{}\n", ".".repeat(cell_count));
        let read = |text: &str| sudoku_lsp::parse_variants(text).next().unwrap().unwrap();
        for layout in ["grid", "compact", "line"] {
            assert_eq!(
                read(&run(&format!("convert --to {layout}"), &*text).out),
                read(&text),
                "{layout}\n{text}"
            );
        }
        let solution = read(&text).solve(&sudoku_lsp::Budget::new(std::time::Duration::MAX)).unwrap();
        assert_eq!(Some(read(&run("solve --first --to grid", &*text).out)), solution, "{text}");
    }
}

#[test]
fn a_short_explanation_has_the_key_steps_under_their_positions() {
    let (short, whole) = (run("explain --short", KILLER).out, run("explain", KILLER).out);
    let (_, break_in) = short.split_once("The break-in, from here:\n\n+-").unwrap();
    let step = break_in.split("\n\n").nth(1).unwrap();
    assert!(whole.contains(step) && break_in.contains('{'), "{short}");
    assert!(short.matches("from here:").count() <= 5 && short.contains("They place"), "{short}");
    assert_eq!(run("explain --short --format json", KILLER).status, 2);
}
