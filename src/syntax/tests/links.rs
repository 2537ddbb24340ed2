use std::collections::BTreeSet;

use ide::testing::picture::{diagnosed, editor};
use model::Grid;
use model::rules::{FPuzzlesForm, Rule};
use proptest::prelude::*;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use syntax::{Layout, Link, Reader, Sheet, Site, parse, split_lines};
use testing::random_rules::{adding, rules_met_by};
use testing::{PUZZLE, documented_variants, seeded, solvable_variants, unlimited, variant_in};

use crate::page_links;

fn link_to(text: &str, site: Site) -> String {
    let section = Reader::new(split_lines(text), 0).next().unwrap();
    section.link(section.sound_puzzle().unwrap(), true).address(site).unwrap()
}

fn packed(start: &str, data: &str) -> String {
    format!("https://{start}{}", lz_str::compress_to_base64(data))
}

/// An empty 4x4 with these further keys.
fn fpuzzles(mut json: Value) -> Value {
    json["size"] = 4.into();
    json["grid"] = json.get("grid").cloned().unwrap_or(json!(vec![vec![json!({}); 4]; 4]));
    json
}

fn fpuzzles_link(json: Value) -> String {
    packed("www.f-puzzles.com/?load=", &fpuzzles(json).to_string())
}

/// The title of the quick fix, and the text after it.
fn unpacking(link: &str) -> (String, String) {
    let editor = editor(&format!("‸{link}\n"));
    let title = editor.menu().remove(0);
    (title.clone(), editor.choose(&title).unwrap())
}

#[test]
fn every_example_comes_back_from_its_link() {
    let others = [PUZZLE.to_owned(), format!("# box: 3x2\n1{}", ".".repeat(35))];
    for text in documented_variants().into_iter().chain(others) {
        let is_standard =
            variant_in(&text).grid_shape().is_standard() && variant_in(&text).rules().geometry.has_lines;
        for site in [Site::SudokuPad].into_iter().chain(is_standard.then_some(Site::FPuzzles)) {
            let (title, grid) = unpacking(&link_to(&text, site));
            assert_eq!(
                (variant_in(&grid), &*title),
                (variant_in(&text), "Turn it into a grid with its rules")
            );
            assert!(!grid.contains("# rules:"), "{grid}");
        }
    }
}

#[test]
fn a_link_is_read_as_it_arrives_in_mail_and_chat() {
    let link = link_to(&format!("# title: Łódź\n{PUZZLE}"), Site::FPuzzles);
    let (start, data) = link.split_once('=').unwrap();
    assert!(data.contains('+') && data.contains('/'));
    for text in [
        format!("{start}={}&solve=1", data.replace('+', "%2B").replace('/', "%2f").replace('=', "%3D")),
        format!("{start}={}", data.replace('+', " ")),
        format!("Try [this one]({link}) today"),
        format!("https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{data}"),
        format!("\u{feff}https://sudokupad.app/fpuz{data}?setting-nogrid=1\r\n"),
    ] {
        assert_eq!(
            parse(&text).map(|grid| grid.unwrap().to_string()).collect::<Vec<_>>(),
            [PUZZLE],
            "{text}"
        );
    }
    assert!(unpacking(&format!("Try {link} today")).1.starts_with("# Try today\n# title: Łódź\n"));
    assert_eq!(parse(&format!("# source: {link}\n{PUZZLE}")).count(), 1);
}

