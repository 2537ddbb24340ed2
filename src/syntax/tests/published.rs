//! Links as people publish them: with drawings, fog, margins and rules in prose.

use ide::settle_suspicion;
use ide::testing::picture::{diagnosed, editor};
use model::rules::Cells;
use serde_json::{Value, json};
use syntax::{Layout, PuzzleId, Reader, Section, Sheet, Site, long_link, split_lines};
use testing::{documented_variants, unlimited, variant_in};

const SOLUTION: &str = "1234341221434321";
const LANTERN: &str = include_str!("../../../tests/data/lantern.json");

fn section(text: &str) -> Section {
    let mut section = Reader::new(split_lines(text), 0).next().unwrap();
    settle_suspicion(&mut section, &unlimited());
    section
}

fn unpacked(link: &str) -> String {
    let section = section(link);
    let puzzle = section.readable_puzzle().unwrap_or_else(|| panic!("{:?}", section.problems));
    section.printed_into(Layout::Grid, Sheet::of(puzzle)) + "\n"
}

fn link_to(text: &str, site: Site) -> String {
    let section = section(text);
    ide::link_to(&section, section.readable_puzzle().unwrap(), true, &unlimited()).0.address(site).unwrap()
}

fn boxes(margin: usize) -> Value {
    let cells =
        |first: usize| json!([0, 1, 4, 5].map(|at| [(first + at) / 4 + margin, (first + at) % 4 + margin]));
    json!([0, 2, 8, 10].map(cells))
}

/// A 4x4 of SudokuPad with these further keys.
fn pad(givens: &str, rules: &str, solution: Option<&str>, mut json: Value) -> String {
    let cell = |c: char| c.to_digit(10).map_or(json!({}), |value| json!({"value": value}));
    let cells: Vec<_> = givens.chars().map(cell).collect();
    json["cells"] = json!(Vec::from_iter(cells.chunks(cells.len().isqrt())));
    json["regions"] = json.get("regions").cloned().unwrap_or(boxes(0));
    json["metadata"] = json!({"rules": rules, "solution": solution});
    long_link(&json.to_string()).unwrap()
}

/// Those of rules and drawings, without their `#`.
fn headers(link: &str) -> Vec<String> {
    let is_about =
        |line: &&str| ["rules", "givens", "solution-check"].iter().any(|key| line[2..].starts_with(key));
    let text = unpacked(link);
    text.lines()
        .filter(|line| line.starts_with('#') && !is_about(line))
        .map(|line| line[2..].to_owned())
        .collect()
}

fn line(color: &str, points: Value) -> Value {
    json!({"wayPoints": points, "color": color, "thickness": 10})
}

fn disc(centre: [f64; 2], size: f64, fill: &str) -> Value {
    json!({"center": centre, "width": size, "height": size, "rounded": true, "backgroundColor": fill})
}

fn ring(centre: [f64; 2], size: [f64; 2], text: &str) -> Value {
    json!({"center": centre, "width": size[0], "height": size[1], "rounded": true, "backgroundColor": "#FFFFFF",
           "borderColor": "#000000", "text": text})
}

fn text(centre: [f64; 2], text: &str) -> Value {
    json!({"center": centre, "width": 0, "height": 0, "text": text})
}

fn pointer(points: Value) -> Value {
    json!({"wayPoints": points, "color": "#000000", "thickness": 2, "headLength": 0.3})
}

fn shades(cells: &[[f64; 2]]) -> Value {
    cells
        .iter()
        .map(|at| json!({"center": at, "width": 1, "height": 1, "backgroundColor": "#CFCFCF"}))
        .collect()
}

