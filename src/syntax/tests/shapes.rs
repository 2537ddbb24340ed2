//! Other digits, other outlines and overlapping grids, as people save them.

use ide::testing::invariants::{assert_invariants, assert_read_back};
use model::{Digits, Footprint, NAMED_OVERLAPS};
use proptest::prelude::*;
use testing::random_shapes::puzzles_of_other_shapes;
use testing::{SAMURAI, full_grid, seeded, unlimited, variant, variant_in};

use super::*;

fn symbol(grid: &Grid, place: [usize; 2], blank: &str) -> Option<String> {
    let value = grid.cells()[grid.grid_shape().cell_at(place)?];
    Some(if value == 0 { blank.to_owned() } else { value.to_string() })
}

/// Without a `gap`, the places that have no cell are left out.
fn in_rows(grid: &Grid, blank: &str, gap: Option<&str>, between: &str) -> String {
    let [rows, columns] = grid.grid_shape().sides();
    let cell = |place| symbol(grid, place, blank).or(gap.map(str::to_owned));
    let row =
        |row| Vec::from_iter((0..columns).filter_map(|column| cell([row, column]))).join(between) + "\n";
    (0..rows).map(row).collect()
}

/// Each grid by itself. `after_row` and `after_grid` follow its rows and its last one.
fn separately(grid: &Grid, order: [usize; 5], after_row: &str, after_grid: &str) -> String {
    let subgrids = grid.grid_shape().footprint().subgrids();
    let one = |index: usize| {
        let cells = Vec::from_iter(subgrids[index].places().filter_map(|place| symbol(grid, place, ".")));
        String::from_iter(cells.chunks(9).map(|row| row.concat() + after_row)) + after_grid
    };
    order.map(one).concat()
}

fn as_people_save(grid: &Grid) -> Vec<String> {
    vec![
        in_rows(grid, ".", Some(" "), ""),
        in_rows(grid, ".", Some(" "), " "),
        in_rows(grid, ".", Some("."), ""),
        in_rows(grid, "0", Some("0"), " "),
        in_rows(grid, "0", Some("-"), ""),
        in_rows(grid, ".", Some("*"), "").replace('\n', "\r\n"),
        in_rows(grid, "", Some(""), ","),
        in_rows(grid, "0", Some(""), "\t"),
        in_rows(grid, ".", None, ""),
        in_rows(grid, "0", None, " "),
        in_rows(grid, ".", None, "").replace('\n', "") + "\n",
        in_rows(grid, ".", Some("."), "").replace('\n', "") + "\n",
        separately(grid, [0, 1, 2, 3, 4], "\n", "\n"),
        separately(grid, [0, 1, 3, 4, 2], "\n", "\n"),
        separately(grid, [2, 0, 1, 3, 4], "", "\n"),
    ]
}

#[test]
fn a_samurai_is_read_in_any_layout_with_or_without_its_header_and_solving_keeps_the_layout() {
    let samurai = variant_in(SAMURAI);
    let solution = solver::first_solution(&samurai, &unlimited()).unwrap().unwrap();
    for (body, solved) in as_people_save(&samurai).into_iter().zip(as_people_save(&solution)) {
        for above in ["", "Sunday's puzzle\n\n", "# variant: Samurai\n"] {
            let text = format!("{above}{body}");
            assert_eq!(Vec::from_iter(syntax::givens_in(&text, |_| None)), [Ok(samurai.clone())], "{text}");
            assert_invariants(&text);
            let solve = |section: &Section| match section.puzzle {
                Some(_) => section.text_after(&section.edits_to(&solution)),
                None => section.text_after(&[]),
            };
            assert_eq!(String::from_iter(read(&text).iter().map(solve)), format!("{above}{solved}"));
        }
    }
}

