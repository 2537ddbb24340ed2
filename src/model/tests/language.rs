use model::language::LIBRARY;
use model::rules::kinds::ALL;
use model::rules::{Cells, Rules};
use model::{Grid, Shape};
use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use syntax::{Layout, Reader, Section, split_lines};
use testing::random_code::random_program;
use testing::{oracle, rules_of, seeded, unlimited, variant_in};

const PAGE: &str = include_str!("../../../docs/language.md");

fn section(text: &str) -> Section {
    Reader::new(split_lines(text), 0).next().unwrap()
}

/// Each as `marked text: message`.
fn problems(headers: &str) -> Vec<String> {
    let section = section(&format!("# variant: custom\n{headers}\n{}", ".".repeat(81)));
    let marked = |span: syntax::Span| &section.line(span.line).text[span.bytes()];
    section.problems.iter().map(|problem| format!("{}: {}", marked(problem.span), problem.message)).collect()
}

fn conflicts(headers: &str, digits: &str) -> Vec<String> {
    let grid = variant_in(&format!("{headers}\n{digits:.<81}"));
    let repeats = grid.conflicts().map(|conflict| format!("{} twice in {}", conflict.value, conflict.group));
    repeats.chain(grid.breaches().into_iter().map(|breach| breach.message)).collect()
}

proptest! {
    #![proptest_config(seeded(600))]

    /// Of the full grids that extend some givens, the solver and the conflicts pick those that plain evaluation does.
    #[test]
    fn compiled_rules_agree_with_the_plain_evaluator(seed in any::<u64>()) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let (size, share_kept) = if rng.random_ratio(3, 4) { (4, 0.0) } else { (9, 0.37) };
        let plain = Rules::classic(Shape::of_size(size).unwrap());
        let full = solver::random_solution(&Grid::blank(plain.clone()), seed, &unlimited()).unwrap().unwrap();
        let givens = Grid::from_fn(&plain, |cell| if rng.random_bool(share_kept) { full.cells()[cell] } else { 0 });
        let all = solver::solutions(&givens, 500, &unlimited()).unwrap();
        let program = random_program(size, &mut rng);
        let section = section(&format!("{program}\n{}", Layout::Compact.print(&givens)));
        if all.len() == 500 || section.problems.iter().any(|it| it.kind == syntax::ProblemKind::Limit) {
            return Ok(());
        }
        prop_assert!(section.problems.is_empty(), "{program}\n{:?}", section.problems);
        let puzzle = section.puzzle.unwrap().grid;
        let (rules, mut passing) = (puzzle.rules(), 0);
        for grid in &all {
            let holds = rules.variant_rules[0].holds_in(grid.cells(), &rules.geometry);
            prop_assert_eq!(holds, !grid.under(rules).has_conflicts(), "{}\n{:?}", program, grid);
            let part = Grid::from_fn(rules, |cell| grid.cells()[cell] * u8::from(rng.random::<bool>()));
            prop_assert!(!holds || !part.has_conflicts(), "{program}\n{part:?}");
            passing += u64::from(holds);
        }
        prop_assert_eq!(solver::count(&puzzle, 500, &unlimited()).unwrap(), passing, "{}", program);
    }
}

/// Each was evaluated by Python.
#[test]
fn expressions_mean_what_they_do_in_python() {
    let truths = [
        "-7 // 2 == -4 and -7 % 2 == 1 and 7 // -2 == -4 and 7 % -2 == -1 and -2 ** 2 == -4",
        "(0 or 5) == 5 and (3 and 4) == 4 and (0 and 1 // 0) == 0 and True + True == 2",
        "list(range(9, 0, -4)) == [9, 5, 1] and [1, 2, 3, 4, 5][-9:9:3] == [1, 4] and [1, 2, 3][9:-9:-2] == [3, 1]",
        "[1, 2] < [1, 2, 0] < [1, 3] and not [] and 1 < 2 < 3 != 4 and (1,) == (1,)",
        "any(1 // x for x in [1, 0]) and not all(1 // x for x in [2, 0])",
        "list(enumerate([7, 8], 1)) == [(1, 7), (2, 8)] and len(list(combinations(range(5), 3))) == 10",
        "set([1, 100, 1]) == set([100, 1]) > set([1]) and [0] * 2 + [1] == [0, 0, 1]",
    ];
    let falsehoods = ["[1][1] or True", "1 // 0 or True", "any([1 // x for x in [1, 0]])", "min([]) or True"];
    for (code, count) in truths.map(|code| (code, 288)).into_iter().chain(falsehoods.map(|code| (code, 0))) {
        let empty = Grid::blank(rules_of(4, &format!("# variant: custom\n# require: {code}")));
        assert_eq!(solver::count(&empty, 999, &unlimited()).unwrap(), count, "{code}");
    }
}

