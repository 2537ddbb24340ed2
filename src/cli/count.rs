//! `count`: the number of solutions of each puzzle.

use std::num::NonZeroU64;

use clap::Args;

use super::input::Files;
use super::options::SearchOptions;
use super::output::{Report, Status};
use crate::solver;

#[derive(Args)]
pub(super) struct Count {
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
        self.files.process(search, std::io::stdout(), move |input| {
            let Some(puzzle) = input.section.sound_puzzle() else { return input.unsolved() };
            let (result, status) = match solver::count(puzzle.givens(), limit, &search.budget()) {
                Err(_) => ("unknown\n".to_owned(), Status::ProblemInText),
                Ok(0) => ("0\n".to_owned(), Status::ProblemInText),
                Ok(count) if count == limit => (format!("{count}+\n"), Status::Success),
                Ok(count) => (format!("{count}\n"), Status::Success),
            };
            Report { result, status, ..Report::default() }
        })
    }
}
