use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::common::{HARD, PUZZLE, SOLUTION};
use crate::program::{run, run_with, start};

const SEVERAL: &str = "..343412..434321";
const UNSOLVABLE: &str = "....12.3..4.....";

#[test]
fn check_draws_errors_like_a_compiler() {
    let checked = run("check", "1 . . .\n. . . .\n1 . . .\n. . . .\n");
    assert_eq!(checked.status, 1);
    let first = "\
error[conflict]: 1 appears twice in column 1
 --> <stdin>:1:1
  |
1 | 1 . . .
  | ^
2 | . . . .
3 | 1 . . .
  | - 1 is also in r3c1
";
    assert!(checked.out.starts_with(first), "{}", checked.out);
}

#[test]
fn check_writes_json_with_columns_in_characters() {
    let checked = run("check --format json", "1é.1\n....\n....\n....\n");
    let lines: Vec<Value> = checked.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let expected = json!({
        "file": "<stdin>", "line": 1, "column": 4, "endColumn": 5, "severity": "error", "code": "conflict",
        "message": "1 appears twice in row 1",
        "related": [{"line": 1, "column": 1, "endColumn": 2, "message": "1 is also in r1c1"}],
    });
    assert_eq!((lines.len(), &lines[2]), (3, &expected));
}

#[test]
fn check_fails_on_errors_and_warnings_and_when_strict_on_all_but_unique_puzzles() {
    let empty = ".".repeat(81);
    for (text, plain, strict) in
        [(PUZZLE, 0, 0), (SEVERAL, 0, 1), (&empty, 0, 1), (UNSOLVABLE, 1, 1), ("", 1, 1), ("hello", 1, 1)]
    {
        let (lenient, demanding) = (run("check", text), run("check --strict", text));
        assert_eq!((lenient.status, demanding.status), (plain, strict), "{text}");
        assert_eq!(demanding.out.is_empty() && demanding.err.is_empty(), strict == 0, "{text}");
    }
}

#[test]
fn solve_answers_in_the_layout_of_its_input() {
    let solved = run(
        "solve",
        "\u{feff}# title: é\r\n1 _ | 3 _\r\n_ 4 | _ 2\r\n----+----\r\n2 _ | 4 _\r\n_ 3 | _ 1\r\nThe end",
    );
    let expected =
        "\u{feff}# title: é\r\n1 2 | 3 4\r\n3 4 | 1 2\r\n----+----\r\n2 1 | 4 3\r\n4 3 | 2 1\r\nThe end";
    assert_eq!((solved.status, solved.out.as_str(), solved.err.as_str()), (0, expected, ""));
}

#[test]
fn solve_keeps_what_it_cannot_solve_and_says_why() {
    let solved = run("solve", format!("{UNSOLVABLE}\n{PUZZLE}\n"));
    assert_eq!((solved.status, solved.out), (1, format!("{UNSOLVABLE}\n{SOLUTION}\n")));
    assert_eq!(
        solved.err,
        "<stdin>:1:7: warning[no-solution]: this puzzle has no solution: no value is left for r2c3\n"
    );
}

#[test]
fn solve_works_from_the_givens_of_a_locked_puzzle() {
    let solved = run("solve --to line", format!("# givens: {PUZZLE}\n{}", PUZZLE.replacen('.', "8", 1)));
    assert_eq!((solved.status, solved.out), (0, format!("{SOLUTION}\n")));
}

#[test]
fn lines_of_results_pair_up_with_puzzles() {
    let input = format!("{PUZZLE}\n{}\n{UNSOLVABLE}\n{SEVERAL}\n", &PUZZLE[1..]);
    let solved = run("solve --to line", &*input);
    let lines: Vec<_> = solved.out.lines().collect();
    assert_eq!((solved.status, &lines[..3]), (1, &[SOLUTION, "invalid", "none"][..]));
    assert!(["1234341221434321 several", "2134341212434321 several"].contains(&lines[3]));
    assert_eq!(solved.err, "<stdin>:2:1: error[syntax]: this line has 80 cells; a 9x9 puzzle has 81\n");
    assert_eq!(run("count", &*input).out, "1\ninvalid\n0\n2\n");
}

#[test]
fn several_solutions_are_no_failure() {
    let solved = run("solve", SEVERAL);
    assert!(solved.status == 0 && solved.err.contains("more than one solution"));
    let first = run("solve --first", SEVERAL);
    assert_eq!((first.out, first.err), (solved.out, String::new()));
}

#[test]
fn solve_converts_and_notes_what_bare_cells_drop() {
    let input = "# title: a\n1.3..4.22.4..3.1\n# title: b\n1.3..4.22.4..3.1\n";
    let compact = run("solve --to compact", input);
    assert_eq!(compact.out, "1234\n3412\n2143\n4321\n\n1234\n3412\n2143\n4321\n");
    assert_eq!((compact.status, compact.err.matches("left out").count()), (0, 1));
    assert!(run("solve --to grid", input).out.starts_with("# title: a\n+-----+-----+\n| 1 2 | 3 4 |\n"));
}