#[test]
fn a_rule_too_large_for_an_automaton_is_still_exact() {
    let headers = "# require: sum(a * b for a, b in combinations(grid, 2) if a.row < b.row and a.column != b.column) % 7 == prod(grid[::5]) % 7";
    let empty = Grid::blank(rules_of(4, headers));
    let compiled = model::constraints::CompiledRules::of(empty.rules(), || Ok::<_, ()>(())).unwrap();
    assert!(matches!(compiled.by_rule[0][..], [model::constraints::Constraint::Formula(_)]));
    assert_eq!(solver::count(&empty, 999, &unlimited()).unwrap(), oracle(&empty, 999).len() as u64);
}

#[test]
fn a_fault_is_marked_on_its_token() {
    let cases = [
        ("# require: r1c1 = 3", "=: '=' has no place here; it may be meant as '=='"),
        ("# require: summ(rows[0]) > 3", "summ: 'summ' is not defined; it may be meant as 'sum'"),
        ("# require: r1c1 +\n#     (r1c2 * 2", "2: ')' is missing at the end"),
        (
            "# require: r1c1.col == 1",
            "col: a cell has a row, a column and a box, but no 'col'; it may be meant as 'column'",
        ),
        ("# require: r1c10 > 1", "r1c10: 'r1c10' is off the 9x9 grid"),
        ("# require: abs(1, 2)", "abs: 'abs' cannot take 2 arguments; write abs(number)"),
        (
            "# require: parity-line(rows[0])",
            "parity-line: in code, a hyphen subtracts, so 'parity-line' cannot be read; it may be meant as 'parity_line'",
        ),
        (
            "# define: own(cells) = cells + 1 > 2\n# own: r1c1-2; r2c1-2",
            "1: '1' is a number, where a list belongs",
        ),
        ("# define: own(cells) = own(cells)", "own: 'own' would use itself, which a definition cannot"),
        (
            "# define: own(n, cells) = n in cells\n# own: r1c1-2",
            "r1c1-2: this own rule has 0 numbers and 1 list of cells; write 'own: N CELLS'",
        ),
        (
            "# define: wiggle(cells) = 1\n# wigle: r1-3c1",
            "wigle: 'wigle' is no rule that is known; it may be meant as 'wiggle'",
        ),
        (
            "# define: thermo(cells) = 1\n# thermo: r1c1-2",
            "thermo: 'thermo' is built in, and is defined here too; give the definition another name",
        ),
        ("# require: matches(rows[0], \"(1\")", "\"(1\": this pattern cannot be read: unclosed group"),
        (
            "# magic-square: r1c1-3\n# require: True",
            "r1c1-3: no digits can obey this magic square. The rows, the columns and both diagonals of a magic square have the same sum.",
        ),
    ];
    for (headers, problem) in cases {
        assert_eq!(problems(headers), [problem]);
    }
    assert!(
        problems("# define: own(cells) = 1\n#   drawn: red lime")[0].ends_with("it may be meant as 'line'")
    );
}

#[test]
fn what_is_too_large_or_too_deep_is_refused() {
    let doubling = String::from_iter(
        (1..15).map(|at| format!("# define: f{at}(x) = f{0}(x) + f{0}(x) + f{0}(x)\n", at - 1)),
    );
    let cases = [
        (format!("# require: {}1{}", "(".repeat(9_000), ")".repeat(9_000)), "nested too deeply"),
        (format!("# require: {}1", "not ".repeat(9_000)), "nested too deeply"),
        (format!("# require: grid{}", "[0]".repeat(9_000)), "nested too deeply"),
        (format!("# define: f0(x) = x\n{doubling}# require: f14(r1c1) > 1"), "too large"),
        ("# require: all(sum(five) > 5 for five in combinations(grid, 5))".to_owned(), "too large"),
        ("# require: len(range(10 ** 15)) > 1".to_owned(), "too large"),
        ("# require: len([0] * 10 ** 15) > 1".to_owned(), "too large"),
        ("# require: prod(grid) > 1".to_owned(), "too large a number"),
        ("# require: matches(grid, '(.{999}){999}')".to_owned(), "too large"),
    ];
    for (headers, cause) in cases {
        let found = problems(&headers);
        assert!(found.len() == 1 && found[0].contains(cause), "{headers:.60}: {found:.200?}");
    }
    assert_eq!(problems(&format!("# require: {} > 0", ["r1c1"; 9_000].join(" + "))), [""; 0]);
}

#[test]
fn a_remark_with_a_new_key_stays_a_remark() {
    for remark in [
        "# require: patience",
        "# define: a word (noun) = a thing",
        "# variant: thermo\n# thermo: r1c1-2\n# prime: r1c1 is one",
        "# require: r1c1 first",
    ] {
        let section = section(&format!("{remark}\n{}", ".".repeat(16)));
        assert!(
            section.problems.is_empty()
                && section.puzzle.unwrap().rules().variant_rules.len()
                    <= usize::from(remark.contains("thermo")),
            "{remark}"
        );
    }
    assert_eq!(rules_of(9, "# require: all(a + b != 5 for a, b in dominoes)").variant_rules.len(), 1);
    assert_eq!(rules_of(9, "# parity-line: r1-7c2\n# require: r1c1 > 2").variant_rules.len(), 2);
}

