//! Snapshots of whole readings, which show everything that a change to the reader moves.

use syntax::{Edit, Section, Span};
use testing::{PUZZLE, grid};

use super::layouts::pasted_texts;
use super::read;
use super::styles::{Alphabet, styles, written};

fn reading(text: &str) -> String {
    let describe = |section: &Section| {
        let lines = section.grid_start..section.puzzle_lines.as_ref()?.end;
        let puzzle = section.puzzle.as_ref().map(|puzzle| {
            let Span { line, start, end } = puzzle.first_row();
            let kind = if puzzle.is_embedded() { "embedded" } else { "free" };
            format!("{kind} {:?} from {line}:{start}..{end} {}", puzzle.shape(), puzzle.grid)
        });
        let problems = section.problems.iter().map(|it| format!("\n    {}: {}", it.span.line, it.message));
        Some(format!("  {lines:?} {}{}\n", puzzle.unwrap_or_default(), problems.collect::<String>()))
    };
    read(text).iter().filter_map(describe).collect()
}

#[test]
fn pasted() {
    let of_text =
        |text: &String| format!("{:?}\n{}", text.chars().take(40).collect::<String>(), reading(text));
    insta::assert_snapshot!(pasted_texts().iter().map(of_text).collect::<String>());
}

#[test]
fn whole_and_damaged() {
    let mut snapshot = String::new();
    for style in styles() {
        let text = written(&grid(9, PUZZLE), style, Alphabet::Native, "0");
        snapshot += &format!("{style:?}\n{}", reading(&text));
        let text = written(&grid(4, "1.3..4.22.4..3.1"), style, Alphabet::Native, ".");
        let section = read(&text).remove(0);
        let cell = section.puzzle.as_ref().unwrap().spans[5].unwrap();
        for typed in ["4", "", "%", "44", "4]"] {
            snapshot += &reading(&section.text_after(&[Edit::new(cell, typed)]));
        }
    }
    insta::assert_snapshot!(snapshot);
}
