//! `generate` with a pattern, a rating or a technique.

use crate::program::run;

const HEART: &str =
    ".**...**.\n*..*.*..*\n*...*...*\n*..*.*..*\n*...*...*\n.*.....*.\n..*...*..\n...*.*...\n....*....\n";

fn made(options: &str, input: &str) -> String {
    let ran = run(&format!("generate --seed 1 --to line {options}"), input);
    assert_eq!(ran.status, 0, "{options} on {input}: {ran:?}");
    ran.out
}

fn places(puzzles: &str) -> String {
    puzzles.replace(char::is_alphanumeric, "*").replace('\n', "")
}

/// `rate` fails on a puzzle without just one solution.
fn ratings(puzzles: &str) -> Vec<f64> {
    let ran = run("rate", puzzles);
    assert_eq!(ran.status, 0, "{ran:?}");
    ran.out.lines().map(|line| line.split(' ').next().unwrap().parse().unwrap()).collect()
}

fn uses(puzzle: &str, technique: &str) -> bool {
    let steps = run("explain --format json", puzzle).out;
    steps
        .lines()
        .any(|step| serde_json::from_str::<serde_json::Value>(step).unwrap()["technique"] == technique)
}

fn assert_refused(options: &str, input: &str, cause: &str) {
    let ran = run(&format!("generate {options}"), input);
    assert!(
        ran.status == 2 && ran.out.is_empty() && ran.err.contains(cause),
        "{options} on {input}: {ran:?}"
    );
}

#[test]
fn a_pattern_gives_different_puzzles_with_those_clues_on_any_number_of_threads() {
    let puzzles = made("--pattern - -n 3 --threads 2", HEART);
    assert_eq!(places(&puzzles), places(HEART).repeat(3));
    assert_eq!(ratings(&puzzles).len(), 3);
    assert_eq!(puzzles.lines().collect::<std::collections::HashSet<_>>().len(), 3);
    assert_eq!(puzzles, made("--pattern - -n 3 --threads 1", HEART));
}

#[test]
fn a_pattern_is_read_in_any_layout() {
    let puzzle = made("--pattern -", HEART);
    let starred = |layout| {
        run(&format!("convert --to {layout}"), &*puzzle).out.replace(|c| matches!(c, '1'..='9'), "*")
    };
    let framed = starred("grid");
    let mut texts = vec![
        puzzle.clone(),
        puzzle.replacen(char::is_numeric, "x", 1),
        puzzle.replacen(char::is_numeric, "*", 12),
        format!("\u{feff}Six hearts, 9x9\r\n{}", HEART.replace('\n', "\r\n")),
        format!("# title: * x *\n# box: 3x3\n{framed}"),
        framed.replace('+', "*"),
        framed.replace('.', "-"),
        framed.replace('.', " "),
        HEART.replace('*', "* ").replace('.', ". "),
        starred("csv"),
    ];
    for (clue, blank) in
        [("*", "."), ("x", "."), ("X", "0"), ("*", "0"), ("x", "_"), ("*", "-"), ("x", "-"), ("1", "0")]
    {
        let rows = HEART.replace('*', clue).replace('.', blank);
        texts.extend([rows.replace('\n', ""), rows]);
    }
    let misread =
        |text: &&String| run("generate --seed 1 --to line --pattern -", text.as_str()).out != puzzle;
    assert_eq!(Vec::from_iter(texts.iter().filter(misread)), [""; 0]);
}

#[test]
fn a_pattern_brings_its_size_and_its_rules() {
    for size in [4, 6, 12] {
        let pattern = places(&made(&format!("--size {size} --difficulty easy"), ""));
        let puzzle = made("--pattern -", &pattern);
        assert_eq!((places(&puzzle), ratings(&puzzle).len()), (pattern, 1));
    }
    for (options, header) in [("", "# variant: diagonal\n"), (" --variant diagonal", "")] {
        let puzzle = run(&format!("generate --seed 1 --pattern -{options}"), format!("{header}{HEART}")).out;
        assert!(puzzle.starts_with("# variant: diagonal\n") && ratings(&puzzle).len() == 1, "{puzzle}");
    }
}

#[test]
fn a_pattern_goes_with_a_difficulty_a_rating_or_a_technique() {
    let with = |options| {
        let puzzle = made(&format!("--pattern - --symmetry mirror --size 9 {options}"), HEART);
        assert_eq!(places(&puzzle), places(HEART));
        puzzle
    };
    assert!(ratings(&with("--difficulty easy"))[0] < 1.5);
    assert!((4.2..=4.4).contains(&ratings(&with("--rating 4.2..4.4"))[0]));
    assert!(uses(&with("--technique x-wing"), "x-wing"));
}

