//! Many puzzles in one input.

use crate::common::{PUZZLE, SOLUTION};
use crate::program::run;

#[test]
fn what_is_written_reads_back() {
    for layout in ["grid", "compact", "line", "csv", "candidates", "json"] {
        let puzzles = run(&format!("generate --size 4 -n 20 --seed 6 --to {layout}"), "").out;
        assert_eq!(run("count", puzzles.as_str()).out, "1\n".repeat(20), "{puzzles}");
        assert_eq!(run("count", run("solve", puzzles).out).out, "1\n".repeat(20), "{layout}");
    }
}

#[test]
fn puzzles_that_share_a_line_are_each_answered_and_written_once() {
    let list = |cells: &str| format!("{{\"all\":[{}]}}\n", vec![format!("\"{cells}\""); 600].join(","));
    assert_eq!(run("solve", list(PUZZLE)).out, list(SOLUTION));
    assert_eq!(run("count", list(PUZZLE)).out, "1\n".repeat(600));
    assert_eq!(run("fmt", list(PUZZLE)).out, list(PUZZLE));
}

#[test]
fn a_repeat_of_a_layout_gets_the_answer_that_it_would_alone() {
    let (several, clashing) = (format!("{}{}", ".".repeat(40), &PUZZLE[40..]), format!("11{}", &PUZZLE[2..]));
    let puzzles = [&clashing, PUZZLE, PUZZLE, &several, PUZZLE, SOLUTION, &clashing, &".".repeat(81), PUZZLE];
    let records: Vec<_> =
        puzzles.iter().zip(1..).map(|(cells, id)| format!("n{id},{cells},easy\n")).collect();
    for call in [
        "solve",
        "solve --first",
        "solve --to line",
        "count",
        "count --limit 1",
        "check",
        "convert --to line",
        "convert --to json",
    ] {
        // Empty lines give each its place in the whole.
        let alone =
            records.iter().enumerate().map(|(line, record)| (line, run(call, "\n".repeat(line) + record)));
        let (mut out, mut err, mut status) = (String::new(), Vec::new(), 0);
        for (line, one) in alone {
            out += one.out.strip_prefix(&"\n".repeat(line)).unwrap_or(&one.out);
            err.extend(
                one.err
                    .lines()
                    .map(str::to_owned)
                    .filter(|message| !err.contains(message))
                    .collect::<Vec<_>>(),
            );
            status = status.max(one.status);
        }
        let mut all = run(call, records.concat());
        all.out = all.out.split_inclusive("\n\n").filter(|found| !found.contains("[duplicate]")).collect();
        assert_eq!(
            (all.out, all.err.lines().map(str::to_owned).collect(), all.status),
            (out, err, status),
            "{call}"
        );
    }
}

#[test]
fn a_title_shows_no_solution_and_no_escape() {
    let explained = run("explain", format!("{PUZZLE},{SOLUTION}\n\x1b[2Jred\u{9b}\n{PUZZLE}\n")).out;
    assert!(explained.starts_with("<stdin>:1:1\n") && explained.contains("\n�[2Jred�\n"), "{explained}");
    assert!(!run("convert --to grid", format!("{PUZZLE}\n# \x1b[2J\n")).out.contains('\x1b'));
}
