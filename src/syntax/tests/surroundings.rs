//! What forums and apps write in and around a grid, and the causes of what cannot be read.

use model::Digits;
use syntax::{Layout, ProblemKind, Puzzle};
use testing::{PUZZLE, SOLUTION, framed, grid};

use super::layouts::{each_row, solved};
use super::{grids, packed, problems, read};

fn puzzle(text: &str) -> Puzzle {
    read(text)[0].sound_puzzle().unwrap_or_else(|| panic!("{:?}\n{text}", problems(text))).clone()
}

fn digits(list: &[u8]) -> Digits {
    list.iter().copied().collect()
}

#[test]
fn what_is_around_a_grid_is_no_cell_and_no_error() {
    let csv = each_row(|_, row| row.join(","));
    let mut texts = Vec::new();
    for table in [csv.clone(), csv.replace('0', ""), csv.replace('0', ".").replace(',', ";")] {
        let line =
            |fields: &str| if table.contains(';') { fields.replace(',', ";") } else { fields.to_owned() };
        for title in [
            "Monday puzzle,,,,,,,,\n",
            ",,,,Easy,,,,\n",
            "No. 12,,,,,,,,\n,,,,,,,,\n",
            "2026-01-05,,,,,,,,\n",
            "Level,3,,,,,,,\n",
        ] {
            texts.extend([format!("{}{table}", line(title)), format!("{table}{}", line(title))]);
        }
        for gap in 1..9 {
            let mut rows: Vec<_> = table.lines().collect();
            rows.insert(gap, "");
            texts.push(rows.join("\n"));
        }
    }
    for remark in [" # r{}", " #R{}", " # {}7", " % row {}", " /* {} */", "\t// {}"] {
        for between in ["", " ", ","] {
            texts.push(each_row(|index, row| {
                row.join(between) + &remark.replace("{}", &(index + 1).to_string())
            }));
        }
    }
    for link in [
        "https://example.org/t/how-to-do-a-very-hard-one-in-a-day.html",
        "https://example.org/post/123456789012345678901234567890123",
        "From http://example.org/2026/01/05/1234/5678/9012/3456",
        "http://10.0.0.1/2026/01/05",
    ] {
        texts.extend([format!("{link}\n{}", packed()), format!("{}{link}\n", framed(PUZZLE))]);
    }
    texts.push(each_row(|_, row| row.join(".000000000000000000e+00 ") + ".000000000000000000e+00"));
    texts.push(csv.replacen('4', "4E+00", 1));
    for text in texts {
        assert_eq!(grids(&text), [grid(9, PUZZLE)], "{text}");
        assert_eq!(grids(&solved(&text)), [grid(9, SOLUTION)], "{text}");
        assert_eq!(grids(&format!("{text}\n\n{text}")).len(), 2, "{text}");
    }
}

#[test]
fn a_slip_in_a_sparse_table_makes_no_margin_of_its_empty_columns() {
    for last in [",,5,,3,", ",,5,,,", ",,,,3,"] {
        let text = format!(",,,3,,\n,,,,,\n3,,,,,\n,4,,,,\n,,,,{{\n{last}\n");
        assert!(
            matches!(&*problems(&text), [one] if one.ends_with("row 5 has 5 cells; it needs 6")),
            "{text}"
        );
    }
}

#[test]
fn a_slip_in_a_table_of_letters_makes_no_smaller_grid_of_its_clues() {
    let rows =
        "F,G,H,D,,{,\nA,,,,H,F,D,G\n,A,B,F,D,,C,\n,D,C,E,F,,B,\nB,F,G,,E,C,,\n,,,,,,,H\n,,,,,,,\n,,,,,,,\n";
    let text = rows.replace(',', "\t");
    assert!(matches!(&*problems(&text), [one] if one.contains("row 1 has") && one.ends_with("it needs 8")));
}

