use logic::{Extent, RatingRange, Start, Techniques, rate};
use model::rules::kinds::{ARROW, CAGE, LITTLE_KILLER, THERMO};
use model::rules::{Cells, Rule};
use testing::{oracle, rules_of, unlimited};

use crate::variant::clues::margin_spots;
use crate::*;

fn request(size: usize, list: &str, difficulty: Option<Difficulty>) -> Request {
    let (drawn_variants, words) = DrawnVariant::in_list(list);
    let words = syntax::variant_named(&words).unwrap();
    let shape = Shape::of_size(size).map(Into::into).or(model::GridShape::square(size)).unwrap();
    Request { drawn_variants, difficulty, ..Request::new(Rules::new(shape, words), Symmetry::default()) }
}

/// Whether `image` is where the symmetry takes the rule. A bulb has to go to a bulb.
fn is_image(rule: &Rule, image: &Rule, symmetry: Symmetry, puzzle: &Grid) -> bool {
    let moved = rule.with_images(|cell| symmetry.image(puzzle.grid_shape(), cell));
    let is_reversed = !has_bulb(rule) && moved.cells.iter().rev().eq(&image.cells);
    rule.kind == image.kind && (moved.cells == image.cells || is_reversed)
}

fn has_bulb(rule: &Rule) -> bool {
    *rule.kind == THERMO || *rule.kind == ARROW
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
        let may_go = |rule: &&Rule| ![Cells::Map, Cells::Everywhere, Cells::Set].contains(&rule.kind.cells);
        for spare in rules.variant_rules.iter().filter(may_go) {
            let goes_along = |rule: &Rule| {
                matches!(rule.kind.cells, Cells::Path(_) | Cells::Parted(_))
                    && is_image(spare, rule, request.symmetry, &puzzle)
            };
            let rest = Rules::new(
                &rules.shape,
                rules
                    .variant_rules
                    .iter()
                    .filter(|&rule| rule != spare && !goes_along(rule))
                    .cloned()
                    .collect(),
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
fn regions_and_cages_are_connected_and_have_each_cell_once() {
    for (size, list, difficulty) in [
        (9, "killer", Difficulty::Easy),
        (9, "killer", Difficulty::Hard),
        (9, "jigsaw", Difficulty::Hard),
        (7, "jigsaw", Difficulty::Hard),
    ] {
        let puzzle = request(size, list, Some(difficulty)).generate(1, &unlimited()).unwrap();
        let mut covered = Vec::new();
        for rule in puzzle.rules().variant_rules.iter() {
            assert!(rule.cells.len() > 1 && puzzle.rules().geometry.is_connected(&rule.cells), "{rule:?}");
            covered.extend(rule.cells.iter().copied());
        }
        covered.sort_unstable();
        assert_eq!(covered, Vec::from_iter(0..size * size), "{puzzle:?}");
        assert!(list != "killer" || difficulty == Difficulty::Easy || puzzle.is_empty());
    }
}

#[test]
fn lines_cages_and_little_killers_have_the_symmetry_of_the_request() {
    for (seed, (_, symmetry)) in (0..).zip(Symmetry::NAMED) {
        for list in ["killer", "thermo,whisper", "arrow,renban", "little-killer"] {
            let request = Request { symmetry, ..request(9, list, Some(Difficulty::Easy)) };
            let puzzle = request.generate(seed, &unlimited()).unwrap();
            let rules = &puzzle.rules().variant_rules;
            for rule in rules.iter() {
                assert!(
                    rules.iter().any(|image| is_image(rule, image, symmetry, &puzzle)),
                    "{rule:?} in {puzzle:?}"
                );
            }
        }
    }
}

#[test]
fn a_large_expert_killer_is_merged_until_it_has_its_rating() {
    let puzzle = request(10, "killer", Some(Difficulty::Expert)).generate(2, &unlimited()).unwrap();
    let rating = rate(&puzzle, &unlimited()).unwrap().unwrap();
    assert_eq!((puzzle.clue_count(), rating.difficulty()), (0, Difficulty::Expert));
}

#[test]
fn given_cages_stay_and_the_rest_of_the_grid_is_caged() {
    let given = rules_of(6, "# cage: 7 r1c1-2");
    let request = Request { rules: given.clone(), ..request(6, "killer", None) };
    let puzzle = request.generate(1, &unlimited()).unwrap();
    let rules = &puzzle.rules().variant_rules;
    assert!(rules.contains(&given.variant_rules[0]) && rules.iter().all(|rule| *rule.kind == CAGE));
    assert_eq!(rules.iter().map(|cage| cage.cells.len()).sum::<usize>(), 36);
}

#[test]
fn lines_keep_apart_and_none_ends_beside_another_bulb() {
    for seed in 0..5 {
        let request = request(9, "thermo,arrow,renban,whisper", Some(Difficulty::Easy));
        let puzzle = request.generate(seed, &unlimited()).unwrap();
        let (geometry, lines) = (&puzzle.rules().geometry, &puzzle.rules().variant_rules);
        let are_near = |a: usize, b: usize| geometry.offset(a, b).iter().all(|length| length.abs() <= 1);
        for (line, other) in lines.iter().flat_map(|line| lines.iter().map(move |other| (line, other))) {
            if line == other {
                continue;
            }
            let ends = [line.cells[0], line.cells[line.cells.len() - 1]];
            assert!(!has_bulb(other) || !ends.iter().any(|&end| are_near(end, other.cells[0])), "{puzzle:?}");
            // The cells of a step, and for a diagonal one the two that it passes between.
            for step in line.cells.windows(2) {
                let [down, right] = geometry.offset(step[0], step[1]);
                let passed =
                    [[0, 0], [down, 0], [0, right], [down, right]].map(|way| geometry.step(step[0], way));
                assert!(passed.iter().flatten().all(|cell| !other.cells.contains(cell)), "{puzzle:?}");
            }
        }
    }
}

#[test]
fn outside_clues_have_a_place_each() {
    let puzzle =
        request(9, "sandwich,little-killer", Some(Difficulty::Easy)).generate(1, &unlimited()).unwrap();
    let (geometry, clues) = (&puzzle.rules().geometry, &puzzle.rules().variant_rules);
    let spots: std::collections::HashSet<_> =
        clues.iter().flat_map(|clue| margin_spots(&clue.cells, geometry)).collect();
    assert_eq!(spots.len(), 2 * clues.len());
    assert!(clues.iter().all(|clue| clue.fault(geometry).is_none()));
    assert!(clues.iter().any(|clue| *clue.kind == LITTLE_KILLER));
}

#[test]
fn practice_starts_where_the_hint_and_the_path_both_need_the_technique() {
    for (list, name) in
        [("", "naked-single"), ("", "x-wing"), ("", "uniqueness"), ("killer", "innies-and-outies")]
    {
        let wanted = Techniques::named(name).unwrap();
        let request = Request { techniques: Some(wanted), ..request(9, list, None) };
        let practice = Practice::generate(&request, 1, &unlimited()).unwrap();
        let start = Start { givens: &practice.givens, grid: &practice.grid, marks: practice.marks() };
        let (path, _) = logic::path(start, Techniques::ALL, &unlimited());
        let hint =
            logic::steps_to_next_digit(start, Techniques::ALL, &[], Extent::Whole, &unlimited()).unwrap();
        assert!(wanted.contains(path[0].technique) && wanted.contains(hint[0].technique), "{name}");
        assert!(!list.is_empty() || start.marks.is_empty() == path[0].is_single(), "{name}");
        let solution = solver::first_solution(&practice.givens, &unlimited()).unwrap().unwrap();
        for (cell, &value) in solution.cells().iter().enumerate() {
            assert!(practice.grid.cells()[cell] == value || practice.candidates[cell].contains(value));
        }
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

#[test]
fn each_lesson_orders_its_own_technique() {
    assert!(Lesson::all().iter().any(|lesson| lesson.drawn_variant.is_some()));
    for lesson in Lesson::all() {
        let request = lesson.request(Symmetry::default());
        assert!(request.techniques.unwrap().is_only(lesson.technique), "{lesson:?}");
        assert_eq!(request.impossibility(&unlimited()), None);
    }
}
