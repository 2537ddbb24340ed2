//! The options that commands share.

use std::num::NonZeroUsize;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use logic::{Difficulty, Techniques};
use model::Budget;
use syntax::Layout;

const MOST_THREADS: usize = 256;

#[derive(Args, Clone, Copy)]
pub(crate) struct SearchOptions {
    /// How many puzzles to work on at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// How long to search for each puzzle
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub timeout: Duration,
}

impl SearchOptions {
    pub fn threads(self) -> usize {
        self.threads
            .or_else(|| std::thread::available_parallelism().ok())
            .map_or(1, usize::from)
            .min(MOST_THREADS)
    }

    pub fn on_one_thread(self) -> Self {
        Self { threads: Some(NonZeroUsize::MIN), ..self }
    }

    /// The budget for a puzzle that is begun now.
    pub fn budget(self) -> Budget {
        Budget::new(self.timeout)
    }
}

pub(crate) fn difficulties() -> impl TypedValueParser<Value = Difficulty> {
    PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name)).try_map(|name| Difficulty::named(&name))
}

pub(crate) fn techniques() -> impl TypedValueParser<Value = Techniques> {
    PossibleValuesParser::new(Techniques::names()).try_map(|name| Techniques::named(&name))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.ok_or("expected a number of seconds, such as 60 or 0.5")
}

/// Reads the name of a layout.
pub(crate) fn layout_parser() -> impl TypedValueParser<Value = Layout> {
    PossibleValuesParser::new(Layout::ALL.map(layout_choice))
        .try_map(|name| Layout::ALL.into_iter().find(|layout| layout.name() == name).ok_or("no such layout"))
}

pub(crate) fn layout_choice(layout: Layout) -> PossibleValue {
    PossibleValue::new(layout.name()).help(match layout {
        Layout::Grid => "Spaced cells in a frame",
        Layout::Compact => "Packed rows",
        Layout::Line => "A line for each puzzle",
        Layout::Csv => "Rows with commas",
        Layout::Candidates => "A pencil-mark grid, as forums post them",
        Layout::Json => "A JSON object on a line for each puzzle",
    })
}
