use proptest::prelude::*;

use super::*;
use crate::grid::Shape;
use crate::testing::{PUZZLE, framed, grid, seeded, solvable_grids, unlimited};

fn read(text: &str) -> Vec<Section> {
    Reader::new(split_lines(text), 0).collect()
}

fn grids(text: &str) -> Vec<Grid> {
    parse(text).collect::<Result<_, _>>().unwrap_or_else(|error| panic!("{error} in\n{text}"))
}

/// Each problem as `line: marked text: message`.
fn problems(text: &str) -> Vec<String> {
    let describe = |section: &Section, Problem { span, message, .. }: &Problem| {
        format!("{}: {}: {message}", span.line + 1, &section.line(span.line).text[span.bytes()])
    };
    read(text)
        .iter()
        .flat_map(|section| section.problems.iter().map(|problem| describe(section, problem)))
        .collect()
}

fn rows(grid: &Grid, cell: impl Fn(u8) -> String, between: &str) -> String {
    let row = |row: &[u8]| row.iter().map(|&value| cell(value)).collect::<Vec<_>>().join(between) + "\n";
    grid.cells().chunks(grid.shape().size()).map(row).collect()
}

fn packed() -> String {
    Layout::Compact.print(&grid(9, PUZZLE))
}

/// The grid in one of the layouts, blanks and line ends that can be read.
fn written(grid: &Grid, layout: usize, blank: char, newline: &str) -> String {
    let header = if grid.shape().is_usual() { String::new() } else { format!("# box: {}\n", grid.shape()) };
    let number = |value: u8| if value == 0 { ".".to_owned() } else { value.to_string() };
    let text = match layout {
        0 => Layout::Grid.print(grid),
        1 => Layout::Compact.print(grid),
        2 => Layout::Line.print(grid),
        3 => header + &rows(grid, |value| crate::grid::native_symbol(value).to_string(), " "),
        4 => header + &rows(grid, |value| format!("{:>2}", number(value)), " "),
        5 => header + &rows(grid, |value| format!("{:<2}", number(value)), " "),
        _ => header + &rows(grid, number, " "),
    };
    text.replace('.', &blank.to_string()).replace('\n', newline)
}

fn written_grids() -> impl Strategy<Value = (Grid, String)> {
    let blanks = prop::sample::select(&['.', '0', '_'][..]);
    let newlines = prop::sample::select(&["\n", "\r\n", "\r"][..]);
    (solvable_grids(25, 0.35..1.0), 0..7_usize, blanks, newlines).prop_map(
        |(grid, layout, blank, newline)| {
            let text = written(&grid, layout, blank, newline);
            (grid, text)
        },
    )
}