#[test]
fn drawings_and_prose_become_the_rules_that_they_stand_for() {
    let grey = |points| line("#CFCFCF", points);
    let cases = [
        (
            "Digits increase along thermometers.",
            json!({"lines": [grey(json!([[0.5, 2.5], [0.5, 0.5]])), grey(json!([[0.5, 1.5], [1.5, 1.5]]))],
                   "underlays": [disc([0.5, 0.5], 0.7, "#CFCFCF")]}),
            &["thermo: r1c1-3", "thermo: r1c1 r1c2 r2c2"][..],
        ),
        (
            "Digits on an arrow sum to its circle or pill.",
            json!({"arrows": [pointer(json!([[0.5, 2.1], [0.5, 0.5]]))], "overlays": [ring([0.5, 2.5], [0.8; 2], "")]}),
            &["arrow: r1c3 > r1c2 r1c1"],
        ),
        (
            "Digits on an arrow sum to its circle or pill.",
            json!({"arrows": [pointer(json!([[0.9, 1.5], [1.5, 1.5], [1.5, 0.5], [2.5, 0.5], [3.5, 1.5]]))],
                   "overlays": [ring([0.5, 1.0], [1.8, 0.8], "")]}),
            &["arrow: r1c1 r1c2 > r2c2 r2c1 r3c1 r4c2"],
        ),
        (
            "Neighbours on an orange line differ by three or more. A pink line is a renban.",
            json!({"lines": [line("#EB7532", json!([[1.5, 1.5], [1.5, 2.5]])), line("#f067f0", json!([[0.5, 0.5], [0.5, 1.5]])),
                             line("#f067f0", json!([[0.5, 2.5], [0.5, 1.5]]))]}),
            &["whisper: color=#eb7532 3 r2c2 r2c3", "renban: color=#f067f0 r1c3-1"],
        ),
        (
            "White dots join consecutive digits, and black dots a ratio of 1:2. V sums to 5.",
            json!({"overlays": [ring([0.5, 1.0], [0.3; 2], ""), disc([1.0, 1.5], 0.3, "#000000"), text([0.5, 2.0], "V")]}),
            &["white-dot: r1c1 r1c2", "black-dot: r1c2 r2c2", "v: r1c2 r1c3"],
        ),
        (
            "Digits in a circle appear in the four cells around it. Signs point to the smaller digit.",
            json!({"overlays": [ring([1.0, 1.0], [0.7; 2], ""), text([0.85, 1.0], "1 2"), text([1.15, 1.0], "4"),
                                text([3.5, 1.0], ">")]}),
            &["greater: r4c1 r4c2", "quad: 1 2 4 r1c1"],
        ),
        (
            "Clues outside with an arrow sum their diagonal. The others are sandwich sums.",
            json!({"arrows": [pointer(json!([[-0.3, 0.7], [0, 1]]))], "overlays": [text([-0.5, 0.5], "6"), text([0.5, 4.5], "5")]}),
            &["little-killer: 6 r1c2-r3c4", "sandwich: 5 r1 right"],
        ),
        (
            "Grey circles are odd. Digits on a line lie between its circles.",
            json!({"lines": [grey(json!([[0.5, 0.9], [0.5, 2.1]]))], "underlays": [disc([3.5, 3.5], 0.7, "#CFCFCF")],
                   "overlays": [ring([0.5, 0.5], [0.8; 2], ""), ring([0.5, 2.5], [0.8; 2], "")]}),
            &["odd: r4c4", "between: r1c1-3"],
        ),
        (
            "The grey cells are an extra region.",
            json!({"underlays": shades(&[[0.5, 0.5], [0.5, 1.5], [1.5, 0.5]])}),
            &["extra-region: color=none r1c1 r1c2 r2c1", "shade: r1c1 r1c2 r2c1"],
        ),
    ];
    for (rules, json, expected) in cases {
        let found = headers(&pad(&".".repeat(16), rules, Some(SOLUTION), json));
        assert_eq!(found[1..], *expected, "{rules}");
    }
}

