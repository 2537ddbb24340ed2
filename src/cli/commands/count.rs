//! `count`: the number of solutions of each puzzle.

use std::num::NonZeroU64;

use clap::Args;
use solver::Wanted;
use syntax::Repeats;

use crate::input::Input;
use crate::input::files::Files;
use crate::options::SearchOptions;
use crate::output::answers::Answers;
use crate::output::{Report, Status};

#[derive(Args)]
pub(crate) struct Count {
    /// Stop counting here, and print the limit with a `+`
    #[arg(long, value_name = "N", default_value = "1000")]
    limit: NonZeroU64,
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    files: Files,
}

impl Count {
    pub fn run(self) -> Status {
        let (limit, search) = (self.limit.get(), self.search);
        let answer = move |answers: &mut Answers, repeats: &Repeats| {
            answers.by_solving(repeats, Wanted::Count, search, |answers, _, solved| {
                let result: &[u8] = if limit == 1 { b"1+\n" } else { b"1\n" };
                (solved.count == 1 || (solved.count > 1 && limit == 1))
                    .then(|| answers.text.extend_from_slice(result))
            });
        };
        let report = move |input: &Input| {
            let Some(puzzle) = input.section.sound_puzzle() else { return input.unsolved() };
            let (result, status) = match solver::count(puzzle.givens(), limit, &search.budget()) {
                Err(_) => ("unknown\n".to_owned(), Status::ProblemInText),
                Ok(0) => ("0\n".to_owned(), Status::ProblemInText),
                Ok(count) if count == limit => (format!("{count}+\n"), Status::Success),
                Ok(count) => (format!("{count}\n"), Status::Success),
            };
            Report { result, status, ..Report::default() }
        };
        self.files.process_in_batches(search, std::io::stdout(), answer, move |inputs| {
            inputs.iter().map(report).collect()
        })
    }
}
