//! Rules that stand beside a grid, text that only looks like a grid, and the common forms that are read.

use ide::testing::invariants::assert_invariants;
use ide::testing::picture::{diagnosed, editor};
use testing::{SOLUTION, oracle, variant_in};

use super::*;

const JIGSAW: &str = ".....2..4..1....";
const MAP: [&str; 4] = ["AAAB", "CADB", "CDDB", "CCDB"];

fn rows(cells: &str, width: usize, between: &str) -> Vec<String> {
    let cells: Vec<_> = cells.chars().map(String::from).collect();
    cells.chunks(width).map(|row| row.join(between)).collect()
}

fn nested(cells: &str, width: usize) -> String {
    format!("[[{}]]", rows(&cells.replace('.', "0"), width, ", ").join("],\n  ["))
}

/// There is one diagnostic, and no puzzle.
#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let shown = diagnosed(text);
    assert!(shown.lines().count() == 2 && shown.contains(cause), "{cause}:\n{text}\n{shown}");
    assert!(givens_in(text, |_| None).all(|puzzle| puzzle.is_err()), "{text}");
    assert_invariants(text);
}

#[test]
fn signs_of_rules_above_or_below_any_layout_give_one_refusal() {
    let pairs =
        |joint: &str| (0..12).map(|at| format!("{} {}{joint}", at + 3, "4 7 ".repeat(at % 3 + 1))).collect();
    let signs: [(String, &str); 13] = [
        ("A1 > A2\nB3 < B4\n".into(), "A1 > A2"),
        ("diagonal: true\n".into(), "'diagonal'"),
        ("AntiKnight = yes\n".into(), "'AntiKnight'"),
        ("type: Killer Sudoku\n".into(), "'Killer'"),
        ("variant: argyle\n".into(), "'argyle'"),
        ("cages:\n  - sum: 3\n    cells: [0, 1]\n".into(), "'cages'"),
        ("<thermos><line from=\"1\"/></thermos>\n".into(), "'thermos'"),
        ("12: r1c1 r1c2 r2c1\n7: r1c4 r1c5\n".into(), "r1c1"),
        ("A1 A2 B1 = 15\nC4 C5 = 3\n".into(), "A1 A2"),
        ("cage 12 0,0 0,1\n".into(), "cage 12"),
        ("white (1,2) (1,3)\n".into(), "white"),
        (pairs("\n"), "a list of numbers"),
        (["aabbbccdd\n", "eeeffgghh\n", "iijjkkkll\n"].map(|row| row.repeat(3)).concat(), "a map"),
    ];
    for grid in [packed(), framed(PUZZLE), format!("{PUZZLE}\n"), format!("{}\n", nested(PUZZLE, 9))] {
        for (sign, cause) in &signs {
            assert_refused(&format!("{grid}\n{sign}"), cause);
            assert_refused(&format!("{sign}\n{grid}"), cause);
        }
    }
}

#[test]
fn a_sign_concerns_only_its_own_puzzle() {
    let object =
        |before: &str, after: &str| format!("{{\n{before}\"grid\": {}{after}\n}}", nested(PUZZLE, 9));
    let objects = [
        object("", ""),
        object("\"diagonal\": true,\n", ""),
        object("\"diagonal\": false,\n", ",\n\"cages\": []"),
        object("", ",\n\"cages\": [\n{\"sum\": 3, \"cells\": [[0, 0], [0, 1]]}\n]"),
        object("\"symmetry\": \"diagonal\",\n", ",\n\"difficulty\": \"killer\""),
    ];
    let lines = format!("{PUZZLE}\n{PUZZLE}\n{PUZZLE}\ndiagonal: on\n\n{PUZZLE}\n\nwindoku: on\n{PUZZLE}\n");
    for (text, read) in [
        (format!("[\n{}\n]\n", objects.join(",\n")), [true, false, true, false, true]),
        (lines, [true, true, false, true, false]),
    ] {
        assert_eq!(parse(&text).map(|grid| grid.is_ok()).collect::<Vec<_>>(), read, "{text}");
        assert_invariants(&text);
    }
}