#[test]
fn the_kinds_of_the_library_are_known_by_their_drawings_and_prose() {
    let cage = |cells, value| json!({"cells": cells, "value": value});
    let circles = |centres: &[[f64; 2]]| Value::from_iter(centres.iter().map(|&at| ring(at, [0.8; 2], "")));
    let cases = [
        (
            "Digits in a cage multiply to the number in its corner.",
            json!({"cages": [cage(json!([[0, 2], [0, 3]]), "12"), cage(json!([[1, 0], [2, 0]]), "6")]}),
            "product-cage: 12 r1c3 r1c4",
        ),
        (
            "A digit in a circle says how many circles contain that digit.",
            json!({"underlays": circles(&[[0.5, 0.5], [0.5, 1.5], [1.5, 3.5]])}),
            "counting-circles: r1c1 r1c2 r2c4",
        ),
        (
            "All cages have the same sum.",
            json!({"cages": [cage(json!([[0, 1], [0, 2]]), ""), cage(json!([[1, 0], [2, 0]]), "")]}),
            "equal-sums: r1c2 r1c3 > r2c1 r3c1",
        ),
    ];
    for (rules, json, expected) in cases {
        let found = |solution| headers(&pad(&".".repeat(16), rules, Some(solution), json.clone())).join("\n");
        let key = expected.split(':').next().unwrap();
        assert!(found(SOLUTION).replace("color=none ", "").contains(expected), "{}", found(SOLUTION));
        // A solution that breaks the rule shows that the prose meant another.
        assert!(!found("4312214334211234").contains(key), "{rules}");
    }
}

#[test]
fn a_link_with_fog_has_the_kinds_of_its_rules_in_the_fold() {
    let text = unpacked(&long_link(LANTERN).unwrap());
    let hidden = section(&text).lines_that_fog_hides().unwrap();
    let line_of = |key| text.lines().position(|line| line.starts_with(key)).unwrap();
    assert!(line_of("# rules") < hidden.start && hidden.start == line_of("# fog-light"), "{text}");
    assert!(hidden.contains(&line_of("# variant")), "{text}");
}

#[test]
fn rules_for_the_whole_grid_come_from_the_prose_if_the_solution_obeys_them() {
    let words = |rules, solution| headers(&pad(&".".repeat(16), rules, Some(solution), json!({}))).remove(0);
    let knights = "Cells a knight’s move apart can't hold the same digit.";
    assert_eq!(words(knights, "4231132431422413"), "variant: anti-knight, unknown");
    assert_eq!(words(knights, SOLUTION), "variant: unknown");
    assert_eq!(words("The knights of the round table.", "4231132431422413"), "variant: unknown");
    let diagonal = json!({"lines": [line("#34BBE6", json!([[0, 0], [4, 4]]))]});
    let link = pad(&".".repeat(16), "No digit repeats on the diagonal.", Some("1234341243212143"), diagonal);
    assert_eq!(headers(&link), ["variant: diagonal-, unknown"]);
}

fn thermometers(paths: &[[[f64; 2]; 2]]) -> Value {
    json!({"lines": Value::from_iter(paths.iter().map(|path| line("#CFCFCF", json!(path)))),
           "underlays": Value::from_iter(paths.iter().map(|path| disc(path[0], 0.7, "#CFCFCF")))})
}

#[test]
fn a_guess_gets_a_verdict_only_with_one_solution_and_no_drawing_left_over() {
    let (rules, drawn) = ("Digits increase along thermometers.", thermometers(&[[[0.5, 0.5], [0.5, 3.5]]]));
    let (enough, too_few) = (".....4.22.4..3.1", "....3...........");
    assert_eq!(headers(&pad(enough, rules, None, drawn.clone())), ["variant: thermo", "thermo: r1c1-4"]);
    let as_drawn =
        ["variant: unknown", "circle: color=none fill=#cfcfcf size=0.7 r1c1", "line: width=0.16 r1c1 r1c4"];
    assert_eq!(headers(&pad(too_few, rules, None, drawn.clone())), as_drawn);
    assert_eq!(headers(&pad(enough, "Some thermometers are liars.", None, drawn.clone())), as_drawn);
    let mut decorated = drawn;
    decorated["overlays"] = json!([text([3.5, 0.5], "?")]);
    assert_eq!(headers(&pad(enough, rules, None, decorated.clone()))[0], "variant: unknown");
    assert_eq!(headers(&pad(enough, rules, Some(SOLUTION), decorated))[0], "variant: thermo");
}