#[test]
fn the_relatives_of_a_samurai_are_told_by_their_outlines() {
    for (name, _) in NAMED_OVERLAPS {
        let blank = Grid::blank(
            variant_in(&format!("# variant: {name}\n{}", ".".repeat(cell_count(name)))).rules().clone(),
        );
        let full = full_grid(blank.rules().clone(), 1);
        let puzzle = Grid::from_fn(full.rules(), |cell| full.cells()[cell] * u8::from(cell % 7 != 3));
        let named = format!("# variant: {name}\n{}", in_rows(&puzzle, ".", None, ""));
        assert_eq!(variant_in(&named), puzzle, "{name}");
        let text = in_rows(&puzzle, ".", Some(" "), " ");
        assert_eq!(read(&text).remove(0).puzzle.map(|it| it.grid), Some(puzzle), "{name}");
    }
}

#[test]
fn sparse_grids_whose_gaps_look_like_blanks_are_told_from_squares() {
    for name in ["flower", "butterfly"] {
        let blank = variant_in(&format!("# variant: {name}\n{}", ".".repeat(cell_count(name))));
        let full = full_grid(blank.rules().clone(), 1);
        // It has no 9, and no digit twice in a row.
        let mut puzzle = blank.clone();
        for (cell, &value) in full.cells().iter().enumerate().filter(|&(_, &value)| value < 9) {
            let row = puzzle.grid_shape().row(puzzle.grid_shape().place_of(cell)[0]);
            let is_new = row.iter().all(|&other| puzzle.cells()[other] != value);
            puzzle.set(cell, value * u8::from(is_new));
        }
        let text = in_rows(&puzzle, "-", Some("-"), " ");
        assert_eq!(read(&text).remove(0).puzzle.map(|it| it.grid), Some(puzzle), "{text}");
    }
    let square = full_grid(variant(12, ""), 1);
    let low =
        Grid::from_fn(square.rules(), |cell| square.cells()[cell] * u8::from(square.cells()[cell] < 10));
    assert_eq!(variant_in(&Layout::Compact.print(&low)), low);
}

fn cell_count(name: &str) -> usize {
    Footprint::named(name).unwrap().places().unwrap().len()
}

#[test]
fn a_square_with_digits_above_its_side_needs_no_size_header() {
    for (headers, cells) in [
        ("# variant: other-digits\n# digits: 6-9\n", "67898967769898.6"),
        ("# variant: other-digits, no-boxes\n# digits: 3-7\n", "765436375457436453673467."),
        ("# variant: other-digits\n# digits: 1-9\n", "987654654987879546546879798465465.98"),
        ("# digits: 6-9\n", "67898967769898.6"),
        ("# digits: 1-9\n", "987654654987879546546879798465465.98"),
    ] {
        let side = cells.len().isqrt();
        let rows = Vec::from_iter(cells.as_bytes().chunks(side).map(|row| String::from_utf8_lossy(row)));
        let spread = |row: &str, between: &str| Vec::from_iter(row.chars().map(String::from)).join(between);
        let joined = |between: &str| String::from_iter(rows.iter().map(|row| spread(row, between) + "\n"));
        let nested =
            Vec::from_iter(rows.iter().map(|row| format!("[{}]", spread(row, ", ").replace('.', "0"))));
        let arrays = [", ", ",\n "].map(|between| format!("[{}]\n", nested.join(between)));
        for body in ["", " ", ",", "\t"].map(joined).into_iter().chain(arrays).chain([format!("{cells}\n")]) {
            let grid = variant_in(&format!("{headers}{body}"));
            let digits = grid.grid_shape().digits();
            assert_eq!(
                String::from_iter(grid.cells().iter().map(|&it| digits.symbol_of(it))),
                cells,
                "{body}"
            );
        }
        let short = problems(&format!("{headers}{}", joined(" ").replacen("\n", "\n7 ", 1)));
        assert!(matches!(&*short, [only] if only.contains("row 2 has")), "{short:?}");
    }
}

