//! Layouts that real programs write, each with the same small puzzle where it can.

use ide::testing::invariants::formatted;
use model::Digits;
use syntax::{Layout, ProblemKind};
use testing::{PUZZLE, SOLUTION, framed, grid};

use super::styles::{Alphabet, Style, written};
use super::{grids, packed, problems, read};

pub fn solved(text: &str) -> String {
    let section = read(text).remove(0);
    let solution = solver::first_solution(section.sound_puzzle().unwrap().givens(), &testing::unlimited());
    section.text_after(&section.edits_to(&solution.unwrap().unwrap()))
}

pub fn each_row(write: impl Fn(usize, &[String]) -> String) -> String {
    let cells: Vec<String> = PUZZLE.replace('.', "0").chars().map(String::from).collect();
    cells.chunks(9).enumerate().map(|(index, row)| write(index, row) + "\n").collect()
}

pub fn pasted_texts() -> Vec<String> {
    let zeros = PUZZLE.replace('.', "0");
    let listed = each_row(|_, row| format!("[{}]", row.join(","))).trim_end().replace('\n', ",");
    vec![
        format!("https://example.org/play?bd={zeros}&level=2"),
        format!("see https://example.org/?{PUZZLE}"),
        format!("[code]{PUZZLE}[/code]"),
        format!(
            "{{\n  \"id\": \"550e8400-e29b-41d4-a716-446655440000\",\n  \"puzzle\": \"{zeros}\",\n  \"solution\": \"{SOLUTION}\"\n}}"
        ),
        format!(
            "{{\"grids\":[{{\"value\":[{listed}],\"solution\":[{listed}],\"level\":\"Medium\"}}],\"results\":1}}"
        ),
        format!(
            "{{\n\"board\": [{listed}],\n\"solution\": [\n{}]\n}}",
            each_row(|_, row| format!("[{}],", row.join(",")))
        ),
        format!("array([{}])", each_row(|_, row| format!("[{}]", row.join(" "))).trim_end()),
        format!(
            "int grid[9][9] = {{\n{}}};",
            each_row(|index, row| format!("{{{}}}, // {index}", row.join(", ")))
        ),
        format!(
            "let grid = vec![\n{}];",
            each_row(|_, row| format!("vec![{}],", row.join(", ").replace('0', "-1")))
        ),
        format!(
            "board =\n[{}]",
            each_row(|index, row| format!(
                "{}[\"{}\"]",
                if index > 0 { "," } else { "" },
                row.join("\",\"").replace('0', ".")
            ))
        ),
        format!("A = [{}];", each_row(|_, row| row.join(" ") + ";").trim_end()),
        format!(
            "int[] a = {{\n{}}};",
            zeros
                .as_bytes()
                .chunks(26)
                .map(|cells| cells.iter().map(|&c| format!("{}, ", c as char)).collect::<String>() + "\n")
                .collect::<String>()
        ),
        each_row(|_, row| format!("\"{}\" +", row.concat())),
        each_row(|_, row| row.join(" & ").replace('0', " ") + " \\\\"),
        each_row(|_, row| row.join(",") + ","),
        each_row(|_, row| format!(",,{}", row.join(",").replace('0', ""))),
        each_row(|_, row| format!("[{}]", row.join("]["))),
        format!(",0,1,2,3,4,5,6,7,8\n{}", each_row(|index, row| format!("{index},{}", row.join(",")))),
        format!(
            "{}  1 2 3 4 5 6 7 8 9\n",
            each_row(|index, row| format!("{} {} {0}", &"ABCDEFGHJ"[index..=index], row.join(" ")))
        ),
        format!("9 9\n{}", each_row(|_, row| row.join("\u{a0}"))),
        format!("*********************\n{}*********************\n", each_row(|_, row| row.join(" "))),
        each_row(|_, row| row.concat()).replace('\n', "/"),
        each_row(|_, row| row.concat()).replace('\n', " "),
        each_row(|_, row| row.join(",")).trim_end().replace('\n', ",").replace('0', ""),
        packed().replace('.', "·"),
        packed().chars().map(full_width).collect(),
        format!(
            "{}\nNumber of Givens: 28\nDifficulty: Easy\nTime: 0.125 ms\n1. Round: 1 - Mark given (Row: 1 - Column: 3 - Value: 4)\n",
            framed(PUZZLE)
        ),
    ]
}

#[test]
fn a_puzzle_is_found_in_what_people_paste() {
    for text in pasted_texts() {
        assert_eq!(grids(&text), [grid(9, PUZZLE)], "{text}");
        assert_eq!(grids(&solved(&text)), [grid(9, SOLUTION)], "{text}");
    }
}

