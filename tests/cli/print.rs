use std::fs;

use crate::common::PUZZLE;
use crate::program::{Run, run, run_with};

fn print(name: &str, options: &str, input: String) -> (Run, String) {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join(name);
    fs::write(&file, "old").unwrap();
    let arguments: Vec<_> =
        ["print", "-o", file.to_str().unwrap()].into_iter().chain(options.split_whitespace()).collect();
    let printed = run_with(&arguments, input);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    (printed, String::from_utf8_lossy(&fs::read(file).unwrap()).into_owned())
}

#[test]
fn a_booklet_has_its_pages_titles_and_solutions() {
    let (printed, pdf) = print(
        "a.pdf",
        "--per-page 4 --paper letter --solutions",
        format!("# title: Dvořák\n{PUZZLE}\n").repeat(7),
    );
    assert_eq!((printed.status, printed.err.as_str()), (0, ""));
    assert!(pdf.starts_with("%PDF") && pdf.contains("/Count 4"));
    assert_eq!(pdf.matches("/MediaBox [0 0 612 792]").count(), 4);
    for title in ["数独", "סודוקו"] {
        assert!(
            print("a.pdf", "", format!("# title: {title}\n{PUZZLE}"))
                .0
                .err
                .contains("font lacks some characters")
        );
        let (refused, file) = print("a.pdf", "", format!("# variant: classic\n# rules: {title}\n{PUZZLE}"));
        assert!(refused.err.contains("write an SVG") && file == "old", "{refused:?}");
    }
}

#[test]
fn a_picture_has_entries_only_if_told_and_a_title_stays_text() {
    let played = "# title: <script>&é\n# givens: 1.3..4.22.4..3.1\n123{4}.4.22.4..3.1\n";
    let svg = print("a.svg", "", played.into()).1;
    assert!(svg.contains(">1. &lt;script&gt;&amp;é · easy</text>"), "{svg}");
    assert_eq!(
        ["", "--givens", "--entries"]
            .map(|flag| print("a.svg", flag, played.into()).1.matches("<text").count()),
        [9, 9, 11]
    );
}

#[test]
fn a_booklet_has_a_title_authors_and_page_numbers_and_may_hide_its_grades() {
    let titles = ["No. 7", "Easter 2026", "17 clues", "17 clues"];
    let text =
        titles.map(|title| format!("# title: {title}\n{PUZZLE}\n")).concat() + "# author: A & B\n" + PUZZLE;
    let words = |options: &str| words_on_paper(options, text.clone());
    assert_eq!(
        words("--title <News> --per-page 4 --no-grades"),
        "<News>|No. 7|Puzzle 8: Easter 2026|Puzzle 9: 17 clues|Puzzle 10: 17 clues|1|<News>|Puzzle 11|by A & B|2"
    );
    assert!(words("--per-page 6").ends_with("|Puzzle 11 · expert|by A & B"));
    let pdf = print("a.pdf", "--paper legal --title News", text).1;
    assert!(pdf.contains("/MediaBox [0 0 612 1008]") && pdf.contains("/Title (News)"));
}

#[test]
fn a_png_has_its_pages_one_below_another_up_to_a_limit() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.png");
    let print = |count| {
        run_with(
            &["print", "--paper", "letter", "-o", file.to_str().unwrap()],
            format!("{PUZZLE}\n").repeat(count),
        )
    };
    assert_eq!(print(2).status, 0);
    let refused = print(11);
    assert!(refused.status == 2 && refused.err.contains("at most 10 pages"), "{refused:?}");
    let picture = tiny_skia::Pixmap::load_png(file).unwrap();
    assert_eq!([picture.width(), picture.height()], [3 * 612, 2 * 3 * 792]);
    let (first, second) = picture.pixels().split_at(picture.pixels().len() / 2);
    let ink =
        |page: &[tiny_skia::PremultipliedColorU8]| page.iter().filter(|pixel| pixel.red() < 100).count();
    assert!(ink(first) > 50_000 && ink(first).abs_diff(ink(second)) < 1000);
}

#[test]
fn a_png_of_too_many_pages_is_refused_before_any_search() {
    // A search would remark that this has several solutions.
    let open = "1...............\n";
    let wordy = format!("# variant: classic\n# rules: {}\n{open}", "Many words. ".repeat(9000));
    for (options, input) in [("", open.repeat(5000)), ("--solutions", open.repeat(10)), ("", wordy)] {
        let (printed, file) = print("a.png", options, input);
        assert_eq!(
            (printed.status, file.as_str(), printed.err.lines().count()),
            (2, "old", 1),
            "{printed:?}"
        );
        assert!(printed.err.contains("at most 10 pages"), "{printed:?}");
    }
    assert!(print("a.svg", "", open.into()).0.err.contains("more than one solution"));
}