#[test]
fn symbols_above_the_side_are_read_in_a_grid_that_is_nearly_full() {
    let grid = variant_in("# symbols: 6-9\n6789\n8967\n7698\n98.6\n");
    assert_eq!(grid, variant_in("1234\n3412\n2143\n43.1\n"));
}

#[test]
fn five_puzzles_that_share_no_corners_stay_five() {
    let fulls = (0..5).map(|seed| full_grid(variant(9, ""), seed));
    assert_eq!(grids(&String::from_iter(fulls.map(|full| Layout::Line.print(&full)))).len(), 5);
}

#[test]
fn a_slip_in_a_samurai_is_marked_where_it_is() {
    let samurai = variant_in(SAMURAI);
    let short = in_rows(&samurai, ".", None, "").replacen("2..5..47.", "2..5.47.", 1);
    assert!(
        matches!(&*problems(&short), [only] if only.starts_with("2: ") && only.contains("row 2 has 17 cells; it needs 18"))
    );
    let differing = separately(&samurai, [0, 1, 2, 3, 4], "", "\n")
        .replacen("14.2.9...", "14.2.98..", 1)
        .replacen("\n.........", "\n7........", 1);
    let shown = ide::testing::picture::diagnosed(&format!("# variant: samurai\n{differing}"));
    assert!(shown.contains("r7c7"), "{shown}");
}

#[test]
fn a_shape_that_cannot_be_is_refused_with_its_cause() {
    let cases = [
        ("variant: rectangular\n# size: 61x4", "60"),
        ("variant: no-rows-or-columns, rectangular\n# size: 40x40", "1024"),
        ("variant: overlapping\n# grids: r1c1 r58c1", "60"),
        ("variant: other-digits\n# digits: 0-30", "25"),
        ("variant: other-digits\n# digits: 0-2", "digits"),
        ("variant: other-digits", "needs its digits"),
        ("variant: rectangular", "needs its rows and columns"),
        ("variant: overlapping", "needs the top left cell"),
        ("variant: holes\n# size: 4x4\n# holes: r5c1", "is off the 4x4 grid"),
    ];
    for (headers, cause) in cases {
        let found = problems(&format!("# {headers}\n{}", "....\n".repeat(4)));
        assert!(matches!(&*found, [only] if only.contains(cause)), "{headers}: {found:?}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_shape_reads_back_with_its_lock_and_marks(grid in puzzles_of_other_shapes(2, 0.6), layout in styles::layouts(), is_played: bool) {
        let givens = Grid::from_fn(grid.rules(), |cell| if cell % 3 == 0 { 0 } else { grid.cells()[cell] });
        let marks = |cell| if grid.cells()[cell] == 0 && cell % 2 == 0 { grid.candidates(cell) } else { Digits::NONE };
        let marks = Vec::from_iter((0..grid.cells().len()).map(marks));
        let sheet = if is_played { Sheet { grid: &grid, lock: Some(&givens), marks: &marks } } else { Sheet::bare(&grid) };
        assert_read_back(&[sheet, sheet], layout);
        assert_invariants(&layout.print_sheet(sheet));
    }

    #[test]
    fn a_damaged_grid_of_any_shape_is_marked_or_changes_one_cell(
        grid in puzzles_of_other_shapes(0, 0.6),
        layout in prop::sample::select(&[Layout::Grid, Layout::Compact, Layout::Csv][..]),
        cell: prop::sample::Index,
        typed in "[ 0-9a-z.,;|#é-]{0,2}",
    ) {
        let section = read(&layout.print(&grid)).remove(0);
        let span = cell.get(&section.puzzle.as_ref().unwrap().spans).unwrap();
        let damaged = section.text_after(&[Edit::new(span, typed)]);
        assert_invariants(&damaged);
        if problems(&damaged).is_empty() {
            let again = variant_in(&damaged);
            let changed = again.cells().iter().zip(grid.cells()).filter(|(a, b)| a != b).count();
            prop_assert!(again.rules() == grid.rules() && changed <= 1, "{}", damaged);
        }
    }
}
