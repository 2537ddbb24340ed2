//! What the library does beyond the crates that it takes its names from.

use serde_json::json;
use sudoku_lsp::parse_variants;

/// An f-puzzles link to a 4x4 with these givens and a drawn circle, which may stand for a rule.
fn link_with_prose(givens: &str) -> String {
    let cell =
        |symbol: char| symbol.to_digit(10).map_or(json!({}), |value| json!({"value": value, "given": true}));
    let cells: Vec<_> = givens.chars().map(cell).collect();
    let puzzle =
        json!({"size": 4, "grid": Vec::from_iter(cells.chunks(4)), "ruleset": "Each digit is lonely."});
    format!("https://www.f-puzzles.com/?load={}", lz_str::compress_to_base64(&puzzle.to_string()))
}

#[test]
fn a_link_that_may_have_more_rules_is_read_only_if_it_has_one_solution_without_them() {
    let is_read = |givens| parse_variants(&link_with_prose(givens)).next().unwrap().is_ok();
    assert!(is_read("1.3..4.22.4..3.1"));
    assert!(!is_read("1..............."));
}