#[test]
fn a_link_that_gives_no_puzzle_says_why() {
    let link = fpuzzles_link(json!({"title": "A title that takes some room"}));
    let cases = [
        (link[..link.len() - 20].to_owned(), "syntax: this link is cut short"),
        (format!("{}!{}", &link[..60], &link[60..]), "syntax: '!' cannot be part of this link"),
        (format!("{link} {link}"), "syntax: this line has several links"),
        ("https://sudokupad.app/abc123".to_owned(), "unsupported: this link holds only the puzzle's id"),
        (
            fpuzzles_link(json!({"title": "a".repeat(3 << 20)})),
            "limit: this link unpacks to more than the limit",
        ),
        (
            fpuzzles_link(json!({"wibble": ["R1C1"]})),
            "unsupported: this link has rules that cannot be read: 'wibble'",
        ),
        (fpuzzles_link(json!({"ratio": [{"cells": ["R1C1", "R3C3"]}]})), "has a bad black dot at r1c1"),
        (packed("sudokupad.app/scl", &format!("{{ce:[{}]}}", ["[,,,,]"; 61].join(","))), "limit"),
        (
            packed("sudokupad.app/scl", &format!("{{ce:{}", "[".repeat(9999))),
            "syntax: the data of this link is no puzzle",
        ),
        ("3x3::k:769:769:".to_owned(), "syntax: this killer string has 2 cells"),
    ];
    for (text, words) in cases {
        let shown = diagnosed(&text);
        assert!(shown.contains(words), "{words}: {}", shown.rsplit('^').next().unwrap());
    }
}

#[test]
fn unpacking_keeps_what_is_drawn_and_spoils_nothing() {
    let solution = [1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1];
    let mut cells: Vec<_> = solution.iter().map(|value| json!({"value": value})).collect();
    cells[0] = json!({"value": 1, "given": true, "c": "#A8A8A8"});
    let link = fpuzzles_link(json!({
        "title": "Two\nlines", "author": "A setter", "ruleset": "Cages sum.\n\nThe line rises.", "solution": solution,
        "grid": cells.chunks(4).collect::<Vec<_>>(),
        "killercage": [{"cells": ["R1C2", "R1C1"], "value": "3"}],
        "sandwichsum": [{"cell": "R0C1", "value": "?"}],
        "line": [{"lines": [["R1C1", "R2C2"]]}, {"lines": [["R1C1", "R2C2"]], "fromConstraint": "Renban"}],
    }));
    let (title, text) = unpacking(&link);
    assert_eq!(title, "Turn it into a grid with its rules");
    assert_eq!(
        text,
        "# title: Two lines\n# author: A setter\n# variant: killer, unknown\n# rules: Cages sum.\n# rules: The line rises.\n\
         # cage: 3 r1c1 r1c2\n# shade: fill=#a8a8a880 r1c1\n# text: size=0.44 \"?\" r0c1\n\
         # line: color=black width=0.5 r1c1 r2c2\n# solution-check: giIuKeWetErOfEhmzU\n# givens: 1...............\n\
         +-----+-----+\n| 1 . | . . |\n| . . | . . |\n\
         +-----+-----+\n| . . | . . |\n| . . | . . |\n+-----+-----+\n"
    );
    assert!(editor(&format!("‸{link}")).on_request().iter().all(|action| !action.title.starts_with("Solve")));
}

#[test]
fn rules_that_cannot_be_read_keep_answers_back_after_unpacking_too() {
    let (title, text) = unpacking(&fpuzzles_link(json!({"wibble": ["R1C1"], "antiknight": true})));
    assert!(
        title.ends_with("(drops 'wibble')") && text.starts_with("# variant: anti-knight, unknown\n"),
        "{text}"
    );
    assert!(diagnosed(&text).contains("unsupported: not all the rules of this puzzle are known"));
}

#[test]
fn json_is_read_on_one_line_or_many_but_not_another_programs() {
    let json = fpuzzles(json!({"thermometer": [{"lines": [["R1C1", "R1C2", "R1C3"]]}]}));
    for text in [json.to_string(), format!("{json:#}").replace('\n', "\r\n")] {
        assert_eq!(variant_in(&text), variant_in("# thermo: r1c1-3\n................"));
        assert!(unpacking(&text).1.starts_with("# variant: thermo"));
    }
    let other = fpuzzles(json!({"grid": vec![[1, 0, 0, 0].map(|value| json!({"value": value})); 4]}));
    assert!(parse(&other.to_string()).next().unwrap().is_err());
}