/// Text that is close enough to puzzles to reach every rule.
fn puzzling_text() -> impl Strategy<Value = String> {
    let piece = prop_oneof![
        "[.0-9A-Ga-c_ |{},:#é😀\u{feff}+-]{0,30}\n",
        "[.0-4]{15,17}\r?\n",
        "[.1-9]{79,83}( [0-9.]{1,3})?\n",
        "([.1-9]{8,10}\n){1,11}",
        "(([.0-9]|1[0-6]) ){9,17}\n",
        "# (box|givens|symbols|rules): ?([0-9]x[0-9]|[.1-9é]{16}|[0-9A]-[0-9A-Z]{1,2}|\\PC{0,9})\n",
        "[+-]{0,9}\n",
        "\\PC{0,20}",
        "[\\x00-\\x20\u{2028}\u{85}]{1,3}",
    ];
    prop::collection::vec(piece, 0..25).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_read_whole_with_spans_inside_it(text in puzzling_text()) {
        let sections = read(&text);
        prop_assert_eq!(&sections.iter().map(|section| section.text_after(&[])).collect::<String>(), &text);
        for section in &sections {
            let cells = section.puzzle.iter().flat_map(|puzzle| puzzle.spans.iter().flatten().copied());
            for span in cells.chain(section.problems.iter().map(|problem| problem.span)) {
                prop_assert!(section.line(span.line).body().get(span.bytes()).is_some());
            }
            prop_assert!(section.puzzle_lines.is_none() || section.puzzle.is_some() || !section.problems.is_empty());
        }
    }

    #[test]
    fn reading_can_start_again_at_any_section(text in puzzling_text()) {
        for section in read(&text) {
            let first = section.lines[0].number;
            let again = Reader::new(split_lines(&text).skip(first), first).next().unwrap();
            prop_assert_eq!(format!("{again:?}"), format!("{section:?}"));
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn written_grids_read_back(puzzles in prop::collection::vec(written_grids(), 1..4)) {
        let text = puzzles.iter().map(|(_, text)| text.as_str()).collect::<Vec<_>>().join("\r\n");
        prop_assert_eq!(grids(&text), puzzles.into_iter().map(|(grid, _)| grid).collect::<Vec<_>>());
    }

    #[test]
    fn a_rewritten_grid_reads_as_its_target_and_keeps_its_lines((puzzle, text) in written_grids()) {
        let budget = unlimited().with_steps(200);
        let Ok(Some(solution)) = crate::solver::first_solution(&puzzle, &budget) else { return Ok(()) };
        let section = read(&text).remove(0);
        let solved = section.text_after(&section.edits_to(&solution));
        prop_assert_eq!(grids(&solved), [solution]);
        let frame = |text: &str| text.replace(|c: char| c.is_alphanumeric() || "._ ".contains(c), "");
        prop_assert_eq!(frame(&solved), frame(&text));
    }

    #[test]
    fn a_mistyped_cell_is_marked_alone((grid, text) in written_grids(), pick: usize, slip in "[!$%&é~Z]") {
        let cell = pick % grid.cells().len();
        let section = read(&text).remove(0);
        let span = section.puzzle.as_ref().unwrap().spans[cell].unwrap();
        let damaged = read(&section.text_after(&[Edit { span, text: slip.clone() }])).remove(0);
        let marked: Vec<_> = damaged.problems.iter().map(|problem| problem.span).collect();
        prop_assert_eq!(marked, [Span { end: span.start + slip.len(), ..span }]);
        prop_assert_eq!(damaged.puzzle.unwrap().grid, grid.with(cell, 0));
    }
}

#[test]
fn comments_titles_and_records_surround_puzzles() {
    let (packed, framed) = (packed(), framed(PUZZLE));
    let commented = framed.replacen("|\n", "| # first row\n// aside\n", 1);
    let text = format!(
        "\u{feff}Morning puzzles\n2026-01-05\n{packed}Grid 02\n{packed}{packed}\n; remark\n# Title: x\n{commented}{framed}\
         17 {PUZZLE} 1.2\n{PUZZLE}:1,easy\nEND OF THE LIST\n2026"
    );
    assert_eq!(grids(&text), vec![grid(9, PUZZLE); 7]);
}

#[test]
fn empty_lines_may_part_bands_or_every_row() {
    let lines: Vec<_> = split_lines(&packed()).collect();
    let banded = lines.chunks(3).map(<[String]>::concat).collect::<Vec<_>>().join("\n");
    assert_eq!(grids(&format!("{banded}\n{}", lines.join("\n"))), vec![grid(9, PUZZLE); 2]);
}

#[test]
fn a_short_or_long_row_is_marked_and_shifts_nothing() {
    let text = "12..\n3.1\n..2.\n.3..4\n";
    assert_eq!(
        problems(text),
        ["2: 3.1: row 2 has 3 cells; it needs 4", "4: .3..4: row 4 has 5 cells; it needs 4"]
    );
    assert_eq!(read(text).remove(0).puzzle.unwrap().grid, grid(4, "12//..2"));
}

#[test]
fn near_misses_are_never_dropped() {
    let packed = packed();
    assert!(problems(&packed[10..])[0].ends_with("this grid has 8 rows; a 9x9 grid has 9"));
    assert_eq!(
        problems(&format!("{packed}.........")),
        ["10: .........: this grid has 10 rows; a 9x9 grid has 9"]
    );
    assert!(
        problems(&format!("{} 1", &PUZZLE[1..]))[0].ends_with("this line has 80 cells; a 9x9 puzzle has 81")
    );
    assert!(
        problems(&format!("{},{PUZZLE}", &PUZZLE[1..]))[0].ends_with("has 80 cells; a 9x9 puzzle has 81")
    );
    assert!(problems(&PUZZLE[..75])[0].ends_with("this line has 75 cells; a 9x9 puzzle has 81"));
    assert!(problems("1..2.3....4...1")[0].ends_with("this line has 15 cells; a 4x4 puzzle has 16"));
    assert_eq!(problems("# a comment\nDear diary\n"), ["2: Dear diary: no puzzle found in this text"]);
}

#[test]
fn an_unfinished_grid_does_not_swallow_the_next() {
    let sections = read(&format!("{}\n{}", &packed()[..60], packed()));
    assert_eq!(sections[0].problems.len(), 1);
    assert_eq!(sections[1].sound_puzzle().unwrap().grid, grid(9, PUZZLE));
}

#[test]
fn sizes_without_boxes_or_past_the_limit_are_refused_once() {
    let kinds = |text: &str| read(text).iter().flat_map(|s| &s.problems).map(|p| p.kind).collect::<Vec<_>>();
    assert_eq!(kinds(&"1......\n".repeat(7)), [ProblemKind::Unsupported]);
    assert_eq!(kinds(&".".repeat(49)), [ProblemKind::Unsupported]);
    assert_eq!(kinds(&".".repeat(36 * 36)), [ProblemKind::Limit]);
    assert_eq!(kinds(&format!("{}\n", ". ".repeat(26)).repeat(26)), [ProblemKind::Limit]);
    assert_eq!(kinds(&format!("{}\n", "0 31 0 17 0 0 ".repeat(6)).repeat(36)), [ProblemKind::Limit]);
    assert_eq!(kinds(&format!("# box: 6x6\n{PUZZLE}")), [ProblemKind::Limit]);
}

#[test]
fn sixteen_characters_are_a_4x4_or_a_row_by_their_company() {
    let sizes = |text: &str| grids(text).iter().map(|grid| grid.shape().size()).collect::<Vec<_>>();
    assert_eq!(sizes("1..2.3....4...1. an easy one for beginners"), [4]);
    assert_eq!(sizes("1.3..4.22.4..3.1,1234341221434321,1.2"), [4]);
    assert_eq!(sizes(&"1..2.3....4...1.\n".repeat(16)), [4; 16]);
    assert_eq!(sizes(&format!("1..2.3..........\n{}", "................\n".repeat(15))), [16]);
}

#[test]
fn the_box_shape_comes_from_the_header_then_the_drawing() {
    let shape = |text: &str| grids(text)[0].shape();
    let tall = Shape::new(3, 2).unwrap();
    assert_eq!(shape(&"......\n".repeat(6)), Shape::new(2, 3).unwrap());
    assert_eq!(shape(&".. .. ..\n".repeat(6)), tall);
    assert_eq!(shape(&". .  . .  . .\n".repeat(6)), tall);
    assert_eq!(shape(&["......\n".repeat(3), "......\n".repeat(3)].join("------\n")), tall);
    assert_eq!(shape(&format!("# BOX: 3x2\n{}", "...|...\n".repeat(6))), tall);
}

#[test]
fn symbols_are_declared_or_guessed() {
    assert_eq!(grids("# symbols: 0-3\n0..1\n....\n..3.\n....\n"), [grid(4, "1..2//..4")]);
    assert_eq!(grids("a..b\n....\n..d.\n....\n"), [grid(4, "1..2//..4")]);
    let hexadecimal = format!("0.9.A.F.........\n{}", "................\n".repeat(15));
    assert_eq!(grids(&hexadecimal), [grid(16, "1.A.B.G")]);
    assert_eq!(problems("# symbols: 1-4-\n1...\n....\n....\n....\n").len(), 1);
}

#[test]
fn marks_are_blanks() {
    assert_eq!(grids("1 {23} . .\n. . {4} .\n.{}..\n. . . .\n"), [grid(4, "1")]);
    assert_eq!(
        problems("1 {25} . .\n....\n....\n....\n"),
        ["1: {25}: '5' is not a value in this 4x4 grid; use 1-4, or '.' for a blank"]
    );
}

#[test]
fn only_a_whole_grid_locks() {
    let lock = |header: &str| read(&format!("# givens: {header}\n12..\n....\n....\n....\n")).remove(0);
    assert_eq!(lock("1...............").sound_puzzle().unwrap().lock, Some(grid(4, "1")));
    assert_eq!(lock("25").sound_puzzle().unwrap().lock, None);
    assert_eq!(lock("only two of them so far").sound_puzzle().unwrap().lock, None);
    assert_eq!(lock("1..............").problems[0].message, "the givens have 15 cells; a 4x4 grid has 16");
    assert_eq!(lock("1.7.............").problems[0].span, Span::new(0, 12..13));
}

#[test]
fn variants_are_unsupported_unless_classic() {
    assert_eq!(grids(&format!("# rules: Normal sudoku rules apply.\n{PUZZLE}")).len(), 1);
    let kinds: Vec<_> =
        read(&format!("# variant: killer\n{PUZZLE}"))[0].problems.iter().map(|p| p.kind).collect();
    assert_eq!(kinds, [ProblemKind::Unsupported]);
}

#[test]
fn columns_stay_aligned_when_a_cell_grows_or_shrinks() {
    let before = grid(10, "1.A/A.2");
    for layout in [4, 5] {
        let section = read(&written(&before, layout, '.', "\n")).remove(0);
        let after = grid(10, "1A./..2A");
        assert_eq!(section.text_after(&section.edits_to(&after)), written(&after, layout, '.', "\n"));
    }
}

#[test]
fn a_parse_error_names_its_place() {
    let error = parse("# é\n1 é . .\n....\n....\n....\n").next().unwrap().unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 2, column 3: 'é' is not a value in this 4x4 grid; use 1-4, or '.' for a blank"
    );
}