#[test]
fn a_title_many_numbers_or_a_stray_rule_keep_back_any_verdict_but_one_solution() {
    let totals = "from the left: 10 0 5 35 12 7 0 22 3\nfrom the top: 4 13 9 0 0 27 6 15 30\n";
    let titles = ["Killer\n", "Sudoku X\n", "# type: jigsaw\n", "knights_move: true\n", totals]
        .map(|above| (above, ""));
    for (above, below) in titles.into_iter().chain([("", "# thermo: r1c1 r1c2\n"), ("", totals)]) {
        let shown = |cells: &str| diagnosed(&format!("{above}{cells}\n{below}"));
        assert!(!shown(PUZZLE).contains("unsupported"));
        for cells in ["12", "11", ""].map(|start| format!("{start:.<81}")) {
            let shown = shown(&cells);
            assert!(
                shown.contains("unsupported: this grid has no single") && !shown.contains("conflict"),
                "{shown}"
            );
        }
    }
    assert!(diagnosed(&format!("Killer\n# variant: classic\n{JIGSAW}\n")).contains("multiple-solutions"));
}

#[test]
fn cages_under_any_name_keep_back_the_verdict() {
    let groups: Vec<_> =
        (10..20).map(|at| serde_json::json!({"total": at, "members": [at, at + 1]})).collect();
    let json = serde_json::json!({"board": JIGSAW, "groups": groups});
    for text in [json.to_string(), format!("{json:#}")] {
        assert!(diagnosed(&text).contains("unsupported: this grid has no single"), "{text}");
    }
}

#[test]
fn a_table_of_dots_below_a_grid_is_no_puzzle() {
    let table = |width| rows(&"0120010201002".repeat(6)[..72], width, " ").join("\n");
    assert_refused(&format!("{}\n{}\n\n{}\n", packed(), table(8), table(9)), "a list of numbers");
}

#[test]
fn a_row_of_dashes_that_parts_no_bands_is_blank_though_more_rows_follow() {
    let cells = format!("{}{}{}", &PUZZLE[..18], ".".repeat(9), &PUZZLE[27..]);
    let text = rows(&cells.replace('.', "-"), 9, " ").join("\n") + "\n";
    assert_eq!(grids(&text.repeat(2)), vec![grid(9, &cells); 2]);
}

#[test]
fn signs_between_cells_are_named() {
    let grids = [
        ". < . . .\n    v\n. 4 . > .\n\n2 . . .\n^\n. . . 1\n",
        "0-0X0-0\n-V--\n0-4-0-0\n----\n2-0V0-0\n----\n0-0-0-1\n",
        "1 .o. .\n. . . 2\n. .o. .\n. . . .\n",
    ];
    grids.into_iter().for_each(|text| assert_refused(text, "signs between its cells"));
}

#[test]
fn a_region_map_is_read_on_any_side_of_its_grid() {
    let expected = variant_in(&format!("# regions: {}\n{JIGSAW}\n", MAP.join(" ")));
    let digits = MAP.concat().replace('A', "0").replace('B', "1").replace('C', "2").replace('D', "3");
    let beside = |between| rows(JIGSAW, 4, between).into_iter().zip(rows(&MAP.concat(), 4, between));
    for text in [
        format!("{}\n\n{}\n", rows(JIGSAW, 4, " ").join("\n"), rows(&digits, 4, " ").join("\n")),
        format!("{}\nRegions:\n{}\n", rows(JIGSAW, 4, "").join("\n"), MAP.join("\n").to_lowercase()),
        format!("{JIGSAW}\n{}\n", MAP.concat()),
        format!("{}\n{}\n", rows(&digits, 4, "").join("\n"), rows(JIGSAW, 4, "").join("\n")),
        format!("Regions:\n{}\n\nGivens:\n{}\n", MAP.join("\n"), rows(JIGSAW, 4, " ").join("\n")),
        beside("").map(|(cells, labels)| format!("{cells}  {labels}\n")).collect(),
        beside(" ").map(|(cells, labels)| format!("{labels} | {cells}\n")).collect(),
        format!("{{\"grid\": {},\n\"regions\": {}}}\n", nested(JIGSAW, 4), nested(&digits, 4)),
        format!("{{\"grid\": {}, \"regions\": {}}}", nested(JIGSAW, 4), nested(&digits, 4)).replace('\n', ""),
        format!("{{\"grid\": {},\n\"regions\": {}}}", nested(JIGSAW, 4), nested(&digits, 4))
            .replace(", ", ",\n"),
    ] {
        assert_eq!((variant_in(&text), diagnosed(&text)), (expected.clone(), String::new()), "{text}");
        assert_invariants(&text);
        let twice: Vec<_> = givens_in(&format!("{text}\n{text}"), |_| None).map(Result::unwrap).collect();
        assert_eq!(twice, vec![expected.clone(); 2], "{text}");
        let converted = editor(&format!("‸{text}")).choose("Convert to a framed grid").unwrap();
        assert_eq!(
            (variant_in(&converted), diagnosed(&converted)),
            (expected.clone(), String::new()),
            "{converted}"
        );
    }
    let boxes: String = (0..81).map(|cell| char::from(b'1' + cell / 27 * 3 + cell % 9 / 3)).collect();
    assert_eq!(grids(&format!("{PUZZLE}\n").repeat(3).replacen('\n', &format!("\n{boxes}\n"), 3)).len(), 3);
}

