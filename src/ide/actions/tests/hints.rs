use generator::Generator;
use logic::{Difficulty, Start, Techniques, path};
use model::Shape;
use testing::unlimited;

use super::GIVENS;
use crate::board;
use crate::testing::picture::{Editor, analysed, editor};

const TO_THE_REASON: [&str; 3] = ["Hint: where to look?", "Hint: which technique?", "Hint: why?"];
/// The next digit needs a skyscraper or the like.
const STUCK: &str = "9.6.4.72.5431276987.269.5.413985647226741938545873216967598.24.39427.8.6821.649.7";

fn small(first_row: &str) -> String {
    format!("{GIVENS}{first_row}\n. 4 . 2\n2 . 4 .\n. 3 . 1\n")
}

/// The editor, and the reason that it shows.
fn told(text: &str) -> (Editor, String) {
    let mut editor = editor(&format!("‸{text}"));
    let [.., reason] = TO_THE_REASON.map(|title| editor.ask(title));
    (editor, reason)
}

fn clues(text: &str) -> usize {
    syntax::parse(text).next().unwrap().unwrap().clue_count()
}

#[test]
fn a_hint_grows_from_a_place_to_a_digit() {
    let mut editor = editor(&small("‸1 . 3 ."));
    assert_eq!(
        TO_THE_REASON.map(|title| editor.ask(title)),
        [
            "Look at box 1. | P0 P1 P4 P5",
            "Hidden single, in box 1. | P0 P1 P4 P5",
            "Hidden single: r1c2 is 2.\nIn box 1, 2 fits only in r1c2. | P0 P4 P5 P7 T1"
        ]
    );
    assert_eq!(editor.choose("Hint: apply it").unwrap(), small("1 2 3 ."));
}

#[test]
fn without_marks_the_steps_to_a_digit_come_one_at_a_time_and_can_be_gone_back_to() {
    let (mut editor, first) = told(STUCK);
    assert!(first.starts_with("Step 1 of 2. Skyscraper: r1c4 and r7c6 cannot be 3.\n1. Suppose"), "{first}");
    assert!(first.lines().last().unwrap().starts_with("Eureka: (3)r3c6="), "{first}");
    let second = editor.ask("Hint: next step");
    assert!(
        second.starts_with("Step 2 of 2. Look at box ") && second.contains("\nFrom before: "),
        "{second}"
    );
    assert_eq!(editor.ask("Hint: go back"), first);
    for title in ["Hint: next step", "Hint: which technique?"] {
        editor.ask(title);
    }
    assert!(!editor.ask("Hint: why?").contains("Skyscraper"));
    assert_eq!(clues(&editor.choose("Hint: apply it").unwrap()), clues(STUCK) + 1);
}

#[test]
fn earlier_eliminations_do_not_give_a_naked_single_away() {
    let generator = Generator::new(Shape::CLASSIC).difficulty(Difficulty::Expert);
    let stages_of_last_step = |seed| {
        let mut grid = generator.generate(seed, &unlimited()).unwrap();
        let (singles, _) = path(Start::of(&grid), Techniques::named("single").unwrap(), &unlimited());
        singles.iter().flat_map(|step| step.placed()).for_each(|placed| grid.set(placed.cell, placed.value));
        let mut editor = editor(&format!("‸{grid}"));
        let mut stages = TO_THE_REASON.map(|title| editor.ask(title));
        while stages[2].starts_with("Step ") && !stages[2].lines().next().unwrap().contains(" single: ") {
            stages = ["Hint: next step", TO_THE_REASON[1], TO_THE_REASON[2]].map(|title| editor.ask(title));
        }
        stages
    };
    let [place, technique, reason] =
        (0..40).map(stages_of_last_step).find(|stages| stages[1].contains("Naked single")).unwrap();
    assert!(!place.contains("From before") && !technique.contains("From before"), "{place}\n{technique}");
    assert!(reason.contains("\nFrom before: "), "{reason}");
}

#[test]
fn another_step_is_a_different_one_until_there_is_none() {
    let (mut editor, first) = told(&small("1 . 3 ."));
    let second = editor.ask("Hint: another step");
    assert!(second.starts_with("Hidden single: ") && second != first);
    assert_eq!(editor.ask("Hint: go back"), first);
    let (last, _) = told(&format!("{GIVENS}1.34341221434321"));
    assert_eq!(last.choose("Hint: another step").unwrap_err().to_string(), "there is no other step");
}

