//! `convert`: the same puzzles in another layout.

use clap::Args;

use super::answers::Answers;
use super::files::Files;
use super::input::Input;
use super::options::SearchOptions;
use super::output::Report;
use super::visible::visible_remarks;
use crate::syntax::{Layout, Repeats, Sheet};

#[derive(Args)]
pub(super) struct Convert {
    /// How to write the puzzles
    #[arg(long, value_name = "LAYOUT")]
    to: Layout,
    /// Leave out the player's entries and pencil marks
    #[arg(long)]
    givens: bool,
    #[command(flatten)]
    files: Files,
}

impl Convert {
    pub fn run(self) -> super::Status {
        let Self { to, givens, files } = self;
        let answer = move |answers: &mut Answers, repeats: &Repeats| {
            if to != Layout::Line {
                return answers.defer_all(repeats);
            }
            for repeat in repeats.iter() {
                answers.write_cells(repeat, repeat.cells);
                answers.text.push(b'\n');
            }
        };
        files.process_in_batches(SearchOptions::ONE_THREAD, std::io::stdout(), answer, move |inputs| {
            inputs.iter().map(|input| report(input, to, givens)).collect()
        })
    }
}

fn report(input: &Input, layout: Layout, has_only_givens: bool) -> Report {
    let section = &input.section;
    let Some(puzzle) = section.readable_puzzle() else {
        let mut report = input.unsolved();
        if layout != Layout::Line {
            let is_afterword =
                layout.holds_headers() && section.puzzle_lines.is_none() && section.problems.is_empty();
            report.result =
                if is_afterword { visible_remarks(&section.lasting_remarks()) } else { String::new() };
        }
        return report;
    };
    let sheet = if has_only_givens {
        Sheet { lock: puzzle.lock.as_ref(), ..Sheet::bare(puzzle.givens()) }
    } else {
        Sheet::of(puzzle)
    };
    let mut report = input.printed(layout, sheet);
    if !has_only_givens && puzzle.has_marks() && !layout.holds_marks() {
        report.notes.push("this layout cannot hold pencil marks, so they are left out");
    }
    if layout.is_bare() && sheet.lock.is_some_and(|givens| givens != sheet.grid) {
        report.notes.push("this layout cannot tell entries from givens; --givens leaves the entries out");
    }
    report
}