#[test]
fn whole_numbers_may_be_written_as_floats() {
    let with = |fraction: &str, gap: &str, row: &[String]| row.join(&format!("{fraction}{gap}")) + fraction;
    let texts = [
        each_row(|_, row| with(".0", ",", row)),
        each_row(|_, row| with(".0", ",", row).replace("0.0", "")),
        format!("[{}]", each_row(|_, row| format!("[{}],", with(".0", ", ", row))).trim_end()),
        format!("[{}]", each_row(|_, row| format!("[{}]", with(".", " ", row))).trim_end()),
        format!("array([{}])", each_row(|_, row| format!("[{}],", with(".", ", ", row))).trim_end()),
    ];
    for text in texts {
        assert_eq!(grids(&text), [grid(9, PUZZLE)], "{text}");
        assert_eq!(grids(&solved(&text)), [grid(9, SOLUTION)], "{text}");
        assert_eq!(solved(&text).matches('.').count(), 81, "{text}");
    }
    assert_eq!(grids(&format!("12.0{}\n", ",0.0".repeat(11)).repeat(12))[0].shape().size(), 12);
    assert_eq!(grids(",0,1,2,3\n0,,3.0,,\n1,,,,1.0\n2,3.0,,,\n3,,,4.0,\n"), [grid(4, ".3/...1/3/..4")]);
    assert!(problems("1,,3.,\n,4,,2\n2,,4,\n,3,,1\n")[0].starts_with("1: 3.: '3.' is not a value"));
}

#[test]
fn column_labels_tell_row_numbers_from_a_first_column_with_trailing_commas() {
    let rows = "1,,4,,\n2,,2,,\n3,,,3,\n4,,,4,\n";
    assert_eq!(grids(&format!(",1,2,3,4\n{rows}")), [grid(4, ".4/.2/..3/..4")]);
    assert_eq!(grids(",0,1,2,3\n0,,4,,\n1,,2,,\n2,,,3,\n3,,,4,\n"), [grid(4, ".4/.2/..3/..4")]);
    assert_eq!(grids(rows), [grid(4, "1.4/2.2/3..3/4..4")]);
}

#[test]
fn a_lettered_line_is_still_a_puzzle_when_few_blanks_are_left() {
    assert_eq!(solved("_CDAF_BFAED_A_FBCD_DBFE_FAC_BE_BECAF\n"), "ECDAFBBFAEDCAEFBCDCDBFEAFACDBEDBECAF\n");
}

#[test]
fn formatting_leaves_no_space_in_an_empty_last_field() {
    assert_eq!(formatted(";;;\n;4;1;\n4;2;;\n3;;;  \n"), ";;;\n;4;1;\n4;2;;\n3;;;\n");
}

#[test]
fn rows_of_nothing_but_blanks_count() {
    for text in [
        "----\n1--2\n----\n--3-\n",
        ";;;\n1;;;2\n;;;\n;;3;\n",
        "\t\t\t\n1\t\t\t2\n\t\t\t\n\t\t3\t\n",
        "  |\n1 | 2\n--+--\n  |\n  |3\n",
    ] {
        assert_eq!(grids(text), [grid(4, "/1..2//..3")], "{text}");
    }
}

#[test]
fn empty_fields_draw_no_boxes_and_take_no_rows_from_the_next_grid() {
    assert_eq!(grids(&",1,,2,,3\n".repeat(6))[0].shape(), grid(6, "").shape());
    let next = "1... ....\n.... ..8.\n\n".repeat(4);
    assert_eq!(
        grids(&format!("3\t\t\t4\n\t\t2\t3\n\t\t\t\n\t\t3\t\n\n{next}"))[0],
        grid(4, "3..4/..23//..3")
    );
}

#[test]
fn a_blank_that_was_trimmed_off_is_written_in_its_column() {
    assert_eq!(solved("1 |3\n 4| 2\n--+--\n2 |\n 3|\n"), "12|34\n34|12\n--+--\n21|43\n43|21\n");
}

#[test]
fn entries_are_told_from_givens_and_written_alike() {
    let lock = |text: &str| read(text).remove(0).sound_puzzle().unwrap().lock.clone();
    let givens = Some(grid(4, "1.3./.4.2/2.4./.3.1"));
    let saved = "[Puzzle]\n1.3.\n.4.2\n2.4.\n.3.1\n[State]\n123.\n.4.2\n2.4.\n.3.1\n";
    let (plus, marked) = (":0000:1:1+23..4.22.4..3.1:::", "1 u2 3 24\n13 4 13 2\n2 13 4 13\n24 3 24 1\n");
    assert_eq!([lock(saved), lock(plus), lock(marked)], [givens.clone(), givens.clone(), givens]);
    assert!(solved(saved).ends_with(".3.1\n[State]\n1234\n3412\n2143\n4321\n"));
    assert_eq!(solved(plus), ":0000:1:1+23+4+34+122+14+3+43+21:::");
    assert_eq!(solved(marked), "1 u2 3 u4\nu3 4 u1 2\n2 u1 4 u3\nu4 3 u2 1\n");
}

#[test]
fn a_pencil_mark_grid_keeps_its_columns() {
    let text = Layout::Candidates.print(&grid(9, PUZZLE));
    assert_eq!(read(&text)[0].puzzle.as_ref().unwrap().marks[0], Digits::from_iter([7, 8]));
    let widths = |text: &str| text.lines().map(str::len).collect::<Vec<_>>();
    assert_eq!(widths(&solved(&text)), widths(&text));
}