#[test]
fn sudokupads_own_format_is_read_in_its_short_dialect() {
    let link = |more: &str, solution: &str| {
        let regions = "[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]";
        let cages = format!(
            "{{v:'title: It\\'s \"so\"'}},{{unique:t,ce:[[0,0],[0,1]],v:3}},{{v:'solution: {solution}'}}"
        );
        let cells = "[{v:1},,,{v:4}],[,{v:4},,],[{v:2},{v:1},,],[,,{v:2},]";
        packed("sudokupad.app/scl", &format!("{{cs:50,ce:[{cells}],re:[{regions}],ca:[{cages}]{more}}}"))
    };
    let sound = link("", "1234341221434321");
    assert!(
        unpacking(&sound)
            .1
            .starts_with("# title: It's \"so\"\n# variant: killer\n# cage: 3 r1c1 r1c2\n# solution-check")
    );
    assert_eq!(diagnosed(&sound), "");
    assert!(
        unpacking(&link(",l:[{wp:[[0.5,0.5],[1.5,1.5]],c:993333,th:16}]", ""))
            .1
            .contains("color=#993333 width=0.25")
    );
    assert!(diagnosed(&link("", "1324241331424231")).contains("unsupported"));
}

#[test]
fn a_samurai_that_sudokupad_draws_with_its_regions_alone_is_read() {
    let samurai = variant_in(testing::SAMURAI);
    let (shape, solution) =
        (samurai.grid_shape(), solver::first_solution(&samurai, &unlimited()).unwrap().unwrap());
    let at = |grid: &Grid, index: usize| {
        shape.cell_at([index / 21, index % 21]).map_or(0, |cell| grid.cells()[cell])
    };
    let cells = Vec::from_iter((0..441).map(|index| match at(&samurai, index) {
        0 => json!({}),
        value => json!({"value": value}),
    }));
    let places = |cells: &Vec<usize>| Vec::from_iter(cells.iter().map(|&cell| shape.place_of(cell)));
    let digits =
        String::from_iter((0..441).map(|index| b".123456789"[usize::from(at(&solution, index))] as char));
    let json = json!({
        "cells": Vec::from_iter(cells.chunks(21)),
        "regions": Vec::from_iter(shape.boxes().iter().map(places)),
        "metadata": {"solution": digits},
    });
    assert_eq!(variant_in(&unpacking(&packed("sudokupad.app/scl", &json.to_string())).1), samurai);
}

#[test]
fn a_killer_string_has_its_cages_and_diagonals() {
    let text = format!("3x3:d:k:769:769:{}1282:1282:", "0:".repeat(77));
    let expected = format!("# variant: diagonal\n# cage: 3 r1c1-2; 5 r9c8-9\n{}", ".".repeat(81));
    assert_eq!(variant_in(&text), variant_in(&expected));
}

