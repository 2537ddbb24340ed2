//! `solve`: solutions, in the input's own layout or in another.

use std::io::{self, BufWriter, Write};

use clap::Args;
use ide::{Outcome, verdict_diagnostic};
use model::{Budget, Grid, Interrupted};
use solver::plain::Event;
use solver::{Verdict, Wanted, plain};
use syntax::{Edit, Layout, Puzzle, Repeats, Sheet};

use crate::input::Input;
use crate::input::files::Files;
use crate::options::{SearchOptions, layout_parser};
use crate::output::answers::Answers;
use crate::output::{Report, Status};

#[derive(Args)]
pub(crate) struct Solve {
    #[command(flatten)]
    options: SolveOptions,
    #[command(flatten)]
    files: Files,
}

#[derive(Args, Clone, Copy)]
struct SolveOptions {
    /// How to write the solutions [default: as the input is written]
    #[arg(long, value_name = "LAYOUT", value_parser = layout_parser())]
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
        let answer = move |answers: &mut Answers, repeats: &Repeats| options.answer(answers, repeats);
        self.files.process_in_batches(search, io::stdout(), answer, move |inputs| options.reports(inputs))
    }
}

impl SolveOptions {
    fn wanted(self) -> Wanted {
        if self.first { Wanted::FirstSolution } else { Wanted::Verdict }
    }

    fn answer(self, answers: &mut Answers, repeats: &Repeats) {
        if self.trace || self.to.is_some_and(|layout| layout != Layout::Line) {
            return answers.defer_all(repeats);
        }
        answers.by_solving(repeats, self.wanted(), self.search, |answers, repeat, solved| {
            match (self.to, solved.count) {
                (None, 1) => repeat.write_solved(&solved.solution, &mut answers.text),
                (None, _) => return None,
                (_, 0) => {
                    answers.text.extend_from_slice(b"none\n");
                    answers.report.status = Status::ProblemInText;
                }
                (_, count) => {
                    answers.write_cells(repeat, &solved.solution);
                    if count == 1 {
                        answers.text.push(b'\n')
                    } else {
                        answers.text.extend_from_slice(b" several\n")
                    }
                }
            }
            Some(())
        });
    }

    fn reports(self, inputs: &[Input]) -> Vec<Report> {
        let puzzles = || inputs.iter().filter_map(|input| Some((input, input.section.sound_puzzle()?)));
        let verdicts = if self.trace {
            puzzles().map(|(input, puzzle)| self.traced_verdict(input, puzzle)).collect()
        } else {
            let grids: Vec<_> = puzzles().map(|(_, puzzle)| puzzle.givens()).collect();
            solver::solve_each(&grids, self.wanted(), &|| self.search.budget())
        };
        let (mut verdicts, mut edits) = (verdicts.into_iter(), Vec::new());
        inputs
            .iter()
            .map(|input| {
                self.report(
                    input,
                    input.section.sound_puzzle().and_then(|puzzle| Some((puzzle, verdicts.next()?))),
                    &mut edits,
                )
            })
            .collect()
    }

    /// `edits` are those of the earlier puzzles on the same lines.
    fn report(
        self,
        input: &Input,
        answer: Option<(&Puzzle, Result<Verdict, Interrupted>)>,
        edits: &mut Vec<Edit>,
    ) -> Report {
        let section = &input.section;
        let solution = answer.as_ref().and_then(|(_, verdict)| verdict.as_ref().ok()?.solution());
        let mut report = answer
            .as_ref()
            .map_or_else(|| input.unsolved(), |(puzzle, verdict)| self.verdict(input, puzzle, verdict));
        match self.to {
            None => {
                edits.extend(solution.map(|solution| section.edits_to(solution)).unwrap_or_default());
                report.result.clear();
                report.messages.extend(solution.map(|_| input.losses()));
                if section.is_last_on_its_lines() && !section.is_binary() {
                    edits.sort_by_key(|edit| edit.range.start);
                    report.result = input.text_after(&std::mem::take(edits));
                }
                report.is_paragraph = section.lines[0].number == 0;
            }
            Some(layout) => match answer.as_ref().zip(solution) {
                Some(((puzzle, _), solution)) => {
                    let printed =
                        input.printed(layout, Sheet { lock: puzzle.stated_lock(), ..Sheet::bare(solution) });
                    let result = if layout == Layout::Line { report.result } else { printed.result };
                    report.messages += &printed.messages;
                    report =
                        Report { result, notes: printed.notes, is_paragraph: printed.is_paragraph, ..report };
                }
                None if layout != Layout::Line => report.result.clear(),
                None => {}
            },
        }
        if self.to.is_some_and(Layout::holds_headers) { input.in_article(report) } else { report }
    }

    /// The verdict: on the puzzle's line if it has one, and otherwise on standard error.
    fn verdict(self, input: &Input, puzzle: &Puzzle, verdict: &Result<Verdict, Interrupted>) -> Report {
        let is_solved = matches!(verdict, Ok(Verdict::Unique(_) | Verdict::Several(_)));
        let mut report = Report {
            status: if is_solved { Status::Success } else { Status::ProblemInText },
            ..Report::default()
        };
        let line = |solution| Layout::Line.print_without_rules(Sheet::bare(solution));
        if self.to == Some(Layout::Line) {
            report.result = match verdict {
                Ok(Verdict::Unique(solution)) => line(solution),
                Ok(Verdict::Several(solution)) => {
                    format!("{} several\n", line(solution).trim_end())
                }
                Ok(Verdict::None) => "none\n".to_owned(),
                Err(_) => "unknown\n".to_owned(),
            };
        } else if let Some(diagnostic) = verdict_diagnostic(puzzle, Outcome::from(verdict)) {
            report.messages = input.brief(&diagnostic);
        }
        report
    }

    /// With `--first`, a solution passes for unique.
    fn traced_verdict(self, input: &Input, puzzle: &Puzzle) -> Result<Verdict, Interrupted> {
        let budget = self.search.budget();
        let unproved = |solution: Option<Grid>| solution.map_or(Verdict::None, Verdict::Unique);
        let mut next_solution = traced(input, puzzle, &budget);
        if self.first { next_solution().map(unproved) } else { Verdict::from_search(next_solution) }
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
