use std::fs;

use crate::common::{PUZZLE, SOLUTION};
use crate::program::{run, run_with};

const PLAYED: &str = "# title: Mine\n# givens: 1.3..4.22.4..3.1\n1 2 3 {4}\n. 4 . 2\n2 . 4 .\n. 3 . 1\n";
const MESSY: &str = "# café\r\n1 . 3 .\r\n. 4  . 2\r\n2 . 4 .\r\n. 3 . 1";

#[test]
fn convert_writes_each_layout_and_notes_what_it_drops() {
    let json = run("convert --to json", PLAYED);
    let cells = "\"cells\":[1,2,3,0,0,4,0,2,2,0,4,0,0,3,0,1],\"givens\":[1,0,3,0,0,4,0,2,2,0,4,0,0,3,0,1]";
    assert_eq!(json.out, format!("{{\"box\":[2,2],{cells}}}\n"));
    let line = run("convert --to line", PLAYED);
    assert_eq!((line.status, line.out.as_str()), (0, "# givens: 1.3..4.22.4..3.1\n123..4.22.4..3.1\n"));
    assert!(["titles", "pencil marks"].iter().all(|loss| line.err.contains(loss)), "{}", line.err);
    assert_eq!(run("convert --to line --givens", line.out).out, "1.3..4.22.4..3.1\n");
    assert!(run("convert --to line", "1+23..4.22.4..3.1").err.contains("entries"));
    assert_eq!(run("convert --to csv --givens", PLAYED).out, "1,.,3,.\n.,4,.,2\n2,.,4,.\n.,3,.,1\n");
    let framed = run("convert --to grid", PLAYED);
    assert!(
        framed
            .out
            .starts_with("# title: Mine\n# givens: 1.3..4.22.4..3.1\n+-----+-------+\n| 1 2 | 3 {4} |\n")
    );
    assert_eq!(framed.err, "");
}

#[test]
fn convert_keeps_lines_paired_and_json_valid_beside_a_malformed_puzzle() {
    let input = format!("{}\n{SOLUTION}\n", &PUZZLE[1..]);
    let line = run("convert --to line", input.as_str());
    assert_eq!((line.status, line.out), (1, format!("invalid\n{SOLUTION}\n")));
    let json = run("convert --to json", input);
    assert!(json.status == 1 && json.out.lines().count() == 1 && json.err.contains("<stdin>:1:1"));
}

fn encodings(text: &str) -> [Vec<u8>; 6] {
    let marked = format!("\u{feff}{text}");
    [
        marked.clone().into(),
        text.chars().map(|c| c as u8).collect(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ]
}

#[test]
fn utf16_and_latin1_are_read_and_formatted_in_their_own_encoding() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.sudoku");
    for (messy, tidy) in encodings(MESSY).into_iter().zip(encodings(&MESSY.replace("  ", " "))) {
        assert!(run("convert --to grid", messy.clone()).out.starts_with("# café\n+--"));
        fs::write(&file, &messy).unwrap();
        let checked = run_with(&["fmt", "--check", file.to_str().unwrap()], "");
        assert_eq!((checked.status, fs::read(&file).unwrap()), (1, messy));
        assert_eq!(run_with(&["fmt", file.to_str().unwrap()], "").status, 0);
        assert_eq!(fs::read(&file).unwrap(), tidy);
        assert_eq!(run_with(&["fmt", "--check", file.to_str().unwrap()], "").status, 0);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}

/// The exit status of `fmt`, and the file after it.
fn formatted(bytes: &[u8]) -> (i32, Vec<u8>) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.sudoku");
    fs::write(&file, bytes).unwrap();
    (run_with(&["fmt", file.to_str().unwrap()], "").status, fs::read(file).unwrap())
}

#[test]
fn latin1_dots_and_spaces_are_read_wherever_they_first_appear() {
    let above = format!("{PUZZLE}\n").repeat(2000).into_bytes();
    let rows =
        b"1\xb73\xb7\n\xb74\xb72\n2\xb74\xb7\n\xb73\xb71\n\n1\xa0.\xa03\xa0.\n. 4 . 2\n2 . 4 .\n. 3 . 1\n";
    let solved = run("solve --to line", [&above[..], rows].concat());
    assert!(solved.status == 0 && solved.out.ends_with(&"1234341221434321\n".repeat(2)), "{}", solved.err);
}

#[test]
fn fmt_changes_no_byte_but_those_of_the_grid() {
    let remarks: Vec<u8> = (0x80..=0xff).flat_map(|byte| [b'#', b' ', byte, b'\n']).collect();
    let with_remarks = |grid: &str| [&remarks, grid.as_bytes()].concat();
    assert_eq!(formatted(&with_remarks(MESSY)), (0, with_remarks(&MESSY.replace("  ", " "))));
    let half_a_pair = [&encodings(&format!("{MESSY}\n\n"))[2][..], &[0, 0xd8]].concat();
    assert_eq!(formatted(&half_a_pair), (1, half_a_pair));
}

#[test]
fn fmt_writes_no_character_in_an_encoding_that_its_grid_does_not_have() {
    let latin1 = |first: &[u8]| [first, b"\n.\xa04\xa0.\xa02\n2\xa0.\xa04\xa0.\n.\xa03\xa0.\xa01\n"].concat();
    assert_eq!(formatted(&latin1(b"1 .  3 .")), (0, latin1(b"1\xa0.\xa03\xa0.")));
    let mixed =
        [&b"1 .  3 . # \xe9"[..], "\n. 4 . 2\n2 . 4 .\n. 3 . 1\n".replace(' ', "\u{2003}").as_bytes()]
            .concat();
    assert_eq!(formatted(&mixed), (0, mixed));
}

#[test]
fn fmt_leaves_a_damaged_puzzle_and_tidies_the_rest() {
    let damaged = MESSY.replace('1', "%") + "\n\n";
    let formatted = run("fmt", format!("{damaged}{MESSY}"));
    assert_eq!((formatted.status, formatted.out), (1, damaged + &MESSY.replace("  ", " ")));
    assert!(formatted.err.contains("<stdin>:2:1: error[syntax]"));
    assert_eq!(run("fmt missing.sudoku", "").status, 2);
}

#[cfg(unix)]
#[test]
fn fmt_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let folder = tempfile::tempdir().unwrap();
    let [file, link] = ["file", "link"].map(|name| folder.path().join(name));
    fs::write(&file, MESSY).unwrap();
    symlink(&file, &link).unwrap();
    for (mode, status) in [(0o444, 2), (0o640, 0)] {
        fs::set_permissions(&file, fs::Permissions::from_mode(mode)).unwrap();
        assert_eq!(run_with(&["fmt", link.to_str().unwrap()], "").status, status);
        assert_eq!(fs::read_to_string(&file).unwrap() == MESSY, status == 2);
        assert_eq!(fs::metadata(&file).unwrap().permissions().mode() & 0o777, mode);
        assert!(link.is_symlink());
    }
}