#[test]
fn a_faulty_pattern_is_refused_with_place_and_cause() {
    for (text, cause) in [
        (HEART.replacen("*..*", "*.?*", 2), "<stdin>:2:3: error: '?' could be a clue or a blank"),
        (HEART.replacen("*..*", "*.*", 1), "<stdin>:2:1: error: row 2 has 8 cells"),
        (HEART.replace('*', "o"), "a digit, '*' or 'x' is a clue"),
        (HEART.replace('*', "4").replace('.', "x"), "<stdin>:1:1: error: this pattern has no blank"),
        (format!("{HEART}\n{HEART}"), "<stdin>:11:1: error: this is a second grid"),
        (String::new(), "no pattern found"),
        (HEART.replacen('*', ".", 9), "has 16 clues"),
        (".".repeat(18) + &"**.".repeat(21), "rows 1 and 2 have no clue"),
        ("*.**.*.*.".repeat(9), "columns 7 and 9 have no clue"),
    ] {
        assert_refused("--pattern -", &text, cause);
    }
    assert_refused("--pattern no-such-file", "", "cannot read no-such-file");
}

#[test]
fn options_that_go_against_a_pattern_are_refused() {
    assert_refused("--pattern - --size 6", HEART, "the pattern is 9x9");
    assert_refused("--pattern - --symmetry flip", HEART, "a clue in r1c2, but none in r9c2");
    assert_refused("--pattern - --variant killer", HEART, "cannot follow a pattern");
}

#[test]
fn a_pattern_for_which_nothing_is_found_ends_at_the_timeout() {
    let corners = "***......".repeat(3) + &"...***...".repeat(3) + &"......***".repeat(3);
    let ran = run("generate --pattern - --timeout 0.2", corners);
    assert!(
        ran.status == 1 && ran.out.is_empty() && ran.err.contains("not every pattern has one"),
        "{ran:?}"
    );
}

#[test]
fn a_rating_is_within_its_range_with_both_ends() {
    for (range, least, most) in
        [("..1.5", 1.0, 1.5), ("2.6..2.8", 2.6, 2.8), ("3.8", 3.8, 3.8), ("7.3..", 7.3, 12.0)]
    {
        let found = ratings(&made(&format!("-n 2 --rating {range}"), ""));
        assert!(found.len() == 2 && found.iter().all(|it| (least..=most).contains(it)), "{range}: {found:?}");
    }
    let variant = run("generate --seed 1 --size 6 --variant killer --rating 2.2..3.0", "").out;
    assert!((2.2..=3.0).contains(&ratings(&variant)[0]));
}

#[test]
fn a_range_that_no_puzzle_has_is_refused() {
    for (options, cause) in [
        ("2.1..2.2", "the nearest ratings are 2.0 and 2.3"),
        ("1.9", "the nearest ratings are 1.7 and 2.0"),
        ("..0.9", "no puzzle rates below 1.0"),
        ("12..", "above 11.9"),
        ("99 --size 16", "is known to rate above"),
        ("2.. --size 4", "above 1.2"),
        ("5..3", "the lower rating comes first"),
        ("hard", "expected a rating"),
        ("7.. --difficulty easy", "easy puzzles are rated ..1.4"),
        ("..3 --technique xy-wing", "rates at least 4.2"),
    ] {
        assert_refused(&format!("--rating {options}"), "", cause);
    }
}

#[test]
fn a_rare_technique_is_in_the_path_that_explain_gives() {
    for technique in ["finned-swordfish", "jellyfish"] {
        assert!(uses(&made(&format!("--technique {technique}"), ""), technique), "{technique}");
    }
}

#[test]
fn a_technique_that_no_path_would_use_is_refused() {
    for (options, cause) in [
        ("direct-pointing", "never uses direct-pointing"),
        ("direct-claiming", "never uses direct-claiming"),
        ("direct-hidden-pair", "ask for hidden-pair"),
        ("direct-hidden-triple", "ask for hidden-triple"),
        ("finned-x-wing", "as grouped-turbot-fish"),
        ("sashimi-x-wing", "as skyscraper"),
        ("remote-pair", "as simple-coloring"),
        ("x-chain", "too seldom"),
        ("sk-loop", "too seldom"),
        ("leftovers --variant killer", "only a jigsaw"),
        ("nishio", "--timeout 600"),
        ("jellyfish --size 6", "below 8x8"),
        ("x-wing --size 4", "hard enough"),
        ("template --variant killer", "does not look for template"),
        ("x-wing --difficulty easy", "hard or harder"),
    ] {
        assert_refused(&format!("--technique {options}"), "", cause);
    }
}

#[test]
fn practice_is_locked_and_explained_from_its_technique() {
    for order in ["x-wing", "x-wing --to candidates", "innies-and-outies --variant killer --size 6"] {
        let call = format!("generate --practice --seed 1 --technique {order}");
        let made = run(&call, "").out;
        assert!(made.contains("# givens: ") && made == run(&call, "").out, "{made}");
        let steps = run("explain --format json", made).out;
        let first: serde_json::Value = serde_json::from_str(steps.lines().next().unwrap()).unwrap();
        assert_eq!(first["technique"].as_str(), order.split(' ').next());
    }
    for (options, cause) in [("", "--technique"), ("--technique x-wing --to line", "holds pencil marks")] {
        let refused = run(format!("generate --practice {options}").trim_end(), "");
        assert!(refused.status == 2 && refused.err.contains(cause), "{refused:?}");
    }
}
