//! `rate`: how hard each puzzle is.

use clap::Args;

use super::files::Files;
use super::input::Input;
use super::options::SearchOptions;
use super::output::{Report, Status};
use crate::logic;
use crate::solver::{self, Verdict, Wanted};

#[derive(Args)]
pub(super) struct Rate {
    #[command(flatten)]
    search: SearchOptions,
    #[command(flatten)]
    files: Files,
}

impl Rate {
    pub fn run(self) -> Status {
        let search = self.search;
        let line = move |input: &Input| {
            let Some(givens) = input.section.sound_puzzle().map(|puzzle| puzzle.givens()) else {
                return input.unsolved();
            };
            let budget = search.budget();
            let rated = solver::verdict(givens, Wanted::Count, &budget).and_then(|verdict| match verdict {
                Verdict::None => Ok(("none".to_owned(), Status::ProblemInText)),
                Verdict::Several(_) => Ok(("several".to_owned(), Status::Success)),
                Verdict::Unique(_) => Ok((logic::rate_unique(givens, &budget)?.to_string(), Status::Success)),
            });
            let (result, status) = rated.unwrap_or(("unknown".to_owned(), Status::ProblemInText));
            Report { result: result + "\n", status, ..Report::default() }
        };
        self.files.process(search, std::io::stdout(), line)
    }
}
