//! Where one grid ends and the next, or its title, begins.

use syntax::Layout;
use testing::{PUZZLE, SOLUTION, grid};

use super::{grids, problems, read};

const SOLVED_6X6: &str = "652143143652214365365214521436436521";

fn assert_read_as(text: &str, puzzles: &[&str]) {
    assert_eq!(problems(text), [""; 0], "{text}");
    let found: Vec<_> = grids(text).iter().map(|grid| grid.cells().to_vec()).collect();
    let cells = |cells: &&str| grid(cells.len().isqrt(), cells).cells().to_vec();
    assert_eq!(found, puzzles.iter().map(cells).collect::<Vec<_>>(), "{text}");
}

/// Each `c` of the pattern is a cell of the row.
fn drawn(cells: &str, pattern: &str, blank: &str) -> String {
    let mut cells = cells.chars().map(|c| if ".0".contains(c) { blank.to_owned() } else { c.to_string() });
    let (per_row, count) = (pattern.matches('c').count(), cells.clone().count());
    let text = format!("{pattern}\n").repeat(count / per_row);
    text.chars().map(|c| if c == 'c' { cells.next().unwrap() } else { c.to_string() }).collect()
}

#[test]
fn a_date_or_a_number_above_a_grid_is_its_title() {
    let sparse = ".......2.......1...............5....";
    for (cells, pattern, blank) in [
        (SOLUTION, "c,c,c,c,c,c,c,c,c", ""),
        (SOLUTION, "c|c|c|c|c|c|c|c|c", ""),
        (PUZZLE, " c c c | c c c | c c c", "0"),
        (PUZZLE, "|ccc|ccc|ccc|", "_"),
        (PUZZLE, "| c c c | c c c | c c c |", "*"),
        ("1423231442313142", "| c c | c c |", "."),
        ("....3..4...3..21", "c\tc\tc\tc\t", "0"),
        ("4..21..3...1....", r#""c";"c";"c";"c""#, ""),
        (&format!("{:.<81}", "......5.......3..4"), &[r#""c""#; 9].join(","), ""),
        (sparse, "|ccc|ccc|", " "),
    ] {
        let rows = drawn(cells, pattern, blank);
        for title in ["2026-01-05", "1.", "2", "Grid 01"] {
            assert_read_as(&format!("{title}\n{rows}"), &[cells]);
            assert_read_as(&format!("{title}\n{rows}\n{title}\n{rows}"), &[cells, cells]);
        }
    }
}

#[test]
fn spaced_grids_are_not_one_larger_grid_with_a_blank_for_every_space() {
    let six = "5...6..6.14.......35..2...1.2635..1.";
    for (cells, pattern) in [
        ("1.24241.413232.1", "| c c | c c |"),
        ("3124243143121243", "| c  c | c  c |"),
        (six, " c c c | c c c "),
        (six, "| ccc | ccc |"),
        (PUZZLE, "| c c c | c c c | c c c |"),
    ] {
        for between in ["\n", "# next\n", "\n# next\n", "---\n"] {
            assert_read_as(&vec![drawn(cells, pattern, " "); 4].join(between), &[cells; 4]);
        }
    }
}

#[test]
fn a_packed_grid_is_not_spaced_for_having_empty_columns() {
    for (cells, pattern) in [
        ("1.3..5...1.36....12.16.4..25.65..3..", "| ccc | ccc |"),
        ("6.......4.2.....................8.4.......6...4.3.....1.........", " cccc | cccc "),
    ] {
        assert_read_as(&drawn(cells, pattern, " "), &[cells]);
    }
}

#[test]
fn empty_columns_do_not_shift_the_cells_beside_a_lone_bar() {
    for (cells, pattern) in [
        ("..1...2..2...3..", "c c | c c"),
        ("..1...2..2...3..", " c c | c c"),
        (".6.....5.2....3.2..2.3....4.1.....4.", "c c c | c c c"),
        ("....54.1....32........21....4.25....", "c c c | c c c"),
        ("3.1......32.2..4", "cc  |  cc"),
        ("3.1......32.2..4", "    cc|cc"),
        ("3.1......32.2..4", "    c c | c c"),
    ] {
        assert_read_as(&drawn(cells, pattern, " "), &[cells]);
    }
}

#[test]
fn a_grid_with_rows_of_blanks_takes_no_rows_from_the_next() {
    let puzzles = ["3.1......32.2...", "24..............", "....1.3......4.2", ".1...3.1.4....3."];
    for (pattern, blank) in [("c,c,c,c", ""), ("c\tc\tc\tc", " "), ("c|c|c|c", ""), ("| c c | c c |", " ")] {
        for between in ["\n", "# next\n", "\n# next\n", "\nEasy\n"] {
            let text = puzzles.map(|cells| drawn(cells, pattern, blank)).join(between);
            assert_read_as(&text, &puzzles);
        }
    }
}

#[test]
fn cells_before_the_first_bar_are_not_a_label_where_they_happen_to_count() {
    let cells = SOLVED_6X6.replacen("521", "5.1", 1);
    assert_read_as(&drawn(&cells, " c  c  c | c  c  c", "-"), &[&cells]);
}

#[test]
fn a_value_too_large_does_not_join_two_spaced_grids_into_one() {
    let full = [(4, "1234341221434321", '5'), (6, "123456456123231564564231312645645312", '9')];
    for (size, cells, typed) in full {
        let framed = Layout::Grid.print(&grid(size, cells));
        let rows = framed.lines().filter(|line| line.starts_with('|'));
        let unframed: String = rows.map(|row| row.trim_matches(['|', ' ']).to_owned() + "\n").collect();
        for (text, gap) in [(&framed, "\n"), (&framed, ""), (&unframed, "\n")] {
            for text in [text.clone(), text.replace('3', " ")] {
                let both = text.replacen('2', &typed.to_string(), 1) + gap + &text;
                let cause = format!("'{typed}' is not a value in this {size}x{size} grid");
                assert!(matches!(&*problems(&both), [slip] if slip.contains(&cause)), "{both}");
                assert_eq!(read(&both)[1].sound_puzzle().unwrap().grid, grids(&text)[0], "{both}");
            }
        }
    }
}

#[test]
fn a_sparse_grid_with_every_second_column_empty_is_not_cut_at_its_bands() {
    let first_and_fifth = |values: [&str; 2]| {
        let value =
            |cell: usize| values[cell % 8 / 4].chars().nth(cell / 8).filter(|_| cell.is_multiple_of(4));
        (0..64).map(|cell| value(cell).unwrap_or('.')).collect::<String>()
    };
    let ambiguous = ["1234....", "3412...."];
    for (header, values) in [
        ("", ["12345678", "..5..1.."]),
        ("", ["1....2..", ""]),
        ("", ["5......1", ""]),
        ("# box: 2x4\n", ["12345678", "..5..1.."]),
        ("# box: 4x2\n", ambiguous),
    ] {
        let cells = first_and_fifth(values);
        let spaced = cells.replace('.', " ");
        let row = |row: usize| format!("|{}|{}|\n", &spaced[8 * row..][..4], &spaced[8 * row + 4..][..4]);
        let [top, bottom] = [0..4, 4..8].map(|band| band.map(row).collect::<String>());
        let text = format!("{header}{top}\n{bottom}");
        assert_read_as(&text, &[&cells]);
    }
}
