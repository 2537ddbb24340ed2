mod collections;
mod layouts;
mod links;
mod markdown;
mod neighbours;
mod page_links;
mod properties;
mod published;
mod readings;
mod rules_beside;
mod shapes;
mod solver_links;
mod structures;
mod styles;
mod surroundings;
mod variant_headers;

use model::{Grid, Shape};
use syntax::*;
use testing::{PUZZLE, framed, grid};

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

fn packed() -> String {
    Layout::Compact.print(&grid(9, PUZZLE))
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
fn a_remark_below_does_not_make_labels_of_a_first_row_that_counts() {
    for rows in ["1 2 3 4\n4 3 1 2\n2 1 4 3\n3 4 2 1\n", "1234\n4312\n2143\n3421\n"] {
        for remark in ["# 12 minutes", "# 12", "// 3 4", "Page 2"] {
            assert_eq!(grids(&format!("{rows}{remark}")), [grid(4, "1234431221433421")], "{remark}");
        }
    }
    let labelled = "1 2 3 4\n1 . 3 .\n. 4 . 2\n2 . 4 .\n# 3 . 1\n";
    assert!(matches!(&*problems(labelled), [slip] if slip.starts_with("5: #: ")));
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
    let sizes =
        |text: &str| grids(text).iter().map(|grid| grid.grid_shape().digit_count()).collect::<Vec<_>>();
    assert_eq!(sizes("1..2.3....4...1. an easy one for beginners"), [4]);
    assert_eq!(sizes("1.3..4.22.4..3.1,1234341221434321,1.2"), [4]);
    assert_eq!(sizes(&"1..2.3....4...1.\n".repeat(16)), [4; 16]);
    assert_eq!(sizes(&format!("1..2.3..........\n{}", "................\n".repeat(15))), [16]);
    assert_eq!(sizes(&format!("1..2.3....4...1.\n\n{}", "................\n".repeat(16))), [4, 16]);
    assert_eq!(sizes(&format!("1..2.3....4...1.\n\n{}", "...............\n".repeat(15))), [4, 15]);
    assert_eq!(sizes(&format!("1..2.3..........\n\n{}", "..9.............\n".repeat(15))), [16]);
    for first_row in ["10,,1,,,12,6,13,,11,,,,,,9", "2,,1,,,4,,,3,,,,,,,"] {
        assert_eq!(sizes(&format!("{first_row}\n{}", ",,,,5,,,,,,,14,,,,7\n".repeat(15))), [16]);
    }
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
fn a_parse_error_names_its_place() {
    let far = parse(&format!("{} {}", "é ".repeat(3000), PUZZLE.replacen('.', "%", 1))).next().unwrap();
    assert_eq!(far.unwrap_err().column, 6002);
    let error = parse("# é\n1 é . .\n....\n....\n....\n").next().unwrap().unwrap_err();
    assert_eq!(
        error.to_string(),
        "line 2, column 3: 'é' is not a value in this 4x4 grid; use 1-4, or '.' for a blank"
    );
}