/// All that makes a puzzle, with a rule for each cell where a link may group cells otherwise.
fn canonical_hash(text: &str) -> impl PartialEq + std::fmt::Debug + use<> {
    let section = Reader::new(split_lines(text), 0).next().unwrap();
    let puzzle = section.readable_puzzle().unwrap_or_else(|| panic!("{:?}\n{text}", section.problems));
    let one_by_one = |rule: &Rule| match rule.kind.fpuzzles_form {
        FPuzzlesForm::Each(_) | FPuzzlesForm::GivenMarks => {
            let digits = Vec::from_iter(BTreeSet::from_iter(rule.numbers.clone()));
            rule.cells.iter().map(|&cell| Rule::new(&rule.kind, digits.clone(), vec![cell], 0)).collect()
        }
        _ => vec![rule.clone()],
    };
    let rules: BTreeSet<_> = puzzle.rules().variant_rules.iter().flat_map(one_by_one).collect();
    let unknown = puzzle.rule_headers().lines().filter(|line| line.contains("wibble")).count();
    (
        puzzle.shape().clone(),
        puzzle.grid.cells().to_vec(),
        rules,
        puzzle.prose().to_vec(),
        section.sound_puzzle().is_some(),
        unknown,
    )
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn a_puzzle_of_any_kinds_is_the_same_in_every_layout_and_link(
        full in solvable_variants(9, 0.999..1.0),
        words in prop::sample::select(&["", "# rules: Lonely.\n", "# variant: classic\n# rules: A \"b\", c.\n# rules: 日本\n", "# variant: wibble\n", "# wibble: 3 r1c1\n"][..]),
        seed: u64,
    ) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        prop_assume!(full.blanks().next().is_none());
        let mut rules = rules_met_by(&full, &mut rng);
        let share = rng.random_range(0.0..1.0);
        rules.retain(|_| rng.random_bool(share));
        let givens = Grid::from_fn(&adding(full.rules(), rules), |cell| full.cells()[cell] * u8::from(cell % 3 != 1));
        let text = format!("{words}{}", Layout::Grid.print(&givens));
        let section = Reader::new(split_lines(&text), 0).next().unwrap();
        let (puzzle, expected) = (section.readable_puzzle().unwrap(), canonical_hash(&text));
        for layout in Layout::ALL {
            let written = puzzle.rule_headers() + &layout.print_without_rules(Sheet::bare(&givens));
            prop_assert_eq!(&canonical_hash(&written), &expected, "{}", written);
        }
        for site in [Site::FPuzzles, Site::SudokuPad, Site::SudokuMaker] {
            let shape = puzzle.shape();
            let can_hold = match site {
                Site::FPuzzles => shape.is_standard() && puzzle.rules().geometry.has_lines,
                Site::SudokuMaker => shape.is_rectangle(),
                Site::SudokuPad => true,
            };
            let link = section.link(puzzle, true).address(site);
            prop_assert_eq!(link.is_ok(), can_hold);
            let Ok(link) = link else { continue };
            prop_assert_eq!(&canonical_hash(&link), &expected, "{}", text);
            let unpacked = unpacking(&link).1;
            prop_assert_eq!(&canonical_hash(&unpacked), &expected, "{}", unpacked);
        }
        let sent = section.text_to_share(None).unwrap();
        prop_assert_eq!(&canonical_hash(&sent), &expected, "{}", sent);
        for link in [page_links::packed(&sent), page_links::plain(&text)] {
            prop_assert_eq!(&canonical_hash(&link), &expected, "{}", text);
            prop_assert_eq!(&canonical_hash(&unpacking(&link).1), &expected, "{}", text);
        }
    }
}

fn json_of(text: &str, site: Site) -> Value {
    let section = Reader::new(split_lines(text), 0).next().unwrap();
    let (link, _) = ide::link_to(&section, section.readable_puzzle().unwrap(), true, &unlimited());
    json_in(&link, site)
}

fn json_in(link: &Link, site: Site) -> Value {
    let address = link.address(site).unwrap();
    let (_, packed) = address.split_once("load=").or(address.split_once("/fpuzzles")).unwrap();
    let json = lz_str::decompress_from_base64(packed).unwrap();
    serde_json::from_str(&String::from_utf16(&json).unwrap()).unwrap()
}