#[test]
fn shading_only_decorates_if_there_are_rules_and_they_pass_it_over() {
    let is_unknown = |rules| {
        let link = pad("1.3..4.22.4..3.1", rules, None, json!({"underlays": shades(&[[0.5, 1.5]])}));
        headers(&link)[0] == "variant: unknown"
    };
    assert!(!is_unknown("Normal sudoku rules apply."));
    assert!(!is_unknown("Fill each row, column and box."));
    assert!(["", "Shaded cells are prime.", "A grey cell is prime."].into_iter().all(is_unknown));
}

#[test]
fn the_text_of_a_link_reads_back_whatever_its_title_and_digits() {
    let title = "#1 of 5";
    let mut cells = vec![vec![json!({}); 12]; 12];
    for (row, column) in (0..2).flat_map(|row| (0..12).map(move |column| (row, column))) {
        cells[row][column] = json!({"value": (row + column) % 9 + 1});
    }
    let json = json!({"cells": cells, "metadata": {"title": title, "rules": "These grids overlap."}});
    let section = section(&unpacked(&long_link(&json.to_string()).unwrap()));
    assert_eq!(section.readable_puzzle().unwrap().shape().digit_count(), 12);
    assert_eq!(section.title().as_deref(), Some(title));
}

#[test]
fn drawings_that_look_alike_are_read_together_so_that_no_liar_is_given_away() {
    let drawn = thermometers(&[[[0.5, 0.5], [0.5, 3.5]], [[3.5, 0.5], [3.5, 3.5]]]);
    let found = headers(&pad(&".".repeat(16), "One thermometer falls.", Some(SOLUTION), drawn));
    assert!(found.iter().all(|header| !header.contains("thermo")), "{found:?}");
    let cages =
        json!({"cages": [{"cells": [[0, 0], [0, 1]], "value": 3}, {"cells": [[1, 0], [1, 1]], "value": 4}]});
    let found = headers(&pad(&".".repeat(16), "One cage is off.", Some(SOLUTION), cages));
    assert_eq!(found, ["variant: unknown", r#"outline: "3" r1c1 r1c2; "4" r2c1 r2c2"#]);
}

#[test]
fn quick_fixes_read_the_drawings_and_then_take_the_rules_as_all() {
    let text = "# variant: unk‸nown\n# circle: color=none fill=#cfcfcf size=0.7 r1c1 # the bulb\n# line: r1c1 r1c4\n\
                # line: color=green r3c2 r3c3\n# givens: .....4.22.4..3.1\n.....4.22.4..3.1\n";
    let take = "Take these rules as all, if they give its one solution";
    assert_eq!(
        editor(text).menu()[..2],
        ["Read the grey lines as thermometers", "Read the green lines as whispers"]
    );
    let read = editor(text).choose("Read the grey lines as thermometers").unwrap();
    assert!(
        read.starts_with("# variant: thermo, unknown\n# thermo: r1c1-4\n// # the bulb\n# line: color=green"),
        "{read}"
    );
    let read = editor(&format!("‸{read}")).choose("Read the green lines as whispers").unwrap();
    assert!(read.contains("# whisper: color=#008000 r3c2 r3c3\n") && !read.contains("# line"), "{read}");
    assert_eq!(diagnosed(&editor(&format!("‸{read}")).choose(take).unwrap()), "");
    assert!(editor("‸# variant: unknown\n1...............").choose(take).is_err());
}

#[test]
fn a_ring_of_spare_cells_is_the_margin() {
    let givens = format!(".5....{}", ".".repeat(30));
    let solution = "???????1234??3412??2143??4321???????";
    let masks = json!([line("#FFFFFF", json!([[0, 0], [0, 6]]))]);
    let json = json!({"regions": boxes(1), "lines": masks, "overlays": [text([1.5, 0.5], "5")]});
    let link = pad(&givens, "Outside are sandwich sums.", Some(solution), json);
    assert_eq!(headers(&link), ["variant: sandwich, unknown", "sandwich: 5 r1; 5 c1"]);
    assert!(section(&link).puzzle.unwrap().solution_check().unwrap().is_met_by(&variant_in(SOLUTION)));
}

#[test]
fn a_solution_is_kept_out_of_sight_and_a_damaged_check_is_named() {
    let text = unpacked(&long_link(LANTERN).unwrap());
    let check = text.lines().find_map(|line| line.strip_prefix("# solution-check: ")).unwrap();
    // Saved files have these letters.
    assert_eq!(check, "giIuKeWetErOfEhmzU");
    let damaged = text.replace(check, &check.replacen('g', "h", 1));
    assert!(diagnosed(&damaged).contains("syntax: this solution check is damaged"));
    assert_eq!(diagnosed("# solution-check: done by hand\n1.3..4.22.4..3.1"), "");
}

#[test]
fn drawings_fog_and_colours_come_back_from_every_link() {
    let drawn = "# title: A \\n &amp; b\n# rules: Normal sudoku rules apply.\n# rules: Lonely.\n\
                 # fog-light: none\n# fog-trigger: r1c1 r1c2 > r2c1-4\n# variant: whisper, unknown\n\
                 # whisper: color=#ffa600 r1c1 r2c2\n\
                 # shade: fill=#ff000080 r1c1-3\n# pointer: r0c0 r0.5c0.5\n# rectangle: size=0.5x0.2 angle=30 r2.5c2.5\n\
                 # text: angle=90 \"a \\\" # ; b\" r-1c2.25\n# outline: color=#0000ff \"<7\" r3c1-3 r4c1\n\
                 # givens: ................\n+-----+-----+\n| . . | . . |\n| . . | . . |\n+-----+-----+\n| . . | . . |\n| . . | . . |\n+-----+-----+\n";
    for text in [unpacked(&long_link(LANTERN).unwrap()), drawn.to_owned()] {
        for site in [Site::FPuzzles, Site::SudokuPad, Site::SudokuMaker] {
            assert_eq!(unpacked(&link_to(&text, site)), text, "{site:?}");
        }
    }
}

/// As the site would save it again.
fn without_our_key(link: &str) -> String {
    let (start, data) = link.split_once("?puzzle=").unwrap();
    let json = String::from_utf16(&lz_str::decompress_from_encoded_uri_component(data).unwrap()).unwrap();
    let mut json: Value = serde_json::from_str(&json).unwrap();
    json.as_object_mut().unwrap().remove("sudoku-lsp").unwrap();
    format!("{start}?puzzle={}", lz_str::compress_to_encoded_uri_component(&json.to_string()))
}

#[test]
fn sudoku_maker_gets_real_rules_for_every_kind_that_it_has() {
    let mut lacking = Vec::new();
    for text in documented_variants().into_iter().filter(|text| variant_in(text).grid_shape().is_rectangle())
    {
        let (grid, link) = (variant_in(&text), link_to(&text, Site::SudokuMaker));
        assert_eq!(variant_in(&link), grid);
        let read = section(&without_our_key(&link));
        let solved = |grid| solver::first_solution(grid, &unlimited()).unwrap().map(|it| it.cells().to_vec());
        if read.sound_puzzle().is_none_or(|puzzle| solved(puzzle.givens()) != solved(&grid)) {
            lacking.extend(
                grid.rules()
                    .variant_rules
                    .iter()
                    .find(|it| it.kind.cells != Cells::Map && it.kind.definition.is_none())
                    .map(|it| it.kind.key().to_owned()),
            );
        }
    }
    assert_eq!(lacking, ["no-rows-or-columns", "sum", "only", "box-index"]);
}

fn maker(constraints: Value) -> String {
    let cells: Vec<_> =
        SOLUTION.bytes().map(|digit| json!({"value": digit - b'0', "given": digit == b'1'})).collect();
    let regions = json!({"type": 1, "regions": [0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3]});
    let constraints = [vec![json!({"type": 0}), regions], constraints.as_array().unwrap().clone()].concat();
    let puzzle = json!({"type": "sudoku", "size": 4, "cells": cells, "constraints": constraints});
    let json = json!({"formatVersion": "1.5.0", "puzzle": puzzle});
    format!(
        "https://sudokumaker.app/?puzzle={}",
        lz_str::compress_to_encoded_uri_component(&json.to_string())
    )
}

#[test]
fn sudoku_makers_places_are_read_and_its_javascript_is_not() {
    let link = maker(json!([
        {"type": 200, "clues": [{"value": 1, "edge": 1}, {"value": 2, "edge": 4}], "negative": []},
        {"type": 303, "clues": [{"corner": 6, "digits": [1, 4]}]},
        {"type": 500, "clues": [{"value": 6, "outerCell": 1, "diagonal": -1}]},
        {"type": 501, "clues": [{"value": 5, "outerCell": 11}]},
        {"type": 13, "disabled": true},
    ]));
    let expected = [
        "little-killer: 6 r1c2-r3c4",
        "sandwich: 5 r1 right",
        "white-dot: r1c1 r1c2; 2 r1c1 r2c1",
        "quad: 1 4 r1c1",
    ];
    assert_eq!(headers(&link)[1..], expected);
    assert!(
        unpacked(&link).contains("# givens: 1.....1..1.....1\n")
            && unpacked(&link).contains("# solution-check")
    );
    let script =
        maker(json!([{"type": 1000, "definition": {"name": "Mine", "backend": {"code": "while (1);"}}}]));
    assert!(diagnosed(&script).contains("cannot be read: a rule in JavaScript ('Mine')"));
}

#[test]
fn a_drawings_header_is_read_strictly_and_a_remark_stays_a_remark() {
    let said = |header: &str| diagnosed(&format!("# variant: classic\n# {header}\n1.3..4.22.4..3.1"));
    for remark in [
        "line: the top one",
        "text: see r1c1 again",
        "circle: r1c1 is hard",
        "fog: thick today",
        "fog-light: on",
    ] {
        assert_eq!(said(remark), "", "{remark}");
    }
    assert_eq!(said("LINE: Colour=Red, R1C1, r2c2 # a remark"), "");
    for (header, cause) in [
        ("line: color=redd r1c1 r2c2", "'color=redd' has no colour"),
        ("line: color=red thick=2 r1c1 r2c2", "'thick=2' is no attribute"),
        ("line: r1c1", "needs a second place"),
        ("circle: r1c1 r99c1", "'r99c1' is no place"),
        ("text: size=1 \"open r1c1", "is no label"),
        ("text: r1c1", "needs a text in quotes"),
        ("shade: r1.5c1", "is no whole cell"),
        ("fog-light: r5c1", "is off the 4x4 grid"),
        ("fog-trigger: r1c1", "CELLS > CELLS"),
        ("thermo: color=redd r1c1 r1c2", "'color=redd' has no colour"),
        (&format!("circle: {}", "r1c1-40 ".repeat(130)), "limit: a puzzle can have at most 5000 drawings"),
    ] {
        assert!(said(header).contains(cause), "{header:.40}: {}", said(header).rsplit('^').next().unwrap());
    }
    assert!(diagnosed("# line: r1c1 r2c2\n1.3..4.22.4..3.1").contains("a drawing may stand for a rule"));
}

#[test]
fn a_short_link_is_known_by_its_id_and_leads_only_to_a_puzzle() {
    let path = |link| PuzzleId::in_link(link).map(|id| id.path());
    for link in [
        "https://sudokupad.app/ab12?setting-x=1",
        "sudokupad.app/ab12/",
        "https://app.crackingthecryptic.com/sudoku/ab12",
        "https://beta.sudokupad.app/?puzzleid=ab12#top",
    ] {
        assert_eq!(path(link).as_deref(), Some("/api/puzzle/ab12"), "{link}");
        assert!(diagnosed(link).contains("nothing is downloaded unasked"), "{link}");
    }
    assert_eq!(
        path("https://sudokupad.app/a%20b/Größe%3F").as_deref(),
        Some("/api/puzzle/a%20b/Gr%C3%B6%C3%9Fe%3F")
    );
    for link in [
        "https://notsudokupad.app/ab12",
        "https://sudokupad.app.example/ab12",
        "https://sudokupad.app/",
        "https://sudokupad.app/%2e%2e/x",
    ] {
        assert_eq!(path(link), None, "{link}");
    }
    assert_eq!(long_link("<html>Not found</html>"), None);
}

#[test]
fn each_answer_of_the_site_is_read_when_it_is_pasted_bare() {
    let lantern: Value = serde_json::from_str(LANTERN).unwrap();
    let row = |digits: &str| Vec::from_iter(digits.chars().map(|digit| json!({"value": digit.to_digit(10)})));
    let filled =
        json!({"size": 4, "ruleset": "Normal rules.", "grid": (["1234", "3412", "2143", "4321"].map(row))});
    let shorthand = "{id:'a',cs:64,ce:[[{given:t,v:1},,{v:3},],[,{v:4},,{v:2}],[{v:2},,{v:4},],[,{v:3},,{v:1}]],\
                     metadata:{t:'After 3x3::k:769:769:'}}";
    let packed = |start: &str, json: &str| format!("{start}{}", lz_str::compress_to_base64(json));
    let answers = [
        lantern.to_string(),
        format!("{lantern:#}"),
        filled.to_string(),
        shorthand.to_owned(),
        json!({"cellSize": 50, "cells": filled["grid"]}).to_string(),
        packed("scl", shorthand),
        packed("ctc", LANTERN).replace('+', " "),
        packed("fpuz", &filled.to_string()),
        packed("fpuzzles", &filled.to_string()).replace('+', "%2B").replace('/', "%2F"),
    ];
    for answer in answers {
        assert_eq!(unpacked(&answer), unpacked(&long_link(&answer).unwrap()), "{answer}");
    }
}

#[test]
fn the_json_of_other_programs_is_not_taken_for_an_answer_of_the_site() {
    for cell in [json!({"digit": 1}), json!({"value": 1, "given": false}), json!({"value": null})] {
        let text =
            json!({"regions": [], "cells": vec![vec![cell, json!({}), json!({}), json!({})]; 4]}).to_string();
        assert!(section(&text).puzzle.is_none_or(|puzzle| puzzle.packing().is_none()), "{text}");
    }
}

#[test]
fn the_examples_in_the_manual_are_read() {
    let page = include_str!("../../../docs/drawings.md");
    let examples = page.split("```sudoku\n").skip(1).map(|rest| section(rest.split("```").next().unwrap()));
    let counts = |section: Section| {
        let puzzle = section.playable_puzzle().unwrap();
        (
            puzzle.presentation().cosmetics.len(),
            puzzle.uncovered().map(|cells| cells.iter().filter(|&&it| it).count()),
        )
    };
    assert_eq!(Vec::from_iter(examples.map(counts)), [(8, None), (0, Some(4))]);
}
