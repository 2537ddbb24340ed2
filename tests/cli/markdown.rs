//! Articles: `.md` files with `sudoku` fences.

use std::fs;

use crate::program::{Run, run_with};

const SMALL: &str = "1.3..4.22.4..3.1";

/// With the file's text afterwards.
fn on_file(name: &str, call: &str, text: &str) -> (Run, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    fs::write(&file, text).unwrap();
    let arguments: Vec<_> = call.split(' ').chain(file.to_str()).collect();
    (run_with(&arguments, ""), fs::read_to_string(file).unwrap())
}

fn article(quoted: &str) -> String {
    let lines: String = quoted.lines().map(|line| format!("> {line}").trim_end().to_owned() + "\n").collect();
    format!("# Results\n\n{}\n> ```sudoku\n{lines}> ```\n\nThe end\n", "| 1 | 1 | 2 | 3 |\n".repeat(4))
}

#[test]
fn only_the_fences_of_a_file_named_md_are_checked() {
    assert_eq!(on_file("A.MD", "check --strict", &article(SMALL)).0.status, 0);
    assert_eq!(on_file("a.txt", "check", &article(SMALL)).0.status, 1);
    assert_eq!(on_file("a.md", "count", &format!("No fence\n\n{SMALL}\n")).0.out, "1\n");
}

#[test]
fn a_fault_is_shown_at_its_place_in_the_article() {
    let text = article("1..1.2....3...4.");
    let shown = on_file("a.md", "check", &text).0.out;
    assert!(shown.contains("a.md:9:3\n  |\n9 | > 1..1.2....3...4.\n  |   ^  - 1 is also"), "{shown}");
    let listed = on_file("a.md", "check --format json", &text).0.out;
    assert!(
        listed.contains("\"column\":3,\"endColumn\":4") && listed.contains("[{\"column\":6,"),
        "{listed}"
    );
}

#[test]
fn solving_converting_and_formatting_change_only_the_fences() {
    let framed = "+-----+-----+\n| 1 . | 3 . |\n| . 4 | . 2 |\n+-----+-----+\n| 2 . | 4 . |\n| . 3 | . 1 |\n+-----+-----+";
    for end in ["\n", "\r\n"] {
        let text = |quoted: &str| article(quoted).replace('\n', end);
        let (two, damaged) = (text(&format!("# A\n{SMALL}\n{SMALL}")), text(&framed.replace('4', "7")));
        assert_eq!(on_file("a.md", "solve", &two).0.out, text("# A\n1234341221434321\n1234341221434321"));
        assert_eq!(
            on_file("a.md", "convert --to grid", &two).0.out,
            text(&format!("# A\n{framed}\n\n{framed}"))
        );
        assert_eq!(on_file("a.md", "convert --to line", &two).0.out, format!("{SMALL}\n{SMALL}\n"));
        assert_eq!(on_file("a.md", "solve --to grid", &damaged).0.out, damaged);
        assert_eq!(on_file("a.md", "fmt", &text(&framed.replace("1 . |", "1  .  |"))).1, text(framed));
    }
}

#[test]
fn chosen_puzzles_leave_their_fences() {
    let text = format!("# A\n{SMALL}\n\n# B\n{SMALL}\n");
    assert_eq!(on_file("a.md", "select", &article(&text)).0.out, text);
}
