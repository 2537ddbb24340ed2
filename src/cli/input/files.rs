//! The files that a command reads, and the running of its work on their sections.

use std::io::Write;
use std::path::PathBuf;

use clap::Args;
use ide::settle_suspicion;
use syntax::Repeats;

use super::Input;
use super::jobs::{Job, JobSource};
use crate::options::SearchOptions;
use crate::output::answers::Answers;
use crate::output::overlap::refuse_overlap;
use crate::output::{Report, Status};
use crate::pipeline;

#[derive(Args)]
pub(crate) struct Files {
    /// Files or links to read; standard input if there is none, or for `-`
    #[arg(value_name = "FILE")]
    pub paths: Vec<PathBuf>,
}

fn settled(mut inputs: Vec<Input>, options: SearchOptions) -> Vec<Input> {
    inputs.iter_mut().for_each(|input| settle_suspicion(&mut input.section, &options.budget()));
    inputs
}

/// A header that has no effect must not pass in silence.
fn with_doubts((mut report, input): (Report, &Input)) -> Report {
    if !report.shows_doubts && !input.section.doubts.is_empty() {
        report.messages.insert_str(0, &input.doubts());
    }
    report
}

impl Files {
    /// Reports on every section, in order.
    pub fn process(
        self,
        options: SearchOptions,
        results: impl Write + Send + 'static,
        work: impl Fn(&Input) -> Report + Send + Sync + 'static,
    ) -> Status {
        self.process_in_batches(options, results, Answers::defer_all, move |inputs| {
            inputs.iter().map(&work).collect()
        })
    }

    /// The same for a command that may send parts of a section's report ahead of the rest.
    pub fn stream(
        self,
        options: SearchOptions,
        results: impl Write + Send + 'static,
        work: impl Fn(&Input, &dyn Fn(Report)) -> Report + Send + Sync + 'static,
    ) -> Status {
        let work = move |job, send: &dyn Fn(Report)| {
            let inputs = match job {
                Job::Sections(inputs) => settled(inputs, options),
                Job::Repeats(file, repeats) => {
                    repeats.iter().map(|repeat| Input::of_repeat(&file, repeat)).collect()
                }
                Job::Failure(status, message) => return vec![Report::failure(status, message)],
            };
            for input in &inputs {
                let puzzles = usize::from(input.section.puzzle_lines.is_some());
                send(Report { puzzles, ..with_doubts((work(input, send), input)) });
            }
            Vec::new()
        };
        self.run(options, results, work)
    }

    /// The same for a command that works on many at once, and can `answer` most repeats of a layout from their cells.
    pub fn process_in_batches(
        self,
        options: SearchOptions,
        results: impl Write + Send + 'static,
        answer: impl Fn(&mut Answers, &Repeats) + Send + Sync + 'static,
        work: impl Fn(&[Input]) -> Vec<Report> + Send + Sync + 'static,
    ) -> Status {
        let work = move |job, _: &dyn Fn(Report)| {
            let (mut reports, puzzles) = match job {
                Job::Sections(inputs) => {
                    let inputs = settled(inputs, options);
                    let reports = work(&inputs).into_iter().zip(&inputs).map(with_doubts).collect();
                    (reports, inputs.iter().filter(|input| input.section.puzzle_lines.is_some()).count())
                }
                Job::Repeats(file, repeats) => {
                    let mut answers = Answers::new(file);
                    answer(&mut answers, &repeats);
                    (answers.into_reports(&work), repeats.grids.len())
                }
                Job::Failure(status, message) => (vec![Report::failure(status, message)], 0),
            };
            if let Some(first) = reports.first_mut() {
                first.puzzles = puzzles;
            }
            reports
        };
        self.run(options, results, work)
    }

    fn run(
        self,
        options: SearchOptions,
        results: impl Write + Send + 'static,
        work: impl Fn(Job, &dyn Fn(Report)) -> Vec<Report> + Send + Sync + 'static,
    ) -> Status {
        if let Err(status) = refuse_overlap(&self.paths, None) {
            return status;
        }
        let mut source = JobSource::new(self.paths);
        // Starting threads takes longer than most commands do on one puzzle.
        let is_at_hand = source.has_all_at_hand();
        let first =
            Vec::from_iter(std::iter::from_fn(|| source.next_job(1)).take(if is_at_hand { 2 } else { 0 }));
        let threads = if is_at_hand && first.len() < 2 { 1 } else { options.threads() };
        let mut first = first.into_iter();
        pipeline::run_streaming(
            move |most| first.next().or_else(|| source.next_job(most)),
            threads,
            work,
            results,
        )
    }
}