#[test]
fn a_link_has_the_solution_if_there_is_just_one_and_draws_what_the_sites_do_not() {
    let solution = json!([1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1]);
    assert_eq!(json_of("1.3..4.22.4..3.1", Site::SudokuPad)["solution"], solution);
    let empty = |header: &str| json_of(&format!("# {header}\n{}", ".".repeat(16)), Site::SudokuPad);
    let texts = |json: &Value| {
        json["text"].as_array().unwrap().iter().map(|it| it["value"].to_string()).collect::<String>()
    };
    for (header, shown) in [
        ("x-sum: 8 c2 bottom", r#""8""#),
        ("skyscraper: 3 r1", r#""3""#),
        ("row-index: r2c1", r#""R""#),
        ("only: 1 4 r2c2", r#""14""#),
        ("clone: r1c1 = r3c3", r#""a""a""#),
        ("whisper: 2 r1c1 r1c2; 3 r3c1 r3c2", r#""2""3""#),
        ("sum: 4 r2c2 r3c3", r#""Σ4""#),
    ] {
        let json = empty(header);
        assert_eq!((texts(&json), &json["solution"]), (shown.to_owned(), &Value::Null), "{header}");
    }
    assert!(empty("extra-region: r1c1 r4c4")["extraregion"].is_null());
    assert!(empty("variant: negative-ratio\n# black-dot: 3 r1c1 r1c2")["negative"].is_null());
}

#[test]
fn work_comes_back_from_a_link_and_never_passes_for_givens_or_a_solution() {
    for cells in ["123..4{13}22.4..3.1", "1234341221434312"] {
        let text = format!("# givens: 1.3..4.22.4.....\n{cells}\n");
        let puzzle = |text: &str| Reader::new(split_lines(text), 0).next().unwrap().puzzle.unwrap();
        for site in [Site::FPuzzles, Site::SudokuPad] {
            let [before, after] = [&text, &link_to(&text, site)].map(|text| puzzle(text));
            assert_eq!((after.grid, after.lock, after.marks), (before.grid, before.lock, before.marks));
        }
        assert_eq!(json_of(&text, Site::SudokuPad)["grid"][0][1], json!({}));
    }
}

#[test]
fn a_link_gets_no_verdict_unless_the_rules_that_are_read_are_enough() {
    let given = |cells: &str| {
        let cell = |c: char| c.to_digit(10).map_or(json!({}), |value| json!({"value": value, "given": true}));
        json!(cells.chars().map(cell).collect::<Vec<_>>().chunks(4).collect::<Vec<_>>())
    };
    let (unique, open) = (given("1.3..4.22.4..3.1"), given("1..............."));
    let signs = [
        json!({"ruleset": "Digits fall from the bulb."}),
        json!({"solution": "1234341221434321"}),
        json!({"metaData": {"rules": "Lonely."}}),
    ];
    for mut json in signs {
        json["grid"] = unique.clone();
        assert_eq!(diagnosed(&fpuzzles_link(json.clone())), "", "{json}");
        json["grid"] = open.clone();
        let link = fpuzzles_link(json.clone());
        assert!(diagnosed(&link).contains("^ unsupported"), "{json}");
        assert!(unpacking(&link).1.contains("# variant: unknown\n"), "{json}");
    }
    assert!(diagnosed(&fpuzzles_link(json!({"grid": open}))).contains("multiple-solutions"));
    for (json, cause) in [
        (json!({"grid": unique, "solution": "1324341221434321"}), "its solution breaks"),
        (json!({"grid": unique, "xv": [{"cells": ["R1C1", "R1C2"]}]}), "1 XV mark without a letter"),
        (json!({"grid": unique, "metadata": {"norowcol": true}}), "may repeat in a row"),
        (json!({"grid": unique, "circle": [{"cells": ["R1C1"]}]}), "some of its drawings could not be read"),
    ] {
        assert!(diagnosed(&fpuzzles_link(json)).contains(cause), "{cause}");
    }
}

#[test]
fn a_link_passes_its_solution_on_and_never_drops_a_rule() {
    assert_eq!(
        json_of(&fpuzzles_link(json!({"solution": "1234341221434321"})), Site::SudokuPad)["solution"][1],
        2
    );
    let section = Reader::new(split_lines(&fpuzzles_link(json!({"wibble": [1]}))), 0).next().unwrap();
    let refusal = section.link(section.readable_puzzle().unwrap(), true).address(Site::FPuzzles).unwrap_err();
    assert!(refusal.contains("would lack 'wibble'"), "{refusal}");
}