#[test]
fn the_trace_shows_tries_and_retreats() {
    let traced = run("solve --trace --to line", "12343412214343..");
    assert_eq!(traced.out, "1234341221434321\n");
    let steps = " try r4c3 = 2\n  try r4c4 = 1\n  solved\n  retreat from r4c4 = 1\n retreat from r4c3 = 2\n";
    assert_eq!(traced.err, format!("<stdin>:1:1: plain backtracking\n{steps}"));
}

#[test]
fn count_stops_at_its_limit() {
    let empty = ".".repeat(16);
    assert_eq!(run("count", &*empty).out, "288\n");
    assert_eq!(run("count --limit 100", &*empty).out, "100+\n");
}

#[test]
fn a_search_that_runs_out_of_time_is_unknown() {
    for command in ["solve --to line --timeout 0.05", "count --timeout 0.05"] {
        let answer = run(command, HARD);
        assert_eq!((answer.status, answer.out.as_str()), (1, "unknown\n"));
    }
    let checked = run("check --timeout 0.05", HARD);
    assert!(checked.status == 0 && checked.out.starts_with("hint[undecided]"), "{checked:?}");
    assert_eq!(run("check --strict --timeout 0.05", HARD).status, 1);
}

#[test]
fn a_seed_gives_the_same_puzzles_on_any_number_of_threads() {
    let made = run("generate -n 40 --seed 5 --to line --threads 1", "").out;
    assert_eq!(run("generate -n 40 --seed 5 --to line --threads 7", "").out, made);
    assert_eq!(made.lines().collect::<std::collections::HashSet<_>>().len(), 40);
    assert_ne!(run("generate", "").out, run("generate", "").out);
}

#[test]
fn generated_puzzles_read_back_as_unique_in_every_layout() {
    for options in ["--size 4", "--box 3x2", "--size 9 --lock", "--size 16 --symmetry none", "--size 25"] {
        for layout in ["grid", "compact", "line"] {
            let made = run(&format!("generate -n 2 --seed 1 --to {layout} {options}"), "").out;
            assert_eq!(run("count", &*made).out, "1\n1\n", "{made}");
            assert_eq!(made.contains("# givens:"), options.contains("--lock") && layout == "grid");
        }
    }
}

#[test]
fn wrong_calls_name_their_cause() {
    let calls = [
        ("generate --size 7", "a 7x7 grid has no boxes"),
        ("generate --size 36", "past the limit of 25x25"),
        ("generate --box 1x9", "at least 2 high"),
        ("count --timeout NaN", "number of seconds"),
        ("solve --threads 0", "--threads"),
    ];
    for (call, cause) in calls {
        let refused = run(call, "");
        assert!(refused.status == 2 && refused.err.contains(cause), "{refused:?}");
    }
}

#[test]
fn an_unreadable_file_does_not_stop_the_others() {
    let folder = tempfile::tempdir().unwrap();
    let (good, missing) = (folder.path().join("good.sudoku"), folder.path().join("missing.sudoku"));
    std::fs::write(&good, PUZZLE).unwrap();
    let [good, missing, folder] = [&good, &missing, folder.path()].map(|path| path.to_str().unwrap());
    let solved = run_with(&["solve", missing, good, folder, "-"], PUZZLE);
    assert_eq!((solved.status, solved.out), (2, format!("{SOLUTION}\n\n{SOLUTION}")));
    assert!(
        solved.err.contains(&format!("cannot read {missing}: "))
            && solved.err.contains(&format!("cannot read {folder}: "))
    );
}

#[test]
fn input_that_is_not_text_or_is_past_the_limit_is_refused_by_line() {
    let binary = run("count", (0..=255).collect::<Vec<u8>>());
    assert!(binary.status == 1 && binary.err.starts_with("<stdin>:"), "{binary:?}");
    let cut_off = run("count", [0xff, 0xfe, b'\n', 0, b'1']);
    assert!(
        cut_off.status == 1 && cut_off.err.contains("<stdin>:2: this line is not whole UTF-16"),
        "{cut_off:?}"
    );
    let endless = run("count", ".".repeat(17 << 20));
    assert!(endless.status == 1 && endless.err.contains("<stdin>:1: this line is past the limit of 16 MiB"));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut child = start(&["generate", "-n", "1000000000"]);
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.as_slice()), (Some(0), &b""[..]));
}

#[test]
fn results_stream_before_the_input_ends() {
    let mut child = start(&["solve", "--to", "line"]);
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for _ in 0..8 {
        child.stdin.as_mut().unwrap().write_all(format!("{PUZZLE}\n").as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
    }
    assert!(child.wait().unwrap().success());
}
