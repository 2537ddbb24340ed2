use serde_json::{Value, json};

use crate::common::PUZZLE;
use crate::program::run;

const SMALL: &str = "1.3..4.22.4..3.1";

#[test]
fn rate_gives_a_line_for_each_puzzle() {
    let rated = run("rate", format!("{SMALL}\n..343412..434321\n....12.3..4.....\n{}\n", &PUZZLE[1..]));
    assert_eq!((rated.status, rated.out.as_str()), (1, "1.2 easy hidden-single\nseveral\nnone\ninvalid\n"));
    assert_eq!(run("rate --timeout 0", PUZZLE).out, "unknown\n");
}

#[test]
fn explain_starts_from_the_entries_and_marks() {
    let played = format!("# title: Mine\n# givens: {SMALL}\n123434122143{{4}}321\n");
    assert_eq!(
        run("explain", played.as_str()).out,
        "Mine\n  1. Full house. r4c1 is the last blank in box 3, which lacks 4.\n"
    );
    let step: Value = serde_json::from_str(
        &run("explain --all-steps --technique naked-single --format json", played.as_str()).out,
    )
    .unwrap();
    assert_eq!(
        [&step["family"], &step["place"], &step["eliminate"]],
        [&json!("single"), &json!([[4, 1, 4]]), &json!([])]
    );
    let wrong = run("explain", played.replace("{4}", "{1}"));
    assert!(
        wrong.status == 1 && wrong.out.is_empty() && wrong.err.contains("marks in r4c1 lack"),
        "{wrong:?}"
    );
}

#[test]
fn explain_takes_no_step_from_an_erased_given() {
    for givens in [SMALL, "..343412..434321"] {
        for command in ["explain", "explain --all-steps", "explain --format json"] {
            let refused = run(command, format!("# givens: {givens}\n{}\n", givens.replacen('3', ".", 1)));
            assert_eq!((refused.status, refused.out.as_str()), (1, ""));
            assert_eq!(refused.err, "error: <stdin>:2:1: the given in r1c3 was changed\n");
        }
    }
}

#[test]
fn explain_gives_the_verdict_of_a_puzzle_without_one_solution() {
    let (several, none) = (run("explain", "..343412..434321"), run("explain", "....12.3..4....."));
    assert!(several.status == 0 && several.err.contains("more than one solution"));
    assert_eq!(several.out.lines().count(), 1, "{several:?}");
    let deduced = run("explain", "..34.412..434321");
    assert!(
        deduced.status == 0 && deduced.out.ends_with("r2c1 is the last blank in row 2, which lacks 3.\n"),
        "{deduced:?}"
    );
    assert!(none.status == 1 && none.err.contains("no solution"));
    assert_eq!(run("explain --technique guessing", SMALL).status, 2);
}

#[test]
fn generate_meets_an_order_or_says_that_it_cannot() {
    let made =
        run("generate -n 5 --difficulty hard --technique subset --seed 1 --to line --threads 2", "").out;
    assert_eq!(
        made,
        run("generate -n 5 --difficulty hard --technique subset --seed 1 --to line --threads 1", "").out
    );
    assert_eq!(run("rate", made).out.matches(" hard ").count(), 5);
    let refused = run("generate --size 4 --difficulty diabolical", "");
    assert!(
        refused.status == 1
            && refused.out.is_empty()
            && refused.err.contains("no diabolical 4x4 puzzle was found")
    );
}
