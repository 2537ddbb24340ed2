use logic::{RatingRange, rate};
use model::rules::Cells;
use testing::{oracle, rules_of, unlimited};

use crate::variant::rule_placement::spots;
use crate::*;

fn request(size: usize, list: &str, difficulty: Option<Difficulty>) -> Request {
    let (drawn_variants, words) = DrawnVariant::in_list(list);
    let words = syntax::variant_named(&words).unwrap();
    let shape = Shape::of_size(size).map(Into::into).or(model::GridShape::square(size)).unwrap();
    Request { drawn_variants, difficulty, ..Request::new(Rules::new(shape, words), Symmetry::default()) }
}

#[test]
fn a_variant_has_its_rules_its_difficulty_and_nothing_to_spare() {
    let mixed =
        ["killer, diagonal", "thermo arrow", "Kropki,non-consecutive", "xv,negative-xv", "jigsaw,killer"];
    let lists = DrawnVariant::NAMED.map(|(name, _)| name).into_iter().chain(mixed);
    for (seed, list) in (0..).zip(lists) {
        let wanted = if seed % 2 == 1 { Difficulty::Medium } else { Difficulty::Hard };
        let request = request(6, list, Some(wanted));
        let puzzle = request.generate(seed, &unlimited()).unwrap();
        let (rules, solutions) = (puzzle.rules(), oracle(&puzzle, 2));
        assert_eq!(solutions.len(), 1, "{puzzle:?}");
        assert_eq!(rate(&puzzle, &unlimited()).unwrap().unwrap().difficulty(), wanted, "{puzzle:?}");
        for kind in request.drawn_variants.iter().flat_map(|drawn_variant| drawn_variant.kinds()) {
            assert!(rules.variant_rules.iter().any(|rule| rule.kind == kind), "{puzzle:?}");
        }
        for spare in rules
            .variant_rules
            .iter()
            .filter(|rule| ![Cells::Map, Cells::Everywhere].contains(&rule.kind.cells))
        {
            let rest = Rules::new(
                &rules.shape,
                rules.variant_rules.iter().filter(|&rule| rule != spare).cloned().collect(),
            );
            let [thinner, full] = [&puzzle, &solutions[0]].map(|grid| grid.under(&rest));
            let is_needed = if list.contains("killer") {
                RatingRange::from(wanted).stuck_at(&thinner, &unlimited()).unwrap().is_some()
            } else {
                full.has_conflicts() || solver::count(&thinner, 2, &unlimited()) == Ok(2)
            };
            assert!(is_needed, "{spare:?} in {puzzle:?}");
        }
    }
}

#[test]
fn pieces_are_connected_and_lines_keep_apart() {
    for (size, list) in [(9, "killer"), (9, "jigsaw"), (7, "jigsaw"), (9, "thermo,arrow,renban,whisper")] {
        let puzzle = request(size, list, Some(Difficulty::Hard)).generate(1, &unlimited()).unwrap();
        let mut taken = std::collections::HashSet::new();
        for rule in puzzle.rules().variant_rules.iter() {
            let own = match rule.kind.cells {
                Cells::Set | Cells::Map => {
                    assert!(
                        rule.cells.len() > 1 && puzzle.rules().geometry.is_connected(&rule.cells),
                        "{rule:?}"
                    );
                    rule.cells.iter().flat_map(|&cell| spots(&[cell], puzzle.grid_shape())).collect()
                }
                _ => spots(&rule.cells, puzzle.grid_shape()),
            };
            assert!(own.into_iter().all(|spot| taken.insert(spot)), "{rule:?} in {puzzle:?}");
        }
        assert!(list != "killer" || puzzle.is_empty());
    }
}

#[test]
fn the_smallest_grid_has_each_motif_as_far_as_it_can() {
    for (name, _) in DrawnVariant::NAMED {
        let puzzle = request(4, name, None).generate(1, &unlimited()).expect(name);
        assert_eq!((puzzle.rules().variant_rules.words(), oracle(&puzzle, 2).len()), (name.to_owned(), 1));
    }
}

#[test]
fn an_order_that_cannot_be_met_says_why() {
    let impossibility = |request: Request| request.impossibility(&unlimited()).unwrap_or_default();
    let broken = rules_of(4, "# thermo: r1c1-4\n# thermo: r4c4-1\n# cage: 3 r2c3 r3c3\n# cage: 4 r2c1 r3c1");
    let harder = Request { difficulty: Some(Difficulty::Hard), ..Request::new(broken, Symmetry::default()) };
    assert_eq!(impossibility(harder), "no grid meets the rules of 4x4 thermo, killer");
    let made = request(6, "killer", Some(Difficulty::Medium)).generate(1, &unlimited()).unwrap();
    let harder = Request {
        difficulty: Some(Difficulty::Hard),
        ..Request::new(made.rules().clone(), Symmetry::default())
    };
    assert_eq!(
        impossibility(harder),
        "these rules are medium with no givens, and givens cannot make them harder"
    );
    assert!(impossibility(request(9, "jigsaw,no-boxes", None)).starts_with("a jigsaw draws its own regions"));
    assert_eq!(impossibility(request(9, "killer", None)), "");
}