#[test]
fn a_slip_in_a_small_or_sparse_grid_is_marked_on_its_row() {
    let (strings, braces) = (["2..3", ".31.", "1..4", ".42."], ["2,0,0,3", "0,3,1,0", "1,0,0,4", "0,4,2,0"]);
    let listed = |rows: [&str; 4], [open, close]: [&str; 2], at: usize, damaged: &str| {
        let mut rows = rows.map(|row| format!("{open}{row}{close},"));
        rows[at] = damaged.into();
        (format!("[\n{}\n]", rows.join("\n")), at + 2)
    };
    let quoted = ["\"21.\",", "\"2.{.3\",", "\"2:.3\","]
        .map(|row| [0, 3].map(|at| listed(strings, ["\""; 2], at, row)));
    let unlisted = |at, damaged| {
        let (text, line) = listed(braces, ["{", "}"], at, damaged);
        (text.replace(['[', ']'], "").replace('0', "null"), line)
    };
    let braced =
        [(0, "{2,1,4,3}_,"), (0, "{0,{1,4,3},"), (1, "{0,3,)ull,0},")].map(|(at, row)| unlisted(at, row));
    let others = [
        ("2;1;;\n;-;;\n1;;;4\n;4;2;".into(), 2),
        (",,,2,\n,1,2,4,,\n3,,,,,\n1,,4,,,\n2,,,6,,5\n4,,,,1,2\n".into(), 1),
        (".,5,.,.,.,1\n4,.,.,.,.,2\n.,.,1,.,.,.\n.,2,.,.,.,3\n.,.,2,.,.,4\n6k3,4,.,.,5\n".into(), 6),
        (format!("0]{}\n{}", " 0".repeat(12) + " 3", ("0 ".repeat(12) + "0 14\n").repeat(13)), 1),
    ];
    for (text, line) in quoted.into_iter().flatten().chain(braced).chain(others) {
        let problems = problems(&text);
        assert!(
            !problems.is_empty() && problems.iter().all(|problem| problem.starts_with(&format!("{line}: "))),
            "{problems:?}\n{text}"
        );
        assert_eq!(read(&text).iter().filter(|section| section.puzzle_lines.is_some()).count(), 1, "{text}");
    }
    for text in [
        "{2,null],null,3},\n{null,3,1,null},\n{1,null,null,4},\n{null,null,null,null},",
        "[\n[2, -, -, 3],\n[-, 3, 1, -],\n[1, -, -, 4],\n[-, -, -, -,\n]",
    ] {
        assert_eq!(grids(text), [grid(4, "2..3.31.1..4....")], "{text}");
    }
}

#[test]
fn the_last_empty_row_is_no_divider_when_the_others_are_filled() {
    for blank in ["_", "-", "*"] {
        for between in ["", " "] {
            for empty in [0, 4, 8] {
                let mut cells = SOLUTION.to_owned();
                cells.replace_range(9 * empty..9 * empty + 9, ".........");
                let symbols: Vec<_> = cells.chars().map(|c| c.to_string().replace('.', blank)).collect();
                let text: String = symbols.chunks(9).map(|row| row.join(between) + "\n").collect();
                assert_eq!(grids(&text), [grid(9, &cells)], "{text}");
            }
        }
    }
    let ruled = Layout::Grid.print(&grid(4, "1234.3.2.1....2.")).replace('.', "-");
    assert_eq!(grids(&ruled), [grid(4, "1234.3.2.1....2.")]);
}

#[test]
fn annotated_marks_are_marks() {
    let plain = Layout::Candidates.print(&grid(9, PUZZLE));
    let expected = puzzle(&plain);
    for annotated in ["*78", "#78", "a78", "78a", "7-8", "-78", "78*", "(7)8", "7+8", "+78", "@78", "A*78"] {
        let read = puzzle(&plain.replace("| 78 ", &format!("| {annotated} ")));
        assert_eq!(
            (&read.grid, &read.marks, &read.lock),
            (&expected.grid, &expected.marks, &None),
            "{annotated}"
        );
    }
    assert_eq!(puzzle(&plain.replacen(" 4 ", "*4 ", 1)).grid, expected.grid);
    assert_eq!(problems(&plain.replacen("| 78 ", "| 7%8 ", 1)).len(), 1);
    assert_eq!(problems(&framed(PUZZLE).replacen(" 4 ", " *45 ", 1)).len(), 1);
}

fn in_slots(marks: impl Fn(usize) -> Digits) -> String {
    let slot = |at: usize| {
        if marks(at / 9).iter().any(|digit| usize::from(digit) == at % 9 + 1) {
            char::from(b'1' + (at % 9) as u8)
        } else {
            '.'
        }
    };
    (0..729).map(slot).collect()
}

