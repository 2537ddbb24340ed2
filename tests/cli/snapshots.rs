//! Whole outputs of every command that prints text, so that a change to any of them is seen in review.

use crate::common::PUZZLE;
use crate::program::run;

fn transcript(calls: &[&str], input: &str) -> String {
    let of_call = |call: &&str| {
        let ran = run(call, input);
        format!("$ {call}\n{}{}[exit {}]\n\n", ran.out, ran.err, ran.status)
    };
    calls.iter().map(of_call).collect()
}

#[test]
fn a_mixed_collection() {
    let input = format!(
        "# title: Sound\n{PUZZLE}\n\n# givens: 1.3..4.22.4..3.1\n1 2|3 {{4}}\n. 4|. 2\n2  .|4 .\n. 3|. 1\n\n\
         1..1.2....3...4.\n....12.3..4.....\n1...............\n1.3..4.22.4..3.\n"
    );
    let calls = [
        "check",
        "check --format json",
        "solve",
        "solve --to line",
        "count",
        "rate",
        "fmt",
        "convert --to grid",
        "convert --to candidates",
        "convert --to csv",
        "convert --to json",
    ];
    insta::assert_snapshot!(transcript(&calls, &input));
}

#[test]
fn new_puzzles() {
    let calls = [
        "generate --seed 1 --lock",
        "generate --seed 1 --to line -n 3 --symmetry none",
        "generate --seed 1 --to line --difficulty expert",
        "generate --seed 1 --to line --technique x-wing",
        "generate --seed 1 --to line --box 3x2",
        "generate --seed 1 --to line --size 16",
    ];
    insta::assert_snapshot!(transcript(&calls, ""));
}

#[test]
fn the_steps_of_a_hard_puzzle() {
    let puzzle = run("generate --seed 2 --to line --difficulty diabolical", "").out;
    let calls = ["rate", "explain", "explain --all-steps --technique subset --format json"];
    insta::assert_snapshot!(transcript(&calls, &puzzle));
}
