use super::*;

fn reason(puzzle: &Grid, step: &Step) -> Vec<String> {
    Wording { rules: puzzle.rules(), symbols: &Symbols::native(model::DigitRange::from_one(9)) }.reason(step)
}

fn told(name: &str) -> String {
    let puzzle = example(name);
    reason(&puzzle, &steps_named(Start::of(&puzzle), name)[0]).join("\n")
}

#[test]
fn a_wing_names_its_pivot_and_pincers() {
    assert!(
        told("xy-wing")
            .starts_with("The pivot r8c1 is 4 or 7. It sees the pincers r8c6 (3 or 7) and r7c3 (3 or 4).")
    );
    assert!(
        told("xyz-wing")
            .starts_with("The pivot r1c9 is 1, 8 or 9. It sees the pincers r8c9 (1 or 9) and r1c8 (1 or 8).")
    );
    assert!(told("w-wing").starts_with("The pincers r2c4 and r5c5 are each 5 or 6."));
    assert!(told("wxyz-wing").starts_with("The pivot r8c5 and the pincers r7c5 and r7c6"));
}

#[test]
fn a_chain_is_a_numbered_list_and_a_set_lists_its_values() {
    assert_eq!(
        told("als-xz"),
        "1. Suppose r2c3 is not 7. Then it is 5.\n\
         2. So r2c8 is not 5. Then the set r2c8 and r7c8 {257} needs all its other values, and r7c8 is 7.\n\
         So either r2c3 is 7, or r7c8 is 7. Both ways, r7c3 cannot be 7."
    );
}

#[test]
fn the_grid_shows_what_is_on_and_off_in_the_order_of_the_lines() {
    let puzzle = example("skyscraper");
    let step = &steps_named(Start::of(&puzzle), "skyscraper")[0];
    let lit = Wording { rules: puzzle.rules(), symbols: &Symbols::native(model::DigitRange::from_one(9)) }
        .explanation(step, &puzzle.all_candidates())
        .highlights;
    let shown = |lit: &CandidateHighlight| {
        format!("{} {:?} {:?}", puzzle.grid_shape().cell_name(lit.cell), lit.part, lit.order)
    };
    assert_eq!(
        lit.iter().map(shown).collect::<Vec<_>>(),
        ["r3c6 Off Some(1)", "r3c8 On Some(1)", "r9c8 Off Some(2)", "r9c4 On Some(2)"]
    );
}

#[test]
fn a_proof_is_an_outline_or_has_short_lines_that_cite_only_earlier_ones() {
    let puzzle = grid(9, MONSTER);
    let (steps, _) = path(Start::of(&puzzle), Techniques::ALL, &unlimited());
    assert!(steps.iter().any(|step| step.technique == Technique::Nested));
    for step in steps.iter().filter(|step| matches!(step.evidence, Evidence::Forcing { .. })) {
        let (lines, mut number) = (reason(&puzzle, step), 0);
        if lines[0].starts_with("No human step was found. ") {
            assert!(lines.len() == 1 && step.cost.size > 30, "{lines:?}");
            continue;
        }
        assert!(lines.len() <= 40);
        for line in lines {
            let citations = line.split("line").skip(1).flat_map(|rest| rest.split(')').next());
            let cited =
                citations.flat_map(|it| it.split([' ', ','])).filter_map(|word| word.parse::<usize>().ok());
            assert!(
                cited.max().is_none_or(|latest| latest <= number) || line.contains("As in line"),
                "{line}"
            );
            assert!(line.split(' ').count() < 70, "{line}");
            number += usize::from(line.trim_start().starts_with(&format!("{}. ", number + 1)));
        }
        assert!(number >= 2);
    }
}

#[test]
fn a_contradiction_ends_where_a_person_sees_it() {
    assert_eq!(
        told("nishio").lines().last(),
        Some("Then column 4 has no place left for 3 (lines 1 and 2), so r1c9 cannot be 3.")
    );
}

#[test]
fn a_pattern_that_two_cases_share_is_told_once() {
    let puzzle = example("x-wing");
    let inner = steps_named(Start::of(&puzzle), "x-wing").remove(0);
    let branch = |is_true| {
        let assumed = Inference {
            fact: Fact { candidate: Candidate { cell: 0, value: 1 }, is_true },
            cause: Cause::Assumed,
        };
        vec![assumed, Inference { fact: inner.conclusions[0], cause: Cause::Pattern(inner.clone().into()) }]
    };
    let evidence = Evidence::Forcing { choice: None, branches: vec![branch(true), branch(false)] };
    let lines = reason(&puzzle, &Step { technique: Technique::DynamicPlus, evidence, ..inner.clone() });
    assert!(lines[1].starts_with("2. X-Wing. In rows 4 and 9"));
    assert_eq!(lines[3], "4. As in line 2, r2c5 cannot be 3.");
}