#[test]
fn with_marks_everywhere_the_hints_are_the_steps_that_the_next_digit_needs() {
    let generator = Generator::new(Shape::CLASSIC).difficulty(Difficulty::Expert);
    for seed in 0..6 {
        let mut grid = generator.generate(seed, &unlimited()).unwrap();
        let (singles, _) = path(Start::of(&grid), Techniques::named("single").unwrap(), &unlimited());
        singles.iter().flat_map(|step| step.placed()).for_each(|placed| grid.set(placed.cell, placed.value));
        let (_, unmarked) = told(&grid.to_string());
        let needed: usize =
            unmarked.strip_prefix("Step 1 of ").unwrap().split('.').next().unwrap().parse().unwrap();
        let mut text = editor(&format!("‸{grid}")).choose("Add pencil marks to every blank").unwrap();
        let mut hints = 0;
        while clues(&text) == grid.clue_count() {
            (text, hints) = (told(&text).0.choose("Hint: apply it").unwrap(), hints + 1);
        }
        assert!((2..=needed).contains(&hints), "{hints} hints for {needed} steps in {grid}");
    }
}

#[test]
fn a_few_marks_are_notes_that_block_no_hint_and_fail_no_check() {
    let noted = small("1 {4} 3 {24}");
    assert_eq!(editor(&format!("‸{noted}")).ask("Check my work"), "no mistakes so far |");
    let (editor, reason) = told(&noted);
    assert!(reason.starts_with("Hidden single: r1c2 is 2."));
    assert!(editor.choose("Hint: apply it").unwrap().contains("1 2 3 {4}"));
}

#[test]
fn a_copied_step_has_the_marked_grid_its_eureka_line_and_a_link_and_reads_back() {
    let post = told(STUCK).0.choose("Copy this step for a forum").unwrap();
    for part in [
        " 5-3 ",
        " a38 ",
        " b13 ",
        " c35 ",
        " d35 ",
        "\nSkyscraper: (3)r3c6=(3)r3c8-",
        "\nhttps://www.f-puzzles.com/",
    ] {
        assert!(post.contains(part), "{part} in {post}");
    }
    let read: Vec<_> =
        syntax::parse(post.strip_prefix(STUCK).unwrap()).map(|grid| grid.unwrap().to_string()).collect();
    assert_eq!(read, [STUCK; 2]);
}

#[test]
fn a_single_shows_the_digits_that_it_rests_on() {
    let hint = |text: &str| {
        told(text).0.with_context(|it| serde_json::json!(board(&it.section, it.analysis, it.revealed).unwrap()))["hint"].take()
    };
    let blockers = hint(&small("1 . 3 ."))["blockers"].take();
    assert_eq!(blockers, serde_json::json!([{"cell": 7, "blocks": [4]}]));
}

#[test]
fn a_hint_outlasts_marks_and_notes_but_not_a_digit() {
    let (asked, _) = told(&small("1 . 3 ."));
    let resumed = |text: String| {
        let resumed = asked.with_context(|context| context.revealed.resumed(&text, &analysed(&text)))?;
        Some((resumed.place.line, resumed.highlights.last()?.span.start))
    };
    assert_eq!(resumed(small("# colors: red r1c1\n 1 {24} 3 .")), Some((2, 3)));
    assert_eq!(
        [small("1 2 3 ."), small("1 . 3 4"), small("# cage: 3 r1c1-2\n1 . 3 .")].map(resumed),
        [None; 3]
    );
}

#[test]
fn the_players_marks_stay_in_view_and_do_not_pass_for_candidates() {
    let (editor, _) = told(&small("1 {4} 3 ."));
    let labels = editor.with_context(|it| serde_json::json!(board(&it.section, it.analysis, it.revealed).unwrap()))["drawing"]["labels"].take();
    let own = labels.as_array().unwrap().iter().filter(|label| label["cell"] == 1);
    assert_eq!(
        Vec::from_iter(own.map(|label| format!("{}{}", label["value"], label["style"]))),
        ["2\"mark\"", "4\"note\""]
    );
}