#[test]
fn a_map_accounts_for_the_word_jigsaw_and_for_no_other() {
    let under = |title: &str, cells: &str| diagnosed(&format!("{title}\n{cells}\n\n{}\n", MAP.join("\n")));
    assert_eq!(under("type: jigsaw", JIGSAW), "");
    assert!(under("Jigsaw", "1...............").contains("multiple-solutions"));
    assert!(under("Killer", "1...............").contains("unsupported"));
}

#[test]
fn a_list_of_any_layout_reads_alike_whether_or_not_the_next_puzzle_was_found_ahead() {
    let pieces = [
        packed(),
        framed(PUZZLE),
        format!("A title\n{JIGSAW}\n"),
        nested(PUZZLE, 9) + "\n",
        "1.3.\n.4.2\n2.4.\n.3.1\n\n".into(),
    ];
    for (first, second) in pieces.iter().flat_map(|first| pieces.iter().map(move |second| (first, second))) {
        assert_eq!(
            grids(&format!("{first}\n{second}\n{first}")),
            [grids(first), grids(second), grids(first)].concat()
        );
    }
}

#[test]
fn spaces_are_the_blanks_of_packed_rows_even_if_the_last_are_stripped() {
    let padded = packed().replace('.', " ");
    let stripped: String = padded.lines().map(|row| format!("{}\n", row.trim_end())).collect();
    for text in [padded, stripped] {
        assert_eq!(grids(&format!("A title\n{text}\n{text}")), vec![grid(9, PUZZLE); 2]);
        assert_invariants(&text);
        let solved = editor(&format!("‸{text}")).choose("Solve the puzzle").unwrap();
        assert_eq!(solved, Layout::Compact.print(&grid(9, SOLUTION)));
    }
}

#[test]
fn game_ids_of_solo_are_read() {
    let cases = [
        ("2x2:1a3b4a2_2a4b3a1", "1.3..4.22.4..3.1"),
        ("https://example.org/solo.html#2x2x%3Ae4e1_2c", "# variant: diagonal\n.....4.....12..."),
        ("3x2:1a2b3z_4c", "# box: 3x2\n1.2..3..........................4..."),
    ];
    for (id, text) in cases {
        assert_eq!(variant_in(id), variant_in(text), "{id}");
    }
    // Solo made these, so each has one solution.
    for id in [
        "3x2:d6a1_3c2_2b5d2b1_6c3_5a1d",
        "5j:c2a2_5d3a5d4_5a4c,ca___b_a__b_c__aabad",
        "2x2k:p,aaa___aaa__a_aa_,7a3a3_6a4a8_9e",
        "2x2xk:p,abaa_cb_____a_,10a5c6a3_7c9b",
    ] {
        assert_eq!(oracle(&variant_in(id), 2).len(), 1, "{id}");
    }
    assert_refused("3x3:b4b9b5_5_8a4", "game id of Solo is damaged");
}

#[test]
fn text_that_is_no_puzzle_gets_no_errors_beside_one() {
    let frame = framed(PUZZLE).replace("+\n", "+ # B7\n");
    for text in [
        format!("See [`notes/solving-guide.md`](notes/solving-guide.md).\n\n{}", packed()),
        format!("<title>tue-2020-11-03</title>\n{}", packed()),
        format!("(solve-the-board\n{}\n)\n", rows(PUZZLE, 9, " ").join("\n")),
        format!("\\documentclass{{article}}\n\\usepackage{{amsmath}}\n\\begin{{document}}\n\n{}", packed()),
        format!("https://example.org/wiki/Sudoku\nSource: https://sudokupad.app/abc123\n{}", packed()),
        format!("{}\nr1c1=3 r1c2=7\nr2c2 = 5\n", packed()),
        format!("{}\nNaked pair r1c1 r1c2\nSkyscraper: 3 in r3c6, r9c4 => r1c4<>3\n", packed()),
        frame,
    ] {
        assert_eq!(grids(&text), [grid(9, PUZZLE)], "{text}");
    }
}