#[test]
fn columns_stay_aligned_when_a_cell_grows_or_shrinks() {
    let (before, after) = (grid(10, "1.A/A.2"), grid(10, "1A./..2A"));
    for style in [Style::RightAligned, Style::LeftAligned, Style::Framed, Style::Markdown] {
        let write = |grid| written(grid, style, Alphabet::Decimal, ".");
        let section = read(&write(&before)).remove(0);
        assert_eq!(section.text_after(&section.edits_to(&after)), write(&after));
    }
}

#[test]
fn marks_widen_their_column_and_give_the_room_back() {
    let text = framed("1.3..4.22.4..3.1");
    let with_marks = |text: &str, marks: Digits| {
        let section = read(text).remove(0);
        let all: Vec<_> = (0..16).map(|cell| if cell == 1 { marks } else { Digits::NONE }).collect();
        section.text_after(&section.edits_to_marked(&section.puzzle.as_ref().unwrap().grid, &all))
    };
    let marked = with_marks(&text, Digits::from_iter([2, 4]));
    assert!(marked.starts_with("+--------+-----+\n| 1 {24} | 3 . |\n| . 4    | . 2 |\n"), "{marked}");
    assert_eq!(with_marks(&marked, Digits::NONE), text);
}

#[test]
fn formatting_keeps_the_style_and_the_remarks() {
    let messy = "# mine\n+--+-----+\n| 1 0 | 3 0 | # top row\n|0 4 |  0 2 |  \n+-----+-----+\n| 2 0 | 4 0 |\n| 0 3   0 1 |\n+-----+-----+";
    let tidy = "# mine\n+-----+-----+\n| 1 0 | 3 0 | # top row\n| 0 4 | 0 2 |\n+-----+-----+\n| 2 0 | 4 0 |\n| 0 3 | 0 1 |\n+-----+-----+";
    assert_eq!(formatted(messy), tidy);
    assert_eq!(formatted("1,0,3,0\n0, 4,0,2\n2,0,4,0\n0,3,0,1\n"), "1,0,3,0\n0,4,0,2\n2,0,4,0\n0,3,0,1\n");
    assert_eq!(
        formatted("  1 2 3 4 # top\nA 1  0 3 0\nB 0 4 0 2\nC 2 0 4 0\nD 0 3 0 1\n"),
        "  1 2 3 4 # top\nA 1 0 3 0\nB 0 4 0 2\nC 2 0 4 0\nD 0 3 0 1\n"
    );
    let run_together = "1,0,3,0\n0,|40,2\n2,0,4,0\n0,3,0,1\n";
    assert_eq!(formatted(run_together), run_together);
    let damaged = messy.replace('4', "%");
    assert_eq!(formatted(&damaged), damaged);
}

#[test]
fn coordinates_and_deep_brackets_are_refused_with_the_reason() {
    let refusals =
        |text: &str| read(text).into_iter().flat_map(|section| section.problems).collect::<Vec<_>>();
    let list: String = (1..=9).map(|row| format!("{row} 1 {row}\n")).collect();
    assert!(
        matches!(&*refusals(&format!("9\n{list}")), [one] if one.message.contains("rows, columns and values"))
    );
    assert!(
        matches!(&*refusals(&"[".repeat(100_000)), [one] if one.kind == ProblemKind::Limit && one.message.contains("32 deep"))
    );
}

#[test]
fn one_odd_blank_is_a_slip() {
    assert_eq!(
        problems("1.3.\n.4x2\n2.4.\n.3.1\n"),
        ["2: x: 'x' is not a value in this 4x4 grid; use 1-4, or '.' for a blank"]
    );
}

#[test]
fn every_example_in_the_manual_is_read() {
    let page = include_str!("../../../docs/format.md");
    for example in page.split("```text\n").skip(1).map(|rest| rest.split("```").next().unwrap()) {
        let puzzles = grids(example);
        assert!(
            !puzzles.is_empty() && puzzles.iter().all(|puzzle| *puzzle == grid(4, "1.3..4.22.4..3.1")),
            "{example}"
        );
    }
}

#[test]
fn formatting_leaves_a_grid_whose_tidy_form_would_join_the_damaged_one_above() {
    let damaged = "|+ 3 4 | 2 1 |\n| 4 3 | 1 2 |\n| 4 3 | 1 2 |\n| 2 1 |4 3|\n| 5 6 | 7 8 |\n\n";
    let untidy = "| 3 4 | 2 1 |\n| 1 2 | 3 4 |\n| 4 3 | 1 2 |\n| 2 ...\n";
    let tidy = untidy.replace("...", ". | . . |");
    assert_eq!(formatted(untidy), tidy);
    let both = format!("{damaged}{untidy}");
    assert_eq!(read(&both).last().unwrap().sound_puzzle().unwrap().grid, grids(untidy)[0]);
    let above = both + "\n# title: Another\n";
    assert_eq!(formatted(&format!("{above}{untidy}")), above + &tidy);
}

fn full_width(c: char) -> char {
    c.to_digit(10).and_then(|digit| char::from_u32(u32::from('０') + digit)).unwrap_or(c)
}
