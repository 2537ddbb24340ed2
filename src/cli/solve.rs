//! `solve`: solutions, in the input's own layout or in another.

use std::io::{self, BufWriter, Write};

use clap::Args;

use super::input::{Files, Input};
use super::options::SearchOptions;
use super::output::{Report, Status};
use crate::budget::{Budget, Interrupted};
use crate::grid::Grid;
use crate::ide::{Outcome, Question};
use crate::solver::plain::{self, Event};
use crate::solver::{self, Verdict};
use crate::syntax::{Layout, Puzzle, Sheet};

#[derive(Args)]
pub(super) struct Solve {
    #[command(flatten)]
    options: Options,
    #[command(flatten)]
    files: Files,
}

#[derive(Args, Clone, Copy)]
struct Options {
    /// How to write the solutions [default: as the input is written]
    #[arg(long, value_name = "LAYOUT")]
    to: Option<Layout>,
    /// Stop at the first solution, without proving it unique
    #[arg(long)]
    first: bool,
    /// Use plain backtracking, and show its tries and retreats on standard error
    #[arg(long)]
    trace: bool,
    #[command(flatten)]
    search: SearchOptions,
}

impl Solve {
    pub fn run(self) -> Status {
        let options = self.options;
        // Traces from several threads would interleave.
        let search = if options.trace { options.search.on_one_thread() } else { options.search };
        self.files.process(search, io::stdout(), move |input| options.report(input))
    }
}

impl Options {
    fn report(self, input: &Input) -> Report {
        let section = &input.section;
        let answer = section.sound_puzzle().map(|puzzle| (puzzle, self.search(input, puzzle)));
        let solution = answer.as_ref().and_then(|(_, verdict)| verdict.as_ref().ok()?.solution());
        let mut report = answer
            .as_ref()
            .map_or_else(|| input.unsolved(), |(puzzle, verdict)| self.verdict(input, puzzle, verdict));
        match self.to {
            None => {
                report.result = section
                    .text_after(&solution.map(|solution| section.edits_to(solution)).unwrap_or_default());
                report.is_paragraph = section.lines[0].number == 0;
            }
            Some(layout) => match answer.as_ref().zip(solution) {
                Some(((puzzle, _), solution)) => {
                    let printed =
                        input.printed(layout, Sheet { lock: puzzle.lock.as_ref(), ..Sheet::bare(solution) });
                    let result = if layout == Layout::Line { report.result } else { printed.result };
                    report =
                        Report { result, notes: printed.notes, is_paragraph: printed.is_paragraph, ..report };
                }
                None if layout != Layout::Line => report.result.clear(),
                None => {}
            },
        }
        report
    }

    /// The verdict: on the puzzle's line if it has one, and otherwise on standard error.
    fn verdict(self, input: &Input, puzzle: &Puzzle, verdict: &Result<Verdict, Interrupted>) -> Report {
        let is_solved = matches!(verdict, Ok(Verdict::Unique(_) | Verdict::Several(_)));
        let mut report = Report {
            status: if is_solved { Status::Success } else { Status::ProblemInText },
            ..Report::default()
        };
        if self.to == Some(Layout::Line) {
            report.result = match verdict {
                Ok(Verdict::Unique(solution)) => Layout::Line.print(solution),
                Ok(Verdict::Several(solution)) => {
                    format!("{} several\n", Layout::Line.print(solution).trim_end())
                }
                Ok(Verdict::None) => "none\n".to_owned(),
                Err(_) => "unknown\n".to_owned(),
            };
        } else if let Some(diagnostic) = Question::new(puzzle).diagnostic(Outcome::from(verdict)) {
            report.messages = input.brief(&diagnostic);
        }
        report
    }

    /// With `--first`, a solution passes for unique.
    fn search(self, input: &Input, puzzle: &Puzzle) -> Result<Verdict, Interrupted> {
        let budget = self.search.budget();
        let unproved = |solution: Option<Grid>| solution.map_or(Verdict::None, Verdict::Unique);
        match (self.trace, self.first) {
            (false, false) => solver::solve(puzzle.givens(), &budget),
            (false, true) => solver::first_solution(puzzle.givens(), &budget).map(unproved),
            (true, false) => Verdict::from_search(traced(input, puzzle, &budget)),
            (true, true) => traced(input, puzzle, &budget)().map(unproved),
        }
    }
}

/// Gives the plain search's solutions one by one, and writes its steps as it goes, indented by depth.
fn traced(
    input: &Input,
    puzzle: &Puzzle,
    budget: &Budget,
) -> impl FnMut() -> Result<Option<Grid>, Interrupted> {
    let mut log = BufWriter::new(io::stderr());
    let _ = writeln!(log, "{}: plain backtracking", input.place(puzzle.first_row()));
    let mut events = plain::trace(puzzle.givens(), budget);
    let mut depth = 0;
    let assignment =
        |cell, value| format!("{} = {}", puzzle.shape().cell_name(cell), puzzle.symbols.spell(value));
    move || {
        while let Some(event) = events.next().transpose()? {
            let written = match event {
                Event::Try { cell, value } => {
                    depth += 1;
                    writeln!(log, "{:depth$}try {}", "", assignment(cell, value))
                }
                Event::Retreat { cell, value } => {
                    let indent = depth;
                    depth -= 1;
                    writeln!(log, "{:indent$}retreat from {}", "", assignment(cell, value))
                }
                Event::Solved(solution) => {
                    let _ = writeln!(log, "{:depth$}solved", "");
                    return Ok(Some(solution));
                }
            };
            // Nobody is reading the trace any more.
            written.map_err(|_| Interrupted::Cancelled)?;
        }
        Ok(None)
    }
}
