//! `generate`: new puzzles.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::options::SearchOptions;
use super::output::{Report, Status};
use super::pipeline;
use crate::budget::Interrupted;
use crate::generator::{Generator, Symmetry, fresh_seed, seed_in_series};
use crate::grid::{Grid, Shape};
use crate::syntax::{Layout, Sheet};

#[derive(Args)]
pub(super) struct Generate {
    /// How many puzzles to make
    #[arg(short = 'n', value_name = "N", default_value = "1")]
    count: u64,
    /// The number of rows, from 4 to 25
    #[arg(long, value_name = "N", default_value = "9", value_parser = shape_of_size)]
    size: Shape,
    /// The height and width of a box, such as 2x3
    #[arg(long = "box", value_name = "HxW", conflicts_with = "size")]
    box_shape: Option<Shape>,
    /// The symmetry of the clues
    #[arg(long, default_value = "rotate180")]
    #[arg(value_parser = PossibleValuesParser::new(Symmetry::NAMED.map(|(name, _)| name)).try_map(|name| Symmetry::named(&name)))]
    symmetry: Symmetry,
    /// Make the same puzzles on every run
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Add the `givens` header, which locks a puzzle for play
    #[arg(long)]
    lock: bool,
    /// How to write the puzzles
    #[arg(long, value_name = "LAYOUT", default_value = "grid")]
    to: Layout,
    #[command(flatten)]
    search: SearchOptions,
}

fn shape_of_size(text: &str) -> Result<Shape, Box<dyn std::error::Error + Send + Sync>> {
    Ok(Shape::of_size(text.parse()?)?)
}

impl Generate {
    pub fn run(self) -> Status {
        let generator = Generator::new(self.box_shape.unwrap_or(self.size)).symmetry(self.symmetry);
        let seed = self.seed.unwrap_or_else(fresh_seed);
        let Self { lock, to, search, .. } = self;
        let report = move |index: u64, made: Result<Grid, Interrupted>| match made {
            Ok(puzzle) => Report {
                result: to.print_sheet(Sheet { lock: lock.then_some(&puzzle), ..Sheet::bare(&puzzle) }),
                is_paragraph: !to.is_one_line(),
                notes: Vec::from_iter(
                    (lock && to.is_bare())
                        .then_some("this layout has only the cells, so the lock is left out"),
                ),
                puzzles: 1,
                ..Report::default()
            },
            Err(cause) => {
                Report::failure(Status::ProblemInText, format!("puzzle {} was not made: {cause}", index + 1))
            }
        };
        let make = move |indices: Vec<u64>| {
            let seeds: Vec<_> = indices.iter().map(|&index| seed_in_series(seed, index)).collect();
            let made = generator.generate_each(&seeds, &|| search.budget());
            indices.into_iter().zip(made).map(|(index, made)| report(index, made)).collect()
        };
        let mut indices = 0..self.count;
        let next_job =
            move |most| Some(indices.by_ref().take(most).collect::<Vec<_>>()).filter(|job| !job.is_empty());
        pipeline::run(next_job, search.threads(), make, std::io::stdout())
    }
}
