//! The user's text reaches the terminal as text.

use serde_json::Value;

use crate::program::{Run, run, run_with};

const CONTROLS: &str = "\u{9b}2J\x1b]0;x\x07\x7f\x08";
const SPELT_OUT: &str = r"\u{9b}2J\u{1b}]0;x\u{7}\u{7f}\u{8}";

fn assert_is_text(run: &Run) {
    let is_obeyed = |c: char| (c.is_control() && c != '\n') || c == '\u{202e}';
    assert!(!run.out.contains(is_obeyed) && !run.err.contains(is_obeyed), "{run:?}");
}

#[test]
fn a_snippet_pictures_control_characters_and_its_marks_stay_in_place() {
    let checked = run("check", format!("1 \u{9b} . 1 # {CONTROLS}\u{202e}\n. . . .\n. . . .\n. . . .\n"));
    assert_is_text(&checked);
    let last = " --> <stdin>:1:7\n  |\n1 | 1 \u{fffd} . 1 # \u{fffd}2J␛]0;x␇␡␈\u{fffd}\n  | -     ^\n";
    assert!(checked.out.contains(last), "{}", checked.out);
}

#[test]
fn headers_comments_and_arguments_are_echoed_as_text() {
    for header in ["box", "symbols", "givens", "variant", "rules", "size"] {
        for command in ["check", "check --format json", "count", "fmt --check", "convert --to grid"] {
            assert_is_text(&run(command, format!("# {header}: {CONTROLS}\n1.3..4.22.4..3.1\n")));
        }
    }
    for command in ["convert --to grid", "solve --to candidates"] {
        assert!(run(command, format!("# {CONTROLS}\n1.3..4.22.4..3.1\n")).out.contains(SPELT_OUT));
    }
    for line in ["check --", "solve --to ", "print -o ", ""] {
        let refused = run(&format!("{line}{CONTROLS}"), "");
        assert_is_text(&refused);
        assert_eq!(refused.status, 2);
    }
}

#[cfg(unix)]
#[test]
fn file_names_are_echoed_as_text_and_json_has_the_true_name() {
    let folder = tempfile::tempdir().unwrap();
    let name = format!("{}/{CONTROLS}\n\u{202e}", folder.path().display());
    let named = |line: &str, name: &str| run_with(&line.split(' ').chain([name]).collect::<Vec<_>>(), "");
    let assert_named = |line: &str, name: &str| {
        let run = named(line, name);
        assert_is_text(&run);
        assert!((run.out + &run.err).contains(&format!("{SPELT_OUT}\\n\\u{{202e}}")), "{line}");
    };
    ["check", "fmt"].iter().for_each(|line| assert_named(line, &name));
    assert_named("print -o", &format!("{name}.svg"));
    std::fs::write(&name, "1 .  . .\n. . . .\n. . . .\n. . . .\n").unwrap();
    for line in ["check", "solve", "solve --trace --first", "explain", "fmt --check"] {
        assert_named(line, &name);
    }
    let json = named("check --format json", &name);
    assert_is_text(&json);
    assert_eq!(serde_json::from_str::<Value>(&json.out).unwrap()["file"], name);
}
