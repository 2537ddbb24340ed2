//! `convert`: the same puzzles in another layout, or as links.

use std::sync::LazyLock;

use clap::builder::PossibleValue;
use clap::{Args, ValueEnum};

use super::answers::Answers;
use super::files::Files;
use super::input::Input;
use super::options::SearchOptions;
use super::output::Report;
use super::visible::visible_remarks;
use crate::syntax::{Layout, Repeats, Sheet, Site};

#[derive(Args)]
pub(super) struct Convert {
    /// How to write the puzzles
    #[arg(long, value_name = "LAYOUT")]
    to: Target,
    /// Leave out the player's entries and pencil marks
    #[arg(long)]
    givens: bool,
    #[command(flatten)]
    files: Files,
}

#[derive(Clone, Copy, PartialEq)]
enum Target {
    Layout(Layout),
    Link(Site),
}

impl ValueEnum for Target {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Target>> = LazyLock::new(|| {
            Layout::ALL
                .map(Target::Layout)
                .into_iter()
                .chain([Site::FPuzzles, Site::SudokuPad].map(Target::Link))
                .collect()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        match self {
            Self::Layout(layout) => layout.to_possible_value(),
            Self::Link(Site::FPuzzles) => {
                Some(PossibleValue::new("fpuzzles").help("A link to f-puzzles for each puzzle"))
            }
            Self::Link(Site::SudokuPad) => {
                Some(PossibleValue::new("sudokupad").help("A link to SudokuPad for each puzzle"))
            }
        }
    }
}

impl Convert {
    pub fn run(self) -> super::Status {
        let Self { to, givens, files } = self;
        let answer = move |answers: &mut Answers, repeats: &Repeats| {
            if to != Target::Layout(Layout::Line) {
                return answers.defer_all(repeats);
            }
            for repeat in repeats.iter() {
                answers.write_cells(repeat, repeat.cells);
                answers.text.push(b'\n');
            }
        };
        files.process_in_batches(SearchOptions::ONE_THREAD, std::io::stdout(), answer, move |inputs| {
            let report = |input| match to {
                Target::Layout(layout) => report(input, layout, givens),
                Target::Link(site) => link(input, site, givens),
            };
            inputs.iter().map(report).collect()
        })
    }
}

fn link(input: &Input, site: Site, has_only_givens: bool) -> Report {
    let Some(puzzle) = input.section.readable_puzzle() else { return input.unsolved() };
    let link = input.section.link(puzzle, !has_only_givens);
    Report {
        result: link.address(site) + "\n",
        messages: input.losses(),
        notes: link.note().into_iter().collect(),
        ..Report::default()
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