#[test]
fn candidates_in_729_characters_are_values_and_marks() {
    let givens = grid(9, PUZZLE);
    let marks = |cell: usize| match givens.cells()[cell] {
        0 if cell == 0 => digits(&[7, 8]),
        0 => Digits::up_to(9),
        value => digits(&[value]),
    };
    for text in [in_slots(marks), in_slots(marks).replace('.', "0")] {
        let read = puzzle(&text);
        assert_eq!((&read.grid, &read.marks[..2]), (&givens, &[digits(&[7, 8]), Digits::NONE][..]));
        assert_eq!(
            solved(&text).replace('0', "."),
            in_slots(|cell| digits(&[SOLUTION.as_bytes()[cell] - b'0']))
        );
    }
    assert!(
        matches!(&*problems(&in_slots(marks).replacen('.', "5", 1)), [one] if one.starts_with("1: 5.....78.: "))
    );
}

#[test]
fn a_saved_game_of_opensudoku_has_its_entries_and_notes() {
    for (version, notes, none) in [(1, "7,8,", "-"), (3, "192", "0"), (4, "64|128", "0|0")] {
        let cell = |(cell, value): (usize, char)| match (cell, value) {
            (0, _) => format!("0|{notes}|1|"),
            (1, _) => format!("3|{none}|1|"),
            (_, '.') => format!("0|{none}|1|"),
            _ => format!("{value}|{none}|0|"),
        };
        let game = format!(
            "<game state=\"0\" data=\"version: {version}&#10;{}\" />",
            PUZZLE.chars().enumerate().map(cell).collect::<String>()
        );
        let read = puzzle(&game);
        assert_eq!(
            (read.lock, read.grid, read.marks[0]),
            (Some(grid(9, PUZZLE)), grid(9, PUZZLE).with(1, 3), digits(&[7, 8]))
        );
        assert_eq!(puzzle(&solved(&game)).grid, grid(9, SOLUTION));
        assert_eq!(grids(&format!("{game}<game data=\"{PUZZLE}\"/>{game}")).len(), 3);
    }
}

#[test]
fn a_line_of_hodokus_library_keeps_its_removed_candidates() {
    let read = puzzle(&format!(":0200:38:{PUZZLE}:712 912:311::"));
    assert_eq!(read.marks[..2], [Digits::NONE, digits(&[3, 8])]);
    assert!(!puzzle(&format!(":0200:38:{PUZZLE}::712::")).has_marks());
}

#[test]
fn a_refusal_names_the_real_cause() {
    let clues = || {
        PUZZLE
            .char_indices()
            .filter(|&(_, value)| value != '.')
            .map(|(cell, value)| (cell / 9, cell % 9, value))
    };
    let listed = |count: usize, write: &dyn Fn((usize, usize, char)) -> String| {
        clues().take(count).map(write).collect::<String>()
    };
    let boxes = each_row(|_, row| {
        format!("[[{}]],", row.chunks(3).map(|run| run.join(",")).collect::<Vec<_>>().join("],["))
    });
    let binary: String =
        (0..9000_u32).map(|at| char::from((at.wrapping_mul(2_654_435_761) >> 13) as u8)).collect();
    let cases = [
        (format!("PK\x03\x04\x14\0\0\0\x08\0{binary}"), "workbook"),
        (format!("\u{89}PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0\0\0\x01\0{binary}"), "binary"),
        (
            format!("[{}]", listed(28, &|(r, c, v)| format!("{{\"row\":{r},\"col\":{c},\"value\":{v}}},"))),
            "coordinates",
        ),
        (
            format!(
                "[\n{}]",
                listed(28, &|(r, c, v)| format!("{{\n\"x\": {c},\n\"y\": {r},\n\"v\": {v}\n}},\n"))
            ),
            "coordinates",
        ),
        (listed(28, &|(r, c, v)| format!("<cell row=\"{r}\" column=\"{c}\">{v}</cell>\n")), "coordinates"),
        (format!("[{}]", listed(27, &|(r, c, v)| format!("[{r},{c},{v}],"))), "coordinates"),
        (listed(27, &|(r, c, v)| format!("({r}, {c}, {v}) ")), "coordinates"),
        (listed(3, &|(r, c, v)| format!("{r} {c} {v}\n")), "coordinates"),
        (each_row(|_, row| format!("<tr><td>{}</td></tr>\n", row.join("</td><td>"))), "a tag, a key"),
        (format!("<table>\n{}", "<tr>\n<td/><td>2</td><td/><td/>\n</tr>\n".repeat(4)), "a tag, a key"),
        (each_row(|_, row| format!("[{{\"value\":{}}}],", row.join("},{\"value\":"))), "a tag, a key"),
        (format!("[{}]", boxes.replace('\n', "")), "boxes"),
        (format!("https://example.org/?bd={}", "g1vu0h".repeat(27)), "link"),
        (format!("https://example.org/?bd={}", "0100".repeat(40)), "link"),
        ("https://example.org/N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9ljSSzKLryBdZQmq8l54".into(), "link"),
        (packed().replace(char::is_numeric, "*"), "pattern"),
        (PUZZLE.replace(char::is_numeric, "X"), "pattern"),
        (framed(PUZZLE).replace(char::is_numeric, "x"), "pattern"),
        (format!("# box: 2x2\n{}", in_slots(|cell| digits(&[1 + cell as u8 % 4]))), "its boxes make a 4x4"),
        ("12 34 13 24\n".repeat(4), "pencil marks and no givens"),
        (in_slots(|cell| digits(&[1 + cell as u8 % 8, 9])), "pencil marks and no givens"),
    ];
    for (text, cause) in cases {
        assert!(matches!(&*problems(&text), [one] if one.contains(cause)), "{:?}\n{text}", problems(&text));
    }
}

