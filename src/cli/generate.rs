//! `generate`: new puzzles.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::options::{SearchOptions, techniques};
use super::output::{Report, Status, tell};
use super::pipeline;
use crate::budget::Interrupted;
use crate::generator::{Generator, Symmetry, fresh_seed, seed_in_series};
use crate::grid::{Grid, Shape};
use crate::logic::{Difficulty, Techniques};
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
    /// Make only puzzles of this difficulty
    #[arg(long, value_parser = PossibleValuesParser::new(Difficulty::ALL.map(Difficulty::name)).try_map(|name| Difficulty::named(&name)))]
    difficulty: Option<Difficulty>,
    /// Make only puzzles whose solving path uses this technique or family
    #[arg(long, value_name = "T", value_parser = techniques(), hide_possible_values = true)]
    technique: Option<Techniques>,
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
        let generator = self.difficulty.map_or(generator, |difficulty| generator.difficulty(difficulty));
        let generator = self.technique.map_or(generator, |techniques| generator.using(techniques));
        if self.technique.is_some_and(Techniques::is_empty) {
            tell("error: that family is reserved, and has no techniques yet\n");
            return Status::Unusable;
        }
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
            Err(_) => {
                let cause = format!("no {} was found in time", generator.describe());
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
