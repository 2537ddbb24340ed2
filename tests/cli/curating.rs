//! Tables of ratings, `select`, and copies in disguise.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::common::{KILLER, PUZZLE, SOLUTION};
use crate::program::{run, start};

/// [`PUZZLE`] is expert, with 28 clues.
const EASY: &str = "6.7.4....1....5.7.9.....3.4.7...98...5.463.9...97...1.2.4.....5.1.3....2....2.9.8";

fn disguised(cells: &str) -> String {
    let transposed = (0..81).map(|cell| cells.as_bytes()[cell % 9 * 9 + (cell / 9 + 3) % 9]);
    transposed
        .map(|digit| char::from(if digit == b'.' { digit } else { b'1' + (digit - b'0') % 9 }))
        .collect()
}

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn titles(text: String) -> Vec<Value> {
    objects(&run("rate --format json", text).out).iter().map(|row| row["title"].clone()).collect()
}

#[test]
fn a_table_of_ratings_has_a_row_for_each_puzzle_under_its_own_line() {
    let (several, short) = (".".repeat(81), &EASY[1..]);
    let table = format!("id,puzzle\na,{EASY}\nb,{several}\nc,{short}\n");
    let rated = run("rate --format csv", table.as_str());
    let expected = format!(
        "line,title,puzzle,clues,rating,difficulty,technique,techniques\n\
         2,a,{EASY},29,1.2,easy,hidden-single,full-house hidden-single\n3,b,{several},0,,several,,\n4,c,,,,invalid,,\n"
    );
    assert_eq!((rated.out, rated.status), (expected, 1));
    let rows = objects(&run("rate --format json", table).out);
    let first = json!({
        "line": 2, "title": "a", "puzzle": EASY, "clues": 29, "rating": 1.2, "difficulty": "easy",
        "technique": "hidden-single", "techniques": ["full-house", "hidden-single"],
    });
    assert_eq!((&rows[0], &rows[1]["rating"], &rows[2]["techniques"]), (&first, &Value::Null, &json!([])));
}

#[test]
fn the_techniques_are_those_that_explain_uses_and_select_finds() {
    let row = objects(&run("rate --format json", PUZZLE).out).remove(0);
    let listed = row["techniques"].as_array().unwrap();
    let steps = objects(&run("explain --format json", PUZZLE).out);
    assert!(listed.len() > 3 && steps.iter().chain([&row]).all(|it| listed.contains(&it["technique"])));
    let chosen =
        run(&format!("select --technique {}", listed[2].as_str().unwrap()), format!("{EASY}\n{PUZZLE}\n"));
    assert_eq!(chosen.out, format!("{PUZZLE}\n"));
}

#[test]
fn a_title_has_the_id_and_neither_the_heading_nor_the_solution() {
    let long = "x".repeat(200);
    for (text, title) in [
        (format!("quizzes,solutions\n{PUZZLE},{SOLUTION}"), Value::Null),
        (format!("Puzzle\n{PUZZLE}"), Value::Null),
        (format!("Puzzle 1\n{PUZZLE}"), json!("Puzzle 1")),
        (format!("12345678901234567890;{PUZZLE};{SOLUTION}"), json!("12345678901234567890")),
        (format!("\"A 1\",\"{PUZZLE}\",\"{SOLUTION}\",\"Doe, J.\"\r\n"), json!("A 1 Doe, J.")),
        (format!("{{\"id\":7,\"puzzle\":\"{PUZZLE}\",\"solution\":\"{SOLUTION}\"}}"), json!("id:7")),
        (format!("# title: {long}\n{PUZZLE} b"), json!(long)),
    ] {
        assert_eq!(titles(text.clone()), [title], "{text}");
    }
}

#[test]
fn a_title_stays_text_in_a_spreadsheet() {
    for (text, field) in [
        (format!("=1+1,{EASY}"), "'=1+1"),
        (format!("# title: =SUM(1,\"2\")\n{EASY}"), "\"'=SUM(1,\"\"2\"\")\""),
        (format!("# title: @a\n{EASY}"), "'@a"),
        (format!("# title: a;-1\n{EASY}"), "\"a;-1\""),
    ] {
        let rated = run("rate --format csv", text).out;
        assert!(rated.contains(&format!(",{field},{EASY},")), "{rated}");
    }
}