#[test]
fn a_header_far_above_any_grid_is_refused_with_the_limit() {
    let sections = read(&format!("# box: 3x3\n{}{PUZZLE}", "\n".repeat(100_001)));
    assert_eq!((sections[0].lines.len(), sections[0].problems[0].kind), (100_000, ProblemKind::Limit));
    assert_eq!(
        grids(&format!("# box: 3x2\n{}{}", "\n".repeat(9000), "......\n".repeat(6)))[0].shape().box_height(),
        3
    );
}

#[test]
fn a_title_is_never_a_solution_and_has_no_control_characters() {
    let title =
        |text: String| read(&text).into_iter().find(|section| section.puzzle.is_some()).unwrap().title();
    assert_eq!(title(format!("{PUZZLE},{SOLUTION}")), None);
    assert_eq!(title(format!("{SOLUTION} {PUZZLE}")), None);
    assert_eq!(title("1.3..4.22.4..3.1;1234341221434321".into()), None);
    assert_eq!(title(format!("{PUZZLE},{SOLUTION},hard")).unwrap(), "hard");
    assert_eq!(title(format!("Monday\n{PUZZLE},{SOLUTION}")).unwrap(), "Monday");
    assert_eq!(title(format!("# No. 7 {SOLUTION}\n{}", framed(PUZZLE))).unwrap(), "No. 7");
    assert_eq!(
        title(format!(
            "solution:\n{}start:\n{PUZZLE}",
            Layout::Csv
                .print(&grid(9, SOLUTION))
                .replace('\n', "]\n")
                .split_inclusive('\n')
                .map(|row| format!("- [{row}"))
                .collect::<String>()
        ))
        .unwrap(),
        "start:"
    );
    assert_eq!(title(format!("# title: a\x1b[2Jb\0c\u{9b}\td\n{PUZZLE}")).unwrap(), "a�[2Jb�c� d");
}

#[test]
fn a_stroke_typed_into_a_row_of_empty_fields_is_marked_there() {
    for (separator, row) in [("\t", ",,+"), (",", ",=,,"), (";", "+,,,")] {
        let text = format!("{row}\n4,2,1,3\n,,4,2\n,,3,1\n").replace(',', separator);
        assert!(matches!(&*problems(&text), [slip] if slip.starts_with("1: ")), "{:?}", problems(&text));
    }
}

#[test]
fn a_flat_list_is_one_puzzle_wherever_a_mark_cuts_it() {
    for cells in ["2.4..321...4.432", "1.3.5.4.6.2.2.1.6..6.2.1.1.6.56.5.1.", PUZZLE] {
        let list: String = cells.chars().flat_map(|cell| [cell, ',']).collect();
        for (at, mark) in (2..list.len()).step_by(2).flat_map(|at| "|;[](){}".chars().map(move |c| (at, c))) {
            let text = format!("{{\"id\":7,\"board\":[{}{mark}{}]}}", &list[..at], &list[at..list.len() - 1]);
            let puzzles = read(&text).into_iter().filter(|section| section.puzzle_lines.is_some());
            assert_eq!(puzzles.count(), 1, "{text}");
        }
    }
}