#[test]
fn an_existing_file_is_replaced_only_by_a_complete_one() {
    for (options, input) in [
        ("", format!("{PUZZLE}\n{}\n", &PUZZLE[1..])),
        ("--solutions", "....12.3..4.....".into()),
        ("", String::new()),
    ] {
        let (printed, file) = print("a.pdf", options, input);
        assert_eq!((printed.status, file.as_str()), (1, "old"));
    }
    assert_eq!(run("print -o a.jpg", PUZZLE).status, 2);
}

#[test]
fn shells_get_completions() {
    for shell in ["bash", "zsh", "fish"] {
        assert!(run(&format!("completions {shell}"), "").out.contains("difficulty"));
    }
}

/// All but the givens.
fn words_on_paper(options: &str, text: String) -> String {
    let svg = print("a.svg", options, text).1;
    let svg = roxmltree::Document::parse(&svg).unwrap();
    let plain =
        svg.descendants().filter(|node| node.has_tag_name("text") && !node.has_attribute("font-weight"));
    plain.filter_map(|node| node.text()).collect::<Vec<_>>().join("|")
}

#[test]
fn a_tables_author_column_is_the_author_of_each_row() {
    let rows = format!("Dawn,{PUZZLE},\"Lee, A\"\n,{PUZZLE},\n159 ways,{PUZZLE},Kim\n");
    for heading in ["Title,puzzle,Author", "id,puzzle,setter"] {
        let words = words_on_paper("--per-page 4 --no-grades", format!("{heading}\n{rows}"));
        assert_eq!(words, "Puzzle 1: Dawn|by Lee, A|Puzzle 2|Puzzle 3: 159 ways|by Kim");
    }
}

#[test]
fn a_title_with_its_own_number_gets_no_other() {
    let text =
        ["Puzzle 8", "Puzzle 8", "Dusk", "#9"].map(|title| format!("# title: {title}\n{PUZZLE}\n")).concat();
    assert_eq!(words_on_paper("--per-page 4 --no-grades", text), "Puzzle 8|Puzzle 8 (2)|Puzzle 10: Dusk|#9");
}

#[test]
fn a_variants_heading_keeps_its_grade_and_its_rules_say_only_what_it_has() {
    let rules = "# cage: 3 r1c1-2\n# sandwich: 5 r1\n# white-dot: r1c1-2\n# black-dot: r1c1-2\n# thermo: r1c1-2\n# renban: r1c1-2\n";
    let text = format!("# title: Swimming in the deep\n{rules}123434122143432.\n");
    let words = words_on_paper("--per-page 6", text).replace('|', " ");
    assert!(words.starts_with("1. Swimming in the deep · easy "), "{words}");
    for exact in ["and sum to its number.", "between 1 and 4 in", "differ by 1.", "is twice the other."] {
        assert!(words.contains(exact), "{words}");
    }
}

#[test]
fn paper_says_which_digits_a_puzzle_takes_and_where_its_grids_are() {
    for (options, expected) in [
        ("--digits 0-8", "Use the digits 0 to 8. No digit repeats in a row, column or box."),
        ("--variant samurai", "in a row, column or box of any of the 5 overlapping 9x9 grids."),
        ("--variant butterfly", "grids, whose top left cells are r1c1, r1c4, r4c1 and r4c4."),
    ] {
        let words = words_on_paper("--no-grades", run(&format!("generate --seed 1 {options}"), "").out);
        assert!(words.replace('|', " ").ends_with(expected) && !words.contains("other-digits"), "{words}");
    }
}

#[test]
fn paper_is_turned_for_a_wide_puzzle() {
    for (name, is_turned) in [("samurai", false), ("gattai-8", true)] {
        let puzzle = run(&format!("generate --seed 1 --variant {name}"), "").out;
        let svg = print("a.svg", "--no-grades --paper a4", puzzle).1;
        let svg = roxmltree::Document::parse(&svg).unwrap();
        let sides = svg.root_element().attribute("viewBox").unwrap().split(' ').skip(2);
        let sides = Vec::from_iter(sides.map(|side| side.parse::<f32>().unwrap()));
        assert_eq!(sides[0] > sides[1], is_turned, "{name}");
    }
}