#[test]
fn selection_filters_sorts_stably_and_keeps_the_heading() {
    let (copy, several) = (disguised(PUZZLE), ".".repeat(81));
    let rows = [("a", PUZZLE), ("b", &several), ("c", EASY), ("d", &copy), ("e", EASY)];
    let table = |ids: &str| {
        let row =
            |id| rows.iter().find(|row| row.0.starts_with(id)).map(|(id, cells)| format!("{id};{cells}\r\n"));
        "# Club\r\nNr;Rätsel\r\n".to_owned() + &ids.chars().filter_map(row).collect::<String>()
    };
    for (options, ids) in [
        ("--difficulty easy", "ce"),
        ("--difficulty medium,expert", "ad"),
        ("--rating 1.2..4.4 --threads 4", "acde"),
        ("--rating 1.3..", "ad"),
        ("--distinct", "abc"),
        ("--sort rating", "ceadb"),
        ("--sort rating --reverse", "adceb"),
        ("--sort clues -n 4", "badc"),
        ("--reverse", "edcba"),
        ("--distinct --difficulty easy,expert -n 2", "ac"),
    ] {
        let chosen = run(&format!("select {options}"), format!("\u{feff}{}", table("abcde").trim_end()));
        assert_eq!((chosen.out, chosen.status), (table(ids), 0), "{options}");
    }
    assert_eq!(run("select --difficulty diabolical", table("ace")).out, "");
    assert_eq!(run("select --rating 4..2", table("a")).status, 2);
}

#[test]
fn a_puzzle_takes_its_headers_remarks_and_solution_along() {
    let grid = |cells: &str| run("convert --to compact", cells).out;
    let blocks = [
        format!("Starter\n\n# author: A\n{}# took an hour\n", grid(EASY)),
        format!("puzzle: {PUZZLE}\nsolution: {SOLUTION}\n"),
        KILLER.to_owned(),
    ];
    assert_eq!(run("select", blocks.join("\n")).out, blocks.join("\n"));
    assert_eq!(
        run("select --sort clues", blocks.join("\n")).out,
        [2, 1, 0].map(|at| &*blocks[at]).join("\n")
    );
}

#[test]
fn what_cannot_be_printed_as_written_is_said() {
    let chosen = run("select --reverse", format!("[\"{EASY}\",\"{PUZZLE}\"]"));
    assert_eq!(run("convert --to line", chosen.out).out, format!("{PUZZLE}\n{EASY}\n"));
    assert!(chosen.err.contains("printed as grids"));
    let chosen = run("select --reverse", format!("{EASY}\n{PUZZLE}\n# variant: diagonal\n"));
    assert!(chosen.out == format!("{PUZZLE}\n{EASY}\n") && chosen.err.contains("left out"), "{chosen:?}");
}

#[test]
fn a_damaged_puzzle_is_named_and_only_a_filter_drops_it() {
    let text = format!("{}\n{EASY}\n", &EASY[1..]);
    for (options, out) in [("--distinct", text.clone()), ("--difficulty easy", format!("{EASY}\n"))] {
        let chosen = run(&format!("select {options}"), text.as_str());
        assert!(
            chosen.out == out && chosen.status == 1 && chosen.err.starts_with("<stdin>:1:1: error"),
            "{chosen:?}"
        );
    }
}

#[test]
fn selection_answers_before_its_input_ends_and_stops_at_its_count() {
    let mut child = start(&["select", "--distinct", "-n", "2"]);
    let (mut input, mut output) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for cells in [EASY, PUZZLE] {
        writeln!(input, "{cells}").unwrap();
        assert_eq!(output.next().unwrap().unwrap(), cells);
    }
    writeln!(input, "{}", &EASY[1..]).unwrap();
    std::thread::spawn(move || while writeln!(input, "{EASY}").is_ok() {});
    assert!(output.next().is_none() && child.wait().unwrap().success());
}

#[test]
fn minlex_is_one_line_for_all_disguises_and_other_puzzles_stand() {
    let (copy, small) = (disguised(PUZZLE), "1.3..4.22.4..3.1");
    let converted = run("convert --to minlex", format!("{PUZZLE}\n{copy}\n{EASY}\n{small}\n"));
    let lines: Vec<_> = converted.out.lines().collect();
    assert!(
        lines[0] == lines[1] && lines[0] < PUZZLE && lines[0] != lines[2] && lines[3] == small,
        "{lines:?}"
    );
    assert!(converted.err.contains("as they stand") && converted.status == 0);
}

#[test]
fn check_names_the_first_of_each_copy_and_does_not_fail() {
    let others = run("generate -n 300 --seed 1 --to line", "").out;
    let text = format!(
        "{EASY}\n# title: May\n{PUZZLE}\n{others}{}\n\n{}",
        disguised(PUZZLE),
        run("convert --to grid", EASY).out
    );
    let checked = run("check --strict --format json --threads 3", text.as_str());
    let found: Vec<_> = objects(&checked.out)
        .iter()
        .map(|it| json!([it["line"], it["message"], it["related"][0]["line"]]))
        .collect();
    let expected = [
        json!([304, "this puzzle repeats \"May\" on line 3, with its digits, rows or columns rearranged", 3]),
        json!([307, "this puzzle repeats the one on line 1", 1]),
    ];
    assert_eq!((&found[..], checked.status), (&expected[..], 0));
    assert_eq!(run("check", text).out.matches("information[duplicate]").count(), 2);
}
