//! Links of the Interactive Sudoku Solver. Their tables and automata were packed by that solver.

use model::Grid;
use syntax::Layout;
use testing::{oracle, variant_in};

use crate::problems;

fn link(constraints: &str) -> String {
    format!("https://sigh.github.io/Interactive-Sudoku-Solver/?q={constraints}")
}

fn solutions(text: &str) -> Vec<Vec<u8>> {
    let cells = |grid: Grid| grid.cells().to_vec();
    let mut all = Vec::from_iter(oracle(&variant_in(text), 999).into_iter().map(cells));
    all.sort_unstable();
    all
}

#[test]
fn each_constraint_says_what_it_does_there() {
    let cases = [
        (".~R1C1_1~R2C2_3_4", "r1c1 == 1 and r2c2 > 2"),
        (".Pair~MC~_Gap~R1C1~R1C2~~R3C1~R4C2", "r1c1 + 1 < r1c2 and r3c1 + 1 < r4c2"),
        (".PairX~MC~_~R1C1~R2C3", "r1c1 + 1 < r2c3"),
        (".Regex~MS4qWzM0XQ~R1C1~R2C3~R3C2", "r1c1 == 1 and r3c2 > 2"),
        (".NFA~SMl6coe5S8pOkSA~_five~R1C1~R2C3~R3C4", "r1c1 + r2c3 + r3c4 == 5"),
        (".NFA~BOQoSeA~_~R1C1~R2C3", "r1c1 == 1 and r2c3 == 4"),
        (
            ".Or.Cage~3~R1C1~R1C2.And.~R1C1_4.Thermo~R2C1~R2C2.End.End",
            "r1c1 + r1c2 == 3 or r1c1 == 4 and r2c1 < r2c2",
        ),
        (".Replicate~F.GreaterThan~R1C1~R1C2.End", "r1c1 > r1c2 and r1c3 > r1c4"),
        (".Sum~1_=_2_-1~R1C1~R2C3", "2 * r1c1 - r2c3 == 1"),
        (".XSum~C3~~6.LittleKiller~4~R1C2", "sum(columns[2][::-1][:r4c3]) == 6 and r1c2 + r2c1 == 4"),
        (".Modular~2~R1C2~R2C2~R3C2", "r1c2 % 2 != r2c2 % 2 != r3c2 % 2"),
        (".SumLine~5~R1C1~R1C2~R2C2~R2C1~LOOP", "r1c1 + r1c2 == 5 or r1c1 + r2c1 == 5"),
        (".ContainExact~1_1~R1C1~R2C3~R3C2", "sum(x == 1 for x in (r1c1, r2c3, r3c2)) == 2"),
        (
            ".Indexing~C~R1C2.Quad~R2C2~1~1",
            "rows[0][r1c2 - 1] == 2 and sum(x == 1 for x in (r2c2, r2c3, r3c2, r3c3)) == 2",
        ),
    ];
    for (constraints, code) in cases {
        let link = link(&format!(".Shape~4x4{constraints}"));
        let expected = solutions(&format!("# require: {code}\n{}", ".".repeat(16)));
        assert!((1..288).contains(&expected.len()), "{code}");
        assert_eq!(solutions(&link), expected, "{constraints}");
        assert_eq!(variant_in(&Layout::Grid.print(&variant_in(&link))), variant_in(&link));
    }
}

#[test]
fn other_shapes_and_digits_are_read_and_there_a_zero_is_no_skyscraper() {
    let cases = [
        (
            ".Shape~4x4~0-3.~R1C1_0.Skyscraper~R1~2~",
            "other-digits\n# digits: 0-3\n# require: r1c3 == 3 or r1c2 == 2 and r1c4 == 3",
            "0",
        ),
        (
            ".Shape~4x4~0-3.~R1C1_0.Cage~3~R2C1~R2C2",
            "other-digits\n# digits: 0-3\n# require: r2c1 + r2c2 == 3",
            "0",
        ),
        (".Shape~4x4.~R1C1_2.Pair~MC~_A%2E%20gap~R1C1~R1C2", "custom\n# require: r1c2 == 4", "2"),
    ];
    for (constraints, headers, first) in cases {
        let expected = solutions(&format!("# variant: {headers}\n{first}{}", ".".repeat(15)));
        assert!(!expected.is_empty() && solutions(&link(constraints)) == expected, "{constraints}");
    }
    assert_eq!(variant_in(&link(".Shape~4x6")).grid_shape().sides(), [4, 6]);
}

#[test]
fn a_link_may_be_escaped_and_stand_in_prose() {
    let plain = variant_in(&link(".Shape~4x4.Thermo~R1C1~R1C2"));
    assert_eq!(
        variant_in(&format!("Try [this]({}).", link(".Shape%7E4x4.Thermo%7ER1C1%7ER1C2&mode=x"))),
        plain
    );
}

#[test]
fn what_is_not_read_is_named() {
    let cases = [
        (".ChaosConstruction", "the constraint 'ChaosConstruction', which is not read"),
        (".Shape~9x9~0-7", "too few digits"),
        (".Or.Thermo~R1C1~R1C2", "cut short"),
        (".Thermo~R1C1~R1C0", "'Thermo' cannot be read at 'R1C0'"),
    ];
    for (constraints, cause) in cases {
        assert!(matches!(&*problems(&link(constraints)), [only] if only.contains(cause)), "{constraints}");
    }
}