#[test]
fn a_conflict_has_the_broken_part_with_its_digits() {
    let own = |code: &str| format!("# define: own(n, cells) = {code}\n# own: 24 r1c1-2");
    let cases = [
        (own("prod(cells) == n and distinct(cells)"), "36", "r1c1 × r1c2 is 18, not 24"),
        (own("prod(cells) == n"), "2", "r1c1 × r1c2 is at most 18, not 24"),
        (
            own("all(a % 2 != b % 2 for a, b in pairwise(cells))"),
            "35",
            "r1c1 % 2 and r1c2 % 2 are both 1, but must differ",
        ),
        (own("n < 2 * sum(cells)"), "35", "2 × (r1c1 + r1c2) is 16, not more than 24"),
        (own("cells[cells[0]] > 1"), "3", "[r1c1 r1c2][r1c1] has an index outside its list"),
        (
            own("cells[0] == 1 or cells[1] == 1"),
            "35",
            "r1c1 == 1 or r1c2 == 1 cannot hold when r1c1 is 3 and r1c2 is 5",
        ),
        (own("cells[cells[0] - 1] == 7"), "25", "r1c2 (picked by r1c1) is 5, not 7"),
        (own("sum(cells) in (5, 10)"), "35", "r1c1 + r1c2 is 8, not 5 or 10"),
    ];
    for (headers, digits, message) in cases {
        assert_eq!(conflicts(&headers, digits), [format!("this own rule is broken: {message}")]);
    }
    assert_eq!(
        conflicts("# require: r1c1 + r1c2 == 2 * r1c3", "143"),
        ["this requirement is broken: r1c1 + r1c2 is 5, but 2 × r1c3 is 6"]
    );
    assert_eq!(conflicts("# product-cage: 16 r1c1 r2c4", "4...........4"), ["4 twice in this product cage"]);
}

/// Each kind has digits that obey it and digits that break it, from the top left of a 9x9. A `/` ends a row.
#[test]
fn each_kind_of_the_library_means_what_it_says() {
    let cases = include_str!("library_cases.txt")
        .lines()
        .map(|line| <[&str; 3]>::try_from(Vec::from_iter(line.split(" | "))).unwrap());
    let mut keys = Vec::new();
    for [header, good, bad] in cases {
        let key = header.split(':').next().unwrap();
        let header = if key == header { format!("# variant: {key}") } else { format!("# {header}") };
        let breaches = |rows: &str| {
            let digits = String::from_iter(rows.split('/').map(|row| format!("{row:.<9}")));
            variant_in(&format!("{header}\n{digits:.<81}")).breaches().len()
        };
        assert!(breaches(good) == 0 && breaches(bad) > 0, "{header}");
        keys.push(key);
    }
    keys.dedup();
    assert_eq!(keys, Vec::from_iter(ALL.iter().filter(|kind| kind.is_in_library).map(|kind| kind.key())));
}

#[test]
fn the_docs_list_the_library_and_the_functions() {
    let page = include_str!("../../../docs/library.md");
    for kind in ALL.iter().filter(|kind| kind.is_in_library) {
        let header = if kind.cells == Cells::Everywhere {
            kind.key().to_owned()
        } else {
            format!("{}: {}", kind.key(), kind.usage())
        };
        let row = format!("| `{header}` | {} |", kind.description(model::DigitRange::from_one(9)));
        assert!(page.contains(&row), "{row}");
    }
    let functions = LIBRARY.iter().filter(|entry| entry.kind().is_none() && !entry.key.starts_with("rank-"));
    for signature in functions.map(|entry| entry.definition().unwrap().signature()) {
        assert!(page.contains(&format!("`{signature}`")), "{signature}");
    }
    for (signature, _) in model::language::built_in_names() {
        assert!(PAGE.contains(&format!("`{signature}`")), "{signature}");
    }
}

/// A puzzle in a `text` block has the message that follows the block.
#[test]
fn the_docs_show_real_messages() {
    let blocks = Vec::from_iter(PAGE.split("```text\n").skip(1).map(|rest| rest.split_once("```").unwrap()));
    for (text, after) in &blocks {
        let section = section(text);
        let breaches =
            section.puzzle.iter().flat_map(|puzzle| puzzle.grid.breaches()).map(|breach| breach.message);
        let message = section
            .problems
            .iter()
            .map(|problem| problem.message.clone())
            .chain(breaches)
            .next()
            .expect(text);
        assert!(after.trim_start().starts_with(&format!("> {message}\n")), "{message}");
    }
    assert!(blocks.len() > 1);
}
