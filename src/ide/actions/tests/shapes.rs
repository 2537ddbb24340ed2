//! Actions and typing on other digits, other outlines and overlapping grids.

use syntax::{Layout, Point};
use testing::random_shapes::puzzles_of_other_shapes;
use testing::{SAMURAI, unlimited, variant_in};

use super::*;
use crate::Key;
use crate::testing::invariants::{assert_action_keeps_the_rest, editing_intents};

const FROM_ZERO: &str = "# variant: other-digits\n# digits: 0-3\n";

fn typed(picture: &str, keys: &str) -> String {
    let press = |picture: String, key: char| editor(&picture).press(&Key::Text(key.into())).unwrap().0;
    keys.chars().fold(picture.to_owned(), press)
}

#[test]
fn where_zero_is_a_digit_it_is_typed_and_marked_and_conflicts() {
    let rows = "\n. . . .\n. . . .\n. . . .\n";
    assert_eq!(typed(&format!("{FROM_ZERO}‸. 1 2 .{rows}"), "0.3"), format!("{FROM_ZERO}0 . 3 ‸.{rows}"));
    assert!(diagnosed(&format!("{FROM_ZERO}0 . 0 .{rows}")).contains("0 appears twice in row 1"));
    let struck = typed(&format!("{FROM_ZERO}‸. {{01}} . .{rows}"), "0");
    assert!(struck.replace('‸', "").contains("\n0 {1} "), "{struck}");
}

#[test]
fn typing_in_a_samurai_goes_over_its_gaps() {
    let picture = SAMURAI.replacen("| . . . |       | . . 5", "| . . ‸. |       | . . 5", 1);
    assert_eq!(
        typed(&picture, "17"),
        SAMURAI.replacen("| . . . |       | . . 5", "| . . 1 |       | 7 ‸. 5", 1)
    );
}

#[test]
fn a_row_of_a_samurai_ends_with_its_grid() {
    assert_eq!(
        diagnosed(&SAMURAI.replacen("| . 9 . | . . 4 | . . . |", "| . 9 . | . . 4 | . . 6 |", 1))
            .matches("conflict")
            .count(),
        0
    );
    let twice = diagnosed(&SAMURAI.replacen("| . 9 . | . . 4 | . . . |", "| . 9 . | . . 4 | 9 . . |", 1));
    assert!(twice.contains("9 appears twice in row 1 (c1-9)"), "{twice}");
}

#[test]
fn a_new_samurai_is_locked_and_has_one_solution() {
    let made = editor("‸").choose("Insert a new samurai puzzle (medium)").unwrap();
    assert!(made.contains("# givens: ") && diagnosed(&made).is_empty(), "{made}");
    assert_eq!(variant_in(&made).rules(), variant_in(SAMURAI).rules());
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn on_any_shape_an_action_keeps_the_rules_and_the_rest_of_the_text(
        puzzle in puzzles_of_other_shapes(3, 0.7),
        layout in prop::sample::select(&Layout::ALL[..]),
        intents in prop::collection::vec(prop::sample::select(editing_intents()), 1..5),
    ) {
        let mut text = format!("{}\n{}", layout.print(&puzzle), framed(PUZZLE));
        for intent in intents {
            let after = assert_action_keeps_the_rest(&text, Point { line: 0, offset: 0 }, &intent);
            text = after.unwrap_or(text);
            let has_its_rules = syntax::givens_in(&text, |_| None).flatten().any(|grid| grid.rules() == puzzle.rules());
            prop_assert!(has_its_rules, "{:?}\n{}", intent, text);
        }
    }

    #[test]
    fn on_any_shape_typing_the_solution_fills_the_grid(puzzle in puzzles_of_other_shapes(0, 0.5), is_framed: bool) {
        let solution = solver::first_solution(&puzzle, &unlimited()).unwrap().unwrap();
        let (digits, layout) = (puzzle.grid_shape().digits(), if is_framed { Layout::Grid } else { Layout::Compact });
        let mut picture = layout.print(&model::Grid::blank(puzzle.rules().clone()));
        picture.insert(picture.find('.').unwrap(), '‸');
        let keys = String::from_iter(solution.cells().iter().map(|&value| digits.symbol_of(value)));
        prop_assert_eq!(typed(&picture, &keys).replace('‸', ""), layout.print(&solution));
    }
}
