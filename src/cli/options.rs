//! The options that commands share.

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};

use crate::budget::Budget;
use crate::logic::{Difficulty, Techniques};
use crate::syntax::Layout;

const MOST_THREADS: usize = 256;

#[derive(Args, Clone, Copy)]
pub(super) struct SearchOptions {
    /// How many puzzles to work on at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// How long to search for each puzzle
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub timeout: Duration,
}

impl SearchOptions {
    pub fn threads(self) -> usize {
        self.threads.or(std::thread::available_parallelism().ok()).map_or(1, usize::from).min(MOST_THREADS)
    }

    pub fn on_one_thread(self) -> Self {
        Self { threads: Some(NonZeroUsize::MIN), ..self }
    }

    /// The budget for a puzzle that is begun now.
    pub fn budget(self) -> Budget {
        Budget::new(self.timeout)
    }
}

pub(super) fn difficulties() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name)).try_map(|name| Difficulty::named(&name))
}

pub(super) fn techniques() -> impl TypedValueParser<Value = Techniques> {
    PossibleValuesParser::new(Techniques::names()).try_map(|name| Techniques::named(&name))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 60 or 0.5")
}

impl ValueEnum for Layout {
    fn value_variants<'a>() -> &'a [Self] {
        &Self::ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        Some(PossibleValue::new(self.name()).help(match self {
            Self::Grid => "Spaced cells in a frame",
            Self::Compact => "Packed rows",
            Self::Line => "A line for each puzzle",
            Self::Csv => "Rows with commas",
            Self::Candidates => "A pencil-mark grid, as forums post them",
            Self::Json => "A JSON object on a line for each puzzle",
        }))
    }
}