#[test]
fn a_list_gets_one_message_and_an_unread_link_is_named_beside_a_puzzle() {
    let clues = || {
        PUZZLE
            .bytes()
            .enumerate()
            .filter(|&(_, digit)| digit != b'.')
            .map(|(at, digit)| (at / 9, at % 9, digit as char))
    };
    let objects: String = clues()
        .map(|(row, column, digit)| format!("{{\"x\": {column}, \"y\": {row}, \"value\": {digit}}},\n"))
        .collect();
    assert_refused(&format!("[\n{objects}]\n"), "coordinates");
    let table: String = rows(PUZZLE, 9, "</td><td>")
        .iter()
        .map(|row| format!("<tr><td>{}</td></tr>\n", row.replace('.', "")))
        .collect();
    assert_refused(&format!("<table>\n{table}</table>\n"), "a tag");
    for link in [
        "https://sudokupad.app/abc123".to_owned(),
        format!("[it](https://example.org/?bd={})", "S9bn6q".repeat(27)),
    ] {
        let sections = read(&format!("{PUZZLE}\n\n{link}\n"));
        assert!(
            sections[0].sound_puzzle().is_some() && sections[1].problems[0].message.contains("link"),
            "{link}"
        );
    }
}

#[test]
fn a_header_of_numbers_and_cells_is_a_rule() {
    let names = [
        ("german-whisper", "whisper"),
        ("Fortress", "maximum"),
        ("killer_cages", "cage"),
        ("thremo", "thermo"),
    ];
    for (name, key) in names {
        let text = |key| format!("# {key}: r1c2 r1c3 # a remark\n{PUZZLE}\n");
        assert_refused(&text(name), "is no rule that is known");
        assert_eq!(
            editor(&format!("‸{}", text(name))).choose(&format!("Change the key to '{key}'")),
            Ok(text(key))
        );
    }
    for header in ["wibble: 12 r1c1r1c2", "hidden-room: 3 c4 bottom", "path: R1C1 -> R2C2", "diagonal: true"]
    {
        assert_refused(&format!("# {header}\n{PUZZLE}\n"), "unsupported");
    }
    for remark in
        ["note: r1c1 is hard", "title: R2C2", "id: c3", "rating: 5", "hint: r1c1=3", "arrow: points the way"]
    {
        assert_eq!(grids(&format!("# {remark}\n{PUZZLE}\n")), [grid(9, PUZZLE)]);
    }
}

#[test]
fn a_remark_may_follow_the_box_the_symbols_and_the_givens() {
    let text = "# box: 2x2 # the usual\n# symbols: A-D // letters\n# givens: 1.3..4.22.4..3.1 # as printed\nABC..D.BB.D..C.A\n";
    assert_eq!(grids(text), [grid(4, "1.3..4.22.4..3.1")]);
    assert_eq!(read(text)[0].lasting_remarks(), "# the usual\n# letters\n# as printed\n");
}

#[test]
fn symbols_that_are_a_run_of_digits_count_as_those_where_a_rule_can_tell() {
    let text =
        |symbols: &str, rule: &str| format!("# symbols: {symbols}\n# {rule} r1c1 r1c2\n{}\n", ".".repeat(16));
    for (symbols, rule, lowest) in [("0-3", "cage: 3", 0), ("2-5", "odd:", 2)] {
        assert_eq!(variant_in(&text(symbols, rule)).grid_shape().digits().lowest(), lowest);
    }
    for (symbols, rule) in [("4321", "thermo:"), ("1357", "white-dot:")] {
        assert_refused(&text(symbols, rule), "a rising run of digits, such as 1 to 4");
    }
    for (symbols, rule) in [("0-3", "cage:"), ("0-3", "thermo:"), ("A-D", "cage: 3"), ("1-4", "cage: 3")] {
        assert_eq!(variant_in(&text(symbols, rule)).rules(), variant_in(&text("1-4", rule)).rules());
    }
}

#[test]
fn equal_marks_in_a_column_are_no_key_and_the_last_fields_of_records_are_no_map() {
    assert_eq!(grids(&Layout::Candidates.print(&grid(10, ""))), [grid(10, "")]);
    let records: String = (0..81).map(|at| format!(":0701:7:{PUZZLE}::742::{}\n", at / 9 + 1)).collect();
    assert_eq!(grids(&format!("{PUZZLE}\n#07: Loops\n{records}")).len(), 82);
}
